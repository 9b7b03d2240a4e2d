//! The processor time of each request on a large database, for the server and the database together.
//! Both are started here, on loopback. It needs Linux, `sqlite3` and PostgreSQL.

mod filled;

use std::error::Error;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::thread::sleep;
use std::time::{Duration, Instant};

use fourfall_engine::Micros;
use fourfall_net::identity::{HeldKey, KeyState, Keyring};
use fourfall_net::message::{Goal, MatchId};
use fourfall_net::ranking::{Answer, Question, Task};
use fourfall_net::{Client, Destination, Server};
use fourfall_rooms::Dialler;
use fourfall_testkit::{Process, destination};
use serde_json::{Value, json};
use xtask_shell::{Outcome, program, root};

use super::timing::timed;
use filled::{Filled, KEYED, key, player_id};

const DAY: u64 = 24 * 60 * 60;
const RUNS: u32 = 100;
const RESULTS: u64 = 300;
const PATIENCE: Duration = Duration::from_secs(60);
/// The matches that the server prunes at a time.
const BATCH: u32 = 8;

type Fallible<T> = Result<T, Box<dyn Error>>;
type Figures = Vec<(String, Duration)>;

pub fn run() -> Outcome {
    let mut columns = Vec::new();
    for is_postgres in [false, true] {
        for players in [10_000, 100_000] {
            columns.push(measure(is_postgres, players)?);
        }
    }
    println!(
        "| | SQLite, 10,000 players | 100,000 | PostgreSQL, 10,000 | 100,000 |\n|---|---|---|---|---|"
    );
    for (row, (what, _)) in columns[0].iter().enumerate() {
        let figures: Vec<String> =
            columns.iter().map(|column| format!("{:.1?}", column[row].1)).collect();
        println!("| {what} | {} |", figures.join(" | "));
    }
    Ok(())
}

fn measure(is_postgres: bool, players: u64) -> Fallible<Figures> {
    let today = fourfall_rooms::date() / DAY * DAY;
    let database = Filled::new(is_postgres, players, today)?;
    let (node, migrating) = timed(|| Node::start(&database));
    drop(node?);
    database.settle()?;
    let mut figures = vec![("Migrating from format 1, by the clock".to_owned(), migrating)];
    store_results(&database, players, &mut figures)?;
    let node = Node::start(&database)?;
    fetch_routes(&node, players, &mut figures)?;
    ask_questions(&node, today, &mut figures)?;
    Ok(figures)
}

/// Each kind waits in the outbox of a node that is then started.
fn store_results(database: &Filled, players: u64, figures: &mut Figures) -> Outcome {
    let golden =
        root().join("crates/server/tests/golden/format-1-whole/outbox/48bf175c3b0b210b.json");
    let template: Value = serde_json::from_slice(&fs::read(golden)?)?;
    let kinds = ["a Sprint in first place", "a Sprint in last place", "a duel"];
    for (kind, what) in (0..).zip(kinds) {
        for index in 0..RESULTS {
            let (mut result, id) =
                (template.clone(), MatchId(1 + kind * RESULTS + index).to_string());
            (result["id"], result["date"]) = (id.as_str().into(), fourfall_rooms::date().into());
            for seat in 0..2 {
                let player = if kind == 1 {
                    players + 1 + index
                } else {
                    1 + (index * 7919 + seat) % players
                };
                result["seats"][seat as usize]["player"] = player_id(player).into();
                result["seats"][seat as usize]["place"] = (seat + 1).into();
            }
            if kind < 2 {
                (result["kind"], result["mode"]) = ("Solo".into(), "sprint".into());
                result["time_ms"] = if kind == 0 { 19_000 - index } else { 900_000 + index }.into();
                result["seats"] = json!([result["seats"][0]]);
            }
            fs::write(database.path(&format!("node/outbox/{id}.json")), result.to_string())?;
        }
        let (node, began) = (Node::start(database)?, Instant::now());
        let waiting =
            || Ok::<_, Box<dyn Error>>(fs::read_dir(database.path("node/outbox"))?.count() as u32);
        let (before, count) = (database.usage(node.id()), waiting()?);
        while waiting()? > 0 {
            if began.elapsed() > PATIENCE {
                return Err(format!("{what} was not stored").into());
            }
            sleep(Duration::from_millis(20));
        }
        figures.push((format!("Storing {what}"), database.usage(node.id()).since(&before) / count));
    }
    Ok(())
}

fn fetch_routes(node: &Node, players: u64, figures: &mut Figures) -> Outcome {
    for (mode, period) in [
        ("sprint", "all"),
        ("sprint", "week"),
        ("sprint", "day"),
        ("league", "all"),
        ("league", "day"),
    ] {
        let path = format!("api/leaderboards/{mode}?period={period}&per_page=100");
        let pages = players as u32 / 100;
        let first = node.cost(RUNS, |run| node.get(&path, run, "\"place\":100,"))?;
        let last = node.cost(RUNS, |run| {
            let page = pages - run % 50;
            node.get(&format!("{path}&page={page}"), run, &format!("\"place\":{},", page * 100))
        })?;
        figures.push((format!("100 rows of `{mode}`, {period}: the first"), first));
        figures.push((format!("100 rows of `{mode}`, {period}: among the last"), last));
    }
    for (what, ending, sign) in
        [("A match", "", "\"checksum\""), ("A short replay", "/replay", "FFRP")]
    {
        let path =
            |run: u32| format!("api/matches/{}{ending}", MatchId(1 + 2 * RESULTS + u64::from(run)));
        figures.push((what.into(), node.cost(RUNS, |run| node.get(&path(run), run, sign))?));
    }
    for (path, sign) in [("api/rooms", "[]"), ("health", "\"ok\""), ("metrics", "fourfall_rooms")] {
        figures.push((format!("`/{path}`"), node.cost(RUNS, |run| node.get(path, run, sign))?));
    }
    Ok(())
}

