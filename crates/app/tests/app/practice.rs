use fourfall_app::{Event, Request};
use fourfall_engine::Micros;
use fourfall_modes::{StartPosition, fumen};
use fourfall_play::{Playback, Replay};
use fourfall_testkit::{Driver, seeded};
use fourfall_view::Fill;
use proptest::prelude::*;

use crate::records::history;

/// A board whose quiz is `#Q=[](I)TSLOZJ`, written by the reference encoder.
const QUIZ: &str = "v115@AhwhDeAtAeh0AewhilBtAeg0RpwhglR4AtwwAeg0Rp?whR4AeywJe5DYaAFLDmClcJSAVDEHBEooRBJoAVBUNMgC6/?AAAvhBdlBPsB";

fn starred(driver: &Driver) -> Vec<(i32, i32)> {
    driver.cells(Fill::Advice)
}

#[test]
fn backspace_takes_pieces_back_and_redo_plays_them_again() {
    let mut driver = Driver::playing("practice");
    let mut seen = Vec::new();
    for keys in ["Left Left Left Space", "@100 C Space", "@100 Right Right Right Space"] {
        seen.push((driver.board().well, driver.board().seats));
        driver.keys(keys).wait(400);
    }
    let last = driver.cells(Fill::Stack);
    for earlier in seen.iter().rev() {
        assert_eq!(&(driver.keys("Backspace").board().well, driver.board().seats), earlier);
    }
    assert_eq!(driver.keys("Backspace N N N N").cells(Fill::Stack), last);
    assert_eq!(
        driver.keys("U U Left Space N").cells(Fill::Stack).len(),
        8,
        "a new piece ends the redo"
    );
}

#[test]
fn a_key_held_as_a_piece_arrived_is_not_held_again_by_undo() {
    let mut driver = Driver::playing("practice");
    driver.keys("+Left Space @20 -Left @100 Space Backspace");
    let column = driver.column();
    assert_eq!(driver.wait(1000).column(), column);
}

#[test]
fn topping_out_can_be_undone_and_the_replay_of_it_all_is_the_same_however_it_is_sought() {
    let mut driver = Driver::playing("practice gravity.on=true levels.start=15 lock.delay=500");
    let fill = |driver: &mut Driver| {
        while driver.dialog().is_none() {
            driver.wait(130);
        }
    };
    fill(&mut driver);
    assert!(history(driver.wait(5000)).is_empty());
    assert!(driver.keys("Backspace Backspace Backspace N Left Left Left").dialog().is_none());
    fill(&mut driver);
    assert!(driver.keys("@1000 Enter").words().contains("with help"));
    let replay = Replay::from_bytes(&driver.file(&history(&driver)[0].replay_name())).unwrap();
    let mut playback = Playback::new(replay.clone());
    for step in 0..=replay.end.ms() / 7 + 1 {
        playback.seek(Micros::from_ms(7 * step));
    }
    assert_eq!(
        (playback.series(), playback.series().summary()),
        (&replay.play_through(), replay.result)
    );
}

#[test]
fn undo_still_works_after_a_restart() {
    let mut driver = Driver::playing("practice");
    driver.keys("Space @100 Space @100");
    assert_eq!(driver.relaunch().open("Continue").keys("U").cells(Fill::Stack).len(), 4);
}

#[test]
fn a_hint_shows_until_the_piece_locks_and_its_game_is_ranked_apart() {
    let mut driver = Driver::playing(
        "marathon practice.hints=true setup.queue=OI setup.board=['#########.','#########.','#########.','#########.']",
    );
    assert_eq!(starred(driver.keys("T @300")), [(9, 0), (9, 1), (9, 2), (9, 3)]);
    assert_eq!(driver.play().advice.unwrap(), "Hold, then put the I on the stars.");
    assert_eq!(starred(driver.keys("Space")), []);
    assert!(history(driver.top_out())[0].variant.ends_with(", assisted"));
    assert_eq!(starred(Driver::playing("marathon").keys("T @300")), []);
}

