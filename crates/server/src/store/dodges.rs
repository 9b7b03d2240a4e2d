//! Leaving a rated duel before its start costs no rating. Whoever does it twice running must wait,
//! or they could pick their opponents.

use sqlx::Result;

use super::Store;
use super::transaction::values;

/// In seconds: how long each takes to be forgiven. A player may queue while they have only one.
const FORGIVEN_AFTER: i64 = 10 * 60;

impl Store {
    pub async fn note_dodge(&self, player: &str) -> Result<()> {
        let change = self.writing().await?.finish(
            "UPDATE players
             SET dodges_forgiven = $1 + CASE WHEN dodges_forgiven > $2 THEN dodges_forgiven ELSE $2 END
             WHERE id = $3",
            values![FORGIVEN_AFTER, self.date(), player],
        );
        change.await.map(drop)
    }

    /// The seconds until the player may queue.
    pub async fn wait_after_dodges(&self, player: &str) -> Result<u64> {
        let sql = "SELECT dodges_forgiven FROM players WHERE id = $1";
        let (forgiven,): (i64,) =
            self.reading().await?.optional(sql, values![player]).await?.unwrap_or_default();
        Ok((forgiven - FORGIVEN_AFTER - self.date() as i64).max(0) as u64)
    }
}
