//! Seats, names, chat and the host's powers.

use fourfall_engine::Micros;
use fourfall_net::lobby::{Status, Terms};
use fourfall_net::message::{Command, Goal, Opening};
use fourfall_net::{Code, Refusal, Trouble, rules};
use fourfall_testkit::{Hands, Line, Meeting, destination, mode};

use crate::{names, spectators, still};

fn declined(meeting: &mut Meeting, guest: usize, command: Command) -> Option<Refusal> {
    meeting.command(guest, command).guests[guest].robot.client.take_declined()
}

fn refusal(meeting: &mut Meeting, destination: fourfall_net::Destination) -> Option<Trouble> {
    let guest = meeting.join(destination, Line::of(0), Hands::Still);
    meeting.client(guest).trouble().cloned()
}

#[test]
fn a_match_starts_when_all_are_ready_and_never_with_one_alone() {
    let mut meeting = Meeting::new(1, "sprint", &still(1, 50));
    assert_eq!(meeting.command(0, Command::Ready(true)).lobby().status, Status::NeedsPlayers(1));
    meeting.join(destination(&["Ann"]), Line::of(50), Hands::Still);
    assert_eq!(meeting.lobby().status, Status::NeedsReady);
    assert_eq!(meeting.command(1, Command::Ready(true)).lobby().status, Status::Playing);
}

#[test]
fn a_room_opened_for_three_waits_for_the_third() {
    let mut meeting = Meeting::new(1, "versus", &[]);
    let mut host = destination(&["Ann", "Bob"]);
    host.goal = Goal::Open(Opening {
        rules: rules::write(&mode("versus")),
        players: 3,
        seed: Some(7),
        computers: Vec::new(),
    });
    meeting.join(host, Line::of(0), Hands::Still);
    assert_eq!(meeting.command(0, Command::Ready(true)).lobby().status, Status::NeedsPlayers(1));
    meeting.join(destination(&["Cy"]), Line::of(0), Hands::Still);
    meeting.start();
    assert_eq!(
        (meeting.arena(0).own_seats().count(), meeting.arena(1).confirmed().series.header.seed),
        (2, 7)
    );
}

#[test]
fn an_absent_host_does_not_block_the_room_but_one_who_is_busy_is_waited_for() {
    let mut meeting = Meeting::new(1, "versus", &still(3, 50));
    meeting.command(1, Command::Ready(true)).command(2, Command::Ready(true)).run(25_000);
    meeting.command(0, Command::Say("one moment".into())).run(25_000);
    assert!(matches!(meeting.lobby().status, Status::StartsAt(_)));
    meeting.run(6000);
    assert_eq!(
        (meeting.lobby().status, names(&meeting), spectators(&meeting)),
        (Status::Playing, vec!["P2", "P3"], vec!["P1"])
    );
}

#[test]
fn switching_to_spectator_as_the_match_starts_leaves_its_roster_whole() {
    let mut meeting = Meeting::new(1, "versus", &still(3, 200));
    meeting.command(0, Command::Ready(true)).command(1, Command::Ready(true));
    meeting.with(2, |client, _| _ = client.command(Command::Ready(true)));
    assert_eq!(declined(&mut meeting, 2, Command::Watch(true)), Some(Refusal::MatchUnderWay));
    assert!((0..3).all(|own| meeting.arena(own).mode().players() == 3
        && meeting.arena(own).own_seats().count() == 1));
}

#[test]
fn new_rules_or_terms_take_back_every_ready_mark() {
    let mut meeting = Meeting::new(1, "versus", &still(3, 0));
    let seat = meeting.lobby().seats[1].id;
    for change in [
        Command::Rules(rules::write(&mode("league"))),
        Command::Terms(seat, Terms { team: 1, attack: 50, levels: 3 }),
    ] {
        meeting.command(1, Command::Ready(true)).command(0, change);
        assert!(meeting.lobby().seats.iter().all(|seat| !seat.is_ready));
    }
    let rules = &meeting.start().arena(2).mode().rules;
    assert_eq!(
        (rules.players.handicaps[1].attack, &rules.players.teams[..], rules.attack.surge),
        (50, &[0, 1, 0][..], 4)
    );
}

#[test]
fn teams_are_filled_evenly_and_one_team_alone_cannot_start() {
    let mut meeting = Meeting::new(1, "teams", &still(4, 0));
    assert_eq!(
        meeting.lobby().seats.iter().map(|seat| seat.terms.team).collect::<Vec<_>>(),
        [1, 2, 1, 2]
    );
    for index in [1, 3] {
        meeting.command(
            0,
            Command::Terms(meeting.lobby().seats[index].id, Terms { team: 1, ..Terms::default() }),
        );
    }
    assert_eq!(meeting.lobby().status, Status::NeedsOpponent);
}

#[test]
fn a_shared_well_seats_four_and_the_next_in_line_gets_a_seat_that_comes_free() {
    let mut meeting = Meeting::new(1, "versus", &still(5, 0));
    meeting
        .command(0, Command::AddComputer(1))
        .command(0, Command::Rules(rules::write(&mode("together"))));
    assert_eq!((names(&meeting), spectators(&meeting)), (vec!["P1", "P2", "P3", "P4"], vec!["P5"]));
    assert_eq!(declined(&mut meeting, 0, Command::AddComputer(1)), Some(Refusal::NoSeat));
    meeting.command(1, Command::Watch(true));
    assert_eq!((names(&meeting), spectators(&meeting)), (vec!["P1", "P3", "P4", "P5"], vec!["P2"]));
}

