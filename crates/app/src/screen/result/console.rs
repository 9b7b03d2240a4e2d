//! What players of the console's game count, as the headline of a result.

use fourfall_play::{Player, Shifting};
use fourfall_view::Stat;
use fourfall_words::msg;

use super::Finished;
use crate::present::figures;
use crate::present::format::thousands;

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
