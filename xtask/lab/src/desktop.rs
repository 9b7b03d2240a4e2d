//! A screen and a home of its own, to run the real program on.

use std::error::Error;
use std::fs;
use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use fourfall_testkit::{Process, Xvfb};
use tempfile::TempDir;

pub struct Desktop {
    server: Xvfb,
    home: TempDir,
}

impl Desktop {
    /// The game's window will fill it.
    pub fn new(width: usize, height: usize) -> Result<Self, Box<dyn Error>> {
        let home = tempfile::tempdir()?;
        fs::write(
            home.path().join("window.json"),
            format!(r#"{{"width": {width}, "height": {height}}}"#),
        )?;
        Ok(Self { server: Xvfb::new(width, height, home.path())?, home })
    }

    pub fn start(&self, command: &mut Command) -> io::Result<Process> {
        command
            .env("DISPLAY", &self.server.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("WINIT_X11_SCALE_FACTOR", "1");
        Process::spawn(command.env("FOURFALL_HOME", self.home.path()))
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn xdotool(&self, words: &str) -> io::Result<()> {
        self.start(Command::new("xdotool").args(words.split(' ')))?.0.wait().map(drop)
    }
}

/// That of all of a process's threads, from Linux's `/proc`.
pub fn processor_time(pid: u32) -> io::Result<Duration> {
    let stats = fs::read_dir(format!("/proc/{pid}/task"))?
        .flatten()
        .filter_map(|task| fs::read_to_string(task.path().join("schedstat")).ok());
    let nanoseconds = stats.filter_map(|stat| stat.split(' ').next()?.parse::<u64>().ok());
    Ok(Duration::from_nanos(nanoseconds.sum()))
}

/// A figure of memory from Linux's `/proc`, such as `VmRSS`.
pub fn status_kib(pid: u32, name: &str) -> Result<u64, Box<dyn Error>> {
    let status = fs::read_to_string(format!("/proc/{pid}/status"))?;
    let line = status.lines().find(|line| line.starts_with(name));
    Ok(line.and_then(|line| line.split_whitespace().nth(1)).ok_or("no such figure")?.parse()?)
}
