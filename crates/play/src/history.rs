//! The game as each of its last pieces arrived, for undo and redo.

use std::collections::VecDeque;
use std::sync::Arc;

use fourfall_engine::Game;

/// Part of the replay format: an undo past it goes no further.
const DEPTH: usize = 200;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    past: VecDeque<Arc<Game>>,
    /// `None` between pieces.
    present: Option<Arc<Game>>,
    future: Vec<Arc<Game>>,
}

fn locked(game: &Game) -> u32 {
    game.wells()[0].tally().pieces
}

impl History {
    /// Must see the game after every input and every timer, or its moments would depend on how
    /// often the game was advanced.
    pub fn see(&mut self, game: &Game) {
        if let Some(over) = self.present.take_if(|present| locked(present) != locked(game)) {
            self.past.push_back(over);
            self.past.drain(..self.past.len().saturating_sub(DEPTH));
            self.future.clear();
        }
        let has_piece = !game.is_over() && game.seats().all(|seat| seat.piece().is_some());
        if self.present.is_none() && has_piece {
            self.present = Some(Arc::new(game.clone()));
        }
    }

    /// The last piece to lock, as it arrived. With none, the live one.
    pub fn undo(&mut self) -> Option<Game> {
        if let Some(earlier) = self.past.pop_back() {
            self.future.extend(self.present.replace(earlier));
        }
        self.present.as_deref().cloned()
    }

    pub fn redo(&mut self) -> Option<Game> {
        self.past.extend(self.present.replace(self.future.pop()?));
        self.present.as_deref().cloned()
    }

    /// Whether `game` has used hold since its live piece arrived.
    pub fn has_held(&self, game: &Game) -> bool {
        let hold = |game: &Game| game.seats().next().map(|seat| (seat.held(), seat.can_hold()));
        self.present.as_deref().is_some_and(|arrival| hold(arrival) != hold(game))
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}
