//! A ranked game is played by a person, in real time. The fastest people and the worst links pass.

use fourfall_engine::{Action, Button, Micros};
use fourfall_net::message::{Command, InputBatch, ToServer, encode};
use fourfall_net::{Order, Refusal, Trouble};
use fourfall_play::Replay;
use fourfall_testkit::{Hands, Line, Meeting};

use crate::{arranged, played, still};

const DROP: Action = Action::Tap(Button::Hard);
const INHUMAN: Trouble = Trouble::Refused(Refusal::Inhuman);

/// A sprint that is won by dropping that many pieces where they appear.
fn sprint(pieces: u64, line: Line) -> Meeting {
    let mode = format!(r#"sprint goal.lines={pieces} well.width=4 piece=[{{art="XXXX"}}]"#);
    let mut meeting = arranged(&mode, &[line]);
    meeting.start();
    meeting
}

/// Sends keys that the first guest's own client knows nothing of.
fn forge(meeting: &mut Meeting, first: u64, keys: &[(u64, Action)], reached: u64) {
    let inputs = keys.iter().map(|&(ms, action)| (Micros::from_ms(ms), action)).collect();
    let batch = InputBatch { seat: 0, inputs, reached: Micros::from_ms(reached) };
    let message = ToServer::Inputs { turn: 1, first: first as u32, batch };
    meeting.network.order(0, Order::Send(encode(&message)));
}

/// Places pieces with three and a half keys each, `gap_ms` apart, while the game lasts.
fn play(meeting: &mut Meeting, pieces: u64, gap_ms: u64) {
    for piece in 0..pieces {
        let steering = [Button::Left, Button::Right, Button::Soft].into_iter();
        for button in steering.take(2 + piece as usize % 2).chain([Button::Hard]) {
            if meeting.client(0).arena().is_some() {
                meeting.act(0, Action::Press(button)).act(0, Action::Release(button));
            }
        }
        meeting.run(gap_ms);
    }
}

fn stored_time_ms(meeting: &mut Meeting) -> Option<u64> {
    played(meeting).filter(|own| own.seats[0].won).map(|own| own.replay.end.ms())
}

#[test]
fn a_game_whose_keys_are_all_stamped_1_ms_is_refused_however_short() {
    for pieces in [5, 100] {
        let mut meeting = sprint(pieces, Line::of(0));
        let piece = [(1, Action::Tap(Button::Left)), (1, DROP)];
        forge(&mut meeting, 0, &piece.repeat(pieces as usize), 2);
        assert_eq!(meeting.run(100).client(0).trouble(), Some(&INHUMAN));
        assert!(played(meeting.run(70_000)).is_none());
    }
}

#[test]
fn pieces_or_keys_at_a_machines_rate_are_refused() {
    let mut meeting = sprint(100, Line::of(50));
    play(&mut meeting, 100, 70);
    assert_eq!(
        (meeting.client(0).trouble().cloned(), stored_time_ms(&mut meeting)),
        (Some(INHUMAN), None)
    );

    let mut meeting = sprint(100, Line::of(50));
    for button in [Button::Left, Button::Right].repeat(150) {
        if meeting.run(12).client(0).trouble().is_none() {
            meeting.act(0, Action::Tap(button));
        }
    }
    assert_eq!(meeting.client(0).trouble(), Some(&INHUMAN));
}

#[test]
fn a_record_pace_with_bursts_passes_over_a_bad_link() {
    for line in [Line::of(20), Line { round_trip_ms: 700, jitter_ms: 200, losses: 20 }] {
        let mut meeting = sprint(200, line);
        for lap in 0..4 {
            if lap == 2 {
                meeting.network.black_out(0, Micros::from_ms(1200));
            }
            play(&mut meeting, 35, 150);
            play(&mut meeting, 15, 90);
        }
        let time = stored_time_ms(meeting.finish()).unwrap();
        assert!((26_200..26_400).contains(&time), "{time} ms");
    }
}

#[test]
fn a_fast_player_whose_link_is_out_for_longer_than_the_allowance_is_not_refused() {
    let mut meeting = sprint(1000, Line::of(100));
    play(&mut meeting, 50, 140);
    meeting.network.black_out(0, Micros::from_secs(6));
    play(&mut meeting, 100, 140);
    assert!(meeting.client(0).is_connected() && meeting.client(0).arena().is_some());
}

#[test]
fn a_key_that_the_keyboard_repeats_is_not_taken_for_a_machine() {
    let mut meeting = sprint(100, Line::of(50));
    for _ in 0..1000 {
        meeting.act(0, Action::Tap(Button::Left)).run(10);
    }
    assert_eq!(meeting.client(0).trouble(), None);
}

#[test]
fn a_game_in_slow_motion_or_with_its_keys_held_back_is_moved_on_to_the_servers_time() {
    let stamps: [fn(u64) -> u64; 3] =
        [|real| real * 9 / 10, |real| real / 2, |real| real.saturating_sub(2800)];
    for stamp in stamps {
        let mut meeting = sprint(80, Line::of(0));
        meeting.guests[0].is_frozen = true;
        let (mut real, mut sent) = (0, 0);
        let time = loop {
            real += 300;
            let keys = if real > 3000 { &[(stamp(real), DROP)][..] } else { &[] };
            forge(meeting.run(299), sent, keys, stamp(real) + 1);
            sent += keys.len() as u64;
            if let Some(played) = played(meeting.run(1)) {
                break played.replay.end.ms();
            }
        };
        assert!(time + 2000 > real, "{time} ms of play in {real}");
    }
}

#[test]
fn a_machines_pace_loses_a_duel_and_is_no_way_out_of_it() {
    let mut meeting = arranged("league", &[Line::of(0); 2]);
    meeting.start().guests[0].is_frozen = true;
    let keys = [(1, Action::Tap(Button::Left)), (1, Action::Tap(Button::Right))];
    forge(&mut meeting, 0, &keys.repeat(100), 2);
    let seats = played(meeting.run(1000)).unwrap().seats;
    assert_eq!([seats[0].won, seats[1].won], [false, true]);
}

#[test]
fn a_computer_cannot_take_over_a_ranked_seat_and_its_player_still_can() {
    for lines in [&[Line::of(20)][..], &[Line::of(20); 2]] {
        let mut meeting = arranged(if lines.len() == 1 { "sprint" } else { "league" }, lines);
        let mut computer = meeting.start().client(0).destination().clone();
        computer.stored_tokens = vec![meeting.client(0).ticket().unwrap().1];
        meeting.guests[0].is_frozen = true;
        meeting.network.cut(0);
        let computer = meeting.run(50).join(computer, Line::of(20), Hands::Computer(5));
        assert_eq!(
            meeting.client(computer).trouble(),
            Some(&Trouble::Refused(Refusal::PeopleOnly))
        );
        meeting.restart(0);
        assert_eq!(meeting.run(500).arena(0).own_seats().count(), 1);
    }
}

#[test]
fn among_friends_a_seat_that_a_computer_has_played_is_said_to_be_a_computers() {
    let mut guests = still(3, 20);
    guests[2].1 = Hands::Computer(0);
    let mut meeting = Meeting::playing(1, "marathon", &guests);
    let in_lobby =
        |own: &Meeting| Vec::from_iter(own.lobby().seats.iter().map(|seat| seat.is_computer));
    assert_eq!(in_lobby(&meeting), [false, false, true]);
    for hands in [Hands::Computer(5), Hands::Still] {
        meeting.guests[1].hands = hands;
        meeting.restart(1);
        assert_eq!(in_lobby(meeting.run(2000))[1], hands != Hands::Still);
    }
    meeting.command(0, Command::Stop);
    let stored = played(&mut meeting).unwrap();
    let expected = [false, true, true];
    assert_eq!(Vec::from_iter(stored.seats.iter().map(|seat| seat.is_computer)), expected);
    for replay in [stored.replay, meeting.guests[0].results[0].played.to_replay(0)] {
        let header = Replay::from_bytes(&replay.to_bytes()).unwrap().header;
        assert_eq!(
            Vec::from_iter(header.mode.online.iter().map(|seat| seat.is_computer)),
            expected
        );
    }
}
