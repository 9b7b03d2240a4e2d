//! Positions from the computer's own games, so that they look like real stacks.

use fourfall_bot::bitboard::{Board, Kind, Style};
use fourfall_bot::choose;
use fourfall_bot::solver::{Field, Perfects, Step, Turning, moves};
use fourfall_engine::rules::Count;
use fourfall_engine::{Game, Lock, Setup};
use fourfall_modes::{Mode, Puzzle, StartPosition};

use crate::dice::Dice;

/// A piece of a game: the position before it, and how it locked.
pub type Turn = (Game, Lock);

/// A game of the usual rules over that many rows of garbage, with a beam of that width.
pub fn played(seed: u64, style: Style, width: usize, garbage: u32) -> impl Iterator<Item = Turn> {
    let mut rules = Mode::default().rules;
    rules.garbage.start = garbage;
    rules.levels.every = 0;
    let mut game = Game::new(rules, &Setup::seeded(seed)).expect("the rules are the usual ones");
    std::iter::from_fn(move || {
        let before = game.clone();
        Some((before, choose(&game, style, width)?.play(&mut game)?))
    })
}

/// The ten pieces of a perfect clear from an empty well; `None` if it takes long to find.
pub fn perfect(dice: &mut Dice) -> Option<Vec<Turn>> {
    let queue = dice.bags(11);
    let mut search = Perfects::new(Turning::Plain);
    search.begin(
        vec![Field::new(&Board::default(), 4)?],
        None,
        &queue.chars().filter_map(Kind::lettered).collect::<Vec<_>>(),
        true,
    );
    let std::task::Poll::Ready(line) = search.next(200_000) else { return None };
    let mut game = puzzle(StartPosition { queue, ..StartPosition::default() }, &[]).start();
    let steps = Step::all(&game, &line?)?;
    steps.into_iter().map(|step| Some((game.clone(), step.play(&mut game)?))).collect()
}

/// With no id or words yet.
pub fn puzzle(position: StartPosition, goals: &[(Count, u32)]) -> Puzzle {
    let mut mode = Mode::default().for_puzzle(position);
    for &(count, target) in goals {
        mode.rules.goal.set(count, target);
    }
    Puzzle::new("", "", mode)
}

/// The stack before the first of `turns`, with just their pieces, in an order that may need hold.
/// `None` unless their placements reach the goal, which they are then the solution to.
pub fn retold(turns: &[Turn], goals: &[(Count, u32)], dice: &mut Dice) -> Option<Puzzle> {
    let mut letters: Vec<char> =
        turns.iter().map(|(game, lock)| game.rules().pieces[lock.piece.kind()].letter).collect();
    if let Some(pair) =
        letters.get_mut(dice.below(2 * turns.len())..).and_then(|rest| rest.get_mut(..2))
    {
        pair.reverse();
    }
    let board = StartPosition::of(&turns.first()?.0, 0).board;
    let mut puzzle = puzzle(
        StartPosition { board, queue: String::from_iter(letters), hold: String::new() },
        goals,
    );
    let locks: Vec<Lock> = turns.iter().map(|&(_, lock)| lock).collect();
    puzzle.solution = moves(&puzzle.start(), &crate::tutor::steps_to(&puzzle.start(), &locks)?);
    Some(puzzle)
}

/// Whether a person could play its solution with no stop in mid-air.
pub fn is_handy(puzzle: &Puzzle) -> bool {
    !puzzle.solution.contains(&fourfall_engine::Move::Down)
}
