//! Applies files and changes to a mode, so that a fault found at the end is blamed on the line
//! that brought it.

use std::collections::BTreeSet;

use crate::change::Change;
use crate::check::check;
use crate::error::{LoadError, quoted};
use crate::mode::Mode;
use crate::toml_tree::{Fault, Node, Source, Val};
use crate::{option, queue};
use fourfall_words::msg;

pub struct Draft {
    pub mode: Mode,
    /// The key that was at fault after each line since the mode was last playable, and that line.
    faults: Vec<(&'static str, LoadError)>,
}

/// Keys that are applied first: those that swap a whole set, which must not undo the tables that
/// add to it, and the length that a fraction of a frame is measured by.
const FIRST: [&str; 3] = ["pieces", "rotation.kicks", "frames.length"];

impl Draft {
    pub fn new(mode: Mode) -> Self {
        Self { mode, faults: Vec::new() }
    }

    pub fn read(&mut self, source: &Source, root: &Node) -> Result<(), LoadError> {
        let (mut leaves, rest): (Vec<_>, Vec<_>) =
            root.leaves().into_iter().partition(|(key, _)| FIRST.contains(&key.as_str()));
        leaves.extend(rest);
        let adding = leaves.iter().any(|(key, _)| key == "pieces");
        let mut seen = BTreeSet::new();
        for (key, node) in &leaves {
            let blame = |cause| source.blame(Fault::new(node.at, cause));
            if !seen.insert(key) {
                return Err(blame(msg!("file-set-twice", key = quoted(key))));
            }
            if key != "extends" {
                apply(&mut self.mode, key, node, adding).map_err(|fault| source.blame(fault))?;
            }
            // Kicks are many and can bring no such fault.
            if !key.starts_with("kicks.") {
                match check(&self.mode) {
                    Ok(()) => self.faults.clear(),
                    Err(fault) => self.faults.push((fault.key(), blame(String::new()))),
                }
            }
        }
        Ok(())
    }

    /// For what a person wrote, in which commas and spaces are no places of `deal.history`.
    pub fn finish(mut self) -> Result<Mode, LoadError> {
        let Mode { rules, written_history, .. } = &mut self.mode;
        let places = queue::places(&rules.deal.history, &rules.pieces);
        if places != rules.deal.history {
            *written_history = Some(std::mem::replace(&mut rules.deal.history, places));
        }
        self.finish_as_played()
    }

    /// A mode that cannot be played is blamed on the line that first put that key at fault.
    fn finish_as_played(mut self) -> Result<Mode, LoadError> {
        // Only now are the pieces known, and so which signs are separators.
        let Mode { rules, position, .. } = &mut self.mode;
        for letters in [&mut position.queue, &mut position.hold] {
            *letters = queue::read(letters, &rules.pieces);
        }
        let Err(fault) = check(&self.mode) else { return Ok(self.mode) };
        let first = self.faults.into_iter().find(|&(key, _)| key == fault.key());
        let place = first.map_or(LoadError::of(""), |(_, error)| error);
        Err(LoadError { cause: fault.to_string(), ..place })
    }
}

impl Mode {
    /// This mode with `changes` made, if it can still be played.
    pub fn changed(&self, changes: &[Change]) -> Result<Self, LoadError> {
        let mut mode = self.clone();
        let adding = changes.iter().any(|change| change.key == "pieces");
        let mut changes: Vec<&Change> = changes.iter().collect();
        changes.sort_by_key(|change| change.key != "frames.length");
        for Change { key, value } in changes {
            let set = |mode: &mut Mode, node| {
                let root = Node { value: Val::Table(vec![(key.clone(), node)]), at: 0 };
                root.leaves().iter().try_for_each(|(key, node)| apply(mode, key, node, adding))
            };
            // As text comes first, so that `name=[draft]` is a name and not a list.
            set(&mut mode, Node::typed(value))
                .or_else(|fault| set(&mut mode, Node::respelled(value).ok_or(fault)?))
                .map_err(|fault| LoadError::of(fault.cause()))?;
        }
        Draft::new(mode).finish()
    }

    /// The mode that `source` describes on top of the defaults alone, as a replay carries it.
    pub fn standalone(source: &Source) -> Result<Self, LoadError> {
        let mut draft = Draft::new(Self::default());
        draft.read(source, &source.parse()?)?;
        draft.finish_as_played()
    }
}

fn apply(mode: &mut Mode, key: &str, node: &Node, adding: bool) -> Result<(), Fault> {
    if key != "option" {
        return crate::apply::apply(mode, key, node, adding);
    }
    mode.options = option::read_all(node).map_err(|fault| fault.of_key(key))?;
    Ok(())
}
