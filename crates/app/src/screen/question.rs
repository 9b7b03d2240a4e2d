//! A page that asks for one line of text.

use fourfall_ui::{Field, Node, column, field, screen, text};

/// What was typed.
#[derive(Clone, Hash)]
pub struct Answer(pub String);

pub fn question(title: String, about: String, placeholder: String) -> Node {
    let line = field(&title, Field { placeholder, ..Field::default() }, Answer);
    screen(title, column([text(about), line])).most_width(620.0)
}
