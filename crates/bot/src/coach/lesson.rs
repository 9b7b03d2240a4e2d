//! A placement as it was played, and a better one.

use fourfall_engine::{Game, Lock, Micros, Piece};

use super::grade::MISTAKE;
use super::{Reason, Sequel};
use crate::bitboard::{Placement, Style};
use crate::observation::{Observation, placement};
use crate::reach::{Hands, Route};

/// One placement of a game.
#[derive(Clone)]
pub struct Turn {
    /// The game as the piece arrived. Keys must act in it, so it is not a copied one.
    pub game: Game,
    /// When that was, on the caller's clock.
    pub at: Micros,
    pub player: usize,
    /// Which of the player's pieces it was, from 1.
    pub number: u32,
    pub played: Lock,
    /// The player topped out with it, or as the next piece arrived.
    pub is_fatal: bool,
    pub hands: Hands,
}

#[derive(Clone)]
pub struct Lesson {
    pub turn: Turn,
    pub better: Route,
    /// In rows, as a person would lose them.
    pub loss: f32,
    pub reason: Reason,
    /// What was played is the better placement, but one column off.
    pub is_misdrop: bool,
    /// How the better line goes on, with pieces that were in view.
    pub then: Vec<Sequel>,
    /// Accounts for a gap that the better placement leaves; empty if it leaves none.
    pub aside: String,
}

impl Turn {
    pub(super) fn seen(&self, style: Style) -> Option<Observation> {
        let seen = Observation::of(&self.game, self.player, style)?;
        Some(seen.by_hands(&self.game, self.player, self.hands))
    }

    /// With only the player's well, in which they are the first player.
    pub fn alone(&self) -> Game {
        let well = self.game.place_of(self.player).map_or(0, |(well, _)| well);
        self.game.isolated(well).expect("their well is in the game")
    }
}

impl Lesson {
    /// How much there is to learn from it. The last piece of a lost game costs most, but the loss began earlier.
    pub fn weight(&self) -> f32 {
        if self.reason == Reason::Fatal { self.loss.min(MISTAKE) } else { self.loss }
    }

    /// The better placement, and those after it.
    pub fn line(&self) -> Vec<Placement> {
        let then = self.then.iter().map(|own| own.placement);
        [placement(&self.better.lock)].into_iter().chain(then).collect()
    }

    /// What was played, and then the better one.
    pub fn pieces(&self) -> [Piece; 2] {
        [self.turn.played.piece, self.better.lock.piece]
    }

    /// How many rows it takes to show the stack with either.
    pub fn rows(&self) -> i32 {
        let well = self.turn.game.place_of(self.turn.player).map_or(0, |(well, _)| well);
        let tops = self.pieces().map(|piece| piece.corner().row + piece.height());
        tops.into_iter().fold(self.turn.game.wells()[well].stack().height(), i32::max)
    }

    /// Whether it only gives the advice for a piece just before or after it again.
    pub fn repeats(&self, other: &Self) -> bool {
        other.turn.player == self.turn.player
            && other.turn.number.abs_diff(self.turn.number) <= 2
            && other.better.lock.piece == self.better.lock.piece
    }
}
