//! A room between matches. While this screen is in the stack, the player is in the room.

mod absence;
pub mod action;
mod departures;
mod games;
mod invitation;
mod lobby;
mod member;
mod over_lobby;
mod queue;
mod settings;

use action::{Action, send};
use departures::Departures;
use fourfall_engine::Micros;
use fourfall_input::{HostTime, Listening};
use fourfall_modes::Level;
use fourfall_modes::link::Query;
use fourfall_modes::{Mode, Practice};
use fourfall_net::lobby::Kind;
use fourfall_net::message::{Command as RoomCommand, Goal};
use fourfall_net::ranking::Task;
use fourfall_net::{Refusal, Server, Trouble, text};
use fourfall_ui::Node;
use fourfall_words::msg;
pub use games::{GameOptions, GamePicker};
pub use invitation::InvitationScreen;
pub use member::MemberScreen;
pub use over_lobby::OverLobby;

use super::mode_cards::ModeCard;
use super::places::RoomPlace;
use crate::online::{JoinRequest, RoomSession};
use crate::screen::game::take_result;
use crate::screen::plan::Plan;
use crate::screen::route::NewGame;
use crate::screen::second_press::SecondPress;
use crate::screen::{Command, Data, OnlineCommand, Route, Screen, ScreenEvent, ScreenKind, chat};

/// A press this soon after saying "ready" is a double press, and does not take it back.
const DOUBLE_PRESS: Micros = Micros::from_ms(700);
/// The level of a computer that is added.
const NEW_COMPUTER: Level = Level::named(3);

pub struct RoomScreen {
    /// `None` for a stored place that cannot be read.
    request: Option<JoinRequest>,
    /// The player was in this room before the program started or the page loaded.
    is_returning: bool,
    leaving: SecondPress,
    ready_said: Option<HostTime>,
    /// A picture of the room's mode.
    sample: Option<ModeCard>,
    chat: chat::Newest,
    departures: Departures,
}

/// Sends it and leaves the screen, or says that it cannot be sent.
fn send_and_return(command: RoomCommand, room: &RoomSession) -> Command {
    send(command).and(if room.client.is_connected() { Command::Back } else { Command::None })
}

fn warm_up(played: &Mode) -> Command {
    let mut mode =
        Mode { fewest_players: 1, practice: Practice::default(), ladder: false, ..played.clone() };
    mode.rules.players.count = 1;
    mode.rules.players.versus = false;
    mode.computers = Default::default();
    mode.changed(&[]).map_or(Command::None, |mode| {
        Command::Open(Route::play(NewGame::WarmUp(Plan::new(mode, None))))
    })
}

impl RoomScreen {
    pub fn new(request: JoinRequest) -> Self {
        Self::with(Some(request), false)
    }

    pub fn returning_to(RoomPlace { server, code, name }: RoomPlace) -> Self {
        let request = Server::read(&server).map(|server| JoinRequest {
            name: Some(name),
            ..JoinRequest::new(server, Goal::Join(code))
        });
        Self::with(request.ok(), true)
    }

    fn with(request: Option<JoinRequest>, is_returning: bool) -> Self {
        Self {
            request,
            is_returning,
            leaving: SecondPress::default(),
            ready_said: None,
            sample: None,
            chat: chat::Newest::default(),
            departures: Departures::default(),
        }
    }

    /// With another goal from now on, if one is given.
    fn enter(&mut self, goal: Option<Goal>) -> Command {
        let Some(request) = &mut self.request else { return Command::Back };
        if let Some(goal) = goal {
            request.goal = goal;
        }
        OnlineCommand::Enter(Box::new(request.clone())).into()
    }

    fn press_main(&mut self, room: &RoomSession, now: HostTime) -> Command {
        match lobby::main_button(room).1 {
            None => Command::Open(Route::OnlineGame),
            Some(RoomCommand::Ready(false))
                if self.ready_said.is_some_and(|at| now < at + DOUBLE_PRESS) =>
            {
                Command::None
            }
            Some(command) => {
                self.ready_said = (command == RoomCommand::Ready(true)).then_some(now);
                send(command).and(Command::Focus(None))
            }
        }
    }

