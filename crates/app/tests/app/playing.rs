use fourfall_app::Event;
use fourfall_engine::Micros;
use fourfall_testkit::Driver;
use fourfall_view::{Banner, Control, Fill, Intent};

fn pieces_locked(driver: &Driver) -> usize {
    driver.cells(Fill::Stack).len() / 4
}

#[test]
fn the_countdown_counts_three_and_no_key_acts_during_it() {
    let mut driver = Driver::opening("marathon");
    let start = driver.cells(Fill::Live);
    let banners =
        ["Space Left", "@450", "@450", "@450"].map(|keys| driver.keys(keys).board().banner);
    assert_eq!(
        banners,
        [Some(Banner::Countdown(3)), Some(Banner::Countdown(2)), Some(Banner::Countdown(1)), None]
    );
    assert_eq!((driver.cells(Fill::Live), pieces_locked(&driver)), (start, 0));
}

#[test]
fn a_direction_held_through_the_countdown_is_charged() {
    for held in ["+Left", "=Left"] {
        assert_eq!(Driver::opening("marathon").keys(held).count_down().wait(100).column(), 0);
    }
}

#[test]
fn losing_focus_pauses_and_releases_every_key() {
    let mut driver = Driver::playing("marathon");
    driver.keys("+Left +Down @20").send(Event::Interrupted);
    let held = driver.cells(Fill::Live);
    assert!(driver.is_paused());
    assert_eq!(driver.keys("@5000 Enter @1350 @900").cells(Fill::Live), held);
    assert_eq!(driver.keys("+Left").column(), held[0].0 - 1, "the key works again");
}

#[test]
fn the_systems_key_repeat_adds_no_step() {
    let (mut plain, mut repeated) = (Driver::playing("marathon"), Driver::playing("marathon"));
    plain.keys("+Right @170");
    repeated.keys("+Right @50 =Right @50 =Right +Right @50 =Right @20");
    assert_eq!(plain.cells(Fill::Live), repeated.cells(Fill::Live));
}

#[test]
fn two_keys_for_one_turn_each_turn() {
    let (mut overlapped, mut apart) = (Driver::playing("marathon"), Driver::playing("marathon"));
    assert_eq!(
        overlapped.keys("+Up +X -Up -X").cells(Fill::Live),
        apart.keys("X X").cells(Fill::Live)
    );
}

#[test]
fn a_held_hard_drop_drops_one_piece_without_releases_too() {
    for (delay, repeat) in [(250, 33), (500, 30), (660, 40), (500, 90)] {
        let mut driver = Driver::playing("marathon");
        driver.keys(&format!("~Space @{delay} {} @500", format!("~Space @{repeat} ").repeat(40)));
        assert_eq!(pieces_locked(&driver), 1, "{delay} ms, then every {repeat}");
    }
}

#[test]
fn deliberate_drops_all_count_and_one_after_a_move_never_waits() {
    let mut driver = Driver::playing("marathon");
    assert_eq!(pieces_locked(driver.keys("~Space @60 ~Left @20 ~Space")), 2);
    assert_eq!(pieces_locked(driver.keys("@200 ~Space @200 ~Space @95")), 4);
    assert_eq!(
        pieces_locked(driver.keys("@200 ~Space ~Right")),
        5,
        "another key settles it at once"
    );
}

#[test]
fn a_pause_stops_everything_queues_nothing_and_enter_resumes() {
    let mut driver = Driver::playing("marathon");
    driver.keys("Space @2500 Esc");
    let paused = driver.view();
    assert_eq!(driver.app.next_wake(), None);
    assert_eq!(driver.keys("Left Down Up Space X C +Right @60000").view().body, paused.body);
    assert_eq!(driver.focus(), "Resume");
    let before = driver.cells(Fill::Live);
    driver.keys("Enter @1350 @400");
    assert_eq!((driver.cells(Fill::Live), driver.stat("Time")), (before, "0:02".into()));
    assert_eq!((driver.is_paused(), pieces_locked(&driver)), (false, 1));
}

#[test]
fn a_timed_game_hides_its_well_and_previews_while_paused() {
    for (mode, hidden) in [("sprint", true), ("ultra", true), ("marathon", false)] {
        let mut driver = Driver::playing(mode);
        driver.keys("Space Esc");
        assert_eq!(driver.cells(Fill::Stack).is_empty(), hidden, "{mode}");
        assert_eq!(driver.board().seats[0].next.iter().all(Option::is_none), hidden, "{mode}");
    }
}

#[test]
fn time_that_the_player_never_saw_is_not_played() {
    let mut driver = Driver::playing("marathon");
    driver.now = driver.now + Micros::from_secs(600);
    driver.app.advance(driver.now);
    assert_eq!((driver.is_paused(), driver.stat("Time")), (true, "0:01".into()));
}

