//! Screens that need some games played first.

use std::rc::Rc;

use fourfall_app::Abilities;
use fourfall_net::message::Command;

use super::exhibit::{Exhibit, after_on};
use crate::{DATE, Driver, Hands, Line, Meeting, destination};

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

/// A player of some weeks, whose replays are gone.
fn regular(can: Abilities, names: &[&str]) -> Driver {
    let mut lines = String::new();
    for game in 0..120_u64 {
        let (date, luck) = (DATE - (120 - game) * 9000, game * 7919 % 23);
        let (mode, more) = match game % 8 {
            1 => ("marathon", r#""variant":"","rank":"score","won":false"#.to_owned()),
            2 => ("ultra", r#""variant":"","rank":"score","won":true"#.into()),
            3 => ("classic", r#""variant":"levels.start=18","rank":"score","won":false"#.into()),
            4 => ("league", format!(r#""variant":"rated","rank":"score","won":{},"rounds":[{},2],"opponents":["Maximiliana Woodward"]"#, luck % 2 == 1, 1 + luck % 2 * 2)),
            5 => ("sprint", r#""variant":"online","rank":"time","won":false,"rounds":[0,1,0],"place":2,"race":true,"opponents":["Zoe","Bob"]"#.into()),
            _ => ("sprint", r#""variant":"","rank":"time","won":true"#.into()),
        };
        let (score, time_ms) =
            (20_000 + 900 * game + 2130 * luck, 84_000 - 270 * game + 413 * luck);
        lines += &format!(
            r#"{{"format":1,"id":"g{game}","date":{date},"mode":"{mode}",{more},"score":{score},"lines":40,"pieces":102,"time_ms":{time_ms},"effort":{{"keys":{},"attack":30,"faults":{luck}}}}}"#,
            290 + 3 * luck
        );
        lines.push('\n');
    }
    let driver = Driver::with_file("records.jsonl", lines);
    let mut driver = Driver::hosted(Rc::clone(&driver.storage), can);
    driver.open("Records");
    for name in names {
        driver.click(name);
    }
    driver.wait(200);
    driver
}

/// The opponent has left in the middle of a duel, after a word in the chat.
fn deserted(can: Abilities) -> Driver {
    let mut driver = after_on(can, "", "");
    driver.join(Meeting::new(1, "league", &[(Line::of(0), Hands::Still)]), Line::of(38), "Otter");
    let meeting = driver.meeting();
    meeting.with(0, |client, _| client.leave());
    let other = meeting.join(destination(&["Zoe"]), Line::of(60), Hands::Computer(4));
    meeting.guests[other].robot.is_keen = true;
    driver.wait(600).keys("R @3200 Left Space @300 Right Space @9000");
    driver.meeting().command(other, Command::Say("Sorry, I have to go!".into()));
    driver.wait(200).meeting().with(other, |client, _| client.leave());
    driver.wait(4000);
    driver
}

pub const ALL: &[Exhibit] = &[
    ("result", |can| sprints(can, "@1200")),
    ("new_best", |can| sprints(can, "@300")),
    ("no_records", |can| after_on(can, "", ">Records @200")),
    ("first_records", |can| lost(can, "marathon", "Esc >Records @200")),
    ("records", |can| regular(can, &[])),
    ("mode_records", |can| regular(can, &["Sprint"])),
    ("match_records", |can| regular(can, &["League"])),
    ("record_only", |can| regular(can, &["2nd of 3"])),
    ("stored_result", |can| sprints(can, "Esc >Records Enter Enter @200")),
    ("shared_result", |can| lost(can, "together computer.p2=3", "@200")),
    ("deserted_result", deserted),
    ("team_result", |can| {
        after_on(
            can,
            "teams goal.pieces=2 players.rounds=1 computer.p2=1 computer.p3=1 computer.p4=1",
            "@1350 Space @100 Space @9000",
        )
    }),
    ("game_over", |can| lost(can, "marathon", "@200")),
    ("duel_result", |can| lost(can, "versus computer.p2=3 players.rounds=1", "@200")),
    ("ladder_result", |can| lost(can, "ladder players.rounds=1", "@200")),
    ("viewer", |can| lost(can, "marathon", "V Space 5 @200")),
    ("review", |can| lost(can, "marathon", "C @3000")),
    ("royale_result", |can| lost(can, "royale players.count=16", "@8000")),
];
