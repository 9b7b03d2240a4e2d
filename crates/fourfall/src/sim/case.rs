//! Reads one `sim` case. Every refusal names the field at fault.

use fourfall_engine::rules::{Rules, Targeting};
use fourfall_engine::{Action, Aim, Button, Handling, Initial, Micros, Move, limits};
use fourfall_modes::error::{quoted, unknown};
use fourfall_modes::names::{AIMS, MOVES, button_name};
use fourfall_modes::toml_tree::{Node, toml_list, toml_text};
use fourfall_modes::toml_value::{TomlValue, read_time};
use fourfall_modes::{Change, EMPTY, GARBAGE, Level, Mode, queue};
use fourfall_play::{Header, LogEntry, Player};
use serde_json::{Map, Value};

use crate::mode_choice::shorthands;

const FIELDS: [&str; 16] = [
    "name", "rules", "set", "seed", "level", "players", "board", "fumen", "queue", "moves", "keys",
    "until", "handling", "computer", "stats", "expect",
];

pub struct Case<'a> {
    json: &'a Value,
    pub rules: &'a str,
    pub changes: Vec<Change>,
    /// The level of the computers that play every seat.
    pub computer: Option<u32>,
    pub wants_stats: bool,
}

/// A word of `moves`.
#[derive(Clone, Copy)]
pub enum Step {
    Move(Move),
    Aim(Aim),
}

pub enum Script {
    Moves(Vec<(Player, Step)>),
    /// With the time to run on to.
    Keys(Vec<(Micros, LogEntry)>, Micros),
}

/// `None` for a field that is absent or null.
fn optional<'a, T>(
    object: &'a Value,
    name: &str,
    wanted: &str,
    read: impl FnOnce(&'a Value) -> Option<T>,
) -> Result<Option<T>, String> {
    let value = &object[name];
    let refusal = || format!("`{name}` must be {wanted}, not {}", quoted(&value.to_string()));
    if value.is_null() { Ok(None) } else { read(value).map(Some).ok_or_else(refusal) }
}

fn small(value: &Value) -> Option<u32> {
    value.as_u64()?.try_into().ok()
}

const TIME: &str = "milliseconds, or a time such as \"7.5f\", from 0 to the limit of 24 hours";

fn time(value: &Value) -> Option<Micros> {
    let time = match value {
        Value::String(text) => read_time(&Node::typed(text)).ok()?,
        _ => Micros((value.as_f64().filter(|&ms| ms >= 0.0)? * 1000.0).round() as u64),
    };
    (time <= limits::TIME).then_some(time)
}

fn strings(value: &Value) -> Option<Vec<&str>> {
    value.as_array()?.iter().map(Value::as_str).collect()
}

fn only_known(object: &Map<String, Value>, what: &str, known: &[&str]) -> Result<(), String> {
    let stranger = object.keys().find(|key| !known.contains(&key.as_str()));
    stranger.map_or(Ok(()), |key| Err(unknown(what, key, known)))
}

fn toml(value: &Value) -> String {
    let entry = |(key, value): (&String, &Value)| format!("{} = {}", toml_text(key), toml(value));
    match value {
        Value::String(text) => toml_text(text),
        Value::Array(items) => toml_list(items.iter().map(toml)),
        Value::Object(map) => {
            format!("{{ {} }}", map.iter().map(entry).collect::<Vec<_>>().join(", "))
        }
        plain => plain.to_string(),
    }
}

/// From the number that a case uses, which counts from 1.
fn player(number: Option<u64>, rules: &Rules) -> Result<Player, String> {
    let count = rules.players.count;
    let known = number.filter(|number| (1..=count.into()).contains(number));
    known
        .map(|number| Player(number as usize - 1))
        .ok_or(format!("the player must be from 1 to {count}"))
}

impl<'a> Case<'a> {
    pub fn read(json: &'a Value) -> Result<Self, String> {
        only_known(json.as_object().ok_or("a case must be a JSON object")?, "field", &FIELDS)?;
        let set = optional(json, "set", "an object", Value::as_object)?.into_iter().flatten();
        let [level, players] =
            ["level", "players"].map(|n| optional(json, n, "a whole number", small));
        let changes = set.map(|(key, value)| Change::new(key, toml(value)));
        let is_level = |value| small(value).filter(|&level| Level::of(level).is_some());
        let computer = optional(json, "computer", &Level::choices(), is_level)?;
        Ok(Self {
            json,
            computer,
            wants_stats: optional(json, "stats", "true or false", Value::as_bool)? == Some(true),
            rules: optional(json, "rules", "a mode's name or path", Value::as_str)?
                .unwrap_or("modern"),
            changes: changes.chain(shorthands(level?, players?)).collect(),
        })
    }

