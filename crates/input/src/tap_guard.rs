//! Makes a held key act once on hosts that report no releases.
//!
//! There a held key arrives as a press, a pause, then rapid presses. The rapid ones are easy to
//! drop. The one after the pause looks like a deliberate second tap, so it waits to see whether
//! more follow. Any other key in between proves the first was let go, so ordinary play, with a
//! move between two drops, never waits.

use fourfall_engine::Micros;
use fourfall_play::KEY_REPEAT;

use super::key::{Key, KeyEvent};
use crate::time::HostTime;

/// Longer than the longest default pause before repeating (X11, 660 ms).
const FIRST_REPEAT: Micros = Micros::from_ms(750);

#[derive(Default)]
pub struct TapGuard {
    /// The last tap, if it was of a key that must act once.
    last: Option<(Key, HostTime)>,
    waiting: Option<(KeyEvent, HostTime)>,
}

impl TapGuard {
    /// The taps to act on now. `once` says that holding this key must not repeat it.
    pub fn tap(&mut self, tap: KeyEvent, once: bool, now: HostTime) -> [Option<KeyEvent>; 2] {
        let gap = self.last.filter(|&(key, _)| key == tap.key).map(|(_, at)| now - at);
        // A hold that outlasts its screen must not start acting on the next one.
        let repeating = gap.is_some_and(|gap| gap <= KEY_REPEAT);
        self.last = (once || repeating).then_some((tap.key, now));
        let waiting = self.waiting.take().map(|(tap, _)| tap);
        if repeating {
            [None, None]
        } else if once && gap.is_some_and(|gap| gap <= FIRST_REPEAT) {
            self.waiting = Some((tap, now + KEY_REPEAT));
            [waiting, None]
        } else {
            [waiting, Some(tap)]
        }
    }

    pub fn due(&self) -> Option<HostTime> {
        self.waiting.map(|(_, due)| due)
    }

    /// A waiting tap that nothing followed, with its time.
    pub fn take_due(&mut self, now: HostTime) -> Option<(KeyEvent, HostTime)> {
        self.waiting.take_if(|(_, due)| *due <= now)
    }
}
