//! The Learn tab, and all under it.

use fourfall_app::Abilities;

use super::{Exhibit, after_on};
use crate::Driver;

fn tab(can: Abilities, path: &[&str], keys: &str) -> Driver {
    let mut driver = after_on(can, "", "");
    for label in ["Learn"].iter().chain(path) {
        driver.open(label);
    }
    driver.keys(keys).wait(200);
    driver
}

fn lesson(can: Abilities, id: &str, keys: &str) -> Driver {
    let mut driver = after_on(can, "", "");
    driver.learn(id).keys(keys).wait(200);
    driver
}

pub const ALL: &[Exhibit] = &[
    ("learn", |can| tab(can, &[], "")),
    ("openers", |can| tab(can, &["Openers"], "")),
    ("drills", |can| tab(can, &["Drills"], "")),
    ("editor", |can| {
        tab(can, &["Puzzle packs", "Perfect clears"], "End E Down Down Down Down Down Enter @500")
    }),
    ("lesson", |can| lesson(can, "spins/roof", "T")),
    ("opener", |can| lesson(can, "openers/dt", "+Left @500 -Left Space @300")),
    ("solved", |can| lesson(can, "first-steps/drop", "Space @900")),
];
