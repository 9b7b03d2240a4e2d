use fourfall_input::Key;
use fourfall_modes::Catalog;
use fourfall_testkit::{Driver, seeded};
use fourfall_view::{Block, Fill};
use proptest::prelude::*;

fn labels(driver: &Driver) -> Vec<String> {
    driver.focused_list().items.into_iter().map(|item| item.label).collect()
}

#[test]
fn the_play_tab_has_seven_modes_and_all_modes_has_every_one() {
    let mut driver = Driver::fresh();
    let first = "Marathon, Sprint, Versus, Together, Dark, Retro, Classic";
    assert_eq!(labels(&driver).join(", "), format!("New here?, Today, {first}, All modes"));
    let all = labels(driver.open("All modes"));
    assert!(all[0] == "Daily" && all.join(", ").ends_with(&format!("{first}, Custom")));
    assert_eq!(all.len(), Catalog::built_in().modes().count() + 1);
    assert!(driver.keys("Esc Q").app.view().is_none());
}

#[test]
fn a_press_and_its_release_act_once_in_a_menu() {
    let mut driver = Driver::fresh();
    assert_eq!(driver.keys("+Down -Down").focused_list().selected, 3);
    assert_eq!(
        driver.choose("All modes").keys("+Enter =Enter =Enter -Enter").page().title.unwrap(),
        "All modes"
    );
}

#[test]
fn every_modes_page_has_a_description_and_a_preview_and_every_option_steps() {
    let mut driver = Driver::fresh();
    for _ in 0..driver.open("All modes").focused_list().items.len() {
        let name = driver.keys("Right").page().title.unwrap();
        assert!(driver.words().len() > 20, "{name}");
        assert!(
            !driver.cells(Fill::Stack).is_empty() && !driver.cells(Fill::Live).is_empty(),
            "{name}"
        );
        if driver.page().blocks.iter().any(|block| matches!(block, Block::List(_))) {
            for _ in 0..driver.focused_list().items.len() {
                let before = driver.focused_list();
                assert_ne!(driver.keys("Right").focused_list(), before, "{name}");
                assert_eq!(driver.keys("Left").focused_list(), before, "{name}");
                driver.keys("Down");
            }
        }
        driver.keys("Esc Down");
    }
}

#[test]
fn an_option_is_played_and_remembered() {
    let mut driver = Driver::fresh();
    driver.keys("Right Right Right Right");
    assert_eq!(driver.relaunch().keys("Enter").stat("Level"), "4");
}

#[test]
fn the_custom_page_saves_a_mode_that_then_plays() {
    let mut driver = Driver::fresh();
    driver.open("All modes").choose("Custom").keys("Right Left Left");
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
    driver.open("All modes").choose("Custom").keys("Right Left Left Left Left Left Left");
    assert_eq!(driver.choose("Pieces").keys("Left").focused_list().items[2].value, "tromino");
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn no_keys_anywhere_cause_a_panic_or_a_spin(keys in prop::collection::vec((0..30usize, 0..4usize, 0..700u64), 250)) {
        const KEYS: &str = "Enter Enter Enter Enter Down Down Down Up Right Right Left Space Space Space \
                            Esc Tab Backspace End Home PageDown S D R V . , 5 L B A";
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
        assert_eq!(driver.focused_list().items[0].label, first);
    }
}
