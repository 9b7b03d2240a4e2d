//! What counts as a win or a loss at a puzzle, and whether its words say so.

use fourfall_app::Event;
use fourfall_app::present::puzzle_goal;
use fourfall_engine::rules::Count;
use fourfall_engine::{Ending, Move};
use fourfall_learn::{Activity, library, mistake};
use fourfall_modes::{Guide, Puzzle};
use fourfall_store::progress;
use fourfall_testkit::{DATE, Driver, mode, reviewed, spoiled};
use fourfall_view::Device;

fn rated() -> &'static Puzzle {
    library::puzzles().find(|own| own.solved().unwrap().len() > 1).unwrap()
}

fn started() -> Driver {
    let mut driver = Driver::fresh();
    driver.learn(&rated().id);
    driver
}

fn first_piece() -> &'static [Move] {
    rated().solution.split_inclusive(|&step| step == Move::Drop).next().unwrap()
}

fn rating(driver: &Driver) -> u32 {
    progress::load(driver.app.store()).rating()
}

fn is_warned(driver: &Driver) -> bool {
    driver.words().contains("Rated: a hint")
}

#[test]
fn no_way_of_leaving_a_rated_puzzle_undoes_a_loss() {
    let cases: [(&[Move], _, _); 9] = [
        (&[], "Left C Esc Q", false),
        (&[], "Esc E Esc", false),
        (&[], "T", true),
        (&[], "V", true),
        (&[], "Esc E S", true),
        (first_piece(), "", true),
        (first_piece(), "Esc Q", true),
        (first_piece(), "U", true),
        (first_piece(), "R", true),
    ];
    for (moves, keys, is_lost) in cases {
        let mut driver = started();
        assert!(is_warned(&driver));
        driver.moves(moves).keys(keys).wait(100);
        // The first copy is never closed, as when its page is.
        let mut again = Driver::on(driver.storage.clone());
        assert_eq!(is_warned(again.learn(&rated().id)), !is_lost, "{keys}");
        let text = again.moves(&rated().solution).wait(700).dialog().unwrap().1;
        assert_eq!((rating(&again) < 800, text.contains("(+")), (is_lost, !is_lost), "{keys}");
    }
}

#[test]
fn a_hint_in_another_tab_is_a_loss_too() {
    let mut driver = started();
    driver.moves(first_piece());
    assert!(is_warned(&driver) && driver.stat("Rating") == "800");
    Driver::on(driver.storage.clone()).learn(&rated().id).keys("T @100");
    driver.moves(&rated().solution[first_piece().len()..]).wait(700);
    assert!(driver.dialog().unwrap().1.contains("(-") && rating(&driver) < 800);
}

#[test]
fn a_hint_stays_a_loss_when_its_tab_leaves_after_another_has_won() {
    let mut hinted = started();
    hinted.keys("T @100");
    let mut other = Driver::on(hinted.storage.clone());
    let lost = rating(other.learn(&rated().id).moves(&rated().solution).wait(700));
    hinted.wait(60_000).keys("Esc Q @100");
    assert_eq!(progress::load(hinted.app.store()).attempt_count(&rated().id), 2);
    assert!(lost < 800 && rating(&hinted) == lost, "{lost} {}", rating(&hinted));
}

#[test]
fn a_double_press_of_a_phones_back_does_not_leave_a_rated_puzzle() {
    let mut driver = started();
    driver.moves(first_piece()).send(Event::Uses(Device::Touch));
    driver.send(Event::Back).wait(150).send(Event::Back);
    assert!(driver.dialog().is_some());
    assert!(driver.wait(500).send(Event::Back).view().shell.tab.is_some());
}

#[test]
fn a_drills_round_counts_once_from_its_hint() {
    let mut driver = Driver::fresh();
    let rounds = |driver: &Driver| progress::load(driver.app.store()).attempts("drill/").count();
    assert_eq!(rounds(driver.open("Learn").open("Drills").open("Finesse").keys("T @100")), 1);
    assert_eq!(rounds(driver.keys("Esc K")), 1);
}

