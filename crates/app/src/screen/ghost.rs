//! A game for one that is raced on the same pieces, beside its replay.

use std::cmp::Ordering;
use std::rc::Rc;

use fourfall_engine::Micros;
use fourfall_engine::rules::Count;
use fourfall_modes::Rank;
use fourfall_play::{Replay, Stats, Summary};
use fourfall_view::Tone;
use fourfall_words::msg;
use serde::{Deserialize, Serialize};

use super::replay_text::ReplayText;
use crate::present::format::{ratio, thousands};

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "StoredGhost", try_from = "StoredGhost")]
pub struct Ghost {
    pub replay: Rc<Replay>,
    /// Whose it is; `None` for the player's own.
    pub name: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct StoredGhost(Option<ReplayText>, Option<String>);

impl From<Ghost> for StoredGhost {
    fn from(ghost: Ghost) -> Self {
        Self(ReplayText::of(&ghost.replay), ghost.name)
    }
}

impl TryFrom<StoredGhost> for Ghost {
    type Error = &'static str;

    fn try_from(StoredGhost(text, name): StoredGhost) -> Result<Self, Self::Error> {
        Ok(Self::new(text.and_then(|text| text.replay()).ok_or("no replay")?, name))
    }
}

/// Whether it was played from its start by one player, with no undo.
pub fn can_race(replay: &Replay) -> bool {
    let mode = &replay.header.mode;
    mode.players() == 1 && !mode.practice.undo && mode.guest.is_empty() && mode.is_true_round(0)
}

impl Ghost {
    pub fn new(replay: Replay, name: Option<String>) -> Self {
        Self { replay: Rc::new(replay), name }
    }

    pub fn title(&self) -> String {
        self.name.clone().unwrap_or_else(|| msg!("ghost-own"))
    }

    /// Selects how a sentence speaks of its player.
    pub fn whose(&self) -> &'static str {
        match &self.name {
            None => "own",
            Some(name) if *name == msg!("challenge-friend") => "friend",
            Some(_) => "other",
        }
    }

    /// Its score or, if it reached its goal, its time in milliseconds.
    pub fn measure(&self) -> Option<u64> {
        let result = self.replay.result;
        match self.replay.header.mode.rank {
            Rank::Score => Some(result.score),
            Rank::Time => result.won.then_some(result.time_ms),
        }
    }

    /// How a game that came to `own` did against it, as a sentence.
    pub fn verdict(&self, own: Summary, stats: &Stats) -> (String, Tone) {
        let (theirs, rank) = (self.replay.result, self.replay.header.mode.rank);
        let (order, gap) = match rank {
            Rank::Time if own.won && theirs.won => {
                let seconds =
                    ratio(own.time_ms.abs_diff(theirs.time_ms), Micros::from_secs(1).ms());
                (theirs.time_ms.cmp(&own.time_ms), msg!("ghost-seconds", seconds = seconds))
            }
            Rank::Time => {
                let (made, their_made) =
                    (stats.splits.made(), Stats::of(&self.replay).splits.made());
                let gap = made.abs_diff(their_made);
                let gap = match stats.splits.count {
                    Count::Lines | Count::Garbage => msg!("result-rows", count = gap),
                    _ => thousands(gap),
                };
                ((own.won, made).cmp(&(theirs.won, their_made)), gap)
            }
            Rank::Score => {
                let points = thousands(own.score.abs_diff(theirs.score));
                (own.score.cmp(&theirs.score), msg!("ghost-points", points = points))
            }
        };
        let (whose, name) = (self.whose(), self.title());
        match order {
            Ordering::Greater => {
                (msg!("ghost-beaten", whose = whose, name = name, gap = gap), Tone::Gold)
            }
            Ordering::Equal => (msg!("ghost-level", whose = whose, name = name), Tone::Plain),
            Ordering::Less => {
                (msg!("ghost-ahead", whose = whose, name = name, gap = gap), Tone::Plain)
            }
        }
    }
}
