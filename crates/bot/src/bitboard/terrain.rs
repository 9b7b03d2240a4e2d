//! Reads a stack's shape: its slots, its well, and how full its rows are.
//!
//! Nothing here branches, so the compiler can run a loop of it on a vector of boards at once. A set of
//! rows is a word like a board's column, but with the floor as a filled row in the top bit.

use super::Board;
use super::board::WIDTH;
use super::unroll::{columns, unrolled};

pub type Columns = [u32; WIDTH];

pub const FLOOR: u32 = 1 << 31;

#[inline(always)]
pub fn with_floor(board: Columns) -> Columns {
    columns!(COL => board[COL] >> 1 | FLOOR)
}

#[inline(always)]
pub fn highest(rows: u32) -> u32 {
    rows & rows.wrapping_neg()
}

/// The rows above all of those.
#[inline(always)]
pub fn above(rows: u32) -> u32 {
    !rows & rows.wrapping_sub(1)
}

/// Up to and including the highest of some rows. Vectors cannot count zeros, but they can convert to
/// a float, whose exponent says the same.
#[inline(always)]
pub fn height(rows: u32) -> i32 {
    158 - ((highest(rows) as i32 as f32).to_bits() >> 23 & 255) as i32
}

#[inline(always)]
pub fn count(rows: u32) -> i32 {
    rows.count_ones() as i32
}

#[inline(always)]
pub fn any(columns: Columns) -> u32 {
    let mut rows = 0;
    unrolled!(COL in columns { rows |= columns[COL] });
    rows
}

/// For each row, a number up to 15, with a word for each of its bits.
#[derive(Clone, Copy)]
pub struct RowCounts(pub [u32; 4]);

impl RowCounts {
    /// How many of the columns have that row.
    #[inline(always)]
    pub fn of([a, b, c, d, e, f, g, h, i, j]: Columns) -> Self {
        #[inline(always)]
        fn add(a: u32, b: u32, c: u32) -> (u32, u32) {
            (a ^ b ^ c, a & b | c & (a ^ b))
        }
        let (first, second, third) = (add(a, b, c), add(d, e, f), add(g, h, i));
        let (ones, fourth) = add(first.0, second.0, third.0);
        let (twos, fours) = add(first.1, second.1, third.1);
        let (twos, more_fours) = add(twos, fourth, ones & j);
        Self([ones ^ j, twos, fours ^ more_fours, fours & more_fours])
    }

    /// The sum over those rows.
    #[inline(always)]
    pub fn total(self, rows: u32) -> i32 {
        let [ones, twos, fours, eights] = self.0;
        count(ones & rows)
            + 2 * count(twos & rows)
            + 4 * count(fours & rows)
            + 8 * count(eights & rows)
    }

    /// Of counts of filled cells: the rows that lack one, two, three and four.
    #[inline(always)]
    pub fn lacking(self) -> [u32; 4] {
        let [ones, twos, fours, eights] = self.0;
        [eights & ones, eights & !ones & !twos, fours & twos & ones, fours & twos & !ones]
    }
}

/// Places for a T-spin, each by the lowest row that the T would fill.
#[derive(Clone, Copy)]
pub struct Slots {
    /// Pointing down, but with no roof yet.
    pub notches: u32,
    /// Pointing down with one arm under a roof, by the column of its point.
    pub down: Columns,
    /// Upright under a roof, by the column of its back.
    pub upright: Columns,
}

impl Slots {
    #[inline(always)]
    pub fn of(stack: Columns) -> Self {
        // A shift to the left brings the cell above a row into that row.
        let sky = columns!(COL => above(stack[COL]));
        let ledge = columns!(COL => stack[COL] & !stack[COL] << 1);
        let shaft = columns!(COL => {
            let empty = !stack[COL] & !stack[COL] << 1;
            stack[COL] >> 1 & empty & empty << 2 & stack[COL] << 4
        });
        let nub = columns!(COL => !stack[COL] << 1 & stack[COL] << 2 & sky[COL] << 3);
        let mut slots = Self { notches: 0, down: [0; WIDTH], upright: [0; WIDTH] };
        unrolled!(LEFT in [0, 1, 2, 3, 4, 5, 6, 7] {
            let (middle, right) = (LEFT + 1, LEFT + 2);
            let notch = ledge[LEFT] & sky[middle] & ledge[right];
            slots.notches |= notch & (sky[LEFT] & sky[right]) << 1;
            slots.down[middle] =
                notch & (stack[LEFT] << 2 & sky[right] << 1 | stack[right] << 2 & sky[LEFT] << 1);
            let backs = [LEFT.wrapping_sub(1), right + 1].map(|col| *stack.get(col).unwrap_or(&!0));
            slots.upright[LEFT] |= backs[0] & shaft[LEFT] & nub[middle] & sky[right] << 3;
            slots.upright[right] |= backs[1] & shaft[right] & nub[middle] & sky[LEFT] << 3;
        });
        slots
    }
}

/// The lowest column, its height, and how many rows from there up are full but for it.
#[inline(always)]
pub fn well_of(heights: [i32; WIDTH], filled: RowCounts) -> (i32, i32, i32) {
    let mut lowest = i32::MAX;
    unrolled!(COL in columns { lowest = lowest.min(heights[COL] << 4 | COL as i32) });
    // Rows count down from the top bit, so the run of ready rows ends where a smear from the first
    // row that is not ready does.
    let over_foot = u32::MAX >> 1 >> (lowest >> 4 & 31);
    let mut unready = over_foot & !filled.lacking()[0];
    unrolled!(STEP in [1, 2, 4, 8] { unready |= unready >> STEP });
    (lowest & 15, lowest >> 4, count(over_foot & !unready & filled.lacking()[0]))
}

impl Board {
    /// The lowest column, and how many rows from its foot up are full but for it.
    pub fn well(&self) -> (usize, i32) {
        let (col, _, ready) = well_of(self.heights(), RowCounts::of(with_floor(self.0)));
        (col as usize, ready)
    }

    /// The column of a place that a T could be spun into from above.
    pub fn t_slot(&self) -> Option<usize> {
        let Slots { down, upright, .. } = Slots::of(with_floor(self.0));
        (0..WIDTH).find(|&col| down[col] | upright[col] != 0)
    }
}
