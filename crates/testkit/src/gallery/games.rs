//! Games in play.

use fourfall_app::{Abilities, Event};

use super::exhibit::{Exhibit, SOLO, after_on};
use crate::{DATE, Driver, mode, stack};

const DUO: &str = "P @1400 A A Space Right Enter E W Up @1200";
/// A stack that is ready for four rows at once, and a bar to make them with.
const READY: &str = "setup.board=['J.........','JJJ....OO.','LLLSSZZOO.','LZZSSIZZT.','OOZZJIJTT.','OOLLJIJJT.'] setup.queue='ISOZJ'";
const QUAD: &str = "Up Right Right Right Right Right Space";

fn watching(can: Abilities, name: &str, keys: &str) -> Driver {
    let mut driver = after_on(can, "", "");
    driver.app.watch(stack(mode(name), 1, 60, 130).to_replay(DATE));
    driver.wait(6000).keys(keys);
    driver
}

pub const ALL: &[Exhibit] = &[
    ("marathon", |can| after_on(can, "marathon", SOLO)),
    ("quad", |can| after_on(can, &format!("marathon {READY}"), &format!("@1400 {QUAD} @110"))),
    ("callout", |can| {
        after_on(
            can,
            r#"modern well.width=4 piece=[{art="XXXX/XXXX/XXXX/XXXX"}]"#,
            "@1350 Space @50 Space @300",
        )
    }),
    ("countdown", |can| after_on(can, "sprint", "@600")),
    ("paused", |can| after_on(can, "sprint", "@1400 Esc")),
    ("danger", |can| after_on(can, "marathon", &format!("@1400 {}@300", "Space @50 ".repeat(9)))),
    ("retro", |can| after_on(can, "retro deal.previews=3", &format!("Esc {SOLO}"))),
    ("retro_paused", |can| after_on(can, "retro", &format!("Esc {SOLO} Esc"))),
    ("basic", |can| after_on(can, "basic", "@1400 +Down @2500 -Down")),
    ("dark", |can| after_on(can, "dark", &format!("{SOLO} +Down @500"))),
    ("dark_50_by_36", |can| {
        after_on(can, "dark well.width=50 well.height=36", &format!("{SOLO} +Down @1400"))
    }),
    ("pentomino", |can| after_on(can, "pentomino", SOLO)),
    ("together", |can| after_on(can, "together", DUO)),
    ("together_with_computer", |can| {
        after_on(can, "together computer.p2=3", &format!("{SOLO} @3000"))
    }),
    ("together_wide", |can| after_on(can, "together players.count=4 well.width=64", DUO)),
    ("versus", |can| after_on(can, "versus", DUO)),
    ("versus_4", |can| after_on(can, "versus players.count=4", DUO)),
    ("practice", |can| after_on(can, "practice", &format!("{SOLO} T @300"))),
    ("duel", |can| {
        after_on(can, &format!("league computer.p2=5 {READY}"), &format!("@1400 {QUAD} @200"))
    }),
    ("computer", |can| after_on(can, "versus computer.p2=4", &format!("{SOLO} @4000"))),
    ("royale", |can| after_on(can, "royale garbage.start=6", &format!("{SOLO} V @3000"))),
    ("teams", |can| after_on(can, "teams garbage.start=4", &format!("{SOLO} @3000"))),
    ("crowd_for_two", |can| after_on(can, "royale players.count=8 computer.p2=0", DUO)),
    ("classic", |can| {
        after_on(can, "classic", "@1400 +Down @1500 -Down @300 Left Left +Down @1200 -Down @500")
    }),
    ("arcade", |can| after_on(can, "arcade levels.start=90 levels.every=2", "@1400 +Down @4000")),
    ("ready", |can| after_on(can, "retro", "@200")),
    ("resuming", |can| after_on(can, "sprint", &format!("{SOLO} Esc Esc @500"))),
    ("practice_paused", |can| after_on(can, "practice", &format!("{SOLO} Esc"))),
    ("round_over", |can| {
        after_on(can, "versus computer.p2=1", &format!("@1400 {}@1500", "Space @50 ".repeat(12)))
    }),
    ("restart_asked", |can| after_on(can, "marathon", "@1400 Space @11000 R")),
    ("game_notice", |can| {
        let mut driver = after_on(can, "practice", &format!("{SOLO} T @300"));
        driver.send(Event::Paste("v115@ is the start of a fumen".into()));
        driver
    }),
    ("viewer_paused", |can| watching(can, "sprint", "Space")),
    ("viewer_duel", |can| watching(can, "versus", "")),
    ("viewer_options", |can| watching(can, "sprint", "O")),
    ("tsd", |can| after_on(can, "tsd fail.pieces=50 deal.previews=6", SOLO)),
];
