//! A process group that cannot outlive the game, even if that is killed outright.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

/// Its leader waits on a pipe that only the game holds, and kills every member when that closes.
pub struct Group(Child);

impl Group {
    /// `command` will start in it, and so will whatever that starts.
    pub fn around(command: &mut Command) -> io::Result<Self> {
        let leader = Command::new("/bin/sh")
            .args(["-c", "read -r line; kill -s KILL 0"])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()?;
        command.process_group(leader.id() as i32);
        Ok(Self(leader))
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // Waiting closes the pipe first.
        _ = self.0.wait();
    }
}
