//! A change of a room's game, which loses nothing that the host has arranged for another.

use super::Room;
use crate::lobby::Seat;
use crate::refusal::Refusal;
use crate::rules::{self, Contest};

impl Room {
    pub(super) fn change_rules(&mut self, text: &str) -> Result<(), Refusal> {
        let old = std::mem::replace(&mut self.mode, rules::read(text)?);
        let most_seats = rules::most_seats(&self.mode);
        if old.name != self.mode.name {
            let earlier = self.shelved.rounds.take(&self.mode.name);
            if let Some(rounds) = earlier.filter(|_| Contest::of(&self.mode) == Contest::Versus) {
                self.mode.rounds = rounds;
            }
            self.shelved.rounds.put(old.name.clone(), old.rounds);
        }
        if old.rules.players.teams != self.mode.rules.players.teams {
            self.change_teams(old.rules.players.teams.clone());
        }
        if most_seats > rules::most_seats(&old) {
            self.fill_seats();
            self.bring_back_computers();
        }
        self.shed_seats();
        self.rules = rules::write(&self.mode);
        self.has_light_rules = super::cost::are_light(&self.mode.rules);
        self.rules_revision += 1;
        self.players_wanted = self.players_wanted.min(most_seats);
        self.unready_all();
        Ok(())
    }

    /// Gives each seat the team that it last had in such a game, or else the mode's own. `old` are
    /// the teams that the last mode made.
    fn change_teams(&mut self, old: Vec<u32>) {
        let earlier = self.shelved.teams.take(&self.mode.rules.players.teams).unwrap_or_default();
        let count = self.lobby.seats.len() + self.shelved.seats.len();
        let usual: Vec<u8> = (0..count).map(|index| self.usual_terms(index).team).collect();
        let seats = self.lobby.seats.iter_mut().chain(self.shelved.seats.iter_mut().rev());
        let mut teams = Vec::new();
        for (seat, usual) in seats.zip(usual) {
            teams.push((seat.id, seat.terms.team));
            let own = earlier.iter().find(|(id, _)| *id == seat.id);
            seat.terms.team = own.map_or(usual, |&(_, team)| team);
        }
        self.shelved.teams.put(old, teams);
    }

    /// Until they fit the mode, computers leave and then the latest players wait as spectators.
    fn shed_seats(&mut self) {
        while self.lobby.seats.len() > rules::most_seats(&self.mode) {
            let seats = &mut self.lobby.seats;
            match seats.iter().rposition(|seat| seat.member().is_none()) {
                Some(computer) => self.shelved.seats.push(seats.remove(computer)),
                None => {
                    let latest = seats.last().and_then(Seat::member);
                    let party: Vec<Seat> =
                        seats.extract_if(.., |seat| seat.member() == latest).collect();
                    self.shelved.seats.extend(party.into_iter().rev());
                }
            }
        }
        let most = fourfall_engine::limits::WELLS as usize;
        self.shelved.seats.drain(..self.shelved.seats.len().saturating_sub(most));
    }

    fn bring_back_computers(&mut self) {
        while self.allows_computers
            && self.free_seats() > 0
            && let Some(index) = self.shelved.seats.iter().rposition(|seat| seat.member().is_none())
        {
            self.bring_back(self.distinct_name(&self.shelved.seats[index].name), index);
        }
    }

    /// Puts the shelved seat with that index where it was, with its terms and wins.
    pub(super) fn bring_back(&mut self, name: String, index: usize) {
        let seat = Seat { name, is_ready: false, ..self.shelved.seats.remove(index) };
        // Ids are given out in rising order.
        let place = self.lobby.seats.partition_point(|other| other.id.0 < seat.id.0);
        self.lobby.seats.insert(place, seat);
        self.revision += 1;
    }
}
