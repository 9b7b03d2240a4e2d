//! Describes a position to the network, as a fixed list of facts.
//!
//! Each [`Fact`] is a few small numbers, and each set of their values is one feature. As in
//! [`terrain`](super::terrain), nothing branches.

use super::Position;
use super::board::WIDTH;
use super::terrain::{
    Columns, FLOOR, RowCounts, Slots, above, any, count, height, highest, well_of, with_floor,
};
use super::unroll::{columns, unrolled};

#[derive(Clone, Copy)]
enum Fact {
    /// The highest column.
    Top,
    /// The highest column where pieces arrive, and whether a combo is running.
    Middle,
    /// The waiting garbage, and a third of that column.
    Threat,
    /// The combo, and whether a back-to-back chain is running.
    Combo,
    /// The spare piece, and the back-to-back count.
    Spare,
    /// For a low stack, from which a perfect clear may follow, its height and its pairs of cells.
    Low,
    /// A T-slot that points down and an upright one, by the rows that they clear; and a spare T.
    Slot,
    /// The lowest column, and the rows that are ready for it.
    Well,
    /// That column's height.
    Foot,
    /// The rows above the garbage, and the garbage that has risen unseen.
    OverGarbage,
    /// Three columns: the first, and the two steps between them.
    Surface,
    /// A wall, the height of the column beside it, and a third of the next two's.
    Side,
    /// The rows that lack one cell, and two.
    NearlyFull,
    /// The rows that lack three, and four.
    WideGaps,
    /// The edges between filled and empty cells along the rows.
    Edges,
    /// The rows in which a hole begins, and the further cells of holes.
    Holes,
    /// The holes that a piece can slide into, and the others that are open at a side.
    Overhangs,
    /// One of the highest holes: which, the rows over it alone, those that are over a higher one too,
    /// and its length.
    Hole,
    /// Roughly where the two highest are.
    HolePlaces,
    /// The cells to fill before the highest is open, and the edges among them.
    Opening,
    /// The pairs of cells to fill before all of the highest are.
    Digging,
}

/// For each fact, how many values each of its numbers can take.
pub const FACT_SIZES: [[i32; 4]; Fact::Digging as usize + 1] = [
    [28, 1, 1, 1],
    [22, 2, 1, 1],
    [13, 7, 1, 1],
    [14, 2, 1, 1],
    [8, 10, 1, 1],
    [6, 24, 1, 1],
    [6, 5, 2, 1],
    [10, 9, 1, 1],
    [18, 1, 1, 1],
    [14, 6, 1, 1],
    [8, 9, 9, 1],
    [2, 14, 5, 1],
    [14, 6, 1, 1],
    [7, 21, 1, 1],
    [64, 1, 1, 1],
    [12, 10, 1, 1],
    [3, 3, 1, 1],
    [4, 5, 3, 5],
    [8, 8, 1, 1],
    [20, 6, 1, 1],
    [32, 1, 1, 1],
];

/// Each fact's first feature, and after them the number of features.
const STARTS: [i32; FACT_SIZES.len() + 1] = {
    let (mut starts, mut fact) = ([0; FACT_SIZES.len() + 1], 0);
    while fact < FACT_SIZES.len() {
        let [a, b, c, d] = FACT_SIZES[fact];
        starts[fact + 1] = starts[fact] + a * b * c * d;
        fact += 1;
    }
    starts
};

pub const FEATURES: usize = STARTS[FACT_SIZES.len()] as usize;
/// How many a position has: one for each fact, but eight surfaces, two sides and four holes.
pub const FACTS: usize = FACT_SIZES.len() + 7 + 1 + 3;

/// A position, in words that a vector's lanes can hold.
#[derive(Clone, Copy)]
pub(super) struct Packed {
    pub columns: Columns,
    pub chains: u32,
    pub garbage: u32,
}

impl Packed {
    #[inline(always)]
    pub fn of(position: &Position) -> Self {
        let Position { spare, combo, back_to_back, chain, garbage, incoming, risen, .. } =
            *position;
        let spare = spare.map_or(7, |kind| kind as u8);
        Self {
            columns: position.board.0,
            chains: u32::from_le_bytes([spare, combo, back_to_back.into(), chain]),
            garbage: u32::from_le_bytes([garbage, incoming, risen, 0]),
        }
    }

