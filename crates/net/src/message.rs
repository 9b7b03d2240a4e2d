//! What clients and servers say to each other, in postcard's encoding.
//!
//! A message has no field names, so within a version a struct never changes, and an enum only gains
//! variants at its end. A client's first message is its version and then a [`Hello`].

use fourfall_engine::{Action, Delivery, Handling, Micros};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::address::Code;
use crate::identity::{Challenge, Key, KnownPlayer, Proofs};
use crate::lobby::{ChatLine, Lobby, MemberId, SeatId, Terms};
pub use crate::match_id::MatchId;
use crate::ranking::{Answer, Search, Standing, Task};
use crate::refusal::Refusal;
use crate::{fields, limits};

pub const VERSION: u32 = 3;

/// The secret that resumes a member's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token(pub [u8; 16]);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    pub goal: Goal,
    /// Those at the keyboard.
    pub party: Vec<Person>,
    pub watches: bool,
    /// One of the game's own computers plays its seats.
    pub is_computer: bool,
    /// From earlier runs at this machine. Another tab or program may be using one, so each resumes
    /// only a place whose link is lost.
    pub stored_tokens: Vec<Token>,
    pub resume: Option<Resume>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    Open(Opening),
    Join(Code),
    /// Something outside any room. The server answers with a challenge, and the client's next message
    /// is its [`Proofs`].
    Request(Task),
}

/// How a new room begins.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    pub rules: String,
    /// Its first match waits for this many players.
    pub players: u8,
    pub seed: Option<u64>,
    /// For each computer to seat, its step of the ladder.
    pub computers: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub name: String,
    #[serde(with = "fields::handling")]
    pub handling: Handling,
}

/// What a client had when it lost its link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Resume {
    pub token: Token,
    pub progress: Option<Progress>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub match_id: MatchId,
    pub round: u32,
    /// How many inputs of each seat's log.
    pub inputs: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToServer {
    Ping {
        #[serde(with = "fields::micros")]
        sent: Micros,
        round_trip_ms: u16,
    },
    /// `first` is the number of its first input among all that the seat has sent in this round.
    /// `turn` counts the room's rounds through all its matches.
    Inputs {
        turn: u32,
        first: u32,
        batch: InputBatch,
    },
    Command(Command),
    /// The client has that match's result, and need not be sent it again.
    Finished(MatchId),
    Leave,
}

