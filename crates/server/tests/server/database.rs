//! A database that lasts as long as its test.

use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;
use xtask_shell::postgres_folder;

pub struct Database {
    pub folder: TempDir,
    pub url: String,
    port: Option<u16>,
}

impl Database {
    pub fn sqlite() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { url: format!("sqlite:{}", folder.path().join("db").display()), folder, port: None }
    }

    /// An empty one of the same kind.
    pub fn another(&self) -> Self {
        if self.port.is_some() { Self::postgres() } else { Self::sqlite() }
    }

    pub fn postgres() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let url = format!("postgres://fourfall:hunter2@127.0.0.1:{port}/postgres");
        let own = Self { folder, url, port: Some(port) };
        assert!(own.run(
            "initdb",
            &["--auth=trust", "--username=fourfall", "--no-sync", "--locale=C", "--encoding=UTF8"]
        ));
        own.start();
        own
    }

    pub fn start(&self) {
        let options = format!("-h 127.0.0.1 -p {} -k '' -c shared_buffers=8MB", self.port.unwrap());
        assert!(self.run("pg_ctl", &["start", "--wait", "--log=log", "-o", &options]));
    }

    /// As if its power were cut.
    pub fn crash(&self) -> bool {
        self.run("pg_ctl", &["stop", "--wait", "--mode=immediate"])
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn run(&self, program: &str, words: &[&str]) -> bool {
        let programs = postgres_folder()
            .expect("this test needs PostgreSQL, such as Debian's `postgresql` package");
        let mut command = Command::new(programs.join(program));
        command.args(words).env("PGDATA", self.path("data")).current_dir(self.folder.path());
        as_ordinary_user(&mut command, self.folder.path());
        command.stdout(Stdio::null()).status().unwrap().success()
    }
}

/// PostgreSQL will not run as root.
#[cfg(unix)]
fn as_ordinary_user(command: &mut Command, folder: &Path) {
    use std::os::unix::process::CommandExt;
    const NOBODY: u32 = 65534;
    if std::os::unix::fs::chown(folder, Some(NOBODY), None).is_ok() {
        command.uid(NOBODY).gid(NOBODY);
    }
}

#[cfg(not(unix))]
fn as_ordinary_user(_: &mut Command, _: &Path) {}

impl Drop for Database {
    fn drop(&mut self) {
        if self.path("data/postmaster.pid").exists() {
            self.crash();
        }
    }
}
