//! A player's side of a room. It says what its host should do with a socket, and is told what came
//! of that.

mod arena;
mod clock;
mod departures;
mod hearing;
mod identifying;
mod lanes;
mod leaving;
mod link;
mod outbox;
mod own_players;
mod request;
mod room_copy;

pub use arena::{Arena, Finished, Phase};
pub use link::{News, Order, Trouble};
pub use own_players::OwnPlayer;

use std::collections::VecDeque;

use fourfall_engine::{Action, Micros};
use fourfall_modes::Mode;
use fourfall_play::Player;

use crate::address::{Code, Server};
use crate::identity::Keyring;
use crate::lobby::{ChatLine, Lobby, MemberId};
use crate::message::{Command, Departure, Goal, Hello, MatchId, Person, Resume, ToServer, Token};
use crate::ranking::{Answer, Search, Standing};
use crate::refusal::Refusal;
use clock::Clock;
use departures::Departures;
use link::Link;
use own_players::Identifying;
use room_copy::RoomCopy;

/// Where a client goes, and as whom.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Destination {
    pub server: Server,
    pub goal: Goal,
    pub party: Vec<Person>,
    pub watches: bool,
    pub stored_tokens: Vec<Token>,
    /// Only a request needs it.
    pub keyring: Keyring,
}

/// What the server gave on letting the client in.
struct Place {
    member: MemberId,
    token: Token,
    code: Code,
    address: Option<Server>,
}

/// What it has heard outside a room.
#[derive(Default)]
struct Replies {
    /// The node that it has been sent on to.
    node: Option<Server>,
    search: Option<Search>,
    /// The one that it has been given.
    seat: Option<(Code, Token)>,
    replay: Vec<u8>,
    answer: Option<Answer>,
    standing: Option<(MatchId, Standing)>,
}

pub struct Client {
    /// One of the game's own computers plays its seats.
    pub is_computer: bool,
    destination: Destination,
    link: Link,
    clock: Clock,
    place: Option<Place>,
    room: RoomCopy,
    request: Replies,
    identifying: Identifying,
    arena: Option<Arena>,
    departures: Departures,
    finished: VecDeque<Finished>,
    last_finished: Option<MatchId>,
    abandoned: Option<Finished>,
    was_interrupted: bool,
    was_called_off: bool,
    declined: Option<Refusal>,
    has_differed: bool,
}

impl Client {
    /// `first_link` numbers its first connection, and must differ from those of earlier clients.
    pub fn new(destination: Destination, first_link: u32, now: Micros) -> Self {
        Self {
            link: Link::dial(destination.server.socket(), first_link, now),
            destination,
            clock: Clock::default(),
            place: None,
            room: RoomCopy::default(),
            request: Replies::default(),
            identifying: Identifying::default(),
            arena: None,
            departures: Departures::default(),
            finished: VecDeque::new(),
            last_finished: None,
            abandoned: None,
            was_interrupted: false,
            was_called_off: false,
            is_computer: false,
            declined: None,
            has_differed: false,
        }
    }

    pub fn destination(&self) -> &Destination {
        &self.destination
    }

    pub fn member(&self) -> Option<MemberId> {
        self.place.as_ref().map(|place| place.member)
    }

    /// The room's code, and the secret that resumes this place in it.
    pub fn ticket(&self) -> Option<(Code, Token)> {
        self.place.as_ref().map(|place| (place.code, place.token))
    }

    /// The link to send to friends.
    pub fn invitation(&self) -> Option<String> {
        let place = self.place.as_ref()?;
        Some(place.address.as_ref().unwrap_or(&self.destination.server).link(place.code))
    }

    /// With the mode that the room will play.
    pub fn room(&self) -> Option<(&Lobby, &Mode)> {
        self.room.shown.as_ref().map(|(lobby, mode)| (lobby, mode))
    }

    /// Oldest first.
    pub fn chat(&self) -> &VecDeque<ChatLine> {
        &self.room.chat
    }

    /// The match under way.
    pub fn arena(&self) -> Option<&Arena> {
        self.arena.as_ref()
    }

    pub fn arena_mut(&mut self) -> Option<&mut Arena> {
        self.arena.as_mut()
    }

    /// Who gave up or left in the latest round of the latest match, earliest first. Until a round
    /// starts, that includes the one before. Its own seats are among them if they gave up.
    pub fn departures(&self) -> &[(Player, Departure)] {
        match self.arena.as_ref().map(Arena::phase) {
            Some(Phase::Loading | Phase::Countdown(_)) => &self.departures.since_last_round,
            _ => &self.departures.this_round,
        }
    }

