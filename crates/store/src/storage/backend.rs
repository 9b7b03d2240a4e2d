//! Where the app keeps things. Hosts supply the disk or the browser's database; it knows neither.
//!
//! A name is a file at the top, such as `settings.toml`, or `FOLDER/FILE`.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use super::change::Batch;

/// No larger file is read or edited.
pub const FILE_LIMIT: usize = 1 << 30;

pub trait Storage {
    /// `None` if there is no such file. Reads at most one byte more than `limit`.
    ///
    /// A replay may have to be fetched first. The error is then [`io::ErrorKind::WouldBlock`], and
    /// a later call has it.
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>>;

    /// The file names in a folder, sorted. The top folder's name is empty.
    fn list(&self, folder: &str) -> Vec<String>;

    /// In bytes, or `None` if there is no such file.
    fn size(&self, name: &str) -> Option<u64>;

    /// A number that differs once the file has changed, whoever changed it.
    fn stamp(&self, name: &str) -> u64;

    /// What to call the file when telling a player, such as its path.
    fn locate(&self, name: &str) -> String;

    /// Begins to make all of the changes or none, even through a crash, and does not wait.
    /// Batches are made in the order in which they are given.
    fn commit(&self, batch: Batch) -> Receipt;

    /// Waits for every batch to end. Returns false if this storage cannot be waited for.
    fn finish(&self) -> bool;
}

/// How far a batch has come. The storage keeps a clone, and fills it in.
#[derive(Clone, Default)]
pub struct Receipt(Arc<(AtomicUsize, OnceLock<io::Result<()>>)>);

impl Receipt {
    /// One more of the batch's changes is ready.
    pub fn count_one(&self) {
        self.0.0.fetch_add(1, Ordering::Relaxed);
    }

    pub fn end(&self, result: io::Result<()>) {
        _ = self.0.1.set(result);
    }

    pub fn count(&self) -> usize {
        self.0.0.load(Ordering::Relaxed)
    }

    /// `None` until it has ended.
    pub fn result(&self) -> Option<&io::Result<()>> {
        self.0.1.get()
    }
}
