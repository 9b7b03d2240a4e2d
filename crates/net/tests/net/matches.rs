//! Whole matches: everyone ends on one game, whatever the links did.

use fourfall_engine::{Action, Button, Micros};
use fourfall_net::Phase;
use fourfall_net::message::Command;
use fourfall_testkit::{Hands, Line, Meeting, destination, ordeal};

use crate::{still, winner};

const DROP: Action = Action::Tap(Button::Hard);
/// Each drop clears two rows.
const SLABS: &str = r#"well.width=4 piece=[{art="XXXX/XXXX"}]"#;

#[test]
fn over_bad_links_everyone_ends_on_one_checksum_with_a_replay_that_verifies() {
    let (rows, reconnects) =
        (0..300).map(ordeal).fold((0, 0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
    assert!(rows > 300 && reconnects > 100, "{rows} rows of garbage, {reconnects} reconnects");
}

#[test]
fn computers_play_a_duel_to_its_end_and_a_rematch_follows() {
    let guests = [(Line::of(40), Hands::Computer(3)), (Line::of(200), Hands::Computer(0))];
    let mut meeting = Meeting::playing(1, "versus", &guests);
    meeting.finish();
    assert_eq!([winner(&meeting, 0), winner(&meeting, 1)], [Some("P1"); 2]);
    assert_eq!(meeting.guests[0].results[0].played.series.round, 1);
    meeting.start().run_until(600, |own| own.guests.iter().all(|guest| guest.results.len() == 2));
    assert_ne!(meeting.guests[0].results[0].id, meeting.guests[0].results[1].id);
    assert_eq!(meeting.lobby().seats.iter().map(|seat| seat.wins).collect::<Vec<_>>(), [2, 0]);
}

#[test]
fn each_players_replay_has_their_own_result_and_the_names() {
    let mut meeting = Meeting::playing(1, "versus players.rounds=1", &still(2, 50));
    meeting.act(0, DROP).act(1, DROP).run(100).act(0, Action::Resign).finish();
    let replays =
        [0, 1].map(|guest| meeting.guests[guest].results[0].played.to_replay(0).to_bytes());
    let [one, two] = replays.map(|bytes| fourfall_play::Replay::from_bytes(&bytes).unwrap());
    assert_eq!([one.result.won, two.result.won], [false, true]);
    let seats = two.header.mode.online.iter().map(|seat| (seat.name.as_str(), seat.is_here));
    assert_eq!(seats.collect::<Vec<_>>(), [("P1", false), ("P2", true)]);
}

#[test]
fn a_race_has_one_seed_and_no_garbage_and_goes_to_the_fastest_once_all_have_finished() {
    let mut meeting = Meeting::playing(1, &format!("sprint goal.lines=4 {SLABS}"), &still(3, 60));
    for guest in [1, 2, 0] {
        assert_eq!(meeting.arena(0).phase(), Phase::Running);
        meeting.act(guest, DROP).run(300).act(guest, DROP).run(300);
    }
    meeting.finish();
    let played = &meeting.guests[0].results[0].played;
    assert_eq!([0, 1, 2].map(|player| played.series.game.place(player)), [3, 1, 2]);
    assert!(played.stats.players.iter().all(|player| player.received == 0));
    assert_eq!(winner(&meeting, 2), Some("P2"));
}

#[test]
fn a_race_for_points_is_scored_as_it_stands_when_the_host_stops_it() {
    let mut meeting = Meeting::playing(1, "marathon", &still(2, 60));
    let queue = |well: usize| {
        meeting.arena(0).game().wells()[well].seats()[0].previews().collect::<Vec<_>>()
    };
    assert_eq!(queue(0), queue(1));
    meeting.act(1, DROP).run(300).command(0, Command::Stop).finish();
    assert_eq!(winner(&meeting, 0), Some("P2"));
}

#[test]
fn computers_in_a_race_stop_when_the_people_have() {
    let mut meeting = Meeting::new(1, "marathon", &still(1, 60));
    meeting.command(0, Command::AddComputer(28)).start().run(5000).act(0, Action::Resign).run(500);
    assert_eq!(winner(&meeting, 0), Some("CPU Expert"));
}

#[test]
fn a_spectator_who_joins_in_a_later_round_catches_up_and_gets_the_result() {
    let guests = [(Line::of(40), Hands::Computer(4)), (Line::of(40), Hands::Computer(1))];
    let mut meeting = Meeting::playing(2, "versus", &guests);
    meeting.run_until(600, |own| own.arena(0).confirmed().series.round == 1).run(12_000);
    let late = meeting.join(destination(&["Late"]), Line::of(100), Hands::Still);
    meeting.run(1000);
    assert_eq!(
        (meeting.arena(late).phase(), meeting.arena(late).own_seats().count()),
        (Phase::Running, 0)
    );
    let pieces = |guest: usize| meeting.arena(guest).game().wells()[0].tally().pieces;
    assert!(pieces(late) > 5 && pieces(0) - pieces(late) <= 1);
    meeting.finish().run(300);
    assert_eq!(meeting.guests[late].checksum(), meeting.guests[0].checksum());
    assert_eq!(crate::names(&meeting), ["P1", "P2", "Late"]);
}

#[test]
fn players_who_never_touch_a_key_do_not_draw_for_ever() {
    let mut meeting = Meeting::playing(1, "versus levels.start=15", &still(2, 50));
    meeting.finish();
    assert!(!meeting.guests[0].results[0].counts);
    assert!(meeting.network.now < Micros::from_secs(60));
}
