//! Leaderboards as sorted lists, in which any page and any player's place are found quickly.
//!
//! An index keeps rows in order, but can only count them one by one. So each board is cut into
//! *blocks* of a few hundred rows, whose sizes are stored. A place is the sum of the blocks before
//! its own, plus the rows before it in that one.

use fourfall_net::ranking::Period;
use sqlx::{AssertSqlSafe, Result};

use super::transaction::{Loader, Transaction, Value, insertion, placeholders, values};
use super::window::Window;
use crate::boards;

/// A block that has grown to twice this is split.
const BLOCK: usize = 192;
/// The block that holds a row of `places`.
const OWN_BLOCK: &str =
    "(SELECT low_key FROM blocks WHERE low_key <= places.sort_key ORDER BY low_key DESC LIMIT 1)";

/// One mode's leaderboard for one period, as the bytes that begin its sort keys. They sort by when
/// the period ends.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board(Vec<u8>);

/// A player's row on a board.
#[derive(Clone)]
pub struct Row {
    pub player: String,
    /// Lower is better. No two rows of a board have the same.
    pub order: Vec<u8>,
    pub match_id: String,
    pub date: u64,
    /// A game's cost, or a rating.
    pub value: i64,
}

/// Which of a player's two rows stays on a board.
#[derive(Clone, Copy, PartialEq)]
pub enum Keep {
    Better,
    Newer,
}

impl Board {
    pub fn new(mode: &str, period: Period, date: u64) -> Self {
        let end = boards::end_of(period, date).to_be_bytes();
        Self([&end[..], &[period as u8], mode.as_bytes(), &[0]].concat())
    }

    /// Every board that a match of that date belongs on.
    pub fn all(mode: &str, date: u64) -> [Self; 3] {
        boards::PERIODS.map(|period| Self::new(mode, period, date))
    }

    /// Above all its sort keys, and below any later board's.
    fn limit(&self) -> Vec<u8> {
        [&self.0[..self.0.len() - 1], &[1]].concat()
    }

    fn sort_key(&self, row: &Row) -> Vec<u8> {
        [&self.0[..], &row.order].concat()
    }

    fn values(&self, row: &Row) -> Vec<Value> {
        values![&row.player, &self.0[..], self.sort_key(row), &row.match_id, row.date, row.value]
    }
}

/// The condition for a player's rows on some boards, with its values.
fn own_rows(player: &str, boards: &[Board]) -> (String, Vec<Value>) {
    let mut values = values![player];
    values.extend(boards.iter().map(|board| Value::from(&board.0[..])));
    (format!("player = $1 AND board IN ({})", placeholders(2, boards.len())), values)
}

/// Returns whether any of the boards changed.
pub async fn put(db: &mut Transaction, boards: &[Board], row: &Row, keep: Keep) -> Result<bool> {
    // A board on which the player has no row may be new.
    if count(db, &row.player, boards, -1).await? < boards.len() {
        let (sql, first_blocks) =
            insertion("blocks", boards.iter().map(|board| values![&board.0[..], 0]).collect());
        db.run(AssertSqlSafe(format!("{sql} ON CONFLICT DO NOTHING")), first_blocks).await?;
    }
    let (sql, rows) = insertion("places", boards.iter().map(|board| board.values(row)).collect());
    let condition =
        if keep == Keep::Better { "excluded.sort_key < places.sort_key" } else { "TRUE" };
    let upsert = format!(
        "{sql} ON CONFLICT (player, board) DO UPDATE SET sort_key = excluded.sort_key,
         match_id = excluded.match_id, date = excluded.date, value = excluded.value WHERE {condition}"
    );
    let changed = db.run(AssertSqlSafe(upsert), rows).await?;
    count(db, &row.player, boards, 1).await?;
    Ok(changed > 0)
}

/// Takes a player off every board.
pub async fn remove(db: &mut Transaction, player: &str) -> Result<()> {
    let boards = db.all("SELECT board FROM places WHERE player = $1", values![player]).await?;
    let boards: Vec<Board> = boards.into_iter().map(|(board,)| Board(board)).collect();
    if !boards.is_empty() {
        count(db, player, &boards, -1).await?;
        db.run("DELETE FROM places WHERE player = $1", values![player]).await?;
    }
    Ok(())
}

