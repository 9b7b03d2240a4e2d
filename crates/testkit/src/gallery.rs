//! One of each kind of screen, for the renderers' tests and the contact sheet.

use std::rc::Rc;

use fourfall_app::Abilities;
use fourfall_net::message::Command;
use fourfall_view::View;

use crate::{DESKTOP, Driver, Hands, Line, Meeting, visit};

const SOLO: &str = "@1400 Left Left Left Space C Right Right Right Space @50 Space @500";
const DUO: &str = "P @1400 A A Space Right Enter E W Up @1200";
/// A stack that is ready for four rows at once, and a bar to make them with.
const READY: &str = "setup.board=['J.........','JJJ....OO.','LLLSSZZOO.','LZZSSIZZT.','OOZZJIJTT.','OOLLJIJJT.'] setup.queue='ISOZJ'";

/// A mode, or with none the menu, after some keys.
pub fn after(mode: &str, keys: &str) -> Driver {
    after_on(DESKTOP, mode, keys)
}

pub fn after_on(can: Abilities, mode: &str, keys: &str) -> Driver {
    let mut driver = Driver::hosted(Rc::default(), can);
    if !mode.is_empty() {
        driver.app.play(crate::mode(mode), Some(1));
    }
    driver.keys(keys);
    driver
}

/// The view of each of [`screens_on`], for tests that only look. Getting to them takes seconds.
pub fn views_on(can: Abilities) -> Vec<(&'static str, View)> {
    screens_on(can).map(|(name, driver)| (name, driver.view())).collect()
}

/// Those that need some games played first.
fn histories(can: Abilities) -> Vec<(&'static str, Driver)> {
    let sprints = |keys| {
        let mut driver = after_on(can, "sprint goal.lines=8", "");
        for pace in [190, 150, 170, 160, 120] {
            driver.keys("R").count_down().stack("sprint goal.lines=8", 1, 200, pace).wait(900);
        }
        driver.keys(keys);
        driver
    };
    let lost = |mode, keys| {
        let mut driver = after_on(can, mode, "@1350");
        driver.top_out().keys(keys);
        driver
    };
    vec![
        ("result", sprints("@1200")),
        ("new_best", sprints("@300")),
        ("records", sprints("Esc >Records Enter @200")),
        ("game_over", lost("marathon", "@200")),
        ("duel_result", lost("versus computer.p2=3 players.rounds=1", "@200")),
        ("viewer", lost("marathon", "V Space 5 @200")),
        ("review", lost("marathon", "C @3000")),
        ("royale_result", lost("royale players.count=6", "@8000")),
    ]
}

/// Those of an online room, whose first host has left it to the player.
fn rooms(can: Abilities) -> Vec<(&'static str, Driver)> {
    let room = |mode: &str, others: &[&str], keys: &str| {
        let mut driver = after_on(can, "", "");
        driver.join(
            Meeting::new(1, mode, &[(Line::of(0), Hands::Still)]),
            Line::of(38),
            "Swift Otter",
        );
        driver.meeting().with(0, |client, _| client.leave());
        for (name, round_trip) in others.iter().zip((61..).step_by(40)) {
            let meeting = driver.meeting();
            let other = meeting.join(visit(&[name]), Line::of(round_trip), Hands::Computer(4));
            meeting.guests[other].robot.is_keen = true;
            meeting.command(other, Command::Say(format!("{name} here. One more after this!")));
            driver.wait(100);
        }
        driver.wait(500).keys(keys);
        driver
    };
    let three = ["Maximiliana Woodward", "Zoe", "Bob"];
    let ranked = |go: fn(&mut Driver) -> &mut Driver| {
        let mut driver = Driver::at_server(can);
        go(&mut driver);
        driver
    };
    vec![
        ("quick_match", ranked(Driver::wait_for_an_opponent)),
        ("leaderboard", ranked(Driver::open_a_leaderboard)),
        ("lobby", room("league", &three, "@200")),
        ("lobby_chat", room("together", &three[1..], "T H I @200")),
        ("invite", room("league", &[], "I @200")),
        ("room_member", room("league", &three, "Down Down Down Enter @200")),
        ("room_modes", room("league", &[], "Up Up Up Up Up Up Enter @200")),
        ("online_duel", room("league", &three[..1], &format!("R @3200 {SOLO} @3000"))),
        ("online_menu", room("league", &three, &format!("R @3200 {SOLO} Esc @200"))),
        ("online_race", room("sprint", &three[1..], &format!("R @3200 {SOLO} @3000"))),
        ("online_shared", room("together", &three[..2], &format!("R @3200 {SOLO} @3000"))),
        (
            "race_result",
            room(
                "sprint goal.lines=2",
                &three[1..],
                &format!("R @3200 {}@9000", "Space @60 ".repeat(14)),
            ),
        ),
    ]
}

