//! Players: a name, the hash of a key, and a rating.

use fourfall_net::identity::Key;
use fourfall_net::ranking::PROVISIONAL_DUELS;
use fourfall_rooms::random;
use skillratings::glicko2::Glicko2Rating;
use sqlx::Result;

use super::transaction::values;
use super::{Store, entries, places};
use crate::rating::shown;

pub struct Player {
    pub id: String,
    pub name: String,
    pub is_banned: bool,
    pub rating: i32,
    pub has_duelled: bool,
    /// Their rating is provisional until this is 0.
    pub duels_to_go: u32,
}

type Row = (String, String, i64, f64, String, i64);

impl From<Row> for Player {
    fn from((id, name, is_banned, rating, last_duel, duels_to_go): Row) -> Self {
        Self {
            id,
            name,
            is_banned: is_banned != 0,
            rating: shown(rating),
            has_duelled: !last_duel.is_empty(),
            duels_to_go: duels_to_go as u32,
        }
    }
}

fn hash(key: &Key) -> String {
    hex::encode(key.hash().0)
}

impl Store {
    pub async fn player(&self, key: &Key) -> Result<Option<Player>> {
        let sql = "SELECT id, name, is_banned, rating, last_duel, duels_to_go FROM players WHERE key_hash = $1";
        let found: Option<Row> = self.reading().await?.optional(sql, values![hash(key)]).await?;
        Ok(found.map(Player::from))
    }

    /// Makes the player with that key, or gives them the name that they now go by.
    pub async fn enrol(&self, key: &Key, name: &str) -> Result<Player> {
        let Glicko2Rating { rating, deviation, volatility } = Glicko2Rating::new();
        let id = format!("{:016x}", random());
        let enrol = self.writing().await?.finish(
            "INSERT INTO players (id, key_hash, name, rating, deviation, volatility, duels_to_go)
             VALUES ($1, $2, $3, $4, $5, $6, $7)
             ON CONFLICT (key_hash) DO UPDATE SET name = excluded.name WHERE players.is_name_fixed = 0",
            values![id, hash(key), name, rating, deviation, volatility, PROVISIONAL_DUELS],
        );
        enrol.await?;
        self.player(key).await?.ok_or(sqlx::Error::RowNotFound)
    }

    /// Gives them the name that they now go by. Returns false if an operator has fixed their name.
    pub async fn take_name(&self, id: &str, name: &str) -> Result<bool> {
        let change = "UPDATE players SET name = $1 WHERE id = $2 AND is_name_fixed = 0";
        Ok(self.writing().await?.finish(change, values![name, id]).await? > 0)
    }

    /// Those whose names have `text` in them, best first.
    pub async fn players_named(&self, text: &str) -> Result<Vec<Player>> {
        let sql = "SELECT id, name, is_banned, rating, last_duel, duels_to_go FROM players ORDER BY rating DESC, id";
        let all: Vec<Row> = self.reading().await?.all(sql, values![]).await?;
        let text = text.to_lowercase();
        Ok(all
            .into_iter()
            .map(Player::from)
            .filter(|player| player.name.to_lowercase().contains(&text))
            .collect())
    }

    /// This and the next return whether there is such a player.
    pub async fn rename(&self, id: &str, name: &str) -> Result<bool> {
        let change = "UPDATE players SET name = $1, is_name_fixed = 1 WHERE id = $2";
        Ok(self.writing().await?.finish(change, values![name, id]).await? > 0)
    }

    pub async fn ban(&self, id: &str, is_banned: bool) -> Result<bool> {
        let mut db = self.writing_alone().await?;
        let changed = db
            .run("UPDATE players SET is_banned = $1 WHERE id = $2", values![is_banned, id])
            .await?;
        entries::list_again(&mut db, id, self.date()).await?;
        db.commit().await.map(|()| changed > 0)
    }

    /// Deletes them, and hides their solo games until [`Store::prune`] has deleted those. Their
    /// opponents keep their duels, against no name.
    pub async fn forget(&self, id: &str) -> Result<()> {
        let mut db = self.writing_alone().await?;
        places::remove(&mut db, id).await?;
        for step in [
            "DELETE FROM players WHERE id = $1",
            "DELETE FROM queue WHERE player = $1",
            "INSERT INTO forgotten VALUES ($1) ON CONFLICT DO NOTHING",
        ] {
            db.run(step, values![id]).await?;
        }
        db.commit().await
    }
}
