//! What a player has chosen: keys, handling, look and each mode's options.

mod bindings;
mod entries;
mod file;

pub use bindings::{Command, LAYOUTS, Profile, button_name};
pub use entries::{HANDLING, HandlingKey};
pub use file::{FILE, import, load, save};

use std::collections::BTreeMap;

use fourfall_engine::Handling;

use crate::colour::Rgb;
use crate::key::Key;
use crate::mode::Change;
use crate::theme::Theme;

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    keys: BTreeMap<Command, Vec<Key>>,
    handling: [Handling; Profile::ALL.len()],
    pub theme: Theme,
    /// Cells show their piece's letter.
    pub patterns: bool,
    /// The ghost's strength in percent; 0 hides it.
    pub ghost: u32,
    pub reduced_motion: bool,
    /// By piece letter, over both the mode's and the theme's.
    pub colours: BTreeMap<char, Rgb>,
    /// By mode name, in [`normal`](crate::document::normal) spelling, then by key.
    options: BTreeMap<String, BTreeMap<String, String>>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            keys: bindings::defaults(),
            handling: Default::default(),
            theme: Theme::default(),
            patterns: false,
            ghost: 60,
            reduced_motion: false,
            colours: BTreeMap::new(),
            options: BTreeMap::new(),
        }
    }
}

fn options_name(mode: &str) -> String {
    crate::document::normal(mode).replace('.', "_")
}

impl Settings {
    pub fn handling(&self, profile: Profile) -> Handling {
        self.handling[profile.index()]
    }

    pub fn handling_mut(&mut self, profile: Profile) -> &mut Handling {
        &mut self.handling[profile.index()]
    }

    /// The options last chosen on a mode's page.
    pub fn options(&self, mode: &str) -> Vec<Change> {
        let chosen = self.options.get(&options_name(mode)).into_iter().flatten();
        chosen.map(|(key, value)| Change::new(key, value)).collect()
    }

    pub fn choose_option(&mut self, mode: &str, change: Change) {
        self.options.entry(options_name(mode)).or_default().insert(change.key, change.value);
    }
}
