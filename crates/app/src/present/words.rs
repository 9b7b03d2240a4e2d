//! What things are called on screen.

use fourfall_engine::Button;
use fourfall_modes::Mode;
use fourfall_play::Player;

use super::format::title;
pub use super::outcome::{measure, outcome};
use fourfall_input::{Aid, Command, PadButton, Profile};
use fourfall_store::settings::{HandlingKey, Unit};

pub fn mode(mode: &Mode) -> String {
    mode_named(&mode.name)
}

pub fn mode_named(name: &str) -> String {
    // A short name with no vowel, such as `tsd`, is an abbreviation.
    let is_consonant = |letter: char| letter.is_ascii_lowercase() && !"aeiouy".contains(letter);
    if (2..=4).contains(&name.len()) && name.chars().all(is_consonant) {
        return name.to_uppercase();
    }
    title(name)
}

/// `P1` or `CPU2`; where there is only one of its kind, `You` or `Computer`. Online, their name.
pub fn seat(mode: &Mode, player: Player) -> String {
    if let Some(seat) = mode.online.get(player.0) {
        return seat.name.clone();
    }
    match mode.computer(player.0) {
        Some(_) if mode.players() - mode.people() == 1 => "Computer".into(),
        Some(_) => format!("CPU{}", player.number()),
        None if mode.people() == 1 => "You".into(),
        None => format!("P{}", player.number()),
    }
}

pub fn profile(profile: Profile) -> String {
    match profile {
        Profile::Solo => "Solo".into(),
        Profile::Player(index) => format!("Player {}", index + 1),
    }
}

pub fn button(button: Button) -> &'static str {
    match button {
        Button::Left => "left",
        Button::Right => "right",
        Button::Soft => "soft drop",
        Button::Hard => "hard drop",
        Button::Cw => "turn right",
        Button::Ccw => "turn left",
        Button::Half => "half turn",
        Button::Hold => "hold",
        _ => unreachable!("every button has a name"),
    }
}

pub fn pad_button(own: PadButton) -> &'static str {
    match own {
        PadButton::Play(own) => button(own),
        PadButton::Aid(aid) => command(Command::Aid(aid)),
        PadButton::Start => "start",
        PadButton::Back => "back",
    }
}

pub fn command(command: Command) -> &'static str {
    match command {
        Command::Play(_, own) => button(own),
        Command::Target(_) => "target",
        Command::Pause => "pause",
        Command::Restart => "restart",
        Command::Aid(Aid::Undo) => "undo",
        Command::Aid(Aid::Redo) => "redo",
        Command::Aid(Aid::Hint) => "hint",
    }
}

/// With whose it is, if it is one player's.
pub fn owned_command(own: Command) -> String {
    match own {
        Command::Play(owner, _) | Command::Target(owner) => {
            format!("{} {}", profile(owner), command(own))
        }
        _ => command(own).into(),
    }
}

pub fn on_off(on: bool) -> &'static str {
    if on { "on" } else { "off" }
}

/// A value of a player's handling.
pub fn handling(key: &HandlingKey, value: u32) -> String {
    match (key.unit, value) {
        (Unit::Switch, _) => on_off(value == 1).into(),
        (Unit::Initial, _) => ["off", "held", "tapped"][value as usize].into(),
        (Unit::Factor | Unit::Interval, 0) => "instant".into(),
        (Unit::Factor, _) => format!("{value}×"),
        (Unit::Delay | Unit::Interval, _) => format!("{} ms", hundredths(f64::from(value) / 1e3)),
    }
}

/// A time of a player's handling, in sixtieths of a second.
pub fn frames(micros: u32) -> String {
    let count = hundredths(f64::from(micros) * 60.0 / 1e6);
    format!("{count} {}", if count == 1.0 { "frame" } else { "frames" })
}

/// To two places at most.
fn hundredths(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}
