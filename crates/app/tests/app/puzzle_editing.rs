//! What the editor counts, keeps and shares.

use std::rc::Rc;

use fourfall_app::present::puzzle_goal;
use fourfall_app::{Event, Request};
use fourfall_learn::library;
use fourfall_modes::Puzzle;
use fourfall_store::deletion::Deletion;
use fourfall_store::usage::Kind;
use fourfall_store::{packs, progress};
use fourfall_testkit::{BROWSER, Driver};
use fourfall_ui::{Layout, Medium};
use fourfall_view::Fill;

const MINE: &str = "packs/mine.toml";
const SMALL: &str = "[[puzzle]]\nqueue = 'I'\ngoal.pieces = 1\n";

fn paste(driver: &mut Driver, text: &str) {
    driver.send(Event::Paste(text.into()));
}

/// With a puzzle that can be saved, and the cursor on the row that does so.
fn editor(mut driver: Driver, queue: &str) -> Driver {
    driver.open("Learn").open("Editor");
    paste(&mut driver, "v115@9gE8EeF8DeG8CeF8NeAgH");
    paste(&mut driver, queue);
    driver.choose("Save as a puzzle");
    driver
}

fn saved(driver: &Driver) -> Vec<Puzzle> {
    packs::own(driver.app.store()).into_iter().flat_map(|pack| pack.puzzles).collect()
}

fn copy_of(id: &str) -> Driver {
    let mut driver = Driver::hosted(Rc::default(), BROWSER);
    driver.learn(id).keys("Esc E");
    driver
}

#[test]
fn every_lesson_and_puzzle_is_whole_in_a_saved_copy_and_in_its_link() {
    for original in library::lessons().chain(library::puzzles()) {
        let mut driver = copy_of(&original.id);
        driver.open("Mirror").keys("U").open("Save as a puzzle").wait(100);
        driver.open("Copy a link").wait(100);
        let Some(Request::CopyLink(link)) = driver.app.take_requests().pop() else {
            panic!("{}: {}", original.id, driver.words())
        };
        let wanted = Puzzle { id: String::new(), difficulty: 0, ..original.clone() };
        for copy in [saved(&driver).remove(0), Puzzle::read("shared", &link[0].1).unwrap()] {
            assert_eq!(Puzzle { id: String::new(), ..copy }, wanted, "{}", original.id);
        }
    }
}

#[test]
fn a_lesson_keeps_its_rules_and_whole_goal_through_a_change() {
    for original in library::lessons() {
        let mut driver = copy_of(&original.id);
        paste(&mut driver, &format!("{}O", original.mode.position.queue));
        driver.open("Save as a puzzle").wait(5000);
        let copy = saved(&driver).pop().unwrap_or_else(|| panic!("{}", original.id));
        assert_eq!(copy.mode.rules, original.mode.rules, "{}", original.id);
    }
    let original = library::lessons().find(|own| own.id == "openers/dt").unwrap();
    let mut driver = copy_of(&original.id);
    assert!(driver.words().contains("A T-spin double and a T-spin triple"), "{}", driver.words());
    driver.open("Mirror").open("Save as a puzzle").wait(5000);
    assert_eq!(puzzle_goal::words(&saved(&driver)[0]), puzzle_goal::words(original));
    assert_eq!(driver.choose("Goal").keys("Right").value("Goal"), "T-spin triple");
}

#[test]
fn any_goal_under_a_copys_own_rules_is_solved_or_explained() {
    let mut driver = Driver::with_file("packs/own.toml", format!("{SMALL}scoring.spins = false"));
    driver.learn("own/1").keys("Esc E");
    for _ in 0..9 {
        let words = driver.choose("Goal").keys("Right").open("Solve").wait(100).words();
        assert!(!words.contains("Paint cells") && !words.contains("It can be done"), "{words}");
    }
}

#[test]
fn a_puzzle_of_another_size_is_not_cut_to_fit() {
    let mut driver = Driver::with_file("packs/wide.toml", format!("{SMALL}well.width = 12"));
    assert!(driver.learn("wide/1").keys("Esc E").view().notice.unwrap().contains("10 wide"));
}

