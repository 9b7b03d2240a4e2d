//! The Learn tab and its lists: what they show of the player's progress, and coming back to them.

use std::cell::Cell;
use std::rc::Rc;

use fourfall_app::present::puzzle_goal;
use fourfall_app::{Abilities, App, Host};
use fourfall_engine::Micros;
use fourfall_learn::library;
use fourfall_store::{Memory, progress};
use fourfall_testkit::{DATE, DESKTOP, Driver};

const KEEPER: Abilities = Abilities { keep_place: true, ..DESKTOP };
const SMALL: &str = "[[puzzle]]\nqueue = 'I'\ngoal.pieces = 1\n";

fn solved(id: &str) -> String {
    let activity =
        r#"{"tried":{"solved":true,"clean":true,"difficulty":0,"time_ms":1,"pieces":1}}"#;
    format!("{{\"date\":{DATE},\"number\":0,\"id\":\"{id}\",\"deed\":{activity}}}\n")
}

fn come_back(driver: Driver) -> Driver {
    let place = driver.app.place();
    let mut driver = Driver::hosted(driver.relaunch().storage, KEEPER);
    driver.app.return_to(&place);
    driver
}

#[test]
fn the_tab_has_the_next_daily_puzzle_at_midnight_with_no_input() {
    thread_local!(static NOW: Cell<u64> = const { Cell::new(DATE) });
    let storage = Rc::new(Memory::default());
    storage.write(progress::FILE, solved(&library::daily(DATE).id).as_bytes()).unwrap();
    let host = Host {
        date: || NOW.get(),
        zone: |_| 0,
        entropy: 0,
        frame: Micros::from_ms(16),
        can: DESKTOP,
    };
    let mut driver = Driver { app: App::new(host, storage), ..Driver::fresh() };
    assert!(driver.open("Learn").value("Daily puzzle").contains("Solved today"));
    let (wake, left) = (driver.app.next_wake().unwrap(), 86_400 - DATE % 86_400);
    assert_eq!(wake, driver.now + Micros::from_secs(left));
    NOW.set(DATE + left);
    driver.app.advance(wake);
    let card = driver.value("Daily puzzle");
    assert!(
        card.contains(&puzzle_goal::words(library::daily(DATE + left))) && !card.contains("Solved")
    );
}

#[test]
fn the_daily_puzzle_has_an_address_and_is_still_the_daily_puzzle_after_a_reload() {
    let mut driver = Driver::fresh();
    driver.open("Learn").open("Daily puzzle");
    assert_eq!(driver.app.address(), [("puzzle".into(), "daily".into())]);
    for other in [&mut come_back(driver), Driver::fresh().learn("daily")] {
        assert!(other.spoken().contains("Daily puzzle"), "{}", other.spoken());
    }
}

#[test]
fn a_large_pack_is_paged_and_starts_on_its_first_unsolved_puzzle() {
    let mut driver =
        Driver::hosted(Driver::with_file("packs/big.toml", SMALL.repeat(1000)).storage, KEEPER);
    let done: String = (1..=130).map(|number| solved(&format!("big/{number}"))).collect();
    driver.storage.write(progress::FILE, done.as_bytes()).unwrap();
    driver.open("Learn").open("Puzzle packs").open("big");
    assert_eq!([driver.focus(), driver.value("Page")], ["Puzzle 131", "3 of 17"]);
    assert!(
        driver.value("Puzzle 130").contains("Solved")
            && !driver.value("Puzzle 131").contains("Solved")
    );
    assert_eq!(driver.keys("Enter @100 Space @1000 Esc").focus(), "Puzzle 132");
    let mut driver = come_back(driver);
    assert_eq!(driver.focus(), "Puzzle 132");
    assert_eq!(driver.choose("Page").keys("1 7 Enter").controls()[0], "Puzzle 961");

    let place = driver.app.place();
    let mut elsewhere = Driver::fresh();
    elsewhere.app.return_to(&place);
    assert_eq!(elsewhere.controls().len(), library::PACKS.len(), "the pack has gone");
}

#[test]
fn the_opener_drill_keeps_to_the_chosen_opener_and_gives_it_its_own_figure() {
    let openers = fourfall_learn::Drill::openers();
    let mut driver = Driver::fresh();
    driver.open("Learn").open("Drills").open("Openers").open(&openers[1].title);
    driver.keys("T @100 Esc K @100 T @100 Esc Q");
    assert!(driver.value(&openers[1].title).ends_with("0% clean lately 2 rounds"));
    assert!(driver.value(&openers[0].title).ends_with("Not tried yet"));
}

#[test]
fn with_no_mistakes_the_page_leads_to_the_coach_and_that_to_a_game() {
    let mut driver = Driver::fresh();
    assert!(
        driver
            .open("Learn")
            .open("Your mistakes")
            .keys("Enter")
            .words()
            .contains("Play a few games first")
    );
    assert_eq!(driver.keys("Enter").play().title, "Marathon");
}

#[test]
fn the_course_is_not_begun_by_a_puzzle() {
    let mut driver = Driver::fresh();
    driver.learn("daily").keys(&"Space @300 ".repeat(12)).wait(1000);
    let mut driver = driver.relaunch();
    let card = driver.open("Learn").control("Drop");
    let is_start = |own: &fourfall_ui::Node| matches!(&own.kind, fourfall_ui::Kind::Button { label, .. } if label == "Start");
    assert!(card.walk().any(is_start));
}
