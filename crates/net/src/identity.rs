//! Who a player is.
//!
//! A *community* is one database, at however many addresses. A *player* is a row in it, and whoever
//! holds that row's [`Key`] is that player. A device keeps every key that it has had, and at each
//! request proves that it holds those that the community may know. It never sends one.

mod held;
mod key;
mod keyring;
mod proof;

pub use held::{CommunityId, HeldKey, KeyState};
pub use key::{BadCode, Key, KeyHash};
pub use keyring::{Keyring, Pick};
pub use proof::{Challenge, KnownPlayer, MOST_PROOFS, Proof, Proofs};
