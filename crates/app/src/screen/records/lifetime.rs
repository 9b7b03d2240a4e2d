//! What all of the player's games come to.

use std::collections::BTreeSet;

use fourfall_engine::Micros;
use fourfall_play::Rates;
use fourfall_store::records::Portion;
use fourfall_store::settings::Figure;
use fourfall_ui::{Align, Gap, Node, grid, label, lines, panel, small, stat};
use fourfall_view::{Stat, Tone};
use fourfall_words::msg;

use super::history::{ModeHistory, was_watched};
use super::parts::today;
use crate::present::days::{self, DAY};
use crate::present::figures;
use crate::present::format::{clock, thousands};
use crate::screen::Data;

/// This many of the latest days have a mark.
const MARKED_DAYS: u64 = 14;

pub fn view(modes: &[ModeHistory], data: &Data) -> Node {
    let (mut sums, mut days, mut first) = ([0_u64; 5], BTreeSet::new(), u64::MAX);
    let mut has_copies = false;
    for game in modes.iter().flat_map(ModeHistory::games) {
        has_copies |= game.source.is_some();
        first = first.min(if game.source.is_some() { data.date() } else { game.date });
        if was_watched(game) || game.source.is_some() {
            continue;
        }
        let Portion { lines, pieces, time_ms } = game.played();
        // A player who is out of a match places no pieces while the others finish it.
        let sat_out = game.time_ms.saturating_sub(game.sample().time_ms);
        for (sum, part) in sums.iter_mut().zip([1, lines.into(), pieces.into(), time_ms, sat_out]) {
            *sum = sum.saturating_add(part);
        }
        days.insert(data.local(game.date) / DAY);
    }
    let [games, lines, pieces, time_ms, sat_out] = sums;
    let micros = |ms: u64| Micros(ms.saturating_mul(1000));
    let pps = Rates::of(pieces, 0, 0, micros(time_ms.saturating_sub(sat_out))).pps;
    let totals = [
        Stat::new(msg!("records-games"), thousands(games)),
        Stat::new(msg!("records-time"), clock(micros(time_ms))),
        Stat::new(msg!("records-days"), thousands(days.len() as u64)),
        Stat::new(msg!("records-lines"), thousands(lines)),
        Stat::new(msg!("records-pieces"), thousands(pieces)),
        Stat::new(figures::label(Figure::Pps), figures::digits(Figure::Pps, pps)),
    ];
    let since = match has_copies {
        true => msg!("records-lifetime-here", date = data.day(first)),
        false => msg!("records-lifetime", date = data.day(first)),
    };
    panel([
        label(since).tone(Tone::Accent),
        grid(120.0, totals.map(stat)).gap(Gap::Small),
        recent_days(&days, today(data)).optional(),
    ])
    .sinks(Align::Centre)
}

fn recent_days(days: &BTreeSet<u64>, today: u64) -> Node {
    let has_played = |ago: u64| today.checked_sub(ago).is_some_and(|day| days.contains(&day));
    let run = days::streak(has_played);
    let played = (0..MARKED_DAYS).filter(|&ago| has_played(ago)).count();
    let words = match run {
        2.. => msg!("records-run", count = run),
        _ => msg!("records-recent-days", count = played, days = MARKED_DAYS),
    };
    lines([days::marks(MARKED_DAYS, Tone::Good, has_played), small(words)])
}
