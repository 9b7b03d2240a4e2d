//! How a computer or the coach should play a mode.

use fourfall_bot::Terms;
use fourfall_bot::bitboard::Style;
use fourfall_engine::rules::{Formula, Rules};
use fourfall_modes::{Mode, Rank};

/// How a mode's computers play.
pub fn terms_for(mode: &Mode) -> Terms {
    Terms { style: style_for(mode), taps: mode.computer_taps, pace: None }
}

/// The way of playing that a person is taught. The fiercest attack is beyond most, and looks like a mess.
pub fn taught_style(mode: &Mode) -> Style {
    Some(style_for(mode)).filter(|&style| style != Style::Attack).unwrap_or(Style::Spins)
}

/// The way of playing that suits the mode's goal.
pub fn style_for(mode: &Mode) -> Style {
    let Rules { scoring, players, garbage, fail, .. } = &mode.rules;
    let quad_pays =
        scoring.lines.get(3).zip(scoring.lines.first()).is_some_and(|(&quad, &one)| quad / 4 > one);
    match mode.rank {
        _ if players.attack_each_other() => Style::Attack,
        _ if fail.other_clear => Style::Spins,
        // While it waits for garbage, a digger has no reason to keep its own rows down.
        _ if garbage.every.0 > 0 => Style::Tidy,
        _ if garbage.start > 0 => Style::Dig,
        Rank::Score if scoring.spins => Style::Spins,
        Rank::Score if quad_pays || scoring.formula == Formula::Arcade => Style::Quads,
        Rank::Score | Rank::Time => Style::Tidy,
    }
}
