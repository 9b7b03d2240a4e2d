//! What is known of the first piece that is out of sight.

use super::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unseen {
    /// It is one of those left in a bag, with a bit for each.
    Bag(u8),
    /// It is seldom the same as this one.
    Unlike(Kind),
    Any,
}

impl Unseen {
    pub const FULL_BAG: Self = Self::Bag(0x7f);

    /// Of a bag with those pieces left in it, or with none.
    pub fn bag(left: impl IntoIterator<Item = Kind>) -> Self {
        match left.into_iter().fold(0, |all, kind| all | 1 << kind as u8) {
            0 => Self::FULL_BAG,
            left => Self::Bag(left),
        }
    }

    /// Once that piece has come into sight.
    pub fn after(self, kind: Kind) -> Self {
        match self {
            Self::Bag(left) if left & !(1 << kind as u8) == 0 => Self::FULL_BAG,
            Self::Bag(left) => Self::Bag(left & !(1 << kind as u8)),
            Self::Unlike(_) => Self::Unlike(kind),
            Self::Any => Self::Any,
        }
    }

    pub fn chance(self, kind: Kind) -> f32 {
        match self {
            Self::Bag(left) => f32::from(left >> kind as u8 & 1) / left.count_ones() as f32,
            // The console draws again after a repeat, so one piece in 28 is one.
            Self::Unlike(last) if last == kind => 1.0 / 28.0,
            Self::Unlike(_) => 4.5 / 28.0,
            Self::Any => 1.0 / 7.0,
        }
    }

    /// The pieces that it can be.
    pub fn kinds(self) -> impl Iterator<Item = Kind> {
        Kind::ALL.into_iter().filter(move |&kind| self.chance(kind) > 0.0)
    }

    /// About how many pieces will come before one of that kind.
    pub(super) fn wait(self, kind: Kind) -> usize {
        match self {
            Self::Bag(left) if self.chance(kind) > 0.0 => left.count_ones() as usize / 2,
            Self::Bag(left) => left.count_ones() as usize + 3,
            Self::Unlike(last) if last == kind => 7,
            Self::Unlike(_) | Self::Any => 6,
        }
    }
}
