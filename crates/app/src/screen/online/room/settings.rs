//! A room's settings, and what changing each asks of it.

use fourfall_modes::{MOST_PEOPLE, Mode};
use fourfall_net::lobby::Lobby;
use fourfall_net::message::Command as RoomCommand;
use fourfall_net::rules::{self, Contest};
use fourfall_ui::{Icon, Node, Picture, choice, item, list, picture, strong, text};
use fourfall_view::{Device, Step};
use fourfall_words::msg;

use super::action::{Action, Setting, send};
use crate::online::RoomSession;
use crate::present::words;
use crate::screen::{Command, Data, OnlineCommand};

const ROUNDS: [u32; 8] = [1, 2, 3, 4, 5, 6, 7, 10];

/// Who can come in.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Access {
    Invited,
    Locked,
    Public,
}

impl Access {
    fn of(lobby: &Lobby) -> Self {
        match (lobby.is_locked, lobby.is_public) {
            (true, _) => Self::Locked,
            (_, true) => Self::Public,
            _ => Self::Invited,
        }
    }

    fn words(self) -> String {
        match self {
            Self::Invited => msg!("lobby-access-invited"),
            Self::Locked => msg!("lobby-access-locked"),
            Self::Public => msg!("lobby-access-public"),
        }
    }
}

/// A setting that only the host can change, which others only read.
pub fn hosts_choice<A: fourfall_ui::Action>(
    room: &RoomSession,
    name: String,
    value: String,
    make: impl Fn(Step) -> A + Send + Sync + 'static,
) -> Node {
    match room.is_host() {
        true => choice(name, value, make),
        false => item([text(name).grow(1), strong(value).right()]),
    }
}

pub fn rows(room: &RoomSession, lobby: &Lobby, mode: &Mode, data: &Data) -> Node {
    let change = |setting| move |step| Action::Change(setting, step);
    let opens = |name: String, value: Option<String>, action| {
        let arrow = picture(Picture::Icon(Icon::Right));
        item([text(&name).grow(1)])
            .children(value.map(strong))
            .child(arrow)
            .press(action)
            .named(name)
    };
    let rounds = (Contest::of(mode) == Contest::Versus).then(|| {
        hosts_choice(room, msg!("lobby-rounds"), mode.rounds.to_string(), change(Setting::Rounds))
    });
    let role = match room.is_seated() {
        true => msg!("lobby-role-play"),
        false => msg!("lobby-role-watch"),
    };
    // A touch screen has controls for one.
    let party = (data.device != Device::Touch || room.party_size() > 1).then(|| {
        choice(msg!("lobby-party"), room.party_size().to_string(), change(Setting::Party))
    });
    list([
        opens(msg!("lobby-game"), Some(words::mode(mode)), Action::Game),
        opens(msg!("lobby-options"), None, Action::Options),
    ])
    .children(rounds)
    .child(hosts_choice(
        room,
        msg!("lobby-access"),
        Access::of(lobby).words(),
        change(Setting::Access),
    ))
    .child(choice(msg!("lobby-role"), role, change(Setting::Role)))
    .children(party)
}

impl Setting {
    pub fn change(self, step: Step, room: &RoomSession) -> Command {
        let Some((lobby, mode)) = room.client.room() else { return Command::None };
        match self {
            Self::Rounds => {
                let rounds = step.through(&ROUNDS, mode.rounds);
                send(RoomCommand::Rules(rules::write(&Mode { rounds, ..mode.clone() })))
            }
            Self::Access => {
                // A room in this program is on no server's list.
                let all = [Access::Invited, Access::Locked, Access::Public];
                let offered = &all[..if room.served.is_some() { 2 } else { 3 }];
                let access = step.through(offered, Access::of(lobby));
                send(RoomCommand::Publish(access == Access::Public))
                    .and(send(RoomCommand::Lock(access == Access::Locked)))
            }
            Self::Role => send(RoomCommand::Watch(room.is_seated())),
            Self::Party => {
                let size = step.through(&Vec::from_iter(1..=MOST_PEOPLE), room.party_size());
                OnlineCommand::SendParty(Some(size)).into()
            }
        }
    }
}
