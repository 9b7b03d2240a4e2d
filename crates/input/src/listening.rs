//! What the live screen is listening for. It is all that the keymap knows of any screen.

use fourfall_engine::Micros;
use fourfall_engine::rules::Rules;
use fourfall_view::Intent;

use super::bindings::Profile;

#[derive(Clone, Debug, Default)]
pub struct Listening {
    /// Where two of these share a key, the earlier has it.
    pub intents: Vec<Intent>,
    /// The people whose game buttons go to the screen, in the order of their gamepads.
    pub playing: Vec<Profile>,
    /// The people whose game keys do nothing, as a press of one is most likely meant for a game
    /// that has just stopped.
    pub stopped: Vec<Profile>,
    /// The intents whose first key works even if it is one of those.
    pub always: Vec<Intent>,
    pub typing: Typing,
    /// The length of a frame, if the game takes its buttons once in each.
    pub frame: Option<Micros>,
    /// It is asking before it discards something, so the second half of a double click is dropped.
    pub confirms: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Typing {
    #[default]
    No,
    /// Characters are text, and so no shortcuts.
    Text,
    /// Digits and a decimal point are text, as the start of a number.
    Digits,
    /// Letters are text, as the start of a code.
    Letters,
    /// The next key is wanted for itself, to be bound.
    AnyKey,
    /// So is a gamepad's next button or axis.
    AnyPadControl,
}

impl Typing {
    /// Whether that character is text, and so no shortcut.
    pub fn takes(self, typed: char) -> bool {
        match self {
            Self::Text => !typed.is_control(),
            Self::Digits => typed.is_ascii_digit() || typed == '.',
            Self::Letters => typed.is_ascii_alphabetic(),
            Self::No | Self::AnyKey | Self::AnyPadControl => false,
        }
    }
}

impl Listening {
    pub fn to(intents: impl IntoIterator<Item = Intent>) -> Self {
        Self { intents: intents.into_iter().collect(), ..Self::default() }
    }

    /// For a game that takes the buttons of the people who are `playing`.
    pub fn in_play(intents: Vec<Intent>, playing: Vec<Profile>, rules: &Rules) -> Self {
        let frame = (!rules.uses_handling()).then_some(rules.frames.length);
        Self { intents, playing, frame, ..Self::default() }
    }

    /// A screen's `own` intents, and then those of any menu.
    pub fn menu(own: impl IntoIterator<Item = Intent>) -> Self {
        use Intent::{Back, Confirm, Down, First, Last, Left, PageDown, PageUp, Right, Up};
        Self::to(
            own.into_iter()
                .chain([Up, Down, Left, Right, PageUp, PageDown, First, Last, Confirm, Back]),
        )
    }
}
