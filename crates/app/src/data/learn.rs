//! The player's packs and drawing, and the games that the coach may review.

use std::task::Poll;

use fourfall_learn::library;
use fourfall_modes::Pack;
use fourfall_play::Replay;
use fourfall_store::drawing::{self, Drawing};
use fourfall_store::records::{self, Record};
use fourfall_store::{WriteState, packs};

use crate::data::Data;

impl Data {
    /// The pack that has the puzzle with that id, and its place there.
    pub fn find_puzzle(&self, id: &str) -> Option<(Pack, usize)> {
        packs::find(&self.store, id)
    }

    pub fn own_packs(&self) -> Vec<Pack> {
        packs::own(&self.store)
    }

    /// Built in, or the player's own.
    pub fn pack(&self, name: &str) -> Option<Pack> {
        let own = || self.own_packs().into_iter().find(|pack| pack.name == name);
        library::pack(name).cloned().or_else(own)
    }

    /// It changes whenever one of the player's packs does.
    pub fn packs_stamp(&self) -> u64 {
        packs::stamp(&self.store)
    }

    /// What the editor was left with.
    pub fn drawing(&self) -> Option<Drawing> {
        drawing::load(&self.store)
    }

    pub fn is_drawing_refused(&self) -> bool {
        self.store.write_state(drawing::FILE) == WriteState::Failed
    }

    /// The player's latest games that have that many pieces a round, oldest first.
    pub fn games_to_review(
        &self,
        count: usize,
        pieces: std::ops::RangeInclusive<u32>,
    ) -> Vec<Record<'static>> {
        records::latest(&self.store, count, |record| {
            let rounds = record.rounds.iter().sum::<u32>().max(1);
            !record.is_of_others() && pieces.contains(&(record.pieces / rounds))
        })
    }

    /// It is pending while the storage fetches it.
    pub fn replay_to_review(&self, record: &Record) -> Poll<Option<Replay>> {
        records::replay_of(&self.store, record).map(Result::ok)
    }

    /// Whether it is among the player's records, and not from a file or a leaderboard.
    pub fn is_own_game(&self, replay: &Replay) -> bool {
        let is_it = |record: &Record| {
            record.date.abs_diff(replay.date) < 60 && record.time_ms == replay.result.time_ms
        };
        !records::latest(&self.store, 1, is_it).is_empty()
    }
}
