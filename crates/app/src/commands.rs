//! The commands that change the player's files or reach a server, by subject.

pub mod files;
pub mod games;
pub mod learn;
pub mod online;
pub mod opening;
pub mod transfer;
