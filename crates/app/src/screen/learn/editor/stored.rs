//! A draft as the store keeps it.

use fourfall_modes::{Guide, Puzzle, StartPosition};
use fourfall_store::drawing::Drawing;

use super::Editor;
use super::draft::{Draft, MOST_ROWS};

impl Draft {
    pub fn stored(&self, rated: Option<(String, u32)>, is_untouched: bool) -> Drawing {
        let StartPosition { board, queue, hold } = self.position();
        Drawing {
            board,
            pieces: queue,
            hold,
            rows_to_clear: self.rows_to_clear,
            name: self.name.clone(),
            base: self.base_text(),
            rated,
            is_untouched,
        }
    }

    /// A pack's reader wants pieces, and a solution that works if there is one.
    fn base_text(&self) -> String {
        let mut base = (*self.base).clone();
        if base.mode.position.queue.is_empty() {
            base.mode.position.queue.push(base.mode.rules.pieces[0].letter);
        }
        if base.mode.changed(&[]).is_err() || base.solved().is_none() {
            base.solution.clear();
            base.guide = Guide::Off;
        }
        base.to_text()
    }

    /// If its rules cannot be read, its position still opens, under the usual ones.
    pub fn restore(drawing: &Drawing) -> Self {
        let base = Puzzle::read("drawing", &drawing.base).ok().filter(Editor::can_open);
        let board = drawing.board.iter().rev().take(MOST_ROWS).rev().cloned().collect();
        let position =
            StartPosition { board, queue: drawing.pieces.clone(), hold: drawing.hold.clone() };
        Self {
            name: drawing.name.clone(),
            rows_to_clear: drawing
                .rows_to_clear
                .filter(|rows| (1..=fourfall_bot::solver::MOST_ROWS).contains(rows)),
            ..base.as_ref().map_or_else(Self::blank, Self::of).with_position(&position)
        }
    }
}
