//! Turns the Windows console's key records into keys, each by its place.

use std::collections::BTreeSet;

use fourfall_app::Event;
use fourfall_input::{Key, KeyEvent, Stroke};

use super::incoming::Incoming;

/// The most keys that four players could press in one instant.
const MOST_AT_ONCE: usize = 8;

/// What the console says of a key that has gone down, repeated or come up.
#[derive(Clone, Copy, Default)]
pub struct Record {
    pub down: bool,
    pub virtual_key: u16,
    pub scan_code: u16,
    /// It is the second key with that scan code, such as the right Ctrl.
    pub extended: bool,
    pub typed: Option<char>,
    pub ctrl: bool,
    pub alt: bool,
    pub shift: bool,
}

#[derive(Default)]
pub struct ConsoleKeys {
    /// The console reports a repeat as another press.
    down: BTreeSet<Key>,
}

impl ConsoleKeys {
    /// `records` arrived together. A paste presses and releases each key in turn, with Shift where
    /// it needs it, so where several characters come and go they are passed on as taps, alone.
    pub fn read(&mut self, records: &[Record]) -> Vec<Incoming> {
        let before = self.down.clone();
        let incoming: Vec<Incoming> = records.iter().filter_map(|&own| self.one(own)).collect();
        let mut taps = Vec::new();
        for news in &incoming {
            if let &Incoming::Text(event) = news {
                taps.push(Incoming::Text(KeyEvent { stroke: Stroke::Tap, ..event }));
            }
        }
        if taps.len() < 2 || self.down != before && taps.len() <= MOST_AT_ONCE {
            return incoming;
        }
        // The keys that started the paste may have come up meanwhile.
        let released = before.difference(&self.down).map(|&key| KeyEvent::new(key, Stroke::Up));
        taps.extend(released.map(Event::Key).map(Incoming::App));
        taps
    }

    fn one(&mut self, record: Record) -> Option<Incoming> {
        let typed = record.typed.filter(|typed| !typed.is_control());
        let key = key_of(record).or(typed.map(Key::typing))?;
        let stroke = if !record.down {
            self.down.remove(&key);
            Stroke::Up
        } else if self.down.insert(key) {
            Stroke::Down
        } else {
            Stroke::Repeat
        };
        let letter = char::from_u32(record.virtual_key.into()).filter(char::is_ascii_uppercase);
        let plain = typed.filter(|_| !record.shift && !record.alt);
        let cap = plain.or(letter.map(|letter| letter.to_ascii_lowercase()));
        let event =
            KeyEvent { key, stroke, cap, typed, is_shifted: record.shift && key == Key::Tab };
        // Ctrl with Alt is AltGr.
        let with_ctrl = record.ctrl && !record.alt && matches!(key, Key::Char(_));
        let is_text = typed.is_some() || matches!(key, Key::Enter | Key::Tab);
        Some(match stroke {
            Stroke::Down | Stroke::Repeat if with_ctrl => Incoming::WithCtrl(event),
            Stroke::Down if is_text => Incoming::Text(event),
            _ => Incoming::App(Event::Key(event)),
        })
    }
}

fn key_of(Record { virtual_key, scan_code, extended, .. }: Record) -> Option<Key> {
    let in_row = |first: u16, row: &str| row.chars().nth(usize::from(scan_code - first));
    Some(match (scan_code, extended) {
        (0x02..=0x0d, false) => Key::Char(in_row(0x02, "1234567890-=")?),
        (0x10..=0x1b, false) => Key::Char(in_row(0x10, "qwertyuiop[]")?),
        (0x1e..=0x29, false) => Key::Char(in_row(0x1e, "asdfghjkl;'`")?),
        (0x2b..=0x35, false) => Key::Char(in_row(0x2b, "\\zxcvbnm,./")?),
        // With Num Lock off these are arrows, which not every console tells from the others.
        (0x47..=0x53, false) if !(0x21..=0x2e).contains(&virtual_key) => {
            Key::Num(in_row(0x47, "789-456+1230.")?)
        }
        (0x35, true) => Key::Num('/'),
        (0x37, false) => Key::Num('*'),
        (0x56, false) => Key::Rare("IntlBackslash"),
        _ => match virtual_key {
            0x08 => Key::Backspace,
            0x09 => Key::Tab,
            0x0d if extended => Key::NumEnter,
            0x0d => Key::Enter,
            0x10 if scan_code == 0x36 => Key::RightShift,
            0x10 => Key::LeftShift,
            0x11 if extended => Key::RightCtrl,
            0x11 => Key::LeftCtrl,
            0x12 if extended => Key::RightAlt,
            0x12 => Key::LeftAlt,
            0x13 => Key::Pause,
            0x14 => Key::CapsLock,
            0x1b => Key::Escape,
            0x20 => Key::SPACE,
            0x21 => Key::PageUp,
            0x22 => Key::PageDown,
            0x23 => Key::End,
            0x24 => Key::Home,
            0x25 => Key::Left,
            0x26 => Key::Up,
            0x27 => Key::Right,
            0x28 => Key::Down,
            0x2d => Key::Insert,
            0x2e => Key::Delete,
            0x5d => Key::Menu,
            0x70..=0x87 => Key::Function((virtual_key - 0x6f) as u8),
            0x90 => Key::NumLock,
            0x91 => Key::ScrollLock,
            _ => return None,
        },
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(virtual_key: u16, scan_code: u16, typed: Option<char>) -> Record {
        Record { down: true, virtual_key, scan_code, typed, ..Record::default() }
    }

    fn read(records: &[Record]) -> String {
        let word = |news: &Incoming| match news {
            Incoming::App(Event::Key(own)) => format!("{}:{:?}", own.key.name(), own.stroke),
            Incoming::Text(own) => format!("'{}':{:?}", own.key.name(), own.stroke),
            Incoming::WithCtrl(own) => format!("^{}", own.key.name()),
            other => format!("{other:?}"),
        };
        ConsoleKeys::default().read(records).iter().map(word).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn each_key_is_its_own_and_comes_up_as_it_went_down() {
        let (comma, shift) = (press(0xbc, 0x33, Some(',')), press(0x10, 0x36, None));
        let shifted = Record { down: false, typed: Some('<'), shift: true, ..comma };
        assert_eq!(read(&[comma, comma, shift, shifted]), "',':Down ,:Repeat RightShift:Down ,:Up");
        let others =
            [press(0x68, 0x48, Some('8')), press(0x38, 0x09, Some('8')), press(0x73, 0x3e, None)];
        assert_eq!(read(&others), "'Num8':Down '8':Down F4:Down");
    }

    #[test]
    fn ctrl_makes_a_chord_and_alt_gr_makes_text() {
        let ctrl_c = Record { ctrl: true, ..press(0x43, 0x2e, Some('\x03')) };
        let at = Record { ctrl: true, alt: true, ..press(0x51, 0x10, Some('@')) };
        assert_eq!(read(&[ctrl_c, at]), "^C 'Q':Down");
    }

    #[test]
    fn a_paste_is_a_run_of_text_with_no_shift_in_it() {
        let (shift, letter) = (press(0x10, 0x2a, None), press(0x44, 0x20, Some('D')));
        let up = |record| Record { down: false, ..record };
        let capital = [shift, letter, up(letter), up(shift)];
        assert_eq!(read(&capital.repeat(2)), "'D':Tap 'D':Tap");
    }
}
