//! The three hosts, and other games beside ours where they are installed.

use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use fourfall_raster::Rasteriser;
use fourfall_testkit::{DATE, Driver, LIVELY, after_on, computed, mode};
use serde_json::Value;

use super::timing::report;
use crate::desktop::{Desktop, processor_time, status_kib};
use xtask_shell::{Outcome, is_installed, program, root};

const RUNS: usize = 3;
/// Each with its scale.
const SIZES: [(usize, usize, f32); 2] = [(1920, 1080, 1.0), (3840, 2160, 2.0)];

/// What one of the probes in `tools` prints.
fn probe(tool: &str, words: &str) -> Result<Value, Box<dyn std::error::Error>> {
    let mut python = Command::new("python3");
    python.arg(root().join("tools").join(tool)).args(words.split(' ')).current_dir(root());
    let output = python.stderr(Stdio::inherit()).output()?;
    serde_json::from_slice(&output.stdout)
        .map_err(|_| format!("`tools/{tool} {words}` failed").into())
}

/// Runs each in turn, several times, and prints each figure's middle value and its range.
fn compare(tool: &str, contenders: &[(&str, &str)], figures: &[&str]) -> Outcome {
    let mut runs = vec![Vec::new(); contenders.len()];
    for index in (0..RUNS * contenders.len()).map(|run| run % contenders.len()) {
        runs[index].push(probe(tool, contenders[index].1)?);
    }
    for ((name, _), runs) in contenders.iter().zip(runs) {
        println!("{name}");
        for figure in figures {
            let mut values: Vec<f64> =
                runs.iter().filter_map(|run| run.pointer(figure)?.as_f64()).collect();
            values.sort_by(f64::total_cmp);
            if let [least, .., most] = values[..] {
                println!("  {figure:<44}{:>9} ({least} to {most})", values[values.len() / 2]);
            }
        }
    }
    Ok(())
}

pub fn terminal() -> Outcome {
    let all = [
        (
            "Fourfall",
            r"--idle-seconds 3 --pause \x1b -- target/release/fourfall play marathon --terminal",
            true,
        ),
        (
            "vitetris",
            r"--idle-seconds 3 --start \r --start \r --start \r --pause p -- /usr/games/vitetris",
            Path::new("/usr/games/vitetris").exists(),
        ),
        (
            "tetro-tui",
            r"--idle-seconds 3 --start \r --start \r --pause \x1b -- tetro-tui",
            is_installed("tetro-tui"),
        ),
    ];
    let present: Vec<_> = all
        .into_iter()
        .filter(|&(.., present)| present)
        .map(|(name, words, _)| (name, words))
        .collect();
    let figures = [
        "/moves/key_to_first_byte_ms/p50",
        "/moves/bytes_per_move/p50",
        "/playing/switches_per_s",
        "/paused/switches_per_s",
        "/peak_rss_kib",
    ];
    compare("term_probe.py", &present, &figures)
}

pub fn browser() -> Outcome {
    let looks = [
        ("Graphic look", "dist --suffix ?mode=marathon --pause Escape"),
        ("Text look", "dist --suffix ?mode=retro --start Escape --pause Escape"),
    ];
    compare(
        "web_probe.py",
        &looks,
        &["/key_to_draw_ms_p50", "/cpu_playing_percent", "/cpu_paused_percent"],
    )
}

/// Whole pictures of games late in their replays, after one that fills the caches.
pub fn paint() -> Outcome {
    let computers = "computer.p1=4 computer.p2=4 computer.p3=4 computer.p4=4";
    let games = [
        ("marathon, half full", "marathon garbage.start=10 computer.p1=1"),
        (
            "versus for four, half full",
            &format!("versus players.count=4 garbage.start=10 {computers}"),
        ),
        ("dark, 50 x 36", "dark well.width=50 well.height=36 garbage.start=18 computer.p1=1"),
        ("retro", "retro garbage.start=10 computer.p1=1"),
    ];
    for (name, words) in games {
        let mut driver = Driver::fresh();
        driver.app.watch(computed(mode(words), 1, 6).to_replay(DATE));
        let view = driver.wait(5500).view();
        for (width, height, scale) in SIZES {
            let (mut screen, mut pixels) = (Rasteriser::default(), vec![0; width * height]);
            let mut draw = |_| _ = screen.draw(&view, &mut pixels, width, scale, false);
            draw(0);
            report(&format!("{name}, at {width} x {height}"), 101, draw);
        }
    }
    for (width, height, scale) in SIZES {
        duel_frames(width, height, scale);
    }
    Ok(())
}

/// Every frame of a minute between two champions, with all effects: its view, layout and pixels.
fn duel_frames(width: usize, height: usize, scale: f32) {
    let mut driver = after_on(LIVELY, "league computer.p1=6 computer.p2=6 players.rounds=9", "");
    let (mut screen, mut pixels) = (Rasteriser::default(), vec![0; width * height]);
    let mut times = Vec::new();
    for frame in 0..3750 {
        if driver.wait(16).dialog().is_some() {
            driver.keys("Enter");
        }
        let start = Instant::now();
        screen.draw(&driver.view(), &mut pixels, width, scale, frame > 0);
        times.push(start.elapsed().as_secs_f64() * 1000.0);
    }
    times.sort_by(f64::total_cmp);
    let [median, slow] = [50, 99].map(|percent| times[times.len() * percent / 100]);
    println!(
        "A frame of a duel at {width} x {height}: median {median:.2} ms, 99th percentile {slow:.2} ms"
    );
}

/// Filling a 1080p screen, on Linux.
pub fn window() -> Outcome {
    let desktop = Desktop::new(1920, 1080)?;
    for (state, words, key) in [
        ("still menu", "", "Down"),
        ("paused", "play marathon", "Escape"),
        ("four playing", "play versus --players 4 --computer 6", "Left"),
    ] {
        let game = desktop
            .start(Command::new(program()).arg("--window").args(words.split_whitespace()))?;
        sleep(Duration::from_secs(3));
        desktop.xdotool("search --name Fourfall windowfocus --sync")?;
        desktop.xdotool(&format!("key {key}"))?;
        sleep(Duration::from_secs(2));
        let before = processor_time(game.0.id())?;
        sleep(Duration::from_secs(5));
        let (busy, peak) = (
            (processor_time(game.0.id())? - before).as_secs_f64() * 100.0 / 5.0,
            status_kib(game.0.id(), "VmHWM")?,
        );
        println!("{state:<14}{busy:>7.3}% of a core, peak memory {:.1} MiB", peak as f64 / 1024.0);
    }
    Ok(())
}
