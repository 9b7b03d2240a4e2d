use std::rc::Rc;

use fourfall_app::Event;
use fourfall_store::{SafeStorage, Storage, export};
use fourfall_testkit::Driver;
use fourfall_view::Fill;

use crate::records::history;

pub fn finish_a_game(driver: &mut Driver) -> &mut Driver {
    driver.open("Marathon").count_down().top_out().keys("Esc")
}

fn store(driver: &Driver) -> SafeStorage {
    SafeStorage::new(Rc::clone(&driver.storage) as _)
}

fn set_aside(driver: &Driver, folder: &str) -> Vec<u8> {
    let name =
        driver.storage.list(folder).into_iter().find(|name| name.contains(".damaged-")).unwrap();
    let notice = driver.view().notice.unwrap();
    let ending = if folder == "saves" { "It was set aside." } else { &name };
    assert!(notice.ends_with(ending), "the player is told: {notice}");
    driver.file(format!("{folder}/{name}").trim_start_matches('/'))
}

#[test]
fn quitting_keeps_the_game_and_continue_offers_it_paused_with_no_key_stuck() {
    let mut driver = Driver::playing("marathon");
    driver.keys("Space C @2300 +Left @20");
    let (board, column) = (driver.board(), driver.column());
    let mut driver = driver.relaunch();
    assert!(driver.open("Continue").is_paused());
    assert_eq!(driver.board(), board);
    assert_eq!(driver.keys("Enter @1850").column(), column);
    driver.top_out().keys("Esc");
    assert_eq!((history(&driver).len(), driver.storage.list("saves").len()), (1, 0));
    assert_eq!(driver.controls()[0], "New here?");
}

#[test]
fn a_hard_kill_loses_at_most_a_few_seconds() {
    for mode in ["marathon", "marathon gravity.on=false"] {
        let mut driver = Driver::playing(mode);
        driver.keys("Space").wait(29_900);
        assert_eq!(Driver::on(Rc::clone(&driver.storage)).open("Continue").stat("Time"), "0:25");
    }
}

#[test]
fn a_new_game_never_costs_an_unfinished_one_which_is_discarded_only_after_a_question() {
    let mut driver = Driver::fresh();
    driver.open("Together").keys("P").count_down().keys("Space @100 Esc Backspace");
    driver.open("Dark").count_down().keys("Space @100 Esc Q");
    assert_eq!(driver.storage.list("saves").len(), 2);
    assert_eq!(driver.keys("D D Enter").storage.list("saves").len(), 2);
    assert_eq!(driver.keys("D Down Enter").storage.list("saves").len(), 1);
}

#[test]
fn a_versus_match_continues_between_rounds() {
    let mut driver = Driver::opening("versus");
    driver.keys("P").count_down().top_out();
    let mut driver = driver.relaunch();
    assert_eq!(driver.open("Continue").wait(900).dialog().unwrap().1, "0 - 1");
    assert!(driver.keys("P").cells(Fill::Stack).is_empty());
}

#[test]
fn a_damaged_save_is_set_aside_and_named() {
    let mut driver = Driver::playing("marathon");
    driver.keys("Space @100 Esc");
    let name = format!("saves/{}", driver.storage.list("saves")[0]);
    let cut = driver.file(&name)[..30].to_vec();
    let driver = Driver::with_file(&name, &cut);
    assert_eq!(set_aside(&driver, "saves"), cut);
    assert_eq!(driver.relaunch().view().notice, None, "it is said once");
}

#[test]
fn damaged_settings_are_set_aside_and_named() {
    for garbled in [&b"[lo"[..], b"\x00\x9f\xff"] {
        let driver = Driver::with_file("settings.toml", garbled);
        assert_eq!(set_aside(&driver, ""), garbled);
        assert!(driver.text("settings.toml").contains("theme = \"midnight\""));
    }
}

#[test]
fn a_damaged_record_costs_no_other_and_a_torn_one_does_not_spoil_the_next() {
    let mut driver = Driver::fresh();
    let good = finish_a_game(&mut driver).text("records.jsonl");
    let torn = format!("{good}{}", &good[..40]).into_bytes();
    driver.open("Marathon").count_down().storage.write("records.jsonl", &torn).unwrap();
    driver.top_out();
    assert!(driver.view().notice.unwrap().starts_with("records.jsonl:2: a record is damaged"));
    assert_eq!((set_aside(&driver, ""), history(&driver).len()), (torn, 2));
}

#[test]
fn files_of_a_newer_format_are_left_alone() {
    let newer: [(&str, &[u8]); 3] = [
        ("settings.toml", b"format = 2\n[look]\ntheme = 'hologram'\n"),
        ("saves/a.ffr", b"FFRP\x07 anything at all"),
        ("records.jsonl", b"{\"format\":2,\"shape\":\"unknown\"}\n"),
    ];
    for (name, bytes) in newer {
        let mut driver = Driver::with_file(name, bytes);
        assert!(driver.view().notice.unwrap().contains("newer Fourfall"), "{name}");
        finish_a_game(driver.keys("O Right Esc"));
        assert!(driver.file(name).starts_with(bytes) && history(&driver).len() == 1, "{name}");
        assert!(name.ends_with("jsonl") || driver.file(name) == bytes);
    }
}

#[test]
fn a_full_disk_is_said_once_play_goes_on_and_records_are_written_when_there_is_room() {
    let mut driver = Driver::fresh();
    driver.storage.full.set(true);
    finish_a_game(driver.keys("O Right Left Esc"));
    finish_a_game(&mut driver);
    assert_eq!(driver.app.problems().len(), 1);
    assert!(driver.app.problems()[0].starts_with("Cannot save"));
    assert_eq!(driver.open("Records").stat("Games"), "2");
    driver.storage.full.set(false);
    assert_eq!(history(finish_a_game(driver.keys("Esc"))).len(), 3);
}

