use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{PROGRAM, run};

fn answers(input: &[u8]) -> (Vec<Value>, crate::Ran) {
    let home = tempdir().unwrap();
    let ran = run(home.path(), "sim", input);
    assert_eq!(home.path().read_dir().unwrap().count(), 0, "sim writes no file");
    (ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect(), ran)
}

/// Objects may have more fields than are wanted; lists must match in length.
fn agrees(wanted: &Value, got: &Value) -> bool {
    match (wanted, got) {
        (Value::Object(wanted), Value::Object(_)) => {
            wanted.iter().all(|(key, v)| agrees(v, &got[key]))
        }
        (Value::Array(wanted), Value::Array(got)) => {
            wanted.len() == got.len() && wanted.iter().zip(got).all(|(one, two)| agrees(one, two))
        }
        _ => wanted == got,
    }
}

#[test]
fn every_vector_passes() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/vectors");
    let files = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let cases: String = files.map(|path| std::fs::read_to_string(path).unwrap()).collect();
    let (answers, ran) = answers(cases.as_bytes());
    assert_eq!((ran.status, answers.len()), (0, 1000), "{}", ran.err);
    for (case, answer) in cases.lines().zip(answers) {
        let case: Value = serde_json::from_str(case).unwrap();
        assert!(agrees(&case["expect"], &answer), "{case}\ngave {answer}");
    }
}

