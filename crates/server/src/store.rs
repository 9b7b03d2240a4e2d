//! The database: SQLite or PostgreSQL, through one set of queries. Every value is bound, never
//! written into a query.

pub mod backup;
pub mod directory;
mod dodges;
pub mod entries;
mod keys;
pub mod matches;
pub mod players;
pub mod queue;
pub mod results;
mod seat_results;

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, bail};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyPool, Executor, SqlSafeStr};

/// The database's format is the number of these. One that has been released is never changed.
const MIGRATIONS: [&str; 2] =
    [include_str!("../migrations/1_first.sql"), include_str!("../migrations/2_boards.sql")];

#[derive(Clone)]
pub struct Store {
    pool: AnyPool,
    is_sqlite: bool,
}

impl Store {
    pub async fn in_file(path: &Path) -> anyhow::Result<Self> {
        let url =
            format!("sqlite:{}", utf8_percent_encode(&path.to_string_lossy(), NON_ALPHANUMERIC));
        Self::open(&url).await.with_context(|| path.display().to_string())
    }

    /// Brings it to the present format. No error has the address in it, as that may hold a password.
    pub async fn open(url: &str) -> anyhow::Result<Self> {
        let is_sqlite = match url.split_once(':') {
            Some(("sqlite", _)) => true,
            Some(("postgres" | "postgresql", _)) => false,
            _ => bail!("a database's address starts with `postgres://` or `sqlite:`"),
        };
        sqlx::any::install_default_drivers();
        let url =
            if is_sqlite && !url.contains('?') { format!("{url}?mode=rwc") } else { url.into() };
        let options =
            AnyPoolOptions::new().max_connections(8).acquire_timeout(Duration::from_secs(3));
        // The pool would try until its time ran out, and then lose the cause.
        let reached = async {
            let mut connection = <sqlx::AnyConnection as sqlx::Connection>::connect(&url).await?;
            // With a write-ahead log, reading and a backup never hold up a write. The file remembers it.
            connection
                .execute(if is_sqlite { "PRAGMA journal_mode = WAL" } else { "SELECT 1" })
                .await
        };
        let reached = tokio::time::timeout(Duration::from_secs(10), reached)
            .await
            .context("the database does not answer")?;
        reached.map_err(|error| anyhow::anyhow!("cannot open the database: {error}"))?;
        let pool = options.connect_lazy(&url)?;

        let migration = |(version, sql): (i64, &'static str)| {
            Migration::new(version, "".into(), MigrationType::Simple, sql.into_sql_str(), false)
        };
        match Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect())
            .run(&pool)
            .await
        {
            Err(MigrateError::VersionMissing(format)) => {
                bail!("the database has format {format}, which needs a newer fourfall-server")
            }
            migrated => {
                migrated.map_err(|error| anyhow::anyhow!("cannot prepare the database: {error}"))?
            }
        }
        Ok(Self { pool, is_sqlite })
    }

    /// Moves all of SQLite's log into its main file, which is then whole by itself.
    pub async fn fold_log(&self) -> sqlx::Result<()> {
        self.pool.execute("PRAGMA wal_checkpoint(TRUNCATE)").await.map(drop)
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }
}
