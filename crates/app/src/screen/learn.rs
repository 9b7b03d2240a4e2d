//! The screens under the Learn tab, and the coach's review.

mod cards;
mod drills;
mod editor;
mod habits;
mod mistakes;
mod pack;
mod rename;
mod shelf;
mod tab;

pub use drills::DrillsScreen;
pub use editor::{Editor, Search};
pub use habits::HabitsScreen;
pub use mistakes::MistakesScreen;
pub use pack::PackScreen;
pub use rename::RenamePuzzle;
pub use shelf::Shelf;
pub use tab::LearnTab;
