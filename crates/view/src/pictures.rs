//! The pictures that a page can have besides wells.

use crate::colour::Rgb;
use crate::well::{Look, Mini, Skin};

/// The logo's cells: column, row from the top, and colour.
pub const LOGO: [(u8, u8, Rgb); 4] = [
    (0, 0, Rgb::hex(0x3fd0e0)),
    (1, 0, Rgb::hex(0xf7d046)),
    (2, 0, Rgb::hex(0xb277f0)),
    (1, 1, Rgb::hex(0xf79b45)),
];

/// A row of pieces, in groups that each have a label.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pieces {
    pub groups: Vec<(String, Vec<Mini>)>,
    pub skin: Skin,
    pub look: Look,
    /// The same for a screen reader.
    pub words: String,
}

/// Some values, oldest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plot {
    pub label: String,
    pub kind: PlotKind,
    pub values: Vec<u64>,
    /// The marks up the side, each with its words. The first and last enclose every value.
    pub ticks: Vec<(u64, String)>,
    /// The words under the first value and the last.
    pub ends: [String; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlotKind {
    Bars,
    /// A dot for each game, and a line for the best so far.
    Games {
        lower_is_better: bool,
        /// The best of the games before those that are shown. The ticks enclose it too.
        earlier_best: Option<u64>,
    },
}

impl Plot {
    /// How far up a value stands, from 0 to 1.
    pub fn height_of(&self, value: u64) -> f32 {
        let (low, high) = (self.ticks[0].0, self.ticks[self.ticks.len() - 1].0);
        (value - low) as f32 / (high - low).max(1) as f32
    }
}
