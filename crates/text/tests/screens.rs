//! Every screen as characters, on every kind of terminal.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use fourfall_engine::Micros;
use fourfall_net::message::Command;
use fourfall_testkit::{DESKTOP, Driver, Hands, Line, Meeting, after, screens_on, views_on};
use fourfall_text::{Cell, Color, Depth, Grid, Ink, TooSmall};
use fourfall_ui::View;
use fourfall_view::Fill;

const DEPTHS: [Depth; 4] = [Depth::None, Depth::Ansi16, Depth::Ansi256, Depth::True];
const PLAIN: Ink = Ink { depth: Depth::None, ascii: false };
const RICH: Ink = Ink { depth: Depth::True, ascii: false };

static VIEWS: LazyLock<Vec<(&str, View)>> = LazyLock::new(|| views_on(DESKTOP));

fn inks() -> impl Iterator<Item = Ink> {
    DEPTHS.into_iter().flat_map(|depth| [false, true].map(|ascii| Ink { depth, ascii }))
}

fn grid_of(view: &View, ink: Ink, columns: u16, rows: u16) -> Grid {
    let mut grid = Grid::new(ink, columns, rows);
    grid.update(view.clone());
    grid
}

fn drawn(driver: &Driver, ink: Ink, columns: u16, rows: u16) -> Grid {
    grid_of(&driver.view(), ink, columns, rows)
}

