//! Restarting a game, and the countdown before one.

use fourfall_testkit::{Driver, mode};
use fourfall_view::{Banner, Fill};

fn opening(name: &str, settings: &str) -> Driver {
    let mut driver = Driver::with_file("settings.toml", settings);
    driver.app.play(mode(name), Some(1));
    driver.app.advance(driver.now);
    driver
}

#[test]
fn a_long_game_restarts_on_one_press_if_it_is_timed_or_the_player_has_chosen_so() {
    let cases = [
        ("sprint", "auto", true),
        ("ultra", "auto", true),
        ("marathon", "auto", false),
        ("marathon", "off", true),
        ("sprint", "on", false),
    ];
    for (name, confirm, restarts) in cases {
        let mut driver = opening(name, &format!("game.confirm_restart = '{confirm}'"));
        driver.count_down().keys("Space @11000 R");
        assert_eq!(driver.cells(Fill::Stack).is_empty(), restarts, "{name}, {confirm}");
    }
}

#[test]
fn the_countdown_can_be_shortened() {
    let mut driver = Driver::fresh();
    assert_eq!(
        driver.open("Settings").open("Retry").keys("Left Left").value("Countdown"),
        "from 1"
    );
    let mut driver = driver.relaunch();
    assert_eq!(driver.open("Sprint").wait(449).board().banner, Some(Banner::Countdown(1)));
    assert_eq!(driver.keys("@1 Space").cells(Fill::Stack).len(), 4);
}

#[test]
fn with_no_countdown_the_key_after_a_retry_plays() {
    let mut driver = opening("sprint", "game.countdown = 0");
    assert_eq!(driver.keys("Space @100 Space @100 R").board().banner, None);
    assert_eq!(driver.keys("Space").cells(Fill::Stack).len(), 4);
    assert_eq!(driver.top_out().keys("R Space").cells(Fill::Stack).len(), 4);
}

#[test]
fn a_direction_held_through_a_retry_is_charged() {
    let mut driver = opening("sprint", "game.countdown = 0\nhandling.solo.arr = 0");
    assert_eq!(driver.keys("@100 +Left @20 R @1").column(), 0);
    assert_eq!(driver.keys("-Left Right @500").column(), 1);
}

/// Paused in a long game, with where Restart is in the dialog.
fn paused_in_a_long_game() -> (Driver, usize) {
    let mut driver = Driver::playing("marathon");
    let choices = driver.keys("Space @11000 Esc @600").controls();
    let restart = choices.iter().position(|choice| choice == "Restart").unwrap();
    (driver, restart)
}

fn has_restarted(driver: &Driver) -> bool {
    driver.cells(Fill::Stack).is_empty()
}

#[test]
fn a_double_click_a_double_press_and_a_hammered_key_do_not_confirm_a_restart() {
    let (mut driver, _) = paused_in_a_long_game();
    for gap in [0, 120, 450, 450] {
        assert!(!has_restarted(driver.wait(gap).click("Restart")));
    }
    assert_eq!(driver.dialog().unwrap().1, "Again to restart");
    assert!(has_restarted(driver.wait(700).click("Restart")));

    let (mut driver, index) = paused_in_a_long_game();
    driver.keys(&"Down ".repeat(index));
    assert!(!has_restarted(driver.keys("Enter @150 Enter @200 R @200 R")));
    assert!(has_restarted(driver.keys("@400 Enter")));
}

#[test]
fn the_question_lapses_with_time_and_with_a_pause() {
    for keys in ["Esc R @5000 Esc", "Esc R @500 Esc", "R @3000"] {
        let (mut driver, _) = paused_in_a_long_game();
        assert_eq!(driver.keys(keys).dialog().unwrap().1, "", "{keys}");
        assert!(!has_restarted(driver.wait(600).click("Restart")), "{keys}");
    }
}
