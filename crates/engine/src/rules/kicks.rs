//! The places that a turning piece may try.

use crate::piece::Offset;

/// Which pieces a [`KickTable`] is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Kicked {
    /// Every piece.
    All,
    /// Those whose box is at least this large.
    Size(u32),
    /// The one with this letter.
    Letter(char),
}

/// Offsets to try in order; the first that fits is taken.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KickTable {
    /// Which pieces use it.
    pub pieces: Kicked,
    /// `turns[from][to]`, by clockwise turns from the first orientation.
    pub turns: [[Vec<Offset>; 4]; 4],
    /// For turns whose own list is empty. If this is empty too, the next wider table is asked.
    pub any: Vec<Offset>,
}

impl KickTable {
    /// A table with no kicks yet.
    pub fn new(pieces: Kicked) -> Self {
        Self { pieces, turns: Default::default(), any: Vec::new() }
    }

    pub(crate) fn offsets(&self, from: u8, to: u8) -> Option<&[Offset]> {
        let own = &self.turns[usize::from(from)][usize::from(to)];
        [own, &self.any].into_iter().find(|list| !list.is_empty()).map(Vec::as_slice)
    }
}
