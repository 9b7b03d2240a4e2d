//! The locked cells of a well: a bit mask per row, with what fills each cell beside it.

mod clearing;

pub(crate) use clearing::Aftermath;

use std::sync::Arc;

use crate::checksum::{Checksum, record};
use crate::piece::{Cell, Piece};
use crate::rules::{Cascade, Rules};
use crate::time::Micros;

/// What fills a locked cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tile {
    /// Part of a piece.
    #[non_exhaustive]
    Piece {
        /// Its index in [`Rules::pieces`](crate::rules::Rules::pieces).
        kind: u8,
        /// Who placed it, from 0.
        player: u8,
    },
    /// Garbage, or a cell of the starting board.
    Garbage,
}

/// Some rows of a well.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RowSet(u128);

impl RowSet {
    /// Whether `row` is among them.
    pub fn contains(self, row: i32) -> bool {
        (0..128).contains(&row) && self.0 >> row & 1 == 1
    }

    /// How many there are.
    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// The rows, lowest first.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = i32> {
        (0..128 - self.0.leading_zeros() as i32).filter(move |&row| self.contains(row))
    }

    pub(crate) fn count_below(self, row: i32) -> i32 {
        (self.0 & ((1 << row) - 1)).count_ones() as i32
    }
}

/// The locked cells of a well, hidden rows included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stack {
    width: usize,
    masks: Vec<u64>,
    tiles: Vec<Option<Tile>>,
    /// One for each tile under rules that cascade or fade. Otherwise empty. They are most of a
    /// stack's size, so the many copies that a search makes share them until a piece locks.
    origins: Arc<Vec<Origin>>,
    serials: Serials,
}

/// For each tile, a small number that its piece shares with no other near it. They are only for
/// drawing, so stacks that differ in nothing else are equal.
#[derive(Clone, Debug, Eq)]
struct Serials(Vec<u8>);

impl PartialEq for Serials {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// Where a locked cell came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Origin {
    /// Which of the well's locks it was, from 1. Zero for garbage and the starting board.
    pub piece: u32,
    pub at: Micros,
}

/// `rows` are from the top down.
fn holes(rows: impl Iterator<Item = u64>) -> u32 {
    let mut above = 0;
    let covered = |row: u64| {
        above |= row;
        (above & !row).count_ones()
    };
    rows.map(covered).sum()
}

impl Stack {
    pub(crate) fn new(rules: &Rules) -> Self {
        let (width, rows) =
            (rules.well.width as usize, (rules.well.height + rules.well.hidden) as usize);
        let has_origins = rules.fade.on || rules.gravity.cascade != Cascade::Off;
        let origins = if has_origins { vec![Origin::default(); width * rows] } else { Vec::new() };
        let (origins, serials) = (Arc::new(origins), Serials(vec![0; width * rows]));
        Self { width, masks: vec![0; rows], tiles: vec![None; width * rows], origins, serials }
    }

    /// It has no tiles, so it only says what fits.
    pub(crate) fn with_rows(rules: &Rules, rows: &[u64]) -> Self {
        let mut stack = Self::new(rules);
        for (own, &row) in stack.masks.iter_mut().zip(rows) {
            *own = row & u64::MAX >> (64 - stack.width);
        }
        stack
    }

    /// How many empty cells lie under a filled one.
    pub fn holes(&self) -> u32 {
        holes(self.masks.iter().rev().copied())
    }

    /// Columns between the walls.
    pub fn width(&self) -> i32 {
        self.width as i32
    }

    /// A mask for every row, lowest first; bit 0 is column 0.
    pub fn rows(&self) -> &[u64] {
        &self.masks
    }

    /// Rows up to and including the highest that is not empty.
    pub fn height(&self) -> i32 {
        self.masks.iter().rposition(|&mask| mask != 0).map_or(0, |row| row as i32 + 1)
    }

