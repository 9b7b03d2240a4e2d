//! Which files only their owner may read.

use super::names::{EXPORTS, is_or_copies, split};
use super::{keys, tickets};

/// Where the program was left. It holds whatever was half typed, which may be a recovery code.
pub const PLACE_FILE: &str = "place.json";

/// Whether a file may hold a secret. Exports by an earlier release hold the player's keys.
pub fn is_private(name: &str) -> bool {
    name == PLACE_FILE
        || is_or_copies(name, keys::FILE)
        || is_or_copies(name, tickets::FILE)
        || split(name).0 == EXPORTS
}
