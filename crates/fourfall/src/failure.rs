//! How the program ends when it cannot go on: one message, and the status that goes with it.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use fourfall_modes::error::{LoadError, printable};

#[derive(Debug)]
pub enum Failure {
    /// The command line is at fault.
    Usage(String),
    Other(String),
    /// Whoever was reading our output has had enough, as `head` does. That is no error.
    Unread,
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let (message, status) = match self {
            Self::Usage(message) => (message, 2),
            Self::Other(message) => (message, 1),
            Self::Unread => return ExitCode::SUCCESS,
        };
        warn(&message);
        ExitCode::from(status)
    }
}

/// Unlike `eprintln!`, this does not panic when the terminal has gone.
pub fn warn(message: &str) {
    _ = writeln!(io::stderr(), "fourfall: {}", printable(message));
}

/// Rewrites the line of progress, if there is a terminal to show it.
pub fn show_progress(progress: &str) {
    if io::stderr().is_terminal() {
        _ = write!(io::stderr(), "\r{:70}\r{progress}", "");
    }
}

pub fn print(text: &str) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    Ok(out.write_all(text.as_bytes()).and_then(|()| out.flush())?)
}

impl From<LoadError> for Failure {
    fn from(error: LoadError) -> Self {
        Self::Other(error.to_string())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::Unread,
            _ => Self::Other(error.to_string()),
        }
    }
}
