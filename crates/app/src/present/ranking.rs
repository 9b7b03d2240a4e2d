//! The words for leaderboards and ratings.

use fourfall_engine::Micros;
use fourfall_net::ranking::{Feat, Period};
use fourfall_view::Tone;
use fourfall_words::{msg, thousands};

use super::format::stopwatch;

pub fn period(period: Period) -> String {
    match period {
        Period::AllTime => msg!("board-all-time"),
        Period::Week => msg!("board-week"),
        Period::Day => msg!("board-day"),
    }
}

pub fn feat(feat: Feat) -> String {
    match feat {
        Feat::Score(score) => thousands(score),
        Feat::TimeMs(time) => stopwatch(Micros::from_ms(time)),
        Feat::Rating(rating) => rating.to_string(),
        Feat::Unfinished => msg!("board-unfinished"),
    }
}

pub fn tone_of_change(change: i32) -> Tone {
    match change {
        1.. => Tone::Good,
        0 => Tone::Dim,
        _ => Tone::Warning,
    }
}

/// `None` for a rating that is not provisional.
pub fn provisional(duels_to_go: u32) -> Option<String> {
    (duels_to_go > 0).then(|| msg!("rating-provisional", duels = duels_to_go))
}
