//! Replaces one file so that a crash leaves the whole old one or the whole new one.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use fourfall_words::msg;
use tempfile::TempPath;

/// How the names of the game's own unfinished files begin.
pub const UNFINISHED: &str = ".tmp";
/// As on Linux.
const MOST_LINKS: usize = 40;

/// A new file that stands beside its place, and is removed if it is dropped.
pub struct Staged {
    pub file: TempPath,
    pub place: PathBuf,
}

/// Who can read a file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Readers {
    /// Whoever could read the old one, or else whoever the umask allows.
    Usual,
    Owner,
}

#[cfg(unix)]
fn create(path: &Path, readers: Readers) -> io::Result<File> {
    use std::os::unix::fs::OpenOptionsExt;
    let mode = if readers == Readers::Owner { 0o600 } else { 0o666 };
    File::options().write(true).create_new(true).mode(mode).open(path)
}

/// Here the user's own folders keep other users out.
#[cfg(not(unix))]
fn create(path: &Path, _: Readers) -> io::Result<File> {
    File::create_new(path)
}

/// The path that links lead to, whether or not a file is there yet. A link, as to a file that is
/// kept with other dotfiles, must stay a link.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = folder_of(&path).join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other(msg!("disk-circle")))
}

/// Whether a file's name is that of one of the game's own unfinished files.
pub fn is_unfinished(file: &str) -> bool {
    let tag = file.strip_prefix(UNFINISHED);
    tag.is_some_and(|tag| tag.len() == 6 && tag.chars().all(char::is_alphanumeric))
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."))
}

/// Writes the new file under a name that starts with `prefix`. Unless `sync` is set, the caller
/// must see that it reaches the disk.
pub fn stage(
    path: &Path,
    bytes: &[u8],
    prefix: &str,
    sync: bool,
    readers: Readers,
) -> io::Result<Staged> {
    let place = behind_links(path)?;
    let old = fs::metadata(&place).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return Err(io::Error::other(msg!("disk-not-a-file", path = place.display().to_string())));
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::other(msg!("disk-read-only", path = place.display().to_string())));
    }
    fs::create_dir_all(folder_of(&place))?;
    let made = tempfile::Builder::new()
        .prefix(prefix)
        .make_in(folder_of(&place), |path| create(path, readers));
    let (mut file, path) = made?.into_parts();
    if let Some(old) = old.filter(|_| readers == Readers::Usual) {
        file.set_permissions(old.permissions())?;
    }
    file.write_all(bytes)?;
    if sync {
        file.sync_all()?;
    }
    Ok(Staged { file: path, place })
}

/// Makes the renames and removals in a folder last through a power cut, where the system allows it.
pub fn sync_folder(folder: &Path) {
    _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// Writes a file that the player named. What is not a regular file, such as a pipe, is written to
/// and never replaced.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|old| !old.is_file()) {
        return File::options().write(true).open(path)?.write_all(bytes);
    }
    let Staged { file, place } = stage(path, bytes, ".fourfall-", true, Readers::Usual)?;
    file.persist(&place)?;
    sync_folder(folder_of(&place));
    Ok(())
}
