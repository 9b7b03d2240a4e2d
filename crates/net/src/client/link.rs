//! A client's connection: dialling, noticing that it is lost, and trying again.

use std::fmt;

use fourfall_engine::Micros;
use fourfall_words::msg;

use crate::limits;
use crate::message::{ToServer, encode};
use crate::refusal::Refusal;
use crate::text::cut;

/// How long the first connection may take. Later ones have their own, shorter time.
const FIRST_DIAL: Micros = Micros::from_secs(8);
const REDIAL: Micros = Micros::from_ms(1300);
/// Once the link has been lost for the first of these, an attempt has the second. The link may come
/// back slower than it was, and a browser may hold an attempt back.
const LONG_LOSS: Micros = Micros::from_secs(5);
const SLOW_REDIAL: Micros = Micros::from_secs(3);
/// The least time between two attempts.
const RETRY_GAP: Micros = Micros::from_ms(300);
const MOST_NEIGHBOURS: usize = 2;
const MOST_DETOURS: u32 = 4;
/// A server speaks every second, so after this the link is taken for lost.
const SILENCE: Micros = Micros::from_secs(3);

/// What a host is to do with its one socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    /// Close any socket, and open one to that address. Its news is to carry that number.
    Connect(u32, String),
    Send(Vec<u8>),
    /// Close it, after what has been sent.
    Close,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Opened,
    Packet(Vec<u8>),
    /// With the cause, where the host knows it.
    Closed(Option<String>),
}

/// Why a client has given up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// With the cause, where it is known.
    Unreachable(Option<String>),
    Refused(Refusal),
    /// The link did not come back while the seat was held.
    Lost,
    /// The link came back, but the room had gone.
    RoomClosed,
    Garbled,
    OutOfStep,
    /// It has left, or its question has been answered.
    Left,
}

enum State {
    Dialling { since: Micros },
    Open { last_heard: Micros, is_welcome: bool },
    Waiting { until: Micros },
    Ended(Trouble),
}

pub struct Link {
    /// Where the room is, and then the other nodes that can be asked about it.
    addresses: Vec<String>,
    /// How many times it has dialled since it was last let in, and been sent on.
    attempts: usize,
    detours: u32,
    pub number: u32,
    state: State,
    has_been_welcome: bool,
    lost_since: Option<Micros>,
    pub reconnects: u32,
    pub orders: Vec<Order>,
}

impl Link {
    pub fn dial(address: String, number: u32, now: Micros) -> Self {
        Self {
            orders: vec![Order::Connect(number, address.clone())],
            addresses: vec![address],
            attempts: 0,
            detours: 0,
            number,
            state: State::Dialling { since: now },
            has_been_welcome: false,
            lost_since: None,
            reconnects: 0,
        }
    }

    pub fn is_welcome(&self) -> bool {
        matches!(self.state, State::Open { is_welcome: true, .. })
    }

    /// Whether news with that number is of the socket in use.
    pub fn is_current(&self, number: u32) -> bool {
        number == self.number && matches!(self.state, State::Dialling { .. } | State::Open { .. })
    }

    pub fn trouble(&self) -> Option<&Trouble> {
        if let State::Ended(trouble) = &self.state { Some(trouble) } else { None }
    }

    pub fn hear(&mut self, now: Micros) {
        self.state = State::Open { last_heard: now, is_welcome: self.is_welcome() };
    }

    pub fn welcome(&mut self, now: Micros) {
        self.state = State::Open { last_heard: now, is_welcome: true };
        self.reconnects += u32::from(self.lost_since.take().is_some());
        self.has_been_welcome = true;
        self.attempts = 0;
        self.detours = 0;
    }

    pub fn add_neighbours(&mut self, others: impl Iterator<Item = String>) {
        self.addresses.truncate(1);
        self.addresses.extend(others.take(MOST_NEIGHBOURS));
    }

