//! One finished game, as a line of `records.jsonl`.

use std::borrow::Cow;

use fourfall_engine::Micros;
use fourfall_engine::Outcome;
use fourfall_modes::error::printable;
use fourfall_modes::{Mode, Rank, day_number};
use fourfall_net::Finished;
use fourfall_play::{Match, Observer, Player, Replay, Series, replay};
use fourfall_words::msg;
use serde::{Deserialize, Serialize};

use crate::names::{REPLAYS, game_stem, is_plain_name, original_name};

const FORMAT: u32 = 1;
/// The variant of copied games in which the player had no part.
const OTHERS: &str = "others";
const MOST_OPPONENTS: usize = 3;

/// The part of a record that averages need.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub date: u64,
    pub day: u64,
    pub measure: Option<u64>,
    pub pieces: u32,
    pub time_ms: u64,
    pub effort: Option<Effort>,
}

/// Borrows its text, as a long history is scanned at every start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record<'a> {
    pub format: u32,
    /// Unique, and the name of its replay.
    #[serde(borrow)]
    pub id: Cow<'a, str>,
    /// Unix time of its end or, online, of its start.
    pub date: u64,
    #[serde(borrow)]
    pub mode: Cow<'a, str>,
    /// How it differed from the standard game; empty if it did not.
    #[serde(borrow)]
    pub variant: Cow<'a, str>,
    pub rank: Rank,
    pub won: bool,
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    pub time_ms: u64,
    /// In versus, the rounds that each player won. Online, this machine's come first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rounds: Vec<u32>,
    /// In versus, it was cut short before the player's result was settled.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub undecided: bool,
    /// Absent from older records, whose replays have it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub effort: Option<Effort>,
    /// Among more than two wells: the player's place from 1, unless they left before it was settled.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<u32>,
    /// With teams, the rounds that each side won, the player's first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sides: Vec<u32>,
    /// In a daily mode, the day whose pieces it had, such as 20261225.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<u64>,
    /// If it was played on from a replay, how much of it is that game's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub copied: Option<Portion>,
    /// Online, the names of the first three players on other sides.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub opponents: Vec<String>,
    /// It was a race among several wells.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub race: bool,
    /// The program that it was played in, if that is another. Such a game is nobody's best.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
}

/// So much of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Portion {
    pub lines: u32,
    pub pieces: u32,
    pub time_ms: u64,
}

/// How a game was played: in versus by the first player or, online, by this machine's, and otherwise by all together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effort {
    pub keys: u32,
    /// In rows.
    pub attack: u32,
    /// Finesse faults, where the mode's finesse can be judged.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub faults: Option<u32>,
    /// The time that they were in play, if others played on after they were out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time_ms: Option<u64>,
}

impl Effort {
    pub fn of(live: &Match<impl Observer>) -> Self {
        let mode = &live.series.header.mode;
        let counted = if mode.rules.players.versus { 1 } else { usize::MAX };
        let players = || {
            live.stats
                .players
                .iter()
                .skip(if counted == 1 { mode.own_seat() } else { 0 })
                .take(counted)
        };
        let in_play = live.stats.rates(Player(mode.own_seat()), live.series.time()).time;
        Self {
            time_ms: (in_play < live.series.time()).then_some(in_play.ms()),
            keys: players().map(|player| player.keys).sum(),
            attack: players().map(|player| player.attack).sum(),
            faults: live
                .stats
                .judges_finesse()
                .then(|| players().map(|player| player.faults).sum()),
        }
    }
}

