//! The sides of a game of versus, each a team or a lone player: names, colours, wins and places.

use fourfall_modes::{MOST_PEOPLE, Mode};
use fourfall_play::{Player, Series};
use fourfall_view::{Rgb, Stat};
use fourfall_words::msg;

use super::decor::rgb;
use super::format::tally;
use super::words;

/// The first member of each.
pub fn all(mode: &Mode) -> impl Iterator<Item = Player> {
    mode.sides().map(Player)
}

/// `Team 1`, or for a lone player `P1`.
pub fn name(mode: &Mode, member: Player) -> String {
    match mode.rules.players.team_of(member.0) {
        Some(team) => msg!("hud-team", number = team),
        None => words::seat(mode, member),
    }
}

/// A team has the colour of its first member.
pub fn colour(mode: &Mode, member: Player) -> Rgb {
    let players = &mode.rules.players;
    let first = (0..member.0).find(|&other| players.versus && players.are_allies(member.0, other));
    rgb(mode.player_colour(first.unwrap_or(member.0)))
}

pub fn wins(series: &Series, member: Player) -> u32 {
    series.wins().nth(member.0).unwrap_or(0)
}

/// The rounds won, with that player's side first, among no more than four.
pub fn score_of(series: &Series, first: Player) -> String {
    let players = &series.header.mode.rules.players;
    let mut sides = Vec::from_iter(all(&series.header.mode));
    sides.sort_by_key(|side| !players.are_allies(side.0, first.0));
    match sides.len() {
        ..=MOST_PEOPLE => tally(sides.into_iter().map(|side| wins(series, side))),
        _ => score(series),
    }
}

/// `2 - 1`, with this machine's side first; or among many, only those who have won a round: `P1 2, CPU7 1`.
pub fn score(series: &Series) -> String {
    let mode = &series.header.mode;
    if all(mode).count() <= MOST_PEOPLE {
        return tally(series.wins_by_side().into_iter());
    }
    let winners = all(mode).filter(|&side| wins(series, side) > 0);
    let parts = winners.map(|side| Stat::new(name(mode, side), wins(series, side)).in_a_line());
    fourfall_words::list(parts)
}
