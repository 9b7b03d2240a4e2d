//! The placements of a piece on one board, or on many side by side.

use fourfall_engine::Spin;

use super::batch::{Batch, LANES};
use super::flood::Flood;
use super::plane::Plane;
use super::spins::spins;
use super::{Board, Cpu, Kind, Placement, Position, Tapping};

/// The highest stacks that planes of two and three words hold with two rows to spare.
const LOW: i32 = Plane::<2>::ROWS - 2;
const MIDDLE: i32 = Plane::<3>::ROWS - 2;
const ABOVE_LOW: i32 = LOW + 1;
/// Fewer boards than this are flooded sooner one by one.
const LEAST_BATCH: usize = 12;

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
        ..=LOW => specialised!(kind => list::<2>(Plane::of(board), None, found)),
        ABOVE_LOW..=MIDDLE => specialised!(kind => list::<3>(Plane::of(board), None, found)),
        _ => specialised!(kind => list::<5>(Plane::of(board), None, found)),
    }
}

/// With the places that a batch has `reached`, if one has. One board gains nothing from vectors, so
/// this has no second compilation for them.
#[inline(never)]
fn list<const WORDS: usize, const KIND: usize>(
    filled: Plane<WORDS>,
    reached: Option<[Plane<WORDS>; 4]>,
    found: &mut Vec<Placement>,
) {
    let kind = Kind::ALL[KIND];
    let mut flood = Flood::<WORDS, KIND>::unspread(filled);
    match reached {
        Some(reached) => flood.reached = reached,
        None => flood.reach_landings(),
    }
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

/// The placements in up to [`LANES`] positions.
#[derive(Default)]
pub struct Moves {
    pub placements: Vec<Placement>,
    /// For each, the index of its position.
    pub owners: Vec<u8>,
}

impl Moves {
    /// All in the first position.
    pub fn of(placements: &[Placement]) -> Self {
        Self { placements: placements.into(), owners: vec![0; placements.len()] }
    }

    /// Those of `next`, and of each position's spare piece.
    pub fn list(
        &mut self,
        cpu: Cpu,
        tapping: Option<Tapping>,
        positions: &[Position],
        next: Option<Kind>,
    ) {
        self.clear();
        let mut wanting = Vec::with_capacity(positions.len());
        for kind in Kind::ALL {
            let wants = |own: &(&Position, u8)| next == Some(kind) || own.0.spare == Some(kind);
            wanting.clear();
            wanting
                .extend(positions.iter().zip(0..).filter(wants).map(|(own, at)| (&own.board, at)));
            self.add(cpu, tapping, &wanting, kind);
        }
    }

    pub fn clear(&mut self) {
        self.placements.clear();
        self.owners.clear();
    }

    /// Those of one piece, on boards that each come with their owner.
    pub fn add(&mut self, cpu: Cpu, tapping: Option<Tapping>, boards: &[(&Board, u8)], kind: Kind) {
        if tapping.is_none() && cpu.has_vectors() && boards.len() >= LEAST_BATCH {
            let mut batches = Batches::new();
            batches.fill(cpu, boards.iter().copied(), kind, self);
            specialised!(kind => add_batch::<2>(cpu, &mut batches.low, self));
            specialised!(kind => add_batch::<3>(cpu, &mut batches.middle, self));
            return;
        }
        for &(board, owner) in boards {
            match tapping {
                Some(tapping) => tapping.placements(board, kind, &mut self.placements),
                None => placements(board, kind, &mut self.placements),
            }
            self.owners.resize(self.placements.len(), owner);
        }
    }
}

fn add_batch<const WORDS: usize, const KIND: usize>(
    cpu: Cpu,
    batch: &mut Batch<WORDS>,
    moves: &mut Moves,
) {
    flood::<WORDS, KIND>(cpu, batch, &mut |batch| {
        for (owner, filled, reached) in batch.finished() {
            list::<WORDS, KIND>(filled, Some(reached), &mut moves.placements);
            moves.owners.resize(moves.placements.len(), owner);
        }
    });
}

struct Batches {
    low: Batch<2>,
    middle: Batch<3>,
}

impl Batches {
    fn new() -> Self {
        Self { low: Batch::new(), middle: Batch::new() }
    }

    /// Each board joins the batch for its height. The placements on one too high for both go to `rest`.
    fn fill<'a>(
        &mut self,
        cpu: Cpu,
        boards: impl Iterator<Item = (&'a Board, u8)>,
        kind: Kind,
        rest: &mut Moves,
    ) {
        cpu.run_with_vectors(
            #[inline(always)]
            || {
                for (board, owner) in boards {
                    match board.height() {
                        ..=LOW => self.low.push(board, owner),
                        ABOVE_LOW..=MIDDLE => self.middle.push(board, owner),
                        _ => {
                            placements(board, kind, &mut rest.placements);
                            rest.owners.resize(rest.placements.len(), owner);
                        }
                    }
                }
            },
        );
    }
}

/// How many placements `kind` has on all of `boards` together.
pub fn count_placements(cpu: Cpu, boards: &[Board], kind: Kind) -> u64 {
    let mut rest = Moves::default();
    if !cpu.has_vectors() {
        boards.iter().for_each(|board| placements(board, kind, &mut rest.placements));
        return rest.placements.len() as u64;
    }
    let (mut batches, mut total) = (Batches::new(), 0);
    for boards in boards.chunks(LANES) {
        batches.fill(cpu, boards.iter().map(|board| (board, 0)), kind, &mut rest);
        total += specialised!(kind => flood::<2>(cpu, &mut batches.low, &mut |_| {}));
        total += specialised!(kind => flood::<3>(cpu, &mut batches.middle, &mut |_| {}));
    }
    total + rest.placements.len() as u64
}

fn flood<const WORDS: usize, const KIND: usize>(
    cpu: Cpu,
    batch: &mut Batch<WORDS>,
    finished: &mut dyn FnMut(&Batch<WORDS>),
) -> u64 {
    cpu.run_with_vectors(
        #[inline(always)]
        || batch.flood::<KIND>(finished),
    )
}
