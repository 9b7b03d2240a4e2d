//! What a game's rules give for a clear. The usual clears are worked out once, so that the search
//! only looks them up.

use std::sync::Arc;

use fourfall_engine::rules::{Attack, Clear, Count, Rules, SpawnRow};
use fourfall_engine::{Micros, Spin};

use super::{Board, Placement};

/// A longer combo counts as this one.
pub const LONGEST_COMBO: u8 = 20;
/// A piece of four cells cannot complete more rows.
const MOST_ROWS: usize = 4;
const SPINS: [Spin; 3] = [Spin::None, Spin::Mini, Spin::Full];

/// The attack of one kind of clear, by combo, then back-to-back, then perfect clear.
type Bonuses = [[[u8; 2]; 2]; LONGEST_COMBO as usize + 1];

#[derive(Clone, Debug, PartialEq)]
pub struct ClearRules {
    /// By spin, then by rows less one.
    table: [[Bonuses; MOST_ROWS]; SPINS.len()],
    pub(super) attack: Arc<Attack>,
    /// The moment whose attacks these are, as they may grow.
    now: Micros,
    spins_count: bool,
    immobile: Spin,
    /// The most waiting garbage rows that enter after one piece.
    pub(super) garbage_cap: u8,
    /// A row of garbage waits for each that is cleared.
    pub refills: bool,
    /// The highest stack that a new piece can arrive over, and the lowest row that none may lock in.
    pub ceiling: i32,
    pub(super) lock_out: i32,
    /// By rows less one, in quarters of what four earn.
    points: [f32; MOST_ROWS],
    /// Where any other clear loses: whether a quad, and a full spin of each size, is wanted.
    wanted: Option<[bool; MOST_ROWS]>,
}

pub fn saturated(rows: u32) -> u8 {
    rows.try_into().unwrap_or(u8::MAX)
}

impl ClearRules {
    /// At the start of a game.
    pub fn of(rules: &Rules) -> Self {
        Self::at(rules, Micros::ZERO)
    }

    pub fn at(rules: &Rules, now: Micros) -> Self {
        let bonuses = |spin: Spin, rows: u32| -> Bonuses {
            std::array::from_fn(|combo| {
                [false, true].map(|chained| {
                    [false, true].map(|perfect| {
                        let mut clear = Clear::new(rows, spin);
                        clear.combo = combo as u32;
                        clear.at = now;
                        clear.back_to_back = chained;
                        clear.perfect = perfect;
                        saturated(rules.attack.of(clear))
                    })
                })
            })
        };
        let points = |index: usize| *rules.scoring.lines.get(index).unwrap_or(&0) as f32;
        let refills = rules.garbage.start > 0 && rules.goal.garbage > 0;
        let height = rules.well.height as i32;
        let goals = [Count::Quads, Count::SpinSingles, Count::SpinDoubles, Count::SpinTriples];
        Self {
            table: SPINS.map(|spin| std::array::from_fn(|index| bonuses(spin, index as u32 + 1))),
            attack: Arc::new(rules.attack.clone()),
            now,
            spins_count: rules.scoring.spins,
            immobile: rules.scoring.immobile,
            garbage_cap: if refills { u8::MAX } else { saturated(rules.garbage.cap) },
            refills,
            ceiling: if rules.spawn.row == SpawnRow::Top { height - 2 } else { height },
            lock_out: if rules.top_out.lock_out { height } else { height + 2 },
            points: std::array::from_fn(|index| {
                4.0 * (points(index) / points(3).max(1.0)).min(1.0)
            }),
            wanted: rules.fail.other_clear.then(|| goals.map(|count| rules.goal.of(count) > 0)),
        }
    }

    /// The modern rules as published comparisons of bots count them: a perfect clear sends its
    /// bonus of ten rows and nothing else. The bot protocol assumes these.
    pub fn for_comparing_bots() -> Self {
        let rules = Rules::default();
        let mut compared = Self::of(&rules);
        for [_, perfect] in compared.table.iter_mut().flatten().flatten().flatten() {
            *perfect = saturated(rules.attack.perfect);
        }
        compared
    }

    #[inline(always)]
    pub(super) fn points(&self, rows: u8) -> f32 {
        self.points[usize::from(rows - 1) % MOST_ROWS]
    }

    pub fn is_strict(&self) -> bool {
        self.wanted.is_some()
    }

    #[inline(always)]
    pub(super) fn forbids(&self, rows: u8, spin: Spin) -> bool {
        let is_named = rows == 4 || spin == Spin::Full;
        self.wanted.is_some_and(|wanted| !is_named || !wanted[usize::from(rows) % MOST_ROWS])
    }

    pub(super) fn spins_any_piece(&self) -> bool {
        self.spins_count && self.immobile != Spin::None
    }

    /// What a single sends late in a combo: nothing, a little or a lot.
    pub(super) fn long_combo_class(&self) -> usize {
        usize::from(self.table[0][0][10][0][0]).div_ceil(2).min(2)
    }

    /// The spin that `placement` scores on `board`. A piece can only get into a place that traps it
    /// by turning.
    #[inline(always)]
    pub(super) fn scored(&self, placement: Placement, board: &Board) -> Spin {
        match placement.spin {
            _ if !self.spins_count => Spin::None,
            Spin::None if self.immobile != Spin::None && board.traps(placement) => self.immobile,
            by_corners => by_corners,
        }
    }

    /// For a clear of at least one row.
    #[inline(always)]
    pub(super) fn attack_of(&self, mut clear: Clear) -> u8 {
        if clear.garbage && self.attack.garbage > 0 || clear.broken_chain > 0 {
            clear.at = self.now;
            return saturated(self.attack.of(clear));
        }
        let spin = SPINS.iter().position(|&known| known == clear.spin).unwrap_or(0);
        let by_combo = &self.table[spin][(clear.rows as usize).min(MOST_ROWS) - 1];
        by_combo[clear.combo.min(LONGEST_COMBO.into()) as usize][usize::from(clear.back_to_back)]
            [usize::from(clear.perfect)]
    }
}
