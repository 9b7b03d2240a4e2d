//! The changes that are not yet kept, and the order in which they are tried.
//!
//! A round first tries them all as one batch. If that fails, it tries them one at a time, with what
//! matters most first: so on a nearly full disk a record is kept before its replay. A change
//! is never tried without those that it waits for, so changes that wait for each other go together.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::io;

use super::backend::{Receipt, Storage};
use super::change::{Batch, Change};
use super::failure::cause_of;
use crate::names::{REPLAYS, split};

/// After this many failures in a round, the rest would fail too.
const MOST_FAILURES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WriteState {
    Kept,
    /// It is on its way.
    Waiting,
    /// It was refused, and will be tried again.
    Failed,
}

struct Pending {
    change: Change,
    /// Files whose own changes must be kept first, or together with this one.
    after: Vec<String>,
    /// Tells the change that was sent from one made to the same file since.
    version: u64,
    has_failed: bool,
}

struct Flight {
    receipt: Receipt,
    versions: Vec<(String, u64)>,
    /// It is the first batch of its round, which holds every change.
    is_first: bool,
}

#[derive(Default)]
pub struct Outbox {
    pending: BTreeMap<String, Pending>,
    versions: u64,
    wants_round: bool,
    flight: Option<Flight>,
    /// The names that this round has still to try one at a time.
    singles: VecDeque<String>,
    /// The names that it has tried so, in vain.
    refused: BTreeSet<String>,
    failures: usize,
    /// Why the last batch to fail did.
    cause: String,
}

impl Outbox {
    pub fn add(&mut self, name: &str, change: Change, after: Vec<String>) {
        self.versions += 1;
        let is_removal = matches!(change, Change::Remove);
        let (change, mut all_after, has_failed) = match self.pending.remove(name) {
            // Nothing is left of the old change, and a removal must be free to make room.
            Some(old) if is_removal => (change, Vec::new(), old.has_failed),
            Some(old) => (old.change.then(change), old.after, old.has_failed),
            None => (change, Vec::new(), false),
        };
        all_after.extend(after);
        all_after.sort();
        all_after.dedup();
        let pending = Pending { change, after: all_after, version: self.versions, has_failed };
        self.pending.insert(name.to_owned(), pending);
        self.wants_round = true;
    }

    pub fn retry(&mut self) {
        self.wants_round = !self.pending.is_empty();
    }

    /// Whether [`Self::send`] has more to do, now or once the storage has answered.
    pub fn is_busy(&self) -> bool {
        self.wants_round || self.flight.is_some()
    }

    pub fn change(&self, name: &str) -> Option<&Change> {
        self.pending.get(name).map(|pending| &pending.change)
    }

    pub fn changes(&self) -> impl Iterator<Item = (&String, &Change)> {
        self.pending.iter().map(|(name, pending)| (name, &pending.change))
    }

    pub fn waits_for(&self, name: &str) -> &[String] {
        self.pending.get(name).map_or(&[], |pending| &pending.after)
    }

    pub fn write_state(&self, name: &str) -> WriteState {
        match self.pending.get(name) {
            None => WriteState::Kept,
            Some(pending) if pending.has_failed => WriteState::Failed,
            Some(_) => WriteState::Waiting,
        }
    }

    /// Why some changes are not kept, while that is so.
    pub fn failure(&self) -> Option<&str> {
        self.pending.values().any(|pending| pending.has_failed).then_some(&self.cause)
    }

    /// Takes the storage's answer if it has come, and hands it the next batch.
    pub fn send(&mut self, storage: &dyn Storage) {
        loop {
            if let Some(flight) = self.flight.take() {
                match flight.receipt.result() {
                    Some(Ok(())) => self.forget(&flight.versions),
                    Some(Err(error)) => self.note_failure(&flight, error),
                    None => return self.flight = Some(flight),
                }
            }
            let rest = self.rest_of_round();
            let is_first = rest.is_empty();
            let names = if is_first { self.new_round() } else { rest };
            if names.is_empty() {
                return;
            }
            let versions = names.iter().map(|name| (name.clone(), self.pending[name].version));
            let batch: Batch = names
                .iter()
                .map(|name| (name.clone(), self.pending[name].change.clone()))
                .collect();
            self.flight = Some(Flight {
                versions: versions.collect(),
                is_first,
                receipt: storage.commit(batch),
            });
        }
    }

    fn forget(&mut self, kept: &[(String, u64)]) {
        for (name, version) in kept {
            match self.pending.get_mut(name) {
                Some(newer) if newer.version != *version => newer.has_failed = false,
                _ => _ = self.pending.remove(name),
            }
        }
    }

    fn note_failure(&mut self, flight: &Flight, error: &io::Error) {
        let sent = &flight.versions;
        self.cause = cause_of(error);
        self.failures += 1;
        let names = sent.iter().map(|(name, _)| name.clone());
        // Where another copy holds the files, each further try would wait as long again.
        if flight.is_first && sent.len() > 1 && error.kind() != io::ErrorKind::ResourceBusy {
            let mut singles: Vec<String> = names.collect();
            singles.sort_by_cached_key(|name| self.turn_of(name));
            self.singles = singles.into();
        } else {
            for name in names {
                self.mark_failed(&name);
            }
        }
    }

    /// Removals go first, as they make room. What waits for another file goes last.
    fn turn_of(&self, name: &str) -> (usize, u8) {
        let pending = &self.pending[name];
        let rank = match pending.change {
            Change::Remove => 0,
            Change::Edit(_) => 1,
            Change::Write(_) if split(name).0 == REPLAYS => 3,
            Change::Write(_) => 2,
        };
        (self.with_awaited(name).len(), rank)
    }

    /// That name if its change is not yet kept, with those of all that it waits for, however
    /// indirectly.
    fn with_awaited(&self, name: &str) -> BTreeSet<String> {
        let (mut found, mut unseen) = (BTreeSet::new(), vec![name]);
        while let Some(name) = unseen.pop() {
            if let Some(pending) = self.pending.get(name)
                && found.insert(name.to_owned())
            {
                unseen.extend(pending.after.iter().map(String::as_str));
            }
        }
        found
    }

    fn mark_failed(&mut self, name: &str) {
        if let Some(pending) = self.pending.get_mut(name) {
            pending.has_failed = true;
            self.refused.insert(name.to_owned());
        }
    }

    /// The next batch of a round whose first has failed. Removals need no room, and go together.
    fn rest_of_round(&mut self) -> Vec<String> {
        let mut names = BTreeSet::new();
        while let Some(name) = self.singles.pop_front() {
            let group = self.with_awaited(&name);
            let is_removal =
                group.iter().all(|own| matches!(self.change(own), Some(Change::Remove)));
            if !is_removal && !names.is_empty() {
                self.singles.push_front(name);
                break;
            }
            let is_hopeless = !is_removal && self.failures > MOST_FAILURES;
            if is_hopeless || !group.is_disjoint(&self.refused) {
                self.mark_failed(&name);
                continue;
            }
            names.extend(group);
            if !is_removal {
                break;
            }
        }
        names.into_iter().collect()
    }

    fn new_round(&mut self) -> Vec<String> {
        if !std::mem::take(&mut self.wants_round) {
            return Vec::new();
        }
        self.failures = 0;
        self.refused.clear();
        self.pending.keys().cloned().collect()
    }
}
