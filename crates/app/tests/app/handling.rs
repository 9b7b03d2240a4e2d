//! Handling as players bring it: typed or written, in milliseconds or frames.

use fourfall_app::Event;
use fourfall_testkit::{Driver, mode};
use fourfall_view::Fill;

fn on_row(label: &str) -> Driver {
    let mut driver = Driver::fresh();
    driver.open("Settings").open("Handling").choose(label);
    driver
}

#[test]
fn a_time_in_the_file_takes_fractions_and_units() {
    let cases = [
        ("\"7.5f\"", "125 ms"),
        ("7.5f", "125 ms"),
        ("7 frames", "116.67 ms"),
        ("123.3", "123.3 ms"),
        ("123,3", "123.3 ms"),
        ("\"0.1 s\"", "100 ms"),
        ("90ms", "90 ms"),
    ];
    for (written, shown) in cases {
        let text = format!("[handling.solo]\ndas = {written}\n");
        let mut driver = Driver::with_file("settings.toml", text);
        assert_eq!(driver.view().notice, None);
        assert_eq!(driver.open("Settings").open("Handling").value("DAS"), shown);
    }
}

#[test]
fn a_typed_value_is_set_and_remembered() {
    let cases = [
        ("DAS", "7.5f", "125 ms"),
        ("DAS", "6.2 F", "103.33 ms"),
        ("DAS", "123,3", "123.3 ms"),
        ("ARR", ".5f", "8.33 ms"),
        ("ARR", "0", "instant"),
        ("Soft drop", "40x", "40×"),
    ];
    for (label, typed, shown) in cases {
        let mut driver = on_row(label);
        assert_eq!(driver.type_text(typed).keys("Enter").value(label), shown);
        assert_eq!(driver.relaunch().open("Settings").open("Handling").value(label), shown);
    }
    let pasted = Event::Paste("8f\n".into());
    assert_eq!(on_row("DAS").send(pasted).keys("Down").value("DAS"), "133.33 ms");
}

#[test]
fn a_time_is_also_shown_in_frames() {
    let words = on_row("DAS").type_text("125").keys("Enter").words();
    assert!(words.contains("It is now 7.5 frames."), "{words}");
}

#[test]
fn a_typed_value_is_tried_on_the_spot() {
    let mut driver = on_row("DAS");
    let start = driver.type_text("7.5f").keys("Tab").column();
    assert_eq!(driver.keys("+Left @124").column(), start - 1);
    assert_eq!(driver.wait(1).column(), start - 2);
}

#[test]
fn a_bad_value_says_why_and_changes_nothing() {
    let mut driver = on_row("DAS");
    let file = driver.text("settings.toml");
    assert!(driver.type_text("61f").keys("Enter").words().contains("DAS must be from 0 to 1,000"));
    assert!(driver.keys("Backspace Q Tab").words().contains("such as 123.3."));
    assert_eq!(driver.keys("Esc").value("DAS"), "167 ms");
    assert_eq!(driver.text("settings.toml"), file);
}

#[test]
fn the_arrows_go_from_a_fraction_to_the_nearest_stop() {
    for (arrow, shown) in [("Left", "115 ms"), ("Right", "120 ms")] {
        assert_eq!(on_row("DAS").type_text("7f").keys("Enter").keys(arrow).value("DAS"), shown);
    }
}

/// A Sprint of T, I and O, with that line in the player's handling.
fn playing_with(line: &str) -> Driver {
    let mut driver = Driver::with_file("settings.toml", format!("[handling.solo]\n{line}"));
    driver.app.play(mode("sprint setup.queue=TIO"), Some(1));
    driver.count_down().wait(100);
    driver
}

#[test]
fn initial_rotation_and_hold_are_chosen_on_the_screen_and_remembered() {
    let mut driver = on_row("Initial rotation");
    driver.keys("Right Down Left");
    let mut driver = driver.relaunch();
    driver.open("Settings").open("Handling");
    assert_eq!(
        ["Initial rotation", "Initial hold"].map(|row| driver.value(row)),
        ["held", "tapped"]
    );
}

#[test]
fn a_held_key_turns_or_holds_the_next_piece_as_it_appears() {
    let width = |line, keys| {
        let cells = playing_with(line).keys(keys).cells(Fill::Live);
        cells[3].0 - cells[0].0 + 1
    };
    assert_eq!(width("", "+X Space @100"), 4);
    assert_eq!(width("initial_turn = 'held'", "+X Space @100"), 1);
    // The T is held, the I drops, and the O gives way to the T.
    assert_eq!(width("", "+C Space @100"), 2);
    assert_eq!(width("initial_hold = 'held'", "+C Space @100"), 3);
}

#[test]
fn a_das_cut_holds_a_charged_direction_back_on_a_new_piece() {
    let mut driver = playing_with("arr = 0\ncarry_guard = 0\ndas_cut = '6f'");
    assert_eq!(driver.keys("+Left @300 Space @99").column(), 3);
    assert_eq!(driver.wait(2).column(), 0);
}

#[test]
fn a_fingers_way_back_stops_once_to_refuse_a_value() {
    let back = || Event::Click(fourfall_view::Intent::Back);
    let mut driver = on_row("ARR");
    let das = driver.send(Event::Uses(fourfall_view::Device::Touch)).control("DAS").id().unwrap();
    assert_eq!(driver.send(Event::Edit(das, "99999".into())).send(back()).value("DAS"), "99999");
    assert!(!driver.wait(1000).send(back()).controls().contains(&"DAS".into()));
    assert!(driver.controls().contains(&"Handling".into()));
}

#[test]
fn a_value_from_a_phones_keyboard_is_set_when_another_row_is_touched() {
    let mut driver = on_row("ARR");
    let das = driver.send(Event::Uses(fourfall_view::Device::Touch)).control("DAS").id().unwrap();
    driver.send(Event::Edit(das, "7.5f".into())).click("DAS recharge");
    assert_eq!([driver.value("DAS"), driver.value("DAS recharge")], ["125 ms", "off"]);
    assert!(driver.text("settings.toml").contains("das = 125"));
}
