//! Reads the folders whose files people write: modes and packs.

use fourfall_modes::toml_tree::SIZE_LIMIT;

use super::export::Files;
use super::names::join;
use super::storage::SafeStorage;

/// Stands for a file that cannot be read. It is not text, so the file counts as broken.
const UNREAD: [u8; 1] = [0xff];

/// Every file in the folder, by storage name. One that was not [read whole](is_whole) still has its name.
pub fn files(store: &SafeStorage, folder: &str) -> Files {
    let read = |name: String| {
        let bytes = store.read(&name, SIZE_LIMIT).ok().flatten();
        (name, bytes.unwrap_or(UNREAD.into()))
    };
    store.list(folder).iter().map(|file| read(join(folder, file))).collect()
}

/// Whether those bytes from [`files`] are all of their file. No other file may be replaced, as no
/// true copy of it can be kept.
pub fn is_whole(bytes: &[u8]) -> bool {
    bytes != UNREAD && bytes.len() <= SIZE_LIMIT
}
