//! A room on a server: who is in it, what they will play, and the matches that they do.

mod changing_game;
mod commands;
mod connection;
mod cost;
mod feed;
mod log;
mod lookalike;
mod played;
mod ranked;
mod seating;
mod server_match;
mod shelved;
mod starting;

pub use connection::Connection;
pub use cost::Cost;
pub use played::{Played, PlayedSeat};
pub use ranked::Absence;

use std::collections::VecDeque;

use fourfall_engine::Micros;
use fourfall_modes::Mode;

use crate::address::{Code, Server};
use crate::lobby::{ChatLine, Kind, Lobby, MemberId, Sitter, Spectator};
use crate::message::{Hello, MatchId, Opening, Person, Token};
use crate::ranking::PublicRoom;
use crate::refusal::{BadRules, Refusal};
use crate::{limits, rules, text};
use server_match::ServerMatch;
use shelved::Shelved;

/// The member whose connection plays the room's computers.
const ROOM_BOTS: MemberId = MemberId(0);
/// The host keeps the role through a loss of their link that is no longer than this, as in a reload.
const HOST_AWAY: Micros = Micros::from_secs(10);
/// A client speaks every second, so after this its link is taken for lost.
const QUIET: Micros = Micros::from_ms(2500);
/// How often to look for what time alone changes: where someone may be waited for, in a match
/// that its inputs drive, and outside one.
const CLOSE_TICK: Micros = Micros::from_ms(50);
const MATCH_TICK: Micros = Micros::from_ms(250);
const LOBBY_TICK: Micros = Micros::from_ms(500);
/// One message can let the match play every input that has waited for it.
const SHORT_BACKLOG: usize = 200;

pub struct Room {
    code: Code,
    /// Where others can reach the server, if it knows.
    address: Option<Server>,
    /// Gives numbers that no client can guess.
    random: Box<dyn FnMut() -> u64 + Send>,
    /// The Unix time at which the server's clock read zero.
    epoch: u64,
    rules: String,
    mode: Mode,
    /// Whether its inputs are known to be cheap to play.
    has_light_rules: bool,
    /// The first match waits for this many, and every match has this seed.
    players_wanted: usize,
    seed: Option<u64>,
    members: Vec<Member>,
    lobby: Lobby,
    shelved: Shelved,
    /// These count the changes to the lobby and to the rules.
    revision: u32,
    rules_revision: u32,
    chat: VecDeque<ChatLine>,
    /// The last two matches, so that a player who was away at the end of one can still be sent it.
    tables: VecDeque<ServerMatch>,
    /// The last number given to a member, a seat or a connection.
    serial: u32,
    /// When anyone who is not ready last did something, while enough others are.
    waiting_since: Option<Micros>,
    last_occupied: Micros,
    /// Whether the server has the time to play computers here.
    pub allows_computers: bool,
    /// Whether it [takes](Room::take_played) the matches that end.
    pub keeps_results: bool,
    /// Whether it is stopping, so that no match may start.
    pub is_stopping: bool,
    /// Some of its other nodes.
    pub neighbours: Vec<Server>,
    /// In a room that it has arranged, until the first match starts: when the players must have come.
    arrive_by: Option<Micros>,
    /// Why that match was called off, until the server takes it.
    absence: Option<Absence>,
}

struct Member {
    id: MemberId,
    token: Token,
    party: Vec<Person>,
    /// The one that they asked for during the match under way.
    next_party: Option<Vec<Person>>,
    /// Their name while they have no seat.
    name: String,
    /// They take a seat whenever one is free.
    wants_seat: bool,
    /// Their client is one of the game's own computers.
    is_computer: bool,
    /// The number of their connection; `None` while they have none.
    connection: Option<u32>,
    last_heard: Micros,
    /// The last match whose result they have.
    finished: Option<MatchId>,
    /// Whom the server knows them as, in ranked play.
    player: Option<String>,
}

impl Member {
    fn is_away(&self, now: Micros) -> bool {
        self.connection.is_none() || now > self.last_heard + QUIET
    }
}

impl Room {
    /// `date` is the Unix time `now`.
    pub fn open(
        code: Code,
        opening: &Opening,
        address: Option<Server>,
        random: Box<dyn FnMut() -> u64 + Send>,
        (now, date): (Micros, u64),
    ) -> Result<Self, Refusal> {
        let mode = rules::read(&opening.rules)?;
        let most = rules::most_seats(&mode);
        if usize::from(opening.players).max(opening.computers.len() + 1) > most {
            return Err(Refusal::BadRules(BadRules::MostPlayers(most as u8)));
        }
        Ok(Self {
            code,
            address,
            random,
            epoch: date.saturating_sub(now.ms() / 1000),
            rules: rules::write(&mode),
            has_light_rules: cost::are_light(&mode.rules),
            mode,
            players_wanted: opening.players.into(),
            seed: opening.seed,
            members: Vec::new(),
            lobby: Lobby::default(),
            shelved: Shelved::default(),
            revision: 1,
            rules_revision: 1,
            chat: VecDeque::new(),
            tables: VecDeque::new(),
            serial: 0,
            waiting_since: None,
            last_occupied: now,
            allows_computers: true,
            keeps_results: false,
            is_stopping: false,
            neighbours: Vec::new(),
            arrive_by: None,
            absence: None,
        })
    }

