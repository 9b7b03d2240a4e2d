//! The buttons of a gamepad or of a touch screen's controls, and what each means outside a game.

use fourfall_engine::Button;
use fourfall_view::Intent;

use super::bindings::Aid;

/// Named for what it does in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    Play(Button),
    Aid(Aid),
    Start,
    Back,
}

impl PadButton {
    /// Those of a gamepad, with their labels. Where two mean the same, the earlier is shown.
    pub const LABELLED: [(Self, &str); 10] = [
        (Self::Play(Button::Left), "←"),
        (Self::Play(Button::Right), "→"),
        (Self::Play(Button::Soft), "↓"),
        (Self::Play(Button::Hard), "↑"),
        (Self::Play(Button::Cw), "(A)"),
        (Self::Play(Button::Ccw), "(B)"),
        (Self::Play(Button::Half), "(Y)"),
        (Self::Play(Button::Hold), "LB"),
        (Self::Start, "Start"),
        (Self::Back, "Select"),
    ];

    /// It means the first of these that the screen is listening for.
    pub fn intents(self) -> &'static [Intent] {
        match self {
            Self::Play(Button::Left) => &[Intent::Left],
            Self::Play(Button::Right) => &[Intent::Right],
            Self::Play(Button::Soft) => &[Intent::Down],
            Self::Play(Button::Hard) => &[Intent::Up],
            Self::Play(Button::Cw) => &[Intent::Confirm, Intent::Start],
            Self::Play(Button::Ccw) => &[Intent::Pause, Intent::Back],
            Self::Play(Button::Hold) => &[Intent::Switch, Intent::Next],
            Self::Play(_) => &[Intent::Options],
            Self::Aid(Aid::Undo) => &[Intent::Undo],
            Self::Aid(Aid::Redo) => &[Intent::Redo],
            Self::Aid(Aid::Hint) => &[Intent::Hint],
            Self::Start => &[Intent::Confirm, Intent::Start, Intent::Pause],
            Self::Back => &[Intent::Back, Intent::Pause],
        }
    }
}
