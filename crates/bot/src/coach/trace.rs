//! The stack around a placement, which is all that is kept of its game.

use crate::bitboard::{Board, Kind, Placement};
use crate::observation::Observation;

/// Above this, with the garbage that waits, a stack has no room for plans that did not come off.
const SAFE_HEIGHT: i32 = 14;
/// The empty cells under the roof of a slot.
const SLOT_HOLES: u32 = 3;

#[derive(Clone, Copy)]
pub struct Trace {
    pub before: Board,
    /// Its rows have cleared, and no garbage has entered.
    pub after: Board,
    pub kind: Kind,
    pub is_safe: bool,
    pub has_garbage: bool,
}

impl Trace {
    pub fn of(seen: &Observation, played: Placement) -> Self {
        let (before, after) = (seen.situation.position, seen.after(played).board());
        let is_safe = before.board.middle() + i32::from(before.incoming) <= SAFE_HEIGHT;
        Self {
            before: before.board,
            after,
            kind: played.kind,
            is_safe,
            has_garbage: before.garbage > 0,
        }
    }

    /// For a T-spin, with no hole but the slot's own.
    pub fn makes_slot(&self) -> bool {
        let is_new = self.before.t_slot().is_none() && self.after.t_slot().is_some();
        is_new && self.new_holes() <= SLOT_HOLES
    }

    pub fn new_holes(&self) -> u32 {
        self.after.holes().saturating_sub(self.before.holes())
    }
}
