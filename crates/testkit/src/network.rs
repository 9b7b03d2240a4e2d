//! One room and its sockets in simulated time, over links with delay, jitter, stalls and cuts.

use std::collections::VecDeque;

use fourfall_engine::Micros;
use fourfall_net::identity::{Challenge, CommunityId, Key, KnownPlayer, Pick, Proofs};
use fourfall_net::lobby::Kind;
use fourfall_net::message::{Goal, Hello, Opening, ToClient, Token, encode};
use fourfall_net::ranking::{Answer, Question, Task};
use fourfall_net::{Code, Connection, News, Order, Refusal, Robot, Room, RoomBots, rules};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::DATE;

/// The server's clock has run this long when a test begins, so that it differs from any client's.
const UPTIME: Micros = Micros::from_secs(1000);
/// Computers think for one slice this often.
pub const THINK_GAP: Micros = Micros::from_ms(4);

/// How a client reaches the server. As over TCP, nothing overtakes anything.
#[derive(Clone, Copy, Debug, Default)]
pub struct Line {
    pub round_trip_ms: u64,
    /// Each packet takes up to this much longer.
    pub jitter_ms: u64,
    /// Of a thousand packets, this many are lost and sent again, which holds up those behind.
    pub losses: u64,
}

#[derive(Default)]
pub struct End {
    pub line: Line,
    /// Nothing passes until then, and no connection can be made.
    pub dark_until: Micros,
    /// Bytes to the server and from it, and the packets that they came in.
    pub bytes: [usize; 2],
    pub packets: [usize; 2],
}

struct Socket {
    end: usize,
    number: u32,
    /// With the time of arrival. `None` closes it.
    up: VecDeque<(Micros, Option<Vec<u8>>)>,
    down: VecDeque<(Micros, News)>,
    connection: Option<Connection>,
    /// A request, until its proofs have come.
    challenged: Option<Task>,
    is_on_request: bool,
    is_open_at_client: bool,
    is_open_at_server: bool,
}

pub struct Network {
    pub now: Micros,
    pub room: Option<Room>,
    pub ends: Vec<End>,
    /// While it is `Some`, the packets sent to the first end are copied into it.
    pub tap: Option<Vec<Vec<u8>>>,
    /// What clients have asked outside a room and as whom, and what the next are to be told.
    pub requests: Vec<(Task, Option<Key>)>,
    pub replies: VecDeque<Vec<ToClient>>,
    /// The name that each came with.
    pub request_names: Vec<String>,
    /// The database: each key that it knows, with a name.
    pub players: Vec<(Key, String)>,
    pub community: CommunityId,
    room_bots: Option<(RoomBots, Robot)>,
    sockets: Vec<Socket>,
    room_wake: Micros,
    rng: Pcg64Mcg,
}

/// A list answers only a question for its own kind, and such a question takes nothing else.
fn is_meant_for(replies: &[ToClient], task: &Task) -> bool {
    let answer = if let [ToClient::Answer(answer)] = replies { Some(answer) } else { None };
    match task {
        Task::Ask(Question::Rooms { .. }) => matches!(answer, Some(Answer::Rooms(_))),
        Task::Ask(Question::Board { .. }) => matches!(answer, Some(Answer::Board(_))),
        Task::Ask(Question::History { .. }) => matches!(answer, Some(Answer::History(..))),
        _ => !matches!(answer, Some(Answer::Rooms(_) | Answer::Board(_) | Answer::History(..))),
    }
}

impl Line {
    pub fn of(round_trip_ms: u64) -> Self {
        Self { round_trip_ms, ..Self::default() }
    }
}

impl Network {
    pub const CODE: &str = "KRTBW";

    pub fn new(seed: u64) -> Self {
        Self {
            now: Micros::ZERO,
            room: None,
            ends: Vec::new(),
            tap: None,
            requests: Vec::new(),
            request_names: Vec::new(),
            replies: VecDeque::new(),
            players: Vec::new(),
            community: CommunityId(1),
            room_bots: None,
            sockets: Vec::new(),
            room_wake: Micros::ZERO,
            rng: Pcg64Mcg::seed_from_u64(seed),
        }
    }

    pub fn server_time(&self) -> Micros {
        UPTIME + self.now
    }

    pub fn below(&mut self, bound: u64) -> u64 {
        self.rng.next_u64() % bound.max(1)
    }

    /// Returns the number of the new end.
    pub fn add(&mut self, line: Line) -> usize {
        self.ends.push(End { line, ..End::default() });
        self.ends.len() - 1
    }

    /// Its socket is closed at both ends, and what was on the way is lost.
    pub fn cut(&mut self, end: usize) {
        for socket in self.sockets.iter_mut().filter(|socket| socket.end == end) {
            socket.up = [(self.now, None)].into();
            socket.down = [(self.now, News::Closed(None))].into();
        }
    }

    /// The number that the client at that end gave its open socket.
    pub fn link_of(&self, end: usize) -> u32 {
        self.sockets.iter().rfind(|socket| socket.end == end).expect("it has a socket").number
    }

