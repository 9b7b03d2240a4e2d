//! The Learn tab, and all under it.

use fourfall_app::{Abilities, Event};
use fourfall_learn::library;

use super::exhibit::{Exhibit, after_on};
use crate::{DATE, Driver};

const PERFECT: &str = "v115@9gE8EeF8DeG8CeF8NeAgH";

/// A player who has done some lessons, puzzles and drills.
fn pupil(can: Abilities) -> Driver {
    let lessons = library::lessons().take(22).map(|lesson| (lesson.id.as_str(), 0));
    let puzzles = library::puzzles().take(14).map(|puzzle| (puzzle.id.as_str(), puzzle.difficulty));
    let drills = ["drill/finesse", "drill/spins", "drill/openers/tki"].repeat(13);
    let all = lessons.chain(puzzles).chain(drills.into_iter().map(|id| (id, 0)));
    let lines = (0..).zip(all).map(|(number, (id, difficulty))| {
        let clean = number % 5 != 1 && number % 7 != 3 || number > 60;
        let attempt = format!(
            r#""solved":true,"clean":{clean},"difficulty":{difficulty},"time_ms":9000,"pieces":7"#
        );
        format!(
            r#"{{"date":{DATE},"number":{number},"id":"{id}","deed":{{"tried":{{{attempt}}}}}}}"#
        ) + "\n"
    });
    Driver::hosted(Driver::with_file("progress.jsonl", lines.collect::<String>()).storage, can)
}

/// The same, on Your habits after three careless games.
fn coached(can: Abilities) -> Driver {
    let mut driver = pupil(can);
    for seed in 0..3 {
        driver.app.play(crate::mode("marathon"), Some(seed));
        driver.count_down().stack("marathon", seed, 10, 100).top_out().keys("Esc");
    }
    driver.open("Learn").open("Your habits").wait(30_000);
    driver
}

fn drawing(driver: Driver) -> Driver {
    let mut driver = within(driver, &["Editor"], "");
    driver.send(Event::Paste(PERFECT.into())).send(Event::Paste("ITJL".into()));
    driver
}

fn own_pack(can: Abilities, keys: &str) -> Driver {
    let puzzle = "[[puzzle]]\nqueue = 'I'\nboard = ['###....###']\ngoal.lines = 1\n";
    let pack = format!("title = 'Club night'\n{}", puzzle.repeat(130));
    let driver = Driver::hosted(Driver::with_file("packs/club.toml", pack).storage, can);
    within(driver, &["Puzzle packs", "Club night"], keys)
}

fn tab(can: Abilities, path: &[&str], keys: &str) -> Driver {
    within(after_on(can, "", ""), path, keys)
}

fn within(mut driver: Driver, path: &[&str], keys: &str) -> Driver {
    for label in ["Learn"].iter().chain(path) {
        driver.open(label);
    }
    driver.keys(keys).wait(200);
    driver
}

fn lesson(can: Abilities, id: &str, keys: &str) -> Driver {
    let mut driver = after_on(can, "", "");
    driver.learn(id).keys(keys).wait(200);
    driver
}

pub const ALL: &[Exhibit] = &[
    ("learn", |can| tab(can, &[], "")),
    ("openers", |can| tab(can, &["Openers"], "")),
    ("learn-under-way", |can| {
        let mut driver = coached(can);
        driver.keys("Esc");
        let mut driver = drawing(driver);
        driver.keys("Esc @200");
        driver
    }),
    ("packs", |can| within(pupil(can), &["Puzzle packs"], "")),
    ("pack", |can| within(pupil(can), &["Puzzle packs"], "Enter")),
    ("own-pack", |can| own_pack(can, "")),
    ("delete-puzzle", |can| own_pack(can, "D Enter")),
    ("rename-puzzle", |can| own_pack(can, "R Enter")),
    ("drills", |can| within(pupil(can), &["Drills"], "")),
    ("opener-drills", |can| within(pupil(can), &["Drills", "Openers"], "")),
    ("no-habits", |can| tab(can, &["Your habits"], "")),
    ("habits", coached),
    ("no-mistakes", |can| tab(can, &["Your mistakes"], "")),
    ("mistakes", |can| {
        let mut driver = coached(can);
        driver.open("Your mistakes").wait(200);
        driver
    }),
    ("empty-editor", |can| tab(can, &["Editor"], "")),
    ("editor", |can| {
        let mut driver = drawing(after_on(can, "", ""));
        driver.open("Save as a puzzle").wait(500);
        driver
    }),
    ("replace-drawing", |can| {
        let mut driver = drawing(after_on(can, "", ""));
        driver.keys("Esc");
        within(driver, &["Openers"], "E")
    }),
    ("lesson", |can| lesson(can, "spins/roof", "T")),
    ("opener", |can| lesson(can, "openers/dt", "+Left @500 -Left Space @300")),
    ("rated_puzzle", |can| lesson(can, "daily", "")),
    ("lesson_menu", |can| lesson(can, "spins/roof", "Esc")),
    ("not_yet", |can| lesson(can, "stacking/bag", "C Space @900")),
    ("solved", |can| lesson(can, "first-steps/drop", "Space @900")),
];
