//! Garbage and winning, when each well is played at its own machine.

use fourfall_engine::{Action, Button, EventKind, Micros};
use fourfall_net::message::Command;
use fourfall_testkit::{Hands, Line, Meeting};

use crate::{still, winner};

const DROP: Action = Action::Tap(Button::Hard);
/// Each drop sends three rows.
const ATTACKS: &str = r#"versus players.rounds=1 well.width=4 piece=[{art="XXXX"}] attack.lines=[3] attack.perfect=0 attack.combo=[]"#;

fn incoming(meeting: &Meeting) -> Vec<u32> {
    (0..meeting.guests.len()).map(|own| meeting.arena(own).game().wells()[own].incoming()).collect()
}

#[test]
fn a_key_acts_at_once_however_slow_the_link_and_is_never_taken_back() {
    let guests = [
        (Line { round_trip_ms: 600, jitter_ms: 80, losses: 50 }, Hands::Still),
        (Line::of(30), Hands::Computer(3)),
    ];
    let mut meeting = Meeting::playing(1, "versus", &guests);
    let piece = |meeting: &Meeting| meeting.arena(0).game().wells()[0].seats()[0].piece().unwrap();
    for button in [Button::Left, Button::Right].repeat(20) {
        let before = piece(&meeting).corner().col;
        let after = piece(meeting.act(0, Action::Tap(button))).corner().col;
        assert_eq!(after - before, if button == Button::Left { -1 } else { 1 });
        assert_eq!(piece(meeting.run(130)).corner().col, after);
    }
}

#[test]
fn garbage_travels_in_sight_even_under_rules_with_no_travel_time() {
    let mut meeting = Meeting::playing(1, ATTACKS, &still(2, 300));
    meeting.act(0, DROP).run_until(2, |own| incoming(own) == [0, 3]);
    let game = meeting.arena(1).game();
    assert_eq!(
        game.wells()[1].attacks().next().unwrap().arrives,
        game.now() + Micros::from_ms(333)
    );
}

#[test]
fn attacks_that_cross_on_the_way_cancel() {
    for gap in [0, 40, 150, 280] {
        let mut meeting = Meeting::playing(1, ATTACKS, &still(2, 300));
        meeting.act(0, DROP).run(gap).act(1, DROP).run(1000);
        assert_eq!(incoming(&meeting), [0, 0], "{gap} ms apart");
        meeting.act(0, DROP).run(20).act(1, DROP).run(45).act(1, DROP).run(1000);
        assert_eq!(incoming(&meeting), [3, 0], "{gap} ms apart");
    }
}

#[test]
fn the_server_takes_each_opponent_in_turn_and_every_client_knows_the_next() {
    let mut meeting = Meeting::playing(1, ATTACKS, &still(3, 100));
    for (rows, next) in [([0, 3, 0], 2), ([0, 3, 3], 1)] {
        meeting.act(0, DROP).run(600);
        assert_eq!(incoming(&meeting), rows);
        assert!((0..3).all(|own| meeting.arena(own).game().target_of(0) == Some(next)));
    }
}

/// Each drop is a perfect clear, which sends 3 rows and then 5.
const LEAGUE: &str = r#"league players.rounds=1 well.width=4 piece=[{art="XXXX"}] attack.lines=[3] attack.back_to_back=0 attack.combo_percent=0"#;

fn waiting(meeting: &Meeting, own: usize) -> Vec<u32> {
    meeting.arena(own).game().wells()[own].attacks().map(|attack| attack.rows).collect()
}

#[test]
fn a_league_clears_attacks_arrive_apart_at_one_opponent_whom_every_client_foresaw() {
    let mut meeting =
        Meeting::playing(1, &format!("{LEAGUE} players.targeting=random"), &still(4, 100));
    for _ in 0..4 {
        let target = meeting.arena(0).game().target_of(0).unwrap();
        assert!((1..4).all(|own| meeting.arena(own).game().target_of(0) == Some(target)));
        let wanted = [waiting(&meeting, target), vec![3, 5]].concat();
        assert_eq!(waiting(meeting.act(0, DROP).run(600), target), wanted);
    }
}

