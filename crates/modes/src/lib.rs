//! Internal to Fourfall, with no stable API: what a game is before it is played.
//!
//! A [`Mode`] is the engine's rules with a name, a look and a starting position. This crate reads
//! and writes modes as TOML, lists them in a [`Catalog`], and reads the fumens and links that name
//! a game. It is handed text, and never opens a file.

mod apply;
mod catalog;
mod change;
mod check;
mod colour;
mod counts;
mod draft;
pub mod error;
mod file_kind;
pub mod fumen;
mod keys;
mod kicks;
mod level;
pub mod link;
mod mode;
pub mod names;
mod option;
mod pack;
pub mod pasted;
mod pieces;
mod puzzle;
pub mod queue;
mod start_position;
mod text;
mod thousandths;
mod time;
mod toml_repair;
mod toml_statement;
pub mod toml_tree;
pub mod toml_value;
mod variant;
mod warning;
mod write;

pub use catalog::{Catalog, Neighbours};
pub use change::Change;
pub use colour::Colour;
pub use file_kind::{FileKind, is_mode_file, without_mode_ending};
pub use level::Level;
pub use mode::{
    CellSize, ClearEffect, CopiedRound, Look, MOST_PEOPLE, Mode, ModeOption, ModeTheme, OnlineSeat,
    Paint, PieceLook, Practice, Rank, Start, day_number,
};
pub use pack::Pack;
pub use puzzle::{Guide, LONGEST_TITLE, Puzzle};
pub use start_position::{EMPTY, GARBAGE, StartPosition};
pub use text::text_of;
pub use variant::rules_beside;
