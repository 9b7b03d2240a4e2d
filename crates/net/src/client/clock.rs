//! The server's time, from the recent ping with the least round trip.

use std::collections::VecDeque;

use fourfall_engine::Micros;

use crate::message::ToServer;

const SAMPLES: usize = 16;
/// The first few pings come quickly, so that the clock is good before a match starts.
const FIRST_PINGS: usize = 4;
const FIRST_GAP: Micros = Micros::from_ms(100);
const GAP: Micros = Micros::from_secs(1);
/// The clock runs fast or slow by one part in this many while it is put right.
const SLEW: u64 = 50;
/// An error beyond this is no drift: the machine has slept. The clock is then set at once.
const STEP: Micros = Micros::from_ms(500);

#[derive(Clone, Copy)]
struct Sample {
    round_trip: Micros,
    /// The server's time less the client's, in microseconds.
    offset: i64,
}

#[derive(Default)]
pub struct Clock {
    samples: VecDeque<Sample>,
    offset: Option<i64>,
    slewed_at: Micros,
    pings: usize,
    next_ping: Micros,
}

impl Clock {
    pub fn server_time(&self, now: Micros) -> Option<Micros> {
        Some(Micros(now.0.saturating_add_signed(self.offset?)))
    }

    pub fn round_trip(&self) -> Option<Micros> {
        self.best().map(|sample| sample.round_trip)
    }

    pub fn next_ping(&self) -> Micros {
        self.next_ping
    }

    /// Asks again at once, as on a new connection.
    pub fn restart(&mut self) {
        self.pings = 0;
        self.next_ping = Micros::ZERO;
    }

    /// The ping to send, if one is due.
    pub fn ping(&mut self, now: Micros) -> Option<ToServer> {
        if now < self.next_ping {
            return None;
        }
        self.pings += 1;
        self.next_ping = now + if self.pings < FIRST_PINGS { FIRST_GAP } else { GAP };
        let round_trip_ms = self.round_trip().map_or(0, |trip| trip.ms().clamp(1, 9999) as u16);
        Some(ToServer::Ping { sent: now, round_trip_ms })
    }

    pub fn hear(&mut self, sent: Micros, server_time: Micros, now: Micros) {
        let round_trip = now - sent;
        let offset = (server_time.0 as i64).saturating_sub((now.0 - round_trip.0 / 2) as i64);
        let is_far = |old: i64| old.abs_diff(offset) > round_trip.0 / 2 + STEP.0;
        if self.offset.is_none_or(is_far) {
            self.samples.clear();
            self.offset = Some(offset);
        }
        self.samples.push_back(Sample { round_trip, offset });
        if self.samples.len() > SAMPLES {
            self.samples.pop_front();
        }
    }

    pub fn slew(&mut self, now: Micros) {
        let most = ((now - self.slewed_at).0 / SLEW) as i64;
        if let (Some(best), Some(offset)) = (self.best(), &mut self.offset) {
            *offset = offset.saturating_add(best.offset.saturating_sub(*offset).clamp(-most, most));
        }
        self.slewed_at = now;
    }

    fn best(&self) -> Option<Sample> {
        self.samples.iter().rev().copied().min_by_key(|sample| sample.round_trip)
    }
}
