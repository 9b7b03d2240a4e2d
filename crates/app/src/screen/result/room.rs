//! What the room adds to an online result: the next match, the ranking, and its chat.

use fourfall_input::HostTime;
use fourfall_net::lobby::{Lobby, Seat, Status};
use fourfall_net::message::Departure;
use fourfall_net::ranking::{RATED_MEETINGS, Standing};
use fourfall_net::{Refusal, Trouble};
use fourfall_play::Player;
use fourfall_ui::{Align, Node, beside, button, column, list, panel, strong, text};
use fourfall_view::{Intent, Tone};
use fourfall_words::msg;

use super::Finished;
use super::action::{Action, back_button};
use crate::online::RoomSession;
use crate::present::format::ordinal;
use crate::present::lobby::seconds_to_start;
use crate::screen::{Command, Data, OnlineCommand, chat};

const CHAT_LINES: usize = 3;
/// Older lines are left out past this many letters in all, or a phone would open on them alone.
const CHAT_LETTERS: usize = 100;

/// Who gave up or left. The client forgets them when the next match begins.
pub fn departures(data: &Data) -> Vec<(Player, Departure)> {
    data.online.room.as_ref().map_or(Vec::new(), |room| room.client.departures().to_vec())
}

/// `None` once the room has closed, or will hold no more matches.
fn open_room(data: &Data) -> Option<(&RoomSession, &Lobby)> {
    let room = data.online.room.as_ref().filter(|room| room.client.trouble().is_none())?;
    Some((room, room.lobby().filter(|lobby| lobby.status != Status::Stopping)?))
}

/// Those who have left the room, if too few are there now for another match.
fn deserters<'a>(finished: &'a Finished, room: &RoomSession, lobby: &Lobby) -> Vec<&'a str> {
    if room.is_ranked() || !matches!(lobby.status, Status::NeedsPlayers(_)) {
        return Vec::new();
    }
    let others = finished.mode().online.iter().filter(|seat| !seat.is_here);
    let has_left = |name: &&str| lobby.seats.iter().all(|seat| seat.name != *name);
    others.map(|seat| seat.name.as_str()).filter(has_left).collect()
}

/// The main button and, if that is another, the way out.
pub fn buttons(finished: &Finished, data: &Data) -> (Option<Node>, Option<Node>) {
    let only = |label| (Some(back_button(label).primary().shortcut(Intent::Start)), None);
    let Some((room, lobby)) = open_room(data).filter(|(room, _)| !room.is_only_try()) else {
        return only(msg!("result-go-on"));
    };
    if finished.mode().people() == 0 || !deserters(finished, room, lobby).is_empty() {
        return only(msg!("result-to-lobby"));
    }
    let again = match finished.is_contest() && !room.is_ranked() {
        true => msg!("result-rematch"),
        false => msg!("result-play-again"),
    };
    let again =
        button(again, Action::Rematch).primary().shortcut(Intent::Start).shortcut(Intent::Restart);
    let back = if room.is_ranked() { msg!("result-back") } else { msg!("result-lobby") };
    (Some(again), Some(back_button(back)))
}

pub fn ask_for_another() -> Command {
    Command::from(OnlineCommand::AskForAnother).and(Command::Back)
}