#[test]
fn a_room_holds_sixteen_and_a_hundred_spectators() {
    let mut meeting = Meeting::new(1, "versus", &still(116, 0));
    assert_eq!((names(&meeting).len(), spectators(&meeting).len()), (16, 100));
    assert_eq!(
        refusal(&mut meeting, destination(&["More"])),
        Some(Trouble::Refused(Refusal::RoomFull))
    );
}

#[test]
fn only_the_host_can_lock_and_remove_and_each_is_explained() {
    let mut meeting = Meeting::new(1, "versus", &still(3, 0));
    let third = meeting.client(2).member().unwrap();
    for command in [
        Command::Lock(true),
        Command::Remove(third),
        Command::AddComputer(0),
        Command::Rules(String::new()),
    ] {
        assert_eq!(declined(&mut meeting, 1, command), Some(Refusal::NotHost));
    }
    meeting.command(0, Command::Lock(true)).command(0, Command::Remove(third));
    assert_eq!(meeting.client(2).trouble(), Some(&Trouble::Refused(Refusal::Removed)));
    assert_eq!(
        refusal(&mut meeting, destination(&["P3"])),
        Some(Trouble::Refused(Refusal::Locked))
    );
    meeting.restart(1);
    assert!(meeting.run(100).client(1).is_connected());
    let mut lost = destination(&["Lost"]);
    lost.goal = Goal::Join(Code::read("BBBBB").unwrap());
    assert_eq!(refusal(&mut meeting, lost), Some(Trouble::Refused(Refusal::NoSuchRoom)));
}

#[test]
fn names_and_chat_lose_their_control_and_direction_marks_and_keep_their_limits() {
    let mut meeting = Meeting::new(1, "versus", &still(1, 0));
    let guest =
        meeting.join(destination(&["\u{202e}<b>Zoë\u{1b}[2J\n x"]), Line::of(0), Hands::Still);
    meeting.command(guest, Command::Say("hi\u{7}\u{200f}\r\nthere".into()));
    let line = &meeting.client(0).chat()[0];
    assert_eq!((&*line.name, &*line.text), ("<b>Zoë[2J x", "hi there"));
    assert_eq!(declined(&mut meeting, 0, Command::Say("é".repeat(200))), None);
    assert_eq!(declined(&mut meeting, 0, Command::Say("é".repeat(201))), Some(Refusal::BadChat));
    for name in ["", "\u{200b}", &"x".repeat(21)] {
        assert_eq!(
            refusal(&mut meeting, destination(&[name])),
            Some(Trouble::Refused(Refusal::BadName))
        );
    }
}

#[test]
fn a_party_can_change_its_names_and_size_and_a_name_is_never_used_twice() {
    let mut meeting = Meeting::new(1, "together", &still(2, 0));
    meeting.command(0, Command::Party(destination(&["p2", "p2"]).party));
    assert_eq!(names(&meeting), ["p2 2", "P2", "p2 3"]);
    assert_eq!(
        declined(&mut meeting, 1, Command::Party(destination(&["a", "b", "c"]).party)),
        Some(Refusal::NoSeat)
    );
}

#[test]
fn a_room_that_stays_empty_is_closed() {
    let mut meeting = Meeting::new(1, "versus", &still(1, 0));
    meeting.with(0, |client, _| client.leave()).run(100);
    let now = meeting.network.server_time();
    let room = meeting.network.room.as_ref().unwrap();
    assert!(
        !room.is_abandoned(now + Micros::from_secs(170))
            && room.is_abandoned(now + Micros::from_secs(181))
    );
}

/// It is never meant to be asked.
struct Mute;

impl fourfall_bot::Program for Mute {
    fn suggest(
        &mut self,
        _: &fourfall_engine::Game,
        _: usize,
        _: bool,
    ) -> std::task::Poll<Result<Vec<fourfall_bot::bitboard::Placement>, String>> {
        panic!("it was asked about a game that it cannot play")
    }

    fn forget(&mut self) {}
}

#[test]
fn a_bot_gives_up_its_seat_for_as_long_as_the_game_does_not_suit_it() {
    let guests = [Hands::Still, Hands::Still, Hands::Computer(0)].map(|own| (Line::of(10), own));
    let mut meeting = Meeting::new(1, "versus", &guests);
    meeting.guests[2].robot.guest = Some(fourfall_bot::Guest::new(Mute));
    for (words, seats) in [("versus well.width=14", 2), ("league", 3), ("pentomino", 2)] {
        meeting.command(0, Command::Rules(rules::write(&mode(words)))).run(500);
        assert_eq!(meeting.lobby().seats.len(), seats, "{words}");
    }
    meeting.command(0, Command::Ready(true)).command(1, Command::Ready(true)).run(500);
    assert_eq!(meeting.lobby().status, Status::Playing);
}

#[test]
fn a_bot_that_finds_itself_in_such_a_game_loses_unasked() {
    let guests = [Hands::Still, Hands::Computer(0)].map(|own| (Line::of(10), own));
    let mut meeting = Meeting::playing(1, "versus well.width=14 players.rounds=1", &guests);
    meeting.restart(1);
    meeting.guests[1].robot.guest = Some(fourfall_bot::Guest::new(Mute));
    let chat = meeting.run(5000).client(0).chat().clone();
    assert!(
        chat.iter().any(|line| line.text.starts_with("This bot loses: a bot needs")),
        "{chat:?}"
    );
}
