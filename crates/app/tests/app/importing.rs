//! Exports, imports and other files that a player brings.

use std::rc::Rc;

use fourfall_app::{Event, Request};
use fourfall_store::{Storage, export, modes};
use fourfall_testkit::{BROWSER, Driver};

use crate::records::history;
use crate::safety::finish_a_game;

pub fn exported(driver: &Driver) -> Vec<u8> {
    export::export(driver.app.store()).unwrap()
}

pub fn bring<'a>(driver: &'a mut Driver, name: &str, bytes: impl AsRef<[u8]>) -> &'a mut Driver {
    driver.send(Event::File(name.into(), Ok(bytes.as_ref().into())))
}

pub fn with_modes(files: &[(&str, &str)]) -> Driver {
    let driver = Driver::fresh();
    for (name, text) in files {
        driver.storage.write(&format!("modes/{name}"), text.as_bytes()).unwrap();
    }
    driver.relaunch()
}

pub fn widths(driver: &Driver) -> Vec<String> {
    let catalog = modes::catalog(driver.app.store());
    let own = catalog.modes().filter(|mode| !catalog.is_built_in(&mode.name));
    let mut all: Vec<String> =
        own.map(|own| format!("{} {}", own.name, own.rules.well.width)).collect();
    all.sort();
    all
}

#[test]
fn an_export_holds_the_games_and_settings_that_storage_refused() {
    let mut driver = Driver::hosted(Rc::default(), BROWSER);
    driver.storage.full.set(true);
    finish_a_game(&mut driver).open("Settings").open("Look").keys("Right Esc").open("Export");
    let [Request::Download(_, bytes)] = &driver.app.take_requests()[..] else { panic!() };
    let mut new = Driver::fresh();
    bring(&mut new, "all.json", bytes);
    assert!(!new.file(&history(&new)[0].replay_name()).is_empty());
    assert!(new.text("settings.toml").contains("\"daylight\""));
}

#[test]
fn an_export_that_the_disk_refuses_is_not_claimed_and_asks_for_another_place() {
    let mut driver = Driver::fresh();
    driver.storage.full.set(true);
    let notice = driver.open("Settings").open("Export").view().notice.unwrap();
    assert!(notice.starts_with("Cannot export") && driver.view().takes_text(), "{notice}");
    driver.send(Event::Paste("/mnt/stick".into())).keys("Enter");
    assert!(
        matches!(&driver.app.take_requests()[..], [Request::Export(path, _)] if path == "/mnt/stick")
    );
}

#[test]
fn an_import_that_does_not_fit_changes_nothing_and_loses_no_waiting_game() {
    let mut old = Driver::fresh();
    finish_a_game(finish_a_game(&mut old));
    let mut new = Driver::fresh();
    new.storage.capacity.set(Some(new.storage.used()));
    finish_a_game(new.wait(7));
    let notice = bring(&mut new, "all.json", exported(&old)).view().notice.unwrap();
    assert!(notice.contains("nothing was imported"), "{notice}");
    assert_eq!((history(&new).len(), new.storage.list("replays").len()), (0, 0));
    new.storage.capacity.set(None);
    bring(&mut new, "all.json", exported(&old)).wait(5000);
    assert_eq!((history(&new).len(), new.storage.list("replays").len()), (3, 3));
}

#[test]
fn every_listed_mode_is_exported_whatever_its_name() {
    let old = with_modes(&[
        ("Can you win?.toml", "well.width = 7"),
        ("a\\b: c.toml.txt", "well.width = 8"),
    ]);
    let mut new = Driver::fresh();
    assert_eq!(widths(bring(&mut new, "all.json", exported(&old))), widths(&old));
    assert_eq!(widths(&new).len(), 2);
}

#[test]
fn an_imported_mode_plays_as_it_did_where_its_parents_name_is_taken() {
    let old = with_modes(&[("base.toml", "well.width = 7"), ("child.toml", "extends = 'base'")]);
    let mut new = with_modes(&[("base.toml", "well.width = 9")]);
    let expected = ["base (imported) 7", "base 9", "child 7"];
    assert!(bring(&mut new, "all.json", exported(&old)).words().contains("Renamed the mode base"));
    assert_eq!(widths(&new), expected);
    assert_eq!(widths(bring(new.keys("Esc"), "all.json", exported(&old))), expected);
}

