//! Finding, copying and guarding the database. All of it needs Unix.

use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Command, Stdio};

use fourfall_testkit::Process;
use serde_json::json;

use crate::caller::{duel, marathons, until};
use crate::database::Database;
use crate::games::{DAY, players};
use crate::node::{Node, operate, program, ratings};

on_both![no_command_but_restore_makes_a_database];

/// With no `--database`.
fn with_data(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fourfall-server"));
    command.env_remove("FOURFALL_DATABASE").arg("--data").arg(folder);
    command
}

fn names_in(folder: &Path) -> Vec<String> {
    fs::read_dir(folder)
        .unwrap()
        .map(|own| own.unwrap().file_name().into_string().unwrap())
        .collect()
}

fn first_line(of: impl std::io::Read) -> String {
    BufReader::new(of).lines().next().unwrap().unwrap()
}

fn no_command_but_restore_makes_a_database(database: &Database) {
    let (before, file) = (names_in(database.folder.path()), database.path("copy"));
    for words in [&["backup", file.to_str().unwrap()][..], &["players"], &["ban", "1"]] {
        let complaint = operate(database, words).unwrap_err();
        assert!(
            complaint.contains("has no Fourfall database") && !complaint.contains("hunter2"),
            "{complaint}"
        );
        assert!(!with_data(&database.path("new")).args(words).output().unwrap().status.success());
    }
    let other = Database::sqlite();
    other.session().run("CREATE TABLE recipes (name TEXT)");
    fs::write(other.path("empty"), "").unwrap();
    for name in ["db", "empty", "absent"] {
        assert!(operate(database, &["restore", other.path(name).to_str().unwrap()]).is_err());
    }
    assert_eq!(names_in(database.folder.path()), before);
}

#[test]
fn a_command_refuses_the_file_that_a_server_has_left_for_another_database() {
    let (database, left) = (Database::sqlite(), Database::sqlite());
    players(&left, 1);
    fs::create_dir(database.path("a")).unwrap();
    fs::copy(left.path("db"), database.path("a/fourfall.sqlite")).unwrap();
    let list = || with_data(&database.path("a")).arg("players").output().unwrap();
    assert!(list().status.success());
    Node::start(&database, "a");
    assert!(String::from_utf8(list().stderr).unwrap().contains("another database"));
    let serving =
        with_data(&database.path("a")).args(["--listen", "127.0.0.1:0"]).output().unwrap();
    assert!(String::from_utf8(serving.stderr).unwrap().contains("another database"));
}

#[test]
fn a_killed_servers_file_restores_with_its_log() {
    let (database, other) = (Database::sqlite(), Database::sqlite());
    duel(&Node::start(&database, "a"));
    assert!(database.path("db-wal").exists());
    operate(&other, &["restore", database.path("db").to_str().unwrap()]).unwrap();
    assert_eq!(ratings(&other), json!([1516, 1484]));
}

#[test]
fn only_its_owner_can_read_what_a_server_writes_or_once_wrote() {
    let database = Database::sqlite();
    let data = database.path("a");
    let paths = ["", "outbox", "fourfall.sqlite", "fourfall.sqlite-wal", "fourfall.sqlite-shm"]
        .map(|name| data.join(name));
    let is_private = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o077 == 0;
    for _ in 0..2 {
        let mut node = Process::spawn(
            with_data(&data)
                .args(["--listen", "127.0.0.1:0"])
                .stdout(Stdio::piped())
                .stderr(Stdio::null()),
        )
        .unwrap();
        first_line(node.0.stdout.take().unwrap());
        for path in &paths {
            assert!(is_private(path), "{path:?}");
            fs::set_permissions(path, Permissions::from_mode(0o755)).unwrap();
        }
    }
    assert!(
        with_data(&data)
            .arg("backup")
            .arg(database.path("copy"))
            .output()
            .unwrap()
            .status
            .success()
    );
    assert!(is_private(&database.path("copy")));
}

#[test]
fn no_address_shows_its_password() {
    let mut database = Database::sqlite();
    for url in [
        "postgres:me:hunter2@127.0.0.1:0/db",
        "postgres://127.0.0.1:0/hunter2@127.0.0.1/db",
        "postgres://me:hunter2#@127.0.0.1:0/db",
        "postgres://me:hunter2@127.0.0.1:0/db?sslmode=no",
    ] {
        database.url = url.into();
        for words in [&["players"][..], &["restore", "postgres://me:hunter2@127.0.0.1:0/db"]] {
            let complaint = operate(&database, words).unwrap_err();
            assert!(complaint.contains("address") && !complaint.contains("hunter2"), "{complaint}");
        }
    }
}

