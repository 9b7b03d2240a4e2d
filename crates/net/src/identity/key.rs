//! A player's secret, and the recovery code that spells it.

use std::fmt;

use fourfall_words::msg;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// A new key has this many random bytes, and then zeros, so that its code is short enough to copy
/// by hand. Stored keys may have all 32.
const RANDOM: usize = 16;
/// A code ends with this many bytes of the key's hash, which catch a slip.
const CHECK: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key(pub [u8; 32]);

/// All that a server stores of a key. A key is random, so a quick hash is enough.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyHash(pub [u8; 32]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadCode {
    NotACode,
    Mistyped,
}

impl Key {
    pub fn from_random(random: [u8; RANDOM]) -> Self {
        let mut key = [0; 32];
        key[..RANDOM].copy_from_slice(&random);
        Self(key)
    }

    pub fn hash(&self) -> KeyHash {
        KeyHash(Sha256::digest(self.0).into())
    }

    /// Groups of four hexadecimal digits.
    pub fn recovery_code(&self) -> String {
        let secret = self.0.strip_suffix(&[0; 32 - RANDOM]).unwrap_or(&self.0);
        let bytes = [secret, &self.hash().0[..CHECK]].concat();
        bytes.chunks(2).map(hex::encode_upper).collect::<Vec<_>>().join(" ")
    }

    /// In either case, with any spaces or punctuation, and with the letters that look like 0 and 1.
    pub fn from_recovery_code(code: &str) -> Result<Self, BadCode> {
        let typed: String = code.chars().filter(|c| c.is_alphanumeric()).collect();
        let digits = typed.to_uppercase().replace('O', "0").replace(['I', 'L'], "1");
        let bytes = hex::decode(digits).map_err(|_| BadCode::NotACode)?;
        if ![RANDOM + CHECK, 32 + CHECK].contains(&bytes.len()) {
            return Err(BadCode::NotACode);
        }
        let (secret, check) = bytes.split_at(bytes.len() - CHECK);
        let mut key = Self([0; 32]);
        key.0[..secret.len()].copy_from_slice(secret);
        if key.hash().0.starts_with(check) { Ok(key) } else { Err(BadCode::Mistyped) }
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Key(secret)")
    }
}

impl fmt::Debug for KeyHash {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("KeyHash(secret)")
    }
}

impl fmt::Display for BadCode {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&match self {
            Self::NotACode => {
                msg!("net-not-a-recovery-code")
            }
            Self::Mistyped => msg!("net-recovery-code-mistyped"),
        })
    }
}

impl std::error::Error for BadCode {}
