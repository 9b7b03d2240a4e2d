//! The network in floating point, and how it learns: squared error, by Adam.

use std::collections::VecDeque;

use fastrand::Rng;
use fourfall_bot::bitboard::{FEATURES, HIDDEN, NETWORK_ROWS, NETWORK_UNIT, OUTLOOKS};

use crate::adam::Adam;
use crate::kinship::{Kinship, Row, add};
use crate::samples::{Lessons, RIVALS, Sample};

/// The steps of learning in a round, and the positions of each kind in one.
const STEPS: usize = 100;
const BATCH: usize = 2000;
/// Differences among rivals are much less noisy than single positions, so they count for more.
const RIVALS_WEIGHT: f32 = 7.0;
/// How fast the rows that weigh the sums learn, and those that features share, beside the rest.
const WEIGHING_RATE: f32 = 0.3;
const SHARED_RATE: f32 = 0.1;
/// A sum that is below zero learns nothing, and could stay there for ever. So this much may raise it.
const LEAK: f32 = 0.01;

pub struct Learner {
    rows: Vec<Row>,
    gradients: Vec<Row>,
    adam: Adam,
    kinship: Kinship,
}

struct Guess {
    active: Row,
    weights: Row,
    error: f32,
}

/// The rows that are added up for a position, and those that weigh the sums.
fn summed(sample: &Sample) -> impl Iterator<Item = usize> {
    let outlook = sample.outlook.iter().map(|&own| FEATURES + usize::from(own));
    sample.features.iter().map(|&own| usize::from(own)).chain(outlook)
}

fn weighing(sample: &Sample) -> impl Iterator<Item = usize> {
    sample.outlook.iter().map(|&own| FEATURES + OUTLOOKS + usize::from(own))
}

impl Learner {
    /// From a network's file. The numbers that it lacks start small and random.
    pub fn new(bytes: &[u8], dice: &mut Rng) -> Self {
        let mut stored =
            bytes.as_chunks().0.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)));
        let mut number = |row: usize, at: usize| {
            let fresh = match row.checked_sub(FEATURES) {
                None => 0.02 * (dice.f32() - 0.5),
                Some(..OUTLOOKS) => 0.02,
                Some(_) => [-0.1, -0.1, -0.1, 0.1][at % 4],
            };
            stored.next().map_or(fresh, |own| own / NETWORK_UNIT)
        };
        Self {
            rows: (0..NETWORK_ROWS).map(|row| std::array::from_fn(|at| number(row, at))).collect(),
            gradients: vec![[0.0; HIDDEN]; NETWORK_ROWS],
            adam: Adam::new(NETWORK_ROWS * HIDDEN),
            kinship: Kinship::new(),
        }
    }

    pub fn bytes(&self) -> Vec<u8> {
        let stored = |number: &f32| ((number * NETWORK_UNIT).round() as i16).to_le_bytes();
        self.rows.as_flattened().iter().flat_map(stored).collect()
    }

    /// Returns the root of the mean squared error, of single positions and among rivals.
    pub fn learn(&mut self, memory: &VecDeque<Lessons>, rate: f32, dice: &mut Rng) -> [f32; 2] {
        let mut squares = [0.0; 2];
        for _ in 0..STEPS {
            for _ in 0..BATCH / RIVALS {
                let lessons = &memory[dice.usize(..memory.len())];
                for _ in 0..RIVALS {
                    let sample = dice.choice(&lessons.samples).expect("each round has positions");
                    let guess = self.guess(sample);
                    squares[0] += guess.error.powi(2);
                    self.blame(sample, &guess, guess.error);
                }
                let Some(rivals) = dice.choice(&lessons.rivals) else { continue };
                let guesses = rivals.each_ref().map(|sample| self.guess(sample));
                let mean = guesses.iter().map(|guess| guess.error).sum::<f32>() / RIVALS as f32;
                for (sample, guess) in rivals.iter().zip(&guesses) {
                    squares[1] += (guess.error - mean).powi(2);
                    self.blame(sample, guess, RIVALS_WEIGHT * (guess.error - mean));
                }
            }
            self.step(rate);
        }
        squares.map(|sum| (sum / (STEPS * BATCH) as f32).sqrt())
    }

    fn guess(&self, sample: &Sample) -> Guess {
        let (mut sums, mut weights) = ([0.0; HIDDEN], [0.0; HIDDEN]);
        summed(sample).for_each(|row| add(&mut sums, &self.rows[row]));
        weighing(sample).for_each(|row| add(&mut weights, &self.rows[row]));
        let active = sums.map(|sum: f32| sum.max(0.0));
        let worth: f32 = active.iter().zip(weights).map(|(sum, weight)| sum * weight).sum();
        Guess { active, weights, error: worth - sample.worth }
    }

    /// Adds to the gradients.
    fn blame(&mut self, sample: &Sample, Guess { active, weights, .. }: &Guess, error: f32) {
        let of_sums = std::array::from_fn(|at| {
            let gradient = error * weights[at];
            if active[at] > 0.0 { gradient } else { LEAK * gradient.min(0.0) }
        });
        let of_weights = active.map(|sum| error * sum);
        summed(sample).for_each(|row| add(&mut self.gradients[row], &of_sums));
        weighing(sample).for_each(|row| add(&mut self.gradients[row], &of_weights));
    }

    fn step(&mut self, rate: f32) {
        self.kinship.step(&mut self.rows, &self.gradients, SHARED_RATE * rate);
        self.adam.step(self.gradients.as_flattened_mut(), rate);
        self.gradients[FEATURES + OUTLOOKS..]
            .as_flattened_mut()
            .iter_mut()
            .for_each(|change| *change *= WEIGHING_RATE);
        for (row, change) in self.rows.iter_mut().zip(&mut self.gradients) {
            add(row, &std::mem::take(change));
        }
    }
}
