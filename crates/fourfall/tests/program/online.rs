//! `host` and `join`, in real processes on loopback.

use std::io::{BufRead, BufReader, Lines};
use std::path::Path;
use std::process::{ChildStdout, Command, Stdio};

use fourfall_testkit::Process;
use serde_json::Value;

use crate::{PROGRAM, run};

/// A round of it is over in seconds.
const SHORT: &str = "versus --set players.rounds=1 --set garbage.every=150 --listen 127.0.0.1:0";

pub struct Headless {
    process: Process,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Headless {
    pub fn start(home: &Path, words: &str) -> Self {
        let mut command = Command::new(PROGRAM);
        command.args(words.split(' ')).arg("--headless").env("FOURFALL_HOME", home);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        Self {
            lines: BufReader::new(child.stdout.take().unwrap()).lines(),
            process: Process(child),
        }
    }

    pub fn event(&mut self, kind: &str) -> Value {
        let event: Value = serde_json::from_str(&self.lines.next().unwrap().unwrap()).unwrap();
        assert_eq!(event["event"], kind);
        event
    }
}

#[test]
fn headless_players_and_a_spectator_end_on_one_result_with_replays_that_verify() {
    let home = tempfile::tempdir().unwrap();
    let mut host =
        Headless::start(home.path(), &format!("host {SHORT} --players 3 --computer 5 --name Ann"));
    let room = host.event("room");
    let (link, code) = (room["link"].as_str().unwrap(), room["code"].as_str().unwrap());
    let server = link.split('?').next().unwrap();
    let mut all = vec![host];
    for words in [
        format!("{link} --watch"),
        format!("{link} --computer 1"),
        format!("{} --server {server} --computer 2", code.to_lowercase()),
    ] {
        let mut guest = Headless::start(home.path(), &format!("join {words}"));
        assert_eq!(guest.event("room"), room);
        all.push(guest);
    }
    let results: Vec<Value> = all.iter_mut().map(|one| one.event("result")).collect();
    for (mut one, result) in all.into_iter().zip(&results) {
        assert!(
            ["match", "winner", "places", "checksum"]
                .iter()
                .all(|&key| result[key] == results[0][key])
                && result["reconnects"] == 0
        );
        let verified =
            run(home.path(), &format!("verify {}", result["replay"].as_str().unwrap()), b"");
        assert_eq!((verified.status, one.process.0.wait().unwrap().code()), (0, Some(0)));
        let verified: Value = serde_json::from_str(&verified.out).unwrap();
        let mut players = verified["players"].as_array().unwrap().clone();
        players.sort_by_key(|player| player["place"].as_u64());
        assert_eq!(
            Value::from_iter(players.iter().map(|own| own["name"].clone())),
            result["places"]
        );
        assert_eq!((players.len(), &result["places"][0]), (3, &result["winner"]));
    }
}

#[test]
fn a_wrong_code_a_dead_server_and_bad_usage_are_explained() {
    let home = tempfile::tempdir().unwrap();
    let mut host = Headless::start(home.path(), &format!("host {SHORT} --computer 1"));
    let link = host.event("room")["link"].as_str().unwrap().to_owned();
    let fails = |words: &str, status: i32, cause: &str| {
        let ran = run(home.path(), words, b"");
        assert!(
            ran.status == status && ran.err.contains(cause) && ran.out.is_empty(),
            "{words}: {}",
            ran.err
        );
    };
    let other = if link.ends_with('B') { 'C' } else { 'B' };
    fails(
        &format!("join {}{other} --headless --computer 1", &link[..link.len() - 1]),
        1,
        "No room has that code",
    );
    drop(host);
    fails(&format!("join {link} --headless --computer 1"), 1, "nothing is listening");
    fails("join KRTBW", 2, "needs `--server URL`");
    fails("join ABCDE", 2, "five letters with no vowels");
    fails("host --headless", 2, "needs `--computer LEVEL`");
    fails("host together --players 5", 2, "from 2 to 4");
    fails("host --name abcdefghijklmnopqrstu", 2, "1 to 20 characters");
}

#[cfg(unix)]
#[test]
fn a_terminal_that_is_killed_in_a_match_has_its_seat_back_and_plays_to_the_result() {
    use crate::pty::Terminal;

    let (home, own) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let mut host = Headless::start(
        home.path(),
        "host --set players.rounds=1 --listen 127.0.0.1:0 --computer 1 --name Bot",
    );
    let words = format!("join {} --name Ann", host.event("room")["link"].as_str().unwrap());
    let mut terminal = Terminal::open(own.path(), &words);
    terminal.wait_for("It starts when you are ready").send("\r").wait_for("0:01");
    terminal.signal(rustix::process::Signal::KILL).exit();
    let mut terminal = Terminal::open(own.path(), &words);
    terminal.wait_for("Round 1");
    while !terminal.screen().contains("Bot wins") {
        terminal.send(if terminal.screen().contains("Round 1") { " " } else { "" });
        std::thread::sleep(std::time::Duration::from_millis(160));
    }
    assert_eq!(host.event("result")["winner"], "Bot");
}
