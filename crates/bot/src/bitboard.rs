//! The bitboard player: a beam search for the seven usual pieces in a well ten wide.
//!
//! It has its own model of the game, made for speed. Tests check that it agrees with the engine.

mod batch;
mod beam;
mod beam_search;
mod board;
mod clear_rules;
mod cpu;
mod eval;
mod features;
mod flood;
mod judge;
mod moves;
mod network;
mod path;
mod perft;
mod plan;
mod plane;
mod position;
mod shape;
mod spins;
mod unroll;
mod weights;

pub use beam::Beam;
pub use beam_search::BeamSearch;
pub use board::{Board, WIDTH};
pub(crate) use clear_rules::saturated;
pub use clear_rules::{ClearRules, LONGEST_COMBO};
pub use cpu::Cpu;
pub use eval::{LOST, t_slot, well};
pub use features::{FEATURES, Outlook, features};
pub use judge::Judge;
pub use moves::placements;
pub use network::{HIDDEN, Network, ROW_OF_ATTACK};
pub use path::path;
pub use perft::perft;
pub use plan::Plan;
pub use position::{PlayResult, Position, split_spare};
pub use shape::{Kind, Placement};
pub use weights::{Style, Weights};
