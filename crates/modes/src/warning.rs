//! What loads, but will probably not play as its author meant.

use crate::change::Change;
use crate::error::{LoadError, quoted};
use crate::mode::Mode;
use crate::start_position::is_full;
use crate::toml_tree::{Fault, Node, Source, Val};

/// More would bury the screen.
const MOST_WARNINGS: usize = 5;

/// The warnings about what the file `source` itself sets in `mode`.
pub fn of_file(mode: &Mode, source: &Source, root: &Node) -> Vec<LoadError> {
    let (ignored, mut faults) = (not_honoured(mode), Vec::new());
    for (key, node) in root.leaves() {
        split_numbers(&key, node, &source.text, &mut faults);
        if let Some((_, cause)) = ignored.iter().find(|(known, _)| *known == key) {
            faults.push(Fault { at: node.at, cause: cause.clone() });
        }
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
        warnings
    }
}

/// Each key whose value the game does not take as it stands, with what happens instead.
fn not_honoured(mode: &Mode) -> Vec<(&'static str, String)> {
    let (rules, mut found) = (&mode.rules, Vec::new());
    let (wanted, most) = (rules.garbage.start, rules.well.height / 2);
    if wanted > most {
        let cause = format!("`garbage.start` is {wanted}, but is capped at {most}, half the well");
        found.push(("garbage.start", cause));
    }
    if mode.position.board.iter().any(|row| is_full(row)) {
        let cause = "`setup.board` has a full row, which the first piece will clear and score";
        found.push(("setup.board", cause.into()));
    }
    if !mode.position.hold.is_empty() && !rules.controls.hold {
        found.push(("setup.hold", "`setup.hold` is ignored, as `controls.hold` is off".into()));
    }
    found
}

/// Finds the `1,200` of `[100, 300, 500, 1,200]`, which TOML reads as two entries.
fn split_numbers(key: &str, list: &Node, text: &str, faults: &mut Vec<Fault>) {
    let Val::List(items) = &list.value else { return };
    let between = |pair: &[Node]| text.get(pair[0].at..pair[1].at).unwrap_or_default();
    let is_spaced = items.windows(2).any(|pair| !between(pair).ends_with(','));
    let mut previous = 0.0;
    for pair in items.windows(2) {
        let (&Val::Number(high), &Val::Number(low)) = (&pair[0].value, &pair[1].value) else {
            continue;
        };
        let fits = (1.0..1000.0).contains(&high) && (100.0..1000.0).contains(&low);
        // A list with no spaces at all, such as `[40,100,300]`, is suspect only where it falls.
        let stands_out = high < previous || is_spaced && high < 100.0;
        if fits && stands_out && between(pair).ends_with(',') {
            let cause = format!(
                "{} has `{high},{low}`, which is read as two values; for one, write {high}{low}",
                quoted(key)
            );
            faults.push(Fault { at: pair[0].at, cause });
        }
        previous = high;
    }
}
