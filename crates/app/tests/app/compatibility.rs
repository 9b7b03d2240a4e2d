//! What a released version stored must open whole for ever. These files are never regenerated.

use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use fourfall_app::Event;
use fourfall_modes::toml_tree::Source;
use fourfall_modes::{Catalog, Change, Mode};
use fourfall_play::Replay;
use fourfall_store::{Memory, Storage, keys, modes, packs, progress, settings};
use fourfall_testkit::Driver;
use fourfall_view::Fill;

use crate::records::history;

fn golden(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden/format-1").join(name)
}

fn files(folder: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file())
}

#[test]
fn every_golden_replay_gives_its_recorded_result() {
    let mut modes = Vec::new();
    let folders = ["replays", "../format-2/replays", "../format-3/replays", "../format-4/replays"]
        .map(golden);
    for path in folders.iter().flat_map(|folder| files(folder)) {
        let replay = Replay::from_bytes(&fs::read(&path).unwrap()).unwrap();
        assert_eq!(replay.play_through().summary(), replay.result, "{path:?}");
        assert!(replay.result.over && replay.result.pieces > 1, "{path:?}");
        modes.push(replay.header.mode.name.clone());
    }
    for mode in Catalog::built_in().modes() {
        assert!(modes.contains(&mode.name), "run `cargo xtask golden` to add {}", mode.name);
    }
}

/// The page's tests hold WebAssembly to the same list.
#[test]
fn every_golden_replay_ends_on_its_recorded_checksum() {
    let list = fs::read_to_string(golden("../checksums.txt")).unwrap();
    assert!(list.lines().count() >= 25);
    for (name, checksum) in list.lines().map(|line| line.split_once(' ').unwrap()) {
        let replay = Replay::from_bytes(&fs::read(golden("..").join(name)).unwrap()).unwrap();
        assert_eq!(format!("{:016x}", replay.play_through().game.checksum()), checksum, "{name}");
    }
}

#[test]
fn the_defaults_that_files_and_replays_rest_on_have_not_changed() {
    for name in [
        "defaults.toml",
        "../format-2/defaults.toml",
        "../format-3/defaults.toml",
        "../format-4/defaults.toml",
    ] {
        let source = Source::decode(name, &fs::read(golden(name)).unwrap()).unwrap();
        assert_eq!(Mode::standalone(&source).unwrap(), Mode::default());
    }
}

fn assert_whole(mut driver: Driver) {
    assert_eq!(driver.app.problems(), Vec::<String>::new());
    let records = history(&driver);
    let shown: Vec<String> = records
        .iter()
        .map(|r| format!("{} {}", r.mode, fourfall_app::present::outcome::outcome(r)))
        .collect();
    assert_eq!(shown, ["marathon 224", "versus 0 - 2", "sprint 0:55.800"]);
    for record in &records {
        let replay = Replay::from_bytes(&driver.file(&record.replay_name())).unwrap();
        assert_eq!(replay.play_through().summary().score, record.score);
    }
    assert_eq!(driver.open("Continue").stat("Time"), "0:07");
    assert_eq!((driver.play().title.as_str(), driver.cells(Fill::Live).len()), ("Dark", 4));

    let mut values = |keys| driver.keys(keys).values();
    assert!(values("Tab Enter").contains(", V, "));
    assert!(values("Esc Right Enter").starts_with("Solo, 160 ms, 33 ms"));
    assert_eq!(
        values("Esc Right Enter"),
        "daylight, on, 60%, off, 100%, 50%, auto, auto, fit, auto"
    );
    assert_eq!(values("Esc Esc Q Down O"), "3");
    assert_eq!(driver.keys("Esc").open("All modes").open("Wide").board().well.width, 12);
}

/// The files of a data folder, in storage of their own.
fn stored(home: &Path) -> Rc<Memory> {
    let storage = Rc::new(Memory::default());
    for path in ["", "modes", "packs", "replays", "saves"]
        .iter()
        .filter(|inner| home.join(inner).exists())
        .flat_map(|inner| files(&home.join(inner)).collect::<Vec<_>>())
    {
        let name = path.strip_prefix(home).unwrap().to_str().unwrap().replace('\\', "/");
        storage.write(&name, &fs::read(&path).unwrap()).unwrap();
    }
    storage
}

fn importing(export: &Path) -> Driver {
    let mut driver = Driver::fresh();
    driver.send(Event::File("export.json".into(), Ok(fs::read(export).unwrap())));
    driver
}

#[test]
fn the_golden_home_opens_whole() {
    assert_whole(Driver::on(stored(&golden("home"))));
}

#[test]
fn the_golden_export_imports_whole() {
    assert_whole(importing(&golden("export.json")));
}

