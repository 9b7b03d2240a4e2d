//! One socket's side of a room: what it may say and how often, and what it has yet to be told.

use fourfall_engine::Micros;

use super::feed::Feed;
use super::server_match::ServerMatch;
use super::{ROOM_BOTS, Room};
use crate::limits;
use crate::lobby::MemberId;
use crate::message::{Command, Goal, Hello, MatchId, ToClient, ToServer, encode};
use crate::ranking::Standing;
use crate::rate_limit::RateLimit;
use crate::refusal::Refusal;

/// The longest that a client goes without a packet, and without the echo of its own inputs.
const TICK: Micros = Micros::from_secs(1);
const ECHO: Micros = Micros::from_ms(100);
/// Among many players, and for spectators, news is gathered for this long. A client then draws once
/// for all of it.
const CROWD_GAP: Micros = Micros::from_ms(12);
const SPECTATOR_GAP: Micros = Micros::from_ms(33);

pub struct Connection {
    member: MemberId,
    number: u32,
    /// Answers that go out at once.
    replies: Vec<ToClient>,
    /// What it has been sent: the room's revisions, the last line of chat, and the match.
    revision: u32,
    rules_revision: u32,
    chat: u32,
    feed: Option<Feed>,
    standing: Option<(MatchId, Standing)>,
    commands_answered: u32,
    last_sent: Micros,
    last_heard: Micros,
    has_left: bool,
    messages: RateLimit,
    inputs: RateLimit,
    commands: RateLimit,
    lines: RateLimit,
}

impl Connection {
    /// Lets the sender of `hello` into the room, or back into it.
    pub fn enter(room: &mut Room, hello: &Hello, now: Micros) -> Result<Self, Refusal> {
        let (id, number) = (room.admit(hello, now)?, room.next_serial());
        let address = room.address.as_ref().map(ToString::to_string);
        let (code, mut connection) = (room.code, Self::new(id, number, now));
        let neighbours = room.neighbours.iter().map(ToString::to_string).collect();
        room.take_handling(id, &hello.party);
        room.note_computer(id, hello.is_computer);
        let member = room.member_mut(id).ok_or(Refusal::Removed)?;
        member.connection = Some(number);
        member.last_heard = now;
        connection.replies.push(ToClient::Welcome {
            member: id,
            token: member.token,
            code,
            address,
            neighbours,
        });
        let resume = hello.resume.as_ref().filter(|resume| resume.token == member.token);
        connection.feed = resume.and_then(|resume| {
            let progress = resume.progress.as_ref()?;
            Feed::resumed(
                room.tables.iter().find(|server_match| server_match.id == progress.match_id)?,
                progress,
            )
        });
        room.settle(now);
        room.revision += 1;
        if let Goal::Open(opening) = &hello.goal {
            for &level in &opening.computers {
                connection.command(room, Command::AddComputer(level), now);
            }
        }
        Ok(connection)
    }

    /// The one on which the room's computers play. It has no limits.
    pub(crate) fn of_room_bots(room: &Room, now: Micros) -> Self {
        let unlimited = RateLimit::new(1, Micros::ZERO);
        let token = crate::message::Token([0; 16]);
        Self {
            replies: vec![ToClient::Welcome {
                member: ROOM_BOTS,
                token,
                code: room.code,
                address: None,
                neighbours: Vec::new(),
            }],
            messages: unlimited,
            inputs: unlimited,
            ..Self::new(ROOM_BOTS, 0, now)
        }
    }

    fn new(member: MemberId, number: u32, now: Micros) -> Self {
        Self {
            member,
            number,
            replies: Vec::new(),
            revision: 0,
            rules_revision: 0,
            chat: 0,
            feed: None,
            standing: None,
            commands_answered: 0,
            last_sent: now,
            last_heard: now,
            has_left: false,
            // Each of a party's seats sends at most 125 in a second.
            messages: RateLimit::per_second(6000, 520),
            inputs: RateLimit::per_second(limits::INPUT_BURST, limits::INPUT_RATE),
            commands: RateLimit::per_second(40, 10),
            lines: RateLimit::per_second(5, 1),
        }
    }

    /// Whether its member has said goodbye, so that the socket can be closed.
    pub fn has_left(&self) -> bool {
        self.has_left
    }

    /// On an error, send that as the last message and [`close`](Self::close).
    pub fn receive(&mut self, room: &mut Room, bytes: &[u8], now: Micros) -> Result<(), Refusal> {
        self.check(room, now)?;
        if !self.messages.take(1, now) {
            return Err(Refusal::TooFast);
        }
        let message = ToServer::decode(bytes)?;
        self.last_heard = now;
        if let Some(member) = room.member_mut(self.member) {
            member.last_heard = now;
        }
        if let Some(server_match) = room.tables.back_mut() {
            server_match.hear_from(self.member, now);
        }
        match message {
            ToServer::Ping { sent, round_trip_ms } => {
                self.replies.retain(|reply| !matches!(reply, ToClient::Pong { .. }));
                self.replies.push(ToClient::Pong { sent, server_time: now });
                self.note_round_trip(room, round_trip_ms);
            }
            ToServer::Inputs { turn, first, batch } => {
                let party = room.lobby.seats_of(self.member).count().max(1);
                if !self.inputs.take(batch.inputs.len().div_ceil(party), now) {
                    return Err(Refusal::TooFast);
                }
                if let Some(server_match) =
                    room.tables.back_mut().filter(|server_match| server_match.counts.is_none())
                {
                    server_match.take(self.member, turn, first, batch, now)?;
                    if server_match.counts.is_some() {
                        room.settle(now);
                    }
                }
            }
            ToServer::Command(command) => {
                self.command(room, command, now);
                self.commands_answered = self.commands_answered.wrapping_add(1);
                self.revision = 0;
            }
            ToServer::Finished(id) => {
                if let Some(member) = room.member_mut(self.member) {
                    member.finished = Some(id);
                }
            }
            ToServer::Leave => {
                self.has_left = true;
                room.leave(self.member, now);
                room.settle(now);
            }
        }
        Ok(())
    }

