//! What several games come to on average.

use fourfall_engine::Micros;
use fourfall_play::Rates;

use crate::record::Sample;

/// Each figure is over the games that have it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Average {
    pub games: usize,
    /// A score, or a time in milliseconds.
    pub measure: Option<u64>,
    /// Pieces a second.
    pub pps: Option<f64>,
    /// Keys a piece.
    pub kpp: Option<f64>,
    /// Rows of attack a minute.
    pub apm: Option<f64>,
}

impl Average {
    pub fn of(samples: impl IntoIterator<Item = Sample>) -> Self {
        let samples: Vec<Sample> = samples.into_iter().collect();
        let measures: Vec<u128> =
            samples.iter().filter_map(|game| game.measure.map(u128::from)).collect();
        let (sum, count) = (measures.iter().sum::<u128>(), measures.len() as u128);
        let with_effort = rates(samples.iter().filter(|game| game.effort.is_some()));
        Self {
            games: samples.len(),
            measure: (sum + count / 2).checked_div(count).map(|mean| mean as u64),
            pps: rates(samples.iter()).map(|rates| rates.pps),
            kpp: with_effort.map(|rates| rates.kpp),
            apm: with_effort.map(|rates| rates.apm),
        }
    }
}

/// Of the games taken as one. `None` if they took no time.
fn rates<'a>(games: impl Iterator<Item = &'a Sample> + Clone) -> Option<Rates> {
    let sum = |part: fn(&Sample) -> u64| games.clone().map(part).fold(0, u64::saturating_add);
    let time = Micros(sum(|game| game.time_ms).saturating_mul(1000));
    let keys = sum(|game| game.effort.map_or(0, |effort| effort.keys.into()));
    let attack = sum(|game| game.effort.map_or(0, |effort| effort.attack.into()));
    (time > Micros::ZERO).then(|| Rates::of(sum(|game| game.pieces.into()), keys, attack, time))
}
