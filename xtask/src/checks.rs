//! `test` and `lint`, which install what they need.

use std::process::Command;
use std::{fs, io};

use xtask_shell::{Outcome, cargo, cargo_command, is_installed, root, run};

use crate::programs::{self, npm};
use crate::steps::{Steps, run_apart};
use crate::web;

/// These have the page built in. Their tests run real programs and sockets, and mostly wait.
const PROGRAMS: [&str; 3] = ["fourfall", "rooms", "server"];

/// The flags that choose the integration tests of [`PROGRAMS`], or those of all other crates.
fn suites(of_programs: bool) -> io::Result<Vec<String>> {
    let mut folders = vec![root().join("xtask")];
    for entry in fs::read_dir(root().join("crates"))? {
        folders.push(entry?.path());
    }
    folders.retain(|folder| PROGRAMS.iter().any(|name| folder.ends_with(name)) == of_programs);
    let mut flags = Vec::new();
    for folder in folders {
        for entry in fs::read_dir(folder.join("tests")).into_iter().flatten() {
            let path = entry?.path();
            if path.extension().is_some_and(|own| own == "rs") || path.join("main.rs").exists() {
                flags.push(format!(" --test {}", path.file_stem().unwrap_or_default().display()));
            }
        }
    }
    // Suites of two crates can have one name.
    flags.sort();
    flags.dedup();
    Ok(flags)
}

/// The same crates are named each time, or their libraries would be built again with other features.
fn cargo_test(flags: &str) -> Command {
    const UNTESTED: &str = "--exclude fourfall-fuzz --exclude xtask-site";
    cargo_command(&format!("test --workspace {UNTESTED} --locked --no-fail-fast{flags}"))
}

/// `command` at the lowest priority, so that it cannot hold up a test that watches the clock.
fn in_background(command: Command) -> Command {
    if !is_installed("nice") {
        return command;
    }
    let mut nice = Command::new("nice");
    nice.args(["-n", "19"]).arg(command.get_program()).args(command.get_args()).current_dir(root());
    nice
}

pub fn test() -> Outcome {
    let (steps, waiting, computing) = (Steps::new(), suites(true)?, suites(false)?);
    let (first, second) = computing.split_at(computing.len() / 2);
    steps.run(&[
        ("Install the tests' programs", &programs::install_for_tests),
        ("Build the page", &web::build),
        ("Build the game's tests", &|| run(cargo_test(&computing.concat()).arg("--no-run"))),
    ])?;
    let skips = programs::skips()?;
    steps.run(&[("Build the programs and the other tests", &|| {
        run(&mut cargo_test(" --no-run --tests"))
    })])?;
    steps.run(&[
        // Cargo runs one suite at a time, and a suite ends with its longest test on one core.
        ("Test the game: the first half", &|| {
            run_apart(in_background(cargo_test(&first.concat())))?;
            run_apart(in_background(cargo_test(" --doc")))
        }),
        ("Test the game: the second half", &|| {
            run_apart(in_background(cargo_test(&format!(" --lib --bins{}", second.concat()))))
        }),
        ("Test the programs", &|| {
            let mut tests = cargo_test(&waiting.concat());
            tests.args(["--", "--test-threads=4"]).args(&skips);
            run_apart(tests)
        }),
        ("Test the page in Chromium", &|| run_apart(npm("run --silent test"))),
    ])?;
    web::check_size()
}

pub fn lint() -> Outcome {
    let (steps, target) = (Steps::new(), web::TARGET);
    steps.run(&[("rustfmt", &|| cargo("fmt --all --check"))])?;
    steps.run(&[
        ("Clippy", &|| cargo("clippy --workspace --all-targets --locked -- --deny warnings")),
        ("ESLint and TypeScript", &|| {
            programs::install_for_lints()?;
            run_apart(npm("run --silent lint"))
        }),
    ])?;
    steps.run(&[("Clippy, for the page", &|| {
        web::ensure_target()?;
        cargo(&format!("clippy -p fourfall-web --target {target} --locked -- --deny warnings"))
    })])
}