#[test]
fn an_import_does_not_change_what_the_players_own_mode_extends() {
    let old = with_modes(&[("practice.toml", "well.width = 7")]);
    let mut new = with_modes(&[("mine.toml", "extends = 'practice'")]);
    bring(&mut new, "all.json", exported(&old));
    assert_eq!(widths(&new), ["mine 10", "practice (imported) 7"]);
}

#[test]
fn a_second_import_brings_back_neither_a_finished_game_nor_an_old_theme() {
    let mut old = Driver::with_file("settings.toml", "look.theme = 'daylight'");
    old.open("Marathon").count_down().keys("Space @100 Esc");
    let mut new = Driver::fresh();
    bring(&mut new, "all.json", exported(&old));
    new.open("Continue").keys("Enter").top_out().keys("Esc");
    new.open("Settings").open("Look").keys("Right Esc Esc");
    let settings = new.text("settings.toml");
    let notice = bring(&mut new, "all.json", exported(&old)).view().notice.unwrap();
    assert!(
        notice.contains("Left out 1 saved game") && notice.contains("imported before"),
        "{notice}"
    );
    assert_eq!((new.storage.list("saves").len(), new.text("settings.toml")), (0, settings));
}

#[test]
fn only_bad_lines_are_left_out_and_each_is_named() {
    let mut old = Driver::fresh();
    let records = finish_a_game(&mut old).text("records.jsonl");
    old.storage.write("records.jsonl", format!("junk\n{records}{{}}\n").as_bytes()).unwrap();
    old.storage.write("settings.toml", b"[look]\nno equals sign\nghost = 20\n").unwrap();
    let mut new = Driver::fresh();
    assert!(bring(&mut new, "all.json", exported(&old)).words().contains("Imported 1 new record"));
    let named: Vec<String> = new.words().lines().skip(2).map(String::from).collect();
    let places = ["settings.toml:2: ", "records.jsonl:1: ", "records.jsonl:3: "];
    assert!(
        named.len() == 3 && named.iter().zip(places).all(|(line, at)| line.contains(at)),
        "{named:?}"
    );
    assert!(new.text("settings.toml").contains("ghost = 20"));
    assert_eq!((new.text("records.jsonl"), new.relaunch().app.problems()), (records, Vec::new()));
}

#[test]
fn an_export_that_an_editor_or_a_shell_saved_again_imports() {
    let mut old = Driver::fresh();
    let text = String::from_utf8(exported(finish_a_game(&mut old))).unwrap().replace('\n', "\r\n");
    let utf_16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{feff}{text}").into_bytes(), utf_16] {
        assert_eq!(history(bring(&mut Driver::fresh(), "all.json.txt", bytes)).len(), 1);
    }
}

#[test]
fn a_dropped_mode_is_kept_and_can_be_replaced_and_deleted() {
    let mut driver = Driver::hosted(Rc::default(), BROWSER);
    let notice = bring(&mut driver, "hooks.toml.txt", "well.width = 7").view().notice.unwrap();
    assert_eq!((notice.as_str(), driver.board().well.width), ("Hooks is kept under All modes.", 7));
    let notice = bring(driver.wait(3000), "Hooks.toml", "well.width = 8").view().notice.unwrap();
    assert!(notice.ends_with("The one that you had is now Hooks (earlier)."), "{notice}");
    let mut driver = driver.relaunch();
    let both = ["hooks (earlier) 7", "hooks 8"];
    assert_eq!(widths(&driver), both);
    assert_eq!(widths(driver.open("All modes").choose("Hooks").keys("D Enter")), both);
    assert_eq!(widths(driver.keys("D Down Enter")), ["hooks (earlier) 7"]);
    assert!(!driver.controls().contains(&"Hooks".into()));
}

#[test]
fn other_dropped_files_are_understood_or_named_for_what_they_are() {
    let mut driver = Driver::fresh();
    bring(&mut driver, "settings.toml", "[look]\nghost = 20\n");
    assert!(driver.text("settings.toml").contains("ghost = 20") && widths(&driver).is_empty());
    let records = finish_a_game(&mut Driver::fresh()).file("records.jsonl");
    assert_eq!(history(bring(&mut driver, "records.jsonl", records)).len(), 1);
    let notice = bring(&mut driver, "cat", b"\x89PNG....").view().notice.unwrap();
    assert!(notice.starts_with("cat: this is a picture"), "{notice}");
    assert_eq!(bring(&mut driver, "setup.txt", "try v115@bhC8DeC8JeAgH.").play().title, "Practice");
}