    fn leave(&mut self, room: &RoomSession, now: HostTime) -> Command {
        // A quick double press may leave a room, but not close one or forfeit a match.
        let is_double = self.leaving.is_asking(now);
        let is_confirmed = self.leaving.press(now);
        let has_company = !room.company().is_empty();
        Command::say(match has_company {
            true if room.served.is_some() && !is_confirmed => {
                msg!("lobby-leave-closes")
            }
            _ if room.is_playing() && !is_confirmed => {
                msg!("lobby-leave-forfeits")
            }
            true if !is_double => msg!("lobby-leave-again"),
            _ => {
                return Command::All(vec![
                    Command::Unsay,
                    OnlineCommand::Leave.into(),
                    Command::Back,
                ]);
            }
        })
    }

    fn tick(&mut self, room: &RoomSession, data: &Data) -> Command {
        if self.leaving.take_lapse(data.now) {
            return Command::Unsay;
        }
        self.chat.notice(data);
        if room.lobby().is_some() {
            self.departures.notice(room, data.now);
        }
        if let Some(restore) = chat::restore_unsaid(data) {
            return restore.and(Command::Focus(Some(chat::field_id())));
        }
        if let Some((_, mode)) = room.client.room()
            && self.sample.as_ref().is_none_or(|sample| sample.mode.name != mode.name)
        {
            self.sample = Some(ModeCard::new(mode, data));
        }
        self.is_returning &= room.lobby().is_none();
        match room.client.trouble() {
            Some(Trouble::Refused(Refusal::WhichPlayer)) if let Some(request) = &self.request => {
                return Command::Replace(Route::ChoosePlayer(Box::new(request.clone())));
            }
            Some(_) if self.is_returning && room.is_gone() => {
                let gone = msg!("lobby-gone");
                return Command::say(gone).and(Command::Back);
            }
            _ => {}
        }
        let is_rated = room.lobby().is_some_and(|lobby| lobby.kind == Kind::Rated);
        match &room.ended {
            _ if room.has_unseen_play() => Command::Open(Route::OnlineGame),
            // One who was only watching, and has looked away, is not called back for the result.
            Some((ended, _)) if ended.played.series.header.mode.people() == 0 => {
                OnlineCommand::DismissResult.into()
            }
            Some((ended, _))
                if is_rated
                    && !ended.counts
                    && !ended.was_stopped
                    && room.client.trouble().is_none() =>
            {
                Command::say(msg!("queue-called-off")).and(self.queue_again())
            }
            Some(_) => {
                let (command, result) = take_result(data);
                command.and(result.map_or(Command::None, Command::Open))
            }
            None if !room.is_ranked() || room.shown.is_none() => Command::None,
            // After a ranked match the player goes again, or back to where they came from.
            None => match room.client.trouble() {
                Some(Trouble::Left) => Command::Back,
                None if room.arena().is_some() => Command::Open(Route::OnlineGame),
                None if !room.wants_another => Command::Back,
                None if is_rated => self.queue_again(),
                _ => Command::None,
            },
        }
    }

    fn queue_again(&mut self) -> Command {
        Command::Online(OnlineCommand::Leave).and(self.enter(Some(Goal::Request(Task::QuickMatch))))
    }
}

impl Screen for RoomScreen {
    type Action = Action;

    fn view(&self, data: &Data) -> Node {
        match (data.online.live_room(), &data.online.room) {
            (Some(room), _) if room.is_for_ranking() => queue::view(room),
            (Some(room), _) if let Some((lobby, mode)) = room.client.room() => {
                let sample = self.sample.as_ref().map(|sample| &sample.well);
                let departure = self.departures.words(data.now);
                lobby::view(room, lobby, mode, sample, self.chat.stand_in(data), departure, data)
            }
            (_, room) => absence::view(room.as_ref()),
        }
    }

