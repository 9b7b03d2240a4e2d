//! Refuses a mode that could not be played.

use std::fmt;

use fourfall_engine::{RuleError, limits};
use fourfall_words::msg;

use crate::error::printable;
use crate::level::Level;
use crate::mode::{Mode, Practice};
use crate::start_position::BadPosition;

const LONGEST_NAME: usize = 40;

/// Why a mode cannot be played. A good file may be so until its last line has been read.
pub enum Unplayable {
    OutOfRange { key: &'static str, value: u32, least: u32, most: u32 },
    UnknownLevel { key: &'static str, value: u32 },
    BadGuest,
    NoColours,
    LongName,
    PracticeWithOthers,
    LadderWithoutDuel,
    FiniteWithoutQueue,
    Rules(RuleError),
    Position(BadPosition),
}

pub fn check(mode: &Mode) -> Result<(), Unplayable> {
    let rules = &mode.rules;
    let most_players = if rules.players.versus { limits::WELLS } else { limits::PLAYERS };
    let ranges = [
        ("levels.lowest", mode.lowest_level, 0, mode.highest_level),
        ("levels.start", rules.levels.start, mode.lowest_level, mode.highest_level),
        ("players.fewest", mode.fewest_players, 1, 4),
        ("players.count", rules.players.count, mode.fewest_players, most_players),
        ("players.rounds", mode.rounds, 1, 99),
        ("light.radius", mode.light_radius, 1, 100),
        ("computer.taps", mode.computer_taps, 0, 100),
    ];
    let seats = ["computer.p1", "computer.p2", "computer.p3", "computer.p4"]
        .into_iter()
        .zip(mode.computers);
    let others = mode.other_computers.map(|level| ("computer.others", level));
    for (key, value) in seats.filter(|&(_, level)| level > 0).chain(others) {
        Level::of(value).ok_or(Unplayable::UnknownLevel { key, value })?;
    }
    if mode.guest.chars().count() > LONGEST_NAME || printable(&mode.guest) != mode.guest {
        return Err(Unplayable::BadGuest);
    }
    for (key, value, least, most) in ranges {
        if !(least..=most).contains(&value) {
            return Err(Unplayable::OutOfRange { key, value, least, most });
        }
    }
    if mode.theme.players.is_empty() {
        return Err(Unplayable::NoColours);
    }
    if mode.name.chars().count() > LONGEST_NAME {
        return Err(Unplayable::LongName);
    }
    if mode.practice != Practice::default() && (mode.players(), mode.people()) != (1, 1) {
        return Err(Unplayable::PracticeWithOthers);
    }
    if mode.ladder && !(rules.players.versus && rules.players.count == 2 && mode.computers[0] == 0)
    {
        return Err(Unplayable::LadderWithoutDuel);
    }
    if rules.deal.finite && mode.position.queue.is_empty() {
        return Err(Unplayable::FiniteWithoutQueue);
    }
    rules.check().map_err(Unplayable::Rules)?;
    mode.position.check(rules).map_err(Unplayable::Position)
}

impl Unplayable {
    /// The key at fault.
    pub fn key(&self) -> &'static str {
        match self {
            Self::OutOfRange { key, .. } | Self::UnknownLevel { key, .. } => key,
            Self::BadGuest => "computer.bot",
            Self::NoColours => "theme.players",
            Self::LongName => "name",
            Self::PracticeWithOthers => "practice",
            Self::LadderWithoutDuel => "computer.ladder",
            Self::FiniteWithoutQueue => "deal.finite",
            Self::Rules(error) => error.rule,
            Self::Position(_) => "setup",
        }
    }
}

impl fmt::Display for Unplayable {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&match self {
            Self::OutOfRange { key, value, least, most } => {
                let [value, least, most] = [value, least, most].map(u32::to_string);
                msg!("rule-out-of-range", key = key, least = least, most = most, value = value)
            }
            Self::UnknownLevel { key, value } => {
                msg!(
                    "rule-unknown-level",
                    key = *key,
                    choices = Level::choices(),
                    value = value.to_string()
                )
            }
            Self::BadGuest => msg!("rule-bad-guest", most = LONGEST_NAME),
            Self::NoColours => msg!("rule-no-colours"),
            Self::LongName => msg!("file-too-long", key = "`name`", most = LONGEST_NAME),
            Self::PracticeWithOthers => msg!("rule-practice-with-others"),
            Self::LadderWithoutDuel => msg!("rule-ladder-without-duel"),
            Self::FiniteWithoutQueue => msg!("rule-finite-without-queue"),
            Self::Rules(error) => error.to_string(),
            Self::Position(fault) => fault.to_string(),
        })
    }
}
