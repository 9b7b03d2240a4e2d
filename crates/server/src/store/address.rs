//! Where a database is. Neither its errors nor its name for people hold a password.

use std::fmt;
use std::path::PathBuf;

use anyhow::{Context, bail, ensure};
use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;

pub enum Address {
    Sqlite(PathBuf),
    Postgres(Box<PgConnectOptions>),
}

impl Address {
    pub fn read(url: &str) -> anyhow::Result<Self> {
        if url.starts_with("sqlite:") {
            let options: SqliteConnectOptions = url.parse()?;
            let file = options.get_filename();
            ensure!(
                file.file_name().is_some() && !url.contains(":memory:"),
                "a SQLite database must be a file"
            );
            return Ok(Self::Sqlite(file.into()));
        }
        if !url.starts_with("postgres://") && !url.starts_with("postgresql://") {
            bail!("a database's address starts with `postgres://` or `sqlite:`");
        }
        // After a bare `/`, `?` or `#`, a password is taken for the port or for the database's name.
        let options = url.parse::<PgConnectOptions>().ok();
        let options =
            options.filter(|own| !own.get_database().is_some_and(|name| name.contains('@')));
        let options = options.context(
            "the database's address is not like postgres://USER:PASSWORD@HOST/NAME; \
             in a password, write / as %2F, ? as %3F and # as %23",
        )?;
        Ok(Self::Postgres(Box::new(options)))
    }
}

impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(file) => file.display().fmt(out),
            Self::Postgres(options) => write!(out, "PostgreSQL on {}", options.get_host()),
        }
    }
}
