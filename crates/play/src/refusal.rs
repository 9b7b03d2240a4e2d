//! Why some bytes are not a replay that can be played.

use fourfall_words::msg;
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
            Self::NotAReplay => out.write_str(&msg!("replay-not-one")),
            Self::TooLarge => out.write_str(&msg!("replay-too-large")),
            Self::Newer(format) => {
                out.write_str(&msg!("replay-newer-format", format = format, own = FORMAT))
            }
            Self::Unknown(what) => out.write_str(&msg!("replay-needs-newer", what = what)),
            Self::Damaged(cause) => out.write_str(&msg!("replay-damaged", cause = cause)),
        }
    }
}
