use std::fs;

use fourfall_testkit::{DATE, mode, stack};
use tempfile::tempdir;

use crate::run;

const GOLDEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../app/tests/golden/format-1");

#[test]
fn help_and_version_need_no_terminal() {
    let home = tempdir().unwrap();
    assert!(run(home.path(), "--help", b"").out.contains("fourfall play sprint"));
    assert!(run(home.path(), "sim --help", b"").out.contains("wall-left"));
    assert_eq!(
        run(home.path(), "--version", b"").out,
        format!("fourfall {}\n", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn a_mode_file_is_found_as_its_path_is_pasted() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("my hooks.toml"), "well.width = 17").unwrap();
    fs::write(home.path().join("hidden.toml.txt"), "well.width = 17").unwrap();
    let folder = home.path().to_str().unwrap().replace(' ', "%20");
    let url = format!("file://{folder}/my%20hooks.toml");
    for path in ["my%20hooks.toml", &url, "hidden.toml", "hidden.toml.txt", "'hidden.toml.txt'"] {
        let ran = run(home.path(), &format!("modes show {path}"), b"");
        assert!(ran.out.contains("width = 17"), "{path}: {}", ran.err);
    }
}

#[test]
fn what_is_capped_is_said() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("deep.toml"), "\ngarbage.start = 15").unwrap();
    let ran = run(home.path(), "modes show deep.toml", b"");
    assert!(ran.err.contains("deep.toml:2: `garbage.start` is 15, but is capped at 10"));
    assert_eq!(ran.status, 0);
}

#[test]
fn perft_takes_a_queue_with_separators() {
    let home = tempdir().unwrap();
    let [plain, typed] = ["perft TI", "perft t, i"].map(|words| run(home.path(), words, b""));
    assert_eq!((typed.status, typed.out), (0, plain.out));
}

#[test]
fn each_failure_is_one_plain_message_with_its_status() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("typo.toml"), "\n[well]\nwdith = 5").unwrap();
    fs::write(home.path().join("Cargo.toml"), "[package]\nname = 'a'").unwrap();
    fs::write(home.path().join("club.toml"), "[[puzzle]]\nqueue = 'I'").unwrap();
    fs::write(home.path().join("game.ffr"), "FFRP").unwrap();
    let cases = [
        ("--terminal", 1, "standard input is not a terminal"),
        ("play sprint --terminal", 1, "standard input is not a terminal"),
        ("play sprnit", 2, "unknown mode `sprnit`; did you mean `sprint`?"),
        ("play marathon --level 16", 2, "must be from 1 to 15, not 16"),
        ("play together --players 5", 2, "must be from 2 to 4, not 5"),
        ("play dark --set well.wdith=5", 2, "did you mean `well.width`?"),
        ("play typo.toml", 1, "typo.toml:3: unknown key"),
        ("play absent.toml", 1, "absent.toml: "),
        ("verify typo.toml", 1, "typo.toml: this is a mode file, not a replay"),
        ("replay absent.ffr", 1, "absent.ffr: "),
        ("import typo.toml", 1, "typo.toml: this is a mode file, not an export; play it with"),
        ("import club.toml", 1, "a pack of puzzles, not an export; play it with `fourfall play`"),
        ("import game.ffr", 1, "a replay, not an export; watch it with `fourfall replay`"),
        ("import Cargo.toml", 1, "Cargo.toml: this is some other TOML data, not an export"),
        ("play Cargo.toml", 1, "Cargo.toml: this is some other TOML data, not a mode"),
        ("export typo.toml", 1, "is not an export, so it was left alone"),
    ];
    for (words, status, cause) in cases {
        let ran = run(home.path(), words, b"");
        assert!(ran.err.contains(cause) && !ran.err.contains('\x1b'), "{words}: {}", ran.err);
        assert_eq!(
            (ran.status, ran.err.lines().count(), ran.out.as_str()),
            (status, 1, ""),
            "{words}"
        );
    }
    for usage in ["dance", "play", "play dark --set dark", "play dark --seed x"] {
        assert_eq!(run(home.path(), usage, b"").status, 2);
    }
}

#[test]
fn modes_lists_the_players_own_and_names_a_broken_one() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("modes")).unwrap();
    fs::write(home.path().join("modes/wide.toml"), "well.width = 30").unwrap();
    fs::write(home.path().join("modes/broken.toml"), "well.width = 300").unwrap();
    let ran = run(home.path(), "modes --json", b"");
    let names: Vec<_> =
        ran.json().as_array().unwrap().iter().map(|mode| mode["name"].clone()).collect();
    assert_eq!(
        (ran.status, names.len(), &names[0], &names[30]),
        (0, 31, &"marathon".into(), &"wide".into())
    );
    assert!(ran.err.contains("broken.toml:1: `well.width` must be from 4 to 64"));
    assert!(run(home.path(), "modes", b"").out.contains("\nsprint         Clear 40 lines"));
}

