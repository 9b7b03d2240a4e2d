//! The keys that open each tab and screen in turn. They are found by driving the app.

use std::collections::VecDeque;
use std::rc::Rc;

use fourfall_app::Abilities;
use fourfall_store::{Memory, records};
use fourfall_testkit::{DESKTOP, Driver};
use fourfall_ui::Medium;
use fourfall_view::Intent;

const LEARN: [&str; 5] = ["First steps", "Puzzle packs", "Drills", "Editor", "Your habits"];
/// Sound is left out, as it plays music and so is never idle.
const SETTINGS: [&str; 6] = ["Keys", "Handling", "Look", "Figures", "Retry", "Your data"];

const ARROWS: [(&str, Intent); 4] =
    [("Down", Intent::Down), ("Right", Intent::Right), ("Up", Intent::Up), ("Left", Intent::Left)];

pub struct Press {
    pub key: &'static str,
    /// What it shows, if it is one to be timed.
    pub shows: Option<&'static str>,
}

struct Walk {
    driver: Driver,
    presses: Vec<Press>,
}

impl Walk {
    fn press(&mut self, key: &'static str, shows: Option<&'static str>) {
        self.driver.keys(key).wait(500);
        self.presses.push(Press { key, shows });
    }

    /// Takes the fewest arrows that lead to the control of that name.
    fn choose(&mut self, name: &str) {
        let (view, medium) = (self.driver.view(), self.driver.app.medium().clone());
        let (tree, wanted) = (view.tree().expect("a menu"), self.driver.control(name).id());
        let mut ways = VecDeque::from([(view.ui.clone(), Vec::new())]);
        let mut seen = Vec::new();
        while let Some((ui, keys)) = ways.pop_front() {
            if ui.focus() == wanted {
                return keys.into_iter().for_each(|key| self.press(key, None));
            }
            for (key, arrow) in ARROWS {
                let mut next = ui.clone();
                next.handle(arrow, tree, &medium);
                if !seen.contains(&next) {
                    seen.push(next.clone());
                    ways.push_back((next, [&keys[..], &[key]].concat()));
                }
            }
        }
        panic!("no arrows lead to `{name}`");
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

/// For a host with those `records`. A terminal's settings leave out sound.
pub fn walk(records: &str, medium: Medium) -> Vec<Press> {
    let storage = Rc::new(Memory::default());
    storage.write(records::FILE, records.as_bytes()).expect("memory has room");
    let mut driver =
        Driver::hosted(storage, Abilities { play_sound: !medium.is_cells(), ..DESKTOP });
    driver.app.set_medium(medium);
    let mut walk = Walk { driver, presses: Vec::new() };
    walk.visit("O", "A mode's page");
    walk.visit_all(&["All modes"]);
    walk.press("Tab", Some("Learn"));
    walk.visit_all(&LEARN);
    walk.press("Tab", Some("Online"));
    walk.press("Tab", Some("Records"));
    walk.press("Tab", Some("Settings"));
    walk.visit_all(&SETTINGS);
    walk.press("Tab", Some("Play"));
    walk.presses
}
