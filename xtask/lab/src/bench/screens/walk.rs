//! The keys that open each tab and screen in turn. They are found by driving the app.

use std::rc::Rc;

use fourfall_app::{Abilities, Event};
use fourfall_store::{Memory, records};
use fourfall_testkit::{DESKTOP, Driver};

const LEARN: [&str; 5] = ["Course", "Puzzle packs", "Drills", "Editor", "Your habits"];
/// Sound is left out, as it plays music and so is never idle.
const SETTINGS: [&str; 6] = ["Keys", "Handling", "Look", "Figures", "Retry", "Your data"];

pub struct Press {
    pub key: &'static str,
    /// What it shows, if it is one to be timed.
    pub shows: Option<&'static str>,
}

struct Walk {
    driver: Driver,
    /// Cards stand side by side, and not in a list.
    is_wide: bool,
    presses: Vec<Press>,
}

impl Walk {
    fn press(&mut self, key: &'static str, shows: Option<&'static str>) {
        self.driver.keys(key).wait(500);
        self.presses.push(Press { key, shows });
    }

    fn choose(&mut self, label: &str) {
        let list = self.driver.focused_list();
        let index = list.items.iter().position(|item| item.label == label);
        let next = if self.is_wide && list.has_cards() { "Right" } else { "Down" };
        for _ in list.selected..index.unwrap_or_else(|| panic!("no `{label}` in {list:?}")) {
            self.press(next, None);
        }
    }

    /// Opens a screen from this tab, and comes back.
    fn visit(&mut self, key: &'static str, name: &'static str) {
        let tab = self.driver.view().shell.tab;
        self.press(key, Some(name));
        assert_eq!(self.driver.view().shell.tab, None, "{name} did not open");
        self.press("Esc", None);
        assert_eq!(self.driver.view().shell.tab, tab, "{name} did not close");
    }

    fn visit_all(&mut self, labels: &[&'static str]) {
        for label in labels {
            self.choose(label);
            self.visit("Enter", label);
        }
    }
}

/// For a host with those `records`. One that is not wide is a terminal, whose settings leave out sound.
pub fn walk(records: &str, is_wide: bool) -> Vec<Press> {
    let storage = Rc::new(Memory::default());
    storage.write(records::FILE, records.as_bytes()).expect("memory has room");
    let mut driver = Driver::hosted(storage, Abilities { play_sound: is_wide, ..DESKTOP });
    driver.send(Event::Columns(if is_wide { 4 } else { 1 }));
    let mut walk = Walk { driver, is_wide, presses: Vec::new() };
    walk.visit("O", "A mode's page");
    walk.visit_all(&["All modes"]);
    walk.press("Tab", Some("Learn"));
    walk.visit_all(&LEARN);
    walk.press("Tab", Some("Online"));
    walk.press("Tab", Some("Records"));
    walk.press("Down", Some("The next mode's records"));
    walk.press("End", Some("Lifetime"));
    walk.press("Tab", Some("Settings"));
    walk.visit_all(&SETTINGS);
    walk.press("Tab", Some("Play"));
    walk.presses
}
