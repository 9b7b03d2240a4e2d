//! What a client has learned of its own keys from a server.

use crate::identity::{Challenge, HeldKey, KeyState, Pick};

#[derive(Default)]
pub struct Identifying {
    pub challenge: Option<Challenge>,
    pub known: Vec<OwnPlayer>,
    pub changed: Vec<HeldKey>,
}

/// A player on the server whose key this device holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnPlayer {
    pub held: HeldKey,
    pub rating: Option<i32>,
}

impl OwnPlayer {
    /// The one that is played as, unless there is none or the person must choose.
    pub fn in_use(all: &[Self]) -> Option<&Self> {
        let states: Vec<KeyState> = all.iter().map(|own| own.held.state).collect();
        match Pick::among(&states, false) {
            Pick::Player(index) => all.get(index),
            Pick::NewPlayer | Pick::Ask => None,
        }
    }
}
