//! The player's packs, and the games that the coach may review.

use fourfall_modes::Pack;
use fourfall_store::packs;

use crate::screen::Data;

impl Data {
    /// The pack that has the puzzle with that id, and its place there.
    pub fn find_puzzle(&self, id: &str) -> Option<(Pack, usize)> {
        packs::find(&self.store, id)
    }
}
