//! Keeps other users from secrets that an earlier release, or a copy by hand, left open.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use fourfall_store::names::{EXPORTS, join};
use fourfall_store::privacy::is_private;

use super::folders::Folders;
use super::replace::is_unfinished;

const OTHER_USERS: u32 = 0o077;

pub fn tighten(folders: &Folders) {
    for folder in ["", EXPORTS] {
        for entry in folders.data.join(folder).read_dir().into_iter().flatten().flatten() {
            let file = entry.file_name().to_string_lossy().into_owned();
            // An unfinished file that a kill left may be a copy of any other.
            if (is_private(&join(folder, &file)) || is_unfinished(&file))
                && let Ok(metadata) = fs::metadata(entry.path())
                && metadata.is_file()
                && let mode = metadata.permissions().mode()
                && mode & OTHER_USERS != 0
            {
                // It fails only for another user's file, or on a disk with no permissions.
                _ = fs::set_permissions(entry.path(), Permissions::from_mode(mode & !OTHER_USERS));
            }
        }
    }
}
