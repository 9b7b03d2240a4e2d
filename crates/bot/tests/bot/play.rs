use fourfall_engine::{Action, Button, Cell, Micros, Tile};
use fourfall_play::{LogEntry, Shifting};
use fourfall_testkit::{DATE, computed, examine, mode, reviewed};

#[test]
fn a_computer_plays_any_well_pieces_and_rules_and_its_replay_holds() {
    let modes = [
        "marathon",
        "dig",
        "classic levels.start=9",
        "arcade",
        "retro",
        "bucket",
        "basic",
        "tromino",
        "pentomino",
        "modern well.width=6",
        "modern levels.start=20",
        "dark well.width=20 well.height=30",
    ];
    for words in modes {
        let run = computed(mode(&format!("{words} computer.p1=4")), 3, 70);
        let (result, replay) = (run.series.summary(), run.to_replay(DATE));
        assert!(result.lines >= 8 && (result.won || !result.over), "{words}: {result:?}");
        assert_eq!(replay.play_through().summary(), result, "{words}");
    }
}

#[test]
fn each_level_beats_the_one_two_below_it() {
    for weak in 1..=4 {
        let words = format!("versus players.rounds=1 computer.p1={weak} computer.p2={}", weak + 2);
        assert_eq!(
            computed(mode(&words), 1, 600).series.champion().map(|player| player.0),
            Some(1),
            "{words}"
        );
    }
}

#[test]
fn the_weakest_level_is_slow_and_sends_little() {
    let run = computed(mode("marathon computer.p1=1"), 2, 120);
    let stats = &run.stats.players[0];
    assert!((30..60).contains(&stats.pieces) && stats.attack < 8, "{stats:?}");
}

#[test]
fn it_scores_quads_on_the_console_and_never_taps_faster_than_it_may() {
    for taps in [8, 12] {
        let words = format!("classic-match computer.p1=6 goal.lines=40 computer.taps={taps}");
        let run = computed(mode(&words), 1, 600);
        let shifts = run.timeline().entries().filter_map(|(at, entry)| match entry {
            LogEntry::Act { action: Action::Press(Button::Left | Button::Right), .. } => Some(at),
            _ => None,
        });
        let shifts: Vec<Micros> = shifts.collect();
        assert!(shifts.windows(2).all(|pair| (pair[1] - pair[0]).0 * taps >= 1_000_000), "{words}");
        let Some(Shifting::Taps(measured)) = run.stats.players[0].shifting() else {
            panic!("{words}")
        };
        assert!((0.85..=1.0).contains(&(measured / taps as f64)), "{measured}");
        let result = run.series.summary();
        assert!(result.won && result.score > 120_000, "{words}: {result:?}");
    }
}

#[test]
fn the_champion_digs_with_little_more_than_two_pieces_a_row() {
    let words = "dig goal.garbage=40 garbage.start=9 garbage.mess=100 computer.p1=6";
    let result = computed(mode(words), 1, 600).series.summary();
    assert!(result.won && result.pieces < 90, "{result:?}");
}

#[test]
fn partners_share_a_well_and_clear_rows() {
    let run = computed(mode("together computer.p1=3 computer.p2=3"), 1, 150);
    assert!(
        !run.series.is_over() && run.series.summary().lines >= 15,
        "{:?}",
        run.series.summary()
    );
}

#[test]
fn four_partners_keep_a_well_low() {
    let words = "together players.count=4 computer.p1=3 computer.p2=3 computer.p3=3 computer.p4=3";
    let run = computed(mode(words), 1, 100);
    let height = run.series.game.wells()[0].stack().height();
    assert!(run.series.summary().lines >= 12 && height <= 10, "{height}");
}

#[test]
fn with_one_piece_in_view_it_clears_rows_rather_than_wait_for_an_i() {
    for words in ["bucket computer.p1=4", "classic computer.p1=3"] {
        assert!(!computed(mode(words), 1, 300).series.is_over(), "{words}");
    }
}

#[test]
fn a_partner_keeps_to_its_side_and_to_the_pace_of_a_slow_player() {
    let run = computed(mode("together computer.p2=3"), 1, 60);
    let stack = run.series.game.wells()[0].stack();
    let is_partners =
        |col, row| matches!(stack.tile(Cell { col, row }), Some(Tile::Piece { player: 1, .. }));
    assert!((0..14).all(|col| (0..20).all(|row| !is_partners(col, row))));
    let [own, partners] = [0, 1].map(|player| run.stats.players[player].pieces);
    assert!((own..=own + 4).contains(&partners), "{own} and {partners}");
}

#[test]
fn the_coach_finds_nine_planted_blunders_in_ten_and_is_nearly_silent_otherwise() {
    let marks = ["marathon", "sprint", "dig goal.garbage=100", "classic"]
        .map(|words| examine(&mode(words), 40, 1..4));
    let sum = |of: fn(&fourfall_testkit::Marks) -> usize| marks.iter().map(of).sum::<usize>();
    assert!(
        sum(|m| m.planted) >= 40 && sum(|m| m.found) * 10 >= sum(|m| m.planted) * 9,
        "{marks:?}"
    );
    assert!(sum(|m| m.needless) * 100 <= sum(|m| m.pieces), "{marks:?}");
}

#[test]
fn the_piece_that_reaches_the_goal_is_no_mistake() {
    for seed in 1..=12 {
        let run = computed(mode("classic-match goal.lines=5 computer.p1=6"), seed, 600);
        let (last, review) = (run.series.summary().pieces, reviewed(run.to_replay(DATE)));
        assert!(review.lessons(None).iter().all(|lesson| lesson.turn.number < last), "{seed}");
    }
}

#[test]
fn it_keeps_a_combo_going_and_makes_perfect_clears_in_a_row() {
    for (words, seconds, least) in [("combo", 60, 55), ("perfect", 40, 3)] {
        let result = computed(mode(&format!("{words} computer.p1=3")), 1, seconds).series.summary();
        assert!(!result.over && result.score >= least, "{words}: {result:?}");
    }
}

#[test]
fn it_makes_spin_doubles_and_no_other_clear() {
    assert!(computed(mode("tsd goal.spin_doubles=10 computer.p1=3"), 1, 200).series.summary().won);
}

#[test]
fn the_coach_finds_no_fault_on_the_way_to_a_perfect_clear() {
    let run = computed(mode("perfect computer.p1=3 goal.perfect_clears=3"), 1, 60);
    assert!(run.series.summary().won);
    assert_eq!(fourfall_testkit::reviewed(run.to_replay(DATE)).lessons(None).len(), 0);
}

#[test]
fn in_a_race_it_keeps_the_whole_stack_low_and_wastes_few_pieces() {
    for (level, seed) in [(5, 1), (5, 2), (6, 3)] {
        let run = computed(mode(&format!("sprint computer.p1={level}")), seed, 100);
        let (result, stack) = (run.series.summary(), run.series.game.wells()[0].stack());
        assert!(result.won && run.stats.players[0].pieces <= 106 && stack.height() <= 7, "{seed}");
    }
}

#[test]
fn while_it_waits_for_garbage_it_keeps_its_own_rows_down() {
    for seconds in [8, 12, 16] {
        let run = computed(mode("survival computer.p1=6"), 1, seconds);
        assert!(run.series.game.wells()[0].stack().height() <= 8, "{seconds}");
    }
}
