//! The window's keys: physical, with releases, and without the presses that the system makes up.

use fourfall_app::Event;
use fourfall_input::{Key, KeyEvent, Stroke};
use winit::keyboard::{ModifiersState, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

#[derive(Debug, PartialEq)]
pub enum Meaning {
    App(Event),
    FullScreen,
    Paste,
}

#[derive(Default)]
pub struct Keyboard {
    pub modifiers: ModifiersState,
    /// Keys that were already down when the window gained focus. Their repeats can look like
    /// presses, so they do nothing until they have come up.
    stale: Vec<Key>,
}

impl Keyboard {
    /// `claims` says whether the game has a key just now, whatever else is held.
    pub fn read(
        &mut self,
        event: &winit::event::KeyEvent,
        made_up: bool,
        claims: impl Fn(Key) -> bool,
    ) -> Option<Meaning> {
        // winit names each place and meaning as the web does.
        let place = match event.physical_key {
            PhysicalKey::Code(code) => format!("{code:?}"),
            PhysicalKey::Unidentified(_) => String::new(),
        };
        let plain = event.key_without_modifiers();
        let meaning = match &plain {
            winit::keyboard::Key::Named(name) => format!("{name:?}"),
            other => other.to_text().unwrap_or_default().to_owned(),
        };
        let stroke = match (event.state.is_pressed(), event.repeat) {
            (false, _) => Stroke::Up,
            (true, true) => Stroke::Repeat,
            (true, false) => Stroke::Down,
        };
        let only = |text: Option<&str>| text?.parse().ok().filter(|own: &char| !own.is_control());
        let (cap, typed) = (only(plain.to_text()), only(event.text.as_deref()));
        let key = Key::reported(&place, &meaning)?;
        self.mean(
            KeyEvent { key, stroke, cap, typed, is_shifted: self.modifiers.shift_key() },
            made_up,
            claims,
        )
    }

    fn mean(
        &mut self,
        event: KeyEvent,
        made_up: bool,
        claims: impl Fn(Key) -> bool,
    ) -> Option<Meaning> {
        let KeyEvent { key, stroke, cap, .. } = event;
        if stroke == Stroke::Up {
            self.stale.retain(|&stale| stale != key);
        } else if made_up {
            self.stale.push(key);
            return None;
        } else if self.stale.contains(&key) {
            return None;
        }
        // On macOS, a key let go while Command is down sends no release, so it is never the game's.
        let is_claimed = claims(key) && !(key.is_super() && cfg!(target_os = "macos"));
        if key.is_super() && !is_claimed && stroke != Stroke::Up {
            return Some(Meaning::App(Event::Interrupted));
        }
        if is_claimed || stroke == Stroke::Up {
            return Some(Meaning::App(Event::Key(event)));
        }
        let commanded = self.modifiers.super_key() && !key.is_modifier();
        let is_v = cap.filter(char::is_ascii).map_or(key, Key::Char) == Key::Char('v');
        // Windows reports AltGr as Ctrl and Alt.
        let with_ctrl = self.modifiers.control_key() && !self.modifiers.alt_key();
        let pastes =
            is_v && (commanded || with_ctrl) || key == Key::Insert && self.modifiers.shift_key();
        match stroke {
            Stroke::Down if key == Key::Function(11) => Some(Meaning::FullScreen),
            Stroke::Down if pastes => Some(Meaning::Paste),
            _ if pastes || commanded || with_ctrl && matches!(key, Key::Char(_)) => None,
            _ => Some(Meaning::App(Event::Key(event))),
        }
    }
}

#[cfg(test)]
mod tests {
    use winit::keyboard::KeyCode;

    use super::*;

    fn event(code: KeyCode, stroke: Stroke) -> KeyEvent {
        KeyEvent::new(Key::reported(&format!("{code:?}"), "").unwrap(), stroke)
    }

    fn mean(keyboard: &mut Keyboard, code: KeyCode, stroke: Stroke, made_up: bool) -> String {
        match keyboard.mean(event(code, stroke), made_up, |_| false) {
            Some(Meaning::App(Event::Key(event))) => {
                format!("{} {:?}", event.key.name(), event.stroke)
            }
            other => format!("{other:?}"),
        }
    }

    #[test]
    fn keys_are_known_by_their_places() {
        use KeyCode::*;
        let codes = [
            KeyZ,
            ControlLeft,
            ShiftLeft,
            ShiftRight,
            Numpad4,
            NumpadEnter,
            Slash,
            ArrowUp,
            Escape,
        ];
        let names = codes.map(|code| {
            mean(&mut Keyboard::default(), code, Stroke::Down, false).replace(" Down", "")
        });
        assert_eq!(
            names,
            ["Z", "Ctrl", "Shift", "RightShift", "Num4", "NumEnter", "/", "Up", "Esc"]
        );
    }

    #[test]
    fn a_made_up_press_and_its_repeats_do_nothing_but_a_made_up_release_counts() {
        let keyboard = &mut Keyboard::default();
        assert_eq!(mean(keyboard, KeyCode::Space, Stroke::Down, true), "None");
        assert_eq!(mean(keyboard, KeyCode::Space, Stroke::Down, false), "None");
        assert_eq!(mean(keyboard, KeyCode::Space, Stroke::Up, true), "Space Up");
        assert_eq!(mean(keyboard, KeyCode::Space, Stroke::Down, false), "Space Down");
    }

    #[test]
    fn command_lets_every_key_go_and_none_is_pressed_under_it() {
        let keyboard = &mut Keyboard::default();
        assert_eq!(
            mean(keyboard, KeyCode::SuperLeft, Stroke::Down, false),
            "Some(App(Interrupted))"
        );
        keyboard.modifiers = ModifiersState::SUPER;
        assert_eq!(mean(keyboard, KeyCode::ArrowLeft, Stroke::Down, false), "None");
        assert_eq!(mean(keyboard, KeyCode::KeyV, Stroke::Down, false), "Some(Paste)");
    }

    #[test]
    fn a_games_key_does_not_paste_fill_the_screen_or_pause() {
        let mut keyboard = Keyboard { modifiers: ModifiersState::CONTROL, ..Keyboard::default() };
        let mut codes = vec![KeyCode::KeyV, KeyCode::F11];
        if cfg!(not(target_os = "macos")) {
            codes.push(KeyCode::SuperLeft);
        }
        for press in codes.into_iter().map(|code| event(code, Stroke::Down)) {
            let as_key = Some(Meaning::App(Event::Key(press)));
            assert_eq!(keyboard.mean(press, false, |_| true), as_key);
            assert_ne!(keyboard.mean(press, false, |_| false), as_key);
        }
    }
}
