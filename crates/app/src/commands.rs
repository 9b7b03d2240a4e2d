//! Carries out what screens ask for. Only this and the app itself can write a file or reach the host.

pub mod copying;
mod files;
mod games;
mod learn;
pub mod online;
pub mod opening;
pub mod transfer;

use std::rc::Rc;

use fourfall_audio::Sound;
use fourfall_engine::Micros;
use fourfall_input::HostTime;
use fourfall_modes::Puzzle;
use fourfall_store::{SafeStorage, WriteState};

use crate::data::Data;
use crate::host::{Host, Request};
use crate::notices::Notices;
use crate::present::{Message, data};
use crate::screen::{Command, POLL};

/// How often to try again what the storage has refused.
const RETRY: Micros = Micros::from_secs(5);

/// A puzzle on its way to a pack. Another running copy may fill that pack first.
struct SentPuzzle {
    puzzle: Puzzle,
    file: String,
}

pub struct Services {
    pub data: Data,
    pub store: Rc<SafeStorage>,
    pub notices: Notices,
    /// These two are for the host.
    pub requests: Vec<Request>,
    pub sounds: Vec<Sound>,
    /// Messages that become true once those files are kept.
    promises: Vec<(Vec<String>, Message)>,
    sent_puzzles: Vec<SentPuzzle>,
    retry_at: Option<HostTime>,
}

impl Services {
    pub fn new(host: Host, store: SafeStorage) -> Self {
        let store = Rc::new(store);
        Self {
            data: Data::load(host, Rc::clone(&store)),
            store,
            notices: Notices::default(),
            requests: Vec::new(),
            sounds: Vec::new(),
            promises: Vec::new(),
            sent_puzzles: Vec::new(),
            retry_at: None,
        }
    }

    /// Does all but what concerns the stack of screens or their trees.
    pub fn carry_out(&mut self, command: Command) {
        match command {
            Command::All(all) => all.into_iter().for_each(|one| self.carry_out(one)),
            Command::None | Command::Open(_) | Command::Replace(_) | Command::Back => {}
            Command::Focus(_) | Command::FollowLog | Command::Fill(..) => {}
            Command::KeepText | Command::IgnorePress => {}
            Command::Refuse(why) => self.say(why),
            Command::Say(message) => self.say(message),
            Command::Unsay => self.notices.clear(),
            Command::Sound(sounds) => self.sound(sounds),
            Command::Host(request) => self.requests.push(request),
            Command::Settings(settings) => self.data.change_settings(|old| *old = *settings),
            Command::Note(id, activity) => {
                self.data.add_progress(self.data.progress_entry(&id, activity))
            }
            Command::Sync => _ = self.data.sync(),
            Command::Learn(command) => command.carry_out(self),
            Command::Files(command) => command.carry_out(self),
            Command::Game(command) => command.carry_out(self),
            Command::Online(command) => command.carry_out(self),
        }
    }

    pub fn say(&mut self, message: impl Into<Message>) {
        self.notices.say(message.into(), self.data.now);
    }

    /// Says `message` when the changes to those files are kept, and not if they are refused.
    fn say_once_kept(&mut self, names: Vec<String>, message: Message) {
        self.promises.push((names, message));
    }

    pub fn sound(&mut self, sounds: impl IntoIterator<Item = impl Into<Sound>>) {
        if self.data.host.can.play_sound {
            self.sounds.extend(sounds.into_iter().map(Into::into));
        }
    }

    /// Hands the storage what has changed, and takes note of its answers.
    pub fn keep(&mut self) {
        let now = self.data.now;
        if self.retry_at.take_if(|at| now >= *at).is_some() {
            self.store.retry();
        }
        if !self.store.is_busy() && self.promises.is_empty() && self.sent_puzzles.is_empty() {
            return;
        }
        self.store.send();
        self.check_sent_puzzles();
        self.notices.not_kept = data::not_kept(&self.store);
        self.retry_at =
            self.notices.not_kept.as_ref().map(|_| self.retry_at.unwrap_or(now + RETRY));
        for (names, message) in std::mem::take(&mut self.promises) {
            let is_kept = names.iter().all(|name| self.store.write_state(name) == WriteState::Kept);
            // Good news does not take the place of trouble that is still to be read.
            if is_kept && !matches!(self.notices.passing(), Some(Message::Trouble(_))) {
                self.say(message);
            } else if !is_kept && self.store.is_busy() {
                self.promises.push((names, message));
            }
        }
    }

    /// When [`Self::keep`] next has something to do.
    pub fn next_keep(&self) -> Option<HostTime> {
        if self.store.is_busy() { Some(self.data.now + POLL) } else { self.retry_at }
    }
}