/// These all come from one address, and so are fewer than its burst.
fn ask_questions(node: &Node, today: u64, figures: &mut Figures) -> Outcome {
    for (what, after) in [("latest", None), ("oldest", Some((today - 370 * DAY, MatchId(0))))] {
        let cost = node.cost(RUNS / 2, |_| match node.ask(1, Question::History { after })? {
            Answer::History(_, page) if page.has_more => Ok(()),
            _ => Err("the history is short".into()),
        })?;
        figures.push((
            format!("History of a player with a tenth of all duels: among the {what}"),
            cost,
        ));
    }

    // Deleting a player's data starts the pruning.
    let forget = |player| node.ask(player, Question::Forget).map(drop);
    let old_matches =
        || Fallible::<u32>::Ok(node.database.sql("SELECT COUNT(*) FROM expiring")?.parse()?);
    let before = old_matches()?;
    forget(KEYED)?;
    let pruning = node.cost(1, |_| {
        sleep(Duration::from_secs(3));
        Ok(())
    })?;
    let left = node.database.sql("DELETE FROM expiring RETURNING 1")?.lines().count() as u32;
    figures.push((
        format!("Pruning a batch of {BATCH} matches"),
        pruning * BATCH / (before - left).max(1),
    ));
    node.database.settle()?;
    let deleting = node.cost(RUNS / 2, |run| forget(u64::from(run) + 2))?;
    figures.push(("Deleting one's data".into(), deleting));
    figures.push((
        "The same, for the player with a tenth of all duels".into(),
        node.cost(1, |_| forget(1))?,
    ));
    Ok(())
}

struct Node<'a> {
    process: Process,
    address: Server,
    database: &'a Filled,
}

impl<'a> Node<'a> {
    fn start(database: &'a Filled) -> Fallible<Self> {
        let (mut command, mut line) =
            (Command::new(program().with_file_name("fourfall-server")), String::new());
        command.args([
            "--listen",
            "127.0.0.1:0",
            "--proxy",
            "127.0.0.1",
            "--database",
            &database.url(),
        ]);
        command.arg("--data").arg(database.path("node")).env("FOURFALL_LOG", "error");
        let mut process = Process::spawn(command.stdout(Stdio::piped()))?;
        BufReader::new(process.0.stdout.as_mut().expect("it is piped")).read_line(&mut line)?;
        let address = Server::read(line.split_whitespace().last().unwrap_or_default())?;
        Ok(Self { process, address, database })
    }

    fn id(&self) -> u32 {
        self.process.0.id()
    }

    /// The mean of `runs`.
    fn cost(&self, runs: u32, work: impl FnMut(u32) -> Outcome) -> Fallible<Duration> {
        let before = self.database.usage(self.id());
        (0..runs).try_for_each(work)?;
        Ok(self.database.usage(self.id()).since(&before) / runs)
    }

    /// On a new connection, as if from one of many visitors. The answer must have `sign` in it.
    fn get(&self, path: &str, visitor: u32, sign: &str) -> Outcome {
        let address = self.address.to_string();
        let host = address.trim_start_matches("http://").trim_end_matches('/');
        let (mut stream, mut answer) = (TcpStream::connect(host)?, Vec::new());
        let headers =
            format!("Host: {host}\r\nX-Forwarded-For: 10.0.0.{visitor}\r\nConnection: close");
        stream.write_all(format!("GET /{path} HTTP/1.1\r\n{headers}\r\n\r\n").as_bytes())?;
        stream.read_to_end(&mut answer)?;
        let answer = String::from_utf8_lossy(&answer);
        if answer.contains(sign) {
            Ok(())
        } else {
            Err(format!("/{path} gave {answer:.300}").into())
        }
    }

    fn ask(&self, player: u64, question: Question) -> Fallible<Answer> {
        let held = HeldKey::new(key(player), self.address.clone(), KeyState::InUse);
        let destination = Destination {
            server: self.address.clone(),
            goal: Goal::Request(Task::Ask(question)),
            keyring: Keyring { keys: vec![held], ..Keyring::default() },
            ..destination(&[fourfall_net::ranking::NO_NAME])
        };
        let (mut client, began) = (Client::new(destination, 0, Micros::ZERO), Instant::now());
        let dialler = Dialler::new(Arc::new(|| ()))?;
        while client.trouble().is_none() && began.elapsed() < PATIENCE {
            let now = Micros(began.elapsed().as_micros() as u64);
            for (link, news) in dialler.news() {
                client.hear(link, news, now);
            }
            client.advance(now);
            for order in client.take_orders() {
                dialler.order(order);
            }
            sleep(Duration::from_micros(200));
        }
        client.take_answer().ok_or_else(|| format!("no answer: {:?}", client.trouble()).into())
    }
}
