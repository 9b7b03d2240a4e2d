//! Another program in a computer's seat. It chooses each place, and the seat presses the keys.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::Poll;

use fourfall_engine::Game;
use fourfall_words::msg;

use crate::bitboard::{Board, Placement};
use crate::reach::{Reach, Route, seat};
use crate::reading::kind_of;
use crate::solver::Step;

/// The program, as its host runs it.
pub trait Program: Send {
    /// Where `player`'s live piece should go, best first, or why the program cannot say. It is asked
    /// again until it is ready, and should answer once that `is_due`.
    fn suggest(
        &mut self,
        game: &Game,
        player: usize,
        is_due: bool,
    ) -> Poll<Result<Vec<Placement>, String>>;

    /// The game has paused or jumped, or another has begun.
    fn forget(&mut self);
}

/// Why a guest lost a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Forfeit {
    /// It was slow, crashed or talked nonsense, in the host's words.
    Broke(String),
    Illegal(Placement, Fault),
    /// It suggested no move, which is how the protocol gives up.
    GaveUp,
    /// The protocol has no words for this game's pieces or well.
    Unsuited,
}

/// What is wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    TooLate,
    NoSuchSpin,
    NoSuchPiece,
    Blocked,
    InMidAir,
    NoPath,
}

/// To the first of a guest's `places` that can be reached. `None` if the piece has no room to move at all.
pub(crate) fn route_to(places: &[Placement], mut reach: Reach) -> Result<Option<Route>, Forfeit> {
    let &first = places.first().ok_or(Forfeit::GaveUp)?;
    reach.think(usize::MAX);
    let (game, route) = (reach.game(), places.iter().find_map(|&place| reach.route_to(place)));
    let (board, live) = (Board::of_rows(game.wells()[0].stack().rows()), seat(game, 0).piece());
    if route.is_some() || live.is_none_or(|live| live.cells().any(|cell| board.blocked(cell))) {
        return Ok(route);
    }
    let is_at_hand =
        |(_, game): (bool, Game)| seat(&game, 0).piece().and_then(kind_of) == Some(first.kind);
    let fault = match Step::to(game, first) {
        Some(step) if step.scores(first.spin) => Fault::TooLate,
        Some(_) => Fault::NoSuchSpin,
        None if !Step::choices(game).any(is_at_hand) => Fault::NoSuchPiece,
        None if !board.fits(first) => Fault::Blocked,
        None if board.dropped(first) != first => Fault::InMidAir,
        None => Fault::NoPath,
    };
    Err(Forfeit::Illegal(first, fault))
}

/// A handle, which every game of one run of the program shares.
#[derive(Clone)]
pub struct Guest(Arc<Mutex<Box<dyn Program>>>);

impl Guest {
    pub fn new(program: impl Program + 'static) -> Self {
        Self(Arc::new(Mutex::new(Box::new(program))))
    }

    pub(crate) fn program(&self) -> MutexGuard<'_, Box<dyn Program>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Forfeit {
    /// As a sentence about the guest with that name.
    pub fn told(&self, name: &str) -> String {
        let place = |own: &Placement| {
            let (letter, centre) = (own.kind.letter().to_string(), own.centre());
            let facing = Placement::FACINGS[usize::from(own.facing)];
            format!("{letter} {facing}, x {}, y {}", centre.col, centre.row)
        };
        match self {
            Self::Broke(cause) => msg!("guest-broke", name = name, cause = cause.as_str()),
            Self::Illegal(own, fault) => {
                let cause = match fault {
                    Fault::TooLate => msg!("guest-too-late"),
                    Fault::NoSuchSpin => msg!("guest-no-such-spin"),
                    Fault::NoSuchPiece => msg!("guest-no-such-piece"),
                    Fault::Blocked => msg!("guest-blocked"),
                    Fault::InMidAir => msg!("guest-in-mid-air"),
                    Fault::NoPath => msg!("guest-no-path"),
                };
                msg!("guest-illegal", name = name, place = place(own), cause = cause)
            }
            Self::GaveUp => msg!("guest-gave-up", name = name),
            Self::Unsuited => msg!("guest-broke", name = name, cause = msg!("guest-needs")),
        }
    }
}
