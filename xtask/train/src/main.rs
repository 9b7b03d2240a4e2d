//! Improves one of the computer's networks by self-play. `cargo xtask train` builds and runs this.
//!
//! In each round the search plays with the network as it is, and the network then learns what followed
//! each position. Later rounds search wider and learn more slowly. An empty file starts afresh.

mod adam;
mod games;
mod kinship;
mod learner;
mod samples;
mod side;

use std::collections::VecDeque;
use std::process::ExitCode;

use fastrand::Rng;
use fourfall_bot::bitboard::{NETWORKS, Network};
use xtask_shell::{Outcome, exit_code, root};

use games::Syllabus;
use learner::Learner;

const ROUNDS: u32 = 150;
/// How many rounds' positions are learnt from together.
const REMEMBERED: usize = 24;
const REPORTS: u32 = 10;

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args().skip(2).collect();
    exit_code(train(&words))
}

fn train(words: &[String]) -> Outcome {
    let usage = || format!("name one of {}; a number of rounds may follow", NETWORKS.join(", "));
    let index = NETWORKS.iter().position(|name| words.first().is_some_and(|word| word == name));
    let index = index.ok_or_else(usage)?;
    let rounds = words.get(1).map_or(Ok(ROUNDS), |word| word.parse()).map_err(|_| usage())?;
    let file = root().join(format!("crates/bot/networks/{}.bin", NETWORKS[index]));
    let stored = std::fs::read(&file)?;
    let mut dice = Rng::with_seed(stored.iter().map(|&byte| u64::from(byte)).sum());
    let mut learner = Learner::new(&stored, &mut dice);
    let (mut syllabus, mut memory) = (Syllabus::of(index)?, VecDeque::new());
    let (widths, rates) = match stored.is_empty() {
        true => ([2.0, 10.0], [1.5e-3, 1e-4]),
        false => ([10.0, 20.0], [3e-4, 2e-5]),
    };
    for round in 1..=rounds {
        let between =
            |[first, last]: [f32; 2]| first * (last / first).powf(round as f32 / rounds as f32);
        let (network, width) = (Network::read(&learner.bytes()), between(widths) as usize);
        memory.push_front(syllabus.play(&network, width, &mut dice));
        memory.truncate(REMEMBERED.min(2 + round as usize / 4));
        let error = learner.learn(&memory, between(rates), &mut dice);
        if round % rounds.div_ceil(REPORTS) == 0 || round == rounds {
            println!(
                "round {round}, width {width}, errors {error:.2?} rows\n{}",
                syllabus.report()
            );
            std::fs::write(&file, learner.bytes())?;
        }
    }
    Ok(())
}