    pub fn code(&self) -> Code {
        self.code
    }

    pub fn lobby(&self) -> &Lobby {
        &self.lobby
    }

    pub fn is_playing(&self) -> bool {
        self.server_match().is_some()
    }

    /// Whether work of that cost is sure to be brief here, now.
    pub fn is_brief(&self, cost: Cost) -> bool {
        match cost {
            Cost::Slight => true,
            Cost::OfMatch => {
                self.has_light_rules
                    && self
                        .server_match()
                        .is_none_or(|server_match| !server_match.has_backlog_over(SHORT_BACKLOG))
            }
            Cost::Large => false,
        }
    }

    /// Whether a [`RoomBots`](crate::RoomBots) is needed.
    pub fn needs_room_bots(&self) -> bool {
        !self.members.is_empty()
            && self.lobby.seats.iter().any(|seat| matches!(seat.sitter, Sitter::Computer(_)))
    }

    /// Whether `hello` has the token of one of its members.
    pub fn knows(&self, hello: &Hello) -> bool {
        let mut tokens =
            hello.resume.iter().map(|resume| &resume.token).chain(&hello.stored_tokens);
        tokens.any(|token| self.members.iter().any(|member| member.token == *token))
    }

    /// Whether it has been empty for long enough to close.
    pub fn is_abandoned(&self, now: Micros) -> bool {
        let stays =
            if self.lobby.kind == Kind::Friends { limits::EMPTY_ROOM } else { Micros::ZERO };
        self.members.is_empty() && !self.is_busy() && now >= self.last_occupied + stays
    }

    /// How it is listed, if it is open to anyone.
    pub fn listing(&self) -> Option<PublicRoom> {
        let host = self
            .lobby
            .name_of(self.lobby.host)
            .filter(|_| self.lobby.is_public && !self.lobby.is_locked)?;
        Some(PublicRoom {
            code: self.code,
            host: host.into(),
            mode: text::clean(&self.mode.name),
            players: self.lobby.seats.len() as u32,
            seats: rules::most_seats(&self.mode) as u32,
            is_playing: self.is_playing(),
        })
    }

    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    /// Lets time pass.
    pub fn advance(&mut self, now: Micros) {
        while let Some(gone) = self.members.iter().min_by_key(|member| member.last_heard)
            && now >= gone.last_heard + limits::SEAT_HELD
        {
            self.remove(gone.id);
        }
        self.close_if_nobody_came(now);
        if !self.members.is_empty() {
            self.last_occupied = now;
        }
        if let Some(server_match) = self.tables.back_mut() {
            server_match.advance(now);
        }
        self.settle(now);
    }

    /// Ends the match under way, as its host can, for a server that is stopping.
    pub fn stop_match(&mut self, now: Micros) {
        if let Some(server_match) = self.tables.back_mut() {
            server_match.interrupt();
        }
        self.settle(now);
    }

    /// When to call [`Room::advance`] next.
    pub fn next_wake(&self, now: Micros) -> Micros {
        let is_shared = self.mode.players() > 1 && !self.mode.rules.players.versus;
        let is_steady =
            self.server_match().is_some() && self.lobby.seats.iter().all(|seat| !seat.is_away);
        now + match self.is_busy() {
            true if is_steady && !is_shared => MATCH_TICK,
            true => CLOSE_TICK,
            false => LOBBY_TICK,
        }
    }

    /// The match that is under way.
    fn server_match(&self) -> Option<&ServerMatch> {
        self.tables.back().filter(|server_match| server_match.counts.is_none())
    }

    fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    fn member_mut(&mut self, id: MemberId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id == id)
    }

    fn next_serial(&mut self) -> u32 {
        self.serial += 1;
        self.serial
    }

    /// The member that `hello` resumes or, failing that, a new one.
    fn admit(&mut self, hello: &Hello, now: Micros) -> Result<MemberId, Refusal> {
        if hello.is_computer && self.lobby.kind != Kind::Friends {
            return Err(Refusal::PeopleOnly);
        }
        let is_own =
            |member: &&Member| hello.resume.as_ref().is_some_and(|own| own.token == member.token);
        let is_left =
            |member: &&Member| hello.stored_tokens.contains(&member.token) && member.is_away(now);
        let left = self.members.iter().filter(is_left).max_by_key(|member| member.last_heard);
        if let Some(member) = self.members.iter().find(is_own).or(left) {
            return Ok(member.id);
        }
        // A ranked room has no host. To anyone who has no seat in it, or has left it, it is closed.
        if self.lobby.kind != Kind::Friends || self.is_abandoned(now) {
            return Err(Refusal::NoSuchRoom);
        }
        if self.lobby.is_locked && !self.members.is_empty() {
            return Err(Refusal::Locked);
        }
        let party = Self::checked(&hello.party)?;
        let has_seats = !hello.watches && !self.is_playing() && party.len() <= self.free_seats();
        if !has_seats && self.lobby.spectators.len() >= limits::SPECTATORS {
            return Err(Refusal::RoomFull);
        }
        let member = self.new_member(party, !hello.watches, now);
        Ok(self.members.push_mut(member).id)
    }

    fn new_member(&mut self, party: Vec<Person>, wants_seat: bool, now: Micros) -> Member {
        let secret = u128::from((self.random)()) << 64 | u128::from((self.random)());
        Member {
            id: MemberId(self.next_serial()),
            token: Token(secret.to_le_bytes()),
            name: self.distinct_name(&party[0].name),
            party,
            next_party: None,
            wants_seat,
            is_computer: false,
            connection: None,
            last_heard: now,
            finished: None,
            player: None,
        }
    }

    /// A seat that a computer has played counts as a computer's for the whole match.
    fn note_computer(&mut self, id: MemberId, is_computer: bool) {
        if let Some(member) = self.member_mut(id) {
            member.is_computer = is_computer;
        }
        if let Some(server_match) =
            self.tables.back_mut().filter(|server_match| server_match.counts.is_none())
        {
            for match_seat in server_match.match_seats_of(id) {
                match_seat.is_computer |= is_computer;
            }
        }
    }

    /// The member has said goodbye.
    fn leave(&mut self, id: MemberId, now: Micros) {
        if self.arrive_by.is_some() && !self.is_called_off(now) {
            self.note_absence(id);
        }
        self.dismiss(id);
        if let Some(server_match) = self.tables.back_mut() {
            server_match.leave(id, self.members.iter().all(|member| member.is_away(now)));
        }
    }

    fn remove(&mut self, id: MemberId) {
        self.dismiss(id);
        if let Some(server_match) = self.tables.back_mut() {
            server_match.forfeit(id);
        }
    }

    fn dismiss(&mut self, id: MemberId) {
        self.members.retain(|member| member.id != id);
        self.unseat(id);
    }

    /// After any change: counts a match that has ended, fills seats, passes on the host's role,
    /// and starts a match if it is time.
    fn settle(&mut self, now: Micros) {
        let before = self.lobby.clone();
        self.count_result();
        self.change_waiting_parties();
        self.announce_ends(now);
        self.fill_seats();
        for seat in &mut self.lobby.seats {
            let owner = self.members.iter().find(|member| Some(member.id) == seat.member());
            let away = owner.filter(|member| member.is_away(now));
            let held_until = away.map(|member| member.last_heard + limits::SEAT_HELD);
            seat.held_until = held_until.map(|until| until.min(self.arrive_by.unwrap_or(until)));
            seat.is_away = away.is_some();
            seat.is_computer = owner.is_none_or(|member| member.is_computer);
            let is_keen = seat.is_ready || self.arrive_by.is_some();
            seat.is_ready = owner.is_none() || is_keen && !seat.is_away;
        }
        self.pass_on_host(now);
        self.start_if_ready(now);
        let is_watching = |member: &&Member| self.lobby.seats_of(member.id).next().is_none();
        let spectator =
            |member: &Member| Spectator { member: member.id, name: member.name.clone() };
        self.lobby.spectators = self.members.iter().filter(is_watching).map(spectator).collect();
        self.revision += u32::from(self.lobby != before);
    }

    /// To whoever has been here longest, and to a player before a spectator.
    fn pass_on_host(&mut self, now: Micros) {
        let keeps = |host: &Member| now < host.last_heard + HOST_AWAY;
        if self.lobby.kind == Kind::Friends && !self.member(self.lobby.host).is_some_and(keeps) {
            let present = self.members.iter().filter(|member| !member.is_away(now));
            let heir = present.min_by_key(|member| self.lobby.seats_of(member.id).next().is_none());
            self.lobby.host = heir.map_or(self.lobby.host, |member| member.id);
        }
    }
}
