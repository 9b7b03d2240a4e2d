//! Stops, crashes, and several nodes on one database.

use std::fs;

use fourfall_engine::Action;
use fourfall_net::message::{Goal, Opening};
use fourfall_net::ranking::{Standing, Task};
use fourfall_net::{Refusal, Trouble};
use serde_json::json;

use crate::caller::{Caller, begin, end_of, until};
use crate::database::Database;
use crate::node::{Node, ratings};

on_both![a_stop_lets_the_match_under_way_finish_and_starts_no_other];

fn a_stop_lets_the_match_under_way_finish_and_starts_no_other(database: &Database) {
    let mut node = Node::start(database, "a");
    let mut both = Caller::friends(&node, &node);
    begin(&mut both);
    node.signal();
    until(&mut both, |_| node.json("health")["status"] == "stopping");
    let mut late = [Caller::new(&node, "Cy", Goal::Open(Opening::default()))];
    assert_eq!(end_of(&mut late), Trouble::Refused(Refusal::Stopping));
    both[1].act(Action::Resign);
    assert_eq!(end_of(&mut both), Trouble::Refused(Refusal::Closing));
    assert!(node.process.0.wait().unwrap().success());
    assert_eq!(Node::start(database, "b").json(&both[0].path())["winner"], "Host");
}

#[test]
fn on_postgres_a_node_that_dies_costs_only_its_own_matches_and_its_players_go_on_elsewhere() {
    let database = Database::postgres();
    let (mut dying, living) = (Node::start(&database, "a"), Node::start(&database, "b"));
    let mut across = [(&dying, "Ann"), (&living, "Bob")]
        .map(|(node, name)| Caller::on_request(node, name, Task::QuickMatch, None));
    begin(&mut across);
    across[1].client.leave();
    until(&mut across, |all| all[0].standing().is_some());
    let stored = dying.json(&across[0].path());

    let mut all: Vec<Caller> = Caller::friends(&dying, &living).into();
    all.extend(Caller::friends(&living, &dying));
    begin(&mut all);
    let lost = all[0].path();
    dying.process.0.kill().unwrap();
    assert_eq!(end_of(&mut all), Trouble::RoomClosed);
    all[3].act(Action::Resign);
    until(&mut all, |all| all[2].result.is_some() && living.status(&all[2].path()) == 200);
    assert_eq!((living.status(&lost), living.json(&across[0].path())), (404, stored));
    assert_eq!(ratings(&database), json!([1516, 1484]));

    let mut again = across
        .each_ref()
        .map(|old| Caller::on_request(&living, "Again", Task::QuickMatch, old.key));
    begin(&mut again);
}

#[test]
fn on_postgres_results_wait_for_the_database_and_count_once_even_across_a_crash() {
    let database = Database::postgres();
    let mut node = Node::start(&database, "a");
    let mut all: Vec<Caller> = (0..12)
        .map(|number| Caller::on_request(&node, &format!("P{number}"), Task::QuickMatch, None))
        .collect();
    begin(&mut all);
    assert!(database.crash());
    until(&mut all, |_| node.status("health") == 503);
    let ids: Vec<_> = all.iter().map(Caller::id).collect();
    for index in 0..all.len() {
        if ids[..index].contains(&ids[index]) {
            all[index].client.leave();
        }
    }
    let has_won = |own: &&Caller| own.result.is_some();
    until(&mut all, |all| {
        all.iter().filter(has_won).count() == 6 && node.json("health")["results_waiting"] == 6
    });
    assert_eq!(node.json("health")["database"], "away");
    assert_eq!(node.status("api/leaderboards/league"), 503);
    assert!(all.iter().all(|own| own.standing().is_none()));

    let files = fs::read_dir(database.path("a/outbox")).unwrap().map(|file| file.unwrap().path());
    let waiting: Vec<_> = files.map(|path| (fs::read(&path).unwrap(), path)).collect();
    database.start();
    let is_told = |own: &&Caller| {
        matches!(own.standing(), Some(Standing::Rated { before: 1500, after: 1516, .. }))
    };
    until(&mut all, |all| all.iter().filter(is_told).count() == 6 && node.status("health") == 200);

    // As if it had died after each write, and before crossing it off.
    node.process.0.kill().unwrap();
    for (bytes, path) in waiting {
        fs::write(path, bytes).unwrap();
    }
    let node = Node::start(&database, "a");
    until(&mut [], |_| node.json("health")["results_waiting"] == 0);
    assert_eq!(ratings(&database), json!([[1516; 6], [1484; 6]].concat()));
}
