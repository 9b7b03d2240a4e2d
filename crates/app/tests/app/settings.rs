use fourfall_app::Event;
use fourfall_app::present::format::typeset;
use fourfall_engine::Button;
use fourfall_input::{Bindings, Command, Key, KeyEvent, LAYOUTS, LayoutId, Profile, Stroke};
use fourfall_testkit::{Driver, seeded};
use fourfall_view::{Device, Fill, Intent};
use proptest::prelude::*;

fn commands() -> Vec<Command> {
    Profile::ALL
        .into_iter()
        .flat_map(Profile::commands)
        .chain([Command::Pause, Command::Restart])
        .collect()
}

#[test]
fn the_first_start_writes_a_commented_file_that_reads_back_clean() {
    let driver = Driver::fresh().relaunch();
    assert!(
        driver
            .text("settings.toml")
            .contains("# Milliseconds before a held direction repeats.\ndas = 167")
    );
    assert_eq!(driver.view().notice, None);
}

#[test]
fn comments_unknown_keys_and_spelling_survive_a_save() {
    let own = "# mine\nfuture = 1\n\n[Handling.Solo]\n# fast!\nDAS = 100 # really\narr = 0\n";
    for saved in [own.to_owned(), format!("\u{feff}{}", own.replace('\n', "\r\n"))] {
        let mut driver = Driver::with_file("settings.toml", saved);
        driver.open("Settings").open("Handling");
        assert_eq!([driver.value("DAS"), driver.value("ARR")], ["100 ms", "instant"]);
        assert_eq!(driver.keys("Down Right").text("settings.toml"), own.replace("100", "105"));
    }
}

#[test]
fn a_setting_saves_into_a_file_of_any_shape() {
    for own in
        ["", "look = { ghost = 20 }", "look.ghost = 20", "\"look.theme\" = 'midnight'", "look = 3"]
    {
        let mut driver = Driver::with_file("settings.toml", own);
        driver.open("Settings").open("Look").keys("Right");
        assert_eq!(
            driver.relaunch().open("Settings").open("Look").value("Theme"),
            "daylight",
            "{own}"
        );
    }
}

#[test]
fn a_bad_value_is_named_and_costs_only_itself() {
    let cases = [
        ("[handling.solo]\ndas = 1001", "3: `handling.solo.das` must be from 0 to 1000 ms"),
        (
            "[keys.solo]\nhlod = 'C'",
            "3: unknown key `keys.solo.hlod`; did you mean `keys.solo.hold`?",
        ),
        (
            "[keys.solo]\nhold = 'Shfit'",
            "3: `keys.solo.hold` has an unknown key name `Shfit`; did you mean `Shift`?",
        ),
        ("[keys.solo]\nhold = []", "3: `keys.solo.hold` needs at least one key"),
        ("[keys.solo]\nhold = 'z'", "3: `keys.solo.hold` shares Z with `keys.solo.ccw`"),
    ];
    for (text, expected) in cases {
        let text = format!("look.patterns = true\n{text}");
        let mut driver = Driver::with_file("settings.toml", &text);
        let notice = driver.view().notice.unwrap();
        assert!(notice.starts_with(&typeset(&format!("settings.toml:{expected}"))), "{notice}");
        assert_eq!(driver.open("Settings").open("Look").value("Patterns"), "on");
        assert_eq!(driver.text("settings.toml"), text);
    }
}

#[test]
fn a_rebound_key_plays_and_is_remembered() {
    let mut driver = Driver::fresh();
    driver.open("Settings").open("Keys").open("Hard drop").keys("F O G");
    assert_eq!(driver.value("Hard drop"), "F G");
    let mut driver = driver.relaunch();
    driver.open("Marathon").count_down();
    assert_eq!(driver.keys("Space @99 F @99 G").cells(Fill::Stack).len(), 8);
}

#[test]
fn a_clash_is_shown_and_settled_even_between_players() {
    let mut driver = Driver::fresh();
    driver.open("Settings").open("Keys").keys("Right").open("Left").keys("Left");
    assert_eq!(
        driver.view().notice.unwrap(),
        "Left (Player 2) no longer has the Left key, but has the A key."
    );
    driver.keys("O D");
    assert_eq!(driver.view().notice.unwrap(), "D is the only key for Right (Player 1).");
    assert_eq!([driver.value("Left"), driver.value("Right")], ["←", "D"]);
}

#[test]
fn ctrl_is_only_a_turn_and_the_shortcuts_can_be_rebound() {
    let mut driver = Driver::fresh();
    driver.open("Settings").open("Keys").open("Pause").keys("F").open("Restart").keys("G Esc Esc");
    driver.open("Marathon").count_down().keys("Space +Ctrl Z Z Z -Ctrl R Esc P");
    assert_eq!((driver.is_paused(), driver.cells(Fill::Stack).len()), (false, 4));
    assert!(driver.keys("F").is_paused());
    assert!(driver.keys("G").cells(Fill::Stack).is_empty());
}

