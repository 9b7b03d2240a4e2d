//! The words for who a player is on a server, and for their recovery code.

use fourfall_modes::error::printable;
use fourfall_net::identity::{HeldKey, KeyState};
use fourfall_net::{OwnPlayer, Server};
use fourfall_view::{Block, Item, Tone};

pub const NOT_IN_EXPORT: &str = "An export holds no secrets, so your ranked player is not in it. \
    Keep its recovery code too, which brings your rating to a new device.";

/// How the device's keys stand with a server.
pub enum Situation<'a> {
    PlayingAs(&'a OwnPlayer),
    Undecided,
    /// The device has a key from it, which it does not know.
    Unknown,
    Newcomer,
}

fn rating(own: &OwnPlayer) -> String {
    own.rating.map_or("no rating yet".into(), |rating| format!("rating {rating}"))
}

pub fn named(held: &HeldKey) -> String {
    let name = if held.name.is_empty() { "Your player" } else { &held.name };
    printable(&format!("{name} on {}", held.origin.name()))
}

/// A different name for each of `keys`, which are oldest first.
pub fn labels(keys: &[HeldKey]) -> Vec<String> {
    let label = |(index, held): (usize, &HeldKey)| {
        let is_like = |other: &&HeldKey| named(other) == named(held);
        let number = match keys.iter().filter(is_like).count() {
            1 => String::new(),
            _ => format!(", number {}", keys[..=index].iter().filter(is_like).count()),
        };
        let state = if held.state == KeyState::Spare { " (not in use)" } else { "" };
        format!("{}{number}{state}", named(held))
    };
    keys.iter().enumerate().map(label).collect()
}

pub fn offer(own: &OwnPlayer) -> Item {
    let source = if own.held.state == KeyState::Imported { " (imported)" } else { "" };
    Item::new(format!("Play as {}{source}", own.held.name), rating(own))
}

pub fn describe(situation: Situation, server: &Server) -> Vec<Block> {
    let server = server.name();
    let (heading, about) = match situation {
        Situation::PlayingAs(own) => (
            format!("{}, {}", own.held.name, rating(own)),
            format!(
                "{server} knows you by a secret on this device. Keep your recovery code: it brings \
                 your rating to another device, or back if this one is lost."
            ),
        ),
        Situation::Undecided => (
            "Who is playing?".into(),
            format!(
                "Choose whom this device plays as on {server}. None is removed, and you can change \
                 at any time under Online, Your player."
            ),
        ),
        Situation::Unknown => (
            "The server does not know you".into(),
            format!(
                "{server} may have lost its database, or another device may have locked this one \
                 out. Your old player is kept here, and is used again if the server gets it back."
            ),
        ),
        Situation::Newcomer => (
            "No player yet".into(),
            format!(
                "You get one at your first ranked game on {server}. If you have one on another \
                 device, enter its recovery code."
            ),
        ),
    };
    vec![Block::Heading(heading, Tone::Plain), Block::Text(about, Tone::Dim)]
}

pub fn recovery_code(held: &HeldKey) -> Vec<Block> {
    let about = "Write it down, or keep it in a password manager. On another device, enter it under \
        Online, Your player. Anyone who has it can play as you.";
    vec![
        Block::Heading(named(held), Tone::Plain),
        Block::Text(held.key.recovery_code(), Tone::Accent),
        Block::Text(about.into(), Tone::Dim),
    ]
}

pub fn replacing_key(held: &HeldKey) -> Vec<Block> {
    let about = "Do this if a device is lost, or somebody else has your code or an old export. You \
        keep your rating and games. The old code stops working, and your other devices will need \
        the new one.";
    vec![
        Block::Text(format!("Make a new recovery code for {}?", named(held)), Tone::Warning),
        Block::Text(about.into(), Tone::Dim),
    ]
}
