//! What the others learn of a player who gives up, leaves or loses their link.

use fourfall_engine::{Action, Micros};
use fourfall_net::Departure::{GaveUp, Left};
use fourfall_net::message::Command;
use fourfall_net::{Phase, limits};
use fourfall_play::Player;
use fourfall_testkit::{Line, Meeting};

use crate::{arranged, still};

#[test]
fn giving_up_and_leaving_are_told_apart_during_a_match_and_after_it() {
    for game in ["versus players.rounds=1", "sprint"] {
        let mut meeting = Meeting::playing(1, game, &still(4, 30));
        meeting.act(2, Action::Resign).run(200);
        assert_eq!(meeting.client(0).departures(), [(Player(2), GaveUp)], "{game}");
        meeting.with(2, |client, _| client.leave()).with(1, |client, _| client.leave()).run(200);
        let both = [(Player(2), GaveUp), (Player(1), Left)];
        assert_eq!(meeting.client(0).departures(), both, "{game}");
        meeting.restart(0);
        assert_eq!(meeting.run(4000).client(0).departures(), both, "{game}");
        meeting.command(3, Command::Stop).command(0, Command::Stop).finish();
        assert_eq!(meeting.client(0).departures(), both, "{game}");
    }
}

#[test]
fn a_partner_in_a_shared_well_is_told_too() {
    let mut meeting = Meeting::playing(1, "together", &still(2, 30));
    meeting.act(1, Action::Resign).run(1000);
    assert_eq!(meeting.client(0).departures(), [(Player(1), GaveUp)]);
}

#[test]
fn giving_up_is_for_one_round_and_leaving_for_all() {
    let mut meeting = Meeting::playing(1, "versus players.rounds=3", &still(2, 30));
    meeting.act(1, Action::Resign).run(3000);
    assert!(matches!(meeting.arena(0).phase(), Phase::Countdown(_)));
    assert_eq!(meeting.client(0).departures(), [(Player(1), GaveUp)]);
    assert_eq!(meeting.run(3000).client(0).departures(), []);
    meeting.with(1, |client, _| client.leave()).finish();
    assert_eq!(meeting.client(0).departures(), [(Player(1), Left)]);
}

#[test]
fn a_seat_is_held_until_the_time_that_the_others_are_told() {
    let mut meeting = Meeting::playing(1, "versus gravity.on=false", &still(2, 30));
    let held_until = |meeting: &Meeting| meeting.client(0).room().unwrap().0.seats[1].held_until;
    assert_eq!(held_until(&meeting), None);
    meeting.guests[1].is_frozen = true;
    assert!(held_until(meeting.run(3500)).is_some());
    meeting.guests[1].is_frozen = false;
    assert_eq!(held_until(meeting.run(3000)), None);

    meeting.guests[1].is_frozen = true;
    let due = meeting.network.server_time() + limits::SEAT_HELD;
    let until = held_until(meeting.run(3500)).unwrap();
    assert!(until.0.abs_diff(due.0) < 200_000, "{until:?} {due:?}");
    meeting.run_until(60, |own| !own.client(0).departures().is_empty());
    assert!((until..until + Micros::from_ms(300)).contains(&meeting.network.server_time()));
    assert_eq!(meeting.client(0).departures(), [(Player(1), Left)]);
}

#[test]
fn leaving_a_rated_countdown_gives_the_other_a_match_that_does_not_count() {
    let mut meeting = arranged("league", &[Line::of(30); 2]);
    assert!(matches!(meeting.run(500).arena(0).phase(), Phase::Countdown(_)));
    meeting.with(1, |client, _| client.leave()).run(1000);
    let (client, result) = (meeting.client(0), &meeting.guests[0].results[0]);
    assert_eq!((result.counts, result.was_stopped, client.trouble()), (false, false, None));
    assert_eq!(client.departures(), [(Player(1), Left)]);
}
