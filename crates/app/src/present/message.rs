//! Everything that the game tells a player in passing, and the sentence for each.

use std::fmt;

use fourfall_modes::error::LoadError;

use fourfall_net::identity::BadCode;
use fourfall_net::{BadAddress, Refusal};

use super::data;
use super::format::title;
use super::words;
use fourfall_input::{OnlyKey, Rebound};
use fourfall_store::import::Imported;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Said(String),
    /// Something could not be read.
    Unreadable(LoadError),
    /// Trouble with the player's files.
    Trouble(String),
    Imported(Box<Imported>),
    /// With the file's name.
    Downloaded(String),
    /// With the file's path.
    Exported(String),
    /// What became of an export, and the files that it lacks.
    PartExported(Box<Message>, Vec<LoadError>),
    /// With the cause.
    CannotExport(String),
    ModeSaved(String),
    /// With the name of a mode that the player brought, and the new name of any earlier version.
    ModeKept(String, Option<String>),
    Deleted,
    MayBeErased,
    /// Another tab or running copy went on with the game that was paused here.
    ContinuedElsewhere,
    /// The save of the game that is paused here has gone.
    SaveDeleted,
    /// That game was then left.
    LeftUnsaved,
    NameTaken,
    /// A position does not fit in a fumen, or a fumen cannot be played.
    NoFumen(String),
    Rebound(Vec<Rebound>),
    OnlyKey(OnlyKey),
    UnknownPad,
    /// A path was pasted where there is no disk to find it on.
    CannotOpenPaths,
    Copied(Copied),
    /// With its title, and that of the pack where its earlier puzzles went.
    PackKept(String, Option<String>),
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
    LeftRated,
    LeftBeforeStart,
    LeftUndecided,
    LeftCutOff,
    /// These four are why a match does not count.
    Stopped,
    Interrupted,
    CalledOff,
    NoResult,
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
            Self::Imported(imported) => out.write_str(&data::import_summary(imported)),
            Self::Downloaded(name) => write!(out, "Sent {name} to your browser's downloads."),
            Self::Exported(path) => write!(out, "Exported to {path}"),
            Self::PartExported(outcome, left_out) => {
                let outcome = outcome.to_string();
                write!(
                    out,
                    "{}. {}",
                    outcome.trim_end_matches('.'),
                    data::not_exported(left_out, 3)
                )
            }
            Self::CannotExport(cause) => write!(out, "Cannot export: {cause}."),
            Self::ModeSaved(path) => write!(out, "Saved as {path}"),
            Self::ModeKept(name, None) => write!(out, "{} is kept under All modes.", title(name)),
            Self::ModeKept(name, Some(earlier)) => write!(
                out,
                "{} is kept under All modes. The one that you had is now {}.",
                title(name),
                title(earlier)
            ),
            Self::Deleted => write!(out, "Deleted."),
            Self::MayBeErased => out.write_str(data::MAY_BE_ERASED),
            Self::ContinuedElsewhere => write!(out, "That game was continued in another window."),
            Self::SaveDeleted => write!(
                out,
                "This game's save was deleted, perhaps in another window. Play on to keep it."
            ),
            Self::LeftUnsaved => write!(out, "That game is not kept, as its save was deleted."),
            Self::NameTaken => write!(out, "A mode has that name already."),
            Self::NoFumen(cause) => write!(out, "{}.", title(cause)),
            Self::Rebound(moves) if moves.len() > 2 => {
                write!(out, "{} other keys moved to make room.", moves.len())
            }
            Self::Rebound(moves) => {
                out.write_str(&moves.iter().map(rebound).collect::<Vec<_>>().join(" "))
            }
            Self::OnlyKey(OnlyKey { key, rival }) => {
                write!(out, "{} is the only key for {}.", key.name(), words::owned_command(*rival))
            }
            Self::UnknownPad => {
                write!(out, "This gamepad's buttons are a guess. Settings, Gamepad binds them.")
            }
            Self::CannotOpenPaths => {
                write!(out, "A page cannot open a path. Drop the file here instead.")
            }
            Self::PackKept(title, None) => write!(out, "{title} is now among your puzzle packs."),
            Self::PackKept(title, Some(earlier)) => write!(
                out,
                "{title} is now among your puzzle packs. The puzzles that it changed or dropped are in {earlier}."
            ),
            Self::Copied(Copied::Link) => write!(out, "The link has been copied."),
            Self::Copied(Copied::Fumen) => write!(out, "A fumen has been copied."),
            Self::AskedToCopy => write!(
                out,
                "Your terminal was asked to copy it. If it has not, select it with Shift held."
            ),
            Self::ClipboardUnreachable => {
                write!(out, "The clipboard cannot be reached, so nothing was copied.")
            }
            Self::ClipboardEmpty => {
                write!(out, "The clipboard has no text in it, or cannot be reached.")
            }
            Self::PasteTooLong => write!(out, "That paste is longer than the limit of 64 KiB."),
            Self::NoWindow(cause) => write!(out, "Cannot open a window: {cause}."),
            Self::Copied(Copied::Invitation) => write!(out, "The room's link has been copied."),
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
            Self::Copied(Copied::RecoveryCode) => write!(out, "The code has been copied."),
            Self::Forgotten => write!(out, "The server has deleted your data."),
            Self::Unrated => write!(
                out,
                "You have left the queue. This opponent is a computer, and the game is unrated."
            ),
            Self::LeftUndecided => write!(
                out,
                "You win unless your opponent returns within a minute. Your history will say."
            ),
            Self::LeftCutOff => {
                write!(
                    out,
                    "You left while the link was lost. If the server kept running, your history will say who won."
                )
            }
            Self::LeftBeforeStart => write!(
                out,
                "The duel is called off. If you leave another soon, you must wait before the next."
            ),
            Self::LeftRated => write!(out, "You have left a rated match, which loses it."),
            Self::NotConnected => write!(out, "That was not sent, as the connection is lost."),
            Self::Stopped => write!(out, "The match was stopped, and does not count."),
            Self::Interrupted => write!(out, "The server was stopped, so the match has no result."),
            Self::CalledOff => {
                write!(out, "The match does not count, as a player was not there to play it.")
            }
            Self::NoResult => write!(out, "The match was never played, and does not count."),
            Self::LeaveAgain => write!(out, "Once more to leave the room."),
            Self::LeavingForfeits => {
                write!(out, "Once more to leave the room, and give up the match.")
            }
            Self::LeavingClosesRoom => {
                write!(out, "Once more to leave, which closes the room for everyone.")
            }
            Self::NewVersion => write!(out, "A new version is ready. Reload to play it."),
        }
    }
}

pub(super) fn rebound(how: &Rebound) -> String {
    match *how {
        Rebound::Taken { key, rival, now } => {
            format!(
                "{} was {}, which is now {}.",
                key.name(),
                words::owned_command(rival),
                now.name()
            )
        }
        Rebound::Swapped(profile) => format!("Swapped keys with {}.", words::profile(profile)),
    }
}
