//! What stands on the leaderboards: each player's best game of a period, or their rating. Banned and
//! provisional players are left out.

use std::collections::HashMap;

use fourfall_net::message::MatchId;
use fourfall_net::ranking::{Feat, Listing, Period, RATED_MODE, RankingRow, Standing};
use futures_util::TryStreamExt;
use sqlx::{AssertSqlSafe, FromRow, Result};

use super::Store;
use super::places::{self, Board, Keep, Row};
use super::transaction::{Transaction, Value, values};
use super::window::Window;
use crate::boards::{self, feat_of_cost};
use crate::rating::shown;

/// Bytes that sort as the number does.
fn sortable(number: i64) -> [u8; 8] {
    (number ^ i64::MIN).to_be_bytes()
}

impl Row {
    /// Of two equal games, the earlier is the better.
    pub fn of_game(player: String, match_id: String, date: u64, cost: i64) -> Self {
        let order = [&sortable(cost)[..], &date.to_be_bytes(), match_id.as_bytes()].concat();
        Self { player, order, match_id, date, value: cost }
    }

    /// With the player's latest duel.
    pub fn of_rating(player: String, match_id: String, date: u64, rating: f64) -> Self {
        let order = [&sortable((rating * -1e12) as i64)[..], player.as_bytes()].concat();
        Self { player, order, match_id, date, value: shown(rating).into() }
    }
}

/// Enters a game. Returns whether it is its player's best on any board.
pub(super) async fn enter(
    db: &mut Transaction,
    mode: &str,
    game: &Row,
    is_banned: bool,
) -> Result<bool> {
    db.insert("entries", vec![values![&game.match_id, &game.player, mode, game.date, game.value]])
        .await?;
    Ok(!is_banned && places::put(db, &Board::all(mode, game.date), game, Keep::Better).await?)
}

/// Where a player stands on the boards of a game of that date.
pub(super) async fn standing(
    db: &mut Transaction,
    (mode, date): (&str, u64),
    player: &str,
    is_improved: bool,
) -> Result<Standing> {
    Ok(match places::of(db, &Board::all(mode, date), player).await? {
        [Some(all_time), Some(week), Some(day)] => {
            Standing::Entered { is_improved, all_time, week, day }
        }
        _ => Standing::NotEntered,
    })
}

/// What belongs on each board that has not ended by `now`, by player: for one of them, or for all.
async fn rows_due(
    db: &mut Transaction,
    player: Option<&str>,
    now: u64,
) -> Result<HashMap<Board, HashMap<String, Row>>> {
    let mut due: HashMap<Board, HashMap<String, Row>> = HashMap::new();
    let mut offer = |mode: &str, row: Row| {
        for period in boards::PERIODS {
            if boards::end_of(period, row.date) > now {
                let rows = due.entry(Board::new(mode, period, row.date)).or_default();
                if rows.get(&row.player).is_none_or(|best| row.order < best.order) {
                    rows.insert(row.player.clone(), row.clone());
                }
            }
        }
    };
    let listed = if player.is_some() { "is_banned = 0 AND id = $1" } else { "is_banned = 0" };
    let values = || player.into_iter().map(Value::from).collect();

    let sql = format!(
        "SELECT id, match_id, mode, date, cost FROM entries JOIN players ON id = player WHERE {listed}"
    );
    let mut games = db.stream(AssertSqlSafe(sql), values());
    while let Some(game) = games.try_next().await? {
        let (player, id, mode, date, cost): (_, _, String, i64, _) = FromRow::from_row(&game)?;
        offer(&mode, Row::of_game(player, id, date as u64, cost));
    }
    drop(games);
    let sql = format!(
        "SELECT id, last_duel, last_duel_date, rating FROM players WHERE duels_to_go = 0 AND {listed}"
    );
    for (player, id, date, rating) in db.all::<(_, _, i64, _)>(AssertSqlSafe(sql), values()).await?
    {
        offer(RATED_MODE, Row::of_rating(player, id, date as u64, rating));
    }
    Ok(due)
}

/// Fills the boards of a database that has none.
pub(super) async fn list_everyone(db: &mut Transaction, now: u64) -> Result<()> {
    for (board, rows) in rows_due(db, None, now).await? {
        places::fill(db, &board, rows.into_values().collect()).await?;
    }
    let keep = "DELETE FROM expiring WHERE (date, match_id) IN (SELECT date, match_id FROM places)";
    db.run(keep, values![]).await.map(drop)
}

/// Works out a player's rows again, after a ban, its end, or the loss of an entry.
pub(super) async fn list_again(db: &mut Transaction, player: &str, now: u64) -> Result<()> {
    places::remove(db, player).await?;
    for (board, rows) in rows_due(db, Some(player), now).await? {
        let row = &rows[player];
        places::put(db, &[board], row, Keep::Newer).await?;
        let keep = "DELETE FROM expiring WHERE date = $1 AND match_id = $2";
        db.run(keep, values![row.date, &row.match_id]).await?;
    }
    Ok(())
}

impl Store {
    /// Of the present day or week. That of [`RATED_MODE`] has those who have duelled in it.
    pub async fn board(
        &self,
        mode: &str,
        period: Period,
        window: Window,
    ) -> Result<Listing<RankingRow>> {
        let board = Board::new(mode, period, self.date());
        let rows = places::page(&mut self.reading().await?, &board, window).await?;
        let entry = |(place, (player, name, id, date, value)): (i64, places::Shown)| RankingRow {
            place: place as u32,
            player,
            name,
            feat: if mode == RATED_MODE { Feat::Rating(value as i32) } else { feat_of_cost(value) },
            date: date as u64,
            id: id.parse().unwrap_or(MatchId(0)),
            is_own: false,
        };
        Ok(Listing::of((window.offset() + 1..).zip(rows).map(entry).collect(), window.rows))
    }

    /// Its player's next best games take its places. Returns whether there was one.
    pub async fn remove_entry(&self, id: MatchId) -> Result<bool> {
        let (mut db, id) = (self.writing_alone().await?, id.to_string());
        let removed = db.optional(
            "DELETE FROM entries WHERE match_id = $1 RETURNING player, date",
            values![&id],
        );
        let Some((player, date)): Option<(String, i64)> = removed.await? else { return Ok(false) };
        db.run("INSERT INTO expiring VALUES ($1, $2) ON CONFLICT DO NOTHING", values![date, id])
            .await?;
        list_again(&mut db, &player, self.date()).await?;
        db.commit().await.map(|()| true)
    }
}
