//! Names the keys that a game uses.

use fourfall_engine::Button;
use fourfall_engine::rules::Rules;
use fourfall_view::{Hint, Intent};

use super::words;
use fourfall_input::{Keymap, Profile};

/// The buttons that do something under `rules`.
pub fn buttons(rules: &Rules) -> impl Iterator<Item = Button> {
    Button::ALL.iter().copied().filter(|button| match button {
        Button::Hard => rules.controls.hard_drop,
        Button::Half => rules.controls.half_turn,
        Button::Hold => rules.controls.hold,
        _ => true,
    })
}

pub fn hint(profile: Profile, button: Button, keys: &Keymap) -> Hint {
    keys.button_hint(profile, &[button], words::button(button))
}

/// A lone player's keys.
pub fn solo_hints(rules: &Rules, keys: &Keymap) -> Vec<Hint> {
    let moves = keys.button_hint(Profile::Solo, &[Button::Left, Button::Right], "move");
    let others = buttons(rules).skip(2).map(|button| hint(Profile::Solo, button, keys));
    [moves].into_iter().chain(others).collect()
}

/// `["WASD", "Space"]`
pub fn reminders(profile: Profile, rules: &Rules, keys: &Keymap) -> Vec<String> {
    let key = |button| keys.button_label(profile, button);
    let mut reminders =
        vec![[Button::Cw, Button::Left, Button::Soft, Button::Right].map(key).concat()];
    if rules.controls.hard_drop {
        reminders.push(key(Button::Hard));
    }
    reminders
}

pub fn again_to_restart(keys: &Keymap) -> String {
    match keys.label(Intent::Restart).trim() {
        "" => "Again to restart".into(),
        key => format!("Press {key} again to restart"),
    }
}
