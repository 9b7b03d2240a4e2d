//! A game on file: its rules, seed, handling and inputs, and the result that they gave.
//!
//! `docs/files.md` gives the layout. A saved game is a replay that has not ended.

use std::sync::Arc;

use fourfall_engine::rules::Count;
use fourfall_engine::{Micros, limits};
use fourfall_modes::error::printable;
use fourfall_modes::toml_tree::Source;
use fourfall_modes::{CopiedRound, MOST_PEOPLE, Mode, Practice};
use fourfall_words::msg;

use crate::header::Header;
use crate::observer::Observer;
use crate::refusal::Refusal;
use crate::series::{Series, Summary};
use crate::timeline::Timeline;
use crate::variant::Variant;
use crate::wire::{FORMAT, Reader, Writer};

pub const EXTENSION: &str = "ffr";
pub const SIZE_LIMIT: usize = 64 << 20;
const MAGIC: &[u8] = b"FFRP";
/// After the result of an online match or a copied game comes one of these, and then its seats. A
/// copied game's rounds follow those.
const ONLINE: u64 = 0;
const RACE: u64 = 1;
const COPIED: u64 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub header: Arc<Header>,
    /// Unix time when it was written.
    pub date: u64,
    pub timeline: Timeline,
    /// Up to this time it is a copy of another replay, from which its player played on.
    pub copied_until: Micros,
    /// When play stopped, counted through every round.
    pub end: Micros,
    pub result: Summary,
}

impl Replay {
    /// The seed in a file, unchecked. It is far quicker than reading the whole.
    pub fn seed_of(bytes: &[u8]) -> Option<u64> {
        let mut from = Reader(bytes.strip_prefix(MAGIC)?);
        let [_format, _date, seed] = [(); 3].map(|()| from.number());
        seed.ok()
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let (header, result) = (&self.header, &self.result);
        let mut out = Writer(MAGIC.to_vec());
        out.numbers([FORMAT, self.date, header.seed]);
        out.bytes(header.mode.differences(&Mode::default()).as_bytes());
        out.bytes(header.variant.to_string().as_bytes());
        for handling in &header.handling {
            out.handling(handling);
        }
        out.bytes(self.timeline.bytes());
        out.numbers([self.copied_until.0]);
        out.numbers([self.end.0, result.score]);
        out.numbers([result.lines, result.pieces, result.level].map(u64::from));
        out.numbers([result.over, result.won].map(u64::from));
        if header.mode.is_online() {
            out.numbers([match &header.mode {
                mode if mode.is_copied() => COPIED,
                mode if mode.rules.players.are_racing() => RACE,
                _ => ONLINE,
            }]);
            for seat in &header.mode.online {
                out.seat(seat);
            }
            out.numbers(header.mode.copied.iter().flat_map(|own| [own.seed, own.agrees.into()]));
        }
        out.0.extend(crc32fast::hash(&out.0).to_le_bytes());
        out.0
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Refusal> {
        if bytes.len() > SIZE_LIMIT {
            return Err(Refusal::TooLarge);
        }
        let body = bytes.strip_prefix(MAGIC).ok_or(Refusal::NotAReplay)?;
        // The version comes before the checksum, which a later format is free to change.
        let format = Reader(body).number()?;
        if format > FORMAT {
            return Err(Refusal::Newer(format));
        }
        match bytes.split_last_chunk() {
            Some((summed, &sum)) if crc32fast::hash(summed) == u32::from_le_bytes(sum) => {
                Self::read(Reader(summed.get(MAGIC.len()..).unwrap_or_default()))
            }
            _ => Err(Refusal::Damaged(msg!("replay-bad-checksum"))),
        }
    }

    fn read(mut from: Reader) -> Result<Self, Refusal> {
        let (format, date, seed) = (from.number()?, from.number()?, from.number()?);
        let mode = Source::decode("", from.bytes()?).and_then(|s| Mode::standalone(&s));
        let mut mode = mode.map_err(|error| Refusal::Unknown(error.cause))?;
        // Before format 4 that was how every limit on holes was judged.
        mode.rules.fail.spare_winner |= format < 4 && mode.rules.fail.of(Count::Holes) > 0;
        let variant = Variant::from_stored(&printable(&String::from_utf8_lossy(from.bytes()?)));
        let handling =
            (0..mode.players()).map(|_| from.handling(format)).collect::<Result<_, _>>()?;
        let timeline = Timeline::read(from.bytes()?)?;
        let copied_until = Micros(if format >= 4 { from.number()? } else { 0 });
        let (end, score) = (Micros(from.number()?), from.number()?);
        let [lines, pieces, level, over, won] = [(); 5].map(|()| from.small());
        let (lines, pieces, level, over, won) = (lines?, pieces?, level?, over? != 0, won? != 0);
        if end > limits::TIME {
            return Err(Refusal::TooLarge);
        }
        if format >= 3 && !from.0.is_empty() {
            read_seats(&mut from, &mut mode)?;
        }
        if !from.0.is_empty() || timeline.end() > end || copied_until > end {
            return Err(Refusal::Damaged(msg!("replay-goes-on")));
        }
        let result = Summary { score, lines, pieces, level, time_ms: end.ms(), over, won };
        Ok(Self {
            header: Arc::new(Header { mode, variant, seed, handling }),
            date,
            timeline,
            copied_until,
            end,
            result,
        })
    }

    /// Makes the seat with that name the player's own and no other, in a game whose seats have names.
    pub fn claim(&mut self, name: &str) {
        let seats = &mut Arc::make_mut(&mut self.header).mode.online;
        let own =
            seats.iter().position(|seat| !name.is_empty() && seat.name.eq_ignore_ascii_case(name));
        let before = seats.iter().position(|seat| seat.is_here).unwrap_or(0);
        for (index, seat) in seats.iter_mut().enumerate() {
            seat.is_here = own == Some(index);
        }
        if own.unwrap_or(0) != before {
            self.result = self.play_through().summary();
        }
    }

    /// Plays its inputs again, to the end.
    pub fn play_through(&self) -> Series {
        self.play_to(&mut ())
    }

    /// Likewise, with an observer.
    pub fn play_to(&self, observer: &mut dyn Observer) -> Series {
        let mut series = Series::new(Arc::clone(&self.header));
        for (at, entry) in self.timeline.entries() {
            series.step(at, entry, observer);
        }
        series.advance(self.end, observer);
        series
    }
}

fn read_seats(from: &mut Reader, mode: &mut Mode) -> Result<(), Refusal> {
    let kind = from.number()?;
    if ![ONLINE, RACE, COPIED].contains(&kind) {
        return Err(Refusal::Unknown(msg!("replay-unknown-match")));
    }
    let seats = (0..mode.players()).map(|_| from.seat()).collect::<Result<_, _>>()?;
    if kind == COPIED {
        let mut rounds = Vec::new();
        while !from.0.is_empty() {
            rounds.push(CopiedRound { seed: from.number()?, agrees: from.number()? != 0 });
        }
        mode.seat_copied(seats, rounds);
    } else {
        mode.seat_online(seats, kind == RACE);
    }
    if mode.people() > MOST_PEOPLE || mode.practice != Practice::default() {
        return Err(Refusal::Damaged(msg!("replay-bad-seats")));
    }
    mode.rules.check().map_err(|error| Refusal::Damaged(error.cause))
}
