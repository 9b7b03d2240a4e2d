use std::rc::Rc;

use fourfall_engine::Micros;
use fourfall_play::{Finesse, Replay};
use fourfall_store::SafeStorage;
use fourfall_store::records::{self, Record};
use fourfall_testkit::{DATE, Driver, Table, mode};
use fourfall_ui::{Kind, Node, Picture};
use fourfall_view::{Plot, PlotKind};

pub fn history(driver: &Driver) -> Vec<Record<'static>> {
    records::history(&SafeStorage::new(Rc::clone(&driver.storage) as _))
}

/// The first words of each cell, in each row of the page's tables and lists.
pub fn rows(driver: &Driver) -> Vec<Vec<String>> {
    let first_words = |cell: &Node| cell.walk().find_map(Node::text).unwrap_or_default().to_owned();
    let view = driver.view();
    let items = view.tree().unwrap().walk().filter(|node| node.kind == Kind::Item);
    items.map(|item| item.children.iter().map(first_words).collect()).collect()
}

fn chart(driver: &Driver) -> Option<Plot> {
    driver.view().tree()?.walk().find_map(|node| match node.picture()? {
        Picture::Chart(plot) => Some(plot.clone()),
        _ => None,
    })
}

fn race(driver: &mut Driver, pace: u64) {
    const RACE: &str = "sprint goal.lines=20";
    driver.app.play(mode(RACE), Some(1));
    driver.count_down().stack(RACE, 1, 100, pace).wait(900);
}

fn menu_best(driver: &Driver, label: &str) -> String {
    driver.best(label)
}

#[test]
fn a_finished_game_is_kept_before_its_result_is_even_shown() {
    let mut driver = Driver::playing("marathon");
    while driver.board().banner.is_none() {
        assert_eq!(history(&driver), []);
        driver.keys("@100 Space");
    }
    assert_eq!(history(&driver).len(), 1);
}

#[test]
fn screen_record_and_replay_agree_exactly() {
    let mut driver = Driver::fresh();
    race(&mut driver, 77);
    let record = history(&driver).remove(0);
    let played =
        Replay::from_bytes(&driver.file(&record.replay_name())).unwrap().play_through().summary();
    assert_eq!(
        (played.score, played.time_ms, played.lines),
        (record.score, record.time_ms, record.lines)
    );
    assert_eq!(
        driver.stat("Time"),
        fourfall_app::present::format::stopwatch(Micros::from_ms(record.time_ms))
    );
    assert_eq!(driver.stat("Score").replace(',', ""), record.score.to_string());
    let shown = driver.stat("Time");
    assert_eq!(driver.keys("V End").words(), format!("{shown}\nSpeed"));
}

#[test]
fn a_race_shows_splits_against_the_best_and_keeps_the_faster() {
    let mut driver = Driver::fresh();
    race(&mut driver, 80);
    let first = driver.stat("Time");
    race(&mut driver, 100);
    assert!(driver.words().starts_with("Finished") && driver.stat("At 10 lines").starts_with('+'));
    race(&mut driver, 60);
    assert!(driver.words().starts_with("New best!") && driver.stat("At 20 lines").starts_with('-'));
    assert_eq!(driver.stat("Old best"), first);

    driver.app.play(mode("sprint goal.lines=20"), Some(1));
    assert!(driver.count_down().stack("sprint", 1, 35, 90).stat("At 10").starts_with('+'));
}

#[test]
fn a_race_that_was_lost_is_no_best() {
    let mut driver = Driver::fresh();
    driver.open("Sprint").count_down().top_out().keys("Esc");
    assert_eq!((menu_best(&driver, "Sprint").as_str(), history(&driver).len()), ("", 1));
}

#[test]
fn changed_seeded_and_assisted_games_never_displace_a_standard_best() {
    let mut driver = Driver::fresh();
    let standard = driver.keys("Enter").count_down().top_out().stat("Score");
    driver
        .keys("V Right Home Enter Enter")
        .count_down()
        .keys("Left Left Left Left Space Right Right Right Space");
    driver.top_out();
    for (changed, seed) in [
        ("marathon scoring.hard_drop=50", None),
        ("marathon", Some(5)),
        ("marathon pieces=small", None),
    ] {
        driver.app.play(mode(changed), seed);
        driver
            .count_down()
            .keys("Left Left Left Left Space Right Right Right Right Space")
            .top_out();
    }
    let variants: Vec<String> =
        history(&driver).iter().map(|record| record.variant.to_string()).collect();
    assert_eq!(variants[..4], ["", "assisted", "scoring.hard_drop=50", "seed=5"]);
    assert!(variants[4].starts_with("pieces="));
    assert_eq!(menu_best(&driver.relaunch(), "Marathon"), standard);
}

