//! What a player can delete. Exports are never touched.

use super::names::{MODES, split};
use super::records::{self, Record};
use super::storage::{Change, SafeStorage};
use super::usage::{Kind, with_copies};
use super::{keys, last_server, modes, tickets};

#[derive(Clone, Debug)]
pub enum Deletion {
    /// A record and its replay.
    Game(Box<Record<'static>>),
    /// One replay or mode, by its storage name.
    File(String),
    /// Records take their replays with them.
    All(Kind),
    Everything,
}

impl Deletion {
    /// It is kept whole or not at all. Returns the names of the files that it changes.
    pub fn carry_out(&self, store: &SafeStorage) -> Vec<String> {
        let files = |kinds: &[Kind]| kinds.iter().flat_map(|kind| kind.files(store)).collect();
        let names: Vec<String> = match self {
            Self::Game(record) => return store.change_together(records::removal(record)),
            Self::File(name) if split(name).0 == MODES => {
                return store.change_together(modes::removal(store, name));
            }
            Self::File(name) => vec![name.clone()],
            Self::All(Kind::Records) => files(&[Kind::Records, Kind::Replays]),
            Self::All(kind) => kind.files(store),
            Self::Everything => {
                let online = [keys::FILE, tickets::FILE, last_server::FILE];
                [files(&Kind::ALL), online.map(|file| with_copies(store, file)).concat()].concat()
            }
        };
        // Removals that wait for nothing are always tried as one batch.
        for name in &names {
            store.change(name, Change::Remove);
        }
        names
    }
}
