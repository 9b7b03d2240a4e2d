//! A server's rooms, by code, and the way into each.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::{Duration, SystemTime};

use fourfall_engine::Micros;
use fourfall_net::lobby::Kind;
use fourfall_net::message::{Hello, MatchId, Opening, Token};
use fourfall_net::ranking::{PublicRoom, Standing};
use fourfall_net::{Code, Connection, Played, Refusal, Room, Server};
use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use tokio::sync::watch;
use tokio::time::Instant;

use crate::errand::Errand;
use crate::open_room::OpenRoom;
use crate::visitors::{Held, Ticket, Use, Visitors};

/// What a server with a database adds to its rooms: other nodes, rankings and stored results.
pub trait Community: Send + Sync {
    /// Whether this node may have that code. No other can have it afterwards.
    fn claim(&self, code: Code) -> BoxFuture<'_, bool>;

    /// The other node that has that code, if any.
    fn find(&self, code: Code) -> BoxFuture<'_, Result<Option<Server>, Refusal>>;

    /// Some other nodes, which a client can ask if this one stops answering.
    fn neighbours(&self) -> Vec<Server>;

    /// Stores a match of that room, and then calls [`Hub::confirm`]. It must not wait.
    fn keep(self: Arc<Self>, hub: Arc<Hub>, code: Code, played: Played);

    /// That player has made a rated duel void by not being there at its start. It must not wait.
    fn note_dodge(self: Arc<Self>, player: String);

    /// It runs to its end even if the client goes.
    fn run(
        self: Arc<Self>,
        hub: Arc<Hub>,
        errand: Errand,
    ) -> BoxFuture<'static, Result<(), Refusal>>;
}

#[derive(Clone)]
pub struct Config {
    /// The address to put in links. With none, each player's link has the one that they used.
    pub public: Option<Server>,
    /// Only these may say whom they are forwarding.
    pub proxies: Vec<IpAddr>,
    pub most_rooms: usize,
    /// Each of these has a thread for its computers.
    pub most_rooms_with_computers: usize,
    /// With none, it has only rooms.
    pub community: Option<Arc<dyn Community>>,
}

impl Default for Config {
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            public: None,
            proxies: Vec::new(),
            most_rooms: 10_000,
            most_rooms_with_computers: 8 * cores,
            community: None,
        }
    }
}

pub struct Hub {
    pub(crate) config: Config,
    pub(crate) visitors: Visitors,
    pub(crate) rooms: Mutex<HashMap<Code, Arc<OpenRoom>>>,
    pub(crate) rooms_with_computers: AtomicUsize,
    /// No room may open, and no match start.
    is_draining: AtomicBool,
    /// True once the server is stopping. Each socket holds a receiver until it has closed.
    pub(crate) closing: watch::Sender<bool>,
    began: Instant,
}

/// How a room stands.
pub struct Census {
    pub code: Code,
    /// `None` unless it is open to anyone.
    pub listing: Option<PublicRoom>,
    pub is_busy: bool,
    pub is_empty: bool,
}

/// Where a hello leads.
pub(crate) enum Entrance {
    Here(Arc<OpenRoom>, Box<Connection>),
    Elsewhere(Server),
}

pub fn random() -> u64 {
    getrandom::u64().expect("the system has random numbers")
}

/// The Unix time in seconds.
pub fn date() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs())
}

impl Hub {
    pub fn new(config: Config) -> Arc<Self> {
        Arc::new(Self {
            config,
            visitors: Visitors::default(),
            rooms: Mutex::default(),
            rooms_with_computers: AtomicUsize::new(0),
            is_draining: AtomicBool::new(false),
            closing: watch::Sender::new(false),
            began: Instant::now(),
        })
    }

    /// The server's clock.
    pub fn public_address(&self) -> Option<&Server> {
        self.config.public.as_ref()
    }

    pub fn now(&self) -> Micros {
        Micros(self.began.elapsed().as_micros() as u64)
    }

    pub(crate) fn instant(&self, time: Micros) -> Instant {
        self.began + Duration::from_micros(time.0)
    }

    pub fn census(&self) -> Vec<Census> {
        let rooms: Vec<_> = self.rooms.lock().values().cloned().collect();
        let count = |room: &Room| Census {
            code: room.code(),
            listing: room.listing(),
            is_busy: room.is_busy(),
            is_empty: room.is_empty(),
        };
        rooms.iter().map(|open| count(&open.room.lock())).collect()
    }

    /// The WebSockets that are open.
    pub fn connections(&self) -> usize {
        self.closing.receiver_count()
    }