#[test]
fn a_change_of_colours_is_still_the_standard_game() {
    assert_eq!(mode("dark theme.live=red theme.cell_size=large").variant(&mode("dark")), "");
}

#[test]
fn the_records_screen_plots_progress_and_opens_replays() {
    let mut driver = Driver::fresh();
    for pace in [90, 70, 80] {
        race(&mut driver, pace);
    }
    let times: Vec<u64> = history(&driver).iter().map(|record| record.time_ms).collect();
    let mut driver = driver.relaunch();
    assert_eq!(chart(driver.open("Records")).unwrap().values, times);
    assert_eq!(driver.open("Sprint").stat("Played"), "3 games");
    assert_eq!(chart(&driver).unwrap().values, times);
    let best = driver.stat("Best");
    assert!(driver.open(&best).open("Watch").keys("End").words().contains(&best));
}

#[test]
fn the_result_counts_keys_faults_clears_and_pace() {
    let mut driver = Driver::playing(r#"sprint goal.lines=2 well.width=8 piece=[{art="XXXX"}]"#);
    // Two taps where one held key would do; then a held key, with a turn and its undoing.
    driver.keys("@500 Left Left Space @500 +Right @300 -Right X Z Space @100");
    driver.keys("+Left @300 -Left Space @100 +Right @200 -Right Space @900");
    let figures = ["Pieces a second", "Keys a piece", "Finesse faults", "Singles"]
        .map(|label| driver.stat(label));
    assert_eq!(figures, ["2.00", "2.75", "3", "2"]);
    assert_eq!(chart(&driver), None);

    let mut driver = Driver::playing(r#"sprint goal.lines=8 well.width=4 piece=[{art="XXXX"}]"#);
    driver.keys(&"@200 Space ".repeat(6)).keys("@400 Space @400 Space @900");
    assert_eq!(chart(&driver).unwrap().values, [500, 300]);
}

#[test]
fn a_key_held_on_a_terminal_without_releases_counts_once() {
    let mut driver =
        Driver::playing(r#"sprint goal.lines=1 well.width=16 piece=[{art="XXXXXXXX"}]"#);
    driver.keys("~Left @400 ~Left @30 ~Left @30 ~Left @30 ~Left ~Space");
    driver.keys("~Right @400 ~Right @30 ~Right @30 ~Right ~Space @900");
    assert_eq!(["Keys a piece", "Finesse faults"].map(|label| driver.stat(label)), ["2.00", "0"]);
}

#[test]
fn the_fewest_presses_are_those_of_the_published_table() {
    let rows = [
        ("O", "", "122101221"),
        ("I", "", "1210121"),
        ("I", "cw", "2222112222"),
        ("SZ", "", "12101221"),
        ("SZ", "cw", "222112322"),
        ("JLT", "", "12101221"),
        ("JLT", "cw", "223212332"),
        ("JLT", "cw cw", "34323443"),
        ("JLT", "ccw", "232123322"),
    ];
    let mut finesse = Finesse::new(&mode("modern controls.half_turn=false").rules).unwrap();
    for (letters, turns, expected) in rows {
        for letter in letters.chars() {
            let mut table = Table::new("modern", &letter.to_string(), "");
            table.moves(turns).moves("wall-left");
            let mut next = |_| {
                let presses = finesse.fewest_presses(table.live(0).unwrap()).unwrap();
                table.moves("right");
                presses.len().to_string()
            };
            assert_eq!(
                (0..expected.len()).map(&mut next).collect::<String>(),
                expected,
                "{letter} {turns}"
            );
        }
    }
}

/// The results in a mode's table.
pub fn listed(driver: &Driver) -> Vec<String> {
    let is_game = |row: &Vec<String>| row[0].starts_with(|first: char| first.is_ascii_digit());
    rows(driver).into_iter().filter(is_game).map(|mut row| row.remove(1)).collect()
}

#[test]
fn records_are_best_first_and_can_be_sorted_and_filtered_by_variant() {
    let mut driver = Driver::fresh();
    let times = [90, 70, 80].map(|pace| {
        race(&mut driver, pace);
        driver.stat("Time")
    });
    let mut driver = driver.relaunch();
    driver.open("Sprint").count_down().top_out().keys("Esc").open("Records").keys("Enter");
    assert_eq!(driver.value("Variant"), "Standard rules");
    assert_eq!(listed(&driver), ["did not finish"]);
    let in_order = |order: [usize; 3]| order.map(|game| times[game].clone());
    assert_eq!(listed(driver.keys("V")), in_order([1, 2, 0]));
    assert_eq!(listed(driver.keys("S")), in_order([2, 1, 0]));
    assert_eq!(listed(driver.keys("S")), in_order([0, 1, 2]));
}

fn scored(scores: impl Iterator<Item = u64>) -> Driver {
    let line = |(game, score)| {
        format!(
            r#"{{"format":1,"id":"g{game}","date":{game},"mode":"marathon","variant":"","rank":"score","won":false,"score":{score},"lines":2,"pieces":30,"time_ms":60000}}"#
        ) + "\n"
    };
    Driver::with_file("records.jsonl", scores.enumerate().map(line).collect::<String>())
}

#[test]
fn records_have_averages_of_the_last_5_and_20_and_lifetime_totals() {
    let mut driver = scored((1..=25).map(|game| game * 100));
    driver.open("Records").open("Marathon");
    assert_eq!(["Last 5", "Last 20"].map(|label| driver.stat(label)), ["2,300", "1,550"]);
    driver.keys("Esc");
    let totals = ["Games", "Time", "Lines", "Pieces"].map(|label| driver.stat(label));
    assert_eq!(totals, ["25", "25:00", "50", "750"]);
    assert_eq!(scored(1..5).open("Records").open("Marathon").stat("Last 5"), "-");
}

#[test]
fn a_result_compares_the_game_with_the_usual_once_there_is_one() {
    let note = |driver: &mut Driver| {
        let words = driver.open("Marathon").count_down().top_out().words();
        words.lines().find(|line| line.ends_with("your usual")).map(String::from)
    };
    assert_eq!(note(&mut scored([900, 1000].into_iter())), None);
    let mut driver = scored([900, 1000, 1100].into_iter());
    let said = note(&mut driver).unwrap();
    let score: u64 = driver.stat("Score").parse().unwrap();
    assert_eq!(said, format!("{} below your usual", 1000 - score));
    assert!(driver.words().contains("+9.50 on your usual"));
}

#[test]
fn an_older_record_gets_its_figures_from_its_replay() {
    let mut driver = Driver::fresh();
    race(&mut driver, 80);
    let figures = |driver: &Driver| {
        ["Pieces a second", "Keys a piece", "Finesse faults"].map(|label| driver.stat(label))
    };
    let (recorded, line) = (figures(&driver), driver.text("records.jsonl"));
    let older = line.split(",\"effort\"").next().unwrap().to_owned() + "}";
    driver.storage.write("records.jsonl", older.as_bytes()).unwrap();
    let mut driver = driver.relaunch();
    assert_eq!(rows(driver.open("Records").open("Sprint")).pop().unwrap()[3], "-");
    assert_eq!(figures(driver.keys("Enter")), recorded);
}

#[test]
fn a_charts_best_line_starts_from_a_best_that_is_older_than_its_games() {
    let earlier_best = |driver: &Driver| {
        let plot = chart(driver).unwrap();
        assert!(plot.ticks.last().unwrap().0 >= 9000 && !plot.values.contains(&9000));
        let PlotKind::Games { earlier_best, .. } = plot.kind else { panic!("{plot:?}") };
        earlier_best
    };
    let mut driver = scored([50, 9000].into_iter().chain(100..160));
    assert_eq!(earlier_best(driver.open("Records")), Some(9000));
    assert_eq!(
        earlier_best(driver.open("Play").open("Marathon").count_down().top_out()),
        Some(9000)
    );
}

#[test]
fn todays_best_is_of_todays_pieces_alone() {
    let today = fourfall_modes::day_number(DATE);
    let best = |games: &[(u64, &str, u64)]| {
        let line = |&(date, day, time_ms): &(u64, &str, u64)| {
            format!(
                r#"{{"format":1,"id":"g{time_ms}","date":{date},"mode":"daily","variant":"","rank":"time","won":true,"score":1,"lines":40,"pieces":100,"time_ms":{time_ms}{day}}}"#
            ) + "\n"
        };
        menu_best(
            &Driver::with_file("records.jsonl", games.iter().map(line).collect::<String>()),
            "Today",
        )
    };
    let (yesterday, begun_earlier) = (DATE - 86_400, format!(r#","day":{}"#, today - 1));
    assert_eq!(best(&[(yesterday, "", 42_000), (DATE, &begun_earlier, 43_000)]), "");
    assert_eq!(
        best(&[(yesterday, "", 42_000), (DATE, "", 50_000), (DATE, "", 55_000)]),
        "0:50.000"
    );

    let mut driver = Driver::fresh();
    driver.open("Today").count_down().top_out();
    assert_eq!(history(&driver)[0].day, Some(today));
}

#[test]
fn lifetime_totals_count_once_what_was_played_on_from_and_what_was_continued() {
    let mut driver = Driver::playing("marathon");
    driver.keys(&"@1000 Space ".repeat(4)).top_out();
    // From after the third piece; then left, and continued after a restart of the program.
    driver.keys("V Space Home . . . Enter Enter @2350 Space @1000");
    let mut driver = driver.relaunch();
    driver.open("Continue").keys("Enter").count_down().top_out().keys("Esc");
    let [first, second] = &history(&driver)[..] else { panic!("{:?}", history(&driver)) };
    driver.open("Records");
    assert_eq!(driver.stat("Pieces"), (first.pieces + second.pieces - 3).to_string());
    let time = Micros::from_ms(first.time_ms + second.time_ms - 3000);
    assert_eq!(driver.stat("Time"), fourfall_app::present::format::clock(time));
}

#[test]
fn a_long_table_says_how_many_more_games_it_has_and_leads_to_all_of_them() {
    let mut driver = scored(1..=130);
    assert!(driver.open("Records").open("Marathon").words().contains("Games 1 to 25 of 130"));
    let mut seen = listed(&driver);
    for more in [105, 80, 55, 30, 5] {
        seen.extend(listed(driver.click(&format!("{more} more"))));
    }
    assert_eq!(seen, Vec::from_iter((1..=130).rev().map(|score| score.to_string())));
    assert_eq!(
        (driver.focus().as_str(), driver.controls().last().unwrap().as_str()),
        ("5", "Previous")
    );
}

#[test]
fn online_games_name_their_opponents_and_a_race_is_told_by_place() {
    let line = |(id, mode, more)| {
        format!(
            r#"{{"format":1,"id":"{id}","date":1,"mode":"{mode}","variant":"online","rank":"time","won":true,"score":1,"lines":40,"pieces":100,"time_ms":50000,{more}}}"#
        ) + "\n"
    };
    let games = [
        ("older", "sprint", r#""rounds":[1,0]"#),
        (
            "race",
            "sprint",
            r#""rounds":[1,0,0,0,0],"place":1,"race":true,"opponents":["A","B","C"]"#,
        ),
        ("duel", "versus", r#""rounds":[2,1],"opponents":["Zoe"]"#),
    ];
    let mut driver = Driver::with_file("records.jsonl", games.map(line).concat());
    let words = driver.open("Records").words();
    assert!(words.contains("Against Zoe") && !words.contains('*'), "{words}");
    assert_eq!(listed(driver.open("Sprint")), ["1st of 2", "1st of 5"]);
    let words = driver.words();
    assert!(words.contains("Against A, B, C and 1 more") && !words.contains("APM"), "{words}");
}

#[test]
fn with_no_records_there_is_an_example_and_a_game_to_play() {
    let mut driver = Driver::fresh();
    assert_eq!(chart(driver.open("Records")).unwrap().label, "An example");
    driver.open("Play Sprint").count_down().top_out().keys("Esc");
    assert_eq!(driver.stat("Games"), "1");
}

#[test]
fn a_stored_game_opens_the_result_that_it_had_and_can_be_deleted_from_there() {
    let mut driver = Driver::fresh();
    let [_, second, _] = [90, 70, 60].map(|pace| {
        race(&mut driver, pace);
        ["Time", "Old best", "At 10 lines"].map(|label| (pace == 70).then(|| driver.stat(label)))
    });
    let mut driver = driver.relaunch();
    driver.open("Records").open(second[0].as_ref().unwrap());
    assert_eq!(["Time", "Old best", "At 10 lines"].map(|label| Some(driver.stat(label))), second);
    assert_eq!(
        driver.controls(),
        ["Watch", "Play again", "Analyse", "Share", "Race it", "Delete", "Back"]
    );
    assert_eq!(driver.open("Delete").keys("Down Enter @50").stat("Games"), "2");
}
