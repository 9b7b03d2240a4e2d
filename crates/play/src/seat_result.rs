//! How a match ended for one seat, as `verify` and a server both report it.

use crate::roster::Player;
use crate::series::{Series, Summary};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatResult {
    /// From 1.
    pub place: u32,
    /// Those that it won. Only versus and races have rounds.
    pub rounds: u32,
    pub summary: Summary,
}

impl SeatResult {
    /// In the order of the seats.
    pub fn all(series: &Series) -> Vec<Self> {
        let has_rounds = series.game.rules().players.versus;
        let places = series.places();
        let result = |(player, wins): (Player, u32)| Self {
            place: places[player.0] as u32,
            rounds: if has_rounds { wins } else { 0 },
            summary: series.summary_of(player),
        };
        series.players().zip(series.wins()).map(result).collect()
    }
}
