//! Lessons, puzzles, drills and the editor, as a player meets them.

use std::rc::Rc;

use fourfall_app::{Event, Request};
use fourfall_learn::library;
use fourfall_store::{export, progress};
use fourfall_testkit::{BROWSER, Driver};
use fourfall_view::{Device, Fill, Intent};

const PERFECT: &str = "v115@9gE8EeF8DeG8CeF8NeAgH";

fn at(id: &str) -> Driver {
    let mut driver = Driver::fresh();
    driver.learn(id);
    driver
}

fn note(driver: &Driver) -> String {
    driver.play().advice.unwrap_or_default()
}

fn verdict(driver: &mut Driver) -> (String, String) {
    driver.wait(700).dialog().unwrap_or_default()
}

fn editor() -> Driver {
    let mut driver = Driver::hosted(Rc::default(), BROWSER);
    driver.open("Learn").open("Editor");
    driver
}

#[test]
fn every_lesson_and_puzzle_is_solved_by_pressing_the_keys_of_its_solution() {
    let mut driver = Driver::fresh();
    for puzzle in library::lessons().chain(library::puzzles()) {
        assert_eq!(
            verdict(driver.learn(&puzzle.id).moves(&puzzle.solution)).0,
            "SOLVED",
            "{}",
            puzzle.id
        );
        driver.keys("Esc");
    }
    assert!(
        driver.storage.get("records.jsonl").is_none()
            && driver.app.store().list("saves").is_empty()
    );
}

#[test]
fn a_first_visitor_is_offered_the_first_chapter_until_they_finish_or_skip_it() {
    let is_offered = |driver: &Driver| driver.controls()[0] == "New here?";
    let mut driver = Driver::fresh();
    driver.open("New here?");
    for lesson in library::lessons().take(6) {
        assert_eq!(driver.play().title, lesson.title);
        driver.moves(&lesson.solution).keys("@700 Enter");
    }
    assert!(driver.words().starts_with("Stacking"));
    assert!(!is_offered(driver.keys("Esc Q")));
    let mut driver = Driver::fresh();
    driver.choose("New here?").keys("K");
    assert!(!is_offered(&driver.relaunch()));
}

#[test]
fn a_lesson_names_the_players_own_key_or_button() {
    let mut driver = Driver::with_file("settings.toml", "[keys.solo]\nhard = ['G']");
    assert!(driver.learn("first-steps/drop").words().contains("with G."));
    assert!(driver.send(Event::Uses(Device::Touch)).words().contains("with Drop."));
}

#[test]
fn any_answer_that_reaches_the_goal_counts_and_a_miss_is_explained_and_can_be_undone() {
    let mut driver = at("first-steps/next");
    assert_eq!(
        verdict(driver.keys("Space @100 Space")),
        ("NOT YET".into(), "The goal was not reached.".into())
    );
    assert!(driver.keys("U").dialog().is_none());
    let solution = &library::lessons().nth(5).unwrap().solution;
    assert_eq!(
        (&*verdict(driver.keys("R").moves(solution)).0, &*driver.stat("Try")),
        ("SOLVED", "2")
    );
    assert_eq!(verdict(at("stacking/quad").keys("Z +Right @500 -Right Space")).0, "SOLVED");
    let mut driver = at("stacking/bag");
    driver.keys("C Space");
    assert_eq!(verdict(&mut driver).1, "That left a hole.");
}

#[test]
fn hints_say_which_piece_then_where_and_then_show_the_keys() {
    let mut driver = at("first-steps/hold");
    assert_eq!(
        (&*note(driver.keys("T")), driver.cells(Fill::Advice).len()),
        ("Hold, and play the O.", 0)
    );
    assert_eq!(driver.keys("T").cells(Fill::Advice), [(2, 0), (2, 1), (3, 0), (3, 1)]);
    assert_eq!([note(driver.keys("T")), note(driver.wait(700))], ["Watch: C to hold", "Watch: ←"]);
    assert_eq!(note(driver.wait(5000).keys("C")), "Put the O on the stars.");
}

