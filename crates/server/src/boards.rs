//! Which modes have a leaderboard, and what a game is worth on it.

use fourfall_modes::{Catalog, Mode, Rank};
use fourfall_net::lobby::Kind;
use fourfall_net::ranking::{Feat, Period, RATED_MODE};
use fourfall_net::rules;

use crate::outcome::Outcome;

pub const DAY: u64 = 24 * 60 * 60;
pub const PERIODS: [Period; 3] = [Period::AllTime, Period::Week, Period::Day];

pub struct Boards {
    solo: Vec<Mode>,
    pub rated: Mode,
}

impl Boards {
    pub fn new() -> Self {
        let catalog = Catalog::built_in();
        let solo = catalog.modes().filter(|mode| rules::has_leaderboard(mode)).cloned().collect();
        Self { solo, rated: catalog.find(RATED_MODE).expect("that mode is built in") }
    }

    /// The one that a result is for, if it is of a ranked game for one.
    pub fn of(&self, outcome: &Outcome) -> Option<&Mode> {
        self.solo(&outcome.mode).filter(|_| outcome.kind == Kind::Solo)
    }

    pub fn solo(&self, name: &str) -> Option<&Mode> {
        self.solo.iter().find(|mode| mode.name == name)
    }
}

pub fn feat(rank: Rank, score: u64, time_ms: u64, reached_goal: bool) -> Feat {
    match rank {
        Rank::Score => Feat::Score(score),
        Rank::Time if reached_goal => Feat::TimeMs(time_ms),
        Rank::Time => Feat::Unfinished,
    }
}

/// Lower is better. `None` for a game that earns no entry.
pub fn cost(feat: Feat) -> Option<i64> {
    match feat {
        Feat::Score(score @ 1..) => Some(-i64::try_from(score).unwrap_or(i64::MAX)),
        Feat::TimeMs(time) => time.try_into().ok(),
        _ => None,
    }
}

pub fn feat_of_cost(cost: i64) -> Feat {
    if cost < 0 { Feat::Score(cost.unsigned_abs()) } else { Feat::TimeMs(cost as u64) }
}

/// The Unix time at which the period that holds `date` ends.
pub fn end_of(period: Period, date: u64) -> u64 {
    let day = date / DAY;
    match period {
        Period::AllTime => u64::MAX,
        // The first day of 1970 was a Thursday.
        Period::Week => (day + 7 - (day + 3) % 7).saturating_mul(DAY),
        Period::Day => (day + 1).saturating_mul(DAY),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_week_begins_on_monday_at_midnight() {
        let monday = 1_798_416_000;
        let ends =
            [monday - 1, monday, monday + 7 * DAY - 1].map(|date| end_of(Period::Week, date));
        assert_eq!(ends, [monday, monday + 7 * DAY, monday + 7 * DAY]);
    }

    /// The database keeps one seed for each day, and one try for each player.
    #[test]
    fn there_is_one_daily_game() {
        assert_eq!(Boards::new().solo.iter().filter(|mode| mode.daily).count(), 1);
    }
}