    /// What fills `cell`; `None` if it is empty or outside the well.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.index(cell).and_then(|index| self.tiles[index])
    }

    /// Whether two cells came from one piece. All garbage counts as one.
    pub fn are_of_one_piece(&self, one: Cell, other: Cell) -> bool {
        let piece = |cell| {
            let index = self.index(cell)?;
            Some((self.tiles[index]?, self.serials.0[index]))
        };
        piece(one).is_some() && piece(one) == piece(other)
    }

    /// A bit for each kind of piece that has a cell in `rows`.
    pub(crate) fn kinds_in(&self, rows: RowSet) -> u64 {
        let tiles =
            rows.iter().flat_map(|row| &self.tiles[row as usize * self.width..][..self.width]);
        tiles.fold(0, |kinds, tile| match tile {
            Some(Tile::Piece { kind, .. }) => kinds | 1 << kind,
            _ => kinds,
        })
    }

    /// Whether `piece` is inside the well and clear of the stack.
    #[inline]
    pub fn fits(&self, piece: &Piece) -> bool {
        let Cell { col, row } = piece.corner;
        let is_inside = (0..=self.width() - piece.width()).contains(&col)
            && (0..=self.ceiling() - piece.height()).contains(&row);
        let is_clear = |(filled, own): (&u64, u8)| filled >> col & u64::from(own) == 0;
        is_inside && {
            let rows = &self.masks[row as usize..][..piece.height() as usize];
            rows.iter().zip(piece.outline.mask.to_le_bytes()).all(is_clear)
        }
    }

    /// The first row above the hidden ones.
    pub(crate) fn ceiling(&self) -> i32 {
        self.masks.len() as i32
    }

    /// Walls, floor and ceiling count as filled.
    pub(crate) fn blocked(&self, cell: Cell) -> bool {
        self.index(cell).is_none_or(|index| self.tiles[index].is_some())
    }

    /// Whether anything is above a cell of the well.
    pub(crate) fn covers(&self, cell: Cell) -> bool {
        self.masks[cell.row as usize + 1..].iter().any(|mask| mask >> cell.col & 1 == 1)
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        ((0..self.width()).contains(&cell.col) && (0..self.ceiling()).contains(&cell.row))
            .then(|| cell.row as usize * self.width + cell.col as usize)
    }

    /// Returns false for a cell outside the well.
    pub(crate) fn fill(&mut self, cell: Cell, tile: Tile, origin: Origin) -> bool {
        let Some(index) = self.index(cell) else { return false };
        self.tiles[index] = Some(tile);
        self.serials.0[index] = origin.piece as u8;
        self.masks[cell.row as usize] |= 1 << cell.col;
        if !self.origins.is_empty() {
            Arc::make_mut(&mut self.origins)[index] = origin;
        }
        true
    }

    /// When `cell` was filled; `None` if it is empty, or the rules have no need to know.
    pub(crate) fn filled_at(&self, cell: Cell) -> Option<Micros> {
        let index = self.index(cell).filter(|&index| self.tiles[index].is_some())?;
        Some(self.origins.get(index)?.at)
    }

    /// [`Stack::filled_at`] for every cell that has it.
    pub(crate) fn fill_times(&self) -> impl Iterator<Item = Micros> {
        self.tiles.iter().zip(&*self.origins).filter_map(|(tile, origin)| tile.map(|_| origin.at))
    }

    fn full_mask(&self) -> u64 {
        u64::MAX >> (64 - self.width)
    }

    pub(crate) fn full_rows(&self) -> RowSet {
        let full = self.full_mask();
        RowSet(self.masks.iter().rev().fold(0, |set, &mask| set << 1 | u128::from(mask == full)))
    }

    /// Lifts everything by a garbage row. Returns false, changing nothing, if there is no room.
    pub(crate) fn raise(&mut self, hole: usize, now: Micros) -> bool {
        if self.height() == self.ceiling() {
            return false;
        }
        self.masks.rotate_right(1);
        self.tiles.rotate_right(self.width);
        self.masks[0] = self.full_mask() & !(1 << hole);
        self.tiles[..self.width].fill(Some(Tile::Garbage));
        self.tiles[hole] = None;
        self.serials.0.rotate_right(self.width);
        self.serials.0[..self.width].fill(0);
        if !self.origins.is_empty() {
            let origins = Arc::make_mut(&mut self.origins);
            origins.rotate_right(self.width);
            origins[..self.width].fill(Origin { piece: 0, at: now });
            origins[hole] = Origin::default();
        }
        true
    }
}

impl Checksum for Stack {
    fn checksum(&self) -> u64 {
        // The masks follow from the tiles.
        let Self { width, masks: _, tiles, origins, serials: _ } = self;
        record(&[width, tiles, &**origins])
    }
}

impl Checksum for Origin {
    fn checksum(&self) -> u64 {
        let Self { piece, at } = self;
        record(&[piece, at])
    }
}

impl Checksum for Tile {
    fn checksum(&self) -> u64 {
        match self {
            Self::Piece { kind, player } => record(&[&0_u8, kind, player]),
            Self::Garbage => record(&[&1_u8]),
        }
    }
}

impl Checksum for RowSet {
    fn checksum(&self) -> u64 {
        record(&[&(self.0 as u64), &((self.0 >> 64) as u64)])
    }
}
