//! A replay that has no file of the player's own, as a route holds it for coming back.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use fourfall_play::Replay;
use serde::{Deserialize, Serialize};

/// A browser keeps only a few megabytes for a tab.
const MOST_BYTES: usize = 1 << 20;

#[derive(Clone, Serialize, Deserialize)]
pub struct ReplayText(String);

impl ReplayText {
    /// `None` for one that is too long to keep.
    pub fn of(replay: &Replay) -> Option<Self> {
        let bytes = replay.to_bytes();
        (bytes.len() <= MOST_BYTES).then(|| Self(STANDARD.encode(bytes)))
    }

    pub fn replay(&self) -> Option<Replay> {
        Replay::from_bytes(&STANDARD.decode(&self.0).ok()?).ok()
    }
}
