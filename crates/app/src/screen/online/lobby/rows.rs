//! The rows of a lobby, and what choosing or changing each does.

use fourfall_modes::{MOST_PEOPLE, Mode};
use fourfall_net::lobby::{Lobby, MemberId, SeatId};
use fourfall_net::message::Command;
use fourfall_net::rules::{self, Contest};
use fourfall_view::{Intent, Item, Row};

use crate::commands::online::OnlineCommand;
use crate::online::RoomSession;
use crate::present::{lobby, words};
use crate::screen::context::Context;
use crate::screen::cursor::{Cursor, cycled};
use crate::screen::route::{Nav, Route, Who};

/// As an index into the bot's levels.
const NEW_COMPUTER: u8 = 2;
const ROUNDS: [u32; 8] = [1, 2, 3, 4, 5, 6, 7, 10];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Seat(SeatId),
    AddComputer,
    Spectator(MemberId),
    Mode,
    Options,
    Rounds,
    Lock,
    Role,
    Party,
}

/// Who can come in.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Door {
    Link,
    Locked,
    Anyone,
}

impl Door {
    fn of(lobby: &Lobby) -> Self {
        match (lobby.is_locked, lobby.is_public) {
            (true, _) => Self::Locked,
            (_, true) => Self::Anyone,
            _ => Self::Link,
        }
    }

    fn words(self) -> &'static str {
        match self {
            Self::Link => "invited friends",
            Self::Locked => "nobody new",
            Self::Anyone => "anyone",
        }
    }
}

impl Place {
    pub fn is_setting(self) -> bool {
        !matches!(self, Self::Seat(_) | Self::AddComputer | Self::Spectator(_))
    }

    /// Whether it opens a page, after which the main button is wanted again.
    pub fn is_passing(self) -> bool {
        matches!(self, Self::Seat(_) | Self::Spectator(_) | Self::Mode | Self::Options)
    }
}

/// The members' rows, and then the settings. The row for adding a computer comes first, so that it
/// stays under the pointer.
pub fn all(stay: &RoomSession) -> Vec<Place> {
    let Some((lobby, _)) = stay.client.room() else { return Vec::new() };
    let mut places: Vec<Place> = stay.is_host().then_some(Place::AddComputer).into_iter().collect();
    places.extend(lobby.seats.iter().map(|seat| Place::Seat(seat.id)));
    places.extend(lobby.spectators.iter().map(|spectator| Place::Spectator(spectator.member)));
    places.extend([
        Place::Mode,
        Place::Options,
        Place::Rounds,
        Place::Lock,
        Place::Role,
        Place::Party,
    ]);
    places
}

pub fn at(places: &[Place], Row { in_blocks, index }: Row) -> Option<Place> {
    places.iter().copied().filter(|place| place.is_setting() == in_blocks).nth(index)
}

/// The main button stands before the first row and after the last.
pub fn steer(places: &[Place], chosen: Option<Place>, intent: Intent) -> Option<Place> {
    let mut cursor =
        Cursor(places.iter().position(|&place| Some(place) == chosen).map_or(0, |index| index + 1));
    cursor.steer(intent, places.len() + 1);
    places.get(cursor.0.checked_sub(1)?).copied()
}

pub fn setting(place: Place, stay: &RoomSession) -> Option<Item> {
    let (lobby, mode) = stay.client.room()?;
    let hosts =
        |label: &str, value: String| Item { adjustable: stay.is_host(), ..Item::new(label, value) };
    Some(match place {
        Place::Mode => hosts("Game", words::mode(mode)),
        Place::Options => Item::new(format!("{} options", lobby::contest(mode)), "›"),
        Place::Rounds if Contest::of(mode) == Contest::Versus => {
            hosts("First to", mode.rounds.to_string())
        }
        Place::Rounds => Item::new("Rounds", "one"),
        Place::Lock => hosts("Open to", Door::of(lobby).words().into()),
        Place::Role => Item::choice("You will", if stay.is_seated() { "play" } else { "watch" }),
        Place::Party => Item::choice("Players on this device", stay.party_size().to_string()),
        Place::Seat(_) | Place::AddComputer | Place::Spectator(_) => return None,
    })
}

/// `intent` is Confirm, Left or Right.
pub fn act(place: Place, intent: Intent, cx: &mut Context) -> Nav {
    let Some((stay, (lobby, mode))) =
        cx.online.room.as_ref().and_then(|stay| Some((stay, stay.client.room()?)))
    else {
        return Nav::Stay;
    };
    let (opens, forward) = (intent == Intent::Confirm, intent != Intent::Left);
    let command = match place {
        Place::Seat(seat) if opens => return Nav::Push(Route::Member(Who::Seat(seat))),
        Place::Spectator(member) if opens => {
            return Nav::Push(Route::Member(Who::Spectator(member)));
        }
        Place::Mode if opens && stay.is_host() => return Nav::Push(Route::RoomMode),
        Place::Mode | Place::Options if opens => return Nav::Push(Route::RoomOptions),
        Place::AddComputer if opens => Command::AddComputer(NEW_COMPUTER),
        Place::Role => Command::Watch(stay.is_seated()),
        Place::Party => {
            let sizes: Vec<usize> = (1..=MOST_PEOPLE).collect();
            let size = cycled(&sizes, stay.party_size(), forward);
            OnlineCommand::SendParty(Some(size)).carry_out(cx);
            return Nav::Stay;
        }
        Place::Mode if stay.is_host() => {
            let names: Vec<&str> = cx
                .catalog
                .modes()
                .filter(|own| rules::suits_a_room(own))
                .map(|own| own.name.as_str())
                .collect();
            Command::Rules(rules::write(
                &cx.catalog.find(cycled(&names, &mode.name, forward)).unwrap_or_default(),
            ))
        }
        Place::Rounds if stay.is_host() && Contest::of(mode) == Contest::Versus => {
            Command::Rules(rules::write(&Mode {
                rounds: cycled(&ROUNDS, mode.rounds, forward),
                ..mode.clone()
            }))
        }
        Place::Lock if stay.is_host() => {
            // A room in this program is on no server's list.
            let doors = [Door::Link, Door::Locked, Door::Anyone];
            let door = cycled(
                &doors[..if stay.served.is_some() { 2 } else { 3 }],
                Door::of(lobby),
                forward,
            );
            crate::commands::online::send(Command::Publish(door == Door::Anyone), cx);
            Command::Lock(door == Door::Locked)
        }
        _ => return Nav::Stay,
    };
    crate::commands::online::send(command, cx);
    Nav::Stay
}