#[test]
fn a_shown_mode_is_a_file_that_plays_and_that_its_neighbours_can_extend() {
    let home = tempdir().unwrap();
    let write = |name, text: &str| fs::write(home.path().join(name), text).unwrap();
    write("base.toml", &run(home.path(), "modes show classic --set well.width=12", b"").out);
    write("child.toml", "extends = 'Base'\nwell.height = 9");
    let case = br#"{"rules":"child.toml","queue":"OO","moves":"wall-right drop"}"#;
    let answer = run(home.path(), "sim", case).json();
    assert_eq!(
        (&answer["board"][0], &answer["live"][0]["cells"][1][1]),
        (&"..........XX".into(), &8.into())
    );
    write("base.toml", "extends = 'child.toml'");
    assert!(
        run(home.path(), "modes show child.toml", b"").err.ends_with("child -> base -> child\n")
    );
}

#[test]
fn verify_prints_the_result_and_fails_if_the_recorded_one_differs() {
    let home = tempdir().unwrap();
    let mut replay = stack(mode("sprint"), 1, 200, 100).to_replay(DATE);
    let (score, time_ms) = (replay.result.score, replay.result.time_ms);
    for (forged, status) in [(0, 0), (1, 1)] {
        replay.result.score += forged;
        fs::write(home.path().join("game.ffr"), replay.to_bytes()).unwrap();
        let ran = run(home.path(), "verify game.ffr", b"");
        let json = ran.json();
        assert_eq!(
            (ran.status, &json["mode"], &json["score"]),
            (status, &"sprint".into(), &score.into())
        );
        assert_eq!(json["time_ms"], time_ms);
    }
}

#[test]
fn import_records_verify_and_export_work_together() {
    let (home, other) = (tempdir().unwrap(), tempdir().unwrap());
    assert_eq!(run(home.path(), "records --json", b"").out, "[]\n");
    fs::copy(format!("{GOLDEN}/export.json"), home.path().join("old.json")).unwrap();
    assert!(run(home.path(), "import old.json", b"").out.starts_with("Imported 3 new records"));
    assert_eq!(run(home.path(), "export new.json", b"").status, 0);
    fs::copy(home.path().join("new.json"), other.path().join("new.json")).unwrap();
    run(other.path(), "import new.json", b"");
    let records = run(other.path(), "records --json", b"").json();
    assert_eq!(records.as_array().unwrap().len(), 3);
    for record in records.as_array().unwrap() {
        let name = record["replay"].as_str().unwrap().rsplit(['/', '\\']).next().unwrap();
        let verified = run(other.path(), &format!("verify replays/{name}"), b"").json();
        assert!(
            ["mode", "score", "lines", "time_ms"].iter().all(|&key| verified[key] == record[key])
        );
    }
}

#[test]
fn completions_and_the_manual_page_know_every_command() {
    let home = tempdir().unwrap();
    for words in ["completions bash", "completions zsh", "completions fish", "man"] {
        let text = run(home.path(), words, b"").out;
        assert!(
            ["perft", "review", "computer", "window"].iter().all(|word| text.contains(word)),
            "{words}"
        );
    }
}

#[test]
fn import_takes_tetrios_settings_or_changes_nothing() {
    let home = tempfile::tempdir().unwrap();
    let settings = home.path().join("settings.toml");
    let import = |text: &str| {
        std::fs::write(home.path().join("config.ttc"), text).unwrap();
        run(home.path(), "import config.ttc", b"")
    };
    let bad = import(r#"{"handling": {"arr": 1, "das": "fast"}}"#);
    assert!(bad.status == 1 && bad.err.contains("config.ttc:1: `handling.das`"), "{}", bad.err);
    assert!(!settings.exists());

    let good = r#"{"handling": {"das": 7.5, "may20g": true}}"#;
    assert_eq!(import(good).out, "Handling taken: DAS 125 ms.\nNo equal here: may20g.\n");
    assert!(std::fs::read_to_string(&settings).unwrap().contains("\ndas = 125\n"));

    std::fs::write(&settings, "format = 2").unwrap();
    let unsaved = import(good);
    assert_eq!((unsaved.status, unsaved.out.as_str()), (1, ""));
}
