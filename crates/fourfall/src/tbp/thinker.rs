//! Searches one position for as long as it is allowed, with a wider beam each time.

use fourfall_bot::bitboard::{Beam, Judge, Placement, Plan, Situation};

/// The width with which an answer that is wanted at once is finished.
const HURRIED_WIDTH: usize = 24;
/// Bounds its memory, at about ten megabytes.
const MOST_WIDTH: usize = 15_000;
/// About how many steps a beam takes for each unit of width and piece after the first.
const STEPS_EACH: usize = 46;

pub struct Thinker {
    judge: Judge,
    situation: Situation,
    roots: Vec<Placement>,
    pub spent: usize,
    running: Option<Beam>,
    width: usize,
    /// The choice and the lines of the last beam that finished, or the lines of the search before.
    best: Option<Placement>,
    pub plan: Plan,
}

impl Thinker {
    /// A beam that is cut short is largely wasted, so it is told how many steps it is likely to have.
    pub fn new(judge: Judge, situation: Situation, budget: usize, plan: Plan) -> Self {
        let (roots, later) = (situation.placements(&judge), situation.queue.len().max(2) - 1);
        let width = (budget / (STEPS_EACH * later)).clamp(HURRIED_WIDTH, MOST_WIDTH);
        let mut thinker =
            Self { judge, situation, roots, spent: 0, running: None, width, best: None, plan };
        thinker.begin();
        thinker
    }

    fn begin(&mut self) {
        let beam = Beam::new(&self.judge, &self.situation, &self.roots, self.width);
        self.running = Some(beam.recalling(&self.plan));
    }

    pub fn is_done(&self) -> bool {
        self.running.is_none()
    }

    pub fn think(&mut self, steps: usize) {
        let Some(beam) = &mut self.running else { return };
        self.spent += beam.think(steps);
        if let Some(beam) = self.running.take_if(|beam| beam.is_done()) {
            (self.best, self.plan) = (beam.best().map(|(best, _)| best), beam.plan());
            if self.width < MOST_WIDTH {
                self.width = (3 * self.width).min(MOST_WIDTH);
                self.begin();
            }
        }
    }

    /// The beam under way has the last one's lines too, so it is hurried to its end.
    pub fn answer(&mut self) -> Option<Placement> {
        if let Some(beam) = &mut self.running {
            beam.hurry(HURRIED_WIDTH);
            self.think(usize::MAX);
        }
        self.best
    }
}
