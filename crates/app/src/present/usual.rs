//! Games as figures: one game's, and how it compares with the player's usual.

use fourfall_modes::Rank;
use fourfall_view::{Stat, Tone};

use super::figures::{digits, label};
use super::format::{ratio, thousands};
use fourfall_store::records::{Average, Effort, Record};
use fourfall_store::settings::Figure;
use std::cmp::Ordering;

/// With fewer games than this there is no usual.
const FEWEST: usize = 3;

/// A game's speed and technique. A dash stands for what is not known.
pub fn figures(record: &Record, effort: Option<Effort>) -> Vec<Stat> {
    let or_dash = |value: Option<String>| value.unwrap_or_else(|| "-".into());
    let own = Average::of([Record { effort, ..record.clone() }.sample()]);
    let rate = |figure, rate: Option<f64>| {
        Stat::new(label(figure), or_dash(rate.map(|rate| digits(figure, rate))))
    };
    vec![
        rate(Figure::Pps, own.pps),
        rate(Figure::Kpp, own.kpp),
        rate(Figure::Apm, own.apm),
        Stat::new("Faults", or_dash(effort.and_then(|own| own.faults).map(|n| n.to_string()))),
    ]
}

/// A game's rates, each with how it stands to the player's usual.
pub fn rates(record: &Record, usual: &Average) -> Vec<Stat> {
    let own = Average::of([record.sample()]);
    let mut rates = vec![
        ("Pieces a second", Figure::Pps, own.pps, usual.pps, Ordering::Greater),
        ("Keys a piece", Figure::Kpp, own.kpp, usual.kpp, Ordering::Less),
    ];
    if !record.rounds.is_empty() {
        rates.push(("Attack a minute", Figure::Apm, own.apm, usual.apm, Ordering::Greater));
    }
    let stat = |(label, figure, own, other, better): (&str, _, Option<f64>, Option<f64>, _)| {
        let own = own?;
        let note = other.filter(|_| usual.games >= FEWEST).map(|other| {
            let by = digits(figure, (own - other).abs());
            let is_same = by == digits(figure, 0.0);
            let sign = if own < other && !is_same { '-' } else { '+' };
            (format!("{sign}{by} vs usual"), tone(!is_same && own.total_cmp(&other) == better))
        });
        Some(Stat { note, ..Stat::new(label, digits(figure, own)) })
    };
    rates.into_iter().filter_map(stat).collect()
}

fn tone(is_better: bool) -> Tone {
    if is_better { Tone::Good } else { Tone::Dim }
}

/// `1.20 s faster than your usual`. A new best is compared with the old one instead.
pub fn comparison(
    record: &Record,
    best: Option<&Record>,
    usual: &Average,
) -> Option<(String, Tone)> {
    let (other, name) = match best.filter(|_| record.beats(best)) {
        Some(best) => (best.measure()?, "your old best"),
        None => (usual.measure.filter(|_| usual.games >= FEWEST)?, "your usual"),
    };
    let own = record.measure()?;
    let by = own.abs_diff(other);
    let words = match (record.rank, own < other) {
        _ if by == 0 => "The same as".to_owned(),
        (Rank::Time, true) => format!("{} s faster than", ratio(by, 1000)),
        (Rank::Time, false) => format!("{} s slower than", ratio(by, 1000)),
        (Rank::Score, true) => format!("{} below", thousands(by)),
        (Rank::Score, false) => format!("{} above", thousands(by)),
    };
    Some((format!("{words} {name}"), tone(by > 0 && (own < other) == (record.rank == Rank::Time))))
}
