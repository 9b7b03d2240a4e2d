//! Keeps one unfinished game where Continue will find it.
//!
//! A game that is continued moves to a save of its own, and the old name goes in the ledger. So two
//! running copies never write one file, and the one that was left behind can tell.

use fourfall_engine::Micros;
use fourfall_play::{Match, Observer, replay};
use fourfall_words::msg;

use super::ledger::{self, Ledger};
use super::names::game_stem;
use super::storage::{Change, SafeStorage};
use super::{records, saves};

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

    /// Whether another tab or running copy has gone on with this game.
    pub fn is_taken(&self, store: &SafeStorage) -> bool {
        self.name.as_ref().is_some_and(|name| Ledger::load(store).has(name))
    }

    /// Whether its save has just been found to be deleted, as by another copy that discarded the
    /// game. It is saved again only if it is played on.
    pub fn notice_deletion(&mut self, store: &SafeStorage) -> bool {
        let is_gone = self.name.take_if(|name| store.size(name).is_none()).is_some();
        self.is_deleted |= is_gone;
        is_gone
    }

    pub fn is_deleted(&self) -> bool {
        self.is_deleted
    }

    pub fn keep(&mut self, live: &Match<impl Observer>, store: &SafeStorage, date: u64) {
        let now = progress(live);
        let is_empty = live.stats.players.iter().all(|player| player.pieces == 0);
        let is_unplayed = self.name.is_none() && (now.0 == self.kept.0 || is_empty);
        if !self.wanted || is_unplayed || now == self.kept {
            return;
        }
        (self.kept, self.is_deleted) = (now, false);
        let bytes = live.to_replay(date).to_bytes();
        if bytes.len() > replay::SIZE_LIMIT {
            self.wanted = false;
            return store.tell(msg!("store-save-too-large"));
        }
        let write = Change::write(bytes);
        // Another copy removes the save when it takes the game. If this one plays on even so, its
        // game needs a new name.
        if let Some(name) = &self.name
            && self.is_own
            && store.size(name).is_some()
        {
            return store.change(name, write);
        }
        self.tag = self.tag.wrapping_add(1);
        let name = saves::name_for(&game_stem(&live.series.header.mode.name, date, self.tag));
        store.change(&name, write);
        self.retire_after(&name, store);
        (self.name, self.is_own) = (Some(name), true);
    }

    /// The game has its record. The save goes once that is kept.
    pub fn finish(&mut self, store: &SafeStorage) {
        self.is_deleted = false;
        self.retire_after(records::FILE, store);
    }

    /// The player has thrown the game away.
    pub fn discard(&mut self, store: &SafeStorage) {
        if let Some(name) = self.name.take() {
            store.change(&name, Change::Remove);
        }
    }

    fn retire_after(&mut self, successor: &str, store: &SafeStorage) {
        if let Some(name) = self.name.take() {
            store.change_after(successor, ledger::FILE, ledger::add(&name));
            store.change_after(successor, &name, Change::Remove);
        }
    }
}
