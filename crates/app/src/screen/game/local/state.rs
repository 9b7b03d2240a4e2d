//! The stages that a game on the screen goes through.

use fourfall_engine::Micros;
use fourfall_input::HostTime;

use crate::screen::Data;
use crate::screen::game::clock::Clock;

/// Each of the countdown's numbers.
const BEAT: Micros = Micros::from_ms(450);
/// Keeps the last of the play in view, and the keys still being hammered from choosing anything.
pub const LINGER: Micros = Micros::from_ms(900);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    /// For the player to start.
    Waiting,
    Countdown {
        until: HostTime,
    },
    Running(Clock),
    Paused {
        since: HostTime,
    },
    /// The round or the game is over, and stays in view until `until`.
    Ended {
        since: HostTime,
        until: HostTime,
    },
}

impl State {
    pub fn countdown(data: &Data) -> Self {
        Self::Countdown { until: data.now + Micros(u64::from(data.settings.countdown) * BEAT.0) }
    }

    pub fn ended(now: HostTime) -> Self {
        Self::Ended { since: now, until: now + LINGER }
    }

    pub fn is_running(self) -> bool {
        matches!(self, Self::Running(_))
    }

    pub fn is_paused(self) -> bool {
        matches!(self, Self::Paused { .. })
    }

    pub fn takes_buttons(self) -> bool {
        matches!(self, Self::Running(_) | Self::Countdown { .. })
    }

    /// The countdown's number, and when that next changes.
    pub fn count(self, now: HostTime) -> Option<(u8, HostTime)> {
        let Self::Countdown { until } = self else { return None };
        let count = (until - now).0.div_ceil(BEAT.0).max(1);
        Some((count as u8, HostTime(until.0 - Micros((count - 1) * BEAT.0))))
    }
}
