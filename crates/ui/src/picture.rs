//! The leaves of a tree that are not words.

use fourfall_view::{Hint, Lead, Plot, Position, Rgb, Tone, WellView};

#[derive(Clone, Debug, PartialEq)]
pub enum Picture {
    /// With the side of a cell that it would like, in units. It is smaller where room is short.
    Well(WellView, f32),
    /// It takes the largest cells that fit.
    Position(Box<Position>),
    Lead(Lead),
    Chart(Plot),
    /// A line through some values, oldest first, with no axes. Up is better.
    Trend(Vec<i64>, Rgb),
    /// A bar that is filled to that many thousandths.
    Meter(u16, Tone),
    /// A row of small squares, such as the days of a week.
    Marks(Vec<Mark>, Tone),
    /// Blocks in one colour, as rows from the top in which `#` is filled, with a block's side in units.
    Blocks(&'static [&'static str], Rgb, f32),
    /// The step of a podium for that place, from 1 to 3.
    Step(u8),
    /// A stop on a path: blocks as above, and whether the lines to its left and right are lit.
    Stop(&'static [&'static str], Rgb, Mark, [Option<bool>; 2]),
    /// A colour to paint with, the sign on it, and whether it is the chosen one.
    Swatch(Rgb, char, bool),
    /// Rows from the top. True is dark.
    Qr(Vec<Vec<bool>>),
    /// Each letter on a tile.
    Code(String),
    /// A key's cap, which is lit in that colour while it is down.
    Key(String, Option<Rgb>),
    /// Keys with what they do.
    Hint(Hint),
    Icon(Icon),
    Logo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Empty,
    Current,
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Left,
    Right,
    Down,
    TurnLeft,
    TurnRight,
    Pause,
    Play,
    /// Three bars.
    Menu,
    /// Three sliders.
    Options,
    Tick,
    Plus,
}
