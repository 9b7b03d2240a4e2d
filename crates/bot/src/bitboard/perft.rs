//! Counts the ways to place a queue of pieces: the usual check and measure of a move generator.

use super::moves::{count_placements, placements};
use super::{Board, Cpu, Kind};

/// The next piece is tried once this many boards are waiting for it.
const WAITING: usize = 1000;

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
    let (mut total, mut found, mut waiting) = (0, Vec::new(), Vec::with_capacity(2 * WAITING));
    cpu.run(
        #[inline(always)]
        || {
            for board in boards {
                found.clear();
                placements(board, kind, &mut found);
                let first = waiting.len();
                waiting.resize(first + found.len(), Board::default());
                for (after, &placement) in waiting[first..].iter_mut().zip(&found) {
                    let mut placed = *board;
                    placed.place(placement);
                    *after = placed;
                }
                if waiting.len() >= WAITING {
                    total += walk(cpu, &waiting, rest);
                    waiting.clear();
                }
            }
        },
    );
    total + walk(cpu, &waiting, rest)
}
