//! What keys are called: in `settings.toml`, on screen, and by browsers and window systems.

use fourfall_modes::error::{quoted, with_suggestion};
use fourfall_modes::toml_tree::{Fault, Node, Val, toml_list, toml_text};
use fourfall_modes::toml_value::TomlValue;
use fourfall_words::msg;

use super::key::Key;

/// Each key with its own name, then its `KeyboardEvent.code` and whatever else people call it.
const NAMES: [(Key, &[&str]); 30] = [
    (Key::SPACE, &["Space", "Spacebar"]),
    (Key::Left, &["Left", "←"]),
    (Key::Right, &["Right", "→"]),
    (Key::Up, &["Up", "↑"]),
    (Key::Down, &["Down", "↓"]),
    (Key::Enter, &["Enter", "Return"]),
    (Key::NumEnter, &["NumEnter"]),
    (Key::Escape, &["Esc", "Escape"]),
    (Key::Tab, &["Tab"]),
    (Key::Backspace, &["Backspace"]),
    (Key::Delete, &["Delete", "Del"]),
    (Key::Insert, &["Insert", "Ins"]),
    (Key::Home, &["Home"]),
    (Key::End, &["End"]),
    (Key::PageUp, &["PageUp", "PgUp"]),
    (Key::PageDown, &["PageDown", "PgDn"]),
    (Key::CapsLock, &["CapsLock", "Caps"]),
    (Key::NumLock, &["NumLock"]),
    (Key::ScrollLock, &["ScrollLock"]),
    (Key::PrintScreen, &["PrintScreen"]),
    (Key::Pause, &["Pause", "Break"]),
    (Key::Menu, &["Menu", "ContextMenu"]),
    (Key::LeftShift, &["Shift", "ShiftLeft", "LeftShift", "LShift"]),
    (Key::RightShift, &["RightShift", "ShiftRight", "RShift"]),
    (Key::LeftCtrl, &["Ctrl", "ControlLeft", "Control", "LeftCtrl", "LeftControl", "LCtrl"]),
    (Key::RightCtrl, &["RightCtrl", "ControlRight", "RightControl", "RCtrl"]),
    (Key::LeftAlt, &["Alt", "AltLeft", "LeftAlt", "LAlt", "Option"]),
    (Key::RightAlt, &["RightAlt", "AltRight", "RAlt", "AltGr"]),
    (Key::LeftSuper, &["Super", "MetaLeft", "SuperLeft", "OSLeft", "LeftSuper", "Win"]),
    (Key::RightSuper, &["RightSuper", "MetaRight", "SuperRight", "OSRight"]),
];

/// The names of signs, in either part of the keyboard.
const SIGNS: [(&str, char); 18] = [
    ("Comma", ','),
    ("Period", '.'),
    ("Decimal", '.'),
    ("Slash", '/'),
    ("Divide", '/'),
    ("Semicolon", ';'),
    ("Quote", '\''),
    ("BracketLeft", '['),
    ("BracketRight", ']'),
    ("Backslash", '\\'),
    ("Minus", '-'),
    ("Subtract", '-'),
    ("Plus", '+'),
    ("Add", '+'),
    ("Multiply", '*'),
    ("Star", '*'),
    ("Equal", '='),
    ("Backquote", '`'),
];

const RARE: &str = "IntlBackslash IntlRo IntlYen Convert NonConvert KanaMode Lang1 Lang2 \
    Help Again Undo Copy Cut Paste Find Open Props Select Eject BrowserBack BrowserForward \
    BrowserFavorites BrowserHome BrowserRefresh BrowserSearch BrowserStop LaunchApp1 LaunchApp2 \
    LaunchMail MediaSelect MediaPlayPause MediaStop MediaTrackNext MediaTrackPrevious \
    AudioVolumeDown AudioVolumeUp AudioVolumeMute NumpadClear NumpadParenLeft NumpadParenRight";

const LAST_FUNCTION: u8 = 35;

/// In a file, this before a digit or Enter leaves out the number pad's.
const MAIN: &str = "Main";

impl Key {
    pub fn name(self) -> String {
        match self {
            _ if let Some((_, names)) = NAMES.iter().find(|&&(key, _)| key == self) => {
                names[0].to_owned()
            }
            Self::Char(typed) => typed.to_ascii_uppercase().to_string(),
            Self::Num(typed) => format!("Num{typed}"),
            Self::Function(number) => format!("F{number}"),
            Self::Rare(name) => name.to_owned(),
            _ => unreachable!("every other key has a name"),
        }
    }

