//! What the first release stored. `golden/format-1-whole` has its database, a backup of that, a result
//! that was still in its outbox, Ann's key, and what its API said before that result.

use std::fs;
use std::path::PathBuf;

use fourfall_net::identity::Key;
use fourfall_net::ranking::{Answer, Question, Rating};
use fourfall_play::Replay;
use serde_json::{Map, Value, json};

use crate::caller::{ask, until};
use crate::database::Database;
use crate::games::node_after;
use crate::node::{Node, operate, program};

on_both![
    its_database_backup_and_outbox_open_whole,
    one_that_a_build_from_windows_made_opens,
    a_backup_leaves_it_in_its_format,
    it_is_not_migrated_under_an_older_node,
];

fn golden(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/golden/format-1-whole").join(name)
}

/// Fields may have been added.
fn includes(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (_, Value::Object(old)) => old.iter().all(|(field, old)| includes(&new[field], old)),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| includes(new, old))
        }
        _ => new == old,
    }
}

fn its_database_backup_and_outbox_open_whole(database: &Database) {
    let (other, restore) = (database.another(), |database, name| {
        operate(database, &["restore", golden(name).to_str().unwrap()]).unwrap()
    });
    restore(&other, "backup.sqlite");
    if database.url.starts_with("sqlite:") {
        fs::copy(golden("fourfall.sqlite"), database.path("db")).unwrap();
    } else {
        restore(database, "fourfall.sqlite");
    }
    let answers: Map<String, Value> =
        serde_json::from_slice(&fs::read(golden("answers.json")).unwrap()).unwrap();
    for node in [Node::start(&other, "a"), Node::start(database, "a")] {
        for (path, old) in &answers {
            let mut new = node.json(path);
            if path.contains("matches") {
                let replay =
                    Replay::from_bytes(&node.request("GET", &format!("{path}/replay")).2).unwrap();
                assert_eq!(replay.play_through().summary(), replay.result, "{path}");
                // The release gave a duel the score of its last round only.
                if old["kind"] == "rated" {
                    for seat in 0..2 {
                        new["players"][seat]["score"] = old["players"][seat]["score"].clone();
                    }
                }
            }
            assert!(includes(&new, old), "{path}: {new}");
        }
    }

    let waiting = fs::read(golden("outbox/48bf175c3b0b210b.json")).unwrap();
    let node = node_after(database, [serde_json::from_slice(&waiting).unwrap()]);
    assert_eq!(node.column("api/leaderboards/league", "name"), json!(["Bob", "Ann"]));
    let key =
        hex::FromHex::from_hex(fs::read_to_string(golden("ann.key")).unwrap().trim()).unwrap();
    let Answer::History(rating, past) =
        ask(&node, Some(Key(key)), Question::History { after: None })
    else {
        panic!()
    };
    assert_eq!((rating, past.rows.len()), (Some(Rating { points: 1433, duels_to_go: 0 }), 4));
    operate(database, &["remove-entry", "43f0abd2517e9fc7"]).unwrap();
    assert_eq!(node.column("api/leaderboards/marathon", "score"), json!([114, 100, 38]));
}

fn one_that_a_build_from_windows_made_opens(database: &Database) {
    let mut session = database.make_format_1("\r\n");
    assert_eq!(Node::start(database, "a").json("api/leaderboards/sprint"), json!([]));
    session.run("INSERT INTO _sqlx_migrations SELECT 99, description, installed_on, success, checksum, 0 FROM _sqlx_migrations LIMIT 1");
    assert!(operate(database, &["players"]).unwrap_err().contains("needs a newer fourfall-server"));
}

fn a_backup_leaves_it_in_its_format(database: &Database) {
    let (session, copy) = (crate::games::players(database, 2), Database::sqlite());
    operate(database, &["backup", copy.path("db").to_str().unwrap()]).unwrap();
    for mut session in [session, copy.session()] {
        let count = |table| session.number(&format!("SELECT COUNT(*) FROM {table}"));
        assert_eq!(["_sqlx_migrations", "players"].map(count), [1, 2]);
    }
}

fn it_is_not_migrated_under_an_older_node(database: &Database) {
    let mut session = database.make_format_1("\n");
    session
        .run(&format!("INSERT INTO nodes VALUES ('old', '', {})", fourfall_rooms::date() + 1000));
    let mut command = program(database, "a");
    let mut newer = fourfall_testkit::Process::spawn(command.arg("players")).unwrap();
    until(&mut [], |_| {
        session.run("UPDATE nodes SET lease_ends = lease_ends + 1");
        newer.0.try_wait().unwrap().is_some()
    });
    assert_eq!(session.number("SELECT COUNT(*) FROM _sqlx_migrations"), 1);
    // That node has stopped renewing its lease.
    operate(database, &["players"]).unwrap();
}