#[test]
fn two_copies_keep_both_results_and_both_settings() {
    let mut one = Driver::fresh();
    let mut two = Driver::on(Rc::clone(&one.storage));
    two.wait(7);
    finish_a_game(&mut one).open("Settings").open("Look").keys("Right");
    finish_a_game(&mut two).open("Settings").open("Look").keys("Down Right");
    assert_eq!(history(&one).len(), 2);
    let settings = one.text("settings.toml");
    assert!(settings.contains("\"daylight\"") && settings.contains("patterns = true"));
}

#[test]
fn an_export_moves_everything_and_importing_merges() {
    let mut old = Driver::with_file("modes/own.toml", "well.width = 7");
    finish_a_game(&mut old).open("Settings").open("Keys").keys("Down Right Esc Esc");
    old.open("Dark").count_down().keys("Space @100 Esc Q");
    let exported = export::export(&store(&old)).unwrap();

    let mut new = Driver::with_file("modes/own.toml", "well.width = 9");
    finish_a_game(new.wait(7)).open("Settings").open("Look").keys("Right Esc Esc");
    let import = Event::File("all.json".into(), Ok(exported));
    let notices =
        [new.send(import.clone()).words(), new.keys("Esc").send(import).view().notice.unwrap()];
    assert!(notices[0].contains(
        "Imported 1 new record, 1 replay, 1 unfinished game, 1 mode. Settings were merged"
    ));
    assert!(notices[1].starts_with("Imported nothing: it is all here already."));
    assert_eq!((history(&new).len(), new.storage.list("modes").len()), (2, 2));
    assert_eq!(new.text("modes/own.toml"), "well.width = 9");
    assert!(history(&new).iter().all(|record| !new.file(&record.replay_name()).is_empty()));
    assert!(new.text("settings.toml").contains("\"daylight\""));
    assert_eq!(new.open("Continue").view().hints[0].keys(), "A D");
}

#[test]
fn an_import_into_an_untouched_home_keeps_the_settings_file_whole() {
    let old = Driver::with_file("settings.toml", "# mine\nlook.ghost = 20\n");
    let mut new = Driver::fresh();
    new.send(Event::File("all.json".into(), Ok(export::export(&store(&old)).unwrap())));
    assert_eq!(new.file("settings.toml"), old.file("settings.toml"));
}

#[test]
fn a_bad_export_is_refused_before_anything_is_written() {
    let cases = [
        (
            r#"{"fourfall_export":1,"files":{"modes/a.toml":"","modes/../../x":""}}"#,
            "is no file of the game",
        ),
        (r#"{"fourfall_export":1,"files":{"modes/a.toml":"","saves/b.ffr":"!"}}"#, "is damaged"),
        (r#"{"fourfall_export":2,"files":7}"#, "needs a newer Fourfall"),
        ("{\n\"fourfall_export\":1,\"fi", "all.json:2: not a whole Fourfall export"),
    ];
    for (text, cause) in cases {
        let mut driver = Driver::fresh();
        let refusal =
            driver.send(Event::File("all.json".into(), Ok(text.into()))).view().notice.unwrap();
        assert!(refusal.contains(cause), "{refusal}");
        assert!(driver.storage.list("modes").is_empty());
    }
}

#[test]
fn one_unreadable_line_of_settings_costs_only_itself() {
    let slip = "[look]\nghost = 20 # mine\ntheme = \"dayl\npatterns = true\n";
    let mut driver = Driver::with_file("settings.toml", slip);
    assert!(driver.view().notice.unwrap().starts_with("settings.toml:3: "));
    assert_eq!(driver.text("settings.toml"), slip, "it is the player's to put right");
    driver.wait(3000).open("Settings").open("Look").choose("Patterns").keys("Right");
    assert_eq!(set_aside(&driver, ""), slip.as_bytes());
    let mended = slip.replace("theme", "# theme").replace("true", "false");
    assert_eq!(driver.text("settings.toml"), mended);
}

#[test]
fn two_copies_that_continue_one_save_never_write_over_each_other() {
    let mut one = Driver::playing("marathon");
    one.keys("Space @100");
    let mut one = one.relaunch();
    let mut two = Driver::on(Rc::clone(&one.storage));
    two.open("Continue");
    one.open("Continue").keys("Enter @1450 Space @100 Space");
    one.relaunch();
    let mut after = two.relaunch();
    assert_eq!(after.open("Continue").cells(Fill::Stack).len(), 12);
    assert_eq!(after.storage.list("saves").len(), 1);
}

#[test]
fn a_record_that_a_full_disk_refused_is_tried_again_on_quitting() {
    let mut driver = Driver::fresh();
    driver.storage.full.set(true);
    finish_a_game(&mut driver).storage.full.set(false);
    assert_eq!(history(&driver.relaunch()).len(), 1);
}

#[test]
fn a_save_that_holds_an_unknown_rule_is_left_alone_and_named() {
    let mut driver = Driver::playing("marathon scoring.combo=7");
    driver.keys("Space @100 Esc");
    let mut save = driver.file(&format!("saves/{}", driver.storage.list("saves")[0]));
    let at = save.windows(7).position(|word| word == b"combo =").unwrap();
    save[at..at + 5].copy_from_slice(b"bingo");
    let save = crate::replays::resealed(save);

    let driver = Driver::with_file("saves/a.ffr", &save);
    let notice = driver.view().notice.unwrap();
    assert!(notice.contains("scoring.bingo") && notice.contains("newer Fourfall"), "{notice}");
    assert_eq!((driver.storage.list("saves").len(), driver.file("saves/a.ffr")), (1, save));
}
