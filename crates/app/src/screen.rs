//! The screens, each defined once for every host. They stand in a stack, and the top one is live.
//!
//! No screen knows another. One asks for a [`Route`], and [`open`] builds the screen for it.

mod beside_well;
mod command;
mod computer_level;
mod context;
mod cursor;
mod cycle;
mod frame;
pub mod fumen;
mod game;
mod interface;
mod ladder;
mod learn;
mod mounted;
mod online;
mod plan;
mod play_tab;
mod question;
mod records;
mod result;
mod route;
mod router;
mod second_press;
mod settings;
mod sharing;
mod task;
mod tree;
mod viewer;

pub use command::Command;
pub use context::{Context, Data, POLL};
pub use cursor::Cursor;
pub use interface::OldScreen;
pub use route::{Nav, Route};
pub use router::open;
pub use task::Task;
pub use tree::{Screen, ScreenEvent, ScreenKind};
