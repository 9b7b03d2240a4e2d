//! One player's WebSocket, from its hello to its close. Whatever it does costs only itself.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{Message, WebSocket};
use fourfall_engine::Micros;
use fourfall_net::identity::Proofs;
use fourfall_net::message::{Goal, Hello, ToClient, ToServer, encode};
use fourfall_net::ranking::Task;
use fourfall_net::{Connection, Cost, RateLimit, Refusal, Room, limits, text};
use tokio::sync::{mpsc, watch};
use tokio::task::yield_now;
use tokio::time::{sleep_until, timeout};
use tokio_tungstenite::tungstenite;

use crate::hub::{Entrance, Hub};
use crate::open_room::OpenRoom;
use crate::request::ClientRequest;
use crate::visitors::{Held, Use};

/// How long a refused client is given to read why.
const FAREWELL: Duration = Duration::from_secs(1);

/// A socket lets others have the thread after this many messages, and after a packet of this size.
const MESSAGES_A_TURN: u32 = 8;
const LARGE_PACKET: usize = 1 << 10;

/// Why a socket is being closed; `None` if there is nobody to tell.
type End = Option<Refusal>;

fn duration(time: Micros) -> Duration {
    Duration::from_micros(time.0)
}

pub async fn attend(hub: Arc<Hub>, mut socket: WebSocket, from: IpAddr) {
    let mut closing = hub.closing.subscribe();
    let ticket = match hub.visitors.take(from, Held::Connection, hub.now()) {
        Ok(ticket) => ticket,
        Err(refusal) => return close(socket, Some(refusal)).await,
    };
    match greet(&hub, &mut socket, from).await {
        Ok(Some((open, connection))) => {
            let own = Arc::clone(&open);
            open.spawn(async move {
                let end = relay(&own, connection, &mut socket, &mut closing).await;
                close(socket, end).await;
                drop(ticket);
            });
        }
        ended => close(socket, ended.err().flatten()).await,
    }
}

async fn close(mut socket: WebSocket, end: End) {
    let farewell = async {
        if let Some(refusal) = end {
            // Its debug form escapes any text of the client's.
            tracing::debug!(?refusal, "closed a connection");
            socket.send(Message::binary(encode(&ToClient::Refused(refusal)))).await?;
        }
        socket.send(Message::Close(None)).await?;
        // Closing with its messages unread could make the system discard what it has not yet read.
        while socket.recv().await.transpose()?.is_some() {}
        Ok::<(), axum::Error>(())
    };
    _ = timeout(FAREWELL, farewell).await;
}

/// Does what its hello asks. Returns the room that it has entered, if any.
async fn greet(
    hub: &Arc<Hub>,
    socket: &mut WebSocket,
    from: IpAddr,
) -> Result<Option<(Arc<OpenRoom>, Box<Connection>)>, End> {
    let hello =
        timeout(duration(limits::HELLO), next(socket)).await.map_err(|_| Refusal::Silent)??;
    let hello = Hello::decode(&{ hello })?;
    if !hub.allows(from, Use::Hello) {
        return Err(Some(Refusal::TooManyConnections));
    }
    let entrance = match &hello.goal {
        Goal::Open(opening) => hub.open(opening, &hello, from).await?,
        Goal::Join(code) => hub.join(*code, &hello, from).await?,
        Goal::Request(task) => {
            let name = text::name(hello.party.first().map_or("", |person| &person.name))?;
            return run(hub, task.clone(), name, from, socket).await.map(|()| None);
        }
    };
    match entrance {
        Entrance::Here(open, connection) => Ok(Some((open, connection))),
        Entrance::Elsewhere(node) => {
            let go_to = ToClient::GoTo { address: Some(node.to_string()), seat: None };
            send(socket, encode(&go_to)).await.map(|()| None)
        }
    }
}

async fn relay(
    open: &Arc<OpenRoom>,
    mut connection: Box<Connection>,
    socket: &mut WebSocket,
    closing: &mut watch::Receiver<bool>,
) -> End {
    let (mut changed, mut messages) = (open.changed.subscribe(), 0u32);
    let end = loop {
        let bytes = match speak(open, &mut connection, socket, &mut changed, closing).await {
            Ok(bytes) => bytes,
            Err(end) => break end,
        };
        let cost = Cost::of_message(&bytes);
        let received;
        (received, connection) = open
            .change(cost, move |room, now| (connection.receive(room, &bytes, now), connection))
            .await;
        if received.is_err() || connection.has_left() {
            break received.err();
        }
        messages = messages.wrapping_add(1);
        if messages.is_multiple_of(MESSAGES_A_TURN) {
            yield_now().await;
        }
    };
    open.change(Cost::OfMatch, |room, now| connection.close(room, now)).await;
    end
}

