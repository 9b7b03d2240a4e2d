//! A small network that says what a position is worth. `cargo xtask train` makes its numbers.
//!
//! Each feature has a row of numbers. The rows of a position and its outlook are added up, sums below
//! zero are dropped, and the rest are weighed. An outlook's features have a second row each, and those
//! add up to the weights, so that one network can value the same shape differently in another game.

use std::sync::{Arc, OnceLock};

use super::unroll::{facts, unrolled};
use super::{FACTS, FEATURES};

/// How many features an outlook has, and how many there are to have.
pub const OUTLOOK_FACTS: usize = 11;
pub const OUTLOOKS: usize = 81;
/// The length of a row.
pub const HIDDEN: usize = 32;
/// A position's features, then an outlook's, and then an outlook's weights.
pub const NETWORK_ROWS: usize = FEATURES + 2 * OUTLOOKS;
/// The number that stands for one.
pub const NETWORK_UNIT: f32 = 1024.0;
/// With room for so many rows, a mask does for a check of each index.
const ROOM: usize = NETWORK_ROWS.next_power_of_two();

/// The names of the game's own, in the order of `FILES`.
pub const NETWORKS: [&str; 5] = ["attack", "combos", "quads", "dig", "spins"];
static FILES: [&[u8]; 5] = [
    include_bytes!("../../networks/attack.bin"),
    // Only `fourfall bot` plays so, and the page has no such command.
    if cfg!(target_arch = "wasm32") { &[] } else { include_bytes!("../../networks/combos.bin") },
    include_bytes!("../../networks/quads.bin"),
    include_bytes!("../../networks/dig.bin"),
    include_bytes!("../../networks/spins.bin"),
];

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row([i16; HIDDEN]);

impl Row {
    pub const ZERO: Self = Self([0; HIDDEN]);

    #[inline(always)]
    fn add(&mut self, other: &Self) {
        for index in 0..HIDDEN {
            self.0[index] = self.0[index].wrapping_add(other.0[index]);
        }
    }
}

#[derive(Clone)]
pub struct Network(Arc<[Row; ROOM]>);

/// A network, with an outlook already added up.
pub(super) struct Head<'a> {
    rows: &'a [Row; ROOM],
    start: Row,
    weights: Row,
}

impl Network {
    /// One of the game's own, by its place in [`NETWORKS`].
    pub fn trained(index: usize) -> Self {
        static TRAINED: [OnceLock<Network>; FILES.len()] = [const { OnceLock::new() }; _];
        TRAINED[index].get_or_init(|| Self::read(FILES[index])).clone()
    }

    /// From each row in turn, with each number in two bytes, low first. Those that are missing are zero.
    pub fn read(bytes: &[u8]) -> Self {
        let mut numbers = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        let row = |_| Row(std::array::from_fn(|_| numbers.next().unwrap_or(0)));
        let rows: Arc<[Row]> = (0..ROOM).map(row).collect();
        Self(rows.try_into().ok().expect("so many rows were made"))
    }

    pub(super) fn head(&self, outlook: [usize; OUTLOOK_FACTS]) -> Head<'_> {
        let mut head = Head { rows: &self.0, start: Row::ZERO, weights: Row::ZERO };
        for feature in outlook {
            head.start.add(&self.0[FEATURES + feature]);
            head.weights.add(&self.0[FEATURES + OUTLOOKS + feature]);
        }
        head
    }
}

impl Head<'_> {
    /// Adds up the rows of the position in that lane.
    #[inline(always)]
    pub fn sum<const LANES: usize>(
        &self,
        features: &[[u32; LANES]; FACTS],
        lane: usize,
        sums: &mut Row,
    ) {
        let mut rows = [&self.start; FACTS];
        facts!(FACT { rows[FACT] = &self.rows[features[FACT][lane] as usize % ROOM] });
        let mut own = self.start;
        // With the facts written out inside it, this is the loop that the compiler makes vectors of.
        for index in 0..HIDDEN {
            let mut sum = own.0[index];
            facts!(FACT { sum = sum.wrapping_add(rows[FACT].0[index]) });
            own.0[index] = sum.max(0);
        }
        *sums = own;
    }

    #[inline(always)]
    pub fn worth(&self, sums: &Row) -> f32 {
        let mut worth = 0_i32;
        for index in 0..HIDDEN {
            worth = worth.wrapping_add(i32::from(sums.0[index]) * i32::from(self.weights.0[index]));
        }
        worth as f32 / (NETWORK_UNIT * NETWORK_UNIT)
    }
}
