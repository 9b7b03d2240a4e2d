//! The seven pieces and the Super Rotation System, as tables that are known when compiling.

use fourfall_engine::{Cell, Piece, Spin};

/// Columns to the right, and rows up.
pub type Step = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    I,
    O,
    T,
    L,
    J,
    S,
    Z,
}

/// A piece in one orientation.
#[derive(Clone, Copy)]
pub struct Footprint {
    /// From the bottom left of the smallest rectangle that holds it.
    pub cells: [Step; 4],
    /// The cell that it turns about, likewise.
    pub centre: Step,
    pub width: i32,
    height: i32,
    /// A bit for each cell, in four bits for each row.
    mask: u16,
}

/// Each piece as it arrives, around its centre.
const NORTH: [[Step; 4]; 7] = [
    [(-1, 0), (0, 0), (1, 0), (2, 0)],
    [(0, 0), (1, 0), (0, 1), (1, 1)],
    [(-1, 0), (0, 0), (1, 0), (0, 1)],
    [(-1, 0), (0, 0), (1, 0), (1, 1)],
    [(-1, 0), (0, 0), (1, 0), (-1, 1)],
    [(-1, 0), (0, 0), (0, 1), (1, 1)],
    [(-1, 1), (0, 1), (0, 0), (1, 0)],
];

/// A kick is the old orientation's offset less the new one's.
const OFFSETS: [[Step; 5]; 4] = [
    [(0, 0); 5],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0); 5],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const I_OFFSETS: [[Step; 5]; 4] = [
    [(0, 0), (-1, 0), (2, 0), (-1, 0), (2, 0)],
    [(-1, 0), (0, 0), (0, 0), (0, 1), (0, -2)],
    [(-1, 1), (1, 1), (-2, 1), (1, 0), (-2, 0)],
    [(0, 1), (0, 1), (0, 1), (0, -1), (0, 2)],
];

const FOOTPRINTS: [[Footprint; 4]; 7] = {
    let mut footprints =
        [[Footprint { cells: [(0, 0); 4], centre: (0, 0), width: 0, height: 0, mask: 0 }; 4]; 7];
    let mut index = 0;
    while index < 28 {
        footprints[index / 4][index % 4] = turned(NORTH[index / 4], index % 4);
        index += 1;
    }
    footprints
};

/// Each footprint as columns of a board, on the floor, with a board's width of empty ones either
/// side.
static STAMPS: [[u32; 20]; 28] = {
    let (mut stamps, mut index) = ([[0; 20]; 28], 0);
    while index < 4 * 28 {
        let (col, row) = FOOTPRINTS[index / 16][index / 4 % 4].cells[index % 4];
        stamps[index / 4][10 + col as usize] |= 0x8000_0000 >> row;
        index += 1;
    }
    stamps
};

const fn turned(mut cells: [Step; 4], turns: usize) -> Footprint {
    let (mut left, mut right, mut bottom, mut index) = (0, 0, 0, 0);
    while index < 4 {
        let (x, y) = cells[index];
        let (x, y) = [(x, y), (y, -x), (-x, -y), (-y, x)][turns];
        cells[index] = (x, y);
        left = if x < left { x } else { left };
        right = if x > right { x } else { right };
        bottom = if y < bottom { y } else { bottom };
        index += 1;
    }
    let mut mask: u16 = 0;
    while index > 0 {
        index -= 1;
        cells[index] = (cells[index].0 - left, cells[index].1 - bottom);
        mask |= 1 << (4 * cells[index].1 + cells[index].0);
    }
    Footprint {
        cells,
        centre: (-left, -bottom),
        width: right - left + 1,
        height: mask.ilog2() as i32 / 4 + 1,
        mask,
    }
}

/// The steps from a T's centre to the two corners beside its point, and to the two behind it.
#[inline(always)]
pub const fn t_corners(facing: usize) -> [[Step; 2]; 2] {
    const CLOCKWISE: [Step; 4] = [(-1, 1), (1, 1), (1, -1), (-1, -1)];
    [
        [CLOCKWISE[facing], CLOCKWISE[(facing + 1) % 4]],
        [CLOCKWISE[(facing + 2) % 4], CLOCKWISE[(facing + 3) % 4]],
    ]
}

