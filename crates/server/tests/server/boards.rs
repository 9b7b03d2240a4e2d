//! Which games and ratings the leaderboards hold, and for how long.

use std::cmp::Reverse;
use std::collections::HashSet;

use fourfall_net::ranking::{Answer, Question, Rating, Standing};
use serde_json::{Value, json};

use crate::caller::{ask, marathons, until};
use crate::database::Database;
use crate::games::{DAY, Game, duel, id, key, node_after, players, start_of_today};
use crate::node::{Node, operate, ratings};

on_both![
    todays_board_has_a_game_that_is_worse_than_yesterdays,
    games_that_format_1_dropped_are_entered_and_removed_ones_are_not,
    every_page_of_every_period_is_right_after_any_games_bans_and_removals,
    new_players_are_not_listed_and_cannot_be_farmed,
    a_long_history_comes_in_pages_and_is_deleted_whole,
    old_matches_go_unless_they_were_on_a_board,
];

fn board(node: &Node, period: &str, field: &str) -> Value {
    node.column(&format!("api/leaderboards/marathon?period={period}"), field)
}

fn todays_board_has_a_game_that_is_worse_than_yesterdays(database: &Database) {
    players(database, 1);
    let today = start_of_today();
    let games = [(1, today - 1, 292), (2, today, 106)];
    let node = node_after(
        database,
        games.map(|(id, date, score)| Game { id, player: 1, date, score }.result()),
    );
    assert_eq!(
        [board(&node, "day", "score"), board(&node, "all", "score")],
        [json!([106]), json!([292])]
    );
    operate(database, &["remove-entry", &id(1)]).unwrap();
    assert_eq!(board(&node, "all", "score"), json!([106]));
}

fn games_that_format_1_dropped_are_entered_and_removed_ones_are_not(database: &Database) {
    let (mut session, today) = (players(database, 1), start_of_today());
    for (id, score, has_entry) in [(1, 292, true), (2, 106, false), (3, 900, false)] {
        session.run(&Game { id, player: 1, date: today + id, score }.stored(database, has_entry));
    }
    let node = Node::start(database, "a");
    assert_eq!(board(&node, "day", "score"), json!([292]));
    operate(database, &["remove-entry", &id(1)]).unwrap();
    assert_eq!(board(&node, "day", "score"), json!([106]));
}

fn every_page_of_every_period_is_right_after_any_games_bans_and_removals(database: &Database) {
    const PLAYERS: u64 = 450;
    let (mut session, today) = (players(database, PLAYERS + 1), start_of_today());
    // Scores and dates both tie often. Each player's first game comes before anyone's second.
    let game = |id: u64| {
        let noise = id.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        let days_ago = [0, 0, 0, 1, 9][(noise % 5) as usize];
        Game {
            id,
            player: 1 + id % PLAYERS,
            date: today - days_ago * DAY,
            score: 1000 + noise / 5 % 9,
        }
    };
    let mut games: Vec<Game> = (1..=PLAYERS + 100).map(game).collect();
    let (stored, waiting) = games.split_at(190);
    let stored: String = stored.iter().map(|game| game.stored(database, true)).collect();
    session.run(&format!("BEGIN; {stored} COMMIT"));
    let node = node_after(database, waiting.iter().map(|game| game.result()));
    for words in [["ban", &id(5)], ["ban", &id(6)], ["unban", &id(6)], ["remove-entry", &id(9)]] {
        operate(database, &words).unwrap();
    }
    assert_eq!(ask(&node, Some(key(20)), Question::Forget), Answer::Forgotten);
    games.retain(|game| ![5, 20].contains(&game.player) && game.id != 9);
    games.sort_by_key(|game| (Reverse(game.score), game.date, game.id));

    let monday = today - (today / DAY + 3) % 7 * DAY;
    let lengths = [("all", 0), ("week", monday), ("day", today)].map(|(period, since)| {
        let mut seen = HashSet::new();
        let bests = games.iter().filter(|game| game.date >= since && seen.insert(game.player));
        let due: Vec<Value> =
            (1..).zip(bests).map(|(place, game)| json!([place, id(game.id)])).collect();
        let page = |page| {
            node.json(&format!("api/leaderboards/marathon?period={period}&per_page=70&page={page}"))
        };
        let rows = (1..=8).flat_map(|number| page(number).as_array().unwrap().clone());
        assert_eq!(
            rows.map(|row| json!([row["place"], row["match"]])).collect::<Vec<_>>(),
            due,
            "{period}"
        );
        due.len() as u32
    });
    let [last] = marathons(&node, [("Last", Some(key(PLAYERS + 1)), 0)]);
    let [all_time, week, day] = lengths.map(|length| length + 1);
    assert_eq!(last.standing(), Some(Standing::Entered { is_improved: true, all_time, week, day }));
}

