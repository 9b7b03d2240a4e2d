//! Each setting of those lists: its words, and how it changes.

use fourfall_modes::toml_value::TomlValue;
use fourfall_modes::{CellSize, Look};
use fourfall_view::Theme;

use crate::present::words::on_off;
use crate::screen::cursor::cycled;
use fourfall_store::settings::{
    COUNTDOWN, SKINS, Settings, TOUCH_SCHEMES, TOUCH_SENSITIVITIES, TOUCH_SIDES, TOUCH_SIZES,
    TUNES, word_of,
};

pub struct Setting {
    pub label: &'static str,
    pub about: &'static str,
    pub value: Value,
}

pub enum Value {
    /// In words, and a step forward or back.
    Choice(fn(&Settings) -> String, fn(&mut Settings, bool)),
    /// From 0 to 100, for a slider.
    Percent(fn(&mut Settings) -> &mut u32),
}

use Value::{Choice, Percent};

pub const LOOK: [Setting; 10] = [
    Setting {
        label: "Theme",
        about: "Midnight, daylight, high contrast, and two that are safe for colour blindness.",
        value: Choice(
            |own| own.theme.name().into(),
            |own, forward| own.theme = cycled(&Theme::ALL, own.theme, forward),
        ),
    },
    Setting {
        label: "Patterns",
        about: "Every cell shows its piece's letter, so that nothing depends on colour.",
        value: Choice(|own| on_off(own.patterns).into(), |own, _| own.patterns = !own.patterns),
    },
    Setting {
        label: "Ghost",
        about: "How strongly the place where a piece would land is shown.",
        value: Percent(|own| &mut own.ghost),
    },
    Setting {
        label: "Reduced motion",
        about: "Switches off every effect, and the shake.",
        value: Choice(
            |own| on_off(own.reduced_motion).into(),
            |own, _| own.reduced_motion = !own.reduced_motion,
        ),
    },
    Setting {
        label: "Effects",
        about: "Flashes, trails, sparks and confetti.",
        value: Percent(|own| &mut own.effect_strength),
    },
    Setting {
        label: "Shake",
        about: "How far the well dips and leans.",
        value: Percent(|own| &mut own.shake),
    },
    Setting {
        label: "Skin",
        about: "How a cell is drawn. On auto, each mode chooses.",
        value: Choice(
            |own| word_of(&SKINS, own.skin).into(),
            |own, forward| own.skin = next(SKINS, own.skin, forward),
        ),
    },
    Setting {
        label: "Style",
        about: "Blocks, or each piece's own character. On auto, each mode chooses.",
        value: Choice(
            |own| word(&own.look),
            |own, forward| {
                own.look = cycled(&[None, Some(Look::Graphic), Some(Look::Text)], own.look, forward)
            },
        ),
    },
    Setting {
        label: "Cell size",
        about: "Fit makes the well as large as there is room for.",
        value: Choice(
            |own| word(&own.cell_size),
            |own, forward| {
                let sizes = [CellSize::Fit, CellSize::Small, CellSize::Medium, CellSize::Large];
                own.cell_size = cycled(&sizes, own.cell_size, forward);
            },
        ),
    },
    Setting {
        label: "List the controls",
        about: "Beside a game. On auto, they are listed for your first five games, and in a pause.",
        value: Choice(
            |own| own.key_list.map_or("auto", on_off).into(),
            |own, forward| own.key_list = cycled(&AUTO_OFF_ON, own.key_list, forward),
        ),
    },
];

pub const SOUND: [Setting; 5] = [
    Setting {
        label: "Effects",
        about: "Moves, locks, clears and menus.",
        value: Percent(|own| &mut own.effects),
    },
    Setting {
        label: "Music",
        about: "It plays during a game.",
        value: Percent(|own| &mut own.music),
    },
    Setting {
        label: "Mute",
        about: "Silences both. A pause offers it too.",
        value: Choice(|own| on_off(own.mute).into(), |own, _| own.mute = !own.mute),
    },
    Setting {
        label: "Piece notes",
        about: "As each piece appears, a note says which comes next.",
        value: Choice(
            |own| on_off(own.piece_sounds).into(),
            |own, _| own.piece_sounds = !own.piece_sounds,
        ),
    },
    Setting {
        label: "Tune",
        about: "On auto, each mode chooses.",
        value: Choice(
            |own| word_of(&TUNES, own.tune).into(),
            |own, forward| own.tune = next(TUNES, own.tune, forward),
        ),
    },
];

pub const TOUCH: [Setting; 4] = [
    Setting {
        label: "Controls",
        about: "With swipes: drag to move or lower a piece, tap to turn it, flick down to drop it, and up to hold it.",
        value: Choice(
            |own| word_of(&TOUCH_SCHEMES, (own.touch.buttons, own.touch.swipes)).into(),
            |Settings { touch, .. }, forward| {
                (touch.buttons, touch.swipes) =
                    next(TOUCH_SCHEMES, (touch.buttons, touch.swipes), forward)
            },
        ),
    },
    Setting {
        label: "Button size",
        about: "Smaller buttons leave more room for the well.",
        value: Choice(
            |own| format!("{}%", own.touch.size),
            |Settings { touch, .. }, forward| {
                touch.size =
                    ten_more(touch.size, forward).clamp(*TOUCH_SIZES.start(), *TOUCH_SIZES.end());
            },
        ),
    },
    Setting {
        label: "Arrows",
        about: "The side that moves a piece. The other turns and drops it.",
        value: Choice(
            |own| word_of(&TOUCH_SIDES, own.touch.mirrored).into(),
            |own, _| own.touch.mirrored = !own.touch.mirrored,
        ),
    },
    Setting {
        label: "Swipe sensitivity",
        about: "With more, a shorter drag moves a piece by one column.",
        value: Choice(
            |own| format!("{}%", own.touch.sensitivity),
            |Settings { touch, .. }, forward| {
                let (least, most) = TOUCH_SENSITIVITIES.into_inner();
                touch.sensitivity = ten_more(touch.sensitivity, forward).clamp(least, most);
            },
        ),
    },
];

pub const RETRY: [Setting; 2] = [
    Setting {
        label: "Countdown",
        about: "It comes before each game and round. With it off, a retry starts at once.",
        value: Choice(
            |own| match own.countdown {
                0 => "off".into(),
                from => format!("from {from}"),
            },
            |own, forward| {
                own.countdown = cycled(&Vec::from_iter(0..=COUNTDOWN), own.countdown, forward)
            },
        ),
    },
    Setting {
        label: "Confirm restart",
        about: "After ten seconds of play, restarting takes a second press. On auto, a game \
                against the clock always restarts on the first.",
        value: Choice(
            |own| own.confirm_restart.map_or("auto", on_off).into(),
            |own, forward| own.confirm_restart = cycled(&AUTO_OFF_ON, own.confirm_restart, forward),
        ),
    },
];

const AUTO_OFF_ON: [Option<bool>; 3] = [None, Some(false), Some(true)];

/// The word for it in `settings.toml`.
fn word(value: &impl TomlValue) -> String {
    value.write().replace('"', "")
}

fn next<T: Copy + PartialEq, const N: usize>(choices: [(T, &str); N], now: T, forward: bool) -> T {
    cycled(&choices.map(|(value, _)| value), now, forward)
}

pub fn ten_more(percent: u32, forward: bool) -> u32 {
    if forward { percent + 10 } else { percent.saturating_sub(10) }
}
