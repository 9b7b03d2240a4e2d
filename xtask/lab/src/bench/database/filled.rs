//! A large database of format 1, and the processor time that it and its server use. Linux only.

use std::collections::HashMap;
use std::error::Error;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use fourfall_net::identity::Key;
use tempfile::TempDir;
use xtask_shell::{Postgres, root};

/// How many players have keys, from player 1.
pub const KEYED: u64 = 100;

pub struct Filled {
    postgres: Option<Postgres>,
    folder: TempDir,
}

pub fn player_id(number: u64) -> String {
    (1_000_000_000_000_000 + number).to_string()
}

pub fn key(player: u64) -> Key {
    Key::from_random(u128::from(player).to_le_bytes())
}

fn output(command: &mut Command) -> Result<String, Box<dyn Error>> {
    let output =
        command.output().map_err(|error| format!("{:?}: {error}", command.get_program()))?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    Ok(String::from_utf8(output.stdout)?.trim().into())
}

impl Filled {
    pub fn new(is_postgres: bool, players: u64, today: u64) -> Result<Self, Box<dyn Error>> {
        let (folder, server) = (tempfile::tempdir()?, root().join("crates/server"));
        let mut own = Self { postgres: None, folder };
        fs::copy(server.join("tests/golden/format-1.sqlite"), own.path("db"))?;
        let mut script =
            "PRAGMA cache_size = -500000; PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF;
            DELETE FROM entries; DELETE FROM seats; DELETE FROM matches; DELETE FROM players;"
                .to_owned();
        if is_postgres {
            let checksum = own.sql("SELECT hex(checksum) FROM _sqlx_migrations")?;
            own.postgres.insert(Postgres::new(own.folder.path())?).start("")?;
            script = fs::read_to_string(server.join("migrations/1_first.sql"))?;
            script += &format!(
                "SET session_replication_role = replica; SET work_mem = '256MB';
                 CREATE TABLE _sqlx_migrations AS SELECT 1::BIGINT AS version, '' AS description,
                 TRUE AS success, decode('{checksum}', 'hex') AS checksum, 0::BIGINT AS execution_time;"
            );
        }
        let fill = include_str!("fill.sql").replace("PLAYERS", &players.to_string());
        script += &format!("BEGIN; {}", fill.replace("TODAY", &today.to_string()));
        for player in 1..=KEYED {
            let hash: String = key(player).hash().0.map(|byte| format!("{byte:02x}")).concat();
            script += &format!(
                "UPDATE players SET key_hash = '{hash}' WHERE id = '{}';",
                player_id(player)
            );
        }
        own.sql(&(script + "COMMIT")).map(|_| own)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn url(&self) -> String {
        self.postgres
            .as_ref()
            .map_or_else(|| format!("sqlite:{}", self.path("db").display()), Postgres::url)
    }

    pub fn sql(&self, script: &str) -> Result<String, Box<dyn Error>> {
        if self.postgres.is_none() {
            return output(
                Command::new("sqlite3")
                    .args(["-cmd", ".timeout 5000"])
                    .arg(self.path("db"))
                    .arg(script),
            );
        }
        output(
            Command::new("psql")
                .args(["-XqAt", "-d", &self.url()])
                .arg(format!("--command={script}")),
        )
    }

    /// Has PostgreSQL do now what it would do in the background after so much writing.
    pub fn settle(&self) -> Result<(), Box<dyn Error>> {
        if self.postgres.is_some() {
            self.sql("VACUUM ANALYZE")?;
            self.sql("CHECKPOINT")?;
        }
        Ok(())
    }

    /// So far, for each thread of the process `server` and of the database.
    pub fn usage(&self, server: u32) -> Usage {
        let mut processes = vec![server.to_string()];
        if let Some(first) = self.postgres.as_ref().and_then(Postgres::id) {
            let children = fs::read_to_string(format!("/proc/{first}/task/{first}/children"));
            processes.extend(children.unwrap_or_default().split_whitespace().map(str::to_owned));
            processes.push(first.to_string());
        }
        let threads =
            processes.iter().flat_map(|id| fs::read_dir(format!("/proc/{id}/task"))).flatten();
        let used = |thread: PathBuf| {
            let figures = fs::read_to_string(thread.join("schedstat")).ok()?;
            Some((thread, figures.split(' ').next()?.parse().ok()?))
        };
        Usage(threads.flatten().filter_map(|thread| used(thread.path())).collect())
    }
}

/// In nanoseconds.
pub struct Usage(HashMap<PathBuf, u64>);

impl Usage {
    pub fn since(&self, before: &Self) -> Duration {
        let used = self.0.iter().map(|(thread, now)| now - before.0.get(thread).unwrap_or(&0));
        Duration::from_nanos(used.sum())
    }
}
