//! The words and rows of a room's lobby.

use fourfall_engine::Micros;
use fourfall_modes::Mode;
use fourfall_net::lobby::{Lobby, MemberId, Seat, Spectator, Status};
use fourfall_net::rules::Contest;
use fourfall_net::{Client, Code, limits};
use fourfall_view::{Invite, Member, Rgb, Tone};
use qrcodegen::{QrCode, QrCodeEcc};

use super::decor::rgb;
use super::format::counted;

const SPECTATOR: Rgb = Rgb::hex(0x6b7190);
const MANNERS: [&str; 16] = [
    "Brave", "Bright", "Calm", "Clever", "Eager", "Gentle", "Happy", "Jolly", "Keen", "Lucky",
    "Merry", "Nimble", "Quick", "Quiet", "Sunny", "Swift",
];
const ANIMALS: [&str; 16] = [
    "Badger", "Crane", "Falcon", "Fox", "Gecko", "Hare", "Heron", "Koala", "Lynx", "Moose",
    "Otter", "Owl", "Panda", "Puffin", "Seal", "Wren",
];

/// For a player who has not chosen one.
pub fn random_name(random: u32) -> String {
    format!(
        "{} {}",
        MANNERS[random as usize % MANNERS.len()],
        ANIMALS[(random >> 8) as usize % ANIMALS.len()]
    )
}

pub fn invite(code: Code, link: String, note: &str) -> Invite {
    let rows = |qr: QrCode| {
        (0..qr.size()).map(|y| (0..qr.size()).map(|x| qr.get_module(x, y)).collect()).collect()
    };
    let qr = QrCode::encode_text(&link, QrCodeEcc::Low).map_or(Vec::new(), rows);
    Invite { code: code.to_string(), link, note: note.into(), qr }
}

pub fn contest(mode: &Mode) -> &'static str {
    match Contest::of(mode) {
        Contest::Versus => "Versus",
        Contest::Race => "Race",
        Contest::SharedWell => "Shared well",
    }
}

fn roles(
    lobby: &Lobby,
    member: Option<MemberId>,
    own: Option<MemberId>,
    is_muted: bool,
) -> Vec<String> {
    let all = [
        (member.is_some() && member == own, "you"),
        (member == Some(lobby.host), "host"),
        (is_muted, "muted"),
    ];
    all.into_iter().filter(|&(is, _)| is).map(|(_, role)| role.into()).collect()
}

/// `own` is the member at this machine.
pub fn seat(
    lobby: &Lobby,
    mode: &Mode,
    index: usize,
    own: Option<MemberId>,
    is_muted: bool,
) -> Member {
    let seat: &Seat = &lobby.seats[index];
    let (terms, contest) = (seat.terms, Contest::of(mode));
    let (is_versus, has_own_well) = (contest == Contest::Versus, contest != Contest::SharedWell);
    let mut about = roles(lobby, seat.member(), own, is_muted);
    let details = [
        // The room's own computers are named as such.
        (seat.is_computer && seat.member().is_some()).then(|| "computer".into()),
        (is_versus && terms.team > 0).then(|| format!("team {}", terms.team)),
        (is_versus && terms.attack != 100).then(|| format!("{}% attack", terms.attack)),
        (has_own_well && terms.levels > 0).then(|| format!("+{} speed", terms.levels)),
        (seat.wins > 0).then(|| counted(seat.wins as usize, "win")),
        (seat.round_trip_ms > 0).then(|| format!("{} ms", seat.round_trip_ms)),
    ];
    about.extend(details.into_iter().flatten());
    let (mark, tone) = match lobby.status {
        _ if seat.is_away => ("Away", Tone::Warning),
        Status::Playing => ("Playing", Tone::Accent),
        _ if seat.is_ready => ("Ready", Tone::Good),
        _ => ("Not ready", Tone::Dim),
    };
    let is_ally = |other: &Seat| is_versus && terms.team > 0 && other.terms.team == terms.team;
    let colour = rgb(mode.player_colour(lobby.seats.iter().position(is_ally).unwrap_or(index)));
    Member {
        name: seat.name.clone(),
        about: about.join(", "),
        colour: Some(colour),
        mark: Some((mark.into(), tone)),
    }
}

pub fn spectator(
    lobby: &Lobby,
    Spectator { member, name }: &Spectator,
    own: Option<MemberId>,
    is_muted: bool,
) -> Member {
    Member {
        name: name.clone(),
        about: roles(lobby, Some(*member), own, is_muted).join(", "),
        colour: Some(SPECTATOR),
        mark: Some(("Watching".into(), Tone::Dim)),
    }
}

/// What the next match is waiting for. `now` is on the client's clock.
pub fn status(client: &Client, lobby: &Lobby, now: Micros) -> (String, Tone) {
    let unready: Vec<&Seat> = lobby.seats.iter().filter(|seat| !seat.is_ready).collect();
    let is_own = unready.iter().any(|seat| seat.member() == client.member());
    match lobby.status {
        _ if !client.is_connected() => {
            ("The connection is lost. Reconnecting…".into(), Tone::Warning)
        }
        Status::Stopping => ("The server is stopping.".into(), Tone::Warning),
        Status::Playing => ("A match is under way.".into(), Tone::Accent),
        Status::NeedsPlayers(count) => {
            (format!("Waiting for {}.", counted(count.into(), "more player")), Tone::Dim)
        }
        Status::NeedsOpponent => ("Everyone is in one team.".into(), Tone::Gold),
        Status::StartsAt(due) => {
            let left = (due - client.server_time(now).unwrap_or(due))
                .min(limits::IDLE)
                .ms()
                .div_ceil(1000);
            let without = if is_own { "you" } else { "those not ready" };
            (format!("Starting in {left} s, without {without}."), Tone::Gold)
        }
        Status::NeedsReady => match &unready[..] {
            [_] if is_own => ("It starts when you are ready.".into(), Tone::Accent),
            [one] => (format!("Waiting for {}.", one.name), Tone::Dim),
            _ => ("It starts when everyone is ready.".into(), Tone::Dim),
        },
    }
}

/// For a player who is still reading a result. `None` while nobody else wants another match.
pub fn rematch(client: &Client, now: Micros) -> Option<(String, Tone)> {
    let (lobby, _) = client.room()?;
    let is_waiting =
        |seat: &&Seat| seat.is_ready && seat.member().is_some() && seat.member() != client.member();
    let who = match &lobby.seats.iter().filter(is_waiting).collect::<Vec<_>>()[..] {
        [] => return None,
        [one] => format!("{} is", one.name),
        several => format!("{} others are", several.len()),
    };
    let words = format!("{who} ready for another.");
    match lobby.status {
        Status::StartsAt(_) => {
            Some((format!("{words} {}", status(client, lobby, now).0), Tone::Gold))
        }
        Status::NeedsReady => Some((words, Tone::Gold)),
        _ => None,
    }
}
