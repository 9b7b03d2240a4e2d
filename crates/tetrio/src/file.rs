//! The JSON of a `.ttrm` or `.ttr` file, in today's layout or in that of 2023.

use fourfall_engine::{Button, limits};
use fourfall_modes::error::printable;
use fourfall_play::wire::NAME_BYTES;
use fourfall_words::msg;
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::options::{FRAMES_A_SECOND, Options};

const MOST_ROUNDS: usize = 99;
/// Half of what a replay can hold, which leaves room for the time between rounds.
const MOST_FRAMES: u64 = limits::TIME.0 / 2_000_000 * FRAMES_A_SECOND as u64;

pub struct File {
    /// Unix time.
    pub date: u64,
    /// TETR.IO's name for the mode; empty for a private room.
    pub kind: String,
    /// The players, by seat.
    pub names: Vec<String>,
    /// There is at least one, and each has every player once.
    pub rounds: Vec<Vec<Recording>>,
}

/// One player's round.
pub struct Recording {
    pub name: String,
    pub options: Options,
    /// In order of their frames.
    pub events: Vec<(u32, Event)>,
    pub totals: Totals,
    pub score: u64,
    pub has_won: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Totals {
    pub pieces: u32,
    pub lines: u32,
    pub attack: u32,
}

#[derive(Clone, Copy)]
pub enum Event {
    /// `subframe` is a fraction of the frame. A charged key was down before play began.
    Key {
        button: Button,
        is_down: bool,
        subframe: f64,
        is_charged: bool,
    },
    /// An attack begins to wait, and can be cancelled.
    Attacked(Attack),
    /// The one with that id begins to travel.
    Confirmed(u32),
    End,
}

#[derive(Clone, Copy)]
pub struct Attack {
    pub id: u32,
    pub rows: u32,
    /// The last of the receiver's own attacks that its sender had seen. Later ones crossed it.
    pub seen: Option<u32>,
    /// In 2023 the sender chose it.
    pub hole: Option<u32>,
}

#[derive(Deserialize)]
struct Top<'a> {
    ts: Option<String>,
    #[serde(alias = "gametype")]
    gamemode: Option<String>,
    #[serde(default)]
    users: Vec<User>,
    user: Option<User>,
    #[serde(borrow)]
    replay: Option<Stream<'a>>,
    /// In 2023: a stream, or a list of rounds.
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct User {
    username: String,
}

/// One player's events or, for a match, its rounds.
#[derive(Deserialize)]
struct Stream<'a> {
    #[serde(default, borrow)]
    rounds: Vec<Vec<Seat<'a>>>,
    #[serde(default, borrow)]
    events: Vec<RawEvent<'a>>,
    options: Option<Options>,
    results: Option<Results>,
}

#[derive(Deserialize)]
struct Seat<'a> {
    username: String,
    #[serde(borrow)]
    replay: Stream<'a>,
}

#[derive(Deserialize)]
struct OldRound<'a> {
    #[serde(borrow)]
    replays: Vec<Stream<'a>>,
}

#[derive(Deserialize)]
struct Results {
    stats: Stats,
    gameoverreason: Option<String>,
}

#[derive(Deserialize)]
struct Stats {
    #[serde(default)]
    score: u64,
    piecesplaced: u32,
    lines: u32,
    garbage: GarbageStats,
}

#[derive(Deserialize)]
struct GarbageStats {
    attack: u32,
}

#[derive(Deserialize)]
struct RawEvent<'a> {
    frame: u32,
    #[serde(rename = "type")]
    kind: &'a str,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Key<'a> {
    key: &'a str,
    #[serde(default)]
    subframe: f64,
    #[serde(default)]
    hoisted: bool,
}

/// What the server sent. In 2023 one stands inside another.
#[derive(Deserialize)]
struct Message<'a> {
    #[serde(default, rename = "type")]
    kind: &'a str,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
    cid: Option<u32>,
}

#[derive(Deserialize)]
struct Interaction {
    amt: Option<u32>,
    iid: Option<u32>,
    ackiid: Option<u32>,
    column: Option<u32>,
}

/// In 2023 the first event of this kind has the options, and the last the totals.
#[derive(Deserialize)]
struct Snapshot {
    options: Option<Options>,
    reason: Option<String>,
    export: Option<Results>,
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, String> {
    serde_json::from_str(text).map_err(|error| match error {
        _ if error.is_eof() => msg!("ttr-cut-short"),
        _ if error.is_syntax() => {
            msg!("ttr-not-json", line = error.line(), column = error.column())
        }
        _ => msg!("ttr-unknown-layout"),
    })
}

impl File {
    pub fn read(text: &str) -> Result<Self, String> {
        let top: Top = parse(text)?;
        let kind = top.gamemode.unwrap_or_default();
        if kind.starts_with("zenith") {
            return Err(msg!("ttr-quick-play"));
        }
        let alone = top.user.into_iter().chain(top.users).next().map(|user| user.username);
        let rounds: Vec<Vec<(Option<String>, Stream)>> = match (top.replay, top.data) {
            (Some(stream), _) if stream.rounds.is_empty() => vec![vec![(alone, stream)]],
            (Some(stream), _) => {
                let seats = |round: Vec<_>| round.into_iter().map(Seat::named).collect();
                stream.rounds.into_iter().map(seats).collect()
            }
            (None, Some(old)) if old.get().starts_with('[') => {
                let rounds = parse::<Vec<OldRound>>(old.get())?.into_iter();
                rounds.map(|own| own.replays.into_iter().map(|one| (None, one)).collect()).collect()
            }
            (None, Some(old)) => vec![vec![(alone, parse(old.get())?)]],
            (None, None) => return Err(msg!("ttr-unknown-layout")),
        };
        if let Some(round) = rounds.iter().find(|round| round.len() > 2) {
            return Err(msg!("ttr-many-players", count = round.len()));
        }
        let recordings = |round: Vec<_>| round.into_iter().map(Recording::read).collect();
        let rounds: Vec<Vec<Recording>> =
            rounds.into_iter().map(recordings).collect::<Result<_, _>>()?;
        let date = top.ts.and_then(|text| chrono::DateTime::parse_from_rfc3339(&text).ok());
        let first = rounds.first().filter(|round| !round.is_empty());
        let names = first.ok_or_else(|| msg!("ttr-no-rounds"))?.iter().map(|own| own.name.clone());
        let date = date.map_or(0, |date| date.timestamp().max(0) as u64);
        Self { date, kind, names: names.collect(), rounds }.checked()
    }

