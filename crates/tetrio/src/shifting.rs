//! How TETR.IO repeats a held direction. Times are in frames, and parts of one.

use fourfall_engine::Move;

use crate::options::Handling;

/// As many as can move a piece.
const ACROSS: u32 = 10;

#[derive(Clone, Copy, Default)]
struct Side {
    is_down: bool,
    /// How far DAS has charged, and the time towards the next repeat.
    das: f64,
    arr: f64,
}

pub struct Shifting {
    handling: Handling,
    /// Left, then right.
    sides: [Side; 2],
    /// The one that was pressed last.
    active: usize,
}

impl Shifting {
    pub fn new(handling: Handling) -> Self {
        Self { handling, sides: Default::default(), active: 0 }
    }

    pub fn direction(&self) -> Move {
        [Move::Left, Move::Right][self.active]
    }

    pub fn press(&mut self, side: usize, is_charged: bool) {
        let Handling { das, dcd, arr, .. } = self.handling;
        self.sides[side] =
            Side { is_down: true, das: if is_charged { das - dcd } else { 0.0 }, arr };
        self.active = side;
    }

    pub fn release(&mut self, side: usize) {
        self.sides[side].is_down = false;
        self.sides[side].das = 0.0;
        let other = &mut self.sides[1 - side];
        if other.is_down {
            self.active = 1 - side;
        }
        if self.handling.cancel {
            other.das = 0.0;
            other.arr = self.handling.arr;
        }
    }

    /// The DAS cut delay, for when a piece that was held against a wall turns or is replaced.
    pub fn cut(&mut self) {
        let Handling { das, dcd, arr, .. } = self.handling;
        for side in self.sides.iter_mut().filter(|_| dcd > 0.0) {
            side.das = side.das.min(das - dcd);
            side.arr = arr;
        }
    }

    /// How many shifts fall due in that much time.
    pub fn pass(&mut self, time: f64) -> u32 {
        let (Handling { das, arr, .. }, side) = (self.handling, &mut self.sides[self.active]);
        if !side.is_down {
            return 0;
        }
        let repeating = (time - (das - side.das).max(0.0)).max(0.0);
        side.das = (side.das + time).min(das);
        if side.das < das {
            return 0;
        }
        side.arr += repeating;
        if arr <= 0.0 {
            return ACROSS;
        }
        let shifts = (side.arr / arr).floor();
        side.arr -= arr * shifts;
        (shifts as u32).min(ACROSS)
    }
}
