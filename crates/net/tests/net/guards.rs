//! A client that breaks the rules costs only itself, and a server cannot crash a client.

use fourfall_engine::{Action, Button, Delivery, Handling, Micros};
use fourfall_net::message::{Command, Hello, InputBatch, ToClient, ToServer, VERSION, encode};
use fourfall_net::{Client, News, Order, Refusal, Trouble, rules};
use fourfall_testkit::{Hands, Line, Meeting, destination, mode, seeded};
use proptest::prelude::*;

use crate::still;

const DROP: Action = Action::Tap(Button::Hard);

fn inputs(seat: u8, first: u32, inputs: &[(u64, Action)], reached: u64) -> Vec<u8> {
    let inputs = inputs.iter().map(|&(ms, action)| (Micros::from_ms(ms), action)).collect();
    let batch = InputBatch { seat, inputs, reached: Micros::from_ms(reached) };
    encode(&ToServer::Inputs { turn: 1, first, batch })
}

/// What comes of the second player's sending those messages, a second into a match.
fn refusal(messages: &[Vec<u8>]) -> Option<Trouble> {
    let mut meeting = Meeting::playing(1, "versus", &still(2, 0));
    meeting.run(1000);
    for message in messages {
        meeting.network.order(1, Order::Send(message.clone()));
    }
    meeting.run(20).act(0, DROP).run(200);
    assert_eq!(
        (meeting.client(0).trouble(), meeting.arena(0).game().wells()[0].tally().pieces),
        (None, 1)
    );
    meeting.client(1).trouble().cloned()
}

#[test]
fn a_log_that_cheats_is_refused_and_the_others_play_on() {
    let claim = Action::Receive(Delivery::new(1, 0, 1, 0));
    let cases = [
        (inputs(1, 0, &[(500, DROP)], 1000), Refusal::TimeWentBack),
        (inputs(1, 0, &[(1500, DROP)], 1000), Refusal::TimeWentBack),
        (inputs(1, 0, &[], 4000), Refusal::TimeRanAhead),
        (inputs(0, 0, &[(1000, DROP)], 1000), Refusal::ForbiddenInput),
        (inputs(9, 0, &[], 1000), Refusal::ForbiddenInput),
        (inputs(1, 0, &[(1000, claim)], 1000), Refusal::ForbiddenInput),
        (
            inputs(1, 0, &[(1000, Action::SetHandling(Handling::default()))], 1000),
            Refusal::ForbiddenInput,
        ),
        (inputs(1, 5, &[(1000, DROP)], 1000), Refusal::Malformed),
    ];
    for (message, expected) in cases {
        assert_eq!(refusal(&[message]), Some(Trouble::Refused(expected)));
    }
}

#[test]
fn a_malformed_oversized_or_flooding_client_is_closed() {
    let many = [(1000, Action::Tap(Button::Left)); 1600];
    let ping = encode(&ToServer::Ping { sent: Micros::ZERO, round_trip_ms: 0 });
    let cases = [
        (vec![vec![0xff; 9]], Refusal::Malformed),
        (vec![encode(&ToServer::Command(Command::Say("x".repeat(5000))))], Refusal::TooLarge),
        (vec![encode(&ToServer::Command(Command::Rules("#".repeat(66_000))))], Refusal::TooLarge),
        (vec![inputs(1, 0, &many, 1000), inputs(1, 1600, &many, 1000)], Refusal::TooFast),
        (vec![ping; 7000], Refusal::TooFast),
    ];
    for (messages, expected) in cases {
        assert_eq!(refusal(&messages), Some(Trouble::Refused(expected)));
    }
}

#[test]
fn a_flood_of_chat_is_declined_and_its_sender_stays() {
    let mut meeting = Meeting::new(1, "versus", &still(2, 0));
    for line in 0..30 {
        meeting.with(1, |client, _| _ = client.command(Command::Say(line.to_string())));
    }
    meeting.run(50);
    assert_eq!((meeting.client(0).chat().len(), meeting.client(1).is_connected()), (5, true));
}

#[test]
fn garbage_lands_on_a_client_that_never_admits_it() {
    let rules = r#"versus well.width=4 piece=[{art="XXXX"}] attack.lines=[3] attack.perfect=0"#;
    let mut meeting = Meeting::playing(1, rules, &still(2, 0));
    meeting.guests[1].is_frozen = true;
    meeting.act(0, DROP);
    for second in 1..=12 {
        meeting.run(1000).network.order(1, Order::Send(inputs(1, 0, &[], second * 1000)));
    }
    assert_eq!(meeting.run(1000).arena(0).game().wells()[1].incoming(), 3);
}

#[test]
fn rules_that_would_cost_too_much_are_refused_and_no_built_in_mode_is() {
    let endless = mode(r#"modern well.width=4 piece=[{art="XXXX"}] gravity.curve=1 lock.delay=1"#);
    assert_eq!(rules::read(&rules::write(&endless)), Err(Refusal::CostlyRules));
    assert!(matches!(rules::read("well.width = 99"), Err(Refusal::BadRules(_))));
    assert_eq!(rules::most_seats(&mode("modern well.width=64 well.height=100")), 2);
    for own in fourfall_modes::Catalog::built_in().modes() {
        let mut meeting = Meeting::playing(1, &own.name, &[(Line::of(30), Hands::Random); 2]);
        assert_eq!(meeting.run(2000).client(0).trouble(), None, "{}", own.name);
    }
}

#[test]
fn another_version_is_told_which_side_is_old() {
    let refuse = |version: u32| Hello::decode(&encode(&(version, "anything at all"))).unwrap_err();
    assert!(refuse(VERSION - 1).to_string().starts_with("This Fourfall is older"));
    assert!(refuse(VERSION + 1).to_string().starts_with("The server's Fourfall is older"));
    assert_eq!(encode(&ToClient::Refused(refuse(9))), [0, 0, 9, VERSION as u8]);
}

/// Every packet that a player is sent in a short match.
fn recorded(mode: &str) -> Vec<Vec<u8>> {
    let mut meeting = Meeting::new(1, mode, &[]);
    meeting.network.tap = Some(Vec::new());
    meeting
        .seat(mode, &[(Line::of(30), Hands::Random); 2])
        .command(0, Command::Say("hi".into()))
        .start()
        .finish();
    meeting.network.tap.take().unwrap()
}

#[test]
fn no_change_to_what_a_server_sends_makes_a_client_panic() {
    let small = "well.width=8 well.height=6 pieces=small";
    let recordings =
        [format!("versus {small}"), format!("together {small}")].map(|mode| recorded(&mode));
    let changes =
        proptest::collection::vec(any::<(prop::sample::Index, prop::sample::Index, u8)>(), 1..4);
    proptest!(seeded(400), |(which in 0..2usize, changes in changes)| {
            let mut packets = recordings[which].clone();
            for (packet, place, byte) in changes {
                let packet: &mut Vec<u8> = packet.get_mut(&mut packets);
    *place.get_mut(packet) = byte;
            }
            let (mut client, mut now) = (Client::new(destination(&["P1"]), 0, Micros::ZERO), Micros::ZERO);
            client.hear(0, News::Opened, now);
            for packet in packets {
                now += Micros::from_ms(40);
                client.hear(0, News::Packet(packet), now);
                client.act(now, fourfall_play::Player(0), DROP);
                client.advance(now);
                prop_assert!(client.next_wake(now).is_none_or(|wake| wake > now));
            }
        });
}
