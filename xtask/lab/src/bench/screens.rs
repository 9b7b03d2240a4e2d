//! Opening each tab and screen in each host, with a new data folder and with a long history.
//!
//! The figure is the processor time from a key until the host is idle, with motion reduced.

mod walk;

use std::error::Error;
use std::io::{self, Write};
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

use fourfall_raster::Rasteriser;
use fourfall_store::records::FILE as RECORDS;
use fourfall_testkit::Driver;
use fourfall_ui::Medium;
use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use serde_json::json;
use xtask_shell::{Outcome, program, root};

use crate::desktop::{Desktop, processor_time};
use walk::{Press, walk};

/// In milliseconds: the start, and then each press that shows something.
type Times = Result<Vec<f64>, Box<dyn Error>>;

pub fn run() -> Outcome {
    let in_terminal = Medium::cells(80, 24);
    let mut window_picture = Rasteriser::default();
    window_picture.draw(&Driver::fresh().view(), &mut vec![0; 1280 * 720], 1280, 1.0, false);
    let in_window = window_picture.medium().ok_or("a window has no room")?;
    let mut columns = Vec::new();
    for records in [String::new(), many_records()] {
        let (narrow, wide) =
            (walk(&records, in_terminal.clone()), walk(&records, in_window.clone()));
        columns.extend([terminal(&records, &narrow)?, window(&records, &wide)?]);
        columns.push(browser(&records, &wide)?);
    }
    println!("{:<26}{:^30}{:^30}", "Milliseconds", "A new data folder", "100,000 records");
    println!("{:<26}{}", "", "  Terminal    Window   Browser".repeat(2));
    let names = walk("", in_terminal).into_iter().filter_map(|press| press.shows);
    for (row, name) in ["The start"].into_iter().chain(names).enumerate() {
        let figures: String = columns.iter().map(|times| format!("{:>10.1}", times[row])).collect();
        println!("{name:<26}{figures}");
    }
    Ok(())
}

/// 100,000 games of five modes, one every ten minutes.
fn many_records() -> String {
    let record = Driver::playing("marathon").top_out().text(RECORDS);
    let mut record: serde_json::Value = serde_json::from_str(&record).expect("a record is JSON");
    let mut lines = String::new();
    for number in 0..100_000 {
        let mode = ["marathon", "classic", "ultra", "dark", "retro"][number % 5];
        record["id"] = format!("{mode}-{number}").into();
        record["mode"] = mode.into();
        record["date"] = (1_700_000_000 + 600 * number).into();
        record["score"] = (1 + number * 7919 % 50_000).into();
        lines += &format!("{record}\n");
    }
    lines
}

fn fill(home: &Path, records: &str) -> io::Result<()> {
    fs::write(home.join("settings.toml"), "look.reduced_motion = true\n")?;
    fs::write(home.join(RECORDS), records)
}

/// A process's processor time, once that has stopped growing.
fn settled(pid: u32) -> io::Result<Duration> {
    let mut last = Duration::MAX;
    loop {
        thread::sleep(Duration::from_millis(60));
        let now = processor_time(pid)?;
        if std::mem::replace(&mut last, now) == now {
            return Ok(now);
        }
    }
}

fn time_walk(pid: u32, walk: &[Press], mut press: impl FnMut(&str) -> Outcome) -> Times {
    thread::sleep(Duration::from_secs(1));
    let mut before = settled(pid)?;
    let mut times = vec![before];
    for Press { key, shows } in walk {
        press(key)?;
        let after = settled(pid)?;
        if shows.is_some() {
            times.push(after - before);
        }
        before = after;
    }
    Ok(times.iter().map(|time| time.as_secs_f64() * 1000.0).collect())
}

fn terminal(records: &str, walk: &[Press]) -> Times {
    let (home, pty) = (tempfile::tempdir()?, native_pty_system().openpty(PtySize::default())?);
    fill(home.path(), records)?;
    let mut command = CommandBuilder::new(program());
    command.arg("--terminal");
    command.env("FOURFALL_HOME", home.path());
    command.env("TERM", "xterm-256color");
    let mut game = pty.slave.spawn_command(command)?;
    let (mut screen, mut keyboard) = (pty.master.try_clone_reader()?, pty.master.take_writer()?);
    thread::spawn(move || io::copy(&mut screen, &mut io::sink()));
    let times = time_walk(game.process_id().unwrap_or_default(), walk, |key| {
        let bytes = match key {
            "Up" => "\x1b[A",
            "Down" => "\x1b[B",
            "Right" => "\x1b[C",
            "Left" => "\x1b[D",
            "End" => "\x1b[F",
            "Enter" => "\r",
            "Esc" => "\x1b[27u",
            "Tab" => "\t",
            letter => &letter.to_lowercase(),
        };
        Ok(keyboard.write_all(bytes.as_bytes())?)
    });
    game.kill()?;
    times
}

fn window(records: &str, walk: &[Press]) -> Times {
    let desktop = Desktop::new(1280, 720)?;
    fill(desktop.home(), records)?;
    let game = desktop.start(Command::new(program()).arg("--window"))?;
    desktop.xdotool("search --sync --name Fourfall windowfocus --sync")?;
    time_walk(game.0.id(), walk, |key| {
        let name = match key {
            "Enter" => "Return",
            "Esc" => "Escape",
            "O" => "o",
            name => name,
        };
        Ok(desktop.xdotool(&format!("key {name}"))?)
    })
}

fn browser(records: &str, walk: &[Press]) -> Times {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join(RECORDS), records)?;
    let presses: Vec<_> = walk.iter().map(|press| json!([press.key, press.shows])).collect();
    let mut node = Command::new("node");
    node.arg(root().join("crates/web/tests/screens.bench.js"));
    let output =
        node.env("FOLDER", folder.path()).env("WALK", json!(presses).to_string()).output()?;
    let times = fs::read(folder.path().join("times.json"));
    let times = times.map_err(|_| String::from_utf8_lossy(&output.stdout).into_owned())?;
    Ok(serde_json::from_slice(&times)?)
}
