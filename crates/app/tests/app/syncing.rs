//! Modes, packs and saves that meet others of their name, or of their game.

use std::rc::Rc;

use fourfall_app::Event;
use fourfall_store::{SafeStorage, Storage, export, packs, progress, rescue};
use fourfall_testkit::Driver;
use fourfall_view::Fill;

use crate::importing::{bring, exported, widths, with_modes};
use crate::records::history;

fn import(into: &mut Driver, from: &Driver) -> String {
    // A large file is read only after the screen has said so.
    bring(into, "all.json", exported(from)).wait(500);
    let notice = into.view().notice.unwrap_or_else(|| into.words());
    into.app.close(into.now);
    *into = Driver::on(Rc::clone(&into.storage));
    notice
}

fn sync(one: &mut Driver, two: &mut Driver) {
    for _ in 0..3 {
        import(one, two);
        import(two, one);
    }
}

fn pack(title: &str, queues: &[&str]) -> String {
    let puzzle =
        |queue| format!("[[puzzle]]\nqueue = '{queue}'\nboard = ['###....###']\ngoal.lines = 1\n");
    format!("title = '{title}'\n{}", queues.iter().map(puzzle).collect::<String>())
}

/// Each pack's title and queues, with a star for a puzzle that is solved.
fn shelf(driver: &Driver) -> Vec<String> {
    let (store, mut shelf) = (driver.app.store(), Vec::new());
    for pack in packs::own(store) {
        let mut line = pack.title;
        for puzzle in pack.puzzles {
            let star = if progress::load(store).has_solved(&puzzle.id) { "*" } else { "" };
            line += &format!(" {}{star}", puzzle.mode.position.queue);
        }
        shelf.push(line);
    }
    shelf.sort();
    shelf
}

#[test]
fn two_modes_in_files_of_one_name_are_both_kept_each_with_its_best() {
    let (mut driver, mut bests) = (Driver::fresh(), Vec::new());
    for (name, width) in [("Alpha", 7), ("Beta", 8)] {
        bring(&mut driver, "mode.toml", format!("# Mine.\nname = '{name}'\nwell.width = {width}"));
        bests.push(driver.count_down().top_out().stat("Score"));
        driver.keys("Esc");
    }
    bring(&mut driver, "mode.toml", "name = 'Beta'\nwell.width = 9");
    let mut driver = driver.relaunch();
    assert_eq!(widths(&driver), ["Alpha 7", "Beta (earlier) 8", "Beta 9"]);
    driver.open("All modes");
    assert_eq!(bests, ["Alpha", "Beta (earlier)"].map(|name| driver.best(name)));
}

#[test]
fn a_second_download_of_a_mode_takes_nothing_from_the_first() {
    let mut driver = with_modes(&[("hooks.toml", "name = 'Hooks'\nwell.width = 7")]);
    bring(&mut driver, "hooks (1).toml", "name = 'Hooks'\nwell.width = 7");
    assert_eq!(widths(&driver), ["Hooks 7"]);
    bring(&mut driver, "hooks (2).toml", "name = 'Hooks'\nwell.width = 8");
    assert_eq!(
        (driver.board().well.width, widths(&driver)),
        (8, vec!["Hooks (imported) 8".into(), "Hooks 7".into()])
    );
}

#[test]
fn a_mode_that_extends_its_own_earlier_version_still_loads() {
    let mut driver = with_modes(&[("hooks.toml", "well.width = 7")]);
    bring(&mut driver, "hooks.toml", "extends = 'hooks'\nwell.height = 9");
    let driver = driver.relaunch();
    assert_eq!(
        (widths(&driver), driver.app.problems()),
        (vec!["hooks (earlier) 7".into(), "hooks 7".into()], vec![])
    );
}

#[test]
fn the_heirs_of_a_deleted_mode_play_as_they_did() {
    const CHILD: &str = "# Mine.\nextends = 'base'";
    let mut driver = with_modes(&[
        ("base.toml", "well.width = 7"),
        ("child.toml", CHILD),
        ("grandchild.toml", "extends = 'child'"),
    ]);
    driver.open("All modes").choose("Base").keys("D Down Enter");
    let driver = driver.relaunch();
    assert_eq!(
        (widths(&driver), driver.app.problems()),
        (vec!["child 7".into(), "grandchild 7".into()], vec![])
    );
    assert_eq!(driver.text("modes/grandchild.toml"), "extends = 'child'");
    let copy = driver.storage.list("modes").into_iter().find(|file| file.contains(".replaced-"));
    assert_eq!(driver.text(&format!("modes/{}", copy.unwrap())), CHILD);
}

