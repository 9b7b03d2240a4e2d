//! Internal to Fourfall: `cargo xtask TASK` builds the site, and runs checks and benchmarks.
//!
//! It uses none of the game's crates, so it builds quickly. Tasks that need them are in `lab`.

mod checks;
mod notices;
mod web;

use std::process::{Command, ExitCode};

use xtask_shell::{build_program, exit_code, root, run};

const USAGE: &str = "\
Usage: cargo xtask TASK

  serve    builds the page and runs fourfall-server with it, on loopback; a port or its flags may follow
  install  installs fourfall and fourfall-server, each with the page in it
  web      writes the static site, and the whole game as one file, to dist/
  test     every test, those in Chromium too
  lint     rustfmt, clippy, ESLint and the TypeScript checker, with warnings denied
  bench    the figures in docs/performance.md; a part's name may follow
  soak     every mode under random keys for a simulated hour, watching memory; or with `server`, a server
  train    improves the computer player's network; a number of generations may follow
  tune     improves the computer player's weights: `attack`, `dig` or `slots`, then a number of generations
  puzzles  makes the packs anew, and solves any lesson that has no solution; `course` or a pack may follow
  shots    makes the README's screenshots; needs Xvfb, xterm, ImageMagick and Chromium
  notices  prints the licences of every library in the program and the site
  golden   adds a golden replay for any built-in mode that has none; never changes one";

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let word = |index: usize| words.get(index).map(String::as_str);
    let rest: Vec<&str> = words.iter().skip(1).map(String::as_str).collect();
    let outcome = match word(0) {
        Some("serve") => web::serve(&rest),
        Some("install") => web::install(&rest),
        Some("web") => web::build(),
        Some("test") => checks::test(),
        Some("lint") => checks::lint(),
        Some("notices") => notices::print(),
        Some("bench" | "soak" | "train" | "tune" | "puzzles" | "shots" | "golden") => {
            build_program().and_then(|()| {
                run(Command::new(root().join("target/release/xtask-lab")).args(&words))
            })
        }
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    exit_code(outcome)
}
