//! The tutor's part in a lesson: the stars, hints, showing the solution, and the line about them.

use fourfall_engine::Move;
use fourfall_input::{HeldButtons, Keymap};
use fourfall_learn::Help;
use fourfall_modes::Guide;
use fourfall_view::Device;
use fourfall_words::msg;

use super::{BEAT, Lesson, Slip, State};
use crate::present::controls;
use crate::present::scene::{STILL, Scene};
use crate::screen::Data;

impl Lesson {
    pub(super) fn update_shape(&mut self) {
        if self.task.puzzle.guide == Guide::Shape {
            let places = self.tutor.shape().into_iter();
            self.shape = places.map(|piece| (piece.kind(), piece.cells().collect())).collect();
        }
    }

    /// The game has a new live piece.
    pub(super) fn look_again(&mut self) {
        self.seen = self.stage();
        self.tutor.see(&self.live.series.game);
        if self.hints > 0 {
            self.tutor.ask();
        }
        self.update_shape();
    }

    fn ask_tutor(&mut self, hints: u8) {
        self.score.is_clean = false;
        self.slip = None;
        self.hints = hints;
        self.tutor.ask();
        self.update_shape();
    }

    /// First which piece, then where, and then the whole solution.
    pub(super) fn hint(&mut self, held: &mut HeldButtons, data: &Data) {
        if matches!(self.state, State::Paused(_)) {
            self.resume(held, data);
        }
        let has_choice = self.stage().1;
        self.ask_tutor((self.hints + 1).clamp(if has_choice { 1 } else { 2 }, 3));
        if self.hints == 3 {
            self.show_solution(held, data);
        }
    }

    pub(super) fn show_me(&mut self, held: &mut HeldButtons, data: &Data) {
        if self.game().is_over() || !matches!(self.tutor.help(), Help::Way(_)) {
            self.retry(held, data);
        }
        self.resume(held, data);
        self.ask_tutor(2);
        self.show_solution(held, data);
    }

    pub(super) fn show_solution(&mut self, held: &mut HeldButtons, data: &Data) {
        if let Some((game, moves)) = self.tutor.showing() {
            self.stop(State::Showing(game.into(), moves.into(), data.now + BEAT), held);
            self.hints = 2;
        }
    }

    /// A mistake's own move is marked until the player has placed a piece.
    fn shows_played(&self) -> bool {
        !self.task.played.is_empty() && self.stage().0 == 0
    }

    pub(super) fn own_scene<'a>(&'a self, data: &'a Data) -> Scene<'a> {
        let (puzzle, is_over) = (&self.task.puzzle, self.game().is_over());
        if let State::Showing(game, ..) = &self.state {
            return Scene::still(&puzzle.mode, game, &data.settings);
        }
        let is_marked = (self.hints > 1 || puzzle.guide != Guide::Off) && !is_over;
        Scene {
            effects: &self.live.observer.effects.wells,
            time: match self.state {
                State::Paused(_) => STILL,
                _ => self.clock.game_time(data.now),
            },
            can_move: data.host.can.animate,
            hint: match self.tutor.help() {
                Help::Way(way) if is_marked => Some(way[0].1.piece),
                _ => None,
            },
            guide: if is_over { &[] } else { &self.shape },
            crossed: if self.shows_played() { &self.task.played } else { &[] },
            ..Scene::still(&puzzle.mode, self.game(), &data.settings)
        }
    }

    /// A hint, or what went wrong.
    pub(super) fn advice(&self, keys: &Keymap, data: &Data) -> Option<String> {
        let (touch, is_guided) = (data.settings.touch, self.task.puzzle.guide != Guide::Off);
        Some(match (&self.state, &self.slip, self.tutor.help()) {
            (State::Showing(_, moves, _), ..) => match moves.front() {
                Some(&step) => watch(step, keys, data),
                None => msg!("lesson-now-you"),
            },
            (State::Ended(_), ..) => return None,
            (_, Some(Slip::Elsewhere), _) => {
                msg!("lesson-elsewhere")
            }
            (_, Some(Slip::Fault(presses, fewest)), _) => {
                controls::finesse(*presses, fewest, keys, touch)
            }
            (_, _, Help::Way(way)) => {
                let (step, lock) = way[0];
                let piece = self.game().rules().pieces[lock.piece.kind()].letter.to_string();
                match (self.hints, step.held) {
                    (0, true) if is_guided => msg!("lesson-hold-first", piece = piece),
                    (0, _) => return None,
                    (1, true) => msg!("lesson-hold", piece = piece),
                    (1, false) => {
                        msg!("lesson-no-hold", piece = piece)
                    }
                    (_, true) => msg!("advice-hold-and-place", piece = piece),
                    (_, false) => msg!("advice-place", piece = piece),
                }
            }
            (_, _, Help::Unasked) if !is_guided => return None,
            (_, _, Help::Unasked) => {
                msg!("lesson-strayed")
            }
            (_, _, Help::Searching) => msg!("lesson-searching"),
            (_, _, Help::NoWay) => {
                msg!("lesson-no-way")
            }
            (_, _, Help::GaveUp) => {
                msg!("lesson-gave-up")
            }
        })
    }
}

fn watch(step: Move, keys: &Keymap, data: &Data) -> String {
    let control = controls::move_words(step, keys, data.settings.touch);
    match step {
        _ if keys.device == Device::Touch => {
            msg!("lesson-watch", control = control)
        }
        Move::Hold => msg!("lesson-watch-hold", control = control),
        Move::Cw | Move::Ccw | Move::Half => {
            msg!("lesson-watch-turn", control = control)
        }
        Move::Drop => msg!("lesson-watch-drop", control = control),
        _ => msg!("lesson-watch", control = control),
    }
}
