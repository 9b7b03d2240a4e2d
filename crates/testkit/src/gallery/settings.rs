//! Settings, and the player's data.

use super::{Exhibit, after_on};

pub const ALL: &[Exhibit] = &[
    ("settings", |can| after_on(can, "", ">Settings @200")),
    ("look", |can| after_on(can, "", ">Settings Down Down Enter Down Down @200")),
    ("keys", |can| after_on(can, "", ">Settings Enter Down Down @200")),
    ("handling", |can| after_on(can, "", ">Settings Down Enter Down @200")),
];