#[test]
fn the_daily_card_is_for_today() {
    let card = |date: u64| {
        let (id, result) = (&library::daily(DATE).id, r#""solved":true,"clean":true"#);
        let activity =
            format!(r#"{{"tried":{{{result},"difficulty":900,"time_ms":1,"pieces":3}}}}"#);
        let line = format!(r#"{{"date":{date},"number":0,"id":"{id}","deed":{activity}}}"#);
        Driver::with_file("progress.jsonl", line).open("Learn").value("Daily puzzle")
    };
    assert_eq!(
        [DATE - 86_400, DATE - 60].map(|date| card(date).contains("Solved today")),
        [false, true]
    );
}

#[test]
fn every_part_of_a_goal_is_in_its_words() {
    let read =
        |keys: &str| Puzzle::read("a", &format!("[[puzzle]]\nqueue = 'TI'\n{keys}")).unwrap();
    let words = |keys: &str| puzzle_goal::words(&read(keys));
    for (keys, wanted) in [
        ("goal.pieces = 2\nfail.holes = 4", "Place 2 pieces, with at most 3 covered cells"),
        (
            "board = ['##........', '..#######.']\ngoal.pieces = 2\nfail.holes = 3",
            "Place 2 pieces, with no new hole",
        ),
        (
            "board = ['##........', '..#######.']\ngoal.pieces = 2\nfail.holes = 5",
            "Place 2 pieces, covering at most 2 more cells",
        ),
        (
            "goal.pieces = 2\nfail = { holes = 1, spare_winner = true }",
            "Place 2 pieces, with no hole before the winning piece",
        ),
        ("goal.pieces = 1\nguide = 'strict'\nsolution = 'drop'", "Place a piece on the stars"),
        (
            "goal.lines = 2\nfail.pieces = 2\nfail.seconds = 9",
            "Clear 2 rows within 2 pieces, within 0:09",
        ),
        ("goal.spin_doubles = 1\ngoal.spin_pieces = 'SZ'", "An S- or Z-spin double"),
        ("goal.spin_doubles = 1\nscoring.immobile = 'full'", "A spin double"),
        ("goal.quads = 1\nfail.other_clear = true", "A quad, with no other clear"),
    ] {
        assert_eq!(words(keys), wanted);
    }
    let mut all = std::collections::HashSet::new();
    for &count in Count::ALL {
        for number in 1..=3 {
            let mut puzzle = read("goal.quads = 7");
            puzzle.mode.rules.fail.set(count, number);
            assert!(all.insert(puzzle_goal::words(&puzzle)), "{count:?} {number}");
        }
    }
}

#[test]
fn a_goal_has_words_while_its_position_is_being_edited_and_cannot_be_played() {
    let text = "[[puzzle]]\nqueue = 'TI'\ngoal.pieces = 2\nfail.holes = 3";
    let mut puzzle = Puzzle::read("a", text).unwrap();
    puzzle.mode.position.board = vec!["##........".into(), "..#######.".into()];
    puzzle.mode.position.queue = "?".into();
    assert_eq!(puzzle_goal::words(&puzzle), "Place 2 pieces, with no new hole");
}

#[test]
fn a_mistakes_puzzle_is_read_back_and_is_judged_by_its_words() {
    let mut limits = Vec::new();
    for name in ["marathon", "classic", "arcade", "dig"] {
        let mode = mode(name);
        let review = reviewed(spoiled(mode.clone(), 3, 25, 0, &[4, 9, 14, 19]).0);
        assert!(!review.lessons(None).is_empty(), "{name}");
        for lesson in review.lessons(None) {
            let made = mistake::puzzle(&mode, lesson).unwrap();
            let puzzle = Puzzle::read("mistakes", &made.to_text()).unwrap();
            assert_eq!((&puzzle.mode, puzzle.guide), (&made.mode, made.guide));
            let words = puzzle_goal::words(&puzzle);
            assert_eq!(words.contains("stars"), puzzle.guide == Guide::Strict);
            let old = puzzle.start().wells()[0].stack().holes();
            let number = |rest: &str| rest.split(' ').next().unwrap().parse::<u32>().unwrap_or(1);
            let most = match words.split_once("at most ") {
                Some((_, rest)) => old + number(rest),
                None if words.contains("no new hole") => old,
                None if words.contains("no hole") => 0,
                None => continue,
            };
            limits.push(most);
            for landing in puzzle.start().landings(0) {
                let mut game = puzzle.start();
                game.land(0, landing);
                let well = &game.wells()[0];
                // A piece that lands above the well loses, whatever it covers.
                if well.ending() != Some(Ending::LockOut) {
                    let has_failed = well.ending() == Some(Ending::Failed);
                    assert_eq!(has_failed, well.stack().holes() > most, "{name}: {words}");
                }
            }
        }
    }
    assert!(limits.contains(&0) && limits.iter().any(|&most| most > 0), "{limits:?}");
}

#[test]
fn a_mistake_that_needs_an_exact_place_is_queued_too() {
    // The I buries a hole without making one.
    let words =
        "dig fail.pieces=1 setup.queue=IOLJST setup.board=['.....#####','########.#','#.########']";
    let mut driver = Driver::playing(words);
    driver.keys("X @100 Right @100 Right @100 Right @100 Space").top_out().keys("C").wait(5000);
    let progress = progress::load(driver.app.store());
    let kept = progress.entries().iter().filter_map(|entry| match &entry.activity {
        Activity::Mistake(mistake) => Puzzle::read("mistakes", &mistake.puzzle).ok(),
        _ => None,
    });
    let guides: Vec<Guide> = kept.map(|own| own.guide).collect();
    assert_eq!(guides, [Guide::Strict]);
}

#[test]
fn habits_are_those_of_the_last_ten_games() {
    let old = |number| {
        let activity = r#"{"reviewed":{"pieces":99,"habits":["spins"]}}"#;
        format!(
            "{{\"date\":{DATE},\"number\":{number},\"id\":\"game/9-{number}\",\"deed\":{activity}}}\n"
        )
    };
    let mut driver = Driver::with_file("progress.jsonl", (0..15).map(old).collect::<String>());
    let words = driver.open("Learn").open("Your habits").wait(1000).words();
    assert!(words.contains("has seen 0 games"), "{words}");
}

#[test]
fn a_goal_and_its_failure_name_one_limit() {
    let figure = |text: &str| text.matches(char::is_numeric).collect::<String>();
    for &count in Count::ALL {
        let mut puzzle = Puzzle::read("a", "[[puzzle]]\nqueue = 'TI'\ngoal.quads = 1").unwrap();
        puzzle.mode.rules.fail.set(count, 8);
        let goal = puzzle_goal::words(&puzzle);
        let failure = fourfall_app::present::goals::explain_limit(count, &puzzle.mode.rules);
        assert!(!figure(&goal).is_empty(), "{goal}");
        assert_eq!(figure(&goal), figure(&failure), "{goal}: {failure}");
    }
}
