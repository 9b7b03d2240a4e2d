//! A client that speaks the protocol but plays no game, so that it costs the benchmark little.

use std::collections::VecDeque;
use std::error::Error;
use std::net::Ipv4Addr;
use std::time::Duration;

use fourfall_engine::Micros;
use fourfall_net::message::{Goal, Opening, ToClient, ToServer, encode};
use fourfall_net::{Client, Code, Destination, News, Order, Server, rules};
use fourfall_testkit::{destination, mode};
use futures_util::{SinkExt, StreamExt};
use tokio::net::{TcpSocket, TcpStream};
use tokio::time::{Instant, timeout_at};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{WebSocketStream, client_async};

use xtask_shell::Outcome;

pub type Fallible<T> = Result<T, Box<dyn Error>>;

const CHAMPION: u8 = 5;
const PING_GAP: Duration = Duration::from_secs(1);

pub struct Guest {
    pub code: Option<Code>,
    socket: WebSocketStream<TcpStream>,
    /// It only says what a client says before it is let in.
    client: Client,
    unread: VecDeque<ToClient>,
    next_ping: Instant,
}

/// From the loopback address with that number, as what one address may use is limited.
pub async fn connect(server: &Server, from: u32) -> Fallible<TcpStream> {
    let socket = TcpSocket::new_v4()?;
    socket.bind((Ipv4Addr::from_bits(0x7f01_0000 + from), 0).into())?;
    socket.set_nodelay(true)?;
    // So that the server, and not this end, is left with what a slow reader has not read.
    socket.set_recv_buffer_size(32 << 10)?;
    Ok(socket.connect(server.name().parse()?).await?)
}

impl Guest {
    pub async fn arrive(server: &Server, from: u32, goal: Goal, watches: bool) -> Fallible<Self> {
        let (socket, _) = client_async(server.socket(), connect(server, from).await?).await?;
        let destination =
            Destination { server: server.clone(), goal, watches, ..destination(&["Guest"]) };
        let mut guest = Self {
            code: None,
            socket,
            client: Client::new(destination, 0, Micros::ZERO),
            unread: VecDeque::new(),
            next_ping: Instant::now() + PING_GAP,
        };
        guest.answer(News::Opened).await?;
        Ok(guest)
    }

    /// A room of that mode, with that many champions in it.
    pub async fn open(server: &Server, from: u32, words: &str, champions: usize) -> Fallible<Self> {
        let (rules, computers) = (rules::write(&mode(words)), vec![CHAMPION; champions]);
        let goal = Goal::Open(Opening { rules, computers, ..Opening::default() });
        let mut host = Self::arrive(server, from, goal, false).await?;
        let code = |message| match message {
            ToClient::Welcome { code, .. } => Some(code),
            _ => None,
        };
        host.code = Some(host.wait_for(code).await?);
        Ok(host)
    }

    pub fn room(&self) -> Goal {
        Goal::Join(self.code.expect("it opened a room"))
    }

    async fn answer(&mut self, news: News) -> Outcome {
        self.client.hear(0, news, Micros::ZERO);
        for order in self.client.take_orders() {
            if let Order::Send(bytes) = order {
                self.socket.send(Message::binary(bytes)).await?;
            }
        }
        Ok(())
    }

    pub async fn send(&mut self, message: &ToServer) -> Outcome {
        Ok(self.socket.send(Message::binary(encode(message))).await?)
    }

    /// Reads, and keeps its link alive, until `pick` takes a message.
    pub async fn wait_for<T>(&mut self, pick: impl Fn(ToClient) -> Option<T>) -> Fallible<T> {
        loop {
            match self.unread.pop_front() {
                Some(ToClient::Refused(refusal)) => return Err(refusal.into()),
                Some(challenge @ ToClient::Challenge(_)) => {
                    self.answer(News::Packet(encode(&challenge))).await?;
                }
                Some(message) => match pick(message) {
                    Some(picked) => return Ok(picked),
                    None => continue,
                },
                None => self.read_until(self.next_ping).await?,
            }
        }
    }

    /// Likewise for that long, taking nothing.
    pub async fn rest(&mut self, time: Duration) -> Outcome {
        let until = Instant::now() + time;
        while Instant::now() < until {
            self.read_until(until.min(self.next_ping)).await?;
            if let Some(ToClient::Refused(refusal)) = std::mem::take(&mut self.unread).pop_back() {
                return Err(refusal.into());
            }
        }
        Ok(())
    }

    async fn read_until(&mut self, until: Instant) -> Outcome {
        if Instant::now() >= self.next_ping {
            self.next_ping = Instant::now() + PING_GAP;
            if !matches!(self.client.destination().goal, Goal::Request(..)) {
                self.send(&ToServer::Ping { sent: Micros::ZERO, round_trip_ms: 0 }).await?;
            }
        }
        if let Ok(packet) = timeout_at(until, self.socket.next()).await {
            let packet = packet.ok_or("the server closed a connection")??.into_data();
            self.unread.extend(ToClient::decode_all(&packet)?);
        }
        Ok(())
    }
}
