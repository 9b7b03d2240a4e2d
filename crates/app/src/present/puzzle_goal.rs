//! A puzzle's goal in words. They are made from all that judges it, so the two cannot differ.
//!
//! Each target and limit is a clause, and each message here adds one to the goal so far.

use fourfall_engine::Micros;
use fourfall_engine::rules::{Count, Rules};
use fourfall_modes::{Guide, Puzzle};
use fourfall_words::msg;

use super::format::clock;
use super::goals::{amount, kind, limit_amount, spin, spoken_number};

/// Such as "A T-spin double", or "Place 3 pieces, with no hole".
pub fn words(puzzle: &Puzzle) -> String {
    let rules = &puzzle.mode.rules;
    let mut goal = String::new();
    for (count, number) in rules.goal.targets() {
        let target = target(count, number, rules);
        goal = match rules.goal.all {
            _ if goal.is_empty() => target,
            true => msg!("goal-and", goal = goal, target = target, kind = kind(count)),
            false => msg!("goal-or", goal = goal, target = target),
        };
    }
    if puzzle.guide == Guide::Strict && !puzzle.solution.is_empty() {
        goal = msg!("goal-on-the-stars", goal = goal);
    }
    if rules.goal.time > Micros::ZERO {
        goal = msg!("goal-or-last", goal = goal, time = clock(rules.goal.time));
    }
    for (count, number) in rules.fail.limits() {
        let is_of_holes = count == Count::Holes && !rules.fail.spare_winner;
        goal = match is_of_holes.then(|| holes(puzzle)) {
            Some((1.., more)) => msg!("goal-more-holes", goal = goal, more = more),
            _ => limited(&goal, count, number, rules),
        };
    }
    if rules.fail.other_clear {
        goal = msg!("goal-no-other-clear", goal = goal);
    }
    if rules.fail.time > Micros::ZERO {
        goal = msg!("goal-within-time", goal = goal, time = clock(rules.fail.time));
    }
    msg!("goal-whole", goal = goal)
}

/// Like [`amount`], but "a quad" for one.
fn some(count: Count, number: u32, rules: &Rules) -> String {
    if number > 1 || matches!(count, Count::Combo | Count::BackToBack) {
        return amount(count, number, rules);
    }
    let piece = String::from_iter(rules.goal.spin_pieces.chars().next());
    msg!("count-single", kind = kind(count), spin = spin(count, rules), piece = piece)
}

fn target(count: Count, number: u32, rules: &Rules) -> String {
    let (some, number) = (some(count, number, rules), spoken_number(count, number));
    msg!("goal-target", kind = kind(count), number = number, some = some)
}

/// The covered cells that it starts with, and how many more its limit on them allows.
pub fn holes(puzzle: &Puzzle) -> (u32, u32) {
    let old = puzzle.mode.position.holes();
    (old, puzzle.mode.rules.fail.of(Count::Holes).saturating_sub(old + 1))
}

/// Reaching `number` fails, unless the same piece wins. Too many holes fail even then, unless the
/// rules spare the winner.
fn limited(goal: &str, count: Count, number: u32, rules: &Rules) -> String {
    if count == Count::Holes && rules.fail.spare_winner {
        return msg!(
            "goal-holes-until-won",
            goal = goal,
            number = number,
            most = number.saturating_sub(1)
        );
    }
    let some = match count {
        Count::Holes => limit_amount(count, number, rules),
        _ => some(count, number, rules),
    };
    msg!("goal-limit", goal = goal, kind = kind(count), number = number, some = some)
}
