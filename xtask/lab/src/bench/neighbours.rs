//! A quiet room's ping, and its server's memory, beside neighbours who ask for all that they can.
//! Each trial starts a server of its own on loopback, and lasts about ten seconds.

mod guest;
mod readers;
mod rooms;
mod work;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use fourfall_engine::Micros;
use fourfall_net::Server;
use fourfall_net::message::{ToClient, ToServer};
use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;
use tokio::time::{sleep, timeout};

use super::load::{Node, on_one_thread};
use crate::desktop::status_kib;
use guest::{Fallible, Guest};
use work::DONE;
use xtask_shell::Outcome;

/// From when the neighbours have begun their work, which they must within the second of these.
const MEASURED: Duration = Duration::from_secs(8);
const PATIENCE: Duration = Duration::from_secs(60);
const PING_GAP: Duration = Duration::from_millis(5);

/// It is dropped when its trial ends. It returns sooner only if it fails.
type Neighbours = fn(Server) -> LocalBoxFuture<'static, Outcome>;

/// Each has its name, the long matches that its server begins by storing, and what it counts of the
/// neighbours' work.
const TRIALS: [(&str, u64, &str, Neighbours); 8] = [
    ("An idle room", 0, "room", |at| rooms::idle(at).boxed_local()),
    ("8 heavy rooms with champions", 0, "keys", |at| rooms::computers(at).boxed_local()),
    ("8 heavy rooms flooded with keys", 0, "keys", |at| rooms::floods(at).boxed_local()),
    ("8 hosts sending costly rules", 0, "checks", |at| rooms::rule_changes(at).boxed_local()),
    ("100 late joiners of long matches", 0, "keys", |at| rooms::late_joiners(at).boxed_local()),
    ("200 floods of requests", 0, "bytes", |at| readers::requests(at).boxed_local()),
    ("400 slow readers: page, replay", 1, "readers", |at| readers::of_one(at).boxed_local()),
    ("200 slow readers of 20 replays", 20, "readers", |at| readers::replays(at, 20).boxed_local()),
];

pub fn run() -> Outcome {
    println!("{:<34}{:>10}{:>10}{:>10}{:>10}", "Beside", "median", "99th", "worst", "memory");
    for (name, long_matches, unit, neighbours) in TRIALS {
        let data = tempfile::tempdir()?;
        readers::leave_long_matches(data.path(), long_matches)?;
        let node = Node::start_in(data)?;
        let (server, is_over) = (node.address.clone(), Arc::new(AtomicBool::new(false)));
        let quiet = {
            let is_over = Arc::clone(&is_over);
            std::thread::spawn(move || ping_quietly(&server, &is_over))
        };
        let trial = on_one_thread(async {
            let begun = async {
                while DONE.get() == 0 {
                    sleep(PING_GAP).await;
                }
                sleep(MEASURED).await;
                is_over.store(true, Ordering::Relaxed);
            };
            tokio::select! {
                waited = timeout(PATIENCE, begun) => Ok(waited?),
                ended = neighbours(node.address.clone()) => ended,
            }
        });
        is_over.store(true, Ordering::Relaxed);
        trial?;
        let mut pings = quiet.join().map_err(|_| "the quiet room's thread panicked")??;
        pings.sort();
        let [median, high, worst] = [50, 99, 100].map(|part| pings[(pings.len() - 1) * part / 100]);
        let memory = status_kib(node.id(), "VmHWM")? * 1024 / 1_000_000;
        println!(
            "{name:<34}{median:>10.1?}{high:>10.1?}{worst:>10.1?}{memory:>7} MB   {} {unit}",
            DONE.take()
        );
    }
    Ok(())
}

/// It has a thread to itself, so that the neighbours' work here is not taken for the server's.
fn ping_quietly(server: &Server, is_over: &AtomicBool) -> Result<Vec<Duration>, String> {
    let measure = async {
        let (mut guest, mut pings) = (Guest::open(server, 0, "league", 0).await?, Vec::new());
        while !is_over.load(Ordering::Relaxed) {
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
