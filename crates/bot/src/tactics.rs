//! How a computer's style bends to the tables of its game, and to how high its stack is.

use fourfall_engine::rules::{Count, Rules};

use crate::bitboard::{Board, LOST, Style, Weights};

/// From this many rows it stops waiting for big clears: with few pieces in view, and with many.
const HIGH: [i32; 2] = [7, 13];
/// A quad's points, and what any cleared row costs, as it could have been part of one.
const QUAD_POINTS: i64 = 1200;
const ROW_COST: i32 = 175;

/// `None` where the greedy player, which cares only to live, would do better.
pub fn weights(style: Style, rules: &Rules, board: &Board) -> Option<Weights> {
    let sees_far = rules.deal.previews + u32::from(rules.controls.hold) > 2;
    let is_high = board.height() >= HIGH[usize::from(sees_far)];
    Some(match style {
        _ if rules.players.attack_each_other() => Weights::of(style),
        _ if rules.fail.other_clear => for_the_goal(rules),
        _ if is_high && !sees_far => return None,
        _ if is_high => Weights::of(Style::Dig),
        Style::Quads => by_points(&rules.scoring.lines),
        _ => Weights::of(style),
    })
}

/// Weights for quads that value each clear as the table of `points` does.
fn by_points(points: &[u32]) -> Weights {
    let mut weights = Weights::of(Style::Quads);
    if let [single, double, triple, quad @ 1..=u32::MAX, ..] = *points {
        let worth = |points: u32, rows: i32| {
            (QUAD_POINTS * i64::from(points.min(quad)) / i64::from(quad)) as i32 - ROW_COST * rows
        };
        weights.single = worth(single, 1);
        weights.double = worth(double, 2);
        weights.triple = worth(triple, 3);
        weights.quad = worth(quad, 4);
    }
    weights
}

/// Where any clear but those of the goal loses.
fn for_the_goal(rules: &Rules) -> Weights {
    if rules.goal.targets().map(|(count, _)| count).eq([Count::SpinDoubles]) {
        return Weights::of(Style::Slots);
    }
    let mut weights = Weights::of(Style::Spins);
    let worth = |count: Count| if rules.goal.of(count) > 0 { 400 } else { LOST / 10 };
    let mut plain =
        [&mut weights.single, &mut weights.double, &mut weights.triple, &mut weights.mini_spin];
    plain.iter_mut().for_each(|own| **own = LOST / 10);
    weights.quad = worth(Count::Quads);
    weights.spin_single = worth(Count::SpinSingles);
    weights.spin_double = worth(Count::SpinDoubles);
    weights.spin_triple = worth(Count::SpinTriples);
    weights
}
