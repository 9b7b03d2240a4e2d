//! The Tetris Bot Protocol, one JSON object a line each way: as a bot, and as a game for other bots.

pub mod bot;
#[cfg(unix)]
mod group;
pub mod guest;
mod process;
mod table;
mod thinker;
