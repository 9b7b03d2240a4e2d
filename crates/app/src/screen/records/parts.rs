//! What the Records tab and a mode's page have in common.

use std::collections::HashSet;

use fourfall_store::records::Record;
use fourfall_ui::{Node, chip};
use fourfall_view::Tone;
use fourfall_words::msg;

use super::history::Contest;
use crate::data::Data;
use crate::present::days::DAY;
use crate::present::outcome::outcome;
use crate::present::variant;
use crate::screen::route::Route;

#[derive(Clone, Hash)]
pub enum Action {
    /// By its name.
    Mode(String),
    /// By its record's id.
    Game(String),
    /// A game of the mode with that name.
    Play(String),
}

/// A chart or a trend has this many of the latest games.
pub const PLOTTED: usize = 50;

/// The player's own day, counted from 1970.
pub fn today(data: &Data) -> u64 {
    data.local(data.date()) / DAY
}

/// The best game or, of matches, how many were won, with its label.
pub fn achievement(contest: &Contest) -> (String, String) {
    let latest = &contest.games[contest.games.len() - 1];
    if latest.is_of_others() || latest.source.is_some() && !contest.is_of_matches() {
        return (msg!("records-last-game"), outcome(latest));
    }
    if contest.is_of_matches() {
        let won = contest.games.iter().filter(|game| game.won).count();
        return (msg!("records-won"), msg!("count-of", done = won, count = contest.games.len()));
    }
    (msg!("records-best"), contest.best().map_or(msg!("mode-no-best"), outcome))
}

/// A game of the mode with that name, with the player's options. `None` if the mode has gone.
pub fn begin(name: &str, data: &Data) -> Option<Route> {
    let mode = data.catalog.find(name).ok()?;
    Some(Route::begin(mode.with_choices(&data.settings.options(name)), None))
}

pub fn games_played(count: usize) -> String {
    msg!("records-games-played", count = count)
}

/// The mark on a game that the storage has refused.
pub fn refusal(game: &Record, refused: &HashSet<String>) -> Option<Node> {
    refused.contains(&*game.id).then(|| chip(msg!("records-not-kept"), Tone::Warning))
}

/// `None` for the standard game.
pub fn variant_words(contest: &Contest, data: &Data) -> Option<String> {
    let listing = &contest.listing;
    Some(variant::words(&listing.mode, &listing.variant, &data.catalog))
        .filter(|part| !part.is_empty())
}

pub fn when(game: &Record, data: &Data) -> String {
    match today(data).checked_sub(data.local(game.date) / DAY) {
        Some(0) => msg!("records-today"),
        Some(1) => msg!("records-yesterday"),
        _ => data.day(game.date),
    }
}