    /// Counts one use against that address, unless it has had too many.
    pub fn allows(&self, from: IpAddr, what: Use) -> bool {
        self.visitors.allow(from, what, self.now())
    }

    /// Lets the matches under way finish, and starts no more.
    pub fn drain(&self) {
        self.is_draining.store(true, Ordering::Relaxed);
    }

    pub fn is_draining(&self) -> bool {
        self.is_draining.load(Ordering::Relaxed)
    }

    /// Tells every player that the server is stopping, once they have been sent all that has
    /// happened. Waits a moment for that.
    pub async fn close(&self) {
        self.closing.send_replace(true);
        _ = tokio::time::timeout(Duration::from_secs(2), self.closing.closed()).await;
    }

    /// As [`Room::confirm`], if the room is still open.
    pub fn confirm(&self, code: Code, id: MatchId, standings: &[(String, Standing)]) {
        let open = self.rooms.lock().get(&code).cloned();
        if let Some(open) = open {
            open.change(|room| room.confirm(id, standings));
        }
    }

    /// Opens a room for ranked play, as [`Room::arrange`] does.
    pub async fn arrange(
        self: &Arc<Self>,
        rules: String,
        kind: Kind,
        players: &[(String, String)],
    ) -> Result<(Code, Vec<Token>), Refusal> {
        let opening = Opening { rules, ..Opening::default() };
        let (open, tokens) = self
            .add_room(&opening, None, |room| Ok(room.arrange(kind, players, self.now())))
            .await?;
        Ok((open.room.lock().code(), tokens))
    }

    pub(crate) async fn open(
        self: &Arc<Self>,
        opening: &Opening,
        hello: &Hello,
        from: IpAddr,
    ) -> Result<Entrance, Refusal> {
        let ticket = self.visitors.take(from, Held::Room, self.now())?;
        let (open, connection) = self
            .add_room(opening, Some(ticket), |room| Connection::enter(room, hello, self.now()))
            .await?;
        Ok(Entrance::Here(open, Box::new(connection)))
    }

    pub(crate) async fn join(
        &self,
        code: Code,
        hello: &Hello,
        from: IpAddr,
    ) -> Result<Entrance, Refusal> {
        let found = self.rooms.lock().get(&code).cloned();
        let is_returning = found.as_ref().is_some_and(|open| open.room.lock().knows(hello));
        if !is_returning && !self.visitors.may_try_codes(from, self.now()) {
            return Err(Refusal::TooManyTries);
        }
        if let Some(open) = found {
            let connection = open.change(|room| Connection::enter(room, hello, self.now()))?;
            return Ok(Entrance::Here(open, Box::new(connection)));
        }
        if let Some(community) = &self.config.community
            && let Some(owner) = community.find(code).await?
        {
            return Ok(Entrance::Elsewhere(owner));
        }
        self.allows(from, Use::WrongCode);
        Err(Refusal::NoSuchRoom)
    }

    /// Nobody else can enter it until `fill` has.
    async fn add_room<T>(
        self: &Arc<Self>,
        opening: &Opening,
        ticket: Option<Ticket>,
        fill: impl Fn(&mut Room) -> Result<T, Refusal>,
    ) -> Result<(Arc<OpenRoom>, T), Refusal> {
        loop {
            if self.is_draining() {
                return Err(Refusal::Stopping);
            }
            if self.rooms.lock().len() >= self.config.most_rooms {
                return Err(Refusal::TooManyRooms);
            }
            let (code, community) = (Code::from_number(random()), self.config.community.as_ref());
            let mut room = Room::open(
                code,
                opening,
                self.config.public.clone(),
                Box::new(random),
                (self.now(), date()),
            )?;
            (room.allows_computers, room.keeps_results) =
                (self.has_room_for_computers(), community.is_some());
            room.neighbours = community.map(|own| own.neighbours()).unwrap_or_default();
            let filled = fill(&mut room)?;
            if let Some(community) = community
                && !community.claim(code).await
            {
                continue;
            }
            let mut rooms = self.rooms.lock();
            if let Entry::Vacant(free) = rooms.entry(code) {
                let open = OpenRoom::start(room, Arc::clone(self), ticket);
                free.insert(Arc::clone(&open));
                return Ok((open, filled));
            }
        }
    }

    pub(crate) fn has_room_for_computers(&self) -> bool {
        self.rooms_with_computers.load(Ordering::Relaxed) < self.config.most_rooms_with_computers
    }
}
