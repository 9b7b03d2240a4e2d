//! The host's clock, which runs on while a game is paused.

use std::ops::{Add, Sub};

use fourfall_engine::Micros;

/// An instant, as the time since the host began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct HostTime(pub Micros);

impl Add<Micros> for HostTime {
    type Output = Self;

    fn add(self, later: Micros) -> Self {
        Self(self.0 + later)
    }
}

/// Zero if `earlier` is the later.
impl Sub for HostTime {
    type Output = Micros;

    fn sub(self, earlier: Self) -> Micros {
        self.0 - earlier.0
    }
}
