//! What whoever runs a server does to it.

use std::fs;

use fourfall_net::ranking::Task;
use fourfall_net::{Refusal, Trouble};
use fourfall_play::Replay;
use serde_json::json;

use crate::caller::{Caller, duel, end_of, marathons};
use crate::database::Database;
use crate::node::{Node, operate};

on_both![
    an_entry_can_be_removed_and_a_player_renamed_or_banned_while_it_runs,
    a_backup_taken_while_it_runs_restores_whole_and_overwrites_nothing,
    a_database_of_format_1_opens_whole,
];

const GOLDEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden/format-1.sqlite");

fn an_entry_can_be_removed_and_a_player_renamed_or_banned_while_it_runs(database: &Database) {
    let node = Node::start(database, "a");
    let [ann, bob, cy] = marathons(&node, [("Ann", None, 4), ("Bob", None, 2), ("Cy", None, 0)]);
    let (board, run) = ("api/leaderboards/marathon", |words: &[&str]| operate(database, words));
    let ids = node.column(board, "player");
    let id = |place: usize| ids[place].as_str().unwrap();
    assert!(run(&["players", "bo"]).unwrap().contains(id(1)));
    run(&["rename", id(0), "Polite"]).unwrap();
    run(&["ban", id(1)]).unwrap();
    run(&["remove-entry", &cy.id().to_string()]).unwrap();
    marathons(&node, [("Rude again", ann.key, 0)]);
    assert_eq!(node.column(board, "name"), json!(["Polite"]));
    let mut banned = [Caller::on_request(&node, "Bob", Task::QuickMatch, bob.key)];
    assert_eq!(end_of(&mut banned), Trouble::Refused(Refusal::Banned));
    run(&["unban", id(1)]).unwrap();
    assert_eq!(node.column(board, "name"), json!(["Polite", "Bob"]));
    assert!(run(&["ban", "nobody"]).unwrap_err().contains("no player has the id `nobody`"));
}

fn a_backup_taken_while_it_runs_restores_whole_and_overwrites_nothing(database: &Database) {
    let (node, other) = (Node::start(database, "a"), database.another());
    let [ann, _] = duel(&node);
    marathons(&node, [("Ann", ann.key, 1)]);
    let file = database.path("backup.sqlite");
    let file = file.to_str().unwrap();
    let contents = "\nPlayers: 2. Matches: 2.\n";
    assert!(operate(database, &["backup", file]).unwrap().ends_with(contents));
    assert!(operate(database, &["backup", file]).unwrap_err().contains("is there already"));
    assert!(operate(database, &["restore", file]).is_err());
    assert!(operate(&other, &["restore", file]).unwrap().ends_with(contents));
    let copy = Node::start(&other, "a");
    for path in [
        &ann.path(),
        &format!("{}/replay", ann.path()),
        "api/leaderboards/league",
        "api/leaderboards/marathon",
    ] {
        assert_eq!(copy.request("GET", path), node.request("GET", path), "{path}");
    }
}

fn a_database_of_format_1_opens_whole(database: &Database) {
    if database.url.starts_with("sqlite:") {
        fs::copy(GOLDEN, database.path("db")).unwrap();
    } else {
        operate(database, &["restore", GOLDEN]).unwrap();
    }
    let node = Node::start(database, "a");
    assert_eq!(node.column("api/leaderboards/league", "rating"), json!([1662, 1338]));
    for mode in ["league", "marathon"] {
        let best = &node.json(&format!("api/leaderboards/{mode}"))[0];
        let replay =
            Replay::from_bytes(&node.request("GET", &best["replay"].as_str().unwrap()[1..]).2)
                .unwrap();
        assert_eq!(
            (&best["name"], replay.play_through().summary()),
            (&json!("Ann"), replay.result)
        );
    }
}

#[test]
fn a_database_that_cannot_be_used_is_explained_without_its_password_and_left_alone() {
    let mut database = Database::sqlite();
    fs::write(database.path("db"), "my shopping list, which is long enough to be read").unwrap();
    assert!(operate(&database, &["players"]).unwrap_err().contains("not a database"));
    assert!(fs::read(database.path("db")).unwrap().starts_with(b"my shopping"));
    database.url = "mysql://me:hunter2@localhost/games".into();
    let complaint = operate(&database, &["players"]).unwrap_err();
    assert!(complaint.contains("`postgres://`") && !complaint.contains("hunter2"), "{complaint}");
}
