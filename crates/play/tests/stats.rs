//! The figures of a match, live and from its replay.

use fourfall_engine::rules::Count;
use fourfall_engine::{Action, Button, Failure, Micros};
use fourfall_play::{LogEntry, Match, Pace, Playback, Player, Replay, Shifting, Stats};
use fourfall_testkit::{computed, mode, stack, start};

use Button::{Cw, Hard, Left, Right};

/// An upright I against the right wall.
const QUAD: [Button; 6] = [Cw, Right, Right, Right, Right, Hard];

fn board(row: &str, rows: usize) -> String {
    format!("setup.board=[{}]", format!("'{row}',").repeat(rows))
}

/// Presses and releases each of `buttons` at that millisecond.
fn press(run: &mut Match, player: usize, ms: u64, buttons: &[Button]) {
    for &button in buttons {
        for action in [Action::Press(button), Action::Release(button)] {
            run.act(Micros::from_ms(ms), Player(player), action);
        }
    }
}

/// A game in which a single is cleared at each of `times`.
fn singles(words: &str, times: &[u64]) -> Match {
    let mut run =
        start(mode(&format!("{words} setup.queue=IIIIIIII {}", board("###....###", 8))), 0);
    for &ms in times {
        press(&mut run, 0, ms, &[Hard]);
    }
    run
}

#[test]
fn the_rates_are_those_that_players_quote() {
    let mut run = start(mode(&format!("modern setup.queue=IO {}", board("#########.", 5))), 0);
    assert_eq!(run.stats.rates(Player::FIRST, Micros::ZERO).vs, 0.0);
    press(&mut run, 0, 500, &QUAD);
    press(&mut run, 0, 900, &[Hard]);
    let rates = run.stats.rates(Player::FIRST, Micros::from_secs(4));
    assert_eq!(
        [rates.pps, rates.kpp, rates.apm, rates.app, rates.vs],
        [0.5, 3.5, 60.0, 2.0, 200.0]
    );
    assert_eq!((rates.finesse, run.stats.players[0].faults), (Some(50.0), 3));
}

#[test]
fn quad_rate_burn_drought_and_piece_counts_follow_the_locks() {
    let mut run = start(mode(&format!("modern setup.queue=IIOOI {}", board("#########.", 5))), 0);
    press(&mut run, 0, 100, &QUAD);
    press(&mut run, 0, 200, &QUAD);
    press(&mut run, 0, 300, &[Hard]);
    press(&mut run, 0, 400, &[Hard]);
    let own = &run.stats.players[0];
    assert_eq!((own.burn, own.drought, &own.by_kind[..3]), (1, 2, &[2, 2, 0][..]));
    press(&mut run, 0, 500, &[Hard]);
    let own = &run.stats.players[0];
    assert_eq!((own.drought, own.longest_drought), (0, 2));
    assert_eq!(run.stats.rates(Player::FIRST, run.series.time()).quad_rate, 80.0);
}

#[test]
fn pace_compares_the_last_split_that_both_games_reached() {
    let best = singles("sprint", &[100, 400, 500, 900]).stats.splits;
    let pace = |times, every| singles("sprint", times).stats.splits.pace(&best, every);
    assert_eq!(pace(&[300], 1), Some(Pace::Behind(Micros::from_ms(200))));
    assert_eq!(pace(&[300], 2), None);
    assert_eq!(pace(&[200, 300, 800], 2), Some(Pace::Ahead(Micros::from_ms(100))));
    let slow = singles("sprint", &[300]).stats.splits;
    assert_eq!(slow.lead(&best, Micros::from_ms(500)), -2);
}

#[test]
fn splits_are_of_what_the_mode_is_about() {
    let counts = ["sprint", "dig", "ultra", "tsd", "perfect", "arcade", "modern"]
        .map(|name| Stats::new(&mode(name)).splits.count);
    use Count::*;
    assert_eq!(counts, [Lines, Garbage, Score, SpinDoubles, Perfects, Level, Lines]);
}

