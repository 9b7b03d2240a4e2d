//! The player's finished games, and their replays.

use std::collections::HashSet;
use std::task::Poll;

use fourfall_modes::error::LoadError;
use fourfall_play::Replay;
use fourfall_store::records::{self, Record};

use crate::data::Data;

/// Differs whenever the stored games do, or whether the storage has refused some.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct RecordsVersion {
    file: (usize, u32),
    has_refusal: bool,
}

impl Data {
    /// As [`records::by_contest`]. It reads every record, so keep what it returns.
    pub fn contests(&self, wanted: impl Fn(&Record) -> bool) -> Vec<Vec<Record<'static>>> {
        let mut contests = records::by_contest(&self.store, wanted);
        // Older records do not say that they are of a race, which is how a game for one is played online.
        let is_for_one = |name: &str| {
            self.catalog.modes().any(|mode| mode.name == name && !mode.rules.players.versus)
        };
        for game in contests.iter_mut().filter(|games| games[0].variant == "online").flatten() {
            game.race |= !game.rounds.is_empty() && is_for_one(&game.mode);
        }
        contests
    }

    pub fn records_version(&self) -> RecordsVersion {
        RecordsVersion { file: self.records.version(), has_refusal: self.store.failure().is_some() }
    }

    /// The ids of the games that the storage has refused.
    pub fn refused_games(&self) -> HashSet<String> {
        records::refused(&self.store)
    }

    /// It is pending while the storage fetches it. `None` if the game has none.
    pub fn stored_replay(&self, game: &Record) -> Poll<Option<Result<Replay, LoadError>>> {
        match self.has_replay(game) {
            true => records::replay_of(&self.store, game).map(Some),
            false => Poll::Ready(None),
        }
    }

    pub fn has_replay(&self, game: &Record) -> bool {
        self.store.size(&game.replay_name()).is_some()
    }
}
