//! Lets like features learn together, so that one that is seldom seen is valued as its neighbours are.
//!
//! A fact is a few numbers. For each value of each, a shared row is added to every feature whose number is
//! at least that. The shared rows are never stored: only their changes reach the network.

use fourfall_bot::bitboard::{FACT_SIZES, HIDDEN};

use crate::adam::Adam;

pub type Row = [f32; HIDDEN];

pub struct Kinship {
    /// Each feature with a shared row that it has, and those that follow on from the one before.
    links: Vec<(usize, usize)>,
    following: Vec<usize>,
    rows: Vec<Row>,
    adam: Adam,
}

pub fn add(sum: &mut Row, other: &Row) {
    *sum = std::array::from_fn(|index| sum[index] + other[index]);
}

impl Kinship {
    pub fn new() -> Self {
        let (mut links, mut following, mut feature, mut shared) = (Vec::new(), Vec::new(), 0, 0);
        for sizes in FACT_SIZES.map(|sizes| sizes.map(|size| size as usize)) {
            let count: usize = sizes.iter().product();
            let mut stride = count;
            for size in sizes.into_iter().filter(|&size| size > 1) {
                stride /= size;
                links.extend((0..count).map(|own| (feature + own, shared + own / stride % size)));
                following.extend(shared + 1..shared + size);
                shared += size;
            }
            // The first number often says only where the rest are, so the rest share a row too.
            let rest = count / sizes[0];
            if sizes[2] > 1 {
                links.extend((0..count).map(|own| (feature + own, shared + own % rest)));
                shared += rest;
            }
            feature += count;
        }
        Self {
            links,
            following,
            rows: vec![[0.0; HIDDEN]; shared],
            adam: Adam::new(shared * HIDDEN),
        }
    }

    /// Changes the network's `rows` by what the shared ones make of their `gradients`.
    pub fn step(&mut self, rows: &mut [Row], gradients: &[Row], rate: f32) {
        self.rows.fill([0.0; HIDDEN]);
        for &(feature, shared) in &self.links {
            add(&mut self.rows[shared], &gradients[feature]);
        }
        for &shared in self.following.iter().rev() {
            let higher = self.rows[shared];
            add(&mut self.rows[shared - 1], &higher);
        }
        self.adam.step(self.rows.as_flattened_mut(), rate);
        for &shared in &self.following {
            let lower = self.rows[shared - 1];
            add(&mut self.rows[shared], &lower);
        }
        for &(feature, shared) in &self.links {
            add(&mut rows[feature], &self.rows[shared]);
        }
    }
}
