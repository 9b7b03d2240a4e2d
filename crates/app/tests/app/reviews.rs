use fourfall_app::present::coach;
use fourfall_bot::coach::{Grade, Judged};
use fourfall_bot::solver::Step;
use fourfall_engine::{Action, Button, Micros};
use fourfall_modes::{Puzzle, StartPosition};
use fourfall_play::Replay;
use fourfall_testkit::{DATE, Driver, Table, mode, reviewed, spoiled, start};
use fourfall_ui::{Medium, Node, Picture};
use fourfall_view::Fill;

/// The coach's words on the first piece, after those taps and a hard drop.
fn verdict(words: &str, queue: &str, board: &str, taps: &[Button]) -> String {
    let rows: Vec<String> = board.split_whitespace().map(|row| format!("'{row}'")).collect();
    let mut run =
        start(mode(&format!("{words} setup.queue={queue} setup.board=[{}]", rows.join(","))), 1);
    for (step, &button) in (1..).zip(taps.iter().chain([&Button::Hard])) {
        run.act(Micros::from_ms(100 * step), fourfall_play::Player::FIRST, Action::Tap(button));
    }
    let review = reviewed(run.to_replay(DATE));
    review
        .lessons(None)
        .first()
        .map_or(String::new(), |one| format!("{} {}", coach::reason(one), coach::advice(one)))
}

#[test]
fn each_reason_is_drawn_from_the_position() {
    use Button::*;
    let well = &"#########. ".repeat(4);
    let slot = "##........ #...###### ##.#######";
    let cases: [(_, _, _, &[Button], _); 5] = [
        ("sprint", "SOLJTZ", "", &[], "It made a hole in column 6."),
        ("marathon", "OLJSIZ", well, &[Right; 4], "It covered the well in column 10."),
        ("marathon", "OLTSIZ", slot, &[Left; 2], "It spoiled a T-slot in column 3"),
        ("marathon", "TLJSOZ", slot, &[Right; 4], "spin the T into columns 2 to 4."),
        (
            "dig",
            "IOLJST",
            ".....##### ########.# #.########",
            &[Cw, Right, Right, Right],
            "It buried a hole in column 9",
        ),
    ];
    for (words, queue, board, taps, wanted) in cases {
        let said = verdict(words, queue, board, taps);
        assert!(said.contains(wanted), "{wanted}: {said}");
    }
}

#[test]
fn a_missed_finish_a_missed_perfect_clear_and_a_misdrop_are_seen() {
    let well = "##........ #########. #########.";
    let said = verdict("sprint goal.lines=1 setup.hold=I", "OSZOSZ", well, &[]);
    assert!(
        said.starts_with("It missed the finish") && said.contains("hold, then drop the I"),
        "{said}"
    );
    let said = verdict("marathon", "ITLJSZ", "....######", &[Button::Left; 2]);
    assert!(said.starts_with("A misdrop, one column off. It missed a perfect clear"), "{said}");
    // The better place is one column over, but under the roof.
    let said = verdict("sprint goal.lines=1", "ITLJSZ", "...####... .......... ####....##", &[]);
    assert!(said.starts_with("It missed the finish") && said.contains("lower the I"), "{said}");
    let said = verdict(
        "marathon setup.hold=I",
        "TJLOSZI",
        "LLL.....SS LOO....SST JOO...ZZTT JJJ....ZZT",
        &[Button::Left; 3],
    );
    assert!(said.contains("The next 4 pieces could have emptied the well"), "{said}");
}

#[test]
fn lessons_are_ranked_by_what_they_cost_and_go_on_with_the_better_line() {
    let review = reviewed(spoiled(mode("marathon"), 3, 60, 0, &[6, 12, 18, 24, 30, 36, 42]).0);
    let mut losses: Vec<f32> = review.lessons(None).iter().map(|lesson| lesson.loss).collect();
    losses.dedup();
    assert!(losses.len() >= 5 && losses.is_sorted_by(|one, other| one > other), "{losses:?}");
    assert_eq!(coach::then(review.lessons(None)[0]).matches(" column").count(), 3);
}

#[test]
fn advice_suits_the_goal() {
    let (board, taps) = ("##........ #...###### ##.#######", [Button::Right; 4]);
    assert!(verdict("ultra", "TLJSOZ", board, &taps).contains("T-spin"));
    assert!(!verdict("sprint", "TLJSOZ", board, &taps).contains("T-spin"));
}

#[test]
fn pieces_that_the_player_could_not_see_change_nothing() {
    let said = |queue| {
        verdict("marathon deal.previews=2", queue, &"#########. ".repeat(4), &[Button::Right; 4])
    };
    assert!(!said("OLJIII").is_empty());
    assert_eq!(said("OLJIII"), said("OLJSZS"));
}

