//! A room that several tasks share. One that waits for it holds no thread, and work that may be long
//! is set aside, so a slow room delays only itself.

use std::net::IpAddr;
use std::sync::Arc;

use fourfall_engine::Micros;
use fourfall_net::message::MatchId;
use fourfall_net::ranking::{PublicRoom, Standing};
use fourfall_net::{Code, Cost, Room};
use tokio::sync::{Mutex, mpsc, watch};

use crate::pool::Share;
use crate::resources::Resources;
use crate::workers::Load;

pub struct OpenRoom {
    pub resources: Arc<Resources>,
    pub load: Arc<Load>,
    /// Wakes each of its sockets, to see if there is anything to send.
    pub changed: watch::Sender<()>,
    pub confirmations: mpsc::UnboundedSender<Confirmation>,
    /// Its computers count against this address. A room that the server arranged has none.
    opener: Option<IpAddr>,
    state: Arc<Mutex<State>>,
    /// A copy, so that counting the rooms waits for none of them.
    census: parking_lot::Mutex<Census>,
}

/// For [`Room::confirm`].
pub type Confirmation = (MatchId, Vec<(String, Standing)>);

struct State {
    room: Room,
    /// It is held while the room has computers.
    computers: Option<Share>,
}

/// How a room stands.
#[derive(Clone)]
pub struct Census {
    pub code: Code,
    /// `None` unless it is open to anyone. It may be half a second old.
    pub listing: Option<PublicRoom>,
    /// A match is under way, or its result is not yet kept.
    pub is_busy: bool,
    pub is_empty: bool,
}

impl OpenRoom {
    pub fn new(
        room: Room,
        resources: Arc<Resources>,
        opener: Option<IpAddr>,
        computers: Option<Share>,
        confirmations: mpsc::UnboundedSender<Confirmation>,
    ) -> Self {
        let census =
            Census { code: room.code(), listing: None, is_busy: false, is_empty: room.is_empty() };
        Self {
            resources,
            load: Arc::default(),
            changed: watch::Sender::new(()),
            confirmations,
            opener,
            state: Arc::new(Mutex::new(State { room, computers })),
            census: parking_lot::Mutex::new(census),
        }
    }

    pub fn census(&self) -> Census {
        self.census.lock().clone()
    }

    /// Call it with the room held.
    pub fn take_census(&self, room: &Room) {
        let (listing, mut census) = (room.listing(), self.census.lock());
        census.listing = listing;
        census.is_busy = room.is_busy() || room.has_played();
    }

    /// `look` is given the time, and must be brief.
    pub async fn look<T>(&self, look: impl FnOnce(&Room, Micros) -> T) -> T {
        look(&self.state.lock().await.room, self.resources.now())
    }

    /// Does `work`, which is given the time, and then wakes the room's sockets.
    pub async fn change<T: Send + 'static>(
        self: &Arc<Self>,
        cost: Cost,
        work: impl FnOnce(&mut Room, Micros) -> T + Send + 'static,
    ) -> T {
        let mut state = Arc::clone(&self.state).lock_owned().await;
        let answer = if state.room.is_brief(cost) {
            let answer = self.apply(&mut state, work);
            drop(state);
            answer
        } else {
            let own = Arc::clone(self);
            self.resources.workers.set_aside(&self.load, move || own.apply(&mut state, work)).await
        };
        self.changed.send_replace(());
        answer
    }

    fn apply<T>(&self, state: &mut State, work: impl FnOnce(&mut Room, Micros) -> T) -> T {
        let (State { room, computers }, pool) = (state, &self.resources.computers);
        if !room.is_playing() {
            room.allows_computers =
                computers.is_some() || self.opener.is_some_and(|from| pool.has_room(from, 1));
        }
        let answer = work(room, self.resources.now());
        if !room.needs_room_bots() {
            *computers = None;
        } else if computers.is_none() {
            *computers = self.opener.and_then(|from| pool.take(from, 1));
            // Somebody has come back to a room that gave up its share while it stood empty.
            if computers.is_none() {
                room.unseat_computers();
            }
        }
        let mut census = self.census.lock();
        census.is_busy = census.is_busy || room.is_busy();
        census.is_empty = room.is_empty();
        answer
    }
}
