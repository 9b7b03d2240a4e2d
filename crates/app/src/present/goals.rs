//! How near a well is to winning and to failing, and why its play ended.

use fourfall_engine::rules::{Count, Rules};
use fourfall_engine::{Ending, Failure, Progress, Spin, Well};
use fourfall_view::{Stat, Tone};
use fourfall_words::msg;

use super::format::{clock, thousands};

/// What messages call a count, to choose among their variants.
pub(crate) fn kind(count: Count) -> &'static str {
    match count {
        Count::Lines => "lines",
        Count::Level => "level",
        Count::Garbage => "garbage",
        Count::Risen => "risen",
        Count::Score => "score",
        Count::Pieces => "pieces",
        Count::Attack => "attack",
        Count::Singles => "singles",
        Count::Doubles => "doubles",
        Count::Triples => "triples",
        Count::Quads => "quads",
        Count::Spins => "spins",
        Count::Minis => "minis",
        Count::SpinSingles => "spin-singles",
        Count::SpinDoubles => "spin-doubles",
        Count::SpinTriples => "spin-triples",
        Count::Perfects => "perfects",
        Count::Combo => "combo",
        Count::BackToBack => "back-to-back",
        Count::Height => "height",
        Count::SincePerfect => "since-perfect",
        Count::ComboBreaks => "combo-breaks",
        Count::Faults => "faults",
        Count::Holes => "holes",
        _ => unreachable!("every count has words"),
    }
}

fn heading(count: Count) -> String {
    msg!("count-heading", kind = kind(count))
}

/// A spin is named by its pieces, unless any piece's counts.
pub(super) fn spin(count: Count, rules: &Rules) -> String {
    let is_full = matches!(count, Count::SpinSingles | Count::SpinDoubles | Count::SpinTriples);
    let only_t = (is_full && rules.scoring.immobile != Spin::Full).then(|| "T".into());
    let or = |pieces, piece| msg!("count-spin-or", pieces = pieces, piece = piece);
    match rules.goal.spin_pieces.chars().map(String::from).reduce(or).or(only_t) {
        Some(pieces) => msg!("count-spin-of", pieces = pieces),
        None => msg!("count-spin"),
    }
}

/// The rules count a chain from its second clear, and a player from its first.
pub(super) fn spoken_number(count: Count, number: u32) -> u64 {
    u64::from(number) + u64::from(matches!(count, Count::Combo | Count::BackToBack))
}

/// So much of a count. A goal and its failure both take their figure from here.
pub(super) fn amount(count: Count, number: u32, rules: &Rules) -> String {
    let number = spoken_number(count, number);
    msg!("count-amount", kind = kind(count), number = number, spin = spin(count, rules))
}

/// Likewise for a limit. That of holes is given as the most that are allowed, as it is in play.
pub(super) fn limit_amount(count: Count, limit: u32, rules: &Rules) -> String {
    amount(count, limit.saturating_sub(u32::from(count == Count::Holes)), rules)
}

/// What the score is under these rules.
pub fn score_label(rules: &Rules) -> String {
    heading(rules.scoring.count.unwrap_or(Count::Score))
}

pub fn goals(well: &Well) -> impl Iterator<Item = (Count, Stat)> {
    well.goals().map(|tally| (tally.count, goal(tally)))
}

/// How much of its first goal a well has done, from 0 to 1.
pub fn done(well: &Well) -> Option<f32> {
    let goal = well.goals().find(|goal| goal.count != Count::Height)?;
    Some((goal.made as f32 / goal.target.max(1) as f32).min(1.0))
}

/// What is left before each failure but the time limit.
pub fn limits(well: &Well) -> impl Iterator<Item = Stat> {
    let queue = well.seats()[0]
        .pieces_left()
        .map(|left| remaining(&msg!("count-pieces-left"), left as u64));
    well.limits().map(limit).chain(queue)
}

fn goal(Progress { count, made, target, reached, .. }: Progress) -> Stat {
    let (made, target) = (thousands(made), thousands(target));
    let value = match count {
        Count::Height => format!("{made} → {target}"),
        _ => format!("{made} / {target}"),
    };
    Stat::new(heading(count), value).toned(if reached { Tone::Accent } else { Tone::Plain })
}

fn remaining(label: &str, left: u64) -> Stat {
    Stat::new(label, thousands(left)).toned(if left <= 1 { Tone::Warning } else { Tone::Plain })
}

fn limit(Progress { count, made, target, .. }: Progress) -> Stat {
    let left = target.saturating_sub(made);
    match count {
        Count::Pieces | Count::SincePerfect => remaining(&msg!("count-pieces-left"), left),
        Count::ComboBreaks => Stat::new(msg!("count-lives"), left),
        _ => {
            let value = format!("{} < {}", thousands(made), thousands(target));
            Stat { value, ..remaining(&heading(count), left) }
        }
    }
}

/// One sentence; empty while the well is in play.
pub fn explain(well: &Well, rules: &Rules) -> String {
    match (well.ending(), well.failure()) {
        (_, Some(Failure::Limit(count))) => explain_limit(count, rules),
        (_, Some(Failure::OtherClear)) => {
            let wanted = well.goals().filter(|goal| goal.count.is_of_clears());
            let each = wanted.map(|goal| msg!("count-clears", kind = kind(goal.count)));
            let clears =
                each.reduce(|clears, more| msg!("count-clears-and", clears = clears, more = more));
            msg!("ending-other-clear", clears = clears.unwrap_or_default())
        }
        (_, Some(Failure::OutOfTime)) => msg!("ending-out-of-time", time = clock(rules.fail.time)),
        (_, Some(Failure::Resigned)) => msg!("ending-resigned"),
        (_, Some(Failure::OutOfPieces)) => msg!("ending-out-of-pieces"),
        (Some(Ending::Goal), _) => msg!("ending-goal"),
        (Some(Ending::TimeUp), _) => msg!("ending-time-up"),
        (Some(Ending::BlockOut), _) => msg!("ending-block-out"),
        (Some(Ending::LockOut), _) => msg!("ending-lock-out"),
        (Some(Ending::TopRow), _) => msg!("ending-top-row"),
        (Some(Ending::PushedOut), _) => msg!("ending-pushed-out"),
        _ => String::new(),
    }
}

/// Why reaching the limit on that count ended a game.
pub fn explain_limit(count: Count, rules: &Rules) -> String {
    let limit = rules.fail.of(count);
    msg!(
        "ending-limit",
        kind = kind(count),
        number = limit,
        amount = limit_amount(count, limit, rules)
    )
}