#[test]
fn needless_keys_get_the_shorter_way_but_a_tuck_does_not() {
    let mut driver = Driver::playing(
        "practice setup.queue=OOO setup.board=['........##','..........','..........']",
    );
    let mut advice = |keys| driver.keys(keys).play().advice.unwrap();
    assert_eq!(
        advice("Left Left Down Left Left Space"),
        "That took 4 keys. Shorter: press ← to the wall."
    );
    assert_eq!(advice("+Down @2000 -Down Right Right Right Right Space"), "");
}

#[test]
fn stored_keys_keep_their_use_and_the_new_commands_make_way() {
    let mut driver =
        Driver::with_file("settings.toml", "keys.solo.hold = 'T'\nkeys.solo.180 = 'Backspace'");
    assert_eq!(driver.app.problems(), Vec::<String>::new());
    let hints = driver.open("All modes").open("Practice").count_down().view().hints;
    let key = |does: &str| hints.iter().find(|hint| hint.does == does).unwrap().keys();
    assert_eq!([key("hold"), key("undo"), key("hint")], ["T", "U", "0"]);
}

#[test]
fn a_pasted_fumen_starts_practice_and_copies_out_as_it_came() {
    let mut driver = Driver::fresh();
    driver.send(Event::Paste(format!("https://fumen.zui.jp/?{QUIZ}\n"))).count_down().keys("Esc F");
    let [Request::Copy(code)] = &driver.app.take_requests()[..] else {
        panic!("nothing was copied")
    };
    let (pasted, copied) = (fumen::read(QUIZ).unwrap(), fumen::read(code).unwrap());
    assert_eq!((pasted.board[0].as_str(), pasted.queue.as_str()), ("...I....Z.", "ITSLOZJ"));
    assert_eq!((copied.board, copied.queue.as_str()), (pasted.board, "ITSLOZ"));
    assert!(driver.words().replace(' ', "").contains(code));
}

#[test]
fn a_bad_fumen_is_explained_and_nothing_starts() {
    let cases = [
        ("v115@HhglIeglBeR4DewwhlR4Rpg0AexwI8Ae/INvhAAAA", "outside the field"),
        ("v115@vhAAg", "cut short"),
        ("v115@", "cut short"),
        ("v115@vh!AgH", "it has a “!”"),
        ("v110@7eAA4G", "old v110"),
        ("https://tinyurl.com/abcd", "short link"),
        ("hello", "starts with v115@"),
    ];
    for (code, cause) in cases {
        let mut driver = Driver::fresh();
        driver.open("All modes").choose("Practice").keys("F").send(Event::Paste(code.into()));
        assert!(driver.keys("Enter").words().contains(cause), "{code}: {}", driver.words());
    }
}

