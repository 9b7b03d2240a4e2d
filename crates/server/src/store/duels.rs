//! What a duel does to its players' ratings.

use fourfall_net::ranking::{RATED_MODE, Standing};
use skillratings::glicko2::Glicko2Rating;
use sqlx::Result;

use super::places::{self, Board, Keep, Row};
use super::transaction::{Transaction, values};
use crate::boards::DAY;
use crate::outcome::Outcome;
use crate::rating::{self, Skill};

/// A player as of a match.
pub struct Known {
    pub id: String,
    pub skill: Skill,
    pub is_banned: bool,
    last_duel_date: u64,
}

/// `None` if they have deleted their data.
pub async fn known(db: &mut Transaction, id: &str, date: u64) -> Result<Option<Known>> {
    let row = db.optional(
        "SELECT rating, deviation, volatility, duels_to_go, is_banned, last_duel_date
         FROM players WHERE id = $1",
        values![id],
    );
    let row: Option<(f64, f64, f64, i64, i64, i64)> = row.await?;
    Ok(row.map(|(rating, deviation, volatility, duels_to_go, is_banned, last)| {
        let rested = if last > 0 { date.saturating_sub(last as u64) } else { 0 };
        let rating = rating::after_rest(Glicko2Rating { rating, deviation, volatility }, rested);
        Known {
            id: id.into(),
            skill: Skill { rating, duels_to_go: duels_to_go as u32 },
            is_banned: is_banned != 0,
            last_duel_date: last as u64,
        }
    }))
}

/// Counts a duel. Returns how many the two had already played that day.
pub async fn meet(db: &mut Transaction, mut ids: [&str; 2], date: u64) -> Result<u32> {
    ids.sort_unstable();
    let duels = db.one(
        "INSERT INTO meetings VALUES ($1, $2, $3, 1)
         ON CONFLICT (day, one, other) DO UPDATE SET duels = meetings.duels + 1 RETURNING duels",
        values![date / DAY, ids[0], ids[1]],
    );
    duels.await.map(|(duels,): (i64,)| duels as u32 - 1)
}

pub async fn rate(
    db: &mut Transaction,
    player: &Known,
    after: Skill,
    duel: &Outcome,
) -> Result<()> {
    let Glicko2Rating { rating, deviation, volatility } = after.rating;
    // A result that waited in an outbox may be older than their last.
    let date = duel.date.max(player.last_duel_date);
    db.run(
        "UPDATE players SET rating = $2, deviation = $3, volatility = $4, duels_to_go = $5,
         last_duel = $6, last_duel_date = $7 WHERE id = $1",
        values![&player.id, rating, deviation, volatility, after.duels_to_go, &duel.id, date],
    )
    .await?;
    if !after.is_provisional() && !player.is_banned {
        let row = Row::of_rating(player.id.clone(), duel.id.clone(), date, rating);
        places::put(db, &Board::all(RATED_MODE, date), &row, Keep::Newer).await?;
    }
    Ok(())
}

/// What a stored duel did to each of its players, by id.
pub async fn standings(
    db: &mut Transaction,
    id: &str,
    is_repeat: bool,
) -> Result<Vec<(String, Standing)>> {
    let seats = db.all(
        "SELECT player, rating_before, rating_after, duels_to_go
         FROM seats JOIN players ON players.id = player WHERE match_id = $1",
        values![id],
    );
    let standing = |(player, before, after, duels_to_go): (String, i64, i64, i64)| {
        let (before, after, duels_to_go) = (before as i32, after as i32, duels_to_go as u32);
        (player, Standing::Rated { before, after, duels_to_go, is_repeat })
    };
    Ok(seats.await?.into_iter().map(standing).collect())
}
