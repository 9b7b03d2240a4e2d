//! The misses that need no judgement, as the solver proves them: a finish, and a perfect clear.

use std::task::Poll;

use fourfall_engine::{Ending, Game};

use super::reason::Reason;
use crate::bitboard::Placement;
use crate::observation::Observation;
use crate::solver::Step;

/// Nobody is blamed for missing a perfect clear of more pieces: on any stack, and on one that was
/// built for it, with so many columns four high.
const ANY_STACK: usize = 2;
const SET_UP: usize = 4;
const FULL_COLUMNS: usize = 5;
const MOST_STEPS: usize = 100_000;

pub struct Proof {
    /// From the better placement on.
    pub line: Vec<Placement>,
    pub reason: Reason,
    pub loss: f32,
}

/// Whether `placement` reaches the goal of `game`, which has only the player's well.
pub fn wins(game: &Game, seen: &Observation, placement: Placement) -> bool {
    let clears = game.wells()[0].goals().next().is_some() && seen.board().place(placement) > 0;
    clears
        && Step::to(game, placement).is_some_and(|step| {
            let mut after = game.clone();
            step.play(&mut after);
            after.wells()[0].ending() == Some(Ending::Goal)
        })
}

/// For a placement that did not win. The better one is one of `roots`.
pub fn missed(
    game: &Game,
    seen: &Observation,
    played: Placement,
    roots: &[Placement],
) -> Option<Proof> {
    if let Some(&finish) = roots.iter().find(|&&root| wins(game, seen, root)) {
        return Some(Proof { line: vec![finish], reason: Reason::MissedFinish, loss: 12.0 });
    }
    let rules = game.rules();
    let pays =
        rules.players.attack_each_other() || rules.scoring.perfect.iter().any(|&points| points > 0);
    let perfect = |seen: &Observation, most, firsts| {
        let mut search = seen.perfects(most)?;
        search.firsts = firsts;
        if let Poll::Ready(line) = search.next(MOST_STEPS) { line } else { None }
    };
    let board = seen.board();
    let is_set_up = board.height() == 4
        && board.heights().iter().filter(|&&height| height == 4).count() >= FULL_COLUMNS;
    let most = if is_set_up { SET_UP } else { ANY_STACK };
    let line = perfect(seen, if pays { most } else { 1 }, Some(roots.into()))?;
    let after = seen.after(played);
    let is_kept = after.board().height() == 0 || perfect(&after, usize::MAX, None).is_some();
    let (pieces, loss) = (line.len() as u8, 3.0 + 5.0 / line.len() as f32);
    (!is_kept).then_some(Proof { line, reason: Reason::MissedPerfect { pieces }, loss })
}
