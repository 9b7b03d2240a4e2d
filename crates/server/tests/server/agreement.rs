//! One match has one result: on the screen, in the record, in a replay and in the API.
//!
//! The matches are played in simulated time, and handed to a real server through its outbox.

use fourfall_net::Played;
use fourfall_net::message::{Command, MatchId};
use fourfall_play::{Replay, SeatResult};
use fourfall_testkit::{Driver, Hands, Line, Meeting, Network};
use serde_json::{Value, json};

use crate::caller::until;
use crate::database::Database;
use crate::node::Node;

on_both![the_screen_the_record_the_replay_and_the_api_agree_on_matches_of_every_kind];

/// Random keys clear rows in a narrow well, and soon fill it.
const NARROW: &str = "well.width=4 well.height=10 pieces=small attack.lines=[1,2,3,4]";
/// Each with how many play it besides Ann.
const KINDS: [(&str, usize); 8] = [
    ("versus players.rounds=3", 1),
    ("league players.rounds=2", 1),
    ("versus players.rounds=2", 2),
    ("teams players.rounds=2", 3),
    ("versus players.rounds=2", 7),
    ("sprint goal.lines=3", 2),
    ("marathon", 4),
    ("together", 1),
];

/// Ann plays with random keys, in the last seat, until her result is showing.
fn play(seed: u64, (mode, others): (&str, usize)) -> (Driver, Played) {
    let mode = if mode == "together" {
        "together well.height=8".into()
    } else {
        format!("{mode} {NARROW}")
    };
    let (mut driver, mut dice) = (Driver::fresh(), Network::new(seed));
    let meeting = Meeting::new(seed, &mode, &vec![(Line::of(60), Hands::Random); others]);
    driver.join(meeting, Line::of(80), "Ann");
    for guest in 0..others {
        driver.meeting().command(guest, Command::Ready(true));
    }
    driver.keys("R @3200");
    while driver.is_in_game() {
        driver.keys(["Left", "Right", "X", "Space"][dice.below(4) as usize]).wait(150);
    }
    let played = driver.meeting().network.room.as_mut().unwrap().take_played().unwrap();
    (driver, played)
}

/// As a result waits in the outbox. An `is_old` one has no places, and wrong figures.
fn waiting(played: &Played, id: MatchId, is_old: bool) -> Value {
    let mut seats = json!(played.seats);
    for seat in seats.as_array_mut().unwrap().iter_mut().filter(|_| is_old) {
        seat.as_object_mut().unwrap().remove("place");
        seat["score"] = 1.into();
        seat["lines"] = 0.into();
    }
    json!({
        "id": id.to_string(),
        "kind": played.kind,
        "mode": played.replay.header.mode.name,
        "date": played.replay.date,
        "time_ms": played.replay.end.ms(),
        "checksum": format!("{:016x}", played.checksum),
        "seats": seats,
        "replay": hex::encode(played.replay.to_bytes()),
    })
}

/// What `verify` reports of each seat.
fn verified(bytes: &[u8]) -> Value {
    let replay = Replay::from_bytes(bytes).unwrap();
    let series = replay.play_through();
    assert_eq!(series.summary(), replay.result);
    let figures = |SeatResult { place, rounds, summary: own }| {
        json!([place, rounds, own.won, own.score, own.lines, own.pieces])
    };
    SeatResult::all(&series).into_iter().map(figures).collect()
}

fn digits(text: &str) -> Value {
    text.replace(|letter: char| !letter.is_ascii_digit(), "").parse::<u64>().unwrap().into()
}

fn check_screen(driver: &Driver, stored: &Value) {
    let players = stored["players"].as_array().unwrap();
    let (ann, words) = (&players[players.len() - 1], driver.words());
    match (stored["mode"].as_str().unwrap(), players.len()) {
        ("together", _) => return assert_eq!(digits(&driver.stat("Score")), ann["score"]),
        ("teams", _) => {
            let rounds = format!("{} - {}", ann["rounds"], players[0]["rounds"]);
            return assert_eq!(driver.stat("Rounds"), rounds);
        }
        ("sprint", _) => {}
        ("marathon", _) => {
            for player in players {
                let row = format!("\n{}\n{}\n", player["place"], player["name"].as_str().unwrap());
                let after = words.rsplit_once(&row).unwrap_or_else(|| panic!("{row} in {words}")).1;
                assert_eq!(digits(after.lines().next().unwrap()), player["score"]);
            }
        }
        (_, 2) => {
            let rounds = format!("{} - {}", ann["rounds"], players[0]["rounds"]);
            assert_eq!(driver.stat("Rounds"), rounds);
        }
        (_, count) => {
            let shown = driver.stat("Your place");
            assert_eq!(digits(shown.strip_suffix(&format!(" of {count}")).unwrap()), ann["place"]);
        }
    }
    let heading = match stored["winner"].as_str() {
        Some("Ann") => "You win".into(),
        Some(name) => format!("{name} wins"),
        None => "A draw".into(),
    };
    assert!(words.lines().take(3).any(|line| line == heading), "{words}");
}

fn check_record(driver: &Driver, stored: &Value, figures: &Value) {
    let record: Value = serde_json::from_str(&driver.text("records.jsonl")).unwrap();
    let players = stored["players"].as_array().unwrap();
    let ann = &players[players.len() - 1];
    for field in ["won", "score", "lines", "pieces"] {
        assert_eq!(record[field], ann[field], "{field}");
    }
    assert_eq!(record["time_ms"], stored["time_ms"]);
    assert_eq!(record["rounds"][0].as_u64().unwrap_or(0), ann["rounds"]);
    assert!(players.len() <= 2 || record["place"] == ann["place"]);
    let replay = driver.file(&format!("replays/{}.ffr", record["id"].as_str().unwrap()));
    assert_eq!(&verified(&replay), figures);
}

fn the_screen_the_record_the_replay_and_the_api_agree_on_matches_of_every_kind(
    database: &Database,
) {
    let outbox = database.path("a").join("outbox");
    std::fs::create_dir_all(&outbox).unwrap();
    let mut matches = Vec::new();
    for (seed, kind) in (0..).zip(KINDS) {
        let (driver, played) = play(seed, kind);
        let ids = [MatchId(2 * seed), MatchId(2 * seed + 1)];
        for (id, is_old) in ids.into_iter().zip([false, true]) {
            let result = waiting(&played, id, is_old).to_string();
            std::fs::write(outbox.join(format!("{id}.json")), result).unwrap();
        }
        matches.push((driver, ids.map(|id| format!("api/matches/{id}"))));
    }
    let node = Node::start(database, "a");
    until(&mut [], |_| node.json("health")["results_waiting"] == 0);
    for (driver, [path, of_old]) in matches {
        let stored = node.json(&path);
        assert_eq!(node.json(&of_old)["players"], stored["players"]);
        let fields = ["place", "rounds", "won", "score", "lines", "pieces"];
        let of_seat = |seat: &Value| json!(fields.map(|field| &seat[field]));
        let figures: Value = stored["players"].as_array().unwrap().iter().map(of_seat).collect();
        assert_eq!(verified(&node.request("GET", &format!("{path}/replay")).2), figures);
        check_record(&driver, &stored, &figures);
        check_screen(&driver, &stored);
    }
}
