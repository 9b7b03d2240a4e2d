//! Reaching a database, and keeping to its clock. All work is done in a [`Transaction`].

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use parking_lot::Mutex;
use sqlx::pool::PoolOptions;
use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, Database, PgPool, Result, Row, SqlitePool};

use super::address::Address;
use super::transaction::{Transaction, values};
use crate::private;

const CONNECTIONS: u32 = 8;
const FIRST_ANSWER: Duration = Duration::from_secs(10);
const FREE_CONNECTION: Duration = Duration::from_secs(3);
const BETWEEN_TRIES: Duration = Duration::from_secs(1);

/// Every query is written for an index. Left to its statistics, which know nothing of a new day's
/// board, PostgreSQL may read a whole table instead.
const BY_INDEX: &str = "SET LOCAL enable_seqscan = off; SET LOCAL enable_bitmapscan = off;
    SET LOCAL enable_hashjoin = off; SET LOCAL enable_mergejoin = off; SET LOCAL jit = off";
/// A node that is cut off in the middle of a write must not hold up the others.
const IMPATIENT: &str = "SET LOCAL idle_in_transaction_session_timeout = '10s'";
/// The number is "fourfall" in ASCII.
const ALONE: &str = "SELECT pg_advisory_xact_lock(7381247226380708972)";

pub struct Store {
    pool: Pool,
    /// The database's Unix time in milliseconds, and when it was read.
    clock: Mutex<(u64, Instant)>,
}

enum Pool {
    Sqlite(SqlitePool),
    Postgres(PgPool),
}

fn sqlite(file: &Path) -> std::io::Result<SqliteConnectOptions> {
    // SQLite would take a relative path that starts with `file:` for a URI.
    let options = SqliteConnectOptions::new().filename(std::path::absolute(file)?);
    Ok(options.row_buffer_size(256).pragma("journal_size_limit", "67108864"))
}

/// A pool would try until its time ran out, and then lose the cause.
async fn first_connection<O: ConnectOptions<Connection: Sized>>(
    options: &O,
) -> Result<O::Connection> {
    let first = tokio::time::timeout(FIRST_ANSWER, options.connect()).await;
    first.map_err(std::io::Error::from)?
}

fn pool<D: Database>(options: <D::Connection as Connection>::Options) -> sqlx::Pool<D> {
    let pool = PoolOptions::new().max_connections(CONNECTIONS).acquire_timeout(FREE_CONNECTION);
    pool.connect_lazy_with(options)
}

async fn sqlite_pool(options: SqliteConnectOptions) -> Result<SqlitePool> {
    first_connection(&options).await?.close().await?;
    Ok(pool(options))
}

/// Prepared statements are kept, unless a pooler such as PgBouncer would lose them between
/// transactions. Without them, each is parsed and planned every time.
async fn postgres_pool(options: &PgConnectOptions) -> Result<PgPool> {
    let name = options.get_application_name().unwrap_or("fourfall-server");
    // PgBouncer refuses that setting.
    let options = options.clone().extra_float_digits(None).application_name(name);
    let mut first = first_connection(&options).await?;
    // A pooler opens connections of its own, and can only set this name on them afterwards.
    let opened_as =
        "SELECT setting FROM pg_settings WHERE name = 'application_name' AND source = 'client'";
    let rows = sqlx::raw_sql(opened_as).fetch_all(&mut first).await?;
    first.close().await?;
    let is_direct = rows.iter().any(|row| row.try_get(0).is_ok_and(|own: &str| own == name));
    Ok(pool(if is_direct { options } else { options.statement_cache_capacity(0) }))
}

/// Whether PostgreSQL is out of reach, starting, stopping or full, rather than refusing this client.
fn may_pass(error: &sqlx::Error) -> bool {
    match error {
        sqlx::Error::Io(_) | sqlx::Error::PoolTimedOut => true,
        sqlx::Error::Database(error) => error
            .code()
            .is_some_and(|code| ["08", "53", "57"].iter().any(|own| code.starts_with(own))),
        _ => false,
    }
}

impl Store {
    /// For a node: it makes the database if need be, waits for PostgreSQL however long that takes to
    /// start, and brings it to the present format.
    pub async fn for_serving(address: &Address) -> anyhow::Result<Self> {
        let mut tries = 0;
        let store = loop {
            match Self::make(address).await {
                Err(error)
                    if matches!(address, Address::Postgres(_))
                        && error.downcast_ref().is_some_and(may_pass) =>
                {
                    if tries % 30 == 0 {
                        tracing::warn!(error = %error.root_cause(), "waiting for the database");
                    }
                    tries += 1;
                    tokio::time::sleep(BETWEEN_TRIES).await;
                }
                made => break made?,
            }
        };
        store.upgrade().await?;
        Ok(store)
    }

    /// One that a server has used, in whichever format it has. Nothing is made.
    pub async fn find(address: &Address) -> anyhow::Result<Self> {
        let missing = || {
            format!(
                "{address} has no Fourfall database; give this command the same `--data`, and the \
                 same `--database` or FOURFALL_DATABASE, as the server"
            )
        };
        if let Address::Sqlite(file) = address {
            let is_there = file.try_exists().with_context(|| format!("cannot open {address}"))?;
            ensure!(is_there, missing());
            private::database(file)?;
        }
        let store = Self::connect(address, |options| options).await?;
        ensure!(store.format().await? > 0, missing());
        Ok(store)
    }

