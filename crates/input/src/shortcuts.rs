//! The keys that players cannot rebind: those of menus, dialogs and the replay viewer.

use fourfall_engine::Button;
use fourfall_view::{Control, Intent, Step};

use super::key::Key::{self, Char};

/// [`Intent::Start`] has only the first of these that is no player's key. So one who tries their
/// hard drop before a game, or is still pressing it after one, starts nothing.
pub const START: [Key; 6] = [Key::Enter, Char('p'), Char('b'), Char('t'), Char('m'), Key::Insert];

static DIGITS: [Key; 10] = [
    Char('0'),
    Char('1'),
    Char('2'),
    Char('3'),
    Char('4'),
    Char('5'),
    Char('6'),
    Char('7'),
    Char('8'),
    Char('9'),
];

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
        Intent::Letter(letter) => &[Char(letter)],
        Intent::Previous | Intent::Press(_) | Intent::Focus(_) | Intent::Step(..) => &[],
        Intent::SlideTo(..) | Intent::PaintAt(..) | Intent::Scroll(..) => &[],
        Intent::Up => &[Key::Up],
        Intent::Down => &[Key::Down],
        Intent::Left => &[Key::Left],
        Intent::Right => &[Key::Right],
        Intent::PageUp => &[Key::PageUp],
        Intent::PageDown => &[Key::PageDown],
        Intent::First => &[Key::Home],
        Intent::Last => &[Key::End],
        Intent::Confirm => &[Key::Enter, Key::SPACE],
        Intent::Back => &[Key::Escape, Char('q'), Key::Backspace],
        Intent::Quit => &[Char('q')],
        Intent::Switch | Intent::SwapKeys | Intent::NextTab => &[Key::Tab],
        Intent::Options => &[Char('o')],
        Intent::Erase => &[Key::Backspace],
        Intent::Start => &START,
        Intent::Mute => &[Char('m')],
        Intent::Settings => &[Key::Tab, Key::Backspace],
        Intent::Watch => &[Char('v')],
        Intent::TogglePlayback => &[Key::SPACE, Char('p')],
        Intent::Seek(tenth) => std::slice::from_ref(&DIGITS[usize::from(tenth) % DIGITS.len()]),
        Intent::StepPiece(Step::Back) => &[Char(',')],
        Intent::StepPiece(Step::Forward) => &[Char('.')],
        Intent::Lights => &[Char('l')],
        Intent::Review => &[Char('c'), Key::Tab],
        Intent::CopyLink => &[Char('y')],
        Intent::CopyFumen | Intent::EnterFumen => &[Char('f')],
        Intent::Ready | Intent::Refresh => &[Char('r')],
        Intent::PlayRanked => &[Char('p')],
        Intent::Chat => &[Char('t')],
        Intent::Invite => &[Char('i')],
        Intent::WarmUp => &[Key::Tab, Char('w')],
        Intent::Download => &[Char('g')],
        Intent::Delete => &[Char('d'), Key::Delete],
        Intent::SaveMode => &[Char('s')],
        Intent::PlayComputer => &[Char('c')],
        Intent::Reset => &[Key::Backspace, Key::Delete],
        Intent::GoToBest => &[Char('b')],
        Intent::NextPage => &[Char('n')],
        Intent::Skip => &[Char('k')],
        Intent::Edit => &[Char('e')],
        Intent::Sort => &[Char('s')],
        Intent::Filter => &[Char('v')],
        // These have the player's own keys, or come only from a pointer or from typing.
        Intent::Pause | Intent::Restart | Intent::Undo | Intent::Redo | Intent::Hint => &[],
        Intent::NextTarget(_) | Intent::Target(_) | Intent::Paint(..) => &[],
        Intent::Tap(_) | Intent::Choose(_) | Intent::Adjust(..) | Intent::Type(_) => &[],
        Intent::Select(_) | Intent::Slide(..) | Intent::OptionsOf(_) | Intent::Scrub(_) => &[],
        Intent::Resign | Intent::Stop | Intent::GoTo(_) | Intent::More | Intent::EditText => &[],
    };
    keys.into()
}

/// Whether holding its key does it again and again.
pub fn repeats(intent: Intent) -> bool {
    use Intent::{Down, Erase, Left, PageDown, PageUp, Right, Type, Up};
    matches!(intent, Up | Down | Left | Right | PageUp | PageDown | Erase | Type(_))
}

pub fn button_of(control: Control) -> Button {
    CONTROLS.iter().find(|&&(own, _)| own == control).expect("every control is listed").1
}

pub fn control_of(button: Button) -> Control {
    CONTROLS.iter().find(|&&(_, own)| own == button).expect("every button is listed").0
}
