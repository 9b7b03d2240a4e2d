//! One player, spectator or computer of a room: their team and handicap, muting and removing.

use fourfall_modes::Level;
use fourfall_net::limits;
use fourfall_net::lobby::{MemberId, Seat, Sitter, Terms};
use fourfall_net::message::Command as RoomCommand;
use fourfall_net::rules::Contest;
use fourfall_ui::{Node, button, choice, column, flow, lines, list, panel, screen, small};
use fourfall_view::Step;
use fourfall_words::msg;

use super::action::send;
use super::send_and_return;
use super::settings::hosts_choice;
use crate::online::RoomSession;
use crate::screen::online::Who;
use crate::screen::{Command, Data, OnlineCommand, Route, Screen, ScreenEvent};

const ATTACKS: [u16; 6] = [25, 50, 75, 100, 150, 200];
const MOST_LEVELS: u8 = 12;

pub struct MemberScreen(pub Who);

#[derive(Clone, Hash)]
pub enum Action {
    Rename,
    Level(Step),
    Team(Step),
    Attack(Step),
    Speed(Step),
    Mute,
    Remove,
}

/// Someone in a room, as they stand now.
struct Subject<'a> {
    room: &'a RoomSession,
    name: &'a str,
    seat: Option<&'a Seat>,
    member: Option<MemberId>,
}

impl<'a> Subject<'a> {
    fn find(who: Who, data: &'a Data) -> Option<Self> {
        let room = data.online.live_room()?;
        let lobby = room.lobby()?;
        Some(match who {
            Who::Seat(id) => {
                let seat = lobby.seats.iter().find(|seat| seat.id == id)?;
                Self { room, name: &seat.name, seat: Some(seat), member: seat.member() }
            }
            Who::Spectator(id) => {
                Self { room, name: lobby.name_of(id)?, seat: None, member: Some(id) }
            }
        })
    }

    /// What the host sets for their seat.
    fn terms(&self) -> Vec<Node> {
        let (Some(seat), Some((_, mode))) = (self.seat, self.room.client.room()) else {
            return Vec::new();
        };
        let term =
            |name, value, make: fn(Step) -> Action| hosts_choice(self.room, name, value, make);
        let Terms { team, attack, levels } = seat.terms;
        let mut rows = Vec::new();
        if let Sitter::Computer(step) = seat.sitter
            && let Some(level) = Level::at(step.into())
        {
            // A value whose width changed would move the arrows from under a finger.
            let name = msg!("member-level", name = level.title());
            rows.push(term(name, level.rating().to_string(), Action::Level));
        }
        if Contest::of(mode) == Contest::Versus {
            let team = if team == 0 { msg!("member-no-team") } else { team.to_string() };
            let attack = msg!("member-percent", percent = attack);
            rows.push(term(msg!("member-team"), team, Action::Team));
            rows.push(term(msg!("member-attack"), attack, Action::Attack));
        }
        if Contest::of(mode) != Contest::SharedWell {
            rows.push(term(msg!("member-speed"), levels.to_string(), Action::Speed));
        }
        rows
    }

    fn content(&self) -> Node {
        let is_own = self.member == self.room.client.member();
        let mute = self.member.filter(|_| !is_own).map(|member| {
            let state = match self.room.muted.contains(&member) {
                true => msg!("member-muted"),
                false => msg!("member-heard"),
            };
            choice(msg!("member-chat"), state, |_| Action::Mute)
        });
        let rename = is_own.then(|| button(msg!("member-rename"), Action::Rename));
        let remove =
            (self.room.is_host() && !is_own).then(|| button(msg!("member-remove"), Action::Remove));
        let muting = mute.is_some().then(|| small(msg!("member-muting")));
        let rows = list(self.terms()).children(mute);
        column((!rows.children.is_empty()).then(|| panel([rows])))
            .child(lines([small(msg!("member-about"))]).children(muting))
            .child(flow(rename).children(remove))
    }
}

impl Screen for MemberScreen {
    type Action = Action;

    fn view(&self, data: &Data) -> Node {
        match Subject::find(self.0, data) {
            Some(subject) => screen(subject.name, subject.content()).most_width(620.0),
            None => screen(msg!("lobby-connecting"), column([])),
        }
    }

    fn update(&mut self, action: Action, data: &Data) -> Command {
        let Some(Subject { room, seat, member, .. }) = Subject::find(self.0, data) else {
            return Command::Back;
        };
        let up_to = |most: u8, now: u8, step: Step| step.through(&Vec::from_iter(0..=most), now);
        let mut terms = seat.map(|seat| seat.terms).unwrap_or_default();
        match (action, seat, member) {
            (Action::Rename, ..) => return Command::Replace(Route::Name),
            (Action::Mute, _, Some(member)) => return OnlineCommand::ToggleMute(member).into(),
            (Action::Remove, _, Some(member)) => {
                return send_and_return(RoomCommand::Remove(member), room);
            }
            (Action::Remove, Some(seat), _) => {
                return send_and_return(RoomCommand::RemoveComputer(seat.id), room);
            }
            (Action::Level(step), Some(&Seat { id, sitter: Sitter::Computer(level), .. }), _) => {
                let level = up_to(Level::STRONGEST.step() as u8, level, step);
                return send(RoomCommand::ComputerLevel(id, level));
            }
            (Action::Team(step), ..) => terms.team = up_to(limits::TEAMS, terms.team, step),
            (Action::Attack(step), ..) => terms.attack = step.through(&ATTACKS, terms.attack),
            (Action::Speed(step), ..) => terms.levels = up_to(MOST_LEVELS, terms.levels, step),
            _ => return Command::None,
        }
        seat.map_or(Command::None, |seat| send(RoomCommand::Terms(seat.id, terms)))
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        let has_lobby = data.online.live_room().is_some_and(|room| room.lobby().is_some());
        let has_left = has_lobby && Subject::find(self.0, data).is_none();
        if matches!(event, ScreenEvent::Tick) && has_left { Command::Back } else { Command::None }
    }
}
