//! What TETR.IO knows of a live piece that the engine does not: its height within its row, and how near
//! it is to locking.

use crate::options::Options;

/// The height of a piece as it appears, above its own row.
const AT_SPAWN: f64 = 0.04;
/// And after a kick.
const AFTER_KICK: f64 = 0.9;
/// A piece that turns this much more often than it may reset its lock delay is hurried down.
const SPARE_TURNS: u32 = 15;
const PRECISION: f64 = 1e6;

#[derive(Default)]
pub struct Falling {
    /// That of its turning box, in rows.
    height: f64,
    lowest: f64,
    /// The frames for which it has rested.
    rested: f64,
    /// Since it reached its lowest row.
    moves: u32,
    turns: u32,
    all_turns: u32,
    /// Its last shift was blocked.
    pub is_at_wall: bool,
}

impl Falling {
    pub fn at(row: i32) -> Self {
        Self { height: f64::from(row) + AT_SPAWN, lowest: row.into(), ..Self::default() }
    }

    /// It may reset its lock delay no more.
    pub fn is_spent(&self, options: &Options) -> bool {
        self.moves >= options.lockresets
    }

    /// The rows a frame that its many turns add to gravity.
    pub fn hurry(&self, options: &Options) -> f64 {
        0.5 * f64::from(self.turns.saturating_sub(options.lockresets.saturating_add(SPARE_TURNS)))
    }

    /// By at most a row. Returns whether it is now in the row below.
    pub fn sink(&mut self, rows: f64) -> bool {
        let row = self.height.floor();
        self.height = ((self.height - rows) * PRECISION).round() / PRECISION;
        if self.height.fract() == 0.0 {
            self.height -= 1.0 / PRECISION;
        }
        if self.height < self.lowest {
            self.lowest = self.height.floor();
            self.moves = 0;
            self.turns = 0;
        }
        self.height < row
    }

    /// Returns whether it locks.
    pub fn rest(&mut self, frames: f64, options: &Options) -> bool {
        self.rested += frames;
        self.rested > options.locktime || self.is_spent(options)
    }

    pub fn shift(&mut self, options: &Options) {
        self.is_at_wall = false;
        self.count_move(options);
    }

    /// `kick` is the rows that it was kicked up by, if it was kicked at all.
    pub fn turn(&mut self, kick: Option<i32>, options: &Options) {
        if let Some(rows) = kick {
            if self.all_turns <= options.lockresets.saturating_add(SPARE_TURNS) {
                self.height = self.height.floor() + AFTER_KICK;
            }
            self.height += f64::from(rows);
        }
        self.turns += 1;
        self.all_turns += 1;
        self.count_move(options);
    }

    fn count_move(&mut self, options: &Options) {
        self.moves += 1;
        if !self.is_spent(options) {
            self.rested = 0.0;
        }
    }
}