#[test]
fn on_postgres_a_backup_shows_progress_and_leaves_nothing_when_interrupted() {
    let (database, folder) = (Database::postgres(), tempfile::tempdir().unwrap());
    let mut session = players(&database, 1);
    session.run("BEGIN; LOCK TABLE seats");
    let mut command = program(&database, "a");
    let mut backup = Process::spawn(
        command.arg("backup").arg(folder.path().join("copy")).stderr(Stdio::piped()),
    )
    .unwrap();
    assert_eq!(first_line(backup.0.stderr.as_mut().unwrap()), "Preparing the copy");
    assert_eq!(names_in(folder.path()).len(), 1);
    Command::new("sh").args(["-c", &format!("kill -INT {}", backup.0.id())]).status().unwrap();
    assert_eq!(backup.0.wait().unwrap().code(), Some(1));
    assert_eq!(names_in(folder.path()), [""; 0]);
}

#[test]
fn on_postgres_a_backup_outlives_its_terminal() {
    let (database, folder) = (Database::postgres(), tempfile::tempdir().unwrap());
    let mut session = players(&database, 1);
    session.run("BEGIN; LOCK TABLE seats");
    let mut command = program(&database, "a");
    command.arg("backup").arg(folder.path().join("copy"));
    let mut backup = Process::spawn(command.stdout(Stdio::null()).stderr(Stdio::piped())).unwrap();
    assert_eq!(first_line(backup.0.stderr.take().unwrap()), "Preparing the copy");
    Command::new("sh").args(["-c", &format!("kill -HUP {}", backup.0.id())]).status().unwrap();
    session.run("COMMIT");
    assert!(backup.0.wait().unwrap().success());
    assert_eq!(names_in(folder.path()), ["copy"]);
}

#[test]
fn on_postgres_a_refusal_is_told_in_the_databases_words_alone() {
    let mut database = Database::postgres();
    database.url = format!("{}/absent", database.url.rsplit_once('/').unwrap().0);
    let complaint = operate(&database, &["players"]).unwrap_err();
    assert!(complaint.ends_with(": database \"absent\" does not exist\n"), "{complaint}");
}

#[test]
fn on_postgres_a_node_waits_for_the_database_to_start() {
    let database = Database::stopped_postgres();
    let node = std::thread::scope(|scope| {
        let starting = scope.spawn(|| Node::start(&database, "a"));
        let log = || fs::read_to_string(database.path("a.log")).unwrap_or_default();
        until(&mut [], |_| log().contains("waiting for the database"));
        database.start();
        starting.join().unwrap()
    });
    assert!(node.status("health") == 200 && !node.log().contains("hunter2"));
}

#[test]
fn on_postgres_leases_and_matches_are_dated_by_the_databases_clock() {
    let database = Database::postgres();
    let mut session = database.session();
    session.run(
        "CREATE FUNCTION clock_timestamp() RETURNS timestamptz LANGUAGE sql
             AS $$ SELECT pg_catalog.clock_timestamp() - interval '48 hours' $$;
         ALTER ROLE fourfall SET search_path = public, pg_catalog",
    );
    let node = Node::start(&database, "a");
    let ([ann, _], yesterday) = (duel(&node), fourfall_rooms::date() - DAY);
    assert!(node.json(&ann.path())["date"].as_u64().unwrap() < yesterday);
    assert!(session.number("SELECT lease_ends FROM nodes") < yesterday as i64);
    marathons(&node, [("Ann", ann.key, 0)]);
    assert_eq!(node.column("api/leaderboards/marathon?period=day", "name"), json!(["Ann"]));
}

#[test]
fn on_postgres_two_nodes_work_through_pgbouncer() {
    let (database, copy) = (Database::behind_pgbouncer(), Database::sqlite());
    let nodes = ["a", "b"].map(|name| Node::start(&database, name));
    let [ann, _] = duel(&nodes[0]);
    marathons(&nodes[1], [("Ann", ann.key, 1), ("Cy", None, 0)]);
    std::thread::scope(|scope| {
        for node in nodes.iter().cycle().take(8) {
            scope.spawn(|| {
                for _ in 0..10 {
                    assert_eq!(
                        node.column("api/leaderboards/marathon", "name"),
                        json!(["Ann", "Cy"])
                    );
                    assert_eq!(node.status("api/rooms"), 200);
                }
            });
        }
    });
    operate(&database, &["backup", copy.path("db").to_str().unwrap()]).unwrap();
    assert_eq!(ratings(&copy), json!([1516, null, 1484]));
    assert!(nodes.iter().all(|node| !node.log().contains("the database failed")));
}
