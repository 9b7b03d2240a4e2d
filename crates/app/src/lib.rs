//! Internal to Fourfall, with no stable API: everything between a match and a host.
//!
//! A host hands the [`App`] its storage, the time and [`Event`]s, and knows nothing of screens. A
//! screen reads `data` and returns commands, which `commands` carries out.

mod app;
mod commands;
mod data;
mod host;
mod notices;
mod online;
pub mod present;
mod screen;
mod transfers;

pub use app::{App, THINK_GAP};
pub use fourfall_input::HostTime;
pub use host::{Abilities, Event, Host, Request, Served};
pub use online::JoinRequest;
