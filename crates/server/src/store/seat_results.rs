//! Gives a match that was stored without places the figures that its replay gives. Such a match has
//! the score of its last round only.

use fourfall_play::{Replay, SeatResult};
use sqlx::Result;
use tokio::sync::Semaphore;

use super::Store;
use super::transaction::values;

/// However many are asked for, replaying them takes one core at most.
static REPLAYING: Semaphore = Semaphore::const_new(1);

impl Store {
    /// Does nothing to a match that has its places, or whose replay cannot be read.
    pub(super) async fn complete_seats(&self, id: &str) -> Result<()> {
        let turn = REPLAYING.acquire().await.expect("it is never closed");
        let sql = "SELECT replay FROM matches
             WHERE id = $1 AND EXISTS (SELECT 1 FROM seats WHERE match_id = $1 AND place = 0)";
        let replay: Option<(Vec<u8>,)> = self.reading().await?.optional(sql, values![id]).await?;
        let Some((replay,)) = replay else { return Ok(()) };
        let replaying = tokio::task::spawn_blocking(move || {
            let results =
                Replay::from_bytes(&replay).map(|own| SeatResult::all(&own.play_through()));
            (results, turn)
        });
        let Ok((Ok(results), _turn)) = replaying.await else { return Ok(()) };
        let mut db = self.writing_alone().await?;
        for (seat, SeatResult { place, summary, .. }) in (0_i64..).zip(results) {
            db.run(
                "UPDATE seats SET place = $1, score = $2, lines = $3, pieces = $4 WHERE match_id = $5 AND seat = $6",
                values![place, summary.score, summary.lines, summary.pieces, id, seat],
            )
            .await?;
        }
        db.commit().await
    }
}
