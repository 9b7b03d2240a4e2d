//! Leaving a rated duel before its start costs no rating. Whoever does it twice running must wait,
//! or they could pick their opponents.

use sqlx::{Result, query, query_scalar};

use super::Store;

/// In seconds: how long each takes to be forgiven. A player may queue while they have only one.
const FORGIVEN_AFTER: i64 = 10 * 60;

impl Store {
    pub async fn note_dodge(&self, player: &str, date: u64) -> Result<()> {
        let change = query(
            "UPDATE players
             SET dodges_forgiven = $1 + CASE WHEN dodges_forgiven > $2 THEN dodges_forgiven ELSE $2 END
             WHERE id = $3",
        );
        change
            .bind(FORGIVEN_AFTER)
            .bind(date as i64)
            .bind(player)
            .execute(&self.pool)
            .await
            .map(drop)
    }

    /// The seconds until the player may queue.
    pub async fn wait_after_dodges(&self, player: &str, date: u64) -> Result<u64> {
        let forgiven =
            query_scalar("SELECT dodges_forgiven FROM players WHERE id = $1").bind(player);
        let forgiven: i64 = forgiven.fetch_optional(&self.pool).await?.unwrap_or(0);
        Ok((forgiven - FORGIVEN_AFTER - date as i64).max(0) as u64)
    }
}
