//! What a clear is worth in TETR.IO. It works in fractions and rounds once, which the engine does not.

use fourfall_engine::{Lock, Spin};

use crate::options::Options;

const LINES: [f64; 4] = [0.0, 1.0, 2.0, 4.0];
const SPINS: [f64; 4] = [2.0, 4.0, 6.0, 10.0];
const CLASSIC_COMBOS: &[u8] = &[0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const MODERN_COMBOS: &[u8] = &[0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4];

/// The difficult clears that have been made in a row.
#[derive(Default)]
pub struct Chain(u32);

impl Chain {
    /// The attacks of a clear at that frame, in the order that they go, and before they are rounded.
    pub fn attacks(&mut self, lock: &Lock, options: &Options, frame: u32) -> Vec<f64> {
        let rows = lock.rows.count();
        let is_difficult = lock.spin.is_difficult_clear(rows);
        let for_perfect = if lock.perfect && options.allclears { options.allclear_b2b } else { 0 };
        let links = match options.allclear_b2b_dupes {
            true => for_perfect.saturating_add(is_difficult.into()),
            false => for_perfect.max(is_difficult.into()),
        };
        let (before, multiplier) = (self.0, options.multiplier(frame));
        self.0 = if links > 0 { before.saturating_add(links) } else { 0 };

        let mut attacks = Vec::new();
        if links == 0 && options.b2bcharging && before > options.b2bcharge_at {
            let charge =
                f64::from(before - options.b2bcharge_at) + f64::from(options.b2bcharge_base);
            let surge = (charge * multiplier).floor();
            let third = (surge / 3.0).round();
            attacks.extend([third, third, surge - 2.0 * third]);
        }
        let mut own = if lock.spin == Spin::Full { SPINS } else { LINES }[rows as usize - 1];
        if self.0 > 1 && (options.allclear_b2b_sends || links != for_perfect) {
            own += if options.b2bchaining { chain_bonus(self.0 - 1) } else { 1.0 };
        }
        let for_garbage = options.garbagespecialbonus && is_difficult && lock.garbage_lines > 0;
        attacks.push(with_combo(own, lock.combo, options) * multiplier + f64::from(for_garbage));
        if lock.perfect && options.allclears {
            attacks.push(f64::from(options.allclear_garbage) * multiplier);
        }
        attacks
    }
}

fn chain_bonus(count: u32) -> f64 {
    let level = (0.8 * f64::from(count)).ln_1p();
    1.0 + level.floor() + if count > 1 { (1.0 + level.fract()) / 3.0 } else { 0.0 }
}

fn with_combo(rows: f64, combo: u32, options: &Options) -> f64 {
    let by_table = |table: &[u8]| rows + f64::from(table[(combo as usize).min(table.len()) - 1]);
    let multiplied = rows * (1.0 + 0.25 * f64::from(combo));
    match (&*options.combotable, combo) {
        ("none", _) | (_, 0) => rows,
        ("classic guideline", _) => by_table(CLASSIC_COMBOS),
        ("modern guideline", _) => by_table(MODERN_COMBOS),
        (_, 1) => multiplied,
        _ => multiplied.max((1.25 * f64::from(combo)).ln_1p()),
    }
}