/// Sends the client what it has yet to be told, until it sends a message.
async fn speak(
    open: &OpenRoom,
    connection: &mut Connection,
    socket: &mut WebSocket,
    changed: &mut watch::Receiver<()>,
    closing: &mut watch::Receiver<bool>,
) -> Result<Bytes, End> {
    loop {
        changed.mark_unchanged();
        let poll = |room: &Room, now| {
            let packet = connection.poll(room, now);
            (packet, Some(connection.resting_until(room)).filter(|&until| until > now))
        };
        let (packet, rest) = open.look(poll).await;
        let sent = match packet? {
            Some(packet) => {
                let size = packet.len();
                send(socket, packet).await?;
                size
            }
            None if rest.is_none() && *closing.borrow() => return Err(Some(Refusal::Closing)),
            None => 0,
        };
        if sent > LARGE_PACKET {
            yield_now().await;
        }
        tokio::select! {
            biased;
            bytes = next(socket) => return bytes,
            () = async {}, if sent > 0 && rest.is_none() => {}
            () = async { sleep_until(open.resources.instant(rest.unwrap_or_default())).await }, if rest.is_some() => {}
            _ = changed.changed(), if rest.is_none() => {}
            _ = closing.changed() => {}
        }
    }
}

/// Passes on what the community says of a request, for as long as the client is there.
async fn run(
    hub: &Arc<Hub>,
    task: Task,
    name: String,
    from: IpAddr,
    socket: &mut WebSocket,
) -> Result<(), End> {
    let community = hub.config.community.clone().ok_or(Refusal::NoRankings)?;
    let (replies, mut answers) = mpsc::channel(4);
    let (prover, proofs) = mpsc::channel(1);
    let mut prover = Some(prover);
    let request = ClientRequest { task, name, from, replies, proofs };
    let work = tokio::spawn(community.run(Arc::clone(hub), request));
    let (mut pings, mut last_heard) = (RateLimit::per_second(20, 5), hub.now());
    loop {
        let message = tokio::select! {
            answer = answers.recv() => match answer {
                Some(answer) => answer,
                None => return work.await.map_err(|_| None)?.map_err(Some),
            },
            bytes = next(socket) => {
                last_heard = hub.now();
                if let Some(prover) = prover.take() {
                    _ = prover.try_send(Proofs::decode(&bytes?)?);
                    continue;
                }
                match ToServer::decode(&bytes?)? {
                    _ if !pings.take(1, hub.now()) => return Err(Some(Refusal::TooFast)),
                    // The room that it is sent to may be on a node with another clock.
                    ToServer::Ping { .. } => ToClient::Tick,
                    _ => return Ok(()),
                }
            }
            () = sleep_until(hub.resources.instant(last_heard + limits::SILENCE)) => return Err(Some(Refusal::Silent)),
        };
        send(socket, encode(&message)).await?;
        // A client says nothing while it downloads. That it reads shows that it is there.
        if matches!(message, ToClient::ReplayPart(_)) {
            last_heard = hub.now();
        }
    }
}

/// A client that does not read is dropped, and may resume.
async fn send(socket: &mut WebSocket, packet: Vec<u8>) -> Result<(), End> {
    let sent = timeout(duration(limits::SILENCE), socket.send(Message::binary(packet))).await;
    sent.ok().and_then(Result::ok).ok_or(None)
}

/// The next binary message.
async fn next(socket: &mut WebSocket) -> Result<Bytes, End> {
    // A proxy may ping, but a client that does nothing else is flooding.
    for _ in 0..100 {
        match socket.recv().await.ok_or(None)?.map_err(axum::Error::into_inner) {
            Ok(Message::Binary(bytes)) => return Ok(bytes),
            Ok(Message::Ping(_) | Message::Pong(_)) => {}
            Ok(Message::Text(_)) => return Err(Some(Refusal::Malformed)),
            Ok(Message::Close(_)) => return Err(None),
            Err(error) => {
                let is_large =
                    matches!(error.downcast_ref(), Some(tungstenite::Error::Capacity(_)));
                return Err(is_large.then_some(Refusal::TooLarge));
            }
        }
    }
    Err(Some(Refusal::TooFast))
}