#[test]
fn a_mode_that_was_changed_on_one_device_is_two_versions_however_often_they_sync() {
    let [mut one, mut two] = [7, 8].map(|width| {
        with_modes(&[("hooks.toml", &format!("name = 'Hooks'\nwell.width = {width}"))])
    });
    let best = two.open("All modes").open("Hooks").count_down().top_out().stat("Score");
    sync(&mut one, &mut two);
    assert_eq!(widths(&one), ["Hooks (imported) 8", "Hooks 7"]);
    assert_eq!(widths(&two), ["Hooks (imported) 7", "Hooks 8"]);
    assert_eq!(one.open("All modes").best("Hooks (imported)"), best);
}

#[test]
fn a_broken_mode_in_an_export_takes_no_name_and_does_not_multiply() {
    let mut one = with_modes(&[("hooks.toml", "name = 'Hooks'\nwell.width = 7")]);
    let mut two = with_modes(&[("a.toml", "name = 'Hooks'\nwell.width = 1")]);
    sync(&mut one, &mut two);
    assert_eq!((widths(&one), one.app.problems()), (vec!["Hooks 7".into()], vec![]));
    assert_eq!([&one, &two].map(|own| own.storage.list("modes").len()), [2, 2]);
}

#[test]
fn packs_of_one_title_become_one_and_progress_follows_its_puzzle() {
    let [mut one, mut two] = [["I", "IO"], ["I", "IT"]]
        .map(|queues| Driver::with_file("packs/mine.toml", pack("My puzzles", &queues)));
    two.learn("mine/2").keys("Space @1000");
    sync(&mut one, &mut two);
    assert_eq!([shelf(&one), shelf(&two)], [["My puzzles I IO IT*"], ["My puzzles I IT* IO"]]);
    assert_eq!([&one, &two].map(|own| own.text("progress.jsonl").lines().count()), [1, 1]);
}

#[test]
fn a_pack_that_is_brought_never_costs_a_puzzle() {
    let mut driver = Driver::with_file("packs/mine.toml", pack("My puzzles", &["I", "IO"]));
    bring(&mut driver, "mine.toml", pack("My puzzles", &["I", "IT"]));
    bring(&mut driver, "pack.toml", pack("Alpha", &["I", "IO"]));
    driver.learn("pack/2").keys("Space @1000");
    bring(&mut driver, "pack.toml", pack("Beta", &["IS"]));
    bring(&mut driver, "pack.toml", pack("Alpha", &["I", "IZ"]));
    assert_eq!(
        shelf(&driver),
        ["Alpha (earlier) IO*", "Alpha I IZ", "Beta IS", "My puzzles I IO IT"]
    );
}

/// Closes a page whose storage refuses all that `act` does, lets another tab do `meanwhile`, and
/// restores the first page's changes twice.
fn rescued(mut page: Driver, act: fn(&mut Driver), meanwhile: fn(&mut Driver)) -> Driver {
    page.storage.full.set(true);
    act(&mut page);
    let text = rescue::write(page.app.store(), true);
    page.storage.full.set(false);
    meanwhile(&mut Driver::on(Rc::clone(&page.storage)));
    for _ in 0..2 {
        let store = SafeStorage::new(Rc::clone(&page.storage) as _);
        rescue::restore(&store, &text).unwrap();
        store.settle();
    }
    Driver::on(Rc::clone(&page.storage))
}

#[test]
fn a_rescued_pack_or_mode_is_merged_with_what_another_tab_stored() {
    let driver = rescued(
        Driver::with_file("packs/mine.toml", pack("My puzzles", &["I"])),
        |page| {
            bring(page, "hooks.toml", "name = 'Hooks'\nwell.width = 7");
            bring(page, "mine.toml", pack("My puzzles", &["I", "IO"]));
            page.learn("mine/2").keys("Space @1000");
        },
        |other| {
            bring(other, "hooks.toml", "name = 'Hooks'\nwell.width = 8");
            bring(other, "mine.toml", pack("My puzzles", &["I", "IT"])).wait(100);
        },
    );
    assert_eq!(shelf(&driver), ["My puzzles I IT IO*"]);
    assert_eq!(widths(&driver), ["Hooks (imported) 7", "Hooks 8"]);
}

#[test]
fn a_rescued_new_version_still_takes_the_old_ones_place() {
    let driver = rescued(
        with_modes(&[("hooks.toml", "name = 'Hooks'\nwell.width = 7")]),
        |page| _ = bring(page, "hooks.toml", "name = 'Hooks'\nwell.width = 8"),
        |_| {},
    );
    assert_eq!(widths(&driver), ["Hooks (earlier) 7", "Hooks 8"]);
}

