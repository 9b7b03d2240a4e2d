//! What things are called on screen.

use fourfall_engine::Button;
use fourfall_modes::Mode;
use fourfall_play::Player;

use super::format::title;
pub use super::outcome::{measure, outcome};
use fourfall_input::{Aid, Command};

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
