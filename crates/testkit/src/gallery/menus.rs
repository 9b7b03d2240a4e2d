//! The Play tab, and the ways into a game.

use super::{Exhibit, after_on};

/// Leaves a game unfinished.
const LEFT: &str = "@1400 Space Esc Q";

pub const ALL: &[Exhibit] = &[
    ("home", |can| after_on(can, "marathon", &format!("{LEFT} @200"))),
    ("all_modes", |can| after_on(can, "", "End Enter @200")),
    ("menu", |can| after_on(can, "", "Down Down Down Down O @200")),
    ("unfinished", |can| after_on(can, "marathon", &format!("{LEFT} O @200"))),
    ("join", |can| after_on(can, "versus players.count=4", "+A +Up @200")),
    ("first_visit", |can| after_on(can, "", "@200")),
    ("computer_level", |can| after_on(can, "versus", "C @200")),
];
