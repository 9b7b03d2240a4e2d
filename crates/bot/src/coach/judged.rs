//! A placement with its verdict, and the accuracy of many.

use fourfall_engine::{Lock, Micros};

use super::grade::Grade;
use super::lesson::Lesson;
use super::trace::Trace;

/// A placement that loses this many rows has 1 / e of the accuracy of the best.
const ROWS_FOR_ACCURACY: f32 = 1.0;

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
    pub(super) trace: Trace,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Opener,
    /// Of a T-spin.
    SetUp,
    PerfectClear,
    /// It keeps a clear for a better moment.
    Wait,
    /// It clears a row over a well, and the next piece or two clear away the rest of it.
    Skim,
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
