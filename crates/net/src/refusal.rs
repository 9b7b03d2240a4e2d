//! Why a server says no, and the sentence for each.

use std::fmt;

use fourfall_engine::RuleError;
use fourfall_words::msg;
use serde::{Deserialize, Serialize};

use crate::limits;
use crate::plain::cut;

/// Part of the protocol: add at the end. The first must read the same in every version.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// The server does not speak the client's version.
    Version {
        client: u32,
        server: u32,
    },
    Malformed,
    TooLarge,
    TooFast,
    /// The client said nothing for too long. It may resume.
    Silent,
    NoSuchRoom,
    RoomFull,
    Locked,
    Removed,
    /// The seat was resumed on another connection.
    Replaced,
    Closing,
    TooManyRooms,
    TooManyTries,
    TooManyConnections,
    BadName,
    BadChat,
    BadRules(BadRules),
    CostlyRules,
    NotHost,
    NoSeat,
    MatchUnderWay,
    NoComputers,
    TimeWentBack,
    TimeRanAhead,
    ForbiddenInput,
    /// The server has only rooms.
    NoRankings,
    NoLeaderboard,
    NoSuchMatch,
    DatabaseAway,
    Stopping,
    Banned,
    TooManyPlayers,
    /// One of the game's own computers asked for a ranked seat.
    PeopleOnly,
    /// A ranked game was played faster than hands can.
    Inhuman,
    /// With the minutes until the player may look for another duel.
    LeftTooOften(u32),
    /// A player of a ranked room did not come.
    CalledOff,
    /// The client holds the keys of several players, or none that it expected to be known.
    WhichPlayer,
    /// The server knows the key, but cannot be sure of the address that the client dialled.
    OtherAddress,
    /// The client itself says this, when it is sent on to such a node.
    UnencryptedNode,
    /// The player has had their try at today's daily game.
    DailyTried,
    /// A replay would show today's pieces to someone who has not.
    DailyWithheld,
}

/// Why a room cannot play some rules. It is part of the protocol too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BadRules {
    /// They are no mode that the server can load.
    Unreadable,
    /// With the key at fault, such as `players.teams`.
    Rule(String),
    /// More were asked for than this many.
    MostPlayers(u8),
}

impl From<RuleError> for Refusal {
    fn from(error: RuleError) -> Self {
        Self::BadRules(BadRules::Rule(error.rule.into()))
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentence = match self {
            Self::Version { client, server } if client < server => {
                msg!("refusal-older-client")
            }
            Self::Version { .. } => {
                msg!("refusal-older-server")
            }
            Self::Malformed => msg!("refusal-malformed"),
            Self::TooLarge => msg!("refusal-too-large"),
            Self::TooFast => msg!("refusal-too-fast"),
            Self::Silent => msg!("refusal-silent"),
            Self::NoSuchRoom => {
                msg!("refusal-no-such-room")
            }
            Self::RoomFull => msg!("refusal-room-full", spectators = limits::SPECTATORS),
            Self::Locked => msg!("refusal-locked"),
            Self::Removed => msg!("refusal-removed"),
            Self::Replaced => msg!("refusal-replaced"),
            Self::Closing => msg!("refusal-closing"),
            Self::TooManyRooms => msg!("refusal-too-many-rooms"),
            Self::TooManyTries => {
                msg!("refusal-too-many-tries")
            }
            Self::TooManyConnections => msg!("refusal-too-many-connections"),
            Self::BadName => msg!("refusal-bad-name", most = limits::NAME),
            Self::BadChat => msg!("refusal-bad-chat", most = limits::CHAT),
            Self::BadRules(BadRules::Unreadable) => msg!("refusal-unreadable-rules"),
            Self::BadRules(BadRules::Rule(key)) => msg!("refusal-bad-rule", key = cut(key, 60)),
            Self::BadRules(BadRules::MostPlayers(most)) => {
                msg!("refusal-too-few-seats", most = most)
            }
            Self::CostlyRules => {
                msg!("refusal-costly-rules")
            }
            Self::NotHost => msg!("refusal-not-host"),
            Self::NoSeat => msg!("refusal-no-seat"),
            Self::MatchUnderWay => msg!("refusal-match-under-way"),
            Self::NoComputers => msg!("refusal-no-computers"),
            Self::TimeWentBack => msg!("refusal-time-went-back"),
            Self::TimeRanAhead => msg!("refusal-time-ran-ahead"),
            Self::NoRankings => msg!("refusal-no-rankings"),
            Self::NoLeaderboard => msg!("refusal-no-leaderboard"),
            Self::NoSuchMatch => msg!("refusal-no-such-match"),
            Self::DatabaseAway => msg!("refusal-database-away"),
            Self::Stopping => msg!("refusal-stopping"),
            Self::Banned => msg!("refusal-banned"),
            Self::TooManyPlayers => {
                msg!("refusal-too-many-players")
            }
            Self::WhichPlayer => msg!("refusal-which-player"),
            Self::OtherAddress => {
                msg!("refusal-other-address")
            }
            Self::UnencryptedNode => {
                msg!("refusal-unencrypted-node")
            }
            Self::PeopleOnly => msg!("refusal-people-only"),
            Self::Inhuman => {
                msg!("refusal-inhuman")
            }
            Self::LeftTooOften(minutes) => msg!("refusal-left-too-often", minutes = minutes),
            Self::DailyTried => {
                msg!("refusal-daily-tried")
            }
            Self::DailyWithheld => {
                msg!("refusal-daily-withheld")
            }
            Self::CalledOff => msg!("refusal-called-off"),
            Self::ForbiddenInput => msg!("refusal-forbidden-input"),
        };
        out.write_str(&sentence)
    }
}

impl std::error::Error for Refusal {}