impl Record<'_> {
    /// With the bytes of its replay.
    pub fn of(live: &Match<impl Observer>, date: u64) -> (Record<'static>, Vec<u8>) {
        let replay = live.to_replay(date);
        let (header, result, bytes) = (&replay.header, &replay.result, replay.to_bytes());
        let mut rounds: Vec<u32> =
            live.series.wins().filter(|_| header.mode.rules.players.versus).collect();
        if let Some(up_to_own) = rounds.get_mut(..=header.mode.own_seat()) {
            up_to_own.rotate_right(1);
        }
        let copied = (replay.copied_until > Micros::ZERO).then(|| {
            let then = Match::resume(&replay, replay.copied_until, ()).series.summary();
            Portion { lines: then.lines, pieces: then.pieces, time_ms: then.time_ms }
        });
        let (sides, place) = (live.series.wins_by_side(), final_place(&live.series));
        let record = Record {
            format: FORMAT,
            id: game_stem(
                &header.mode.name,
                replay.date,
                crc32fast::hash(&bytes[..bytes.len() - 4]),
            )
            .into(),
            date: replay.date,
            mode: header.mode.name.clone().into(),
            variant: header.variant.to_string().into(),
            rank: header.mode.rank,
            won: result.won,
            score: result.score,
            lines: result.lines,
            pieces: result.pieces,
            time_ms: result.time_ms,
            sides: if sides.len() < rounds.len() { sides } else { Vec::new() },
            day: header.mode.daily.then_some(header.seed),
            copied,
            rounds,
            undecided: live.series.is_undecided() && place.is_none(),
            effort: Some(Effort::of(live)),
            place,
            opponents: opponents(&header.mode),
            race: header.mode.rules.players.are_racing(),
            source: None,
        };
        (record, bytes)
    }

    /// Likewise. Its id depends only on the match and on whose seats are here, so that a later
    /// record of the same match can replace it.
    pub fn of_online(finished: &Finished) -> (Record<'static>, Vec<u8>) {
        let (record, bytes) = Record::of(&finished.played, finished.date);
        let mode = &finished.played.series.header.mode;
        let seats = mode.seats_of_people().map(|seat| seat as u8);
        let key: Vec<u8> = finished.id.0.to_le_bytes().into_iter().chain(seats).collect();
        let id = game_stem(&mode.name, finished.date, crc32fast::hash(&key)).into();
        (Record { id, ..record }, bytes)
    }

    /// Likewise for a game that was copied from that program. With no seat of the player's in it, it is among
    /// the `others`, and names all who played.
    pub fn of_copy(replay: &Replay, source: &str) -> (Record<'static>, Vec<u8>) {
        let (mut record, bytes) = Record::of(&Match::resume(replay, replay.end, ()), replay.date);
        let mode = &replay.header.mode;
        if mode.people() == 0 {
            let kind = Some(&*record.variant).filter(|own| !own.is_empty());
            record.variant = Vec::from_iter([OTHERS].into_iter().chain(kind)).join(", ").into();
            record.won &= record.rounds.is_empty();
            record.opponents = mode.online.iter().map(|seat| seat.name.clone()).collect();
        }
        (
            Record { id: Self::id_of_copy(replay).into(), source: Some(source.into()), ..record },
            bytes,
        )
    }

    /// It does not depend on which seat is the player's.
    pub fn id_of_copy(replay: &Replay) -> String {
        game_stem(&replay.header.mode.name, replay.date, crc32fast::hash(replay.timeline.bytes()))
    }

    /// Whether it is a copy of a game in which the player had no part.
    pub fn is_of_others(&self) -> bool {
        self.source.is_some() && self.variant.starts_with(OTHERS)
    }

    pub fn to_owned(&self) -> Record<'static> {
        let own = |text: &str| Cow::Owned(printable(text));
        Record {
            id: own(&self.id),
            mode: own(&self.mode),
            variant: own(&self.variant),
            rounds: self.rounds.clone(),
            sides: self.sides.clone(),
            source: self.source.as_deref().map(printable),
            opponents: self
                .opponents
                .iter()
                .take(MOST_OPPONENTS)
                .map(|name| printable(name))
                .collect(),
            ..*self
        }
    }

    /// Equal for games that are ranked together, whatever their mode has been renamed to.
    pub fn contest(&self) -> (&str, &str) {
        (original_name(&self.mode), &self.variant)
    }

    pub fn replay_name(&self) -> String {
        format!("{REPLAYS}/{}.{}", self.id, replay::EXTENSION)
    }

    /// What it is ranked by; `None` for versus, and for a race that was not finished.
    pub fn measure(&self) -> Option<u64> {
        match self.rank {
            _ if !self.rounds.is_empty() => None,
            Rank::Score => Some(self.score),
            Rank::Time => self.won.then_some(self.time_ms),
        }
    }

    /// In versus, the rounds that each side won, the player's first.
    pub fn wins_by_side(&self) -> &[u32] {
        if self.sides.is_empty() { &self.rounds } else { &self.sides }
    }

    /// The UTC day that it counts for. Only a daily game can differ from the day on which it ended.
    pub fn day(&self) -> u64 {
        self.day.unwrap_or_else(|| day_number(self.date))
    }

    /// What was played in this game itself, and not copied from a replay.
    pub fn played(&self) -> Portion {
        let copied = self.copied.unwrap_or_default();
        Portion {
            lines: self.lines.saturating_sub(copied.lines),
            pieces: self.pieces.saturating_sub(copied.pieces),
            time_ms: self.time_ms.saturating_sub(copied.time_ms),
        }
    }

    pub fn sample(&self) -> Sample {
        let Self { date, pieces, time_ms, effort, .. } = *self;
        let time_ms = effort.and_then(|own| own.time_ms).unwrap_or(time_ms);
        Sample { date, day: self.day(), measure: self.measure(), pieces, time_ms, effort }
    }

    pub fn beats(&self, best: Option<&Record>) -> bool {
        match (self.measure(), best.and_then(Record::measure)) {
            _ if self.source.is_some() => false,
            (None, _) => false,
            (Some(own), None) => own > 0,
            (Some(own), Some(best)) if self.rank == Rank::Time => own < best,
            (Some(own), Some(best)) => own > best,
        }
    }
}

