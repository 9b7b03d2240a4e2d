//! Internal to Fourfall, with no stable API: draws the app's view into a grid of characters.
//!
//! It knows nothing of input or rules. Everything stays readable with 16 colours, none, or ASCII.

mod analysis;
mod brief;
mod buffer;
mod canvas;
mod chart;
mod column;
mod footer;
mod game_dialog;
mod glyphs;
mod grid;
mod ink;
mod pictures;
mod play;
mod sheet;
mod thumbnails;
mod tree;
mod well;

pub use buffer::{Buffer, Cell, Color, Emphasis};
pub use canvas::TooSmall;
pub use grid::Grid;
pub use ink::{Depth, Ink};
pub use sheet::Sheet;
