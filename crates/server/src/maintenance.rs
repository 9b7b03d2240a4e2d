//! What a node does by itself: it keeps its lease, pairs those who wait, and delivers results.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use fourfall_net::lobby::Kind;
use fourfall_net::message::{Opening, ToClient};
use fourfall_net::{Refusal, rules};
use fourfall_rooms::Hub;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout};

use crate::node::Node;
use crate::pairing;
use crate::store::queue::Waiter;

const BEAT: Duration = Duration::from_secs(1);
const PAIRING: Duration = Duration::from_millis(250);
const TIDYING: Duration = Duration::from_secs(60);
/// Between two batches of pruning, so that results need not wait for it.
const PRUNING: Duration = Duration::from_millis(20);

/// Takes the lease, and leaves the rest running. Returns the tasks that [`finish`] must stop. Those that
/// hold results are never cut short.
pub async fn start(node: &Arc<Node>, hub: &Arc<Hub>) -> sqlx::Result<JoinSet<()>> {
    renew(node).await?;
    let shared = || (Arc::clone(node), Arc::clone(hub));
    tokio::spawn(keep_delivering(shared()));
    tokio::spawn(keep_outbox(Arc::clone(node)));
    let mut tasks = JoinSet::new();
    tasks.spawn(keep_lease(Arc::clone(node)));
    tasks.spawn(keep_publishing(shared()));
    tasks.spawn(keep_pairing(shared()));
    tasks.spawn(keep_tidying(Arc::clone(node)));
    Ok(tasks)
}

pub async fn finish(node: &Node, hub: &Hub, mut tasks: JoinSet<()>) {
    while deliver(node, hub).await {}
    // They would take the closing database for one that has failed.
    tasks.shutdown().await;
    _ = node.ask(node.store.retire(&node.id)).await;
    node.store.close().await;
}

async fn renew(node: &Node) -> sqlx::Result<()> {
    if !node.store.renew(&node.id, &node.address).await? {
        node.published.lock().clear();
    }
    let neighbours = node.store.neighbours(&node.address).await?;
    *node.neighbours.lock() = neighbours;
    let community = node.store.community().await?;
    *node.community.lock() = community;
    Ok(())
}

async fn keep_lease(node: Arc<Node>) {
    loop {
        sleep(BEAT).await;
        let is_there = node.ask(renew(&node)).await.is_ok();
        match (node.has_database.swap(is_there, Ordering::Relaxed), is_there) {
            (true, false) => {
                tracing::error!("the database is away; matches go on, and their results wait")
            }
            (false, true) => tracing::info!("the database is back"),
            _ => {}
        }
    }
}

async fn keep_publishing((node, hub): (Arc<Node>, Arc<Hub>)) {
    loop {
        sleep(BEAT / 2).await;
        if node.has_database() {
            _ = publish(&node, &hub).await;
        }
    }
}

/// Writes only what has changed.
async fn publish(node: &Node, hub: &Hub) -> Result<(), Refusal> {
    let mut old = node.published.lock().clone();
    let rooms: HashMap<_, _> =
        hub.census().into_iter().map(|room| (room.code, room.listing)).collect();
    for (code, listing) in rooms {
        if old.remove(&code).as_ref() != Some(&listing) {
            node.ask(node.store.publish(code, &node.id, listing.as_ref())).await?;
            node.published.lock().insert(code, listing);
        }
    }
    for code in old.into_keys() {
        node.ask(node.store.release(code, &node.id)).await?;
        node.published.lock().remove(&code);
    }
    Ok(())
}

async fn keep_pairing((node, hub): (Arc<Node>, Arc<Hub>)) {
    // A ticket may be left in the queue while the database is away.
    let mut may_have_strays = false;
    loop {
        sleep(PAIRING).await;
        let tickets: HashSet<String> = node.waiting.0.lock().keys().cloned().collect();
        if !tickets.is_empty() || may_have_strays {
            may_have_strays = !tickets.is_empty();
            may_have_strays |= pair(&node, &hub, tickets).await.is_err();
        }
    }
}

