//! The ways into an online room from outside any screen, and the call back to its matches.

use fourfall_net::{BadAddress, Invitation};
use fourfall_view::Tab;

use super::App;
use crate::commands::online::poll_room;
use crate::host::Served;
use crate::online::JoinRequest;
use crate::present::Message;
use crate::screen::{Nav, Route};

impl App {
    /// Leaving the room then leads to the Online tab.
    pub fn go_online(&mut self, trip: JoinRequest) {
        if self.context.online.room.is_some() {
            return;
        }
        while self.screens.len() > 1 {
            self.follow(Nav::Back);
        }
        self.follow(Nav::Push(Route::of_tab(Tab::Online)));
        self.follow(Nav::Push(Route::room(trip)));
    }

    pub fn is_in_room(&self) -> bool {
        self.context.online.room.as_ref().is_some_and(|stay| stay.client.ticket().is_some())
    }

    /// Whether the player has a seat in a match that is under way.
    pub fn is_in_match(&self) -> bool {
        self.context.online.room.as_ref().is_some_and(|stay| stay.is_playing())
    }

    pub(super) fn join(&mut self, invitation: Result<Invitation, BadAddress>) {
        match invitation.map(|invitation| JoinRequest::joining(invitation, &self.context)) {
            Ok(Some(trip)) => self.go_online(trip),
            Ok(None) => self.context.say(Message::CodeNeedsServer),
            Err(cause) => self.context.say(Message::BadAddress(cause)),
        }
    }

    pub(super) fn open_room_on(&mut self, served: Result<Served, String>) {
        match served {
            Ok(served) => {
                let trip = JoinRequest::opening(served.server.clone(), &self.context);
                self.go_online(JoinRequest { served: Some(served), ..trip });
            }
            Err(cause) => self.context.say(Message::CannotServe(cause)),
        }
    }

    /// Runs the sockets, and hands what they bring to the screen on top.
    pub(super) fn poll_room(&mut self) {
        poll_room(&mut self.context);
        for event in std::mem::take(&mut self.context.online.events) {
            self.ask(|screen, context| screen.online(event, context));
        }
    }

    /// A player whose match is starting is brought back from whatever they opened in the lobby.
    pub(super) fn summon(&mut self) {
        let is_due = self
            .context
            .online
            .room
            .as_ref()
            .is_some_and(|stay| stay.is_playing() && stay.has_unseen_play());
        while is_due && self.top().is_some_and(|top| !top.is_room() && !top.is_match()) {
            self.follow(Nav::Back);
        }
    }
}
