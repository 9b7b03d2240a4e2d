//! Spreads taps over frames, for games that take their buttons once a frame.
//!
//! A quick drag, or a burst of keys from a terminal, brings several taps at one instant. Such a game
//! would see only one of them.

use std::collections::VecDeque;

use fourfall_engine::Micros;

use super::held::ButtonEvent;
use crate::time::HostTime;

/// Enough to cross a well. With more, a key that repeats faster than frames come would go on moving
/// the piece long after it was let go.
const MOST_WAITING: usize = 12;

#[derive(Default)]
pub struct TapQueue {
    waiting: VecDeque<ButtonEvent>,
    gap: Micros,
    /// When the next tap is sure to have a frame to itself.
    free_at: HostTime,
}

impl TapQueue {
    /// Returns the tap if it can be made now.
    pub fn tap(&mut self, tap: ButtonEvent, frame: Micros, now: HostTime) -> Option<ButtonEvent> {
        // A game rounds its inputs' times to the millisecond.
        self.gap = frame.next_ms() + Micros::from_ms(1);
        if self.waiting.is_empty() && now >= self.free_at {
            self.free_at = now + self.gap;
            return Some(tap);
        }
        if self.waiting.len() < MOST_WAITING {
            self.waiting.push_back(tap);
        }
        None
    }

    pub fn due(&self) -> Option<HostTime> {
        self.waiting.front().map(|_| self.free_at)
    }

    /// The next tap whose turn has come, with its time.
    pub fn take_due(&mut self, now: HostTime) -> Option<(ButtonEvent, HostTime)> {
        let due = self.due().filter(|&due| due <= now)?;
        self.free_at = due + self.gap;
        Some((self.waiting.pop_front()?, due))
    }
}
