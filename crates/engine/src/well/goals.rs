//! Judges a well against the goals and failures of its rules, and says how near it is to each.

use super::Well;
use crate::checksum::{Checksum, record};
use crate::event::{Ending, Lock, Moment};
use crate::rules::Count;

/// How far a well has come towards one goal or limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// What is counted.
    pub count: Count,
    /// Its value now.
    pub made: u64,
    /// The value that meets the goal, or that fails.
    pub target: u64,
    /// Whether it is there. Only a goal on [`Count::Height`] is reached from above.
    pub reached: bool,
}

/// Why a well ended with [`Ending::Failed`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Failure {
    /// That count reached its limit.
    Limit(Count),
    /// A clear was of no kind that the goal counts.
    OtherClear,
    /// The last piece of a finite queue locked.
    OutOfPieces,
    /// The time limit passed.
    OutOfTime,
    /// Its players gave up.
    Resigned,
}

impl Well {
    /// Each goal of the rules but time, in the order of [`Count::ALL`].
    pub fn goals(&self) -> impl Iterator<Item = Progress> {
        self.book.goals.iter().map(|&(count, target)| {
            let (made, target) = (self.tally.count(count), target.into());
            let reached = if count == Count::Height { made <= target } else { made >= target };
            Progress { count, made, target, reached }
        })
    }

    /// Each count that fails at a limit, in the same order.
    pub fn limits(&self) -> impl Iterator<Item = Progress> {
        self.book.limits.iter().map(|&(count, limit)| {
            let (made, target) = (self.tally.count(count), limit.into());
            Progress { count, made, target, reached: made >= target }
        })
    }

    /// The reason for [`Ending::Failed`]; `None` for any other ending, and during play.
    pub fn failure(&self) -> Option<Failure> {
        self.failure
    }

    pub(super) fn has_met_goal(&self) -> bool {
        let met = self.goals().filter(|goal| goal.reached).count();
        met > 0 && (met == self.book.goals.len() || !self.book.rules.goal.all)
    }

    pub(super) fn has_too_many_holes(&self) -> bool {
        self.limits().any(|limit| limit.reached && limit.count == Count::Holes)
    }

    pub(super) fn is_forbidden(&self, lock: &Lock) -> bool {
        let rules = &self.book.rules;
        let is_wanted = || self.goals().any(|goal| lock.is_counted_as(goal.count, rules));
        rules.fail.other_clear && lock.rows.count() > 0 && !is_wanted()
    }

    /// Ends play if the goal is met, a count has reached its limit, or nobody has a piece left.
    pub(super) fn judge(&mut self, moment: &mut Moment) {
        let reached = self.limits().find(|limit| limit.reached);
        if self.has_met_goal() && !self.has_too_many_holes() {
            self.end(Ending::Goal, moment);
        } else if let Some(limit) = reached {
            self.fail(Failure::Limit(limit.count), moment);
        } else if self.seats.iter().all(|seat| seat.live().is_none() && seat.next().is_none()) {
            self.fail(Failure::OutOfPieces, moment);
        }
    }

    pub(crate) fn add_faults(&mut self, faults: u32, moment: &mut Moment) {
        self.tally.add_to(Count::Faults, faults);
        if self.limits().any(|limit| limit.count == Count::Faults && limit.reached) {
            self.fail(Failure::Limit(Count::Faults), moment);
        }
    }

    pub(crate) fn fail(&mut self, failure: Failure, moment: &mut Moment) {
        if self.ended.is_none() {
            self.failure = Some(failure);
            self.end(Ending::Failed, moment);
        }
    }
}

impl Checksum for Failure {
    fn checksum(&self) -> u64 {
        match self {
            // New counts are added at the end, so these numbers never change.
            Self::Limit(count) => record(&[&0_u8, &(*count as u8)]),
            Self::OtherClear => 1,
            Self::OutOfPieces => 2,
            Self::OutOfTime => 3,
            Self::Resigned => 4,
        }
    }
}
