//! What a practice game adds: undo and redo, a hint on request, and the shorter keys for a piece.

use fourfall_play::LogEntry;

use super::Playing;
use super::advice::{Advice, Answer};
use crate::present::learn;
use crate::screen::context::Context;
use fourfall_input::{Aid, Keymap};

impl Playing {
    /// The help that can be had now.
    pub(super) fn aids(&self) -> impl Iterator<Item = Aid> {
        let practice = self.plan.mode.practice;
        let offered =
            move |&aid: &Aid| if aid == Aid::Hint { practice.hints } else { practice.undo };
        Aid::ALL.into_iter().filter(offered)
    }

    fn mark_assisted(&mut self, cx: &Context) {
        self.live.mark_assisted();
        self.find_best(cx);
    }

    pub(super) fn aid(&mut self, aid: Aid, cx: &mut Context) {
        let game = &self.live.series.game;
        match aid {
            Aid::Hint if game.is_over() || game.seats().any(|seat| seat.piece().is_none()) => {
                return;
            }
            Aid::Hint => self.advice = Some(Advice::ask(game, &self.plan.mode)),
            Aid::Undo if !self.live.series.can_undo() => return,
            Aid::Redo if !self.live.series.can_redo() => return,
            Aid::Undo | Aid::Redo => {
                self.live.mark(if aid == Aid::Undo { LogEntry::Undo } else { LogEntry::Redo });
                self.advice = None;
            }
        }
        self.mark_assisted(cx);
        if aid != Aid::Hint || !self.state.is_running() {
            self.start_clock(cx.now, cx);
        }
    }

    /// A line about the hint or the last piece's keys; `None` in a game that never has one.
    pub(super) fn coaching(&self, keys: &Keymap, cx: &Context) -> Option<String> {
        let practice = self.plan.mode.practice;
        let fault = self.live.stats.players[0].last_fault.as_ref().filter(|_| practice.finesse);
        let line = self.advice_words().or_else(|| {
            fault.map(|(presses, fewest)| learn::finesse(*presses, fewest, keys, cx.settings.touch))
        });
        line.or((practice.finesse || practice.hints).then(String::new))
    }

    fn advice_words(&self) -> Option<String> {
        let (advice, game) = (self.advice.as_ref()?, &self.live.series.game);
        let last = self.live.observer.effects.wells[0].last_lock;
        if last.is_some_and(|(_, last)| advice.was_followed(game, last)) {
            return Some("Right on the stars.".into());
        }
        let live = game.seats().next().and_then(|seat| seat.piece());
        advice.is_current(game).then(|| match advice.answer {
            Answer::Searching(_) => "Thinking".into(),
            Answer::NoTime => "There is no time to move this piece.".into(),
            Answer::Place(place) => {
                let letter = game.rules().pieces[place.kind()].letter;
                match live.is_some_and(|live| live.kind() != place.kind()) {
                    true => format!("Hold, then put the {letter} on the stars."),
                    false => format!("Put the {letter} on the stars."),
                }
            }
        })
    }
}