fn text(grid: &Grid) -> String {
    let rows = grid.buffer().content.chunks(grid.buffer().width.into());
    let line = |row: &[Cell]| {
        row.iter().map(Cell::symbol).collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.map(line).collect()
}

#[test]
fn every_screen_at_80_by_24() {
    for (name, view) in &*VIEWS {
        insta::assert_snapshot!(*name, text(&grid_of(view, PLAIN, 80, 24)));
    }
}

#[test]
fn every_screen_fits_80_by_24_in_only_what_the_terminal_has() {
    // One stands for a character that ASCII lacks.
    let marks = |grid: &Grid| text(grid).matches('?').count();
    for (name, view) in &*VIEWS {
        for ink in inks() {
            let grid = grid_of(view, ink, 80, 24);
            assert_eq!(grid.too_small(), None, "{name} {ink:?}");
            assert!(
                !ink.ascii
                    || text(&grid).is_ascii()
                        && marks(&grid) <= marks(&grid_of(view, PLAIN, 80, 24)),
                "{name} {ink:?}"
            );
            let allowed = |colour| match colour {
                Color::Reset => true,
                Color::Rgb(..) => ink.depth == Depth::True,
                Color::Indexed(_) => ink.depth == Depth::Ansi256,
                _ => ink.depth == Depth::Ansi16,
            };
            assert!(grid.buffer().content.iter().all(|cell| allowed(cell.fg) && allowed(cell.bg)));
        }
    }
}

#[test]
fn a_lost_link_is_told_in_every_kind_of_match() {
    for mode in ["versus", "sprint", "royale", "together"] {
        let mut driver = Driver::fresh();
        driver.join(Meeting::new(1, mode, &[(Line::of(20), Hands::Still)]), Line::of(20), "Ann");
        driver.meeting().command(0, Command::Ready(true));
        driver.keys("R @3500 Space").meeting().network.black_out(1, Micros::from_secs(100));
        let screen = text(&drawn(driver.wait(4000), PLAIN, 80, 24));
        assert!(screen.contains("The connection is lost."), "{screen}");
    }
}

#[test]
fn at_any_size_a_screen_is_drawn_or_says_a_size_that_will_do() {
    for (turn, (name, view)) in VIEWS.iter().enumerate() {
        // Each screen has every width and every height, in pairs of its own.
        let heights = [1, 5, 11, 12, 13, 17, 23, 47, 70].into_iter().cycle().skip(turn);
        for (columns, rows) in
            [1, 7, 20, 33, 34, 36, 44, 53, 54, 61, 79, 131, 250].into_iter().zip(heights)
        {
            let grid = grid_of(view, RICH, columns, rows);
            if let Some(TooSmall { columns: wide, rows: tall }) = grid.too_small() {
                assert!(
                    columns < 20 || rows < 5 || text(&grid).contains(&format!("{wide}x{tall}"))
                );
                assert_eq!(
                    grid_of(view, RICH, wide as u16, tall as u16).too_small(),
                    None,
                    "{name}"
                );
            }
        }
    }
}

#[test]
fn live_stack_ghost_and_empty_cells_differ_on_every_terminal_and_theme() {
    for (theme, mode) in [
        ("midnight", "marathon"),
        ("daylight", "marathon"),
        ("midnight", "basic ghost.on=true controls.hard_drop=true"),
    ] {
        let mut driver = Driver::with_file("settings.toml", format!("look.theme = '{theme}'"));
        driver
            .app
            .play(fourfall_testkit::mode(&format!("{mode} piece=[{{art='XX/XX'}}]")), Some(1));
        driver.count_down().keys("Space Down Down Down @400");
        for ink in inks() {
            let grid = drawn(&driver, ink, 80, 24);
            let look = |fill| {
                let (col, row) = driver.cells(fill)[0];
                let cell = &grid.buffer()[(31 + 2 * col as u16, 21 - row as u16)];
                assert!(
                    ink.depth == Depth::None || cell.fg != cell.bg,
                    "{theme} {mode} {ink:?} {fill:?}"
                );
                format!("{} {:?}", cell.symbol(), cell.fg)
            };
            let looks =
                BTreeSet::from([Fill::Live, Fill::Stack, Fill::Ghost, Fill::Empty].map(look));
            assert_eq!(looks.len(), 4, "{theme} {mode} {ink:?}: {looks:?}");
        }
    }
}

#[test]
fn wells_that_differ_only_in_unlit_cells_draw_the_same_on_every_terminal() {
    let [left, right] =
        ["Left", "Right"].map(|way| after("dark", &format!("@1400 {way} {way} Space @400")));
    for ink in inks() {
        assert_eq!(drawn(&left, ink, 80, 24).buffer(), drawn(&right, ink, 80, 24).buffer());
    }
}

#[test]
fn an_update_names_just_the_changed_cells_and_leaves_what_a_full_drawing_would() {
    let keys =
        "Left Up @40 Right Down Space @20 @300 C Left @1000 Esc Enter A W D Space Left @2000";
    let terminals = [(RICH, 80, 24), (PLAIN, 60, 16), (RICH, 150, 50)].into_iter().cycle();
    for ((name, mut driver), (ink, columns, rows)) in screens_on(DESKTOP).zip(terminals) {
        let mut grid = drawn(&driver, ink, columns, rows);
        for key in keys.split(' ').filter(|key| name != "menu" || *key != "Esc") {
            let before = grid.buffer().clone();
            let Some(view) = driver.keys(key).app.view() else { break };
            let changed = grid.update(view);
            let differs = |&index: &usize| before.content[index] != grid.buffer().content[index];
            assert_eq!(changed, (0..before.content.len()).filter(differs).collect::<Vec<_>>());
            assert_eq!(grid.buffer(), drawn(&driver, ink, columns, rows).buffer(), "{name} {key}");
        }
    }
}

#[test]
fn wells_that_are_drawn_first_show_a_move_at_once_and_leave_what_a_full_drawing_would() {
    let keys = "Left Up Right Down Space @300 C Left Esc Enter @1500 A W D Space Left R Right";
    for mode in ["marathon", "dark", "together", "versus", "royale", "retro"] {
        for (ink, columns, rows) in [(RICH, 80, 24), (PLAIN, 60, 16), (RICH, 150, 50)] {
            let mut driver = Driver::playing(mode);
            let mut grid = drawn(&driver, ink, columns, rows);
            for key in keys.split(' ') {
                let before = grid.buffer().clone();
                let changed = grid.update_wells(driver.keys(key).app.wells());
                let differs =
                    |&index: &usize| before.content[index] != grid.buffer().content[index];
                assert_eq!(changed, (0..before.content.len()).filter(differs).collect::<Vec<_>>());
                grid.update(driver.view());
                let whole = drawn(&driver, ink, columns, rows);
                assert_eq!(grid.buffer(), whole.buffer(), "{mode} {key}");
            }
        }
    }
    let mut driver = Driver::playing("marathon");
    let mut grid = drawn(driver.wait(1000), RICH, 80, 24);
    assert_ne!(grid.update_wells(driver.keys("Left").app.wells()), [0; 0]);
    assert_eq!(grid.buffer(), drawn(&driver, RICH, 80, 24).buffer());
}

#[test]
fn a_mode_name_in_any_script_stays_text_in_its_place() {
    let mut driver = Driver::with_file("modes/a.toml", r#"name = "漢字 \u001b[31m e\u0301""#);
    driver.open("All modes").keys("End Up");
    let screen = text(&drawn(&driver, PLAIN, 80, 24));
    assert!(screen.contains("漢 字  ?[31m e\u{301}") && !screen.contains('\x1b'), "{screen}");
}

#[test]
fn a_chart_has_a_line_at_a_best_that_is_older_than_its_games() {
    let line = |(game, score)| {
        format!(
            r#"{{"format":1,"id":"g{game}","date":{game},"mode":"marathon","variant":"","rank":"score","won":false,"score":{score},"lines":2,"pieces":30,"time_ms":60000}}"#
        ) + "\n"
    };
    let lines: String = [10_000].into_iter().chain(100..160).enumerate().map(line).collect();
    let mut driver = Driver::with_file("records.jsonl", lines);
    let chart = text(&drawn(driver.open("Records").keys("Enter"), PLAIN, 100, 40));
    assert!(chart.contains("10,000 ────────"), "{chart}");
}

#[test]
fn a_copied_game_has_full_wells_and_its_figures_at_80_by_24() {
    let mut driver = Driver::fresh();
    let file = fourfall_testkit::tetrio::otter_and_zoe(1, 3, 30);
    driver.send(fourfall_app::Event::File("a.ttrm".into(), Ok(file))).wait(500).keys("Enter @9000");
    for _ in 0..6 {
        let screen = text(&drawn(driver.keys("N Down"), PLAIN, 80, 24));
        assert!(screen.contains("Accuracy") && screen.contains(&"─".repeat(20)), "{screen}");
    }
    for keys in ["V", "Esc P @1400", "Esc Q Down Enter"] {
        let screen = text(&drawn(driver.keys(keys), PLAIN, 80, 24));
        assert!(screen.contains(&"─".repeat(20)), "{keys}: {screen}");
    }
}
