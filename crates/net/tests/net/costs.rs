//! A room knows which of its work may be long, so that a server can keep that from other rooms.

use fourfall_engine::{Action, Button, Micros};
use fourfall_net::message::{Command, ToServer, encode};
use fourfall_net::{Cost, rules};
use fourfall_testkit::{Meeting, mode};

use crate::{room, still};

#[test]
fn only_rules_that_play_as_a_built_in_mode_does_are_trusted_to_be_brief() {
    let cases = [
        ("league", true),
        ("together", true),
        ("sprint goal.lines=20 levels.start=9", true),
        ("versus players.rounds=5 players.teams=[1,2]", true),
        ("cascade", false),
        ("pentomino well.width=64 well.height=100", false),
        (r#"modern well.width=4 piece=[{art="XXXX"}]"#, false),
    ];
    let mut changed = Meeting::new(1, "versus", &still(1, 0));
    for (words, is_brief) in cases {
        let mut opened = Meeting::new(1, words, &still(1, 0));
        changed.command(0, Command::Rules(rules::write(&mode(words)))).run(200);
        let both = [&mut opened, &mut changed].map(|own| room(own).is_brief(Cost::OfMatch));
        assert_eq!(both, [is_brief; 2], "{words}");
    }
}

#[test]
fn rules_and_long_messages_are_large_and_a_ping_is_slight() {
    let messages = [
        ToServer::Command(Command::Rules("well.width=64".into())),
        ToServer::Command(Command::Say("x".repeat(100))),
        ToServer::Command(Command::Ready(true)),
        ToServer::Ping { sent: Micros::ZERO, round_trip_ms: 0 },
    ];
    assert_eq!(
        messages.map(|message| Cost::of_message(&encode(&message))),
        [Cost::Large, Cost::Large, Cost::OfMatch, Cost::Slight]
    );
}

#[test]
fn a_match_is_not_brief_while_many_inputs_wait_for_a_slow_player() {
    let mut meeting = Meeting::playing(1, "versus", &still(2, 0));
    meeting.guests[1].is_frozen = true;
    for _ in 0..300 {
        meeting.act(0, Action::Tap(Button::Cw)).run(5);
    }
    assert!(!room(&mut meeting).is_brief(Cost::OfMatch));
    meeting.guests[1].is_frozen = false;
    assert!(room(meeting.run(500)).is_brief(Cost::OfMatch));
}
