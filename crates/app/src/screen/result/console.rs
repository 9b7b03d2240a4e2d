//! What players of the console's game count, as the headline of a result.

use fourfall_play::{Match, Player, Replay, Shifting, Stats};
use fourfall_view::Stat;
use fourfall_words::msg;

use super::Finished;
use crate::present::figures;
use crate::present::format::thousands;

/// The levels at which the game becomes much faster.
const TRANSITIONS: [u32; 2] = [19, 29];

/// The score as the game rose to each of those, if it did.
pub fn transitions(replay: &Replay, stats: &Stats) -> Vec<(u32, u64)> {
    let score = |at| Match::resume(replay, at, ()).series.game.wells()[0].tally().score;
    let levels =
        TRANSITIONS.into_iter().filter(|_| figures::counts_quads(&replay.header.mode.rules));
    levels.filter_map(|level| Some((level, score(stats.rose_to(level)?)))).collect()
}

/// `None` in any other game.
pub fn headline(finished: &Finished) -> Option<Vec<Stat>> {
    let [own] = &finished.stats.players[..] else { return None };
    let quad_rate = format!("{:.0}%", finished.rates(Player::FIRST).quad_rate);
    let mut tiles = vec![Stat::new(msg!("result-quad-rate"), quad_rate)];
    tiles.extend(finished.transitions.iter().map(|&(level, score)| {
        Stat::new(msg!("result-transition", level = level), thousands(score))
    }));
    tiles.extend(own.shifting().map(|shifting| match shifting {
        Shifting::Taps(taps) => {
            Stat::new(msg!("result-taps"), msg!("result-hertz", taps = format!("{taps:.1}")))
        }
        Shifting::Das => Stat::new(msg!("result-shifting"), msg!("result-das")),
    }));
    figures::counts_quads(&finished.mode().rules).then_some(tiles)
}
