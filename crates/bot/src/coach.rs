//! Judges every placement of one player's round by what it cost, and finds what would have been better.
//!
//! Every placement gets a narrow search, the glance. Those that seem to lose then get a wide one, the
//! study, worst first. Both are told only the stack, hold, previews and waiting garbage, as the player
//! saw them. What the player did next is used only to excuse them.

mod hindsight;
mod lesson;
mod proof;
mod reason;
mod sequel;
mod study;

pub use hindsight::Purpose;
pub use lesson::{Lesson, Turn};
pub use reason::Reason;
pub use sequel::Sequel;

use fourfall_engine::{Lock, Micros};

use crate::bitboard::Style;
use hindsight::Trace;
use study::{Finding, Study};

/// The least loss of each grade after the best, in rows.
const GRADES: [(f32, Grade); 4] = [
    (3.5, Grade::Blunder),
    (MISTAKE, Grade::Mistake),
    (INACCURACY, Grade::Inaccuracy),
    (0.1, Grade::Good),
];
const INACCURACY: f32 = 0.7;
const MISTAKE: f32 = 1.6;
/// A placement that loses this many rows has 1 / e of the accuracy of the best.
const ROWS_FOR_ACCURACY: f32 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

/// One placement, and what the coach makes of it.
pub struct Judged {
    /// When its piece arrived, on the caller's clock.
    pub at: Micros,
    pub number: u32,
    pub played: Lock,
    /// The player topped out with it.
    pub is_fatal: bool,
    /// The [worth](crate::standing::worth) of the position before it.
    pub worth: f32,
    /// In rows, as a person would lose them. It is a guess until the placement has been studied.
    pub loss: f32,
    pub verdict: Verdict,
    trace: Trace,
}

pub enum Verdict {
    /// It is yet to be studied, or is being.
    Pending,
    /// Nothing was much better.
    Sound,
    /// It looks like a loss, and is part of something that the search does not see to its end.
    Meant(Purpose),
    Worse(Box<Lesson>),
}

pub struct Coach {
    style: Style,
    /// In the order of play.
    judged: Vec<Judged>,
    /// The index of each placement that is to be studied, with what the glance held against it. Once
    /// the round is closed, the worst is last.
    suspects: Vec<(usize, Reason, Turn)>,
    study: Option<(usize, Study)>,
}

impl Grade {
    pub fn of(loss: f32) -> Self {
        GRADES.into_iter().find(|&(least, _)| loss >= least).map_or(Self::Best, |(_, grade)| grade)
    }

    /// What JSON calls it, in any language.
    pub const ALL: [Self; 5] =
        [Self::Best, Self::Good, Self::Inaccuracy, Self::Mistake, Self::Blunder];

    pub fn name(self) -> &'static str {
        ["best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }
}

impl Judged {
    /// `None` until it has been studied.
    pub fn grade(&self) -> Option<Grade> {
        match self.verdict {
            Verdict::Pending => None,
            Verdict::Meant(_) => Some(Grade::Good),
            Verdict::Sound | Verdict::Worse(_) => Some(Grade::of(self.loss)),
        }
    }

    /// Whether there was garbage in the well.
    pub fn is_digging(&self) -> bool {
        self.trace.has_garbage
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        if let Verdict::Worse(lesson) = &self.verdict { Some(lesson) } else { None }
    }
}

/// From 0 to 100; `None` with no placement.
pub fn accuracy<'a>(judged: impl IntoIterator<Item = &'a Judged>) -> Option<f32> {
    let each = judged.into_iter().map(|own| (-own.loss / ROWS_FOR_ACCURACY).exp());
    let (count, sum) = each.fold((0, 0.0), |(count, sum), own| (count + 1, sum + own));
    (count > 0).then(|| 100.0 * sum / count as f32)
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
