//! Adds an export's replays, and repairs the player's own from them.

use std::collections::HashSet;
use std::io;
use std::task::Poll;

use fourfall_play::Replay;

use super::Plan;
use crate::export::left_out;
use crate::names::{Backup, beside};
use crate::storage::{Change, FILE_LIMIT, SafeStorage};

impl Plan {
    /// Completes the batch. It is pending while the storage fetches replays to compare.
    pub fn finish(&mut self, store: &SafeStorage) -> Poll<()> {
        for (name, theirs) in std::mem::take(&mut self.replays) {
            match store.read(&name, FILE_LIMIT) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                    self.replays.insert(name, theirs);
                }
                Ok(None) => self.add_file(name, theirs),
                Ok(Some(own)) if own == theirs => {}
                Ok(Some(own)) if own.len() <= FILE_LIMIT => self.choose(store, name, own, theirs),
                _ => self.add_beside(store, &name, theirs),
            }
        }
        if !self.replays.is_empty() {
            return Poll::Pending;
        }
        // A file that was put beside another can have the name of a third.
        let mut names = HashSet::new();
        self.batch.retain(|(name, _)| names.insert(name.clone()));
        Poll::Ready(())
    }

    /// Between two different files of one name.
    fn choose(&mut self, store: &SafeStorage, name: String, own: Vec<u8>, theirs: Vec<u8>) {
        match (Replay::from_bytes(&own), Replay::from_bytes(&theirs)) {
            (Err(_), Ok(_)) => {
                if !theirs.starts_with(&own) {
                    self.batch.push((Backup::Damaged.name(&name, &own), Change::write(own)));
                }
                self.add_file(name, theirs);
            }
            (Ok(_), Err(refusal)) => self.imported.left_out.push(left_out(&name, refusal)),
            _ => self.add_beside(store, &name, theirs),
        }
    }

    fn add_beside(&mut self, store: &SafeStorage, name: &str, bytes: Vec<u8>) {
        let name = beside(name, &bytes);
        if store.size(&name).is_none() {
            self.add_file(name, bytes);
        }
    }
}
