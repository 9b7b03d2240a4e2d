//! Running other programs, and finding the workspace.

mod postgres;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

pub use postgres::{Postgres, free_port, pgbouncer, postgres_folder};

pub type Outcome = Result<(), Box<dyn std::error::Error>>;

/// The site's files that a visitor is sent before the first game.
pub const FIRST_LOAD: [&str; 5] =
    ["index.html", "fourfall.js", "fourfall.wasm", "icon.svg", "manifest.json"];

pub fn exit_code(outcome: Outcome) -> ExitCode {
    let reported = outcome.inspect_err(|error| eprintln!("xtask: {error}"));
    reported.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("xtask is inside the workspace")
}

/// Where `cargo xtask` builds it for the benchmarks.
pub fn program() -> PathBuf {
    root().join("target/release/fourfall")
}

pub fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout.trim_ascii() == b"0")
}

pub fn is_installed(program: &str) -> bool {
    let folders = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&folders).any(|folder| folder.join(program).is_file())
}

pub fn run(command: &mut Command) -> Outcome {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    let shown = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(_) => Err(format!("`{shown}` failed").into()),
        Err(error) => Err(format!("`{shown}` could not be run: {error}").into()),
    }
}

pub fn cargo_command(words: &str) -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(words.split(' ')).current_dir(root());
    cargo
}

pub fn cargo(words: &str) -> Outcome {
    run(&mut cargo_command(words))
}
