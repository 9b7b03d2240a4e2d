//! How a player stands: what their position is worth, and in a duel their chance of winning.

use fourfall_engine::Game;

use crate::bitboard::{LOST, Style};
use crate::observation::Observation;
use crate::reading::suits;

const WIDTH: usize = 10;
/// A lead of this many rows makes the odds e to one. A small lead is soon lost in the luck of the pieces,
/// so their logarithm grows as a power of it. Both are fitted to self-play, which `bench chance` checks.
const ROWS_FOR_ODDS: f32 = 23.0;
const POWER: f32 = 1.5;
/// The size of attack by which an opponent's weakness is tried, and what a row of it may cost them before
/// they count as in trouble. At half a row, the haste to finish them loses more games than it wins.
const TRIAL_ATTACK: u8 = 4;
const USUAL_HARM: f32 = 1.5;

/// The rows that are likely to follow, beyond what is usual, less the risk of losing. A lost position
/// is worth what [defeat](Style::defeat) costs. `None` between pieces, and where the rules do not
/// [suit](suits) the search.
pub fn worth(game: &Game, player: usize, style: Style) -> Option<f32> {
    let seen = suits(game.rules()).then(|| Observation::of(game, player, style))??;
    Some(worth_by(&seen, WIDTH))
}

fn worth_by(seen: &Observation, width: usize) -> f32 {
    seen.best(width).map_or(LOST, |(_, worth)| worth).max(-seen.judge.style.defeat())
}

/// From 0 to 1, if both play on equally well and fast. `None` in any other game than a duel.
pub fn chance(game: &Game, player: usize) -> Option<f32> {
    let is_duel = game.rules().players.attack_each_other() && game.wells().len() == 2;
    let worth = |player| worth(game, player, Style::Attack);
    let lead = is_duel.then(|| Some(worth(player)? - worth(1 - player)?))??;
    let log_odds = (lead.abs() / ROWS_FOR_ODDS).powf(POWER).copysign(lead);
    Some(1.0 / (1.0 + (-log_odds).exp()))
}

/// What an attack would now cost the opponent that it would go to, against what one usually does.
pub(crate) fn harm(game: &Game, player: usize) -> Option<f32> {
    let mut seen = Observation::within(game, game.target_of(player)?, Style::Attack, 1)?;
    let before = worth_by(&seen, 1);
    seen.situation.position.incoming += TRIAL_ATTACK;
    Some((before - worth_by(&seen, 1)) / f32::from(TRIAL_ATTACK) / USUAL_HARM)
}
