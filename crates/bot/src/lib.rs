//! Internal to Fourfall, with no stable API: the computer player, the coach and the solver.
//!
//! It knows no screen, file or clock. Search is counted in steps, each about the work of evaluating
//! one position, so that a caller can run it in slices and a test gets the same answer every time.

pub mod bitboard;
pub mod coach;
mod computer;
mod computer_seats;
pub mod greedy;
mod guest;
mod mistakes;
mod move_search;
mod observation;
mod reach;
mod reading;
mod skill;
pub mod solver;
pub mod standing;
mod streak;

pub use computer::{Terms, handling};
pub use computer_seats::ComputerSeats;
pub use guest::{Forfeit, Guest, Program};
pub use move_search::{MoveSearch, choose};
pub use observation::{in_sight, unseen};
pub use reach::{Hands, PlannedInput, Reach, Route};
pub use reading::{kind_of, suits};
pub use skill::Skill;
