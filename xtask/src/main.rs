//! Internal to Fourfall: `cargo xtask TASK` builds the site, and runs checks and benchmarks.

mod bench;
mod desktop;
mod golden;
mod notices;
mod selfplay;
mod shots;
mod soak;
mod tune;
mod web;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

type Outcome = Result<(), Box<dyn std::error::Error>>;

const USAGE: &str = "\
Usage: cargo xtask TASK

  serve    builds the browser edition and serves it on 127.0.0.1; a port may follow
  web      writes the static site, and the whole game as one file, to dist/
  test     every test, those in Chromium too
  lint     rustfmt, clippy, ESLint and the TypeScript checker, with warnings denied
  bench    the figures in docs/performance.md; a part's name may follow
  soak     every mode under random keys for a simulated hour, watching memory
  tune     improves the computer player's weights: `attack` or `dig`, then a number of generations
  shots    makes the README's screenshots; needs Xvfb, xterm, ImageMagick and Chromium
  notices  prints the licences of every library in the program and the site
  golden   adds a golden replay for any built-in mode that has none; never changes one";

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let word = |index: usize| words.get(index).map(String::as_str);
    let outcome = match word(0) {
        Some("serve") => web::serve(word(1)),
        Some("web") => web::build(),
        Some("test") => test(),
        Some("lint") => lint(),
        Some(task @ ("bench" | "soak" | "tune")) if cfg!(debug_assertions) => {
            let built = if task == "bench" { build_program() } else { Ok(()) };
            built.and_then(|()| {
                cargo(&format!("run --quiet --release --package xtask -- {}", words.join(" ")))
            })
        }
        Some("bench") => bench::run(word(1)),
        Some("soak") => soak::run(),
        Some("tune") => tune::run(word(1), word(2)),
        Some("shots") => build_program().and_then(|()| web::build()).and_then(|()| shots::take()),
        Some("notices") => notices::print(),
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

fn build_program() -> Outcome {
    cargo("build --quiet --release --package fourfall --target-dir target")
}

/// Where [`build_program`] leaves it.
fn program() -> PathBuf {
    root().join("target/release/fourfall")
}

fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout.trim_ascii() == b"0")
}

fn is_installed(program: &str) -> bool {
    let folders = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&folders).any(|folder| folder.join(program).is_file())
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

/// Programs that tests use, each with the Debian packages that bring it.
const BROWSER_NEEDS: [(&str, &str); 2] = [("npm", "npm"), ("chromium", "chromium")];
const WINDOW_NEEDS: [(&str, &str); 5] = [
    ("Xvfb", "xvfb libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1"),
    ("xdotool", "xdotool"),
    ("openbox", "openbox"),
    ("setxkbmap", "x11-xkb-utils"),
    ("aplay", "alsa-utils"),
];

/// Installs those that are missing, where that takes no one's password: as root on Debian and its
/// kin. Elsewhere the step that needs one says so.
fn install_programs(needs: &[(&str, &str)]) -> Outcome {
    let own_browser = std::env::var_os("CHROMIUM").is_some();
    let lacks = |program: &str| !(is_installed(program) || program == "chromium" && own_browser);
    let missing: Vec<&str> = needs
        .iter()
        .filter(|(program, _)| lacks(program))
        .flat_map(|(_, names)| names.split(' '))
        .collect();
    if missing.is_empty() || !is_root() || lacks("apt-get") {
        return Ok(());
    }
    println!("Installing {}", missing.join(", "));
    run(Command::new("apt-get").args(["update", "-qq"]))?;
    let mut install = Command::new("apt-get");
    run(install
        .env("DEBIAN_FRONTEND", "noninteractive")
        .args(["install", "-y", "-qq", "--no-install-recommends"])
        .args(missing))
}

/// Installs the browser edition's development packages, then runs one of its scripts.
fn npm(script: &str) -> Outcome {
    install_programs(&BROWSER_NEEDS)?;
    let npm = |words: &[&str]| {
        let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
        run(Command::new(program).args(words).current_dir(root().join("crates/web")))
    };
    npm(&["ci", "--silent", "--no-audit", "--no-fund"])
        .map_err(|error| format!("{error}\nThis needs Node.js 20 or later, with npm."))?;
    npm(&["run", "--silent", script])
}

fn test() -> Outcome {
    install_programs(&WINDOW_NEEDS)?;
    let absent: Vec<&str> = WINDOW_NEEDS
        .iter()
        .map(|&(program, _)| program)
        .filter(|name| !is_installed(name))
        .collect();
    if cfg!(target_os = "linux") && !absent.is_empty() {
        println!("Leaving out the window's tests, which need {}", absent.join(", "));
        cargo("test --workspace --locked -- --skip x11::")?;
    } else {
        cargo("test --workspace --locked")?;
    }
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
