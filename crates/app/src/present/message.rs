//! Everything that the game tells a player in passing, and the sentence for each.

use std::fmt;

use fourfall_modes::error::LoadError;
use fourfall_words::msg;

use fourfall_net::identity::BadCode;
use fourfall_net::{BadAddress, Refusal};

use super::format::title;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Said(String),
    /// Something could not be read.
    Unreadable(LoadError),
    /// Trouble with the player's files.
    Trouble(String),
    /// With the file's path.
    Exported(String),
    /// With the cause.
    CannotExport(String),
    /// A position does not fit in a fumen, or a fumen cannot be played.
    NoFumen(String),
    Copied(Copied),
    /// A terminal never says whether it has.
    AskedToCopy,
    ClipboardUnreachable,
    ClipboardEmpty,
    PasteTooLong,
    /// With the cause.
    NoWindow(String),
    NewVersion,
    Declined(Refusal),
    BadAddress(BadAddress),
    CodeNeedsServer,
    /// With the cause.
    CannotServe(String),
    NotConnected,
    Forgotten,
    /// With the player's name.
    PlayingAs(String),
    NewPlayer,
    BadRecoveryCode(BadCode),
    UnknownRecoveryCode,
    KeyReplaced,
    KeyNotReplaced,
    Unrated,
    Interrupted,
    /// Each asks for a second press.
    LeaveAgain,
    LeavingForfeits,
    LeavingClosesRoom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Copied {
    Link,
    Invitation,
    Fumen,
    RecoveryCode,
}

impl From<String> for Message {
    fn from(words: String) -> Self {
        Self::Said(words)
    }
}

impl From<LoadError> for Message {
    fn from(error: LoadError) -> Self {
        Self::Unreadable(error)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable(error) => write!(out, "{error}"),
            Self::Said(text) | Self::Trouble(text) => write!(out, "{text}"),
            Self::Exported(path) => out.write_str(&msg!("notice-exported", path = path)),
            Self::CannotExport(cause) => out.write_str(&msg!("notice-not-exported", cause = cause)),
            Self::Copied(Copied::Link) => out.write_str(&msg!("notice-copied-link")),
            Self::Copied(Copied::Fumen) => out.write_str(&msg!("notice-copied-fumen")),
            Self::Copied(Copied::Invitation) => out.write_str(&msg!("notice-copied-invitation")),
            Self::Copied(Copied::RecoveryCode) => out.write_str(&msg!("notice-copied-code")),
            Self::AskedToCopy => out.write_str(&msg!("notice-asked-to-copy")),
            Self::ClipboardUnreachable => out.write_str(&msg!("notice-no-clipboard")),
            Self::ClipboardEmpty => out.write_str(&msg!("notice-clipboard-empty")),
            Self::PasteTooLong => out.write_str(&msg!("notice-long-paste")),
            Self::NoWindow(cause) => out.write_str(&msg!("notice-no-window", cause = cause)),
            Self::NewVersion => out.write_str(&msg!("notice-new-version")),
            Self::NoFumen(cause) => write!(out, "{}.", title(cause)),
            Self::Declined(refusal) => write!(out, "{refusal}"),
            Self::BadAddress(cause) => write!(out, "{cause}"),
            Self::CodeNeedsServer => write!(
                out,
                "A code alone needs a server. Give the whole link, or choose a server first."
            ),
            Self::CannotServe(cause) => write!(out, "Cannot open a room here: {cause}."),
            Self::PlayingAs(name) => write!(out, "You now play as {name}."),
            Self::NewPlayer => write!(
                out,
                "You are a new player here. Your recovery code is under Online, Your player."
            ),
            Self::BadRecoveryCode(cause) => write!(out, "{cause}"),
            Self::UnknownRecoveryCode => write!(
                out,
                "This server does not know that code. It may be another server's, or an old one."
            ),
            Self::KeyReplaced => write!(out, "The old code no longer works."),
            Self::KeyNotReplaced => {
                write!(out, "A new code cannot be stored, so the old one stays.")
            }
            Self::Forgotten => write!(out, "The server has deleted your data."),
            Self::Unrated => write!(
                out,
                "You have left the queue. This opponent is a computer, and the game is unrated."
            ),
            Self::NotConnected => write!(out, "That was not sent, as the connection is lost."),
            Self::Interrupted => write!(out, "The server was stopped, so the match has no result."),
            Self::LeaveAgain => write!(out, "Once more to leave the room."),
            Self::LeavingForfeits => {
                write!(out, "Once more to leave the room, and give up the match.")
            }
            Self::LeavingClosesRoom => {
                write!(out, "Once more to leave, which closes the room for everyone.")
            }
        }
    }
}
