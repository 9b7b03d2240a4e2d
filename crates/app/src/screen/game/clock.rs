//! Converts between the host's time and a game's, which stands still in a pause.

use fourfall_engine::Micros;
use fourfall_input::HostTime;
use fourfall_play::Series;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Clock {
    started_at: HostTime,
    /// The game's time at that moment.
    game_time: Micros,
}

impl Clock {
    /// Lets `series` run on from where it stands.
    pub fn start(series: &Series, at: HostTime) -> Self {
        Self { started_at: at, game_time: series.time().next_ms() }
    }

    /// In whole milliseconds, as a replay counts.
    pub fn game_time(self, now: HostTime) -> Micros {
        self.game_time + Micros::from_ms((now - self.started_at).ms())
    }

    pub fn host_time(self, game_time: Micros) -> HostTime {
        self.started_at + (game_time - self.game_time).next_ms()
    }
}