#[test]
fn restart_is_one_key_early_on_and_two_in_a_long_game() {
    let mut driver = Driver::playing("marathon");
    assert_eq!(pieces_locked(driver.keys("Space R")), 0);
    driver.count_down().keys("Space @11000 R");
    assert_eq!(
        (pieces_locked(&driver), driver.play().status[0].as_str()),
        (1, "Press R again to restart")
    );
    assert_eq!(pieces_locked(driver.keys("@3000 R")), 1, "the first press has lapsed");
    assert_eq!(pieces_locked(driver.keys("@500 R")), 0);
}

#[test]
fn a_clear_flashes_without_delaying_the_next_piece() {
    let mut driver = Driver::playing(r#"sprint well.width=4 piece=[{art="XXXX"}]"#);
    driver.keys("Space");
    let before = driver.cells(Fill::Live);
    assert!((0..4).any(|row| driver.board().well.tile(-1, row).glow == 255));
    assert_ne!(driver.keys("Down").cells(Fill::Live), before);
}

#[test]
fn the_player_is_warned_and_then_told_which_rule_ended_the_game() {
    let mut driver = Driver::playing("marathon");
    assert!(!driver.board().danger);
    while !driver.board().danger {
        driver.keys("@100 Space");
    }
    assert_eq!(driver.board().banner, None, "the warning comes before the end");
    let words = driver.top_out().words();
    assert!(
        words.starts_with("Game over\n") && words.contains("A piece landed above the well."),
        "{words}"
    );
}

#[test]
fn marathon_sprint_and_ultra_each_reach_a_result_and_retry_on_one_key() {
    for (mode, figure, value) in
        [("marathon", "Level", "16"), ("sprint", "Pieces", ""), ("ultra", "Time", "2:00.000")]
    {
        // Level 15 is too fast for a player who plans only from the spawn place.
        let mode = &format!("{mode} gravity.curve=1000");
        let mut driver = Driver::playing(mode);
        let (pieces, pace) = if figure == "Time" { (100, 250) } else { (400, 45) };
        driver.stack(mode, 1, pieces, pace);
        while driver.board().banner.is_none() {
            driver.wait(500);
        }
        driver.keys("Enter").wait(900);
        assert!(driver.words().starts_with("Finished"), "{mode}: {}", driver.words());
        assert!(driver.stat(figure).starts_with(value), "{mode}: {}", driver.stat(figure));
        assert_eq!(driver.keys("Enter").board().banner, Some(Banner::Countdown(3)));
    }
}

#[test]
fn daily_deals_from_the_utc_date() {
    let first_pieces = |seed| {
        let mut driver = Driver::fresh();
        driver.app.play(fourfall_testkit::mode("daily"), seed);
        driver.board().seats[0].next.clone()
    };
    assert_eq!(first_pieces(None), first_pieces(Some(20261225)));
    assert_ne!(first_pieces(None), first_pieces(Some(20261226)));
}

#[test]
fn every_command_has_a_default_key_that_any_terminal_reports() {
    use fourfall_input::{Bindings, Command, Profile};
    let commands = Profile::ALL.into_iter().flat_map(Profile::commands);
    for command in commands.chain([Command::Pause, Command::Restart]) {
        assert!(!Bindings::default().keys(command)[0].is_modifier(), "{command:?}");
    }
}

#[test]
fn the_pause_dialog_has_a_cursor() {
    let mut driver = Driver::playing("marathon");
    assert_eq!(driver.keys("Space Esc Down").focus(), "Restart");
    assert_eq!(pieces_locked(driver.keys("Enter")), 0, "the second choice restarts");
}

#[test]
fn untouched_console_and_arcade_games_wake_under_ten_times_a_second() {
    for mode in ["classic", "arcade"] {
        let mut driver = Driver::playing(mode);
        let (end, mut wakes) = (driver.now + Micros::from_secs(10), 0);
        while let Some(wake) = driver.app.next_wake().filter(|&wake| wake < end) {
            driver.app.advance(wake);
            wakes += 1;
        }
        assert!((10..100).contains(&wakes), "{mode} woke {wakes} times in ten seconds");
    }
}

#[test]
fn taps_that_come_at_one_instant_each_move_the_piece_in_a_game_with_frames() {
    for mode in ["classic", "arcade", "marathon"] {
        let mut driver = Driver::playing(mode);
        let start = driver.wait(5).column();
        for _ in 0..3 {
            driver.send(Event::Click(Intent::Tap(Control::Left)));
        }
        assert_eq!(driver.wait(100).column(), start - 3, "a drag in {mode}");
        assert_eq!(
            driver.keys("~Right ~Right ~Right ~Left @100").column(),
            start - 1,
            "keys in {mode}"
        );
    }
}

#[test]
fn a_game_that_ends_under_the_top_does_not_say_that_the_stack_reached_it() {
    let tower = vec!["'#########.'"; 18].join(",");
    let mut driver =
        Driver::playing(&format!("bucket spawn.random_turn=true setup.board=[{tower}]"));
    let words = driver.top_out().words();
    assert!(words.contains("The stack was in the way of a new piece."), "{words}");
}
