//! The replays that are being sent. All who fetch a large one share one copy of it, and the copies
//! together have a limit, so slow readers cannot take the server's memory.

use std::net::IpAddr;
use std::sync::{Arc, Weak};

use axum::body::Bytes;
use fourfall_net::Refusal;
use fourfall_net::message::MatchId;
use fourfall_rooms::{Pool, Share};
use parking_lot::Mutex;
use tokio::sync::Semaphore;

/// A replay of up to this many bytes fits in its socket's buffer, so it is not held for its reader.
const SMALL: usize = 64 << 10;
const MOST_BYTES: usize = 64 << 20;
/// Reading one from the database takes several times its size.
const MOST_READS: usize = 2;

/// A replay has its players' names in it, and those can change.
pub type Version = (MatchId, Vec<String>);

pub struct Downloads {
    memory: Pool,
    reads: Semaphore,
    shared: Mutex<Vec<(Version, Weak<Large>)>>,
}

struct Large {
    bytes: Vec<u8>,
    _memory: Share,
}

/// One reader's hold on a large replay.
struct Hold(Arc<Large>);

impl AsRef<[u8]> for Hold {
    fn as_ref(&self) -> &[u8] {
        &self.0.bytes
    }
}

impl Default for Downloads {
    fn default() -> Self {
        let (memory, reads) = (Pool::new(MOST_BYTES), Semaphore::new(MOST_READS));
        Self { memory, reads, shared: Mutex::default() }
    }
}

impl Downloads {
    /// A copy that is already being sent, or else what `read` gives. `from` is its reader's address.
    pub async fn fetch(
        &self,
        version: &Version,
        from: IpAddr,
        read: impl Future<Output = Result<Vec<u8>, Refusal>>,
    ) -> Result<Bytes, Refusal> {
        let _turn = self.reads.acquire().await;
        match self.find(version) {
            Some(shared) => Ok(shared),
            None => self.hold(version.clone(), read.await?, from),
        }
    }

    fn find(&self, version: &Version) -> Option<Bytes> {
        let shared = self.shared.lock();
        let mut same = shared.iter().filter(|(own, _)| own == version);
        let large = same.find_map(|(_, large)| large.upgrade())?;
        Some(Bytes::from_owner(Hold(large)))
    }

    fn hold(&self, version: Version, mut bytes: Vec<u8>, from: IpAddr) -> Result<Bytes, Refusal> {
        if bytes.len() <= SMALL {
            return Ok(bytes.into());
        }
        if let Some(shared) = self.find(&version) {
            return Ok(shared);
        }
        bytes.shrink_to_fit();
        let memory = self.memory.take(from, bytes.len()).ok_or(Refusal::TooFast)?;
        let (large, mut shared) = (Arc::new(Large { bytes, _memory: memory }), self.shared.lock());
        shared.retain(|(_, other)| other.strong_count() > 0);
        shared.push((version, Arc::downgrade(&large)));
        Ok(Bytes::from_owner(Hold(large)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn readers_of_one_replay_share_it_and_one_address_cannot_fill_the_memory() {
        let downloads = Downloads::default();
        let fetch = |id: u64, name: &str, host: u8| {
            let version = (MatchId(id), vec![name.into()]);
            downloads.hold(version, vec![0; 4 << 20], [192, 0, 2, host].into())
        };
        let readers: Vec<Bytes> = (0..30).map(|host| fetch(0, "Ann", host).unwrap()).collect();
        assert!(readers.iter().all(|reader| reader.as_ptr() == readers[0].as_ptr()));
        assert_ne!(fetch(0, "Renamed", 0).unwrap().as_ptr(), readers[0].as_ptr());

        let others: Vec<Bytes> = (1..).map_while(|id| fetch(id, "Ann", 0).ok()).collect();
        assert_eq!((others.len(), fetch(99, "Ann", 0).err()), (5, Some(Refusal::TooFast)));
        assert!(fetch(99, "Ann", 1).is_ok());
        drop(others);
        assert!(fetch(99, "Ann", 0).is_ok());
    }
}
