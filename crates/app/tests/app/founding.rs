//! How `retro`, `dark`, `bucket` and `basic` look and flow. Their rules are tested with the engine.

use std::collections::BTreeSet;

use fourfall_app::Event;
use fourfall_testkit::{Driver, mode};
use fourfall_view::Look;
use fourfall_view::Rgb;
use fourfall_view::{Fill, Tile, WellView};

const BARS: &str = r#"well.width=4 piece=[{art="XXXX"}] spawn.random_turn=false"#;

fn tiles(well: &WellView) -> impl Iterator<Item = ((i32, i32), Tile)> {
    let places = (-1..=well.width).flat_map(|col| (-1..well.height).map(move |row| (col, row)));
    places.map(|(col, row)| ((col, row), well.tile(col, row)))
}

fn colours(driver: &Driver, fills: &[Fill]) -> BTreeSet<String> {
    let well = driver.board().well;
    tiles(&well)
        .filter(|(_, tile)| fills.contains(&tile.fill))
        .map(|(_, t)| t.colour.to_string())
        .collect()
}

fn option_labels(name: &str) -> Vec<String> {
    mode(name).options.iter().map(|option| option.label.clone()).collect()
}

#[test]
fn none_of_the_four_shows_a_ghost_or_hold_unless_switched_on() {
    for name in ["retro", "dark", "bucket", "basic"] {
        let driver = Driver::opening(name);
        assert!(driver.cells(Fill::Ghost).is_empty() && driver.board().seats[0].hold.is_none());
    }
    let aided = Driver::opening("bucket ghost.on=true controls.hold=true");
    assert!(aided.cells(Fill::Ghost).len() == 4 && aided.board().seats[0].hold.is_some());
}

#[test]
fn retro_is_monochrome_text_with_a_character_for_each_kind() {
    let mut driver = Driver::opening("retro");
    driver.keys("Esc @50 Space @50 Space @50 Space @50 Space");
    let board = driver.board();
    assert_eq!((driver.view().look, board.well.width, board.well.height), (Look::Text, 10, 20));
    assert_eq!(colours(&driver, &[Fill::Stack, Fill::Live, Fill::Wall]).len(), 1);
    assert!(
        tiles(&board.well)
            .all(|(_, tile)| tile.mark.is_some() == matches!(tile.fill, Fill::Stack | Fill::Live))
    );
    for set in ["tromino", "digits", "pentomino"] {
        let looks = mode(&format!("retro pieces={set}")).looks;
        assert_eq!(looks.iter().map(|look| look.mark).collect::<BTreeSet<_>>().len(), looks.len());
    }
}

#[test]
fn retro_can_switch_on_colour_or_the_graphical_look() {
    let mut coloured = Driver::opening("retro theme.paint=piece deal.randomiser=bag");
    assert_eq!(
        colours(coloured.keys("Esc @50 Space @50 Space @50 Space"), &[Fill::Stack]).len(),
        3
    );
    assert_eq!(Driver::opening("retro theme.look=graphic").view().look, Look::Graphic);
}

#[test]
fn retro_shows_a_full_row_as_hash_star_dot_for_100_ms_each() {
    let mut driver = Driver::opening(&format!("retro {BARS}"));
    driver.keys("Esc Space");
    let marks = [99, 1, 99, 1, 99, 1].map(|ms| driver.wait(ms).board().well.tile(2, 0).mark);
    assert_eq!(marks, [Some('#'), Some('*'), Some('*'), Some('.'), Some('.'), None]);
}

#[test]
fn retro_wakes_for_each_of_those_pictures() {
    let mut driver = Driver::opening(&format!("retro {BARS}"));
    driver.keys("Esc Space");
    assert_eq!(driver.app.next_wake().map(|wake| wake.0.ms()), Some(100));
}

#[test]
fn in_retro_esc_starts_pauses_resumes_and_starts_anew() {
    let mut driver = Driver::opening("retro");
    let waiting = driver.view();
    assert_eq!(driver.keys("@9000 Left Space").view(), waiting);
    assert_eq!(driver.keys("Esc @1000").stat("Time"), "0:01");
    assert!(driver.keys("Esc").is_paused());
    assert!(!driver.keys("Esc").is_paused());
    assert!(driver.send(Event::Interrupted).is_paused());
    assert!(driver.keys("Esc").top_out().words().starts_with("Game over"));
    assert_eq!(driver.keys("Esc @1000").stat("Time"), "0:01");
    assert!(driver.cells(Fill::Stack).is_empty());
}

#[test]
fn each_page_offers_the_games_listed_options() {
    let retro = [
        "Pieces",
        "Deal",
        "Previews",
        "Speed up",
        "Piece points",
        "Fall points",
        "Row points",
        "Colour",
        "Look",
    ];
    assert_eq!(option_labels("retro"), retro);
    let dark = [
        "Light",
        "Width",
        "Height",
        "Cell size",
        "Pieces",
        "Background",
        "Wall",
        "Stack",
        "Live piece",
        "Deal",
    ];
    assert_eq!(option_labels("dark")[1..], dark);
    assert_eq!(
        option_labels("together"),
        [
            "Players", "Player 2", "Player 3", "Player 4", "Width", "Speed", "Speed up", "Pieces",
            "Darkness"
        ]
    );
    assert_eq!(Driver::opening("retro deal.previews=5").board().seats[0].next.len(), 5);
}

