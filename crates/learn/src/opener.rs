//! Building an opener's shape from the bag that was dealt.

use fourfall_bot::bitboard::{Board, Kind, Placement, placements};
use fourfall_bot::kind_of;
use fourfall_bot::solver::{Pattern, Solver, Step};
use fourfall_engine::{Cell, Game, Piece};
use fourfall_modes::EMPTY;

/// What the solver has for finishing, once the shape stands.
const STEPS: usize = 600_000;

/// One piece of a shape.
#[derive(Clone)]
struct Part {
    letter: char,
    cells: Vec<Cell>,
}

fn parts(shape: &[String]) -> Vec<Part> {
    let row = |(row, text): (i32, &String)| {
        (0..).zip(text.chars()).map(|(col, letter)| (Cell { col, row }, letter)).collect::<Vec<_>>()
    };
    let mut loose: Vec<(Cell, char)> = (0..)
        .zip(shape.iter().rev())
        .flat_map(row)
        .filter(|&(_, letter)| letter != EMPTY)
        .collect();
    let mut parts = Vec::new();
    while let Some((first, letter)) = loose.pop() {
        let mut cells = vec![first];
        let touches = |one: Cell, other: &Cell| {
            (one.col - other.col).abs() + (one.row - other.row).abs() == 1
        };
        while let Some(next) = loose.iter().position(|&(cell, own)| {
            own == letter && cells.iter().any(|other| touches(cell, other))
        }) {
            cells.push(loose.remove(next).0);
        }
        parts.push(Part { letter, cells });
    }
    parts
}

/// Whether `piece` is one of those that `shape` is made of, in its place.
pub(crate) fn is_part(shape: &[String], piece: Piece) -> bool {
    parts(shape).iter().any(|part| {
        kind_of(piece) == Kind::lettered(part.letter)
            && piece.cells().all(|cell| part.cells.contains(&cell))
    })
}

/// The steps that build the rest of `shape`, and then those that the solver finds to the goal.
pub fn solve(game: &Game, shape: &[String]) -> Option<Vec<Step>> {
    let mut game = game.clone();
    let is_missing =
        |part: &Part| part.cells.iter().any(|&cell| game.wells()[0].stack().tile(cell).is_none());
    let missing: Vec<Part> = parts(shape).into_iter().filter(is_missing).collect();
    let mut steps = build(&game, &missing, false).or_else(|| build(&game, &missing, true))?;
    for step in &steps {
        step.play(&mut game);
    }
    steps.extend(Solver::solve(&game, STEPS)?);
    Some(steps)
}

/// It holds only where it must.
fn build(game: &Game, left: &[Part], may_tuck: bool) -> Option<Vec<Step>> {
    let step = |part: &Part| {
        let is_there = |piece: Piece| piece.cells().all(|cell| part.cells.contains(&cell));
        Step::onto(game, |piece| kind_of(piece) == Kind::lettered(part.letter), is_there)
    };
    let mut steps: Vec<(usize, Step)> =
        (0..left.len()).filter_map(|index| Some((index, step(&left[index])?))).collect();
    steps.sort_by_key(|(_, step)| step.held);
    let line = steps.into_iter().find_map(|(index, step)| {
        let mut after = game.clone();
        step.play(&mut after).filter(|lock| may_tuck || !lock.tucked)?;
        Some(
            [vec![step], build(&after, &[&left[..index], &left[index + 1..]].concat(), may_tuck)?]
                .concat(),
        )
    });
    line.or(left.is_empty().then(Vec::new))
}

/// How many of the 5,040 first bags can build the first bag's part of `shape`, with hold.
pub fn bags(shape: &[String]) -> usize {
    let parts: Vec<Part> =
        parts(shape).into_iter().filter(|part| part.letter.is_uppercase()).take(7).collect();
    let kinds: Vec<Option<Kind>> = parts.iter().map(|part| Kind::lettered(part.letter)).collect();
    // For each set of parts that stand, the others that can be put in place.
    let open = |built: usize| {
        let mut rows = vec![0; shape.len()];
        for cell in (0..parts.len())
            .filter(|index| built >> index & 1 == 1)
            .flat_map(|index| &parts[index].cells)
        {
            rows[cell.row as usize] |= 1_u64.unbounded_shl(cell.col as u32);
        }
        let is_open = |&index: &usize| {
            let mut found: Vec<Placement> = Vec::new();
            kinds[index].inspect(|&kind| placements(&Board::of_rows(&rows), kind, &mut found));
            found.iter().any(|own| own.cells().iter().all(|cell| parts[index].cells.contains(cell)))
        };
        (0..parts.len()).filter(is_open).map(|index| (kinds[index], 1 << index)).collect()
    };
    let open: Vec<Vec<(Option<Kind>, usize)>> = (0..1 << parts.len()).map(open).collect();
    fn can_finish(
        open: &[Vec<(Option<Kind>, usize)>],
        built: usize,
        spare: Option<Kind>,
        queue: &[Kind],
    ) -> bool {
        let (next, rest) =
            queue.split_first().map_or((None, queue), |(&next, rest)| (Some(next), rest));
        let goes_on = |&(kind, part): &(Option<Kind>, usize)| {
            (kind == next && can_finish(open, built | part, spare, rest))
                || (kind == spare && can_finish(open, built | part, next, rest))
        };
        built == open.len() - 1 || open[built].iter().any(goes_on)
    }
    let all = Pattern::read("*!").expect("it is a pattern");
    (0..all.total())
        .map(|number| all.queue(number))
        .filter(|bag| can_finish(&open, 0, Some(bag[0]), &bag[1..]))
        .count()
}
