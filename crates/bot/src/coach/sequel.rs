//! The pieces that follow a better placement: which are held for, and where they are drawn.

use fourfall_engine::{Cell, Game};

use crate::bitboard::{Placement, WIDTH};
use crate::observation::in_sight;
use crate::reach::seat;
use crate::reading::kind_of;

/// One piece of a line.
#[derive(Clone)]
pub struct Sequel {
    pub placement: Placement,
    /// It begins with hold.
    pub held: bool,
    /// It goes under an overhang.
    pub tucked: bool,
    /// Among the game's pieces.
    pub kind: usize,
    /// In the rows of the stack as it was before the line, so a row that has cleared may part them.
    pub cells: [Cell; 4],
}

impl Sequel {
    /// Those of `line` after its first, as far as the game's own turning can play them. Garbage that
    /// is waiting is left out, as it only lifts them.
    pub(super) fn all(game: &Game, line: &[Placement], first_is_held: bool) -> Vec<Self> {
        let mut queue = in_sight(game, 0).into_iter();
        let mut in_hold = seat(game, 0).held().and_then(kind_of);
        let mut rows = game.wells()[0].stack().rows().to_vec();
        rows.resize(rows.len() + 4 * line.len(), 0);
        let each = line.iter().enumerate().map_while(|(index, &placement)| {
            let live = queue.next();
            let held = if index == 0 { first_is_held } else { live != Some(placement.kind) };
            if held && std::mem::replace(&mut in_hold, live).is_none() {
                queue.next();
            }
            let left = Vec::from_iter((0..rows.len()).filter(|&row| rows[row] != (1 << WIDTH) - 1));
            let kind = playable(game, left.iter().map(|&row| rows[row]), placement)?;
            let cells =
                placement.cells().map(|cell| Cell { row: left[cell.row as usize] as i32, ..cell });
            let is_covered = |cell: &Cell| {
                left[cell.row as usize..].iter().any(|&row| rows[row] >> cell.col & 1 == 1)
            };
            let tucked = placement.cells().iter().any(is_covered);
            cells.iter().for_each(|cell| rows[cell.row as usize] |= 1 << cell.col);
            Some(Self { placement, held, tucked, kind, cells })
        });
        each.skip(1).collect()
    }

    /// Whether no cleared row parts its cells.
    pub fn is_whole(&self) -> bool {
        let lift = |index: usize| self.cells[index].row - self.placement.cells()[index].row;
        (1..4).all(|index| lift(index) == lift(0))
    }
}

/// The game's kind of that piece, if it can get there over those rows.
fn playable(game: &Game, rows: impl Iterator<Item = u64>, placement: Placement) -> Option<usize> {
    let letter = placement.kind.letter();
    let kind = game.rules().pieces.iter().position(|shape| shape.letter == letter)?;
    let rows = Vec::from_iter(rows.take(game.wells()[0].stack().rows().len()));
    let (cells, landings) = (placement.cells(), game.landings_over(&rows, kind));
    let is_there = landings.iter().any(|own| own.piece.cells().all(|cell| cells.contains(&cell)));
    is_there.then_some(kind)
}
