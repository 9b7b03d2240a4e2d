//! The keys that a device holds, and which of them it plays with. Nothing here drops a key.

use super::held::{HeldKey, KeyState};
use super::proof::{Challenge, MOST_PROOFS, Proofs};
use crate::address::Server;

/// Whom a client plays as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// The player of that key, among those that the server knows.
    Player(usize),
    NewPlayer,
    /// The person must choose.
    Ask,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keyring {
    /// Oldest first.
    pub keys: Vec<HeldKey>,
    /// The person has been asked, and chose to play as somebody new.
    pub wants_new_player: bool,
    /// The device has keys that it cannot read.
    pub is_incomplete: bool,
}

impl Pick {
    /// From the states of the offered keys that the server knows.
    pub fn among(known: &[KeyState], may_enrol: bool) -> Self {
        let active: Vec<usize> =
            (0..known.len()).filter(|&index| known[index] != KeyState::Spare).collect();
        match active[..] {
            [] if may_enrol => Self::NewPlayer,
            [only] if known[only] != KeyState::Imported => Self::Player(only),
            _ => Self::Ask,
        }
    }
}

impl Keyring {
    /// A key is offered where it is expected: in its community, and at its address, which may have
    /// another database by now. One that has no community yet is offered everywhere.
    pub fn answer(&self, challenge: &Challenge, chosen: &Server, dialled: &Server) -> Proofs {
        let is_expected = |held: &HeldKey| {
            held.community == Some(challenge.community) || [chosen, dialled].contains(&&held.origin)
        };
        let mut offered: Vec<&HeldKey> = self.keys.iter().rev().collect();
        offered.retain(|held| is_expected(held) || held.community.is_none());
        offered.sort_by_key(|held| (!is_expected(held), held.state != KeyState::InUse));
        offered.truncate(MOST_PROOFS);
        Proofs {
            address: dialled.to_string(),
            proofs: offered.iter().map(|held| challenge.prove(held, dialled)).collect(),
            may_enrol: self.wants_new_player
                || !(self.is_incomplete || self.keys.iter().any(is_expected)),
        }
    }
}
