//! The generator that TETR.IO deals its pieces and draws its holes with.

use crate::checksum::Checksum;

const MODULUS: u64 = 2_147_483_647;
const MULTIPLIER: u64 = 16_807;

/// Lehmer's generator, with the constants of Park and Miller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lehmer(u64);

impl Lehmer {
    /// A seed that would never leave zero counts as the greatest.
    pub fn new(seed: u64) -> Self {
        Self(Some(seed % MODULUS).filter(|&state| state > 0).unwrap_or(MODULUS - 1))
    }

    /// The next draw as a fraction of `bound`, rounded down.
    pub fn below(&mut self, bound: u32) -> u32 {
        self.0 = self.0 * MULTIPLIER % MODULUS;
        ((self.0 - 1) * u64::from(bound) / (MODULUS - 1)) as u32
    }
}

impl Checksum for Lehmer {
    fn checksum(&self) -> u64 {
        self.0
    }
}
