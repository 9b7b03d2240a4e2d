//! What a practice game adds: undo and redo, a hint on request, and the shorter keys for a piece.

use fourfall_engine::{Cell, Lock, Piece, Stack};
use fourfall_input::{Aid, HeldButtons, Keymap};
use fourfall_play::LogEntry;
use fourfall_words::msg;

use super::LocalGame;
use super::advice::{Advice, Answer};
use crate::present::controls;
use crate::screen::Data;

/// Whether there would be an empty cell just under it.
fn leaves_gap(place: Piece, stack: &Stack) -> bool {
    let mut under = place.cells().map(|cell| Cell { row: cell.row - 1, ..cell });
    under.any(|cell| {
        cell.row >= 0 && stack.tile(cell).is_none() && place.cells().all(|own| own != cell)
    })
}

impl LocalGame {
    /// The help that can be had now.
    pub(super) fn aids(&self) -> impl Iterator<Item = Aid> {
        let practice = self.plan.mode.practice;
        let offered =
            move |&aid: &Aid| if aid == Aid::Hint { practice.hints } else { practice.undo };
        Aid::ALL.into_iter().filter(offered)
    }

    pub(super) fn aid(&mut self, aid: Aid, held: &HeldButtons, data: &Data) {
        let game = &self.live.series.game;
        match aid {
            Aid::Hint if game.is_over() || game.seats().any(|seat| seat.piece().is_none()) => {
                return;
            }
            Aid::Hint => {
                self.advice =
                    Some(Advice::ask(game, &self.plan.mode, self.live.stats.players[0].shifting()))
            }
            Aid::Undo if !self.live.series.can_undo() => return,
            Aid::Redo if !self.live.series.can_redo() => return,
            Aid::Undo | Aid::Redo => {
                self.live.mark(if aid == Aid::Undo { LogEntry::Undo } else { LogEntry::Redo });
                self.advice = None;
            }
        }
        self.live.mark_assisted();
        self.find_best(data);
        if aid != Aid::Hint || !self.state.is_running() {
            self.start_clock(data.now, held, data);
        }
    }

    /// A line about the hint or the last piece's keys; `None` in a game that never has one.
    pub(super) fn coaching(&self, keys: &Keymap, data: &Data) -> Option<String> {
        let practice = self.plan.mode.practice;
        let fault = self.live.stats.players[0].last_fault.as_ref().filter(|_| practice.finesse);
        let line = self.advice_words().or_else(|| {
            fault.map(|(presses, fewest)| {
                controls::finesse(*presses, fewest, keys, data.settings.touch)
            })
        });
        line.or((practice.finesse || practice.hints).then(String::new))
    }

    fn advice_words(&self) -> Option<String> {
        let (advice, game) = (self.advice.as_ref()?, &self.live.series.game);
        let last = self.live.observer.effects.wells[0].last_lock;
        if last.is_some_and(|(_, last)| advice.was_followed(game, last)) {
            return Some(msg!("advice-followed"));
        }
        let live = game.seats().next().and_then(|seat| seat.piece());
        advice.is_current(game).then(|| match advice.answer {
            Answer::Searching(_) => msg!("advice-thinking"),
            Answer::NoTime => msg!("advice-no-time"),
            Answer::Place(Lock { piece: place, tucked, .. }) => {
                let piece = game.rules().pieces[place.kind()].letter.to_string();
                let words = match (live.is_some_and(|live| live.kind() != place.kind()), tucked) {
                    (true, true) => msg!("advice-hold-and-tuck", piece = piece),
                    (true, false) => msg!("advice-hold-and-place", piece = piece),
                    (false, true) => msg!("advice-tuck", piece = piece),
                    (false, false) => msg!("advice-place", piece = piece),
                };
                match !tucked && leaves_gap(place, game.wells()[0].stack()) {
                    true => msg!("advice-with-gap", advice = words),
                    false => words,
                }
            }
        })
    }
}
