//! Game buttons on their way to a game, and which of them are down.

use fourfall_engine::{Action, Button};

use super::bindings::Profile;
use super::key::{Key, Stroke};

/// What was physically pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Key(Key),
    Pad(usize),
    Pointer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ButtonEvent {
    pub profile: Profile,
    pub button: Button,
    pub stroke: Stroke,
    pub source: Source,
}

#[derive(Default)]
pub struct HeldButtons(Vec<(Source, Profile, Button)>);

impl HeldButtons {
    /// What the event does. Each of a button's keys presses it afresh, and the last to come up
    /// releases it. The system's own repeats do nothing.
    pub fn actions(
        &mut self,
        ButtonEvent { profile, button, stroke, source }: ButtonEvent,
    ) -> Vec<Action> {
        let entry = (source, profile, button);
        let known = self.0.contains(&entry);
        let shared =
            self.0.iter().any(|&(other, p, b)| other != source && (p, b) == (profile, button));
        match stroke {
            Stroke::Tap => vec![Action::Tap(button)],
            Stroke::Down if !known => {
                self.0.push(entry);
                if shared {
                    vec![Action::Release(button), Action::Press(button)]
                } else {
                    vec![Action::Press(button)]
                }
            }
            Stroke::Up if known => {
                self.0.retain(|&held| held != entry);
                if shared { Vec::new() } else { vec![Action::Release(button)] }
            }
            _ => Vec::new(),
        }
    }

    pub fn of(&self, profile: Profile) -> Vec<Button> {
        self.0
            .iter()
            .filter(|&&(_, owner, _)| owner == profile)
            .map(|&(.., button)| button)
            .collect()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