#[test]
fn a_file_that_cannot_be_read_whole_is_never_replaced() {
    for is_long in [true, false] {
        for (name, new) in
            [("modes/own.toml", "well.width = 8".into()), ("packs/own.toml", pack("Own", &["I"]))]
        {
            let old = format!("#{}", "-".repeat(if is_long { 1 << 21 } else { 9 }));
            let mut driver = Driver::with_file(name, &old);
            if !is_long {
                driver.storage.unreadable.replace(name.into());
            }
            bring(&mut driver, "own.toml", new).wait(100);
            assert!(driver.storage.get(name) == Some(old.into()), "{name}");
            assert_eq!(driver.storage.list(&name[..5]).len(), 2, "{name}");
            assert_eq!(widths(&driver).len() + shelf(&driver).len(), 1, "{name}");
        }
    }
}

/// Two devices with the same save, of a game with one piece placed.
fn sharing_a_save() -> [Driver; 2] {
    let (mut one, mut two) = (Driver::playing("marathon"), Driver::fresh());
    one.keys("Space @100");
    let one = one.relaunch();
    import(&mut two, &one);
    [one, two]
}

#[test]
fn of_two_saves_of_one_game_the_later_stays_whichever_is_imported() {
    let [mut one, mut two] = sharing_a_save();
    two.open("Continue").keys("Enter @1450 Space @100 Esc Q");
    assert!(import(&mut two, &one).contains("Left out 1 saved game"));
    assert!(import(&mut one, &two).contains("Brought 1 saved game up to date"));
    for mut driver in [one, two] {
        assert_eq!(driver.storage.list("saves").len(), 1);
        assert_eq!(driver.open("Continue").cells(Fill::Stack).len(), 8);
    }
}

#[test]
fn a_game_that_was_finished_elsewhere_leaves_no_save_and_an_old_export_brings_none_back() {
    let [mut one, mut two] = sharing_a_save();
    let old = exported(&one);
    two.open("Continue").keys("Enter").top_out();
    for driver in [&mut one, &mut Driver::fresh()] {
        import(driver, &two);
        bring(driver, "old.json", &old);
        assert_eq!((history(driver).len(), driver.storage.list("saves").len()), (1, 0));
    }
}

#[test]
fn a_game_that_went_on_differently_on_each_device_is_kept_twice_and_no_more() {
    let [mut one, mut two] = sharing_a_save();
    one.open("Continue").keys("Enter @1450 Left Space @100 Esc Q");
    two.open("Continue").keys("Enter @1450 Right Space @100 Esc Q");
    sync(&mut one, &mut two);
    assert_eq!([&one, &two].map(|own| own.storage.list("saves").len()), [2, 2]);
}

#[test]
fn play_after_an_export_is_not_lost_because_the_other_device_continued_that_save() {
    let (mut one, mut two) = (Driver::playing("marathon"), Driver::fresh());
    import(&mut two, one.keys("Space @100 Esc"));
    two.open("Continue").keys("Enter @1450 Right Space @100 Esc Q");
    import(&mut two, one.keys("Enter @1450 Left Space @100 Space Esc"));
    assert_eq!(two.storage.list("saves").len(), 2);
}

#[test]
fn settings_that_go_both_ways_leave_one_copy() {
    let [mut one, mut two] =
        ["look.ghost = 20", "sound.music = 5"].map(|text| Driver::with_file("settings.toml", text));
    sync(&mut one, &mut two);
    for driver in [one, two] {
        let (text, files) = (driver.text("settings.toml"), driver.storage.list(""));
        assert!(text.contains("ghost = 20") && text.contains("music = 5"), "{text}");
        assert_eq!(files.iter().filter(|file| file.starts_with("settings.toml.")).count(), 1);
    }
}

#[test]
fn any_one_section_of_the_settings_is_imported_as_settings() {
    let usual = Driver::fresh().text("settings.toml");
    let others = [
        "[colours]\nt = '#ff80c0'",
        "[options.sprint]\ngoal.lines = 20",
        "[pads.one]\nhold = ['button 3']",
        "[own_keys.player1]\nhold = 'V'",
        "[online]",
        "format = 1",
    ];
    let sections = usual.split("\n\n").skip(2).chain(others);
    for section in sections {
        let files = export::unpack("mine.toml", section.as_bytes()).unwrap();
        assert_eq!(Vec::from_iter(files.keys()), ["settings.toml"], "{section}");
    }
    let mut driver = Driver::fresh();
    driver.send(Event::File("settings.toml".into(), Ok(b"[online]\nname = 'Ann'".into())));
    assert!(driver.text("settings.toml").contains("'Ann'") && widths(&driver).is_empty());
}

