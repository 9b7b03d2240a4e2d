//! Changes that a closing page could not store, written down so that the next page makes them.
//!
//! They come back as they were: removals too, and each still waiting for the same others. Making
//! them twice changes nothing.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use fourfall_play::{Replay, replay};
use serde::{Deserialize, Serialize};

use super::export::Files;
use super::names::{REPLAYS, SAVES, split};
use super::store::{Change, FILE_LIMIT, SafeStorage};
use super::{keys, ledger, lines, progress, records, saves, settings, tickets};

const FILES_OF_LINES: [&str; 5] =
    [records::FILE, ledger::FILE, keys::FILE, progress::FILE, tickets::FILE];

#[derive(Serialize, Deserialize)]
struct Unsaved {
    name: String,
    after: Vec<String>,
    change: Difference,
}

/// Of a file that other tabs change too, it has only what this one changed.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Difference {
    Removed,
    Written(Bytes),
    Lines { removed: Bytes, added: Bytes },
    Settings { old: Bytes, new: Bytes },
}

/// Written in base64.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
struct Bytes(Vec<u8>);

impl From<Bytes> for String {
    fn from(bytes: Bytes) -> Self {
        STANDARD.encode(bytes.0)
    }
}

impl TryFrom<String> for Bytes {
    type Error = base64::DecodeError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        STANDARD.decode(text).map(Self)
    }
}

/// Every change that `store` has not yet kept, as text. New replays can be left out, for room.
pub fn write(store: &SafeStorage, with_replays: bool) -> String {
    let mut all = Vec::new();
    for (name, change) in store.unkept() {
        let Ok(new) = store.read(&name, FILE_LIMIT) else { continue };
        let old = || store.read_kept(&name).ok().flatten().unwrap_or_default();
        let change = match new {
            None => Difference::Removed,
            Some(_) if split(&name).0 == REPLAYS && !with_replays => continue,
            Some(new) if change.is_edit() && FILES_OF_LINES.contains(&name.as_str()) => {
                let old = old();
                Difference::Lines {
                    removed: Bytes(lines::missing(&new, &old)),
                    added: Bytes(lines::missing(&old, &new)),
                }
            }
            Some(new) if change.is_edit() && name == settings::FILE => {
                Difference::Settings { old: Bytes(old()), new: Bytes(new) }
            }
            Some(new) => Difference::Written(Bytes(new)),
        };
        all.push(Unsaved { after: store.waits_for(&name), name, change });
    }
    serde_json::to_string(&all).expect("changes are plain data")
}

/// Makes the changes in `text`, and returns the names of their files; or `None` if it cannot be read.
pub fn restore(store: &SafeStorage, text: &str) -> Option<Vec<String>> {
    let mut names = Vec::new();
    for Unsaved { name, after, change } in serde_json::from_str::<Vec<Unsaved>>(text).ok()? {
        let make = |change| store.change_after_all(after, &name, change);
        match change {
            Difference::Removed => make(Change::Remove),
            Difference::Written(Bytes(bytes)) if is_outrun(store, &name, &bytes) => {}
            Difference::Written(Bytes(bytes)) => make(Change::write(bytes)),
            Difference::Lines { removed, added } => {
                make(lines::remove_all(&removed.0).then(lines::add(added.0)));
            }
            Difference::Settings { old, new } => {
                if let [Ok(old), Ok(new)] = [old, new].map(|file| settings::parse(&name, &file.0)) {
                    settings::save(store, &old.settings, &new.settings);
                }
            }
        }
        names.push(name);
    }
    Some(names)
}

/// Takes over the whole files that an earlier release left in the page's older storage. They are
/// merged as they are, so that loading tells of any damage.
pub fn adopt(store: &SafeStorage, files: Files) {
    for (name, bytes) in files {
        let change = match name.as_str() {
            _ if store.size(&name).is_none() => Change::write(bytes),
            name if FILES_OF_LINES.contains(&name) => lines::add(bytes),
            settings::FILE => settings::merge(&bytes).0,
            _ if is_outrun(store, &name, &bytes) => continue,
            _ => Change::write(bytes),
        };
        store.change(&name, change);
    }
}

/// Whether `bytes` are a save, and the one of that name here is at least as far on.
fn is_outrun(store: &SafeStorage, name: &str, bytes: &[u8]) -> bool {
    if split(name).0 != SAVES {
        return false;
    }
    let own = store.read(name, replay::SIZE_LIMIT).ok().flatten().unwrap_or_default();
    match (Replay::from_bytes(&own), Replay::from_bytes(bytes)) {
        (Ok(own), Ok(other)) => saves::continues(&own, &other),
        (own, _) => own.is_ok(),
    }
}
