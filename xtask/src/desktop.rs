//! An X server with no screen, to run the real program on.

use std::error::Error;
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

/// Ends when it is dropped.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Desktop {
    _server: Process,
    display: String,
    home: TempDir,
}

fn spawn(command: &mut Command) -> Result<Process, String> {
    command
        .spawn()
        .map(Process)
        .map_err(|error| format!("{:?} could not be run: {error}", command.get_program()))
}

impl Desktop {
    /// The game's window will fill it.
    pub fn new(width: u32, height: u32) -> Result<Self, Box<dyn Error>> {
        let words =
            format!("-displayfd 1 -screen 0 {width}x{height}x24 -nolisten tcp -noreset -nocursor");
        let mut server = spawn(
            Command::new("Xvfb")
                .args(words.split(' '))
                .stdout(Stdio::piped())
                .stderr(Stdio::null()),
        )?;
        let (home, mut number) = (tempfile::tempdir()?, String::new());
        BufReader::new(server.0.stdout.as_mut().ok_or("Xvfb has no output")?)
            .read_line(&mut number)?;
        fs::write(
            home.path().join("window.json"),
            format!(r#"{{"width": {width}, "height": {height}}}"#),
        )?;
        Ok(Self { _server: server, display: format!(":{}", number.trim()), home })
    }

    pub fn start(&self, command: &mut Command) -> Result<Process, String> {
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("WINIT_X11_SCALE_FACTOR", "1");
        spawn(command.env("FOURFALL_HOME", self.home.path()))
    }
}

/// A figure of memory from Linux's `/proc`, such as `VmRSS`.
pub fn status_kib(pid: u32, name: &str) -> Result<u64, Box<dyn Error>> {
    let status = fs::read_to_string(format!("/proc/{pid}/status"))?;
    let line = status.lines().find(|line| line.starts_with(name));
    Ok(line.and_then(|line| line.split_whitespace().nth(1)).ok_or("no such figure")?.parse()?)
}
