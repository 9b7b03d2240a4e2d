//! When a room's match starts, and what is left when it ends.

use fourfall_engine::{Handling, Micros};
use fourfall_modes::Level;
use fourfall_play::{Header, Variant};

use super::server_match::{MatchSeat, ServerMatch};
use super::{ROOM_BOTS, Room};
use crate::limits;
use crate::lobby::{Kind, Seat, Sitter, Status};
use crate::message::MatchId;
use crate::robot::Robot;
use crate::rules::{self, Contest};

/// Online games are ranked apart from those at one machine.
fn variant(kind: Kind) -> Variant {
    let name = match kind {
        Kind::Friends => "online",
        Kind::Rated => "rated",
        Kind::Solo => "ranked",
    };
    Variant { rules: name.into(), ..Variant::default() }
}

impl Room {
    /// What `seats` lack for a match, apart from being ready.
    fn lack(&self, seats: &[&Seat]) -> Option<Status> {
        let has_person = seats.iter().any(|seat| seat.member().is_some());
        let missing = self.players_wanted.max(self.fewest_players()).saturating_sub(seats.len());
        let is_one_team =
            seats.iter().all(|seat| seat.terms.team > 0 && seat.terms.team == seats[0].terms.team);
        if missing > 0 || !has_person {
            Some(Status::NeedsPlayers(missing.max(1) as u8))
        } else {
            (is_one_team && Contest::of(&self.mode) == Contest::Versus)
                .then_some(Status::NeedsOpponent)
        }
    }

    pub(super) fn start_if_ready(&mut self, now: Micros) {
        self.lobby.is_stopping = self.is_stopping;
        if self.is_playing() {
            return;
        }
        if self.is_stopping {
            self.lobby.status = Status::Stopping;
            return;
        }
        let all: Vec<&Seat> = self.lobby.seats.iter().collect();
        let ready: Vec<&Seat> = all.iter().copied().filter(|seat| seat.is_ready).collect();
        let (lack, is_everyone) = (self.lack(&all), ready.len() == all.len());
        // Bots are always ready, so they alone do not hurry the person whose room it is.
        let awaits_host = ready.iter().all(|seat| seat.is_computer)
            && self.lobby.seats_of(self.lobby.host).any(|seat| !seat.is_computer);
        let are_enough = self.lack(&ready).is_none() && !awaits_host;
        self.waiting_since = are_enough.then(|| self.waiting_since.unwrap_or(now));
        self.lobby.status = match self.waiting_since.map(|since| since + limits::IDLE) {
            Some(due) if is_everyone || now >= due => self.start(now),
            Some(due) => Status::StartsAt(due),
            None => lack.unwrap_or(Status::NeedsReady),
        };
    }

    /// Freezes the roster in one step. Those who are not ready watch.
    fn start(&mut self, now: Micros) -> Status {
        self.waiting_since = None;
        self.arrive_by = None;
        let idle = self.lobby.seats.iter().filter(|seat| !seat.is_ready).filter_map(Seat::member);
        for id in idle.collect::<Vec<_>>() {
            self.unseat(id);
            if let Some(member) = self.member_mut(id) {
                member.wants_seat = false;
            }
        }
        self.unready_all();
        let Ok(mode) = rules::for_match(&self.mode, &self.lobby.seats) else {
            return Status::NeedsReady;
        };
        let (match_seats, handling) =
            (0..self.lobby.seats.len()).map(|index| self.match_seat(index)).unzip();
        let (id, date) = (MatchId((self.random)()), self.epoch + now.ms() / 1000);
        let (kind, daily) = (self.lobby.kind, self.mode.daily_seed(date));
        let seed = self.seed.or(daily).unwrap_or_else(|| (self.random)() >> 32);
        let variant = variant(kind);
        let turn = self.tables.back().map_or(0, ServerMatch::turn) + 1;
        let mut server_match = ServerMatch::new(
            id,
            Header { mode, variant, seed, handling },
            match_seats,
            turn,
            (now, date),
        );
        server_match.is_ranked = kind != Kind::Friends;
        let last = self.tables.back().map(|last| last.id);
        self.tables.retain(|old| Some(old.id) == last || !old.is_announced);
        self.tables.push_back(server_match);
        self.players_wanted = 0;
        Status::Playing
    }

    fn match_seat(&self, index: usize) -> (MatchSeat, Handling) {
        let seat = &self.lobby.seats[index];
        let (owner, level, handling) = match seat.sitter {
            Sitter::Computer(level) => (
                ROOM_BOTS,
                Some(level),
                Level::at(level.into()).map(Robot::handling).unwrap_or_default(),
            ),
            Sitter::Member(id) => {
                let before =
                    self.lobby.seats[..index].iter().filter(|other| other.sitter == seat.sitter);
                let person = self.member(id).and_then(|member| member.party.get(before.count()));
                (id, None, person.map_or_else(Handling::default, |person| person.handling))
            }
        };
        let player = self.member(owner).and_then(|member| member.player.clone());
        let is_computer = seat.is_computer;
        (
            MatchSeat { seat: seat.id, owner, level, is_computer, player, ..MatchSeat::default() },
            handling,
        )
    }

    /// Gives the winners of a match that has just ended their win, once.
    pub(super) fn count_result(&mut self) {
        if self.lobby.status != Status::Playing || self.is_playing() {
            return;
        }
        self.lobby.status = Status::NeedsReady;
        let winners = self.tables.back().map(ServerMatch::winners).unwrap_or_default();
        for seat in self.lobby.seats.iter_mut().filter(|seat| winners.contains(&seat.id)) {
            seat.wins += 1;
        }
    }
}
