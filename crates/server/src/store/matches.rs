//! Stored matches, as they are read back.

use std::sync::Arc;

use fourfall_modes::Rank;
use fourfall_net::message::MatchId;
use fourfall_net::ranking::{Feat, Listing, PAGE, Past};
use fourfall_play::Replay;
use futures_util::TryStreamExt;
use serde::Serialize;
use sqlx::any::AnyRow;
use sqlx::{Result, Row};

use super::Store;
use super::transaction::values;
use crate::boards::{self, Boards};

const DELETED: &str = "Deleted player";

/// Its fields are the API's.
#[derive(Serialize)]
pub struct Stored {
    pub id: String,
    pub kind: String,
    pub mode: String,
    pub date: i64,
    pub time_ms: i64,
    pub checksum: String,
    pub winner: Option<String>,
    pub players: Vec<StoredSeat>,
}

#[derive(Serialize)]
pub struct StoredSeat {
    pub name: String,
    pub player: Option<String>,
    pub computer: bool,
    /// From 1. It is absent only if the match's replay is damaged.
    pub place: Option<i64>,
    pub won: bool,
    pub rounds: i64,
    pub score: i64,
    pub lines: i64,
    pub pieces: i64,
    pub rating_before: Option<i64>,
    pub rating_after: Option<i64>,
}

fn seat(row: &AnyRow, is_rated: bool) -> Result<StoredSeat> {
    let text =
        |column| row.try_get(column).map(|text: String| Some(text).filter(|text| !text.is_empty()));
    let number = |column| row.try_get::<i64, _>(column);
    Ok(StoredSeat {
        name: text("known_as")?.unwrap_or_else(|| DELETED.into()),
        player: text("known_id")?,
        computer: number("is_computer")? != 0,
        place: Some(number("place")?).filter(|&place| place > 0),
        won: number("won")? != 0,
        rounds: number("rounds")?,
        score: number("score")?,
        lines: number("lines")?,
        pieces: number("pieces")?,
        rating_before: is_rated.then_some(number("rating_before")?),
        rating_after: is_rated.then_some(number("rating_after")?),
    })
}

impl Store {
    /// The figures of a match from format 1 are right only in [`Store::completed`].
    pub async fn stored(&self, id: MatchId) -> Result<Option<Stored>> {
        let id = id.to_string();
        let sql = "SELECT kind, mode, date, time_ms, checksum FROM matches
             WHERE id = $1 AND NOT (kind = 'solo' AND EXISTS
                 (SELECT 1 FROM seats JOIN forgotten USING (player) WHERE match_id = $1))";
        let found: Option<(String, String, i64, i64, String)> =
            self.reading().await?.optional(sql, values![&id]).await?;
        let Some((kind, mode, date, time_ms, checksum)) = found else { return Ok(None) };
        let players = self.seats(&id, kind == "rated").await?;
        // A game for one, or in a shared well, has no rounds and so no winner.
        let winner =
            players.iter().find(|seat| seat.won && seat.rounds > 0).map(|seat| seat.name.clone());
        Ok(Some(Stored { id, kind, mode, date, time_ms, checksum, winner, players }))
    }

    async fn seats(&self, id: &str, is_rated: bool) -> Result<Vec<StoredSeat>> {
        let mut db = self.reading().await?;
        let rows = db.stream(
            "SELECT seats.*, COALESCE(players.name, seats.name) AS known_as, COALESCE(players.id, '') AS known_id
             FROM seats LEFT JOIN players ON players.id = seats.player WHERE match_id = $1 ORDER BY seat",
            values![id],
        );
        rows.try_collect::<Vec<_>>().await?.iter().map(|row| seat(row, is_rated)).collect()
    }

    /// With those names for its seats.
    pub async fn replay(&self, id: MatchId, names: &[String]) -> Result<Option<Vec<u8>>> {
        let sql = "SELECT replay FROM matches WHERE id = $1";
        let bytes: Option<(Vec<u8>,)> =
            self.reading().await?.optional(sql, values![id.to_string()]).await?;
        let Some((bytes,)) = bytes else { return Ok(None) };
        let mut replay = Replay::from_bytes(&bytes)
            .map_err(|refusal| sqlx::Error::Decode(refusal.to_string().into()))?;
        for (seat, name) in Arc::make_mut(&mut replay.header).mode.online.iter_mut().zip(names) {
            seat.name.clone_from(name);
        }
        Ok(Some(replay.to_bytes()))
    }

    /// A page of a player's matches, the latest first. `after` is the last row of the page before.
    pub async fn history(
        &self,
        player: &str,
        boards: &Boards,
        after: Option<(u64, MatchId)>,
    ) -> Result<Listing<Past>> {
        let (date, id) = after.unwrap_or((u64::MAX, MatchId(0)));
        let mut db = self.reading().await?;
        let rows = db.all(
            "SELECT matches.id, mode, page.date, time_ms, won, score, rating_before, rating_after,
                 COALESCE((SELECT players.name FROM seats AS other JOIN players ON players.id = other.player
                           WHERE other.match_id = page.match_id AND other.seat <> own.seat LIMIT 1), $2)
             FROM (SELECT date, match_id FROM history WHERE player = $1 AND (date, match_id) < ($3, $4)
                   ORDER BY date DESC, match_id DESC LIMIT $5) AS page
             JOIN matches ON matches.id = page.match_id
             JOIN seats AS own ON own.match_id = page.match_id AND own.player = $1
             ORDER BY page.date DESC, page.match_id DESC",
            values![player, DELETED, date, id.to_string(), PAGE + 1],
        );
        type Row = (String, String, i64, i64, i64, i64, i64, i64, String);
        let rows: Vec<Row> = rows.await?;
        let past = |(id, mode, date, time_ms, won, score, before, after, opponent): Row| {
            let rank: Option<Rank> = boards.solo(&mode).map(|board| board.rank);
            Past {
                id: id.parse().unwrap_or(MatchId(0)),
                date: date as u64,
                feat: rank.map_or(Feat::Rating(after as i32), |rank| {
                    boards::feat(rank, score as u64, time_ms as u64, won != 0)
                }),
                duel: rank.is_none().then_some((opponent, won != 0, (after - before) as i32)),
                mode,
            }
        };
        Ok(Listing::of(rows.into_iter().map(past).collect(), PAGE))
    }
}
