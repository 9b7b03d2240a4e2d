//! Positions in a well, and a piece placed among them.

use crate::checksum::{Checksum, record};

/// A position. Column 0 is leftmost; row 0 rests on the floor, and rows count upwards.
///
/// Signed, because a kick may try a spot outside the well. Sorts by column, then row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Columns from the left wall.
    pub col: i32,
    /// Rows from the floor.
    pub row: i32,
}

/// A displacement.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Offset {
    /// Columns to the right.
    pub right: i8,
    /// Rows upwards.
    pub up: i8,
}

impl Offset {
    pub(crate) const NONE: Self = Self { right: 0, up: 0 };
    pub(crate) const LEFT: Self = Self { right: -1, up: 0 };
    pub(crate) const RIGHT: Self = Self { right: 1, up: 0 };
    pub(crate) const UP: Self = Self { right: 0, up: 1 };
    pub(crate) const DOWN: Self = Self { right: 0, up: -1 };
}

/// One orientation of a shape, in the smallest rectangle that holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Outline {
    /// A byte per row from the bottom; bit 0 is the leftmost column.
    pub mask: u64,
    pub width: u8,
    pub height: u8,
    /// From the bottom left of the box that the shape turns in to that of this rectangle.
    pub inset: Offset,
}

impl Outline {
    /// `cells` are relative to the turning box; there is at least one and they span at most 8 x 8.
    pub fn of(cells: &[Cell]) -> Self {
        let left = cells.iter().map(|cell| cell.col).min().unwrap_or(0);
        let bottom = cells.iter().map(|cell| cell.row).min().unwrap_or(0);
        let inset = Offset { right: left as i8, up: bottom as i8 };
        let mut outline = Self { mask: 0, width: 0, height: 0, inset };
        for cell in cells {
            let (col, row) = ((cell.col - left) as u8, (cell.row - bottom) as u8);
            outline.mask |= 1 << (8 * row + col);
            outline.width = outline.width.max(col + 1);
            outline.height = outline.height.max(row + 1);
        }
        outline
    }
}

/// The cells of an 8 x 8 mask, bottom row first, moved by `origin`.
pub(crate) fn mask_cells(mut mask: u64, origin: Cell) -> impl Iterator<Item = Cell> + Clone {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as i32)?;
        mask &= mask - 1;
        Some(Cell { col: origin.col + bit % 8, row: origin.row + bit / 8 })
    })
}

/// A shape in one orientation at one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub(crate) kind: u8,
    pub(crate) facing: u8,
    pub(crate) outline: Outline,
    pub(crate) corner: Cell,
}

impl Piece {
    /// Its index in [`Rules::pieces`](crate::rules::Rules::pieces).
    pub fn kind(&self) -> usize {
        self.kind.into()
    }

    /// Clockwise turns from the shape's first orientation.
    pub fn facing(&self) -> usize {
        self.facing.into()
    }

    /// The bottom left of the smallest rectangle that holds it.
    pub fn corner(&self) -> Cell {
        self.corner
    }

    /// The width of that rectangle.
    pub fn width(&self) -> i32 {
        self.outline.width.into()
    }

    /// The height of that rectangle.
    pub fn height(&self) -> i32 {
        self.outline.height.into()
    }

    /// The cells it covers, bottom row first.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        mask_cells(self.outline.mask, self.corner)
    }

    pub(crate) fn top(&self) -> i32 {
        self.corner.row + self.height() - 1
    }

    /// The bottom left of the box that it turns in.
    pub fn box_corner(&self) -> Cell {
        Cell {
            col: self.corner.col - i32::from(self.outline.inset.right),
            row: self.corner.row - i32::from(self.outline.inset.up),
        }
    }

    pub(crate) fn is_above(&self, other: &Self) -> bool {
        self.box_corner().row > other.box_corner().row
    }

    pub(crate) fn shifted(mut self, by: Offset) -> Self {
        self.corner.col += i32::from(by.right);
        self.corner.row += i32::from(by.up);
        self
    }

    /// Its cells in `row` as a well's row mask. The piece must be between the walls.
    pub(crate) fn row_mask(&self, row: i32) -> u64 {
        match row - self.corner.row {
            inner @ 0..8 => (self.outline.mask >> (8 * inner) & 0xff) << self.corner.col,
            _ => 0,
        }
    }

    pub(crate) fn rows(&self) -> std::ops::RangeInclusive<i32> {
        self.corner.row..=self.top()
    }

    /// Both pieces must be between the walls.
    pub(crate) fn overlaps(&self, other: &Self) -> bool {
        self.rows().any(|row| self.row_mask(row) & other.row_mask(row) != 0)
    }
}

impl Checksum for Piece {
    fn checksum(&self) -> u64 {
        // The outline follows from the kind and the facing.
        let Self { kind, facing, outline: _, corner: Cell { col, row } } = self;
        record(&[kind, facing, col, row])
    }
}

/// A coming piece. Any random facing or column is already drawn, so that the preview can show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Dealt {
    pub kind: u8,
    pub facing: u8,
    pub column: u8,
}

impl Checksum for Dealt {
    fn checksum(&self) -> u64 {
        let Self { kind, facing, column } = self;
        record(&[kind, facing, column])
    }
}
