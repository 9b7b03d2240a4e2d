//! The players of a load: real clients on real sockets, who stack tidily in duels of `league`.

use std::cell::{Cell, RefCell};
use std::collections::{HashMap, VecDeque};
use std::net::Ipv4Addr;
use std::rc::Rc;
use std::time::Duration;

use fourfall_engine::{Action, Button, Game, Micros};
use fourfall_net::message::{Command, Goal, Opening, ToClient, ToServer};
use fourfall_net::{Client, Destination, News, Order, Phase, Server, rules};
use fourfall_testkit::{destination, mode, plan};
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpSocket;
use tokio::time::{Instant, timeout_at};
use tokio_tungstenite::client_async_with_config;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

use xtask_shell::Outcome;

const PIECE_MICROS: u64 = 333_333;
/// Nobody is looking, so the opponent's well is played only this often. The generator shares the
/// machine with the server, and would otherwise be the slower of the two.
const LOOK_GAP: Micros = Micros::from_ms(1000);
const HEARTBEAT: Micros = Micros::from_ms(100);

pub struct Crowd {
    server: Server,
    rules: String,
    /// Every room has one seed, so most positions are met many times, and are thought about once.
    plans: RefCell<HashMap<Position, Vec<Button>>>,
    pub tally: RefCell<Tally>,
    pub lost: Cell<usize>,
}

/// The rows of a stack, and the number of the piece above it.
type Position = (Vec<u64>, u32);

#[derive(Default)]
pub struct Tally {
    /// From one player's socket to the other's, for each batch of keys.
    pub delays: Vec<Duration>,
    pub pieces: usize,
    pub bytes: usize,
}

/// When each batch of keys that is on its way was sent, by its seat and the time of its last key.
type Sent = Rc<RefCell<HashMap<(u8, Micros), Instant>>>;

struct Player {
    crowd: Rc<Crowd>,
    client: Client,
    sent: Sent,
    keys: VecDeque<(Micros, Action)>,
    next_piece: Micros,
}

impl Crowd {
    pub fn new(server: Server) -> Self {
        let rules = rules::write(&mode("league"));
        Self {
            server,
            rules,
            plans: RefCell::default(),
            tally: RefCell::default(),
            lost: Cell::new(0),
        }
    }

    fn plan(&self, game: &Game, seat: usize) -> Vec<Button> {
        let well = &game.wells()[seat];
        let position = (well.stack().rows().to_vec(), well.seats()[0].pieces());
        let think = || [plan(game, seat).0, vec![Button::Hard]].concat();
        self.plans.borrow_mut().entry(position).or_insert_with(think).clone()
    }
}

pub fn duel(crowd: Rc<Crowd>, room: u32) {
    let opening = Opening { rules: crowd.rules.clone(), seed: Some(1), ..Opening::default() };
    enter(crowd, Goal::Open(opening), room, Sent::default());
}

fn enter(crowd: Rc<Crowd>, goal: Goal, room: u32, sent: Sent) {
    let client = Client::new(
        Destination { server: crowd.server.clone(), goal, ..destination(&["Load"]) },
        0,
        Micros::ZERO,
    );
    let mut player =
        Player { crowd, client, sent, keys: VecDeque::new(), next_piece: Micros::ZERO };
    tokio::task::spawn_local(async move {
        _ = player.play(room).await;
        player.crowd.lost.update(|lost| lost + 1);
    });
}

