//! What a practice game adds: undo and redo, a hint on request, and the shorter keys for a piece.

use std::rc::Rc;

use fourfall_bot::coach::within_reach;
use fourfall_bot::{Route, Thought};
use fourfall_engine::{Button, Game, Move, Piece};

use super::{Playing, State, plan};
use crate::context::Context;
use crate::figures::counted;
use crate::mode::Mode;
use crate::replay::Deed;
use crate::settings::{Aid, Command, Profile};

const HINT_WIDTH: usize = 150;

/// Where one player's piece should go. It lasts until that piece locks.
pub struct Hint {
    player: usize,
    /// How many of their pieces had locked when it was asked for.
    pieces: u32,
    answer: Result<Option<Piece>, Box<Thought>>,
}

fn pieces(game: &Game, player: usize) -> u32 {
    game.seats().nth(player).map_or(0, |seat| seat.pieces())
}

impl Hint {
    pub fn is_thinking(&self) -> bool {
        self.answer.is_err()
    }

    pub fn think(&mut self, steps: usize) {
        if let Err(thought) = &mut self.answer {
            thought.think(steps);
            if thought.is_done() {
                self.answer = Ok(thought.best().map(|route| route.lock.piece));
            }
        }
    }

    pub fn is_stale(&self, game: &Game) -> bool {
        self.pieces != pieces(game, self.player) || game.is_over()
    }

    /// With whose it is.
    pub fn place(&self) -> Option<(usize, Piece)> {
        Some((self.player, (*self.answer.as_ref().ok()?)?))
    }
}

/// Those that `mode` has.
pub fn offered(mode: &Mode) -> impl Iterator<Item = Aid> {
    Aid::ALL
        .into_iter()
        .filter(|&aid| if aid == Aid::Hint { mode.practice.hints } else { mode.practice.undo })
}

impl Playing {
    /// Shows where `route` would put `player`'s piece.
    pub fn hinting(mut self, player: usize, route: &Route) -> Self {
        let pieces = pieces(&self.run.contest.game, player);
        self.hint = Some(Hint { player, pieces, answer: Ok(Some(route.lock.piece)) });
        self
    }

    pub(super) fn aid(&mut self, aid: Aid, cx: &mut Context) {
        let game = &self.run.contest.game;
        match aid {
            Aid::Hint if game.is_over() || game.seats().any(|seat| seat.piece().is_none()) => {
                return;
            }
            Aid::Hint => {
                let (reach, style) = (within_reach(game, 0), self.plan.mode.style());
                let thought = Box::new(Thought::new(game, 0, reach, style, HINT_WIDTH));
                self.hint = Some(Hint { player: 0, pieces: pieces(game, 0), answer: Err(thought) });
            }
            Aid::Redo if !self.run.contest.can_redo() => return,
            Aid::Undo | Aid::Redo => {
                self.run.deed(if aid == Aid::Undo { Deed::Undo } else { Deed::Redo });
                self.hint = None;
            }
        }
        plan::mark(&mut Rc::make_mut(&mut self.run.contest.header).variant, "assisted");
        self.best =
            cx.records.best(&self.plan.mode.name, &self.run.contest.header.variant).cloned();
        if aid != Aid::Hint || !matches!(self.state, State::Running { .. }) {
            self.start_clock(cx.now, cx);
        }
    }

    /// A line about the hint or the last piece's keys; `None` in a game that never has one.
    pub(super) fn advice(&self, cx: &Context) -> Option<String> {
        let (game, mode) = (&self.run.contest.game, &self.plan.mode);
        if let Some(Hint { player, answer, .. }) = &self.hint {
            let live = game.seats().nth(*player).and_then(|seat| seat.piece());
            return Some(match answer {
                Err(_) => "Thinking".into(),
                Ok(None) => "There is no time to move this piece.".into(),
                Ok(Some(piece)) => {
                    let hold = if live.is_some_and(|live| live.kind() != piece.kind()) {
                        "Hold, then p"
                    } else {
                        "P"
                    };
                    format!("{hold}ut the {} on the stars.", mode.rules.pieces[piece.kind()].letter)
                }
            });
        }
        let fault = self.run.stats.players[0].last_fault.as_ref().filter(|_| mode.practice.finesse);
        let words = fault.map(|(presses, fewest)| {
            let keys: Vec<String> = fewest.iter().map(|&step| key_words(step, cx)).collect();
            let shorter = if keys.is_empty() { "just drop it".into() } else { keys.join(", ") };
            format!("That took {}. Shorter: {shorter}", counted(*presses as usize, "key"))
        });
        words.or((mode.practice.finesse || mode.practice.hints).then(String::new))
    }
}

fn key_words(step: Move, cx: &Context) -> String {
    let (button, held) = match step {
        Move::Left | Move::WallLeft => (Button::Left, step == Move::WallLeft),
        Move::Right | Move::WallRight => (Button::Right, step == Move::WallRight),
        Move::Cw => (Button::Cw, false),
        Move::Ccw => (Button::Ccw, false),
        _ => (Button::Half, false),
    };
    cx.key_for(Command::Play(Profile::Solo, button)) + if held { " to the wall" } else { "" }
}
