//! A grid for a host that chooses its own type: the largest at which the view fits.

use fourfall_ui::View;

use crate::{Depth, Grid, Ink};

/// A monospaced character's width and a line's height, in font sizes.
const CHARACTER: [f32; 2] = [0.61, 1.16];
/// Columns to try for, fewest first.
const COLUMNS: [f32; 4] = [44.0, 58.0, 80.0, 160.0];
const ROWS: [f32; 4] = [25.0, 25.0, 25.0, 56.0];

pub struct Sheet {
    room: (f32, f32),
    /// An index into [`COLUMNS`].
    wanted: usize,
    size: f32,
    grid: Grid,
}

impl Sheet {
    /// For that many pixels.
    pub fn new(width: f32, height: f32) -> Self {
        Self::with((width, height), 0)
    }

    fn with(room @ (width, height): (f32, f32), wanted: usize) -> Self {
        let [across, down] = CHARACTER;
        let size =
            (width / COLUMNS[wanted] / across).min(height / ROWS[wanted] / down).floor().max(4.0);
        let (columns, rows) = ((width / size / across) as u16, (height / size / down) as u16);
        Self {
            room,
            wanted,
            size,
            grid: Grid::new(Ink { depth: Depth::True, ascii: false }, columns, rows),
        }
    }

    /// As [`Grid::update`]. If the type had to shrink, the grid is a new one.
    pub fn update(&mut self, view: &View) -> Vec<usize> {
        let changed = self.grid.update(view.clone());
        if self.grid.too_small().is_none() || self.wanted + 1 == COLUMNS.len() {
            return changed;
        }
        *self = Self::with(self.room, self.wanted + 1);
        self.update(view)
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn room(&self) -> (f32, f32) {
        self.room
    }

    /// The font size, in whole pixels.
    pub fn size(&self) -> f32 {
        self.size
    }

    /// The pixels across and down a character.
    pub fn character(&self) -> [f32; 2] {
        CHARACTER.map(|length| length * self.size)
    }
}
