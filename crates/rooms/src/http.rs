//! The one port: the page, and the WebSocket at `/play`.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{ConnectInfo, State, WebSocketUpgrade};
use axum::http::header::{ACCESS_CONTROL_ALLOW_ORIGIN, CACHE_CONTROL};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use fourfall_net::limits;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

use crate::hub::Hub;
use crate::visitors::Held;
use crate::{page, socket};

/// A port that is easy to say.
pub const USUAL_PORT: u16 = 4444;
const TIDY_GAP: Duration = Duration::from_secs(60);

/// An address to listen on, as people write one: `0.0.0.0:4444`, `localhost:0`, or a port alone,
/// which is on loopback. With no port it has the usual one.
pub fn listening_address(text: &str) -> Result<SocketAddr, &'static str> {
    let text = text.trim().replace("localhost", "127.0.0.1");
    let usual_port = text.parse().map(|ip| SocketAddr::new(ip, USUAL_PORT));
    let loopback = text.parse().map(|port| SocketAddr::from(([127, 0, 0, 1], port)));
    let address = text.parse().or(usual_port).ok().or(loopback.ok());
    address.ok_or("expected an IP address and a port, such as 0.0.0.0:4444")
}

/// It must be called within a runtime.
pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let two servers have one port.
    socket.set_reuseaddr(cfg!(unix))?;
    // Every connection inherits this, and it is the only queue that a client has. Linux doubles it.
    socket.set_send_buffer_size(limits::PACKET as u32 / 2)?;
    socket.bind(address)?;
    socket.listen(1024)
}

pub fn routes(hub: &Arc<Hub>) -> Router {
    Router::new()
        .route("/play", get(play).head(probe))
        .fallback(get(page::file))
        .with_state(Arc::clone(hub))
}

/// Answers requests by `routes` for as long as it is polled. They run on the caller's threads, and
/// never on those of the rooms.
pub async fn serve(listener: TcpListener, hub: Arc<Hub>, routes: Router) {
    let mut tidy = tokio::time::interval(TIDY_GAP);
    loop {
        let (stream, peer) = tokio::select! {
            accepted = listener.accept() => match accepted {
                Ok(accepted) => accepted,
                Err(error) => {
                    tracing::warn!(%error, "cannot accept a connection");
                    sleep(Duration::from_millis(100)).await;
                    continue;
                }
            },
            _ = tidy.tick() => {
                hub.visitors.tidy(hub.now());
                continue;
            }
        };
        let ticket = hub.visitors.take(peer.ip(), Held::Connection, hub.now());
        if ticket.is_err() && !hub.is_proxy(peer.ip()) {
            continue;
        }
        _ = stream.set_nodelay(true);
        let Ok(stream) = hub.resources.workers.watch(stream) else { continue };
        let (routes, longest) = (routes.clone(), hub.config.longest_request);
        tokio::spawn(async move {
            answer(stream, peer, routes, longest).await;
            drop(ticket);
        });
    }
}

/// Answers one connection until it closes or becomes a WebSocket, or a request takes too long.
async fn answer(stream: TcpStream, peer: SocketAddr, routes: Router, longest: Duration) {
    let (routes, asked) = (TowerToHyperService::new(routes), Notify::new());
    let service = service_fn(|mut request: Request<Incoming>| {
        asked.notify_one();
        request.extensions_mut().insert(ConnectInfo(peer));
        routes.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(Duration::from_micros(limits::HELLO.0))
        .max_buf_size(16 << 10)
        .serve_connection(TokioIo::new(stream), service);
    let overdue = async { while timeout(longest, asked.notified()).await.is_ok() {} };
    tokio::select! {
        _ = connection.with_upgrades() => {}
        () = overdue => {}
    }
}

impl Hub {
    fn is_proxy(&self, address: IpAddr) -> bool {
        self.config.proxies.contains(&address.to_canonical())
    }

    /// Whom a request is from. Each trusted proxy adds the address that it heard from, so the last
    /// one that is no proxy's is the first that could have lied.
    pub fn sender(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lists = headers.get_all("x-forwarded-for").iter().filter_map(|list| list.to_str().ok());
        let forwarded =
            lists.flat_map(|list| list.split(',')).rev().map_while(|one| one.trim().parse().ok());
        [peer].into_iter().chain(forwarded).find(|&address| !self.is_proxy(address)).unwrap_or(peer)
    }
}

/// A page that has lost its link asks this, to learn when a WebSocket is worth trying.
async fn probe() -> impl IntoResponse {
    (StatusCode::NO_CONTENT, [(ACCESS_CONTROL_ALLOW_ORIGIN, "*"), (CACHE_CONTROL, "no-store")])
}

async fn play(
    State(hub): State<Arc<Hub>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let (from, largest) = (hub.sender(peer.ip(), &headers), limits::RULES + limits::MESSAGE);
    upgrade
        .read_buffer_size(2 << 10)
        .write_buffer_size(0)
        .max_write_buffer_size(2 * limits::PACKET)
        .max_message_size(largest)
        .max_frame_size(largest)
        .on_upgrade(move |socket| socket::attend(hub, socket, from))
}
