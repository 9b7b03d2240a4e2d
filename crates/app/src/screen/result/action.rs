//! What can be done on a result.

use fourfall_ui::{Node, button};
use fourfall_view::Intent;

#[derive(Clone, Hash)]
pub enum Action {
    PlayAgain,
    Rematch,
    Review,
    Watch,
    Download,
    Share,
    Race,
    Delete,
    Back,
    Say(String),
}

pub fn back_button(label: String) -> Node {
    button(label, Action::Back).shortcut(Intent::Back)
}
