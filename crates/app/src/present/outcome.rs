//! How a recorded game came out, and the names of its figures.

use fourfall_engine::Micros;
use fourfall_modes::{MOST_PEOPLE, Rank};
use fourfall_store::records::Record;
use fourfall_store::settings::Figure;
use fourfall_words::{list, msg};

use super::figures;
use super::format::{ordinal, stopwatch, tally, thousands};

/// A score, or a time in milliseconds.
pub fn measure(rank: Rank, measure: u64) -> String {
    match rank {
        Rank::Score => thousands(measure),
        Rank::Time => stopwatch(Micros::from_ms(measure)),
    }
}

/// `8th of 40`
pub fn place_among(place: usize, players: usize) -> String {
    msg!("outcome-place", place = ordinal(place), players = players)
}

/// Its score or time, its tally of rounds, or the player's place.
pub fn outcome(record: &Record) -> String {
    if let Some(own) = record.measure() {
        return measure(record.rank, own);
    }
    let players = record.rounds.len();
    if players == 0 || record.undecided {
        return msg!("outcome-unfinished");
    }
    // A race has no rounds to speak of, and a crowd's tally would fill a line.
    if !record.race && players <= MOST_PEOPLE {
        return tally(record.wins_by_side().iter().copied());
    }
    match record.place {
        Some(place) => place_among(place as usize, players),
        None if record.won => place_among(1, players),
        None if record.rounds == [0, 1] => place_among(2, players),
        None if record.rounds == [0, 0] => msg!("outcome-drawn"),
        None => msg!("outcome-lost"),
    }
}

/// `Against Zoe, Bob`. `None` unless the record names them.
pub fn opponents(record: &Record) -> Option<String> {
    let names = Some(list(record.opponents.clone())).filter(|names| !names.is_empty())?;
    if record.is_of_others() {
        return Some(names);
    }
    // A record names only the first few, and does not say how many of the rest were allies.
    let unnamed = record.rounds.len().saturating_sub(1 + record.opponents.len());
    Some(match unnamed > 0 && record.sides.is_empty() {
        true => msg!("outcome-against-more", names = names, count = unnamed),
        false => msg!("outcome-against", names = names),
    })
}

/// In full, for where there is room.
pub fn rate_name(figure: Figure) -> String {
    match figure {
        Figure::Pps => msg!("outcome-pps"),
        Figure::Kpp => msg!("outcome-kpp"),
        Figure::Apm => msg!("outcome-apm"),
        Figure::App => msg!("outcome-app"),
        Figure::Vs => msg!("outcome-vs"),
        _ => figures::label(figure),
    }
}
