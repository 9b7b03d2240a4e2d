//! Plays for a perfect clear that needs more pieces than can be seen.
//!
//! It guesses the unseen pieces many times over, counting the bag as a person would, and chooses
//! the placement that the solver could finish from for the most guesses.

use std::task::Poll;

use fourfall_engine::Game;

use crate::bitboard::{Kind, Placement, Situation, Style};
use crate::observation::{Observation, placement};
use crate::reach::Route;
use crate::reading::suits;
use crate::solver::{Field, Perfects, Turning};

const GUESSES: u32 = 24;
/// The steps for one placement with one guess, for finding a new one, and for the whole search.
const TRIAL_STEPS: usize = 30_000;
const FINDING_STEPS: usize = 200_000;
const ALL_STEPS: usize = 2_000_000;
/// A higher perfect clear takes too long to find.
const MOST_PIECES: usize = 10;

/// A first placement that has led to a perfect clear.
struct Candidate {
    route: usize,
    /// With how many guesses it has been tried, and with how many it worked.
    tried: u32,
    worked: u32,
}

pub struct OddsSearch {
    solver: Perfects,
    fields: Vec<Field>,
    roots: Vec<Placement>,
    spare: Option<Kind>,
    queue: Vec<Kind>,
    /// The pieces left in the bag of the last preview.
    bag: Vec<Kind>,
    candidates: Vec<Candidate>,
    /// What the solver is trying: a candidate or, with none, any placement; and with which guess.
    trial: (Option<usize>, u32),
    /// The steps left for that, and in all.
    trial_steps: usize,
    steps: usize,
}

impl OddsSearch {
    /// For a perfect clear within that many `pieces`.
    pub fn new(game: &Game, player: usize, routes: &[Route], pieces: usize) -> Option<Self> {
        let seen = suits(game.rules()).then(|| Observation::of(game, player, Style::Spins))??;
        let Situation { position, queue, unseen } = seen.situation;
        let mut search = Self {
            solver: Perfects::new(Turning::Plain),
            fields: Field::all(&position.board, pieces.min(MOST_PIECES)),
            roots: routes.iter().map(|route| placement(&route.lock)).collect(),
            spare: position.spare,
            queue,
            bag: unseen.kinds().collect(),
            candidates: Vec::new(),
            trial: (None, 0),
            trial_steps: 0,
            steps: ALL_STEPS,
        };
        search.begin(None, 0);
        Some(search)
    }

    pub fn think(&mut self, steps: usize) {
        if self.is_done() {
            return;
        }
        self.steps = self.steps.saturating_sub(steps);
        self.trial_steps = self.trial_steps.saturating_sub(steps);
        match self.solver.next(steps) {
            Poll::Pending if self.trial_steps > 0 => {}
            Poll::Ready(Some(line)) => self.end_trial(Some(&line)),
            _ => self.end_trial(None),
        }
    }

    pub fn is_done(&self) -> bool {
        self.steps == 0
    }

    pub fn best(&self) -> Option<usize> {
        // One that has hardly been tried must not win by luck.
        let odds = |own: &&Candidate| 1000 * own.worked / (own.tried + 2);
        self.candidates.iter().rev().max_by_key(odds).map(|own| own.route)
    }

    fn end_trial(&mut self, line: Option<&[Placement]>) {
        let (tried, guess) = self.trial;
        let route = line.and_then(|line| self.roots.iter().position(|own| own.coincides(line[0])));
        if let Some(route) = route
            && line.is_some_and(|line| line.len() <= self.queue.len())
        {
            // It needs no unseen piece, so it is certain.
            self.candidates = vec![Candidate { route, tried: 1, worked: 1 }];
            self.steps = 0;
            return;
        }
        match (tried, route) {
            (Some(index), _) => {
                self.candidates[index].tried += 1;
                self.candidates[index].worked += u32::from(route.is_some());
            }
            (None, Some(route)) => self.candidates.push(Candidate { route, tried: 0, worked: 0 }),
            (None, None) => {}
        }
        // The leader is tried until it falls behind what an untried placement might do.
        let hope = |own: &Candidate| 1000 * (own.worked + 2) / (own.tried + 2);
        let leader = self.candidates.iter().enumerate().rev().max_by_key(|(_, own)| hope(own));
        match leader.map(|(index, own)| (index, own.tried, own.worked)) {
            Some((_, GUESSES, GUESSES)) => self.steps = 0,
            Some((index, tried @ ..GUESSES, worked)) if worked == tried || tried % 4 != 3 => {
                self.begin(Some(index), tried)
            }
            Some((index, tried @ ..GUESSES, _)) if self.trial.0.is_none() => {
                self.begin(Some(index), tried)
            }
            _ => self.begin(None, guess + 1),
        }
    }

    fn begin(&mut self, candidate: Option<usize>, guess: u32) {
        let is_known = |root: Placement| {
            self.candidates.iter().any(|own| self.roots[own.route].coincides(root))
        };
        self.solver.firsts = Some(match candidate {
            Some(index) => vec![self.roots[self.candidates[index].route]],
            None => self.roots.iter().copied().filter(|&root| !is_known(root)).collect(),
        });
        let pieces = self.guessed(guess);
        self.solver.begin(self.fields.clone(), self.spare, &pieces, self.spare.is_some());
        self.trial = (candidate, guess);
        self.trial_steps = if candidate.is_some() { TRIAL_STEPS } else { FINDING_STEPS };
    }

    /// The queue, made long enough by that guess. Guesses take the first unseen piece in turn.
    fn guessed(&self, guess: u32) -> Vec<Kind> {
        let (mut pieces, mut bag, mut choice) = (self.queue.clone(), self.bag.clone(), guess);
        while pieces.len() < MOST_PIECES {
            if bag.is_empty() {
                bag = Kind::ALL.into();
            }
            pieces.push(bag.remove(choice as usize % bag.len()));
            choice = (choice + 1).wrapping_mul(0x9e37_79b9) >> 16;
        }
        pieces
    }
}