    /// It may have no tables yet.
    pub async fn make(address: &Address) -> anyhow::Result<Self> {
        if let Address::Sqlite(file) = address {
            private::database(file).with_context(|| format!("cannot open {address}"))?;
        }
        // With a write-ahead log, reading and a backup never hold up a write.
        Self::connect(address, |options| options.journal_mode(SqliteJournalMode::Wal)).await
    }

    /// A SQLite file that is thrown away after any failure, and so needs no log beside it.
    pub async fn draft(file: &Path) -> anyhow::Result<Self> {
        Self::connect(&Address::Sqlite(file.into()), |options| {
            options.journal_mode(SqliteJournalMode::Off).synchronous(SqliteSynchronous::Off)
        })
        .await
    }

    async fn connect(
        address: &Address,
        adjust: fn(SqliteConnectOptions) -> SqliteConnectOptions,
    ) -> anyhow::Result<Self> {
        let connected = async {
            let pool = match address {
                Address::Sqlite(file) => Pool::Sqlite(sqlite_pool(adjust(sqlite(file)?)).await?),
                Address::Postgres(options) => Pool::Postgres(postgres_pool(options).await?),
            };
            let store = Self { pool, clock: Mutex::new((0, Instant::now())) };
            store.read_clock(&mut store.reading().await?).await?;
            Result::<_>::Ok(store)
        };
        connected.await.with_context(|| format!("cannot open {address}"))
    }

    /// The Unix time by the database's clock, which all nodes share. It runs on while that is away.
    pub fn date(&self) -> u64 {
        let (read, at) = *self.clock.lock();
        (read + at.elapsed().as_millis() as u64) / 1000
    }

    pub(super) async fn read_clock(&self, db: &mut Transaction) -> Result<()> {
        let sql = match db {
            Transaction::Sqlite(_) => "SELECT CAST(unixepoch('subsec') * 1000 AS BIGINT)",
            Transaction::Postgres(_) => {
                "SELECT CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000 AS BIGINT)"
            }
        };
        let (read,): (i64,) = db.one(sql, values![]).await?;
        *self.clock.lock() = (read as u64, Instant::now());
        Ok(())
    }

    /// It sees the database as it stood at one moment.
    pub(super) async fn reading(&self) -> Result<Transaction> {
        self.begin("BEGIN", &["BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", BY_INDEX]).await
    }

    pub(super) async fn writing(&self) -> Result<Transaction> {
        self.begin("BEGIN IMMEDIATE", &["BEGIN", BY_INDEX, IMPATIENT]).await
    }

    /// For any change to matches, ratings or leaderboards. They are made one at a time.
    pub(super) async fn writing_alone(&self) -> Result<Transaction> {
        self.begin("BEGIN IMMEDIATE", &["BEGIN", BY_INDEX, IMPATIENT, ALONE]).await
    }

    /// As [`Store::writing_alone`], for work on whole tables.
    pub(super) async fn writing_in_bulk(&self) -> Result<Transaction> {
        let roomy = "SET LOCAL work_mem = '64MB'; SET LOCAL statement_timeout = 0";
        self.begin("BEGIN IMMEDIATE", &["BEGIN", roomy, ALONE]).await
    }

    async fn begin(&self, sqlite: &'static str, postgres: &[&'static str]) -> Result<Transaction> {
        Ok(match &self.pool {
            Pool::Sqlite(pool) => Transaction::Sqlite(pool.begin_with(sqlite).await?),
            Pool::Postgres(pool) => {
                Transaction::Postgres(pool.begin_with(AssertSqlSafe(postgres.join("; "))).await?)
            }
        })
    }

    /// After work in bulk. PostgreSQL would otherwise do this later, while players wait for it.
    pub(super) async fn vacuum(&self) {
        if let Pool::Postgres(pool) = &self.pool {
            // If it fails, that is still what happens.
            _ = sqlx::raw_sql("VACUUM ANALYZE").execute(pool).await;
        }
    }

    pub async fn close(&self) {
        match &self.pool {
            Pool::Sqlite(pool) => pool.close().await,
            Pool::Postgres(pool) => pool.close().await,
        }
    }
}

/// Copies a SQLite file, with all that its write-ahead log holds, into an empty one.
pub async fn copy_file(file: &Path, empty: &Path) -> Result<()> {
    let file = file.canonicalize()?;
    // Unless it is told that the file cannot change, SQLite makes a log beside it even to read it.
    let has_log = private::beside(&file, "-wal").exists();
    let mut source = sqlite(&file)?.read_only(true).immutable(!has_log).connect().await?;
    sqlx::query("VACUUM INTO $1").bind(empty.to_string_lossy()).execute(&mut source).await?;
    source.close().await
}

#[cfg(test)]
mod tests {
    use xtask_shell::Postgres;

    use super::*;

    #[tokio::test]
    async fn postgres_keeps_statements_when_it_is_reached_directly() {
        let folder = tempfile::tempdir().unwrap();
        let postgres = Postgres::new(folder.path()).unwrap();
        postgres.start("-c shared_buffers=8MB -c fsync=off").unwrap();
        let pool = postgres_pool(&postgres.url().parse().unwrap()).await.unwrap();
        let mut connection = pool.acquire().await.unwrap();
        sqlx::query("SELECT 1").execute(&mut *connection).await.unwrap();
        assert_eq!(connection.cached_statements_size(), 1);
    }
}
