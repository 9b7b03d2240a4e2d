//! The numbers and letters by which terminals name the keys that type nothing.

use fourfall_input::Key;

pub fn control(code: u32) -> Option<Key> {
    match code {
        10 | 13 => Some(Key::Enter),
        9 => Some(Key::Tab),
        27 => Some(Key::Escape),
        8 | 127 => Some(Key::Backspace),
        _ => None,
    }
}

/// By the last byte of `ESC [ A` or `ESC O A`.
pub fn lettered(last: u8) -> Option<Key> {
    Some(match last {
        b'A' => Key::Up,
        b'B' => Key::Down,
        b'C' => Key::Right,
        b'D' => Key::Left,
        b'E' | b'G' => Key::Num('5'),
        b'F' => Key::End,
        b'H' => Key::Home,
        b'M' => Key::NumEnter,
        b'P'..=b'S' => Key::Function(last - b'P' + 1),
        b'Z' => Key::Tab,
        _ => return None,
    })
}

/// By the number in `ESC [ 3 ~`.
pub fn numbered(code: u32) -> Option<Key> {
    const FUNCTIONS: [u32; 14] = [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24, 25, 26];
    match code {
        1 | 7 => Some(Key::Home),
        2 => Some(Key::Insert),
        3 => Some(Key::Delete),
        4 | 8 => Some(Key::End),
        5 => Some(Key::PageUp),
        6 => Some(Key::PageDown),
        29 => Some(Key::Menu),
        _ => match FUNCTIONS.iter().position(|&own| own == code) {
            Some(index) => Some(Key::Function(index as u8 + 1)),
            None => functional(code),
        },
    }
}

/// The kitty protocol numbers keys that type nothing from Unicode's private use area.
pub fn is_functional(code: u32) -> bool {
    (57344..=63743).contains(&code)
}

pub fn functional(code: u32) -> Option<Key> {
    // From 57399, with Num Lock on and then off. Either way a key is the digit printed on it.
    const NUMBER_PAD: &str = "0123456789./*-+\r=,468293710.5";
    Some(match code {
        57358 => Key::CapsLock,
        57359 => Key::ScrollLock,
        57360 => Key::NumLock,
        57361 => Key::PrintScreen,
        57362 => Key::Pause,
        57363 => Key::Menu,
        57376..=57398 => Key::Function((code - 57376) as u8 + 13),
        57414 => Key::NumEnter,
        57399..=57427 => Key::Num(NUMBER_PAD.chars().nth(code as usize - 57399)?),
        57428..=57430 => Key::Rare("MediaPlayPause"),
        57432 => Key::Rare("MediaStop"),
        57435 => Key::Rare("MediaTrackNext"),
        57436 => Key::Rare("MediaTrackPrevious"),
        57438 => Key::Rare("AudioVolumeDown"),
        57439 => Key::Rare("AudioVolumeUp"),
        57440 => Key::Rare("AudioVolumeMute"),
        57441 => Key::LeftShift,
        57442 => Key::LeftCtrl,
        // With Shift down, X11 calls the Alt keys Meta.
        57443 | 57446 => Key::LeftAlt,
        57444 | 57445 => Key::LeftSuper,
        57447 => Key::RightShift,
        57448 => Key::RightCtrl,
        // The last is AltGr.
        57449 | 57452 | 57453 => Key::RightAlt,
        57450 | 57451 => Key::RightSuper,
        _ => return None,
    })
}
