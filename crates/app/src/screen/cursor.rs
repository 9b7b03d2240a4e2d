//! Moving through lists and values.

use fourfall_view::{Intent, Item, List};
use std::ops::Range;

/// A place in a list.
#[derive(Clone, Copy, Default)]
pub struct Cursor(pub usize);

impl Cursor {
    /// Moves among `count` items if `intent` is one that does. The arrows wrap round.
    pub fn steer(&mut self, intent: Intent, count: usize) -> bool {
        let last = count.saturating_sub(1);
        self.0 = match intent {
            Intent::Up if self.0 == 0 => last,
            Intent::Up => self.0 - 1,
            Intent::Down if self.0 >= last => 0,
            Intent::Down => self.0 + 1,
            Intent::PageUp => self.0.saturating_sub(10),
            Intent::PageDown => (self.0 + 10).min(last),
            Intent::First => 0,
            Intent::Last => last,
            _ => return false,
        };
        true
    }

    /// Likewise among cards, which stand in `rows`.
    pub fn steer_cards(&mut self, intent: Intent, rows: &[Range<usize>]) -> bool {
        let count = rows.last().map_or(0, |row| row.end);
        let Some(here) = rows.iter().position(|row| row.contains(&self.0)) else { return false };
        let mut there = Self(here);
        match intent {
            _ if rows.len() == count => return self.steer(intent, count),
            Intent::Left => return self.steer(Intent::Up, count),
            Intent::Right => return self.steer(Intent::Down, count),
            _ if !there.steer(intent, rows.len()) => return false,
            _ => {}
        }
        let (from, to) = (&rows[here], &rows[there.0]);
        let column = self.0 - from.start;
        // The first row may be of strips, each of which is as wide as several cards.
        let is_strips = here.min(there.0) == 0 && rows[0].len() < rows[1.min(rows.len() - 1)].len();
        let column = if is_strips { column * to.len() / from.len() } else { column };
        self.0 = match intent {
            Intent::First => 0,
            Intent::Last => count - 1,
            _ => (to.start + column).min(to.end - 1),
        };
        true
    }

    /// Goes to `index`, kept among `count` items. Returns whether it was there already.
    pub fn jump(&mut self, index: usize, count: usize) -> bool {
        std::mem::replace(&mut self.0, index.min(count.saturating_sub(1))) == index
    }

    pub fn list(self, items: Vec<Item>, focused: bool) -> List {
        List { selected: self.0, items, focused }
    }
}
