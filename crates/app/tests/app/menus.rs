use std::rc::Rc;

use fourfall_app::{Abilities, Event, Request};
use fourfall_input::{Key, KeyEvent, Stroke};
use fourfall_modes::Catalog;
use fourfall_testkit::{DESKTOP, Driver, seeded};
use fourfall_ui::{Medium, TextStyle, Typeface};
use fourfall_view::{Device, Fill, Intent, Tab};
use proptest::prelude::*;

#[test]
fn the_play_tab_has_seven_modes_and_all_modes_has_every_one() {
    let mut driver = Driver::fresh();
    let first = "Marathon, Sprint, Versus, Together, Dark, Retro, Classic";
    assert_eq!(driver.controls().join(", "), format!("New here?, Today, {first}, All modes"));
    let all = driver.open("All modes").controls();
    assert!(all[0] == "Daily" && all.join(", ").ends_with(&format!("{first}, Custom")));
    assert_eq!(all.len(), Catalog::built_in().modes().count() + 1);
    assert!(driver.keys("Esc Esc").app.view().is_some());
    assert!(driver.keys("Q").app.view().is_none());
}

#[test]
fn a_press_and_its_release_act_once_in_a_menu() {
    let mut driver = Driver::fresh();
    assert_eq!(driver.keys("+Right -Right").focus(), "Sprint");
    assert_eq!(driver.choose("All modes").keys("+Enter =Enter =Enter -Enter").focus(), "Daily");
}

#[test]
fn every_modes_page_has_a_description_and_a_preview_and_every_option_steps() {
    let mut driver = Driver::fresh();
    for name in driver.open("All modes").controls() {
        assert!(driver.choose(&name).keys("O").words().len() > 40, "{name}");
        assert!(
            !driver.cells(Fill::Stack).is_empty() && !driver.cells(Fill::Live).is_empty(),
            "{name}"
        );
        for option in driver
            .controls()
            .into_iter()
            .take_while(|own| !own.starts_with(&format!("Play {name}")))
        {
            let before = driver.choose(&option).value(&option);
            assert_ne!(driver.keys("Right").value(&option), before, "{name}");
            assert_eq!(driver.keys("Left").value(&option), before, "{name}");
        }
        driver.keys("Esc");
    }
}

#[test]
fn an_option_is_played_and_remembered() {
    let mut driver = Driver::fresh();
    driver.keys("O Right Right Right");
    assert_eq!(driver.relaunch().keys("Enter").stat("Level"), "4");
}

#[test]
fn the_custom_page_saves_a_mode_that_then_plays() {
    let mut driver = Driver::fresh();
    driver.open("All modes").choose("Custom").keys("O Left Left");
    driver
        .choose("Pieces")
        .keys("Left")
        .choose("Previews")
        .keys("Left")
        .choose("Darkness")
        .keys("Right");
    assert!(driver.keys("S D A R K Enter").words().contains("has that name already"));
    driver.keys("Space 2 Enter");
    assert!(driver.text("modes/dark-2.toml").contains("well.width = 8"));
    let mut driver = driver.relaunch();
    let board = driver.open("All modes").open("Dark 2").board();
    assert_eq!((board.well.width, board.well.dark, board.seats[0].next.len()), (8, true, 4));
    assert_eq!(board.seats[0].next[0].unwrap().cells().count(), 5);
}

#[test]
fn an_option_steps_over_values_that_could_not_be_played() {
    let mut driver = Driver::fresh();
    driver.open("All modes").choose("Custom").keys("O Left Left Left Left Left Left");
    assert_eq!(driver.choose("Pieces").keys("Left").value("Pieces"), "tromino");
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn no_keys_anywhere_cause_a_panic_or_a_spin(keys in prop::collection::vec((0..31usize, 0..4usize, 0..700u64), 250)) {
        const KEYS: &str = "Enter Enter Enter Enter Down Down Down Up Right Right Left Space Space Space \
                            Esc Tab Backspace End Home PageDown S D O R V . , 5 L B A";
        let mut driver = Driver::fresh();
        for (key, stroke, wait) in keys {
            let key = Key::named(KEYS.split_whitespace().nth(key).unwrap()).unwrap().name();
            driver.keys(&format!("{}{key} @{wait}", ["", "", "+", "~"][stroke]));
            if driver.app.view().is_none() {
                driver = driver.relaunch();
            }
            prop_assert_eq!(driver.app.problems(), Vec::<String>::new());
        }
    }
}

#[test]
fn a_double_press_of_q_leaves_the_game_but_not_the_program() {
    let mut driver = Driver::playing("marathon");
    assert!(driver.keys("Esc Q @150 Q").app.view().is_some());
    assert!(driver.keys("@500 Q").app.view().is_none());
}

#[test]
fn the_first_lessons_are_offered_until_three_games_have_been_finished() {
    let mut driver = Driver::fresh();
    for first in ["New here?", "New here?", "Today"] {
        driver.open("Marathon").count_down().top_out().keys("Esc");
        assert_eq!(driver.controls()[0], first);
    }
}

struct Even;

impl Typeface for Even {
    fn width(&self, text: &str, style: TextStyle) -> f32 {
        0.55 * style.size * text.chars().count() as f32
    }
}

