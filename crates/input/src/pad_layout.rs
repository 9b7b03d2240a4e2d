//! Which of a gamepad's buttons and axes does what.

use std::collections::BTreeSet;
use std::fmt;

use fourfall_engine::Button;
use fourfall_modes::toml_tree::{Fault, Node, toml_text};
use fourfall_modes::toml_value::TomlValue;
use fourfall_words::msg;

use super::pad::PadButton;

/// Something on a gamepad that is either down or up, numbered as the system numbers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PadControl {
    Button(u8),
    /// An axis that is pushed left or up.
    Minus(u8),
    Plus(u8),
    /// The ways of a D-pad that is reported as a hat switch.
    HatUp,
    HatRight,
    HatDown,
    HatLeft,
}

/// The controls for each of [`PadButton::LABELLED`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PadLayout(pub [Vec<PadControl>; PadButton::LABELLED.len()]);

impl PadLayout {
    /// For a pad that the player has not bound. `standard` is the web's standard mapping.
    pub fn usual(standard: bool) -> Self {
        Self(PadButton::LABELLED.map(|(button, _)| {
            let mut controls = standard_controls(button).to_vec();
            if !standard {
                controls.extend(guessed_controls(button));
            }
            controls
        }))
    }

    pub fn controls(&self, button: PadButton) -> &[PadControl] {
        place_of(button).map_or(&[], |place| &self.0[place])
    }

    /// Gives `control` to that button too. Returns false if another button has it, or pads have no
    /// such button.
    pub fn add(&mut self, button: PadButton, control: PadControl) -> bool {
        if let Some(place) = place_of(button).filter(|_| !self.0.concat().contains(&control)) {
            self.0[place].push(control);
        }
        self.controls(button).contains(&control)
    }

    /// Takes the controls of each button that `other` binds, from whichever button had them.
    pub fn adopt(&mut self, other: &Self) {
        let taken = other.0.concat();
        for (own, new) in self.0.iter_mut().zip(&other.0) {
            own.retain(|control| !taken.contains(control));
            if !new.is_empty() {
                own.clone_from(new);
            }
        }
    }

    pub fn buttons_down(&self, down: &BTreeSet<PadControl>) -> Vec<PadButton> {
        let mut buttons = Vec::new();
        for ((button, _), controls) in PadButton::LABELLED.into_iter().zip(&self.0) {
            if controls.iter().any(|control| down.contains(control)) {
                buttons.push(button);
            }
        }
        buttons
    }
}

fn place_of(button: PadButton) -> Option<usize> {
    PadButton::LABELLED.iter().position(|&(known, _)| known == button)
}

/// The stick has no hard drop, as a thumb brushes upwards too easily.
fn standard_controls(button: PadButton) -> &'static [PadControl] {
    use PadControl::{Button as Number, Minus, Plus};
    match button {
        PadButton::Play(Button::Left) => &[Number(14), Minus(0)],
        PadButton::Play(Button::Right) => &[Number(15), Plus(0)],
        PadButton::Play(Button::Soft) => &[Number(13), Plus(1)],
        PadButton::Play(Button::Hard) => &[Number(12)],
        PadButton::Play(Button::Cw) => &[Number(0)],
        PadButton::Play(Button::Ccw) => &[Number(1), Number(2)],
        PadButton::Play(Button::Half) => &[Number(3)],
        PadButton::Play(Button::Hold) => &[Number(4), Number(5), Number(6), Number(7)],
        PadButton::Start => &[Number(9)],
        PadButton::Back => &[Number(8)],
        _ => &[],
    }
}

/// Other pads report their D-pad as the first two axes, as axes 6 and 7, or as a hat switch.
fn guessed_controls(button: PadButton) -> &'static [PadControl] {
    use PadControl::{HatDown, HatLeft, HatRight, HatUp, Minus, Plus};
    match button {
        PadButton::Play(Button::Left) => &[Minus(6), HatLeft],
        PadButton::Play(Button::Right) => &[Plus(6), HatRight],
        PadButton::Play(Button::Soft) => &[Plus(7), HatDown],
        PadButton::Play(Button::Hard) => &[Minus(1), Minus(7), HatUp],
        _ => &[],
    }
}

impl PadControl {
    /// As on screen.
    pub fn label(self) -> String {
        match self {
            Self::Button(number) => msg!("key-pad-button", number = number),
            Self::Minus(axis) => msg!("key-pad-axis-minus", axis = axis),
            Self::Plus(axis) => msg!("key-pad-axis-plus", axis = axis),
            Self::HatUp => msg!("key-pad-hat-up"),
            Self::HatRight => msg!("key-pad-hat-right"),
            Self::HatDown => msg!("key-pad-hat-down"),
            Self::HatLeft => msg!("key-pad-hat-left"),
        }
    }
}

/// As in `settings.toml`.
impl fmt::Display for PadControl {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Button(number) => write!(out, "button {number}"),
            Self::Minus(axis) => write!(out, "axis {axis}-"),
            Self::Plus(axis) => write!(out, "axis {axis}+"),
            Self::HatUp => write!(out, "hat up"),
            Self::HatRight => write!(out, "hat right"),
            Self::HatDown => write!(out, "hat down"),
            Self::HatLeft => write!(out, "hat left"),
        }
    }
}

impl TomlValue for PadControl {
    fn read(node: &Node) -> Result<Self, Fault> {
        let name = String::read(node)?.to_lowercase().replace(' ', "");
        let number = name.trim_matches(|c: char| !c.is_ascii_digit()).parse().unwrap_or(0);
        let numbered = [Self::Button, Self::Minus, Self::Plus].map(|control| control(number));
        let hat = [Self::HatUp, Self::HatRight, Self::HatDown, Self::HatLeft];
        match numbered
            .into_iter()
            .chain(hat)
            .find(|control| control.to_string().replace(' ', "") == name)
        {
            Some(control) => Ok(control),
            None => node
                .expected(|key, found| msg!("key-must-be-pad-control", key = key, found = found)),
        }
    }

    fn write(&self) -> String {
        toml_text(&self.to_string())
    }
}