    /// `base` with the case's changes.
    pub fn mode(&self, base: &Mode) -> Result<Mode, String> {
        base.changed(&self.changes).or_else(|error| {
            // A finite deal needs a queue, which the case may give in its own field.
            let queue = Change::new("setup.queue", toml(&self.json["queue"]));
            let changes = [&self.changes[..], &[queue]].concat();
            let finite = base.changed(&changes).ok().filter(|mode| mode.rules.deal.finite);
            finite.filter(|_| !self.json["queue"].is_null()).ok_or(error.to_string())
        })
    }

    /// The game of `mode`, with whatever parts of its starting position the case gives anew.
    pub fn header(&self, mut mode: Mode) -> Result<Header, String> {
        let (rules, position) = (&mode.rules, &mut mode.position);
        let seed = optional(self.json, "seed", "a whole number, 0 or more", Value::as_u64)?;
        let letters = |queue: &Value| {
            queue.as_str().map(String::from).or_else(|| Some(strings(queue)?.concat()))
        };
        if let Some(letters) = optional(self.json, "queue", "piece letters", letters)? {
            position.queue = queue::read(&letters, &rules.pieces);
        }
        let rows = optional(self.json, "board", "a list of rows", strings)?;
        let code = optional(self.json, "fumen", "a fumen's code or link", Value::as_str)?;
        position.board = match (rows, code) {
            (Some(_), Some(_)) => return Err("give `board` or `fumen`, but not both".into()),
            (Some(rows), None) => rows.into_iter().map(String::from).collect(),
            (None, Some(code)) => fourfall_modes::fumen::read(code)?.board,
            (None, None) => std::mem::take(&mut position.board),
        };
        let board = &position.board;
        let (width, most) =
            (rules.well.width as usize, (rules.well.height + rules.well.hidden) as usize);
        if board.len() > most {
            return Err(format!("`board` has {} rows, but the well has {most}", board.len()));
        }
        for (index, text) in board.iter().enumerate() {
            let found = text.chars().count();
            if found != width {
                return Err(format!("`board` row {} is {found} wide, not {width}", index + 1));
            }
        }
        // A case's cells are all garbage, whatever they are drawn with. A puzzle's own are not.
        let is_puzzle = rules.deal.finite && self.json["board"].is_null() && code.is_none();
        for row in position.board.iter_mut().filter(|_| !is_puzzle) {
            *row = row.replace(|cell| cell != EMPTY, GARBAGE.encode_utf8(&mut [0; 4]));
        }
        let handling = vec![self.handling()?; mode.players()];
        mode.computers.fill(self.computer.unwrap_or(0));
        mode.other_computers = None;
        Ok(Header { handling, ..Header::new(mode, seed.unwrap_or(0)) })
    }

    fn handling(&self) -> Result<Handling, String> {
        let mut handling = Handling::default();
        if let Some(object) = optional(self.json, "handling", "an object", Value::as_object)? {
            let known = [
                "das",
                "arr",
                "sdf",
                "recharge",
                "drop_guard",
                "carry_guard",
                "das_cut",
                "initial_turn",
                "initial_hold",
                "sdf_floor",
            ];
            only_known(object, "handling field", &known)?;
        }
        let json = &self.json["handling"];
        let times = [
            ("das", &mut handling.das),
            ("arr", &mut handling.arr),
            ("drop_guard", &mut handling.drop_guard),
            ("carry_guard", &mut handling.carry_guard),
            ("das_cut", &mut handling.das_cut),
        ];
        for (name, field) in times {
            *field = optional(json, name, TIME, time)?.unwrap_or(*field);
        }
        handling.sdf = optional(json, "sdf", "a whole number", small)?.unwrap_or(handling.sdf);
        let switches =
            [("recharge", &mut handling.recharge), ("sdf_floor", &mut handling.sdf_floor)];
        for (name, field) in switches {
            *field = optional(json, name, "true or false", Value::as_bool)?.unwrap_or(*field);
        }
        let initial = |value: &Value| Initial::read(&Node::typed(&toml(value))).ok();
        let wanted = format!("one of {}", Initial::words().join(", "));
        handling.initial_turn =
            optional(json, "initial_turn", &wanted, initial)?.unwrap_or_default();
        handling.initial_hold =
            optional(json, "initial_hold", &wanted, initial)?.unwrap_or_default();
        Ok(handling)
    }

