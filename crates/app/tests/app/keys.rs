//! Any key can be bound, each as its own.

use fourfall_app::Event;
use fourfall_input::{Key, KeyEvent, Stroke};
use fourfall_testkit::{DESKTOP, Driver};
use fourfall_view::Fill;

fn binding(label: &str, keys: &str) -> Driver {
    let mut driver = Driver::fresh();
    driver.open("Settings").open("Keys").open(label).keys(keys);
    driver
}

#[test]
fn any_key_is_bound_remembered_and_played() {
    let names = "F4 F24 CapsLock NumLock ScrollLock Pause Menu Num- Num8 NumEnter Num/ RightCtrl \
                 RightShift Alt RightAlt Super Insert Tab IntlBackslash MediaPlayPause \\ ` é";
    for name in names.split_whitespace() {
        let mut driver = binding("Hard drop", name).relaunch();
        assert_eq!(driver.view().notice, None, "{name}");
        driver.open("Marathon").count_down();
        assert_eq!(driver.keys("Space @100").keys(name).cells(Fill::Stack).len(), 4, "{name}");
    }
}

#[test]
fn the_number_pad_and_the_top_row_are_different_keys() {
    let mut driver = binding("Left", "8 Down Enter Num8").relaunch();
    assert_eq!(driver.view().notice, None);
    let start = driver.open("Marathon").count_down().column();
    assert_eq!(driver.keys("8").column(), start - 1);
    assert_eq!(driver.keys("Num8 Num8").column(), start + 1);
}

#[test]
fn a_key_is_found_under_any_usual_name() {
    let cases = [
        (Key::Num('8'), ["Numpad8", "KP_8", "num 8"]),
        (Key::Num('-'), ["NumpadSubtract", "Num-", "keypad minus"]),
        (Key::CapsLock, ["Caps Lock", "CAPSLOCK", "caps"]),
        (Key::RightCtrl, ["ControlRight", "right ctrl", "RCtrl"]),
        (Key::Left, ["ArrowLeft", "left arrow", "←"]),
        (Key::Char('z'), ["KeyZ", "Z", "z"]),
    ];
    for (key, names) in cases {
        assert_eq!(names.map(Key::named), [Some(key); 3], "{names:?}");
    }
}

#[test]
fn caps_lock_that_the_system_has_made_esc_is_esc() {
    assert_eq!(Key::reported("CapsLock", "Escape"), Some(Key::Escape));
    assert_eq!(Key::reported("Escape", "CapsLock"), Some(Key::CapsLock));
    assert_eq!(Key::reported("KeyZ", "w"), Some(Key::Char('z')));
}

#[test]
fn only_a_running_game_claims_its_keys_from_the_hosts_shortcuts() {
    let mut driver = Driver::playing("marathon");
    let claimed = |own: &Driver| ['c', 'r', 'p', 'w'].map(|key| own.app.claims(Key::Char(key)));
    assert_eq!(claimed(&driver), [true, true, true, false]);
    assert_eq!(claimed(driver.keys("Esc")), [false; 4]);
}

#[test]
fn a_game_can_be_left_on_a_terminal_that_cannot_report_its_pause_key() {
    let storage = binding("Pause", "CapsLock").storage;
    let can = fourfall_app::Abilities { quit_by_ctrl_c: true, ..DESKTOP };
    let mut driver = Driver::hosted(storage, can);
    driver.send(Event::Releases(false)).open("Marathon").count_down();
    let last_hint = |own: &Driver| own.view().hints.pop().map(|hint| (hint.keys(), hint.does));
    assert_eq!(last_hint(&driver), Some(("Esc".into(), "pause".into())));
    assert_eq!(last_hint(driver.keys("~Esc")), Some(("Ctrl+C".into(), "quit".into())));
}

#[test]
fn keys_bound_by_hand_outlast_a_change_of_layout_and_a_restart() {
    let mut driver = binding("Hard drop", "F4");
    assert_eq!(driver.choose("Layout").keys("Right").value("Layout"), "Arrows");
    let mut driver = driver.relaunch();
    driver.open("Settings").open("Keys").choose("Layout").keys("Left");
    assert_eq!([driver.value("Layout"), driver.value("Hard drop")], ["own", "F4"]);
}

#[test]
fn a_change_to_a_built_in_layout_is_another_own_one_and_a_change_to_an_own_one_is_not() {
    let mut driver = binding("Hard drop", "F4");
    driver.choose("Layout").keys("Right").open("Hard drop").keys("F6");
    assert_eq!(driver.value("Layout"), "own 2");
    driver.choose("Layout").keys("Left").open("Hard drop").keys("F7");
    let mut driver = driver.relaunch();
    driver.open("Settings").open("Keys").choose("Layout");
    for wanted in [["own", "F7"], ["own 2", "F6"], ["Arrows", "Space"]] {
        assert_eq!([driver.value("Layout"), driver.value("Hard drop")], wanted);
        driver.keys("Right");
    }
}

#[test]
fn a_key_goes_back_when_the_action_that_took_it_gives_it_up() {
    for keys in ["Backspace", "Enter F4", "Home Down Right"] {
        let mut driver = binding("Hard drop", "P");
        assert_eq!(driver.value("Pause"), "Esc");
        assert_eq!(driver.keys(keys).value("Pause"), "Esc P", "{keys}");
    }
}

#[test]
fn a_key_that_types_another_alphabet_keeps_its_latin_name() {
    let mut driver = Driver::fresh();
    let (cap, typed) = (Some('я'), Some('я'));
    driver.send(Event::Key(KeyEvent { cap, typed, ..KeyEvent::new(Key::Char('z'), Stroke::Tap) }));
    assert!(driver.open("Settings").open("Keys").value("Turn left").starts_with('Z'));
}

#[test]
fn a_layout_that_is_only_passed_through_takes_no_key_from_anything_else() {
    let mut driver = binding("Restart", "W");
    assert_eq!(driver.choose("Layout").keys("Right Right").value("Layout"), "HJKL");
    assert_eq!(driver.value("Restart"), "W");
}

#[test]
fn neither_enter_starts_a_game_in_which_it_is_a_players_key() {
    let mut driver = Driver::opening("versus");
    assert_eq!(driver.keys("Enter NumEnter").focus(), "Start");
    assert_eq!(driver.keys("P").play().boards.len(), 2);
}

#[test]
fn a_key_that_would_type_is_not_named_as_a_shortcut() {
    use fourfall_input::{Bindings, Caps, Keymap, Listening, Typing};
    use fourfall_view::{Device, Intent};
    let (bindings, caps) = (&Bindings::default(), &Caps::new());
    for (typing, wanted) in
        [(Typing::No, "R"), (Typing::Digits, "R"), (Typing::Letters, ""), (Typing::Text, "")]
    {
        let listening = Listening { typing, ..Listening::to([Intent::Restart]) };
        let keymap = Keymap { listening, bindings, caps, device: Device::Keyboard, releases: true };
        assert_eq!(keymap.label(Intent::Restart), wanted);
    }
}
