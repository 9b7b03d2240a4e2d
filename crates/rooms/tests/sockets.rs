//! Real sockets on loopback, against a server that each test starts.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpStream};
use std::sync::Arc;
use std::time::Duration;

use axum::http::HeaderMap;
use fourfall_net::message::{Command, Goal, Hello, Opening, ToClient, ToServer, VERSION, encode};
use fourfall_net::{Code, Refusal};
use fourfall_rooms::{Config, Hosted, Hub, listen, listening_address, routes, serve};
use fourfall_testkit::destination;
use tokio::runtime::Runtime;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{Message, WebSocket, client};

/// Only reached when a test is failing.
const PATIENCE: Duration = Duration::from_secs(30);

fn server() -> Hosted {
    Hosted::start((Ipv4Addr::LOCALHOST, 0).into()).unwrap()
}

fn stream(server: &Hosted) -> TcpStream {
    let stream = TcpStream::connect(server.address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
}

fn dial(server: &Hosted) -> WebSocket<TcpStream> {
    client(server.local.socket(), stream(server)).unwrap().0
}

/// A server with that `config`. It listens until its runtime is dropped.
fn configured(config: Config) -> (Runtime, SocketAddr) {
    let (runtime, hub) = (Runtime::new().unwrap(), Hub::new(config).unwrap());
    let listener = runtime.block_on(async { listen((Ipv4Addr::LOCALHOST, 0).into()) }).unwrap();
    let address = listener.local_addr().unwrap();
    runtime.spawn(serve(listener, Arc::clone(&hub), routes(&hub)));
    (runtime, address)
}

fn greet(server: &Hosted, goal: Goal) -> WebSocket<TcpStream> {
    say_hello(dial(server), goal)
}

fn say_hello(mut socket: WebSocket<TcpStream>, goal: Goal) -> WebSocket<TcpStream> {
    let hello = Hello {
        goal,
        party: destination(&["Ann"]).party,
        watches: false,
        is_computer: false,
        stored_tokens: Vec::new(),
        resume: None,
    };
    socket.send(Message::binary(hello.encode())).unwrap();
    socket
}

fn expect<T>(socket: &mut WebSocket<TcpStream>, pick: impl Fn(ToClient) -> Option<T>) -> T {
    loop {
        let messages = ToClient::decode_all(&socket.read().unwrap().into_data()).unwrap();
        if let Some(found) = messages.into_iter().find_map(&pick) {
            return found;
        }
    }
}

fn refusal(socket: &mut WebSocket<TcpStream>) -> Refusal {
    expect(
        socket,
        |message| if let ToClient::Refused(refusal) = message { Some(refusal) } else { None },
    )
}

fn open(server: &Hosted) -> (WebSocket<TcpStream>, Code) {
    let mut socket = greet(server, Goal::Open(Opening::default()));
    let code = expect(&mut socket, |message| {
        if let ToClient::Welcome { code, .. } = message { Some(code) } else { None }
    });
    (socket, code)
}

fn chats(socket: &mut WebSocket<TcpStream>) -> bool {
    socket.send(Message::binary(encode(&ToServer::Command(Command::Say("hi".into()))))).unwrap();
    expect(
        socket,
        |message| if let ToClient::Chat(line) = message { Some(line.text == "hi") } else { None },
    )
}

#[test]
fn a_bad_message_closes_its_own_socket_with_the_reason_and_no_other() {
    let server = server();
    let (mut host, code) = open(&server);
    let cases = [
        (Message::text("hello"), Refusal::Malformed),
        (Message::binary(vec![0xff; 100]), Refusal::Malformed),
        (Message::binary(vec![0; 100_000]), Refusal::TooLarge),
    ];
    for (message, expected) in cases {
        let mut other = greet(&server, Goal::Join(code));
        other.send(message).unwrap();
        assert_eq!(refusal(&mut other), expected);
    }
    let mut old = dial(&server);
    old.send(Message::binary(vec![0, 1, 2])).unwrap();
    assert_eq!(refusal(&mut old), Refusal::Version { client: 0, server: VERSION });
    assert!(chats(&mut host));
}

#[test]
fn a_socket_that_never_says_hello_or_never_finishes_its_request_is_closed() {
    let server = server();
    let (mut silent, mut slow) = (dial(&server), stream(&server));
    slow.write_all(b"GET / HT").unwrap();
    assert_eq!(refusal(&mut silent), Refusal::Silent);
    assert!(slow.read_to_end(&mut Vec::new()).is_ok());
}

#[test]
fn guessing_codes_is_cut_off() {
    let server = server();
    let (_host, code) = open(&server);
    let wrong = Goal::Join(
        ["BBBBB", "CCCCC"]
            .map(|own| Code::read(own).unwrap())
            .into_iter()
            .find(|&own| own != code)
            .unwrap(),
    );
    let refusals: Vec<Refusal> =
        (0..90).map(|_| refusal(&mut greet(&server, wrong.clone()))).collect();
    assert!(
        refusals[..60].iter().all(|one| *one == Refusal::NoSuchRoom)
            && refusals.contains(&Refusal::TooManyTries)
    );
}

#[test]
fn a_program_serves_one_room_and_tells_its_players_when_it_stops() {
    let server = server();
    let (mut host, _) = open(&server);
    assert_eq!(refusal(&mut greet(&server, Goal::Open(Opening::default()))), Refusal::TooManyRooms);
    drop(server);
    assert_eq!(refusal(&mut host), Refusal::Closing);
}

#[test]
fn one_address_gets_a_share_of_the_rooms_with_computers_and_no_more() {
    let proxies = vec![Ipv4Addr::LOCALHOST.into()];
    let (_running, address) =
        configured(Config { proxies, most_rooms_with_computers: 6, ..Config::default() });
    let mut hosts = Vec::new();
    let mut gets_a_computer = |from: &str| {
        let mut request = format!("ws://{address}/play").into_client_request().unwrap();
        request.headers_mut().insert("x-forwarded-for", from.parse().unwrap());
        let socket = client(request, TcpStream::connect(address).unwrap()).unwrap().0;
        let goal = Goal::Open(Opening { computers: vec![0], ..Opening::default() });
        expect(hosts.push_mut(say_hello(socket, goal)), |message| match message {
            ToClient::Declined { refusal: Refusal::NoComputers, .. } => Some(false),
            ToClient::Lobby { lobby, .. } if lobby.seats.len() == 2 => Some(true),
            _ => None,
        })
    };
    assert_eq!(["192.0.2.1"; 4].map(&mut gets_a_computer), [true, true, false, false]);
    assert!(gets_a_computer("192.0.2.2"));
}

#[test]
fn the_time_limit_is_on_each_request_and_not_on_its_connection() {
    let longest_request = Duration::from_secs(2);
    let (_running, address) = configured(Config { longest_request, ..Config::default() });
    let (mut stream, mut answer) = (TcpStream::connect(address).unwrap(), [0; 1000]);
    for _ in 0..12 {
        stream.write_all(b"HEAD /play HTTP/1.1\r\nHost: x\r\n\r\n").unwrap();
        let length = stream.read(&mut answer).unwrap();
        assert!(answer[..length].starts_with(b"HTTP/1.1 204"));
        std::thread::sleep(longest_request / 10);
    }
}

#[test]
fn only_the_pages_own_files_are_served() {
    let server = server();
    let status = |request: &str| {
        let (mut stream, mut answer) = (stream(&server), Vec::new());
        write!(stream, "{request} HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n").unwrap();
        stream.read_to_end(&mut answer).unwrap();
        String::from_utf8_lossy(&answer[9..12]).into_owned()
    };
    assert_eq!(status("GET /?room=KRTBW"), if fourfall_rooms::has_page() { "200" } else { "404" });
    assert_eq!(
        ["GET /../Cargo.toml", "GET /README.md", "POST /", "GET /play"].map(status),
        ["404", "404", "405", "400"]
    );
}

#[test]
fn a_forwarded_address_counts_only_from_a_proxy_that_the_operator_names() {
    let ip = |text: &str| text.parse().unwrap();
    let hub = Hub::new(Config { proxies: vec![ip("10.0.0.1")], ..Config::default() }).unwrap();
    let mut headers = HeaderMap::new();
    headers.insert("x-forwarded-for", "192.0.2.66, 192.0.2.7".parse().unwrap());
    assert_eq!(
        [ip("10.0.0.1"), ip("10.0.0.2")].map(|peer| hub.sender(peer, &headers)),
        [ip("192.0.2.7"), ip("10.0.0.2")]
    );
}

#[test]
fn an_address_to_listen_on_is_loopback_unless_it_says_otherwise() {
    let read = |text| listening_address(text).map(|address| address.to_string()).ok();
    let expected =
        ["127.0.0.1:80", "127.0.0.1:0", "0.0.0.0:4444", "[::]:5"].map(|text| Some(text.to_owned()));
    assert_eq!(
        (["80", "localhost:0", "0.0.0.0", "[::]:5"].map(read), read("example.org:80")),
        (expected, None)
    );
}
