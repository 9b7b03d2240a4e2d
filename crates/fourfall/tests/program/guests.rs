//! `arena` and `--bot`, with the manual's bot and with broken ones.

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::online::Headless;
use crate::pty::Terminal;
use crate::{PROGRAM, run};

const ANSWER: &str = r#"            ranked = sorted(drops(stack, queue[0]), key=cost)"#;

/// A folder in which `./bot` is the manual's, but with that line before each answer.
fn home_with_bot(fault: &str) -> TempDir {
    let manual = include_str!("../../../../docs/bots.md");
    let source = manual.split("```python\n").nth(1).unwrap().split("```").next().unwrap();
    assert!(
        source.contains(ANSWER) && source.lines().filter(|line| !line.is_empty()).count() <= 45
    );
    let source = source.replace(ANSWER, &format!("{ANSWER}\n            {fault}"));
    let home = tempdir().unwrap();
    std::fs::write(home.path().join("bot.py"), source).unwrap();
    home
}

/// As one word, for the helpers that split a command line at its spaces.
fn bot_in(home: &Path) -> String {
    let script = home.join("bot");
    let source = std::fs::read_to_string(home.join("bot.py")).unwrap();
    // A file that this process has had open for writing could not be run while another thread forks.
    let write = ["-c", "printf '#!/usr/bin/env python3\\n%s' \"$1\" > \"$0\"; chmod +x \"$0\""];
    assert!(Command::new("sh").args(write).arg(&script).arg(source).status().unwrap().success());
    script.display().to_string()
}

fn arena(home: &Path, words: &str, sides: [&str; 2]) -> (Value, String) {
    let mut command = Command::new(PROGRAM);
    command.arg("arena").args(words.split(' ')).arg("--json").args(sides);
    let output = command.env("FOURFALL_HOME", home).current_dir(home).output().unwrap();
    let err = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{err}");
    (serde_json::from_slice(&output.stdout).unwrap(), err)
}

#[test]
fn the_manuals_bot_beats_the_beginner_and_loses_to_our_own_with_no_fault() {
    let home = home_with_bot("pass");
    let ours = format!("'{PROGRAM}' bot");
    for (other, wins) in [("1", [2, 0]), (&ours[..], [0, 2])] {
        let (report, err) =
            arena(home.path(), "league --games 2 --ms 1", ["python3 bot.py", other]);
        assert_eq!(
            (&report["wins"], &report["forfeits"], &err[..]),
            (&json!(wins), &json!([0, 0]), "")
        );
        assert_eq!(
            (&report["sides"][0], &report["draws"], &report["illegal"]),
            (&json!("Lowly"), &json!(0), &json!([0, 0]))
        );
        let pace = |side: usize| report["pps"][side].as_f64().unwrap();
        assert!((pace(0) - 2.0).abs() < 0.1 && (pace(1) - 2.0).abs() < 0.1, "{report}");
    }
}

#[test]
fn a_bot_that_misbehaves_loses_each_game_and_is_told_why() {
    let faults = [
        ("import time; time.sleep(30)", "too slow, with no `suggestion` within 1 s", 0),
        ("send('suggestions'); continue", "(it did send one of type \"suggestions\")", 0),
        ("1 / 0", "it stopped (exit status: 1), saying \"ZeroDivisionError: division by zero\"", 0),
        ("while True: send('chatter')", "over 100 messages", 0),
        ("while True: print('x' * 9999, end='')", "longer than the limit of 1 MiB", 0),
        (
            "print('thinking\\x1b[2J', flush=True)",
            "not JSON: expected ident at column 2 of `thinking",
            0,
        ),
        ("send('error', reason='tired')", "with the reason \"tired\"", 0),
        ("send('suggestion', moves=[7])", "a move needs a location", 0),
        ("ranked = [(0, {**ranked[0][1], 'y': 9})]", "its move is illegal", 2),
        (
            "send('suggestion', moves=[{'location': ranked[0][1], 'spin': 'full'}])",
            "its move is illegal",
            2,
        ),
    ];
    for (fault, cause, illegal) in faults {
        let home = home_with_bot(fault);
        let (report, err) = arena(home.path(), "versus --games 2 --ms 0", ["1", "python3 bot.py"]);
        assert_eq!(
            (&report["wins"], &report["illegal"]),
            (&json!([2, 0]), &json!([0, illegal])),
            "{fault}"
        );
        let is_told = |line: &&str| line.contains("Lowly loses") && line.contains(cause);
        assert_eq!(err.lines().filter(is_told).count(), 2, "{fault}: {err}");
    }
}

