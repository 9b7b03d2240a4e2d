//! Gamepads and touch controls. Each control stands for a key: in a game, its player's key for that
//! button, and elsewhere a menu key. So screens know only keys.

use fourfall_engine::Button;

use crate::key::{Key, KeyEvent, Stroke};
use crate::settings::{Aid, Command, Profile, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Play(Button),
    Aid(Aid),
    /// Pauses, or confirms.
    Start,
    /// Leaves.
    Back,
}

/// The controls that are down, each with the key that it must release.
#[derive(Default)]
pub struct Pads(Vec<(usize, Control, Key)>);

impl Pads {
    /// `players` is how many are in the game that has the keys now, if one has.
    pub fn key(
        &mut self,
        (pad, control, down): (usize, Control, bool),
        players: Option<usize>,
        settings: &Settings,
    ) -> Option<KeyEvent> {
        let held = self.0.iter().position(|&(owner, held, _)| (owner, held) == (pad, control));
        let held = held.map(|index| self.0.remove(index).2);
        let key = match (control, players) {
            _ if !down => held?,
            // Any pad plays a game of one.
            (Control::Play(button), Some(players)) if players == 1 || pad < players => {
                settings.keys(Command::Play(Profile::of(pad, players), button))[0]
            }
            (Control::Aid(aid), Some(_)) => settings.keys(Command::Aid(aid))[0],
            (Control::Play(_), Some(_)) | (Control::Aid(_), None) => return None,
            (Control::Start | Control::Back, Some(_)) => settings.keys(Command::Pause)[0],
            (Control::Start | Control::Play(Button::Cw), None) => Key::Enter,
            (Control::Back, None) => Key::Backspace,
            (Control::Play(Button::Left), None) => Key::Left,
            (Control::Play(Button::Right), None) => Key::Right,
            (Control::Play(Button::Soft), None) => Key::Down,
            (Control::Play(Button::Hard), None) => Key::Up,
            (Control::Play(Button::Ccw), None) => Key::Escape,
            (Control::Play(_), None) => Key::Tab,
        };
        self.0.extend(down.then_some((pad, control, key)));
        let stroke = if down { Stroke::Down } else { Stroke::Up };
        Some(KeyEvent { key, stroke, cap: None, typed: None })
    }
}
