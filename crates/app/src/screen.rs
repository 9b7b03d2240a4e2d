//! The screens, each defined once for every host. They stand in a stack, and the top one is live.
//!
//! No screen knows another. One asks for a [`Route`], and [`open`] builds the screen for it.

mod aiming;
mod command;
mod computer_level;
mod context;
mod cursor;
mod data;
mod delete;
mod entry;
mod export;
mod figures;
mod frame;
mod fumen;
mod gamepad;
mod handling;
mod import;
mod interface;
mod join;
mod keys;
mod ladder;
mod learn;
mod menu;
mod mode_page;
mod mounted;
mod offer;
mod online;
mod opening;
mod plan;
mod play;
mod preferences;
mod records;
mod result;
mod route;
mod router;
mod second_press;
mod settings;
mod sharing;
mod task;
mod tetrio;
mod tree;
mod unfinished;
mod viewer;

pub use command::Command;
pub use context::{Context, Data};
pub use cursor::Cursor;
pub use interface::OldScreen;
pub use opening::open_file;
pub use route::{Nav, Route};
pub use router::open;
pub use task::Task;
pub use tree::{Screen, ScreenEvent, ScreenKind};
