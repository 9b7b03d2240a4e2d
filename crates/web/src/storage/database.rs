//! The layout of the IndexedDB database `fourfall`.
//!
//! | Store | Key | Value |
//! |---|---|---|
//! | `files` | `[NAME, PART]` | 64 KiB of a file, so that a new record rewrites only the last part |
//! | `replays` | `NAME` | A replay |
//! | `sizes` | `NAME` | Its length, so that replays can be listed unread |
//!
//! Transactions begin in the order in which they are asked for, also between tabs.
//!
//! A browser may close the connection at any time, as WebKit does in a background tab. The next
//! transaction then opens another.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::io;

use fourfall_store::names::{REPLAYS, split};
use fourfall_store::{Batch, Receipt};
use fourfall_words::msg;
use idb::{
    DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, Query, Transaction,
    TransactionMode,
};
use js_sys::{Array, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

const NAME: &str = "fourfall";
const VERSION: u32 = 1;
const STORES: [&str; 3] = ["files", "replays", "sizes"];
const PART: usize = 64 << 10;
/// A large batch lets the page draw its progress after this many changes.
const BURST: usize = 250;

/// What the mirror holds of a file.
#[derive(PartialEq)]
pub enum MirroredFile {
    File(Vec<u8>),
    Replay {
        size: u64,
    },
    /// With the cause.
    Unreadable(String),
}

/// By name; `None` for a file that is not there.
pub type Entries = Vec<(String, Option<MirroredFile>)>;

/// A file's bytes, or `None` if there is no such file.
pub type Read = io::Result<Option<Vec<u8>>>;

#[derive(Default)]
pub struct Database {
    connection: RefCell<Option<idb::Database>>,
    /// A connection has been opened since everything was last read.
    has_reopened: Cell<bool>,
}

struct Stores {
    files: ObjectStore,
    replays: ObjectStore,
    sizes: ObjectStore,
}

fn is_replay(name: &str) -> bool {
    split(name).0 == REPLAYS
}

fn part_key(name: &str, part: f64) -> JsValue {
    Array::of2(&name.into(), &part.into()).into()
}

/// The parts of a file from `first` on.
fn parts_from(name: &str, first: usize) -> Result<Query, idb::Error> {
    let (from, to) = (part_key(name, first as f64), part_key(name, f64::INFINITY));
    Ok(KeyRange::bound(&from, &to, None, None)?.into())
}

fn bytes_of(value: &JsValue) -> Vec<u8> {
    Uint8Array::new(value).to_vec()
}

fn replay_entry(size: &JsValue) -> MirroredFile {
    MirroredFile::Replay { size: size.as_f64().unwrap_or_default() as u64 }
}

fn name_in(part_key: &JsValue) -> String {
    Array::from(part_key).get(0).as_string().unwrap_or_default()
}

async fn connect() -> io::Result<idb::Database> {
    let open = async {
        let mut request = Factory::new()?.open(NAME, Some(VERSION))?;
        request.on_upgrade_needed(|event| {
            if let Ok(database) = event.database() {
                for store in STORES {
                    _ = database.create_object_store(store, ObjectStoreParams::new());
                }
            }
        });
        request.await
    };
    let mut database = open.await.map_err(|error| match error.to_string().contains("Version") {
        true => io::Error::other(msg!("page-storage-newer")),
        false => io::Error::other(msg!("page-storage-blocked")),
    })?;
    // A later release in another tab cannot change the layout while this one has it open.
    database.on_version_change(|event| {
        if let Ok(database) = event.database() {
            database.close();
        }
    });
    Ok(database)
}

impl Database {
    /// Whether the files may have changed unseen, or been erased, while there was no connection.
    pub fn has_reopened(&self) -> bool {
        self.has_reopened.get()
    }

    fn disconnect(&self) {
        if let Some(connection) = self.connection.take() {
            connection.close();
        }
    }

    async fn begin(&self, mode: TransactionMode) -> io::Result<(Transaction, Stores)> {
        let begun =
            self.connection.borrow().as_ref().map(|connection| Stores::begin(connection, mode));
        if let Some(Ok(begun)) = begun {
            return Ok(begun);
        }
        let connection = connect().await?;
        let begun = Stores::begin(&connection, mode);
        self.disconnect();
        self.connection.replace(Some(connection));
        self.has_reopened.set(true);
        begun.map_err(|_| io::Error::other(msg!("page-storage-blocked")))
    }

    /// A lost connection may show only when it is used, so a failure gets one more try on a new one.
    async fn read<T>(&self, work: impl AsyncFn(Stores) -> Result<T, idb::Error>) -> io::Result<T> {
        for _ in 0..2 {
            match work(self.begin(TransactionMode::ReadOnly).await?.1).await {
                Ok(read) => return Ok(read),
                Err(_) => self.disconnect(),
            }
        }
        Err(io::Error::other(msg!("page-storage-unreadable")))
    }

    /// A file that cannot be read costs no other.
    pub async fn all(&self) -> io::Result<BTreeMap<String, MirroredFile>> {
        let all = match self.read(async |stores| stores.all().await).await {
            Ok(all) => all,
            Err(_) => {
                let names = self.read(async |stores| stores.names().await).await?;
                let entries = self.entries(names).await.into_iter();
                entries.filter_map(|(name, entry)| Some((name, entry?))).collect()
            }
        };
        self.has_reopened.set(false);
        Ok(all)
    }

    pub async fn entries(&self, names: BTreeSet<String>) -> Entries {
        let mut entries = Vec::new();
        for name in names {
            let entry = self.read(async |stores| stores.entry(&name).await).await;
            entries.push((
                name,
                entry.unwrap_or_else(|e| Some(MirroredFile::Unreadable(e.to_string()))),
            ));
        }
        entries
    }

    /// One that cannot be read ends its whole transaction, so each is then read by itself.
    pub async fn replays(&self, names: &[String]) -> Vec<Read> {
        if let Ok(all) = self.read(async |stores| stores.replays(names).await).await {
            return all.into_iter().map(Ok).collect();
        }
        let mut replays = Vec::new();
        for one in names.chunks(1) {
            let read = self.read(async |stores| stores.replays(one).await).await;
            replays.push(read.map(|mut one| one.remove(0)));
        }
        replays
    }

    /// Makes the batch in one transaction, and gives the files as they then are.
    pub async fn commit(&self, batch: Batch, receipt: &Receipt) -> io::Result<Entries> {
        let (transaction, stores) = self.begin(TransactionMode::ReadWrite).await?;
        let entries = match stores.change(batch, receipt).await {
            Ok(entries) => entries,
            Err(error) => {
                _ = transaction.abort();
                return Err(self.refusal(&error.to_string()));
            }
        };
        let raw: JsValue = stores.files.transaction().into();
        if transaction.await.map_err(|error| self.refusal(&error.to_string()))?.is_committed() {
            return Ok(entries);
        }
        let cause = Reflect::get(&raw, &"error".into())
            .and_then(|error| Reflect::get(&error, &"name".into()));
        Err(self.refusal(&cause.ok().and_then(|name| name.as_string()).unwrap_or_default()))
    }

    /// Unless there was no room, the connection may be at fault, and the next try has a new one.
    fn refusal(&self, cause: &str) -> io::Error {
        if cause.contains("Quota") {
            return io::Error::other(msg!("page-storage-full"));
        }
        self.disconnect();
        io::Error::other(msg!("page-storage-refused"))
    }
}

impl Stores {
    fn begin(
        connection: &idb::Database,
        mode: TransactionMode,
    ) -> Result<(Transaction, Self), idb::Error> {
        let transaction = connection.transaction(&STORES, mode)?;
        let [files, replays, sizes] = STORES.map(|name| transaction.object_store(name));
        Ok((transaction, Self { files: files?, replays: replays?, sizes: sizes? }))
    }

    async fn names(&self) -> Result<BTreeSet<String>, idb::Error> {
        let parts = self.files.get_all_keys(None, None)?.await?;
        let replays = self.sizes.get_all_keys(None, None)?.await?;
        Ok(parts.iter().map(name_in).chain(replays.iter().filter_map(JsValue::as_string)).collect())
    }

    async fn entry(&self, name: &str) -> Result<Option<MirroredFile>, idb::Error> {
        Ok(match is_replay(name) {
            true => self.sizes.get(JsValue::from(name))?.await?.as_ref().map(replay_entry),
            false => self.file(name).await?.map(MirroredFile::File),
        })
    }

    async fn replays(&self, names: &[String]) -> Result<Vec<Option<Vec<u8>>>, idb::Error> {
        let ask = |name| Ok(self.replays.get(JsValue::from(name))?.into_future());
        let requests: Vec<Result<_, idb::Error>> = names.iter().map(ask).collect();
        // Each is awaited even after a failure, as the browser calls back for all of them.
        let mut answers = Vec::new();
        for request in requests {
            answers.push(async { Ok(request?.await?.as_ref().map(bytes_of)) }.await);
        }
        answers.into_iter().collect()
    }

    async fn all(&self) -> Result<BTreeMap<String, MirroredFile>, idb::Error> {
        let mut all = BTreeMap::new();
        let keys = self.files.get_all_keys(None, None)?.await?;
        for (key, part) in keys.iter().zip(self.files.get_all(None, None)?.await?) {
            if let MirroredFile::File(bytes) =
                all.entry(name_in(key)).or_insert(MirroredFile::File(Vec::new()))
            {
                bytes.extend(bytes_of(&part));
            }
        }
        let names = self.sizes.get_all_keys(None, None)?.await?;
        for (name, size) in names.iter().zip(self.sizes.get_all(None, None)?.await?) {
            all.insert(name.as_string().unwrap_or_default(), replay_entry(&size));
        }
        Ok(all)
    }

    async fn file(&self, name: &str) -> Result<Option<Vec<u8>>, idb::Error> {
        let parts = self.files.get_all(Some(parts_from(name, 0)?), None)?.await?;
        Ok((!parts.is_empty()).then(|| parts.iter().map(bytes_of).collect::<Vec<_>>().concat()))
    }

    async fn change(&self, batch: Batch, receipt: &Receipt) -> Result<Entries, idb::Error> {
        let mut entries = Vec::new();
        for (index, (name, change)) in batch.into_iter().enumerate() {
            let entry = if is_replay(&name) {
                self.put_replay(&name, change.apply(None))?
            } else {
                let old = if change.is_edit() { self.file(&name).await? } else { None };
                self.put_file(&name, change.apply(old.clone()), old)?
            };
            receipt.count_one();
            // Requests are answered in order, so this waits for all of those before it.
            if index % BURST == BURST - 1 {
                self.sizes.get(JsValue::from(&name))?.await?;
            }
            entries.push((name, entry));
        }
        Ok(entries)
    }

    fn put_replay(
        &self,
        name: &str,
        bytes: Option<Vec<u8>>,
    ) -> Result<Option<MirroredFile>, idb::Error> {
        let key = JsValue::from(name);
        let Some(bytes) = bytes else {
            _ = self.replays.delete(key.clone())?;
            _ = self.sizes.delete(key)?;
            return Ok(None);
        };
        _ = self.replays.put(&Uint8Array::from(&bytes[..]), Some(&key))?;
        _ = self.sizes.put(&bytes.len().into(), Some(&key))?;
        Ok(Some(MirroredFile::Replay { size: bytes.len() as u64 }))
    }

    /// Writes only the parts in which `new` differs from `old`, where that is known.
    fn put_file(
        &self,
        name: &str,
        new: Option<Vec<u8>>,
        old: Option<Vec<u8>>,
    ) -> Result<Option<MirroredFile>, idb::Error> {
        let mut parts: Vec<&[u8]> = new.iter().flat_map(|bytes| bytes.chunks(PART)).collect();
        // An empty file is still a file.
        if new.is_some() && parts.is_empty() {
            parts.push(&[]);
        }
        let mut old_parts = old.iter().flat_map(|bytes| bytes.chunks(PART));
        for (index, &part) in parts.iter().enumerate() {
            if old_parts.next() != Some(part) {
                _ = self.files.put(&Uint8Array::from(part), Some(&part_key(name, index as f64)))?;
            }
        }
        _ = self.files.delete(parts_from(name, parts.len())?)?;
        Ok(new.map(MirroredFile::File))
    }
}
