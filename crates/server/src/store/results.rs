//! Writes a match, with its rating changes or its entry, in one transaction that can be repeated.

use fourfall_modes::{Mode, Rank};
use fourfall_net::lobby::Kind;
use fourfall_net::ranking::{Period, Standing};
use fourfall_net::{Played, PlayedSeat};
use serde::{Deserialize, Serialize};
use skillratings::glicko2::Glicko2Rating;
use sqlx::{AnyConnection, Result, query, query_as, query_scalar};

use super::Store;
use crate::boards;
use crate::rating::{self, shown};

/// A match on its way to the database. The outbox keeps it as JSON, so a field is only ever added.
#[derive(Clone, Serialize, Deserialize)]
pub struct Outcome {
    pub id: String,
    pub kind: Kind,
    pub mode: String,
    pub date: u64,
    pub time_ms: u64,
    pub checksum: String,
    pub seats: Vec<PlayedSeat>,
    #[serde(with = "hex")]
    pub replay: Vec<u8>,
}

impl From<Played> for Outcome {
    fn from(Played { id, kind, mut replay, checksum, seats }: Played) -> Self {
        for seat in &mut std::sync::Arc::make_mut(&mut replay.header).mode.online {
            seat.name.clear();
        }
        Self {
            id: id.to_string(),
            kind,
            mode: replay.header.mode.name.clone(),
            date: replay.date,
            time_ms: replay.end.ms(),
            checksum: format!("{checksum:016x}"),
            seats,
            replay: replay.to_bytes(),
        }
    }
}

/// As the database and the API have it.
pub fn kind_word(kind: Kind) -> &'static str {
    match kind {
        Kind::Friends => "room",
        Kind::Rated => "rated",
        Kind::Solo => "solo",
    }
}

/// A player, with their rating as of a match.
type Known = (String, Glicko2Rating);

impl Store {
    /// Does nothing if it has been written before. `board` is the mode of a solo game. Returns what
    /// it did to each of its players.
    pub async fn write(
        &self,
        outcome: &Outcome,
        board: Option<&Mode>,
    ) -> Result<Vec<(String, Standing)>> {
        let mut all = self.pool.begin().await?;
        // A second writer waits here for the first, and then finds the row.
        let is_new = query(
            "INSERT INTO matches (id, kind, mode, date, time_ms, checksum, replay) VALUES ($1, $2, $3, $4, $5, $6, $7)
             ON CONFLICT (id) DO NOTHING",
        )
        .bind(&outcome.id)
        .bind(kind_word(outcome.kind))
        .bind(&outcome.mode)
        .bind(outcome.date as i64)
        .bind(outcome.time_ms as i64)
        .bind(&outcome.checksum)
        .bind(&outcome.replay)
        .execute(&mut *all)
        .await?;
        if is_new.rows_affected() > 0 {
            let known = lock_players(&mut all, outcome).await?;
            // One who has deleted their data meanwhile has no solo games.
            if outcome.kind == Kind::Solo && known.iter().all(Option::is_none) {
                return Ok(Vec::new());
            }
            write_seats(&mut all, outcome, &known).await?;
            if let (Some(board), [Some((player, _))]) = (board, &known[..]) {
                enter(&mut all, outcome, board, player).await?;
            }
        }
        all.commit().await?;
        self.standings(outcome, board).await
    }

    async fn standings(
        &self,
        outcome: &Outcome,
        board: Option<&Mode>,
    ) -> Result<Vec<(String, Standing)>> {
        let seats = query_as(
            "SELECT player, rating_before, rating_after FROM seats WHERE match_id = $1 AND player <> ''",
        );
        let (seats, mut standings): (Vec<(String, i64, i64)>, _) =
            (seats.bind(&outcome.id).fetch_all(&self.pool).await?, Vec::new());
        for (player, before, after) in seats {
            let standing = match board {
                None => Standing::Rated { before: before as i32, after: after as i32 },
                Some(board) => self.entered(outcome, board, &player).await?,
            };
            standings.push((player, standing));
        }
        Ok(standings)
    }

    async fn entered(&self, outcome: &Outcome, board: &Mode, player: &str) -> Result<Standing> {
        let since = |period| boards::start_of(period, outcome.date);
        let all_time = self.place(&board.name, since(Period::AllTime), player).await?;
        let lately = self.place(&board.name, since(boards::shortest_period(board)), player).await?;
        let entries =
            query_scalar("SELECT COUNT(*) FROM entries WHERE match_id = $1").bind(&outcome.id);
        let entries: i64 = entries.fetch_one(&self.pool).await?;
        Ok(match (all_time, lately, cost(outcome, board.rank)) {
            (Some(all_time), Some(lately), Some(_)) => {
                Standing::Entered { is_improved: entries > 0, all_time, lately }
            }
            _ => Standing::NotEntered,
        })
    }
}

