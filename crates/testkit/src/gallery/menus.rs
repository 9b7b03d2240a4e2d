//! The Play tab, and the ways into a game.

use fourfall_app::Abilities;

use super::exhibit::{Exhibit, after_on};
use crate::Driver;

/// Leaves a game unfinished.
const LEFT: &str = "@1400 Space Esc Q";

/// After some games of Marathon, and with two left unfinished.
fn regular(can: Abilities) -> Driver {
    let mut driver = after_on(can, "", "");
    for keys in
        ["Left Space", "Right Space @100 Left Left Left Space", "", "+Left @400 -Left Space"]
    {
        driver.open("Marathon").count_down().keys(keys).top_out().keys("Esc");
    }
    driver.open("Dark").keys(LEFT).open("Marathon").keys(LEFT);
    driver
}

/// `driver` after pressing the controls with those names.
pub(super) fn opening(mut driver: Driver, names: &[&str]) -> Driver {
    for name in names {
        driver.open(name);
    }
    driver.wait(200);
    driver
}

fn with_keys(mut driver: Driver, name: &str, keys: &str) -> Driver {
    driver.choose(name).keys(keys).wait(200);
    driver
}

fn all_modes(can: Abilities) -> Driver {
    opening(after_on(can, "", ""), &["All modes"])
}

pub const ALL: &[Exhibit] = &[
    ("home", |can| opening(regular(can), &[])),
    ("first_visit", |can| after_on(can, "", "@200")),
    ("all_modes", all_modes),
    ("menu", |can| with_keys(after_on(can, "", ""), "Together", "O")),
    ("mode_with_games", |can| with_keys(regular(can), "Marathon", "O")),
    ("custom_mode", |can| with_keys(all_modes(can), "Custom", "O")),
    ("name_mode", |can| with_keys(all_modes(can), "Custom", "S N E O N")),
    ("unfinished", |can| with_keys(regular(can), "Continue", "O")),
    ("join", |can| after_on(can, "versus players.count=4", "+A +Up @200")),
    ("computer_level", |can| after_on(can, "versus", "C @200")),
    ("fumen", |can| after_on(can, "practice", "@1400 Space @100 Esc F @200")),
];