    pub fn black_out(&mut self, end: usize, length: Micros) {
        self.ends[end].dark_until = self.now + length;
    }

    fn arrival(&mut self, end: usize) -> Micros {
        let Line { round_trip_ms, jitter_ms, losses } = self.ends[end].line;
        let again = if self.below(1000) < losses { 200 + round_trip_ms } else { 0 };
        let way = Micros(round_trip_ms * 500 + self.below(jitter_ms * 1000) + again * 1000);
        self.now.max(self.ends[end].dark_until) + way
    }

    pub fn order(&mut self, end: usize, order: Order) {
        let bytes = if let Order::Send(bytes) = &order { Some(bytes.clone()) } else { None };
        let arrival = self.arrival(end);
        if let Some(socket) =
            self.sockets.iter_mut().find(|socket| socket.end == end && socket.is_open_at_client)
        {
            self.ends[end].bytes[0] += bytes.as_ref().map_or(0, Vec::len);
            self.ends[end].packets[0] += 1;
            socket.is_open_at_client = bytes.is_some();
            socket.up.push_back((arrival, bytes));
        }
        if let Order::Connect(number, _) = order
            && self.now >= self.ends[end].dark_until
        {
            // One round trip for TCP, and one for the WebSocket.
            let opened = self.now + Micros::from_ms(2 * self.ends[end].line.round_trip_ms);
            self.sockets.push(Socket {
                end,
                number,
                up: VecDeque::new(),
                down: [(opened, News::Opened)].into(),
                connection: None,
                challenged: None,
                is_on_request: false,
                is_open_at_client: true,
                is_open_at_server: true,
            });
        }
    }

    /// What has reached that end by now.
    pub fn take_news(&mut self, end: usize) -> Vec<(u32, News)> {
        let mut news = Vec::new();
        for socket in self.sockets.iter_mut().filter(|socket| socket.end == end) {
            while let Some((_, one)) = socket.down.pop_front_if(|(at, _)| *at <= self.now) {
                news.push((socket.number, one));
            }
        }
        news
    }

    /// When anything next arrives anywhere, or the server next has work.
    pub fn next_wake(&self) -> Micros {
        let arrivals = self.sockets.iter().flat_map(|socket| {
            let rest = socket
                .connection
                .as_ref()
                .zip(self.room.as_ref())
                .map(|(own, room)| own.resting_until(room) - UPTIME);
            [
                socket.up.front().map(|up| up.0),
                // What has arrived already waits for an end that is not listening.
                socket.down.front().map(|down| down.0).filter(|&at| at >= self.now),
                rest.filter(|&at| at > self.now),
            ]
        });
        let room_bots =
            self.room_bots.as_ref().filter(|_| self.room.as_ref().is_some_and(Room::is_playing));
        let room_bots = room_bots.map(|_| self.now + THINK_GAP);
        arrivals
            .chain([room_bots])
            .flatten()
            .fold(self.room_wake, Micros::min)
            .max(self.now + Micros(1))
    }

    /// Moves the clock to `now`, and lets the server do its work.
    pub fn advance(&mut self, now: Micros) {
        self.now = now;
        let time = UPTIME + now;
        for index in 0..self.sockets.len() {
            while let Some((_, bytes)) = self.sockets[index].up.pop_front_if(|(at, _)| *at <= now) {
                match bytes.map(|bytes| self.receive(index, &bytes)) {
                    Some(Ok(())) => {}
                    refusal => self.close(index, refusal.and_then(Result::err)),
                }
            }
        }
        if now >= self.room_wake {
            self.room_wake = self.room.as_mut().map_or(now + Micros::from_ms(50), |room| {
                room.advance(time);
                room.next_wake(time) - UPTIME
            });
        }
        if let Some(room) = self.room.as_mut().filter(|room| room.needs_room_bots()) {
            let (room_bots, robot) = self
                .room_bots
                .get_or_insert_with(|| (RoomBots::default(), RoomBots::robot(room, time)));
            robot.think(Robot::THINK_STEPS);
            robot.advance(time);
            room_bots.speak(room, robot.client.take_orders(), time);
            for (link, news) in room_bots.listen(room, time) {
                robot.client.hear(link, news, time);
            }
        }
        for index in 0..self.sockets.len() {
            while let Some((connection, room)) =
                self.sockets[index].connection.as_mut().zip(self.room.as_ref())
            {
                match connection.poll(room, time) {
                    Ok(Some(packet)) => self.send(index, News::Packet(packet)),
                    Ok(None) => break,
                    Err(refusal) => self.close(index, Some(refusal)),
                }
            }
        }
        self.sockets.retain(|socket| {
            socket.is_open_at_server || socket.is_open_at_client && !socket.down.is_empty()
        });
    }

