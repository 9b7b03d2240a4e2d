//! Names the keys and touches that a game uses.

use fourfall_engine::rules::Rules;
use fourfall_engine::{Button, Move};
use fourfall_input::{Keymap, Profile};
use fourfall_modes::names::BUTTONS;
use fourfall_view::{Device, Hint, Intent, TouchControls};
use fourfall_words::msg;

use super::words;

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
    keys.button_hint(profile, &[button], &words::button(button))
}

/// A lone player's keys.
pub fn solo_hints(rules: &Rules, keys: &Keymap) -> Vec<Hint> {
    let sideways = [Button::Left, Button::Right];
    let moves = keys.button_hint(Profile::Solo, &sideways, &msg!("game-hint-move"));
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
        "" => msg!("game-again-to-restart"),
        key => msg!("game-press-again", key = key),
    }
}

/// What the player does for a button, on the device in use.
fn control(button: Button, keys: &Keymap, touch: TouchControls) -> String {
    match (button, touch.buttons) {
        _ if keys.device != Device::Touch => match keys.button_label(Profile::Solo, button) {
            label if label.is_empty() => {
                msg!("control-unbound", does = words::button(button))
            }
            label => label,
        },
        (Button::Left, true) => msg!("control-left"),
        (Button::Right, true) => msg!("control-right"),
        (Button::Soft, true) => msg!("control-soft"),
        (Button::Hard, true) => msg!("touch-drop"),
        (Button::Cw, true) => msg!("control-cw"),
        (Button::Ccw, true) => msg!("control-ccw"),
        (Button::Hold, true) => msg!("touch-hold"),
        (_, true) => "180".into(),
        (Button::Left, _) => msg!("swipe-left"),
        (Button::Right, _) => msg!("swipe-right"),
        (Button::Soft, _) => msg!("swipe-soft"),
        (Button::Hard, _) => msg!("swipe-hard"),
        (Button::Cw, _) => msg!("swipe-cw"),
        (Button::Ccw, _) => msg!("swipe-ccw"),
        (Button::Hold, _) => msg!("swipe-hold"),
        _ => msg!("swipe-half"),
    }
}

/// A lesson's words, with the player's own controls in them.
pub fn with_controls(text: &str, keys: &Keymap, touch: TouchControls) -> String {
    BUTTONS.iter().fold(text.into(), |text: String, &(name, button)| {
        let place = format!("{{{name}}}");
        if text.contains(&place) {
            text.replace(&place, &control(button, keys, touch))
        } else {
            text
        }
    })
}

pub fn move_words(step: Move, keys: &Keymap, touch: TouchControls) -> String {
    let button = match step {
        Move::Left | Move::WallLeft => Button::Left,
        Move::Right | Move::WallRight => Button::Right,
        Move::Down | Move::Sonic => Button::Soft,
        Move::Cw => Button::Cw,
        Move::Ccw => Button::Ccw,
        Move::Hold => Button::Hold,
        Move::Drop => Button::Hard,
        _ => Button::Half,
    };
    let control = control(button, keys, touch);
    match step {
        Move::WallLeft | Move::WallRight => {
            msg!("move-to-wall", control = control)
        }
        Move::Sonic => msg!("move-until-landed", control = control),
        _ => control,
    }
}

/// What a piece took, and the shorter way.
pub fn finesse(presses: u32, fewest: &[Move], keys: &Keymap, touch: TouchControls) -> String {
    let then = |steps, step| msg!("move-then", steps = steps, step = step);
    match fewest.iter().map(|&step| move_words(step, keys, touch)).reduce(then) {
        None => msg!("finesse-just-drop", count = presses),
        Some(steps) => msg!("finesse-shorter", count = presses, steps = steps),
    }
}