    fn update(&mut self, action: Action, data: &Data) -> Command {
        let Some(room) = &data.online.room else { return Command::Back };
        match action {
            Action::Main => self.press_main(room, data.now),
            Action::Leave => self.leave(room, data.now),
            Action::Say(line) => chat::say(&line, data),
            Action::Chat => Command::Focus(Some(chat::field_id())).and(Command::FollowLog),
            Action::Invite => Command::Open(Route::Invitation),
            Action::CopyLink => invitation::copy(room),
            Action::WarmUp => match room.client.room() {
                Some((_, mode)) => warm_up(mode),
                None => warm_up(&queue::league()),
            },
            Action::Member(who) => Command::Open(Route::Member(who)),
            Action::AddComputer => send(RoomCommand::AddComputer(NEW_COMPUTER.step() as u8)),
            Action::Game if room.is_host() => Command::Open(Route::RoomGame),
            Action::Game | Action::Options => Command::Open(Route::RoomOptions),
            Action::Change(setting, step) => setting.change(step, room),
            Action::PlayComputer => queue::play_computer(room),
            Action::TryAgain => {
                let reached = room.client.ticket().filter(|_| !room.is_for_ranking());
                self.enter(reached.map(|(code, _)| Goal::Join(code)))
            }
            Action::AnotherCode => {
                let code = room.code().map(|code| code.to_string());
                Command::Replace(Route::JoinRoom(code.unwrap_or_default()))
            }
        }
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        match (event, &data.online.room) {
            (ScreenEvent::Opened, _) => self.enter(None),
            (ScreenEvent::Tick, Some(room)) => self.tick(room, data),
            // The player may have changed their handling meanwhile.
            (ScreenEvent::Returned, Some(room)) => {
                self.ready_said = room.wants_another.then_some(data.now);
                self.departures = Departures::default();
                Command::Focus(None).and(OnlineCommand::SendParty(None).into())
            }
            (ScreenEvent::Paste(line), Some(_)) => {
                Command::Fill(chat::field_id(), text::clean(&line))
                    .and(Command::Focus(Some(chat::field_id())))
            }
            // A program that ends in the middle of a match can be started again in time to go on,
            // unless the room ends with it.
            (ScreenEvent::Closed, Some(room)) if room.is_playing() && room.served.is_none() => {
                OnlineCommand::Close.into()
            }
            (ScreenEvent::Closed, Some(_)) => {
                Command::Online(OnlineCommand::Leave).and(OnlineCommand::Close.into())
            }
            _ => Command::None,
        }
    }

    fn next_wake(&self, data: &Data) -> Option<HostTime> {
        // A page over the lobby may have been the first to find that the room has gone.
        if self.is_returning && data.online.room.as_ref()?.is_gone() {
            return Some(data.now + Micros::from_ms(1));
        }
        let count = data.online.live_room()?.next_count(data.now);
        count
            .into_iter()
            .chain(self.chat.lapses_at(data.now))
            .chain(self.departures.lapses_at(data.now))
            .chain(self.leaving.lapses_at(data.now))
            .min()
    }

    fn place(&self, data: &Data) -> Option<Route> {
        let room = data.online.room.as_ref().filter(|room| room.served.is_none())?;
        let destination = room.client.destination();
        let (server, name) = (destination.server.to_string(), destination.party[0].name.clone());
        Some(Route::Rejoin(RoomPlace { server, code: room.code_to_return_to()?, name }))
    }

    fn address(&self, data: &Data) -> Option<Query> {
        let room = data.online.room.as_ref()?;
        let is_home = data.online.home.as_ref() == Some(&room.client.destination().server);
        let code = room.code_to_return_to().filter(|_| is_home);
        Some(code.map(|code| ("room".into(), code.to_string())).into_iter().collect())
    }

    fn listening(&self, data: &Data) -> Listening {
        let is_costly = |room: &RoomSession| room.served.is_some() || room.is_playing();
        let confirms =
            self.leaving.is_asking(data.now) && data.online.room.as_ref().is_some_and(is_costly);
        Listening { confirms, ..Listening::default() }
    }

    fn kind(&self) -> ScreenKind {
        ScreenKind::Lobby
    }
}
