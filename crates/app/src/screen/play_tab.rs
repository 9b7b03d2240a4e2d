//! The Play tab, and the ways from it into a game.

mod all_modes;
mod join;
mod mode_page;
mod offer;
mod questions;
mod tab;
mod unfinished;

pub use all_modes::AllModes;
pub use join::Join;
pub use mode_page::ModePage;
pub use questions::{NameMode, StartPosition};
pub use tab::PlayTab;
pub use unfinished::Unfinished;
