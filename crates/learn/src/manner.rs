//! How a player stacks, spends, digs and loses, as sums that can be added over games.

use fourfall_bot::coach::{self, Grade, Judged};
use serde::{Deserialize, Serialize};

/// It is stored, so its fields are only ever added to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Manner {
    /// The pieces that were placed with no garbage in the well, and the sum of their accuracies.
    stacked: (u32, u32),
    /// Likewise over garbage.
    dug: (u32, u32),
    attack: u32,
    pub top_outs: u32,
    /// Those that came soon after a blunder.
    pub needless_top_outs: u32,
}

/// A blunder this many pieces before a top-out, or fewer, is held to have led to it.
const LAST_PIECES: usize = 10;

impl Manner {
    /// Of placements in the order of play.
    pub fn of<'a>(placements: impl Iterator<Item = &'a Judged>) -> Self {
        let (mut manner, mut since_blunder) = (Self::default(), usize::MAX);
        for own in placements {
            let (pieces, sum) =
                if own.is_digging() { &mut manner.dug } else { &mut manner.stacked };
            *pieces += 1;
            *sum += coach::accuracy([own]).unwrap_or_default().round() as u32;
            manner.attack = manner.attack.saturating_add(own.played.attack);
            since_blunder = if own.grade() == Some(Grade::Blunder) {
                0
            } else {
                since_blunder.saturating_add(1)
            };
            if own.is_fatal {
                manner.top_outs += 1;
                manner.needless_top_outs +=
                    u32::from(std::mem::replace(&mut since_blunder, usize::MAX) < LAST_PIECES);
            }
        }
        manner
    }

    pub fn plus(self, other: Self) -> Self {
        let both = |one: (u32, u32), two: (u32, u32)| {
            (one.0.saturating_add(two.0), one.1.saturating_add(two.1))
        };
        Self {
            stacked: both(self.stacked, other.stacked),
            dug: both(self.dug, other.dug),
            attack: self.attack.saturating_add(other.attack),
            top_outs: self.top_outs.saturating_add(other.top_outs),
            needless_top_outs: self.needless_top_outs.saturating_add(other.needless_top_outs),
        }
    }

    /// The accuracy with no garbage in the well.
    pub fn stacking(self) -> Option<f32> {
        mean(self.stacked).map(|own| own as f32)
    }

    pub fn digging(self) -> Option<f32> {
        mean(self.dug).map(|own| own as f32)
    }

    /// Rows of attack a piece.
    pub fn spending(self) -> Option<f64> {
        mean((self.stacked.0.saturating_add(self.dug.0), self.attack))
    }
}

fn mean((count, sum): (u32, u32)) -> Option<f64> {
    (count > 0).then(|| f64::from(sum) / f64::from(count))
}
