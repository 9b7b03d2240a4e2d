//! Tunes one style's weights by self-play, with an evolution strategy, and rewrites its column.
//!
//! Its seeds start at [`FIRST_SEED`]. Every published figure uses lower ones.

use std::fs;

use fourfall_bot::bitboard::{LOST, Style, Weights};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{RngCore, SeedableRng};

use crate::selfplay::{Trial, spin_doubles};
use xtask_shell::{Outcome, root};

const FIRST_SEED: u64 = 1_000_000;
/// Each generation tries this many changes, and the opposite of each, on the same games.
const PAIRS: usize = 10;
const COLUMN: usize = 7;

/// Higher is better.
fn fitness(style: Style, weights: Weights, seed: u64) -> f64 {
    let judge = weights.into();
    let solo = Trial { pieces: 1500, width: 50, garbage: 0, cancels: true };
    let each = |count: u32, trial: Trial| f64::from(count) / f64::from(trial.pieces);
    if style == Style::Attack {
        let pressed = Trial { pieces: 700, width: 30, garbage: 45, cancels: false };
        let (calm, hard) = (solo.play(&judge, seed), pressed.play(&judge, seed));
        each(calm.attack, solo) - 50.0 * each(calm.deaths, solo) - 0.002 * each(calm.height, solo)
            + 0.1 * each(hard.attack, pressed)
            - 8.0 * each(hard.deaths, pressed)
            - 0.008 * each(hard.height, pressed)
    } else if style == Style::Slots {
        (0..6).map(|game| f64::from(spin_doubles(&judge, 24, 6 * seed + game, 24))).sum::<f64>()
            / 6.0
    } else {
        let buried = Trial { width: 10, garbage: 50, cancels: false, ..solo };
        let played = buried.play(&judge, seed);
        -each(played.height, buried) - 500.0 * each(played.deaths, buried)
    }
}

pub fn run(style: Option<&str>, generations: Option<&str>) -> Outcome {
    let style = match style {
        Some("attack") => Style::Attack,
        Some("dig") => Style::Dig,
        Some("slots") => Style::Slots,
        _ => return Err("self-play can judge the styles `attack`, `dig` and `slots`".into()),
    };
    let generations: u64 = generations.map_or(Ok(50), str::parse)?;
    let start = Weights::of(style).to_array();
    let mut mean = start.map(f64::from);
    // The other styles have no use for what they leave at zero, and what is forbidden stays so.
    let is_fixed = |w: f64| w == 0.0 && style != Style::Attack || w <= f64::from(LOST / 10);
    let spread = mean.map(|w| if is_fixed(w) { 0.0 } else { 0.25 * w.abs() + 4.0 });
    let rounded =
        |weights: [f64; _]| Weights::from_array(weights.map(|weight| weight.round() as i32));
    // Another run from other weights meets other games.
    let first = FIRST_SEED * (1 + start.iter().map(|w| u64::from(w.unsigned_abs())).sum::<u64>());
    let mut dice = Pcg32::seed_from_u64(first);
    for generation in 0..generations {
        let (mut slope, mut squares, mut total) = (mean.map(|_| 0.0), 0.0, 0.0);
        for pair in 0..PAIRS as u64 {
            let signs = mean.map(|_| if dice.next_u32() & 1 == 1 { 1.0 } else { -1.0 });
            let [up, down] = [1.0, -1.0].map(|way| {
                let tried = std::array::from_fn(|i| mean[i] + way * signs[i] * spread[i]);
                fitness(style, rounded(tried), first + generation * PAIRS as u64 + pair)
            });
            for (slope, sign) in slope.iter_mut().zip(signs) {
                *slope += sign * (up - down);
            }
            (squares, total) = (squares + (up - down).powi(2), total + up + down);
        }
        // Steps shrink, so that the last generations average out the noise.
        let pace = 0.45 * (1.0 - 0.8 * generation as f64 / generations as f64);
        let scale = pace / squares.sqrt().max(1e-9);
        mean = std::array::from_fn(|i| mean[i] + scale * slope[i] * spread[i]);
        println!("generation {generation}: {:.4}", total / (2 * PAIRS) as f64);
        write(style, rounded(mean))?;
    }
    Ok(())
}

fn write(style: Style, weights: Weights) -> Outcome {
    let path = root().join("crates/bot/weights.txt");
    let (mut text, mut weights) = (String::new(), weights.to_array().into_iter());
    for line in fs::read_to_string(&path)?.lines() {
        let mut line = line.to_owned();
        if let Some(weight) = (!line.starts_with('#')).then(|| weights.next()).flatten() {
            let from = 3 + COLUMN * style as usize;
            line.replace_range(from..from + COLUMN, &format!("{weight:COLUMN$}"));
        }
        text += &(line + "\n");
    }
    Ok(fs::write(path, text)?)
}