impl Player {
    /// Returns only if its link is lost.
    async fn play(&mut self, room: u32) -> Outcome {
        let (began, socket) = (Instant::now(), TcpSocket::new_v4()?);
        let clock = || Micros(began.elapsed().as_micros() as u64);
        // Each room has a loopback address of its own, as what one address may open is limited.
        socket.bind((Ipv4Addr::from_bits(0x7f01_0000 + room), 0).into())?;
        socket.set_nodelay(true)?;
        let stream = socket.connect(self.crowd.server.name().parse()?).await?;
        let config = WebSocketConfig::default().read_buffer_size(2 << 10).write_buffer_size(0);
        let (mut socket, _) =
            client_async_with_config(self.crowd.server.socket(), stream, Some(config)).await?;
        self.client.take_orders();
        self.client.hear(0, News::Opened, clock());
        let mut awaits_guest = matches!(self.client.destination().goal, Goal::Open(_));
        let (mut unread, mut looked, mut wake) = (Vec::new(), Micros::ZERO, Micros::ZERO);
        loop {
            if let Some((code, _)) = self.client.ticket().filter(|_| awaits_guest) {
                enter(Rc::clone(&self.crowd), Goal::Join(code), room, Rc::clone(&self.sent));
                awaits_guest = false;
            }
            if clock() >= wake {
                wake = self.advance(clock()).ok_or("it has given up")?;
            }
            for order in self.client.take_orders() {
                let Order::Send(bytes) = order else { return Ok(()) };
                if let Ok(ToServer::Inputs { batch, .. }) = ToServer::decode(&bytes)
                    && let Some(&(last, _)) = batch.inputs.last()
                {
                    self.sent.borrow_mut().insert((batch.seat, last), Instant::now());
                }
                socket.send(Message::binary(bytes)).await?;
            }
            if let Ok(message) =
                timeout_at(began + Duration::from_micros(wake.0), socket.next()).await
            {
                let packet: Vec<u8> = message.ok_or("it was closed")??.into_data().into();
                let is_only_logs = self.note(&packet);
                unread.extend(packet);
                if !is_only_logs || clock() >= looked + LOOK_GAP {
                    looked = clock();
                    self.client.hear(0, News::Packet(std::mem::take(&mut unread)), looked);
                    wake = looked;
                }
            }
        }
    }

    /// Returns whether it has nothing but logs.
    fn note(&self, packet: &[u8]) -> bool {
        let mut tally = self.crowd.tally.borrow_mut();
        tally.bytes += packet.len();
        let messages = ToClient::decode_all(packet).unwrap_or_default();
        for message in &messages {
            if let ToClient::Log { batch, taken: 0 } = message {
                let sent = batch
                    .inputs
                    .iter()
                    .filter_map(|&(at, _)| self.sent.borrow_mut().remove(&(batch.seat, at)));
                tally.delays.extend(sent.map(|sent| sent.elapsed()));
            }
        }
        messages.iter().all(|message| matches!(message, ToClient::Log { .. }))
    }

    /// Returns when it next has something to do.
    fn advance(&mut self, now: Micros) -> Option<Micros> {
        let running = self.client.arena().filter(|arena| arena.phase() == Phase::Running);
        let seat = running.and_then(|arena| arena.own_seats().next()).map(|(seat, _)| seat);
        if let Some((arena, seat)) =
            running.zip(seat).filter(|_| self.keys.is_empty() && now >= self.next_piece)
        {
            let buttons = self.crowd.plan(arena.game(), seat.0);
            let strokes =
                buttons.iter().flat_map(|&button| [Action::Press(button), Action::Release(button)]);
            let (start, gap) = (
                self.next_piece.max(now - Micros::from_ms(50)),
                PIECE_MICROS / 2 / buttons.len() as u64,
            );
            self.keys = (0..).map(|index| start + Micros(index * gap)).zip(strokes).collect();
            self.next_piece = start + Micros(PIECE_MICROS);
            self.crowd.tally.borrow_mut().pieces += 1;
        }
        while let Some((_, action)) = self.keys.pop_front_if(|key| key.0 <= now) {
            _ = seat.map(|seat| self.client.act(now, seat, action));
        }
        self.client.advance(now);
        self.client.take_finished();
        let own =
            self.client.room().zip(self.client.member()).filter(|_| self.client.arena().is_none());
        if own.is_some_and(|((lobby, _), own)| lobby.seats_of(own).any(|seat| !seat.is_ready)) {
            self.client.command(Command::Ready(true));
        }
        let key = self.keys.front().map(|key| key.0).or(seat.map(|_| self.next_piece));
        self.client.trouble().is_none().then(|| key.into_iter().fold(now + HEARTBEAT, Micros::min))
    }
}
