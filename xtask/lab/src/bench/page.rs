//! The page as the real server serves it, in Chromium.

use std::process::Command;

use xtask_shell::{Outcome, root, run};

fn node(script: &str) -> Outcome {
    let mut node = Command::new("node");
    node.arg(root().join("crates/web/tests").join(script));
    run(node.env("PROGRAMS", root().join("target/release")))
}

pub fn load() -> Outcome {
    node("load.bench.js")
}

pub fn reconnect() -> Outcome {
    node("reconnect.bench.js")
}