/// Adds `change` to the size of each block that holds one of the player's rows. Returns how many do.
async fn count(db: &mut Transaction, player: &str, boards: &[Board], change: i64) -> Result<usize> {
    let (own, mut values) = own_rows(player, boards);
    values.push(change.into());
    let sql = format!(
        "UPDATE blocks SET size = size + ${} WHERE low_key IN (SELECT {OWN_BLOCK} FROM places WHERE {own})
         RETURNING low_key, size",
        values.len()
    );
    let changed: Vec<(Vec<u8>, i64)> = db.all(AssertSqlSafe(sql), values).await?;
    for &(ref low_key, size) in &changed {
        if size == 0 && boards.iter().all(|board| board.0 != *low_key) {
            db.run("DELETE FROM blocks WHERE low_key = $1", values![&low_key[..]]).await?;
        } else if change > 0 && size >= 2 * BLOCK as i64 {
            split(db, low_key, size).await?;
        }
    }
    Ok(changed.len())
}

async fn split(db: &mut Transaction, low_key: &[u8], size: i64) -> Result<()> {
    db.run(
        "INSERT INTO blocks SELECT sort_key, $3 FROM places WHERE sort_key >= $1
         ORDER BY sort_key LIMIT 1 OFFSET $2",
        values![low_key, size / 2, size - size / 2],
    )
    .await?;
    db.run("UPDATE blocks SET size = $2 WHERE low_key = $1", values![low_key, size / 2]).await?;
    Ok(())
}

/// Fills a board that has nothing on it.
pub async fn fill(db: &mut Transaction, board: &Board, mut rows: Vec<Row>) -> Result<()> {
    rows.sort_unstable_by(|one, other| one.order.cmp(&other.order));
    let (mut places, mut blocks) = (Loader::new("places"), Loader::new("blocks"));
    for (index, block) in rows.chunks(BLOCK).enumerate() {
        let low_key = if index == 0 { board.0.clone() } else { board.sort_key(&block[0]) };
        blocks.add(db, values![low_key, block.len() as u32]).await?;
        for row in block {
            places.add(db, board.values(row)).await?;
        }
    }
    places.flush(db).await?;
    blocks.flush(db).await
}

/// A player's place on each of the boards, from 1.
pub async fn of<const N: usize>(
    db: &mut Transaction,
    boards: &[Board; N],
    player: &str,
) -> Result<[Option<u32>; N]> {
    let (own, values) = own_rows(player, boards);
    let sql = format!(
        "WITH own AS MATERIALIZED (SELECT board, sort_key, {OWN_BLOCK} AS block FROM places WHERE {own})
         SELECT board,
             (SELECT COALESCE(SUM(size), 0) FROM blocks WHERE low_key >= own.board AND low_key < own.block)
             + (SELECT COUNT(*) FROM places WHERE sort_key BETWEEN own.block AND own.sort_key)
         FROM own"
    );
    let found: Vec<(Vec<u8>, i64)> = db.all(AssertSqlSafe(sql), values).await?;
    let place = |board: &Board| found.iter().find(|own| own.0 == board.0).map(|own| own.1 as u32);
    Ok(boards.each_ref().map(place))
}

/// A row as it is shown: its player's id and name, and its match, date and value.
pub type Shown = (String, String, String, i64, i64);

pub async fn page(db: &mut Transaction, board: &Board, window: Window) -> Result<Vec<Shown>> {
    let block = db.optional(
        "SELECT low_key, through - size
         FROM (SELECT low_key, size, SUM(size) OVER (ORDER BY low_key ROWS UNBOUNDED PRECEDING) AS through
               FROM blocks WHERE low_key >= $1 AND low_key < $2) AS running
         WHERE through > $3 ORDER BY low_key LIMIT 1",
        values![&board.0[..], board.limit(), window.offset()],
    );
    let Some((low_key, before)): Option<(Vec<u8>, i64)> = block.await? else {
        return Ok(Vec::new());
    };
    db.all(
        "SELECT player, name, match_id, date, value
         FROM (SELECT * FROM places WHERE sort_key >= $1 AND sort_key < $2
               ORDER BY sort_key LIMIT $3 OFFSET $4) AS page
         JOIN players ON players.id = player ORDER BY sort_key",
        values![low_key, board.limit(), window.limit(), window.offset() - before],
    )
    .await
}

/// Deletes some of the boards that ended before `date`. Returns whether there was anything to delete.
pub async fn prune(db: &mut Transaction, date: u64) -> Result<bool> {
    for (table, key) in [("places", "sort_key"), ("blocks", "low_key")] {
        let sql = format!(
            "DELETE FROM {table} WHERE {key} IN
             (SELECT {key} FROM {table} WHERE {key} < $1 ORDER BY {key} LIMIT 50)"
        );
        if db.run(AssertSqlSafe(sql), values![&date.to_be_bytes()[..]]).await? > 0 {
            return Ok(true);
        }
    }
    Ok(false)
}
