//! How a node is doing: for a load balancer, and for Prometheus.

use std::sync::atomic::Ordering;

use fourfall_rooms::Hub;
use serde_json::{Value, json};

use crate::node::Node;

/// With whether all is well.
pub fn report(node: &Node, hub: &Hub) -> (bool, Value) {
    let results = node.outbox.counts();
    let status = if hub.is_draining() {
        "stopping"
    } else if !node.has_database() || results.unsaved + results.damaged > 0 {
        "degraded"
    } else {
        "ok"
    };
    let report = json!({
        "status": status,
        "database": if node.has_database() { "ok" } else { "away" },
        "results_waiting": results.waiting,
        "results_unsaved": results.unsaved,
        "results_damaged": results.damaged,
    });
    (status == "ok", report)
}

pub fn metrics(node: &Node, hub: &Hub) -> String {
    let (rooms, results) = (hub.census(), node.outbox.counts());
    let gauges = [
        ("rooms", "Rooms that are open.", rooms.len()),
        ("matches", "Matches under way.", rooms.iter().filter(|room| room.is_busy).count()),
        ("connections", "WebSockets that are open.", hub.connections()),
        ("queue", "Players here who are waiting for a quick match.", node.waiting.0.lock().len()),
        ("results_waiting", "Results that the database does not have yet.", results.waiting),
        ("results_unsaved", "Results that are on no disk.", results.unsaved),
        ("results_damaged", "Files in the outbox that cannot be read.", results.damaged),
        ("database_up", "1 while the database answers.", node.has_database().into()),
    ];
    let counters = [
        ("matches_stored_total", "Matches written to the database.", &node.matches_stored),
        ("database_errors_total", "Requests to the database that failed.", &node.database_errors),
    ];
    let gauges = gauges.map(|(name, help, value)| (name, help, "gauge", value as u64));
    let counters =
        counters.map(|(name, help, count)| (name, help, "counter", count.load(Ordering::Relaxed)));
    let lines = |(name, help, kind, value): (&str, &str, &str, u64)| {
        format!(
            "# HELP fourfall_{name} {help}\n# TYPE fourfall_{name} {kind}\nfourfall_{name} {value}\n"
        )
    };
    gauges.into_iter().chain(counters).map(lines).collect()
}
