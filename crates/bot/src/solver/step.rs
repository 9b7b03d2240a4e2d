//! One piece of a solution.

use fourfall_engine::{EventKind, Game, Landing, Lock, Move, Piece, Spin};

use crate::bitboard::Placement;
use crate::reading::kind_of;

/// It is always the first player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// It begins with hold.
    pub held: bool,
    pub landing: Landing,
}

impl Step {
    /// The game as it is, and after hold if that can be used.
    pub fn choices(game: &Game) -> impl Iterator<Item = (bool, Game)> {
        let can_hold = game.wells()[0].seats()[0].can_hold();
        [false, true].into_iter().filter(move |&held| !held || can_hold).map(|held| {
            let mut game = game.clone();
            if held {
                game.play(0, Move::Hold);
            }
            (held, game)
        })
    }

    /// The step that covers those cells with the best spin, if there is one.
    pub fn to(game: &Game, placement: Placement) -> Option<Self> {
        let cells = placement.cells();
        Self::onto(
            game,
            |piece| kind_of(piece) == Some(placement.kind),
            |piece| piece.cells().all(|cell| cells.contains(&cell)),
        )
    }

    /// Likewise for a piece that `is_it`, and a place that `is_there`.
    pub fn onto(
        game: &Game,
        is_it: impl Fn(Piece) -> bool,
        is_there: impl Fn(Piece) -> bool,
    ) -> Option<Self> {
        let (held, game) = Self::choices(game)
            .find(|(_, game)| game.wells()[0].seats()[0].piece().is_some_and(&is_it))?;
        let landings = game.landings(0).into_iter().filter(|landing| is_there(landing.piece));
        let landing = landings
            .max_by_key(|landing| (landing.spin == Spin::Full, landing.spin != Spin::None))?;
        Some(Self { held, landing })
    }

    /// The steps to each of those in turn.
    pub fn all(game: &Game, line: &[Placement]) -> Option<Vec<Self>> {
        let mut game = game.clone();
        line.iter()
            .map(|&placement| Self::to(&game, placement).inspect(|step| _ = step.play(&mut game)))
            .collect()
    }

    /// That spin, or a better one.
    pub(crate) fn scores(self, spin: Spin) -> bool {
        self.landing.spin as u8 >= spin as u8
    }

    pub fn play(self, game: &mut Game) -> Option<Lock> {
        if self.held {
            game.play(0, Move::Hold);
        }
        game.land(0, self.landing).into_iter().find_map(|event| match event.kind {
            EventKind::Locked(lock) => Some(lock),
            _ => None,
        })
    }
}

/// The moves that play those steps.
pub fn moves(game: &Game, steps: &[Step]) -> Vec<Move> {
    let (mut game, mut moves) = (game.clone(), Vec::new());
    for step in steps {
        if step.held {
            moves.push(Move::Hold);
            game.play(0, Move::Hold);
        }
        moves.extend(game.moves_to(0, step.landing).unwrap_or_default());
        game.land(0, step.landing);
    }
    moves
}
