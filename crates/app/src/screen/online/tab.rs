//! The Online tab: the player's rating, the ways into a room, and what is going on at their server.

mod action;
mod panels;

use action::{Action, HISTORY, ROOMS, featured_board};
use fourfall_engine::Micros;
use fourfall_input::HostTime;
use fourfall_net::Server;
use fourfall_net::message::Goal;
use fourfall_net::ranking::{Question, Task};
use fourfall_store::tickets::Ticket;
use fourfall_ui::{Gap, Node, beside, button, column, flow, screen};
use fourfall_view::Tab;
use fourfall_words::msg;

use super::places::Destination;
use super::prompts;
use crate::host::Request;
use crate::online::JoinRequest;
use crate::present::words::tab_name;
use crate::screen::{Command, Data, OnlineCommand, Route, Screen, ScreenEvent, ScreenKind};

/// The server is asked nothing sooner, as the player may only be passing through.
const SETTLE: Micros = Micros::from_ms(500);
#[derive(Default)]
pub struct OnlineTab {
    /// For the room that the player was last in, if they did not leave it.
    ticket: Option<Ticket>,
    asks_at: Option<HostTime>,
}

impl Destination {
    /// That of the control which leads there.
    pub fn name(self) -> String {
        match self {
            Self::NewRoom => msg!("online-open-room"),
            Self::Duel => msg!("queue-title"),
            Self::PublicRooms => msg!("rooms-title"),
            Self::FeaturedBoard => msg!("online-board"),
            Self::Leaderboards => msg!("boards-title"),
            Self::History => msg!("history-title"),
            Self::Player => msg!("player-title"),
        }
    }

    fn button(self) -> Node {
        button(self.name(), Action::Go(self))
    }

    pub fn on(self, server: Server, data: &Data) -> Route {
        match self {
            Self::NewRoom => Route::room(JoinRequest::opening(server, data)),
            Self::Duel => Route::room(JoinRequest::ranked(server, Task::QuickMatch)),
            Self::PublicRooms => Route::ServerList(ROOMS),
            Self::FeaturedBoard => Route::ServerList(featured_board()),
            Self::Leaderboards => Route::Leaderboards,
            Self::History => Route::ServerList(HISTORY),
            Self::Player => Route::Player,
        }
    }
}

/// For whatever is not fresh. One who has never played for a ranking has no history to ask for.
fn ask(data: &Data) -> Command {
    let history = (!data.held_keys().is_empty()).then_some(HISTORY);
    let mut questions: Vec<Question> =
        history.into_iter().chain([ROOMS, featured_board()]).collect();
    questions.retain(|question| data.reply(question).is_none_or(|reply| !reply.is_fresh(data.now)));
    OnlineCommand::Ask(questions).into()
}

fn links(data: &Data) -> Node {
    let server = match data.server() {
        Some(server) => msg!("online-server-named", server = server.name()),
        None => msg!("online-server-none"),
    };
    flow(
        [
            Destination::Leaderboards.button(),
            Destination::History.button(),
            Destination::Player.button(),
            button(msg!("name-title"), Action::Name),
            button(server, Action::Server).named(msg!("server-title")),
        ]
        .map(|button| button.grow(1)),
    )
    .gap(Gap::Small)
}

impl Screen for OnlineTab {
    type Action = Action;

    fn view(&self, data: &Data) -> Node {
        let pair = |wide: Node, narrow: Node| {
            beside([wide.grow(3).least_width(360.0), narrow.grow(2).least_width(360.0)]).fill()
        };
        let content = column([
            pair(panels::duel(data), panels::friends(self.ticket.as_ref(), data)),
            pair(panels::rooms(data), panels::board(data)),
            links(data),
        ]);
        screen(tab_name(Tab::Online), content)
    }

    fn update(&mut self, action: Action, data: &Data) -> Command {
        Command::Open(match (action, data.server()) {
            (Action::Go(place), Some(server)) => place.on(server, data),
            (Action::Go(place), None) => Route::Server(Some(place)),
            (Action::Rejoin, _) => {
                let Some(Ticket { server, code, name, .. }) = self.ticket.clone() else {
                    return Command::None;
                };
                Route::Rejoin(super::RoomPlace { server: server.to_string(), code, name })
            }
            (Action::Host, _) => return Command::Host(Request::Serve),
            (Action::Code(text), _) => match prompts::room_of(&text, data) {
                Ok(route) => route,
                Err(why) => return Command::Refuse(why),
            },
            (Action::Join(code), Some(server)) => {
                Route::room(JoinRequest::new(server, Goal::Join(code)))
            }
            (Action::Name, _) => Route::Name,
            (Action::Server | Action::Join(_), _) => Route::Server(None),
        })
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        match event {
            ScreenEvent::Opened | ScreenEvent::Returned | ScreenEvent::DataChanged => {
                self.ticket = data.recent_ticket();
                self.asks_at = data.server().map(|_| data.now + SETTLE);
                Command::None
            }
            ScreenEvent::Tick if self.asks_at.take_if(|at| data.now >= *at).is_some() => ask(data),
            ScreenEvent::Paste(text) => {
                prompts::room_of(&text, data).map_or(Command::None, Command::Open)
            }
            ScreenEvent::Closed => OnlineCommand::CancelQuestions.into(),
            _ => Command::None,
        }
    }

    fn next_wake(&self, _: &Data) -> Option<HostTime> {
        self.asks_at
    }

    fn kind(&self) -> ScreenKind {
        ScreenKind::Tab(Tab::Online)
    }
}