#[test]
fn help_shows_what_is_printed_on_the_keys() {
    let mut driver = Driver::playing("marathon");
    let before = driver.cells(Fill::Live);
    let azerty = KeyEvent {
        cap: Some('w'),
        typed: Some('w'),
        ..KeyEvent::new(Key::Char('z'), Stroke::Down)
    };
    assert_ne!(driver.send(Event::Key(azerty)).cells(Fill::Live), before);
    assert_eq!(
        driver.view().hints.iter().find(|hint| hint.does == "turn left").unwrap().keys(),
        "W"
    );
}

#[test]
fn handling_can_be_tried_in_a_live_well() {
    let mut driver = Driver::fresh();
    driver.open("Settings").open("Handling").choose("ARR").keys(&"Left ".repeat(33));
    assert!(driver.keys("Tab +Left @166").column() > 0);
    assert_eq!(driver.wait(1).column(), 0);
    assert_eq!(driver.keys("-Left Tab Right").value("ARR"), "1 ms");
}

#[test]
fn settings_say_which_timings_cannot_apply_without_releases() {
    let mut driver = Driver::fresh();
    assert!(!driver.open("Settings").open("Handling").words().contains("releases"));
    assert!(driver.send(Event::Releases(false)).words().contains("stands in for DAS, ARR"));
}

#[test]
fn a_player_who_takes_anothers_layout_swaps_with_them() {
    let mut settings = Bindings::default();
    settings.use_layout(Profile::Player(0), LayoutId::BuiltIn(4)).unwrap();
    assert_eq!(settings.keys(Command::Play(Profile::Player(1), Button::Left)), [Key::Char('a')]);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_rebinding_leaves_a_clash_or_a_command_without_a_key(
        steps in prop::collection::vec((prop::sample::select(commands()), "[a-z4-6 ]", 0..4usize, 0..LAYOUTS.len()), 40),
    ) {
        let mut settings = Bindings::default();
        for (command, key, how, layout) in steps {
            let (key, own) = (Key::named(&key).unwrap(), settings.keys(command).to_vec());
            _ = match (command, how) {
                (Command::Play(profile, _), 0) if LAYOUTS[layout].solo == (profile == Profile::Solo) => {
                    settings.use_layout(profile, LayoutId::BuiltIn(layout))
                }
                (_, 1) if !own.contains(&key) => settings.bind(command, &[own, vec![key]].concat()),
                (_, 2) => settings.bind(command, Bindings::default().keys(command)),
                _ => settings.bind(command, &[key]),
            };
            for command in commands() {
                let players = if matches!(command, Command::Play(Profile::Solo, _)) { 1 } else { 4 };
                let keys = settings.keys(command);
                prop_assert!(!keys.is_empty() && keys.iter().all(|&key| settings.command(key, players) == Some(command)));
            }
        }
    }
}

#[test]
fn looking_through_the_layouts_keeps_a_players_own_among_them() {
    let mut driver = Driver::fresh();
    driver.open("Settings").open("Keys").open("Hard drop").keys("F").choose("Layout");
    assert_eq!(driver.keys("Right").value("Hard drop"), "Space");
    assert_eq!(driver.keys("Left").value("Hard drop"), "F");
}

#[test]
fn a_mute_is_remembered_from_settings_and_from_a_pause() {
    let mut paused = Driver::playing("marathon");
    paused.keys("Esc M");
    let mut set = Driver::fresh();
    set.open("Settings").open("Sound").open("Mute");
    for driver in [paused, set] {
        assert_eq!(Driver::on(driver.storage).app.mix().effects, 0.0);
    }
}

#[test]
fn a_percentage_slides_within_its_own_range_and_no_value_is_a_files_word() {
    let mut driver = Driver::fresh();
    driver.open("Settings").send(Event::Uses(Device::Touch)).click("Touch");
    let slider = driver.control("Button size").id().unwrap();
    for (along, shown) in [(0, "70%"), (510, "100%"), (1000, "130%")] {
        let slide = Event::Click(Intent::SlideTo(slider, along));
        assert_eq!(driver.send(slide).value("Button size"), shown);
    }
    driver.keys("Esc").open("Look");
    assert!((0..5).all(|_| !driver.keys("Right").value("Theme").contains('-')));
}

#[test]
fn a_command_that_loses_its_only_letter_is_not_left_with_only_ctrl() {
    let mut driver = Driver::fresh();
    let notice = driver.open("Settings").open("Keys").open("Left").keys("Z").view().notice;
    assert_eq!(notice.unwrap(), "Turn left (Solo) no longer has the Z key, but has the Left key.");
}
