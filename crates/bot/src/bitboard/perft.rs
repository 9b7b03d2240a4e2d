//! Counts the ways to place a queue of pieces: the usual check and measure of a move generator.

use super::batch::LANES;
use super::moves::{Moves, count_placements};
use super::{Board, Cpu, Kind};

/// How many ways there are to place the pieces of `queue` in turn.
pub fn perft(cpu: Cpu, board: &Board, queue: &[Kind]) -> u64 {
    walk(cpu, &[*board], queue)
}

fn walk(cpu: Cpu, boards: &[Board], queue: &[Kind]) -> u64 {
    let (kind, rest) = match queue {
        [] => return boards.len() as u64,
        [last] => return count_placements(cpu, boards, *last),
        [kind, rest @ ..] => (*kind, rest),
    };
    let (mut total, mut moves, mut after) = (0, Moves::default(), Vec::new());
    for boards in boards.chunks(LANES) {
        moves.clear();
        moves.add(cpu, None, &Vec::from_iter(boards.iter().zip(0..)), kind);
        after.resize(moves.placements.len(), Board::default());
        cpu.run(
            #[inline(always)]
            || {
                let moves = moves.placements.iter().zip(&moves.owners);
                for (after, (&placement, &owner)) in after.iter_mut().zip(moves) {
                    let mut placed = boards[usize::from(owner)];
                    placed.place(placement);
                    *after = placed;
                }
            },
        );
        total += walk(cpu, &after, rest);
    }
    total
}
