//! Notices who leaves a room, for its lobby to say.

use fourfall_engine::Micros;
use fourfall_input::HostTime;
use fourfall_net::lobby::MemberId;
use fourfall_words::msg;

use crate::online::RoomSession;

const SHOWN: Micros = Micros::from_secs(8);

#[derive(Default)]
pub struct Departures {
    /// The other people, as they were last seen.
    company: Vec<(MemberId, String)>,
    /// With the time at which it lapses.
    latest: Option<(String, HostTime)>,
}

impl Departures {
    pub fn notice(&mut self, room: &RoomSession, now: HostTime) {
        let mut gone = std::mem::replace(&mut self.company, room.company());
        gone.retain(|(member, _)| self.company.iter().all(|(present, _)| present != member));
        let words = match &gone[..] {
            [] => return,
            [(_, name)] => msg!("result-left-room", name = name),
            many => msg!("result-many-left-room", count = many.len()),
        };
        self.latest = Some((words, now + SHOWN));
    }

    pub fn lapses_at(&self, now: HostTime) -> Option<HostTime> {
        self.latest.as_ref().map(|&(_, until)| until).filter(|&until| now < until)
    }

    pub fn words(&self, now: HostTime) -> Option<&str> {
        self.lapses_at(now).and(self.latest.as_ref()).map(|(words, _)| words.as_str())
    }
}