    /// A hash, by which a search knows a position that it has come to before.
    pub fn key(self) -> u64 {
        let mix = |hash: u64, word: u32| {
            (hash.rotate_left(23) ^ u64::from(word.swap_bytes()))
                .wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        self.columns.into_iter().chain([self.chains, self.garbage]).fold(0, mix)
    }
}

pub struct Description {
    pub features: [u32; FACTS],
    /// The highest column where pieces arrive, with any garbage that has risen.
    pub middle: i32,
    /// The cells of holes, but for a T-slot's.
    pub holes: i32,
    listed: usize,
}

impl Description {
    pub fn of(position: &Position) -> Self {
        Self::of_packed(Packed::of(position))
    }

    #[inline(always)]
    pub(super) fn of_packed(position: Packed) -> Self {
        let byte = |word: u32, index: u32| (word >> (8 * index) & 255) as i32;
        let (spare, combo) = (byte(position.chains, 0), byte(position.chains, 1));
        let (garbage, risen) = (byte(position.garbage, 0), byte(position.garbage, 2));
        let stack = with_floor(position.columns);
        let top = height(any(stack));
        let middle = height(stack[3] | stack[4] | stack[5] | stack[6]) + risen;
        let mut own = Self { features: [0; FACTS], middle, holes: 0, listed: 0 };
        own.add(Fact::Top, [top + risen]);
        own.add(Fact::Middle, [middle, combo]);
        own.add(Fact::Threat, [byte(position.garbage, 1), third(middle)]);
        own.add(Fact::Combo, [combo, byte(position.chains, 2)]);
        own.add(Fact::Spare, [spare, byte(position.chains, 3)]);
        own.add(Fact::OverGarbage, [if garbage > 0 { 1 + top - garbage } else { 0 }, risen]);

        let (stack, filled) = own.spin(stack, spare == super::Kind::T as i32);
        let heights = columns!(COL => height(stack[COL]));
        let cells = filled.total(!FLOOR);
        let is_low = top < 6 && risen == 0;
        let low = height(any(stack));
        own.add(Fact::Low, if is_low { [low, cells >> 1] } else { [0, 1] });
        own.holes = -cells;
        unrolled!(COL in columns { own.holes += heights[COL] });
        own.surface(heights, filled, risen);
        own.cavities(stack, filled);
        own
    }

    /// A number that is too large for its fact counts as the largest that is not.
    #[inline(always)]
    fn add<const COUNT: usize>(&mut self, fact: Fact, numbers: [i32; COUNT]) {
        let mut index = 0;
        unrolled!(PLACE in [0, 1, 2, 3] {
            if PLACE < COUNT {
                let size = FACT_SIZES[fact as usize][PLACE] as u32;
                index = index * size + (numbers[PLACE % COUNT] as u32).min(size - 1);
            }
        });
        self.features[self.listed] = STARTS[fact as usize] as u32 + index;
        self.listed += 1;
    }

    /// A slot's roof looks like a hole. So this returns the stack as it would be after a spin that
    /// is ready, from which the other facts are read.
    #[inline(always)]
    fn spin(&mut self, stack: Columns, has_t: bool) -> (Columns, RowCounts) {
        let (slots, filled) = (Slots::of(stack), RowCounts::of(stack));
        let [one, two, three, _] = filled.lacking();
        let (down, upright) = (highest(any(slots.down)), highest(any(slots.upright)));
        let has = |rows: u32| i32::from(rows != 0);
        let notch = has(slots.notches) + has(slots.notches & one & three << 1);
        let down_rows = has(down & one) + has(down & three << 1);
        let upright_rows = has(upright & one) + has(upright & two << 1) + has(upright & one << 2);
        let pointing_down = if down == 0 { notch } else { 3 + down_rows };
        self.add(Fact::Slot, [pointing_down, has(upright) + upright_rows, has_t.into()]);

        let from = |row: u32| (row << 1).wrapping_sub(1);
        let by_two = if down_rows == 2 { from(down) } else { 0 };
        let by_three = if down_rows != 2 && upright_rows == 3 { from(upright) } else { 0 };
        let cleared =
            |rows: u32| rows & !(by_two | by_three) | rows << 2 & by_two | rows << 3 & by_three;
        let filled = RowCounts(columns!(BIT in [0, 1, 2, 3] => cleared(filled.0[BIT])));
        (columns!(COL => cleared(stack[COL])), filled)
    }

