//! Turns a terminal's bytes into keys, in both the old encoding and the kitty protocol.
//!
//! crossterm's reader is not used here: it drops the protocol's physical key, which other keyboard
//! layouts need, blocks on the query for the protocol, and spins once the terminal has closed.

use std::time::Duration;

use fourfall_app::Event;
use fourfall_input::{Key, KeyEvent, Stroke};

use super::burst::{self, LONGEST_PASTE};
use super::incoming::Incoming;
use super::key_codes::{control, functional, is_functional, lettered, numbered};

const CTRL_C: u8 = 0x03;
const ESC: u8 = 0x1b;
/// No key's sequence is this long, so one that is has lost its end.
const LONGEST: usize = 64;
const PASTE_END: &[u8] = b"\x1b[201~";

/// How long an escape byte waits for the rest of a sequence, which a slow link may split.
const ESCAPE_PAUSE: Duration = Duration::from_millis(75);
/// A paste that stops for this long has lost its end.
const PASTE_PAUSE: Duration = Duration::from_secs(1);

const SHIFT: u32 = 1;
const ALT: u32 = 2;
const CTRL: u32 = 4;
const CAPS_LOCK: u32 = 64;

#[derive(Default)]
pub struct Decoder {
    unread: Vec<u8>,
    releases: bool,
    /// Set between the brackets of a paste.
    pasted: Option<Vec<u8>>,
    /// Keys that are down, while releases are promised but none has been seen.
    unproven: Option<Vec<Key>>,
    out: Vec<Incoming>,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Incoming> {
        // A paste goes on to its closing bracket, so what stops at one of these is a player's key.
        let is_kitty_key =
            bytes.starts_with(b"\x1b[") && bytes.ends_with(b"u") && !bytes.starts_with(PASTE_END);
        if self.pasted.is_some() && (bytes == [CTRL_C] || is_kitty_key) {
            self.pasted = None;
            self.unread = Vec::new();
        } else if self.pasted.is_none() && self.unread == [ESC] && is_character(bytes) {
            // Alt and its key would have come together.
            self.unread.clear();
            self.character('\x1b');
        }
        let mut unread = std::mem::take(&mut self.unread);
        unread.extend(bytes);
        let mut rest = &unread[..];
        while let Some(used) = self.next(rest) {
            rest = &rest[used..];
        }
        self.unread = rest.to_vec();
        std::mem::take(&mut self.out)
    }

    /// How long to wait for more bytes before calling [`Self::give_up`], if some are missing.
    pub fn patience(&self) -> Option<Duration> {
        match self.pasted {
            Some(_) => Some(PASTE_PAUSE),
            None => (self.unread == [ESC]).then_some(ESCAPE_PAUSE),
        }
    }

    /// Takes a lone escape byte for the Esc key, and an unfinished paste for a whole one.
    pub fn give_up(&mut self) -> Vec<Incoming> {
        self.unread.clear();
        match self.pasted.take() {
            None => self.feed_character('\x1b'),
            Some(text) if text.ends_with(&[CTRL_C]) => self.feed_character(CTRL_C.into()),
            Some(text) => vec![Incoming::App(burst::paste(String::from_utf8_lossy(&text).into()))],
        }
    }

    fn feed_character(&mut self, typed: char) -> Vec<Incoming> {
        self.character(typed);
        std::mem::take(&mut self.out)
    }

    /// Reads one key or report, and says how many bytes it took; `None` if more are needed.
    fn next(&mut self, bytes: &[u8]) -> Option<usize> {
        if self.pasted.is_some() {
            return self.paste(bytes);
        }
        match *bytes {
            [] | [ESC] | [ESC, b'O'] => None,
            [ESC, b'[', b'2', b'0', b'0', b'~', ..] => {
                self.pasted = Some(Vec::new());
                Some(6)
            }
            // The Linux console's function keys.
            [ESC, b'[', b'['] => None,
            [ESC, b'[', b'[', last, ..] => {
                if let b'A'..=b'E' = last {
                    self.emit(KeyEvent::new(Key::Function(last - b'A' + 1), Stroke::Tap));
                }
                Some(4)
            }
            [ESC, b'[', ref rest @ ..] => match rest.iter().position(|b| !(0x20..0x40).contains(b))
            {
                Some(end) if rest[end] < 0x20 => Some(2 + end),
                Some(end) => {
                    self.sequence(&String::from_utf8_lossy(&rest[..end]), rest[end]);
                    Some(3 + end)
                }
                None => (rest.len() > LONGEST).then_some(bytes.len()),
            },
            [ESC, b'O', last, ..] if last < b' ' => Some(2),
            [ESC, b'O', last, ..] => {
                if let Some(key) = lettered(last) {
                    self.emit(KeyEvent::new(key, Stroke::Tap));
                }
                Some(3)
            }
            [ESC, typed @ b' '..=b'~', ..] => {
                self.out.push(Incoming::AfterEscape(tap(typed.into())));
                Some(2)
            }
            _ => {
                let chunk = bytes[..bytes.len().min(4)].utf8_chunks().next()?;
                let Some(typed) = chunk.valid().chars().next() else {
                    let cut_short = chunk.invalid().len() == bytes.len() && bytes[0] >= 0xc2;
                    return (!cut_short).then_some(chunk.invalid().len());
                };
                self.character(typed);
                Some(typed.len_utf8())
            }
        }
    }