    /// Why it has given up for good, if it has.
    pub fn trouble(&self) -> Option<&Trouble> {
        self.link.trouble()
    }

    /// Whether it is in the room and can be heard there.
    pub fn is_connected(&self) -> bool {
        self.link.is_welcome() && self.place.is_some()
    }

    /// How many times it has got a lost link back.
    pub fn reconnects(&self) -> u32 {
        self.link.reconnects
    }

    /// Whether its game has ever differed from the server's, and had to be fetched again.
    pub fn has_differed(&self) -> bool {
        self.has_differed
    }

    pub fn round_trip(&self) -> Option<Micros> {
        self.clock.round_trip()
    }

    /// `None` until the first ping has been answered.
    pub fn server_time(&self, now: Micros) -> Option<Micros> {
        self.clock.server_time(now)
    }

    pub fn take_orders(&mut self) -> Vec<Order> {
        std::mem::take(&mut self.link.orders)
    }

    pub fn take_finished(&mut self) -> Option<Finished> {
        self.finished.pop_front()
    }

    /// Why the last command was not carried out.
    pub fn take_declined(&mut self) -> Option<Refusal> {
        self.declined.take()
    }

    /// Its own lines of chat that never reached the room, oldest first.
    pub fn take_unsaid(&mut self) -> Vec<String> {
        self.room.take_unsaid()
    }

    /// Returns false, and does nothing, while the link is lost.
    pub fn command(&mut self, command: Command) -> bool {
        if !self.link.send(&ToServer::Command(command.clone())) {
            return false;
        }
        if let Command::Party(party) = &command {
            self.destination.party.clone_from(party);
        }
        self.room.expect(command, self.member().unwrap_or_default());
        true
    }

    /// A key of one of its own seats. It acts at once, and is sent at the next [`Client::advance`].
    pub fn act(&mut self, now: Micros, player: Player, action: Action) {
        self.run_to(now);
        if let Some(arena) = &mut self.arena {
            arena.act(player, action);
        }
    }

    /// Lets its own wells run to `now`, and does nothing else.
    pub fn run_to(&mut self, now: Micros) {
        if let (Some(arena), Some(server_time)) = (&mut self.arena, self.clock.server_time(now)) {
            arena.run_clock(server_time);
        }
    }

    pub fn advance(&mut self, now: Micros) {
        self.link.advance(now, self.clock.round_trip());
        self.abandon_after_trouble();
        self.clock.slew(now);
        if self.link.is_welcome()
            && let Some(ping) = self.clock.ping(now)
        {
            self.link.send(&ping);
        }
        if let (Some(arena), Some(server_time)) = (&mut self.arena, self.clock.server_time(now)) {
            arena.advance(server_time);
            if self.link.is_welcome() {
                for message in arena.take_messages() {
                    self.link.send(&message);
                }
            }
        }
    }

    /// When to call [`Client::advance`] if nothing comes first.
    pub fn next_wake(&self, now: Micros) -> Option<Micros> {
        let link = self.link.next_wake(self.clock.round_trip())?;
        let ping = self.link.is_welcome().then(|| self.clock.next_ping());
        let play = self.arena.as_ref().zip(self.clock.server_time(now)).and_then(
            |(arena, server_time)| {
                Some(now + (arena.next_change(self.link.is_welcome())? - server_time))
            },
        );
        let wake = [ping, play].into_iter().flatten().fold(link, Micros::min);
        Some(wake.max(now + Micros(200)))
    }

    fn hello(&self) -> Hello {
        let Destination { goal, party, watches, stored_tokens, .. } = self.destination.clone();
        let is_computer = self.is_computer;
        let Some(place) = &self.place else {
            let (goal, stored_tokens) = self
                .request
                .seat
                .map_or((goal, stored_tokens), |(code, token)| (Goal::Join(code), vec![token]));
            return Hello { goal, party, watches, is_computer, stored_tokens, resume: None };
        };
        let resume =
            Resume { token: place.token, progress: self.arena.as_ref().and_then(Arena::progress) };
        Hello {
            goal: Goal::Join(place.code),
            party,
            watches,
            is_computer,
            stored_tokens: Vec::new(),
            resume: Some(resume),
        }
    }
}
