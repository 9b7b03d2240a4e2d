//! Quick match, leaderboards and public rooms, on one node.

use fourfall_engine::Action;
use fourfall_net::message::{Command, Goal, Opening};
use fourfall_net::ranking::{Answer, Question, Rating, Standing, Task};
use fourfall_net::{Phase, Refusal, Trouble};
use fourfall_play::Replay;
use serde_json::json;

use crate::caller::{Caller, ask, duel, end_of, marathons, until};
use crate::database::Database;
use crate::node::{Node, ratings};

on_both![
    leaving_a_quick_match_loses_it_and_moves_both_ratings,
    leaving_a_quick_match_before_its_start_is_free_but_not_again_and_again,
    a_leaderboard_has_each_players_best_in_pages_with_replays_that_verify,
    everyone_gets_the_days_seed_and_no_other_seed_twice,
    a_player_who_deletes_their_data_leaves_no_name_and_wipes_out_no_loss,
    only_a_room_that_its_host_publishes_is_listed,
    a_bad_request_gets_a_sentence_and_a_4xx,
];

fn leaving_a_quick_match_loses_it_and_moves_both_ratings(database: &Database) {
    let node = Node::start(database, "a");
    let [ann, bob] = duel(&node);
    let standing = Standing::Rated { before: 1500, after: 1516, duels_to_go: 14, is_repeat: false };
    assert_eq!(ann.standing(), Some(standing));
    let stored = node.json(&ann.path());
    assert_eq!(
        (&stored["winner"], &stored["kind"], &stored["mode"]),
        (&json!("Ann"), &json!("rated"), &json!("league"))
    );
    assert_eq!(ratings(database), json!([1516, 1484]));
    assert_eq!(node.json("api/leaderboards/league"), json!([]), "both are provisional");
    let Answer::History(rating, past) = ask(&node, bob.key, Question::History { after: None })
    else {
        panic!()
    };
    assert_eq!(rating, Some(Rating { points: 1484, duels_to_go: 14 }));
    assert_eq!(past.rows[0].duel, Some(("Ann".into(), false, -16)));
    let metrics = String::from_utf8(node.request("GET", "metrics").2).unwrap();
    assert!(metrics.contains("\nfourfall_matches_stored_total 1\n"), "{metrics}");
    assert!(node.log().lines().all(|line| serde_json::from_str::<serde_json::Value>(line).is_ok()));
    assert!(
        !node.log().contains("hunter2") && !node.log().contains(&hex::encode(ann.key.unwrap().0))
    );
}

fn leaving_a_quick_match_before_its_start_is_free_but_not_again_and_again(database: &Database) {
    let (node, mut key) = (Node::start(database, "a"), None);
    for _ in 0..2 {
        let mut both = [("Ann", None), ("Bob", key)]
            .map(|(name, key)| Caller::on_request(&node, name, Task::QuickMatch, key));
        until(&mut both, |all| all[1].client.arena().is_some());
        both[1].client.leave();
        until(&mut both, |all| all[0].result.is_some());
        assert!(!both[0].result.as_ref().unwrap().counts);
        assert_eq!(node.status(&both[0].path()), 404);
        key = both[1].key;
    }
    assert!(matches!(ask(&node, key, Question::History { after: None }), Answer::History(None, _)));
    // The room tells the database in its own time.
    let mut trouble = None;
    until(&mut [], |_| {
        let mut one = [Caller::on_request(&node, "Bob", Task::QuickMatch, key)];
        until(&mut one, |all| {
            all[0].client.search().is_some() || all[0].client.trouble().is_some()
        });
        trouble = one[0].client.trouble().cloned();
        trouble.is_some()
    });
    assert!(
        matches!(trouble, Some(Trouble::Refused(Refusal::LeftTooOften(1..=10)))),
        "{trouble:?}"
    );
}