#[test]
fn the_chance_is_of_all_the_patterns_from_a_paste_a_field_file_or_a_comment() {
    let mut driver = Driver::fresh();
    driver.open("Learn").open("Editor");
    let mut chance = |pasted: &[&str]| {
        for text in pasted {
            paste(&mut driver, text);
        }
        driver.open("Perfect-clear chance").wait(5000).words()
    };
    let field = "# Mine\n4\n____XXXXXX\n____XXXXXX\n___XXXXXXX\n_____XXXXX";
    assert!(chance(&["v115@BhF8DeF8CeG8EeE8JeAgH", "L,*p4;S,*p4"]).contains("662 of 1,680"));
    let words = chance(&[field, "# Both\nl,*p4\ns,*p4 # last"]);
    assert!(words.contains("662 of 1,680") && words.contains("in 4 rows"), "{words}");
    // Its comment is `4 --patterns *p4`.
    let words = chance(&["v115@9gE8DeG8CeH8BeG8CeA8JeAgWUA0no2AtTMeDUPNXEuN98AQPUGB"]);
    assert!(words.contains("514 of 840"), "{words}");
    assert!(chance(&[&"XXXXXX____\n".repeat(14)]).contains("up to 12 rows"));
}

#[test]
fn a_pack_that_cannot_take_a_puzzle_is_left_alone_and_the_next_does() {
    let utf16 =
        format!("\u{feff}{SMALL}# Mine").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let olds: [Vec<u8>; 5] = [
        SMALL.repeat(1000).into(),
        format!("{SMALL}#{}", "-".repeat((1 << 20) - 100)).into(),
        format!("{SMALL}goal.lnies = 2").into(),
        "puzzle = [{ queue = 'I', goal.pieces = 1 }]".into(),
        utf16,
    ];
    for old in olds {
        let mut driver = editor(Driver::with_file(MINE, &old), "ITJL");
        let notice = driver.keys("Enter @500").view().notice.unwrap();
        assert_eq!(notice, "Saved under Puzzle packs, in My puzzles 2.");
        assert_eq!(driver.file(MINE), old);
        assert_eq!(driver.text("packs/mine-2.toml").matches("[[puzzle]]").count(), 1);
    }
}

#[test]
fn a_puzzle_that_was_changed_by_hand_stays_beside_the_original() {
    let mut driver = editor(Driver::fresh(), "ITJL");
    let changed = driver.keys("Enter @500").text(MINE).replace("A perfect clear", "Mine") + "# End";
    driver.storage.write(MINE, changed.as_bytes()).unwrap();
    assert!(driver.keys("Enter @500 Enter @500").text(MINE).starts_with(&changed));
    let titles: Vec<String> = saved(&driver).into_iter().map(|own| own.title).collect();
    assert_eq!(titles, ["Mine", "A perfect clear"]);
}

#[test]
fn a_pack_that_fills_up_under_a_save_passes_it_on() {
    let mut driver = editor(Driver::with_file(MINE, SMALL.repeat(999)), "ITJL");
    driver.storage.is_slow.set(true);
    assert_eq!(driver.keys("Enter @100").view().notice, None);
    driver.storage.write(MINE, SMALL.repeat(1000).as_bytes()).unwrap();
    driver.storage.is_slow.set(false);
    driver.storage.work();
    assert!(driver.wait(500).view().notice.unwrap().ends_with("My puzzles 2."));
    assert_eq!(saved(&driver).len(), 1001);
}

fn stack(driver: &Driver) -> usize {
    driver.cells(Fill::Stack).len()
}

#[test]
fn a_drawing_outlasts_back_and_a_restart_and_goes_with_the_rest_of_learning() {
    let mut driver = editor(Driver::fresh(), "T,*p4");
    driver.choose("Goal").keys("Right").choose("Hold").keys("Right");
    driver.choose("Name").type_text("half done").keys("Enter");
    let shown = |driver: &Driver| {
        (stack(driver), ["Pieces", "Goal", "Hold", "Name"].map(|name| driver.value(name)))
    };
    let before = shown(&driver);
    assert_eq!(before, (24, ["T,*p4", "T-spin double", "I", "half done"].map(String::from)));
    assert_eq!(driver.keys("Esc").value("Editor"), "Your drawing is kept");
    assert_eq!(shown(driver.open("Editor")), before);
    let place = driver.app.place();
    let mut driver = driver.relaunch();
    driver.app.return_to(&place);
    assert_eq!(shown(&driver), before);
    Deletion::All(Kind::Learning).carry_out(driver.app.store());
    assert_eq!(stack(driver.relaunch().open("Learn").open("Editor")), 0);
}

