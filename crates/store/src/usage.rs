//! How much room each kind of data takes.

use super::names::{MODES, PACKS, REPLAYS, SAVES, is_or_copies, join};
use super::storage::SafeStorage;
use super::{drawing, ledger, progress, records, settings, tickets};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Records,
    Replays,
    Saves,
    Modes,
    Learning,
    Settings,
}

impl Kind {
    pub const ALL: [Self; 6] =
        [Self::Records, Self::Replays, Self::Saves, Self::Modes, Self::Learning, Self::Settings];

    /// Its files, with the copies that were made of damaged or replaced ones.
    pub fn files(self, store: &SafeStorage) -> Vec<String> {
        let inside = |folder| -> Vec<String> {
            store.list(folder).iter().map(|f| join(folder, f)).collect()
        };
        let with_copies = |name| with_copies(store, name);
        match self {
            Self::Records => [with_copies(records::FILE), with_copies(ledger::FILE)].concat(),
            Self::Replays => inside(REPLAYS),
            Self::Saves => inside(SAVES),
            Self::Modes => inside(MODES),
            Self::Learning => {
                [with_copies(progress::FILE), with_copies(drawing::FILE), inside(PACKS)].concat()
            }
            Self::Settings => [with_copies(settings::FILE), with_copies(tickets::FILE)].concat(),
        }
    }

    pub fn bytes(self, store: &SafeStorage) -> u64 {
        self.files(store).iter().filter_map(|name| store.size(name)).sum()
    }
}

/// A file at the top, if it is there, and the copies that were made of it.
pub fn with_copies(store: &SafeStorage, name: &str) -> Vec<String> {
    store.list("").into_iter().filter(|file| is_or_copies(file, name)).collect()
}
