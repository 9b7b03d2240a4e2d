//! A lost link is not a lost game.

use fourfall_engine::{Action, Button, Micros};
use fourfall_net::message::Command;
use fourfall_net::{Phase, Refusal, Trouble};
use fourfall_testkit::{Hands, Line, Meeting, destination};

use crate::{names, still, winner};

const DROP: Action = Action::Tap(Button::Hard);

fn pieces(meeting: &Meeting, guest: usize, well: usize) -> u32 {
    meeting.arena(guest).game().wells()[well].tally().pieces
}

#[test]
fn play_goes_on_through_a_short_loss_and_every_key_counts_once() {
    let mut meeting = Meeting::playing(1, "versus", &still(2, 100));
    meeting.act(0, DROP).run(45).act(0, DROP);
    meeting.network.black_out(0, Micros::from_secs(8));
    meeting.network.cut(0);
    for _ in 0..4 {
        meeting.run(2000).act(0, DROP);
    }
    assert_eq!((pieces(&meeting, 0, 0), meeting.client(0).is_connected()), (6, false));
    meeting.run_until(2, |own| own.client(0).is_connected()).run(2000);
    assert_eq!(
        [pieces(&meeting, 0, 0), pieces(&meeting, 1, 0), meeting.client(0).reconnects()],
        [6, 6, 1]
    );
}

#[test]
fn a_near_player_is_back_within_two_seconds_of_the_link_whenever_it_returns() {
    for loss in (4000..6000).step_by(150) {
        let mut meeting = Meeting::playing(loss, "versus", &still(2, 50));
        meeting.network.black_out(0, Micros::from_ms(loss));
        meeting.run(loss).act(0, DROP).run(2000);
        assert_eq!(pieces(&meeting, 1, 0), 1, "after a loss of {loss} ms");
    }
}

#[test]
fn a_link_that_comes_back_far_slower_than_it_was_is_still_resumed() {
    let mut meeting = Meeting::new(1, "versus", &still(2, 20));
    meeting.network.black_out(0, Micros::from_secs(15));
    meeting.network.cut(0);
    meeting.network.ends[0].line.round_trip_ms = 700;
    assert_eq!(meeting.run(21_000).client(0).reconnects(), 1);
}

#[test]
fn after_ten_seconds_the_server_plays_the_well_with_no_keys_down_until_its_player_returns() {
    let mut meeting = Meeting::playing(1, "versus", &still(2, 100));
    meeting.act(0, Action::Press(Button::Left)).run(200);
    meeting.network.black_out(0, Micros::from_secs(15));
    meeting.run(5000).act(0, DROP).run(7000);
    let seat = &meeting.arena(1).game().wells()[0].seats()[0];
    assert!(!seat.is_down(Button::Left) && meeting.lobby().seats[0].is_away);
    assert!(meeting.arena(1).lag_of(fourfall_play::Player(0)) < Micros::from_secs(2));
    meeting.run(6000);
    assert_eq!(pieces(&meeting, 0, 0), 0, "the server's game stands");
    meeting.act(0, DROP).run(500);
    assert_eq!([pieces(&meeting, 0, 0), pieces(&meeting, 1, 0)], [1, 1]);
}

#[test]
fn a_restarted_program_has_its_seat_and_its_well_and_no_key_sticks() {
    let mut meeting = Meeting::playing(1, "versus", &still(2, 100));
    meeting.act(0, DROP).act(0, Action::Press(Button::Soft)).run(100).restart(0);
    meeting.run(1000);
    assert_eq!((meeting.arena(0).phase(), pieces(&meeting, 0, 0)), (Phase::Running, 1));
    assert!(
        (0..2).all(|own| !meeting.arena(own).game().wells()[0].seats()[0].is_down(Button::Soft))
    );
    meeting.act(0, DROP).run(500);
    assert_eq!((pieces(&meeting, 1, 0), names(&meeting)), (2, vec!["P1", "P2"]));
}

