//! What a room keeps through a change of game or of name, and what it says once it has closed.

use fourfall_engine::Action;
use fourfall_modes::Mode;
use fourfall_net::lobby::{SeatId, Terms};
use fourfall_net::message::{Command, Goal, Opening};
use fourfall_net::{BadRules, Refusal, Trouble, rules};
use fourfall_testkit::{Hands, Line, Meeting, destination, mode};

use crate::{arranged, names, still};

fn choose(meeting: &mut Meeting, mode: &Mode) {
    meeting.command(0, Command::Rules(rules::write(mode)));
}

fn arrangement(meeting: &Meeting) -> (u32, Vec<(SeatId, String, Terms)>) {
    let (lobby, mode) = meeting.client(0).room().unwrap();
    (mode.rounds, lobby.seats.iter().map(|seat| (seat.id, seat.name.clone(), seat.terms)).collect())
}

#[test]
fn seats_teams_and_rounds_come_back_after_a_smaller_game() {
    for (game, people) in [("versus", 2), ("teams", 2), ("teams", 6)] {
        let mut meeting = Meeting::new(1, game, &still(people, 0));
        for level in [2, 0, 2, 5] {
            meeting.command(0, Command::AddComputer(level));
        }
        meeting.join(destination(&["Ann", "Bob"]), Line::of(0), Hands::Still);
        for (index, seat) in (0..).zip(meeting.lobby().seats.clone()) {
            let terms = Terms { team: 1 + index % 3, levels: index, ..seat.terms };
            meeting.command(0, Command::Terms(seat.id, terms));
        }
        choose(&mut meeting, &Mode { rounds: 7, ..mode(game) });
        let before = arrangement(&meeting);
        choose(&mut meeting, &mode("together"));
        assert_eq!(names(&meeting).len(), 4);
        for other in ["sprint well.width=64 well.height=100", "league", "together", game] {
            choose(&mut meeting, &mode(other));
        }
        assert_eq!((before.0, arrangement(&meeting)), (7, before), "{game}");
    }
}

#[test]
fn people_are_seated_before_computers_come_back() {
    let mut meeting = Meeting::new(1, "versus", &still(1, 0));
    for _ in 0..15 {
        meeting.command(0, Command::AddComputer(0));
    }
    choose(&mut meeting, &mode("together"));
    meeting.join(destination(&["Ann"]), Line::of(0), Hands::Still);
    choose(&mut meeting, &mode("versus"));
    assert_eq!((names(&meeting).len(), names(&meeting)[15]), (16, "Ann"));
}

#[test]
fn a_name_given_in_a_match_is_taken_when_it_ends() {
    let mut meeting = Meeting::playing(1, "versus players.rounds=1", &still(2, 20));
    for name in ["Al", "Ann"] {
        meeting.command(0, Command::Party(destination(&[name]).party));
    }
    meeting.command(1, Command::Party(destination(&["Bob"]).party));
    meeting.command(1, Command::Party(destination(&["P2"]).party));
    assert_eq!(meeting.guests[0].robot.client.take_declined(), None);
    assert_eq!(names(&meeting), ["P1", "P2"]);
    meeting.act(1, Action::Resign).finish();
    assert_eq!(names(&meeting), ["Ann", "P2"]);
    assert_eq!(meeting.client(1).room().unwrap().0.seats[0].name, "Ann");
}

#[test]
fn a_ranked_room_is_closed_to_one_who_has_left_it_and_never_locked() {
    for lines in [&[Line::of(0)][..], &[Line::of(0); 2]] {
        let mut meeting = arranged(if lines.len() == 1 { "sprint" } else { "league" }, lines);
        meeting.start().with(0, |client, _| client.leave()).run(20);
        let back = meeting.join(destination(&["Ann"]), Line::of(0), Hands::Still);
        assert_eq!(meeting.client(back).trouble(), Some(&Trouble::Refused(Refusal::NoSuchRoom)));
    }
}

#[test]
fn too_many_players_are_refused_by_a_type_that_the_client_puts_in_words() {
    let (mut meeting, mut host) = (Meeting::new(1, "versus", &[]), destination(&["Ann"]));
    let rules = rules::write(&mode("together"));
    host.goal = Goal::Open(Opening { rules, players: 5, ..Opening::default() });
    meeting.join(host, Line::of(0), Hands::Still);
    let trouble = meeting.client(0).trouble().unwrap();
    assert_eq!(*trouble, Trouble::Refused(Refusal::BadRules(BadRules::MostPlayers(4))));
    assert_eq!(trouble.to_string(), "The room cannot play that: it is for at most 4 players.");
}