#[test]
fn every_better_placement_can_be_played_at_that_gravity() {
    for words in ["marathon levels.start=15", "classic levels.start=18"] {
        let review = reviewed(spoiled(mode(words), 1, 40, 10, &[5, 15, 25]).0);
        assert!(!review.lessons(None).is_empty());
        for lesson in review.lessons(None) {
            let mut table = Table { game: lesson.turn.game.clone(), events: Vec::new() };
            table = table.handling(|handling| handling.drop_guard = Micros::ZERO);
            table.keys("-soft -hard");
            for input in &lesson.better.inputs {
                table.events.extend(table.game.apply(fourfall_engine::Input::new(
                    input.at,
                    0,
                    input.action,
                )));
            }
            table.events.extend(table.game.advance(table.game.now() + Micros::from_ms(20)));
            assert_eq!(
                table.locks().first(),
                Some(&lesson.better.lock),
                "{words} {:?}",
                lesson.better.inputs
            );
        }
    }
}

#[test]
fn the_board_shows_progress_then_both_placements_and_offers_the_position() {
    let mut driver = Driver::playing("marathon");
    assert!(driver.top_out().keys("C").words().contains("Thinking"));
    let well = |driver: &Driver| {
        let view = driver.view();
        let mut pictures = view.tree().unwrap().walk().filter_map(Node::picture);
        pictures.find(|own| matches!(own, Picture::Position(_))).cloned().unwrap()
    };
    let played = well(driver.wait(5000));
    assert_eq!(driver.app.next_wake(), None);
    assert_ne!(well(driver.keys("B")), played);
    assert_eq!(well(driver.keys("B")), played);
    assert!(driver.keys("Enter").cells(Fill::Advice).len() == 4);
    let before = (driver.cells(Fill::Stack), driver.cells(Fill::Live));
    driver.keys("@60000 Space @1000 U R");
    assert_eq!(
        (driver.cells(Fill::Stack), driver.cells(Fill::Live)),
        before,
        "nothing falls, and undo works"
    );
    assert_eq!(driver.cells(Fill::Advice).len(), 4, "the lesson stays");
    assert!(driver.keys("Esc Q").words().contains("Better: "));
    assert!(fourfall_store::Storage::list(&*driver.storage, "saves").is_empty());
}

#[test]
fn the_coach_says_where_it_cannot_help() {
    for (words, why) in [("dark", "could not see"), ("pentomino", "four cells")] {
        let notice = Driver::playing(words).top_out().keys("V C").view().notice;
        assert!(notice.unwrap().contains(why));
    }
}

fn reviewing() -> Driver {
    let mut driver = Driver::playing("marathon");
    driver.top_out().keys("C").wait(5000);
    driver
}

#[test]
fn the_board_goes_by_mistake_with_a_key_or_a_finger_and_comes_back_where_it_was() {
    let mut driver = reviewing();
    let first = driver.words();
    let second = driver.keys("Down").words();
    assert_ne!(first, second);
    let place = driver.app.place();
    let mut driver = driver.relaunch();
    driver.app.return_to(&place);
    assert_eq!(driver.wait(5000).words(), second);
    driver.app.set_medium(Medium::cells(40, 40));
    let narrow = driver.words();
    assert_ne!(driver.click("Next mistake").words(), narrow);
    assert_eq!(driver.keys("Up").words(), narrow);
}

#[test]
fn mistakes_wait_costliest_first_with_their_moves_until_they_are_solved_from_the_review() {
    let mut driver = reviewing();
    let waiting = |driver: &Driver| {
        let progress = fourfall_store::progress::load(driver.app.store());
        progress.mistakes().into_iter().map(|(_, mistake)| mistake).collect::<Vec<_>>()
    };
    let before = waiting(&driver);
    assert!(before.len() == 3 && before.is_sorted_by(|one, next| one.cost >= next.cost));
    let mut other = Driver::on(driver.storage.clone());
    let marked = other.open("Learn").open("Your mistakes").cells(Fill::Advice);
    assert!(
        marked.len() == 4
            && marked.iter().all(|cell| before[0].played.iter().any(|own| own.0 == cell.0))
    );

    let solution = fourfall_modes::Puzzle::read("mistakes", &before[0].puzzle).unwrap().solution;
    driver.keys("Enter").moves(&solution).wait(700);
    assert_eq!(waiting(&driver), before[1..]);
}

#[test]
fn a_better_line_can_be_played_as_it_is_told_and_is_drawn_on_free_cells() {
    let (mut pictured, mut raised, mut held, mut pressed) = (0, 0, 0, 0);
    let duel = fourfall_testkit::computed(
        mode("league computer.p1=3 computer.p2=4 players.rounds=3"),
        1,
        120,
    );
    let spoilt = |words| spoiled(mode(words), 1, 40, 0, &[6, 12, 18, 24, 30]).0;
    for replay in [spoilt("dig"), spoilt("marathon"), spoilt("classic"), duel.to_replay(DATE)] {
        let (mode, review) = (replay.header.mode.clone(), reviewed(replay));
        for lesson in review.lessons(None) {
            let well = lesson.turn.alone().wells()[0].clone();
            let mut rows = well.stack().rows().to_vec();
            let cells = lesson.then.iter().flat_map(|own| own.cells);
            for cell in cells.chain(lesson.better.lock.piece.cells()) {
                assert_eq!(rows[cell.row as usize] >> cell.col & 1, 0);
                rows[cell.row as usize] |= 1 << cell.col;
            }
            let position = StartPosition::of(&lesson.turn.game, lesson.turn.player);
            let puzzle = Puzzle::new("", "", mode.for_puzzle(position).changed(&[]).unwrap());
            let steps = Step::all(&puzzle.start(), &lesson.line()).unwrap();
            for (step, own) in steps[1..].iter().zip(&lesson.then) {
                assert_eq!((step.held, step.landing.piece.kind()), (own.held, own.kind));
                pictured += 1;
                raised += usize::from(own.cells != own.placement.cells());
                held += usize::from(own.held);
                pressed += usize::from(well.incoming() > 0);
            }
        }
    }
    let counts = [raised, held, pressed];
    assert!(counts.iter().all(|count| (1..pictured).contains(count)), "{counts:?}");
}