#[test]
fn a_drawing_that_is_damaged_or_refused_is_not_said_to_be_kept() {
    let mut driver = Driver::with_file("drawing.json", "{\"board\": [");
    assert_eq!(driver.open("Learn").wait(100).value("Editor"), "Paint a position");
    assert!(driver.app.store().list("").iter().any(|file| file.contains("damaged")));
    let odd =
        r#"{"board": ["?", "é###############", ""], "hold": "?", "pieces": "é", "base": "x"}"#;
    let mut driver = Driver::with_file("drawing.json", odd);
    for tool in
        ["Solve", "Perfect-clear chance", "Mirror", "Try it as a puzzle", "Copy the position"]
    {
        driver.open("Learn").open("Editor").open(tool).wait(100);
        driver = driver.relaunch();
    }
    let driver = Driver::fresh();
    driver.storage.refuses_writes.set(true);
    let mut driver = editor(driver, "ITJL");
    assert_eq!(driver.wait(100).keys("Esc").value("Editor"), "Paint a position");
}

#[test]
fn a_copy_keeps_its_rules_through_a_restart() {
    for original in library::lessons() {
        let mut driver = copy_of(&original.id).relaunch();
        driver.open("Learn").open("Editor").open("Save as a puzzle").wait(100);
        let copy = saved(&driver).pop().unwrap_or_else(|| panic!("{}", original.id));
        assert_eq!(Puzzle { id: original.id.clone(), ..copy }, *original);
    }
}

#[test]
fn a_copy_replaces_a_drawing_only_if_the_player_agrees() {
    let mut driver = editor(Driver::fresh(), "ITJL");
    let kept = driver.keys("Esc").file("drawing.json");
    assert!(driver.open("Spins").keys("E").words().contains("Replace your drawing?"));
    assert_eq!(driver.keys("Enter").file("drawing.json"), kept);
    assert_ne!(driver.keys("E").click("Replace it").value("Pieces"), "ITJL");
    assert_eq!(driver.keys("U").value("Pieces"), "ITJL");

    let mut driver = Driver::fresh();
    driver.open("Learn").open("Spins").keys("E Esc Right E");
    assert!(driver.controls().contains(&"Solve".into()), "an untouched copy is nobody's work");
}

#[test]
fn a_restart_does_not_free_the_copy_of_a_rated_puzzle() {
    let mut driver = copy_of(&library::puzzles().next().unwrap().id).relaunch();
    assert!(driver.open("Learn").open("Editor").words().contains("The original is rated"));
    assert!(progress::load(driver.open("Solve").app.store()).rating() < 800);
}

#[test]
fn an_own_puzzle_is_named_and_deleted() {
    let mut driver = editor(Driver::with_file(MINE, format!("title = 'Mine'\n{SMALL}")), "ITJL");
    driver.choose("Name").type_text("first try").open("Save as a puzzle").wait(500);
    driver.keys("Esc").open("Puzzle packs").open("Mine");
    assert!(driver.click("Delete one").click("first try").words().contains("Delete first try?"));
    assert_eq!(saved(driver.wait(100).click("Delete it")).len(), 2, "a double tap is no answer");
    assert_eq!(saved(driver.keys("Enter @100")).len(), 2, "to keep it comes first");
    driver.keys("D Enter @500").click("Delete it").wait(100);
    assert_eq!(driver.controls(), ["Puzzle 1", "Rename one", "Delete one"]);
    driver.keys("D Enter @500").click("Delete it").wait(100);
    assert!(saved(&driver).is_empty() && driver.controls().len() == library::PACKS.len());
}

