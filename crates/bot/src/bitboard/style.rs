//! What a player is after, and so what each placement earns them.

use fourfall_engine::Spin;

use super::{ClearRules, PlayResult};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Beating an opponent, by the game's own attack table.
    Attack,
    /// Attack with no opponent to fear, which long combos give most of.
    Combos,
    /// Points, where four rows at once earn most and spins nothing.
    Quads,
    /// Getting down through garbage.
    Dig,
    /// Spins, quads and chains from a clean stack, as a person would be taught them.
    Spins,
    /// A low, clean stack, however its rows clear.
    Tidy,
}

impl Style {
    /// Its place in [`NETWORKS`](super::NETWORKS). The last two share one.
    pub fn network(self) -> usize {
        (self as usize).min(Self::Spins as usize)
    }

    /// What is left of a reward for each piece that it is away.
    pub fn patience(self) -> f32 {
        [0.99, 0.998, 0.985, 0.96, 0.97, 0.93][self as usize]
    }

    /// What losing costs, beside starting again.
    pub fn defeat(self) -> f32 {
        [100.0, 60.0, 80.0, 20.0, 80.0, 80.0][self as usize]
    }

    #[inline(always)]
    pub(super) fn earned(self, done: PlayResult, rules: &ClearRules) -> f32 {
        if done.rows == 0 {
            return 0.0;
        }
        match self {
            Self::Attack | Self::Combos => done.attack.into(),
            Self::Quads => rules.points(done.rows),
            Self::Dig => done.dug.into(),
            Self::Spins => {
                let clear = match (done.spin, done.rows) {
                    (Spin::Full, rows) => 2 * rows,
                    (_, 4) => 4,
                    _ => 0,
                };
                f32::from(clear + u8::from(done.chained && clear > 0) + 4 * u8::from(done.perfect))
            }
            // Or it would hoard cells at the walls, where height is not charged for.
            Self::Tidy => 0.5 * f32::from(done.rows),
        }
    }

    /// For each piece, by the stack's height and holes: about what is usually earned, so that worth
    /// stays near zero. People mend holes less well than a search does, so in the styles that teach
    /// them, holes cost for as long as they last.
    #[inline(always)]
    pub(super) fn charge(self) -> impl Fn(i32, i32) -> f32 {
        let [usual, row, hole] = match self {
            Self::Attack => [0.55, 0.0, 0.0],
            Self::Combos => [1.05, 0.0, 0.0],
            Self::Quads => [0.27, 0.0, 0.005],
            Self::Dig => [0.5, 0.001, 0.0],
            Self::Spins => [0.4, 0.015, 0.1],
            Self::Tidy => [0.0, 0.05, 0.3],
        };
        move |middle, holes| usual + row * middle as f32 + hole * holes as f32
    }
}
