//! The placements of a piece on one board, or on many side by side.

use fourfall_engine::Spin;

use super::batch::{Batch, LANES};
use super::flood::Flood;
use super::plane::Plane;
use super::spins::spins;
use super::{Board, Cpu, Kind, Placement};

/// The highest stacks that planes of two and three words hold with two rows to spare.
const LOW: i32 = Plane::<2>::ROWS - 2;
const MIDDLE: i32 = Plane::<3>::ROWS - 2;
const ABOVE_LOW: i32 = LOW + 1;

/// Calls `work` with a constant piece.
macro_rules! specialised {
    ($kind:expr => $work:ident::<$words:tt>$arguments:tt) => {
        specialised!($kind => $work::<$words>$arguments for I O T L J S Z)
    };
    ($kind:expr => $work:ident::<$words:tt>$arguments:tt for $($each:ident)+) => {
        match $kind {
            $(Kind::$each => $work::<$words, { Kind::$each as usize }>$arguments,)+
        }
    };
}

/// Adds each distinct set of resting cells to `found`, with the best spin that it can score.
pub fn placements(board: &Board, kind: Kind, found: &mut Vec<Placement>) {
    match board.height() {
        ..=LOW => specialised!(kind => list::<2>(board, found)),
        ABOVE_LOW..=MIDDLE => specialised!(kind => list::<3>(board, found)),
        _ => specialised!(kind => list::<5>(board, found)),
    }
}

/// One board gains nothing from vectors, so this has no second compilation for them.
#[inline(never)]
fn list<const WORDS: usize, const KIND: usize>(board: &Board, found: &mut Vec<Placement>) {
    let (kind, filled) = (Kind::ALL[KIND], Plane::of(board));
    let mut flood = Flood::<WORDS, KIND>::new(filled);
    let spins =
        if kind == Kind::T { spins(&mut flood, filled) } else { [(Plane::EMPTY, Plane::EMPTY); 4] };
    for (facing, (full, any)) in spins.into_iter().enumerate().take(kind.distinct_facings()) {
        let mut add = |places: Plane<WORDS>, spin| {
            places.each(|col, row| {
                found.push(Placement { kind, facing: facing as u8, col, row, spin })
            });
        };
        add(flood.landings(facing) & !any, Spin::None);
        if !any.is_empty() {
            add(any & !full, Spin::Mini);
            add(full, Spin::Full);
        }
    }
}

/// How many placements `kind` has on all of `boards` together.
pub fn count_placements(cpu: Cpu, boards: &[Board], kind: Kind) -> u64 {
    let mut found = Vec::new();
    if !cpu.has_vectors() {
        boards.iter().for_each(|board| placements(board, kind, &mut found));
        return found.len() as u64;
    }
    let (mut low, mut middle, mut total) = (Batch::<2>::new(), Batch::<3>::new(), 0);
    for boards in boards.chunks(LANES) {
        cpu.run_with_vectors(
            #[inline(always)]
            || {
                for board in boards {
                    match board.height() {
                        ..=LOW => low.push(board),
                        ABOVE_LOW..=MIDDLE => middle.push(board),
                        _ => placements(board, kind, &mut found),
                    }
                }
            },
        );
        total += specialised!(kind => count::<2>(cpu, &mut low));
        total += specialised!(kind => count::<3>(cpu, &mut middle));
        total += found.drain(..).len() as u64;
    }
    total
}

fn count<const WORDS: usize, const KIND: usize>(cpu: Cpu, batch: &mut Batch<WORDS>) -> u64 {
    cpu.run_with_vectors(
        #[inline(always)]
        || batch.count::<KIND>(),
    )
}
