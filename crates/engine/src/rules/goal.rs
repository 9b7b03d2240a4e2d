//! The rules about winning and failing, stated on the things that a game counts.

use crate::time::Micros;

/// Something that a well counts; see [`Tally::count`](crate::Tally::count).
///
/// A clear is known by the rows that its piece filled, whatever a cascade clears after them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Count {
    /// Rows cleared.
    Lines,
    /// The level.
    Level,
    /// Garbage rows cleared.
    Garbage,
    /// Garbage rows that have entered the well.
    Risen,
    /// The score.
    Score,
    /// Pieces locked.
    Pieces,
    /// Rows of attack, before any handicap or cancelling.
    Attack,
    /// Clears of one row with no spin.
    Singles,
    /// Clears of two rows with no spin.
    Doubles,
    /// Clears of three rows with no spin.
    Triples,
    /// Clears of four rows or more.
    Quads,
    /// Clears by any spin.
    Spins,
    /// Clears by a mini spin.
    Minis,
    /// Clears of one row by a full spin.
    SpinSingles,
    /// Clears of two rows by a full spin.
    SpinDoubles,
    /// Clears of three rows by a full spin.
    SpinTriples,
    /// Clears that left the well empty.
    Perfects,
    /// The highest [`Lock::combo`](crate::Lock::combo).
    Combo,
    /// The highest [`Lock::back_to_back`](crate::Lock::back_to_back).
    BackToBack,
    /// The height of the stack once its full rows have gone. A goal is to bring it down that far.
    Height,
    /// Pieces locked since the start or the last perfect clear.
    SincePerfect,
    /// Pieces that cleared nothing directly after one that cleared.
    ComboBreaks,
    /// Finesse faults, as told to [`Game::add_faults`](crate::Game::add_faults).
    Faults,
    /// Empty cells under a filled one, once full rows have gone. Its limit outranks the goal.
    Holes,
}

/// A number for each [`Count`], at its place in [`Count::ALL`].
pub(crate) type ByCount = [u32; Count::ALL.len()];

impl Count {
    /// Every count. New ones are added at the end.
    pub const ALL: &[Self] = &[
        Self::Lines,
        Self::Level,
        Self::Garbage,
        Self::Risen,
        Self::Score,
        Self::Pieces,
        Self::Attack,
        Self::Singles,
        Self::Doubles,
        Self::Triples,
        Self::Quads,
        Self::Spins,
        Self::Minis,
        Self::SpinSingles,
        Self::SpinDoubles,
        Self::SpinTriples,
        Self::Perfects,
        Self::Combo,
        Self::BackToBack,
        Self::Height,
        Self::SincePerfect,
        Self::ComboBreaks,
        Self::Faults,
        Self::Holes,
    ];

    /// Its name in a rule, as in `goal.spin_doubles`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Lines => "lines",
            Self::Level => "level",
            Self::Garbage => "garbage",
            Self::Risen => "risen",
            Self::Score => "score",
            Self::Pieces => "pieces",
            Self::Attack => "attack",
            Self::Singles => "singles",
            Self::Doubles => "doubles",
            Self::Triples => "triples",
            Self::Quads => "quads",
            Self::Spins => "spins",
            Self::Minis => "minis",
            Self::SpinSingles => "spin_singles",
            Self::SpinDoubles => "spin_doubles",
            Self::SpinTriples => "spin_triples",
            Self::Perfects => "perfect_clears",
            Self::Combo => "combo",
            Self::BackToBack => "back_to_back",
            Self::Height => "height",
            Self::SincePerfect => "since_perfect",
            Self::ComboBreaks => "combo_breaks",
            Self::Faults => "faults",
            Self::Holes => "holes",
        }
    }

    /// Whether it counts the clears of one kind.
    pub fn is_of_clears(self) -> bool {
        (Self::Singles..=Self::Perfects).contains(&self)
    }

    pub(crate) fn is_of_spins(self) -> bool {
        (Self::Spins..=Self::SpinTriples).contains(&self)
    }

    /// Whether it counts something that a player avoids, and so cannot be a goal.
    pub(crate) fn is_of_mistakes(self) -> bool {
        matches!(self, Self::SincePerfect | Self::ComboBreaks | Self::Faults | Self::Holes)
    }
}

/// What wins. Zero switches a goal off; with none, play is endless.
///
/// [`Goal::set`] states a goal on any [`Count`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Goal {
    /// Clear this many rows.
    pub lines: u32,
    /// Last this long.
    pub time: Micros,
    /// Reach this level.
    pub level: u32,
    /// Clear this many garbage rows. The starting garbage is topped up until all have entered.
    pub garbage: u32,
    /// Every goal on a count must be met at once. If not, any one wins.
    pub all: bool,
    /// Letters of the pieces whose spins are counted; empty for all.
    pub spin_pieces: String,
    /// The goals that have no field of their own.
    pub(crate) others: ByCount,
}

impl Goal {
    /// The goal on `count`; zero for none.
    pub fn of(&self, count: Count) -> u32 {
        match count {
            Count::Lines => self.lines,
            Count::Level => self.level,
            Count::Garbage => self.garbage,
            _ => self.others[count as usize],
        }
    }

    /// Makes it a goal for `count` to reach `target`; zero for none.
    pub fn set(&mut self, count: Count, target: u32) {
        match count {
            Count::Lines => self.lines = target,
            Count::Level => self.level = target,
            Count::Garbage => self.garbage = target,
            _ => self.others[count as usize] = target,
        }
    }

    /// Each count that has a goal, with its target.
    pub fn targets(&self) -> impl Iterator<Item = (Count, u32)> {
        Count::ALL.iter().map(|&count| (count, self.of(count))).filter(|&(_, target)| target > 0)
    }
}

/// What loses, apart from topping out. The piece that meets the goal wins even if it also reaches
/// a limit, unless that is on [`Count::Holes`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fail {
    /// A clear of no kind that the goal counts.
    pub other_clear: bool,
    /// A piece that meets the goal wins even if it reaches the limit on [`Count::Holes`].
    pub spare_winner: bool,
    /// Playing this long; zero for no limit.
    pub time: Micros,
    limits: ByCount,
}

impl Fail {
    /// The limit on `count`; zero for none.
    pub fn of(&self, count: Count) -> u32 {
        self.limits[count as usize]
    }

    /// Makes it a failure for `count` to reach `limit`; zero for none.
    pub fn set(&mut self, count: Count, limit: u32) {
        self.limits[count as usize] = limit;
    }

    /// Each count that has a limit, with that limit.
    pub fn limits(&self) -> impl Iterator<Item = (Count, u32)> {
        Count::ALL.iter().copied().zip(self.limits).filter(|&(_, limit)| limit > 0)
    }
}
