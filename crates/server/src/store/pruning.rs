//! Clears away what is no longer kept, a little at a time.

use sqlx::{AssertSqlSafe, Result};

use super::transaction::{Transaction, values};
use super::{Store, places};
use crate::boards::DAY;

/// How long a match is kept if it is no duel, and was never on a leaderboard.
const KEPT_FOR: u64 = 30 * DAY;
/// The matches in a batch. It is in the queries' text, as PostgreSQL would otherwise plan them each time.
const BATCH: u32 = 8;

impl Store {
    /// Does one batch. Returns false if there was nothing to do.
    pub async fn prune(&self) -> Result<bool> {
        let (mut db, date) = (self.writing_alone().await?, self.date());
        // A match that began yesterday may still be on its way.
        let yesterday = date.saturating_sub(DAY);
        let did_some = clear_forgotten(&mut db).await?
            || expire(&mut db, date.saturating_sub(KEPT_FOR)).await?
            || places::prune(&mut db, yesterday).await?
            || forget_meetings(&mut db, yesterday / DAY).await?;
        db.commit().await.map(|()| did_some)
    }
}

/// Deletes a forgotten player's solo games, and takes their id off their duels.
async fn clear_forgotten(db: &mut Transaction) -> Result<bool> {
    let player =
        db.optional::<(String,)>("SELECT player FROM forgotten LIMIT 1", values![]).await?;
    let Some((player,)) = player else { return Ok(false) };
    let batch = format!("FROM history WHERE player = $1 ORDER BY date, match_id LIMIT {BATCH}");
    let mut last_changed = 0;
    for step in [
        format!("DELETE FROM entries WHERE match_id IN (SELECT match_id {batch})"),
        format!("DELETE FROM matches WHERE kind = 'solo' AND id IN (SELECT match_id {batch})"),
        format!(
            "UPDATE seats SET player = '' WHERE player = $1 AND match_id IN (SELECT match_id {batch})"
        ),
        format!(
            "DELETE FROM history WHERE (player, date, match_id) IN (SELECT player, date, match_id {batch})"
        ),
    ] {
        last_changed = db.run(AssertSqlSafe(step), values![&player]).await?;
    }
    if last_changed < BATCH.into() {
        db.run("DELETE FROM forgotten WHERE player = $1", values![player]).await?;
    }
    Ok(true)
}

async fn expire(db: &mut Transaction, before: u64) -> Result<bool> {
    let any = "SELECT date FROM expiring WHERE date < $1 LIMIT 1";
    if db.optional::<(i64,)>(any, values![before]).await?.is_none() {
        return Ok(false);
    }
    let batch = format!("FROM expiring WHERE date < $1 ORDER BY date, match_id LIMIT {BATCH}");
    for step in [
        format!(
            "DELETE FROM history WHERE (player, date, match_id) IN
             (SELECT player, date, match_id FROM (SELECT * {batch}) AS old JOIN seats USING (match_id))"
        ),
        format!("DELETE FROM entries WHERE match_id IN (SELECT match_id {batch})"),
        format!("DELETE FROM matches WHERE id IN (SELECT match_id {batch})"),
        format!("DELETE FROM expiring WHERE (date, match_id) IN (SELECT date, match_id {batch})"),
    ] {
        db.run(AssertSqlSafe(step), values![before]).await?;
    }
    Ok(true)
}

async fn forget_meetings(db: &mut Transaction, before: u64) -> Result<bool> {
    let deleted = db.run(
        "DELETE FROM meetings WHERE (day, one, other) IN
         (SELECT day, one, other FROM meetings WHERE day < $1 LIMIT 100)",
        values![before],
    );
    Ok(deleted.await? > 0)
}
