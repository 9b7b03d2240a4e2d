//! Applies files and changes to a mode, remembering who set each key so that a fault found at the
//! end is blamed on the right line.

use std::collections::BTreeSet;

use super::{Mode, keys, kicks, option, pieces};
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
    /// Each key set so far, oldest first, with its file and line if it had one.
    origins: Vec<(String, LoadError)>,
}

/// Keys that swap a whole set, which must not undo the tables that add to it.
const SETS: [&str; 2] = ["pieces", "rotation.kicks"];

impl Draft {
    pub fn new(mode: Mode) -> Self {
        Self { mode, origins: Vec::new() }
    }

    pub fn read(&mut self, source: &Source, root: &Node) -> Result<(), LoadError> {
        let mut leaves = root.leaves();
        leaves.retain(|(key, _)| key != "extends");
        leaves.sort_by_key(|(key, _)| !SETS.contains(&key.as_str()));
        let adding = leaves.iter().any(|(key, _)| key == "pieces");
        let mut seen = BTreeSet::new();
        for (key, node) in &leaves {
            if !seen.insert(key) {
                let cause = format!("{} is set twice", quoted(key));
                return Err(source.blame(Fault { at: node.at, cause }));
            }
            apply(&mut self.mode, key, node, adding).map_err(|fault| source.blame(fault))?;
            if !key.starts_with("kicks.") {
                let origin = LoadError::at(&source.file, source.line(node.at), "");
                self.origins.push((key.clone(), origin));
            }
        }
        Ok(())
    }

    fn change(&mut self, change: &Change) -> Result<(), LoadError> {
        let value = Node::typed(&change.value);
        let root = Node { value: Val::Table(vec![(change.key.clone(), value)]), at: 0 };
        for (key, node) in root.leaves() {
            apply(&mut self.mode, &key, node, false).map_err(|f| LoadError::new("", f.cause))?;
            self.origins.push((key, LoadError::new("", "")));
        }
        Ok(())
    }

    /// `file` takes the blame for a fault that no one line caused.
    pub fn finish(self, file: &str) -> Result<Mode, LoadError> {
        let Err((suspects, cause)) = check(&self.mode) else { return Ok(self.mode) };
        let latest = |suspect: &dyn Fn(&str) -> bool| {
            self.origins.iter().rev().find(|(key, _)| suspect(key)).map(|(_, origin)| origin)
        };
        let section = suspects[0].split('.').next().unwrap_or_default();
        let origin = latest(&|key| suspects.contains(&key))
            .or_else(|| latest(&|key| key.starts_with(section)));
        Err(LoadError { cause, ..origin.cloned().unwrap_or(LoadError::new(file, "")) })
    }
}

impl Mode {
    /// This mode with `changes` made, if it can still be played.
    pub fn changed(&self, changes: &[Change]) -> Result<Self, LoadError> {
        let mut draft = Draft::new(self.clone());
        changes.iter().try_for_each(|change| draft.change(change))?;
        draft.finish("")
    }

    /// The mode that `source` describes on top of the defaults alone, as a replay carries it.
    pub fn standalone(source: &Source) -> Result<Self, LoadError> {
        let mut draft = Draft::new(Self::default());
        draft.read(source, &source.parse()?)?;
        draft.finish(&source.file)
    }
}

/// On failure: the keys that could be at fault, and the cause.
fn check(mode: &Mode) -> Result<(), (Vec<&'static str>, String)> {
    let rules = &mode.rules;
    let ranges = [
        ("levels.start", rules.levels.start, mode.lowest_level, mode.highest_level),
        ("players.count", rules.players.count, mode.fewest_players.max(1), 4),
        ("players.rounds", mode.rounds, 1, 99),
        ("light.radius", mode.light_radius, 1, 100),
    ];
    for (key, value, least, most) in ranges {
        if !(least..=most).contains(&value) {
            let cause = format!("`{key}` must be from {least} to {most}, not {value}");
            return Err((vec![key], cause));
        }
    }
    if mode.theme.players.is_empty() {
        return Err((vec!["theme.players"], "`theme.players` must not be empty".into()));
    }
    if mode.name.chars().count() > 40 {
        return Err((vec!["name"], "`name` is longer than the limit of 40 characters".into()));
    }
    rules.check().map_err(|error| {
        let pieces = ["piece", "pieces"].into_iter().filter(|_| error.cause.starts_with("piece"));
        ([error.rule].into_iter().chain(pieces).collect(), error.cause)
    })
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
        ("extends", _) => node.fault("can only stand in a mode file"),
        _ if key.starts_with("kicks.") => kicks::read_turn(mode, key, node),
        _ if key.starts_with("piece.") || key.starts_with("option.") => {
            node.fault("belongs in a table with double brackets, as in [[piece]]")
        }
        _ => {
            let special = ["extends", "pieces", "piece", "option", "rotation.kicks"];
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