#[test]
fn the_opening_cancels_double_online_too() {
    let mut meeting = Meeting::playing(1, LEAGUE, &still(2, 100));
    meeting.act(0, DROP).run(100).act(0, DROP).run(100).act(0, DROP).run(600);
    assert_eq!(incoming(&meeting), [0, 24]);
    assert_eq!(incoming(meeting.act(1, DROP).run(600)), [0, 8]);
}

#[test]
fn the_winner_is_settled_by_game_time_and_not_by_whose_news_came_first() {
    let guests = [(Line::of(800), Hands::Still), (Line::of(10), Hands::Still)];
    let mut meeting = Meeting::playing(1, "versus players.rounds=1", &guests);
    meeting.act(0, DROP).act(1, DROP).run(2000);
    meeting.act(0, Action::Resign).run(100).act(1, Action::Resign).finish();
    assert_eq!([winner(&meeting, 0), winner(&meeting, 1)], [Some("P2"); 2]);
    assert_eq!(meeting.lobby().seats.iter().map(|seat| seat.wins).collect::<Vec<_>>(), [0, 1]);
    assert!(meeting.run(5000).guests.iter().all(|guest| guest.results.len() == 1));
}

#[test]
fn a_player_who_is_out_plays_no_further_in_anyones_game() {
    let mut meeting = Meeting::playing(1, "versus", &still(3, 100));
    meeting.act(2, Action::Resign).act(2, DROP).run(500).act(2, DROP).run(500);
    for own in 0..3 {
        let well = &meeting.arena(own).game().wells()[2];
        assert_eq!((well.ending().is_some(), well.tally().pieces), (true, 0));
    }
}

#[test]
fn an_opponents_move_shows_within_the_networks_delay_and_25_ms() {
    for players in [2, 8] {
        let mut meeting = Meeting::playing(1, "versus", &still(players, 100));
        let pressed = meeting.run(1000).network.now;
        meeting.act(0, Action::Press(Button::Left)).run(1000);
        let shifts = |guest: usize| {
            let seen = meeting.guests[guest].seen.iter();
            seen.filter(|(_, event)| matches!(event.kind, EventKind::Shifted { .. }))
                .map(|(at, _)| *at)
                .collect::<Vec<_>>()
        };
        assert_eq!((shifts(0)[0], shifts(0).len()), (pressed, shifts(1).len()));
        for (own, other) in shifts(0).into_iter().zip(shifts(1)) {
            assert!(other - own <= Micros::from_ms(125), "{players} players: {:?}", other - own);
        }
    }
}

#[test]
fn among_many_a_client_is_woken_no_more_than_about_once_a_frame() {
    let mut meeting = Meeting::playing(
        1,
        "versus well.height=60",
        &vec![(Line { round_trip_ms: 40, jitter_ms: 10, losses: 0 }, Hands::Random); 16],
    );
    let before = meeting.network.ends[0].packets[1];
    meeting.run(3000);
    assert!((100..=260).contains(&(meeting.network.ends[0].packets[1] - before)));
}

#[test]
fn leaving_forfeits_every_round_at_once() {
    let mut meeting = Meeting::playing(1, "versus players.rounds=7", &still(2, 50));
    meeting.act(0, DROP).act(1, DROP).run(200).with(1, |client, _| client.leave()).run(500);
    assert_eq!(winner(&meeting, 0), Some("P1"));
}

#[test]
fn a_match_that_the_host_stops_has_no_result() {
    let mut meeting = Meeting::playing(1, "versus", &still(2, 50));
    meeting.act(0, DROP).command(1, Command::Stop);
    assert!(meeting.guests[1].results.is_empty());
    meeting.command(0, Command::Stop);
    assert!(meeting.guests.iter().all(|guest| !guest.results[0].counts));
}
