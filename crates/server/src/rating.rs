//! Glicko-2, with each duel as a rating period of its own. As a new player costs nothing to make,
//! a duel counts for less against one, and against the same opponent again.

use fourfall_net::ranking::{PROVISIONAL_DUELS, RATED_MEETINGS};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

const WEEK: u64 = 7 * 24 * 60 * 60;
/// By then a rating is as uncertain as it gets.
const MOST_IDLE_WEEKS: u64 = 1200;
/// How much of its usual effect a duel against a provisional player has.
const PROVISIONAL_WEIGHT: f64 = 0.1;
/// Wins over a provisional player lift nobody further above them than this.
const MOST_LEAD: f64 = 100.0;
/// How many of a provisional player's duels one against a listed player stands for.
const LISTED_DUEL: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skill {
    pub rating: Glicko2Rating,
    pub duels_to_go: u32,
}

impl Default for Skill {
    fn default() -> Self {
        Self { rating: Glicko2Rating::new(), duels_to_go: PROVISIONAL_DUELS }
    }
}

impl Skill {
    pub fn is_provisional(self) -> bool {
        self.duels_to_go > 0
    }

    /// `full` is the rating that Glicko-2 gives them.
    fn after(self, full: Glicko2Rating, opponent: Self, meetings: u32) -> Self {
        let (old, mut weight) = (self.rating, 0.5_f64.powi(meetings as i32));
        if opponent.is_provisional() {
            weight *= PROVISIONAL_WEIGHT;
            if full.rating > old.rating {
                weight *= (1.0 - (old.rating - opponent.rating.rating) / MOST_LEAD).clamp(0.0, 1.0);
            }
        }
        let partway = |from: f64, to: f64| from + weight * (to - from);
        let rating = Glicko2Rating {
            rating: partway(old.rating, full.rating),
            deviation: partway(old.deviation, full.deviation),
            volatility: partway(old.volatility, full.volatility),
        };
        let duels = if opponent.is_provisional() { 1 } else { LISTED_DUEL };
        Self { rating, duels_to_go: self.duels_to_go.saturating_sub(duels) }
    }
}

/// A rating grows less certain for each week since its player's last duel.
pub fn after_rest(rating: Glicko2Rating, seconds: u64) -> Glicko2Rating {
    (0..MOST_IDLE_WEEKS.min(seconds / WEEK)).fold(rating, |rating, _| decay_deviation(&rating))
}

/// `meetings` is how many duels the two had already played that day.
pub fn after_duel([one, other]: [Skill; 2], won: [bool; 2], meetings: u32) -> [Skill; 2] {
    if meetings >= RATED_MEETINGS {
        return [one, other];
    }
    let outcome = match won {
        [true, false] => Outcomes::WIN,
        [false, true] => Outcomes::LOSS,
        _ => Outcomes::DRAW,
    };
    let full = glicko2(&one.rating, &other.rating, &outcome, &Glicko2Config::new());
    [one.after(full.0, other, meetings), other.after(full.1, one, meetings)]
}

/// As players see it.
pub fn shown(rating: f64) -> i32 {
    rating.round() as i32
}

#[cfg(test)]
mod tests {
    use super::*;

    fn listed() -> Skill {
        Skill { duels_to_go: 0, ..Skill::default() }
    }

    fn win(both: [Skill; 2], meetings: u32) -> [Skill; 2] {
        after_duel(both, [true, false], meetings)
    }

    fn points(both: [Skill; 2]) -> [i32; 2] {
        both.map(|own| shown(own.rating.rating))
    }

    #[test]
    fn a_provisional_opponent_moves_a_rating_a_tenth_as_far() {
        assert_eq!(points(win([listed(), listed()], 0)), [1662, 1338]);
        assert_eq!(points(win([Skill::default(), listed()], 0)), [1662, 1484]);
        assert_eq!(points(win([Skill::default(); 2], 0)), [1516, 1484]);
    }

    #[test]
    fn no_number_of_new_players_lifts_a_rating_past_1600() {
        let farm =
            |wins| (0..wins).fold(Skill::default(), |own, _| win([own, Skill::default()], 0)[0]);
        assert!(farm(10).is_provisional() && !farm(15).is_provisional());
        assert!((1590..=1600).contains(&shown(farm(10_000).rating.rating)));
    }

    #[test]
    fn each_further_duel_of_a_day_counts_half_and_the_fourth_not_at_all() {
        let winners = [0, 1, 2, 3].map(|meetings| win([Skill::default(), listed()], meetings)[0]);
        assert_eq!(winners.map(|own| shown(own.rating.rating)), [1662, 1581, 1541, 1500]);
        assert_eq!(winners.map(|own| own.duels_to_go), [12, 12, 12, 15]);
    }
}