#[test]
fn off_the_known_way_a_hint_asks_the_solver() {
    assert!(
        note(at("first-steps/next").keys("Left Space @100 T @100")).starts_with("There is no way")
    );
    assert!(note(at("stacking/bag").keys("Space @100 T T @3000")).ends_with("on the stars."));
}

#[test]
fn a_finesse_fault_takes_the_piece_back_and_names_the_shorter_way() {
    let mut driver = at("finesse/wall");
    assert_eq!(
        note(driver.keys("Left @200 Left @200 Left @200 Left Space @100")),
        "That took 4 keys. Shorter: press ← to the wall."
    );
    assert_eq!(verdict(driver.keys("+Left @500 -Left Space")).0, "SOLVED");
}

#[test]
fn a_rating_moves_once_for_a_puzzle_and_is_carried_by_export_and_import() {
    let puzzle = library::puzzles().next().unwrap();
    let mut driver = at(&puzzle.id);
    assert!(verdict(driver.moves(&puzzle.solution)).1.contains("(+"));
    let rating = progress::load(driver.keys("R").moves(&puzzle.solution).app.store()).rating();
    let (file, mut other) = (export::export(driver.app.store()).unwrap(), Driver::fresh());
    for _ in 0..2 {
        other.send(Event::File("all.json".into(), Ok(file.clone()))).wait(2000);
    }
    assert_eq!(other.open("Learn").value("Puzzles for you"), format!("Rating {rating}"));
    assert_eq!(other.text("progress.jsonl").lines().count(), 2, "its start, and its result");
    assert!(
        progress::load(at(&puzzle.id).keys("T Esc Q").app.store()).rating() < 800,
        "a hint is a failure"
    );
}

#[test]
fn a_drill_goes_on_by_itself_and_keeps_its_figure() {
    let mut driver = Driver::fresh();
    driver.open("Learn").open("Drills").open("Finesse");
    assert_eq!(
        note(driver.keys(
            "X +Left @500 -Left Right Right Right Right Right Right Right Right Left Space @100"
        ))
        .split(' ')
        .next(),
        Some("That")
    );
    driver.keys("Esc K");
    assert!(driver.words().starts_with("Drill · round 2"));
    assert!(driver.keys("Esc Q").value("Finesse").contains(" 0% clean lately"));
}

#[test]
fn the_editor_paints_by_pointer_and_keys_mirrors_and_undoes_a_stroke_at_once() {
    let mut driver = editor();
    let stack = |driver: &Driver| {
        driver.cells(Fill::Stack).into_iter().map(|(col, _)| col).collect::<Vec<_>>()
    };
    let well = driver.control("The well").id().unwrap();
    for (col, begins) in [(0, true), (1, false), (2, false), (1, true)] {
        driver.send(Event::Click(Intent::PaintAt(well, col, 0, begins)));
    }
    assert_eq!(stack(driver.keys("Tab Tab Right Right Enter Tab")), [0, 2, 3]);
    assert_eq!(stack(driver.open("Mirror")), [6, 7, 9]);
    assert_eq!(stack(driver.keys("U U U")), [0, 1, 2]);
    assert!(stack(driver.keys("U")).is_empty());
}

