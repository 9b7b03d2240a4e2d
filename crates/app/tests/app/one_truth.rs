//! The screens say what is stored: when storage refuses, when another copy writes, and on deleting.

use std::rc::Rc;

use fourfall_app::Event;
use fourfall_store::{SafeStorage, Storage, rescue};
use fourfall_testkit::{Driver, mode};

use crate::records::history;
use crate::safety::finish_a_game;

fn beside(one: &Driver) -> Driver {
    let mut two = Driver::on(Rc::clone(&one.storage));
    two.wait(7);
    two
}

fn notice(driver: &Driver) -> String {
    driver.view().notice.unwrap_or_default()
}

#[test]
fn what_is_not_kept_is_marked_off_play_for_as_long_as_that_is_true() {
    let mut driver = Driver::fresh();
    driver.storage.full.set(true);
    assert_eq!(notice(driver.open("Marathon").count_down().wait(6000)), "");
    assert!(notice(driver.top_out()).ends_with("Not kept: 1 game."), "{}", notice(&driver));
    assert!(notice(driver.wait(9000).keys("Esc Down")).contains("Not kept"));
    assert!(driver.open("Records").words().contains("Not kept"));
    assert!(driver.keys("Enter").words().contains("Not kept"));
    assert!(!driver.keys("Esc Esc").open("Settings").words().contains("saved at once"));
    driver.open("Look").keys("Right Esc");
    assert!(notice(&driver).ends_with("Not kept: 1 game, your settings."));
    driver.storage.full.set(false);
    assert_eq!(notice(driver.wait(5000)), "");
    assert!(
        driver.words().contains("saved at once")
            && driver.text("settings.toml").contains("\"daylight\"")
    );
    assert_eq!((history(&driver).len(), driver.storage.list("saves").len()), (1, 0));
    assert_eq!(driver.app.next_wake(), None);
}

#[test]
fn with_little_room_the_record_is_kept_before_its_replay_and_deleting_makes_room() {
    let mut driver = Driver::fresh();
    let line = finish_a_game(&mut driver).file("records.jsonl").len();
    driver.storage.capacity.set(Some(driver.storage.used() + line + 5));
    assert!(notice(finish_a_game(&mut driver)).ends_with("Not kept: 1 replay."));
    assert_eq!((history(&driver).len(), driver.storage.list("replays").len()), (2, 1));
    driver.open("Records").keys("Enter S S D Down Enter");
    assert_eq!(notice(driver.wait(5000)), "Deleted.");
    assert!(!driver.file(&history(&driver)[0].replay_name()).is_empty());
}

#[test]
fn a_save_outlasts_a_record_that_is_not_kept_but_is_not_offered() {
    let mut driver = Driver::playing("marathon");
    driver.keys("Space @100 Esc Enter @100");
    driver.storage.capacity.set(Some(driver.storage.used() / 2));
    driver.top_out().keys("Esc");
    assert_eq!(driver.controls()[0], "New here?");
    assert_eq!(driver.storage.list("saves").len(), 1);
}

#[test]
fn a_mode_is_not_said_to_be_saved_unless_it_is() {
    let mut driver = Driver::fresh();
    driver.storage.full.set(true);
    driver.open("All modes").keys("End Enter S").send(Event::Paste("Mine".into())).keys("Enter");
    assert!(notice(&driver).ends_with("Not kept: 1 mode."), "{}", notice(&driver));
}

#[test]
fn a_best_from_another_copy_counts_even_if_it_came_during_the_game() {
    let mut one = Driver::fresh();
    finish_a_game(&mut one);
    let mut two = beside(&one);
    two.open("Marathon").count_down().keys("Left Left Left Space");
    let best = one
        .open("Marathon")
        .count_down()
        .keys(&"+Left @400 -Left Space +Right @400 -Right Space ".repeat(4))
        .top_out()
        .stat("Score");
    assert!(!two.top_out().words().contains("New best"));
    assert_eq!(two.stat("Best"), best);
}

