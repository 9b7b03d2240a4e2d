//! A puzzle's goal in words. They are made from all that judges it, so the two cannot differ.

use fourfall_engine::Micros;
use fourfall_engine::rules::{Count, Rules};
use fourfall_modes::{Guide, Puzzle};

use super::format::{clock, counted, title};
use super::goals::{amount, noun};

/// Such as "A T-spin double", or "Place 3 pieces, with no hole".
pub fn words(puzzle: &Puzzle) -> String {
    let rules = &puzzle.mode.rules;
    let targets: Vec<String> =
        rules.goal.targets().map(|(count, number)| target(count, number, rules)).collect();
    let mut words = targets.join(if rules.goal.all { " and " } else { " or " });
    words = words.replace(" and at most", ", at most");
    if puzzle.guide == Guide::Strict && !puzzle.solution.is_empty() {
        words += " on the stars";
    }
    if rules.goal.time > Micros::ZERO {
        words += &format!(" or last {}", clock(rules.goal.time));
    }
    for (count, number) in rules.fail.limits() {
        words += &limit(count, number, rules);
    }
    if rules.fail.other_clear {
        words += ", with no other clear";
    }
    if rules.fail.time > Micros::ZERO {
        words += &format!(", within {}", clock(rules.fail.time));
    }
    title(&words)
}

fn some(number: u32, noun: &str) -> String {
    match number {
        1 if noun.starts_with(['a', 'I', 'O', 'L', 'S']) => format!("an {noun}"),
        1 => format!("a {noun}"),
        _ => counted(number as usize, noun),
    }
}

fn target(count: Count, number: u32, rules: &Rules) -> String {
    match count {
        Count::Lines => format!("clear {}", some(number, "row")),
        Count::Garbage => format!("clear {}", some(number, "grey row")),
        Count::Pieces => format!("place {}", some(number, "piece")),
        Count::Attack => format!("send {}", some(number, "row")),
        Count::Level => format!("reach level {number}"),
        Count::Combo => format!("clear {} times in a row", u64::from(number) + 1),
        Count::BackToBack => amount(count, number, rules),
        Count::Height => format!("at most {} high", counted(number as usize, "row")),
        _ => some(number, &noun(count, rules)),
    }
}

/// Reaching `number` fails, unless the same piece wins. Too many holes fail even then, unless the
/// rules spare the winner.
fn limit(count: Count, number: u32, rules: &Rules) -> String {
    let many = |number: u32, noun| counted(number as usize, noun);
    let until = if rules.fail.spare_winner { " before the winning piece" } else { "" };
    match (count, number) {
        (Count::Holes, 1) => format!(", with no hole{until}"),
        (Count::Holes, _) => {
            format!(", under the limit of {}{until}", amount(count, number, rules))
        }
        (Count::Pieces, 1) => " with one piece".into(),
        (Count::Pieces, _) => format!(" within {number} pieces"),
        (Count::Faults, 1) => ", with no wasted key".into(),
        (Count::ComboBreaks, 1) => ", with no break".into(),
        (Count::ComboBreaks, _) => format!(", before {number} combos break"),
        (Count::Risen, 1) => ", before garbage rises".into(),
        (Count::Level, _) => format!(", before level {number}"),
        (Count::Height, _) => format!(", before the stack is {} high", many(number, "row")),
        (Count::SincePerfect, _) => {
            format!(", before {} with no perfect clear", many(number, "piece"))
        }
        (Count::Combo | Count::BackToBack, _) => {
            format!(", before {}", amount(count, number, rules))
        }
        _ => format!(", before {}", some(number, &noun(count, rules))),
    }
}