/// What has become of the room, or how near its next match is.
pub fn status(finished: &Finished, data: &Data) -> Option<Node> {
    let room = data.online.room.as_ref()?;
    let warning = |words| Some(strong(words).tone(Tone::Warning));
    match room.client.trouble() {
        Some(Trouble::Refused(Refusal::Closing)) if room.is_ranked() => {
            return warning(msg!("result-server-stopped"));
        }
        _ if room.is_ranked() => return None,
        Some(trouble) => return warning(trouble.to_string()),
        None => {}
    }
    let lobby = room.lobby()?;
    let is_waiting = |seat: &&Seat| {
        seat.is_ready && seat.member().is_some() && seat.member() != room.client.member()
    };
    let ready: Vec<&Seat> = lobby.seats.iter().filter(is_waiting).collect();
    let words = match (lobby.status, &deserters(finished, room, lobby)[..], &ready[..]) {
        _ if !room.client.is_connected() => return warning(msg!("result-reconnecting")),
        (Status::Stopping, ..) => return warning(msg!("result-server-stopping")),
        (Status::StartsAt(due), ..) => {
            let seconds = seconds_to_start(due, &room.client, data.now.0);
            match room.is_seated() {
                true => msg!("result-starting-without", seconds = seconds),
                false => msg!("result-starting", seconds = seconds),
            }
        }
        (Status::Playing, ..) if room.has_unseen_play() => msg!("result-under-way"),
        // The result itself says who left during the match.
        (_, [_, ..], _)
            if room.client.departures().iter().any(|(_, how)| *how == Departure::Left) =>
        {
            return None;
        }
        (_, [one], _) => msg!("result-left-room", name = one),
        (_, many @ [_, ..], _) => msg!("result-many-left-room", count = many.len()),
        (Status::NeedsReady, _, [one]) => msg!("result-one-ready", name = one.name),
        (Status::NeedsReady, _, [_, ..]) => msg!("result-many-ready", count = ready.len()),
        _ => return None,
    };
    Some(strong(words).tone(Tone::Gold))
}

pub fn next_count(data: &Data) -> Option<HostTime> {
    data.online.room.as_ref()?.next_count(data.now)
}

/// What a ranked match has done, or that the server has not yet said.
pub fn standing(finished: &Finished, data: &Data) -> Option<Node> {
    let standing = data.online.room.as_ref()?.client.standing(finished.ranked?);
    let gold_if = |is_good| if is_good { Tone::Gold } else { Tone::Plain };
    let (words, tone, more) = match standing {
        None => (msg!("result-not-stored"), Tone::Dim, None),
        Some(Standing::Rated { after, is_repeat: true, .. }) => (
            msg!("result-rating-stays", rating = after.to_string(), count = RATED_MEETINGS),
            Tone::Plain,
            None,
        ),
        Some(Standing::Rated { before, after, duels_to_go, .. }) => (
            msg!(
                "result-rating",
                rating = after.to_string(),
                change = format!("{:+}", after.saturating_sub(before))
            ),
            gold_if(after > before),
            (duels_to_go > 0).then(|| msg!("result-provisional", count = duels_to_go)),
        ),
        Some(Standing::Entered { is_improved, all_time, week, day }) => {
            let [day, week, all_time] = [day, week, all_time].map(|place| ordinal(place as usize));
            let places = msg!("result-places", day = day, week = week, ever = all_time);
            let verdict = match is_improved {
                true => msg!("result-entered"),
                false => msg!("result-not-your-best"),
            };
            (verdict, gold_if(is_improved), Some(places))
        }
        Some(Standing::Unsaved) => (msg!("result-unsaved"), Tone::Plain, None),
        Some(Standing::NotEntered) => (msg!("result-not-entered"), Tone::Dim, None),
    };
    Some(panel([list([strong(words).tone(tone)]).children(more.map(text))]))
}

/// The room's last lines, and a field for the next. A ranked room has none.
pub fn chat(data: &Data) -> Option<Node> {
    let (room, _) = open_room(data).filter(|(room, _)| !room.is_ranked())?;
    let (mut said, mut letters): (Vec<Node>, usize) = (Vec::new(), 0);
    for (age, line) in room.chat().rev().take(CHAT_LINES).enumerate() {
        letters += line.text.chars().count();
        if age > 0 && letters > CHAT_LETTERS {
            break;
        }
        let line = chat::line(line, room);
        said.insert(0, if age > 1 { line.optional() } else { line });
    }
    let halves = [list(said), column([chat::field(Action::Say)])];
    // The newest line is level with the field, so it comes into sight with that.
    Some(beside(halves.map(|half| column([half]).sinks(Align::End).grow(1).least_width(260.0))))
}
