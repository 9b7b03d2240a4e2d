//! What a player has chosen: keys, handling, look, sound and each mode's options.

mod entries;
mod figures;
mod file;
mod handling;
mod parse;
pub mod tetrio;

pub use figures::{Figure, Figures, Shown};
pub use file::{FILE, is_untouched, load, merge, save};
use fourfall_input::{Bindings, PadLayout, PadState, Profile};
pub use handling::{HANDLING, HandlingKey, Unit};
pub use parse::{Parsed, parse};

/// In place of a model: the buttons that differ from the usual ones, on pads with no layout of their own.
const ALL_PADS: &str = "all";
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use fourfall_audio::Tune;
use fourfall_engine::Handling;
use fourfall_modes::{CellSize, Change, Colour, Look};
use fourfall_net::Server;
use fourfall_view::{Skin, Theme, TouchControls};

/// The longest countdown starts from this.
pub const COUNTDOWN: u32 = 3;
pub const TOUCH_SIZES: RangeInclusive<u32> = 70..=130;
pub const TOUCH_SENSITIVITIES: RangeInclusive<u32> = 50..=200;

/// Each choice, with its word in `settings.toml`.
pub const SKINS: [(Option<Skin>, &str); 4] = [
    (None, "auto"),
    (Some(Skin::Joined), "joined"),
    (Some(Skin::Flat), "flat"),
    (Some(Skin::Bevelled), "bevelled"),
];
pub const TUNES: [(Option<Tune>, &str); 5] = [
    (None, "auto"),
    (Some(Tune::Calm), "calm"),
    (Some(Tune::Driving), "driving"),
    (Some(Tune::Duel), "duel"),
    (Some(Tune::EightBit), "8-bit"),
];
/// Whether there are buttons, and whether there are swipes.
pub const TOUCH_SCHEMES: [((bool, bool), &str); 3] =
    [((true, true), "both"), ((true, false), "buttons"), ((false, true), "swipes")];
/// Where the arrows are.
pub const TOUCH_SIDES: [(bool, &str); 2] = [(false, "left"), (true, "right")];

/// The word for `value` among some choices.
pub fn word_of<T: PartialEq>(choices: &[(T, &'static str)], value: T) -> &'static str {
    choices.iter().find(|(own, _)| *own == value).expect("every choice is listed").1
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub keys: Bindings,
    /// The gamepads that have been bound, by [`PadState::model`].
    pub pads: BTreeMap<String, PadLayout>,
    handling: [Handling; Profile::ALL.len()],
    pub theme: Theme,
    /// Cells show their piece's letter.
    pub patterns: bool,
    /// The ghost's strength in percent; 0 hides it.
    pub ghost: u32,
    pub reduced_motion: bool,
    /// How strong effects are, and how far a well moves, in percent.
    pub effect_strength: u32,
    pub shake: u32,
    /// `None` leaves it to each mode.
    pub skin: Option<Skin>,
    /// Keys are listed beside a game. With `None`, only for a player's first few.
    pub key_list: Option<bool>,
    pub touch: TouchControls,
    /// `None` leaves it to each mode.
    pub look: Option<Look>,
    /// [`CellSize::Fit`] leaves it to each mode.
    pub cell_size: CellSize,
    pub figures: Figures,
    /// Volumes in percent.
    pub effects: u32,
    pub music: u32,
    pub mute: bool,
    /// `None` leaves it to each mode.
    pub tune: Option<Tune>,
    /// Each coming piece has its own sound.
    pub piece_sounds: bool,
    /// The number that the countdown starts from; 0 for none.
    pub countdown: u32,
    /// A long game restarts only on a second press. With `None`, one against the clock never waits.
    pub confirm_restart: Option<bool>,
    /// What others see online. Empty until the player has one.
    pub name: String,
    /// Which player of a TETR.IO replay they are. Likewise.
    pub tetrio_name: String,
    /// The one that the player chose or last used.
    pub server: Option<Server>,
    /// By piece letter, over both the mode's and the theme's.
    pub colours: BTreeMap<char, Colour>,
    /// By mode name, in [`normal`](fourfall_modes::toml_tree::normal) spelling, then by key.
    options: BTreeMap<String, BTreeMap<String, String>>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            keys: Bindings::default(),
            pads: BTreeMap::new(),
            handling: Default::default(),
            theme: Theme::default(),
            patterns: false,
            ghost: 60,
            reduced_motion: false,
            effect_strength: 100,
            shake: 50,
            skin: None,
            key_list: None,
            touch: TouchControls::default(),
            look: None,
            cell_size: CellSize::Fit,
            figures: Figures::default(),
            effects: 60,
            music: 30,
            mute: false,
            tune: None,
            piece_sounds: false,
            countdown: COUNTDOWN,
            confirm_restart: None,
            name: String::new(),
            tetrio_name: String::new(),
            server: None,
            colours: BTreeMap::new(),
            options: BTreeMap::new(),
        }
    }
}

fn options_name(mode: &str) -> String {
    fourfall_modes::toml_tree::normal(mode).replace('.', "_")
}

impl Settings {
    pub fn has_effects(&self) -> bool {
        !self.reduced_motion && self.effect_strength > 0
    }

    /// Whether keys are listed beside the game of a player who has finished that many.
    pub fn lists_keys(&self, games: usize) -> bool {
        const FIRST_GAMES: usize = 5;
        self.key_list.unwrap_or(games < FIRST_GAMES)
    }

    pub fn handling(&self, profile: Profile) -> Handling {
        self.handling[profile.index()]
    }

    pub fn handling_mut(&mut self, profile: Profile) -> &mut Handling {
        &mut self.handling[profile.index()]
    }

    pub fn pad_layout(&self, pad: &PadState) -> PadLayout {
        self.pads.get(&pad.model).cloned().unwrap_or_else(|| {
            let mut layout = PadLayout::usual(pad.standard);
            layout.adopt(&self.pads.get(ALL_PADS).cloned().unwrap_or_default());
            layout
        })
    }

    /// Makes the buttons that `layout` binds so on every gamepad.
    pub fn bind_all_pads(&mut self, layout: &PadLayout) {
        self.pads.entry(ALL_PADS.into()).or_default();
        for own in self.pads.values_mut() {
            own.adopt(layout);
        }
    }

    /// The options last chosen on a mode's page.
    pub fn options(&self, mode: &str) -> Vec<Change> {
        let chosen = self.options.get(&options_name(mode)).into_iter().flatten();
        chosen.map(|(key, value)| Change::new(key, value)).collect()
    }

    pub fn reset_options(&mut self, mode: &str) {
        self.options.remove(&options_name(mode));
    }

    pub fn choose_option(&mut self, mode: &str, change: Change) {
        self.options.entry(options_name(mode)).or_default().insert(change.key, change.value);
    }
}
