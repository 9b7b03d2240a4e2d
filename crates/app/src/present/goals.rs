//! How near a well is to winning and to failing, and why its play ended.

use fourfall_engine::rules::{Count, Rules};
use fourfall_engine::{Ending, Failure, Progress, Spin, Well};
use fourfall_view::{Stat, Tone};

use super::format::{clock, counted, thousands};

/// A short heading for a count, and what one of it is called in a sentence.
pub(super) fn words(count: Count) -> (&'static str, &'static str) {
    match count {
        Count::Lines => ("Lines", "cleared row"),
        Count::Level => ("Level", "level"),
        Count::Garbage => ("Dug", "cleared garbage row"),
        Count::Risen => ("Rows risen", "risen row"),
        Count::Score => ("Score", "point"),
        Count::Pieces => ("Pieces", "piece"),
        Count::Attack => ("Attack", "attack row"),
        Count::Singles => ("Singles", "single"),
        Count::Doubles => ("Doubles", "double"),
        Count::Triples => ("Triples", "triple"),
        Count::Quads => ("Quads", "quad"),
        Count::Spins => ("Spins", "spin"),
        Count::Minis => ("Minis", "mini spin"),
        Count::SpinSingles => ("Spin singles", "spin single"),
        Count::SpinDoubles => ("Spin doubles", "spin double"),
        Count::SpinTriples => ("Spin triples", "spin triple"),
        Count::Perfects => ("Perfects", "perfect clear"),
        Count::Combo => ("Best combo", "combo"),
        Count::BackToBack => ("Best B2B", "back-to-back"),
        Count::Height => ("Height", "row"),
        Count::SincePerfect => ("Pieces", "piece"),
        Count::ComboBreaks => ("Breaks", "combo"),
        Count::Faults => ("Faults", "finesse fault"),
        Count::Holes => ("Holes", "covered cell"),
        _ => unreachable!("every count has words"),
    }
}

/// A spin is named by its pieces, unless any piece's counts.
pub(super) fn noun(count: Count, rules: &Rules) -> String {
    let noun = words(count).1;
    let is_full = matches!(count, Count::SpinSingles | Count::SpinDoubles | Count::SpinTriples);
    let letters: Vec<String> = rules.goal.spin_pieces.chars().map(String::from).collect();
    if !letters.is_empty() {
        noun.replace("spin", &format!("{}-spin", letters.join("- or ")))
    } else if is_full && rules.scoring.immobile != Spin::Full {
        format!("T-{noun}")
    } else {
        noun.into()
    }
}

/// So much of a count. A goal and its failure both take their figure from here.
pub(super) fn amount(count: Count, number: u32, rules: &Rules) -> String {
    match count {
        Count::Combo => format!("{} clears in a row", u64::from(number) + 1),
        Count::BackToBack => format!("{} hard clears in a row", u64::from(number) + 1),
        _ => counted(number as usize, &noun(count, rules)),
    }
}

/// What the score is under these rules.
pub fn score_label(rules: &Rules) -> &'static str {
    words(rules.scoring.count.unwrap_or(Count::Score)).0
}

pub fn goals(well: &Well) -> impl Iterator<Item = (Count, Stat)> {
    well.goals().map(|own| (own.count, goal(own)))
}

/// How much of its first goal a well has done, from 0 to 1.
pub fn done(well: &Well) -> Option<f32> {
    let goal = well.goals().find(|goal| goal.count != Count::Height)?;
    Some((goal.made as f32 / goal.target.max(1) as f32).min(1.0))
}

/// What is left before each failure but the time limit.
pub fn limits(well: &Well) -> impl Iterator<Item = Stat> {
    let queue = well.seats()[0].pieces_left().map(|left| remaining("Pieces left", left as u64));
    well.limits().map(limit).chain(queue)
}

fn goal(Progress { count, made, target, reached, .. }: Progress) -> Stat {
    let (made, target) = (thousands(made), thousands(target));
    let value = match count {
        Count::Height => format!("{made} → {target}"),
        _ => format!("{made} / {target}"),
    };
    Stat::new(words(count).0, value).toned(if reached { Tone::Accent } else { Tone::Plain })
}

fn remaining(label: &str, left: u64) -> Stat {
    Stat::new(label, thousands(left)).toned(if left <= 1 { Tone::Warning } else { Tone::Plain })
}

fn limit(Progress { count, made, target, .. }: Progress) -> Stat {
    let left = target.saturating_sub(made);
    match count {
        Count::Pieces | Count::SincePerfect => remaining("Pieces left", left),
        Count::ComboBreaks => Stat::new("Lives", left),
        _ => {
            let value = format!("{} < {}", thousands(made), thousands(target));
            Stat { value, ..remaining(words(count).0, left) }
        }
    }
}

/// One sentence; empty while the well is in play.
pub fn explain(well: &Well, rules: &Rules) -> String {
    let sentence = match (well.ending(), well.failure()) {
        (_, Some(Failure::Limit(count))) => return explain_limit(count, rules),
        (_, Some(Failure::OtherClear)) => {
            let wanted = well.goals().filter(|goal| goal.count.is_of_clears());
            let wanted: Vec<String> =
                wanted.map(|goal| format!("{}s", words(goal.count).1)).collect();
            return format!("Wrong clear: only {} are allowed.", wanted.join(" and "));
        }
        (_, Some(Failure::OutOfTime)) => {
            return format!("The time limit of {} ran out.", clock(rules.fail.time));
        }
        (_, Some(Failure::Resigned)) => "The game was given up.",
        (_, Some(Failure::OutOfPieces)) => "The pieces ran out.",
        (Some(Ending::Goal), _) => "You reached the goal.",
        (Some(Ending::TimeUp), _) => "Time is up.",
        (Some(Ending::BlockOut), _) => "The stack was in the way of a new piece.",
        (Some(Ending::LockOut), _) => "A piece landed above the well.",
        (Some(Ending::TopRow), _) => "A piece landed in the top row.",
        (Some(Ending::PushedOut), _) => "Garbage rose, and had no room left.",
        _ => "",
    };
    sentence.into()
}

/// Why reaching the limit on that count ended a game.
pub fn explain_limit(count: Count, rules: &Rules) -> String {
    let limit = rules.fail.of(count);
    let many = amount(count, limit, rules);
    match count {
        Count::SincePerfect => format!("No perfect clear came in {many}."),
        Count::ComboBreaks if limit == 1 => "The combo broke.".into(),
        Count::ComboBreaks => format!("{many} broke."),
        Count::Height => format!("The stack reached the limit of {many}."),
        Count::Holes if limit == 1 => "That left a hole.".into(),
        Count::Faults if limit == 1 => "That took more keys than it needed.".into(),
        Count::Level => format!("The level reached the limit of {limit}."),
        _ => format!("The limit of {many} was reached."),
    }
}
