//! A stack ten wide, as a word for each column.

use fourfall_engine::Cell;

use super::Placement;

pub const WIDTH: usize = 10;
/// A piece arrives in row 20 and cannot climb this far, so higher cells are left out.
pub const ROWS: i32 = 32;

/// The top bit is the floor's row, so that a carry in an addition runs down a column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board(pub(super) [u32; WIDTH]);

#[inline(always)]
pub fn bit(row: i32) -> u32 {
    0x8000_0000_u32.wrapping_shr(row as u32)
}

/// Rows up to and including a column's highest cell.
#[inline(always)]
pub fn height(column: u32) -> i32 {
    ROWS - column.trailing_zeros() as i32
}

/// The empty cells of a column that lie under a filled one.
#[inline(always)]
pub fn holes(column: u32) -> u32 {
    !column & column.wrapping_neg()
}

impl Board {
    /// From a mask for each row, lowest first, in which bit 0 is column 0.
    pub fn of_rows(rows: &[u64]) -> Self {
        let column = |col: usize| {
            let filled = (0..ROWS).zip(rows).filter(|&(_, mask)| mask >> col & 1 == 1);
            filled.fold(0, |column, (row, _)| column | bit(row))
        };
        Self(std::array::from_fn(column))
    }

    pub fn of_columns(columns: [u32; WIDTH]) -> Self {
        Self(columns)
    }

    #[inline(always)]
    pub fn columns(&self) -> [u32; WIDTH] {
        self.0
    }

    /// As [`Board::of_rows`] takes them.
    pub fn rows(&self) -> Vec<u64> {
        let row = |row| {
            (0..WIDTH).fold(0, |mask, col| mask | u64::from(self.0[col] & bit(row) != 0) << col)
        };
        (0..self.height()).map(row).collect()
    }

    /// How many are filled.
    pub fn cells(&self) -> u32 {
        self.0.iter().map(|column| column.count_ones()).sum()
    }

    #[inline(always)]
    pub fn height(&self) -> i32 {
        height(self.0.iter().fold(0, |all, column| all | column))
    }

    /// The highest of the columns where pieces arrive.
    pub fn middle(&self) -> i32 {
        height(self.0[3] | self.0[4] | self.0[5] | self.0[6])
    }

    #[inline(always)]
    pub fn heights(&self) -> [i32; WIDTH] {
        self.0.map(height)
    }

    /// How many empty cells lie under a filled one.
    pub fn holes(&self) -> u32 {
        self.0.iter().map(|&column| holes(column).count_ones()).sum()
    }

    /// How many filled cells lie above an empty one.
    pub fn cover(&self) -> u32 {
        let above = |&column: &u32| column & u32::MAX.unbounded_shr(column.leading_ones());
        self.0.iter().map(|column| above(column).count_ones()).sum()
    }

    /// Walls and floor count as filled.
    #[inline(always)]
    pub fn blocked(&self, Cell { col, row }: Cell) -> bool {
        row < 0 || self.0.get(col as usize).is_none_or(|own| row < ROWS && own & bit(row) != 0)
    }

    pub fn fits(&self, placement: Placement) -> bool {
        !placement.cells().iter().any(|&cell| self.blocked(cell))
    }

    /// Whether a piece that rests at `placement` can move neither sideways nor up.
    pub fn traps(&self, placement: Placement) -> bool {
        [(0, 1), (-1, 0), (1, 0)].into_iter().all(|by| !self.fits(placement.shifted(by)))
    }

    /// How many of the lowest `rows` a piece at `placement` would complete.
    #[inline(always)]
    pub fn completes_under(&self, placement: Placement, rows: u8) -> u8 {
        (self.with(placement).full_rows() & !u32::MAX.unbounded_shr(rows.into())).count_ones() as u8
    }

    /// Where a piece that fits comes to rest.
    pub fn dropped(&self, mut placement: Placement) -> Placement {
        while self.fits(placement.shifted((0, -1))) {
            placement.row -= 1;
        }
        placement
    }

    /// With a piece that is between the walls, and any rows that it fills still there.
    #[inline(always)]
    pub(super) fn with(&self, placement: Placement) -> Self {
        let stamp = placement.stamp();
        Self(std::array::from_fn(|col| self.0[col] | stamp[col].wrapping_shr(placement.row as u32)))
    }

    #[inline(always)]
    pub(super) fn full_rows(&self) -> u32 {
        self.0.iter().fold(!0, |all, column| all & column)
    }

    /// Locks a piece that is between the walls. Returns how many rows that clears.
    #[inline(always)]
    pub fn place(&mut self, placement: Placement) -> u32 {
        *self = self.with(placement);
        let (mut full, mut cleared) = (self.full_rows(), 0);
        while full != 0 {
            let above = (full - 1) & !full;
            let below = !(above << 1 | 1);
            self.0 = self.0.map(|column| column & below | (column & above) << 1);
            (full, cleared) = (full & (full - 1), cleared + 1);
        }
        cleared
    }

    /// Lifts everything by a garbage row.
    pub fn raise(&mut self, hole: usize) {
        self.0 = std::array::from_fn(|col| self.0[col] >> 1 | if col == hole { 0 } else { bit(0) });
    }
}
