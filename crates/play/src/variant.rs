//! How a game differs from the standard one of its mode. Each variant has its own best.

use std::fmt;

const ASSISTED: &str = "assisted";
const SEED: &str = "seed=";
const SEPARATOR: &str = ", ";

/// The default is the standard game.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Variant {
    /// The changed rules, as `Mode::variant` names them.
    pub rules: String,
    /// A seed that the player chose.
    pub seed: Option<u64>,
    /// The player had a hint or an undo, or played on from a replay.
    pub assisted: bool,
}

impl Variant {
    /// From the form that records and replays store, which [`fmt::Display`] writes: the rules, the
    /// seed and then the assistance, each only if there is any.
    pub fn from_stored(text: &str) -> Self {
        let mut parts: Vec<&str> = text.split(SEPARATOR).collect();
        let assisted = parts.pop_if(|part| *part == ASSISTED).is_some();
        let seed = parts.last().and_then(|part| part.strip_prefix(SEED)?.parse().ok());
        if seed.is_some() {
            parts.pop();
        }
        Self { rules: parts.join(SEPARATOR), seed, assisted }
    }

    /// Whether its rules give that key of a mode another value.
    pub fn changes(&self, key: &str) -> bool {
        self.rules.split(SEPARATOR).any(|part| part.split_once('=').is_some_and(|own| own.0 == key))
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [
            Some(self.rules.clone()).filter(|rules| !rules.is_empty()),
            self.seed.map(|seed| format!("{SEED}{seed}")),
            self.assisted.then(|| ASSISTED.to_owned()),
        ];
        out.write_str(&parts.into_iter().flatten().collect::<Vec<_>>().join(SEPARATOR))
    }
}
