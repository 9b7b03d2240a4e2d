//! Who loses by leaving or stopping, when the others are told, and what the leaver keeps.

use fourfall_engine::{Action, Button, Micros};
use fourfall_net::lobby::{Kind, Status};
use fourfall_net::message::Command;
use fourfall_net::{Absence, Finished, Phase};
use fourfall_play::{Replay, SeatResult};
use fourfall_testkit::{Hands, Line, Meeting, destination};

use crate::{arranged, played, room, still, winner};

const DROP: Action = Action::Tap(Button::Hard);

fn duel() -> Meeting {
    let mut meeting = arranged("league players.rounds=2", &[Line::of(100); 2]);
    meeting.start().run(300);
    meeting
}

/// A rated duel between its first and second rounds. Ann leads.
fn between_rounds() -> Meeting {
    let mut meeting = duel();
    meeting.act(0, DROP).act(1, DROP).run(200).act(1, Action::Resign).run(1000);
    assert!(matches!(meeting.arena(0).phase(), Phase::Countdown(_)));
    meeting
}

fn leave(meeting: &mut Meeting, guest: usize) -> &mut Meeting {
    meeting.with(guest, |client, _| client.leave())
}

/// Stops the guest's program, which closes its socket.
fn kill(meeting: &mut Meeting, guest: usize) -> &mut Meeting {
    meeting.guests[guest].is_frozen = true;
    meeting.network.cut(guest);
    meeting
}

fn stored_winner(meeting: &mut Meeting) -> Option<String> {
    played(meeting)?.seats.into_iter().find(|seat| seat.won).map(|seat| seat.name)
}

/// What that guest keeps of a match that it has left. Its replay verifies.
fn kept(meeting: &mut Meeting, guest: usize) -> Finished {
    let kept = meeting.guests[guest].robot.client.take_abandoned().unwrap();
    let replay = Replay::from_bytes(&kept.played.to_replay(kept.date).to_bytes()).unwrap();
    assert_eq!(replay.play_through().summary(), replay.result);
    kept
}

#[test]
fn one_who_leaves_between_rounds_loses_and_the_other_is_told_at_once() {
    for (leaver, stayer) in [(1, "Ann"), (0, "Bob")] {
        let mut meeting = between_rounds();
        leave(&mut meeting, leaver).run(150);
        assert_eq!(winner(&meeting, 1 - leaver), Some(stayer));
    }
}

#[test]
fn the_first_to_leave_loses_however_soon_the_other_follows() {
    for set_up in [duel, between_rounds] {
        for (first, stayer) in [(1, "Ann"), (0, "Bob")] {
            let mut meeting = set_up();
            leave(&mut meeting, first).run(1);
            leave(&mut meeting, 1 - first).run(5000);
            assert_eq!(stored_winner(&mut meeting).as_deref(), Some(stayer));
        }
    }
}

#[test]
fn one_who_disconnects_has_left_first_unless_they_come_back() {
    for (comes_back, expected) in [(false, "Ann"), (true, "Bob")] {
        let mut meeting = between_rounds();
        kill(&mut meeting, 1).run(8000);
        assert!(!meeting.client(0).leaving_forfeits());
        leave(&mut meeting, 0).run(20_000);
        if comes_back {
            meeting.restart(1);
        }
        assert_eq!(stored_winner(meeting.run(40_000)).as_deref(), Some(expected));
    }
}

#[test]
fn after_the_start_leaving_or_cutting_the_link_loses_even_with_no_key_pressed() {
    for go in [leave, kill] {
        for watched_ms in [0, 12_000] {
            let mut meeting = duel();
            go(meeting.run(watched_ms), 1).run(61_000);
            assert_eq!(stored_winner(&mut meeting).as_deref(), Some("Ann"));
            assert_eq!(room(&mut meeting).take_absence(), None);
        }
    }
}

#[test]
fn going_before_the_start_calls_the_duel_off_and_the_server_is_told_who_went() {
    for (go, told_within_ms) in
        [(leave as fn(&mut Meeting, usize) -> &mut Meeting, 150), (kill, 13_000)]
    {
        let mut meeting = arranged("league", &[Line::of(100); 2]);
        assert!(!meeting.run(1000).client(1).leaving_forfeits());
        go(&mut meeting, 1).run(told_within_ms);
        assert!(!meeting.guests[0].results[0].counts && played(&mut meeting).is_none());
        assert_eq!(room(&mut meeting).take_absence(), Some(Absence::Dodge("bob".into())));
    }
}