impl Kind {
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::L, Self::J, Self::S, Self::Z];

    pub fn letter(self) -> char {
        b"IOTLJSZ"[self as usize].into()
    }

    pub fn lettered(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.letter() == letter.to_ascii_uppercase())
    }

    #[inline]
    pub(super) const fn footprint(self, facing: usize) -> Footprint {
        FOOTPRINTS[self as usize][facing]
    }

    /// How many of its orientations look different. The rest repeat those.
    #[inline]
    pub(super) const fn distinct_facings(self) -> usize {
        match self {
            Self::O => 1,
            Self::I | Self::S | Self::Z => 2,
            Self::T | Self::L | Self::J => 4,
        }
    }

    /// The cells of each of those.
    pub fn looks(self) -> impl Iterator<Item = [Step; 4]> {
        (0..self.distinct_facings()).map(move |facing| self.footprint(facing).cells)
    }

    /// How the corner moves on that try of a quarter turn. Not for the O.
    #[inline]
    pub(super) const fn kick(self, from: usize, to: usize, attempt: usize) -> Step {
        let offsets = if matches!(self, Self::I) { &I_OFFSETS } else { &OFFSETS };
        let (old, new) = (offsets[from][attempt], offsets[to][attempt]);
        let (before, after) = (self.footprint(from).centre, self.footprint(to).centre);
        (old.0 - new.0 + before.0 - after.0, old.1 - new.1 + before.1 - after.1)
    }

    /// Where it appears, before its first step down.
    pub(super) fn spawn(self) -> Placement {
        Placement::centred(self, 0, Cell { col: 4, row: 20 }, Spin::None)
    }
}

/// A piece at a place, with the spin that it scores there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub kind: Kind,
    /// Clockwise quarter turns from how it arrives.
    pub facing: u8,
    /// With `row`, the bottom left of the smallest rectangle that holds it.
    pub col: i8,
    pub row: i8,
    pub spin: Spin,
}

impl Placement {
    /// What the bot protocol calls each `facing`.
    pub const FACINGS: [&str; 4] = ["north", "east", "south", "west"];

    /// From the cell that it turns about, as the bot protocol and fumen give it.
    pub fn centred(kind: Kind, facing: u8, centre: Cell, spin: Spin) -> Self {
        let (x, y) = kind.footprint(facing.into()).centre;
        Self { kind, facing, col: (centre.col - x) as i8, row: (centre.row - y) as i8, spin }
    }

    /// The engine's piece, known by its cells whatever its letter. `None` unless it has four.
    pub fn of(piece: Piece, spin: Spin) -> Option<Self> {
        let Cell { col, row } = piece.corner();
        if piece.width() > 4 || piece.height() > 4 {
            return None;
        }
        let mask =
            piece.cells().fold(0, |mask, cell| mask | 1 << (4 * (cell.row - row) + cell.col - col));
        let index = FOOTPRINTS.as_flattened().iter().position(|own| own.mask == mask)?;
        Some(Self {
            kind: Kind::ALL[index / 4],
            facing: index as u8 % 4,
            col: col as i8,
            row: row as i8,
            spin,
        })
    }

    /// The first row above it.
    #[inline]
    pub fn top(self) -> i32 {
        i32::from(self.row) + self.kind.footprint(usize::from(self.facing & 3)).height
    }

    pub fn centre(self) -> Cell {
        let (x, y) = self.kind.footprint(self.facing.into()).centre;
        Cell { col: i32::from(self.col) + x, row: i32::from(self.row) + y }
    }

    #[inline]
    pub fn cells(self) -> [Cell; 4] {
        let (col, row) = (i32::from(self.col), i32::from(self.row));
        self.kind
            .footprint(self.facing.into())
            .cells
            .map(|(x, y)| Cell { col: col + x, row: row + y })
    }

    /// Its cells as a board's columns, but on the floor. Writing them one by one would stall the
    /// wide reads that follow.
    #[inline]
    pub(super) fn stamp(self) -> &'static [u32] {
        let footprint = 4 * self.kind as usize + usize::from(self.facing & 3);
        &STAMPS[footprint][10 - (self.col as usize).min(10)..][..10]
    }

    /// Whether both cover the same cells.
    pub fn coincides(self, other: Self) -> bool {
        let look = |own: Self| usize::from(own.facing) % own.kind.distinct_facings();
        (self.kind, look(self), self.col, self.row)
            == (other.kind, look(other), other.col, other.row)
    }

    pub(super) fn shifted(self, (right, up): Step) -> Self {
        Self { col: self.col + right as i8, row: self.row + up as i8, ..self }
    }
}
