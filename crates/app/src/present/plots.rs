//! Charts, with round figures up their sides.

use fourfall_engine::Micros;
use fourfall_modes::Rank;
use fourfall_store::records::{Average, Sample};
use fourfall_view::{Plot, PlotKind};
use fourfall_words::msg;

use super::format::{clock, ratio, thousands};

/// The most spaces between the marks up a chart's side.
const MOST_SPACES: u64 = 4;
const MOST_BARS: usize = 20;

/// Evenly spaced marks that enclose `low` to `high`. `steps` are the round spacings to try.
fn marks(low: u64, high: u64, mut steps: impl Iterator<Item = u64>) -> impl Iterator<Item = u64> {
    let spaces = |step: u64| high.div_ceil(step) - low / step;
    let marks = match steps.find(|&step| spaces(step) <= MOST_SPACES) {
        Some(step) => {
            (0..=spaces(step).max(2)).map(|mark| (low / step + mark).saturating_mul(step)).collect()
        }
        None => vec![low, low.midpoint(high), high],
    };
    marks.into_iter()
}

fn decimal_steps() -> impl Iterator<Item = u64> {
    (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)))
}

/// In milliseconds.
fn time_steps() -> impl Iterator<Item = u64> {
    [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600].into_iter().map(|seconds| 1000 * seconds)
}

fn hundredths(value: u64) -> (u64, String) {
    (value, ratio(value, 100))
}

/// The results of the last `count` of some games, which are oldest first. Matches have none, and are
/// plotted by speed. `None` with fewer than two.
pub fn games(
    mut samples: impl ExactSizeIterator<Item = Sample>,
    count: usize,
    rank: Rank,
    is_versus: bool,
) -> Option<Plot> {
    let speed = |game| Some((Average::of([game]).pps? * 100.0).round() as u64);
    let value = |game: Sample| if is_versus { speed(game) } else { game.measure };
    let rank = if is_versus { Rank::Score } else { rank };
    let earlier = samples.len().saturating_sub(count);
    let earlier_best = rank.best(samples.by_ref().take(earlier).filter_map(value));
    let values: Vec<u64> = samples.filter_map(value).collect();
    let drawn = values.iter().copied().chain(earlier_best);
    let (low, high) = (drawn.clone().min()?, drawn.max()?);
    let lower_is_better = rank == Rank::Time;
    let ticks = if is_versus {
        marks(low, high, decimal_steps()).map(hundredths).collect()
    } else if lower_is_better {
        marks(low, high, time_steps())
            .map(|ms| (ms, clock(Micros(ms.saturating_mul(1000)))))
            .collect()
    } else {
        marks(low, high, decimal_steps()).map(|score| (score, thousands(score))).collect()
    };
    (values.len() > 1).then(|| Plot {
        label: match is_versus {
            true => msg!("plot-speeds", count = values.len()),
            false => msg!("plot-games", count = values.len()),
        },
        kind: PlotKind::Games { lower_is_better, earlier_best },
        values,
        ticks,
        ends: [msg!("plot-oldest"), msg!("plot-latest")],
    })
}

/// Pieces a second through equal parts of a game, from the time of each lock.
pub fn pace(locks: &[Micros]) -> Option<Plot> {
    let (bars, end) = (MOST_BARS.min(locks.len() / 4) as u64, *locks.last()?);
    let locked_by = |bar: u64| locks.partition_point(|lock| lock.0 <= end.0 * bar / bars) as u64;
    let bar = |bar| (locked_by(bar + 1) - locked_by(bar)) * bars * 100_000 / end.ms().max(1);
    let values: Vec<u64> = (0..bars).map(bar).collect();
    let highest = *values.iter().max().filter(|_| bars > 1)?;
    Some(Plot {
        label: msg!("plot-pace"),
        kind: PlotKind::Bars,
        ticks: marks(0, highest, decimal_steps()).map(hundredths).collect(),
        values,
        ends: [clock(Micros::ZERO), clock(end)],
    })
}

/// The percentage of rows so far that went in quads, through equal parts of a game's rows. `rows` has the
/// time at which each was cleared.
pub fn quad_rate(rows: &[Micros]) -> Option<Plot> {
    let clears = rows.chunk_by(|one, next| one == next);
    let in_quad: Vec<bool> = clears.flat_map(|clear| vec![clear.len() == 4; clear.len()]).collect();
    let bars = MOST_BARS.min(rows.len() / 4);
    let rate = |bar: usize| {
        let so_far = &in_quad[..bar * rows.len() / bars];
        (100 * so_far.iter().filter(|&&is| is).count() + so_far.len() / 2) / so_far.len()
    };
    (bars > 2 && in_quad.contains(&true)).then(|| Plot {
        label: msg!("plot-quads"),
        kind: PlotKind::Bars,
        ticks: [0, 50, 100].map(|percent| (percent, format!("{percent}%"))).into(),
        values: (1..=bars).map(|bar| rate(bar) as u64).collect(),
        ends: ["0".into(), msg!("plot-lines", count = rows.len())],
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bars_of_pace_are_equal_parts_of_time() {
        let locks = [1, 2, 3, 4, 5, 6, 10, 20].map(Micros::from_secs);
        assert_eq!(pace(&locks).unwrap().values, [70, 10]);
    }

    #[test]
    fn the_quad_rate_counts_every_row_so_far() {
        let rows = [1, 1, 1, 1, 2, 3, 3, 3, 4, 4, 4, 4].map(Micros::from_secs);
        assert_eq!(quad_rate(&rows).unwrap().values, [100, 50, 67]);
    }

    #[test]
    fn marks_are_round_and_enclose_the_values() {
        assert!(marks(52_410, 68_000, time_steps()).eq([50_000, 55_000, 60_000, 65_000, 70_000]));
        assert!(marks(0, 240, decimal_steps()).eq([0, 100, 200, 300]));
        assert!(marks(7, 7, decimal_steps()).eq([7, 8, 9]));
        assert_eq!(marks(0, u64::MAX, decimal_steps()).last(), Some(u64::MAX));
    }
}
