//! A quiet room's ping, and its server's memory, beside neighbours who ask for all that they can.
//! Each trial starts a server of its own on loopback, and lasts about ten seconds.

mod guest;
mod readers;
mod rooms;

use std::time::{Duration, Instant};

use fourfall_engine::Micros;
use fourfall_net::Server;
use fourfall_net::message::{ToClient, ToServer};
use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;
use tokio::time::sleep;

use super::load::{Node, on_one_thread};
use crate::desktop::status_kib;
use guest::{Fallible, Guest};
use xtask_shell::Outcome;

const MEASURED: Duration = Duration::from_secs(10);
const PING_GAP: Duration = Duration::from_millis(5);

/// It is dropped when its trial ends. It returns sooner only if it fails.
type Neighbours = fn(Server) -> LocalBoxFuture<'static, Outcome>;

const TRIALS: [(&str, Neighbours); 8] = [
    ("Nobody", |_| std::future::pending().boxed_local()),
    ("8 rooms of heavy rules, with champions", |at| rooms::computers(at).boxed_local()),
    ("8 rooms of heavy rules, flooded with keys", |at| rooms::floods(at).boxed_local()),
    ("8 hosts who keep sending costly rules", |at| rooms::rule_changes(at).boxed_local()),
    ("100 late joiners of flooded matches of 16", |at| rooms::late_joiners(at).boxed_local()),
    ("200 connections flooded with requests", |at| readers::requests(at).boxed_local()),
    ("200 slow readers of a replay, 200 of the page", |at| readers::of_one(at).boxed_local()),
    ("200 slow readers of 20 replays", |at| readers::of_many(at).boxed_local()),
];

pub fn run() -> Outcome {
    println!("{:<48}{:>10}{:>10}{:>10}{:>10}", "Beside", "median", "99th", "worst", "memory");
    for (index, (name, neighbours)) in TRIALS.into_iter().enumerate() {
        let data = tempfile::tempdir()?;
        // The server stores these as the trial begins, as it would long matches that have just ended.
        if index + 2 >= TRIALS.len() {
            readers::leave_long_matches(data.path())?;
        }
        let node = Node::start_in(data)?;
        let mut pings = Vec::new();
        on_one_thread(async {
            let server = node.address.clone();
            let quiet = tokio::task::spawn_blocking(move || ping_quietly(&server));
            tokio::select! {
                measured = quiet => pings = measured??,
                ended = neighbours(node.address.clone()) => ended?,
            }
            Ok(())
        })?;
        pings.sort();
        let [median, high, worst] = [50, 99, 100].map(|part| pings[(pings.len() - 1) * part / 100]);
        let memory = status_kib(node.id(), "VmHWM")? * 1024 / 1_000_000;
        println!("{name:<48}{median:>10.1?}{high:>10.1?}{worst:>10.1?}{memory:>7} MB");
    }
    Ok(())
}

/// It has a thread to itself, so that the neighbours' work here is not taken for the server's.
fn ping_quietly(server: &Server) -> Result<Vec<Duration>, String> {
    let measure = async {
        let (mut guest, mut pings) = (Guest::open(server, 0, "league", 0).await?, Vec::new());
        let began = Instant::now();
        while began.elapsed() < MEASURED {
            let sent = Instant::now();
            guest.send(&ToServer::Ping { sent: Micros::ZERO, round_trip_ms: 0 }).await?;
            guest
                .wait_for(|message| matches!(message, ToClient::Pong { .. }).then_some(()))
                .await?;
            pings.push(sent.elapsed());
            sleep(PING_GAP).await;
        }
        Fallible::Ok(pings)
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    runtime.map_err(|error| error.to_string())?.block_on(measure).map_err(|error| error.to_string())
}