fn cost(outcome: &Outcome, rank: Rank) -> Option<i64> {
    let seat = outcome.seats.first()?;
    boards::cost(boards::feat(rank, seat.score, outcome.time_ms, seat.won))
}

/// By seat. They are locked in the order of their ids, so that two writers never wait for each other.
async fn lock_players(all: &mut AnyConnection, outcome: &Outcome) -> Result<Vec<Option<Known>>> {
    let mut order: Vec<(&String, usize)> = outcome
        .seats
        .iter()
        .zip(0..)
        .filter_map(|(seat, index)| Some((seat.player.as_ref()?, index)))
        .collect();
    order.sort();
    let mut known = vec![None; outcome.seats.len()];
    for (id, index) in order {
        query("UPDATE players SET name = name WHERE id = $1").bind(id).execute(&mut *all).await?;
        let row = query_as(
            "SELECT rating, deviation, volatility, last_duel_date FROM players WHERE id = $1",
        )
        .bind(id);
        let row: Option<(f64, f64, f64, i64)> = row.fetch_optional(&mut *all).await?;
        known[index] = row.map(|(rating, deviation, volatility, last)| {
            let rested = if last > 0 { outcome.date.saturating_sub(last as u64) } else { 0 };
            (
                id.clone(),
                rating::after_rest(Glicko2Rating { rating, deviation, volatility }, rested),
            )
        });
    }
    Ok(known)
}

async fn write_seats(
    all: &mut AnyConnection,
    outcome: &Outcome,
    known: &[Option<Known>],
) -> Result<()> {
    // A player who has deleted their data is taken for a new one, so that a loss cannot be wiped out.
    let before: Vec<Glicko2Rating> =
        known.iter().map(|own| own.as_ref().map(|own| own.1).unwrap_or_default()).collect();
    let after = match (outcome.kind, &before[..], &outcome.seats[..]) {
        (Kind::Rated, &[one, other], [first, second]) => {
            rating::after_duel([one, other], [first.won, second.won]).into()
        }
        _ => before.clone(),
    };
    for (index, seat) in outcome.seats.iter().enumerate() {
        let player = known[index].as_ref().map_or("", |(id, _)| id);
        let numbers = [
            index as u64,
            seat.is_computer.into(),
            seat.won.into(),
            seat.rounds.into(),
            seat.score,
            seat.lines.into(),
            seat.pieces.into(),
            seat.place.into(),
        ];
        let mut insert = query(
            "INSERT INTO seats (match_id, player, name, rating_before, rating_after, seat, is_computer, won, rounds, score, lines, pieces, place)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)",
        )
        .bind(&outcome.id)
        .bind(player)
        // A ranked player's name is kept in one place.
        .bind(if seat.player.is_some() { "" } else { &seat.name })
        .bind(i64::from(shown(before[index].rating)))
        .bind(i64::from(shown(after[index].rating)));
        for number in numbers {
            insert = insert.bind(i64::try_from(number).unwrap_or(i64::MAX));
        }
        insert.execute(&mut *all).await?;
        if outcome.kind == Kind::Rated {
            query("UPDATE players SET rating = $1, deviation = $2, volatility = $3, last_duel = $4, last_duel_date = $5 WHERE id = $6")
                .bind(after[index].rating)
                .bind(after[index].deviation)
                .bind(after[index].volatility)
                .bind(&outcome.id)
                .bind(outcome.date as i64)
                .bind(player)
                .execute(&mut *all)
                .await?;
        }
    }
    Ok(())
}

async fn enter(
    all: &mut AnyConnection,
    outcome: &Outcome,
    board: &Mode,
    player: &str,
) -> Result<()> {
    let Some(cost) = cost(outcome, board.rank) else { return Ok(()) };
    query(
        "INSERT INTO entries (match_id, player, mode, date, cost) SELECT $1, $2, $3, $4, $5
         WHERE NOT EXISTS (SELECT 1 FROM entries WHERE player = $2 AND mode = $3 AND date >= $6 AND date <= $4 AND cost <= $5)",
    )
    .bind(&outcome.id)
    .bind(player)
    .bind(&board.name)
    .bind(outcome.date as i64)
    .bind(cost)
    .bind(boards::start_of(boards::shortest_period(board), outcome.date) as i64)
    .execute(all)
    .await
    .map(drop)
}
