//! Notices that files have changed, as when another tab or running copy wrote them.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::names::{MODES, SAVES, join};
use super::storage::SafeStorage;
use super::{ledger, progress, records, settings};

/// The stamps of everything that the app holds in memory. Two that differ in a field show that its
/// files have changed between them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Watch {
    pub settings: u64,
    pub modes: u64,
    pub records: u64,
    pub progress: u64,
    pub saves: (u64, u64),
}

impl Watch {
    pub fn of(store: &SafeStorage) -> Self {
        Self {
            settings: store.stamp(settings::FILE),
            modes: folder_stamp(store, MODES),
            records: store.stamp(records::FILE),
            progress: store.stamp(progress::FILE),
            saves: (folder_stamp(store, SAVES), store.stamp(ledger::FILE)),
        }
    }
}

pub(crate) fn folder_stamp(store: &SafeStorage, folder: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    // A file that this copy added and another removed leaves the folder as it was.
    store.changes_in(folder).hash(&mut hasher);
    for file in store.list(folder) {
        (store.stamp(&join(folder, &file)), file).hash(&mut hasher);
    }
    hasher.finish()
}
