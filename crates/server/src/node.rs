//! All that the parts of one running server share.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use axum::body::Bytes;
use fourfall_net::identity::CommunityId;
use fourfall_net::message::MatchId;
use fourfall_net::ranking::PublicRoom;
use fourfall_net::{Code, Refusal, Server};
use fourfall_rooms::random;
use parking_lot::Mutex;
use tokio::runtime::Handle;
use tokio::sync::Notify;

use crate::boards::Boards;
use crate::downloads::{Downloads, Version};
use crate::outbox::Outbox;
use crate::pairing::Waiting;
use crate::store::Store;
use crate::store::players::Player;

/// A database that takes longer than this is taken to be away.
const PATIENCE: Duration = Duration::from_secs(5);

pub struct Node {
    /// Another at each start.
    pub id: String,
    /// Where players reach it.
    pub address: Server,
    pub store: Arc<Store>,
    pub outbox: Outbox,
    pub downloads: Downloads,
    /// Where work with the database runs. It is not where rooms do.
    pub runtime: Handle,
    pub boards: Boards,
    pub waiting: Waiting,
    /// Its rooms as the database has them, each with its listing if it is public.
    pub published: Mutex<HashMap<Code, Option<PublicRoom>>>,
    /// As the database last gave it.
    pub community: Mutex<CommunityId>,
    pub neighbours: Mutex<Vec<Server>>,
    /// There is something to prune that should not wait.
    pub untidy: Notify,
    pub has_database: AtomicBool,
    pub matches_stored: AtomicU64,
    pub database_errors: AtomicU64,
}

impl Node {
    pub fn new(store: Store, outbox: Outbox, address: Server) -> Self {
        Self {
            id: format!("{:016x}", random()),
            address,
            store: Arc::new(store),
            outbox,
            downloads: Downloads::default(),
            runtime: Handle::current(),
            boards: Boards::new(),
            waiting: Waiting::default(),
            published: Mutex::default(),
            community: Mutex::new(CommunityId(0)),
            neighbours: Mutex::default(),
            untidy: Notify::new(),
            has_database: AtomicBool::new(true),
            matches_stored: AtomicU64::new(0),
            database_errors: AtomicU64::new(0),
        }
    }

    /// Waits a while for some work of the database's. A failure is logged, and counted.
    pub async fn ask<T>(&self, work: impl Future<Output = sqlx::Result<T>>) -> Result<T, Refusal> {
        let done =
            tokio::time::timeout(PATIENCE, work).await.unwrap_or(Err(sqlx::Error::PoolTimedOut));
        done.map_err(|error| {
            self.database_errors.fetch_add(1, Ordering::Relaxed);
            if self.has_database() {
                tracing::warn!(%error, "the database failed");
            }
            Refusal::DatabaseAway
        })
    }

    /// `from` is the address of its reader.
    pub async fn replay(
        &self,
        id: MatchId,
        asker: Option<&Player>,
        from: IpAddr,
    ) -> Result<Bytes, Refusal> {
        let asker = asker.map(|own| own.id.as_str());
        if self.ask(self.store.is_withheld(id, asker, &self.boards)).await? {
            return Err(Refusal::DailyWithheld);
        }
        let stored = self.ask(self.store.stored(id)).await?.ok_or(Refusal::NoSuchMatch)?;
        let version: Version = (id, stored.players.into_iter().map(|seat| seat.name).collect());
        let read = async {
            self.ask(self.store.replay(id, &version.1)).await?.ok_or(Refusal::NoSuchMatch)
        };
        self.downloads.fetch(&version, from, read).await
    }

    /// Whether its lease was last renewed.
    pub fn has_database(&self) -> bool {
        self.has_database.load(Ordering::Relaxed)
    }
}
