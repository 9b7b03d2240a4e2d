//! The README's screenshots, each of the real program.

use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use fourfall_modes::StartPosition;
use fourfall_modes::fumen;

use crate::desktop::Desktop;
use xtask_shell::{Outcome, program, root};

/// So that each game is shown well under way.
const BOARD: &str = "J......LL. JJJOO..ZL. TSSOOZZZL. IIIITTZZS. LLLSSTOOJ. LZSSJJOOJ. ZZIIIITTJ.";

/// Runs `command` on a screen of that size for some seconds, and saves what that then shows.
fn shoot(
    name: &str,
    (width, height): (usize, usize),
    seconds: u64,
    command: &mut Command,
) -> Outcome {
    let desktop = Desktop::new(width, height)?;
    let _shown = desktop.start(command.stderr(Stdio::null()))?;
    sleep(Duration::from_secs(seconds));
    let path = root().join(format!("docs/images/{name}.png"));
    let mut import = Command::new("import");
    desktop
        .start(import.args(["-window", "root", "-strip", "-depth", "8"]).arg(&path))?
        .0
        .wait()?;
    println!("Wrote {}", path.display());
    Ok(())
}

pub fn take() -> Outcome {
    std::fs::create_dir_all(root().join("docs/images"))?;
    let opening = StartPosition {
        board: BOARD.split(' ').map(String::from).collect(),
        ..StartPosition::default()
    };
    let code = fumen::write(&opening, 10)?;
    let words = |text: &str| text.split(' ').map(String::from).collect::<Vec<_>>();

    let mut window = Command::new(program());
    window.args(words(&format!("play versus --computer 4 --seed 3 --fumen {code} --window")));
    shoot("window", (1120, 680), 7, &mut window)?;

    let mut xterm = Command::new("xterm");
    // At this size no block overhangs its cell; at some, xterm leaves hairlines behind a piece.
    xterm
        .args(["-fa", "DejaVu Sans Mono", "-xrm", "*forceBoxChars: true"])
        .args(words("-fs 10.5 -b 0 -bw 0 -bg #121624 -geometry 80x24+0+0 -e"));
    xterm
        .arg(program())
        .args(words(&format!("play marathon --seed 1 --fumen {code} --colour true")));
    shoot("terminal", (720, 432), 7, xterm.env("LC_ALL", "C.UTF-8"))?;

    let (profile, page) = (tempfile::tempdir()?, root().join("dist/fourfall.html"));
    let mut chromium = Command::new(std::env::var_os("CHROMIUM").unwrap_or("chromium".into()));
    chromium.args(words(
        "--kiosk --test-type --disable-gpu --disable-quic --no-first-run --disable-background-networking",
    ));
    chromium.args(words(
        "--disable-component-update --disable-sync --window-position=0,0 --window-size=721,433",
    ));
    chromium.args(xtask_shell::is_root().then_some("--no-sandbox"));
    chromium.arg(format!("--user-data-dir={}", profile.path().display()));
    chromium.arg(format!("file://{}?mode=dark&seed=2&fumen={code}", page.display()));
    shoot("browser", (720, 432), 14, &mut chromium)
}
