//! A host's [`Storage`] together with the changes that are not yet in it.
//!
//! Reading sees both, so the screens and an export agree whatever the storage has refused. A change
//! never waits, and is tried until it is kept. A damaged file is set aside, never overwritten.

use std::cell::{Ref, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::io;
use std::rc::Rc;

use fourfall_modes::error::{LoadError, printable};
use fourfall_words::msg;

use super::backend::{FILE_LIMIT, Receipt, Storage};
use super::change::{Batch, Change};
use super::failure::cause_of;
use super::outbox::{Outbox, WriteState};
use crate::names::{Backup, game_title, split};

pub struct SafeStorage {
    storage: Rc<dyn Storage>,
    outbox: RefCell<Outbox>,
    /// How many changes this copy has made, by folder.
    changes: RefCell<BTreeMap<String, u64>>,
    told: RefCell<Vec<String>>,
    /// Copies of damaged files that are on their way, each with its damage.
    asides: RefCell<Vec<(String, LoadError)>>,
}

impl SafeStorage {
    pub fn new(storage: Rc<dyn Storage>) -> Self {
        Self {
            storage,
            outbox: RefCell::default(),
            changes: RefCell::default(),
            told: RefCell::default(),
            asides: RefCell::default(),
        }
    }

    /// As [`Storage::read`].
    pub fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        let outbox = self.outbox.borrow();
        let Some(change) = outbox.change(name) else { return self.storage.read(name, limit) };
        let old = if change.is_edit() { self.storage.read(name, FILE_LIMIT)? } else { None };
        let mut new = change.apply(old);
        if let Some(bytes) = &mut new {
            bytes.truncate(limit.saturating_add(1));
        }
        Ok(new)
    }

    /// The file as the storage has it, without any change that is on its way.
    pub fn read_kept(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.storage.read(name, FILE_LIMIT)
    }

    pub fn list(&self, folder: &str) -> Vec<String> {
        let mut files: BTreeSet<String> = self.storage.list(folder).into_iter().collect();
        for (name, change) in self.outbox.borrow().changes() {
            match (split(name), change) {
                ((own, _), _) if own != folder => {}
                ((_, file), Change::Remove) => _ = files.remove(file),
                ((_, file), Change::Edit(_)) if matches!(self.read(name, 0), Ok(None)) => {
                    files.remove(file);
                }
                ((_, file), _) => _ = files.insert(file.to_owned()),
            }
        }
        files.into_iter().collect()
    }

    pub fn size(&self, name: &str) -> Option<u64> {
        match self.write_state(name) {
            WriteState::Kept => self.storage.size(name),
            _ => Some(self.read(name, FILE_LIMIT).ok()??.len() as u64),
        }
    }

    pub fn stamp(&self, name: &str) -> u64 {
        self.storage.stamp(name)
    }

    /// How many changes this copy has made in a folder.
    pub fn changes_in(&self, folder: &str) -> u64 {
        self.changes.borrow().get(folder).copied().unwrap_or(0)
    }

    pub fn locate(&self, name: &str) -> String {
        self.storage.locate(name)
    }

    /// What to call a file in a message. A game goes by its mode and date, and any other by its place.
    pub fn title(&self, name: &str) -> String {
        game_title(name).unwrap_or_else(|| self.locate(name))
    }

    /// For a file that could not be read.
    pub fn blame(&self, name: &str, error: &io::Error) -> LoadError {
        LoadError::new(&self.title(name), cause_of(error))
    }

    /// It shows in every read at once, and goes to the storage at the next [`Self::send`].
    pub fn change(&self, name: &str, change: Change) {
        self.change_after_all(Vec::new(), name, change);
    }

    /// Likewise, but it is never kept before the change to the file `first`.
    pub fn change_after(&self, first: &str, name: &str, change: Change) {
        self.change_after_all(vec![first.to_owned()], name, change);
    }

    pub fn change_after_all(&self, firsts: Vec<String>, name: &str, change: Change) {
        *self.changes.borrow_mut().entry(split(name).0.into()).or_default() += 1;
        self.outbox.borrow_mut().add(name, change, firsts);
    }

    /// Likewise for changes of which all are kept or none. Returns their files' names.
    pub fn change_together(&self, batch: Batch) -> Vec<String> {
        let names: Vec<String> = batch.iter().map(|(name, _)| name.clone()).collect();
        // The first waits for all of the others, and they wait for it.
        for (index, (name, change)) in batch.into_iter().enumerate() {
            let firsts = if index == 0 { &names[1..] } else { &names[..1] };
            self.change_after_all(firsts.to_vec(), &name, change);
        }
        names
    }

    /// The files whose changes the change to `name` is never kept before.
    pub fn waits_for(&self, name: &str) -> Vec<String> {
        self.outbox.borrow().waits_for(name).to_vec()
    }

    /// Tries a batch once. It shows only if it is kept.
    pub fn commit(&self, batch: Batch) -> Receipt {
        self.storage.commit(batch)
    }

    /// Moves the changes on as far as can be done without waiting.
    pub fn send(&self) {
        self.outbox.borrow_mut().send(&*self.storage);
        self.asides.borrow_mut().retain(|(aside, damage)| {
            let write_state = self.write_state(aside);
            match write_state {
                WriteState::Kept if game_title(aside).is_some() => {
                    self.tell(msg!("store-game-set-aside", damage = damage.to_string()))
                }
                WriteState::Kept => self.tell(msg!(
                    "store-set-aside",
                    damage = damage.to_string(),
                    file = self.locate(aside)
                )),
                WriteState::Failed => self.tell(damage),
                WriteState::Waiting => {}
            }
            write_state != WriteState::Kept
        });
    }

    /// Has the next [`Self::send`] try again what has failed.
    pub fn retry(&self) {
        self.outbox.borrow_mut().retry();
    }

    /// Tries everything once more, and waits for the answers.
    pub fn settle(&self) {
        self.retry();
        self.send();
        while self.storage.finish() && self.is_busy() {
            self.send();
        }
    }

    /// Waits for what the storage has in hand, if it can be waited for.
    pub fn wait(&self) {
        self.storage.finish();
    }

    /// Whether [`Self::send`] should be called again soon.
    pub fn is_busy(&self) -> bool {
        self.outbox.borrow().is_busy()
    }

    /// What has become of the last change to a file.
    pub fn write_state(&self, name: &str) -> WriteState {
        self.outbox.borrow().write_state(name)
    }

    /// Why some changes are not kept, while that is so.
    pub fn failure(&self) -> Option<String> {
        self.outbox.borrow().failure().map(String::from)
    }

    /// Every change that is waiting or has failed.
    pub fn unkept(&self) -> Batch {
        self.outbox
            .borrow()
            .changes()
            .map(|(name, change)| (name.clone(), change.clone()))
            .collect()
    }

    /// Adds to what the player should know, unless it has been said.
    pub fn tell(&self, problem: impl Display) {
        let problem = printable(&problem.to_string());
        if !self.told.borrow().contains(&problem) {
            self.told.borrow_mut().push(problem);
        }
    }

    /// Everything told so far, oldest first.
    pub fn problems(&self) -> Ref<'_, Vec<String>> {
        self.told.borrow()
    }

    /// Copies a damaged file's `bytes` to a name that is told, and only then makes the `repair`.
    pub fn set_aside(&self, name: &str, bytes: &[u8], damage: LoadError, repair: Change) {
        let aside = Backup::Damaged.name(name, bytes);
        self.change(&aside, Change::write(bytes));
        self.change_after(&aside, name, repair);
        self.asides.borrow_mut().push((aside, damage));
    }
}
