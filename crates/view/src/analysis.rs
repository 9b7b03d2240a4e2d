//! The pictures of the analysis board.

use crate::pictures::Pieces;
use crate::theme::Tone;
use crate::versus::Meter;
use crate::well::WellView;

/// A well with all else that its player could see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub well: WellView,
    /// The last group stands at the right of the well, and the others at its left.
    pub pieces: Pieces,
    pub incoming: Meter,
    /// The rows from the floor that have anything to show. Where not all fit, the highest of these do.
    pub rows: i32,
}

/// How a round went, from its start at the left to its end. Places along it are in thousandths.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lead {
    pub label: String,
    /// At even times, each from -100 to 100.
    pub bars: Vec<i8>,
    /// Of the bars that rise, and of those that fall.
    pub tones: [Tone; 2],
    /// Mistakes, the worst last.
    pub marks: Vec<(u16, Tone)>,
    pub cursor: u16,
}

impl Position {
    /// The room on each side of the well: in cells, and at least so many units. In a terminal all the
    /// pieces are on one side, in so many columns.
    pub const SIDE: f32 = 3.8;
    pub const LEAST_SIDE: f32 = 46.0;

    /// In a terminal: for the pieces and their labels, with a gap before them.
    pub fn side_columns(&self, width: impl Fn(&str) -> i32) -> i32 {
        1 + self.pieces.groups.iter().map(|(label, _)| width(label)).fold(5, i32::max)
    }
}

impl Lead {
    /// The bar at that one of so many even places.
    pub fn bar(&self, index: usize, count: usize) -> (i8, Tone) {
        let bar = self
            .bars
            .get((2 * index + 1) * self.bars.len() / (2 * count.max(1)))
            .copied()
            .unwrap_or(0);
        (bar, self.tones[usize::from(bar < 0)])
    }
}