/// `tickets` were all in the queue before this began.
async fn pair(node: &Node, hub: &Arc<Hub>, mut tickets: HashSet<String>) -> Result<(), Refusal> {
    let tell = |ticket: &String, news| {
        node.waiting.0.lock().get(ticket).is_some_and(|own| own.try_send(news).is_ok())
    };
    if hub.is_draining() || !node.has_database() {
        let refusal = if hub.is_draining() { Refusal::Stopping } else { Refusal::DatabaseAway };
        for ticket in &tickets {
            tell(ticket, Err(refusal.clone()));
        }
    }
    let mut waiters = node.ask(node.store.waiters()).await?;
    let date = node.store.date();
    let others = waiters.iter().filter(|waiter| waiter.room.is_none()).count().saturating_sub(1);
    for waiter in waiters.iter().filter(|waiter| waiter.node == node.id) {
        let news = match waiter.room.clone() {
            Some((address, code, token)) => {
                let address = Some(address).filter(|address| *address != node.address.to_string());
                ToClient::GoTo { address, seat: Some((code, token)) }
            }
            None => ToClient::Searching(pairing::search(waiter, others, date)),
        };
        tell(&waiter.ticket, Ok(news));
        if !tickets.remove(&waiter.ticket) && waiter.since + 2 < date {
            node.ask(node.store.dequeue(&waiter.player, &waiter.ticket)).await?;
        }
    }
    // While its lease has lapsed, none of its own are listed.
    if node.has_database() {
        for replaced in &tickets {
            tell(replaced, Err(Refusal::Replaced));
        }
    }
    waiters.retain(|waiter| {
        waiter.node != node.id || node.waiting.0.lock().contains_key(&waiter.ticket)
    });
    for both in
        pairing::pairs(&waiters, date).into_iter().filter(|[first, _]| first.node == node.id)
    {
        seat(node, hub, both).await?;
    }
    Ok(())
}

/// If either has gone meanwhile, the room closes by itself.
async fn seat(node: &Node, hub: &Arc<Hub>, both: [&Waiter; 2]) -> Result<(), Refusal> {
    let players = both.map(|waiter| (waiter.player.clone(), waiter.name.clone()));
    let opening = Opening { rules: rules::write(&node.boards.rated), ..Opening::default() };
    let (code, tokens) = hub.arrange(&opening, Kind::Rated, &players, None).await?;
    node.ask(node.store.seat_pair(
        [(both[0], tokens[0]), (both[1], tokens[1])],
        &node.address,
        code,
    ))
    .await
    .map(drop)
}

async fn keep_delivering((node, hub): (Arc<Node>, Arc<Hub>)) {
    loop {
        if node.outbox.is_empty() {
            _ = timeout(BEAT, node.outbox.added.notified()).await;
        } else if !deliver(&node, &hub).await {
            sleep(BEAT).await;
        }
    }
}

/// Returns whether the oldest result has now left the queue.
async fn deliver(node: &Node, hub: &Hub) -> bool {
    let Some(letter) = node.outbox.oldest() else { return false };
    let (outcome, community) = (&*letter.outcome, *node.community.lock());
    let Ok(is_foreign) = node.ask(node.store.is_foreign(outcome, community)).await else {
        return false;
    };
    if is_foreign {
        tracing::error!(
            id = outcome.id,
            "a waiting result is another database's, and is left alone"
        );
        node.outbox.set_aside(&letter);
        return true;
    }
    let Ok(standings) = node.ask(node.store.write(outcome, node.boards.of(outcome))).await else {
        if node.has_database() {
            node.outbox.put_oldest_last();
        }
        return false;
    };
    node.outbox.remove(&letter);
    node.matches_stored.fetch_add(1, Ordering::Relaxed);
    tracing::info!(
        id = outcome.id,
        mode = outcome.mode,
        players = outcome.seats.len(),
        "stored a match"
    );
    if let Some(code) = letter.room {
        hub.confirm(
            code,
            outcome.id.parse().unwrap_or(fourfall_net::message::MatchId(0)),
            standings,
        );
    }
    true
}

async fn keep_outbox(node: Arc<Node>) {
    loop {
        sleep(BEAT).await;
        let own = Arc::clone(&node);
        _ = tokio::task::spawn_blocking(move || own.outbox.maintain()).await;
    }
}

async fn keep_tidying(node: Arc<Node>) {
    loop {
        _ = timeout(TIDYING, node.untidy.notified()).await;
        _ = node.ask(node.store.forget_dead_nodes()).await;
        let began = Instant::now();
        while node.ask(node.store.prune()).await == Ok(true) {
            sleep(PRUNING).await;
            // A long backlog must not keep dead nodes' rooms from being freed.
            if began.elapsed() > TIDYING {
                node.untidy.notify_one();
                break;
            }
        }
    }
}
