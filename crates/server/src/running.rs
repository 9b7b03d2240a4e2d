//! A node's life: starting, serving, and a stop that lets matches finish.

use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};
use fourfall_rooms::{Addresses, Config, Hub, has_page, listen, reachable_at, routes, serve};
use tokio::time::timeout;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::cli::Cli;
use crate::node::Node;
use crate::outbox::Outbox;
use crate::signals::Signals;
use crate::store::Store;
use crate::{api, maintenance, result_log};

/// How long a stop waits for the database.
const LAST_WRITES: Duration = Duration::from_secs(3);

pub async fn run(cli: Cli) -> anyhow::Result<()> {
    let level = std::env::var("FOURFALL_LOG").ok().and_then(|level| level.parse().ok());
    // Libraries are left out, as what they log could hold a secret.
    let wanted = Targets::new()
        .with_target("fourfall", level.unwrap_or(LevelFilter::INFO))
        .with_target(result_log::TARGET, LevelFilter::ERROR);
    let lines =
        tracing_subscriber::fmt::layer().json().flatten_event(true).with_writer(std::io::stderr);
    tracing_subscriber::registry().with(lines).with(wanted).init();

    // Each player is an open file, and the usual limit is 1,024.
    _ = rlimit::increase_nofile_limit(u64::MAX);
    let database = cli.address_in_use()?;
    let outbox = Outbox::open(cli.make_data_folder()?.join("outbox"))?;
    let store = Store::for_serving(&database).await?;
    cli.record_database()?;
    let listener =
        listen(cli.listen).with_context(|| format!("cannot listen on {}", cli.listen))?;
    let Addresses { local, on_network } = reachable_at(listener.local_addr()?);
    let address = cli.public_url.as_ref().or(on_network.first()).unwrap_or(&local).clone();
    let node = Arc::new(Node::new(store, outbox, address));
    let community = Some(Arc::clone(&node) as _);
    let hub = Hub::new(Config {
        public: cli.public_url,
        proxies: cli.proxy,
        community,
        ..Config::default()
    })?;
    let mut signals = Signals::new()?;
    let tasks = maintenance::start(&node, &hub).await?;

    // Nobody need be reading this.
    _ = writeln!(std::io::stdout(), "Fourfall is at {local}");
    tracing::info!(node = node.id, address = %node.address, has_page = has_page(), "started");
    if !has_page() {
        tracing::warn!("this build has no page; `cargo xtask install` makes one that has");
    }
    tokio::spawn(serve(listener, Arc::clone(&hub), routes(&hub).merge(api::routes(&node, &hub))));

    signals.next().await;
    hub.drain();
    tracing::info!(grace = cli.grace, "stopping, once the matches under way have finished");
    tokio::select! {
        _ = timeout(Duration::from_secs(cli.grace), hub.fall_idle()) => {}
        () = signals.next() => {}
    }
    hub.stop_matches().await;
    hub.close().await;
    _ = timeout(LAST_WRITES, maintenance::finish(&node, &hub, tasks)).await;
    node.outbox.close();
    let results = node.outbox.counts();
    tracing::info!(results_waiting = results.waiting, results_unsaved = results.unsaved, "stopped");
    ensure!(
        results.unsaved == 0,
        "results that could not be saved: {}. They are in this log; make room on the disk, and give the log to `fourfall-server restore-results`",
        results.unsaved
    );
    Ok(())
}