    pub fn script(&self, rules: &Rules) -> Result<Script, String> {
        let words = |moves: &'a Value| {
            let Some(text) = moves.as_str() else { return strings(moves) };
            let words = text.split(|c: char| c.is_whitespace() || c == ',' || c == ';');
            Some(words.filter(|word| !word.is_empty()).collect())
        };
        let moves: Vec<&str> = optional(self.json, "moves", "words", words)?.unwrap_or_default();
        let keys = optional(self.json, "keys", "a list", Value::as_array)?;
        let until = optional(self.json, "until", TIME, time)?;
        if self.computer.is_some() && (until.is_none() || keys.is_some() || !moves.is_empty()) {
            return Err(
                "`computer` plays every seat, so it needs `until`, and no `keys` or `moves`".into(),
            );
        }
        if keys.is_none() && until.is_none() {
            let moves = moves.iter().map(|word| read_move(word, rules));
            return moves.collect::<Result<_, _>>().map(Script::Moves);
        }
        if !moves.is_empty() {
            return Err("give `moves`, or `keys` and `until`, but not both".into());
        }
        let mut inputs: Vec<(Micros, LogEntry)> = Vec::new();
        for (number, entry) in (1..).zip(keys.into_iter().flatten()) {
            let input = read_key(entry, rules).and_then(|input| match inputs.last() {
                Some(last) if input.0 < last.0 => Err("it is out of time order".into()),
                _ if until.is_some_and(|until| input.0 > until) => {
                    Err("it is after `until`".into())
                }
                _ => Ok(input),
            });
            inputs.push(input.map_err(|cause| format!("`keys` entry {number}: {cause}"))?);
        }
        Ok(Script::Keys(inputs, until.unwrap_or_default()))
    }
}

/// From a way to choose targets, or a player's number.
fn read_aim(word: &str, rules: &Rules) -> Result<Aim, String> {
    if rules.players.targeting != Targeting::Chosen {
        return Err(r#"an aim needs `players.targeting` to be "chosen""#.into());
    }
    if let Ok(number) = word.parse() {
        return Ok(Aim::Player(player(Some(number), rules)?.0));
    }
    let known = AIMS.iter().find(|(known, _)| known.eq_ignore_ascii_case(word));
    Ok(known.ok_or_else(|| unknown("aim", word, AIMS.map(|(name, _)| name)))?.1)
}

fn read_move(word: &str, rules: &Rules) -> Result<(Player, Step), String> {
    let (number, name) = word.split_once(':').unwrap_or(("1", word));
    let player =
        player(number.parse().ok(), rules).map_err(|why| format!("{}: {why}", quoted(word)))?;
    if let Some(aim) = name.to_lowercase().strip_prefix("aim=") {
        return Ok((player, Step::Aim(read_aim(aim, rules)?)));
    }
    let known = MOVES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
    let (_, step) = known.ok_or_else(|| unknown("move", name, MOVES.map(|(name, _)| name)))?;
    Ok((player, Step::Move(*step)))
}

fn read_key(entry: &Value, rules: &Rules) -> Result<(Micros, LogEntry), String> {
    let (at, name, state, number) = match entry.as_array().map(Vec::as_slice) {
        Some([at, name, state]) => (at, name, state, Some(1)),
        Some([at, name, state, number]) => (at, name, state, number.as_u64()),
        _ => return Err(r#"it must be [ms, button, "down" or "up"], then perhaps a player"#.into()),
    };
    let at = time(at).ok_or(format!("its time must be {TIME}"))?;
    let name = name.as_str().map_or(name.to_string(), str::to_lowercase);
    if name == "aim" {
        let aim = read_aim(&state.as_str().map_or(state.to_string(), String::from), rules)?;
        return Ok((
            at,
            LogEntry::Act { player: player(number, rules)?, action: Action::Aim(aim) },
        ));
    }
    let names = || Button::ALL.iter().map(|&button| button_name(button));
    let index = names().position(|known| known == name);
    let button = Button::ALL[index.ok_or_else(|| unknown("button", &name, names()))?];
    let action = match state.as_str().map(str::to_lowercase).as_deref() {
        Some("down") => Action::Press(button),
        Some("up") => Action::Release(button),
        _ => {
            return Err(format!(
                r#"a key goes "down" or "up", not {}"#,
                quoted(&state.to_string())
            ));
        }
    };
    Ok((at, LogEntry::Act { player: player(number, rules)?, action }))
}
