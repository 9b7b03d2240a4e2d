//! The ranked daily game: one secret seed a day for all nodes, and one try at it for each player.

use fourfall_net::message::MatchId;
use fourfall_play::Replay;
use fourfall_rooms::random;
use sqlx::Result;

use super::Store;
use super::transaction::{Transaction, values};
use crate::boards::{Boards, DAY};
use crate::outcome::Outcome;

impl Store {
    /// Uses up the player's try of today. Returns today's seed, unless the try was already used.
    pub async fn take_try(&self, player: &str) -> Result<Option<u64>> {
        let (mut db, day) = (self.writing().await?, self.date() / DAY);
        let take = "UPDATE players SET last_daily = $2 WHERE id = $1 AND last_daily <> $2";
        if db.run(take, values![player, day]).await? == 0 {
            return Ok(None);
        }
        // 53 bits are too many to search, and are still exact as a number in JSON.
        let offer = "INSERT INTO daily_seeds VALUES ($1, $2) ON CONFLICT DO NOTHING";
        db.run(offer, values![day, random() >> 11]).await?;
        let (seed,): (i64,) =
            db.one("SELECT seed FROM daily_seeds WHERE day = $1", values![day]).await?;
        db.commit().await.map(|()| Some(seed as u64))
    }

    /// For a try whose seed its player was never sent.
    pub async fn return_try(&self, player: &str) -> Result<()> {
        let mut db = self.writing().await?;
        give_back(&mut db, player, self.date()).await?;
        db.commit().await
    }

    /// Whether that match's replay would show today's seed to someone who has not had their try.
    pub async fn is_withheld(
        &self,
        id: MatchId,
        asker: Option<&str>,
        boards: &Boards,
    ) -> Result<bool> {
        let mut db = self.reading().await?;
        let mode = db.optional(
            "SELECT mode FROM matches JOIN daily_seeds ON day = date / $2
             WHERE id = $1 AND kind = 'solo' AND day >= $3
             AND NOT EXISTS (SELECT 1 FROM players WHERE players.id = $4 AND last_daily = day)",
            values![id.to_string(), DAY, self.date() / DAY, asker.unwrap_or_default()],
        );
        let mode: Option<(String,)> = mode.await?;
        Ok(mode.is_some_and(|(mode,)| boards.solo(&mode).is_some_and(|mode| mode.daily)))
    }
}

/// Lets the player have their try of that date's day again.
pub(super) async fn give_back(db: &mut Transaction, player: &str, date: u64) -> Result<()> {
    let undo = "UPDATE players SET last_daily = 0 WHERE id = $1 AND last_daily = $2";
    db.run(undo, values![player, date / DAY]).await.map(drop)
}

/// A try that was taken just before midnight may start just after. It belongs to the day of its seed.
pub(super) async fn date_of(db: &mut Transaction, outcome: &Outcome) -> Result<u64> {
    let Ok(replay) = Replay::from_bytes(&outcome.replay) else { return Ok(outcome.date) };
    let day = db.optional(
        "SELECT day FROM daily_seeds WHERE day BETWEEN $1 - 1 AND $1 + 1 AND seed = $2",
        values![outcome.date / DAY, replay.header.seed],
    );
    let start = day.await?.map(|(day,): (i64,)| day as u64 * DAY);
    Ok(start.map_or(outcome.date, |start| outcome.date.clamp(start, start + DAY - 1)))
}