#[test]
fn settings_changed_in_another_copy_are_seen_before_the_next_press_acts() {
    let mut one = Driver::fresh();
    let mut two = beside(&one);
    two.open("Settings").open("Look").keys("Down Down");
    one.open("Settings").open("Look").keys("Down Down Right");
    assert_eq!(two.keys("Right").value("Ghost"), "80%");
    assert_eq!(one.send(Event::Stored).value("Ghost"), "80%");
}

#[test]
fn one_save_cannot_be_finished_twice() {
    let mut one = Driver::playing("marathon");
    one.keys("Space @100");
    let mut one = one.relaunch();
    let (mut paused, mut on_menu) = (beside(&one), beside(&one));
    paused.open("Continue");
    one.open("Continue").keys("Enter").top_out();
    assert!(notice(paused.keys("Enter")).contains("continued in another window"));
    for other in [&mut paused, on_menu.keys("Enter")] {
        assert_eq!(other.controls()[0], "New here?");
    }
    assert_eq!(paused.relaunch().storage.list("saves").len(), 0);
}

#[test]
fn play_does_not_wait_for_a_slow_storage_and_a_race_still_gets_its_splits() {
    const RACE: &str = "sprint goal.lines=20";
    let mut driver = Driver::playing(RACE);
    driver.storage.is_slow.set(true);
    assert_eq!(notice(driver.stack(RACE, 1, 100, 80).wait(900)), "");
    assert_eq!(history(&driver).len(), 0);
    driver.app.store().settle();
    driver.app.play(mode(RACE), Some(1));
    driver.storage.work();
    assert!(
        driver.count_down().stack(RACE, 1, 100, 90).wait(900).stat("At 10 lines").starts_with('+')
    );
}

#[test]
fn what_a_closing_page_rescues_can_be_adopted_any_number_of_times() {
    let mut driver = Driver::fresh();
    finish_a_game(&mut driver).open("Marathon").count_down().keys("Space @100 Esc Enter");
    driver.storage.is_slow.set(true);
    let rescued = rescue::write(driver.top_out().app.store(), true);
    driver.storage.lose_waiting();
    driver.storage.is_slow.set(false);
    for _ in 0..2 {
        let store = SafeStorage::new(Rc::clone(&driver.storage) as _);
        rescue::restore(&store, &rescued).unwrap();
        store.settle();
    }
    assert_eq!((history(&driver).len(), driver.storage.list("replays").len()), (2, 2));
    assert_eq!(beside(&driver).controls()[0], "New here?");
}

#[test]
fn your_data_shows_sizes_and_everything_goes_only_after_a_confirmation() {
    let mut driver = Driver::with_file("modes/own.toml", "well.width = 7");
    driver.storage.write("exports/mine.json", b"{}").unwrap();
    finish_a_game(&mut driver).open("Dark").count_down().keys("Space @100 Esc Q");
    driver.open("Settings").open("Look").keys("Right Esc").open("Your data");
    let labels = |driver: &Driver| driver.controls().join(", ").replace("Delete: ", "");
    let before =
        "1 record, 1 replay, 1 unfinished game, 1 own mode, Learning, Settings, Everything";
    assert_eq!(
        (labels(&driver).as_str(), driver.value("Delete: 1 own mode").as_str()),
        (before, "1 own mode 14 bytes")
    );
    assert_eq!(labels(driver.open("Delete: Everything").keys("Enter")), before);
    assert_eq!(labels(driver.keys("Enter").click("Yes, delete it").keys("Esc")), before);
    driver.keys("Enter").wait(1000).click("Yes, delete it");
    let after = labels(&driver);
    assert!(after.starts_with("0 records, 0 replays, 0 unfinished games, 0 own modes"), "{after}");
    assert_eq!(
        (driver.storage.list(""), driver.storage.list("exports").len()),
        (vec!["settings.toml".to_owned()], 1)
    );
    assert_eq!(driver.view().palette, Driver::fresh().view().palette);
}

