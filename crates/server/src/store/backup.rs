//! Copies what lasts from one database to another, of either kind, as it stood at one moment.

use anyhow::ensure;
use futures_util::TryStreamExt;
use sqlx::any::AnyTypeInfoKind;
use sqlx::{AssertSqlSafe, Column, Row, ValueRef, query, query_scalar};

use super::Store;

/// Each comes after those that it refers to.
const TABLES: [&str; 5] = ["community", "players", "matches", "seats", "entries"];

/// `to` must have no players or matches. It gets all of them, or none. Returns how many rows.
pub async fn copy(from: &Store, to: &Store) -> anyhow::Result<u64> {
    let (mut source, mut target, mut count) = (from.pool.begin().await?, to.pool.begin().await?, 0);
    if !from.is_sqlite {
        query("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            .execute(&mut *source)
            .await?;
    }
    let present =
        query_scalar("SELECT (SELECT COUNT(*) FROM players) + (SELECT COUNT(*) FROM matches)");
    let present: i64 = present.fetch_one(&mut *target).await?;
    ensure!(present == 0, "the database already has players or matches, and was left as it is");
    query("DELETE FROM community").execute(&mut *target).await?;
    for table in TABLES {
        // Both have the present format, and so the same columns in the same order.
        let mut rows = query(AssertSqlSafe(format!("SELECT * FROM {table}"))).fetch(&mut *source);
        while let Some(row) = rows.try_next().await? {
            let places: Vec<String> = (1..=row.len()).map(|place| format!("${place}")).collect();
            let mut insert =
                query(AssertSqlSafe(format!("INSERT INTO {table} VALUES ({})", places.join(", "))));
            for index in row.columns().iter().map(Column::ordinal) {
                insert = match row.try_get_raw(index)?.type_info().kind() {
                    AnyTypeInfoKind::Text => insert.bind(row.try_get::<String, _>(index)?),
                    AnyTypeInfoKind::Blob => insert.bind(row.try_get::<Vec<u8>, _>(index)?),
                    AnyTypeInfoKind::Double => insert.bind(row.try_get::<f64, _>(index)?),
                    _ => insert.bind(row.try_get::<i64, _>(index)?),
                };
            }
            insert.execute(&mut *target).await?;
            count += 1;
        }
    }
    target.commit().await?;
    Ok(count)
}
