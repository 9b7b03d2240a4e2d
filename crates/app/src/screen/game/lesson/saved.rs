//! A lesson as plain data, to be opened again where it was after a reload or a restart.

use fourfall_input::HeldButtons;
use fourfall_play::{Match, Replay};

use super::score::{SavedLesson, Stored};
use super::{Lesson, State};
use crate::present::cues::Feedback;
use crate::screen::Data;
use crate::screen::replay_text::ReplayText;

impl Lesson {
    pub(super) fn saved(&self) -> SavedLesson {
        let mut replay = self.live.to_replay(0);
        // Time alone must not change it, or it would be stored again and again.
        if !self.game().is_over() {
            replay.end = replay.timeline.end();
        }
        let is_untouched = self.live.timeline().bytes().is_empty();

        SavedLesson {
            task: self.task.saved(),
            inputs: (!is_untouched).then(|| ReplayText::of(&replay)).flatten(),
            score: self.score,
        }
    }
}

impl SavedLesson {
    /// `None` if its task has gone. The inputs are dropped if its puzzle has changed.
    pub fn open(self, data: &Data) -> Option<Lesson> {
        let mut lesson = Lesson { score: self.score, ..Lesson::new(self.task.open(data)?, data) };
        // This may be from before a hint, so an attempt that is stored as lost stays lost.
        lesson.score.is_clean &= !matches!(self.score.stored, Stored::Start(..));

        let mode = &lesson.task.puzzle.mode;
        let is_same = |replay: &Replay| {
            replay.header.mode.rules == mode.rules && replay.header.mode.position == mode.position
        };
        if let Some(replay) = self.inputs.and_then(|inputs| inputs.replay()).filter(is_same) {
            lesson.live = Match::resume(&replay, replay.end, Feedback::new(mode));
            lesson.live.observer.take_sounds(&lesson.live.series.game, false);
            lesson.resume(&HeldButtons::default(), data);
            if lesson.game().is_over() {
                lesson.state = State::Ended(data.now);
            } else {
                lesson.look_again();
            }
        }
        Some(lesson)
    }
}
