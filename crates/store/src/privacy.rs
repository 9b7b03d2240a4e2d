//! Which files only their owner may read.

use super::names::{EXPORTS, is_or_copies, split};
use super::{keys, tickets};

/// Whether a file may hold a secret. Exports by an earlier release hold the player's keys.
pub fn is_private(name: &str) -> bool {
    is_or_copies(name, keys::FILE) || is_or_copies(name, tickets::FILE) || split(name).0 == EXPORTS
}
