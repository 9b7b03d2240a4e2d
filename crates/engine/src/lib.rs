//! Fourfall's engine: a falling-block game as a pure function of rules, seed and timed inputs.
//!
//! It reads no clock, uses no floats and does no I/O, so the same inputs give the same game on
//! every machine, however often it is advanced. A [`Game`] is cheap to clone.
//!
//! ```
//! use fourfall_engine::{Action, Button, EventKind, Game, Input, Micros, Setup, rules::Rules};
//!
//! let mut rules = Rules::default(); // The modern rules.
//! rules.goal.lines = 40;
//! let mut game = Game::new(rules, &Setup::seeded(7))?;
//!
//! game.apply(Input::new(Micros::from_ms(100), 0, Action::Press(Button::Left)));
//! let events = game.apply(Input::new(Micros::from_ms(600), 0, Action::Tap(Button::Hard)));
//!
//! let Some(EventKind::Locked(lock)) = events.iter().map(|e| e.kind).find(EventKind::is_lock)
//! else {
//!     panic!("a hard drop locks");
//! };
//! assert!(lock.piece.cells().any(|cell| cell.col == 0), "Left was held to the wall");
//!
//! // Nothing happens before this time unless a key comes, so a host can sleep until then.
//! assert!(game.next_deadline() > Some(game.now()));
//! # Ok::<(), fourfall_engine::RuleError>(())
//! ```
//!
//! Types marked `#[non_exhaustive]` will gain fields and variants. Start from their `default()`
//! and assign to the fields you need.

#![warn(missing_docs)]

mod checksum;
mod error;
mod event;
mod game;
mod garbage;
mod input;
mod landing;
mod lehmer;
pub mod limits;
mod lock;
mod piece;
mod piece_queue;
mod rng;
mod rulebook;
pub mod rules;
mod seat;
mod setup;
mod spin;
mod splitmix;
mod stack;
mod tally;
mod time;
mod turning;
mod well;

pub use error::RuleError;
pub use event::{Ending, Event, EventKind, Lock, Outcome};
pub use game::Game;
pub use garbage::Incoming;
pub use input::{Action, Aim, Button, Copied, Delivery, Exchange, Handling, Initial, Input, Move};
pub use landing::Landing;
pub use lehmer::Lehmer;
pub use piece::{Cell, Offset, Piece};
pub use seat::Seat;
pub use setup::Setup;
pub use spin::Spin;
pub use stack::{RowSet, Stack, Tile};
pub use tally::Tally;
pub use time::Micros;
pub use well::{Clearing, Failure, Progress, Well};