    /// The address that it is connected to, or dialling. Every other attempt is at the room's own.
    fn address(&self) -> &str {
        let others = &self.addresses[1..];
        let other = (self.attempts / 2)
            .checked_rem(others.len())
            .filter(|_| self.attempts > 0 && self.attempts.is_multiple_of(2));
        other.map_or(&self.addresses[0], |index| &others[index])
    }

    /// Connects to another node at once.
    pub fn go_to(&mut self, address: String, now: Micros) {
        if self.lost_since.is_some() && address == self.addresses[0] {
            return self.lose(None, now);
        }
        self.detours += 1;
        if self.detours > MOST_DETOURS {
            return self.end(Trouble::Unreachable(Some(msg!("trouble-sent-elsewhere"))));
        }
        self.addresses[0] = address;
        self.attempts = 0;
        self.redial(now);
    }

    fn redial(&mut self, now: Micros) {
        self.number = self.number.wrapping_add(1);
        self.state = State::Dialling { since: now };
        self.orders.push(Order::Connect(self.number, self.address().into()));
    }

    /// Returns false if there is no link to send it on.
    pub fn send(&mut self, message: &ToServer) -> bool {
        if self.is_welcome() {
            self.orders.push(Order::Send(encode(message)));
        }
        self.is_welcome()
    }

    /// Tries again, unless the server was never reached or the seat is no longer held.
    pub fn lose(&mut self, cause: Option<String>, now: Micros) {
        if !self.has_been_welcome {
            return self.end(Trouble::Unreachable(cause));
        }
        if now >= *self.lost_since.get_or_insert(now) + limits::SEAT_HELD {
            return self.end(Trouble::Lost);
        }
        let until = match self.state {
            State::Dialling { since } => now.max(since + RETRY_GAP),
            State::Open { is_welcome: true, .. } => now,
            _ => now + RETRY_GAP,
        };
        self.state = State::Waiting { until };
        self.orders.push(Order::Close);
    }

    pub fn end(&mut self, trouble: Trouble) {
        if self.trouble().is_none() {
            self.state = State::Ended(trouble);
            self.orders.push(Order::Close);
        }
    }

    pub fn advance(&mut self, now: Micros, round_trip: Option<Micros>) {
        let is_due = |link: &Self| link.next_wake(round_trip).is_some_and(|due| now >= due);
        if is_due(self) && self.is_current(self.number) {
            self.lose(Some(msg!("trouble-no-answer")), now);
        }
        if is_due(self) {
            self.attempts += 1;
            self.redial(now);
        }
    }

    /// `None` once it has ended.
    pub fn next_wake(&self, round_trip: Option<Micros>) -> Option<Micros> {
        // Opening a secure WebSocket takes up to four round trips, and a page's probe three before it.
        let trips = |count: u64| Micros(round_trip.map_or(0, |trip| trip.0.saturating_mul(count)));
        Some(match self.state {
            State::Dialling { since } | State::Open { last_heard: since, .. }
                if !self.has_been_welcome =>
            {
                since + FIRST_DIAL
            }
            State::Dialling { since } => {
                let is_long = self.lost_since.is_some_and(|lost| since >= lost + LONG_LOSS);
                let least = if is_long { SLOW_REDIAL } else { REDIAL };
                since + least.max(trips(8)).min(FIRST_DIAL)
            }
            State::Open { last_heard, .. } => last_heard + SILENCE,
            State::Waiting { until } => until,
            State::Ended(_) => return None,
        })
    }
}

impl fmt::Display for Trouble {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreachable(Some(cause)) => {
                out.write_str(&msg!("trouble-unreachable", cause = cut(cause, 200)))
            }
            Self::Unreachable(None) => out.write_str(&msg!("trouble-no-server")),
            Self::Refused(refusal) => write!(out, "{refusal}"),
            Self::Lost => out.write_str(&msg!("trouble-lost")),
            Self::RoomClosed => out.write_str(&msg!("trouble-room-closed")),
            Self::Garbled => out.write_str(&msg!("trouble-garbled")),
            Self::OutOfStep => out.write_str(&msg!("trouble-out-of-step")),
            Self::Left => out.write_str(&msg!("trouble-left")),
        }
    }
}
