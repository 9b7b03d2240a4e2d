//! Plays the games that the network learns from, and works out what each position was worth.

use fourfall_bot::bitboard::{
    Board, Judge, Kind, Network, Placement, Position, ROW_OF_ATTACK, WIDTH,
};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::RngCore;

use super::rival::{Attacks, PIECES, Rival};
use crate::selfplay::{SEEN, Side};

/// Worth is counted in rows of attack above this many a piece.
const USUAL_ATTACK: f32 = 0.9;
/// What is left of a reward for each piece that it is away.
const PATIENCE: f32 = 0.985;
/// At a lower cost it builds for long combos, and dies before they start.
const DEATH: f32 = -150.0;
const BEAM_WIDTH: usize = 10;

pub struct Sample {
    pub position: Position,
    /// The pieces before it and after it.
    pub deal: [Kind; 2 * SEEN],
    pub expects_garbage: bool,
    pub worth: f32,
}

/// A position with the search's opinion of it, and the attack of its move if that was the best.
struct Turn {
    sample: Sample,
    attack: Option<u8>,
}

/// One game, alone or against a rival that makes those attacks.
pub fn play(
    network: &Network,
    against: Option<&Attacks>,
    dice: &mut Pcg32,
) -> (Vec<Sample>, Attacks) {
    let (expects_garbage, mut rival) = (against.is_some(), against.map(|own| Rival::new(own)));
    let judge = Judge::Network { network: network.clone(), expects_garbage, is_wary: false };
    let (mut side, mut turns, mut attacks) = (start(dice, expects_garbage), Vec::new(), Vec::new());
    for _ in 0..PIECES {
        let deal = std::array::from_fn(|index| side.deal[index]);
        let mut sample = Sample { position: side.position, deal, expects_garbage, worth: DEATH };
        let Some((lines, score)) = side.search(&judge, BEAM_WIDTH) else {
            turns.push(Turn { sample, attack: None });
            break;
        };
        let worth = score as f32 / ROW_OF_ATTACK as f32 - USUAL_ATTACK * SEEN as f32;
        sample.worth = (worth * PATIENCE.powi(SEEN as i32)).max(DEATH);
        let line = line_to_play(lines, dice).to_vec();
        let is_best = line == lines[0][..1];
        let attack: Option<u8> = line.into_iter().map(|placement| side.play(placement)).sum();
        turns.push(Turn { sample, attack: attack.filter(|_| is_best) });
        let Some(attack) = attack else { break };
        attacks.push(rival.as_mut().and_then(|rival| rival.exchange(&mut side, attack)));
    }
    // The search sees no garbage coming, so where some does, what really followed counts for more.
    (with_hindsight(turns, if expects_garbage { 0.85 } else { 0.6 }).collect(), attacks)
}

/// Mostly the best placement. But a search ends on the positions that the network overrates, and
/// only by going there does it learn better.
fn line_to_play<'a>(lines: &'a [Vec<Placement>], dice: &mut Pcg32) -> &'a [Placement] {
    let mut below = |limit: usize| dice.next_u32() as usize % limit;
    match below(100) {
        0..3 => &lines[0],
        3..5 => &lines[below(lines.len())][..=below(lines[0].len())],
        _ => &lines[0][..1],
    }
}

/// Blends each search's opinion with what followed. `trust` is the share of the latter.
fn with_hindsight(turns: Vec<Turn>, trust: f32) -> impl Iterator<Item = Sample> {
    let mut later = None;
    turns.into_iter().rev().map(move |Turn { mut sample, attack }| {
        if let (Some(later), Some(attack)) = (later, attack) {
            let followed = f32::from(attack) - USUAL_ATTACK + PATIENCE * later;
            sample.worth += trust * (followed - sample.worth);
        }
        later = Some(sample.worth);
        sample
    })
}

/// Some games start beside a wide well, as a player that has never seen a long combo builds none.
fn start(dice: &mut Pcg32, expects_garbage: bool) -> Side {
    let mut side = Side::new(dice.next_u64());
    let mut below = |limit: usize| dice.next_u32() as usize % limit;
    if below(100) < if expects_garbage { 10 } else { 50 } {
        let (width, height) = ([2, 3, 4, 4, 4][below(5)], 1 + below(18));
        let first = if below(2) == 0 { 3 } else { below(WIDTH - width + 1) };
        let residue =
            if below(2) == 0 { first..first + width - 1 } else { first + 1..first + width };
        side.position.board = Board::of_columns(std::array::from_fn(|col| {
            let is_well = (first..first + width).contains(&col);
            let rows = if is_well { residue.contains(&col).into() } else { height + below(2) };
            !(u32::MAX >> rows)
        }));
    }
    side
}
