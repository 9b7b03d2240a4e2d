//! Judges every placement of one player's round by what it cost, and finds what would have been better.
//!
//! Every placement gets a narrow search, the glance. Those that seem to lose then get a wide one, the
//! study, worst first. Both are told only the stack, hold, previews and waiting garbage, as the player
//! saw them. What the player did next is used only to excuse them.

mod grade;
mod hindsight;
mod judged;
mod lesson;
mod proof;
mod reason;
mod sequel;
mod study;
mod trace;

pub use grade::Grade;
pub use judged::{Judged, Purpose, Verdict, accuracy};
pub use lesson::{Lesson, Turn};
pub use reason::Reason;
pub use sequel::Sequel;

use crate::bitboard::Style;
use study::{Finding, Study};

pub struct Coach {
    style: Style,
    /// In the order of play.
    judged: Vec<Judged>,
    /// The index of each placement that is to be studied, with what the glance held against it. Once
    /// the round is closed, the worst is last.
    suspects: Vec<(usize, Reason, Turn)>,
    study: Option<(usize, Study)>,
}

impl Coach {
    /// For games whose rules [suit](crate::suits) the bitboard player.
    pub fn new(style: Style) -> Self {
        Self { style, judged: Vec::new(), suspects: Vec::new(), study: None }
    }

    pub fn judged(&self) -> &[Judged] {
        &self.judged
    }

    /// Of the next placement. Returns the steps that it took.
    pub fn glance(&mut self, turn: Turn) -> usize {
        let Some(glance) = study::glance(&turn, self.style) else { return 1 };
        let Turn { at, number, played, is_fatal, .. } = turn;
        let verdict = if glance.suspicion.is_some() { Verdict::Pending } else { Verdict::Sound };
        self.suspects.extend(glance.suspicion.map(|reason| (self.judged.len(), reason, turn)));
        let study::Glance { worth, loss, trace, .. } = glance;
        self.judged.push(Judged { at, number, played, is_fatal, worth, loss, verdict, trace });
        glance.steps
    }

    /// Forgets the pieces after that number, which have been taken back.
    pub fn retract(&mut self, kept: u32) {
        self.judged.truncate(self.judged.partition_point(|own| own.number <= kept));
        self.suspects.truncate(self.suspects.partition_point(|own| own.0 < self.judged.len()));
    }

    /// Every placement has had its glance, so what followed each is known.
    pub fn close(&mut self) {
        let Self { judged, suspects, style, .. } = self;
        suspects.retain(|&(index, reason, _)| !excuse(judged, index, reason, *style));
        // Of two that are equally bad the earlier comes first, as it may have led to the other.
        suspects.reverse();
        suspects.sort_by(|one, other| judged[one.0].loss.total_cmp(&judged[other.0].loss));
    }

    /// How many placements are still to be studied.
    pub fn unstudied(&self) -> usize {
        self.suspects.len() + usize::from(self.study.is_some())
    }

    /// Works for about `steps`, or until one study is over, once the round is closed. Returns how many.
    pub fn study(&mut self, steps: usize) -> usize {
        if self.study.is_none() {
            let begin = |(index, _, turn): (usize, _, _)| {
                (index, Study::new(turn, self.style, self.judged[index].loss))
            };
            self.study = self.suspects.pop().map(begin);
        }
        let spent = self.study.as_mut().map_or(0, |(_, study)| study.think(steps));
        if let Some((index, study)) = self.study.take_if(|(_, study)| study.is_done()) {
            let Finding { loss, lesson } = study.conclude();
            let reason = lesson.as_ref().map(|lesson| lesson.reason);
            self.judged[index].loss = loss;
            self.judged[index].verdict = lesson.map_or(Verdict::Sound, Verdict::Worse);
            if let Some(reason) = reason {
                excuse(&mut self.judged, index, reason, self.style);
            }
        }
        spent
    }
}

/// Returns whether what followed that placement shows it to have been meant.
fn excuse(judged: &mut [Judged], index: usize, reason: Reason, style: Style) -> bool {
    let Some(purpose) = hindsight::purpose(judged, index, reason, style) else { return false };
    judged[index].loss = 0.0;
    judged[index].verdict = Verdict::Meant(purpose);
    true
}
