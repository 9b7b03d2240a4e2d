//! The ranked daily game.

use fourfall_engine::Action;
use fourfall_net::message::Command;
use fourfall_net::ranking::{Answer, Question, Task};
use fourfall_net::{Refusal, Trouble};
use fourfall_play::Replay;
use fourfall_testkit::mode;

use crate::caller::{Caller, ask, begin, end_of, until};
use crate::database::Database;
use crate::games::{DAY, Game, key, node_after, players, start_of_today};
use crate::node::{Node, operate};

on_both![
    every_node_deals_one_secret_seed_once_to_each_player,
    a_try_that_starts_after_midnight_belongs_to_the_day_of_its_seed,
];

fn try_daily(node: &Node, player: u64) -> Caller {
    Caller::on_request(node, "Ann", Task::Ranked("daily".into()), Some(key(player)))
}

fn every_node_deals_one_secret_seed_once_to_each_player(database: &Database) {
    players(database, 3);
    let [one, other] = ["a", "b"].map(|name| Node::start(database, name));
    let mut both = [try_daily(&one, 1), try_daily(&other, 2)];
    begin(&mut both);
    let seeds =
        both.each_ref().map(|own| own.client.arena().unwrap().confirmed().series.header.seed);
    assert_eq!(seeds[0], seeds[1]);
    assert_ne!(Some(seeds[0]), mode("daily").daily_seed(start_of_today()));
    both[0].act(Action::Resign);
    until(&mut both, |all| all[0].standing().is_some());
    both[0].client.command(Command::Ready(true));
    both[0].client.command(Command::Say("Again".into()));
    until(&mut both, |all| all[0].client.chat().len() == 1);
    assert_eq!(both[0].client.room().unwrap().0.status, fourfall_net::lobby::Status::NeedsReady);
    both[1].client.leave();

    let (restored, file) = (Database::sqlite(), database.path("backup"));
    operate(database, &["backup", file.to_str().unwrap()]).unwrap();
    operate(&restored, &["restore", file.to_str().unwrap()]).unwrap();
    for (node, player) in [(&other, 1), (&one, 2), (&Node::start(&restored, "a"), 1)] {
        assert_eq!(end_of(&mut [try_daily(node, player)]), Trouble::Refused(Refusal::DailyTried));
    }

    let (path, question) = (format!("{}/replay", both[0].path()), Question::Replay(both[0].id()));
    assert!(matches!(ask(&one, Some(key(2)), question.clone()), Answer::Replay(_)));
    assert_eq!([one.status(&both[0].path()), one.status(&path)], [200, 403]);
    for key in [None, Some(key(3))] {
        let mut asker = [Caller::on_request(&one, "Cy", Task::Ask(question.clone()), key)];
        assert_eq!(end_of(&mut asker), Trouble::Refused(Refusal::DailyWithheld));
    }
    database.session().run(&format!(
        "UPDATE matches SET date = date - {DAY}; UPDATE daily_seeds SET day = day - 1"
    ));
    assert_eq!(one.status(&path), 200);
}

fn a_try_that_starts_after_midnight_belongs_to_the_day_of_its_seed(database: &Database) {
    let (mut session, today) = (players(database, 1), start_of_today());
    let mut result = Game { id: 1, player: 1, date: today + 2, score: 1 }.result();
    result["mode"] = "daily".into();
    let replay =
        Replay::from_bytes(&hex::decode(result["replay"].as_str().unwrap()).unwrap()).unwrap();
    operate(database, &["players"]).unwrap();
    session.run(&format!(
        "INSERT INTO daily_seeds VALUES ({}, {})",
        today / DAY - 1,
        replay.header.seed
    ));
    let node = node_after(database, [result]);
    assert_eq!(node.column("api/leaderboards/daily", "date"), serde_json::json!([]));
    assert_eq!(
        node.column("api/leaderboards/daily?period=all", "date"),
        serde_json::json!([today - 1])
    );
}

#[cfg(unix)]
#[test]
fn a_try_that_a_stop_cuts_short_is_given_back_but_not_one_that_its_player_ends() {
    let database = Database::sqlite();
    players(&database, 2);
    let mut node = Node::start(&database, "a");
    let mut both = [try_daily(&node, 1), try_daily(&node, 2)];
    begin(&mut both);
    both[1].client.command(Command::Stop);
    both[1].act(Action::Resign);
    until(&mut both, |all| all[1].standing().is_some());
    node.signal();
    until(&mut both, |_| node.json("health")["status"] == "stopping");
    node.signal();
    assert_eq!(end_of(&mut both), Trouble::Refused(Refusal::Closing));
    assert!(node.process.0.wait().unwrap().success());

    let node = Node::start(&database, "a");
    begin(&mut [try_daily(&node, 1)]);
    assert_eq!(end_of(&mut [try_daily(&node, 2)]), Trouble::Refused(Refusal::DailyTried));
}
