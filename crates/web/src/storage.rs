//! The app's storage in the browser.
//!
//! The app reads without waiting, so every file but the replays is mirrored in memory. Each tab
//! tells the others which files it has changed, and they read those again.

mod database;
pub mod local;

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::rc::Rc;

use database::{Database, MirroredFile, Read};
use fourfall_store::names::{is_copy, join, split};
use fourfall_store::{Batch, Receipt, Storage, records, settings};
use fourfall_words::msg;
use js_sys::Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{BroadcastChannel, MessageEvent};

use crate::dom::listen;

const CHANNEL: &str = "fourfall files";
/// For more changed files than this, reading everything again is quicker than reading each.
const MANY: usize = 200;

#[derive(Clone)]
pub struct BrowserStorage(Rc<Shared>);

struct Shared {
    database: Database,
    channel: Option<BroadcastChannel>,
    /// Each with its stamp.
    mirror: RefCell<BTreeMap<String, (MirroredFile, u64)>>,
    stamps: Cell<u64>,
    /// Replays that were asked for, and are not yet being fetched.
    wanted: RefCell<BTreeSet<String>>,
    /// A replay is `None` while it is being fetched, and is forgotten once it has been read.
    fetched: RefCell<BTreeMap<String, Option<Read>>>,
    on_change: fn(),
}

impl BrowserStorage {
    /// While the browser gives no database, it holds nothing and refuses every batch. `on_change`
    /// is called whenever there is something new to read.
    pub async fn open(on_change: fn()) -> Self {
        let storage = Self(Rc::new(Shared {
            database: Database::default(),
            channel: BroadcastChannel::new(CHANNEL).ok(),
            mirror: RefCell::default(),
            stamps: Cell::new(0),
            wanted: RefCell::default(),
            fetched: RefCell::default(),
            on_change,
        }));
        if let Some(channel) = &storage.0.channel {
            let storage = storage.clone();
            listen(channel, "message", move |message: MessageEvent| {
                let names = Array::from(&message.data())
                    .iter()
                    .filter_map(|name| name.as_string())
                    .collect::<BTreeSet<_>>();
                spawn_local(
                    storage.clone().read_again(Some(names).filter(|names| names.len() <= MANY)),
                );
            });
        }
        storage.clone().read_again(None).await;
        storage
    }

    /// Brings those files in the mirror up to date, or with `None` all of them.
    pub async fn read_again(self, names: Option<BTreeSet<String>>) {
        match names {
            Some(names) => self.take(self.0.database.entries(names).await),
            None => self.read_all().await,
        }
        self.announce().await;
    }

    async fn read_all(&self) {
        let Ok(all) = self.0.database.all().await else { return };
        let mirror = self.0.mirror.borrow();
        let gone = mirror.keys().filter(|name| !all.contains_key(*name));
        let mut changed: Vec<_> = gone.map(|name| (name.clone(), None)).collect();
        for (name, entry) in all {
            if mirror.get(&name).is_none_or(|(old, _)| *old != entry) {
                changed.push((name, Some(entry)));
            }
        }
        drop(mirror);
        self.take(changed);
    }

    /// Tells the page to read what is new, with all that a closed connection may have hidden.
    async fn announce(&self) {
        if self.0.database.has_reopened() {
            self.read_all().await;
        }
        (self.0.on_change)();
    }

    fn take(&self, entries: Vec<(String, Option<MirroredFile>)>) {
        let mut mirror = self.0.mirror.borrow_mut();
        for (name, entry) in entries {
            // What was read before is still better than nothing, as for an export.
            if matches!(entry, Some(MirroredFile::Unreadable(_))) && mirror.contains_key(&name) {
                continue;
            }
            self.0.stamps.set(self.0.stamps.get() + 1);
            self.0.fetched.borrow_mut().remove(&name);
            match entry {
                Some(entry) => mirror.insert(name, (entry, self.0.stamps.get())),
                None => mirror.remove(&name),
            };
        }
    }

    /// Fetches, together, all of the replays that were asked for before this runs.
    async fn fetch_wanted(self) {
        let names: Vec<String> = self.0.wanted.take().into_iter().collect();
        let replays = self.0.database.replays(&names).await;
        self.0.fetched.borrow_mut().extend(names.into_iter().zip(replays.into_iter().map(Some)));
        if self.0.database.has_reopened() {
            self.announce().await;
        }
    }

    fn read_replay(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let mut fetched = self.0.fetched.borrow_mut();
        match fetched.remove(name) {
            Some(Some(read)) => return read,
            Some(None) => {}
            None => {
                let mut wanted = self.0.wanted.borrow_mut();
                if wanted.is_empty() {
                    spawn_local(self.clone().fetch_wanted());
                }
                wanted.insert(name.to_owned());
            }
        }
        fetched.insert(name.to_owned(), None);
        Err(io::ErrorKind::WouldBlock.into())
    }

    async fn make(&self, batch: Batch, receipt: &Receipt) -> io::Result<()> {
        let entries = self.0.database.commit(batch, receipt).await?;
        let names: Array = entries.iter().map(|(name, _)| JsValue::from(name)).collect();
        self.take(entries);
        if let Some(channel) = &self.0.channel {
            _ = channel.post_message(&names);
        }
        Ok(())
    }
}

impl Storage for BrowserStorage {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        match self.0.mirror.borrow().get(name) {
            None => Ok(None),
            Some((MirroredFile::File(bytes), _)) => {
                Ok(Some(bytes[..bytes.len().min(limit.saturating_add(1))].to_vec()))
            }
            Some((MirroredFile::Replay { .. }, _)) => self.read_replay(name),
            Some((MirroredFile::Unreadable(cause), _)) => Err(io::Error::other(cause.clone())),
        }
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let (mirror, start) = (self.0.mirror.borrow(), join(folder, ""));
        let near = mirror.range(start.clone()..).take_while(|(name, _)| name.starts_with(&start));
        let inside = near.map(|(name, _)| split(name)).filter(|&(parent, _)| parent == folder);
        inside.map(|(_, file)| file.to_owned()).collect()
    }

    fn size(&self, name: &str) -> Option<u64> {
        self.0.mirror.borrow().get(name).map(|(entry, _)| match entry {
            MirroredFile::File(bytes) => bytes.len() as u64,
            MirroredFile::Replay { size } => *size,
            MirroredFile::Unreadable(_) => 0,
        })
    }

    fn stamp(&self, name: &str) -> u64 {
        self.0.mirror.borrow().get(name).map_or(0, |&(_, stamp)| stamp)
    }

    fn locate(&self, name: &str) -> String {
        // A page has no files to point at, but for those that the player brought.
        match split(name) {
            ("", settings::FILE) => msg!("page-storage-settings"),
            ("", records::FILE) => msg!("page-storage-records"),
            ("", copy) if is_copy(copy) => msg!("page-storage-copy"),
            ("", _) => msg!("page-storage-data"),
            (_, file) => msg!("page-storage-file", name = file),
        }
    }

    fn commit(&self, batch: Batch) -> Receipt {
        let receipt = Receipt::default();
        let (storage, filled) = (self.clone(), receipt.clone());
        spawn_local(async move {
            filled.end(storage.make(batch, &filled).await);
            storage.announce().await;
        });
        receipt
    }

    fn finish(&self) -> bool {
        false
    }
}
