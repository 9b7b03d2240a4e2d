//! The ways into an online room from outside any screen, and the call back to its matches.

use fourfall_net::lobby::{Kind, Status};
use fourfall_net::{Arena, BadAddress, Invitation, Phase};
use fourfall_view::Tab;
use fourfall_words::msg;

use super::App;
use super::layer::Nav;
use crate::commands::online::poll_room;
use crate::host::Served;
use crate::online::JoinRequest;
use crate::screen::{Route, ScreenEvent};

impl App {
    /// Leaving the room then leads to the Online tab.
    pub fn go_online(&mut self, request: JoinRequest) {
        if self.services.data.online.room.is_some() {
            return;
        }
        while self.screens.len() > 1 {
            self.follow(Nav::Back);
        }
        self.follow(Nav::Push(Route::of_tab(Tab::Online)));
        self.follow(Nav::Push(Route::room(request)));
    }

    pub fn is_in_room(&self) -> bool {
        self.room_code().is_some()
    }

    pub fn room_code(&self) -> Option<fourfall_net::Code> {
        Some(self.services.data.online.room.as_ref()?.client.ticket()?.0)
    }

    /// Whether the player has a seat in a match that is under way.
    pub fn is_in_match(&self) -> bool {
        self.services.data.online.room.as_ref().is_some_and(|room| room.is_playing())
    }

    /// Of the page or the window. It calls a player back to a match that is about to start.
    pub fn title(&self) -> String {
        self.call_to_match().unwrap_or_else(|| "Fourfall".into())
    }

    fn call_to_match(&self) -> Option<String> {
        let room = self.services.data.online.live_room()?;
        let lobby = room.lobby()?;
        let is_first_round = |arena: &Arena| {
            arena.last_round().is_none() && matches!(arena.phase(), Phase::Countdown(_))
        };
        let is_starting = room.is_playing() && room.arena().is_some_and(is_first_round);
        match lobby.kind {
            Kind::Rated if is_starting || room.shown.is_none() => Some(msg!("online-title-found")),
            _ if is_starting || room.is_seated() && matches!(lobby.status, Status::StartsAt(_)) => {
                Some(msg!("online-title-starting"))
            }
            _ => None,
        }
    }

    pub(super) fn join(&mut self, invitation: Result<Invitation, BadAddress>) {
        match invitation.map(|invitation| JoinRequest::joining(invitation, &self.services.data)) {
            Ok(Some(request)) => self.go_online(request),
            Ok(None) => self.services.say(msg!("online-code-needs-server")),
            Err(cause) => self.services.say(cause.to_string()),
        }
    }

    pub(super) fn open_room_on(&mut self, served: Result<Served, String>) {
        match served {
            Ok(served) => {
                let request = JoinRequest::opening(served.server.clone(), &self.services.data);
                self.go_online(JoinRequest { served: Some(served), ..request });
            }
            Err(cause) => self.services.say(msg!("online-cannot-serve", cause = cause)),
        }
    }

    /// Runs the sockets, and hands what they bring to the screen on top.
    pub(super) fn poll_room(&mut self) {
        poll_room(&mut self.services);
        for event in std::mem::take(&mut self.services.data.online.events) {
            self.tell(ScreenEvent::Online(event));
        }
    }

    /// A player whose match is starting is brought back from whatever they opened in the lobby.
    pub(super) fn summon(&mut self) {
        let is_due = self
            .services
            .data
            .online
            .room
            .as_ref()
            .is_some_and(|room| room.is_playing() && room.has_unseen_play());
        while is_due && self.top().is_some_and(|top| !top.is_online()) {
            self.follow(Nav::Back);
        }
    }
}
