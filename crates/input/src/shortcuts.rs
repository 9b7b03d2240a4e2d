//! The keys that players cannot rebind: those of menus and dialogs.

use fourfall_engine::Button;
use fourfall_view::{Control, Intent};

use super::key::Key::{self, Char};

/// [`Intent::Start`] has only the first of these that is no player's key. So one who tries their
/// hard drop before a game, or is still pressing it after one, starts nothing.
pub const START: [Key; 6] = [Key::Enter, Char('p'), Char('b'), Char('t'), Char('m'), Key::Insert];

const CONTROLS: [(Control, Button); 8] = [
    (Control::Left, Button::Left),
    (Control::Right, Button::Right),
    (Control::Soft, Button::Soft),
    (Control::Hard, Button::Hard),
    (Control::Cw, Button::Cw),
    (Control::Ccw, Button::Ccw),
    (Control::Half, Button::Half),
    (Control::Hold, Button::Hold),
];

/// The one to show comes first. A character stands for the key with that on its cap.
pub fn keys(intent: Intent) -> Vec<Key> {
    let keys: &[Key] = match intent {
        Intent::Up => &[Key::Up],
        Intent::Down => &[Key::Down],
        Intent::Left => &[Key::Left],
        Intent::Right => &[Key::Right],
        Intent::PageUp => &[Key::PageUp],
        Intent::PageDown => &[Key::PageDown],
        Intent::First => &[Key::Home],
        Intent::Last => &[Key::End],
        Intent::Next | Intent::Switch => &[Key::Tab],
        Intent::Confirm => &[Key::Enter, Key::SPACE],
        Intent::Back => &[Key::Escape, Char('q'), Key::Backspace],
        Intent::Erase => &[Key::Backspace],
        Intent::Letter(letter) => &[Char(letter)],
        Intent::Options => &[Char('o')],
        Intent::Delete => &[Char('d'), Key::Delete],
        Intent::Reset => &[Key::Backspace, Key::Delete],
        Intent::Settings => &[Key::Tab, Key::Backspace],
        Intent::Quit => &[Char('q')],
        Intent::Start => &START,
        // The rest have the player's own keys, need Shift, or come from a pointer or from typing.
        _ => &[],
    };
    keys.into()
}

/// Whether holding its key does it again and again.
pub fn repeats(intent: Intent) -> bool {
    use Intent::{Down, Erase, Left, PageDown, PageUp, Right, Type, Up};
    matches!(intent, Up | Down | Left | Right | PageUp | PageDown | Erase | Type(_))
}

pub fn button_of(control: Control) -> Button {
    CONTROLS.iter().find(|&&(listed, _)| listed == control).expect("every control is listed").1
}

pub fn control_of(button: Button) -> Control {
    CONTROLS.iter().find(|&&(_, listed)| listed == button).expect("every button is listed").0
}
