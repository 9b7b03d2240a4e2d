//! A depth-first search through copies of the engine's game, which judges any goal by any rules.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::task::Poll;

use fourfall_engine::rules::{Cascade, Count};
use fourfall_engine::{Ending, Game, Move, Progress};
use rustc_hash::FxHashSet;

use super::step::Step;
use crate::greedy;

/// The steps that listing a position's landings counts as, and playing one.
const LISTING: usize = 700;
const PLAYING: usize = 30;
/// Bounds its memory. Forgetting costs only time.
const MOST_SEEN: usize = 1 << 21;

pub struct GoalSearch {
    /// Each position on the way, with the steps still to try from it, best last. The last of those
    /// is the one being followed.
    path: Vec<(Game, Vec<Step>)>,
    seen: FxHashSet<u64>,
}

impl GoalSearch {
    pub fn new(game: &Game) -> Self {
        Self { path: vec![(game.clone(), choices(game))], seen: FxHashSet::default() }
    }

    pub fn next(&mut self, steps: usize) -> Poll<Option<Vec<Step>>> {
        let mut spent = 0;
        while spent < steps {
            let Some((game, left)) = self.path.last() else { return Poll::Ready(None) };
            let Some(step) = left.last() else {
                self.path.pop();
                self.pass_over();
                continue;
            };
            let mut after = game.clone();
            step.play(&mut after);
            spent += PLAYING;
            if self.seen.len() >= MOST_SEEN {
                self.seen.clear();
            }
            let has_won = after.wells()[0].ending() == Some(Ending::Goal);
            if (after.is_over() && !has_won) || !self.seen.insert(key(&after)) {
                self.pass_over();
            } else if has_won {
                let line = self.path.iter().filter_map(|(_, left)| left.last().copied()).collect();
                self.pass_over();
                return Poll::Ready(Some(line));
            } else {
                let choices = choices(&after);
                self.path.push((after, choices));
                spent += LISTING;
            }
        }
        Poll::Pending
    }

    fn pass_over(&mut self) {
        if let Some((_, left)) = self.path.last_mut() {
            left.pop();
        }
    }
}

fn choices(game: &Game) -> Vec<Step> {
    let (need, rows) = (Need::of(game), game.wells()[0].stack().rows());
    let mut steps = Vec::new();
    let mut after = Vec::new();
    for held in [false, true].into_iter().filter(|_| need.can_be_met(rows, 0)) {
        let mut own = game.clone();
        if held && own.play(0, Move::Hold).is_empty() {
            continue;
        }
        for landing in own.landings(0) {
            after.clear();
            after.extend_from_slice(rows);
            for cell in landing.piece.cells() {
                after[cell.row as usize] |= 1 << cell.col;
            }
            if need.can_be_met(&after, 1) {
                steps.push(Step { held, landing });
            }
        }
    }
    if need.pieces > 1 {
        steps.sort_by_cached_key(|step| (-greedy::cost(game, 0, step.landing.piece), !step.held));
    } else {
        steps.reverse();
    }
    steps
}

/// The least that must still be cleared, and what there is to do it with.
struct Need {
    rows: usize,
    pieces: usize,
    /// Of the largest piece.
    cells: usize,
    width: u32,
    /// For a goal on garbage: the rows that hold some, as a mask, and how many of those must go.
    garbage: (u128, usize),
    /// A perfect clear is needed, so every row that has been begun must go.
    is_perfect: bool,
}

impl Need {
    fn of(game: &Game) -> Self {
        let (well, rules) = (&game.wells()[0], game.rules());
        let left = |own: Progress| own.target.saturating_sub(own.made) as usize;
        let rows = |goal: Progress| match goal.count {
            _ if goal.reached => 0,
            Count::Lines
            | Count::Garbage
            | Count::Singles
            | Count::SpinSingles
            | Count::Spins
            | Count::Minis
            | Count::Perfects => left(goal),
            Count::Doubles | Count::SpinDoubles => 2 * left(goal),
            Count::Triples | Count::SpinTriples => 3 * left(goal),
            Count::Quads => 4 * left(goal),
            Count::Combo => {
                (goal.target as usize + 1).saturating_sub(well.tally().clears_in_a_row() as usize)
            }
            Count::BackToBack | Count::Attack => 1,
            _ => 0,
        };
        let each = well.goals().map(rows);
        let rows = if rules.goal.all { each.max() } else { each.min() };
        // A cascade moves cells from row to row, and new garbage brings rows that are nearly full.
        let is_plain = rules.gravity.cascade == Cascade::Off
            && rules.garbage.start == 0
            && well.incoming() == 0;
        let limits = well.limits().filter(|limit| limit.count == Count::Pieces).map(left);
        let needed = |count| {
            let goal = well.goals().find(|goal| goal.count == count && !goal.reached);
            goal.filter(|_| is_plain && (rules.goal.all || well.goals().count() == 1))
        };
        let garbage = needed(Count::Garbage)
            .map_or((0, 0), |goal| (crate::reading::garbage_mask(well.stack()), left(goal)));
        let seat = &well.seats()[0];
        let coming = seat.finite_queue().into_iter().flatten();
        Self {
            rows: rows.filter(|_| is_plain).unwrap_or(0),
            pieces: limits.fold(seat.pieces_left().unwrap_or(0), usize::min),
            cells: seat
                .piece()
                .into_iter()
                .chain(seat.held())
                .chain(coming)
                .map(|piece| piece.cells().count())
                .max()
                .unwrap_or(0),
            width: rules.well.width,
            garbage,
            is_perfect: needed(Count::Perfects).is_some(),
        }
    }

    /// Whether there are cells enough for the fullest `rows`, once so many more pieces are in them.
    fn can_be_met(&self, rows: &[u64], played: usize) -> bool {
        let Some(pieces) = self.pieces.checked_sub(played) else { return false };
        let gaps = |wanted: usize, among: u128| {
            let rows = rows
                .iter()
                .enumerate()
                .filter(|&(index, &row)| row != 0 && among.unbounded_shr(index as u32) & 1 == 1);
            let mut gaps: Vec<usize> =
                rows.map(|(_, row)| (self.width - row.count_ones()) as usize).collect();
            gaps.sort_unstable();
            gaps.resize(wanted, self.width as usize);
            gaps.iter().sum::<usize>()
        };
        let begun = rows.iter().filter(|&&row| self.is_perfect && row != 0).count();
        gaps(self.rows.max(begun), u128::MAX) <= pieces * self.cells
            && gaps(self.garbage.1, self.garbage.0) <= pieces * self.cells
    }
}

/// Equal for two positions from which play goes alike.
fn key(game: &Game) -> u64 {
    if game.rules().gravity.cascade != Cascade::Off {
        return game.checksum();
    }
    let (well, mut hasher) = (&game.wells()[0], DefaultHasher::new());
    let (seat, tally, stack) = (&well.seats()[0], well.tally(), well.stack());
    stack.rows()[..stack.height() as usize].hash(&mut hasher);
    [seat.piece(), seat.held()].map(|piece| piece.map(|piece| piece.kind())).hash(&mut hasher);
    (
        tally.pieces,
        tally.lines,
        well.incoming(),
        tally.clears_in_a_row(),
        tally.difficult_in_a_row(),
    )
        .hash(&mut hasher);
    for progress in well.goals().chain(well.limits()) {
        progress.made.hash(&mut hasher);
    }
    hasher.finish()
}
