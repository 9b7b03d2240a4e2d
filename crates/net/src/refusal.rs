//! Why a server says no, and the sentence for each.

use std::fmt;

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
    /// With the cause.
    BadRules(String),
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

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentence = match self {
            Self::Version { client, server } if client < server => {
                "This Fourfall is older than the server's. Reload the page, or update the program."
            }
            Self::Version { .. } => {
                "The server's Fourfall is older than this one. Ask its owner to update it, or play in its own page."
            }
            Self::Malformed => "The server could not read a message from this game.",
            Self::TooLarge => "That is past the limit of 4 KiB for a message, or 64 KiB for rules.",
            Self::TooFast => "That was too much at once. Wait a moment.",
            Self::Silent => "The server heard nothing from this game for too long.",
            Self::NoSuchRoom => {
                "No room has that code. Check its letters; or the room may have closed."
            }
            Self::RoomFull => {
                return write!(out, "The room is full, and has {} spectators.", limits::SPECTATORS);
            }
            Self::Locked => "The host has locked the room.",
            Self::Removed => "The host has removed you from the room.",
            Self::Replaced => "Your seat has moved to another tab or program.",
            Self::Closing => "The room has closed, because its server was stopped.",
            Self::TooManyRooms => "The server cannot open another room for you just now.",
            Self::TooManyTries => {
                "Too many wrong codes have come from your network. Wait a minute."
            }
            Self::TooManyConnections => "The server has too many connections from your network.",
            Self::BadName => return write_length(out, "name", limits::NAME),
            Self::BadChat => return write_length(out, "message", limits::CHAT),
            Self::BadRules(cause) => {
                return write!(out, "The room cannot play that: {}.", cut(cause, 200));
            }
            Self::CostlyRules => {
                "Those rules are too much work for a server: pieces lock too fast, or the wells are too large."
            }
            Self::NotHost => "Only the host can do that.",
            Self::NoSeat => "There is no free seat for that.",
            Self::MatchUnderWay => "That must wait until the match is over.",
            Self::NoComputers => "The server is too busy to seat a computer.",
            Self::TimeWentBack => "The server refused this game's inputs, as their time went back.",
            Self::TimeRanAhead => "The server refused this game's inputs, as its clock runs ahead.",
            Self::NoRankings => "That server has rooms, but no rankings.",
            Self::NoLeaderboard => "The server has no leaderboard for that mode.",
            Self::NoSuchMatch => "The server has no such match.",
            Self::DatabaseAway => "The server cannot reach its database just now. Try again soon.",
            Self::Stopping => "The server is stopping, and starts nothing new. Try again soon.",
            Self::Banned => "This server's owner has barred you from ranked play.",
            Self::TooManyPlayers => {
                "Too many new players have come from your network. Try again soon."
            }
            Self::WhichPlayer => "First choose whom you play as, under Online, Your player.",
            Self::OtherAddress => {
                "You play on this server at another address. Choose that one, or enter your recovery code at this one."
            }
            Self::UnencryptedNode => {
                "The server sent the game on to an address with no encryption, so it did not go."
            }
            Self::PeopleOnly => "Ranked play is for people, so a computer cannot take this seat.",
            Self::Inhuman => {
                "The server refused this game, as it was played faster than hands can."
            }
            Self::LeftTooOften(minutes) => {
                return write!(
                    out,
                    "You have left several matches before they started. Try again in {minutes} min."
                );
            }
            Self::DailyTried => {
                "You have had your one try at today's daily. The next begins at midnight UTC."
            }
            Self::DailyWithheld => {
                "Today's daily can be watched after your own try, or after midnight UTC."
            }
            Self::CalledOff => "The match was called off, as a player did not come.",
            Self::ForbiddenInput => "The server refused an input that online play does not allow.",
        };
        out.write_str(sentence)
    }
}

fn write_length(out: &mut fmt::Formatter<'_>, what: &str, most: usize) -> fmt::Result {
    let bytes = most * limits::LETTER_BYTES;
    write!(out, "A {what} has 1 to {most} characters that can be seen, in up to {bytes} bytes.")
}

impl std::error::Error for Refusal {}
