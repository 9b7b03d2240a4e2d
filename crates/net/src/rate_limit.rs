//! A limit on how often something may be done: a token bucket.

use fourfall_engine::Micros;

#[derive(Clone, Copy, Debug)]
pub struct RateLimit {
    /// The time that one use takes to be earned back, and that a full burst does.
    each: Micros,
    burst: Micros,
    /// When all of it will be there again.
    full_at: Micros,
}

impl RateLimit {
    /// `burst` uses at once, and then one for `each` that passes.
    pub const fn new(burst: u32, each: Micros) -> Self {
        Self { each, burst: Micros(burst as u64 * each.0), full_at: Micros::ZERO }
    }

    pub const fn per_second(burst: u32, rate: u32) -> Self {
        Self::new(burst, Micros(1_000_000 / rate as u64))
    }

    /// Takes that many uses. Returns false, and takes none, if there are too few.
    pub fn take(&mut self, uses: usize, now: Micros) -> bool {
        let full_at = self.full_at.max(now) + Micros(self.each.0.saturating_mul(uses as u64));
        let is_allowed = full_at <= now + self.burst;
        if is_allowed {
            self.full_at = full_at;
        }
        is_allowed
    }

    pub fn is_spent(mut self, now: Micros) -> bool {
        !self.take(1, now)
    }

    pub fn is_full(self, now: Micros) -> bool {
        self.full_at <= now
    }
}
