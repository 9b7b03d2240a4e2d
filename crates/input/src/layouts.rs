//! Whole sets of a player's keys.

use fourfall_words::msg;

use super::key::Key;
use super::key_names::KeyList;

/// A name, and the keys for each of [`Button::ALL`](fourfall_engine::Button::ALL).
pub struct Layout {
    pub name: &'static str,
    pub solo: bool,
    keys: [&'static str; 8],
}

/// Every command has a key that any terminal can report, and no shared layout uses Shift, as some
/// systems cannot tell when both are down.
#[rustfmt::skip]
pub const LAYOUTS: [Layout; 7] = [
    Layout { name: "Arrows", solo: true, keys: ["Left", "Right", "Down", "Space", "Up X", "Z Ctrl", "A", "C Shift"] },
    Layout { name: "WASD", solo: true, keys: ["A", "D", "S", "W Space", "L Right", "J Left", "K Up", "I Shift"] },
    Layout { name: "HJKL", solo: true, keys: ["H", "L", "J", "Space", "K F", "D", "S", "A"] },
    Layout { name: "WASD", solo: false, keys: ["A", "D", "S", "Space", "W", "Q", "X", "E"] },
    Layout { name: "Arrows", solo: false, keys: ["Left", "Right", "Down", "Enter /", "Up", ".", ";", ","] },
    Layout { name: "IJKL", solo: false, keys: ["J", "L", "K", "N", "I", "U", "H", "O"] },
    Layout { name: "Number pad", solo: false, keys: ["4", "6", "5", "0", "8", "7", "1", "9"] },
];

impl Layout {
    /// Most are named for their keys, which are the same in any language.
    fn title(&self) -> String {
        match self.name {
            "Arrows" => msg!("key-layout-arrows"),
            "Number pad" => msg!("key-layout-number-pad"),
            letters => letters.into(),
        }
    }

    pub(crate) fn keys(&self) -> Vec<Vec<Key>> {
        let read = |names: &str| {
            let mut list = KeyList::default();
            for name in names.split(' ') {
                assert!(list.add(name), "a layout has only known keys");
            }
            list.keys
        };
        self.keys.map(read).into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayoutId {
    /// By its place in [`LAYOUTS`].
    BuiltIn(usize),
    /// By its number, from 1.
    Own(u8),
}

impl LayoutId {
    pub fn title(self) -> String {
        match self {
            Self::BuiltIn(index) => LAYOUTS[index].title(),
            Self::Own(number) => msg!("keys-own-layout", number = number),
        }
    }
}
