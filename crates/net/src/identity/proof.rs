//! Showing a server that a key is held, without giving it away.
//!
//! The exchange is that of SCRAM (RFC 5802). The client masks its key with a code that only a holder
//! of the key's hash can work out. So a server that does not know the player learns nothing that it
//! could use, and neither does someone who reads the link, or who has a backup alone.

use hmac::{Hmac, KeyInit, Mac};
use serde::{Deserialize, Serialize};
use sha2::Sha256;

use super::held::{CommunityId, HeldKey, KeyState};
use super::key::{Key, KeyHash};
use crate::address::Server;

/// The most keys that one request can offer.
pub const MOST_PROOFS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    pub community: CommunityId,
    pub nonce: [u8; 16],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proofs {
    /// The address that the client dialled.
    pub address: String,
    pub proofs: Vec<Proof>,
    /// Whether a new player may be made, if none of them is in use here.
    pub may_enrol: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proof {
    /// The start of the key's hash, to look the player up by.
    pub handle: [u8; 8],
    pub state: KeyState,
    /// The client dialled the address at which it got this key. If it did not, then that address
    /// could be a stranger's, who is passing the challenge on.
    pub is_at_origin: bool,
    masked_key: [u8; 32],
}

/// A player whose key was offered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownPlayer {
    /// Shows which key it is, and that the server really knows it.
    pub receipt: [u8; 32],
    pub name: String,
    /// Once they have played for one.
    pub rating: Option<i32>,
}

fn mac(hash: &KeyHash, parts: &[&[u8]]) -> [u8; 32] {
    let mut mac = Hmac::<Sha256>::new_from_slice(&hash.0).expect("HMAC takes a key of any length");
    for part in parts {
        mac.update(part);
    }
    mac.finalize().into_bytes().into()
}

impl Challenge {
    pub fn prove(&self, held: &HeldKey, dialled: &Server) -> Proof {
        let (hash, is_at_origin) = (held.key.hash(), held.origin == *dialled);
        Proof {
            handle: std::array::from_fn(|index| hash.0[index]),
            state: held.state,
            is_at_origin,
            masked_key: self.mask(held.key.0, &hash, is_at_origin, &dialled.to_string()),
        }
    }

    /// The key, if the proof was made for this challenge and that address by its holder.
    pub fn check(&self, proof: &Proof, address: &str, hash: &KeyHash) -> Option<Key> {
        let key = Key(self.mask(proof.masked_key, hash, proof.is_at_origin, address));
        (key.hash() == *hash).then_some(key)
    }

    pub fn receipt(&self, key: &Key) -> [u8; 32] {
        mac(&key.hash(), &[b"receipt", &self.nonce, &self.community.0.to_le_bytes()])
    }

    /// Doing this twice gives the bytes back.
    fn mask(&self, bytes: [u8; 32], hash: &KeyHash, is_at_origin: bool, address: &str) -> [u8; 32] {
        let mask = mac(hash, &[b"proof", &self.nonce, &[is_at_origin.into()], address.as_bytes()]);
        std::array::from_fn(|index| bytes[index] ^ mask[index])
    }
}
