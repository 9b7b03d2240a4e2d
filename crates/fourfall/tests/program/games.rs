//! TETR.IO's replays and games' links on the command line.

use std::path::Path;

use fourfall_testkit::tetrio::{self, Side};
use serde_json::{Value, json};

use crate::run;

fn write(folder: &Path, name: &str, bytes: &[u8]) -> String {
    std::fs::write(folder.join(name), bytes).unwrap();
    folder.join(name).to_string_lossy().into()
}

#[test]
fn verify_prints_each_round_in_the_files_order_even_when_one_differs() {
    let home = tempfile::tempdir().unwrap();
    let (otter, zoe) =
        (Side::new("otter", "hardDrop", [1, 0, 0]), Side::new("zoe", "@9", [0; 3]).winning());
    let boast = Side { totals: [2, 0, 0], ..otter.clone() };
    let file = write(
        home.path(),
        "a.ttrm",
        &tetrio::duel(1, &json!({}), &[[otter, zoe.clone()], [zoe, boast]]),
    );
    let ran = run(home.path(), &format!("verify {file}"), b"");
    let report: Value = serde_json::from_str(&ran.out).unwrap();
    let otter = |matches| json!({"name": "otter", "pieces": 1, "lines": 0, "attack": 0, "matches": matches});
    assert_eq!([&report["rounds"][0][0], &report["rounds"][1][1]], [&otter(true), &otter(false)]);
    assert!(
        ran.status == 1 && report["matches"] == false && ran.err.contains("round 2"),
        "{}",
        ran.err
    );
}

#[test]
fn review_gives_each_players_accuracy_by_round_for_each_file_in_order() {
    let home = tempfile::tempdir().unwrap();
    let files = [(1, 2), (5, 1)].map(|(seed, rounds)| {
        write(home.path(), &format!("{seed}.ttrm"), &tetrio::otter_and_zoe(seed, rounds, 30))
    });
    let ran =
        run(home.path(), &format!("review --json {} missing.ttrm {}", files[0], files[1]), b"");
    let reports =
        Vec::from_iter(ran.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    assert!(ran.status == 1 && ran.err.contains("missing.ttrm"));
    assert_eq!([&reports[0]["file"], &reports[1]["file"]], [&files[0], &files[1]]);
    assert!(reports[0]["rounds"].as_array().unwrap().len() == 2 && reports[1]["rounds"].is_null());
    let players = &reports[0]["rounds"][0]["players"];
    let [otter, zoe] = [0, 1].map(|seat| players[seat]["accuracy"].as_f64().unwrap());
    assert!(
        players[0]["name"] == "otter" && 0.0 < otter && otter < zoe && zoe <= 100.0,
        "{players}"
    );
}

#[test]
fn import_takes_a_folder_once_and_keeps_only_a_name_that_is_in_it() {
    let (home, folder) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    for seed in [1, 5] {
        write(folder.path(), &format!("{seed}.TTRM"), &tetrio::otter_and_zoe(seed, 1, 8));
    }
    let import =
        |flags: &str| run(home.path(), &format!("import {} {flags}", folder.path().display()), b"");
    let won = || {
        Value::from_iter(
            run(home.path(), "records --json", b"")
                .json()
                .as_array()
                .unwrap()
                .iter()
                .map(|own| own["won"].clone()),
        )
    };
    assert!(import("").err.contains("otter, zoe"));
    assert_eq!(won(), json!([false, false]));
    assert!(import("--name ZOE").out.contains("already"));
    assert_eq!(import("--name zeo").status, 2);
    assert_eq!((import("").err.as_str(), won()), ("", json!([true, true])));
}

#[test]
fn a_shared_link_stands_for_its_file() {
    let home = tempfile::tempdir().unwrap();
    let replay =
        fourfall_testkit::stack(fourfall_testkit::mode("sprint"), 1, 200, 130).to_replay(1);
    let file = write(home.path(), "a.ffr", &replay.to_bytes());
    let link = run(home.path(), &format!("share {file} --site https://example.org/play/"), b"").out;
    assert!(link.starts_with("https://example.org/play/#game="));
    let report =
        |command: &str, given: &str| run(home.path(), &format!("{command} {given}"), b"").json();
    assert_eq!(report("verify", link.trim()), report("verify", &file));
    assert_eq!(
        report("review --json", link.trim())["mistakes"],
        report("review --json", &file)["mistakes"]
    );
    let cut = run(home.path(), &format!("verify {}", &link[..300]), b"");
    assert!(cut.status == 1 && cut.err.contains("cut short"));
}