#[test]
fn the_editor_counts_a_chance_and_saves_and_shares_only_what_the_solver_proves() {
    let mut driver = editor();
    driver.send(Event::Paste(PERFECT.into())).choose("Pieces").type_text("i,*p4").keys("Enter");
    assert!(driver.open("Perfect-clear chance").wait(2000).words().contains("711 of 840"));
    driver.send(Event::Paste("OOOO".into())).open("Save as a puzzle").wait(500);
    assert!(
        driver.words().contains("cannot be done") && driver.app.store().list("packs").is_empty()
    );
    driver
        .send(Event::Paste("ITJL".into()))
        .open("Save as a puzzle")
        .wait(500)
        .keys("Enter @500")
        .open("Copy a link")
        .wait(500);
    assert_eq!(driver.text("packs/mine.toml").matches("[[puzzle]]").count(), 1);
    let Some(Request::CopyLink(link)) = driver.app.take_requests().pop() else { panic!() };
    let mut friend = Driver::fresh();
    friend.app.follow_link(&link, false);
    assert!(
        friend.words().contains("Goal: A perfect clear\n") && friend.cells(Fill::Stack).len() == 24
    );
    assert!(driver.keys("Esc").open("Puzzle packs").value("My puzzles").ends_with("0 of 1 solved"));
}

#[test]
fn a_pack_that_is_dropped_on_the_game_is_kept_and_a_bad_one_is_explained() {
    let mut driver = Driver::fresh();
    let mut bring = |text: &str| {
        driver.send(Event::File("Club.toml".into(), Ok(text.into()))).view().notice.unwrap()
    };
    assert!(bring("[[puzzle]]\nqueue = 'I'").starts_with("Club.toml:1: this puzzle needs a goal"));
    assert_eq!(
        bring("[[puzzle]]\nqueue = 'I'\ngoal.pieces = 1"),
        "club is now among your puzzle packs."
    );
    assert_eq!(verdict(driver.relaunch().learn("club/1").keys("T @100 Space")).0, "SOLVED");
}

#[test]
fn the_coach_names_a_habit_over_several_games_and_their_mistakes_wait_until_they_are_opened() {
    let mut driver = Driver::fresh();
    for seed in 0..3 {
        driver.app.play(fourfall_testkit::mode("marathon"), Some(seed));
        driver.count_down().stack("marathon", seed, 10, 100).top_out().keys("Esc");
    }
    assert!(
        driver.open("Learn").open("Your habits").wait(30_000).words().contains("Making holes"),
        "{}",
        driver.words()
    );
    assert_eq!(driver.keys("Enter").play().title, "Clean stacking");
    assert_eq!(driver.keys("Esc Q @500 Esc").value("Your mistakes"), "9 to try again");
    assert!(driver.open("Your mistakes").keys("Enter").words().contains("crosses mark your move"));
    let played = progress::load(driver.app.store()).mistakes().remove(0).1.played;
    let is_crossed = |driver: &Driver, &(col, row): &(i32, i32)| {
        let tile = driver.board().well.tile(col, row);
        tile.fill == Fill::Arrival || (tile.fill, tile.mark) == (Fill::Ghost, Some('x'))
    };
    for keys in ["@0", "Left"] {
        driver.keys(keys);
        assert_eq!(played.iter().filter(|cell| is_crossed(&driver, cell)).count(), 4);
        assert_eq!(driver.cells(Fill::Ghost).len(), 4);
    }
}

#[test]
fn a_chapter_ends_with_the_offer_of_a_game() {
    let last = library::lessons().nth(5).unwrap();
    let mut driver = at(&last.id);
    assert_eq!(verdict(driver.moves(&last.solution)).1, "That ends the chapter.");
    assert_eq!(driver.keys("Down Enter").play().title, "Marathon");
}

#[test]
fn a_failed_stack_stays_as_it_is() {
    let mut driver = Driver::hosted(Rc::default(), fourfall_testkit::LIVELY);
    driver.learn("stacking/bag").keys("C Space").wait(3000);
    assert_eq!(driver.play().boards[0].motion.sunk, 0.0);
}

#[test]
fn the_editor_keeps_its_pieces_under_a_bare_fumen_and_tries_its_puzzle() {
    let mut driver = editor();
    driver.send(Event::Paste("TIO".into())).send(Event::Paste(PERFECT.into()));
    assert_eq!(driver.value("Pieces"), "TIO");
    assert!(driver.open("Try it as a puzzle").words().contains("Goal: A perfect clear\n"));
}