fn opponents(mode: &Mode) -> Vec<String> {
    let players = &mode.rules.players;
    let is_opponent = |seat| players.versus && !players.are_allies(seat, mode.own_seat());
    let others = mode.online.iter().enumerate().filter(|&(seat, _)| is_opponent(seat));
    others.take(MOST_OPPONENTS).map(|(_, seat)| seat.name.clone()).collect()
}

fn final_place(series: &Series) -> Option<u32> {
    let (mode, game) = (&series.header.mode, &series.game);
    let is_out_or_over = game.outcome(mode.own_seat()) != Outcome::Playing;
    let is_settled = series.is_over() || mode.rounds == 1 && is_out_or_over;
    (game.wells().len() > 2 && is_settled).then(|| series.place(Player(mode.own_seat())) as u32)
}

#[allow(clippy::large_enum_variant, reason = "nearly every line is a record, and none is kept")]
pub enum Line<'a> {
    Record(Record<'a>),
    /// From a later release; kept, but not shown.
    Newer,
    Damaged(String),
}

pub fn parse(line: &[u8]) -> Line<'_> {
    #[derive(Deserialize)]
    struct Versioned {
        format: u32,
        rank: Option<String>,
    }
    let is_newer = |own: Versioned| {
        own.format > FORMAT || own.rank.is_some_and(|rank| !["score", "time"].contains(&&*rank))
    };
    let Ok(text) = std::str::from_utf8(line) else {
        return Line::Damaged(msg!("store-record-not-text"));
    };
    match serde_json::from_str::<Record>(text) {
        Ok(record) if record.format > FORMAT => Line::Newer,
        Ok(record) if is_plain_name(&record.id) => Line::Record(record),
        Ok(_) => Line::Damaged(msg!("store-record-bad-id")),
        Err(_) if serde_json::from_str(text).is_ok_and(is_newer) => Line::Newer,
        Err(error) if error.is_eof() => Line::Damaged(msg!("store-record-cut-short")),
        Err(error) if error.is_data() => Line::Damaged(msg!("store-record-bad-field")),
        Err(_) => Line::Damaged(msg!("store-record-not-json")),
    }
}

#[cfg(test)]
mod tests {
    use fourfall_modes::OnlineSeat;
    use fourfall_play::Header;

    use super::*;

    /// Of an online match among players A, B, C..., in which B is here.
    fn online(count: u8, versus: bool, teams: &[u32], is_race: bool) -> Record<'static> {
        let mut mode = Mode::default();
        let players = &mut mode.rules.players;
        players.count = count.into();
        players.versus = versus;
        players.teams = teams.into();
        let seat = |seat| OnlineSeat {
            name: char::from(b'A' + seat).into(),
            is_here: seat == 1,
            is_computer: false,
            handicap: Default::default(),
        };
        mode.seat_online((0..count).map(seat).collect(), is_race);
        Record::of(&Match::new(Header::new(mode, 0)), 0).0
    }

    #[test]
    fn opponents_are_up_to_three_players_of_other_sides() {
        let check = |record: Record, names: &str, race| {
            assert_eq!((record.opponents.concat(), record.race), (names.into(), race));
        };
        check(online(2, true, &[], false), "A", false);
        check(online(4, true, &[1, 2], false), "AC", false);
        check(online(6, true, &[], true), "ACD", true);
        check(online(2, false, &[], false), "", false);
    }

    #[test]
    fn opponents_are_stored_only_if_there_are_some_and_are_read_back_printable() {
        let read_back = |record: &Record| {
            let line = serde_json::to_string(record).unwrap();
            let Line::Record(read) = parse(line.as_bytes()) else { panic!("{line}") };
            (line.contains("opponents") || line.contains("race"), read.to_owned().opponents)
        };
        let shared = online(2, false, &[], false);
        assert_eq!(read_back(&shared), (false, Vec::new()));
        let edited = Record { opponents: vec!["A\x1b".into(); 5], ..shared };
        assert_eq!(read_back(&edited), (true, vec!["A?".into(); 3]));
    }
}
