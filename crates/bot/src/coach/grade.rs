//! How bad a placement was, from what it lost.

/// The least loss of each grade after the best, in rows.
const GRADES: [(f32, Grade); 4] = [
    (3.5, Grade::Blunder),
    (MISTAKE, Grade::Mistake),
    (INACCURACY, Grade::Inaccuracy),
    (0.1, Grade::Good),
];
pub const INACCURACY: f32 = 0.7;
pub const MISTAKE: f32 = 1.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub fn of(loss: f32) -> Self {
        GRADES.into_iter().find(|&(least, _)| loss >= least).map_or(Self::Best, |(_, grade)| grade)
    }

    pub const ALL: [Self; 5] =
        [Self::Best, Self::Good, Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// What JSON calls it, in any language.
    pub fn name(self) -> &'static str {
        ["best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }
}
