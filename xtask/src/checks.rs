//! `test` and `lint`, which install what they need.

use std::process::Command;
use std::thread;

use xtask_shell::{Outcome, cargo, is_installed, is_root, pgbouncer, postgres_folder, root, run};

use crate::web;

/// Programs that tests use, each with the Debian packages that bring it.
const NPM: (&str, &str) = ("npm", "npm");
const CHROMIUM: (&str, &str) = ("chromium", "chromium");
const POSTGRES: (&str, &str) = ("initdb", "postgresql");
const PGBOUNCER: (&str, &str) = ("pgbouncer", "pgbouncer");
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
    install_programs(&[NPM])?;
    let npm = |words: &[&str]| {
        let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
        run(Command::new(program).args(words).current_dir(root().join("crates/web")))
    };
    npm(&["ci", "--silent", "--no-audit", "--no-fund"])
        .map_err(|error| format!("{error}\nThis needs Node.js 20 or later, with npm."))?;
    npm(&["run", "--silent", script])
}

/// Builds the site, which the programs serve. That leaves a core free for installing.
fn prepare() -> Outcome {
    let mut needs = [&WINDOW_NEEDS[..], &[NPM, CHROMIUM]].concat();
    needs.extend(postgres_folder().is_none().then_some(POSTGRES));
    needs.extend(pgbouncer().is_none().then_some(PGBOUNCER));
    thread::scope(|scope| {
        let installing =
            scope.spawn(|| install_programs(&needs).map_err(|error| error.to_string()));
        web::build()?;
        Ok(installing.join().expect("installing does not panic")?)
    })
}

pub fn test() -> Outcome {
    prepare()?;
    let absent: Vec<&str> = WINDOW_NEEDS
        .iter()
        .map(|&(program, _)| program)
        .filter(|name| !is_installed(name))
        .collect();
    let mut skipped = String::new();
    if cfg!(target_os = "linux") && !absent.is_empty() {
        println!("Leaving out the window's tests, which need {}", absent.join(", "));
        skipped += " --skip x11::";
    }
    if postgres_folder().is_none() {
        println!(
            "Leaving out the server's tests on PostgreSQL, which is not installed. Debian's package is `postgresql`"
        );
        skipped += " --skip postgres";
    }
    if pgbouncer().is_none() {
        println!("Leaving out the server's test through PgBouncer, which is not installed");
        skipped += " --skip pgbouncer";
    }
    cargo(&format!("test --workspace --locked --{skipped}"))?;
    npm("test")
}

pub fn lint() -> Outcome {
    cargo("fmt --all --check")?;
    cargo("clippy --workspace --all-targets --locked -- --deny warnings")?;
    web::ensure_target()?;
    let target = web::TARGET;
    cargo(&format!("clippy --package fourfall-web --target {target} --locked -- --deny warnings"))?;
    npm("lint")
}