/// Checks all that `golden/release-3063c31` holds: replays and saves of both formats among it.
fn assert_first_release_is_whole(mut driver: Driver) {
    assert_eq!(driver.app.problems(), Vec::<String>::new());
    let records = history(&driver);
    let listed: Vec<String> =
        records.iter().take(6).map(|r| format!("{} {}", r.mode, r.score)).collect();
    assert_eq!(
        listed,
        ["marathon 224", "versus 436", "Hooks é 0", "survival 78", "practice 212", "sprint 8270"]
    );
    for record in &records {
        let replay = Replay::from_bytes(&driver.file(&record.replay_name())).unwrap();
        assert_eq!(
            (replay.play_through().summary(), replay.result.score),
            (replay.result, record.score)
        );
    }

    let mut saves = Vec::new();
    for place in 0..driver.storage.list("saves").len() {
        driver.choose("Continue").keys("O").keys(&"Right ".repeat(place));
        assert!(driver.keys("Enter").is_paused());
        saves.push(format!("{} {}", driver.play().title, driver.cells(Fill::Stack).len()));
        driver.keys("Q");
    }
    saves.sort();
    saves.retain(|save| !save.starts_with("Dig"));
    assert_eq!(saves, ["Classic 4", "Practice 2", "Versus 8"]);

    let mut values = |keys| driver.keys(keys).values();
    assert_eq!(values("Down O"), "3");
    assert!(values("Esc >Settings Enter").contains(", V, "));
    let digits = [4, 6, 5, 0, 8, 7, 1, 3].map(|digit| format!("{digit} Num{digit}")).join(", ");
    assert!(values("Left").starts_with(&format!("Player 4, own, {digits}, ")));
    assert!(values("Esc Right Enter").starts_with("Solo, 160 ms, 33 ms"));
    assert!(values("Esc Right Enter").starts_with("daylight, on, 60%, off"));
    assert!(values("Esc Right Right Enter").starts_with("50%, 30%"));
    let hooks = driver.keys("Esc Esc").open("All modes").open("Hooks é").board();
    assert_eq!((hooks.well.width, driver.cells(Fill::Live).len()), (8, 5));
    assert_eq!(driver.keys("Esc Q").open("Survival").board().well.height, 12);
}

#[test]
fn the_first_releases_folder_opens_whole() {
    assert_first_release_is_whole(Driver::on(stored(&golden("../release-3063c31/home"))));
}

#[test]
fn the_first_releases_export_imports_whole() {
    assert_first_release_is_whole(importing(&golden("../release-3063c31/export.json")));
}

/// Checks all that `golden/release-f6c267a` holds.
fn assert_second_release_is_whole(mut driver: Driver) {
    assert_eq!(driver.app.problems(), Vec::<String>::new());
    let mut games = Vec::new();
    for record in history(&driver) {
        let replay = Replay::from_bytes(&driver.file(&record.replay_name())).unwrap();
        assert_eq!(replay.play_through().summary(), replay.result);
        assert_eq!(replay.result.score, record.score);
        games.push((record.mode.into_owned(), record.score, replay.header.mode.is_online()));
    }
    assert_eq!(games, [("Hooks é".into(), 229, false), ("marathon".into(), 207, true)]);

    let store = driver.app.store();
    let (settings, _) = settings::load(store);
    let server = settings.server.unwrap();
    assert_eq!((settings.theme.name(), settings.name.as_str()), ("daylight", "Ann"));
    let [held] = &keys::list(store)[..] else { panic!("not one key") };
    assert_eq!((&held.origin, &held.key.0[..3]), (&server, &[4, 13, 20][..]));
    let (pack, _) = packs::find(store, "club/roof").unwrap();
    assert!(pack.title == "Club night" && progress::load(store).has_solved("club/roof"));

    let mut saves = Vec::new();
    for place in 0..driver.storage.list("saves").len() {
        driver.choose("Continue").keys("O").keys(&"Right ".repeat(place));
        assert!(driver.keys("Enter").is_paused());
        saves.push((driver.play().title, driver.board().well.height));
        driver.keys("Q");
    }
    assert_eq!(saves, [("Dark".into(), 20), ("Short hooks".into(), 10)]);
    assert_eq!(driver.open("All modes").best("Hooks é"), "229");
    assert_eq!(driver.open("Short hooks").board().well.width, 8);
}

#[test]
fn the_second_releases_folder_opens_whole() {
    assert_second_release_is_whole(Driver::on(stored(&golden("../release-f6c267a/home"))));
}

#[test]
fn the_second_releases_export_imports_whole() {
    let driver = importing(&golden("../release-f6c267a/export.json"));
    assert_second_release_is_whole(driver.relaunch());
}

/// One of its modes extends `league`, and the other has separators in `deal.history`.
#[test]
fn own_modes_whose_rules_were_corrected_keep_their_bests_and_replays() {
    let home = golden("../release-f6c267a/changed-rules");
    let mut driver = Driver::on(stored(&home));
    driver.open("All modes");
    assert_eq!(["Alone", "Spaced"].map(|name| driver.best(name)), ["214", "226"]);

    let catalog = modes::catalog(driver.app.store());
    let (alone, spaced) = (catalog.find("alone").unwrap(), catalog.find("spaced").unwrap());
    assert!(alone.rules.attack.split && spaced.rules.deal.history == "ZSZS");
    for mode in [alone, spaced] {
        let in_full = Source::decode("copy.toml", mode.to_file().as_bytes()).unwrap();
        assert_eq!(catalog.open(in_full, &|_, _| None).unwrap().own_variant(), mode.own_variant());
        for (key, value) in [("attack.opening", "3"), ("deal.history", "ZS")] {
            let changed = mode.changed(&[Change::new(key, value)]).unwrap();
            assert_ne!(changed.own_variant(), mode.own_variant());
        }
    }
    for path in files(&home.join("replays")) {
        let old = Replay::from_bytes(&fs::read(&path).unwrap()).unwrap();
        let saved_again = Replay::from_bytes(&old.to_bytes()).unwrap();
        for replay in [&old, &saved_again] {
            assert_eq!(replay.play_through().summary(), old.result, "{path:?}");
            assert_eq!(replay.header.mode.own_variant(), old.header.variant.rules);
        }
    }
}