#[test]
fn an_empty_position_is_written_as_the_reference_encoder_writes_it() {
    assert_eq!(fumen::write(&StartPosition::default(), 10).unwrap(), "v115@vhAAgH");
    assert!(fumen::write(&StartPosition::default(), 12).unwrap_err().contains("10 wide"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_position_survives_a_fumen(
        board in proptest::collection::vec("[.IOTLJSZ#]{9}[IZ#]", 0..=23),
        queue in "[IOTLJSZ]{1,7}",
        hold in "[IOTLJSZ]?",
    ) {
        let opening = StartPosition { board, queue, hold };
        prop_assert_eq!(fumen::read(&fumen::write(&opening, 10).unwrap()), Ok(opening));
    }

    #[test]
    fn a_fumen_with_a_typo_starts_a_game_or_says_why_not(at in 0..QUIZ.len(), typo in "[ -~é]{0,2}") {
        let mut driver = Driver::fresh();
        let view = driver.send(Event::Paste([&QUIZ[..at], &typo, &QUIZ[at + 1..]].concat())).view();
        prop_assert!(view.notice.is_some() || driver.play().title == "Practice");
    }
}

#[test]
fn a_piece_put_on_the_stars_is_acknowledged() {
    let mut driver = Driver::playing(
        "practice controls.hold=false setup.queue=OTTTTT setup.board=['####..####','####..####']",
    );
    assert_eq!(driver.keys("T @300 Space").play().advice.unwrap(), "Right on the stars.");
}

#[test]
fn what_was_taken_back_counts_for_nothing_and_a_goal_ends_the_game_as_usual() {
    let mut driver = Driver::playing(
        "practice goal.lines=2 setup.queue=II setup.board=['###....###','###....###']",
    );
    driver.keys("Right Space U Space U N U Space @100 Space @1000");
    assert_eq!(["Pieces", "Singles"].map(|label| driver.stat(label)), ["2", "2"]);
    let words = driver.keys("C @2000 End Left").words();
    assert!(words.contains("Piece 2 at") && words.contains("100%"), "{words}");
}

#[test]
fn backspace_restarts_a_paused_game_for_a_player_who_bound_it_so() {
    let mut driver = Driver::with_file("settings.toml", "keys.game.restart = 'Backspace'");
    assert_eq!(
        driver.open("Marathon").count_down().keys("Space Esc Backspace").cells(Fill::Stack),
        []
    );
}

#[test]
fn a_path_pasted_into_the_menu_is_left_to_the_host_to_find() {
    let path = "'/games/my best.ffr' ";
    let requests = Driver::fresh().send(Event::Paste(path.into())).app.take_requests();
    assert_eq!(requests, [Request::Open(path.into())]);
}

#[test]
fn a_hint_keeps_a_perfect_clear_open() {
    let board = "setup.board=['LLL.....SS','LOO....SST','JOO...ZZTT','JJJ....ZZT']";
    let mut driver = Driver::playing(&format!("practice {board} setup.hold=I setup.queue=TJLOSZI"));
    let cells = starred(driver.keys("T @1000"));
    let filled = |row: i32, col: i32| {
        if cells.contains(&(col, row)) {
            '#'
        } else {
            ["###....###", "###...####", "###....###", "###.....##"][row as usize].as_bytes()
                [col as usize] as char
        }
    };
    let rows: Vec<String> = (0..4)
        .rev()
        .map(|row| (0..10).map(|col| filled(row, col)).collect())
        .filter(|row: &String| row.contains('.'))
        .collect();
    let held = if driver.play().advice.unwrap().contains("the T") { "I" } else { "T" };
    let after = fourfall_learn::stacks::puzzle(
        StartPosition { board: rows, queue: "JLO".into(), hold: held.into() },
        &[(fourfall_engine::rules::Count::Perfects, 1)],
    );
    assert!(fourfall_bot::solver::Solver::solve(&after.start(), usize::MAX).is_some(), "{cells:?}");
}

#[test]
fn after_hold_a_hint_is_for_the_piece_in_play() {
    let mut driver = Driver::playing("practice setup.queue=IZOOOO setup.board=['###....###']");
    assert_eq!(driver.keys("T @1000").play().advice.unwrap(), "Put the I on the stars.");
    assert_eq!(driver.keys("C @1000").play().advice.unwrap(), "Put the Z on the stars.");
}

#[test]
fn undo_with_nothing_to_undo_is_no_help() {
    let mut driver = Driver::playing("practice");
    driver.keys("U");
    while driver.dialog().is_none() {
        driver.keys("Space @100");
    }
    assert!(!driver.keys("@1000 Enter @1000").words().contains("with help"));
}

#[test]
fn an_unfinished_game_is_listed_with_the_time_that_undo_left_it() {
    let mut driver = Driver::playing("practice");
    driver.keys("@2100 Space @4000 Space U");
    assert_eq!(driver.stat("Time"), "0:02");
    let menu = driver.keys("Esc Q").words();
    assert!(menu.contains("0:02 played"), "{menu}");
}
