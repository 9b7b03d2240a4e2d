//! Internal to Fourfall, with no stable API: the computer player and the coach.
//!
//! It knows no screen, file or clock. Thinking is counted in steps, each about the work of judging
//! one position, so that a caller can spread it out and a test gets the same answer every time.

pub mod coach;
mod computer;
pub mod general;
pub mod quick;
mod reach;
mod sight;
mod thought;

pub use computer::{Computer, LEVELS};
pub use reach::{Reach, Route, Stroke};
pub use sight::suits;
pub use thought::Thought;
