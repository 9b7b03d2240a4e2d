//! Turns keys into players' buttons, and names the keys that a game uses.

use fourfall_engine::rules::Rules;
use fourfall_engine::{Action, Button};

use crate::context::Context;
use crate::key::{Key, KeyEvent, Stroke};
use crate::settings::{Command, Profile, button_name};
use crate::view::Hint;

/// The game keys that are down.
#[derive(Default)]
pub struct HeldKeys(Vec<(Key, Profile, Button)>);

impl HeldKeys {
    /// What a key bound to that button does. Each of a button's keys presses it afresh, and the
    /// last to come up releases it. The system's own repeats do nothing.
    pub fn actions(&mut self, event: KeyEvent, profile: Profile, button: Button) -> Vec<Action> {
        let entry = (event.key, profile, button);
        let known = self.0.contains(&entry);
        let shared =
            self.0.iter().any(|&(key, p, b)| key != event.key && (p, b) == (profile, button));
        match event.stroke {
            Stroke::Tap => vec![Action::Tap(button)],
            Stroke::Down if !known => {
                self.0.push(entry);
                let release = shared.then_some(Action::Release(button));
                release.into_iter().chain([Action::Press(button)]).collect()
            }
            Stroke::Up if known => {
                self.0.retain(|&held| held != entry);
                Vec::from_iter((!shared).then_some(Action::Release(button)))
            }
            _ => Vec::new(),
        }
    }

    pub fn buttons(&self) -> impl Iterator<Item = (Profile, Button)> {
        self.0.iter().map(|&(_, profile, button)| (profile, button))
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

/// The buttons that do something under `rules`.
pub fn buttons(rules: &Rules) -> impl Iterator<Item = Button> {
    Button::ALL.iter().copied().filter(|button| match button {
        Button::Hard => rules.controls.hard_drop,
        Button::Half => rules.controls.half_turn,
        Button::Hold => rules.controls.hold,
        _ => true,
    })
}

pub fn hint(profile: Profile, button: Button, cx: &Context) -> Hint {
    Hint::new(cx.key_for(Command::Play(profile, button)), button_name(button).1)
}

/// A lone player's keys.
pub fn solo_hints(rules: &Rules, cx: &Context) -> Vec<Hint> {
    let key = |button| cx.key_for(Command::Play(Profile::Solo, button));
    let moves = Hint::new(format!("{} {}", key(Button::Left), key(Button::Right)), "move");
    let others = buttons(rules).skip(2).map(|button| hint(Profile::Solo, button, cx));
    [moves].into_iter().chain(others).collect()
}

/// `["WASD", "Space"]`
pub fn reminders(profile: Profile, rules: &Rules, cx: &Context) -> Vec<String> {
    let key = |button| cx.key_for(Command::Play(profile, button));
    let cluster = [Button::Cw, Button::Left, Button::Soft, Button::Right].map(key).concat();
    [cluster].into_iter().chain(rules.controls.hard_drop.then(|| key(Button::Hard))).collect()
}