    fn checked(self) -> Result<Self, String> {
        let has_everyone = |round: &Vec<Recording>| {
            let is_there_once =
                |name: &String| round.iter().filter(|own| own.name == *name).count() == 1;
            round.len() == self.names.len() && self.names.iter().all(is_there_once)
        };
        let frames = |round: &Vec<Recording>| round.iter().map(Recording::frames).max();
        if self.rounds.len() > MOST_ROUNDS
            || self.rounds.iter().filter_map(frames).map(u64::from).sum::<u64>() > MOST_FRAMES
        {
            Err(msg!("ttr-too-long", rounds = MOST_ROUNDS))
        } else if !self.rounds.iter().all(has_everyone)
            || self.names.len() == 1 && self.rounds.len() > 1
        {
            Err(msg!("ttr-players-change"))
        } else if self
            .rounds
            .iter()
            .any(|all| all[0].options.seed != all[all.len() - 1].options.seed)
        {
            Err(msg!("ttr-own-pieces"))
        } else {
            Ok(self)
        }
    }
}

impl<'a> Seat<'a> {
    fn named(self) -> (Option<String>, Stream<'a>) {
        (Some(self.username), self.replay)
    }
}

impl Recording {
    fn read((name, stream): (Option<String>, Stream)) -> Result<Self, String> {
        let Stream { events: raw, mut options, mut results, .. } = stream;
        let mut events = Vec::with_capacity(raw.len());
        for RawEvent { frame, kind, data } in raw {
            let data = data.map_or("{}", RawValue::get);
            let event = match kind {
                "keydown" | "keyup" => key(parse(data)?, kind == "keydown"),
                "ige" => message(parse(data)?)?,
                "full" if options.is_none() => {
                    options = parse::<Snapshot>(data)?.options;
                    None
                }
                "end" => {
                    let Snapshot { reason, export, .. } = parse(data)?;
                    results =
                        results.or(export.map(|own| Results { gameoverreason: reason, ..own }));
                    Some(Event::End)
                }
                _ => None,
            };
            events.extend(event.map(|event| (frame, event)));
        }
        events.sort_by_key(|&(frame, _)| frame);
        let (options, results) = options.zip(results).ok_or_else(|| msg!("ttr-unknown-layout"))?;
        options.check()?;
        let mut name = printable(&name.or(options.username.clone()).unwrap_or_default());
        name.truncate(name.floor_char_boundary(NAME_BYTES));
        let Stats { score, piecesplaced: pieces, lines, garbage: GarbageStats { attack } } =
            results.stats;
        let has_won = results.gameoverreason.is_some_and(|reason| reason == "winner");
        Ok(Self { name, options, events, totals: Totals { pieces, lines, attack }, score, has_won })
    }

    /// That of its last event.
    pub fn frames(&self) -> u32 {
        self.events.last().map_or(0, |&(frame, _)| frame)
    }
}

/// `None` for a key that does nothing in the well.
fn key(Key { key, subframe, hoisted }: Key, is_down: bool) -> Option<Event> {
    let button = match key {
        "moveLeft" => Button::Left,
        "moveRight" => Button::Right,
        "softDrop" => Button::Soft,
        "hardDrop" => Button::Hard,
        "rotateCW" => Button::Cw,
        "rotateCCW" => Button::Ccw,
        "rotate180" => Button::Half,
        "hold" => Button::Hold,
        _ => return None,
    };
    Some(Event::Key { button, is_down, subframe: subframe.clamp(0.0, 1.0), is_charged: hoisted })
}

fn message(outer: Message) -> Result<Option<Event>, String> {
    let own = match outer.data {
        Some(inner) if outer.kind == "ige" => parse(inner.get())?,
        _ => outer,
    };
    let Some(data) = own.data.filter(|_| own.kind.starts_with("interaction")) else {
        return Ok(None);
    };
    let Interaction { amt, iid, ackiid, column } = parse(data.get())?;
    let id = iid.or(own.cid).unwrap_or_default();
    Ok(amt.map(|rows| match own.kind {
        "interaction_confirm" => Event::Confirmed(id),
        _ => Event::Attacked(Attack { id, rows, seen: ackiid, hole: column }),
    }))
}
