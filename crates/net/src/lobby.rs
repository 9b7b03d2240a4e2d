//! A room as its members see it between matches. It is part of the protocol.

use fourfall_engine::Micros;
use fourfall_modes::Level;
use serde::{Deserialize, Serialize};

/// It begins the name of each of the game's own computers.
pub const COMPUTER_PREFIX: &str = "CPU ";

pub fn computer_name(level: Level) -> String {
    format!("{COMPUTER_PREFIX}{}", level.title())
}

/// One connection's place in a room. It may have several seats, as a party at one keyboard does.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct MemberId(pub u32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SeatId(pub u32);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lobby {
    pub host: MemberId,
    pub kind: Kind,
    pub is_locked: bool,
    /// It is on the server's list of rooms.
    pub is_public: bool,
    /// In the order that they will play.
    pub seats: Vec<Seat>,
    pub spectators: Vec<Spectator>,
    pub status: Status,
    /// The server is stopping. A match under way goes on for as long as the server allows.
    pub is_stopping: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    #[default]
    Friends,
    /// One duel from quick match. This and the next have no host.
    Rated,
    /// Games for a leaderboard.
    Solo,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub id: SeatId,
    pub name: String,
    pub sitter: Sitter,
    /// One of the game's own computers plays it, at the server or at a member's machine.
    pub is_computer: bool,
    pub terms: Terms,
    pub is_ready: bool,
    /// Its link is lost, and the seat is being held.
    pub is_away: bool,
    /// While it is away: the time on the server's clock at which it is given up.
    #[serde(with = "crate::fields::optional_micros")]
    pub held_until: Option<Micros>,
    /// As its client last measured it.
    pub round_trip_ms: u16,
    /// Matches won in this room.
    pub wins: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sitter {
    Member(MemberId),
    /// With its [step](fourfall_modes::Level::step) of the ladder.
    Computer(u8),
}

/// What the host sets for each seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// From 1, or 0 for none.
    pub team: u8,
    /// In percent.
    pub attack: u16,
    /// Added to the starting level.
    pub levels: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spectator {
    pub member: MemberId,
    pub name: String,
}

/// What the next match is waiting for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    /// That many more players.
    NeedsPlayers(u8),
    /// Everyone is in the same team.
    NeedsOpponent,
    #[default]
    NeedsReady,
    /// At that time on the server's clock, it starts without those who are not ready.
    StartsAt(#[serde(with = "crate::fields::micros")] Micros),
    Playing,
    /// There will be none: the server is stopping.
    Stopping,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChatLine {
    /// From 1, in its room.
    pub number: u32,
    pub member: MemberId,
    pub name: String,
    pub text: String,
}

impl Default for Terms {
    fn default() -> Self {
        Self { team: 0, attack: 100, levels: 0 }
    }
}

impl Seat {
    pub fn member(&self) -> Option<MemberId> {
        match self.sitter {
            Sitter::Member(member) => Some(member),
            Sitter::Computer(_) => None,
        }
    }
}

impl Lobby {
    pub fn seats_of(&self, member: MemberId) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(move |seat| seat.member() == Some(member))
    }

    /// That of their first seat, if they have one.
    pub fn name_of(&self, member: MemberId) -> Option<&str> {
        let watching = self.spectators.iter().find(|spectator| spectator.member == member);
        let seated = self.seats_of(member).next().map(|seat| seat.name.as_str());
        seated.or(watching.map(|spectator| spectator.name.as_str()))
    }
}