#[test]
fn a_second_tab_with_the_same_stored_token_gets_a_seat_of_its_own() {
    let mut meeting = Meeting::new(1, "versus", &still(1, 50));
    let mut second = destination(&["P1"]);
    second.stored_tokens.push(meeting.client(0).ticket().unwrap().1);
    meeting.join(second, Line::of(50), Hands::Still);
    assert_eq!((names(&meeting), meeting.client(0).trouble()), (vec!["P1", "P1 2"], None));
}

#[test]
fn reusing_a_token_closes_its_old_socket() {
    let mut meeting = Meeting::new(1, "versus", &still(1, 50));
    let mut second = destination(&["P1"]);
    second.stored_tokens.push(meeting.client(0).ticket().unwrap().1);
    meeting.guests[0].is_frozen = true;
    meeting.run(2600).join(second, Line::of(50), Hands::Still);
    assert_eq!(meeting.client(1).ticket(), meeting.client(0).ticket());
    let mut meeting = Meeting::new(1, "versus", &still(1, 50));
    let mut second = destination(&["P1"]);
    second.stored_tokens.push(meeting.client(0).ticket().unwrap().1);
    meeting.network.ends[0].line.round_trip_ms = 0;
    meeting.network.black_out(0, Micros::from_ms(2900));
    meeting.run(2700).join(second, Line::of(0), Hands::Still);
    meeting.run(3000);
    assert!(meeting.guests.iter().any(|guest| guest.robot.client.trouble() == Some(&Trouble::Refused(Refusal::Replaced))));
    assert_eq!(names(&meeting), ["P1"]);
}

#[test]
fn a_player_who_was_away_at_the_end_gets_the_result_on_returning() {
    let mut meeting = Meeting::playing(1, "versus players.rounds=1", &still(2, 50));
    meeting.act(0, DROP).act(1, DROP).run(300).act(0, Action::Resign).run(20);
    meeting.guests[0].is_frozen = true;
    meeting.run(20_000).restart(0);
    meeting.run(1000);
    assert_eq!([winner(&meeting, 0), winner(&meeting, 1)], [Some("P2"); 2]);
    meeting.restart(0);
    assert_eq!(meeting.run(1000).guests[0].results.len(), 1);
}

#[test]
fn a_link_that_drops_before_the_first_piece_makes_the_match_void() {
    let mut meeting = Meeting::playing(
        1,
        "versus",
        &[(Line::of(50), Hands::Computer(2)), (Line::of(50), Hands::Still)],
    );
    meeting.guests[1].is_frozen = true;
    meeting.finish();
    assert_eq!((winner(&meeting, 0), meeting.lobby().seats[0].wins), (None, 0));
}

#[test]
fn a_seat_is_held_for_a_minute_and_then_the_client_says_that_it_is_lost() {
    let mut meeting = Meeting::new(1, "versus", &still(2, 50));
    meeting.network.black_out(1, Micros::from_secs(100));
    assert_eq!(names(meeting.run(55_000)), ["P1", "P2"]);
    assert_eq!(names(meeting.run(12_000)), ["P1"]);
    assert_eq!(meeting.client(1).trouble(), Some(&Trouble::Lost));
}

#[test]
fn the_host_keeps_the_role_through_a_reload_and_loses_it_by_staying_away_or_leaving() {
    let mut meeting = Meeting::new(1, "versus", &still(3, 50));
    let is_host = |meeting: &Meeting, guest: usize| {
        meeting.client(guest).member() == Some(meeting.lobby().host)
    };
    meeting.restart(0);
    assert!(is_host(meeting.run(15_000), 0));
    meeting.network.black_out(0, Micros::from_secs(30));
    assert!(is_host(meeting.run(12_000), 1));
    meeting.with(1, |client, _| client.leave()).run(100).command(2, Command::Lock(true));
    assert!(is_host(&meeting, 2) && meeting.lobby().is_locked);
}
