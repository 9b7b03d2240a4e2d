//! The program's dial, against servers on loopback that answer as each test wishes.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use fourfall_net::{News, Order};
use fourfall_rooms::{Dialler, Hosted};

/// Only reached when a test is failing.
const PATIENCE: Duration = Duration::from_secs(30);

/// A server that gives every request that answer. Returns its address, and the requests.
fn answering(answer: &str) -> (String, Receiver<String>) {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let (address, (heard, requests)) = (listener.local_addr().unwrap().to_string(), channel());
    let answer = format!("{answer}\r\n\r\n");
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let request = BufReader::new(&stream).fill_buf().unwrap().to_vec();
            _ = heard.send(String::from_utf8_lossy(&request).to_lowercase());
            _ = stream.write_all(answer.as_bytes());
            _ = stream.read_to_end(&mut Vec::new());
        }
    });
    (address, requests)
}

fn dial(address: String) -> News {
    let dialler = Dialler::new(Arc::new(|| ())).unwrap();
    dialler.order(Order::Connect(0, address));
    dialler.wait(PATIENCE).unwrap().1
}

#[track_caller]
fn fails(address: String, expected: &str) {
    let news = dial(address);
    assert!(matches!(&news, News::Closed(Some(cause)) if cause.contains(expected)), "{news:?}");
}

#[test]
fn the_program_names_itself_and_follows_a_redirect() {
    let server = Hosted::start((Ipv4Addr::LOCALHOST, 0).into()).unwrap();
    let (old, requests) =
        answering(&format!("HTTP/1.1 308 Moved\r\nLocation: {}play", server.local));
    assert_eq!(dial(format!("ws://{old}/play")), News::Opened);
    assert!(requests.recv().unwrap().contains("\r\nuser-agent: fourfall/"));
}

#[test]
fn a_failed_dial_names_its_cause() {
    let cases = [
        ("ws", "HTTP/1.1 502 Oops", "502 Bad Gateway, so it may be down"),
        ("ws", "HTTP/1.1 403 No", "403 Forbidden"),
        ("ws", "HTTP/1.1 404 No", "404 Not Found, so no Fourfall server"),
        ("ws", "HTTP/1.1 302 Found\r\nLocation: /play", "redirects more than 5 times"),
        ("ws", "HTTP/1.1 302 Found", "no web address"),
        ("ws", "SSH-2.0-OpenSSH", "no Fourfall server"),
        ("wss", "HTTP/1.1 400 Bad Request", "start its address with http://"),
    ];
    for (scheme, answer, expected) in cases {
        fails(format!("{scheme}://{}/play", answering(answer).0), expected);
    }
    // No name has a part this long, so the resolver refuses it without asking anyone.
    fails(format!("ws://{}.invalid/play", "x".repeat(70)), "was not found");
}