#[test]
fn levels_differ_in_judgement_at_equal_pace_and_a_match_is_repeatable() {
    let home = tempdir().unwrap();
    let play = || arena(home.path(), "league --games 6", ["strong", "500"]).0;
    let report = play();
    assert_eq!(
        (&report["wins"], &report["sides"]),
        (&json!([6, 0]), &json!(["Strong", "Beginner +3"]))
    );
    assert!(report["margin"].as_f64().unwrap() > 0.1 && report == play(), "{report}");
}

#[test]
fn what_cannot_be_matched_or_started_is_explained() {
    let home = tempdir().unwrap();
    for (words, status, cause) in [
        ("arena sprint 1 2", 2, "attack each other"),
        ("arena versus 1 7", 2, "a level from 1 to 6, or a rating from"),
        ("arena versus 1 ./absent", 1, "cannot start `./absent`"),
        ("arena versus --set well.width=12 1 true", 2, "10 wide"),
        ("play ladder --bot true", 2, "the game's own computers"),
        ("play together --bot true", 2, "10 wide"),
        ("play versus --bot true", 1, "true cannot play: it stopped"),
        ("play versus --set computer.p2=450", 2, "`computer.p2` must be a level from 1 to 6"),
    ] {
        let ran = run(home.path(), words, b"");
        assert!(ran.status == status && ran.err.contains(cause), "{words}: {}", ran.err);
    }
}

#[test]
fn a_bot_plays_in_a_room_as_a_computer() {
    let home = home_with_bot("pass");
    let rules = "versus --set players.rounds=1 --set garbage.every=1000 --set garbage.start=10 --listen 127.0.0.1:0";
    let mut host = Headless::start(home.path(), &format!("host {rules} --players 2 --computer 1"));
    let link = host.event("room")["link"].as_str().unwrap().to_owned();
    let mut guest =
        Headless::start(home.path(), &format!("join {link} --bot {}", bot_in(home.path())));
    guest.event("room");
    let replay = guest.event("result")["replay"].as_str().unwrap().to_owned();
    let bot = &run(home.path(), &format!("verify {replay}"), b"").json()["players"][1];
    assert_eq!((&bot["name"], &bot["computer"]), (&json!("Lowly"), &json!(true)));
    assert!(bot["pieces"].as_u64().unwrap() >= 3, "{bot}");
}

#[test]
fn a_bot_is_never_asked_about_a_game_that_does_not_suit_it() {
    let home = home_with_bot("open(sys.argv[0] + '.asked', 'w')");
    let rules = "versus --set players.rounds=1 --set well.width=14 --listen 127.0.0.1:0";
    let mut host = Headless::start(home.path(), &format!("host {rules} --players 2 --computer 1"));
    let link = host.event("room")["link"].as_str().unwrap().to_owned();
    let ran = run(home.path(), &format!("join {link} --bot {}", bot_in(home.path())), b"");
    assert!(
        ran.status == 1 && ran.err.contains("a bot needs the seven usual pieces"),
        "{}",
        ran.err
    );
    assert!(!home.path().join("bot.asked").exists());
}

#[test]
fn an_interrupted_arena_reports_its_games_so_far_and_ends_its_bot() {
    // In its second game the bot ends the arena, and then ignores `quit`.
    let fault = "import os, time; games = open('games', 'a+'); games.write(f'{os.getpid()} '); games.seek(0)
            if len(games.read().split()) == 1: break
            os.kill(os.getppid(), 15); time.sleep(30)";
    let home = home_with_bot(fault);
    let mut command = Command::new(PROGRAM);
    command.args(["arena", "league", "--json", "1", "python3 bot.py"]);
    let output = command.env("FOURFALL_HOME", home.path()).current_dir(&home).output().unwrap();
    assert_eq!(std::os::unix::process::ExitStatusExt::signal(&output.status), Some(15));
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["games"], 1);
    for pid in std::fs::read_to_string(home.path().join("games")).unwrap().split_whitespace() {
        let pid = rustix::process::Pid::from_raw(pid.parse().unwrap()).unwrap();
        assert!(rustix::process::test_kill_process(pid).is_err());
    }
}

