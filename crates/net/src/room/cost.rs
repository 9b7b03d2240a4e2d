//! Which of a room's work is sure to be brief, so that a server can keep the rest from its other
//! rooms.

use std::sync::LazyLock;

use fourfall_engine::rules::{Cascade, Rules};
use fourfall_modes::Catalog;

use crate::message::{Command, ToServer};

/// A player's keys come a few to a message. One that is longer than this holds a burst of them, or
/// rules.
const SHORT_MESSAGE: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cost {
    /// It is brief in any room.
    Slight,
    /// It may start a match, or play some of one.
    OfMatch,
    /// It may be long in any room.
    Large,
}

impl Cost {
    /// Of [receiving](super::Connection::receive) those bytes.
    pub fn of_message(bytes: &[u8]) -> Self {
        if bytes.len() > SHORT_MESSAGE {
            return Self::Large;
        }
        match ToServer::decode(bytes) {
            Ok(ToServer::Command(Command::Rules(_) | Command::Party(_))) => Self::Large,
            Ok(ToServer::Ping { .. }) | Err(_) => Self::Slight,
            Ok(_) => Self::OfMatch,
        }
    }
}

/// Whether pieces move, lock and clear as in a built-in mode with no cascade. Nothing is assumed of
/// other rules, as there are too many ways to make them costly.
pub(super) fn are_light(rules: &Rules) -> bool {
    static LIGHT: LazyLock<Vec<Rules>> = LazyLock::new(|| {
        let catalog = Catalog::built_in();
        let all = catalog.modes().map(|mode| essentials(&mode.rules));
        all.filter(|rules| rules.gravity.cascade == Cascade::Off).collect()
    });
    LIGHT.contains(&essentials(rules))
}

/// Without what has no bearing on the cost of an input.
fn essentials(rules: &Rules) -> Rules {
    let mut rules = rules.clone();
    rules.players = Rules::default().players;
    (rules.goal, rules.fail, rules.fade) = Default::default();
    rules.levels.start = 1;
    rules.deal.previews = 0;
    rules
}
