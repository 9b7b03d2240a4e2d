//! What the player's keys, buttons and handling are called where they are set.

use fourfall_engine::Button;
use fourfall_input::{Aid, Command, OnlyKey, PadButton, Profile, Rebound};
use fourfall_store::settings::{HandlingKey, Unit};
use fourfall_words::msg;

pub fn profile(profile: Profile) -> String {
    match profile {
        Profile::Solo => msg!("controls-solo"),
        Profile::Player(index) => msg!("controls-player", number = index + 1),
    }
}

pub fn command(command: Command) -> String {
    match command {
        Command::Play(_, Button::Left) => msg!("controls-left"),
        Command::Play(_, Button::Right) => msg!("controls-right"),
        Command::Play(_, Button::Soft) => msg!("controls-soft"),
        Command::Play(_, Button::Hard) => msg!("controls-hard"),
        Command::Play(_, Button::Cw) => msg!("controls-cw"),
        Command::Play(_, Button::Ccw) => msg!("controls-ccw"),
        Command::Play(_, Button::Half) => msg!("controls-half"),
        Command::Play(_, Button::Hold) => msg!("controls-hold"),
        Command::Play(..) => unreachable!("every button has a name"),
        Command::Target(_) => msg!("controls-target"),
        Command::Pause => msg!("controls-pause"),
        Command::Restart => msg!("controls-restart"),
        Command::Aid(Aid::Undo) => msg!("controls-undo"),
        Command::Aid(Aid::Redo) => msg!("controls-redo"),
        Command::Aid(Aid::Hint) => msg!("controls-hint"),
    }
}

pub fn pad_button(button: PadButton) -> String {
    match button {
        PadButton::Play(own) => command(Command::Play(Profile::Solo, own)),
        PadButton::Aid(aid) => command(Command::Aid(aid)),
        PadButton::Start => msg!("controls-start"),
        PadButton::Back => msg!("back"),
    }
}

/// With whose it is, if it is one player's.
fn owned_command(own: Command) -> String {
    match own {
        Command::Play(owner, _) | Command::Target(owner) => {
            msg!("controls-owned", command = command(own), player = profile(owner))
        }
        _ => command(own),
    }
}

/// How a clash of keys was settled.
pub fn rebound(how: &Rebound) -> String {
    match *how {
        Rebound::Taken { key, rival, now } => {
            msg!(
                "controls-taken",
                key = key.name(),
                command = owned_command(rival),
                now = now.name()
            )
        }
        Rebound::Swapped(other) => msg!("controls-swapped", player = profile(other)),
    }
}

pub fn only_key(OnlyKey { key, rival }: OnlyKey) -> String {
    msg!("controls-only-key", key = key.name(), command = owned_command(rival))
}

pub fn switch(is_on: bool) -> String {
    if is_on { msg!("setting-on") } else { msg!("setting-off") }
}

/// A value of a player's handling.
pub fn handling(key: &HandlingKey, value: u32) -> String {
    match (key.unit, value) {
        (Unit::Switch, _) | (Unit::Initial, 0) => switch(value == 1),
        (Unit::Initial, 1) => msg!("handling-held"),
        (Unit::Initial, _) => msg!("handling-tapped"),
        (Unit::Factor | Unit::Interval, 0) => msg!("handling-instant"),
        (Unit::Factor, _) => msg!("handling-factor", factor = value),
        (Unit::Delay | Unit::Interval, _) => {
            msg!("handling-time", ms = hundredths(f64::from(value) / 1e3))
        }
    }
}

/// A time of a player's handling, in sixtieths of a second.
pub fn frames(micros: u32) -> f64 {
    hundredths(f64::from(micros) * 60.0 / 1e6)
}

/// To two places at most.
fn hundredths(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}
