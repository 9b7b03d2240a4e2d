//! Internal to Fourfall, with no stable API: a screen as a tree of [`Node`]s that carry their actions.
//!
//! Focus, scrolling, text entry and [`Layout`] are written here once, for cells and for pixels. It
//! knows no screen, key or renderer: a screen builds the tree, the app's [`Ui`] turns intents into its
//! actions, and a renderer paints what the layout has placed.

mod action;
mod build;
mod draft;
mod fitting;
mod focus;
mod intents;
mod layout;
mod medium;
mod node;
mod picture;
mod rect;
mod speech;
mod state;
mod view;

pub use action::{Action, Binding, Handler};
pub use build::*;
pub use draft::Draft;
pub use fitting::{visible_part, wrap};
pub use intents::Reaction;
pub use layout::{Layout, Placed, Scrolled};
pub use medium::{Medium, TextStyle, Typeface, Weight};
pub use node::{Align, Choice, Control, Field, Gap, Kind, Node, Priority, Role, Style, When};
pub use picture::{Icon, Mark, Picture};
pub use rect::{Length, Rect};
pub use state::Ui;
pub use view::{Around, Body, View};
