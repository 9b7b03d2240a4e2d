//! The bitboard player: a beam search for the seven usual pieces in a well ten wide.
//!
//! It has its own model of the game, made for speed. Tests check that it agrees with the engine.

mod batch;
mod beam;
mod board;
mod clear_rules;
mod cpu;
mod features;
mod flood;
mod judge;
mod moves;
mod network;
mod outlook;
mod perft;
mod plan;
mod plane;
mod position;
mod shape;
mod spins;
mod style;
mod tapping;
mod terrain;
mod unroll;
mod unseen;

pub use beam::{Beam, Situation};
pub use board::{Board, WIDTH, height, holes};
pub(crate) use clear_rules::saturated;
pub use clear_rules::{ClearRules, LONGEST_COMBO};
pub use cpu::Cpu;
pub use features::{Description, FACT_SIZES, FACTS, FEATURES};
pub use judge::{Judge, LOST, Pressure};
pub use moves::placements;
pub use network::{HIDDEN, NETWORK_ROWS, NETWORK_UNIT, NETWORKS, Network, OUTLOOK_FACTS, OUTLOOKS};
pub use perft::perft;
pub use plan::Plan;
pub use position::{PlayResult, Position, split_spare};
pub use shape::{Kind, Placement};
pub use style::Style;
pub use tapping::Tapping;
pub use unseen::Unseen;
