//! Runs one text of SQL on either kind of database. A transaction that is dropped is rolled back.

use futures_util::stream::BoxStream;
use futures_util::{StreamExt, TryStreamExt};
use sqlx::any::AnyRow;
use sqlx::query::Query;
use sqlx::{
    AssertSqlSafe, Database, Encode, Error, FromRow, Postgres, Result, SqlSafeStr, Sqlite, Type,
    raw_sql,
};

/// The most rows, and about the most bytes, that one statement inserts.
const BATCH_ROWS: usize = 40;
const BATCH_BYTES: usize = 4 << 20;

pub enum Transaction {
    Sqlite(sqlx::Transaction<'static, Sqlite>),
    Postgres(sqlx::Transaction<'static, Postgres>),
}

pub enum Value {
    Integer(i64),
    Real(f64),
    Text(String),
    Bytes(Vec<u8>),
}

/// What `$1`, `$2` and the rest stand for.
macro_rules! values {
    ($($value:expr),* $(,)?) => { vec![$(crate::store::transaction::Value::from($value)),*] };
}
pub(super) use values;

macro_rules! value_from {
    ($($from:ty => $variant:ident),*) => {$(
        impl From<$from> for Value {
            fn from(value: $from) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}
value_from!(
    i64 => Integer, i32 => Integer, u32 => Integer, bool => Integer, f64 => Real,
    &str => Text, &String => Text, String => Text, &[u8] => Bytes, Vec<u8> => Bytes
);

impl From<u64> for Value {
    fn from(value: u64) -> Self {
        Self::Integer(value.try_into().unwrap_or(i64::MAX))
    }
}

/// Such as `$3, $4`.
pub fn placeholders(first: usize, count: usize) -> String {
    (first..first + count).map(|number| format!("${number}")).collect::<Vec<_>>().join(", ")
}

/// An `INSERT` of whole rows, with its values.
pub fn insertion(table: &str, rows: Vec<Vec<Value>>) -> (String, Vec<Value>) {
    let (mut lists, mut values) = (Vec::new(), Vec::new());
    for row in rows {
        lists.push(format!("({})", placeholders(values.len() + 1, row.len())));
        values.extend(row);
    }
    (format!("INSERT INTO {table} VALUES {}", lists.join(", ")), values)
}

fn bound<'q, D: Database>(sql: impl SqlSafeStr, values: Vec<Value>) -> Query<'q, D, D::Arguments>
where
    i64: for<'e> Encode<'e, D> + Type<D>,
    f64: for<'e> Encode<'e, D> + Type<D>,
    String: for<'e> Encode<'e, D> + Type<D>,
    Vec<u8>: for<'e> Encode<'e, D> + Type<D>,
{
    values.into_iter().fold(sqlx::query(sql), |query, value| match value {
        Value::Integer(number) => query.bind(number),
        Value::Real(number) => query.bind(number),
        Value::Text(text) => query.bind(text),
        Value::Bytes(bytes) => query.bind(bytes),
    })
}

impl Transaction {
    /// Returns how many rows it changed.
    pub async fn run(&mut self, sql: impl SqlSafeStr, values: Vec<Value>) -> Result<u64> {
        Ok(match self {
            Self::Sqlite(own) => {
                bound::<Sqlite>(sql, values).execute(&mut **own).await?.rows_affected()
            }
            Self::Postgres(own) => {
                bound::<Postgres>(sql, values).execute(&mut **own).await?.rows_affected()
            }
        })
    }

    /// Any number of statements.
    pub async fn run_script(&mut self, sql: &'static str) -> Result<()> {
        match self {
            Self::Sqlite(own) => raw_sql(sql).execute(&mut **own).await.map(drop),
            Self::Postgres(own) => raw_sql(sql).execute(&mut **own).await.map(drop),
        }
    }

    pub fn stream(
        &mut self,
        sql: impl SqlSafeStr,
        values: Vec<Value>,
    ) -> BoxStream<'_, Result<AnyRow>> {
        match self {
            Self::Sqlite(own) => bound::<Sqlite>(sql, values)
                .fetch(&mut **own)
                .map(|row| AnyRow::try_from(&row?))
                .boxed(),
            Self::Postgres(own) => bound::<Postgres>(sql, values)
                .fetch(&mut **own)
                .map(|row| AnyRow::try_from(&row?))
                .boxed(),
        }
    }

    pub async fn all<T: for<'r> FromRow<'r, AnyRow> + Send>(
        &mut self,
        sql: impl SqlSafeStr,
        values: Vec<Value>,
    ) -> Result<Vec<T>> {
        self.stream(sql, values).map(|row| T::from_row(&row?)).try_collect().await
    }

    /// For a query that gives no more than one row.
    pub async fn optional<T: for<'r> FromRow<'r, AnyRow> + Send>(
        &mut self,
        sql: impl SqlSafeStr,
        values: Vec<Value>,
    ) -> Result<Option<T>> {
        Ok(self.all(sql, values).await?.pop())
    }

    pub async fn one<T: for<'r> FromRow<'r, AnyRow> + Send>(
        &mut self,
        sql: impl SqlSafeStr,
        values: Vec<Value>,
    ) -> Result<T> {
        self.optional(sql, values).await?.ok_or(Error::RowNotFound)
    }

    /// Each row has every column of the table, in order.
    pub async fn insert(&mut self, table: &'static str, rows: Vec<Vec<Value>>) -> Result<()> {
        let mut loader = Loader::new(table);
        for row in rows {
            loader.add(self, row).await?;
        }
        loader.flush(self).await
    }

    pub async fn commit(self) -> Result<()> {
        match self {
            Self::Sqlite(own) => own.commit().await,
            Self::Postgres(own) => own.commit().await,
        }
    }

    /// Runs its last statement, and commits. Returns how many rows that changed.
    pub async fn finish(mut self, sql: impl SqlSafeStr, values: Vec<Value>) -> Result<u64> {
        let changed = self.run(sql, values).await?;
        self.commit().await.map(|()| changed)
    }
}

/// Inserts rows in batches.
pub struct Loader {
    table: &'static str,
    rows: Vec<Vec<Value>>,
    bytes: usize,
}

impl Loader {
    pub fn new(table: &'static str) -> Self {
        Self { table, rows: Vec::new(), bytes: 0 }
    }

    pub async fn add(&mut self, db: &mut Transaction, row: Vec<Value>) -> Result<()> {
        for value in &row {
            if let Value::Bytes(bytes) = value {
                self.bytes += bytes.len();
            }
        }
        self.rows.push(row);
        if self.rows.len() >= BATCH_ROWS || self.bytes >= BATCH_BYTES {
            self.flush(db).await?;
        }
        Ok(())
    }

    pub async fn flush(&mut self, db: &mut Transaction) -> Result<()> {
        if !self.rows.is_empty() {
            let (sql, values) = insertion(self.table, std::mem::take(&mut self.rows));
            db.run(AssertSqlSafe(sql), values).await?;
        }
        self.bytes = 0;
        Ok(())
    }
}
