//! Checks the bot's own model of the game against the engine, and its players in real games.

mod clears;
mod moves;
mod play;
mod search;
mod seats;
mod solver;
