//! What a lesson adds to the player's progress.
//!
//! An attempt that counts is stored as failed as soon as it is under way, and its result replaces
//! that. So a closed page or a killed program is a loss, with nothing left to write.

use fourfall_learn::{Activity, Attempt};

use super::Lesson;
use super::score::Stored;
use crate::screen::task::Origin;
use crate::screen::{Command, Data, GameCommand};

/// Longer over one piece than this, the player was away.
const LONGEST_THOUGHT_MS: u64 = 60_000;

impl Lesson {
    /// Whether this is the player's first attempt at a rated puzzle, and they can still win it.
    pub(super) fn is_rated(&self, data: &Data) -> bool {
        let puzzle = &self.task.puzzle;
        let own_attempts = match self.score.stored {
            Stored::Nothing => 0,
            Stored::Start(..) => 1,
            Stored::Failure | Stored::Success => return false,
        };
        puzzle.difficulty > 0
            && self.score.is_clean
            && !matches!(self.task.origin, Origin::Alone)
            && data.progress.attempt_count(&puzzle.id) == own_attempts
    }

    /// It does not yet show the loss that an attempt under way is stored as.
    pub(super) fn rating(&self, data: &Data) -> u32 {
        if self.is_rated(data) { self.score.rating_before } else { data.progress.rating() }
    }

    /// A rated puzzle counts from its first piece or hint, and a drill's round from its first slip.
    pub(super) fn note_start(&mut self, data: &Data) -> Command {
        let is_clean = self.score.is_clean;
        let counts = match self.task.origin {
            Origin::Alone => false,
            Origin::Drill(_) => !is_clean,
            _ => self.task.puzzle.difficulty > 0 && (!is_clean || self.stage().0 > 0),
        };
        if !counts || self.score.stored != Stored::Nothing {
            return Command::None;
        }
        let entry = data.progress_entry(&self.task.puzzle.id, Activity::Tried(self.attempt()));
        self.score.stored = Stored::Start(entry.date, entry.number);
        Command::Game(GameCommand::Note(Box::new(entry)))
    }

    /// Keeps the first result, and the first that solves it. A drill keeps one for each round.
    pub(super) fn note_result(&mut self) -> Command {
        let is_news = match (&self.task.origin, self.score.stored) {
            (Origin::Alone, _) | (_, Stored::Success) | (Origin::Drill(_), Stored::Failure) => {
                false
            }
            (_, Stored::Failure) => self.has_won(),
            (_, Stored::Nothing | Stored::Start(..)) => true,
        };
        if !is_news {
            return Command::None;
        }
        let note = Command::Note(self.task.puzzle.id.clone(), Activity::Tried(self.attempt()));
        self.score.stored = if self.has_won() { Stored::Success } else { Stored::Failure };
        // Another tab or running copy may have made the first attempt meanwhile.
        if self.task.puzzle.difficulty > 0 { Command::Sync.and(note) } else { note }
    }

    /// To leave after a hint or a wrong start is to have failed.
    pub(super) fn leave(&mut self) -> Command {
        if self.score.is_clean { Command::None } else { self.note_result() }
    }

    fn attempt(&self) -> Attempt {
        let (solved, pieces) = (self.has_won(), self.stage().0);
        Attempt {
            solved,
            clean: solved && self.score.is_clean,
            difficulty: self.task.puzzle.difficulty,
            time_ms: self.live.series.time().ms().min(u64::from(pieces) * LONGEST_THOUGHT_MS),
            pieces,
            replaces: match self.score.stored {
                Stored::Start(date, number) => Some((date, number)),
                _ => None,
            },
        }
    }
}