#[test]
fn deleting_the_best_game_makes_the_next_one_best_and_a_replay_can_go_alone() {
    let mut driver = Driver::fresh();
    let lesser = finish_a_game(&mut driver).open("Records").stat("Best");
    driver
        .keys("Esc")
        .open("Marathon")
        .count_down()
        .keys(&"+Left @400 -Left Space ".repeat(4))
        .top_out()
        .keys("Esc");
    assert_ne!(driver.open("Records").stat("Best"), lesser);
    assert_eq!(driver.keys("Enter D Down Enter").stat("Best"), lesser);
    driver.keys("D End Enter");
    assert_eq!((history(&driver).len(), driver.storage.list("replays").len()), (1, 0));
    assert!(driver.keys("Enter").words().contains("replay is missing"));
}

#[test]
fn storage_that_may_be_erased_is_said_once_for_all_and_stays_in_settings() {
    let mut driver = Driver::fresh();
    assert!(notice(driver.send(Event::MayBeErased)).contains("Export makes a copy"));
    assert!(driver.keys(">Settings").words().contains("recovery code"));
    let mut driver = driver.relaunch();
    assert_eq!(notice(driver.send(Event::MayBeErased)), "");
    assert!(driver.open("Settings").words().contains("may erase"));
}

#[test]
fn a_paused_game_whose_save_another_copy_discards_is_told_and_can_be_played_on() {
    for plays_on in [false, true] {
        let mut paused = Driver::playing("marathon");
        paused.keys("Space @100 Esc");
        beside(&paused).open("Continue").keys("R");
        assert!(notice(paused.keys("Q")).contains("save was deleted") && paused.is_paused());
        paused.wait(4000).keys(if plays_on { "Enter @1450 Esc Q" } else { "Q" });
        assert_eq!(paused.storage.list("saves").len(), usize::from(plays_on));
        assert_eq!(notice(&paused).contains("not kept"), !plays_on);
    }
}

#[test]
fn a_deletion_and_a_setting_that_were_refused_come_back_whole_from_a_closing_page() {
    let mut driver = Driver::with_file("settings.toml", "look.patterns = true");
    finish_a_game(finish_a_game(&mut driver)).storage.full.set(true);
    driver.open("Records").keys("Enter D Down Enter Esc").open("Settings").open("Look");
    let rescued = rescue::write(driver.choose("Patterns").keys("Right").app.store(), true);
    driver.storage.full.set(false);
    let store = SafeStorage::new(Rc::clone(&driver.storage) as _);
    rescue::restore(&store, &rescued).unwrap();
    store.settle();
    assert_eq!((history(&driver).len(), driver.storage.list("replays").len()), (1, 1));
    assert_eq!(driver.text("settings.toml").trim(), "look.patterns = false");
}

#[test]
fn a_record_that_cannot_be_deleted_keeps_its_replay() {
    let mut driver = Driver::fresh();
    finish_a_game(finish_a_game(&mut driver)).storage.refuses_writes.set(true);
    assert!(notice(driver.open("Records").keys("Enter D Down Enter")).contains("Not kept"));
    assert_eq!((history(&driver).len(), driver.storage.list("replays").len()), (2, 2));
}

#[test]
fn a_continued_save_outlasts_a_whole_game_that_could_not_be_stored() {
    let mut driver = Driver::playing("marathon");
    driver.keys("Space @100");
    let mut driver = driver.relaunch();
    driver.storage.refuses_writes.set(true);
    driver.open("Continue").keys("Enter").top_out();
    assert_eq!((history(&driver).len(), driver.storage.list("saves").len()), (0, 1));
}

#[test]
fn settings_that_have_no_room_left_are_not_written_past_their_limit() {
    let full = "#".repeat((1 << 20) - 5);
    let mut driver = Driver::with_file("settings.toml", &full);
    assert!(notice(&driver).contains("changes are not saved"));
    assert_eq!(driver.open("Settings").open("Look").keys("Right").text("settings.toml"), full);
}
