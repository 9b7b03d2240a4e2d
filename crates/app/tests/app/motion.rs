//! What moves round a well, and that nothing does when it is not wanted.

use std::rc::Rc;

use fourfall_engine::Micros;
use fourfall_store::Memory;
use fourfall_testkit::{Driver, LIVELY, mode};
use fourfall_view::{Fill, Motion};

const BARS: &str = r#"modern well.width=4 piece=[{art="XXXX"}]"#;

fn playing(settings: &str, name: &str) -> Driver {
    let storage = Rc::new(Memory::default());
    storage.write("settings.toml", settings.as_bytes()).unwrap();
    let mut driver = Driver::hosted(storage, LIVELY);
    driver.app.play(mode(name), Some(1));
    driver.keys("Enter @1400");
    driver
}

fn motion(driver: &mut Driver, keys: &str) -> Motion {
    driver.keys(keys).board().motion
}

#[test]
fn a_hard_drop_leaves_a_trail_and_dips_the_well_and_a_wall_makes_it_lean() {
    let mut driver = playing("", "modern");
    let dropped = motion(&mut driver, "Space @30");
    assert!(!dropped.trails.is_empty() && dropped.offset.1 > 0.0);
    let later = motion(&mut driver, "@200");
    assert!(later.trails.is_empty() && later.offset == (0.0, 0.0));
    assert!(motion(&mut driver, "Left Left Left Left Left @30").offset.0 < 0.0);
}

#[test]
fn at_five_pieces_a_second_every_one_has_its_trail_and_its_sparks() {
    let mut driver = playing("", BARS);
    for _ in 0..10 {
        let moving = motion(&mut driver, "@180 Space @20");
        assert!(!moving.trails.is_empty() && moving.bursts[0].age < 0.1);
    }
}

#[test]
fn the_large_moment_begins_at_most_three_times_a_second() {
    let mut driver = playing("", BARS);
    let begins = |_: &i32| motion(&mut driver, "@50 Space").triumph == Some(0.0);
    assert_eq!((0..20).filter(begins).count(), 3);
}

#[test]
fn reduced_motion_the_sliders_and_the_plain_games_keep_it_still() {
    for (settings, name) in [
        ("look.reduced_motion = true", BARS),
        ("look.effects = 0\nlook.shake = 0", BARS),
        ("", "basic"),
        ("", "retro"),
    ] {
        let mut driver = playing(settings, name);
        assert_eq!(motion(&mut driver, "Space @30"), Motion::default(), "{settings} {name}");
    }
    let unshaken = motion(&mut playing("look.shake = 0", BARS), "Space @30");
    assert!(unshaken.offset == (0.0, 0.0) && !unshaken.bursts.is_empty());
}

#[test]
fn no_trail_crosses_the_dark() {
    assert_eq!(motion(&mut playing("", "dark"), "Space @30").trails, []);
}

#[test]
fn a_resting_piece_dims_as_its_lock_delay_runs_out() {
    let mut driver = playing("", "modern");
    let mut dim = |keys| {
        let (col, row) = driver.keys(keys).cells(Fill::Live)[0];
        driver.board().well.tile(col, row).dim
    };
    let dims = [dim(""), dim("+Down @1150"), dim("@200")];
    assert!(dims[0] == 0 && dims[1] < dims[2], "{dims:?}");
}

#[test]
fn when_nothing_moves_nothing_wakes() {
    let mut driver = playing("", "modern gravity.on=false");
    let wake = driver.keys("Space @600").app.next_wake();
    assert!(wake.is_none_or(|wake| wake > driver.now + Micros::from_ms(50)), "{wake:?}");
    assert_eq!(driver.keys("Space Esc @200").app.next_wake(), None);
    assert_eq!(driver.keys("Q @200").app.next_wake(), None);
}
