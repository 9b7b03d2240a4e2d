//! Who has given up or left, as the server has told a client.

use fourfall_play::Player;

use super::link::Trouble;
use crate::message::Departure;

#[derive(Default)]
pub struct Departures {
    pub this_round: Vec<(Player, Departure)>,
    /// With those of the round before. A round is announced as soon as the last one ends.
    pub since_last_round: Vec<(Player, Departure)>,
}

impl Departures {
    pub fn open_round(&mut self) {
        self.since_last_round = std::mem::take(&mut self.this_round);
    }

    /// Takes `all` of this round's, in a match of that many players.
    pub fn hear(&mut self, all: &[(u8, Departure)], players: usize) -> Result<(), Trouble> {
        if all.len() > players || all.iter().any(|&(seat, _)| usize::from(seat) >= players) {
            return Err(Trouble::Garbled);
        }
        self.this_round = all.iter().map(|&(seat, how)| (Player(seat.into()), how)).collect();
        self.since_last_round.retain(|(old, _)| self.this_round.iter().all(|(new, _)| new != old));
        self.since_last_round.extend(&self.this_round);
        Ok(())
    }
}
