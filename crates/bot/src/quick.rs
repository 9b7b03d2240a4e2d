//! The strong player, for the seven usual pieces in a well ten wide.
//!
//! It has its own picture of the game, made for speed. Tests hold it to the engine's.

mod beam;
mod board;
mod judge;
mod moves;
mod path;
mod plane;
mod ponder;
mod position;
mod shape;
mod weights;

pub use beam::Beam;
pub use board::{Board, WIDTH};
pub use judge::{LOST, t_slot, well};
pub use moves::{perft, placements};
pub use path::path;
pub use ponder::Ponder;
pub use position::{Position, Yield};
pub use shape::{Kind, Placement};
pub use weights::{Style, Weights};
