//! What a database has of identity: its own id, and the hash of each player's key.

use fourfall_net::identity::{CommunityId, KeyHash};
use fourfall_rooms::random;
use sqlx::Result;

use super::Store;
use super::transaction::values;

impl Store {
    /// It is made when first asked for. A database that already has players takes the id of one, so
    /// that a backup from just before then gets the same.
    pub async fn community(&self) -> Result<CommunityId> {
        let read = "SELECT id FROM community ORDER BY id LIMIT 1";
        let found: Option<(String,)> = self.reading().await?.optional(read, values![]).await?;
        let (id,) = match found {
            Some(id) => id,
            None => {
                let mut db = self.writing_alone().await?;
                db.run(
                    "INSERT INTO community (id) SELECT COALESCE((SELECT min(id) FROM players), $1)
                     WHERE NOT EXISTS (SELECT 1 FROM community)",
                    values![format!("{:016x}", random())],
                )
                .await?;
                let id = db.one(read, values![]).await?;
                db.commit().await?;
                id
            }
        };
        Ok(CommunityId(u64::from_str_radix(&id, 16).unwrap_or_default()))
    }

    /// Those that start with these bytes: nearly always one, or none.
    pub async fn key_hashes(&self, start: [u8; 8]) -> Result<Vec<KeyHash>> {
        let bound = |rest: u8| hex::encode([&start[..], &[rest; 24]].concat());
        let sql = "SELECT key_hash FROM players WHERE key_hash BETWEEN $1 AND $2 LIMIT 4";
        let found: Vec<(String,)> =
            self.reading().await?.all(sql, values![bound(0), bound(255)]).await?;
        Ok(found
            .iter()
            .filter_map(|(text,)| hex::FromHex::from_hex(text).ok().map(KeyHash))
            .collect())
    }

    /// The old key stops working. Returns whether there is such a player.
    pub async fn replace_key(&self, player: &str, new: &KeyHash) -> Result<bool> {
        let change = "UPDATE players SET key_hash = $1 WHERE id = $2";
        Ok(self.writing().await?.finish(change, values![hex::encode(new.0), player]).await? > 0)
    }
}
