//! A key as a device keeps it.

use serde::{Deserialize, Serialize};

use super::key::Key;
use crate::address::Server;

/// Tells one database from another. It is no secret, and any server could claim it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CommunityId(pub u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HeldKey {
    pub key: Key,
    /// The address that gave it out, or that its recovery code was entered for.
    pub origin: Server,
    pub state: KeyState,
    /// These two are known once a server has recognised it.
    pub community: Option<CommunityId>,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum KeyState {
    InUse,
    /// The player has chosen another, and can come back to this.
    Spare,
    /// The player's own, which no server has yet placed in a community.
    Unplaced,
    /// From an export, which may be somebody else's.
    Imported,
}

impl HeldKey {
    pub fn new(key: Key, origin: Server, state: KeyState) -> Self {
        Self { key, origin, state, community: None, name: String::new() }
    }
}
