//! Keys as every host reports them.

/// A physical key where the host can tell, named for what it types on a US keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    /// Lower case.
    Char(char),
    /// A digit or a sign of the number pad, whether Num Lock is on or off.
    Num(char),
    /// From F1.
    Function(u8),
    /// A key that only some keyboards have, by its name in the web's `KeyboardEvent.code`.
    Rare(&'static str),
    Left,
    Right,
    Up,
    Down,
    Enter,
    NumEnter,
    Escape,
    Tab,
    Backspace,
    Delete,
    Insert,
    Home,
    End,
    PageUp,
    PageDown,
    CapsLock,
    NumLock,
    ScrollLock,
    PrintScreen,
    Pause,
    Menu,
    LeftShift,
    RightShift,
    LeftCtrl,
    RightCtrl,
    LeftAlt,
    RightAlt,
    /// The Windows or Command key.
    LeftSuper,
    RightSuper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Down,
    /// The system's own repeat of a key that is down.
    Repeat,
    Up,
    /// A press or a repeat, from a host that reports no releases and so cannot tell which.
    Tap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyEvent {
    pub key: Key,
    pub stroke: Stroke,
    /// What is printed on the key in the player's layout, if the host can tell.
    pub cap: Option<char>,
    /// What it types, with Shift and AltGr taken into account.
    pub typed: Option<char>,
    /// Shift is down. A host need say so only for Tab.
    pub is_shifted: bool,
}

impl KeyEvent {
    pub fn new(key: Key, stroke: Stroke) -> Self {
        let (cap, typed) = match key {
            Key::Char(typed) => (Some(typed), Some(typed)),
            Key::Num(typed) => (None, Some(typed)),
            _ => (None, None),
        };
        Self { key, stroke, cap, typed, is_shifted: false }
    }

    pub fn is_press(&self) -> bool {
        matches!(self.stroke, Stroke::Down | Stroke::Tap)
    }
}

impl Key {
    pub const SPACE: Self = Self::Char(' ');

    /// The key that typed a character, for hosts that report nothing else. Cyrillic letters are
    /// taken to come from the usual layout, as they could match no default key otherwise.
    pub fn typing(typed: char) -> Self {
        const CYRILLIC: &str = "йцукенгшщзхъфывапролджэячсмитьбю";
        const LATIN: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,.";
        let lower = typed.to_lowercase().next().unwrap_or(typed);
        Self::Char(translated(lower, CYRILLIC, LATIN).unwrap_or(lower))
    }

    /// The key that types this sign with Shift on a US keyboard.
    pub(super) fn unshifted(self) -> Option<Self> {
        let Self::Char(sign) = self else { return None };
        translated(sign, "~!@#$%^&*()_+{}|:\"<>?", "`1234567890-=[]\\;',./").map(Self::Char)
    }

    /// The key of the number pad that types the same.
    pub(super) fn on_number_pad(self) -> Option<Self> {
        match self {
            Self::Enter => Some(Self::NumEnter),
            Self::Char(typed @ ('0'..='9' | '.' | ',' | '/' | '*' | '-' | '+' | '=')) => {
                Some(Self::Num(typed))
            }
            _ => None,
        }
    }

    pub fn is_modifier(self) -> bool {
        use Key::{LeftAlt, LeftCtrl, LeftShift, RightAlt, RightCtrl, RightShift};
        matches!(self, LeftShift | RightShift | LeftCtrl | RightCtrl | LeftAlt | RightAlt)
            || self.is_super()
    }

    pub fn is_super(self) -> bool {
        matches!(self, Self::LeftSuper | Self::RightSuper)
    }

    /// Whether a terminal without the kitty protocol sends nothing for it.
    pub(super) fn needs_releases(self) -> bool {
        use Key::{CapsLock, Function, Menu, NumLock, Pause, PrintScreen, Rare, ScrollLock};
        let is_lock = matches!(self, CapsLock | NumLock | ScrollLock);
        let is_silent = matches!(self, PrintScreen | Pause | Menu | Function(13..) | Rare(_));
        self.is_modifier() || is_lock || is_silent
    }
}

fn translated(typed: char, from: &str, to: &str) -> Option<char> {
    to.chars().nth(from.chars().position(|letter| letter == typed)?)
}
