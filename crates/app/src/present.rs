//! Turns games and their events into a view, sounds and words.

mod callouts;
pub mod coach;
pub(crate) mod control_names;
pub(crate) mod controls;
pub(crate) mod cues;
mod darkness;
pub mod data;
pub(crate) mod days;
pub(crate) mod decor;
pub(crate) mod effects;
pub(crate) mod figures;
pub mod format;
pub mod goals;
pub(crate) mod habit;
pub(crate) mod hud;
pub(crate) mod learn;
pub mod lobby;
mod message;
pub(crate) mod motion;
pub(crate) mod music;
pub mod outcome;
pub mod player;
pub(crate) mod plots;
pub(crate) mod preview;
pub mod puzzle_goal;
pub(crate) mod ranking;
pub(crate) mod scene;
pub(crate) mod sides;
pub mod tetrio;
pub mod usual;
pub mod variant;
pub mod versions;
pub mod versus;
pub mod words;

pub use message::{Copied, Message};
