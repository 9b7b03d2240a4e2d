//! The Tetris Bot Protocol, one JSON object a line each way: as a bot, and as a game for other bots.

pub mod bot;
pub mod guest;
mod process;
mod table;
mod thinker;
