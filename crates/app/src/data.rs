//! What a screen may read of the player's files, by subject.

pub mod files;
mod games;
mod learn;
mod online;
mod records;

pub use records::RecordsVersion;
