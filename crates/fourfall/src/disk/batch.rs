//! Makes a batch of changes all or not at all, while no other running copy writes.
//!
//! Every new file is first written beside its place. Where there is more than one step, a journal
//! then lists the renames and removals, and whoever finds it after a crash completes them.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::path::Path;
use std::sync::Once;
use std::time::Duration;
use std::{io, thread};

use fourfall_store::names::{EXPORTS, MODES, PACKS, REPLAYS, SAVES, join};
use fourfall_store::privacy::is_private;
use fourfall_store::{Batch, FILE_LIMIT, Receipt};
use fourfall_words::msg;

use super::folders::Folders;
use super::replace::{Readers, Staged, UNFINISHED, folder_of, is_unfinished, stage, sync_folder};
use crate::files::read_if_there;

const JOURNAL: &str = ".journal";
/// Another copy holds the lock only for a write. One that holds it this long has been stopped.
const LOCK_TRIES: u32 = 600;
const LOCK_PAUSE: Duration = Duration::from_millis(5);
/// On Linux, one sync of the whole disk is quicker than one for each of this many files.
const MANY_FILES: usize = 32;

/// A new file and its place, or with no new file, a place to clear.
type Step = (Option<OsString>, OsString);

pub fn make(folders: &Folders, batch: &Batch, receipt: &Receipt) -> io::Result<()> {
    static SWEPT: Once = Once::new();
    let _lock = lock(folders)?;
    complete_journal(folders)?;
    SWEPT.call_once(|| sweep(folders));
    let is_bulk = cfg!(target_os = "linux") && batch.len() > MANY_FILES;
    let (mut staged, mut removals) = (Vec::new(), Vec::new());
    for (name, change) in batch {
        let path = folders.path(name);
        let old = if change.is_edit() { read_if_there(&path, FILE_LIMIT)? } else { None };
        if old.as_ref().is_some_and(|old| old.len() > FILE_LIMIT) {
            return Err(io::Error::other(msg!("disk-too-large", name = name)));
        }
        match change.apply(old.clone()) {
            None => removals.push((None, path.into())),
            Some(new) if Some(&new) == old.as_ref() => {}
            Some(new) => {
                let readers = if is_private(name) { Readers::Owner } else { Readers::Usual };
                staged.push(stage(&path, &new, UNFINISHED, !is_bulk, readers)?);
            }
        }
        receipt.count_one();
    }
    let rename = |own: &Staged| (Some(own.file.as_os_str().into()), own.place.clone().into());
    let steps: Vec<Step> = staged.iter().map(rename).chain(removals).collect();
    // Removals alone go without a journal, as they must work on a full disk.
    if !staged.is_empty() && steps.len() > 1 {
        if is_bulk {
            sync_disks(&steps)?;
        }
        let text = serde_json::to_vec(&steps)?;
        let journal = stage(&folders.path(JOURNAL), &text, UNFINISHED, true, Readers::Owner)?;
        journal.file.persist(&journal.place)?;
        sync_folder(&folders.data);
    } else if is_bulk {
        sync_disks(&steps)?;
    }
    let taken = take_steps(&steps);
    remove_if_there(&folders.path(JOURNAL)).and(taken)
}

/// Completes a batch that a crash cut short, if there is one.
pub fn recover(folders: &Folders) -> io::Result<()> {
    if folders.path(JOURNAL).exists() {
        let _lock = lock(folders)?;
        complete_journal(folders)?;
    }
    Ok(())
}

fn complete_journal(folders: &Folders) -> io::Result<()> {
    let path = folders.path(JOURNAL);
    let Some(text) = read_if_there(&path, FILE_LIMIT)? else { return Ok(()) };
    let mut steps: Vec<Step> = serde_json::from_slice(&text).unwrap_or_default();
    steps.retain(|(new, _)| new.as_ref().is_none_or(|new| Path::new(new).exists()));
    let taken = take_steps(&steps);
    remove_if_there(&path).and(taken)
}

/// Stops at the first that fails, so that nothing is removed whose successor is not in place.
fn take_steps(steps: &[Step]) -> io::Result<()> {
    for (new, place) in steps {
        match new {
            Some(new) => fs::rename(new, place)?,
            None => remove_if_there(Path::new(place))?,
        }
    }
    for folder in folders_of(steps) {
        sync_folder(folder);
    }
    Ok(())
}

fn folders_of(steps: &[Step]) -> BTreeSet<&Path> {
    steps.iter().map(|(_, place)| folder_of(Path::new(place))).collect()
}

fn remove_if_there(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        removed => removed,
    }
}

#[cfg(target_os = "linux")]
fn sync_disks(steps: &[Step]) -> io::Result<()> {
    for folder in folders_of(steps).into_iter().flat_map(File::open) {
        rustix::fs::syncfs(folder)?;
    }
    Ok(())
}

/// Here each file was synced as it was written.
#[cfg(not(target_os = "linux"))]
fn sync_disks(_: &[Step]) -> io::Result<()> {
    Ok(())
}

/// Removes the unfinished files that a killed copy left.
fn sweep(folders: &Folders) {
    let inner =
        [MODES, PACKS, REPLAYS, SAVES, EXPORTS].map(|folder| folders.path(&join(folder, "")));
    for folder in inner.iter().chain([&folders.config, &folders.data]) {
        for entry in folder.read_dir().into_iter().flatten().flatten() {
            if entry.file_name().to_str().is_some_and(is_unfinished) {
                _ = fs::remove_file(entry.path());
            }
        }
    }
}

/// It is held until the file is dropped.
fn lock(folders: &Folders) -> io::Result<File> {
    fs::create_dir_all(&folders.data)?;
    let lock = File::options().append(true).read(true).create(true).open(folders.path(".lock"))?;
    for _ in 0..LOCK_TRIES {
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => thread::sleep(LOCK_PAUSE),
            // On a file system with no locks, saving unguarded is better than not saving.
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(lock),
        }
    }
    Err(io::ErrorKind::ResourceBusy.into())
}
