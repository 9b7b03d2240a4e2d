//! Internal to Fourfall, with no stable API: what there is to learn from, and how far a player is.
//!
//! A lesson, a puzzle, a round of a drill and a mistake to retry are each a
//! [`Puzzle`](fourfall_modes::Puzzle). Nothing here knows a screen, a file or a clock.

mod dice;
mod drill;
mod habit;
pub mod library;
mod manner;
pub mod mistake;
pub mod opener;
pub mod problem;
mod progress;
pub mod stacks;
mod tutor;

pub use dice::Dice;
pub use drill::Drill;
pub use habit::Habit;
pub use manner::Manner;
pub use progress::{Activity, Attempt, Mistake, Progress, ProgressEntry};
pub use tutor::{Help, Tutor};
