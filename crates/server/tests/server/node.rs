//! A running `fourfall-server`, and its commands.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use fourfall_net::Server;
use fourfall_testkit::Process;
use serde_json::Value;

use crate::database::Database;

pub struct Node {
    pub process: Process,
    pub server: Server,
    log: PathBuf,
}

pub fn program(database: &Database, name: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fourfall-server"));
    command.args(["--database", &database.url, "--data"]).arg(database.path(name));
    command
}

/// What a command prints, or its complaint.
pub fn operate(database: &Database, words: &[&str]) -> Result<String, String> {
    let output = program(database, "operator").args(words).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

/// Every player's rating, listed or not, best first.
pub fn ratings(database: &Database) -> Value {
    let players = operate(database, &["players"]).unwrap();
    let players = players.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    players.map(|player| player["rating"].clone()).collect()
}

impl Node {
    /// `name` is that of its data folder.
    pub fn start(database: &Database, name: &str) -> Self {
        let (mut command, log) = (program(database, name), database.path(&format!("{name}.log")));
        command
            .args(["--listen", "127.0.0.1:0"])
            .stdout(Stdio::piped())
            .stderr(File::create(&log).unwrap());
        let (mut process, mut line) = (Process::spawn(&mut command).unwrap(), String::new());
        BufReader::new(process.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let address = line
            .split_whitespace()
            .last()
            .unwrap_or_else(|| panic!("{:?}", fs::read_to_string(&log)));
        Self { server: Server::read(address).unwrap(), process, log }
    }

    /// Asks it to stop, as a service manager does.
    #[cfg(unix)]
    pub fn signal(&self) {
        let kill = format!("kill {}", self.process.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    /// The status, the `Link` header as a page on another origin sees it, and the body.
    pub fn request(&self, method: &str, path: &str) -> (u16, Option<String>, Vec<u8>) {
        let agent = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None)
            .build()
            .new_agent();
        let request =
            ureq::http::Request::builder().method(method).uri(format!("{}{path}", self.server));
        let mut response = agent.run(request.body(()).unwrap()).unwrap();
        let header =
            |name| response.headers().get(name).map(|own| own.to_str().unwrap().to_owned());
        let is_exposed =
            header("access-control-expose-headers").is_some_and(|own| own.contains("Link"));
        let link = header("link").filter(|_| is_exposed);
        (response.status().as_u16(), link, response.body_mut().read_to_vec().unwrap())
    }

    pub fn status(&self, path: &str) -> u16 {
        self.request("GET", path).0
    }

    pub fn json(&self, path: &str) -> Value {
        serde_json::from_slice(&self.request("GET", path).2).unwrap()
    }

    /// One field of each row of a list.
    pub fn column(&self, path: &str, field: &str) -> Value {
        self.json(path).as_array().unwrap().iter().map(|row| row[field].clone()).collect()
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.log());
        }
    }
}
