//! The rules about what a clear sends. The engine and any program that searches for moves share them.

use super::{Growth, Steps, lookup};
use crate::spin::Spin;
use crate::time::Micros;

/// The garbage rows that a clear sends. A table "by rows" is as in [`Scoring`](super::Scoring).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attack {
    /// A plain clear, by rows.
    pub lines: Vec<u32>,
    /// A mini spin, by rows.
    pub mini: Vec<u32>,
    /// A full spin, by rows.
    pub spin: Vec<u32>,
    /// Added from each combo count on.
    pub combo: Steps<u32>,
    /// Added for back-to-back.
    pub back_to_back: u32,
    /// Added for leaving the well empty.
    pub perfect: u32,
    /// Percent of the table's rows and the back-to-back bonus that each combo count adds.
    pub combo_percent: u32,
    /// The least that those come to, from each combo count on.
    pub combo_least: Steps<u32>,
    /// A perfect clear of any size is difficult, and so keeps back-to-back going.
    pub perfect_is_difficult: bool,
    /// Added when four rows or a spin clear a garbage row.
    pub garbage: u32,
    /// A clear that breaks a back-to-back count of at least this also sends that count. Zero for
    /// never.
    pub surge: u32,
    /// Added for each row that a cascade clears.
    pub cascade: u32,
    /// How every attack grows as the game goes on, in percent of its first size.
    pub growth: Growth,
    /// An attack cancels the sender's waiting rows before any is sent.
    pub cancels: bool,
    /// From when an attack is sent until its rows may enter.
    pub travel: Micros,
    /// A clear sends its surge first, as three attacks, and its perfect-clear bonus last, as
    /// another. Each grows and is rounded by itself. If not, a clear is one attack.
    pub split: bool,
    /// In this many of a player's first pieces, an attack cancels twice its size while at least as
    /// many rows wait as they have sent. The extra rows are never sent.
    pub opening: u32,
}

/// The rows of each attack that one clear can make, in the order that they go. Most are zero.
pub(crate) type Attacks = [u32; 5];

/// All that decides what a clear sends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clear {
    /// The rows that the piece filled.
    pub rows: u32,
    /// How the piece got there.
    pub spin: Spin,
    /// The clears made directly before it.
    pub combo: u32,
    /// It is [difficult](Attack::is_difficult), and so was the clear before it.
    pub back_to_back: bool,
    /// It left the well empty.
    pub perfect: bool,
    /// It cleared a garbage row.
    pub garbage: bool,
    /// The back-to-back count that it ended; zero if it ended none.
    pub broken_chain: u32,
    /// The rows that a cascade cleared after it.
    pub cascaded: u32,
    /// When it was made.
    pub at: Micros,
}

impl Clear {
    /// A clear at the start of a game, with no bonus.
    pub fn new(rows: u32, spin: Spin) -> Self {
        Self {
            rows,
            spin,
            combo: 0,
            back_to_back: false,
            perfect: false,
            garbage: false,
            broken_chain: 0,
            cascaded: 0,
            at: Micros::ZERO,
        }
    }
}

impl Attack {
    /// The garbage rows that `clear` is worth, before any handicap or cancelling. Zero if it has no
    /// rows.
    pub fn of(&self, clear: Clear) -> u32 {
        self.attacks_of(clear).into_iter().fold(0, u32::saturating_add)
    }

    pub(crate) fn attacks_of(&self, clear: Clear) -> Attacks {
        let Some(index) = clear.rows.checked_sub(1) else { return Attacks::default() };
        let table = match clear.spin {
            Spin::None => &self.lines,
            Spin::Mini => &self.mini,
            Spin::Full => &self.spin,
        };
        let bonus = |earned: bool, rows: u32| if earned { u128::from(rows) } else { 0 };
        let by_combo = |steps: &Steps<u32>| steps.at(clear.combo.into()).map_or(0, |&n| n.into());
        let base = u128::from(lookup(table, index)) + bonus(clear.back_to_back, self.back_to_back);
        let percent = 100 + u128::from(self.combo_percent) * u128::from(clear.combo);
        let own = (base.saturating_mul(percent) / 100).max(by_combo(&self.combo_least))
            + by_combo(&self.combo)
            + bonus(clear.garbage && clear.spin.is_difficult_clear(clear.rows), self.garbage)
            + u128::from(self.cascade) * u128::from(clear.cascaded);
        let surge = u128::from(self.surge_of(clear.broken_chain));
        let perfect = bonus(clear.perfect, self.perfect);

        const WHOLE: u128 = 100_000;
        let growth = WHOLE + u128::from(self.growth.at(clear.at));
        let grown =
            |rows: u128| (rows.saturating_mul(growth) / WHOLE).try_into().unwrap_or(u32::MAX);
        if !self.split {
            return [0, 0, 0, grown(own + surge + perfect), 0];
        }
        let surge: u32 = grown(surge);
        let rounded_third = surge.saturating_add(1) / 3;
        [rounded_third, rounded_third, surge - 2 * rounded_third, grown(own), grown(perfect)]
    }

    /// Whether such a clear keeps a back-to-back chain going.
    pub fn is_difficult(&self, rows: u32, spin: Spin, perfect: bool) -> bool {
        spin.is_difficult_clear(rows) || perfect && self.perfect_is_difficult
    }

    /// The rows that breaking a chain with that back-to-back count would add.
    pub fn surge_of(&self, chain: u32) -> u32 {
        if self.surge > 0 && chain >= self.surge { chain } else { 0 }
    }
}
