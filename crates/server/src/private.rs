//! Keeps the server's files from everyone but their owner.

use std::fs::{self, DirBuilder, OpenOptions};
use std::io;
use std::path::{Path, PathBuf};

/// Makes it if it is not there. One that holds anything but what `is_own` names is shared with
/// something else, and is left as it is.
pub fn folder(folder: &Path, is_own: impl Fn(&str) -> bool) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    if fs::read_dir(folder)?.flatten().all(|entry| is_own(&entry.file_name().to_string_lossy())) {
        close(folder);
    }
    Ok(())
}

/// Makes an empty file, unless there is one.
pub fn file(path: &Path) -> io::Result<()> {
    if !path.try_exists()? {
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        options.append(true).create(true).open(path)?;
    }
    Ok(())
}

/// Makes it if it is not there. SQLite gives each new log the permissions of its database.
pub fn database(path: &Path) -> io::Result<()> {
    file(path)?;
    let file = path.canonicalize()?;
    if file.is_file() {
        for ending in ["", "-wal", "-shm"] {
            close(&beside(&file, ending));
        }
    }
    Ok(())
}

/// The path with `ending` added to its name.
pub fn beside(file: &Path, ending: &str) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

/// What is absent, or somebody else's, cannot be changed and is no error.
#[cfg(unix)]
pub fn close(path: &Path) {
    use std::os::unix::fs::PermissionsExt;
    if let Ok(about) = fs::metadata(path) {
        _ = fs::set_permissions(
            path,
            fs::Permissions::from_mode(about.permissions().mode() & !0o077),
        );
    }
}

/// On Windows a user's data folder is already theirs alone.
#[cfg(not(unix))]
pub fn close(_: &Path) {}
