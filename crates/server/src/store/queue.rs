//! The players of every node who are waiting for a quick match.

use fourfall_net::message::Token;
use fourfall_net::{Code, Server};
use sqlx::Result;

use super::Store;
use super::players::Player;
use super::transaction::values;

#[derive(Clone, Debug)]
pub struct Waiter {
    pub player: String,
    /// Another each time that they join the queue.
    pub ticket: String,
    pub node: String,
    pub name: String,
    pub rating: i64,
    /// A Unix time, by the database's clock.
    pub since: u64,
    /// Once they have been paired: the address, code and token of their seat.
    pub room: Option<(String, Code, Token)>,
}

impl Store {
    /// It takes the place of any earlier ticket of theirs.
    pub async fn enqueue(&self, player: &Player, ticket: &str, node: &str) -> Result<()> {
        let enqueue = self.writing().await?.finish(
            "INSERT INTO queue (player, ticket, node, name, rating, since) VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT (player) DO UPDATE SET ticket = $2, node = $3, name = $4, rating = $5, since = $6, room_code = ''",
            values![&player.id, ticket, node, &player.name, player.rating, self.date()],
        );
        enqueue.await.map(drop)
    }

    pub async fn dequeue(&self, player: &str, ticket: &str) -> Result<()> {
        let dequeue = "DELETE FROM queue WHERE player = $1 AND ticket = $2";
        self.writing().await?.finish(dequeue, values![player, ticket]).await.map(drop)
    }

    /// Those of live nodes, in one order that every node agrees on: the longest wait first.
    pub async fn waiters(&self) -> Result<Vec<Waiter>> {
        let mut db = self.reading().await?;
        let rows = db.all(
            "SELECT player, ticket, node, name, rating, since, room_address, room_code, room_token
             FROM queue JOIN nodes ON nodes.id = node WHERE lease_ends >= $1 ORDER BY since, player",
            values![self.date()],
        );
        type Row = (String, String, String, String, i64, i64, String, String, String);
        let waiter = |(player, ticket, node, name, rating, since, address, code, token): Row| {
            let token = hex::decode(token).ok().and_then(|bytes| bytes.try_into().ok()).map(Token);
            let room =
                Code::read(&code).ok().zip(token).map(|(code, token)| (address, code, token));
            Waiter { player, ticket, node, name, rating, since: since as u64, room }
        };
        Ok(rows.await?.into_iter().map(waiter).collect())
    }

    /// Gives both their seats or, if either has gone or been paired meanwhile, neither.
    pub async fn seat_pair(
        &self,
        mut pair: [(&Waiter, Token); 2],
        address: &Server,
        code: Code,
    ) -> Result<bool> {
        pair.sort_by_key(|(waiter, _)| &waiter.player);
        let mut db = self.writing().await?;
        for (Waiter { player, ticket, .. }, token) in pair {
            let seated = db.run(
                "UPDATE queue SET room_address = $1, room_code = $2, room_token = $3
                 WHERE player = $4 AND ticket = $5 AND room_code = ''",
                values![
                    address.to_string(),
                    code.to_string(),
                    hex::encode(token.0),
                    player,
                    ticket
                ],
            );
            if seated.await? == 0 {
                return Ok(false);
            }
        }
        db.commit().await.map(|()| true)
    }
}