    /// Takes a byte of a paste, or its end. None of it is ever a key, however long it is.
    fn paste(&mut self, bytes: &[u8]) -> Option<usize> {
        if bytes.starts_with(PASTE_END) {
            let text = self.pasted.take()?;
            self.out.push(Incoming::App(burst::paste(String::from_utf8_lossy(&text).into())));
            return Some(PASTE_END.len());
        }
        let (&byte, text) =
            (bytes.first().filter(|_| !PASTE_END.starts_with(bytes))?, self.pasted.as_mut()?);
        if text.len() <= LONGEST_PASTE {
            text.push(byte);
        }
        Some(1)
    }

    /// A bare character never has a release, even from a terminal that reports them.
    fn character(&mut self, typed: char) {
        let named = control(typed.into()).map(|key| KeyEvent::new(key, Stroke::Tap));
        self.out.push(match (typed, named) {
            ('\r' | '\n' | '\t', Some(event)) => Incoming::Text(event),
            (_, Some(event)) => Incoming::App(Event::Key(event)),
            ('\x03', _) => Incoming::Shortcut(tap('c')),
            ('\x1a', _) => Incoming::Shortcut(tap('z')),
            ('\0', _) => Incoming::WithCtrl(tap(' ')),
            ('\x01'..='\x1a', _) => Incoming::WithCtrl(tap((typed as u8 - 1 + b'a').into())),
            _ if typed.is_control() => return,
            _ => Incoming::Text(tap(typed)),
        });
    }

    /// `ESC [ parameters last`, where a key's parameters are
    /// `code:shifted:physical;modifiers:event;text`.
    fn sequence(&mut self, parameters: &str, last: u8) {
        let group = |index| parameters.trim_start_matches('?').split(';').nth(index);
        let number =
            |index, part| -> Option<u32> { group(index)?.split(':').nth(part)?.parse().ok() };
        let (code, modifiers) =
            (number(0, 0).unwrap_or(0), number(1, 0).unwrap_or(1).saturating_sub(1));
        let letter =
            |code: u32| char::from_u32(code).filter(|c| !c.is_control() && !is_functional(code));
        let (cap, physical) = (letter(code), number(0, 2).and_then(letter));
        let text: Vec<char> = (0..).map_while(|part| number(2, part)).filter_map(letter).collect();
        let key = match last {
            b'I' | b'O' if parameters.is_empty() => {
                return self.out.push(Incoming::Focus(last == b'I'));
            }
            b'u' if parameters.starts_with('?') => return self.offered(code),
            // Text from a dead key or an input method, which belongs to no key.
            b'u' if code == 0 => {
                return self.out.extend(text.into_iter().map(tap).map(Incoming::Text));
            }
            b'u' => control(code).or(functional(code)).or(physical.or(cap).map(Key::typing)),
            b'~' => numbered(code),
            _ => lettered(last),
        };
        let Some(key) = key else { return };
        let mut event = KeyEvent::new(key, self.stroke(key, number(1, 1)));
        event.is_shifted = key == Key::Tab && (last == b'Z' || modifiers & SHIFT != 0);
        if let Some(cap) = cap.filter(|_| last == b'u') {
            let shifted = number(0, 1).and_then(letter).filter(|_| modifiers & SHIFT != 0);
            let capital = (modifiers & (SHIFT | CAPS_LOCK) != 0).then(|| cap.to_ascii_uppercase());
            let typed = text.first().copied().or(shifted).or(capital).unwrap_or(cap);
            event.cap = Some(cap);
            event.typed = Some(typed);
        }
        // Windows reports AltGr as Ctrl and Alt.
        let is_alt_gr = modifiers & ALT != 0 && !text.is_empty();
        let with_ctrl = modifiers & CTRL != 0 && !is_alt_gr;
        if with_ctrl && matches!(key, Key::Char(_)) && event.stroke != Stroke::Up {
            self.out.push(Incoming::WithCtrl(event));
        } else {
            self.emit(event);
        }
    }

    /// The answer to the query: the protocol's flags, of which 2 is releases.
    fn offered(&mut self, flags: u32) {
        if !self.releases && flags & 2 != 0 {
            self.unproven = Some(Vec::new());
            self.set_releases(true);
        }
    }

    fn stroke(&mut self, key: Key, event: Option<u32>) -> Stroke {
        if event.is_some() {
            self.unproven = None;
            self.set_releases(true);
        } else if let Some(down) = self.unproven.take_if(|down| down.contains(&key)) {
            // Pressed twice with no release between: the promise was false, and nothing may stick.
            for key in down {
                self.emit(KeyEvent::new(key, Stroke::Up));
            }
            self.set_releases(false);
        }
        if let Some(down) = &mut self.unproven {
            down.push(key);
        }
        match event {
            Some(2) => Stroke::Repeat,
            Some(3) => Stroke::Up,
            _ if self.releases => Stroke::Down,
            _ => Stroke::Tap,
        }
    }

    fn set_releases(&mut self, releases: bool) {
        if std::mem::replace(&mut self.releases, releases) != releases {
            self.out.push(Incoming::App(Event::Releases(releases)));
        }
    }

    fn emit(&mut self, event: KeyEvent) {
        self.out.push(Incoming::App(Event::Key(event)));
    }
}

/// Whether `bytes` start with a printable character that continues no sequence.
fn is_character(bytes: &[u8]) -> bool {
    bytes.first().is_some_and(|byte| matches!(byte, b' '..=b'~') && !b"[O".contains(byte))
}

fn tap(typed: char) -> KeyEvent {
    KeyEvent {
        key: Key::typing(typed),
        stroke: Stroke::Tap,
        cap: Some(typed),
        typed: Some(typed),
        is_shifted: false,
    }
}

#[cfg(test)]
mod tests;
