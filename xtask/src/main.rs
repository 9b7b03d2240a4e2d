//! Internal to Fourfall: `cargo xtask TASK` builds the site, and runs checks and benchmarks.

mod bench;
mod golden;
mod web;

use std::path::Path;
use std::process::{Command, ExitCode};

type Outcome = Result<(), Box<dyn std::error::Error>>;

const USAGE: &str = "\
Usage: cargo xtask TASK

  serve    builds the browser edition and serves it on 127.0.0.1; a port may follow
  web      writes the static site, and the whole game as one file, to dist/
  test     every test, those in Chromium too
  lint     rustfmt, clippy, ESLint and the TypeScript checker, with warnings denied
  bench    the figures in docs/performance.md
  golden   adds a golden replay for any built-in mode that has none; never changes one";

fn main() -> ExitCode {
    let outcome = match std::env::args().nth(1).as_deref() {
        Some("serve") => web::serve(std::env::args().nth(2)),
        Some("web") => web::build(),
        Some("test") => test(),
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

fn run(command: &mut Command) -> Outcome {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    let shown = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(_) => Err(format!("`{shown}` failed").into()),
        Err(error) => Err(format!("`{shown}` could not be run: {error}").into()),
    }
}

fn cargo(words: &str) -> Outcome {
    let program = std::env::var_os("CARGO").unwrap_or("cargo".into());
    run(Command::new(program).args(words.split(' ')).current_dir(root()))
}

/// Installs whichever of npm and Chromium is missing, where that takes no one's password: as root
/// on Debian and its kin. Elsewhere the step that needs one says so.
fn install_programs() -> Outcome {
    let output = |program: &str, flag: &str| Command::new(program).arg(flag).output().ok();
    let is_root = output("id", "-u").is_some_and(|id| id.stdout.trim_ascii() == b"0");
    let lacks = |program: &&str| output(program, "--version").is_none();
    let own_browser = std::env::var_os("CHROMIUM").is_some();
    let wanted = ["npm", "chromium"].into_iter().filter(|&name| name == "npm" || !own_browser);
    let missing: Vec<&str> = wanted.filter(lacks).collect();
    if missing.is_empty() || !is_root || lacks(&"apt-get") {
        return Ok(());
    }
    println!("Installing {}", missing.join(" and "));
    run(Command::new("apt-get").args(["update", "-qq"]))?;
    let mut install = Command::new("apt-get");
    run(install
        .env("DEBIAN_FRONTEND", "noninteractive")
        .args(["install", "-y", "-qq"])
        .args(missing))
}

/// Installs the browser edition's development packages, then runs one of its scripts.
fn npm(script: &str) -> Outcome {
    install_programs()?;
    let npm = |words: &[&str]| {
        let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
        run(Command::new(program).args(words).current_dir(root().join("crates/web")))
    };
    npm(&["ci", "--silent", "--no-audit", "--no-fund"])
        .map_err(|error| format!("{error}\nThis needs Node.js 20 or later, with npm."))?;
    npm(&["run", "--silent", script])
}

fn test() -> Outcome {
    cargo("test --workspace --locked")?;
    web::build()?;
    npm("test")
}

fn lint() -> Outcome {
    cargo("fmt --all --check")?;
    cargo("clippy --workspace --all-targets --locked -- --deny warnings")?;
    web::ensure_target()?;
    let target = web::TARGET;
    cargo(&format!("clippy --package fourfall-web --target {target} --locked -- --deny warnings"))?;
    npm("lint")
}