#[test]
fn a_first_visitor_on_a_narrow_screen_starts_on_one_play_button() {
    let mut driver = Driver::fresh();
    assert_eq!(driver.focus(), "Marathon");
    driver.app.set_medium(Medium::cells(40, 30));
    assert_eq!(driver.focus(), "Marathon", "a terminal has no picture to stand over the button");
    driver.app.set_medium(Medium { width: 360.0, height: 640.0, typeface: Some(Rc::new(Even)) });
    assert_eq!(driver.focus(), "Play");
    assert_eq!(driver.click("With friends, online").view().shell.tab, Some(Tab::Online));
    assert_eq!(driver.keys("Esc").click("Play").play().title, "Marathon");
}

#[test]
fn shift_and_tab_go_back_through_tabs_and_through_a_pages_controls() {
    let back = Event::Key(KeyEvent { is_shifted: true, ..KeyEvent::new(Key::Tab, Stroke::Down) });
    let mut driver = Driver::fresh();
    assert_eq!(driver.send(back.clone()).view().shell.tab, Some(Tab::Settings));
    assert_eq!(driver.open("Handling").choose("ARR").send(back.clone()).focus(), "DAS");
    assert_eq!(driver.keys("Esc").open("Look").keys("Tab Tab").send(back).focus(), "Patterns");
}

#[test]
fn the_keys_before_a_game_for_several_keep_its_address_and_come_back() {
    let query = Vec::from(
        [("mode", "together"), ("players", "3")].map(|(key, value)| (key.into(), value.into())),
    );
    let mut driver = Driver::fresh();
    driver.app.follow_link(&query, false);
    assert_eq!(driver.app.address(), query);
    let (place, mut again) = (driver.app.place(), Driver::fresh());
    assert!(again.app.return_to(&place) && again.words().contains("Player 3"));
    assert_eq!(again.app.address(), query);
}

#[test]
fn a_phones_best_in_together_is_that_with_its_computer_partner() {
    let mut driver = Driver::fresh();
    driver.send(Event::Uses(Device::Touch)).click("Together").keys("Enter").count_down().top_out();
    // A game that scores nothing is no best.
    let record = driver.text("records.jsonl").replace("\"score\":0", "\"score\":500");
    let mut driver = Driver::with_file("records.jsonl", record);
    assert_eq!(driver.best("Together"), "");
    assert_eq!(driver.choose("Together").send(Event::Uses(Device::Touch)).best("Together"), "500");
    assert_eq!(driver.click("Together options").stat("Best"), "500");
}

#[test]
fn a_fingers_way_back_keeps_a_typed_setting_and_esc_drops_it() {
    for (device, kept) in [(Device::Touch, "100 ms"), (Device::Keyboard, "167 ms")] {
        let mut driver = Driver::fresh();
        let das = driver.keys(">Settings").open("Handling").control("DAS").id().unwrap();
        driver.send(Event::Uses(device)).send(Event::Edit(das, "100".into())).wait(500);
        driver.send(Event::Click(Intent::Back));
        if device == Device::Touch {
            driver.wait(500).click("Handling");
        }
        assert_eq!(driver.value("DAS"), kept);
    }
}

#[test]
fn a_finger_ends_a_fields_text_with_a_button() {
    let mut driver = Driver::fresh();
    let name = driver.keys(">Online").open("Your name").control("Your name").id().unwrap();
    driver.send(Event::Uses(Device::Touch)).send(Event::Edit(name, "Ann".into())).wait(500);
    assert!(driver.click("Done").wait(100).text("settings.toml").contains("\"Ann\""));
}

#[test]
fn closing_twice_leaves_the_place_that_was_kept() {
    let mut driver = Driver::hosted(Default::default(), Abilities { keep_place: true, ..DESKTOP });
    let now = driver.keys(">Learn").now;
    driver.app.close(now);
    driver.app.close(now);
    let kept = driver.app.take_requests().into_iter().rev().find_map(|request| match request {
        Request::KeepPlace(place) => Some(place),
        _ => None,
    });
    assert!(kept.unwrap().contains("Learn"));
}

#[test]
fn a_new_size_asks_for_one_more_view() {
    let mut driver = Driver::fresh();
    driver.wait(1000).app.set_medium(Medium::cells(50, 20));
    assert!(driver.app.next_wake().is_some());
    driver.wait(20).app.set_medium(Medium::cells(50, 20));
    assert_eq!(driver.app.next_wake(), None);
}

#[test]
fn a_card_names_the_options_that_its_description_does_not_have() {
    let mut driver = Driver::fresh();
    let words = driver
        .choose("Sprint")
        .keys("O Left Esc")
        .view()
        .tree()
        .unwrap()
        .walk()
        .filter_map(|own| own.text())
        .collect::<String>();
    assert!(words.contains("You have chosen: Lines 20."), "{words}");
}

#[test]
fn the_key_that_opens_the_unfinished_games_closes_them_and_discarding_names_the_game() {
    let mut driver = Driver::playing("marathon");
    let menu = driver.keys("Space @3000 Esc Q").words();
    assert_ne!(driver.keys("O").words(), menu);
    assert_eq!(driver.keys("O").words(), menu);
    assert!(driver.keys("O D").words().contains("game of Marathon, 0:03 in?"));
}
