//! The analysis board, games from elsewhere, and races against their ghosts.

use fourfall_app::{Abilities, Event};
use fourfall_play::Link;

use super::exhibit::{Exhibit, after_on};
use crate::{DATE, Driver, mode, stack, tetrio};

/// With some matches dropped on it.
fn dropped(can: Abilities, files: u64, keys: &str) -> Driver {
    let mut driver = after_on(can, "", "");
    for seed in 0..files {
        let bytes = tetrio::otter_and_zoe(1 + 10 * seed, 3, 30);
        driver.send(Event::File(format!("{seed}.ttrm"), Ok(bytes)));
    }
    driver.wait(500).keys(keys);
    driver
}

fn challenged(can: Abilities, keys: &str) -> Driver {
    let replay = stack(mode("sprint goal.lines=12"), 1, 200, 130).to_replay(DATE);
    let mut driver = after_on(can, "", "");
    driver.app.open_link(&Link::new(replay, "Zoe").pack());
    driver.wait(4000).keys(keys);
    driver
}

pub const ALL: &[Exhibit] = &[
    ("which_name", |can| dropped(can, 1, "")),
    ("copied_games", |can| dropped(can, 3, "Enter @500")),
    ("duel_board", |can| dropped(can, 1, "Enter @9000")),
    ("better_line", |can| dropped(can, 1, "Enter @9000 B")),
    ("board_options", |can| dropped(can, 1, "Enter @9000 O")),
    ("challenge", |can| challenged(can, "")),
    ("race", |can| challenged(can, "Enter @1400 Left Space @2000 Right Right Space @3000")),
];
