//! How a game compares with the player's usual.

use fourfall_modes::Rank;
use fourfall_store::records::{Average, Record};
use fourfall_store::settings::Figure;
use fourfall_view::Tone;
use fourfall_words::msg;

use super::figures::digits;
use super::format::ratio;

/// With fewer games than this there is no usual.
const FEWEST: usize = 3;

fn tone(is_better: bool) -> Tone {
    if is_better { Tone::Good } else { Tone::Dim }
}

/// `None` for a figure that records do not keep, or that these games lack.
pub fn rate(figure: Figure, games: &Average) -> Option<f64> {
    match figure {
        Figure::Pps => games.pps,
        Figure::Kpp => games.kpp,
        Figure::Apm => games.apm,
        _ => None,
    }
}

/// `+0.07 on your usual`
pub fn rate_comparison(figure: Figure, record: &Record, usual: &Average) -> Option<(String, Tone)> {
    let own = rate(figure, &Average::of([record.sample()]))?;
    let other = rate(figure, usual).filter(|_| usual.games >= FEWEST)?;
    let by = digits(figure, (own - other).abs());
    if by == digits(figure, 0.0) {
        return Some((msg!("usual-same"), Tone::Dim));
    }
    let change = format!("{}{by}", if own < other { '-' } else { '+' });
    let is_better = (own < other) == (figure == Figure::Kpp);
    Some((msg!("usual-change", change = change), tone(is_better)))
}

/// `1.20 s faster than your usual`. A new best is compared with the old one instead.
pub fn comparison(
    record: &Record,
    best: Option<&Record>,
    usual: &Average,
) -> Option<(String, Tone)> {
    let beaten = best.filter(|_| record.beats(best));
    let other = match beaten {
        Some(best) => best.measure()?,
        None => usual.measure.filter(|_| usual.games >= FEWEST)?,
    };
    let own = record.measure()?;
    let (by, is_lower) = (own.abs_diff(other), own < other);
    let seconds = ratio(by, 1000);
    let words = match record.rank {
        _ if by == 0 => msg!("usual-same"),
        Rank::Time if beaten.is_some() => msg!("usual-faster-than-best", seconds = seconds),
        Rank::Time if is_lower => msg!("usual-faster", seconds = seconds),
        Rank::Time => msg!("usual-slower", seconds = seconds),
        Rank::Score if beaten.is_some() => msg!("usual-above-best", points = by),
        Rank::Score if is_lower => msg!("usual-below", points = by),
        Rank::Score => msg!("usual-above", points = by),
    };
    Some((words, tone(by > 0 && is_lower == (record.rank == Rank::Time))))
}
