//! The rules about time that the server and its clients both follow.

use fourfall_engine::{Action, Micros};
use fourfall_play::{Match, Observer};

use crate::limits;

/// What a seat has reached once nothing more that it does can count.
pub const DONE: Micros = Micros(limits::MATCH_TIME.0 + Micros::from_secs(60).0);
/// A key that is later than this is dropped. It was pressed on a picture that never came true.
const STALE: Micros = Micros::from_secs(1);

/// When an input made `at` takes effect in a log that has `reached` that far; `None` for never.
pub fn effect_time(at: Micros, action: Action, reached: Micros) -> Option<Micros> {
    let is_key = matches!(action, Action::Press(_) | Action::Tap(_) | Action::Charge(_));
    let is_stale = is_key && at + STALE < reached;
    (!is_stale && reached < DONE).then_some(at.max(reached))
}

/// Plays all of `merged` that can no longer change, given what each seat has `reached`.
pub fn merge(merged: &mut Match<impl Observer>, reached: impl Iterator<Item = Micros>) {
    let least = reached.min().unwrap_or_default();
    // More inputs may come for that very millisecond.
    if least > merged.series.offset() {
        merged.advance(least - Micros::from_ms(1));
    }
}
