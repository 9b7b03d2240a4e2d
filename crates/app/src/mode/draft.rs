//! Applies files and changes to a mode, so that a fault found at the end is blamed on the line
//! that brought it.

use super::{Mode, Practice, keys, kicks, option, pieces};
use crate::document::{Fault, Node, Source, Val, normal};
use crate::error::{LoadError, quoted, unknown};

/// One key set from outside a file: by `--set`, a `sim` case or a menu option.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub key: String,
    /// TOML, or a bare word.
    pub value: String,
}

impl Change {
    pub fn new(key: &str, value: impl ToString) -> Self {
        let key = key.split('.').map(normal).collect::<Vec<_>>().join(".");
        Self { key, value: value.to_string() }
    }
}

pub struct Draft {
    pub mode: Mode,
    /// What was wrong with the mode after each line since it was last playable.
    faults: Vec<LoadError>,
}

/// Keys that swap a whole set, which must not undo the tables that add to it.
const SETS: [&str; 2] = ["pieces", "rotation.kicks"];

impl Draft {
    pub fn new(mode: Mode) -> Self {
        Self { mode, faults: Vec::new() }
    }

    pub fn read(&mut self, source: &Source, root: &Node) -> Result<(), LoadError> {
        let (mut leaves, rest): (Vec<_>, Vec<_>) =
            root.leaves().into_iter().partition(|(key, _)| SETS.contains(&key.as_str()));
        leaves.extend(rest);
        let adding = leaves.iter().any(|(key, _)| key == "pieces");
        for (index, (key, node)) in leaves.iter().enumerate() {
            let blame = |cause| source.blame(Fault { at: node.at, cause });
            // The first unknown key ends the reading, so there are never very many.
            if leaves[..index].iter().any(|(earlier, _)| earlier == key) {
                return Err(blame(format!("{} is set twice", quoted(key))));
            }
            if key != "extends" {
                apply(&mut self.mode, key, node, adding).map_err(|fault| source.blame(fault))?;
            }
            // Kicks are many and can bring no such fault.
            if !key.starts_with("kicks.") {
                match check(&self.mode) {
                    Ok(()) => self.faults.clear(),
                    Err(cause) => self.faults.push(blame(cause)),
                }
            }
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Mode, LoadError> {
        let Err(cause) = check(&self.mode) else { return Ok(self.mode) };
        let first = self.faults.into_iter().find(|fault| fault.cause == cause);
        Err(first.unwrap_or(LoadError::new("", cause)))
    }
}

impl Mode {
    /// This mode with `changes` made, if it can still be played.
    pub fn changed(&self, changes: &[Change]) -> Result<Self, LoadError> {
        let mut mode = self.clone();
        let adding = changes.iter().any(|change| change.key == "pieces");
        for change in changes {
            let root = Node {
                value: Val::Table(vec![(change.key.clone(), Node::typed(&change.value))]),
                at: 0,
            };
            for (key, node) in root.leaves() {
                apply(&mut mode, &key, node, adding)
                    .map_err(|fault| LoadError::new("", fault.cause))?;
            }
        }
        Draft::new(mode).finish()
    }

    /// The mode that `source` describes on top of the defaults alone, as a replay carries it.
    pub fn standalone(source: &Source) -> Result<Self, LoadError> {
        let mut draft = Draft::new(Self::default());
        draft.read(source, &source.parse()?)?;
        draft.finish()
    }
}

fn check(mode: &Mode) -> Result<(), String> {
    let rules = &mode.rules;
    let ranges = [
        ("levels.lowest", mode.lowest_level, 0, mode.highest_level),
        ("levels.start", rules.levels.start, mode.lowest_level, mode.highest_level),
        ("players.fewest", mode.fewest_players, 1, 4),
        ("players.count", rules.players.count, mode.fewest_players, 4),
        ("players.rounds", mode.rounds, 1, 99),
        ("light.radius", mode.light_radius, 1, 100),
    ];
    let seats = ["computer.p1", "computer.p2", "computer.p3", "computer.p4"]
        .into_iter()
        .zip(mode.computers);
    let levels = seats.map(|(key, level)| (key, level, 0, fourfall_bot::LEVELS.len() as u32));
    for (key, value, least, most) in ranges.into_iter().chain(levels) {
        if !(least..=most).contains(&value) {
            return Err(format!("`{key}` must be from {least} to {most}, not {value}"));
        }
    }
    if mode.theme.players.is_empty() {
        return Err("`theme.players` must not be empty".into());
    }
    if mode.name.chars().count() > 40 {
        return Err("`name` is longer than the limit of 40 characters".into());
    }
    if mode.practice != Practice::default() && (mode.players(), mode.people()) != (1, 1) {
        return Err("the `practice` keys are only for one person playing alone".into());
    }
    rules.check().map_err(|error| error.cause)?;
    mode.opening.check(rules)
}

/// Sets one key. If `adding`, drawn pieces join the mode's own instead of replacing them.
pub fn apply(mode: &mut Mode, key: &str, node: &Node, adding: bool) -> Result<(), Fault> {
    let applied = match (key, keys::find(key)) {
        (_, Some(plain)) => (plain.read)(mode, node),
        ("pieces", _) if matches!(node.value, Val::List(_)) => {
            node.fault("names a built-in set; draw your own in [[piece]] tables")
        }
        ("pieces", _) => pieces::read_set(mode, node),
        ("piece", _) => pieces::read_drawn(mode, node, adding),
        ("rotation.kicks", _) => kicks::read_system(mode, node),
        ("option", _) => option::read_all(node).map(|options| mode.options = options),
        ("setup.fumen", _) => match &node.value {
            Val::Text(text) => crate::fumen::read(text)
                .map(|opening| mode.opening = opening)
                .or_else(|cause| node.fault(format!("is wrong: {cause}"))),
            _ => node.expected("a fumen's code or link"),
        },
        ("extends", _) => node.fault("can only stand in a mode file"),
        _ if key.starts_with("kicks.") => kicks::read_turn(mode, key, node),
        _ if key.starts_with("piece.") || key.starts_with("option.") => {
            node.fault("belongs in a table with double brackets, as in [[piece]]")
        }
        _ => {
            let special = ["extends", "pieces", "piece", "option", "rotation.kicks", "setup.fumen"];
            return node.fault(unknown(
                "key",
                key,
                keys::KEYS.iter().map(|k| k.name).chain(special),
            ));
        }
    };
    applied.map_err(|fault| Fault { cause: format!("{} {}", quoted(key), fault.cause), ..fault })
}

/// The values of a table that may hold only the keys `names`.
pub fn fields<'a, const N: usize>(
    table: &'a Node,
    names: [&str; N],
) -> Result<[Option<&'a Node>; N], Fault> {
    let Val::Table(entries) = &table.value else { return table.expected("a table") };
    let mut found = [None; N];
    for (key, node) in entries {
        match names.iter().position(|name| name == key) {
            Some(index) if found[index].replace(node).is_none() => {}
            Some(_) => return node.fault(format!("sets `{key}` twice")),
            None => return node.fault(format!("has an {}", unknown("key", key, names))),
        }
    }
    Ok(found)
}

/// One of the embedded piece sets or kick systems.
pub fn part(text: &str) -> Node {
    let source = Source { file: String::new(), text: text.to_owned() };
    source.parse().expect("the embedded parts are valid TOML")
}
