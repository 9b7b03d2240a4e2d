//! A click on a hint does what its key does, whatever is printed on the keyboard.

use fourfall_app::Event;
use fourfall_input::{Key, KeyEvent, Stroke};
use fourfall_testkit::Driver;
use fourfall_ui::{Kind, Node};
use fourfall_view::{Hint, Prompt};

/// Each place that has another cap than on a US keyboard.
const AZERTY: [(char, char); 8] = [
    ('q', 'a'),
    ('a', 'q'),
    ('w', 'z'),
    ('z', 'w'),
    (';', 'm'),
    ('m', ','),
    (',', ';'),
    ('.', ':'),
];

fn press(driver: &mut Driver, (place, cap): (char, char)) {
    for stroke in [Stroke::Down, Stroke::Up] {
        let key = Key::Char(place);
        driver.send(Event::Key(KeyEvent {
            key,
            stroke,
            cap: Some(cap),
            typed: Some(cap),
            is_shifted: false,
        }));
    }
}

/// After typing each of those keys once, where that does no harm.
fn french(mode: &str, keys: &str) -> Driver {
    let mut driver = Driver::fresh();
    driver.open("Settings").open("Import");
    for key in AZERTY {
        press(&mut driver, key);
    }
    driver.keys("Esc Esc");
    if !mode.is_empty() {
        driver.app.play(fourfall_testkit::mode(mode), Some(1));
    }
    driver.keys(keys);
    driver
}

/// Those of a dialog's buttons that name a key, or else the screen's hints.
fn hints(driver: &Driver) -> Vec<Hint> {
    let Some(dialog) = driver.view().around.dialog else { return driver.view().hints };
    let hint = |node: &Node| {
        let Kind::Button { label, key } = &node.kind else { return None };
        let prompt = Prompt { label: key.clone(), intent: Some(node.control.as_ref()?.click()) };
        Some(Hint { prompts: vec![prompt], does: label.clone() })
    };
    dialog.walk().filter_map(hint).collect()
}

#[test]
fn on_azerty_every_hint_can_be_clicked() {
    let lost = format!("@1400 {}@2000", "Space @100 ".repeat(13));
    let screens = [
        ("", ""),
        ("", "O Right"),
        ("", ">Settings"),
        ("", ">Settings Enter Down Down"),
        ("marathon", "@1400 Space @100 Down Down"),
        ("marathon", "@1400 Space @100 Esc"),
        ("together", ""),
        ("marathon", &lost),
        ("marathon", &format!("{lost} V @500")),
    ];
    let outcome = |driver: &mut Driver| (driver.app.view(), driver.app.take_requests());
    for (mode, keys) in screens {
        let untouched = outcome(&mut french(mode, keys));
        for hint in hints(&french(mode, keys)) {
            assert!(!hint.keys().trim().is_empty(), "`{}` names no key", hint.does);
            let mut driver = french(mode, keys);
            driver.send(Event::Click(hint.intent().unwrap()));
            assert!(outcome(&mut driver) != untouched, "`{}` after `{keys}`", hint.does);
        }
    }
}

#[test]
fn on_azerty_a_shortcut_is_the_key_with_that_cap() {
    let mut driver = french("marathon", "@1400 Space @100 Esc");
    press(&mut driver, ('q', 'a'));
    assert!(driver.is_paused());
    let mut menu = french("", "");
    press(&mut menu, ('a', 'q'));
    assert!(menu.app.view().is_none());
}
