//! The app, with no host: a key, a review, and long replays.

use std::hint::black_box;
use std::process::{Command, Stdio};
use std::time::Instant;

use fourfall_app::Event;
use fourfall_engine::Micros;
use fourfall_input::{Key, KeyEvent, Stroke};
use fourfall_play::{Playback, Replay};
use fourfall_raster::Rasteriser;
use fourfall_testkit::{DATE, Driver, LIVELY, after_on, mode, stack};
use fourfall_text::{Depth, Grid, Ink};

use super::timing::report;
use xtask_shell::{Outcome, program};

const INK: Ink = Ink { depth: Depth::True, ascii: false };

pub fn run() -> Outcome {
    key_to_cells();
    key_to_pixels("marathon");
    key_to_pixels("royale");
    review()?;
    long_replay("modern levels.every=0 goal.seconds=3600", 70)?;
    long_replay("classic levels.every=0 goal.seconds=3600", 70)?;
    let sprint = stack(mode("sprint"), 1, 200, 130).to_replay(DATE);
    let (inputs, bytes) = (sprint.timeline.entries().count(), sprint.to_bytes().len());
    println!("A Sprint of {inputs} inputs takes {bytes} bytes");
    Ok(())
}

fn key_to_cells() {
    let (mut driver, mut grid) = (Driver::playing("marathon"), Grid::new(INK, 80, 24));
    driver.stack("marathon", 1, 20, 50).wait(3000);
    grid.update(driver.view());
    report("A key to the changed cells of an 80 x 24 screen", 2001, |run| {
        let key = KeyEvent::new([Key::Left, Key::Right][run % 2], Stroke::Tap);
        black_box(grid.update(driver.send(Event::Key(key)).view()));
    });
}

/// The computers play and think between the keys, as they do in a host.
fn key_to_pixels(name: &str) {
    let (mut driver, mut screen) = (after_on(LIVELY, name, "@9000"), Rasteriser::default());
    let mut pixels = vec![0; 1920 * 1080];
    let mut times = Vec::new();
    for run in 0..301 {
        screen.draw(&driver.wait(16).view(), &mut pixels, 1920, 1.0, run > 0);
        let (start, key) = (Instant::now(), [Key::Left, Key::Right][run % 2]);
        let view = driver.send(Event::Key(KeyEvent::new(key, Stroke::Tap))).view();
        screen.draw(&view, &mut pixels, 1920, 1.0, true);
        times.push(start.elapsed());
    }
    times.sort();
    println!("A key to its pixels at 1920 x 1080, in {name}: {:.2?}", times[times.len() / 2]);
}

/// Of a whole game of Marathon.
fn review() -> Outcome {
    let replay = stack(mode("marathon"), 1, usize::MAX, 130).to_replay(DATE);
    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(&file, replay.to_bytes())?;
    let mut review = Command::new(program());
    review.arg("review").arg(file.path()).stdout(Stdio::null());
    report(&format!("fourfall review, of {} pieces", replay.result.pieces), 5, |_| {
        assert!(review.status().is_ok_and(|status| status.success()));
    });
    Ok(())
}

fn long_replay(words: &str, pace: u64) -> Outcome {
    let bytes = stack(mode(words), 1, usize::MAX, pace).to_replay(DATE).to_bytes();
    let replay = Replay::from_bytes(&bytes).map_err(|refusal| refusal.to_string())?;
    let (name, result) = (&replay.header.mode.name, replay.result);
    let (minutes, inputs) = (result.time_ms / 60_000, replay.timeline.entries().count());
    println!(
        "{name}: {minutes} minutes, {} pieces, {inputs} inputs, {} bytes",
        result.pieces,
        bytes.len()
    );

    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(&file, &bytes)?;
    let mut verify = Command::new(program());
    verify.arg("verify").arg(file.path()).stdout(Stdio::null());
    report("  fourfall verify, as a whole process", 11, |_| {
        assert!(verify.status().is_ok_and(|status| status.success()));
    });
    let mut playback = Playback::new(replay.clone());
    report("  a seek to anywhere", 501, |run| {
        playback.seek(Micros((run as u64 * 1_234_567_891) % replay.end.0));
    });
    Ok(())
}
