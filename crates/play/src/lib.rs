//! Internal to Fourfall, with no stable API: a match with no screen and no storage.
//!
//! A [`Series`] is one or more rounds of a game, as a pure function of a [`Header`] and a
//! [`Timeline`] of inputs. A [`Match`] is a series being played: it takes the inputs of a [`Roster`]
//! of local, computer and remote seats, and gives a [`Replay`]. Nothing here reads a clock.

mod finesse;
mod header;
mod history;
pub mod link;
mod live;
mod observer;
mod playback;
mod presses;
mod referee;
mod refusal;
pub mod replay;
mod review;
mod roster;
mod rounds;
mod seat_result;
mod series;
mod stats;
mod style;
mod timeline;
mod variant;
pub mod wire;

pub use finesse::Finesse;
pub use header::Header;
pub use link::Link;
pub use live::Match;
pub use observer::{Both, Jump, Observer};
pub use playback::Playback;
pub use presses::KEY_REPEAT;
pub use refusal::Refusal;
pub use replay::Replay;
pub use review::{Review, Unsupported, check_review, hands};
pub use roster::{Occupant, Player, Roster};
pub use rounds::Round;
pub use seat_result::SeatResult;
pub use series::{Series, Summary};
pub use stats::{Pace, PlayerStats, Rates, Section, Shifting, Splits, Stats};
pub use style::{style_for, taught_style, terms_for};
pub use timeline::{Cursor, LogEntry, Timeline};
pub use variant::Variant;