    #[inline(always)]
    fn surface(&mut self, heights: [i32; WIDTH], filled: RowCounts, risen: i32) {
        let (well, foot, ready) = well_of(heights, filled);
        self.add(Fact::Well, [well, ready]);
        self.add(Fact::Foot, [foot + risen]);
        let step = |from: usize| (heights[from + 1] - heights[from] + 4).max(0);
        unrolled!(COL in [0, 1, 2, 3, 4, 5, 6, 7] {
            self.add(Fact::Surface, [COL as i32, step(COL), step(COL + 1)]);
        });
        self.add(Fact::Side, [0, heights[0] + risen, third(heights[1].max(heights[2]) + risen)]);
        self.add(Fact::Side, [1, heights[9] + risen, third(heights[8].max(heights[7]) + risen)]);
        let [one, two, three, four] = filled.lacking();
        self.add(Fact::NearlyFull, [count(one), count(two)]);
        self.add(Fact::WideGaps, [count(three), count(four)]);
    }

    #[inline(always)]
    fn cavities(&mut self, stack: Columns, filled: RowCounts) {
        let edges = RowCounts::of(columns!(COL => stack[COL] ^ stack[(COL + 1).min(WIDTH - 1)]));
        self.add(Fact::Edges, [edges.total(!0)]);
        let sky = columns!(COL => above(stack[COL]));
        let sky_at = |col: usize| *sky.get(col).unwrap_or(&0);
        let hole_rows = any(columns!(COL => !stack[COL] & !sky[COL]));
        let tops = columns!(COL => !stack[COL] & stack[COL] << 1);
        let mut left = any(tops);
        self.add(Fact::Holes, [count(left), self.holes - count(left)]);
        let beside = |col: usize| sky_at(col.wrapping_sub(1)) | sky_at(col + 1);
        let two_beside = |col: usize| {
            sky_at(col.wrapping_sub(1)) & sky_at(col.wrapping_sub(2))
                | sky_at(col + 1) & sky_at(col + 2)
        };
        let wide = any(columns!(COL => tops[COL] & two_beside(COL)));
        let narrow = any(columns!(COL => tops[COL] & beside(COL))) & !wide;
        self.add(Fact::Overhangs, [count(wide), count(narrow)]);

        // No stack reaches the three highest rows, so those bits can carry a column's place.
        const PLACES: Columns = [1, 2, 0, 0, 0, 4, 4, 4, 6, 5];
        let marked = columns!(COL => stack[COL] & !7 | PLACES[COL]);
        let (mut places, mut covers, mut covered, mut row) = ([0; 4], [0; 4], 0, 0);
        unrolled!(RANK in [0, 1, 2, 3] {
            left ^= row;
            row = highest(left);
            let column = any(columns!(COL => if tops[COL] & row == 0 { 0 } else { marked[COL] }));
            let cover = column & above(row) & !7;
            let length = if row == 0 { 0 } else { height(row) - height(column & !above(row)) };
            let own = cover & !hole_rows;
            self.add(Fact::Hole, [RANK as i32, count(own & !covered), count(own & covered), length]);
            covered |= cover;
            (places[RANK], covers[RANK]) = ((column & 7) as i32, cover);
        });
        self.add(Fact::HolePlaces, [places[0], places[1]]);
        let to_fill = |rows: u32| WIDTH as i32 * count(rows) - filled.total(rows);
        self.add(Fact::Opening, [to_fill(covers[0]), edges.total(covers[0]) >> 1]);
        self.add(Fact::Digging, [to_fill(covered) >> 1]);
    }
}

/// Near enough for a height, and cheaper in a vector than a division.
#[inline(always)]
fn third(rows: i32) -> i32 {
    (rows * 11) >> 5
}
