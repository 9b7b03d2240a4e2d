//! What stands beside a well: chosen figures, goals and limits, and the words for how a game ended.

use fourfall_testkit::{Driver, mode};
use fourfall_view::Stat;
use fourfall_view::{Fill, Meter};

const SINGLES: &str = "setup.queue=IIIIII setup.board=['###....###','###....###','###....###']";

fn labels(driver: &Driver) -> Vec<String> {
    let board = driver.board();
    board.progress.into_iter().chain(board.figures).map(|stat| stat.label).collect()
}

fn callouts(driver: &Driver) -> Vec<String> {
    driver.board().callouts.into_iter().map(|callout| callout.text).collect()
}

#[test]
fn the_figures_chosen_in_settings_show_in_play_and_are_kept() {
    assert_eq!(labels(&Driver::playing("marathon")), ["Level", "Lines", "Time", "PPS"]);
    let mut driver = Driver::fresh();
    driver.open("Settings").open("Figures").keys("Left");
    driver.choose("Finesse").keys("Right").choose("APM").keys("Left");
    let mut driver = driver.relaunch();
    assert!(driver.text("settings.toml").contains("apm = \"solo\""));
    driver.app.play(mode(&format!("sprint attack.lines=2 {SINGLES}")), Some(1));
    driver.count_down().keys("@1000 Space @1000 Left Right Space @700 Left");
    assert_eq!(labels(&driver), ["Lines", "PPS", "Finesse", "APM"]);
    assert_eq!(["PPS", "Finesse", "APM"].map(|label| driver.stat(label)), ["1.00", "50%", "120"]);
}

#[test]
fn a_time_limit_shows_though_time_is_switched_off() {
    let mut driver = Driver::with_file("settings.toml", "figures.time = 'never'");
    driver.app.play(mode("sprint fail.seconds=30"), Some(1));
    assert_eq!(driver.count_down().wait(4000).stat("Time"), "0:26");
}

#[test]
fn against_the_clock_pace_is_the_lead_in_points() {
    let mut driver = Driver::playing(&format!("ultra goal.seconds=3 {SINGLES}"));
    driver.keys("@500 Space @500 Space @3500 Enter").count_down();
    assert_eq!(driver.keys("@100 Space").stat("Pace"), "+100");
    assert_eq!(driver.keys("@1500 Left Space").stat("Pace"), "-150");
}

#[test]
fn classic_shows_its_quad_rate_drought_burn_and_pieces() {
    let words = "classic controls.hard_drop=true setup.queue=IOO setup.board=['###....###']";
    let mut driver = Driver::playing(words);
    driver.keys("@50 Space @900 Space @900 Space @900");
    let shown = ["Quads", "Drought", "Burn", "I", "O", "T"].map(|label| driver.stat(label));
    assert_eq!(shown, ["0%", "2", "1", "1", "2", "0"]);
}

#[test]
fn arcade_times_each_section_in_play_in_the_result_and_in_the_replay() {
    let words = "arcade controls.hard_drop=true levels.start=98 goal.level=101";
    let mut driver = Driver::playing(&format!("{words} {SINGLES}"));
    assert_eq!(driver.wait(2000).stat("100"), "0:02");
    assert_eq!(driver.keys("Space @1500 Space @100").stat("100"), "0:03.5");
    assert_eq!(driver.keys("@1500 Space @2000").stat("Levels 98 to 100"), "0:03.5");
    assert_eq!(driver.keys("V @1000").stat("100"), "0:01");
    assert_eq!(driver.keys("End").stat("100"), "0:03.5");
}

#[test]
fn goals_and_limits_show_how_near_they_are() {
    let words = "modern goal.singles=3 fail.pieces=5 fail.height=9 fail.combo_breaks=2";
    let mut driver = Driver::playing(&format!("{words} {SINGLES}"));
    driver.keys("Space");
    let shown = ["Singles", "Pieces left", "Height", "Lives"].map(|label| driver.stat(label));
    assert_eq!(shown, ["1 / 3", "4", "2 < 9", "2"]);
}

#[test]
fn the_result_says_which_rule_failed() {
    let cases = [
        (format!("tsd {SINGLES}"), "Wrong clear: only spin doubles are allowed."),
        ("perfect fail.since_perfect=3".into(), "No perfect clear came in 3 pieces."),
        ("combo setup.board=[] setup.queue=IO".into(), "The combo broke."),
        ("modern fail.height=4".into(), "The stack reached the limit of 4 rows."),
        ("modern deal.finite=true setup.queue=TO".into(), "The pieces ran out."),
        ("modern fail.seconds=1 well.height=60".into(), "The time limit of 0:01 ran out."),
    ];
    for (words, reason) in cases {
        let words = Driver::playing(&words).top_out().words();
        assert!(words.contains(reason), "{words}");
    }
}

#[test]
fn a_score_that_is_a_count_goes_by_its_name() {
    let mut driver = Driver::playing("survival");
    assert_eq!(driver.wait(2999).board().incoming, Some(Meter::default()));
    assert_eq!(driver.app.next_wake().map(|wake| (wake - driver.now).ms()), Some(1));
    assert_eq!(driver.wait(1).board().incoming.unwrap().travelling, 1);
    assert_eq!(driver.wait(1000).stat("Rows risen"), "1");
    assert_eq!(driver.top_out().stat("Rows risen"), "1");
}

#[test]
fn an_invisible_stack_shows_only_at_the_end_and_is_not_given_away() {
    let mut driver = Driver::playing("invisible");
    assert_eq!(driver.keys("Space @200").cells(Fill::Stack), []);
    assert!(!driver.keys("Esc").view().words().0.contains("fumen"));
    assert!(driver.keys("Esc").top_out().cells(Fill::Stack).len() > 30);
}

#[test]
fn a_fading_cell_gets_fainter_and_then_goes() {
    let mut driver = Driver::playing("invisible fade.over=1000 setup.queue=O");
    let light = |driver: &Driver| driver.board().well.tile(4, 0).colour.luminance();
    let fresh = light(driver.keys("Space"));
    assert!(light(driver.wait(500)) < fresh / 2.0 && driver.cells(Fill::Stack).len() == 4);
    assert_eq!(driver.wait(500).cells(Fill::Stack), []);
}

#[test]
fn a_cascade_shows_each_row_that_it_fills_and_counts_the_chain() {
    let board = "setup.board=['#.........','###....###','.#########']";
    let mut driver = Driver::playing(&format!("cascade setup.queue=I {board}"));
    assert!(!callouts(driver.keys("Space")).contains(&"Chain ×2".into()));
    assert!(callouts(driver.wait(250)).contains(&"Chain ×2".into()));
    assert_eq!(driver.cells(Fill::Stack).len(), 10);
}

#[test]
fn a_spin_is_named_by_its_piece() {
    let board = "setup.board=['#####..###','####..####','#.########']";
    let mut driver = Driver::playing(&format!("league computer.p2=1 setup.queue=S {board}"));
    driver.keys("Up +Down @1000 -Down Up Space");
    assert_eq!(callouts(&driver), ["MINI S-SPIN", "DOUBLE", "Attack 2"]);
}

#[test]
fn a_race_shows_its_time_in_place_of_points() {
    let mut driver = Driver::playing(&format!("sprint {SINGLES}"));
    driver.keys("@2000 Space @20");
    let Stat { label, value, .. } = driver.board().scores.remove(0);
    assert_eq!([label, value], ["Time", "0:02"]);
    assert_eq!(callouts(&driver), ["SINGLE"]);
}
