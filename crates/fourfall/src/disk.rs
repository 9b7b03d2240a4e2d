//! The app's storage on a real disk. Nothing is created until something is written, and all writing
//! is done in the background.

mod batch;
mod folders;
#[cfg(unix)]
mod privacy;
mod replace;
#[cfg(test)]
mod tests;

use std::cell::Cell;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::thread::{self, JoinHandle};
use std::{fs, io};

use fourfall_store::{Batch, Receipt, Storage};
use fourfall_words::msg;

use crate::files::read_if_there;
use folders::Folders;

pub use replace::{folder_of, write_whole};

pub struct Disk {
    /// `None` if this user has no home.
    folders: Option<Folders>,
    /// The last thread to be given a batch. Each waits for the one before.
    writer: Cell<Option<JoinHandle<()>>>,
}

impl Disk {
    pub fn usual() -> Self {
        Self::in_folders(Folders::usual())
    }

    fn in_folders(folders: Option<Folders>) -> Self {
        if let Some(folders) = &folders {
            // Where that cannot be done now, the next batch does it or says why not.
            _ = batch::recover(folders);
            #[cfg(unix)]
            privacy::tighten(folders);
        }
        Self { folders, writer: Cell::new(None) }
    }

    fn metadata(&self, name: &str) -> Option<fs::Metadata> {
        fs::metadata(self.folders.as_ref()?.path(name)).ok()
    }
}

impl Storage for Disk {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        self.folders.as_ref().map_or(Ok(None), |folders| read_if_there(&folders.path(name), limit))
    }

    fn list(&self, folder: &str) -> Vec<String> {
        self.folders.as_ref().map(|folders| folders.list(folder)).unwrap_or_default()
    }

    fn size(&self, name: &str) -> Option<u64> {
        self.metadata(name).map(|file| file.len())
    }

    fn stamp(&self, name: &str) -> u64 {
        let mut hasher = DefaultHasher::new();
        if let Some(file) = self.metadata(name) {
            (file.len(), file.modified().ok()).hash(&mut hasher);
            // Each write makes a new file, which tells apart two within one tick of the clock.
            #[cfg(unix)]
            std::os::unix::fs::MetadataExt::ino(&file).hash(&mut hasher);
        }
        hasher.finish()
    }

    fn locate(&self, name: &str) -> String {
        self.folders.as_ref().map_or(name.into(), |own| own.path(name).to_string_lossy().into())
    }

    fn commit(&self, batch: Batch) -> Receipt {
        let receipt = Receipt::default();
        let Some(folders) = self.folders.clone() else {
            receipt.end(Err(io::Error::other(msg!("disk-no-home"))));
            return receipt;
        };
        let (earlier, filled) = (self.writer.take(), receipt.clone());
        let write = move || {
            if let Some(earlier) = earlier {
                _ = earlier.join();
            }
            filled.end(batch::make(&folders, &batch, &filled));
        };
        match thread::Builder::new().spawn(write) {
            Ok(writer) => self.writer.set(Some(writer)),
            Err(error) => receipt.end(Err(error)),
        }
        receipt
    }

    fn finish(&self) -> bool {
        self.writer.take().is_none_or(|writer| writer.join().is_ok())
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        self.finish();
    }
}