    fn command(&mut self, room: &mut Room, command: Command, now: Micros) {
        let rate_limit =
            if matches!(command, Command::Say(_)) { &mut self.lines } else { &mut self.commands };
        let done = if rate_limit.take(1, now) {
            room.command(self.member, command, now)
        } else {
            Err(Refusal::TooFast)
        };
        if let Err(refusal) = done {
            self.replies.push(ToClient::Declined { command: self.commands_answered, refusal });
        }
    }

    /// Everyone is told only of a change that they would notice, and not during a match.
    fn note_round_trip(&mut self, room: &mut Room, new: u16) {
        let is_news = |old: u16| new > 0 && (old == 0 || old.abs_diff(new) > 10 + old / 4);
        let is_playing = room.is_playing();
        for seat in room.lobby.seats.iter_mut().filter(|seat| seat.member() == Some(self.member)) {
            if is_news(seat.round_trip_ms) && !is_playing && self.commands.take(1, self.last_heard)
            {
                seat.round_trip_ms = new;
                room.revision += 1;
            }
        }
    }

    fn check(&self, room: &Room, now: Micros) -> Result<(), Refusal> {
        match room.member(self.member) {
            _ if self.member == ROOM_BOTS => Ok(()),
            None => Err(Refusal::Removed),
            Some(member) if member.connection != Some(self.number) => Err(Refusal::Replaced),
            Some(_) if room.is_disqualified(self.member) => Err(Refusal::Inhuman),
            Some(_) if room.is_called_off(now) => Err(Refusal::CalledOff),
            Some(_) if now >= self.last_heard + limits::SILENCE => Err(Refusal::Silent),
            Some(_) => Ok(()),
        }
    }

    /// The next packet to send, if there is one yet. Ask again once it has been written.
    pub fn poll(&mut self, room: &Room, now: Micros) -> Result<Option<Vec<u8>>, Refusal> {
        self.check(room, now)?;
        if self.replies.is_empty() && now < self.resting_until(room) {
            return Ok(None);
        }
        let mut out = std::mem::take(&mut self.replies);
        if std::mem::replace(&mut self.rules_revision, room.rules_revision) != room.rules_revision {
            out.push(ToClient::Rules(room.rules.clone()));
        }
        if std::mem::replace(&mut self.revision, room.revision) != room.revision {
            out.push(ToClient::Lobby {
                lobby: room.lobby.clone(),
                answered: self.commands_answered,
            });
        }
        let unread = room.chat.partition_point(|line| line.number <= self.chat);
        out.extend(room.chat.range(unread..).cloned().map(ToClient::Chat));
        self.chat = room.chat.back().map_or(0, |line| line.number);
        // A packet has room for the rules or for a match's opening, but not for both.
        let has_room = !out.iter().any(|message| matches!(message, ToClient::Rules(_)));
        if let Some(server_match) = self.server_match(room).filter(|_| has_room) {
            let feed = self.feed.take().filter(|feed| feed.id == server_match.id);
            let feed = self.feed.insert(feed.unwrap_or_else(|| Feed::new(server_match)));
            if !out.is_empty()
                || now >= self.last_sent + ECHO
                || feed.has_news(server_match, self.member)
            {
                feed.fill(server_match, self.member, &mut out);
            }
        }
        if let Some((id, standing)) =
            room.standing(self.member).filter(|&new| self.standing.replace(new) != Some(new))
        {
            out.push(ToClient::Standing(id, standing));
        }
        if out.is_empty() && now >= self.last_sent + TICK {
            out.push(ToClient::Tick);
        }
        if out.is_empty() {
            return Ok(None);
        }
        self.last_sent = now;
        Ok(Some(out.iter().flat_map(encode).collect()))
    }

    /// Until then, [`poll`](Self::poll) has nothing but answers. It should be called then.
    pub fn resting_until(&self, room: &Room) -> Micros {
        let gap = match room.server_match() {
            Some(server_match)
                if !server_match
                    .match_seats
                    .iter()
                    .any(|match_seat| match_seat.owner == self.member) =>
            {
                SPECTATOR_GAP
            }
            Some(server_match) if server_match.match_seats.len() > 2 => CROWD_GAP,
            _ => Micros::ZERO,
        };
        self.last_sent + gap
    }

    /// The match to send: one that it is in the middle of, one that the member played and has no
    /// result of, or else the one under way.
    fn server_match<'a>(&self, room: &'a Room) -> Option<&'a ServerMatch> {
        let is_sent = |server_match: &ServerMatch| {
            self.feed.as_ref().is_some_and(|feed| feed.id == server_match.id)
        };
        let finished = room.member(self.member).and_then(|member| member.finished);
        let last_done = room.tables.iter().rposition(|server_match| {
            Some(server_match.id) == finished
                || is_sent(server_match) && self.feed.as_ref().is_some_and(Feed::is_finished)
        });
        room.tables.range(last_done.map_or(0, |index| index + 1)..).find(|server_match| {
            let has_played = self.member != ROOM_BOTS
                && server_match
                    .match_seats
                    .iter()
                    .any(|match_seat| match_seat.owner == self.member);
            is_sent(server_match) || has_played || server_match.counts.is_none()
        })
    }

    /// The socket has closed. The member's place is held for them to resume.
    pub fn close(self, room: &mut Room, now: Micros) {
        if let Some(member) = room.member_mut(self.member) {
            member.connection.take_if(|number| *number == self.number);
        }
        room.settle(now);
    }
}
