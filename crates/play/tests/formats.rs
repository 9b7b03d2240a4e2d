//! A replay holds everything that a match can be told.

use fourfall_engine::{Action, Aim, Button, Handling, Initial, Micros, Outcome};
use fourfall_play::wire::FORMAT;
use fourfall_play::{Header, LogEntry, Match, Player, Replay};
use fourfall_testkit::{computed, mode, start};

/// The match's replay must give the same game back.
fn check_replay(run: &Match) {
    let bytes = run.to_replay(0).to_bytes();
    let replay = Replay::from_bytes(&bytes).unwrap();
    assert_eq!(replay.play_through().game, run.series.game);
    assert_eq!((u64::from(bytes[4]), replay.to_bytes()), (FORMAT, bytes));
}

fn keen() -> Handling {
    let mut handling = Handling::default();
    handling.das = Micros(83_333);
    handling.das_cut = Micros(16_667);
    handling.initial_turn = Initial::Held;
    handling.initial_hold = Initial::Tapped;
    handling.sdf_floor = true;
    handling
}

#[test]
fn every_game_is_written_in_the_newest_format() {
    let modes = [
        "versus players.count=4",
        "practice",
        "versus players.count=5",
        "league",
        "sprint deal.copies=2",
    ];
    for words in modes {
        check_replay(&start(mode(words), 0));
    }
}

#[test]
fn handling_is_kept_from_the_start_or_from_a_change_in_play() {
    let mut exact = Handling::default();
    exact.arr = Micros(8_333);
    for handling in [exact, keen()] {
        let header = Header { handling: vec![handling], ..Header::new(mode("sprint"), 0) };
        let (from_start, mut changed) = (Match::new(header), start(mode("sprint"), 0));
        changed.act(Micros::from_ms(5), Player::FIRST, Action::SetHandling(handling));
        changed.act(Micros::from_ms(9), Player::FIRST, Action::Press(Button::Left));
        check_replay(&from_start);
        check_replay(&changed);
    }
}

#[test]
fn each_choice_of_target_is_kept() {
    for aim in [Aim::Random, Aim::Attackers, Aim::Weakest, Aim::Player(0), Aim::Player(15)] {
        let mut run = start(mode("royale"), 0);
        run.act(Micros::from_ms(5), Player(1), Action::Aim(aim));
        assert_eq!(run.series.game.wells()[1].aim(), aim);
        check_replay(&run);
    }
}

#[test]
fn sixteen_computers_all_play_and_their_replay_needs_none() {
    let run =
        computed(mode("royale computer.p1=3 computer.p2=3 computer.p3=3 computer.p4=4"), 1, 8);
    assert!(run.stats.players.iter().all(|player| player.pieces >= 5));
    assert_eq!(run.stats.players.len(), 16);
    check_replay(&run);
}

#[test]
fn a_whole_team_takes_the_rounds_and_the_match() {
    let words =
        "teams computer.p1=1 computer.p2=6 computer.p3=1 computer.p4=5 handicap.p2.attack=500";
    let run = computed(mode(words), 1, 600);
    assert_eq!(run.series.wins().collect::<Vec<_>>(), [0, 2, 0, 2]);
    assert_eq!(run.series.champions().collect::<Vec<_>>(), [Player(1), Player(3)]);
    assert_eq!(run.series.game.outcome(0), Outcome::Lost);
    check_replay(&run);
}

#[test]
fn undo_takes_back_a_hold_by_itself_and_then_a_piece() {
    for pieces in [0, 2] {
        let mut run = start(mode("practice"), 0);
        let tap = |run: &mut Match, button| {
            run.act(run.series.time() + Micros::from_ms(100), Player::FIRST, Action::Tap(button));
        };
        for _ in 0..pieces {
            tap(&mut run, Button::Hard);
        }
        let arrival = run.series.game.clone();
        tap(&mut run, Button::Hold);
        assert!(run.series.can_undo());
        run.mark(LogEntry::Undo);
        assert_eq!((&run.series.game, run.stats.players[0].pieces), (&arrival, pieces));
        assert_eq!((run.series.can_undo(), run.series.can_redo()), (pieces > 0, false));
        run.mark(LogEntry::Undo);
        assert_eq!(run.series.summary().pieces, pieces.saturating_sub(1));
        check_replay(&run);
    }
}
