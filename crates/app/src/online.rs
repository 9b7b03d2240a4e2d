//! The player's session with a server: the room that they are in, or the questions that they have
//! asked outside one. It lasts through every screen, which reads it and changes it by an
//! [`OnlineCommand`](crate::screen::OnlineCommand).

mod feed;
mod join;
mod request;
mod room;
mod tickets;

pub use feed::MatchFeed;
use fourfall_audio::Cue;
use fourfall_input::HostTime;
use fourfall_net::{Finished, News, Server};
use fourfall_store::SafeStorage;
pub use join::{JoinRequest, party};
pub use request::{Reply, Requests};
pub use room::RoomSession;

use crate::host::Request;

#[derive(Default)]
pub struct Online {
    /// The room that the player is in, or is trying to enter.
    pub room: Option<RoomSession>,
    /// Questions to a server, while they are in no room.
    pub requests: Requests,
    /// The server that the page came from.
    pub home: Option<Server>,
    /// For the screen on top.
    pub events: Vec<OnlineEvent>,
}

pub enum OnlineEvent {
    Answered(Box<Reply>),
}

/// What the session needs the app to do.
pub enum Effect {
    Host(Request),
    Say(String),
    Sound(Cue),
    /// Records a match that the player has left before its end.
    Abandoned(Box<Finished>),
    /// Records a match, and holds it for its result.
    Finished(Box<Finished>),
}

impl Online {
    /// The room, unless its client has given up.
    pub fn live_room(&self) -> Option<&RoomSession> {
        self.room.as_ref().filter(|room| room.client.trouble().is_none())
    }

    /// News of a socket. A client ignores that of another's.
    /// Kept out of its caller, so that the page can load it late.
    #[inline(never)]
    pub fn hear(&mut self, link: u32, news: News, now: HostTime) {
        let room = self.room.as_mut().map(|room| &mut room.client);
        if let Some(client) = room.or(self.requests.client.as_mut()) {
            client.hear(link, news, now.0);
        }
    }

    pub fn next_wake(&self, now: HostTime) -> Option<HostTime> {
        if !self.events.is_empty() {
            return Some(now);
        }
        let room = self.room.as_ref().map(|room| &room.client);
        room.or(self.requests.client.as_ref())?.next_wake(now.0).map(HostTime)
    }

    /// Runs the sockets, whichever screen is on top. `date` is the Unix time.
    pub fn poll(&mut self, store: &SafeStorage, now: HostTime, date: fn() -> u64) -> Vec<Effect> {
        let mut effects = Vec::new();
        if self.requests.client.is_some()
            && let Some(reply) = self.requests.poll(store, now, &mut effects)
        {
            self.events.push(OnlineEvent::Answered(Box::new(reply)));
        }
        if let Some(room) = &mut self.room {
            room.poll(store, now, date(), &mut effects);
        }
        effects
    }
}