fn a_leaderboard_has_each_players_best_in_pages_with_replays_that_verify(database: &Database) {
    let (node, odd) = (Node::start(database, "a"), "'); DROP TABLE--<b>");
    let [ann, ..] = marathons(&node, [("Ann", None, 2), (odd, None, 4), ("Cy", None, 0)]);
    let [worse] = marathons(&node, [("Ann", ann.key, 0)]);
    assert_eq!(
        worse.standing(),
        Some(Standing::Entered { is_improved: false, all_time: 2, week: 2, day: 2 })
    );
    assert_eq!(
        node.column("api/leaderboards/marathon?period=week", "name"),
        json!([odd, "Ann", "Cy"])
    );
    let next = node.request("GET", "api/leaderboards/marathon?per_page=2").1;
    assert_eq!(next.as_deref(), Some("<?page=2&per_page=2>; rel=\"next\""));
    assert_eq!(node.column("api/leaderboards/marathon?page=2&per_page=2", "place"), json!([3]));
    let entry = &node.json("api/leaderboards/marathon")[1];
    let bytes = node.request("GET", &entry["replay"].as_str().unwrap()[1..]).2;
    assert_eq!(Replay::from_bytes(&bytes).unwrap().play_through().summary().score, entry["score"]);
    assert_eq!(ask(&node, None, Question::Replay(ann.id())), Answer::Replay(bytes));
}

fn everyone_gets_the_days_seed_and_no_other_seed_twice(database: &Database) {
    let node = Node::start(database, "a");
    let mut all = ["daily", "daily", "sprint", "sprint"]
        .map(|mode| Caller::on_request(&node, "Ann", Task::Ranked(mode.into()), None));
    until(&mut all, |all| {
        all.iter().all(|own| own.client.arena().is_some_and(|own| own.phase() == Phase::Running))
    });
    let seeds =
        all.each_ref().map(|own| own.client.arena().unwrap().confirmed().series.header.seed);
    assert!(seeds[0] == seeds[1] && seeds[2] != seeds[3], "{seeds:?}");
    all[2].act(Action::Tap(fourfall_engine::Button::Hard));
    all[2].act(Action::Resign);
    until(&mut all, |all| all[2].standing().is_some());
    assert_eq!(
        (all[2].standing(), node.json("api/leaderboards/sprint")),
        (Some(Standing::NotEntered), json!([]))
    );
    let mut unranked = [Caller::on_request(&node, "Ann", Task::Ranked("practice".into()), None)];
    assert_eq!(end_of(&mut unranked), Trouble::Refused(Refusal::NoLeaderboard));
}

fn a_player_who_deletes_their_data_leaves_no_name_and_wipes_out_no_loss(database: &Database) {
    let node = Node::start(database, "a");
    let [ann, bob] = duel(&node);
    let [solo] = marathons(&node, [("Bob", bob.key, 0)]);
    assert_eq!(ask(&node, bob.key, Question::Forget), Answer::Forgotten);
    assert_eq!(
        (node.status(&solo.path()), node.json("api/leaderboards/marathon")),
        (404, json!([]))
    );
    assert_eq!(ratings(database), json!([1516]));
    assert!(!node.json(&ann.path()).to_string().contains("Bob"));
    let replay =
        Replay::from_bytes(&node.request("GET", &format!("{}/replay", ann.path())).2).unwrap();
    assert!(replay.header.mode.online.iter().any(|seat| seat.name == "Deleted player"));
}

fn only_a_room_that_its_host_publishes_is_listed(database: &Database) {
    let node = Node::start(database, "a");
    let mut hosts =
        ["Ann", "Bob"].map(|name| Caller::new(&node, name, Goal::Open(Opening::default())));
    until(&mut hosts, |all| all.iter().all(|own| own.client.room().is_some()));
    hosts[1].client.command(Command::Publish(true));
    until(&mut hosts, |_| node.column("api/rooms", "host") == json!(["Bob"]));
    hosts[1].client.command(Command::Lock(true));
    until(&mut hosts, |_| node.json("api/rooms") == json!([]));
}

fn a_bad_request_gets_a_sentence_and_a_4xx(database: &Database) {
    let node = Node::start(database, "a");
    let cases = [
        ("api/matches/0", 404),
        ("api/matches/1'%20OR%20'1'='1/replay", 404),
        ("api/matches/%FF", 400),
        ("api/leaderboards/%00", 404),
        ("api/leaderboards/sprint?page=0", 400),
        ("api/leaderboards/sprint?page=99999999999999999999", 400),
        ("api/leaderboards/sprint?per_page=101", 400),
        ("api/leaderboards/sprint?period=year", 400),
        ("api/rooms?page=1&page=2", 400),
        ("api/players", 404),
    ];
    for (path, status) in cases {
        assert_eq!(node.status(path), status, "{path}");
        assert!(node.json(path)["error"].as_str().unwrap().ends_with('.'), "{path}");
    }
    assert_eq!(node.request("DELETE", "api/leaderboards/sprint").0, 405);
    assert_eq!(node.status("health"), 200);
}
