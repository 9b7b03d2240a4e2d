//! Names and chat, as they may be shown anywhere.

use unicode_width::UnicodeWidthChar;

use crate::limits;
pub use crate::plain::{clean, cut};
use crate::refusal::Refusal;

pub fn name(text: &str) -> Result<String, Refusal> {
    within(text, limits::NAME).ok_or(Refusal::BadName)
}

pub fn chat(text: &str) -> Result<String, Refusal> {
    within(text, limits::CHAT).ok_or(Refusal::BadChat)
}

/// `text` cleaned, if it has something to see and no more than `most` letters.
fn within(text: &str, most: usize) -> Option<String> {
    let text = clean(text);
    // Accents with no letter under them take no room.
    let is_visible = text.chars().any(|letter| letter != ' ' && letter.width() > Some(0));
    (is_visible && cut(&text, most) == text).then_some(text)
}

/// `name 2`, with as much of the name as then fits.
pub fn numbered(name: &str, number: usize) -> String {
    let ending = format!(" {number}");
    clean(&(cut(name, limits::NAME - ending.len()) + &ending))
}
