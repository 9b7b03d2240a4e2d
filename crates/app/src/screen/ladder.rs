//! A ladder: a duel with each level of the computer in turn. The records say how far a player is.

use fourfall_modes::{Level, Mode};
use fourfall_words::msg;

use super::Data;
use super::plan::Plan;

fn against(mode: &Mode, level: Level) -> Mode {
    let mut mode = mode.clone();
    mode.computers[1] = level.number();
    mode
}

/// Under otherwise the same rules.
pub fn highest_beaten(mode: &Mode, data: &Data) -> Option<Level> {
    Level::all().rfind(|&level| {
        let variant = Plan::new(against(mode, level), None).variant(data);
        data.records.has_won(&mode.name, &variant.to_string())
    })
}

/// The level to play after the highest that has been beaten.
pub fn above(beaten: Option<Level>) -> Level {
    beaten.map_or(Level::WEAKEST, |beaten| beaten.next().unwrap_or(beaten))
}

/// Gives a ladder's open seat to the first level above those beaten.
pub fn seat_opponent(mode: &mut Mode, data: &Data) {
    if mode.ladder && mode.computers[1] == 0 {
        *mode = against(mode, above(highest_beaten(mode, data)));
    }
}

/// The game that follows a win, and its opponent's name. `None` at the top, and off a ladder.
pub fn step_up(mode: &Mode) -> Option<(Mode, String)> {
    let level = mode.computer(1).filter(|_| mode.ladder)?.next()?;
    Some((against(mode, level), level.title()))
}

/// Whether it has changed rules, and so counts towards a ladder of its own.
pub fn is_apart(mode: &Mode, data: &Data) -> bool {
    let Some(level) = mode.computer(1).filter(|_| mode.ladder) else { return false };
    let listed = data.catalog.find(&mode.name);
    listed.is_ok_and(|listed| !mode.variant(&against(&listed, level)).is_empty())
}

pub fn progress(level: Level) -> String {
    msg!("count-of", done = level.step() + 1, count = Level::COUNT)
}

pub fn step(level: Level) -> String {
    msg!("ladder-step", name = level.title(), level = level.step() + 1, count = Level::COUNT)
}
