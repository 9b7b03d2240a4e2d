//! Rooms that a server arranges for ranked play, and the results that it is handed to keep.

use fourfall_engine::{Handling, Micros};

use super::played::Played;
use super::server_match::ServerMatch;
use super::{Member, QUIET, Room};
use crate::lobby::{Kind, MemberId};
use crate::message::{MatchId, Person, Token};
use crate::ranking::Standing;

/// Its players have this long to come.
const ARRIVAL: Micros = Micros::from_secs(15);
/// Those who came have this long to hear that the match is called off.
const CALLING_OFF: Micros = Micros::from_secs(2);
/// Players are told that a match is over once the server has kept it, or after this long.
const KEEPING: Micros = Micros::from_secs(2);

/// A ranked match that was not played, with the id of the player who was not there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Absence {
    /// They have made a rated duel void.
    Dodge(String),
    /// They never saw the seed of their daily game.
    UnusedTry(String),
}

impl Room {
    /// Makes a new room one for ranked play, with no host. Each of `players` is an id and a name.
    /// Returns their tokens, which alone give a seat.
    pub fn arrange(&mut self, kind: Kind, players: &[(String, String)], now: Micros) -> Vec<Token> {
        self.lobby.kind = kind;
        self.lobby.is_locked = true;
        self.arrive_by = Some(now + ARRIVAL);
        for (player, name) in players {
            let member = Member {
                player: Some(player.clone()),
                ..self.new_member(
                    vec![Person { name: name.clone(), handling: Handling::default() }],
                    true,
                    now,
                )
            };
            self.members.push(member);
        }
        self.settle(now);
        self.members.iter().map(|member| member.token).collect()
    }

    /// In an arranged room, a player's name is the server's to give.
    pub(super) fn take_handling(&mut self, id: MemberId, party: &[Person]) {
        if let Some((member, person)) =
            self.member_mut(id).filter(|own| own.player.is_some()).zip(party.first())
        {
            member.party[0].handling = person.handling;
        }
    }

    /// Whether a player of an arranged room has not come, or has left before its match.
    pub(super) fn is_called_off(&self, now: Micros) -> bool {
        self.arrive_by.is_some_and(|by| now >= by || self.members.len() < self.fewest_players())
    }

    /// Empties an arranged room whose match has not started in time, so that it closes. If nobody at
    /// all came to a duel, the fault may be the server's, and nobody is blamed.
    pub(super) fn close_if_nobody_came(&mut self, now: Micros) {
        let Some(by) = self.arrive_by.take_if(|by| now >= *by + CALLING_OFF) else { return };
        let (came, absent): (Vec<_>, Vec<_>) =
            self.members.iter().partition(|member| member.last_heard + QUIET >= by);
        if let [absent] = absent[..]
            && came.len() + 1 == self.fewest_players()
        {
            self.note_absence(absent.id);
        }
        while let Some(member) = self.members.last() {
            self.dismiss(member.id);
        }
    }

    pub(super) fn note_absence(&mut self, id: MemberId) {
        let player = self.member(id).and_then(|member| member.player.clone());
        self.absence = match self.lobby.kind {
            Kind::Rated if !self.is_stopping => player.map(Absence::Dodge),
            Kind::Solo if self.mode.daily => player.map(Absence::UnusedTry),
            _ => None,
        };
    }

    pub(super) fn fewest_players(&self) -> usize {
        if self.lobby.kind == Kind::Solo { 1 } else { 2 }
    }

    /// Whether the server keeps results, and there is one for it to take.
    pub fn has_played(&self) -> bool {
        self.keeps_results && self.tables.iter().any(ServerMatch::awaits_taking)
    }

    /// The match that has just ended, once. Answer with [`Room::confirm`].
    pub fn take_played(&mut self) -> Option<Played> {
        let kind = self.lobby.kind;
        let server_match =
            self.tables.iter_mut().find(|server_match| server_match.awaits_taking())?;
        server_match.is_taken = true;
        Some(server_match.played(kind))
    }

    /// Each is given once.
    pub fn take_absence(&mut self) -> Option<Absence> {
        self.absence.take().or_else(|| self.tables.back_mut()?.dodger.take().map(Absence::Dodge))
    }

    pub(super) fn is_disqualified(&self, member: MemberId) -> bool {
        let mut match_seats =
            self.tables.back().into_iter().flat_map(|server_match| &server_match.match_seats);
        match_seats.any(|match_seat| match_seat.owner == member && match_seat.is_disqualified)
    }

    /// The server has kept that match. `standings` are by player id, and may come in a later call.
    pub fn confirm(&mut self, id: MatchId, standings: &[(String, Standing)]) {
        let Some(server_match) = self.tables.iter_mut().find(|server_match| server_match.id == id)
        else {
            return;
        };
        server_match.is_announced = true;
        for match_seat in &mut server_match.match_seats {
            let own =
                standings.iter().find(|(player, _)| match_seat.player.as_ref() == Some(player));
            match_seat.standing = own.map(|&(_, standing)| standing).or(match_seat.standing);
        }
    }

    /// Whether a match is under way, or its end is yet to be announced.
    pub fn is_busy(&self) -> bool {
        self.tables.iter().any(|server_match| !server_match.is_announced)
    }

    pub(super) fn announce_ends(&mut self, now: Micros) {
        for server_match in
            self.tables.iter_mut().filter(|server_match| server_match.counts.is_some())
        {
            let ended = *server_match.ended_at.get_or_insert(now);
            server_match.is_announced |=
                !self.keeps_results || server_match.counts == Some(false) || now >= ended + KEEPING;
        }
    }

    /// What the member's last match did to their ranking.
    pub(super) fn standing(&self, member: MemberId) -> Option<(MatchId, Standing)> {
        let server_match = self.tables.back()?;
        Some((
            server_match.id,
            server_match
                .match_seats
                .iter()
                .find(|match_seat| match_seat.owner == member)?
                .standing?,
        ))
    }
}