#[test]
fn section_times_add_up_to_the_game() {
    let run = stack(mode("arcade levels.start=90 goal.level=230"), 1, 200, 60);
    let sections = run.stats.sections(run.series.time());
    let spans: Vec<_> = sections.iter().map(|one| (one.from, one.to, one.is_done)).collect();
    assert_eq!(spans, [(90, 100, true), (100, 200, true), (200, 230, true)]);
    assert_eq!(sections.iter().map(|one| one.time.0).sum::<u64>(), run.series.time().0);
}

#[test]
fn undo_takes_back_splits_and_sections_and_redo_restores_them() {
    let mut run = singles("practice levels.every=1", &[100, 200, 300]);
    let now = run.series.time();
    let whole = (run.stats.splits.clone(), run.stats.sections(now), run.stats.rows.clone());
    run.mark(LogEntry::Undo);
    run.mark(LogEntry::Undo);
    assert_eq!((run.stats.splits.made(), run.stats.sections(now).len()), (1, 2));
    run.mark(LogEntry::Redo);
    run.mark(LogEntry::Redo);
    assert_eq!((run.stats.splits.clone(), run.stats.sections(now), run.stats.rows), whole);
}

#[test]
fn a_players_clock_stops_while_they_are_out() {
    let mut run = start(mode("versus players.count=3"), 0);
    for (player, from) in [(0, 0), (1, 3000)] {
        for drop in 1..20 {
            press(&mut run, player, from + 100 * drop, &[Hard]);
        }
    }
    let out = run.series.game.wells()[0].ended_at().unwrap();
    run.mark(LogEntry::NextRound);
    let now = run.series.time() + Micros::from_secs(1);
    let times = [0, 2].map(|player| run.stats.rates(Player(player), now).time);
    assert_eq!(times, [out + Micros::from_secs(1), now]);
}

#[test]
fn a_replay_gives_the_figures_that_the_match_had_at_any_moment() {
    let live = computed(mode("league computer.p1=5 computer.p2=4 attack.opening=0"), 3, 25);
    let replay = Replay::from_bytes(&live.to_replay(0).to_bytes()).unwrap();
    let stats = Stats::of(&replay);
    assert_eq!((&stats.players, &stats.splits), (&live.stats.players, &live.stats.splits));
    let [one, other] = &stats.players[..] else { panic!("two players") };
    assert!(one.sent > 0 && one.sent == other.received && one.attack == one.sent + one.cancelled);

    let (middle, mut playback) = (Micros::from_secs(12), Playback::new(replay.clone()));
    playback.seek(replay.end);
    playback.seek(middle);
    assert_eq!(playback.stats().players, Match::resume(&replay, middle, ()).stats.players);
}

#[test]
fn finesse_faults_fail_at_the_lock_however_the_match_is_advanced() {
    let mut run = start(mode("modern fail.faults=3 levels.start=20"), 0);
    press(&mut run, 0, 100, &[Left, Right]);
    press(&mut run, 0, 900, &[Right, Left]);
    for ms in 900..3000 {
        run.advance(Micros::from_ms(ms));
    }
    let well = &run.series.game.wells()[0];
    assert_eq!((well.failure(), well.tally().pieces), (Some(Failure::Limit(Count::Faults)), 2));
    let mut replay = run.to_replay(0);
    replay.end = Micros::from_secs(50);
    assert_eq!(replay.play_through().game.checksum(), run.series.game.checksum());
}

#[test]
fn a_tap_rate_counts_only_runs_one_way_and_held_keys_are_das() {
    let shifting = |is_held: bool| {
        let mut run = start(mode("classic"), 1);
        for (start, button) in [(2000, Left), (3500, Right), (5000, Left)] {
            for tap in 0..if is_held { 1 } else { 4 } {
                let (down, up) =
                    (start + 80 * tap, start + 80 * tap + if is_held { 1000 } else { 40 });
                run.act(Micros::from_ms(down), Player::FIRST, Action::Press(button));
                run.act(Micros::from_ms(up), Player::FIRST, Action::Release(button));
            }
        }
        run.stats.players[0].shifting()
    };
    assert_eq!([false, true].map(shifting), [Some(Shifting::Taps(12.5)), Some(Shifting::Das)]);
    let gap = |shifting| fourfall_play::hands(&mode("classic"), Some(shifting)).gap.ms();
    assert_eq!([Shifting::Taps(12.5), Shifting::Das].map(gap), [80, 99]);
}
