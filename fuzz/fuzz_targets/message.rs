//! No bytes make a room panic when a client sends them, or a client when a server does.

#![no_main]

use fourfall_engine::{Action, Button, Micros};
use fourfall_net::message::{Command, Hello, ToServer, encode};
use fourfall_net::{Client, Connection, News, Room};
use fourfall_play::Player;
use fourfall_testkit::destination;

fn hello(name: &str) -> Hello {
    let own = destination(&[name]);
    Hello {
        goal: own.goal,
        party: own.party,
        watches: false,
        is_computer: false,
        stored_tokens: Vec::new(),
        resume: None,
    }
}

// The first byte says whether a match is under way. After it, each message follows its length.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&first, mut rest)) = bytes.split_first() else { return };
    _ = Hello::decode(rest);
    let opening = fourfall_net::message::Opening {
        rules: "players = { versus = true, count = 2 }".into(),
        ..Default::default()
    };
    let (code, mut now) = (fourfall_net::Code::from_number(0), Micros::ZERO);
    let mut room = Room::open(code, &opening, None, Box::new(|| 1), (now, 0)).unwrap();
    let mut ends =
        ["Ann", "Bob"].map(|name| Connection::enter(&mut room, &hello(name), now).unwrap());
    let mut client = Client::new(destination(&["Ann"]), 0, now);
    client.hear(0, News::Opened, now);
    for end in ends.iter_mut().filter(|_| first & 1 == 1) {
        end.receive(&mut room, &encode(&ToServer::Command(Command::Ready(true))), now).unwrap();
    }
    ends[0]
        .receive(&mut room, &encode(&ToServer::Ping { sent: now, round_trip_ms: 0 }), now)
        .unwrap();
    while let Some(length) = rest.split_off_first() {
        while let Ok(Some(packet)) = ends[0].poll(&room, now) {
            client.hear(0, News::Packet(packet), now);
        }
        let message = rest.split_off(..rest.len().min(usize::from(length & 0x7f))).unwrap();
        now += Micros::from_ms(900);
        if first & 2 == 0 {
            _ = ends[usize::from(length >> 7)].receive(&mut room, message, now);
        } else {
            client.hear(0, News::Packet(message.into()), now);
        }
        room.advance(now);
        client.act(now, Player::FIRST, Action::Tap(Button::Hard));
        client.advance(now);
    }
});
