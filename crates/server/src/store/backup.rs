//! Copies what lasts from one database to another, of either kind, as it stood at one moment.

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use anyhow::{Context, ensure};
use futures_util::TryStreamExt;
use sqlx::any::{AnyRow, AnyTypeInfoKind};
use sqlx::{AssertSqlSafe, Row, ValueRef};

use super::transaction::{Loader, Transaction, Value, values};
use super::{Store, connection, format};

/// With the format that added each. Each comes after those that it refers to.
const TABLES: [(&str, usize); 12] = [
    ("players", 1),
    ("matches", 1),
    ("seats", 1),
    ("entries", 1),
    ("community", 2),
    ("daily_seeds", 2),
    ("meetings", 2),
    ("forgotten", 2),
    ("history", 2),
    ("expiring", 2),
    ("places", 2),
    ("blocks", 2),
];

/// In rows. `total` is 0 until they have been counted.
#[derive(Default)]
pub struct Progress {
    pub copied: AtomicU64,
    pub total: AtomicU64,
}

/// Opens a copy of a backup, or of a server's own SQLite file, in the present format.
pub async fn open(file: &Path, draft: &Path) -> anyhow::Result<Store> {
    let opened = async {
        ensure!(std::fs::File::open(file)?.metadata()?.is_file(), "it is not a file");
        connection::copy_file(file, draft).await?;
        let store = Store::draft(draft).await?;
        ensure!(store.format().await? > 0, "it is not a backup of a Fourfall server");
        store.migrate().await?;
        Ok(store)
    };
    opened.await.with_context(|| format!("cannot read {}", file.display()))
}

/// `to` must have no players or matches. It gets the format and every row of `from` when
/// the transaction that is returned is committed.
pub async fn copy(from: &Store, to: &Store, progress: &Progress) -> anyhow::Result<Transaction> {
    let (mut source, mut target) = (from.reading().await?, to.writing_in_bulk().await?);
    if format::read(&mut target).await? > 0 {
        let any = "SELECT 1 FROM players UNION ALL SELECT 1 FROM matches LIMIT 1";
        let is_empty = target.optional::<(i64,)>(any, values![]).await?.is_none();
        ensure!(is_empty, "the database already has players or matches, and was left as it is");
    }
    // Both then have the same columns in the same order.
    let format = format::read(&mut source).await?;
    format::migrate(&mut target, format, to.date()).await?;
    let tables: Vec<&str> =
        TABLES.iter().filter(|&&(_, since)| since <= format).map(|&(table, _)| table).collect();

    let mut total = 0;
    for table in &tables {
        let count = AssertSqlSafe(format!("SELECT COUNT(*) FROM {table}"));
        total += source.one::<(i64,)>(count, values![]).await?.0 as u64;
    }
    progress.total.store(total, Relaxed);
    for table in tables {
        target.run(AssertSqlSafe(format!("DELETE FROM {table}")), values![]).await?;
        let mut rows = source.stream(AssertSqlSafe(format!("SELECT * FROM {table}")), values![]);
        let mut loader = Loader::new(table);
        while let Some(row) = rows.try_next().await? {
            loader.add(&mut target, values_of(&row)?).await?;
            progress.copied.fetch_add(1, Relaxed);
        }
        loader.flush(&mut target).await?;
    }
    Ok(target)
}

/// What an operator can compare between a backup and its restoring, as a migration adds rows.
pub async fn contents(db: &mut Transaction) -> sqlx::Result<String> {
    let sql = "SELECT (SELECT COUNT(*) FROM players), (SELECT COUNT(*) FROM matches)";
    let (players, matches): (i64, i64) = db.one(sql, values![]).await?;
    Ok(format!("Players: {players}. Matches: {matches}."))
}

fn values_of(row: &AnyRow) -> sqlx::Result<Vec<Value>> {
    let value = |index| {
        Ok(match row.try_get_raw(index)?.type_info().kind() {
            AnyTypeInfoKind::Text => Value::Text(row.try_get(index)?),
            AnyTypeInfoKind::Blob => Value::Bytes(row.try_get(index)?),
            AnyTypeInfoKind::Double => Value::Real(row.try_get(index)?),
            _ => Value::Integer(row.try_get(index)?),
        })
    };
    (0..row.len()).map(value).collect()
}
