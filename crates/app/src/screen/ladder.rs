//! A ladder: a duel with each level of the computer in turn. The records say how far a player is.

use fourfall_bot::LEVELS;
use fourfall_modes::{COMPUTER_LEVELS, Mode};
use fourfall_words::msg;

use super::Data;
use super::plan::Plan;

/// `mode` against the computer of that level, from 1.
fn against(mode: &Mode, level: u32) -> Mode {
    let mut mode = mode.clone();
    mode.computers[1] = level;
    mode
}

fn name(level: u32) -> String {
    LEVELS[level as usize - 1].title()
}

/// The highest level beaten under otherwise the same rules; 0 for none.
pub fn highest_beaten(mode: &Mode, data: &Data) -> u32 {
    let is_beaten = |&level: &u32| {
        let variant = Plan { mode: against(mode, level), seed: None }.variant(data);
        data.records.has_won(&mode.name, &variant.to_string())
    };
    (1..=COMPUTER_LEVELS).rfind(is_beaten).unwrap_or(0)
}

/// Gives a ladder's open seat to the first level above those beaten.
pub fn seat_opponent(mode: &mut Mode, data: &Data) {
    if mode.ladder && mode.computers[1] == 0 {
        mode.computers[1] = (highest_beaten(mode, data) + 1).min(COMPUTER_LEVELS);
    }
}

/// The game that follows a win, and its opponent's name. `None` at the top, and off a ladder.
pub fn step_up(mode: &Mode) -> Option<(Mode, String)> {
    let level = mode.computers[1] + 1;
    (mode.ladder && level <= COMPUTER_LEVELS).then(|| (against(mode, level), name(level)))
}

pub fn progress(level: u32) -> String {
    msg!("count-of", done = level, count = COMPUTER_LEVELS)
}

pub fn rung(level: u32) -> String {
    msg!("ladder-rung", name = name(level), level = level, count = COMPUTER_LEVELS)
}
