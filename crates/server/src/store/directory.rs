//! Which node has each room. A node holds all its codes under one lease, by the database's clock.

use fourfall_net::ranking::{Listing, PublicRoom};
use fourfall_net::{Code, Server};
use sqlx::Result;

use super::Store;
use super::transaction::values;
use super::window::Window;

/// In seconds. A node renews its lease every second, and is forgotten a minute after it has ended.
pub(super) const LEASE: u64 = 5;
const FORGOTTEN_AFTER: u64 = 60;

impl Store {
    /// It reads the clock too. Returns false if the node was not known, so that none of its rooms are.
    pub async fn renew(&self, node: &str, address: &Server) -> Result<bool> {
        let mut db = self.writing().await?;
        self.read_clock(&mut db).await?;
        let ends = self.date() + LEASE;
        let renew = "UPDATE nodes SET lease_ends = $1 WHERE id = $2";
        let is_known = db.run(renew, values![ends, node]).await? > 0;
        if !is_known {
            db.insert("nodes", vec![values![node, address.to_string(), ends]]).await?;
        }
        db.commit().await.map(|()| is_known)
    }

    /// Ends its lease at once.
    pub async fn retire(&self, node: &str) -> Result<()> {
        self.writing()
            .await?
            .finish("DELETE FROM nodes WHERE id = $1", values![node])
            .await
            .map(drop)
    }

    pub async fn forget_dead_nodes(&self) -> Result<()> {
        let (mut db, long_ago) =
            (self.writing().await?, self.date().saturating_sub(FORGOTTEN_AFTER));
        db.run("DELETE FROM nodes WHERE lease_ends < $1", values![long_ago]).await?;
        db.run("DELETE FROM rooms WHERE node NOT IN (SELECT id FROM nodes)", values![]).await?;
        db.run("DELETE FROM queue WHERE node NOT IN (SELECT id FROM nodes)", values![]).await?;
        db.commit().await
    }

    /// A few live nodes at other addresses than `own`.
    pub async fn neighbours(&self, own: &Server) -> Result<Vec<Server>> {
        let sql = "SELECT address FROM nodes WHERE address <> $1 AND lease_ends >= $2 ORDER BY id LIMIT 2";
        let others: Vec<(String,)> =
            self.reading().await?.all(sql, values![own.to_string(), self.date()]).await?;
        Ok(others.iter().filter_map(|(address,)| Server::read(address).ok()).collect())
    }

    /// Returns whether the code was free.
    pub async fn claim(&self, code: Code, node: &str) -> Result<bool> {
        let claim = "INSERT INTO rooms (code, node) VALUES ($1, $2) ON CONFLICT (code) DO NOTHING";
        Ok(self.writing().await?.finish(claim, values![code.to_string(), node]).await? > 0)
    }

    pub async fn publish(
        &self,
        code: Code,
        node: &str,
        listing: Option<&PublicRoom>,
    ) -> Result<()> {
        let (host, mode) = listing.map_or(("", ""), |own| (&own.host, &own.mode));
        let [players, seats, is_playing] =
            listing.map_or([0; 3], |own| [own.players, own.seats, own.is_playing.into()]);
        let publish = self.writing().await?.finish(
            "INSERT INTO rooms (code, node, host, mode, players, seats, is_playing) VALUES ($1, $2, $3, $4, $5, $6, $7)
             ON CONFLICT (code) DO UPDATE SET host = $3, mode = $4, players = $5, seats = $6, is_playing = $7 WHERE rooms.node = $2",
            values![code.to_string(), node, host, mode, players, seats, is_playing],
        );
        publish.await.map(drop)
    }

    pub async fn release(&self, code: Code, node: &str) -> Result<()> {
        let release = "DELETE FROM rooms WHERE code = $1 AND node = $2";
        self.writing().await?.finish(release, values![code.to_string(), node]).await.map(drop)
    }

    /// The live node that has that code.
    pub async fn owner(&self, code: Code) -> Result<Option<Server>> {
        let sql = "SELECT address FROM rooms JOIN nodes ON nodes.id = node WHERE code = $1 AND lease_ends >= $2";
        let address: Option<(String,)> =
            self.reading().await?.optional(sql, values![code.to_string(), self.date()]).await?;
        Ok(address.and_then(|(address,)| Server::read(&address).ok()))
    }

    /// Those that are waiting come first, and of those the fullest.
    pub async fn public_rooms(&self, window: Window) -> Result<Listing<PublicRoom>> {
        let mut db = self.reading().await?;
        let rows = db.all(
            "SELECT code, host, mode, players, seats, is_playing FROM rooms
             WHERE seats > 0 AND node IN (SELECT id FROM nodes WHERE lease_ends >= $1)
             ORDER BY is_playing, players DESC, code LIMIT $2 OFFSET $3",
            values![self.date(), window.limit(), window.offset()],
        );
        type Row = (String, String, String, i64, i64, i64);
        let rows: Vec<Row> = rows.await?;
        let room = |(code, host, mode, players, seats, is_playing): Row| {
            let (code, is_playing) = (Code::read(&code).ok()?, is_playing != 0);
            Some(PublicRoom {
                code,
                host,
                mode,
                players: players as u32,
                seats: seats as u32,
                is_playing,
            })
        };
        Ok(Listing::of(rows.into_iter().filter_map(room).collect(), window.rows))
    }
}
