//! Results that the database does not have yet. Each is a file until it does, so that neither a
//! crash nor the database's absence loses one. One that cannot be a file is written to the log.

use std::collections::{HashMap, HashSet, VecDeque};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use anyhow::Context;
use fourfall_net::Code;
use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::outcome::{Outcome, decode};
use crate::{private, result_log};

/// The bytes of replays that wait in memory as well. The rest are read back from their files.
const MOST_COPIED: usize = 32 << 20;

pub struct Outbox {
    folder: PathBuf,
    state: Mutex<State>,
    pub added: Notify,
}

#[derive(Default)]
struct State {
    /// Oldest first.
    waiting: VecDeque<Waiting>,
    copied_bytes: usize,
    /// The other files in the folder, as they were when they were last read.
    others: HashMap<PathBuf, Reading>,
    /// The results that had room neither on the disk nor in memory.
    only_logged: usize,
}

#[derive(Clone)]
struct Waiting {
    file: PathBuf,
    is_on_disk: bool,
    copy: Option<Arc<Outcome>>,
    room: Option<Code>,
}

#[derive(Clone, Copy)]
struct Reading {
    modified: Option<SystemTime>,
    is_damaged: bool,
}

/// The result that is next for the database.
pub struct Letter {
    pub outcome: Arc<Outcome>,
    /// The room that is to be told of it.
    pub room: Option<Code>,
    file: PathBuf,
}

#[derive(Clone, Copy)]
pub struct Counts {
    /// For the database.
    pub waiting: usize,
    /// Those that are on no disk, and would not outlast the node.
    pub unsaved: usize,
    /// The files that cannot be read.
    pub damaged: usize,
}

fn read(file: &Path) -> anyhow::Result<Outcome> {
    decode(&fs::read(file)?)
}

impl Outbox {
    /// With what an earlier run left in that folder.
    pub fn open(folder: PathBuf) -> anyhow::Result<Self> {
        private::folder(&folder, |_| true)
            .with_context(|| format!("cannot make {}", folder.display()))?;
        let outbox = Self { folder, state: Mutex::default(), added: Notify::new() };
        outbox.scan(true).with_context(|| format!("cannot read {}", outbox.folder.display()))?;
        Ok(outbox)
    }

    /// It waits for the disk. If that fails, it calls `warn` before the database is offered the result.
    pub fn add(&self, outcome: Outcome, room: Code, warn: impl FnOnce(&Outcome)) {
        let file = self.folder.join(format!("{}.json", outcome.id));
        let is_on_disk = self.write_or_log(&outcome, &file);
        if !is_on_disk {
            warn(&outcome);
        }
        let mut state = self.state.lock();
        let copy = (state.copied_bytes < MOST_COPIED).then(|| Arc::new(outcome));
        if is_on_disk || copy.is_some() {
            state.copied_bytes += copy.as_ref().map_or(0, |copy| copy.replay.len());
            state.waiting.push_back(Waiting { file, is_on_disk, copy, room: Some(room) });
            self.added.notify_one();
        } else {
            state.only_logged += 1;
        }
    }

    /// The file appears whole or not at all, and only its owner can read it.
    fn write(&self, outcome: &Outcome, file: &Path) -> io::Result<()> {
        let mut draft = tempfile::NamedTempFile::new_in(&self.folder)?;
        draft.write_all(&serde_json::to_vec(outcome)?)?;
        draft.as_file().sync_all()?;
        draft.persist(file)?;
        #[cfg(unix)]
        fs::File::open(&self.folder)?.sync_all()?;
        Ok(())
    }

    /// Returns whether it is on the disk.
    fn write_or_log(&self, outcome: &Outcome, file: &Path) -> bool {
        let Err(error) = self.write(outcome, file) else { return true };
        tracing::error!(%error, id = outcome.id, "a result cannot be written to the outbox");
        result_log::write(outcome);
        false
    }

