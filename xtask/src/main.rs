//! Internal to Fourfall: `cargo xtask TASK` builds the site, and runs checks and benchmarks.
//!
//! It uses no library, so it builds at once. Tasks that need the game's crates are in `lab` and `train`, and
//! those that need WebAssembly's tools are in `site`.

mod checks;
mod programs;
mod steps;
mod web;

use std::path::Path;
use std::process::{Command, ExitCode};

use xtask_shell::{Outcome, cargo_command, exit_code, root, run};

const USAGE: &str = "\
Usage: cargo xtask TASK

  serve    builds the page and runs fourfall-server with it, on loopback; a port or its flags may follow
  install  installs fourfall and fourfall-server, each with the page in it
  package  makes each crate's package, with the page in it, in target/package/
  web      writes the static site, and the whole game as one file, to dist/; or to FOLDER/dist/
  test     every test, those in Chromium too
  lint     rustfmt, clippy, ESLint and the TypeScript checker, with warnings denied
  bench    the figures in docs/performance.md; a part's name may follow
  soak     every mode under random keys for a simulated hour, watching memory; or with `server`, a server
  train    improves the network of the computer's that is named; a number of rounds may follow
  puzzles  makes the packs anew, and solves any lesson that has no solution; `course` or a pack may follow
  shots    makes the README's screenshots; needs Xvfb, xterm, ImageMagick and Chromium
  notices  prints the licences of every library in the program and the site
  golden   adds a golden replay for any built-in mode that has none; never changes one";

const PROGRAMS: [&str; 2] = ["--package=fourfall", "--package=fourfall-server"];

/// Runs a task of the lab's. Any `programs` are built along with it, so that they share libraries.
fn lab(programs: &[&str], words: &[String]) -> Outcome {
    run(cargo_command("build --quiet --release --target-dir target -p xtask-lab").args(programs))?;
    run(Command::new(root().join("target/release/xtask-lab")).args(words))
}

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let word = |index: usize| words.get(index).map(String::as_str);
    let rest: Vec<&str> = words.iter().skip(1).map(String::as_str).collect();
    let outcome = match word(0) {
        Some("serve") => web::serve(&rest),
        Some("install") => web::install(&rest),
        Some("package") => web::package(&rest),
        Some("web") => word(1).map_or_else(web::build, |folder| web::build_in(Path::new(folder))),
        Some("test") => checks::test(),
        Some("lint") => checks::lint(),
        Some("notices") => web::notices(),
        Some("bench" | "soak" | "shots") => web::build().and_then(|()| lab(&PROGRAMS, &words)),
        Some("train") => run(cargo_command("run --quiet --release -p xtask-train --").args(&words)),
        Some("puzzles" | "golden") => lab(&[], &words),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    exit_code(outcome)
}
