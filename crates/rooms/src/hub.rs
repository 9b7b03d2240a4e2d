//! A server's rooms, by code, and the way into each.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::io;
use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, SystemTime};

use fourfall_engine::Micros;
use fourfall_net::lobby::Kind;
use fourfall_net::message::{Hello, MatchId, Opening, Token};
use fourfall_net::ranking::Standing;
use fourfall_net::{Absence, Code, Connection, Cost, Played, Refusal, Room, Server};
use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use tokio::sync::{mpsc, watch};
use tokio::time::{sleep, timeout};

use crate::open_room::{Census, OpenRoom};
use crate::request::ClientRequest;
use crate::resources::Resources;
use crate::visitors::{Check, Held, Ticket, Use, Visitors};

/// How long a stop waits for rooms to end their matches and hand over the results, and then for
/// their players to be told.
const LAST_RESULTS: Duration = Duration::from_secs(10);
const LAST_WORDS: Duration = Duration::from_secs(2);

/// What a server with a database adds to its rooms: other nodes, rankings and stored results.
pub trait Community: Send + Sync {
    /// Whether this node may have that code. No other can have it afterwards.
    fn claim(&self, code: Code) -> BoxFuture<'_, bool>;

    /// The other node that has that code, if any.
    fn find(&self, code: Code) -> BoxFuture<'_, Result<Option<Server>, Refusal>>;

    /// Some other nodes, which a client can ask if this one stops answering.
    fn neighbours(&self) -> Vec<Server>;

    /// The Unix time by the clock that all its nodes share.
    fn date(&self) -> u64;

    /// Stores a match of that room, and later calls [`Hub::confirm`]. It may wait for the disk.
    fn keep(&self, hub: &Hub, code: Code, played: Played);

    /// It is called on the rooms' threads, and must leave its work to others.
    fn note_absence(self: Arc<Self>, absence: Absence);

    /// It runs to its end even if the client goes.
    fn run(
        self: Arc<Self>,
        hub: Arc<Hub>,
        request: ClientRequest,
    ) -> BoxFuture<'static, Result<(), Refusal>>;
}

#[derive(Clone)]
pub struct Config {
    /// The address to put in links. With none, each player's link has the one that they used.
    pub public: Option<Server>,
    /// Only these may say whom they are forwarding.
    pub proxies: Vec<IpAddr>,
    pub most_rooms: usize,
    /// One address gets about a third of these.
    pub most_rooms_with_computers: usize,
    /// How long one HTTP request may take, with its answer. A WebSocket is not held to it.
    pub longest_request: Duration,
    /// With none, it has only rooms.
    pub community: Option<Arc<dyn Community>>,
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

impl Default for Config {
    fn default() -> Self {
        Self {
            public: None,
            proxies: Vec::new(),
            most_rooms: 10_000,
            most_rooms_with_computers: 8 * cores(),
            // Time enough to fetch the page over a poor link.
            longest_request: Duration::from_secs(300),
            community: None,
        }
    }
}

pub struct Hub {
    pub(crate) config: Config,
    pub(crate) visitors: Visitors,
    pub(crate) rooms: Mutex<HashMap<Code, Arc<OpenRoom>>>,
    pub(crate) resources: Arc<Resources>,
    /// No room may open, and no match start.
    is_draining: AtomicBool,
    /// The matches under way must end.
    is_out_of_time: AtomicBool,
    /// True once the server is stopping. Each socket holds a receiver until it has closed.
    pub(crate) closing: watch::Sender<bool>,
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
    /// Starts the threads that its rooms run on. [`Hub::close`] ends them.
    pub fn new(config: Config) -> io::Result<Arc<Self>> {
        let threads = cores().min(config.most_rooms.max(1));
        Ok(Arc::new(Self {
            visitors: Visitors::default(),
            rooms: Mutex::default(),
            resources: Arc::new(Resources::start(threads, config.most_rooms_with_computers)?),
            is_draining: AtomicBool::new(false),
            is_out_of_time: AtomicBool::new(false),
            closing: watch::Sender::new(false),
            config,
        }))
    }

    pub fn public_address(&self) -> Option<&Server> {
        self.config.public.as_ref()
    }

    /// The server's clock.
    pub fn now(&self) -> Micros {
        self.resources.now()
    }

    pub fn census(&self) -> Vec<Census> {
        let rooms: Vec<_> = self.rooms.lock().values().cloned().collect();
        rooms.iter().map(|open| open.census()).collect()
    }

