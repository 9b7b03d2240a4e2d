//! The real program: its command line, and the game played through a pseudo-terminal.

mod bot;
mod command_line;
#[cfg(target_os = "linux")]
mod desktop;
#[cfg(unix)]
mod exporting;
#[cfg(unix)]
mod games;
mod guests;
#[cfg(unix)]
mod keeping;
mod learning;
mod online;
#[cfg(unix)]
mod playing;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod restoring;
mod sim;
#[cfg(unix)]
mod terminals;
#[cfg(target_os = "linux")]
mod x11;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_fourfall");

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.err))
    }
}

/// Runs the program in `home`, which is also where it keeps things, with no terminal.
pub fn run(home: &Path, words: &str, input: &[u8]) -> Ran {
    let mut command = Command::new(PROGRAM);
    command.args(words.split_whitespace()).env("FOURFALL_HOME", home).current_dir(home);
    for desktop in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(desktop);
    }
    command.env("SSH_CONNECTION", "so that no system opens a window");
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}
