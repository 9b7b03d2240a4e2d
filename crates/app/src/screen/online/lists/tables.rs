//! The rows of a server's lists, which the Online tab shows the first of.

use fourfall_net::ranking::{Past, PublicRoom, RankingRow};
use fourfall_ui::{Node, chip, item, small, strong, text};
use fourfall_view::Tone;
use fourfall_words::msg;

use crate::present::{ranking, words};
use crate::screen::Data;

/// Pictures of what an empty list will hold.
pub const WELLS: &[&str] = &["#.....#..", "##.#..#.#", "####.####"];
pub const PODIUM: &[&str] = &["..##..", "####..", "######"];

pub fn no_rooms() -> String {
    msg!("rooms-none")
}

pub fn room(room: &PublicRoom) -> Node {
    let state = match room.is_playing {
        true => chip(msg!("lobby-playing"), Tone::Accent),
        false => chip(msg!("count-of", done = room.players, count = room.seats), Tone::Good),
    };
    item([strong(&room.host).grow(1), small(words::mode_named(&room.mode)), state.right()])
}

pub fn entry(entry: &RankingRow) -> Node {
    let name = match entry.is_own {
        true => msg!("board-own-name", name = entry.name),
        false => entry.name.clone(),
    };
    let place = text(entry.place.to_string()).right();
    item([
        place.tone(if entry.place <= 3 { Tone::Gold } else { Tone::Dim }),
        strong(name).grow(1),
        strong(ranking::feat(entry.feat)).right(),
    ])
    .primary_if(entry.is_own)
}

pub fn past(past: &Past, data: &Data) -> Node {
    let (what, outcome) = match &past.duel {
        Some((opponent, won, change)) => (
            match won {
                true => msg!("history-won", opponent = opponent),
                false => msg!("history-lost", opponent = opponent),
            },
            strong(format!("{change:+}")).tone(ranking::tone_of_change(*change)),
        ),
        None => (words::mode_named(&past.mode), strong(ranking::feat(past.feat))),
    };
    item([small(data.day(past.date)), strong(what).grow(1), outcome.right()])
}
