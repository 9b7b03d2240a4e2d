//! A well as a grid of tiles, and a piece outside one.

use std::ops::Range;

use crate::colour::Rgb;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Cells are solid blocks.
    Graphic,
    /// Cells are each piece's own character.
    Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellSize {
    /// The largest that fits.
    Fit,
    Small,
    Medium,
    Large,
}

/// How the graphic look draws a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Skin {
    /// The cells of one piece run together.
    Joined,
    Flat,
    /// In eight by eight pixels, as on an old console.
    Bevelled,
}

/// The sides on which a cell has another of its own piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Joins {
    pub left: bool,
    pub right: bool,
    pub up: bool,
    pub down: bool,
}

impl Joins {
    /// `joins` is asked about a step to the right and a step up.
    pub fn by(joins: impl Fn(i32, i32) -> bool) -> Self {
        Self { left: joins(-1, 0), right: joins(1, 0), up: joins(0, 1), down: joins(0, -1) }
    }
}

/// A well with its walls and floor, which darkness falls on too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WellView {
    pub width: i32,
    /// Rows between the walls.
    pub height: i32,
    /// Rows shown above them, where pieces appear.
    pub above: i32,
    pub look: Look,
    pub skin: Skin,
    pub cell_size: CellSize,
    pub background: Rgb,
    pub dark: bool,
    /// Live pieces and the stack have one colour, so only their texture can differ.
    pub one_ink: bool,
    /// Floor first; each row runs from wall to wall.
    pub tiles: Vec<Tile>,
}

impl WellView {
    /// Columns -1 and `width` are the walls, and row -1 is the floor.
    pub fn tile(&self, col: i32, row: i32) -> Tile {
        self.index(col, row).map_or(Tile::default(), |index| self.tiles[index])
    }

    /// From wall to wall; empty outside the well.
    pub fn row(&self, row: i32) -> &[Tile] {
        self.index(-1, row).map_or(&[], |start| &self.tiles[start..][..self.width as usize + 2])
    }

    /// Does nothing outside the well.
    pub fn change(&mut self, col: i32, row: i32, change: impl FnOnce(&mut Tile)) {
        if let Some(index) = self.index(col, row) {
            change(&mut self.tiles[index]);
        }
    }

    /// With only its lowest rows.
    pub fn cropped(mut self, rows: i32) -> Self {
        (self.height, self.above) =
            (rows.min(self.height), (rows - self.height).clamp(0, self.above));
        self.tiles.truncate(((self.height + self.above + 1) * (self.width + 2)) as usize);
        self
    }

    /// With only its highest rows.
    pub fn top(mut self, rows: i32) -> Self {
        let dropped = (self.height + self.above - rows).clamp(0, self.height);
        let stride = self.width as usize + 2;
        self.tiles.drain(stride..stride * (dropped as usize + 1));
        self.height -= dropped;
        self
    }

    /// The height of the stack that the player can see in those columns.
    pub fn seen_height(&self, cols: Range<i32>) -> i32 {
        let has_stack =
            |&row: &i32| cols.clone().any(|col| self.tile(col, row).fill == Fill::Stack);
        (0..self.height + self.above).rfind(has_stack).map_or(0, |row| row + 1)
    }

    fn index(&self, col: i32, row: i32) -> Option<usize> {
        ((-1..=self.width).contains(&col) && (-1..self.height + self.above).contains(&row))
            .then(|| ((row + 1) * (self.width + 2) + col + 1) as usize)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tile {
    pub fill: Fill,
    pub colour: Rgb,
    /// A character to show in it: the piece's own, or its owner's number.
    pub mark: Option<char>,
    /// From 0, unlit, to 255. An unlit tile says nothing of what is there.
    pub light: u8,
    /// How far a flash has turned it white, from 0 to 255.
    pub glow: u8,
    /// How much of a live piece's lock delay has run out, from 0 to 255.
    pub dim: u8,
    pub joins: Joins,
}

impl Tile {
    pub fn lit(fill: Fill, colour: Rgb) -> Self {
        Self { fill, colour, light: 255, ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fill {
    /// Open air above the walls.
    #[default]
    Outside,
    Unlit,
    Wall,
    Empty,
    Ghost,
    /// Where the computer would put the piece.
    Advice,
    /// Where the next piece will appear, while the stack is near it.
    Arrival,
    Stack,
    Live,
    /// A cell of a full row that shows only its mark while it goes.
    Going,
}

/// A piece outside the well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mini {
    /// Which of the mode's pieces it is.
    pub kind: usize,
    pub width: i32,
    pub height: i32,
    /// A byte for each row from the bottom, in which bit 0 is the leftmost column.
    pub mask: u64,
    pub tile: Tile,
}

impl Mini {
    /// Each as a column and a row, from its bottom left.
    pub fn cells(self) -> impl Iterator<Item = (i32, i32)> {
        (0..8 * self.height)
            .filter(move |bit| self.mask >> bit & 1 == 1)
            .map(|bit| (bit % 8, bit / 8))
    }
}
