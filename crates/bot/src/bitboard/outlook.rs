//! What the judge is told beside the position: the kind of game, and the pieces to come.
//!
//! It is the same for a whole layer of a search, so it costs nothing for each position.

use super::network::{OUTLOOK_FACTS, OUTLOOKS};
use super::{Judge, Kind, Style, Unseen};

/// How many values each of its facts can take, in the order of [`Judge::outlook`].
const SIZES: [usize; OUTLOOK_FACTS] = [3, 3, 3, 2, 2, 6, 14, 8, 8, 16, 16];

impl Judge {
    /// Its features, as a position has its own. `coming` are the pieces in sight that are still to play.
    pub fn outlook(&self, coming: &[Kind], unseen: Unseen) -> [usize; OUTLOOK_FACTS] {
        let rules = &self.rules;
        let wait = |kind| match coming.iter().position(|&own| own == kind) {
            Some(before) => before.min(5),
            None => 6 + coming.len() + unseen.wait(kind),
        };
        let piece = |index: usize| coming.get(index).map_or(7, |&kind| kind as usize);
        let values = [
            match self.style {
                _ if rules.is_strict() => 2,
                Style::Tidy => 1,
                _ => 0,
            },
            self.pressure as usize,
            rules.long_combo_class(),
            rules.spins_any_piece().into(),
            (rules.attack.surge > 0).into(),
            self.sight.saturating_sub(1),
            self.tapping.map_or(0, |tapping| 1 + tapping.speed_class()),
            piece(0),
            piece(1),
            wait(Kind::T),
            wait(Kind::I),
        ];
        let mut start = 0;
        let features = std::array::from_fn(|fact| {
            start += SIZES[fact];
            start - SIZES[fact] + values[fact].min(SIZES[fact] - 1)
        });
        debug_assert_eq!(start, OUTLOOKS);
        features
    }
}
