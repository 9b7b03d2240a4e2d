//! The words for those in a room, and for what its next match is waiting for.

use fourfall_engine::Micros;
use fourfall_input::HostTime;
use fourfall_modes::Mode;
use fourfall_net::lobby::{Lobby, MemberId, Seat, Spectator, Status};
use fourfall_net::rules::{self, Contest};
use fourfall_net::{Client, limits};
use fourfall_ui::Medium;
use fourfall_view::{Rgb, Tone};
use fourfall_words::{list, msg};

use super::decor::rgb;
use crate::online::RoomSession;

const SPECTATOR: Rgb = Rgb::hex(0x6b7190);
/// How many of each word a given name is made from.
const NAME_WORDS: u32 = 16;

/// A row of the lobby.
pub struct Member {
    pub name: String,
    pub about: String,
    pub colour: Rgb,
    pub state: (String, Tone),
}

/// For a player who has not chosen one.
pub fn random_name(random: u32) -> String {
    msg!("name-given", manner = random % NAME_WORDS, animal = (random >> 8) % NAME_WORDS)
}

pub fn contest(contest: Contest) -> String {
    match contest {
        Contest::Versus => msg!("lobby-contest-versus"),
        Contest::Race => msg!("lobby-contest-race"),
        Contest::SharedWell => msg!("lobby-contest-shared"),
    }
}

fn roles(room: &RoomSession, lobby: &Lobby, member: Option<MemberId>) -> Vec<String> {
    let Some(member) = member else { return Vec::new() };
    let all = [
        (Some(member) == room.client.member()).then(|| msg!("lobby-you")),
        (member == lobby.host).then(|| msg!("lobby-host")),
        room.muted.contains(&member).then(|| msg!("lobby-muted")),
    ];
    all.into_iter().flatten().collect()
}

/// The whole seconds until that time on the server's clock.
fn seconds_until(due: Micros, client: &Client, now: Micros) -> u64 {
    (due - client.server_time(now).unwrap_or(due)).min(limits::SEAT_HELD).ms().div_ceil(1000)
}

pub fn seconds_to_start(due: Micros, client: &Client, now: Micros) -> u64 {
    seconds_until(due, client, now).min(limits::IDLE.ms() / 1000)
}

pub fn seat(room: &RoomSession, lobby: &Lobby, mode: &Mode, index: usize, now: HostTime) -> Member {
    let seat = &lobby.seats[index];
    let (terms, contest) = (seat.terms, Contest::of(mode));
    let (is_versus, has_own_well) = (contest == Contest::Versus, contest != Contest::SharedWell);
    let details = [
        // The room's own computers are named as such.
        (seat.is_computer && seat.member().is_some()).then(|| msg!("lobby-computer")),
        (is_versus && terms.team > 0).then(|| msg!("lobby-team", team = terms.team)),
        (is_versus && terms.attack != 100).then(|| msg!("lobby-attack", percent = terms.attack)),
        (has_own_well && terms.levels > 0).then(|| msg!("lobby-speed", levels = terms.levels)),
        (seat.wins > 0).then(|| msg!("lobby-wins", wins = seat.wins)),
        (seat.round_trip_ms > 0).then(|| msg!("lobby-ping", ms = seat.round_trip_ms)),
    ];
    let state = match lobby.status {
        _ if let Some(due) = seat.held_until => {
            let seconds = seconds_until(due, &room.client, now.0);
            (msg!("lobby-away", seconds = seconds), Tone::Warning)
        }
        Status::Playing => (msg!("lobby-playing"), Tone::Accent),
        _ if seat.is_ready => (msg!("lobby-ready"), Tone::Good),
        _ => (msg!("lobby-not-ready"), Tone::Dim),
    };
    let is_ally = |other: &Seat| is_versus && terms.team > 0 && other.terms.team == terms.team;
    Member {
        name: seat.name.clone(),
        about: list(
            roles(room, lobby, seat.member()).into_iter().chain(details.into_iter().flatten()),
        ),
        colour: rgb(mode.player_colour(lobby.seats.iter().position(is_ally).unwrap_or(index))),
        state,
    }
}

pub fn spectator(room: &RoomSession, lobby: &Lobby, spectator: &Spectator) -> Member {
    Member {
        name: spectator.name.clone(),
        about: list(roles(room, lobby, Some(spectator.member))),
        colour: SPECTATOR,
        state: (msg!("lobby-watching"), Tone::Dim),
    }
}

/// A warning for a terminal that could not show the room's next match, even in half blocks.
pub fn too_small(
    room: &RoomSession,
    lobby: &Lobby,
    mode: &Mode,
    medium: &Medium,
) -> Option<String> {
    let well = rules::for_match(mode, &lobby.seats)
        .map_or(mode.rules.well.clone(), |played| played.rules.well);
    // The wells that are drawn large, and the columns that each needs beside it.
    let (wells, margin) = match Contest::of(mode) {
        Contest::SharedWell => (1, 16),
        _ if lobby.seats.len() <= 2 => (2, 10),
        _ => (room.party_size() as u32, 10),
    };
    let (columns, rows) = (wells * (well.width + margin), well.height.div_ceil(2) + 3);
    let is_short = medium.width < columns as f32 || medium.height < rows as f32;
    (medium.is_cells() && is_short).then(|| msg!("lobby-too-small", columns = columns, rows = rows))
}

/// What the next match is waiting for. `now` is on the client's clock.
pub fn status(client: &Client, lobby: &Lobby, now: Micros) -> (String, Tone) {
    let unready: Vec<&Seat> = lobby.seats.iter().filter(|seat| !seat.is_ready).collect();
    let is_own = unready.iter().any(|seat| seat.member() == client.member());
    match lobby.status {
        _ if !client.is_connected() => (msg!("lobby-status-lost"), Tone::Warning),
        Status::Stopping => (msg!("lobby-status-stopping"), Tone::Warning),
        Status::Playing if lobby.is_stopping => (msg!("lobby-status-last-match"), Tone::Warning),
        Status::Playing => (msg!("lobby-status-playing"), Tone::Accent),
        Status::NeedsPlayers(count) => (msg!("lobby-status-players", count = count), Tone::Dim),
        Status::NeedsOpponent => (msg!("lobby-status-one-team"), Tone::Gold),
        Status::StartsAt(due) => {
            let seconds = seconds_to_start(due, client, now);
            let words = match is_own {
                true => msg!("lobby-status-without-you", seconds = seconds),
                false => msg!("lobby-status-without-others", seconds = seconds),
            };
            (words, Tone::Gold)
        }
        Status::NeedsReady => match &unready[..] {
            [_] if is_own => (msg!("lobby-status-you"), Tone::Accent),
            [one] => (msg!("lobby-status-one", name = one.name), Tone::Dim),
            _ => (msg!("lobby-status-everyone"), Tone::Dim),
        },
    }
}
