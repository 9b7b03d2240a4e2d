//! Internal to Fourfall, with no stable API: everything between a match and a host.
//!
//! [`input`] turns keys into intents, `screen` acts on them, [`present`] makes the view and the
//! words, and [`persist`] keeps the player's data. Each uses only those before it in the order
//! `input`, `persist`, `present`, `screen`. None knows a platform: a host hands the [`App`] its
//! storage, the time and [`Event`]s.

mod app;
mod commands;
mod data;
mod host;
mod online;
pub mod present;
mod screen;

pub use app::{App, THINK_GAP};
pub use fourfall_input::HostTime;
pub use host::{Abilities, Event, Host, Request, Served};
pub use online::JoinRequest;
