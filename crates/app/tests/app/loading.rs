//! The app before all of the program has loaded.

use fourfall_app::Event;
use fourfall_testkit::Driver;
use fourfall_view::Tab;

fn loading() -> Driver {
    let mut driver = Driver::fresh();
    driver.send(Event::Loading(true));
    driver
}

fn is_waiting(driver: &Driver) -> bool {
    driver.app.is_waiting()
}

#[test]
fn a_first_game_does_not_wait() {
    let mut driver = loading();
    driver.keys("Enter").count_down().top_out().keys("Enter");
    assert!(!is_waiting(&driver) && driver.play().boards.len() == 1);
}

#[test]
fn another_screen_waits_and_then_opens_with_what_was_typed_ahead() {
    let mut driver = loading();
    driver.keys("Tab Tab Tab @9000");
    assert!(is_waiting(&driver));
    assert_eq!(driver.view().shell.tab, Some(Tab::Play));
    driver.send(Event::Loading(false));
    assert!(!is_waiting(&driver));
    assert_eq!(driver.view().shell.tab, Some(Tab::Records));
}

#[test]
fn a_player_who_tires_of_waiting_can_play_and_is_left_in_that_game() {
    let mut driver = loading();
    driver.keys("Tab Tab @1500 Enter").count_down();
    assert!(!is_waiting(&driver));
    assert_eq!(driver.send(Event::Loading(false)).play().boards.len(), 1);
}

#[test]
fn back_ends_the_wait_and_does_nothing_else() {
    let mut driver = loading();
    assert_eq!(driver.keys("Tab").app.depth(), 1);
    assert_eq!(driver.send(Event::Back).app.depth(), 0);
    assert_eq!(driver.send(Event::Loading(false)).view().shell.tab, Some(Tab::Play));
}

#[test]
fn the_first_lesson_and_a_game_with_the_computer_wait_before_they_start() {
    let mut lesson = loading();
    assert!(is_waiting(lesson.keys("Home Enter")));
    assert_eq!(lesson.app.awaited().unwrap(), "Loading the lesson…");
    assert_eq!(lesson.send(Event::Loading(false)).play().boards.len(), 1);
    let mut duel = loading();
    duel.app.play(fourfall_testkit::mode("versus computer.p2=3"), None);
    assert!(is_waiting(&duel));
    assert_eq!(duel.send(Event::Loading(false)).play().boards.len(), 2);
}
