//! The result of a match, as a room hands it to its server.

use fourfall_play::Replay;

use crate::lobby::Kind;
use crate::message::MatchId;

/// A match that counts, as the server played it.
pub struct Played {
    pub id: MatchId,
    pub kind: Kind,
    pub replay: Replay,
    pub checksum: u64,
    pub seats: Vec<PlayedSeat>,
    /// A stopping server ended it.
    pub was_interrupted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct PlayedSeat {
    pub name: String,
    /// Whom the server knows them as, in ranked play.
    pub player: Option<String>,
    pub is_computer: bool,
    pub won: bool,
    pub rounds: u32,
    /// These three are through every round. In a shared well they are the team's.
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    /// From 1. A result that an older server left in its outbox has none.
    #[serde(default)]
    pub place: u32,
}
