//! Neighbours who ask for things: too many, or large ones that they then do not read.

use std::fs;
use std::future::pending;
use std::path::Path;
use std::time::Duration;

use fourfall_engine::{Action, Button, Micros};
use fourfall_net::message::{Goal, MatchId, ToClient};
use fourfall_net::ranking::{Question, Task};
use fourfall_net::{Refusal, Server, limits};
use fourfall_play::{Header, LogEntry, Match, Player};
use fourfall_testkit::{DATE, mode};
use futures_util::future::{try_join, try_join_all};
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::sleep;

use super::guest::{Fallible, Guest, connect};
use super::work::count;
use xtask_shell::Outcome;

const READERS: u32 = 100;
const BATCH: usize = 50;

/// Puts that many matches, with as many inputs as one can have, into the outbox of a data folder.
pub fn leave_long_matches(data: &Path, matches: u64) -> Outcome {
    if matches == 0 {
        return Ok(());
    }
    let mut replay = Match::new(Header::new(mode("modern"), 1)).to_replay(DATE);
    let action = Action::Tap(Button::Left);
    for input in 0..limits::MATCH_INPUTS as u64 {
        replay.end = Micros::from_ms(5 * input);
        replay.timeline.push(replay.end, LogEntry::Act { player: Player::FIRST, action });
    }
    let digits = hex::encode(replay.to_bytes());
    let outbox = data.join("outbox");
    fs::create_dir(&outbox)?;
    for id in (1..=matches).map(|id| MatchId(id).to_string()) {
        let outcome = json!({
            "id": id, "kind": "Friends", "mode": "modern", "date": DATE + (1 << 30), "time_ms": replay.end.ms(),
            "checksum": "", "seats": [], "replay": digits,
        });
        fs::write(outbox.join(format!("{id}.json")), outcome.to_string())?;
    }
    Ok(())
}

fn request(path: &str) -> String {
    format!("GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n")
}

/// Returns its connection with only the status read.
async fn get(server: &Server, from: u32, path: &str) -> Fallible<(u16, TcpStream)> {
    let (mut stream, mut start) = (connect(server, from).await?, [0; 12]);
    stream.write_all(request(path).as_bytes()).await?;
    stream.read_exact(&mut start).await?;
    Ok((str::from_utf8(&start[9..])?.parse()?, stream))
}

async fn stop_reading() -> Outcome {
    count(1);
    pending().await
}

pub async fn requests(server: Server) -> Outcome {
    let batch = request("/metrics").repeat(BATCH);
    let connection = async |_| -> Outcome {
        let (mut answers, mut asking) = connect(&server, 1).await?.into_split();
        let ask = async { while asking.write_all(batch.as_bytes()).await.is_ok() {} };
        let read = async {
            let mut answer = vec![0; 32 << 10];
            while let Ok(length @ 1..) = answers.read(&mut answer).await {
                count(length);
            }
        };
        tokio::join!(ask, read);
        Err("the server closed a connection".into())
    };
    try_join_all((0..2 * READERS).map(connection)).await.map(drop)
}

pub async fn of_one(server: Server) -> Outcome {
    let page = async |_| -> Outcome {
        match get(&server, 1, "/fourfall.wasm").await? {
            (200, _unread) => stop_reading().await,
            _ => Err("the server has no page; `cargo xtask web` builds it".into()),
        }
    };
    try_join(try_join_all((0..2 * READERS).map(page)), replays(server.clone(), 1)).await.map(drop)
}

/// Readers by HTTP and by WebSocket, from ten addresses, of that many replays. Some may be refused.
pub async fn replays(server: Server, different: u64) -> Outcome {
    let server = &server;
    for id in (1..=different).map(MatchId) {
        while get(server, 1, &format!("/api/matches/{id}")).await?.0 != 200 {
            sleep(Duration::from_millis(100)).await;
        }
    }
    let wish = |reader: u32| (2 + reader % 10, MatchId(1 + u64::from(reader) % different));
    let by_http = async |reader| -> Outcome {
        let (from, id) = wish(reader);
        match get(server, from, &format!("/api/matches/{id}/replay")).await? {
            (200, _unread) => stop_reading().await,
            (429, _) => Ok(()),
            (status, _) => Err(format!("a replay was answered with {status}").into()),
        }
    };
    let by_socket = async |reader| -> Outcome {
        let (from, id) = wish(reader);
        let goal = Goal::Request(Task::Ask(Question::Replay(id)));
        let mut guest = Guest::arrive(server, from, goal, false).await?;
        match guest.wait_for(|own| matches!(own, ToClient::ReplayPart(_)).then_some(())).await {
            Ok(()) => stop_reading().await,
            Err(error) if error.downcast_ref() == Some(&Refusal::TooFast) => Ok(()),
            Err(error) => Err(error),
        }
    };
    try_join(try_join_all((0..READERS).map(by_http)), try_join_all((0..READERS).map(by_socket)))
        .await
        .map(drop)
}
