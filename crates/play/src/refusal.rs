//! Why some bytes are not a replay that can be played.

use std::fmt;

/// The replay format that is written. All earlier ones are read too.
pub const FORMAT: u64 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotAReplay,
    TooLarge,
    /// Its format number is later than any that this release knows.
    Newer(u64),
    /// It is whole, but holds a rule or an input that this release does not know. So it too comes
    /// from a newer one.
    Unknown(String),
    Damaged(String),
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAReplay => write!(out, "this is not a Fourfall replay"),
            Self::TooLarge => write!(out, "the replay is past the limit of 64 MiB or 24 hours"),
            Self::Newer(format) => {
                write!(
                    out,
                    "replay format {format} needs a newer Fourfall; this one reads {FORMAT}"
                )
            }
            Self::Unknown(what) => write!(out, "this game needs a newer Fourfall: {what}"),
            Self::Damaged(cause) => write!(out, "the replay is damaged: {cause}"),
        }
    }
}
