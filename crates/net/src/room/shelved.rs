//! What a room's earlier games had, and its present one has no place for.

use crate::lobby::{Seat, SeatId};

/// How many games, and how many ways of making teams, are remembered.
const REMEMBERED: usize = 64;

#[derive(Default)]
pub struct Shelved {
    /// Those that a smaller game had no room for. The last is the first to come back.
    pub seats: Vec<Seat>,
    /// The rounds to win, by the name of the mode.
    pub rounds: Memory<String, u32>,
    /// Each seat's team, by the teams that the mode itself makes.
    pub teams: Memory<Vec<u32>, Vec<(SeatId, u8)>>,
}

/// Oldest first.
#[derive(Default)]
pub struct Memory<K, V>(Vec<(K, V)>);

impl<K: PartialEq, V> Memory<K, V> {
    pub fn take(&mut self, key: &K) -> Option<V> {
        let index = self.0.iter().position(|(own, _)| own == key)?;
        Some(self.0.remove(index).1)
    }

    pub fn put(&mut self, key: K, value: V) {
        self.0.push((key, value));
        if self.0.len() > REMEMBERED {
            self.0.remove(0);
        }
    }
}
