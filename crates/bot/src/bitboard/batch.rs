//! Floods many boards side by side, one in each lane of the processor's vectors.
//!
//! A round is the same for every board. Those that it finishes leave, and the rest close ranks.

use super::Board;
use super::flood::Flood;
use super::plane::Plane;
use super::unroll::unrolled;

pub const LANES: usize = 128;
/// A round covers a multiple of this many lanes, so that none is left over for slower code.
const VECTOR: usize = 4;

/// A plane for each lane, with like words together.
struct Planes<const WORDS: usize>([[u64; LANES]; WORDS]);

impl<const WORDS: usize> Planes<WORDS> {
    const EMPTY: Self = Self([[0; LANES]; WORDS]);

    #[inline]
    fn get(&self, lane: usize) -> Plane<WORDS> {
        Plane::build(|word| self.0[word][lane])
    }

    #[inline]
    fn set(&mut self, lane: usize, plane: Plane<WORDS>) {
        for (words, word) in self.0.iter_mut().zip(plane.words()) {
            words[lane] = word;
        }
    }
}

#[repr(align(64))]
pub struct Batch<const WORDS: usize> {
    filled: Planes<WORDS>,
    reached: [Planes<WORDS>; 4],
    /// For each lane, its landings so far, or [`UNFINISHED`].
    counts: [u64; LANES],
    /// For each lane, the number that its board came with.
    owners: [u8; LANES],
    len: usize,
}

const UNFINISHED: u64 = 1 << 32;

impl<const WORDS: usize> Batch<WORDS> {
    pub fn new() -> Self {
        let (filled, reached) = (Planes::EMPTY, [Planes::EMPTY; 4]);
        Self { filled, reached, counts: [0; LANES], owners: [0; LANES], len: 0 }
    }

    /// The board must leave two rows of the plane empty.
    #[inline(always)]
    pub fn push(&mut self, board: &Board, owner: u8) {
        self.owners[self.len] = owner;
        self.filled.set(self.len, Plane::of(board));
        self.len += 1;
    }

    /// Floods all of its boards, which it then forgets, and returns how many landings they have.
    /// `finished` is given the batch after each round.
    #[inline(always)]
    pub fn flood<const KIND: usize>(&mut self, finished: &mut dyn FnMut(&Self)) -> u64 {
        for lane in self.lanes() {
            let flood = Flood::<WORDS, KIND>::begun(self.filled.get(lane));
            self.store(lane, &flood, !flood.missing().is_empty());
        }
        finished(self);
        let mut total = self.drop_finished();
        while self.len > 0 {
            for lane in self.lanes() {
                let mut flood = Flood::<WORDS, KIND>::unspread(self.filled.get(lane));
                unrolled!(FACING in [0, 1, 2, 3] {
                    flood.reached[FACING] = self.reached[FACING].get(lane);
                });
                let grew = !flood.widen().is_empty();
                self.store(lane, &flood, grew & !flood.missing().is_empty());
            }
            finished(self);
            total += self.drop_finished();
        }
        total
    }

    /// The boards that the last round finished: each one's owner, its cells and the places reached on it.
    pub fn finished(&self) -> impl Iterator<Item = (u8, Plane<WORDS>, [Plane<WORDS>; 4])> {
        (0..self.len).filter(|&lane| self.counts[lane] != UNFINISHED).map(|lane| {
            let reached = self.reached.each_ref().map(|own| own.get(lane));
            (self.owners[lane], self.filled.get(lane), reached)
        })
    }

    #[inline(always)]
    fn lanes(&self) -> std::ops::Range<usize> {
        0..self.len.div_ceil(VECTOR).min(LANES / VECTOR) * VECTOR
    }

    #[inline(always)]
    fn store<const KIND: usize>(&mut self, lane: usize, flood: &Flood<WORDS, KIND>, goes_on: bool) {
        let mut count = 0;
        unrolled!(FACING in [0, 1, 2, 3] {
            self.reached[FACING].set(lane, flood.reached[FACING]);
            count += flood.landings(FACING).count();
        });
        self.counts[lane] = if goes_on { UNFINISHED } else { count };
    }

    /// Returns the landings of the boards that it drops.
    #[inline(always)]
    fn drop_finished(&mut self) -> u64 {
        let (mut kept, mut len, mut total) = ([0; LANES], 0, 0);
        for (lane, &count) in self.counts[..self.len].iter().enumerate() {
            kept[len % LANES] = lane as u8;
            (len, total) = (len + (count / UNFINISHED) as usize, total + count);
        }
        for (to, &from) in kept[..len].iter().enumerate() {
            let from = usize::from(from) % LANES;
            self.filled.set(to, self.filled.get(from));
            self.owners[to] = self.owners[from];
            unrolled!(FACING in [0, 1, 2, 3] {
                self.reached[FACING].set(to, self.reached[FACING].get(from));
            });
        }
        self.len = len;
        total % UNFINISHED
    }
}
