//! What an exercise adds to the player's progress.
//!
//! An attempt that counts is stored as failed as soon as it is under way, and its result replaces
//! that. So a closed page or a killed program is a loss, with nothing left to write.

use fourfall_learn::{Attempt, Deed};

use super::{Exercise, Stored};
use crate::screen::context::Context;
use crate::screen::task::Origin;

/// Longer over one piece than this, the player was away.
const LONGEST_THOUGHT_MS: u64 = 60_000;

impl Exercise {
    /// Whether this is the player's first attempt at a rated puzzle, and they can still win it.
    pub(super) fn is_rated(&self, cx: &Context) -> bool {
        let puzzle = &self.task.puzzle;
        let own_attempts = match self.stored {
            Stored::Nothing => 0,
            Stored::Start(..) => 1,
            Stored::Failure | Stored::Success => return false,
        };
        puzzle.difficulty > 0
            && self.is_clean
            && !matches!(self.task.origin, Origin::Alone)
            && cx.progress.attempt_count(&puzzle.id) == own_attempts
    }

    /// It does not yet show the loss that an attempt under way is stored as.
    pub(super) fn rating(&self, cx: &Context) -> u32 {
        if self.is_rated(cx) { self.rating_before } else { cx.progress.rating() }
    }

    /// A rated puzzle counts from its first piece or hint, and a drill's round from its first slip.
    pub(super) fn note_start(&mut self, cx: &mut Context) {
        let counts = match self.task.origin {
            Origin::Alone => false,
            Origin::Drill(_) => !self.is_clean,
            _ => self.task.puzzle.difficulty > 0 && (!self.is_clean || self.stage().0 > 0),
        };
        if counts && self.stored == Stored::Nothing {
            cx.note(&self.task.puzzle.id, Deed::Tried(self.attempt()));
            if let Some(entry) = cx.progress.entries().last() {
                self.stored = Stored::Start(entry.date, entry.number);
            }
        }
    }

    /// Keeps the first result, and the first that solves it. A drill keeps one for each round.
    pub(super) fn note(&mut self, cx: &mut Context) {
        let is_news = match (&self.task.origin, self.stored) {
            (Origin::Alone, _) | (_, Stored::Success) | (Origin::Drill(_), Stored::Failure) => {
                false
            }
            (_, Stored::Failure) => self.has_won(),
            (_, Stored::Nothing | Stored::Start(..)) => true,
        };
        if !is_news {
            return;
        }
        if self.task.puzzle.difficulty > 0 {
            // Another tab or running copy may have made the first attempt meanwhile.
            cx.sync();
        }
        cx.note(&self.task.puzzle.id, Deed::Tried(self.attempt()));
        self.stored = if self.has_won() { Stored::Success } else { Stored::Failure };
    }

    /// To leave after a hint or a wrong start is to have failed.
    pub(super) fn leave(&mut self, cx: &mut Context) {
        if !self.is_clean {
            self.note(cx);
        }
    }

    fn attempt(&self) -> Attempt {
        let (solved, pieces) = (self.has_won(), self.stage().0);
        Attempt {
            solved,
            clean: solved && self.is_clean,
            difficulty: self.task.puzzle.difficulty,
            time_ms: self.live.series.time().ms().min(u64::from(pieces) * LONGEST_THOUGHT_MS),
            pieces,
            replaces: match self.stored {
                Stored::Start(date, number) => Some((date, number)),
                _ => None,
            },
        }
    }
}
