//! The value of `scoring.count`: the word `points`, or the name of something that a game counts.

use fourfall_engine::rules::Count;

use crate::toml_tree::{Fault, Node, toml_text};
use crate::toml_value::{expected_one_of, read_word};

const POINTS: &str = "points";

/// What a score can be, apart from points.
const SCORED: [Count; 18] = {
    use Count::*;
    [
        Lines,
        Level,
        Garbage,
        Risen,
        Pieces,
        Attack,
        Singles,
        Doubles,
        Triples,
        Quads,
        Spins,
        Minis,
        SpinSingles,
        SpinDoubles,
        SpinTriples,
        Perfects,
        Combo,
        BackToBack,
    ]
};

pub static SCORED_WORDS: [&str; SCORED.len() + 1] = {
    let (mut words, mut index) = ([POINTS; SCORED.len() + 1], 0);
    while index < SCORED.len() {
        words[index + 1] = SCORED[index].name();
        index += 1;
    }
    words
};

pub fn read_scored(node: &Node) -> Result<Option<Count>, Fault> {
    // Words are compared with hyphens, but a count is named as its keys are.
    let hyphenated = SCORED_WORDS.map(|word| word.replace('_', "-"));
    match read_word(node, &hyphenated.each_ref().map(String::as_str)) {
        Ok(index) => Ok(index.checked_sub(1).map(|index| SCORED[index])),
        Err(_) => expected_one_of(node, &SCORED_WORDS),
    }
}

pub fn write_scored(count: Option<Count>) -> String {
    toml_text(count.map_or(POINTS, Count::name))
}
