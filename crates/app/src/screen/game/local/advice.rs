//! Where the computer would put a lone player's piece.

use fourfall_bot::{MoveSearch, Reach, Skill};
use fourfall_engine::{Game, Lock, Piece};
use fourfall_modes::Mode;
use fourfall_play::{Shifting, hands, taught_style};

const SEARCH_WIDTH: u32 = 150;

pub struct Advice {
    /// How many pieces had locked when it was asked for.
    pieces: u32,
    could_hold: bool,
    shifting: Option<Shifting>,
    pub answer: Answer,
}

pub enum Answer {
    Searching(Box<MoveSearch>),
    Place(Lock),
    /// The piece locks too soon to be moved.
    NoTime,
}

fn pieces(game: &Game) -> u32 {
    game.wells()[0].tally().pieces
}

impl Advice {
    /// For a player who moves their pieces so.
    pub fn ask(game: &Game, mode: &Mode, shifting: Option<Shifting>) -> Self {
        let reach = Reach::new(game, 0, hands(mode, shifting), true);
        let search =
            MoveSearch::new(game, 0, reach, taught_style(mode), Skill::flawless(SEARCH_WIDTH));
        Self {
            shifting,
            pieces: pieces(game),
            could_hold: game.wells()[0].seats()[0].can_hold(),
            answer: Answer::Searching(Box::new(search)),
        }
    }

    /// If the player has held against its advice, it is for the piece that they have now.
    pub fn follow_hold(&mut self, game: &Game, mode: &Mode) {
        let seat = &game.wells()[0].seats()[0];
        let is_for_live = self
            .place(game)
            .zip(seat.piece())
            .is_some_and(|(place, live)| place.kind() == live.kind());
        if self.is_current(game) && self.could_hold && !seat.can_hold() && !is_for_live {
            *self = Self::ask(game, mode, self.shifting);
        }
    }

    pub fn is_thinking(&self) -> bool {
        matches!(self.answer, Answer::Searching(_))
    }

    pub fn think(&mut self, steps: usize) {
        if let Answer::Searching(search) = &mut self.answer {
            search.think(steps);
            if search.is_done() {
                self.answer =
                    search.choice().map_or(Answer::NoTime, |route| Answer::Place(route.lock));
            }
        }
    }

    /// Whether the piece that it is for is still in play.
    pub fn is_current(&self, game: &Game) -> bool {
        self.pieces == pieces(game) && !game.is_over()
    }

    /// The place to mark, until that piece locks.
    pub fn place(&self, game: &Game) -> Option<Piece> {
        match self.answer {
            Answer::Place(lock) if self.is_current(game) => Some(lock.piece),
            _ => None,
        }
    }

    /// Whether `last`, the latest piece to lock, was the one advised on, and went where it should.
    pub fn was_followed(&self, game: &Game, last: Piece) -> bool {
        self.pieces + 1 == pieces(game)
            && matches!(self.answer, Answer::Place(lock) if lock.piece.cells().eq(last.cells()))
    }
}
