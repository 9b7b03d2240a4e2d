//! Gives a match that was stored without places the figures that its replay gives. Such a match has
//! the score of its last round only.

use std::sync::Arc;

use fourfall_net::message::MatchId;
use fourfall_play::{Replay, SeatResult};
use sqlx::Result;
use tokio::sync::Semaphore;

use super::Store;
use super::matches::Stored;
use super::transaction::values;

/// However many are asked for, replaying them takes one core at most.
static REPLAYING: Semaphore = Semaphore::const_new(1);

impl Store {
    /// As [`Store::stored`], with every seat's true figures.
    pub async fn completed(self: &Arc<Self>, id: MatchId) -> Result<Option<Stored>> {
        let Some(mut stored) = self.stored(id).await? else { return Ok(None) };
        match &mut stored.players[..] {
            // A game for one has one round, so it need not be played again.
            [alone] => alone.place = Some(1),
            seats if seats.iter().any(|seat| seat.place.is_none()) => {
                let turn = REPLAYING.acquire().await.expect("it is never closed");
                let store = Arc::clone(self);
                // It outlasts a request that runs out of time, so that the next finds it done.
                let work = tokio::spawn(async move {
                    let _turn = turn;
                    store.complete_seats(&id.to_string()).await
                });
                work.await.map_err(|_| sqlx::Error::WorkerCrashed)??;
                return self.stored(id).await;
            }
            _ => {}
        }
        Ok(Some(stored))
    }

    /// Does nothing to a match that has its places, or whose replay cannot be read.
    async fn complete_seats(&self, id: &str) -> Result<()> {
        let sql = "SELECT replay FROM matches
             WHERE id = $1 AND EXISTS (SELECT 1 FROM seats WHERE match_id = $1 AND place = 0)";
        let replay: Option<(Vec<u8>,)> = self.reading().await?.optional(sql, values![id]).await?;
        let Some((replay,)) = replay else { return Ok(()) };
        let replaying = tokio::task::spawn_blocking(move || {
            Replay::from_bytes(&replay).map(|own| SeatResult::all(&own.play_through()))
        });
        let Ok(Ok(results)) = replaying.await else { return Ok(()) };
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