/// Those of the Learn tab.
fn learning(can: Abilities) -> Vec<(&'static str, Driver)> {
    let tab = |path: &[&str], keys: &str| {
        let mut driver = after_on(can, "", "");
        for label in ["Learn"].iter().chain(path) {
            driver.open(label);
        }
        driver.keys(keys).wait(200);
        driver
    };
    let lesson = |id: &str, keys: &str| {
        let mut driver = after_on(can, "", "");
        driver.learn(id).keys(keys).wait(200);
        driver
    };
    vec![
        ("learn", tab(&[], "")),
        ("course", tab(&["Course"], "")),
        ("openers", tab(&["Course", "Openers"], "")),
        ("drills", tab(&["Drills"], "")),
        (
            "editor",
            tab(&["Puzzle packs", "Perfect clears"], "End E Down Down Down Down Down Enter @500"),
        ),
        ("lesson", lesson("spins/roof", "T")),
        ("opener", lesson("openers/dt", "+Left @500 -Left Space @300")),
        ("solved", lesson("first-steps/drop", "Space @900")),
    ]
}

/// Each group is played only when it is reached.
pub fn screens_on(can: Abilities) -> impl Iterator<Item = (&'static str, Driver)> {
    let quad = format!("marathon {READY}");
    let duel = format!("league computer.p2=5 {READY}");
    let (right, left) = ("Up Right Right Right Right Right Space", "@1400 Space Esc Q");
    let simple = [
        ("home", "marathon", format!("{left} @200")),
        ("all_modes", "", "End Enter @200".into()),
        ("menu", "", "Down Down Down Down O @200".into()),
        ("unfinished", "marathon", format!("{left} O @200")),
        ("marathon", "marathon", SOLO.into()),
        ("quad", &quad, format!("@1400 {right} @110")),
        (
            "callout",
            r#"modern well.width=4 piece=[{art="XXXX/XXXX/XXXX/XXXX"}]"#,
            "@1350 Space @50 Space @300".into(),
        ),
        ("countdown", "sprint", "@600".into()),
        ("paused", "sprint", "@1400 Esc".into()),
        ("danger", "marathon", format!("@1400 {}@300", "Space @50 ".repeat(9))),
        ("retro", "retro deal.previews=3", format!("Esc {SOLO}")),
        ("retro_paused", "retro", format!("Esc {SOLO} Esc")),
        ("basic", "basic", "@1400 +Down @2500 -Down".into()),
        ("dark", "dark", format!("{SOLO} +Down @500")),
        ("dark_50_by_36", "dark well.width=50 well.height=36", format!("{SOLO} +Down @1400")),
        ("pentomino", "pentomino", SOLO.into()),
        ("join", "versus players.count=4", "+A +Up @200".into()),
        ("together", "together", DUO.into()),
        ("together_wide", "together players.count=4 well.width=64", DUO.into()),
        ("versus", "versus", DUO.into()),
        ("versus_4", "versus players.count=4", DUO.into()),
        ("practice", "practice", format!("{SOLO} T @300")),
        ("duel", &duel, format!("@1400 {right} @200")),
        ("computer", "versus computer.p2=4", format!("{SOLO} @4000")),
        ("royale", "royale garbage.start=6", format!("{SOLO} V @3000")),
        ("teams", "teams garbage.start=4", format!("{SOLO} @3000")),
        ("crowd_for_two", "royale players.count=8 computer.p2=0", DUO.into()),
        (
            "classic",
            "classic",
            "@1400 +Down @1500 -Down @300 Left Left +Down @1200 -Down @500".into(),
        ),
        ("arcade", "arcade levels.start=90 levels.every=2", "@1400 +Down @4000".into()),
        ("tsd", "tsd fail.pieces=50 deal.previews=6", SOLO.into()),
        ("online", "", ">Online @200".into()),
        ("settings", "", ">Settings @200".into()),
        ("look", "", ">Settings Down Down Enter Down Down @200".into()),
        ("keys", "", ">Settings Enter Down Down @200".into()),
        ("handling", "", ">Settings Down Enter Down @200".into()),
    ];
    let simple: Vec<_> =
        simple.iter().map(|(name, mode, keys)| (*name, after_on(can, mode, keys))).collect();
    simple.into_iter().chain([histories, rooms, learning].into_iter().flat_map(move |of| of(can)))
}
