//! A notice: words that a screen chose, trouble with files, or what a host has to report.

use std::fmt;

use fourfall_modes::error::LoadError;
use fourfall_words::msg;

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
    Copied(Copied),
    /// A terminal never says whether it has.
    AskedToCopy,
    ClipboardUnreachable,
    ClipboardEmpty,
    PasteTooLong,
    /// With the cause.
    NoWindow(String),
    NewVersion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Copied {
    Link,
    /// One that a chat may cut.
    LongLink,
    /// One that leads to no site.
    LinkToPaste,
    /// A few lines, and their link.
    Result,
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
            Self::Copied(Copied::LongLink) => out.write_str(&msg!("notice-copied-long-link")),
            Self::Copied(Copied::LinkToPaste) => out.write_str(&msg!("notice-copied-to-paste")),
            Self::Copied(Copied::Result) => out.write_str(&msg!("notice-copied-result")),
            Self::Copied(Copied::Fumen) => out.write_str(&msg!("notice-copied-fumen")),
            Self::Copied(Copied::Invitation) => out.write_str(&msg!("notice-copied-invitation")),
            Self::Copied(Copied::RecoveryCode) => out.write_str(&msg!("notice-copied-code")),
            Self::AskedToCopy => out.write_str(&msg!("notice-asked-to-copy")),
            Self::ClipboardUnreachable => out.write_str(&msg!("notice-no-clipboard")),
            Self::ClipboardEmpty => out.write_str(&msg!("notice-clipboard-empty")),
            Self::PasteTooLong => out.write_str(&msg!("notice-long-paste")),
            Self::NoWindow(cause) => out.write_str(&msg!("notice-no-window", cause = cause)),
            Self::NewVersion => out.write_str(&msg!("notice-new-version")),
        }
    }
}
