//! What the player is being told, over whichever screen is on top.

use fourfall_engine::Micros;
use fourfall_input::HostTime;

use crate::present::Message;
use crate::present::format::typeset;

/// A notice stays at least this long, and then until a key is pressed.
const READING_TIME: Micros = Micros::from_secs(3);

#[derive(Default)]
pub struct Notices {
    /// With the time that it was first shown.
    passing: Option<(Message, HostTime)>,
    /// What the storage has refused, in words, for as long as that is so.
    pub not_kept: Option<String>,
}

impl Notices {
    pub fn say(&mut self, message: Message, now: HostTime) {
        self.passing = Some((message, now));
    }

    pub fn passing(&self) -> Option<&Message> {
        self.passing.as_ref().map(|(message, _)| message)
    }

    pub fn clear(&mut self) {
        self.passing = None;
    }

    /// Good news is about the screen that it came on. Trouble stays until it has been read.
    pub fn leave_behind(&mut self, now: HostTime) {
        let is_trouble =
            |message: &Message| matches!(message, Message::Trouble(_) | Message::Unreadable(_));
        self.passing.take_if(|(message, since)| *since < now && !is_trouble(message));
    }

    pub fn clear_if_read(&mut self, now: HostTime) {
        self.clear_older_than(READING_TIME, now);
    }

    pub fn clear_older_than(&mut self, age: Micros, now: HostTime) {
        self.passing.take_if(|(_, since)| now >= *since + age);
    }

    pub fn younger_than(&self, age: Micros, now: HostTime) -> Option<&Message> {
        self.passing.as_ref().filter(|(_, since)| now < *since + age).map(|(message, _)| message)
    }

    /// Trouble with storage stands for as long as it lasts, but not over a running game.
    pub fn words(&self, is_in_play: bool) -> Option<String> {
        let standing = self.not_kept.clone().filter(|_| !is_in_play);
        let all: Vec<String> =
            standing.into_iter().chain(self.passing().map(Message::to_string)).collect();
        (!all.is_empty()).then(|| typeset(&all.join(" ")))
    }
}
