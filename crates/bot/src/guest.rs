//! Another program in a computer's seat. It chooses each place, and the seat presses the keys.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::Poll;

use fourfall_engine::Game;
use fourfall_words::msg;

use crate::bitboard::Placement;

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
    Illegal(Placement),
    /// The move is legal, but the piece falls too fast for it.
    OutOfReach(Placement),
    /// The game names a guest, but none was started.
    Absent,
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
            Self::Illegal(own) => msg!("guest-illegal", name = name, place = place(own)),
            Self::OutOfReach(own) => msg!("guest-out-of-reach", name = name, place = place(own)),
            Self::Absent => msg!("guest-absent", name = name),
        }
    }
}