#[test]
fn advice_for_a_tuck_says_whether_to_turn_first() {
    for (queue, board, wanted) in [
        ("OTLJSZ", "##........ .......... .......... ..########", "lower the O and slide it"),
        (
            "ILTJSZ",
            "#######... .......... .......... .......... .......... .#########",
            "turn the I, lower it and slide it",
        ),
    ] {
        let said =
            verdict("sprint goal.lines=1 controls.hold=false", queue, board, &[Button::Right; 3]);
        assert!(said.contains(wanted), "{said}");
    }
}

#[test]
fn a_classic_mistake_is_tried_in_the_colours_of_its_level() {
    let mut driver = Driver::playing("classic levels.start=7");
    let look = |driver: &Driver| {
        let well = driver.board().well;
        (well.skin, well.tiles.iter().find(|tile| tile.fill == Fill::Live).map(|tile| tile.colour))
    };
    let mut seen = Vec::new();
    while driver.is_in_game() {
        seen.push(look(&driver));
        driver.wait(500);
    }
    let tried = look(driver.keys("@1000 C @8000 Enter"));
    assert!(tried.1.is_some() && seen.contains(&tried), "{tried:?}");
}

/// The grades of the pieces that those keys place, in a game that is then thrown away.
fn grades(words: &str, pieces: usize, play: impl Fn(&mut Driver) -> &mut Driver) -> Vec<Grade> {
    let mut driver = Driver::playing(words);
    play(&mut driver).top_out();
    let name = fourfall_store::Storage::list(&*driver.storage, "replays").remove(0);
    let review = reviewed(Replay::from_bytes(&driver.file(&format!("replays/{name}"))).unwrap());
    review.placements(None).take(pieces).flat_map(Judged::grade).collect()
}

#[test]
fn no_piece_of_a_known_opener_is_a_mistake() {
    for opener in fourfall_learn::Drill::openers() {
        let words = format!("ultra lock.delay=5000 setup.queue={}", opener.mode.position.queue);
        let pieces = opener.solved().unwrap().len();
        let grades = grades(&words, pieces, |driver| driver.moves(&opener.solution));
        assert!(
            grades.len() == pieces && grades.iter().all(|&own| own <= Grade::Good),
            "{} {grades:?}",
            opener.id
        );
    }
}

#[test]
fn a_set_up_is_sound_on_a_low_stack_and_only_risky_on_a_high_one() {
    let said = |under: &str| {
        let board = "#..#.....# ####.....# ####....## ".to_owned() + &"######.### ".repeat(4);
        verdict("league setup.hold=S", "ZILIZO", &(board + under), &[Button::Cw])
    };
    assert_eq!(said(""), "");
    let high = said(&("#####.#### ".repeat(5) + &".######### ".repeat(4)));
    assert!(high.starts_with("It set up a T-spin"), "{high}");
}

#[test]
fn a_quad_that_is_kept_for_a_moment_is_no_mistake_and_one_that_is_thrown_away_is() {
    let words = format!(
        "ultra setup.queue=IOOLJSZ setup.board=['...##.....',{}]",
        "'#########.',".repeat(4)
    );
    let kept = "C @100 +Left @500 -Left Space @100 C @100 X +Right @500 -Right Space";
    assert!(grades(&words, 1, |driver| driver.keys(kept))[0] <= Grade::Good);
    assert!(
        grades(&words, 1, |driver| driver.keys("+Right @500 -Right Space"))[0] >= Grade::Mistake
    );
}

#[test]
fn a_roof_that_the_next_piece_clears_is_a_skim_and_one_that_stays_is_a_mistake() {
    use fourfall_engine::Move::*;
    let board = "'######....',".repeat(3) + "'######..#.','######..##','#######.##'";
    let words = format!("ultra setup.queue=JIISLZO setup.board=[{board}]");
    let roof = [Cw, Cw, WallRight, Drop];
    let grade = |then: &[fourfall_engine::Move]| {
        grades(&words, 1, |driver| driver.moves(&roof).moves(then))[0]
    };
    assert!(grade(&[Cw, Right, Drop]) <= Grade::Good);
    assert!(grade(&[WallLeft, Drop]) >= Grade::Mistake);
}
