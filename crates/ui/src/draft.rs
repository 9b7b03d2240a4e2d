//! The text of a field that has been edited, and its caret.

use fourfall_view::{Id, Intent};
use serde::{Deserialize, Serialize};

/// The most characters that a field holds. It is far more than any answer, so that one which is too
/// long is refused whole, and can be shortened.
const LONGEST_TEXT: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub(crate) field: u64,
    pub text: String,
    /// How many bytes stand after the caret.
    #[serde(skip)]
    after_caret: usize,
    /// Why it was not accepted.
    #[serde(skip)]
    pub refusal: Option<String>,
}

impl Draft {
    pub(crate) fn new(field: Id, text: &str) -> Self {
        let text = text.chars().take(LONGEST_TEXT).collect();
        Self { field: field.0, text, after_caret: 0, refusal: None }
    }

    /// What stands before the caret, and after it.
    pub fn halves(&self) -> (&str, &str) {
        self.text.split_at(self.text.len() - self.after_caret)
    }

    /// At the caret.
    pub(crate) fn insert(&mut self, text: &str) {
        let room = LONGEST_TEXT.saturating_sub(self.text.chars().count());
        let text: String = text.chars().take(room).collect();
        self.text.insert_str(self.halves().0.len(), &text);
        self.refusal = None;
    }

    /// Moves the caret, or erases beside it.
    pub(crate) fn edit(&mut self, intent: Intent) {
        let (before, after) = self.halves();
        let previous = before.chars().next_back().map_or(0, char::len_utf8);
        let (at, next) = (before.len(), after.chars().next().map_or(0, char::len_utf8));
        let (erased, after_caret) = match intent {
            Intent::Left => (at..at, after.len() + previous),
            Intent::Right => (at..at, after.len() - next),
            Intent::First => (at..at, self.text.len()),
            Intent::Erase => (at - previous..at, after.len()),
            Intent::EraseLine => (0..at, after.len()),
            Intent::Delete => (at..at + next, after.len() - next),
            _ => (at..at, 0),
        };
        self.refusal.take_if(|_| !erased.is_empty());
        self.text.drain(erased);
        self.after_caret = after_caret;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_mended_at_the_caret() {
        use Intent::{Delete, Erase, EraseLine, First, Last, Left, Right};
        let mut draft = Draft::new(Id(0), "crème.json");
        for intent in [First, Left, Right, Right, Right, Erase, Delete] {
            draft.edit(intent);
        }
        draft.insert("é");
        assert_eq!(draft.halves(), ("cré", "e.json"));
        for intent in [Last, Right, Delete, Left, EraseLine] {
            draft.edit(intent);
        }
        assert_eq!(draft.halves(), ("", "n"));
    }
}
