//! Counts the queues of a pattern that make a perfect clear, a little at a time.

use std::task::Poll;

use super::{Field, Pattern, Perfects, Turning};
use crate::bitboard::{Kind, Placement};

pub struct Chance {
    search: Perfects,
    fields: Vec<Field>,
    pattern: Pattern,
    hold: Hold,
    done: u64,
    solved: u64,
    solution: Option<Vec<Placement>>,
}

/// What hold is as each queue starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    Off,
    Empty,
    With(Kind),
}

impl Hold {
    /// `held` is a piece's letter, or empty.
    pub fn of(is_on: bool, held: &str) -> Self {
        match held.chars().next().and_then(Kind::lettered) {
            _ if !is_on => Self::Off,
            Some(kind) => Self::With(kind),
            None => Self::Empty,
        }
    }

    pub fn piece(self) -> Option<Kind> {
        if let Self::With(kind) = self { Some(kind) } else { None }
    }
}

impl Chance {
    /// A queue counts if it can fill any one of `fields`.
    pub fn new(turning: Turning, fields: Vec<Field>, pattern: Pattern, hold: Hold) -> Self {
        let search = Perfects::new(turning);
        let mut chance = Self { search, fields, pattern, hold, done: 0, solved: 0, solution: None };
        chance.begin();
        chance
    }

    fn begin(&mut self) {
        if !self.is_done() {
            let (queue, has_hold) = (self.pattern.queue(self.done), self.hold != Hold::Off);
            self.search.begin(self.fields.clone(), self.hold.piece(), &queue, has_hold);
        }
    }

    /// Works for about `steps`, or until one more queue is done.
    pub fn think(&mut self, steps: usize) {
        if !self.is_done()
            && let Poll::Ready(line) = self.search.next(steps)
        {
            self.done += 1;
            self.solved += u64::from(line.is_some());
            self.solution = line;
            self.begin();
        }
    }

    pub fn is_done(&self) -> bool {
        self.done == self.total()
    }

    pub fn total(&self) -> u64 {
        self.pattern.total()
    }

    /// How many queues have been searched.
    pub fn done(&self) -> u64 {
        self.done
    }

    pub fn solved(&self) -> u64 {
        self.solved
    }

    /// Shown to two places, it is 0 only for none and 100 only for all.
    pub fn percent(&self) -> f64 {
        let percent = 100.0 * self.solved as f64 / self.total() as f64;
        if (1..self.total()).contains(&self.solved) { percent.clamp(0.01, 99.99) } else { percent }
    }

    /// For the queue that was searched last.
    pub fn solution(&self) -> Option<&[Placement]> {
        self.solution.as_deref()
    }
}
