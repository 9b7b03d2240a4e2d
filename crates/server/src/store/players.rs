//! Players: a name, the hash of a key, and a rating.

use fourfall_net::identity::Key;
use fourfall_rooms::random;
use skillratings::glicko2::Glicko2Rating;
use sqlx::{Result, query, query_as};

use super::Store;
use crate::rating::shown;

pub struct Player {
    pub id: String,
    pub name: String,
    pub is_banned: bool,
    pub rating: i32,
    pub has_duelled: bool,
}

type Row = (String, String, i64, f64, String);

impl From<Row> for Player {
    fn from((id, name, is_banned, rating, last_duel): Row) -> Self {
        Self {
            id,
            name,
            is_banned: is_banned != 0,
            rating: shown(rating),
            has_duelled: !last_duel.is_empty(),
        }
    }
}

fn hash(key: &Key) -> String {
    hex::encode(key.hash().0)
}

impl Store {
    pub async fn player(&self, key: &Key) -> Result<Option<Player>> {
        let found = query_as(
            "SELECT id, name, is_banned, rating, last_duel FROM players WHERE key_hash = $1",
        );
        Ok(found.bind(hash(key)).fetch_optional(&self.pool).await?.map(|row: Row| row.into()))
    }

    /// Makes the player with that key, or gives them the name that they now go by.
    pub async fn enrol(&self, key: &Key, name: &str) -> Result<Player> {
        let Glicko2Rating { rating, deviation, volatility } = Glicko2Rating::new();
        query(
            "INSERT INTO players (id, key_hash, name, rating, deviation, volatility) VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT (key_hash) DO UPDATE SET name = excluded.name WHERE players.is_name_fixed = 0",
        )
        .bind(format!("{:016x}", random()))
        .bind(hash(key))
        .bind(name)
        .bind(rating)
        .bind(deviation)
        .bind(volatility)
        .execute(&self.pool)
        .await?;
        self.player(key).await?.ok_or(sqlx::Error::RowNotFound)
    }

    /// Those whose names have `text` in them, best first.
    pub async fn players_named(&self, text: &str) -> Result<Vec<Player>> {
        let all = query_as(
            "SELECT id, name, is_banned, rating, last_duel FROM players ORDER BY rating DESC, id",
        );
        let (all, text): (Vec<Row>, _) = (all.fetch_all(&self.pool).await?, text.to_lowercase());
        Ok(all
            .into_iter()
            .map(Player::from)
            .filter(|player| player.name.to_lowercase().contains(&text))
            .collect())
    }

    /// This and the next return whether there is such a player.
    pub async fn rename(&self, id: &str, name: &str) -> Result<bool> {
        let change = query("UPDATE players SET name = $1, is_name_fixed = 1 WHERE id = $2")
            .bind(name)
            .bind(id);
        Ok(change.execute(&self.pool).await?.rows_affected() > 0)
    }

    pub async fn ban(&self, id: &str, is_banned: bool) -> Result<bool> {
        let change = query("UPDATE players SET is_banned = $1 WHERE id = $2")
            .bind(i64::from(is_banned))
            .bind(id);
        Ok(change.execute(&self.pool).await?.rows_affected() > 0)
    }

    /// Deletes them and their solo games. Their opponents keep their duels, against no name.
    pub async fn forget(&self, id: &str) -> Result<()> {
        let mut all = self.pool.begin().await?;
        for step in [
            "DELETE FROM players WHERE id = $1",
            "DELETE FROM queue WHERE player = $1",
            "DELETE FROM matches WHERE kind = 'solo' AND id IN (SELECT match_id FROM seats WHERE player = $1)",
            "UPDATE seats SET player = '' WHERE player = $1",
        ] {
            query(step).bind(id).execute(&mut *all).await?;
        }
        all.commit().await
    }
}
