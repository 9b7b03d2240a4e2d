//! No result is lost in silence: not to a stop, a full disk or a damaged file.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use fourfall_net::ranking::{Standing, Task};
use fourfall_net::{Refusal, Trouble};
use serde_json::json;

use crate::caller::{Caller, begin, end_of, until};
use crate::database::Database;
use crate::node::{Node, operate};

/// Ann beats Bob, who leaves, just after the database has gone.
fn duel_with_no_database(node: &Node, database: &Database) -> [Caller; 2] {
    let mut both =
        ["Ann", "Bob"].map(|name| Caller::on_request(node, name, Task::QuickMatch, None));
    begin(&mut both);
    assert!(database.crash());
    both[1].client.leave();
    until(&mut both, |all| all[0].result.is_some() && node.json("health")["results_waiting"] == 1);
    both
}

#[test]
fn a_ranked_game_that_outlasts_a_stop_is_scored_as_it_stands() {
    let database = Database::sqlite();
    let mut node = Node::start(&database, "a");
    let mut ann = [Caller::on_request(&node, "Ann", Task::Ranked("marathon".into()), None)];
    begin(&mut ann);
    node.signal();
    until(&mut ann, |_| node.json("health")["status"] == "stopping");
    node.signal();
    assert_eq!(end_of(&mut ann), Trouble::Refused(Refusal::Closing));
    assert!(node.process.0.wait().unwrap().success());
    let score = ann[0].result.as_ref().unwrap().played.series.summary().score;
    let board = Node::start(&database, "b").column("api/leaderboards/marathon", "score");
    assert!(score > 0 && board == json!([score]), "{score} {board}");
}

#[test]
fn on_postgres_a_result_with_nowhere_to_go_fails_the_exit_and_is_restored_from_the_log() {
    let database = Database::postgres();
    let (mut node, outbox) = (Node::start(&database, "a"), database.path("a/outbox"));
    // As on a full disk, nothing can be written there, even by root.
    fs::remove_dir(&outbox).unwrap();
    let mut both = duel_with_no_database(&node, &database);
    until(&mut both, |all| all[0].standing() == Some(Standing::Unsaved));
    assert_eq!(node.json("health")["results_unsaved"], 1);
    node.signal();
    assert_eq!(node.process.0.wait().unwrap().code(), Some(1));

    database.start();
    let log = database.path("a.log");
    let restore = || operate(&database, &["restore-results", log.to_str().unwrap()]);
    assert_eq!(restore(), Ok(format!("Restored the match {}.\n", both[0].id())));
    assert!(restore().unwrap().contains("stored already"));
    let stored = Node::start(&database, "b").json(&both[0].path());
    let ann =
        stored["players"].as_array().unwrap().iter().find(|own| own["name"] == "Ann").unwrap();
    assert!(ann["won"] == true && ann["rating_after"].as_i64() > Some(1500), "{stored}");

    fs::write(&log, node.log().replace(r#""parts":1"#, r#""parts":2"#)).unwrap();
    assert!(restore().unwrap_err().contains("only a part"));
    let cut: Vec<String> =
        node.log().lines().map(|line| line.chars().take(300).collect()).collect();
    fs::write(&log, cut.join("\n")).unwrap();
    assert!(restore().unwrap_err().contains("cut short"));
    fs::write(&log, "nothing of note").unwrap();
    assert!(restore().unwrap_err().contains("no unsaved result"));
}

#[test]
fn on_postgres_a_waiting_result_is_private_and_damage_to_it_shows_until_it_is_mended() {
    let database = Database::postgres();
    let mut node = Node::start(&database, "a");
    let [ann, _] = duel_with_no_database(&node, &database);
    node.signal();
    assert!(node.process.0.wait().unwrap().success());
    let file = database.path(&format!("a/outbox/{}.json", ann.id()));
    for path in [&file, file.parent().unwrap()] {
        assert_eq!(fs::metadata(path).unwrap().permissions().mode() & 0o077, 0);
    }

    // It is still JSON, with one byte of its replay changed.
    let sound = fs::read_to_string(&file).unwrap();
    fs::write(&file, sound.replace(r#""replay":"46"#, r#""replay":"47"#)).unwrap();
    database.start();
    let node = Node::start(&database, "a");
    let health = || (node.status("health"), node.json("health")["results_damaged"].clone());
    assert_eq!(health(), (503, json!(1)));
    fs::write(&file, sound).unwrap();
    until(&mut [], |_| health() == (200, json!(0)) && node.status(&ann.path()) == 200);
    fs::write(file.with_file_name("other.json"), "{").unwrap();
    until(&mut [], |_| health() == (503, json!(1)));
}

#[test]
fn on_postgres_a_waiting_result_is_kept_for_its_own_database() {
    let (database, wrong) = (Database::postgres(), Database::sqlite());
    let mut node = Node::start(&database, "a");
    let [ann, _] = duel_with_no_database(&node, &database);
    let mut queued = [Caller::on_request(&node, "Cy", Task::QuickMatch, None)];
    assert_eq!(end_of(&mut queued), Trouble::Refused(Refusal::DatabaseAway));
    node.signal();
    assert!(node.process.0.wait().unwrap().success());

    let file = format!("a/outbox/{}.json", ann.id());
    fs::create_dir_all(wrong.path("a/outbox")).unwrap();
    fs::copy(database.path(&file), wrong.path(&file)).unwrap();
    let other = Node::start(&wrong, "a");
    until(&mut [], |_| other.json("health")["results_damaged"] == 1);
    assert!(other.status(&ann.path()) == 404 && wrong.path(&file).exists());

    database.start();
    let right = Node::start(&database, "a");
    until(&mut [], |_| right.status(&ann.path()) == 200);
}
