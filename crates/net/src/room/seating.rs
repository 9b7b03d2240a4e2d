//! Who gets a seat, under which name and in which team.

use fourfall_modes::Level;
use fourfall_modes::MOST_PEOPLE;

use super::{Room, lookalike};
use crate::lobby::{MemberId, Seat, SeatId, Sitter, Terms, computer_name};
use crate::message::Person;
use crate::refusal::Refusal;
use crate::{limits, rules, text};

impl Room {
    /// With its names cleaned.
    pub(super) fn checked(party: &[Person]) -> Result<Vec<Person>, Refusal> {
        if !(1..=MOST_PEOPLE).contains(&party.len()) {
            return Err(Refusal::NoSeat);
        }
        party
            .iter()
            .map(|person| Ok(Person { name: text::name(&person.name)?, ..*person }))
            .collect()
    }

    pub(super) fn free_seats(&self) -> usize {
        rules::most_seats(&self.mode).saturating_sub(self.lobby.seats.len())
    }

    pub(super) fn distinct_name(&self, wanted: &str) -> String {
        let seats = self.lobby.seats.iter().map(|seat| &seat.name);
        let names = seats.chain(self.members.iter().map(|member| &member.name));
        lookalike::distinct(wanted, names.map(String::as_str))
    }

    /// Seats those who are waiting, in the order that they came. The roster is frozen in a match.
    pub(super) fn fill_seats(&mut self) {
        for index in 0..self.members.len() {
            let member = &self.members[index];
            let is_waiting = member.wants_seat && self.lobby.seats_of(member.id).next().is_none();
            if is_waiting && !self.is_playing() && member.party.len() <= self.free_seats() {
                let (id, first) = (member.id, member.name.clone());
                self.seat_person(first, id);
                self.seat_rest_of_party(index);
            }
        }
    }

    fn seat_rest_of_party(&mut self, index: usize) {
        let (id, party) = (self.members[index].id, self.members[index].party.clone());
        for person in &party[1..] {
            self.seat_person(self.distinct_name(&person.name), id);
        }
    }

    /// In a seat that a smaller game took from that member, or else in a new one.
    fn seat_person(&mut self, name: String, member: MemberId) {
        match self.shelved.seats.iter().rposition(|seat| seat.member() == Some(member)) {
            Some(index) => self.bring_back(name, index),
            None => self.add_seat(name, Sitter::Member(member)),
        }
    }

    fn add_seat(&mut self, name: String, sitter: Sitter) {
        let size =
            |&team: &u8| self.lobby.seats.iter().filter(|seat| seat.terms.team == team).count();
        let team = self.teams().min_by_key(size).unwrap_or(0);
        let seat = Seat {
            id: SeatId(self.next_serial()),
            name,
            sitter,
            is_computer: matches!(sitter, Sitter::Computer(_)),
            terms: Terms { team, ..self.usual_terms(self.lobby.seats.len()) },
            is_ready: false,
            is_away: false,
            held_until: None,
            round_trip_ms: 0,
            wins: 0,
        };
        self.lobby.seats.push(seat);
        self.revision += 1;
    }

    /// Those that the mode has, up to the lobby's limit.
    fn teams(&self) -> impl Iterator<Item = u8> + use<> {
        let most =
            self.mode.rules.players.teams.iter().max().filter(|_| self.mode.rules.players.versus);
        1..=most.map_or(0, |&most| most.min(limits::TEAMS.into()) as u8)
    }

    /// The team and handicap that the mode gives that seat.
    pub(super) fn usual_terms(&self, index: usize) -> Terms {
        let players = &self.mode.rules.players;
        let handicap = players.handicaps.get(index).cloned().unwrap_or_default();
        Terms {
            team: players.team_of(index).map_or(0, |team| team.min(limits::TEAMS.into()) as u8),
            attack: handicap.attack as u16,
            levels: handicap.levels.min(99) as u8,
        }
    }

    pub(super) fn unseat(&mut self, member: MemberId) {
        self.lobby.seats.retain(|seat| seat.member() != Some(member));
        self.shelved.seats.retain(|seat| seat.member() != Some(member));
        self.revision += 1;
    }

    /// The first of them keeps their seat, with its terms and wins. In a match, new names wait for
    /// its end.
    pub(super) fn change_party(&mut self, id: MemberId, party: &[Person]) -> Result<(), Refusal> {
        let (party, seated) = (Self::checked(party)?, self.lobby.seats_of(id).count());
        let index =
            self.members.iter().position(|member| member.id == id).ok_or(Refusal::Removed)?;
        let names = |party: &[Person]| party.iter().map(|one| one.name.clone()).collect::<Vec<_>>();
        if names(&party) == names(&self.members[index].party) {
            self.members[index].party = party;
            self.members[index].next_party = None;
            return Ok(());
        }

        if seated > 0 && party.len() > seated + self.free_seats() {
            return Err(Refusal::NoSeat);
        }
        if seated > 0 && self.is_playing() {
            self.members[index].next_party = Some(party);
            return Ok(());
        }
        let place = self.lobby.seats.iter().position(|seat| seat.member() == Some(id));
        let first = place.map(|place| (place, self.lobby.seats[place].clone()));
        self.unseat(id);
        self.members[index].name.clear();
        let name = self.distinct_name(&party[0].name);
        self.members[index].name = name.clone();
        self.members[index].party = party;
        if let Some((place, seat)) = first {
            self.lobby.seats.insert(place, Seat { name, is_ready: false, ..seat });
            self.seat_rest_of_party(index);
        }
        Ok(())
    }

    /// Makes the changes that were asked for during a match, once it is over.
    pub(super) fn change_waiting_parties(&mut self) {
        if self.is_playing() {
            return;
        }
        for index in 0..self.members.len() {
            let Some(mut party) = self.members[index].next_party.take() else { continue };
            let id = self.members[index].id;
            // Another party may have grown into the free seats first.
            party.truncate(self.lobby.seats_of(id).count() + self.free_seats());
            _ = self.change_party(id, &party);
        }
    }

    fn name_for_level(&self, level: u8) -> Result<String, Refusal> {
        let level = Level::at(level.into()).ok_or(Refusal::Malformed)?;
        Ok(self.distinct_name(&computer_name(level)))
    }

    pub(super) fn add_computer(&mut self, level: u8) -> Result<(), Refusal> {
        if !self.allows_computers {
            return Err(Refusal::NoComputers);
        }
        if self.free_seats() == 0 {
            return Err(Refusal::NoSeat);
        }
        self.add_seat(self.name_for_level(level)?, Sitter::Computer(level));
        Ok(())
    }

    /// For a server that no longer has the time for them.
    pub fn unseat_computers(&mut self) {
        self.lobby.seats.retain(|seat| seat.member().is_some());
        self.revision += 1;
    }

    pub(super) fn set_computer_level(&mut self, id: SeatId, level: u8) -> Result<(), Refusal> {
        let name = self.name_for_level(level)?;
        let is_other =
            |seat: &&mut Seat| seat.member().is_none() && seat.sitter != Sitter::Computer(level);
        if let Some(seat) = self.lobby.seats.iter_mut().find(|seat| seat.id == id).filter(is_other)
        {
            seat.name = name;
            seat.sitter = Sitter::Computer(level);
        }
        Ok(())
    }
}
