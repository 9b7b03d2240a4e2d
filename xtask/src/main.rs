//! Internal to Fourfall: `cargo xtask TASK` runs its checks and benchmarks.

mod bench;
mod golden;

use std::path::Path;
use std::process::{Command, ExitCode};

type Outcome = Result<(), Box<dyn std::error::Error>>;

const USAGE: &str = "\
Usage: cargo xtask TASK

  lint     rustfmt and clippy on all code, with warnings denied
  bench    the figures in docs/performance.md
  golden   adds a golden replay for any built-in mode that has none; never changes one";

fn main() -> ExitCode {
    let outcome = match std::env::args().nth(1).as_deref() {
        Some("lint") => lint(),
        Some("bench") if cfg!(debug_assertions) => cargo("build --release --package fourfall")
            .and_then(|()| cargo("run --quiet --release --package xtask -- bench")),
        Some("bench") => bench::run(),
        Some("golden") => golden::add_missing(),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    outcome.map_or_else(
        |error| {
            eprintln!("xtask: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the workspace")
}

fn cargo(words: &str) -> Outcome {
    let program = std::env::var_os("CARGO").unwrap_or("cargo".into());
    let status = Command::new(program).args(words.split(' ')).current_dir(root()).status()?;
    if status.success() { Ok(()) } else { Err(format!("`cargo {words}` failed").into()) }
}

fn lint() -> Outcome {
    cargo("fmt --all --check")?;
    cargo("clippy --workspace --all-targets --locked -- --deny warnings")
}
