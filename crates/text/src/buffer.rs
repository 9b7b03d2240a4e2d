//! A rectangle of characters, each with its colours. Cells are small and `Copy`, so drawing and
//! comparing them never allocates.

use std::ops::Index;

use arrayvec::ArrayString;

/// A terminal's colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Color {
    /// Whatever the terminal has when none is chosen.
    #[default]
    Reset,
    Black,
    Red,
    Green,
    Yellow,
    Blue,
    Magenta,
    Cyan,
    Gray,
    DarkGray,
    LightRed,
    LightGreen,
    LightYellow,
    LightBlue,
    LightMagenta,
    LightCyan,
    White,
    Indexed(u8),
    Rgb(u8, u8, u8),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Emphasis {
    pub bold: bool,
    /// The terminal swaps its own two colours.
    pub reversed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// One character, and the marks that combine with it.
    symbol: ArrayString<16>,
    pub fg: Color,
    pub bg: Color,
    pub emphasis: Emphasis,
}

impl Cell {
    pub fn new(symbol: char, (fg, bg): (Color, Color), emphasis: Emphasis) -> Self {
        let mut cell = Self { symbol: ArrayString::new(), fg, bg, emphasis };
        cell.symbol.push(symbol);
        cell
    }

    pub fn blank(ground: Color) -> Self {
        Self::new(' ', (Color::Reset, ground), Emphasis::default())
    }

    pub fn symbol(&self) -> &str {
        &self.symbol
    }

    /// There is room for four marks at least. More are left out, as no script stacks so many.
    pub fn add_mark(&mut self, mark: char) {
        _ = self.symbol.try_push(mark);
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Buffer {
    pub width: u16,
    pub height: u16,
    /// Row by row, from the top left.
    pub content: Vec<Cell>,
}

impl Buffer {
    pub fn new(width: u16, height: u16) -> Self {
        let count = usize::from(width) * usize::from(height);
        Self { width, height, content: vec![Cell::blank(Color::Reset); count] }
    }

    /// The column and row of an index into `content`.
    pub fn place_of(&self, index: usize) -> (u16, u16) {
        let width = usize::from(self.width);
        ((index % width) as u16, (index / width) as u16)
    }

    /// `None` off the screen.
    pub fn cell_mut(&mut self, x: i32, y: i32) -> Option<&mut Cell> {
        let is_inside = (0..self.width.into()).contains(&x) && (0..self.height.into()).contains(&y);
        is_inside.then(|| &mut self.content[y as usize * usize::from(self.width) + x as usize])
    }
}

impl Index<(u16, u16)> for Buffer {
    type Output = Cell;

    fn index(&self, (x, y): (u16, u16)) -> &Cell {
        &self.content[usize::from(y) * usize::from(self.width) + usize::from(x)]
    }
}
