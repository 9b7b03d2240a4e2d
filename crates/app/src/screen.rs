//! The screens, each defined once for every host. They stand in a stack, and the top one is live.
//!
//! No screen knows another. One asks for a [`Route`], and [`open`] builds the screen for it.

mod beside_well;
mod board;
pub mod challenge;
pub mod chat;
mod command;
mod computer_level;
mod copied_text;
mod daily;
mod erased;
pub mod fumen;
mod game;
mod ghost;
mod gone;
mod interface;
mod ladder;
mod learn;
mod online;
mod plan;
mod play_tab;
mod question;
mod records;
mod replay_text;
mod result;
mod route;
mod router;
mod second_press;
mod settings;
mod sharing;
mod stored_replay;
mod task;

pub use command::{Command, FileCommand, GameCommand, LearnCommand, OnlineCommand};
pub use erased::AnyScreen;
pub use interface::{POLL, Screen, ScreenEvent, ScreenKind};
pub use route::{Route, Spot};
pub use router::open;
pub use task::Task;

use crate::data::Data;
