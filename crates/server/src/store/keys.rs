//! What a database has of identity: its own id, and the hash of each player's key.

use fourfall_net::identity::{CommunityId, KeyHash};
use fourfall_rooms::random;
use sqlx::{Result, query, query_scalar};

use super::Store;

impl Store {
    /// It is made when first asked for. A database that already has players takes the id of one, so
    /// that a backup from just before then gets the same.
    pub async fn community(&self) -> Result<CommunityId> {
        let read = || query_scalar("SELECT min(id) FROM community").fetch_one(&self.pool);
        let mut id: Option<String> = read().await?;
        if id.is_none() {
            query(
                "INSERT INTO community (id) SELECT COALESCE((SELECT min(id) FROM players), $1)
                 WHERE NOT EXISTS (SELECT 1 FROM community) ON CONFLICT (id) DO NOTHING",
            )
            .bind(format!("{:016x}", random()))
            .execute(&self.pool)
            .await?;
            id = read().await?;
        }
        let id = id.ok_or(sqlx::Error::RowNotFound)?;
        Ok(CommunityId(u64::from_str_radix(&id, 16).unwrap_or_default()))
    }

    /// Those that start with these bytes: nearly always one, or none.
    pub async fn key_hashes(&self, start: [u8; 8]) -> Result<Vec<KeyHash>> {
        let bound = |rest: u8| hex::encode([&start[..], &[rest; 24]].concat());
        let found =
            query_scalar("SELECT key_hash FROM players WHERE key_hash BETWEEN $1 AND $2 LIMIT 4");
        let found: Vec<String> =
            found.bind(bound(0)).bind(bound(255)).fetch_all(&self.pool).await?;
        Ok(found.iter().filter_map(|text| hex::FromHex::from_hex(text).ok().map(KeyHash)).collect())
    }

    /// The old key stops working. Returns whether there is such a player.
    pub async fn replace_key(&self, player: &str, new: &KeyHash) -> Result<bool> {
        let change = query("UPDATE players SET key_hash = $1 WHERE id = $2")
            .bind(hex::encode(new.0))
            .bind(player);
        Ok(change.execute(&self.pool).await?.rows_affected() > 0)
    }
}
