//! Online play. The first host of each room has left it to the player.

use fourfall_app::{Abilities, Event};
use fourfall_net::message::{Command, ToClient};
use fourfall_net::ranking::{Answer, Listing};

use super::exhibit::{Exhibit, SOLO, after_on};
use crate::{Driver, Hands, Line, Meeting, destination, ranked as lists};

const THREE: [&str; 3] = ["Maximiliana Woodward", "Zoe", "Bob"];

fn room(can: Abilities, mode: &str, others: &[&str], keys: &str) -> Driver {
    let mut driver = after_on(can, "", "");
    driver.join(Meeting::new(1, mode, &[(Line::of(0), Hands::Still)]), Line::of(38), "Swift Otter");
    driver.meeting().with(0, |client, _| client.leave());
    for (name, round_trip) in others.iter().zip([61, 101, 141].into_iter().cycle()) {
        let meeting = driver.meeting();
        let other = meeting.join(destination(&[name]), Line::of(round_trip), Hands::Computer(4));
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

fn over_lobby(can: Abilities, row: &str) -> Driver {
    let mut driver = room(can, "versus", &THREE, "");
    driver.open(row).wait(200);
    driver
}

fn history(driver: &mut Driver) -> &mut Driver {
    driver.destination_a_busy_server().will_hear([lists::history()]).open("Your history").wait(400)
}

fn player(driver: &mut Driver) -> &mut Driver {
    driver.destination_a_busy_server().open("Your player").wait(400)
}

pub const ALL: &[Exhibit] = &[
    ("online", |can| ranked(can, Driver::destination_a_busy_server)),
    ("online_no_server", |can| after_on(can, "", ">Online @200")),
    ("online_no_answer", |can| ranked(can, |driver| driver.wait(2000))),
    ("online_server", |can| ranked(can, |driver| driver.open("Server").wait(200))),
    ("online_name", |can| ranked(can, |driver| driver.open("Your name").wait(200))),
    ("online_wrong_code", |can| {
        ranked(can, |driver| driver.send(Event::Paste("BBBBB".into())).wait(400))
    }),
    ("quick_match", |can| ranked(can, Driver::wait_for_an_opponent)),
    ("leaderboards", |can| ranked(can, |driver| driver.open("Leaderboards").wait(200))),
    ("leaderboard", |can| ranked(can, Driver::open_a_leaderboard)),
    ("public_rooms", |can| {
        ranked(can, |driver| driver.will_hear([lists::rooms()]).open("Public rooms").wait(400))
    }),
    ("public_rooms_empty", |can| {
        ranked(can, |driver| {
            let none = ToClient::Answer(Answer::Rooms(Listing::of(Vec::new(), 1)));
            driver.will_hear([none]).open("Public rooms").wait(400)
        })
    }),
    ("history", |can| ranked(can, history)),
    ("history_delete", |can| ranked(can, |driver| history(driver).keys("D @200"))),
    ("player", |can| ranked(can, player)),
    ("recovery_code", |can| ranked(can, |driver| player(driver).keys("Enter @200"))),
    ("lock_out", |can| {
        ranked(can, |driver| player(driver).open("Lock out other devices").wait(200))
    }),
    ("lobby", |can| room(can, "league", &THREE, "@200")),
    ("lobby_alone", |can| room(can, "versus", &[], "@200")),
    ("lobby_full", |can| {
        let names: Vec<String> =
            (10..25).map(|number| format!("Wolfgang Mumford {number}W")).collect();
        room(can, "royale", &Vec::from_iter(names.iter().map(String::as_str)), "@200")
    }),
    ("lobby_chat", |can| room(can, "together", &THREE[1..], "T H I @200")),
    ("invite", |can| room(can, "league", &THREE, "I @200")),
    ("room_member", |can| over_lobby(can, THREE[0])),
    ("room_modes", |can| over_lobby(can, "Game")),
    ("room_options", |can| over_lobby(can, "Options")),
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
        driver.meeting().guests.last_mut().unwrap().is_frozen = true;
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