    /// As on screen.
    pub fn label(self) -> String {
        match self {
            Self::Left => "←".into(),
            Self::Right => "→".into(),
            Self::Up => "↑".into(),
            Self::Down => "↓".into(),
            Self::SPACE => msg!("key-cap-space"),
            Self::Enter => msg!("key-cap-enter"),
            Self::NumEnter => msg!("key-cap-num-enter"),
            Self::Escape => msg!("key-cap-escape"),
            Self::Tab => msg!("key-cap-tab"),
            Self::Backspace => msg!("key-cap-backspace"),
            Self::Delete => msg!("key-cap-delete"),
            Self::Insert => msg!("key-cap-insert"),
            Self::Home => msg!("key-cap-home"),
            Self::End => msg!("key-cap-end"),
            Self::PageUp => msg!("key-cap-page-up"),
            Self::PageDown => msg!("key-cap-page-down"),
            Self::CapsLock => msg!("key-cap-caps-lock"),
            Self::NumLock => msg!("key-cap-num-lock"),
            Self::ScrollLock => msg!("key-cap-scroll-lock"),
            Self::PrintScreen => msg!("key-cap-print-screen"),
            Self::Pause => msg!("key-cap-pause"),
            Self::Menu => msg!("key-cap-menu"),
            Self::LeftShift => msg!("key-cap-left-shift"),
            Self::RightShift => msg!("key-cap-right-shift"),
            Self::LeftCtrl => msg!("key-cap-left-ctrl"),
            Self::RightCtrl => msg!("key-cap-right-ctrl"),
            Self::LeftAlt => msg!("key-cap-left-alt"),
            Self::RightAlt => msg!("key-cap-right-alt"),
            Self::LeftSuper => msg!("key-cap-left-super"),
            Self::RightSuper => msg!("key-cap-right-super"),
            Self::Num(typed) => msg!("key-cap-number-pad", key = typed.to_string()),
            Self::Char(_) | Self::Function(_) | Self::Rare(_) => self.name(),
        }
    }

    /// From its name or its `KeyboardEvent.code`, in any case and with any spaces.
    pub fn named(name: &str) -> Option<Self> {
        if let Ok(only) = name.parse()
            && !"←→↑↓".contains(only)
        {
            return Some(Self::typing(only));
        }
        // A dash at the end is the key itself, as in `Num-`.
        let dash = if name.ends_with('-') { "-" } else { "" };
        let name = name.to_lowercase().replace([' ', '_', '-'], "").replace("arrow", "") + dash;
        let is_it = |known: &str| known.eq_ignore_ascii_case(&name);
        let after = |starts: &[&str]| starts.iter().find_map(|start| name.strip_prefix(start));
        if let Some(&(key, _)) = NAMES.iter().find(|(_, names)| names.iter().any(|n| is_it(n))) {
            Some(key)
        } else if let Some(rare) = RARE.split(' ').find(|known| is_it(known)) {
            Some(Self::Rare(rare))
        } else if let Some(&(_, sign)) = SIGNS.iter().find(|(known, _)| is_it(known)) {
            Some(Self::Char(sign))
        } else if let Some(rest) = after(&["numberpad", "numpad", "keypad", "num", "kp"]) {
            Self::named(rest)?.on_number_pad()
        } else if let Some(rest) = after(&["main", "digit", "key"]) {
            Self::named(rest)
        } else {
            let number = name.strip_prefix('f')?.parse().ok()?;
            (1..=LAST_FUNCTION).contains(&number).then_some(Self::Function(number))
        }
    }

    /// From a `KeyboardEvent`'s `code`, which names the key's place whatever the layout or input
    /// method, and its `key`, which says what the key means there.
    ///
    /// The place wins, except where systems let Caps Lock be traded for another key.
    pub fn reported(place: &str, meaning: &str) -> Option<Self> {
        use Key::{Backspace, CapsLock, Escape, LeftCtrl};
        match (Self::named(place), Self::named(meaning)) {
            (Some(CapsLock), meant @ Some(Escape | LeftCtrl | Backspace))
            | (Some(Escape | LeftCtrl), meant @ Some(CapsLock)) => meant,
            (place, meant) => place.or(meant),
        }
    }

    /// The number pad's key that a file means too when it names this one.
    fn twin(self) -> Option<Self> {
        self.on_number_pad().filter(|_| matches!(self, Self::Enter | Self::Char('0'..='9')))
    }
}

/// A command's keys as a file lists them.
///
/// A plain `8` or `Enter` stands for both keys that have it on them, as it always has. `Main8` and
/// `Num8` are one key each.
#[derive(Default)]
pub struct KeyList {
    pub keys: Vec<Key>,
    /// Those of `keys` that were not named themselves.
    pub implied: Vec<Key>,
}

impl KeyList {
    /// Returns false if no key has that name.
    pub(super) fn add(&mut self, name: &str) -> bool {
        let Some(key) = Key::named(name) else { return false };
        self.implied.retain(|&implied| implied != key);
        if !self.keys.contains(&key) {
            self.keys.push(key);
        }
        let is_plain = !["main", "digit"].iter().any(|only| name.to_lowercase().starts_with(only));
        if let Some(twin) = key.twin().filter(|twin| is_plain && !self.keys.contains(twin)) {
            self.keys.push(twin);
            self.implied.push(twin);
        }
        true
    }

    pub fn read(node: &Node) -> Result<Self, Fault> {
        let mut list = Self::default();
        for item in node.items() {
            let name = match &item.value {
                Val::Text(text) if text == " " => text.clone(),
                _ => String::read(item)?,
            };
            if !list.add(&name) {
                return item.fault(move |key| {
                    let known = NAMES.iter().map(|(_, names)| names[0]).chain(["F1", "Num0"]);
                    let problem = msg!("key-unknown-name", key = key, name = quoted(&name));
                    with_suggestion(problem, &name, known)
                });
            }
        }
        if list.keys.is_empty() {
            node.fault(|key| msg!("key-none-listed", key = key))
        } else {
            Ok(list)
        }
    }

    pub fn write(keys: &[Key]) -> String {
        let mut names = Vec::new();
        for &key in keys {
            match key.twin() {
                Some(twin) if !keys.contains(&twin) => names.push(MAIN.to_owned() + &key.name()),
                _ if keys.iter().any(|other| other.twin() == Some(key)) => {}
                _ => names.push(key.name()),
            }
        }
        toml_list(names.iter().map(|name| toml_text(name)))
    }
}
