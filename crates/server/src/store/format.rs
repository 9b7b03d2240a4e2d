//! Which format a database has, and bringing it to a later one.
//!
//! The record of migrations is the one that sqlx keeps. Its own migrator is not used, as that takes
//! a lock outside any transaction, which a connection pooler would hand to another client.

use std::time::Duration;

use anyhow::{Context, bail, ensure};
use sqlx::migrate::{Migration, MigrationType};
use sqlx::{AssertSqlSafe, SqlSafeStr};

use super::transaction::{Transaction, values};
use super::{Store, directory, entries};

/// One that has been released is never changed.
const MIGRATIONS: [&str; 2] =
    [include_str!("../../migrations/1_first.sql"), include_str!("../../migrations/2_boards.sql")];
pub const PRESENT: usize = MIGRATIONS.len();
/// The first format that has the table `places`.
const WITH_PLACES: usize = 2;

const RECORD: &str = "CREATE TABLE IF NOT EXISTS _sqlx_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMPTZ NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BYTEA NOT NULL,
    execution_time BIGINT NOT NULL
)";

fn checksum(sql: &str, line_ending: &str) -> Vec<u8> {
    let text: String = sql.lines().flat_map(|line| [line, line_ending]).collect();
    let text = AssertSqlSafe(text).into_sql_str();
    Migration::new(0, "".into(), MigrationType::Simple, text, false).checksum.into_owned()
}

/// 0 if it has no tables of the server's.
pub async fn read(db: &mut Transaction) -> anyhow::Result<usize> {
    let has_record = match db {
        Transaction::Sqlite(_) => "SELECT 1 FROM sqlite_master WHERE name = '_sqlx_migrations'",
        Transaction::Postgres(_) => "SELECT 1 WHERE to_regclass('_sqlx_migrations') IS NOT NULL",
    };
    if db.optional::<(i64,)>(has_record, values![]).await?.is_none() {
        return Ok(0);
    }
    let applied: Vec<(Vec<u8>,)> =
        db.all("SELECT checksum FROM _sqlx_migrations ORDER BY version", values![]).await?;
    for ((recorded,), sql) in applied.iter().zip(MIGRATIONS) {
        // A server that was built on Windows may have recorded the text with CRLF.
        let is_same = ["\n", "\r\n"].iter().any(|ending| *recorded == checksum(sql, ending));
        ensure!(is_same, "the database was made by some other program");
    }
    let format = applied.len();
    ensure!(
        format <= PRESENT,
        "the database has format {format}, which needs a newer fourfall-server"
    );
    Ok(format)
}

/// `date` is the Unix time now.
pub async fn migrate(db: &mut Transaction, to: usize, date: u64) -> anyhow::Result<()> {
    let from = read(db).await?;
    if from >= to {
        return Ok(());
    }
    let is_sqlite = matches!(db, Transaction::Sqlite(_));
    if is_sqlite {
        db.run_script("PRAGMA cache_size = -131072").await?;
    }
    db.run_script(RECORD).await?;
    for (version, sql) in (1..).zip(MIGRATIONS).take(to).skip(from) {
        db.run_script(sql).await?;
        db.run(
            "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
             VALUES ($1, '', TRUE, $2, 0)",
            values![version as u32, checksum(sql, "\n")],
        )
        .await?;
    }
    if from < WITH_PLACES && to >= WITH_PLACES {
        entries::list_everyone(db, date).await?;
    }
    if is_sqlite {
        db.run_script("PRAGMA cache_size = -2000").await?;
    }
    Ok(())
}

impl Store {
    pub(super) async fn format(&self) -> anyhow::Result<usize> {
        read(&mut self.reading().await?).await.context("cannot read the database")
    }

    /// Brings it to the present format, all at once or not at all.
    pub async fn upgrade(&self) -> anyhow::Result<()> {
        let from = self.format().await?;
        if from == PRESENT {
            return Ok(());
        }
        if from > 0 {
            self.wait_for_older_nodes().await?;
            tracing::info!(from, to = PRESENT, "migrating the database");
        }
        self.migrate().await.context("cannot prepare the database")?;
        if from > 0 {
            self.vacuum().await;
        }
        Ok(())
    }

    pub(super) async fn migrate(&self) -> anyhow::Result<()> {
        let mut db = self.writing_in_bulk().await?;
        migrate(&mut db, PRESENT, self.date()).await?;
        Ok(db.commit().await?)
    }

    /// What one stored after the migration would be on no leaderboard. One that runs renews its lease.
    async fn wait_for_older_nodes(&self) -> anyhow::Result<()> {
        let leases = async || {
            let live = "SELECT id, lease_ends FROM nodes WHERE lease_ends >= $1 ORDER BY id";
            self.reading().await?.all::<(String, i64)>(live, values![self.date()]).await
        };
        let before = leases().await?;
        if !before.is_empty() {
            tokio::time::sleep(Duration::from_secs(directory::LEASE / 2)).await;
            let is_renewed = leases().await?.iter().any(|lease| !before.contains(lease));
            if is_renewed && self.format().await? < PRESENT {
                bail!(
                    "an older fourfall-server is using the database; stop every node, and try again"
                );
            }
        }
        Ok(())
    }
}
