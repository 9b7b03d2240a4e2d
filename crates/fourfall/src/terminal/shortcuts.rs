//! Decides whether a key that is pressed with Ctrl is the game's or the terminal's.

use fourfall_input::{Key, KeyEvent};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chord {
    GameKey,
    Quit,
    Suspend,
    Redraw,
    EraseLine,
    Nothing,
}

/// `claimed` says that a running game has the key.
pub fn chord(event: KeyEvent, claimed: bool) -> Chord {
    // A shortcut goes by the key's letter, and by its place where the layout has other letters.
    let letter = event.cap.filter(char::is_ascii_alphabetic).map_or(event.key, Key::typing);
    match letter {
        _ if claimed => Chord::GameKey,
        // It has been down since the game ended.
        _ if !event.is_press() => Chord::Nothing,
        Key::Char('c') => Chord::Quit,
        Key::Char('z') => Chord::Suspend,
        Key::Char('l') => Chord::Redraw,
        Key::Char('u') => Chord::EraseLine,
        _ => Chord::Nothing,
    }
}

#[cfg(test)]
mod tests {
    use fourfall_input::Stroke;

    use super::*;

    #[test]
    fn a_games_key_beats_every_shortcut() {
        for (letter, shortcut) in [('c', Chord::Quit), ('z', Chord::Suspend), ('l', Chord::Redraw)]
        {
            let key = |stroke| KeyEvent::new(Key::Char(letter), stroke);
            assert_eq!(chord(key(Stroke::Down), true), Chord::GameKey);
            assert_eq!(chord(key(Stroke::Down), false), shortcut);
            assert_eq!(chord(key(Stroke::Repeat), false), Chord::Nothing);
        }
    }
}