#[test]
fn no_answer_or_notice_moves_the_well_and_solve_and_save_stay_in_view() {
    for (columns, rows) in [(40, 30), (80, 24), (120, 40)] {
        let (mut driver, medium) = (editor(Driver::fresh(), "ITJL"), Medium::cells(columns, rows));
        driver.app.set_medium(medium.clone());
        let well = |driver: &Driver, solve: &str| {
            let view = driver.view();
            let layout = Layout::of(view.tree().unwrap(), &medium, &view.ui);
            let rect = |name| layout.root.find(driver.control(name).id().unwrap()).unwrap().rect;
            assert!(
                [solve, "Save as a puzzle"].iter().all(|name| rect(name).bottom() <= medium.height)
            );
            rect("The well")
        };
        let before = well(&driver, "Solve");
        assert!(driver.keys("Enter @500").view().notice.is_some());
        assert_eq!(well(&driver, "Watch"), before);
    }
}

#[test]
fn the_rows_of_a_field_file_hold_for_its_fumen() {
    let mut driver = Driver::fresh();
    driver.open("Learn").open("Editor");
    paste(&mut driver, "# Mine\n4\nv115@9gE8EeF8DeG8CeF8NeAgH\n");
    paste(&mut driver, "*p4");
    let words = driver.open("Perfect-clear chance").wait(5000).words();
    assert!(words.contains("in 4 rows"), "{words}");
}

#[test]
fn the_pause_menu_offers_a_copy_and_the_editor_holds_a_long_queue_whole() {
    let mut driver = Driver::fresh();
    let choices = driver.learn("openers/dt").keys("Esc").controls();
    let row = choices.iter().position(|choice| choice == "Edit a copy").unwrap();
    assert_eq!(
        driver.control("Edit a copy").bindings[0].intent,
        fourfall_view::Intent::Letter('e')
    );
    driver.keys(&"Down ".repeat(row)).keys("Enter");
    paste(&mut driver, "TIOLJSZTIOLJSZT");
    assert_eq!(driver.value("Pieces"), "TIOLJSZTIOLJSZT");
}

#[test]
fn enter_and_escape_both_keep_a_queue_and_leave_its_box() {
    for key in ["Enter", "Esc"] {
        let mut driver = Driver::fresh();
        driver
            .open("Learn")
            .open("Editor")
            .click("Pieces")
            .type_text("TO")
            .keys("Left")
            .type_text("I");
        assert_eq!(driver.keys(key).keys("S").value("Pieces"), "TIO");
        assert_eq!(driver.focus(), "The well");
    }
}

#[test]
fn a_saved_puzzle_is_renamed_and_keeps_its_id() {
    let mut driver = editor(Driver::fresh(), "ITJL");
    let id = saved(driver.keys("Enter @500"))[0].id.clone();
    driver.keys("Esc").open("Puzzle packs").open("My puzzles").click("Rename one").keys("Enter");
    assert_eq!(driver.type_text("four").keys("Enter @100").focus(), "four");
    let [renamed] = &saved(&driver)[..] else { panic!("it was doubled") };
    assert_eq!([&renamed.id, &renamed.title], [&id, "four"]);
}

#[test]
fn the_cursor_shows_only_while_the_well_has_the_focus() {
    let mut driver = Driver::fresh();
    assert_eq!(driver.open("Learn").open("Editor").cells(Fill::Advice), [(0, 0)]);
    assert_eq!(driver.choose("Pieces").cells(Fill::Advice), []);
}

#[test]
fn a_refusal_of_pieces_takes_the_place_of_an_earlier_answer() {
    let mut driver = Driver::fresh();
    let before = driver.open("Learn").open("Editor").click("Solve").words();
    let answer = before.lines().last().unwrap();
    let after = driver.choose("Pieces").type_text("q").click("Solve").words();
    assert!(after.contains("“q”") && !after.contains(answer), "{after}");
}

#[test]
fn a_double_press_on_solve_does_not_go_on_to_watch() {
    let mut driver = editor(Driver::fresh(), "ITJL");
    assert!(!driver.keys("S @100 S").is_in_game() && driver.words().contains("4 pieces"));
    assert!(driver.keys("@400 S").is_in_game());
}
