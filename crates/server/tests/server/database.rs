//! A database that lasts as long as its test.

use std::fs;
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::Stdio;

use fourfall_testkit::Process;
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, AssertSqlSafe, Connection, SqlSafeStr};
use tempfile::TempDir;
use tokio::runtime::{Builder, Runtime};
use xtask_shell::{Postgres, free_port, pgbouncer};

use crate::caller::until;

pub struct Database {
    pub url: String,
    _pooler: Option<Process>,
    postgres: Option<Postgres>,
    pub folder: TempDir,
}

/// A test's own connection to it.
pub struct Session {
    connection: AnyConnection,
    runtime: Runtime,
}

impl Database {
    pub fn sqlite() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let url = format!("sqlite:{}", folder.path().join("db").display());
        Self { url, _pooler: None, postgres: None, folder }
    }

    /// An empty one of the same kind.
    pub fn another(&self) -> Self {
        if self.postgres.is_some() { Self::postgres() } else { Self::sqlite() }
    }

    pub fn postgres() -> Self {
        let own = Self::stopped_postgres();
        own.start();
        own
    }

    pub fn stopped_postgres() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let postgres = Postgres::new(folder.path()).unwrap();
        Self { url: postgres.url(), _pooler: None, postgres: Some(postgres), folder }
    }

    /// Each transaction gets whichever of two connections to PostgreSQL is free.
    pub fn behind_pgbouncer() -> Self {
        let (own, port) = (Self::postgres(), free_port().unwrap());
        let postgres = own.postgres.as_ref().unwrap();
        let settings = format!(
            "[databases]\npostgres = host=127.0.0.1 port={} user=fourfall\n[pgbouncer]\n\
             listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n\
             pool_mode = transaction\ndefault_pool_size = 2\nserver_round_robin = 1\n",
            postgres.port
        );
        fs::write(own.path("pgbouncer.ini"), settings).unwrap();
        let program = pgbouncer().expect("this test needs PgBouncer");
        let pooler =
            Process::spawn(postgres.command(&program).arg("pgbouncer.ini").stderr(Stdio::null()));
        until(&mut [], |_| TcpStream::connect(("127.0.0.1", port)).is_ok());
        let url = own.url.replace(&format!(":{}/", postgres.port), &format!(":{port}/"));
        Self { url, _pooler: Some(pooler.unwrap()), ..own }
    }

    pub fn start(&self) {
        self.postgres.as_ref().unwrap().start("-c shared_buffers=8MB -c fsync=off").unwrap();
    }

    /// As if its power were cut.
    pub fn crash(&self) -> bool {
        self.postgres.as_ref().unwrap().crash().is_ok()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn session(&self) -> Session {
        sqlx::any::install_default_drivers();
        let url = format!("{}{}", self.url, if self.postgres.is_some() { "" } else { "?mode=rwc" });
        let runtime = Builder::new_current_thread().enable_all().build().unwrap();
        Session { connection: runtime.block_on(AnyConnection::connect(&url)).unwrap(), runtime }
    }

    /// Gives it the empty tables of format 1, as a server whose source had those line endings did.
    pub fn make_format_1(&self, line_ending: &str) -> Session {
        let sql =
            AssertSqlSafe(include_str!("../../migrations/1_first.sql").replace('\n', line_ending));
        let first = Migration::new(1, "".into(), MigrationType::Simple, sql.into_sql_str(), false);
        let mut session = self.session();
        let migrator = Migrator::with_migrations(vec![first]);
        session.runtime.block_on(migrator.run(&mut session.connection)).unwrap();
        session
    }
}

impl Session {
    #[track_caller]
    pub fn run(&mut self, script: &str) {
        let script = sqlx::raw_sql(AssertSqlSafe(script));
        self.runtime.block_on(script.execute(&mut self.connection)).unwrap();
    }

    #[track_caller]
    pub fn number(&mut self, sql: &str) -> i64 {
        let query = sqlx::query_scalar(AssertSqlSafe(sql));
        self.runtime.block_on(query.fetch_one(&mut self.connection)).unwrap()
    }
}
