//! Screens that need some games played first.

use fourfall_app::Abilities;

use super::{Exhibit, after_on};
use crate::Driver;

fn sprints(can: Abilities, keys: &str) -> Driver {
    let mut driver = after_on(can, "sprint goal.lines=8", "");
    for pace in [190, 150, 170, 160, 120] {
        driver.keys("R").count_down().stack("sprint goal.lines=8", 1, 200, pace).wait(900);
    }
    driver.keys(keys);
    driver
}

fn lost(can: Abilities, mode: &str, keys: &str) -> Driver {
    let mut driver = after_on(can, mode, "@1350");
    driver.top_out().keys(keys);
    driver
}

pub const ALL: &[Exhibit] = &[
    ("result", |can| sprints(can, "@1200")),
    ("new_best", |can| sprints(can, "@300")),
    ("records", |can| sprints(can, "Esc >Records Enter @200")),
    ("game_over", |can| lost(can, "marathon", "@200")),
    ("duel_result", |can| lost(can, "versus computer.p2=3 players.rounds=1", "@200")),
    ("viewer", |can| lost(can, "marathon", "V Space 5 @200")),
    ("review", |can| lost(can, "marathon", "C @3000")),
    ("royale_result", |can| lost(can, "royale players.count=6", "@8000")),
];
