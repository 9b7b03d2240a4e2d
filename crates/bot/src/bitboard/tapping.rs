//! Where a piece can go when it falls while it is tapped across, and locks as it lands.
//!
//! It arrives and turns as on the console, with no kicks. A tuck is one tap as it lands.

use fourfall_engine::{Micros, Spin};

use super::{Board, Kind, Placement, WIDTH};

/// The lowest row of a new piece, and the column that it turns about.
const ARRIVAL_ROW: i32 = 18;
const ARRIVAL_COLUMN: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tapping {
    /// The rows that a piece falls before the first tap, and from each to the next.
    first: f32,
    each: f32,
}

impl Tapping {
    pub fn new(row_time: Micros, reaction: Micros, gap: Micros) -> Self {
        let rows = |time: Micros| time.0 as f32 / row_time.0.max(1) as f32;
        Self { first: rows(reaction), each: rows(gap) }
    }

    /// By how far a piece falls on its way to the left wall.
    pub(super) fn speed_class(self) -> usize {
        (self.fallen(4) as usize).saturating_sub(2) * 3 / 4
    }

    /// By the time of the tap after that many.
    fn fallen(self, taps: i32) -> i32 {
        (self.first + self.each * taps as f32) as i32
    }

    pub(super) fn placements(self, board: &Board, kind: Kind, found: &mut Vec<Placement>) {
        let (heights, can_tuck) = (board.heights(), board.holes() > 0);
        for facing in 0..kind.distinct_facings() {
            let shape = kind.footprint(facing);
            let is_even = kind == Kind::O || shape.width == 4;
            let start = ARRIVAL_COLUMN - shape.centre.0 - i32::from(is_even);
            let resting = |col: i32| {
                let rows = shape.cells.map(|(x, y)| heights[(col + x) as usize] - y);
                rows.into_iter().fold(0, i32::max)
            };
            let mut add = |col: i32, row: i32| {
                let (facing, spin) = (facing as u8, Spin::None);
                let landed = Placement { kind, facing, col: col as i8, row: row as i8, spin };
                found.push(landed);
                for way in [-1, 1].into_iter().filter(|_| can_tuck) {
                    let tucked = landed.shifted((way, 0));
                    if board.fits(tucked) && resting(col + way) > row {
                        found.push(board.dropped(tucked));
                    }
                }
            };
            let first = resting(start);
            if first > ARRIVAL_ROW {
                continue;
            }
            add(start, first);
            for (way, room) in [(-1, start), (1, WIDTH as i32 - shape.width - start)] {
                let mut last = first;
                for taps in 0..room {
                    let col = start + way * (taps + 1);
                    let row = resting(col);
                    if row.max(last) > ARRIVAL_ROW - self.fallen(taps) {
                        break;
                    }
                    add(col, row);
                    last = row;
                }
            }
        }
    }
}