/// Part of a seat's log. Its times are those of the series.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InputBatch {
    pub seat: u8,
    #[serde(with = "fields::inputs")]
    pub inputs: Vec<(Micros, Action)>,
    /// No later input of the seat will have an earlier time.
    #[serde(with = "fields::millis")]
    pub reached: Micros,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    Ready(bool),
    /// Gives up the member's seats, or asks for some.
    Watch(bool),
    Say(String),
    Party(Vec<Person>),
    // The rest are the host's.
    Rules(String),
    Lock(bool),
    AddComputer(u8),
    ComputerLevel(SeatId, u8),
    Terms(SeatId, Terms),
    RemoveComputer(SeatId),
    Remove(MemberId),
    Stop,
    Publish(bool),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToClient {
    /// The connection is being closed. This is the first variant in every version.
    Refused(Refusal),
    /// A command was not carried out. Those of a connection are numbered from 0.
    Declined {
        command: u32,
        refusal: Refusal,
    },
    /// `address` is where others can reach the server, if it knows. `neighbours` are other nodes of
    /// it, which can say what has become of the room if this one stops answering.
    Welcome {
        member: MemberId,
        token: Token,
        code: Code,
        address: Option<String>,
        neighbours: Vec<String>,
    },
    Pong {
        #[serde(with = "fields::micros")]
        sent: Micros,
        #[serde(with = "fields::micros")]
        server_time: Micros,
    },
    /// There is nothing else to say. It wakes a hidden tab, whose timers have been slowed.
    Tick,
    Rules(String),
    /// `answered` is how many of this connection's commands it has the outcome of.
    Lobby {
        lobby: Lobby,
        answered: u32,
    },
    Chat(ChatLine),
    /// A match, as a replay with no inputs. `seats` are the ones that this client plays.
    Begin {
        id: MatchId,
        replay: Vec<u8>,
        seats: Vec<(u8, Option<u8>)>,
    },
    Round {
        turn: u32,
        #[serde(with = "fields::micros")]
        starts_at: Micros,
    },
    /// `taken` is how many of the inputs sent for that seat the server has dealt with. It is zero
    /// for others' seats.
    Log {
        batch: InputBatch,
        taken: u32,
    },
    /// The client has all of the round so far.
    CaughtUp,
    Attack {
        seat: u8,
        #[serde(with = "fields::delivery")]
        delivery: Delivery,
    },
    RoundOver {
        checksum: u64,
    },
    /// A match that does not count has no winner, and is not recorded.
    MatchOver {
        counts: bool,
        was_stopped: bool,
    },
    /// The server is stopping, and cannot wait for the end of versus.
    MatchInterrupted,
    Challenge(Challenge),
    /// The players whose keys the client has proved.
    Known(Vec<KnownPlayer>),
    /// The key of a player who has just been made.
    Key(Key),
    Searching(Search),
    /// Connect again: to that node, or else to this one. With a seat, take it; otherwise ask as before.
    GoTo {
        address: Option<String>,
        seat: Option<(Code, Token)>,
    },
    /// An answer that is a replay has its bytes in these, before it.
    ReplayPart(Vec<u8>),
    Answer(Answer),
    Standing(MatchId, Standing),
    /// Every seat that has given up or left in this round so far.
    Departures(Vec<(u8, Departure)>),
}

/// Why a player is out of a round, other than by its play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Departure {
    /// They resigned this round.
    GaveUp,
    /// They left the room, were removed from it, or did not come back while their seat was held.
    Left,
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("a message is plain data")
}

fn decode_whole<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Refusal> {
    match postcard::take_from_bytes(bytes) {
        Ok((message, [])) => Ok(message),
        _ => Err(Refusal::Malformed),
    }
}

/// A message may be larger than the usual limit by the `rules` that it carries.
fn check_size(bytes: &[u8], rules: &str) -> Result<(), Refusal> {
    let fits = rules.len() <= limits::RULES && bytes.len() <= limits::MESSAGE + rules.len();
    if fits { Ok(()) } else { Err(Refusal::TooLarge) }
}

impl Hello {
    pub fn encode(&self) -> Vec<u8> {
        encode(&(VERSION, self))
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, Refusal> {
        let (client, rest) = postcard::take_from_bytes(bytes).map_err(|_| Refusal::Malformed)?;
        if client != VERSION {
            return Err(Refusal::Version { client, server: VERSION });
        }
        let hello: Self = decode_whole(rest)?;
        check_size(bytes, if let Goal::Open(opening) = &hello.goal { &opening.rules } else { "" })?;
        Ok(hello)
    }
}

impl Proofs {
    pub fn decode(bytes: &[u8]) -> Result<Self, Refusal> {
        check_size(bytes, "")?;
        decode_whole(bytes)
    }
}

impl ToServer {
    pub fn decode(bytes: &[u8]) -> Result<Self, Refusal> {
        let message = decode_whole(bytes)?;
        check_size(
            bytes,
            if let Self::Command(Command::Rules(rules)) = &message { rules } else { "" },
        )?;
        Ok(message)
    }
}

impl ToClient {
    /// The messages of a packet, which stand one after another.
    pub fn decode_all(mut packet: &[u8]) -> Result<Vec<Self>, Refusal> {
        if packet.len() > limits::PACKET {
            return Err(Refusal::TooLarge);
        }
        let mut messages = Vec::new();
        while !packet.is_empty() {
            let message;
            (message, packet) =
                postcard::take_from_bytes(packet).map_err(|_| Refusal::Malformed)?;
            messages.push(message);
        }
        Ok(messages)
    }
}
