//! Changes that a closing page could not store, written down so that the next page makes them.
//!
//! They come back as they were: removals too, and each still waiting for the same others. Making
//! them twice changes nothing. A mode or a pack that another tab has changed meanwhile is merged.

use std::collections::HashMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use fourfall_play::{Replay, replay};
use serde::{Deserialize, Serialize};

use super::export::Files;
use super::modes::placing::{newcomers, place};
use super::names::{Backup, MODES, PACKS, REPLAYS, SAVES, Version, split};
use super::storage::{Batch, Change, FILE_LIMIT, SafeStorage};
use super::{keys, ledger, lines, modes, packs, progress, records, saves, settings, tickets};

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
    let mut all: Vec<Unsaved> = serde_json::from_str(text).ok()?;
    let mut names: Vec<String> = all.iter().map(|unsaved| unsaved.name.clone()).collect();
    let progress = all.extract_if(.., |unsaved| unsaved.name == progress::FILE).last();
    let mut rivals = Files::new();
    for unsaved in all {
        match unsaved.change {
            Difference::Written(Bytes(bytes)) if is_rival(store, &unsaved.name, &bytes, &names) => {
                rivals.insert(unsaved.name, bytes);
            }
            _ => make(store, unsaved),
        }
    }
    let (batch, moved) = merging(store, rivals);
    names.extend(store.change_together(batch));
    if let Some(mut unsaved) = progress {
        if let Difference::Lines { added, .. } = &mut unsaved.change {
            added.0 = progress::following(store, &added.0, &moved);
        }
        make(store, unsaved);
    }
    Some(names)
}

fn make(store: &SafeStorage, Unsaved { name, after, change }: Unsaved) {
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
}

/// Takes over the whole files that an earlier release left in the page's older storage. They are
/// merged as they are, so that loading tells of any damage.
pub fn adopt(store: &SafeStorage, mut files: Files) {
    let progress = files.remove(progress::FILE);
    let rivals = files.extract_if(.., |name, bytes| is_rival(store, name, bytes, &[])).collect();
    for (name, bytes) in files {
        adopt_file(store, &name, bytes);
    }
    let (batch, moved) = merging(store, rivals);
    store.change_together(batch);
    if let Some(bytes) = progress {
        adopt_file(store, progress::FILE, progress::following(store, &bytes, &moved));
    }
}

fn adopt_file(store: &SafeStorage, name: &str, bytes: Vec<u8>) {
    let change = match name {
        _ if store.size(name).is_none() => Change::write(bytes),
        _ if FILES_OF_LINES.contains(&name) => lines::add(bytes),
        settings::FILE => settings::merge(&bytes).0,
        _ if is_outrun(store, name, &bytes) => return,
        _ => Change::write(bytes),
    };
    store.change(name, change);
}

/// Whether `bytes` are a mode or a pack whose name another file has here. A file that the page meant
/// to replace is none, and is known by its copy among the `rescued` names.
fn is_rival(store: &SafeStorage, name: &str, bytes: &[u8], rescued: &[String]) -> bool {
    if ![MODES, PACKS].contains(&split(name).0) {
        return false;
    }
    match store.read(name, FILE_LIMIT) {
        Ok(None) => false,
        Ok(Some(own)) => own != bytes && !rescued.contains(&Backup::Replaced.name(name, &own)),
        Err(_) => true,
    }
}

/// The changes that take in such files as an import would, and the new ids of puzzles that move.
fn merging(store: &SafeStorage, rivals: Files) -> (Batch, HashMap<String, String>) {
    let (modes, packs): (Files, Files) =
        rivals.into_iter().partition(|(name, _)| split(name).0 == MODES);
    let (mut batch, moved) = packs::merging(store, packs);
    if !modes.is_empty() {
        let own = modes::files(store);
        // They may extend modes that are here.
        let mut theirs = newcomers(own.clone().into_iter().chain(modes.clone()).collect());
        theirs.retain(|new| modes.contains_key(&new.name));
        let placed = place(&own, theirs, Version::Imported);
        for error in placed.left_out {
            store.tell(error);
        }
        batch.extend(placed.files.into_iter().map(|(name, bytes)| (name, Change::write(bytes))));
    }
    (batch, moved)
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
