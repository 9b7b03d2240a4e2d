//! Exact search: can this position reach this goal with these pieces, and how?
//!
//! [`Solver`] takes any game with a finite deal. Perfect clears have a far faster search of their
//! own, [`Perfects`], which it uses where it can.

mod chance;
mod field;
mod goals;
mod pattern;
mod perfect;
mod step;
mod tiling;

pub use chance::{Chance, Hold};
pub use field::{Field, MOST_ROWS};
pub use pattern::{MOST_PIECES, MOST_QUEUES, Pattern, PatternError, PatternFault};
pub use perfect::{Perfects, Turning};
pub use step::{Step, moves};

use std::task::Poll;

use fourfall_engine::Game;
use fourfall_engine::rules::Count;

use crate::bitboard::{Board, Kind};
use crate::reading::kind_of;
use goals::GoalSearch;

pub struct Solver(Method);

enum Method {
    Perfect(Box<Game>, Box<Perfects>),
    Any(GoalSearch),
}

impl Solver {
    /// For the first player of a game whose deal is finite.
    pub fn new(game: &Game) -> Self {
        Self(perfects(game).map_or_else(
            || Method::Any(GoalSearch::new(game)),
            |search| Method::Perfect(Box::new(game.clone()), Box::new(search)),
        ))
    }

    /// Works for about `steps`. Each time it is ready it gives another solution, and in the end
    /// `None`. Two that pass through the same position count as one.
    pub fn next(&mut self, steps: usize) -> Poll<Option<Vec<Step>>> {
        match &mut self.0 {
            Method::Any(search) => search.next(steps),
            Method::Perfect(game, search) => search.next(steps).map(|line| Step::all(game, &line?)),
        }
    }

    /// The first solution, unless it takes more than about `steps` to find.
    pub fn solve(game: &Game, steps: usize) -> Option<Vec<Step>> {
        if let Poll::Ready(line) = Self::new(game).next(steps) { line } else { None }
    }
}

/// `None` unless one more perfect clear wins, and nothing but the number of pieces can fail.
fn perfects(game: &Game) -> Option<Perfects> {
    let (well, rules) = (&game.wells()[0], game.rules());
    let (seat, board) = (&well.seats()[0], Board::of_rows(well.stack().rows()));
    let goals: Vec<_> =
        well.goals().map(|goal| (goal.count, goal.target.saturating_sub(goal.made))).collect();
    let pieces: Vec<Kind> =
        [seat.piece()?].into_iter().chain(seat.finite_queue()?).filter_map(kind_of).collect();
    let left = well.limits().map(|limit| {
        (limit.count == Count::Pieces).then(|| limit.target.saturating_sub(limit.made))
    });
    let most =
        left.collect::<Option<Vec<u64>>>()?.into_iter().fold(seat.pieces_left()? as u64, u64::min)
            as usize;
    // A higher one than a field can hold would be missed.
    let is_low = board.cells() as usize + 4 * most < 10 * (MOST_ROWS + 1);
    if goals != [(Count::Perfects, 1)]
        || rules.fail.other_clear
        || well.incoming() > 0
        || !is_low
        || rules.controls.hold && !seat.can_hold() && seat.pieces_left()? > 1
    {
        return None;
    }
    let mut search = Perfects::new(Turning::of(game)?);
    search.begin(
        Field::all(&board, most),
        seat.held().and_then(kind_of),
        &pieces,
        rules.controls.hold,
    );
    Some(search)
}
