//! What things are called on screen.

use fourfall_engine::Button;
use fourfall_modes::Mode;
use fourfall_net::lobby::COMPUTER_PREFIX;
use fourfall_play::Player;
use fourfall_view::Tab;
use fourfall_words::msg;

use super::format::title;

pub fn mode(mode: &Mode) -> String {
    mode_named(&mode.name)
}

pub fn mode_named(name: &str) -> String {
    // A short name with no vowel, such as `tsd`, is an abbreviation.
    let is_consonant = |letter: char| letter.is_ascii_lowercase() && !"aeiouy".contains(letter);
    if (2..=4).contains(&name.len()) && name.chars().all(is_consonant) {
        return name.to_uppercase();
    }
    match name {
        fourfall_tetrio::MODE => fourfall_tetrio::SOURCE.into(),
        "arcade-20g" => msg!("mode-arcade-20g"),
        "classic-match" => msg!("mode-classic-match"),
        _ => title(name),
    }
}

/// `P1` or `CPU2`; where there is only one of its kind, `You` or `Computer`. Online, their name.
pub fn seat(mode: &Mode, player: Player) -> String {
    if let Some(seat) = mode.online.get(player.0) {
        return seat.name.clone();
    } else if let Some(name) = mode.guest_in(player.0) {
        return name.into();
    }
    match mode.computer(player.0) {
        Some(_) if mode.players() - mode.people() == 1 => msg!("seat-computer"),
        Some(_) => msg!("seat-cpu", number = player.number()),
        None if mode.people() == 1 => msg!("hud-you"),
        None => msg!("seat-person", number = player.number()),
    }
}

/// Whether a computer has that seat, and its name does not say so.
pub fn needs_computer_mark(mode: &Mode, player: Player) -> bool {
    match mode.online.get(player.0) {
        Some(seat) => seat.is_computer && !seat.name.starts_with(COMPUTER_PREFIX),
        None => mode.guest_in(player.0).is_some(),
    }
}

/// A few letters, for where [`seat`] has no room. Online, their initials.
pub fn short_seat(mode: &Mode, player: Player) -> String {
    if let Some(seat) = mode.online.get(player.0) {
        let mut initials = seat.name.split(' ').filter_map(|word| word.chars().next());
        return match seat.name.contains(' ') {
            true => initials.next().into_iter().chain(initials.next_back()).collect(),
            false => seat.name.chars().take(2).collect(),
        };
    }
    match mode.computer(player.0) {
        Some(_) if mode.players() - mode.people() == 1 => msg!("hud-cpu"),
        _ => player.number().to_string(),
    }
}

pub fn button(button: Button) -> String {
    match button {
        Button::Left => msg!("game-hint-left"),
        Button::Right => msg!("game-hint-right"),
        Button::Soft => msg!("game-hint-soft-drop"),
        Button::Hard => msg!("game-hint-hard-drop"),
        Button::Cw => msg!("game-hint-turn-right"),
        Button::Ccw => msg!("game-hint-turn-left"),
        Button::Half => msg!("game-hint-half-turn"),
        Button::Hold => msg!("game-hint-hold"),
        _ => unreachable!("every button has a name"),
    }
}

pub fn tab_name(tab: Tab) -> String {
    match tab {
        Tab::Play => msg!("tab-play"),
        Tab::Learn => msg!("tab-learn"),
        Tab::Online => msg!("tab-online"),
        Tab::Records => msg!("tab-records"),
        Tab::Settings => msg!("tab-settings"),
    }
}
