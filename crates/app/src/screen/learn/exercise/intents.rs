//! What the player can do in an exercise.

use fourfall_learn::Help;
use fourfall_play::Player;
use fourfall_view::{Device, Intent, Tab};

use super::{Exercise, State};
use crate::host::Request;
use crate::screen::context::Context;
use crate::screen::learn::Editor;
use crate::screen::route::{Nav, Route};
use crate::screen::second_press::TOO_SOON;
use crate::screen::task::Task;
use fourfall_input::{ButtonEvent, Listening, Profile, Stroke};

impl Exercise {
    /// What the dialog offers, with the words for each. Empty while there is none.
    pub(super) fn choices(&self, cx: &Context) -> Vec<(Intent, &'static str)> {
        let has_next = self.task.has_next();
        let mut choices = match self.state {
            State::Paused => vec![
                (Intent::Pause, "resume"),
                (Intent::Restart, "retry"),
                (Intent::Hint, "hint"),
                (Intent::Watch, "show me"),
            ],
            State::Ended(_) if self.is_lingering(cx) => return Vec::new(),
            State::Ended(_) if self.has_won() && self.task.ends_a_chapter() => vec![
                (Intent::Start, "learn more"),
                (Intent::GoTo(Tab::Play), "play a game"),
                (Intent::Restart, "again"),
            ],
            State::Ended(_) if self.has_won() => vec![
                (Intent::Start, if has_next { "next" } else { "done" }),
                (Intent::Restart, "again"),
            ],
            State::Ended(_) => {
                vec![(Intent::Restart, "retry"), (Intent::Undo, "undo"), (Intent::Watch, "show me")]
            }
            State::Playing | State::Showing(..) => return Vec::new(),
        };
        if has_next && !self.has_won() {
            choices.push((Intent::Skip, if self.is_rated(cx) { "give up" } else { "skip" }));
        }
        if matches!(self.state, State::Paused) && Editor::can_open(&self.task.puzzle) {
            choices.push((Intent::Edit, "edit a copy"));
        }
        if cx.host.can.share_links && (self.has_won() || matches!(self.state, State::Paused)) {
            choices.push((Intent::CopyLink, "copy a link"));
        }
        choices.push((Intent::Back, "back"));
        choices
    }

    pub(super) fn listen(&self, cx: &Context) -> Listening {
        use Intent::{Confirm, Down, Edit, Hint, Pause, Restart, Undo, Up, Watch};
        let (choices, own) = (self.choices(cx), vec![Profile::Solo]);
        if choices.is_empty() {
            let intents = if self.is_lingering(cx) {
                vec![Restart, Undo]
            } else {
                vec![Pause, Restart, Undo, Hint, Watch]
            };
            return Listening::in_play(intents, own, self.game().rules());
        }
        // Confirm comes first, as its key is also that of a choice that may not be the selected one.
        let own_intents = choices.into_iter().map(|(intent, _)| intent);
        let intents = [Up, Down, Confirm].into_iter().chain(own_intents).chain([Edit]).collect();
        Listening { intents, stopped: own, always: vec![Up, Down, Confirm], ..Listening::default() }
    }

    pub(super) fn act_on(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        if !self.listen(cx).intents.contains(&intent) {
            return Nav::Stay;
        }
        let choices = self.choices(cx);
        let intent = choices
            .get(self.cursor.0)
            .filter(|_| intent == Intent::Confirm)
            .map_or(intent, |&(chosen, _)| chosen);
        match (intent, &self.state) {
            (Intent::Pause, State::Playing) => {
                self.paused_at = cx.now;
                self.stop(State::Paused);
            }
            (Intent::Pause, _) | (Intent::Hint | Intent::Watch, State::Showing(..)) => {
                self.resume(cx)
            }
            (Intent::Restart, _) => self.retry(cx),
            (Intent::Undo, _) if self.live.series.can_undo() && !self.has_won() => {
                self.slip = None;
                self.undo(cx);
            }
            (Intent::Hint, _) => self.hint(cx),
            (Intent::Watch, _) => {
                if self.game().is_over() || !matches!(self.tutor.help(), Help::Way(_)) {
                    self.retry(cx);
                }
                (self.is_clean, self.slip, self.hints) = (false, None, 2);
                self.resume(cx);
                self.tutor.ask();
                self.show_the_way(cx);
            }
            (Intent::Start, _) => return self.go_on(cx),
            (Intent::GoTo(_), _) => {
                let first = cx.catalog.modes().next().cloned().unwrap_or_default();
                return Nav::Replace(Route::begin(first, None));
            }
            (Intent::Skip, _) => {
                self.is_clean = false;
                return self.go_on(cx);
            }
            (Intent::CopyLink, _) => {
                cx.requests.push(Request::CopyLink(Task::link(&self.task.puzzle)))
            }
            (Intent::Edit, _) => {
                return Editor::open_copy(&self.task.puzzle, self.is_rated(cx)).carry_out(cx);
            }
            // A pad's Select and a phone's Back pause too, and a double press must not lose the puzzle.
            (Intent::Back, State::Paused)
                if self.is_rated(cx)
                    && cx.device != Device::Keyboard
                    && cx.now < self.paused_at + TOO_SOON => {}
            (Intent::Back, _) => return Nav::Back,
            _ => _ = self.cursor.steer(intent, choices.len()),
        }
        Nav::Stay
    }

    /// First which piece, then where, and then the whole way.
    fn hint(&mut self, cx: &Context) {
        if matches!(self.state, State::Paused) {
            self.resume(cx);
        }
        let has_choice = self.stage().1;
        (self.is_clean, self.slip) = (false, None);
        self.hints = (self.hints + 1).clamp(if has_choice { 1 } else { 2 }, 3);
        self.tutor.ask();
        if self.hints == 3 {
            self.show_the_way(cx);
        }
    }

    pub(super) fn press(&mut self, event: ButtonEvent, cx: &mut Context) {
        let is_press = matches!(event.stroke, Stroke::Down | Stroke::Tap);
        if matches!(self.state, State::Showing(..)) && is_press {
            // It only stops the showing, as the piece that is seen is not the player's own.
            return self.resume(cx);
        }
        for action in self.held.actions(event) {
            if matches!(self.state, State::Playing) {
                self.live.act(self.time(cx), Player::FIRST, action);
                self.check(cx);
            }
        }
    }
}