fn new_players_are_not_listed_and_cannot_be_farmed(database: &Database) {
    let (mut session, today) = (players(database, 20), start_of_today());
    session.run(&format!(
        "UPDATE players SET last_duel = '1', last_duel_date = 1 WHERE id > '{}'",
        id(17)
    ));
    // 1 beats ten new players, 12 beats one listed player ten times, and 13 beats two, five times in all.
    let farming = (2..12).map(|victim| [1, victim]).chain([[12, 18]; 10]);
    let duels = farming.chain([[13, 19]; 3]).chain([[13, 20]; 2]);
    let node = node_after(database, (1..).zip(duels).map(|(id, both)| duel(id, both, today + id)));
    let rating = |player| match ask(&node, Some(key(player)), Question::History { after: None }) {
        Answer::History(Some(Rating { points, duels_to_go }), _) => (points, duels_to_go),
        other => panic!("{other:?}"),
    };
    let [(first, first_to_go), (second, second_to_go)] = [1, 12].map(rating);
    assert!(
        (1550..1600).contains(&first) && (1662..1750).contains(&second),
        "{}",
        ratings(database)
    );
    assert_eq!([first_to_go, second_to_go, rating(13).1], [5, 6, 0]);
    let listed = node.column("api/leaderboards/league?period=day", "name");
    assert_eq!((&listed[0], listed.as_array().unwrap().len()), (&json!("P13"), 4));
    operate(database, &["ban", &id(13)]).unwrap();
    assert_eq!(node.column("api/leaderboards/league", "place"), json!([1, 2, 3]));
}

fn a_long_history_comes_in_pages_and_is_deleted_whole(database: &Database) {
    let (mut session, today) = (players(database, 2), start_of_today());
    let game = |id| Game { id, player: 1, date: today + id / 7, score: id }.stored(database, true);
    session.run(&format!("BEGIN; {} COMMIT", (2..=120).map(game).collect::<String>()));
    let node = node_after(database, [duel(1, [1, 2], today)]);
    let (mut after, mut ids) = (None, Vec::new());
    for has_more in [true, true, false] {
        let Answer::History(_, page) = ask(&node, Some(key(1)), Question::History { after }) else {
            panic!()
        };
        assert_eq!(page.has_more, has_more);
        after = page.rows.last().map(|past| (past.date, past.id));
        ids.extend(page.rows.iter().map(|past| past.id.0));
    }
    assert_eq!(ids, (1..=120).rev().collect::<Vec<_>>());

    ask(&node, Some(key(1)), Question::Forget);
    assert_eq!(node.status(&format!("api/matches/{}", id(120))), 404);
    assert_eq!(node.json("api/matches/1")["players"][0]["player"], Value::Null);
    until(&mut [], |_| session.number("SELECT COUNT(*) FROM forgotten") == 0);
    for table in ["seats", "entries", "history", "places"] {
        assert_eq!(
            session.number(&format!("SELECT COUNT(*) FROM {table} WHERE player = '{}'", id(1))),
            0
        );
    }
    assert_eq!(session.number("SELECT COUNT(*) FROM matches"), 1);
}

fn old_matches_go_unless_they_were_on_a_board(database: &Database) {
    let (mut session, today) = (players(database, 3), start_of_today());
    let long_ago = today - 40 * DAY;
    let old = (1..=40).map(|id| Game { id, player: 1, date: long_ago + id, score: 100 - id });
    let recent =
        (41..=42).map(|id| Game { id, player: 1, date: today - 20 * DAY + id, score: 100 - id });
    let node = node_after(
        database,
        old.chain(recent).map(Game::result).chain([duel(50, [1, 2], long_ago)]),
    );
    operate(database, &["remove-entry", &id(1)]).unwrap();
    // This starts the pruning at once.
    ask(&node, Some(key(3)), Question::Forget);
    until(&mut [], |_| session.number("SELECT COUNT(*) FROM matches") == 4);
    until(&mut [], |_| session.number("SELECT COUNT(*) FROM meetings") == 0);
    let Answer::History(_, page) = ask(&node, Some(key(1)), Question::History { after: None })
    else {
        panic!()
    };
    assert_eq!(page.rows.iter().map(|past| past.id.0).collect::<Vec<_>>(), [42, 41, 2, 50]);
    assert_eq!(board(&node, "all", "score"), json!([98]));
    let rows = ["entries", "history", "places", "blocks"]
        .map(|table| session.number(&format!("SELECT COUNT(*) FROM {table}")));
    assert_eq!(rows, [3, 5, 1, 1]);
}
