//! What loads, but will probably not play as its author meant.

use crate::change::Change;
use crate::error::{LoadError, quoted};
use crate::mode::Mode;
use crate::start_position::is_full;
use crate::toml_tree::{Fault, Node, Source, Val};
use fourfall_words::msg;

/// More would bury the screen.
pub const MOST_WARNINGS: usize = 5;

/// The warnings about what the file `source` itself sets in `mode`.
pub fn of_file(mode: &Mode, source: &Source, root: &Node) -> Vec<LoadError> {
    let (leaves, mut warnings) = (root.leaves(), of_numbers(source, root));
    for (keys, cause) in not_honoured(mode) {
        let line = keys.iter().find_map(|key| leaves.iter().find(|(own, _)| own == key));
        warnings.extend(line.map(|(_, node)| source.blame(Fault::new(node.at, cause))));
    }
    warnings.truncate(MOST_WARNINGS);
    warnings
}

/// The warnings about numbers in a file that could be read in two ways.
pub fn of_numbers(source: &Source, root: &Node) -> Vec<LoadError> {
    let mut faults = Vec::new();
    for (key, node) in root.leaves() {
        split_numbers(&key, node, &source.text, &mut faults);
    }
    faults.into_iter().take(MOST_WARNINGS).map(|fault| source.blame(fault)).collect()
}

impl Mode {
    /// The warnings about those `changes` that gave this mode.
    pub fn warnings(&self, changes: &[Change]) -> Vec<LoadError> {
        let mut warnings = Vec::new();
        for Change { key, value } in changes {
            let source = Source { file: String::new(), text: format!("{key} = {value}") };
            if let Ok(root) = source.parse() {
                let found = of_file(self, &source, &root).into_iter();
                warnings.extend(found.map(|warning| LoadError::of(warning.cause)));
            }
        }
        warnings.dedup();
        warnings
    }
}

/// Each value that the game does not take as it stands: the keys that can bring that about, and what
/// happens instead.
fn not_honoured(mode: &Mode) -> Vec<(&'static [&'static str], String)> {
    let rules = &mode.rules;
    let mut found: Vec<(&[&str], String)> = Vec::new();
    let (wanted, most) = (rules.garbage.start, rules.well.height / 2);
    if wanted > most {
        let cause = msg!("rule-garbage-capped", wanted = wanted, most = most);
        found.push((&["garbage.start", "well.height"], cause));
    }
    if mode.position.board.iter().any(|row| is_full(row)) {
        let cause = msg!("rule-board-has-full-row");
        found.push((&["setup.board"], cause));
    }
    if !mode.position.hold.is_empty() && !rules.controls.hold {
        let cause = msg!("rule-hold-ignored");
        found.push((&["setup.hold", "controls.hold", "setup.fumen"], cause));
    }
    found
}

/// Finds the `1,200` of `[100, 300, 500, 1,200]`, which TOML reads as two entries.
fn split_numbers(key: &str, list: &Node, text: &str, faults: &mut Vec<Fault>) {
    let Val::List(items) = &list.value else { return };
    for item in items {
        match &item.value {
            Val::Table(_) => {
                for (inner, node) in item.leaves() {
                    split_numbers(&format!("{key}.{inner}"), node, text, faults);
                }
            }
            // A pair, such as `[1,800]`, is a step of a curve.
            Val::List(inner) if inner.len() > 2 => split_numbers(key, item, text, faults),
            _ => {}
        }
    }
    let between = |pair: &[Node]| text.get(pair[0].at..pair[1].at).unwrap_or_default();
    let is_spaced = items.windows(2).any(|pair| !between(pair).ends_with(','));
    let mut previous = 0.0;
    for pair in items.windows(2) {
        let (&Val::Number(high), &Val::Number(low)) = (&pair[0].value, &pair[1].value) else {
            continue;
        };
        let fits = (1.0..1000.0).contains(&high) && (100.0..1000.0).contains(&low);
        // A list with no spaces at all, such as `[40,100,300]`, is suspect only where it falls.
        let stands_out = high < previous || is_spaced;
        if fits && stands_out && between(pair).ends_with(',') {
            let cause = msg!(
                "file-split-number",
                key = quoted(key),
                high = high.to_string(),
                low = low.to_string()
            );
            faults.push(Fault::new(pair[0].at, cause));
        }
        previous = high;
    }
}
