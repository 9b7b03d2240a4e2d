//! That everyone can see the game, and that effects never get in its way.

use std::collections::BTreeSet;

use fourfall_modes::Catalog;
use fourfall_testkit::{Driver, mode};
use fourfall_view::{Fill, Tile};

const THEMES: [&str; 5] =
    ["midnight", "daylight", "high-contrast", "red-green-safe", "blue-yellow-safe"];
const BARS: &str = r#"modern well.width=4 piece=[{art="XXXX"}]"#;

fn playing(settings: &str, name: &str) -> Driver {
    let mut driver = Driver::with_file("settings.toml", settings);
    driver.app.play(mode(name), Some(1));
    let is_joining = driver.focus() == "Start";
    driver.keys(if is_joining { "P" } else { "Enter" }).count_down();
    driver
}

fn tiles(driver: &Driver, fill: Fill) -> Vec<Tile> {
    let well = driver.board().well;
    driver.cells(fill).into_iter().map(|(col, row)| well.tile(col, row)).collect()
}

fn is_glowing(driver: &Driver) -> bool {
    [Fill::Empty, Fill::Stack]
        .iter()
        .flat_map(|&fill| tiles(driver, fill))
        .any(|tile| tile.glow > 0)
}

#[test]
fn with_patterns_every_kind_and_garbage_has_its_own_mark() {
    let mut driver = playing("look.patterns = true", "dig garbage.start=1");
    driver.keys(&"@99 Space ".repeat(7));
    let marks: BTreeSet<char> =
        tiles(&driver, Fill::Stack).iter().map(|tile| tile.mark.unwrap()).collect();
    assert_eq!(String::from_iter(marks), "%IJLOSTZ");
}

#[test]
fn each_theme_has_seven_piece_colours_that_show_and_any_can_be_changed() {
    for theme in THEMES {
        let mut driver =
            playing(&format!("look.theme = '{theme}'\ncolours.t = '#e050a0'"), "modern");
        let background = driver.board().well.background;
        let live = |keys| tiles(driver.keys(keys), Fill::Live)[0].colour;
        let colours: Vec<_> = [""].into_iter().chain(["@99 Space"; 6]).map(live).collect();
        assert!(colours.iter().all(|colour| colour.contrast(background) > 2.0), "{theme}");
        let names: BTreeSet<String> = colours.iter().map(ToString::to_string).collect();
        assert!(names.len() == 7 && names.contains("#e050a0"), "{theme}");
    }
}

#[test]
fn nothing_flashes_more_than_three_times_a_second() {
    let mut driver = playing("", BARS);
    let mut last = 0;
    let brightens = |_: &i32| {
        let glow = driver.keys("@50 Space").board().well.tile(-1, 0).glow;
        std::mem::replace(&mut last, glow) < glow
    };
    assert_eq!((0..20).filter(brightens).count(), 3);
}

#[test]
fn reduced_motion_removes_every_flash_and_trail() {
    for name in [BARS, "modern"] {
        assert!(is_glowing(playing("", name).keys("Space")));
        assert!(!is_glowing(playing("look.reduced_motion = true", name).keys("Space")));
    }
}

#[test]
fn the_ghost_keeps_its_contrast_on_every_theme_and_mode_and_in_danger() {
    for theme in THEMES {
        for name in Catalog::built_in().modes().map(|mode| &mode.name) {
            let settings = format!("look = {{ theme = '{theme}', ghost = 1 }}");
            let mut driver = playing(
                &settings,
                &format!("{name} ghost.on=true light.dark=false controls.hard_drop=true"),
            );
            for piece in 0.. {
                if driver.board().danger || driver.board().banner.is_some() {
                    break;
                }
                assert!(piece < 40, "{name} never fills");
                let background = driver.keys("@40 Space @600").board().well.background;
                let ghosts = tiles(&driver, Fill::Ghost);
                assert!(
                    ghosts.iter().all(|ghost| ghost.colour.contrast(background) >= 2.0),
                    "{theme} {name}"
                );
            }
        }
    }
}

#[test]
fn the_ghosts_strength_can_be_set() {
    let ghost = |strength| {
        tiles(&playing(&format!("look.ghost = {strength}"), "modern"), Fill::Ghost).pop()
    };
    let brightness = |strength| ghost(strength).unwrap().colour.luminance();
    assert!(ghost(0).is_none() && brightness(60) < brightness(100));
}

#[test]
fn effects_only_tint_and_never_touch_the_live_piece_or_its_ghost() {
    let (mut lively, mut still) = (playing("", BARS), playing("look.reduced_motion = true", BARS));
    for driver in [&mut lively, &mut still] {
        driver.keys("Space @20");
    }
    assert!(is_glowing(&lively));
    for fill in [Fill::Live, Fill::Ghost] {
        assert_eq!(tiles(&lively, fill), tiles(&still, fill));
    }
    assert_eq!(lively.cells(Fill::Empty), still.cells(Fill::Empty));
}
