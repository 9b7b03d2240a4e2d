//! A whole game in the fragment of an address, which no server sees. `docs/files.md` gives the layout.
//!
//! A timeline's numbers are parted into their buttons and their waits, as each packs better alone.

mod abridging;
mod deflate;

use base64::Engine;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use fourfall_engine::Micros;
use fourfall_modes::error::printable;
use fourfall_words::msg;

use crate::refusal::Refusal;
use crate::replay::Replay;
use crate::roster::Player;
use crate::timeline::Timeline;
use crate::wire::{NAME_BYTES, Reader, Writer};

/// What a fragment begins with, before an equals sign.
pub const NAME: &str = "game";
/// Chats cut a message at about this many characters.
pub const CHAT_LIMIT: usize = 2000;
/// The most characters of a packed game. A terminal takes a paste of this, with an address and some words.
pub const SIZE_LIMIT: usize = 64_000;
/// Stands for the address where no site is known. Such a link can be pasted, but not followed.
pub const NO_SITE: &str = "fourfall:";

const BASE64: GeneralPurpose =
    GeneralPurpose::new(&base64::alphabet::URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));
const FORMAT: u64 = 1;
/// The bits of a timeline's number that are its code, and the low bits of its wait.
const CODE: u32 = 5;
const FINE: u32 = 7;
/// The rest of a wait stands with the code, unless it is this or more. One is added, as 0 is no wait at all.
const LONG: u64 = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub replay: Replay,
    /// Who sent it; it may be empty.
    pub name: String,
    /// The moment that it points at, and in whose well.
    pub moment: Option<(Micros, Player)>,
    /// If it answers a challenge: that game's score, or its time in milliseconds.
    pub answers: Option<u64>,
}

impl Link {
    /// Of a copied duel it keeps only the placements.
    pub fn new(replay: Replay, name: &str) -> Self {
        Self { replay: abridging::abridged(replay), name: name.into(), moment: None, answers: None }
    }

    /// What follows `#game=`, however long.
    pub fn pack(&self) -> String {
        let (mut head, mut codes, mut waits) = (Writer::default(), Vec::new(), Vec::new());
        head.bytes(self.name.as_bytes());
        head.bytes(&Replay { timeline: Timeline::default(), ..self.replay.clone() }.to_bytes());
        let mut numbers = Reader(self.replay.timeline.bytes());
        while let Ok(number) = numbers.number() {
            let (wait, coarse) = (number >> CODE, number >> (CODE + FINE));
            let span = if wait == 0 { 0 } else { 1 + coarse.min(LONG) };
            codes.push((number % (1 << CODE) + (span << CODE)) as u8);
            waits.extend((wait > 0).then_some((wait % (1 << FINE)) as u8));
            head.numbers(coarse.checked_sub(LONG));
        }
        let mut out = Writer::default();
        out.numbers([FORMAT]);
        for part in [head.0, codes, waits] {
            out.bytes(&deflate::compress(&part));
        }
        let moment =
            self.moment.map(|(at, player)| format!("&at={}&seat={}", at.ms(), player.number()));
        let answers = self.answers.map(|own| format!("&answers={own}"));
        BASE64.encode(out.0) + &moment.unwrap_or_default() + &answers.unwrap_or_default()
    }

    /// The whole link, to the page at `site`. The cause of a refusal is a sentence.
    pub fn write(&self, site: &str) -> Result<String, String> {
        let (site, packed) = (site.split('#').next().unwrap_or(site), self.pack());
        match packed.len() {
            ..=SIZE_LIMIT => Ok(format!("{site}#{NAME}={packed}")),
            _ => Err(msg!("link-too-long")),
        }
    }

    /// What follows `#game=` in a link that stands anywhere in `text`. Mail or a terminal may have
    /// broken it into lines, and put marks or spaces round them.
    pub fn find(text: &str) -> Option<String> {
        let (_, rest) = text.split_once(&format!("#{NAME}="))?;
        let belongs = |own: char| own.is_ascii_alphanumeric() || "-_&=;".contains(own);
        let mut packed = String::new();
        for line in rest.lines().map(|line| line.trim_start_matches(|own| !belongs(own))) {
            let (part, after) = line.split_at(line.find(|own| !belongs(own)).unwrap_or(line.len()));
            packed += part;
            if after.contains(char::is_alphanumeric) {
                break;
            }
        }
        Some(packed.replace("&amp;", "&"))
    }

    /// From a stranger, so its game is played through to see that it ends as it says.
    pub fn read(packed: &str) -> Result<Self, String> {
        if packed.len() > SIZE_LIMIT {
            return Err(msg!("link-past-limit"));
        }
        match Self::unpack(packed) {
            Ok(link) if link.replay.play_through().summary() == link.replay.result => Ok(link),
            Ok(_) => Err(msg!("link-wrong-result")),
            Err(Refusal::Damaged(_) | Refusal::NotAReplay) => Err(msg!("link-damaged")),
            Err(Refusal::Newer(_)) => Err(msg!("link-newer")),
            Err(other) => Err(other.to_string()),
        }
    }

    pub fn unpack(packed: &str) -> Result<Self, Refusal> {
        let mut fields = packed.split('&');
        let text = fields.next().unwrap_or_default().as_bytes();
        // Words may have run on after it. The parts have their lengths, so whatever follows is left unread.
        let whole = &text[..text.len() - usize::from(text.len() % 4 == 1)];
        let bytes = BASE64.decode(whole).map_err(|_| Refusal::NotAReplay)?;
        let mut from = Reader(&bytes);
        match from.number()? {
            FORMAT => {}
            later @ 2..16 => return Err(Refusal::Newer(later)),
            _ => return Err(Refusal::NotAReplay),
        }
        let [head, codes, waits] =
            [(); 3].map(|()| deflate::decompress(from.bytes()?).ok_or(Refusal::NotAReplay));
        let (head, mut numbers) = (head?, Writer::default());
        let mut head = Reader(&head);
        let mut name = printable(&String::from_utf8_lossy(head.bytes()?));
        name.truncate(name.floor_char_boundary(NAME_BYTES));
        let mut replay = Replay::from_bytes(head.bytes()?)?;
        let mut waits = waits?.into_iter().map(u64::from);
        for code in codes?.into_iter().map(u64::from) {
            let mut wait = 0;
            if let Some(coarse) = (code >> CODE).checked_sub(1) {
                let more = if coarse == LONG { head.number()? } else { 0 };
                wait =
                    coarse.wrapping_add(more) << FINE | waits.next().ok_or(Refusal::NotAReplay)?;
            }
            numbers.numbers([wait << CODE | (code % (1 << CODE))]);
        }
        replay.timeline = Timeline::read(&numbers.0)?;
        if replay.timeline.end() > replay.end {
            return Err(Refusal::NotAReplay);
        }
        let field = |name| {
            let value = fields.clone().find_map(|own| own.strip_prefix(name))?;
            value.split(|own: char| !own.is_ascii_digit()).next()?.parse::<u64>().ok()
        };
        let seat = field("seat=").map_or(0, |seat| seat.saturating_sub(1) as usize);
        let player = Player(seat.min(replay.header.mode.players() - 1));
        let moment = field("at=").map(|ms| (Micros::from_ms(ms.min(replay.end.ms())), player));
        Ok(Self { replay, name, moment, answers: field("answers=") })
    }
}