    /// Returns once no match is under way, and every result is kept.
    pub async fn fall_idle(&self) {
        while self.census().iter().any(|room| room.is_busy) {
            sleep(Duration::from_millis(50)).await;
        }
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

    /// Stops each match that is under way, as its host could, and waits a while for the results to
    /// be kept.
    pub async fn stop_matches(&self) {
        self.drain();
        self.is_out_of_time.store(true, Ordering::Relaxed);
        if timeout(LAST_RESULTS, self.fall_idle()).await.is_err() {
            tracing::warn!("a match did not end in time, and has no result");
        }
    }

    pub(crate) fn is_out_of_time(&self) -> bool {
        self.is_out_of_time.load(Ordering::Relaxed)
    }

    /// Tells every player that the server is stopping, once they have been sent all that has
    /// happened. Waits a moment for that, and closes every room.
    pub async fn close(&self) {
        self.closing.send_replace(true);
        _ = timeout(LAST_WORDS, self.closing.closed()).await;
        self.resources.workers.stop();
        self.rooms.lock().clear();
    }

    /// As [`Room::confirm`], if the room is still open. It does not wait for the room.
    pub fn confirm(&self, code: Code, id: MatchId, standings: Vec<(String, Standing)>) {
        if let Some(open) = self.rooms.lock().get(&code) {
            _ = open.confirmations.send((id, standings));
        }
    }

    /// Opens a room for ranked play, as [`Room::arrange`] does. It counts against the address of
    /// whoever asked for it alone.
    pub async fn arrange(
        self: &Arc<Self>,
        opening: &Opening,
        kind: Kind,
        players: &[(String, String)],
        asker: Option<IpAddr>,
    ) -> Result<(Code, Vec<Token>), Refusal> {
        let players = players.to_vec();
        let fill = move |room: &mut Room, now| Ok(room.arrange(kind, &players, now));
        let ticket = asker.map(|from| self.visitors.take(from, Held::RankedGame, self.now()));
        let (open, tokens) = self.add_room(opening, None, ticket.transpose()?, fill).await?;
        Ok((open.census().code, tokens))
    }

    pub(crate) async fn open(
        self: &Arc<Self>,
        opening: &Opening,
        hello: &Hello,
        from: IpAddr,
    ) -> Result<Entrance, Refusal> {
        let hello = hello.clone();
        let fill = move |room: &mut Room, now| Connection::enter(room, &hello, now);
        let ticket = self.visitors.take(from, Held::Room, self.now())?;
        let (open, connection) = self.add_room(opening, Some(from), Some(ticket), fill).await?;
        Ok(Entrance::Here(open, Box::new(connection)))
    }

    pub(crate) async fn join(
        &self,
        code: Code,
        hello: &Hello,
        from: IpAddr,
    ) -> Result<Entrance, Refusal> {
        let found = self.rooms.lock().get(&code).cloned();
        let is_returning = match &found {
            Some(open) => open.look(|room, _| room.knows(hello)).await,
            None => false,
        };
        if !is_returning && !self.visitors.may_try_codes(from, self.now()) {
            return Err(Refusal::TooManyTries);
        }
        if let Some(open) = found {
            // Finding where a returning player had got to can mean reading the whole match.
            let hello = hello.clone();
            let enter = move |room: &mut Room, now| Connection::enter(room, &hello, now);
            let connection = open.change(Cost::Large, enter).await?;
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
    async fn add_room<T: Send + 'static>(
        self: &Arc<Self>,
        opening: &Opening,
        opener: Option<IpAddr>,
        ticket: Option<Ticket>,
        fill: impl FnOnce(&mut Room, Micros) -> Result<T, Refusal> + Clone + Send + 'static,
    ) -> Result<(Arc<OpenRoom>, T), Refusal> {
        let check = opener.map_or_else(Check::default, |from| self.visitors.check(from));
        loop {
            if self.is_draining() {
                return Err(Refusal::Stopping);
            }
            if self.rooms.lock().len() >= self.config.most_rooms {
                return Err(Refusal::TooManyRooms);
            }
            let (hub, own) = (Arc::clone(self), opening.clone());
            let read = move || hub.new_room(&own);
            let mut room = self.resources.workers.set_aside(&*check.lock().await, read).await?;
            let wants_computers = opener.filter(|_| !opening.computers.is_empty());
            let computers = wants_computers.and_then(|from| self.resources.computers.take(from, 1));
            room.allows_computers = computers.is_some();
            let (code, filled) = (room.code(), fill.clone()(&mut room, self.now())?);
            if let Some(community) = &self.config.community
                && !community.claim(code).await
            {
                continue;
            }
            let mut rooms = self.rooms.lock();
            if rooms.len() < self.config.most_rooms
                && let Entry::Vacant(free) = rooms.entry(code)
            {
                let (sender, confirmations) = mpsc::unbounded_channel();
                let open = Arc::new(OpenRoom::new(
                    room,
                    Arc::clone(&self.resources),
                    opener,
                    computers,
                    sender,
                ));
                free.insert(Arc::clone(&open)).start(self, confirmations, ticket);
                return Ok((open, filled));
            }
        }
    }

    /// It checks the rules, which can take long.
    fn new_room(&self, opening: &Opening) -> Result<Room, Refusal> {
        let (code, public) = (Code::from_number(random()), self.config.public.clone());
        let date = self.config.community.as_ref().map_or_else(date, |own| own.date());
        let mut room = Room::open(code, opening, public, Box::new(random), (self.now(), date))?;
        if let Some(community) = &self.config.community {
            room.keeps_results = true;
            room.neighbours = community.neighbours();
        }
        Ok(room)
    }
}
