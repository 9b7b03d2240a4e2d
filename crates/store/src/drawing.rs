//! `drawing.json`: what is in the editor, finished or not.

use fourfall_modes::error::LoadError;
use fourfall_words::msg;
use serde::{Deserialize, Serialize};

use super::storage::{Change, FILE_LIMIT, SafeStorage};

pub const FILE: &str = "drawing.json";

/// It is stored, so its fields are only ever added to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Drawing {
    /// Rows from the top.
    pub board: Vec<String>,
    /// A queue, or a pattern.
    pub pieces: String,
    pub hold: String,
    pub rows_to_clear: Option<usize>,
    pub name: String,
    /// The puzzle whose rules and goal it has, as a pack's text.
    pub base: String,
    /// The id and difficulty of the rated puzzle that it is a copy of, while that can be won.
    pub rated: Option<(String, u32)>,
    /// It is a copy that the player has not changed, so nothing is lost with it.
    pub is_untouched: bool,
}

/// A file that is damaged is set aside.
pub fn load(store: &SafeStorage) -> Option<Drawing> {
    let bytes = store.read(FILE, FILE_LIMIT).ok()??;
    let drawing = serde_json::from_slice(&bytes).ok();
    if drawing.is_none() {
        let damage = LoadError::new(&store.locate(FILE), msg!("drawing-damaged"));
        store.set_aside(FILE, &bytes, damage, Change::Remove);
    }
    drawing
}

pub fn keep(store: &SafeStorage, drawing: &Drawing) {
    let bytes = serde_json::to_vec(drawing).expect("a drawing is plain data");
    store.change(FILE, Change::write(bytes));
}
