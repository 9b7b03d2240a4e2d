//! Keeps one unfinished game where Continue will find it.
//!
//! A game that is continued moves to a save of its own, and the old name goes in the ledger. So two
//! running copies never write one file, and the one that was left behind can tell.

use fourfall_engine::Micros;
use fourfall_play::{Match, Observer, replay};
use fourfall_words::msg;

use super::names::game_stem;
use super::storage::{Change, SafeStorage};
use super::{ledger, records, saves};

/// A hard kill loses at most this much play.
const AUTOSAVE: Micros = Micros::from_secs(5);

/// A game's clock, and the length of its inputs.
type Progress = (Micros, usize);

pub struct Autosave {
    /// Makes this copy's name for the game differ from any other.
    tag: u32,
    /// The save that holds the game, if one does.
    name: Option<String>,
    /// Whether this copy wrote that save.
    is_own: bool,
    /// How far the game was when it began here, or was last written.
    kept: Progress,
    wanted: bool,
    /// Its save was deleted, and it has not been played on since.
    is_deleted: bool,
}

fn progress(live: &Match<impl Observer>) -> Progress {
    (live.series.time(), live.timeline().bytes().len())
}

impl Autosave {
    /// `origin` is the save that the game is continued from.
    pub fn new(live: &Match<impl Observer>, origin: Option<String>, tag: u32) -> Self {
        Self {
            tag,
            name: origin,
            is_own: false,
            kept: progress(live),
            wanted: true,
            is_deleted: false,
        }
    }

    /// This game is not worth coming back to.
    pub fn give_up(&mut self) {
        self.wanted = false;
    }

    /// A continued game is due as soon as it moves, so that no other copy continues it too.
    pub fn is_due(&self, live: &Match<impl Observer>) -> bool {
        let is_borrowed = self.name.is_some() && !self.is_own;
        live.series.time() > self.kept.0 && (is_borrowed || self.is_deleted)
            || live.series.time() >= self.kept.0 + AUTOSAVE
    }

    /// The save that holds the game, if one does.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Whether its save has just been found to be deleted, as by another copy that discarded the
    /// game. It is saved again only if it is played on.
    pub fn notice_deletion(&mut self, exists: impl Fn(&str) -> bool) -> bool {
        let is_gone = self.name.take_if(|name| !exists(name)).is_some();
        self.is_deleted |= is_gone;
        is_gone
    }

    pub fn is_deleted(&self) -> bool {
        self.is_deleted
    }

    /// `None` if there is nothing new to keep. `exists` says whether there is a save of that name.
    pub fn keep(
        &mut self,
        live: &Match<impl Observer>,
        exists: impl Fn(&str) -> bool,
        date: u64,
    ) -> Option<SaveChange> {
        let now = progress(live);
        let mode = &live.series.header.mode;
        let mut seats = (0..mode.players()).filter(|&own| mode.is_here(own) || mode.people() == 0);
        let is_empty = seats.all(|seat| live.stats.players[seat].pieces == 0);
        let is_unplayed = self.name.is_none() && (now.0 == self.kept.0 || is_empty);
        if !self.wanted || is_unplayed || now == self.kept {
            return None;
        }
        self.kept = now;
        self.is_deleted = false;
        let bytes = live.to_replay(date).to_bytes();
        if bytes.len() > replay::SIZE_LIMIT {
            self.wanted = false;
            return Some(SaveChange::TooLarge);
        }
        // Another copy removes the save when it takes the game. If this one plays on even so, its
        // game needs a new name.
        if let Some(name) = self.name.clone().filter(|name| self.is_own && exists(name)) {
            return Some(SaveChange::Write { name, bytes, replaces: None });
        }
        self.tag = self.tag.wrapping_add(1);
        let name = saves::name_for(&game_stem(&live.series.header.mode.name, date, self.tag));
        self.is_own = true;
        Some(SaveChange::Write { replaces: self.name.replace(name.clone()), name, bytes })
    }

    /// The game has its record.
    pub fn finish(&mut self) -> Option<SaveChange> {
        self.is_deleted = false;
        self.name.take().map(SaveChange::Finish)
    }

    /// The player has thrown the game away.
    pub fn discard(&mut self) -> Option<SaveChange> {
        self.name.take().map(SaveChange::Discard)
    }
}

/// What an [`Autosave`] needs done to the storage. Each must be applied, in order.
#[must_use]
pub enum SaveChange {
    /// The save that it `replaces` goes once this one is kept.
    Write {
        name: String,
        bytes: Vec<u8>,
        replaces: Option<String>,
    },
    /// That save goes once the records are kept.
    Finish(String),
    Discard(String),
    TooLarge,
}

impl SaveChange {
    pub fn apply(self, store: &SafeStorage) {
        let retire = |name: &str, successor: &str| {
            store.change_after(successor, ledger::FILE, ledger::add(name));
            store.change_after(successor, name, Change::Remove);
        };
        match self {
            Self::Write { name, bytes, replaces } => {
                store.change(&name, Change::write(bytes));
                if let Some(old) = replaces {
                    retire(&old, &name);
                }
            }
            Self::Finish(name) => retire(&name, records::FILE),
            Self::Discard(name) => store.change(&name, Change::Remove),
            Self::TooLarge => store.tell(msg!("store-save-too-large")),
        }
    }
}
