//! The words for who a player is on a server.

use fourfall_modes::error::printable;
use fourfall_net::identity::{HeldKey, KeyState};
use fourfall_words::msg;

pub fn not_in_export() -> String {
    msg!("player-not-in-export")
}

pub fn named(held: &HeldKey) -> String {
    let server = held.origin.name();
    printable(&match held.name.is_empty() {
        true => msg!("player-unnamed-on", server = server),
        false => msg!("player-named-on", name = held.name, server = server),
    })
}

/// A different name for each of `keys`, which are oldest first.
pub fn labels(keys: &[HeldKey]) -> Vec<String> {
    let label = |(index, held): (usize, &HeldKey)| {
        let is_like =
            |other: &&HeldKey| other.name == held.name && other.origin.name() == held.origin.name();
        let number = keys[..=index].iter().filter(is_like).count();
        let player = match keys.iter().filter(is_like).count() {
            1 => named(held),
            _ => msg!("player-numbered", player = named(held), number = number),
        };
        match held.state {
            KeyState::Spare => msg!("player-spare", player = player),
            _ => player,
        }
    };
    keys.iter().enumerate().map(label).collect()
}
