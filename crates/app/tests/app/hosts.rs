//! What the app offers hosts that have more than a keyboard: links and words.

use fourfall_modes::Catalog;
use fourfall_modes::link;
use fourfall_play::Header;
use fourfall_testkit::{Driver, mode};

#[test]
fn words_name_the_selection_and_stay_still_while_a_piece_moves() {
    let mut driver = Driver::fresh();
    assert!(driver.keys("Right").view().words().0.contains("Sprint Clear 40 lines"));
    let words = driver.keys("Enter").count_down().view().words();
    assert_eq!(driver.keys("Left X @3000").view().words(), words);
    assert!(driver.top_out().view().words().0.contains("Game over"));
}

#[test]
fn a_link_carries_any_games_rules_and_seed() {
    let catalog = Catalog::built_in();
    let own = fourfall_modes::Mode { name: "mine".into(), ..mode("classic well.width=12") };
    for (mode, names) in [
        (mode("sprint"), "mode seed"),
        (mode("versus players.count=3"), "mode seed players"),
        (mode("retro pieces=pentomino"), "mode seed rules"),
        (own, "mode seed rules"),
    ] {
        let header = Header::new(mode, u64::MAX);
        let query = link::write(&header.mode, header.seed, &catalog);
        assert_eq!(
            query.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(" "),
            names
        );
        let linked = link::read(&query, &catalog).unwrap();
        let read = linked.mode.unwrap();
        assert_eq!(
            (read.name, read.rules, linked.seed),
            (header.mode.name, header.mode.rules, Some(u64::MAX))
        );
    }
}
