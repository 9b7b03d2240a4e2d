//! The days in a row on which the daily game or puzzle was done, and the day's result in a few lines.

use std::collections::HashSet;

use fourfall_modes::{Mode, day_number};
use fourfall_store::records::Record;
use fourfall_words::msg;

use super::Data;
use crate::present::days::{self, DAY};
use crate::present::format::date;
use crate::present::outcome::outcome;
use crate::present::words;

/// Whether the standard game of that daily mode was finished so many days ago.
pub fn finished<'a>(mode: &Mode, data: &'a Data) -> impl Fn(u64) -> bool + 'a {
    let games = data.records.games(&mode.name, "").into_iter();
    let days: HashSet<u64> =
        games.filter(|game| game.measure.is_some()).map(|game| game.day).collect();
    move |ago| days.contains(&day_number(data.date().saturating_sub(ago * DAY)))
}

pub fn solved(data: &Data) -> impl Fn(u64) -> bool {
    |ago| data.progress.has_solved_daily(data.date().saturating_sub(ago * DAY))
}

/// `3 days running`
pub fn streak(is_done: impl Fn(u64) -> bool) -> Option<String> {
    Some(days::streak(is_done))
        .filter(|&days| days > 0)
        .map(|days| msg!("daily-streak", days = days))
}

/// Whether it is a finished try at today's daily game.
pub fn is_todays(mode: &Mode, record: &Record, data: &Data) -> bool {
    record.day.is_some() && record.day == mode.daily_seed(data.date()) && record.measure().is_some()
}

/// Empty for any other game.
pub fn game_lines(mode: &Mode, record: &Record, data: &Data) -> Vec<String> {
    if !is_todays(mode, record, data) {
        return Vec::new();
    }
    let title = msg!("daily-game-title", mode = words::mode(mode), date = date(data.date()));
    let feat = msg!("daily-game-result", result = outcome(record), pieces = record.pieces);
    [title, feat].into_iter().chain(streak(finished(mode, data))).collect()
}

pub fn puzzle_lines(data: &Data) -> Vec<String> {
    let title = msg!("daily-puzzle-title", date = date(data.date()));
    let feat = match data.progress.daily_attempts(data.date()).next() {
        Some(first) if first.clean => msg!("daily-puzzle-clean"),
        _ => msg!("daily-puzzle-helped"),
    };
    [title, feat].into_iter().chain(streak(solved(data))).collect()
}
