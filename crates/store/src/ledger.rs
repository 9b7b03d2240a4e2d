//! `ledger.txt`, which lists what is over and must not come back.
//!
//! A line is the name of a saved game that was finished or continued, or a mark for something that
//! is done once. By it a second import, or a second tab, does not repeat the first.

use std::collections::HashSet;

use super::lines;
use super::names::{SAVES, split};
use super::storage::{Change, FILE_LIMIT, SafeStorage};

pub const FILE: &str = "ledger.txt";

pub struct Ledger(Vec<u8>);

impl Ledger {
    /// One that cannot be read counts as empty, which hides nothing.
    pub fn load(store: &SafeStorage) -> Self {
        Self(store.read(FILE, FILE_LIMIT).ok().flatten().unwrap_or_default())
    }

    pub fn has(&self, entry: &str) -> bool {
        lines::each(&self.0).any(|line| line == entry.as_bytes())
    }

    /// For asking about many.
    pub fn entries(&self) -> HashSet<&[u8]> {
        lines::each(&self.0).collect()
    }

    /// Its lines about saves, which are true on any device.
    pub fn saves(&self) -> Vec<u8> {
        lines::joined(lines::each(&self.0).filter(|line| save_in(line).is_some()))
    }
}

/// The storage name of the save that a line is about, if it is about one.
pub fn save_in(line: &[u8]) -> Option<&str> {
    str::from_utf8(line).ok().filter(|name| split(name).0 == SAVES)
}

pub fn add(entry: &str) -> Change {
    lines::add(entry.into())
}
