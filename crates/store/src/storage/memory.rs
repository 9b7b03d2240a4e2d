//! Storage that lasts as long as the process. Tests make it fill up, lag and crash.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::io;

use super::backend::{Receipt, Storage};
use super::change::{Batch, Change};
use crate::names::{REPLAYS, split};

#[derive(Default)]
pub struct Memory {
    files: RefCell<BTreeMap<String, Vec<u8>>>,
    /// While set, every batch fails.
    pub full: Cell<bool>,
    /// While set, every batch fails but one that only removes files, as on a full disk.
    pub refuses_writes: Cell<bool>,
    /// A batch that adds bytes fails if there would then be more than this many.
    pub capacity: Cell<Option<usize>>,
    /// While set, batches and replays wait for [`Memory::work`], as they do in a browser.
    pub is_slow: Cell<bool>,
    /// The file of this name is listed, but reading it fails.
    pub unreadable: RefCell<String>,
    waiting: RefCell<Vec<(Batch, Receipt)>>,
    asked_for: RefCell<BTreeSet<String>>,
    fetched: RefCell<BTreeSet<String>>,
}

impl Memory {
    /// Puts a file there at once.
    pub fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.make(&vec![(name.to_owned(), Change::write(bytes))])
    }

    /// A file's bytes, at once.
    pub fn get(&self, name: &str) -> Option<Vec<u8>> {
        self.files.borrow().get(name).cloned()
    }

    /// Another with the same files.
    pub fn copy(&self) -> Self {
        Self { files: self.files.clone(), ..Self::default() }
    }

    pub fn used(&self) -> usize {
        self.files.borrow().values().map(Vec::len).sum()
    }

    /// Makes the batches that wait, and fetches the replays that were asked for.
    pub fn work(&self) {
        for (batch, receipt) in self.waiting.take() {
            receipt.end(self.make(&batch));
        }
        self.fetched.borrow_mut().extend(self.asked_for.take());
    }

    /// Forgets the batches that wait, as a crash does.
    pub fn lose_waiting(&self) {
        for (_, receipt) in self.waiting.take() {
            receipt.end(Err(io::ErrorKind::Interrupted.into()));
        }
    }

    fn make(&self, batch: &Batch) -> io::Result<()> {
        let made: Vec<_> =
            batch.iter().map(|(name, change)| (name, change.apply(self.get(name)))).collect();
        let added: usize = made.iter().filter_map(|(_, new)| Some(new.as_ref()?.len())).sum();
        let freed = made.iter().filter_map(|(name, _)| self.size(name)).sum::<u64>() as usize;
        let overflows = |capacity| added > freed && self.used() + added - freed > capacity;
        let is_refused = self.refuses_writes.get() && made.iter().any(|(_, new)| new.is_some());
        if self.full.get() || is_refused || self.capacity.get().is_some_and(overflows) {
            return Err(io::ErrorKind::StorageFull.into());
        }
        let mut files = self.files.borrow_mut();
        for (name, new) in made {
            match new {
                Some(bytes) => files.insert(name.clone(), bytes),
                None => files.remove(name),
            };
        }
        Ok(())
    }
}

impl Storage for Memory {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        let Some(mut bytes) = self.get(name) else { return Ok(None) };
        if *self.unreadable.borrow() == name {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        if self.is_slow.get() && split(name).0 == REPLAYS && !self.fetched.borrow_mut().remove(name)
        {
            self.asked_for.borrow_mut().insert(name.to_owned());
            return Err(io::ErrorKind::WouldBlock.into());
        }
        bytes.truncate(limit.saturating_add(1));
        Ok(Some(bytes))
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let files = self.files.borrow();
        let inside = files.keys().map(|name| split(name)).filter(|&(own, _)| own == folder);
        inside.map(|(_, file)| file.to_owned()).collect()
    }

    fn size(&self, name: &str) -> Option<u64> {
        self.files.borrow().get(name).map(|bytes| bytes.len() as u64)
    }

    fn stamp(&self, name: &str) -> u64 {
        self.files.borrow().get(name).map_or(0, |bytes| 1 + u64::from(crc32fast::hash(bytes)))
    }

    fn locate(&self, name: &str) -> String {
        name.to_owned()
    }

    fn commit(&self, batch: Batch) -> Receipt {
        let receipt = Receipt::default();
        self.waiting.borrow_mut().push((batch, receipt.clone()));
        if !self.is_slow.get() {
            self.work();
        }
        receipt
    }

    fn finish(&self) -> bool {
        self.work();
        true
    }
}