#[test]
fn a_bad_case_gets_an_error_and_the_later_ones_still_run() {
    let cases = [
        ("{", "not JSON"),
        ("[]", "must be a JSON object"),
        (r#"{"quue":"T"}"#, "unknown field `quue`; did you mean `queue`?"),
        (r#"{"rules":"moden"}"#, "unknown mode `moden`; did you mean `modern`?"),
        (r#"{"queue":"TQ"}"#, "no piece `Q`"),
        (r#"{"seed":-1}"#, "`seed` must be a whole number"),
        (r#"{"level":0}"#, "`levels.start` must be from 1 to 99"),
        (r#"{"set":{"well.width":65}}"#, "from 4 to 64"),
        (r#"{"board":["XXX"]}"#, "`board` row 1 is 3 wide, not 10"),
        (r#"{"moves":"left jump"}"#, "unknown move `jump`"),
        (r#"{"moves":"2:left"}"#, "the player must be from 1 to 1"),
        (r#"{"moves":"left","until":5}"#, "not both"),
        (r#"{"keys":[[9,"left","down"],[8,"left","up"]]}"#, "entry 2: it is out of time order"),
        (r#"{"keys":[[9,"left","sideways"]]}"#, "entry 1: a key goes"),
        (r#"{"until":86400001}"#, "the limit of 24 hours"),
        (r#"{"handling":{"dass":1}}"#, "did you mean `das`?"),
    ];
    let mut input: Vec<u8> =
        cases.iter().flat_map(|(case, _)| format!("{case}\n").into_bytes()).collect();
    input.extend(b"\xff\n{\"name\":\"bad\",\"level\":\"x\"}\n\n{\"name\":\"good\"}");
    let (answers, ran) = answers(&input);
    for ((_, cause), (number, answer)) in cases.iter().zip((1..).zip(&answers)) {
        let error = answer["error"].as_str().unwrap();
        assert!(error.starts_with(&format!("line {number}: ")) && error.contains(cause), "{error}");
    }
    assert_eq!([&answers[17]["name"], &answers[18]["state"]], ["bad", "playing"]);
    assert_eq!((ran.status, ran.err.lines().count(), answers.len()), (1, 1, 19));
}

#[test]
fn a_case_means_the_same_however_it_is_typed() {
    let keys = json!([[0, "left", "down"], [130, "hard", "down"]]);
    let pairs = [
        [
            json!({"queue": "TIL", "moves": "cw drop"}),
            json!({"queue": "T,I,L", "moves": "cw, drop"}),
        ],
        [json!({"queue": "TIL"}), json!({"queue": ["t", "i", "l"]})],
        [125.into(), json!("7.5f")].map(|das| json!({"handling": {"das": das}, "keys": keys})),
    ];
    for [plain, typed] in pairs {
        let (answers, ran) = answers(format!("{plain}\n{typed}").as_bytes());
        assert_eq!((ran.status, &answers[0]), (0, &answers[1]), "{typed}");
    }
}

#[test]
fn a_full_row_of_a_fumen_stays_in_a_case() {
    let (answers, _) = answers(br#"{"fumen":"`v115@bhF8zhJeAgH`","queue":"T","moves":"drop"}"#);
    assert_eq!(answers[0]["lines"], 1);
}

#[test]
fn a_byte_order_mark_and_crlf_are_fine() {
    let (answers, ran) = answers(b"\xef\xbb\xbf{\"queue\":\"t\"}\r\n\r\n");
    assert_eq!((ran.status, &answers[0]["live"][0]["piece"]), (0, &json!("T")));
}

#[test]
fn versus_takes_addressed_keys_and_reports_every_well() {
    let case = json!({
        "rules": "versus", "players": 3, "queue": "II", "board": ["X.........", "XXX....XXX"],
        "set": {"attack": {"lines": [3]}}, "keys": [[10, "hard", "down", 2]], "until": 20,
    });
    let wells = json!([{"incoming": 0}, {"lines": 1, "sent": 3}, {"incoming": 3}]);
    let wanted = json!({"locks": [{"player": 2}], "lines": 0, "wells": wells});
    assert!(agrees(&wanted, &answers(case.to_string().as_bytes()).0[0]));
}

#[test]
fn each_answer_is_flushed_before_the_next_case_is_read() {
    let mut command = Command::new(PROGRAM);
    let mut child =
        command.arg("sim").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut line) = (child.stdin.take().unwrap(), String::new());
    input.write_all(b"{\"name\":\"first\"}\n").unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
    assert!(line.starts_with("{\"name\":\"first\""));
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn computers_play_every_seat_and_always_the_same_way() {
    let case = json!({"rules": "versus", "computer": 4, "until": 6000, "seed": 3}).to_string();
    let (both, ran) = answers(format!("{case}\n{case}").as_bytes());
    let locks = both[0]["locks"].as_array().unwrap_or_else(|| panic!("{}", ran.out));
    let placed = |player| locks.iter().filter(|lock| lock["player"] == player).count();
    assert!(placed(1) >= 5 && placed(2) >= 5 && both[0] == both[1]);
}

#[test]
fn a_lock_reports_its_attack_in_a_game_for_one_too() {
    let mut board = vec!["XXXXXXXXX."; 5];
    board[4] = ".XXXXXXXXX";
    let case = json!({"queue": "I", "board": board, "moves": "cw wall-right drop"});
    assert_eq!(answers(case.to_string().as_bytes()).0[0]["locks"][0]["attack"], 4);
}

fn check(case: Value, wanted: Value) {
    let answer = answers(case.to_string().as_bytes()).0.remove(0);
    assert!(agrees(&wanted, &answer), "{case}\ngave {answer}");
}

#[test]
fn an_answer_has_its_details_under_any_rules() {
    let lock = json!({"combo": 0, "back_to_back": 0, "attacks": []});
    let goals = json!({"lines": {"made": 0, "target": 40}});
    check(json!({"rules": "sprint", "moves": "drop"}), json!({"locks": [lock], "goals": goals}));
}

#[test]
fn every_mode_built_on_league_splits_its_attacks_and_doubles_its_opening() {
    for rules in ["league", "ladder", "teams", "royale"] {
        let case = json!({
            "rules": rules, "queue": "I", "board": vec!["XXXXXXXXX."; 4],
            "set": {"garbage.waiting": 8}, "moves": "cw wall-right drop",
        });
        let answer = answers(case.to_string().as_bytes()).0.remove(0);
        assert_eq!(answer["locks"][0]["attacks"], json!([5, 5]), "{rules}");
        assert!(agrees(&json!({"incoming": 0, "sent": 5}), &answer["wells"][0]), "{answer}");
    }
}

#[test]
fn a_target_is_chosen_by_a_move_or_a_key_and_its_attack_is_listed() {
    let scripts = [
        ("moves", json!("2:aim=16 2:drop")),
        ("keys", json!([[0, "aim", 16, 2], [0, "hard", "down", 2]])),
    ];
    for (field, script) in scripts {
        let mut wells = vec![json!({"incoming": 0}); 16];
        wells[1] = json!({"target": 16, "team": null});
        wells[15] = json!({"attacks": [{"sender": 2, "id": 1, "rows": 5, "arrives": 333}]});
        let case = json!({"rules": "royale", "queue": "I", "board": ["XXX....XXX"], field: script});
        check(case, json!({"wells": wells}));
    }
    let error = r#"line 1: an aim needs `players.targeting` to be "chosen""#;
    check(json!({"rules": "league", "moves": "aim=2"}), json!({"error": error}));
}

#[test]
fn goals_and_the_reason_for_a_failure_are_reported() {
    let goals = json!({"spin_doubles": {"made": 0, "target": 20}});
    check(
        json!({"rules": "tsd", "queue": "I", "board": ["XXX....XXX"], "moves": "drop"}),
        json!({"state": "lost", "failure": "other_clear", "goals": goals}),
    );
    check(
        json!({"set": {"deal.finite": true}, "queue": "OO", "moves": "drop drop"}),
        json!({"state": "lost", "failure": "finite", "live": [null]}),
    );
    check(
        json!({"set": {"fail.faults": 1}, "moves": "left drop left right drop drop"}),
        json!({"locks": [{}, {}], "failure": "faults"}),
    );
}

#[test]
fn a_cascade_and_a_hidden_stack_show_in_the_answer() {
    let board = ["X.........", "XXX....XXX", ".XXXXXXXXX"];
    check(
        json!({"rules": "cascade", "queue": "I", "board": board, "moves": "drop"}),
        json!({"locks": [{"lines": 2, "cascaded": 1}], "board": []}),
    );
    check(
        json!({"rules": "invisible", "queue": "I", "moves": "drop"}),
        json!({"board": ["...XXXX..."], "visible": [".........."]}),
    );
}

#[test]
fn initial_hold_is_handling_and_statistics_come_when_asked_for() {
    let keys = json!([[100, "hold", "down"], [200, "hard", "down"]]);
    check(
        json!({"queue": "TIO", "handling": {"initial_hold": "held"}, "keys": keys, "until": 500, "stats": true}),
        json!({"live": [{"piece": "T"}], "stats": [{"pps": 2.0, "kpp": 2.0, "by_piece": {"I": 1}}]}),
    );
    let error = "line 1: `initial_turn` must be one of off, held, tapped, not `true`";
    check(json!({"handling": {"initial_turn": true}}), json!({"error": error}));
}
