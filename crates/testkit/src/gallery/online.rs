//! Online play. The first host of each room has left it to the player.

use fourfall_app::Abilities;
use fourfall_net::message::Command;

use super::{Exhibit, SOLO, after_on};
use crate::{Driver, Hands, Line, Meeting, visit};

const THREE: [&str; 3] = ["Maximiliana Woodward", "Zoe", "Bob"];

fn room(can: Abilities, mode: &str, others: &[&str], keys: &str) -> Driver {
    let mut driver = after_on(can, "", "");
    driver.join(Meeting::new(1, mode, &[(Line::of(0), Hands::Still)]), Line::of(38), "Swift Otter");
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
}

fn ranked(can: Abilities, go: fn(&mut Driver) -> &mut Driver) -> Driver {
    let mut driver = Driver::at_server(can);
    go(&mut driver);
    driver
}

pub const ALL: &[Exhibit] = &[
    ("online", |can| after_on(can, "", ">Online @200")),
    ("quick_match", |can| ranked(can, Driver::wait_for_an_opponent)),
    ("leaderboard", |can| ranked(can, Driver::open_a_leaderboard)),
    ("lobby", |can| room(can, "league", &THREE, "@200")),
    ("lobby_chat", |can| room(can, "together", &THREE[1..], "T H I @200")),
    ("invite", |can| room(can, "league", &[], "I @200")),
    ("room_member", |can| room(can, "league", &THREE, "Down Down Down Enter @200")),
    ("room_modes", |can| room(can, "league", &[], "Up Up Up Up Up Up Enter @200")),
    ("online_duel", |can| room(can, "league", &THREE[..1], &format!("R @3200 {SOLO} @3000"))),
    ("online_menu", |can| room(can, "league", &THREE, &format!("R @3200 {SOLO} Esc @200"))),
    ("online_cut_off", |can| {
        let mut driver = room(can, "league", &THREE[..1], &format!("R @3200 {SOLO}"));
        let own = driver.online.as_ref().unwrap().end;
        driver.meeting().network.black_out(own, fourfall_engine::Micros::from_secs(20));
        driver.wait(4000);
        driver
    }),
    ("online_away", |can| {
        let mut driver = room(can, "league", &THREE[..1], &format!("R @3200 {SOLO}"));
        driver.meeting().guests[1].is_frozen = true;
        driver.wait(6000);
        driver
    }),
    ("online_crowd", |can| room(can, "league", &THREE, &format!("R @3200 {SOLO} @3000"))),
    ("online_race", |can| room(can, "sprint", &THREE[1..], &format!("R @3200 {SOLO} @3000"))),
    ("online_shared", |can| room(can, "together", &THREE[..2], &format!("R @3200 {SOLO} @3000"))),
    ("race_result", |can| {
        room(
            can,
            "sprint goal.lines=2",
            &THREE[1..],
            &format!("R @3200 {}@9000", "Space @60 ".repeat(14)),
        )
    }),
];
