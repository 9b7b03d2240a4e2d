//! How soon the page is back in its room after a lost link, in Chromium.

use std::process::Command;

use xtask_shell::{Outcome, build_program, cargo, root};

pub fn run() -> Outcome {
    // The server has the page built into it.
    cargo("xtask web")?;
    build_program()?;
    let mut node = Command::new("node");
    node.arg(root().join("crates/web/tests/reconnect.bench.js"));
    xtask_shell::run(node.env("PROGRAMS", root().join("target/release")))
}