    pub fn counts(&self) -> Counts {
        let state = self.state.lock();
        Counts {
            waiting: state.waiting.len(),
            unsaved: state.waiting.iter().filter(|own| !own.is_on_disk).count() + state.only_logged,
            damaged: state.others.values().filter(|reading| reading.is_damaged).count(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.state.lock().waiting.is_empty()
    }

    /// One whose file cannot be read is passed over, for [`Outbox::maintain`] to report.
    pub fn oldest(&self) -> Option<Letter> {
        loop {
            let Waiting { file, copy, room, .. } = self.state.lock().waiting.front()?.clone();
            match copy.or_else(|| read(&file).ok().map(Arc::new)) {
                Some(outcome) => return Some(Letter { outcome, room, file }),
                None => {
                    self.cross_off(&file);
                    let unread = Reading { modified: None, is_damaged: true };
                    self.state.lock().others.insert(file, unread);
                }
            }
        }
    }

    /// So that one which the database will not take holds up no other.
    pub fn put_oldest_last(&self) {
        let waiting = &mut self.state.lock().waiting;
        let oldest = waiting.pop_front();
        waiting.extend(oldest);
    }

    /// It counts as damaged, and is offered again at the next start.
    pub fn set_aside(&self, letter: &Letter) {
        self.cross_off(&letter.file);
        let modified = letter.file.metadata().and_then(|own| own.modified()).ok();
        self.state
            .lock()
            .others
            .insert(letter.file.clone(), Reading { modified, is_damaged: true });
    }

    /// The database has it.
    pub fn remove(&self, letter: &Letter) {
        // A file that stays is only offered again at the next start.
        _ = fs::remove_file(&letter.file);
        self.cross_off(&letter.file);
    }

    fn cross_off(&self, file: &Path) {
        let mut state = self.state.lock();
        let place = state.waiting.iter().position(|own| own.file == file);
        if let Some(copy) = place.and_then(|place| state.waiting.remove(place)?.copy) {
            state.copied_bytes -= copy.replay.len();
        }
    }

    /// Tries the disk again for those that are not on it, and looks for damaged files. It waits for
    /// the disk.
    pub fn maintain(&self) {
        for (file, outcome) in self.copies(|own| !own.is_on_disk) {
            if self.write(&outcome, &file).is_err() {
                break;
            }
            self.mark(&file, true);
        }
        _ = self.scan(false);
    }

    /// At a stop: sees that each result in memory has a sound file, or else is in the log.
    pub fn close(&self) {
        for (file, outcome) in self.copies(|_| true) {
            self.mark(&file, read(&file).is_ok() || self.write_or_log(&outcome, &file));
        }
    }

    fn copies(&self, is_wanted: impl Fn(&Waiting) -> bool) -> Vec<(PathBuf, Arc<Outcome>)> {
        let state = self.state.lock();
        let wanted = state.waiting.iter().filter(|own| is_wanted(own));
        wanted.filter_map(|own| Some((own.file.clone(), own.copy.clone()?))).collect()
    }

    fn mark(&self, file: &Path, is_on_disk: bool) {
        if let Some(own) = self.state.lock().waiting.iter_mut().find(|own| own.file == file) {
            own.is_on_disk = is_on_disk;
        }
    }

    /// Reads the files that are new or have changed. A sound one joins the queue at the start, or if
    /// it has been mended. Any other was put there by another node with the same folder.
    fn scan(&self, is_start: bool) -> io::Result<()> {
        let (queued, before): (HashSet<PathBuf>, _) = {
            let state = self.state.lock();
            (state.waiting.iter().map(|own| own.file.clone()).collect(), state.others.clone())
        };
        let (mut others, mut found) = (HashMap::new(), Vec::new());
        for entry in fs::read_dir(&self.folder)?.flatten() {
            let file = entry.path();
            if file.extension().is_none_or(|ending| ending != "json") || queued.contains(&file) {
                continue;
            }
            let (modified, last) =
                (entry.metadata().and_then(|own| own.modified()).ok(), before.get(&file));
            if let Some(&last) = last.filter(|last| last.modified == modified) {
                others.insert(file, last);
                continue;
            }
            private::close(&file);
            match read(&file) {
                Ok(outcome) if is_start || last.is_some_and(|last| last.is_damaged) => {
                    found.push((outcome.date, file));
                }
                Ok(_) => _ = others.insert(file, Reading { modified, is_damaged: false }),
                // It has just been stored.
                Err(_) if !file.exists() => {}
                Err(error) => {
                    tracing::error!(%error, file = %file.display(), "a waiting result cannot be read, and is left alone");
                    others.insert(file, Reading { modified, is_damaged: true });
                }
            }
        }
        found.sort();
        let mut state = self.state.lock();
        state.others = others;
        for (_, file) in found {
            state.waiting.push_back(Waiting { file, is_on_disk: true, copy: None, room: None });
        }
        Ok(())
    }
}
