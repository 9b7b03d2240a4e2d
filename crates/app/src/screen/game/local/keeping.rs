//! Saving and recording a game, and the best one that it is compared with.

use fourfall_words::msg;

use super::recording::Recording;
use super::{LocalGame, State};
use crate::data::Recorded;
use crate::screen::route::Finished;
use crate::screen::{Command, Data, GameCommand, Route};

impl LocalGame {
    pub(super) fn find_best(&mut self, data: &Data) {
        let header = &self.live.series.header;
        self.best.set(data.records.best(&header.mode.name, &header.variant.to_string()), data);
    }

    /// Takes up what has come of earlier commands and reads.
    pub(super) fn take_answers(&mut self, data: &Data) {
        if let (Recording::Asked, Some(recorded)) = (&self.recording, &data.last_recorded) {
            self.best.set(recorded.best.as_ref(), data);
            self.recording = Recording::Done(Box::new(recorded.clone()));
        } else if self.best.is_stale {
            self.find_best(data);
        } else if self.best.is_awaited {
            self.best.fetch(data);
        }
    }

    /// Notices the end of a round, and records a finished game at once.
    pub(super) fn check_end(&mut self, data: &Data) -> Command {
        let series = &self.live.series;
        let (is_over, mut command) = (series.is_over(), Command::None);
        self.may_undo_loss = self.may_undo_loss && !series.summary().won;
        if self.state.is_running() && series.is_stopped() {
            self.state = State::ended(data.now);
            // A browser's tab can be closed between rounds with no word of warning.
            if !is_over || self.may_undo_loss {
                command = self.save(data);
            }
        }
        if is_over && !self.recording.has_begun() && !self.may_undo_loss && !self.is_warm_up {
            self.recording = Recording::Asked;
            let record = Command::Game(GameCommand::Record(Box::new(self.live.fork())));
            command = command.and(record).and(self.autosave.finish().into());
        }
        command
    }

    pub(super) fn save(&mut self, data: &Data) -> Command {
        if self.recording.has_begun() {
            return Command::None;
        }
        self.autosave.keep(&self.live, |name| data.has_save(name), data.date()).into()
    }

    /// Looks for what other tabs and running copies have done with its save.
    pub(super) fn check_save(&mut self, data: &Data) -> Command {
        self.is_taken = self.autosave.name().is_some_and(|name| data.is_save_taken(name));
        if self.is_taken {
            return Command::IgnorePress;
        }
        if !self.autosave.notice_deletion(|name| data.has_save(name)) {
            return Command::None;
        }
        let news = msg!("game-save-deleted");
        Command::say(news).and(Command::IgnorePress)
    }

    pub(super) fn close(&mut self, data: &Data) -> Command {
        let command = self.check_end(data).and(self.save(data));
        if !self.autosave.is_deleted() {
            return command;
        }
        let news = msg!("game-left-unsaved");
        command.and(Command::say(news))
    }

    /// Nothing until the game has its record.
    pub(super) fn show_result(&self) -> Command {
        let Recording::Done(recorded) = &self.recording else { return Command::None };
        let Recorded { record, best, usual } = (**recorded).clone();
        let (plan, stats) = (self.plan.clone(), self.best.stats.as_ref());
        let finished = Finished::local(plan, &self.live, record, best, stats, usual);
        Command::Replace(Route::Result(Box::new(finished)))
    }
}