#[test]
fn a_long_export_and_import_show_their_progress() {
    let mut old = Driver::hosted(Rc::default(), BROWSER);
    for number in 0..1200 {
        old.storage.write(&format!("replays/{number}.ffr"), &[0; 900]).unwrap();
    }
    assert_eq!(
        old.open("Settings").open("Export").words(),
        "Export\nGathering 1,000 of 1,203 files"
    );
    let [Request::Download(_, bytes)] = &old.wait(100).app.take_requests()[..] else { panic!() };
    let mut new = Driver::fresh();
    new.storage.is_slow.set(true);
    assert!(bring(&mut new, "all.json", bytes).words().contains("Reading the file"));
    assert!(new.wait(100).words().contains("Storing 0 of 1,201 files"));
    new.storage.work();
    assert_eq!(new.wait(100).view().notice.unwrap(), "Imported 1,200 replays.");
}

#[test]
fn a_file_of_another_kind_is_named_in_a_players_words() {
    let export = exported(&Driver::fresh());
    let replay = format!(
        r#"{{"version":1,"gamemode":"40l","users":[],"replay":{{"frames":9,"events":[{{"handling":1}}{}]}}}}"#,
        ",0".repeat(600_000)
    );
    let cases: [(&str, &[u8], &str); 12] = [
        ("all.json", b"PK\x03\x04\x14\0", "this is a zip archive"),
        ("config.ttc", b"PK\x03\x04\x14\0", "this is a zip archive"),
        ("backup", b"SQLite format 3\0", "a server's backup"),
        ("hooks.toml", b"\n<!DOCTYPE html>\n<html>", "this is a web page"),
        ("hooks.toml", b"{\\rtf1 extends = sprint}", "save it as plain text"),
        ("game", replay.as_bytes(), "TETR.IO replay"),
        ("game.ttrm", br#"{"ismulti":true,"handling":{}}"#, "TETR.IO replay"),
        ("package.json", br#"{"name":"left-pad"}"#, "this is some other JSON data"),
        ("notes", b"Buy milk.", "this is some other text"),
        ("data.bin", b"\x01\x02\x03", "this is data of an unknown kind"),
        ("hooks.toml", b"", "the file is empty"),
        ("all.json", &export[..export.len() / 2], "it was cut short"),
    ];
    for (name, bytes, words) in cases {
        let mut driver = Driver::fresh();
        let notice = bring(&mut driver, name, bytes).wait(500).view().notice.expect(name);
        assert!(notice.starts_with(name) && notice.contains(words), "{notice}");
        assert!(!notice.contains("column") && driver.storage.list("modes").is_empty(), "{notice}");
    }
}

#[test]
fn an_export_whose_keys_were_sorted_imports() {
    let export = exported(finish_a_game(&mut Driver::fresh()));
    let mut value: serde_json::Value = serde_json::from_slice(&export).unwrap();
    value["files"]["replays/long.ffr"] = "AAAA".repeat(9000).into();
    let sorted = format!(r#"{{"files":{},"fourfall_export":1}}"#, value["files"]);
    assert_eq!(history(bring(&mut Driver::fresh(), "all.json", sorted)).len(), 1);
}

#[test]
fn records_with_any_line_ending_import_and_a_bad_line_of_progress_is_named() {
    let records = finish_a_game(finish_a_game(&mut Driver::fresh())).text("records.jsonl");
    for ending in ["\r", "\r\n"] {
        let text = records.replace('\n', ending);
        assert_eq!(history(&Driver::with_file("records.jsonl", &text)).len(), 2);
        assert_eq!(history(bring(&mut Driver::fresh(), "records.jsonl", text)).len(), 2);
    }
    let newer = r#"{"date":1,"number":0,"id":"a/1","deed":{"juggled":3}}"#;
    let bad = r#"{"date":1,"number":1,"id":"a/1","deed":{"tried":{"solved":"yes"}}}"#;
    let mut driver = Driver::fresh();
    let words = bring(&mut driver, "progress.jsonl", format!("{newer}\n{bad}")).words();
    assert!(words.contains("Left out progress.jsonl:2"), "{words}");
    assert_eq!(driver.text("progress.jsonl").trim(), newer);
}

#[test]
fn an_import_repairs_a_damaged_replay_and_takes_no_damaged_one() {
    let mut sound = Driver::fresh();
    let name = history(finish_a_game(&mut sound))[0].replay_name();
    let (export, whole) = (exported(&sound), sound.file(&name));
    let mut flipped = whole.clone();
    flipped[20] ^= 1;
    for (damaged, files) in [(whole[..20].to_vec(), 1), (flipped, 2)] {
        let mut driver = Driver::with_file(&name, damaged);
        bring(&mut sound, "all.json", exported(&driver));
        assert!(sound.file(&name) == whole && sound.storage.list("replays").len() == 1);

        driver.storage.is_slow.set(true);
        bring(&mut driver, "all.json", &export);
        for _ in 0..3 {
            driver.wait(100).storage.work();
        }
        assert!(driver.file(&name) == whole);
        assert_eq!(driver.storage.list("replays").len(), files);
    }
}

#[test]
fn a_lone_settings_file_applies_every_time() {
    let mut driver = Driver::fresh();
    for name in ["Bo", "Cy", "Bo"] {
        bring(&mut driver, "settings.toml", format!("[online]\nname = \"{name}\"\n")).wait(100);
        assert!(driver.text("settings.toml").contains(&format!("name = \"{name}\"")), "{name}");
    }
}

#[test]
fn the_reason_for_leaving_out_a_save_covers_a_restart() {
    let mut driver = Driver::fresh();
    driver.open("Marathon").count_down().keys("Space @100 Esc");
    let export = exported(&driver);
    let mut driver = driver.relaunch();
    driver.open("Continue").keys("Enter").count_down().keys("@100 Esc @600 R @600");
    assert_eq!(driver.storage.list("saves").len(), 0);
    let notice = bring(&mut driver.relaunch(), "all.json", export).view().notice.unwrap();
    let said = "Left out 1 saved game that you have since continued, finished or discarded.";
    assert!(notice.contains(said), "{notice}");
}

#[test]
fn files_that_are_dropped_together_are_each_opened_or_refused() {
    let mut old = Driver::fresh();
    let records = finish_a_game(&mut old).file("records.jsonl");
    let mut driver = Driver::fresh();
    driver.storage.is_slow.set(true);
    let files: [(&str, &[u8]); 5] = [
        ("records.jsonl", &records),
        ("settings.toml", b"look.ghost = 20"),
        ("cat.png", b"\x89PNG...."),
        ("notes", b"Buy milk."),
        ("hooks.toml", b"well.width = 7"),
    ];
    for (name, bytes) in files {
        driver.app.handle(Event::File(name.into(), Ok(bytes.into())), driver.now);
    }
    for _ in 0..8 {
        driver.wait(50).storage.work();
    }
    assert_eq!((history(&driver).len(), driver.board().well.width), (1, 7));
    assert!(driver.text("settings.toml").contains("ghost = 20"));
    let notice = driver.view().notice.unwrap();
    assert!(notice.contains("a picture") && notice.contains("some other text"), "{notice}");
}

#[test]
fn an_old_refusal_does_not_stay_over_a_later_success() {
    let mut driver = Driver::fresh();
    bring(&mut driver, "cat.png", b"\x89PNG....").wait(1500);
    let notice = bring(&mut driver, "hooks.toml", "well.width = 7").view().notice;
    assert_eq!(notice.unwrap(), "Hooks is kept under All modes.");
    let mut driver = Driver::fresh();
    assert!(driver.send(Event::Paste("v115@oops".into())).view().notice.is_some());
    assert_eq!(driver.send(Event::Paste("v115@bhC8DeC8JeAgH".into())).view().notice, None);
}

#[test]
fn a_path_stays_to_be_mended_until_its_file_has_opened() {
    let mut driver = Driver::fresh();
    driver.open("Settings").open("Import").type_text("/al.json").keys("Enter");
    driver.send(Event::File("/al.json".into(), Err("it is not there".into())));
    assert_eq!(
        bring(&mut driver, "/al.json", b"{ \"fourfall_export\": [").value("Import"),
        "/al.json"
    );
    let mut old = Driver::fresh();
    bring(&mut driver, "/all.json", exported(finish_a_game(&mut old)));
    assert!(!driver.view().takes_text() && driver.view().notice.is_some());
    assert_eq!(driver.open("Look").view().notice, None, "good news stays behind");
}
