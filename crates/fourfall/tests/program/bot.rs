//! `bot`, `perft` and `review`.

use fourfall_testkit::{mode, spoiled};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::run;

fn talk(messages: &[Value]) -> (Vec<Value>, crate::Ran) {
    let input: String = messages.iter().map(|message| format!("{message}\r\n")).collect();
    let ran = run(tempdir().unwrap().path(), "bot", input.as_bytes());
    (ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect(), ran)
}

/// `rows` are from the top.
fn start(rows: &[&str], hold: Value, queue: &str) -> Value {
    let row = |text: &&str| Value::from_iter(text.chars().map(|cell| (cell != '.').then_some("G")));
    let board = Value::from_iter(rows.iter().rev().chain(&[".........."; 40]).take(40).map(row));
    let queue = Value::from_iter(queue.chars().map(String::from));
    json!({ "type": "start", "hold": hold, "queue": queue, "combo": 0, "back_to_back": false, "board": board })
}

#[test]
fn it_greets_agrees_and_suggests_a_spin_with_keys_that_sim_confirms() {
    let rows = ["XX........", "X...XXXXXX", "XX.XXXXXXX"];
    let (replies, ran) = talk(&[
        json!({ "type": "rules", "randomizer": "seven_bag", "new": 1 }),
        json!({ "type": "from_the_future" }),
        start(&rows, Value::Null, "T"),
        json!({ "type": "suggest" }),
        json!({ "type": "quit" }),
        json!({ "type": "suggest" }),
    ]);
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    assert_eq!(
        Vec::from_iter(replies.iter().map(|reply| &reply["type"])),
        ["info", "ready", "suggestion"]
    );
    let best = &replies[2]["moves"][0];
    assert_eq!(best["location"], json!({ "type": "T", "orientation": "south", "x": 2, "y": 1 }));
    let case = json!({ "board": rows, "queue": "T", "moves": best["keys"] }).to_string();
    let lock = &run(tempdir().unwrap().path(), "sim", case.as_bytes()).json()["locks"][0];
    assert_eq!((&lock["spin"], &lock["lines"]), (&best["spin"], &json!(2)));
}

#[test]
fn it_follows_moves_that_it_did_not_suggest_and_a_first_hold() {
    let o = json!({ "location": { "type": "O", "orientation": "north", "x": 0, "y": 0 }, "spin": "none" });
    let (replies, ran) = talk(&[
        start(&["..XXXXXXX.", "..XXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX."], Value::Null, "IO"),
        json!({ "type": "play", "move": o }),
        json!({ "type": "play", "move": { "location": { "type": "O", "orientation": "south", "x": 1, "y": 3 } } }),
        json!({ "type": "new_piece", "piece": "S" }),
        json!({ "type": "suggest" }),
    ]);
    assert_eq!(ran.err, "fourfall: bot: line 2: the move's cells are not free\n");
    let best = &replies[1]["moves"][0];
    assert_eq!((&best["location"]["type"], &best["location"]["x"]), (&json!("I"), &json!(9)));
    assert!(best["keys"].as_str().unwrap().starts_with("hold "));
}

#[test]
fn bad_messages_are_reported_and_a_hopeless_board_is_a_forfeit() {
    let suggest = json!({ "type": "suggest" });
    let bad = [
        json!(7),
        json!({ "type": "start" }),
        json!({ "type": "play" }),
        start(&[], Value::Null, "Q"),
    ];
    let (replies, ran) = talk(
        &[&bad[..], &[suggest.clone(), start(&[".XXXXXXXXX"; 40], Value::Null, "OT"), suggest]]
            .concat(),
    );
    assert_eq!((ran.status, ran.err.lines().count()), (0, 4));
    assert_eq!((&replies[1]["moves"], &replies[2]["moves"]), (&json!([]), &json!([])));
}

#[test]
fn perft_prints_the_count_alone_and_refuses_what_it_cannot_count() {
    let home = tempdir().unwrap();
    assert_eq!(run(home.path(), "perft iolj", b"").out, "188374\n");
    for (queue, cause) in [("IX", "`X` is no piece"), ("IIIIIIIIIIII", "limit of 9")] {
        let ran = run(home.path(), &format!("perft {queue}"), b"");
        assert!(ran.status == 2 && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn review_reports_a_blunder_in_words_and_as_json() {
    let home = tempdir().unwrap();
    for (name, words) in [("a.ffr", "sprint"), ("b.ffr", "tromino")] {
        std::fs::write(home.path().join(name), spoiled(mode(words), 1, 20, 10, &[9]).0.to_bytes())
            .unwrap();
    }
    let report = run(home.path(), "review a.ffr --json", b"").json();
    let mistake = &report["mistakes"][0];
    assert_eq!((&report["pieces"], &mistake["number"]), (&json!(20), &json!(9)));
    let text = run(home.path(), "review a.ffr", b"").out;
    assert!(
        [&mistake["reason"], &mistake["fumen"]]
            .iter()
            .all(|part| text.contains(part.as_str().unwrap()))
    );
    assert_eq!(run(home.path(), "review b.ffr --json", b"").json()["supported"], false);
}
