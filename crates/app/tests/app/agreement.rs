//! A game's figures are the same wherever they are shown: beside the well, on its result, in its
//! record, on the Records page, in its replay, and from playing that replay again as `verify` does.

use fourfall_app::present::format::{stopwatch, thousands};
use fourfall_play::{Player, Replay, Stats};
use fourfall_testkit::{Driver, mode};
use fourfall_ui::{Body, Node};
use fourfall_view::Stat;

use crate::records::{history, rows};

const EVERY_FIGURE: &str = "game.countdown = 0
figures = { pps = 'always', kpp = 'always', apm = 'always' }";
const RATES: [(&str, &str); 3] =
    [("PPS", "Pieces a second"), ("KPP", "Keys a piece"), ("APM", "Attack a minute")];

/// Player 1's figures in a game or, on a page, each of its words as the label of the next.
fn shown(driver: &Driver) -> Vec<Stat> {
    let labelled = |pair: &[Node]| Some(Stat::new(pair[0].text()?, pair[1].text()?));
    match driver.view().body {
        Body::Tree(tree) => {
            tree.walk().flat_map(|node| node.children.windows(2)).filter_map(labelled).collect()
        }
        Body::Play(mut play) => {
            let mut board = play.boards.remove(0);
            [board.progress, board.scores, board.figures, board.seats.remove(0).stats].concat()
        }
    }
}

fn value<'a>(stats: &'a [Stat], label: &str) -> Option<&'a str> {
    stats.iter().find(|stat| stat.label == label).map(|stat| stat.value.as_str())
}

/// Plays to the result: tidily at first, and then by dropping. Returns the last figures beside the well.
fn play(driver: &mut Driver, words: &str, seed: u64) -> Vec<Stat> {
    let mode = mode(words);
    let is_alone = mode.players() == 1 && mode.rules.uses_handling();
    let fall = if mode.rules.controls.hard_drop { "@170 Space" } else { "+Down @900 -Down" };
    let waits_for_a_key = mode.start == fourfall_modes::Start::Key;
    driver.app.play(mode, Some(seed));
    driver.app.advance(driver.now);
    driver.keys(if waits_for_a_key { "Esc @1" } else { "@1" });
    if is_alone && !waits_for_a_key {
        driver.stack(words, seed, 12, 61 + seed);
    }
    while history(driver).is_empty() {
        let is_between_rounds = driver.dialog().is_some();
        driver.keys(match driver.board().banner {
            _ if is_between_rounds => "Enter",
            Some(_) => "@300",
            None => fall,
        });
    }
    let last = shown(driver);
    driver.wait(2000);
    last
}

fn check(words: &str, seed: u64) {
    let mut driver = Driver::with_file("settings.toml", EVERY_FIGURE);
    assert_eq!(driver.app.problems(), Vec::<String>::new());
    let in_play = play(&mut driver, words, seed);
    let (result, record) = (shown(&driver), history(&driver).remove(0));
    let standings = rows(&driver);
    let in_replay = shown(driver.keys("V End"));
    let mut later = Driver::on(driver.storage.clone());
    let table = rows(later.open("Records").keys("Enter"));
    let [titles, game] = &table[table.len() - 2..] else { unreachable!() };
    let in_records: Vec<Stat> =
        titles.iter().zip(game).map(|(title, cell)| Stat::new(title, cell)).collect();
    let stored = shown(later.keys("Enter"));

    let replay = Replay::from_bytes(&driver.file(&record.replay_name())).unwrap();
    let (series, rules) = (replay.play_through(), &replay.header.mode.rules);
    let verified = series.summary();
    assert_eq!(verified, replay.result, "{words}");
    assert_eq!(
        (record.score, record.lines, record.pieces, record.time_ms, record.won),
        (verified.score, verified.lines, verified.pieces, verified.time_ms, verified.won),
        "{words}"
    );
    assert_eq!(
        in_play.iter().filter(|stat| stat.label != "Best").collect::<Vec<_>>(),
        Vec::from_iter(&in_replay),
        "{words}"
    );

    for (short, long) in RATES {
        let recorded = value(&in_records, short).unwrap();
        for other in [value(&in_play, short), value(&result, long), value(&stored, long)]
            .into_iter()
            .flatten()
        {
            assert_eq!(other, recorded, "{short} of {words}");
        }
    }
    assert!(value(&result, "Pieces a second").is_some() || rules.players.count > 2, "{words}");
    if !rules.players.versus {
        let score = if rules.scoring.count.is_some() { "Rows risen" } else { "Score" };
        let figures = [score, "Time", "Lines"].map(|label| value(&result, label).unwrap());
        let wanted =
            [thousands(verified.score), stopwatch(series.time()), verified.lines.to_string()];
        assert_eq!(figures, wanted, "{words}");
        return;
    }
    let sent = Stats::of(&replay).players[0].sent.to_string();
    assert_ne!(sent, "0", "{words}");
    assert_eq!(value(&in_play, "Sent"), Some(sent.as_str()), "{words}");
    if rules.players.count == 2 {
        assert_eq!(value(&result, "Rows sent"), Some(sent.as_str()), "{words}");
    } else {
        let own = standings.iter().find(|row| row[1] == "You").unwrap();
        assert!(
            own.contains(&sent)
                && own.iter().any(|cell| Some(&**cell) == value(&in_records, "APM")),
            "{words}"
        );
        assert_eq!(record.place, Some(series.place(Player::FIRST) as u32), "{words}");
    }
    let outcome = fourfall_app::present::outcome::outcome(&record);
    if let Some(rounds) = value(&result, "Rounds").filter(|tally| tally.contains(" - ")) {
        assert_eq!(rounds, outcome, "{words}");
    }
}

#[test]
fn games_for_one_agree_everywhere() {
    let modes = [
        "marathon",
        "sprint goal.lines=3",
        "ultra goal.seconds=7",
        "dig",
        "survival",
        "cascade",
        "pentomino",
        "classic levels.start=9",
        "arcade",
        "retro",
        "together computer.p2=1",
    ];
    for (seed, words) in (1..).zip(modes) {
        check(words, seed);
    }
}

#[test]
fn matches_agree_everywhere() {
    // Each drop clears a row and attacks, until these rows run out.
    const ATTACKING: &str = "setup.queue=III setup.board=['###....###','###....###','###....###','#########.'] attack.lines=[3]";
    let modes = [
        "versus computer.p2=1 garbage.waiting=4",
        "league computer.p2=2 garbage.waiting=5 handicap.p1.attack=150",
        "brawl computer.p2=1",
        "teams computer.p2=1 computer.p3=1 computer.p4=1 players.count=3 players.teams=[1,2,2]",
        "royale players.count=5 computer.p2=1 computer.p3=1 computer.p4=1",
    ];
    for (seed, words) in (1..).zip(modes) {
        check(&format!("{words} {ATTACKING}"), seed);
    }
}

#[test]
fn rows_that_only_cancelled_were_not_sent() {
    let board = "setup.board=['###....###','#########.'] setup.queue=I attack.lines=[4]";
    let mut driver = Driver::playing(&format!(
        "versus computer.p2=1 players.rounds=1 garbage.waiting=4 {board}"
    ));
    assert_eq!(driver.keys("Space").stat("Sent"), "0");
    assert_eq!(driver.top_out().wait(1000).stat("Rows sent"), "0");
}