#[test]
fn what_a_bot_starts_is_ended_with_it() {
    // The child says when it has the lock, which is free again only once it has gone.
    let fault = "import subprocess as s; s.Popen(['flock', 'lock', 'sh', '-c', 'echo; sleep 60'], stdout=s.PIPE).stdout.readline(); break";
    let home = home_with_bot(fault);
    arena(home.path(), "league --games 1", ["1", "python3 bot.py"]);
    let lock = Command::new("flock").args(["-w", "20", "lock", "true"]).current_dir(&home).status();
    assert!(lock.unwrap().success());
}

#[test]
fn a_hung_bot_does_not_outlive_a_game_that_is_killed() {
    let fault = "import fcntl, os, time; lock = open('lock', 'w'); fcntl.flock(lock, fcntl.LOCK_EX); os.kill(os.getppid(), 9); time.sleep(60)";
    let home = home_with_bot(fault);
    let mut command = Command::new(PROGRAM);
    command.args(["arena", "league", "1", "python3 bot.py"]);
    let status = command.env("FOURFALL_HOME", home.path()).current_dir(&home).status().unwrap();
    assert_eq!(std::os::unix::process::ExitStatusExt::signal(&status), Some(9));
    let lock = Command::new("flock").args(["-w", "20", "lock", "true"]).current_dir(&home).status();
    assert!(lock.unwrap().success());
}

#[test]
fn a_bot_that_never_starts_loses_every_game_and_is_told_once() {
    let home = home_with_bot("pass");
    let (report, err) = arena(home.path(), "league --games 50", ["false", "1"]);
    assert_eq!((&report["wins"], &report["forfeits"]), (&json!([0, 50]), &json!([50, 0])));
    assert_eq!(err, "fourfall: false loses every game: it stopped (exit status: 1).\n");

    let mut command = Command::new(PROGRAM);
    command.args(["arena", "league", "1", "bot.py"]).env("FOURFALL_HOME", home.path());
    let err = command.current_dir(&home).output().unwrap().stderr;
    assert!(String::from_utf8(err).unwrap().contains("as in \"python3 bot.py\""));
}

#[test]
fn a_bot_joins_its_owners_room() {
    let home = home_with_bot("pass");
    let words = format!("host --listen 127.0.0.1:0 --bot {}", bot_in(home.path()));
    Terminal::open(home.path(), &words).wait_for("Lowly");
}

#[test]
fn a_bot_and_a_computer_wait_for_their_host() {
    let home = home_with_bot("pass");
    let bot = bot_in(home.path());
    let words = format!("host --listen 127.0.0.1:0 --players 3 --computer 1 --bot {bot}");
    Terminal::open(home.path(), &words).wait_for("Lowly").wait_for("It starts when you are ready");
}

#[test]
fn a_player_is_told_why_their_bot_lost() {
    let home = home_with_bot("assert len(stack) < 8, 'too high'");
    let words = format!("play versus --set players.rounds=1 --bot {}", bot_in(home.path()));
    Terminal::open(home.path(), &words).wait_for("Lowly loses: it stopped").wait_for("too high");
}

#[test]
fn a_saved_game_against_a_bot_goes_on_from_the_menu() {
    let home = home_with_bot("pass");
    let bot = bot_in(home.path());
    let mut first = Terminal::playing(home.path(), &format!("play versus --bot {bot}"));
    first.send(" \x1b").wait_for("PAUSED").send("q").wait_for("With Lowly").send("\x03").exit();
    Terminal::open(home.path(), "")
        .wait_for("With Lowly")
        .send("\r")
        .wait_for("--bot")
        .send("\x03")
        .exit();
    let mut again = Terminal::open(home.path(), &format!("--bot {bot}"));
    again.wait_for("With Lowly").send("\r").wait_for("PAUSED").wait_for("Lowly");
}
