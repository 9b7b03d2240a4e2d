//! The kinds of mistake that a player repeats.

use fourfall_bot::coach::{Lesson, Reason};
use serde::{Deserialize, Serialize};

/// Their names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Habit {
    Misdrops,
    Holes,
    Burying,
    Spins,
    Perfects,
}

impl Habit {
    /// `None` for a mistake that no drill works on.
    pub fn of(lesson: &Lesson) -> Option<Self> {
        match lesson.reason {
            _ if lesson.is_misdrop => Some(Self::Misdrops),
            Reason::MadeHole { .. } | Reason::CoveredWell { .. } | Reason::Jagged => {
                Some(Self::Holes)
            }
            Reason::BuriedHole { .. } | Reason::NearTop => Some(Self::Burying),
            Reason::MissedSpin | Reason::SpoiledSlot { .. } => Some(Self::Spins),
            Reason::MissedPerfect { .. } => Some(Self::Perfects),
            _ => None,
        }
    }
}
