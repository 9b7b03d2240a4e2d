//! A PostgreSQL of one's own on loopback, for tests and benchmarks.

use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::{Outcome, run};

/// It is stopped when it is dropped.
pub struct Postgres {
    folder: PathBuf,
    pub port: u16,
}

/// On the path, or else among `others`.
fn folder_with(program: &str, others: impl Iterator<Item = PathBuf>) -> Option<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&path).chain(others).find(|folder| folder.join(program).is_file())
}

/// Where PostgreSQL's programs are. Debian keeps them off the path.
pub fn postgres_folder() -> Option<PathBuf> {
    let versions = std::fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    folder_with("initdb", versions.map(|version| version.path().join("bin")))
}

pub fn pgbouncer() -> Option<PathBuf> {
    Some(folder_with("pgbouncer", ["/usr/sbin".into()].into_iter())?.join("pgbouncer"))
}

pub fn free_port() -> std::io::Result<u16> {
    Ok(TcpListener::bind("127.0.0.1:0")?.local_addr()?.port())
}

impl Postgres {
    /// Makes its files in `folder`, and does not start it.
    pub fn new(folder: &Path) -> Result<Self, Box<dyn std::error::Error>> {
        let own = Self { folder: folder.into(), port: free_port()? };
        let flags =
            ["--auth=trust", "--username=fourfall", "--no-sync", "--locale=C", "--encoding=UTF8"];
        own.run("initdb", &flags).map(|()| own)
    }

    pub fn url(&self) -> String {
        format!("postgres://fourfall:hunter2@127.0.0.1:{}/postgres", self.port)
    }

    /// `settings` are such as `-c shared_buffers=8MB`.
    pub fn start(&self, settings: &str) -> Outcome {
        let options = format!("-h 127.0.0.1 -p {} -k '' {settings}", self.port);
        self.run("pg_ctl", &["start", "--wait", "--log=log", "-o", &options])
    }

    /// As if its power were cut.
    pub fn crash(&self) -> Outcome {
        self.run("pg_ctl", &["stop", "--wait", "--mode=immediate"])
    }

    /// That of its first process, while it runs.
    pub fn id(&self) -> Option<u32> {
        let file = std::fs::read_to_string(self.folder.join("data/postmaster.pid")).ok()?;
        file.lines().next()?.parse().ok()
    }

    fn run(&self, program: &str, words: &[&str]) -> Outcome {
        let programs = postgres_folder()
            .ok_or("this needs PostgreSQL, such as Debian's `postgresql` package")?;
        let mut command = self.command(&programs.join(program));
        run(command.args(words).env("PGDATA", self.folder.join("data")).stdout(Stdio::null()))
    }

    /// It runs in this one's folder, and not as root, which PostgreSQL and PgBouncer refuse.
    pub fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.folder);
        #[cfg(unix)]
        {
            use std::os::unix::process::CommandExt;
            const NOBODY: u32 = 65534;
            if std::os::unix::fs::chown(&self.folder, Some(NOBODY), None).is_ok() {
                command.uid(NOBODY).gid(NOBODY);
            }
        }
        command
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        if self.id().is_some() {
            _ = self.crash();
        }
    }
}
