//! Makes the files that every later release must still open. One that exists is never rewritten:
//! if its test fails, the code is at fault.

use fourfall_engine::{Action, Aim, Button, Initial, Micros};
use fourfall_play::wire::FORMAT;
use fourfall_play::{Header, Match, Player, Replay};
use std::fs;
use std::path::Path;
use std::rc::Rc;

use fourfall_modes::{Catalog, Mode};
use fourfall_store::Storage;
use fourfall_store::{SafeStorage, export};
use fourfall_testkit::{DATE, Driver, computed, mode, stack};

use xtask_shell::{Outcome, root};

/// Beyond the built-in modes: more players, other pieces, and the highest gravities.
const VARIANTS: [(&str, &str); 6] = [
    ("together-4-dark", "together players.count=4 light.dark=true pieces=small"),
    ("versus-3-handicap", "versus players.count=3 handicap.p2.attack=200 handicap.p3.levels=4"),
    ("retro-pentomino", "retro pieces=pentomino scoring.fall=1 deal.randomiser=bag"),
    ("classic-19", "classic levels.start=19"),
    ("arcade-500", "arcade levels.start=500"),
    ("modern-20", "modern levels.start=20"),
];

fn add(path: &Path, make: impl FnOnce() -> Vec<u8>) -> Outcome {
    if !path.exists() {
        fs::create_dir_all(path.parent().ok_or("a golden file has a folder")?)?;
        fs::write(path, make())?;
        println!("added {}", path.display());
    }
    Ok(())
}

pub fn add_missing() -> Outcome {
    let folder = root().join("crates/app/tests/golden/format-1");
    let newest = folder.with_file_name(format!("format-{FORMAT}"));
    let add_replay = |name: &str, make: &dyn Fn() -> Vec<u8>| {
        let file = |format| {
            folder.with_file_name(format!("format-{format}")).join(format!("replays/{name}.ffr"))
        };
        if (1..FORMAT).any(|format| file(format).exists()) {
            Ok(())
        } else {
            add(&file(FORMAT), make)
        }
    };
    let catalog = Catalog::built_in();
    let built_in = catalog.modes().map(|mode| (mode.name.as_str(), mode.clone()));
    for (name, mode) in built_in.chain(VARIANTS.map(|(name, words)| (name, mode(words)))) {
        add_replay(name, &|| stack(mode.clone(), 2026, 130, 110).to_replay(DATE).to_bytes())?;
    }
    add_replay("computers", &|| {
        computed(mode("versus players.rounds=1 computer.p1=2 computer.p2=5"), 2026, 600)
            .to_replay(DATE)
            .to_bytes()
    })?;
    add_replay("undo", &undone)?;
    // These are kept in every format, as each has added to league rules or to handling.
    add(&newest.join("replays/league-computers.ffr"), || {
        let words = "teams players.count=6 players.rounds=1 players.targeting=random \
            computer.p1=5 computer.p2=4 computer.p3=5 computer.p4=4";
        computed(mode(words), 2026, 600).to_replay(DATE).to_bytes()
    })?;
    add(&newest.join("replays/handling.ffr"), handled)?;
    add(&newest.join("defaults.toml"), || Mode::default().to_file().into())?;
    add(&folder.join("defaults.toml"), || Mode::default().to_file().into())?;
    if !folder.join("home").exists() {
        let storage = lived_in_home().storage;
        for inner in ["", "modes", "replays", "saves"] {
            for file in storage.list(inner) {
                let name = format!("{inner}/{file}").trim_start_matches('/').to_owned();
                let bytes = storage.get(&name).unwrap_or_default();
                add(&folder.join("home").join(name), || bytes)?;
            }
        }
        let exported = export::export(&SafeStorage::new(storage as Rc<dyn Storage>))?;
        add(&folder.join("export.json"), || exported)?;
    }
    add_checksums(&root().join("crates/app/tests/golden"))
}

/// Gives each replay that has none a line in `checksums.txt`: its name, and its last game's checksum.
fn add_checksums(golden: &Path) -> Outcome {
    let file = golden.join("checksums.txt");
    let mut text = fs::read_to_string(&file).unwrap_or_default();
    for folder in (1..=FORMAT).map(|format| format!("format-{format}/replays")) {
        let mut files: Vec<_> = fs::read_dir(golden.join(&folder))?.collect::<Result<_, _>>()?;
        files.sort_by_key(fs::DirEntry::file_name);
        for entry in files {
            let name = format!("{folder}/{}", entry.file_name().display());
            if !text.contains(&name) {
                let replay =
                    Replay::from_bytes(&fs::read(entry.path())?).map_err(|why| why.to_string())?;
                text += &format!("{name} {:016x}\n", replay.play_through().game.checksum());
            }
        }
    }
    Ok(fs::write(file, text)?)
}

/// A game with every part of handling, a choice of target, and a finesse limit.
fn handled() -> Vec<u8> {
    let words = "league players.count=3 players.rounds=1 players.targeting=chosen \
        delays.entry=100 fail.faults=12";
    let mut header = Header::new(mode(words), 2026);
    let handling = &mut header.handling[0];
    handling.das = Micros(83_333);
    handling.das_cut = Micros(16_667);
    handling.initial_turn = Initial::Held;
    handling.initial_hold = Initial::Tapped;
    handling.sdf_floor = true;
    let mut run = Match::new(header);
    run.act(Micros::ZERO, Player::FIRST, Action::Aim(Aim::Player(2)));
    // Two idle players would top out at one instant, and draw.
    run.act(Micros::ZERO, Player(1), Action::Tap(Button::Hard));
    let buttons = [Button::Left, Button::Cw, Button::Hard, Button::Hold, Button::Right];
    for (turn, button) in (1..).zip(buttons.into_iter().cycle()) {
        if run.series.is_stopped() {
            break;
        }
        let at = Micros::from_ms(70 * turn);
        run.act(at, Player::FIRST, Action::Release(buttons[(turn as usize + 1) % buttons.len()]));
        run.act(at, Player::FIRST, Action::Press(button));
    }
    run.to_replay(DATE).to_bytes()
}

/// A practice game from a set position, with undo and redo.
fn undone() -> Vec<u8> {
    let mut driver =
        Driver::playing("practice setup.board=['LL##..####'] setup.queue=OT setup.hold=I");
    driver
        .keys("Space @100 C Left Space @100 Space @100 U U U N N Right Space")
        .top_out()
        .keys("Enter");
    driver.file(&format!("replays/{}", driver.storage.list("replays")[0]))
}

/// Something of every kind that a player stores.
fn lived_in_home() -> Driver {
    let mut driver = Driver::fresh();
    driver.open("Settings").open("Keys").open("Hold").keys("V Esc");
    driver
        .open("Handling")
        .keys("Down Left Left Esc")
        .open("Look")
        .keys("Right Down Right Esc Esc");
    driver.choose("Marathon").keys("Right Right Right Enter").count_down().top_out().keys("Esc");
    driver.open("Versus").keys("P").count_down().top_out().keys("P").count_down();
    driver.top_out().keys("Esc");
    driver.open("All modes").choose("Custom").keys("Right Right Right S W I D E Enter Esc");
    driver.app.play(mode("sprint"), Some(1));
    driver.count_down().stack("sprint", 1, 200, 120).keys("@900 Esc");
    driver.open("Dark").count_down().keys("+Left @400 -Left Space @7000 X");
    driver.relaunch()
}