    fn receive(&mut self, index: usize, bytes: &[u8]) -> Result<(), Refusal> {
        let (socket, time) = (&mut self.sockets[index], UPTIME + self.now);
        if !socket.is_open_at_server {
            return Ok(());
        }
        if let Some(task) = socket.challenged.take() {
            return self.run_request(index, task, &Proofs::decode(bytes)?);
        }
        if socket.is_on_request {
            self.send(index, News::Packet(encode(&ToClient::Tick)));
            return Ok(());
        }
        if let Some((connection, room)) = socket.connection.as_mut().zip(self.room.as_mut()) {
            return connection.receive(room, bytes, time);
        }
        let (hello, code) = (Hello::decode(bytes)?, Code::read(Self::CODE).unwrap());
        let room = match &hello.goal {
            Goal::Open(opening) => self.open(opening)?,
            Goal::Request(task) => {
                self.request_names.push(hello.party[0].name.clone());
                self.sockets[index].challenged = Some(task.clone());
                self.send(index, News::Packet(encode(&ToClient::Challenge(self.challenge()))));
                return Ok(());
            }
            Goal::Join(wanted) => {
                self.room.as_mut().filter(|_| *wanted == code).ok_or(Refusal::NoSuchRoom)?
            }
        };
        let connection = Connection::enter(room, &hello, time)?;
        self.sockets[index].connection = Some(connection);
        Ok(())
    }

    fn challenge(&self) -> Challenge {
        Challenge { community: self.community, nonce: [1; 16] }
    }

    /// Recognises the client, and answers with what the test has put in `replies`.
    fn run_request(&mut self, index: usize, task: Task, proofs: &Proofs) -> Result<(), Refusal> {
        let challenge = self.challenge();
        let (mut keys, mut states, mut known) = (Vec::new(), Vec::new(), Vec::new());
        for proof in &proofs.proofs {
            for (key, name) in &self.players {
                if challenge.check(proof, &proofs.address, &key.hash()).is_some() {
                    let (receipt, name) = (challenge.receipt(key), name.clone());
                    known.push(KnownPlayer { receipt, name, rating: Some(1662) });
                    keys.push(*key);
                    states.push(proof.state);
                }
            }
        }
        self.send(index, News::Packet(encode(&ToClient::Known(known))));
        let key = match Pick::among(&states, proofs.may_enrol) {
            Pick::Player(index) => Some(keys[index]),
            Pick::Ask if !matches!(task, Task::Ask(_)) => return Err(Refusal::WhichPlayer),
            Pick::Ask | Pick::NewPlayer => None,
        };
        let mut replies = match task {
            Task::Ask(Question::Players) => vec![ToClient::Answer(Answer::Players)],
            _ => {
                self.requests.push((task.clone(), key));
                let index = self.replies.iter().position(|reply| is_meant_for(reply, &task));
                index.and_then(|index| self.replies.remove(index)).ok_or(Refusal::NoRankings)?
            }
        };
        if key.is_none() && !matches!(task, Task::Ask(_)) {
            let key = Key::from_random(u128::from(self.rng.next_u64()).to_le_bytes());
            self.players.push((key, "Ann".into()));
            replies.insert(0, ToClient::Key(key));
        }
        self.sockets[index].is_on_request = true;
        self.send(index, News::Packet(replies.iter().flat_map(encode).collect()));
        Ok(())
    }

    /// Opens the room as a server does for ranked play. Returns the way to each player's seat.
    pub fn arrange(&mut self, mode: &str, kind: Kind, names: &[&str]) -> Vec<(Code, Token)> {
        let (opening, time) = (
            Opening { rules: rules::write(&crate::mode(mode)), ..Opening::default() },
            self.server_time(),
        );
        let players: Vec<_> =
            names.iter().map(|name| (name.to_lowercase(), name.to_string())).collect();
        let room = self.open(&opening).unwrap();
        room.arrange(kind, &players, time).into_iter().map(|token| (room.code(), token)).collect()
    }

    fn open(&mut self, opening: &Opening) -> Result<&mut Room, Refusal> {
        let mut rng = Pcg64Mcg::seed_from_u64(self.rng.next_u64());
        let (code, random) = (Code::read(Self::CODE).unwrap(), Box::new(move || rng.next_u64()));
        Ok(self.room.insert(Room::open(code, opening, None, random, (self.server_time(), DATE))?))
    }

    fn send(&mut self, index: usize, news: News) {
        let end = self.sockets[index].end;
        if let News::Packet(packet) = &news {
            self.ends[end].bytes[1] += packet.len();
            self.ends[end].packets[1] += 1;
            if let Some(tap) = self.tap.as_mut().filter(|_| end == 0) {
                tap.push(packet.clone());
            }
        }
        let arrival = self.arrival(end);
        self.sockets[index].down.push_back((arrival, news));
    }

    fn close(&mut self, index: usize, refusal: Option<Refusal>) {
        if !std::mem::take(&mut self.sockets[index].is_open_at_server) {
            return;
        }
        if let Some((connection, room)) =
            self.sockets[index].connection.take().zip(self.room.as_mut())
        {
            connection.close(room, UPTIME + self.now);
        }
        if let Some(refusal) = refusal {
            self.send(index, News::Packet(encode(&ToClient::Refused(refusal))));
        }
        self.send(index, News::Closed(None));
    }
}