#[test]
fn a_room_whose_player_never_comes_closes_and_the_server_is_told_who_it_was() {
    let bob = Some(Absence::Dodge("bob".into()));
    let (dodge, unused) = (Absence::Dodge("ann".into()), Absence::UnusedTry("ann".into()));
    for (mode, names, ann_comes, ann_leaves, expected) in [
        ("league", &["Ann", "Bob"][..], true, false, bob),
        ("league", &["Ann", "Bob"], true, true, Some(dodge)),
        ("league", &["Ann", "Bob"], false, false, None),
        ("daily", &["Ann"], false, false, Some(unused)),
        ("sprint", &["Ann"], false, false, None),
    ] {
        let mut meeting = Meeting::new(1, mode, &[]);
        let kind = if names.len() == 1 { Kind::Solo } else { Kind::Rated };
        let seats = meeting.network.arrange(mode, kind, names);
        if ann_comes {
            let mut own = destination(&["Ann"]);
            own.stored_tokens.push(seats[0].1);
            meeting.join(own, Line::of(50), Hands::Still);
        }
        if ann_leaves {
            leave(meeting.run(500), 0);
        }
        let now = meeting.run(18_000).network.server_time();
        assert_eq!(room(&mut meeting).take_absence(), expected, "{mode}");
        assert!(room(&mut meeting).is_abandoned(now));
    }
}

#[test]
fn stopping_ends_every_kind_of_match_at_any_moment_and_none_starts_again() {
    for mode in ["sprint", "marathon", "together", "versus", "teams"] {
        for drops in 0..=2 {
            let mut meeting = Meeting::playing(1, mode, &still(2, 50));
            for guest in 0..drops {
                meeting.act(guest, DROP);
            }
            meeting.run(300).command(0, Command::Stop).run(10_000);
            let counts = drops > 0 && !["versus", "teams"].contains(&mode);
            for guest in &meeting.guests {
                let results: Vec<bool> = guest.results.iter().map(|own| own.counts).collect();
                assert_eq!(results, [counts], "{mode} after {drops} drops");
            }
            assert_eq!(meeting.lobby().status, Status::NeedsReady);
        }
    }
}

#[test]
fn a_race_that_is_drawn_is_over() {
    let mut meeting = Meeting::playing(1, "sprint", &still(2, 50));
    meeting.act(0, DROP).act(0, Action::Resign).act(1, Action::Resign).run(500);
    assert!(meeting.guests[0].results[0].counts);
    let places: Vec<u32> =
        played(&mut meeting).unwrap().seats.iter().map(|own| own.place).collect();
    assert_eq!((winner(&meeting, 0), places), (None, vec![1, 1]));
}

#[test]
fn a_leaver_keeps_the_result_that_the_server_stores_down_to_their_last_key() {
    let mut meeting = Meeting::playing(1, "versus players.rounds=3", &still(2, 200));
    meeting.act(0, DROP).run(500).act(1, DROP).run(500).act(1, DROP);
    leave(&mut meeting, 1).run(1000);
    let own = SeatResult::all(&kept(&mut meeting, 1).played.series);
    assert_eq!(own, SeatResult::all(&played(&mut meeting).unwrap().replay.play_through()));
    assert_eq!((own[0].rounds, own[1].summary.pieces), (3, 2));
}

#[test]
fn one_who_is_removed_or_cut_off_for_good_keeps_their_play_and_has_not_won() {
    for mode in ["versus levels.start=15 players.rounds=1", "marathon levels.start=15", "together"]
    {
        for is_removed in [true, false] {
            let mut meeting = Meeting::playing(1, mode, &still(3, 50));
            meeting.act(1, DROP).run(300);
            if is_removed {
                meeting.command(0, Command::Remove(meeting.client(1).member().unwrap()));
            } else {
                meeting.network.black_out(1, Micros::from_secs(100));
            }
            meeting.run_until(90, |own| own.client(1).trouble().is_some()).run(10);
            let summary = kept(&mut meeting, 1).played.series.summary();
            assert!(summary.pieces > 0 && !summary.won, "{mode}: {summary:?}");
        }
    }
}

#[test]
fn both_keep_a_duel_that_the_server_cannot_wait_for_and_neither_has_lost() {
    let mut meeting = duel();
    let now = meeting.act(0, DROP).act(1, DROP).run(300).network.server_time();
    room(&mut meeting).stop_match(now);
    for guest in 0..2 {
        let series = kept(meeting.run(200), guest).played.series;
        assert_eq!((series.summary().pieces, series.champion()), (1, None));
    }
    assert!(played(&mut meeting).is_none());
}

#[test]
fn nothing_is_kept_of_a_match_in_which_no_piece_was_placed() {
    let mut meeting = Meeting::playing(1, "versus", &still(2, 50));
    assert!(leave(meeting.run(500), 1).guests[1].robot.client.take_abandoned().is_none());
}
