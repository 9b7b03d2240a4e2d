//! TETR.IO's replays, from the drop to the board and the records.

use fourfall_app::Event;
use fourfall_store::records::{self, Record};
use fourfall_testkit::{Driver, tetrio};

fn drop_files<'a>(driver: &'a mut Driver, seeds: &[u64]) -> &'a mut Driver {
    for seed in seeds {
        driver.send(Event::File(format!("{seed}.ttrm"), Ok(tetrio::otter_and_zoe(*seed, 3, 30))));
    }
    driver.wait(600)
}

fn history(driver: &Driver) -> Vec<Record<'static>> {
    records::history(driver.app.store())
}

fn on_the_board() -> Driver {
    let mut driver = Driver::fresh();
    drop_files(&mut driver, &[1]).click("otter").wait(9000);
    driver
}

#[test]
fn one_match_opens_at_the_worst_piece_of_the_last_round_that_was_lost() {
    let mut driver = on_the_board();
    driver.app.set_medium(fourfall_ui::Medium::cells(120, 40));
    let words = driver.words();
    for wanted in ["You 1-2 zoe", "Round 3 of 3", "Better: ", "zoe won, "] {
        assert!(words.contains(wanted), "{wanted}: {words}");
    }
}

#[test]
fn the_name_is_asked_once_and_a_file_that_comes_twice_is_kept_once() {
    let mut driver = Driver::fresh();
    assert!(drop_files(&mut driver, &[1, 11]).words().contains("Which of these is you?"));
    assert!(driver.click("otter").wait(500).words().contains("2 games were added"));
    let mut driver = driver.relaunch();
    let words = drop_files(&mut driver, &[11, 21, 21]).words();
    assert!(words.contains("Added to your records: 1. There already: 1."), "{words}");
    let all = history(&driver);
    assert_eq!(all.len(), 3);
    for record in all {
        assert_eq!(
            (record.source.as_deref(), &record.opponents[..]),
            (Some("TETR.IO"), &["zoe".into()][..])
        );
        assert!(!record.won && !record.beats(None));
    }
}

#[test]
fn the_other_name_can_be_claimed_later() {
    let mut driver = on_the_board();
    assert!(driver.keys("S O").click("I am zoe").wait(2000).words().contains("You 2-1 otter"));
    let all = history(&driver);
    assert!(all.len() == 1 && all[0].won && all[0].opponents == ["otter"], "{all:?}");
}

#[test]
fn a_bad_file_among_good_ones_is_named_and_stops_nothing() {
    let mut driver = Driver::fresh();
    driver.send(Event::File("cut.ttrm".into(), Ok(tetrio::otter_and_zoe(5, 1, 9)[..900].into())));
    let words = drop_files(&mut driver, &[1]).click("otter").wait(500).words();
    assert!(words.contains("cut.ttrm: this TETR.IO replay is cut short"), "{words}");
    assert_eq!(history(&driver).len(), 1);
}

#[test]
fn habits_and_mistakes_draw_on_copied_games() {
    let mut driver = Driver::fresh();
    drop_files(&mut driver, &[1, 11, 21])
        .click("otter")
        .wait(500)
        .click("Your habits")
        .wait(60_000);
    assert!(driver.words().contains("Stacking"), "{}", driver.words());
    assert!(!fourfall_store::progress::load(driver.app.store()).mistakes().is_empty());
}

#[test]
fn every_option_of_the_board_can_be_chosen_and_leads_back_to_the_same_piece() {
    let names = on_the_board().keys("O").controls();
    for name in ["Play on from here", "Watch it full size", "Copy the position"] {
        assert!(names.iter().any(|own| own == name), "{name}: {names:?}");
    }
    let mut driver = on_the_board();
    let before = driver.words();
    driver.keys("O").click("Play on from here").wait(4000);
    assert!(driver.is_in_game() && !driver.cells(fourfall_view::Fill::Stack).is_empty());
    assert_eq!(driver.keys("Space @200 Esc Q").wait(100).words(), before);
    assert_eq!(history(&driver).len(), 1, "a try is no game of its own");
}

#[test]
fn another_name_takes_the_place_of_the_first_with_its_games_and_mistakes() {
    let mut driver = on_the_board();
    let has_mistakes = |driver: &Driver| {
        let mut other = Driver::on(driver.storage.clone());
        other.open("Learn").open("Your mistakes").words().contains("to try again, costliest")
    };
    assert!(has_mistakes(&driver));
    let strangers = String::from_utf8(tetrio::otter_and_zoe(11, 1, 4)).unwrap();
    let strangers = strangers.replace("otter", "ann").replace("zoe", "bob");
    driver.send(Event::File("other.ttrm".into(), Ok(strangers.into()))).wait(3000);
    driver.keys("O").click("I am ann").wait(3000);
    let own = history(&driver).into_iter().filter(|own| !own.is_of_others());
    assert_eq!(Vec::from_iter(own.flat_map(|own| own.opponents)), ["bob"]);
    assert!(!has_mistakes(&driver));
}

#[test]
fn a_game_that_is_taken_over_keeps_its_rates() {
    let mut driver = on_the_board();
    let pace: f64 = driver.keys("P @1400").stat("PPS").parse().unwrap();
    assert!(pace > 1.0, "{pace}");
}

#[test]
fn a_look_at_the_opponent_leads_back_to_the_same_piece() {
    let mut driver = on_the_board();
    let before = driver.words();
    assert_ne!(driver.keys("S").words(), before);
    assert_eq!(driver.keys("S S O S").words(), before);
}

#[test]
fn a_reload_over_the_list_of_new_games_still_lists_them() {
    let mut driver = Driver::fresh();
    let place = drop_files(&mut driver, &[1, 11]).click("otter").wait(500).app.place();
    let mut driver = driver.relaunch();
    driver.app.return_to(&place);
    let words = driver.wait(200).words();
    assert!(words.contains("TETR.IO") && words.matches("zoe").count() >= 2, "{words}");
}

#[test]
fn enter_starts_no_game_before_the_first_verdict() {
    let mut driver = Driver::fresh();
    driver.send(Event::File("a.ttrm".into(), Ok(tetrio::otter_and_zoe(1, 1, 100)))).wait(600);
    driver.click("otter");
    assert!((0..1000).any(|_| driver.wait(1).words().contains("Thinking")));
    let words = driver.keys("~Enter").wait(3000).words();
    assert!(words.contains("Accuracy") && words.contains("Better: "), "{words}");
}