#[test]
fn each_version_of_a_mode_has_its_own_standard_games_in_records() {
    let mut driver = Driver::fresh();
    let play = |driver: &mut Driver, drops: &str| {
        let said = driver.count_down().keys(drops).wait(3000).words();
        assert!(said.contains("reached the goal") && !said.contains("Ranked apart"), "{said}");
        driver.keys("Esc");
    };
    for (pieces, drops) in [(2, "Space @300 Space"), (3, "Space @300 Space @300 Space")] {
        let mode = format!("extends = 'marathon'\nname = 'Alpha'\ngoal.pieces = {pieces}");
        play(bring(&mut driver, "mode.toml", mode), drops);
    }
    let mut driver = driver.relaunch();
    play(driver.open("All modes").open("Alpha (earlier)"), "Space @300 Space");
    let mut games = history(&driver);
    games.retain(|game| game.variant == "levels.highest=15, goal.lines=150, goal.pieces=2");
    assert_eq!(games.len(), 2);

    let mut driver = driver.relaunch();
    assert_eq!(driver.open("Records").controls()[..2], ["Alpha (earlier)", "Alpha"]);
    driver.open("Alpha (earlier)");
    assert!(driver.words().contains("Standard rules"), "{}", driver.words());
    let best = games[0].score.max(games[1].score).to_string();
    assert_eq!([driver.stat("Best"), driver.stat("Played")], [best, "2 games".into()]);
    assert_eq!(crate::records::listed(&driver).len(), 2);
    assert_eq!(driver.keys("Esc").open("Alpha").stat("Played"), "1 game");
}

#[test]
fn a_variant_of_an_own_mode_names_only_what_was_changed() {
    let driver = with_modes(&[("alpha.toml", "well.width = 7")]);
    let record = r#"{"format":1,"id":"g","date":1,"mode":"alpha","variant":"well.width=7, well.height=9, assisted","rank":"score","won":false,"score":5,"lines":2,"pieces":30,"time_ms":600}"#;
    driver.storage.write("records.jsonl", format!("{record}\n").as_bytes()).unwrap();
    let said = driver.relaunch().open("Records").words();
    assert!(said.contains("\nHeight 9, with help\n"), "{said}");
}

#[test]
fn a_new_version_of_a_pack_says_where_its_earlier_puzzles_went() {
    let mut driver = Driver::with_file("packs/club.toml", pack("Club", &["I"]));
    let notices = [["I", "IO"], ["I", "IT"]].map(|queues| {
        bring(driver.wait(10_000), "club.toml", pack("Club", &queues)).view().notice.unwrap()
    });
    assert_eq!(notices[0], "Club is now among your puzzle packs.");
    assert!(notices[1].ends_with("changed or dropped are in Club (earlier)."), "{notices:?}");
}

#[test]
fn going_back_to_a_version_of_a_pack_keeps_progress_and_doubles_nothing() {
    let (one, two) = (pack("Club", &["I", "IO", "IT"]), pack("Club", &["I", "IZ", "IS"]));
    let mut driver = Driver::fresh();
    bring(bring(&mut driver, "club.toml", &one), "club.toml", &two);
    driver.learn("club/2").keys("Space @1000");
    for _ in 0..2 {
        bring(&mut driver, "club.toml", &one);
        assert_eq!(shelf(&driver), ["Club (earlier) IZ* IS", "Club I IO IT"]);
        bring(&mut driver, "club.toml", &two);
        assert_eq!(shelf(&driver), ["Club (earlier) IO IT", "Club I IZ* IS"]);
    }
    bring(&mut driver, "club.toml", pack("Club", &["I", "IO", "IS", "IZ"]));
    assert_eq!(shelf(&driver), ["Club (earlier) IT", "Club I IO IS IZ*"]);
    bring(&mut driver, "club.toml", pack("Club", &["IZ", "I", "IO", "IS", "IT"]));
    assert_eq!(shelf(&driver), ["Club IZ* I IO IS IT"]);
}

#[test]
fn a_full_pack_continues_under_another_title_and_syncing_multiplies_nothing() {
    for (title, next) in [("My puzzles", "My puzzles 2"), ("Club", "Club (more 2)")] {
        let mut full = pack(title, &["I"]) + "#";
        full += &"-".repeat((1 << 20) - 10 - full.len());
        let mut one = Driver::with_file("packs/mine.toml", full);
        let mut two = Driver::with_file("packs/mine.toml", pack(title, &["IO"]));
        import(&mut one, &two);
        bring(&mut two, "mine.toml", pack(title, &["IT"]));
        sync(&mut one, &mut two);
        assert_eq!(shelf(&one), [format!("{next} IO IT"), format!("{title} I")]);
        assert_eq!(shelf(&two), [format!("{title} IO IT I")]);
    }
}