#[test]
fn the_dark_well_is_black_but_for_a_round_pool_that_fades_in_steps() {
    for radius in [7, 4] {
        let mut driver = Driver::playing(&format!(
            r#"dark well.width=21 piece=[{{art="X"}}] light.radius={radius}"#
        ));
        let well = driver.wait(9000).board().well;
        assert_eq!(driver.cells(Fill::Live), [(10, 10)]);
        for ((col, row), tile) in tiles(&well) {
            let outside = (col - 10).pow(2) + (row - 10).pow(2) >= radius * radius;
            assert_eq!(tile.fill == Fill::Unlit, outside, "{col}, {row}");
        }
        let ray: Vec<u8> = (1..=radius).map(|step| well.tile(10 + step, 10).light).collect();
        assert!(ray[0] == 255 && ray[1..].is_sorted_by(|near, far| near > far), "{ray:?}");
    }
}

#[test]
fn the_light_restarts_at_the_top_and_the_stack_is_revealed_at_the_end() {
    let mut driver = Driver::playing("dark");
    assert!(driver.keys("Space @500").cells(Fill::Stack).is_empty());
    assert!(driver.cells(Fill::Empty).iter().all(|&(_, row)| row >= 12));
    assert!(driver.top_out().cells(Fill::Unlit).is_empty() && driver.cells(Fill::Stack).len() > 30);
}

#[test]
fn wells_that_differ_only_in_unlit_cells_look_the_same() {
    for aids in ["dark", "dark ghost.on=true", "marathon light.dark=true"] {
        let (mut left, mut right) = (Driver::playing(aids), Driver::playing(aids));
        left.keys("Left Left Left Space");
        right.keys("Right Right Right Space");
        assert_eq!(left.view(), right.view(), "{aids}");
        assert_eq!(left.wait(1500).view(), right.wait(1500).view(), "{aids}");
    }
}

#[test]
fn dark_has_four_colours_that_can_be_changed() {
    let theme = |mode| {
        let mut driver = Driver::playing(mode);
        driver.keys("Space +Down @700 -Down");
        let drawn = [Fill::Wall, Fill::Stack, Fill::Live]
            .map(|fill| colours(&driver, &[fill]).pop_first().unwrap());
        format!("{} {}", driver.board().well.background, drawn.join(" "))
    };
    assert_eq!(theme("dark"), "#5c2a3b #d83c66 #49b5ab #e97539");
    let own = "dark theme.background=#111 theme.wall=#222 theme.stack=#333 theme.live=WHITE";
    assert_eq!(theme(own), "#111111 #222222 #333333 #ffffff");
}

#[test]
fn a_row_cleared_in_the_dark_flashes_white_and_fades() {
    let mut driver = Driver::playing(&format!("dark {BARS}"));
    driver.keys("Space");
    let flashes = [0, 100, 100, 100].map(|ms| driver.wait(ms).board().well.tile(1, 0));
    assert!(flashes.iter().all(|tile| tile.fill == Fill::Unlit));
    assert!(
        flashes[0].glow == 255
            && flashes[3].glow == 0
            && flashes.is_sorted_by(|a, b| a.glow > b.glow)
    );
}

#[test]
fn z_and_x_turn_opposite_ways_in_the_dark_and_left_ctrl_turns_in_bucket() {
    let after = |mode, keys| Driver::playing(mode).keys(keys).cells(Fill::Live);
    let (dark, bucket) = (r#"dark piece=[{art=".X./XXX"}]"#, r#"bucket piece=[{art=".X./XXX"}]"#);
    assert_ne!(after(dark, "Z"), after(dark, "X"));
    assert_eq!(after(dark, "Z X"), after(dark, ""));
    assert_ne!(after(bucket, "Ctrl"), after(bucket, ""));
}

#[test]
fn any_mode_can_be_dark_with_a_light_for_each_live_piece() {
    let mut driver = Driver::opening("together light.dark=true");
    let well = driver.keys("P").board().well;
    assert_eq!([8, 16, 24].map(|col| well.tile(col, 18).light > 0), [true, false, true]);
}

#[test]
fn bucket_cells_keep_their_pieces_colour_and_there_is_one_preview() {
    let mut driver = Driver::playing("bucket deal.randomiser=bag");
    let mut expected = BTreeSet::new();
    for _ in 0..4 {
        let live = Rgb::hex(
            fourfall_modes::Colour::parse(&colours(&driver, &[Fill::Live]).pop_first().unwrap())
                .unwrap()
                .0,
        );
        expected.insert(live.mix(driver.board().well.background, 25).to_string());
        driver.keys("@50 Space");
    }
    assert_eq!((colours(&driver, &[Fill::Stack]), expected.len()), (expected.clone(), 4));
    assert_eq!(driver.board().seats[0].next.len(), 1);
}

#[test]
fn bucket_has_a_menu_a_game_and_a_game_over_screen() {
    let mut driver = Driver::fresh();
    assert!(
        driver.open("All modes").choose("Bucket").spoken().contains("Bucket The desktop classic")
    );
    assert_eq!(driver.keys("Enter").count_down().play().title, "Bucket");
    assert!(driver.top_out().words().starts_with("Game over"));
}

#[test]
fn basic_is_one_ink_with_no_preview_and_ends_with_a_message() {
    let mut driver = Driver::playing("basic");
    let start = driver.cells(Fill::Live);
    assert_eq!(
        driver.keys("Space Left Right Down").cells(Fill::Live)[0],
        (start[0].0, start[0].1 - 1)
    );
    assert_eq!(colours(driver.keys("+Down @2000"), &[Fill::Stack, Fill::Live]).len(), 1);
    assert!(driver.board().seats[0].next.is_empty());
    while driver.board().banner.is_none() {
        driver.wait(200);
    }
    assert_eq!(driver.board().banner, Some(fourfall_view::Banner::GameOver));
}
