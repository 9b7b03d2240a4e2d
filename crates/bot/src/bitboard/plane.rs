//! A set of places in a well, packed so that one instruction moves several columns of them.
//!
//! Fewer rows take fewer words, and most stacks are low, so the number of words is a parameter.

use std::ops::{BitAnd, BitOr, Not};

use super::board::{Board, WIDTH};
use super::shape::Step;
use super::unroll::unrolled;

/// Each column is a lane of a word, with its top row in the lane's lowest bit. Columns are dealt
/// to the words in turn, so that any step takes a single shift of each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Plane<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Plane<WORDS> {
    const LANES: usize = WIDTH.div_ceil(WORDS);
    pub const ROWS: i32 = 64 / Self::LANES as i32;
    pub const EMPTY: Self = Self([0; WORDS]);
    const LANE: u64 = (1 << Self::ROWS) - 1;
    /// The lowest bit of every lane.
    const EACH: u64 = (u64::MAX >> (64 - Self::LANES as i32 * Self::ROWS)) / Self::LANE;

    #[inline]
    pub fn build(word: impl Fn(usize) -> u64) -> Self {
        let mut words = [0; WORDS];
        for (index, own) in words.iter_mut().enumerate() {
            *own = word(index);
        }
        Self(words)
    }

    #[inline(always)]
    pub fn words(self) -> [u64; WORDS] {
        self.0
    }

    /// The board must be no higher than the plane.
    #[inline]
    pub fn of(board: &Board) -> Self {
        let mut words = [0; WORDS];
        for (col, &column) in board.0.iter().enumerate() {
            let lane = u64::from(column >> (32 - Self::ROWS));
            words[col % WORDS] |= lane << (col / WORDS * Self::ROWS as usize);
        }
        Self(words)
    }

    /// Every row of the first columns.
    #[inline(always)]
    pub fn columns(count: i32) -> Self {
        Self::build(|index| {
            let lanes = (count + (WORDS - 1 - index) as i32) / WORDS as i32;
            u64::MAX.unbounded_shr((64 - lanes * Self::ROWS) as u32)
        })
    }

    /// The top rows of every column.
    #[inline(always)]
    pub fn top(count: i32) -> Self {
        Self([Self::EACH * ((1 << count.max(0)) - 1); WORDS])
    }

    #[inline(always)]
    pub fn only((col, row): Step) -> Self {
        Self::columns(col + 1)
            & !Self::columns(col)
            & Self::top(Self::ROWS - row)
            & !Self::top(Self::ROWS - row - 1)
    }

    /// The places from which a step leads into this set. After a step sideways it may also have
    /// bits that stand for no place, so it must then be masked.
    #[inline(always)]
    pub fn before(self, (right, up): Step) -> Self {
        let kept = if up >= 0 { Self::LANE << up & Self::LANE } else { Self::LANE >> -up };
        self.moved((-right, -up)) & Self([if up == 0 { !0 } else { Self::EACH * kept }; WORDS])
    }

    /// Every place after a step, which must take none of them out of the plane.
    #[inline(always)]
    pub fn moved(self, (right, up): Step) -> Self {
        // This is inlined thousands of times. As a loop, it doubles the time to compile the crate.
        let mut words = [0; WORDS];
        unrolled!(INDEX in [0, 1, 2, 3, 4] {
            if INDEX < WORDS {
                let from = INDEX as i32 - right;
                let word = self.0[from.rem_euclid(WORDS as i32) as usize];
                let shift = -up - from.div_euclid(WORDS as i32) * Self::ROWS;
                words[INDEX % WORDS] = if shift >= 0 { word << shift } else { word >> -shift };
            }
        });
        Self(words)
    }

    /// With the places either side.
    #[inline]
    pub fn sideways(self) -> Self {
        self | self.before((1, 0)) | self.before((-1, 0))
    }

    /// Those with no place of the set just under them.
    #[inline]
    pub fn lowest(self) -> Self {
        self & !self.before((0, -1))
    }

    /// With every place that can be fallen to through `free`, which must hold this set.
    #[inline]
    pub fn fallen(self, free: Self) -> Self {
        Self::build(|index| {
            // A carry must stop at the floor, or it would run on into the next column.
            let open = free.0[index] & (Self::EACH * (Self::LANE >> 1));
            ((open + (self.0[index] & open)) ^ open | self.0[index]) & free.0[index]
        })
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    pub fn count(self) -> u64 {
        self.0.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    /// Visits each place's column and row.
    #[inline(always)]
    pub fn each(self, mut visit: impl FnMut(i8, i8)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                let (bit, rows) = (word.trailing_zeros(), Self::ROWS as u32);
                visit(
                    (index as u32 + bit / rows * WORDS as u32) as i8,
                    (rows - 1 - bit % rows) as i8,
                );
                word &= word - 1;
            }
        }
    }
}

impl<const WORDS: usize> BitAnd for Plane<WORDS> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self::build(|index| self.0[index] & other.0[index])
    }
}

impl<const WORDS: usize> BitOr for Plane<WORDS> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self::build(|index| self.0[index] | other.0[index])
    }
}

/// Also sets the bits that stand for no place, so the result is only for masking.
impl<const WORDS: usize> Not for Plane<WORDS> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::build(|index| !self.0[index])
    }
}
