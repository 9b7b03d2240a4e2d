//! Players and games that are made up rather than played: put in a format 1 database, or in an outbox.

use std::fs;

use fourfall_net::identity::Key;
use serde_json::{Value, json};

use crate::caller::until;
use crate::database::{Database, Session};
use crate::node::Node;

pub const DAY: u64 = 24 * 60 * 60;
/// A duel, as the first release left it in its outbox.
const TEMPLATE: &str = include_str!("../golden/format-1-whole/outbox/48bf175c3b0b210b.json");

/// A game of marathon. Its player, by number, is called `P1` or the like.
#[derive(Clone, Copy, Debug)]
pub struct Game {
    pub id: u64,
    pub player: u64,
    pub date: u64,
    pub score: u64,
}

/// Of a player or a match.
pub fn id(number: u64) -> String {
    format!("{number:016x}")
}

pub fn key(player: u64) -> Key {
    Key::from_random(u128::from(player).to_le_bytes())
}

pub fn start_of_today() -> u64 {
    fourfall_rooms::date() / DAY * DAY
}

/// Players 1 to `count`, in a database of format 1.
pub fn players(database: &Database, count: u64) -> Session {
    let row = |own| {
        format!("('{}', '{}', 'P{own}', 1500, 350, 0.06)", id(own), hex::encode(key(own).hash().0))
    };
    let rows: Vec<String> = (1..=count).map(row).collect();
    let mut session = database.make_format_1("\n");
    let columns = "id, key_hash, name, rating, deviation, volatility";
    session.run(&format!("INSERT INTO players ({columns}) VALUES {}", rows.join(", ")));
    session
}

impl Game {
    /// The SQL that stores it in format 1.
    pub fn stored(self, database: &Database, has_entry: bool) -> String {
        let no_bytes = if database.url.starts_with("sqlite:") { "x''" } else { "''" };
        let (Self { date, score, .. }, id, player) = (self, id(self.id), id(self.player));
        let entry = format!(
            "INSERT INTO entries VALUES ('{id}', '{player}', 'marathon', {date}, -{score});"
        );
        format!(
            "INSERT INTO matches VALUES ('{id}', 'solo', 'marathon', {date}, 1, '', {no_bytes});
             INSERT INTO seats VALUES ('{id}', 0, '{player}', '', 0, 0, 0, {score}, 0, 1, 1500, 1500);{}",
            if has_entry { &entry } else { "" }
        )
    }

    pub fn result(self) -> Value {
        let mut result = duel(self.id, [self.player, 0], self.date);
        (result["kind"], result["mode"]) = ("Solo".into(), "marathon".into());
        result["seats"] = json!([result["seats"][0]]);
        result["seats"][0]["score"] = self.score.into();
        result
    }
}

/// The first of the players wins.
pub fn duel(number: u64, players: [u64; 2], date: u64) -> Value {
    let mut result: Value = serde_json::from_str(TEMPLATE).unwrap();
    (result["id"], result["date"]) = (id(number).into(), date.into());
    for (seat, player) in players.into_iter().enumerate() {
        result["seats"][seat]["player"] = id(player).into();
    }
    result
}

/// Starts a node with those results in its outbox, and waits until it has stored them.
pub fn node_after(database: &Database, results: impl IntoIterator<Item = Value>) -> Node {
    let outbox = database.path("a/outbox");
    fs::create_dir_all(&outbox).unwrap();
    for result in results {
        let name = format!("{}.json", result["id"].as_str().unwrap());
        fs::write(outbox.join(name), result.to_string()).unwrap();
    }
    let node = Node::start(database, "a");
    until(&mut [], |_| {
        assert!(!node.log().contains("the database failed"));
        node.json("health")["results_waiting"] == 0
    });
    node
}
