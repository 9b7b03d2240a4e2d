//! All that is settled before a match's first input.

use fourfall_engine::Handling;
use fourfall_modes::Mode;

use crate::variant::Variant;

#[derive(Clone, Debug, PartialEq)]
pub struct Header {
    pub mode: Mode,
    pub variant: Variant,
    pub seed: u64,
    /// One for each player.
    pub handling: Vec<Handling>,
}

impl Header {
    /// Rounds count from 0.
    pub(crate) fn seed_of_round(&self, round: u32) -> u64 {
        let copied = self.mode.copied.get(round as usize).map(|round| round.seed);
        copied.unwrap_or(self.seed.wrapping_add(round.into()))
    }

    /// The standard game, with the default handling.
    pub fn new(mode: Mode, seed: u64) -> Self {
        let handling = vec![Handling::default(); mode.players()];
        Self { mode, variant: Variant::default(), seed, handling }
    }
}
