//! What every screen shares: the player's data, the time, and what the host can do.

use std::cell::Cell;

use crate::present::format::date;
use fourfall_audio::Sound;
use fourfall_engine::Micros;
use fourfall_learn::{Deed, Entry, Progress};
use fourfall_modes::error::printable;
use fourfall_modes::{Catalog, Look};
use fourfall_ui::Medium;
use fourfall_view::Device;

use crate::commands::games::Recorded;
use crate::commands::learn::{SentPuzzle, check_sent_puzzles};
use crate::commands::transfer::Transfers;
use crate::host::{Host, Request};
use crate::online::Online;
use crate::present::{Message, data};
use fourfall_input::HostTime;
use fourfall_input::{Caps, Keymap, Listening, PadState};
use fourfall_store::records::Records;
use fourfall_store::{Fate, SafeStorage, Settings, Watch, modes, progress, settings};

/// How often to look for the storage's answer while one is awaited.
pub const POLL: Micros = Micros::from_ms(25);
/// How often to try again what it has refused.
const RETRY: Micros = Micros::from_secs(5);

/// What a screen may read.
pub type Data = Context;

pub struct Context {
    /// What trees are laid out on, which is how the arrow keys move among their controls.
    pub medium: Medium,
    pub caps: Caps,
    pub host: Host,
    pub now: HostTime,
    pub store: SafeStorage,
    pub catalog: Catalog,
    pub records: Records,
    pub progress: Progress,
    pub transfers: Transfers,
    /// The game that was last recorded here.
    pub last_recorded: Option<Recorded>,
    pub requests: Vec<Request>,
    pub sounds: Vec<Sound>,
    pub device: Device,
    /// The screen has been touched since the start.
    pub has_touch: bool,
    /// How many cards stand side by side.
    pub columns: usize,
    pub settings: Settings,
    pub online: Online,
    /// The gamepad that was last used.
    pub pad: Option<PadState>,
    /// With the time it was first shown.
    pub notice: Option<(Message, HostTime)>,
    /// What the storage has refused, in words, for as long as that is so.
    pub not_kept: Option<String>,
    /// The settings file is one that this release must leave alone.
    pub settings_are_locked: bool,
    pub sent_puzzles: Vec<SentPuzzle>,
    /// The host has no promise that its storage lasts.
    pub may_be_erased: bool,
    /// A look that the page's address chose, for this visit only.
    visiting_look: Option<Look>,
    /// Likewise, motion is reduced because the player's system asks for that.
    prefers_still: bool,
    /// The files as they were when they were last read.
    watch: Watch,
    /// Messages that become true once those files are kept.
    promises: Vec<(Vec<String>, Message)>,
    retry_at: Option<HostTime>,
    entropy: Cell<u64>,
}

impl Context {
    pub fn new(host: Host, store: SafeStorage) -> Self {
        let mut context = Self {
            host,
            medium: Medium::cells(80, 24),
            caps: Caps::new(),
            now: HostTime::default(),
            watch: Watch::of(&store),
            store,
            settings: Settings::default(),
            catalog: Catalog::built_in(),
            records: Records::default(),
            progress: Progress::default(),
            transfers: Transfers::default(),
            last_recorded: None,
            requests: Vec::new(),
            sounds: Vec::new(),
            device: Device::default(),
            has_touch: false,
            columns: 1,
            prefers_still: false,
            online: Online::default(),
            pad: None,
            notice: None,
            not_kept: None,
            settings_are_locked: false,
            sent_puzzles: Vec::new(),
            may_be_erased: false,
            visiting_look: None,
            promises: Vec::new(),
            retry_at: None,
            entropy: Cell::new(host.entropy),
        };
        context.reload();
        context
    }

    /// Reads all of the player's data again.
    pub fn reload(&mut self) {
        self.load_settings();
        self.load_modes();
        self.records.reload(&self.store);
        self.progress = progress::load(&self.store);
    }

    /// Reads again what has changed in the storage. Returns whether a screen could show it.
    pub fn sync(&mut self) -> bool {
        let new = Watch::of(&self.store);
        let old = std::mem::replace(&mut self.watch, new);
        if old.modes != new.modes {
            self.load_modes();
        }
        if old.records != new.records {
            self.records.reload(&self.store);
        }
        if old.progress != new.progress {
            self.progress = progress::load(&self.store);
        }
        let has_other_settings = old.settings != new.settings && self.load_settings();
        has_other_settings || Watch { settings: new.settings, ..old } != new
    }

    /// Returns whether they differ from those in use.
    fn load_settings(&mut self) -> bool {
        let (mut loaded, is_locked) = settings::load(&self.store);
        loaded.look = self.visiting_look.or(loaded.look);
        loaded.reduced_motion |= self.prefers_still;
        self.settings_are_locked = is_locked;
        std::mem::replace(&mut self.settings, loaded) != self.settings
    }

    fn load_modes(&mut self) {
        self.catalog = modes::catalog(&self.store);
        for problem in self.catalog.problems() {
            self.store.tell(problem);
        }
    }

    /// Only changes are ever saved, so this lasts for the one visit.
    pub fn visit_in(&mut self, look: Look) {
        (self.visiting_look, self.settings.look) = (Some(look), Some(look));
    }

    pub fn keep_still(&mut self) {
        (self.prefers_still, self.settings.reduced_motion) = (true, true);
    }

    /// Whether things may move that are not part of play.
    pub fn is_lively(&self) -> bool {
        self.host.can.animate && self.settings.has_effects()
    }

    /// Hands the storage what has changed, and takes note of its answers.
    pub fn keep(&mut self) {
        if self.retry_at.take_if(|at| self.now >= *at).is_some() {
            self.store.retry();
        }
        if !self.store.is_busy() && self.promises.is_empty() && self.sent_puzzles.is_empty() {
            return;
        }
        self.store.send();
        check_sent_puzzles(self);
        self.not_kept = data::not_kept(&self.store);
        let next_retry = self.retry_at.unwrap_or(self.now + RETRY);
        self.retry_at = self.not_kept.is_some().then_some(next_retry);
        for (names, message) in std::mem::take(&mut self.promises) {
            let is_kept = names.iter().all(|name| self.store.fate(name) == Fate::Kept);
            // Good news does not take the place of trouble that is still to be read.
            if is_kept && !matches!(self.notice, Some((Message::Trouble(_), _))) {
                self.say(message);
            } else if !is_kept && self.store.is_busy() {
                self.promises.push((names, message));
            }
        }
    }

    /// When [`Self::keep`] next has something to do.
    pub fn next_keep(&self) -> Option<HostTime> {
        if self.store.is_busy() { Some(self.now + POLL) } else { self.retry_at }
    }

    /// Says `message` when the changes to those files are kept, and not if they are refused.
    pub fn say_once_kept(&mut self, names: Vec<String>, message: Message) {
        self.promises.push((names, message));
    }

    pub fn keymap(&self, listening: Listening) -> Keymap<'_> {
        Keymap {
            listening,
            bindings: &self.settings.keys,
            caps: &self.caps,
            device: self.device,
            releases: self.host.can.report_releases,
        }
    }

    /// Trouble with storage stands for as long as it lasts, but not over a running game.
    pub fn notices(&self, is_in_play: bool) -> Option<String> {
        let passing = self.notice.as_ref().map(|(message, _)| message.to_string());
        let standing = self.not_kept.clone().filter(|_| !is_in_play);
        let notices: Vec<String> = standing.into_iter().chain(passing).collect();
        (!notices.is_empty()).then(|| printable(&notices.join(" ")))
    }

    pub fn date(&self) -> u64 {
        (self.host.date)()
    }

    /// A Unix time as the player's own clock reads it.
    pub fn local(&self, unix: u64) -> u64 {
        unix.saturating_add_signed((self.host.zone)(unix))
    }

    /// The player's own date at a Unix time.
    pub fn day(&self, unix: u64) -> String {
        date(self.local(unix))
    }

    /// A different number each time.
    pub fn random(&self) -> u32 {
        self.entropy.update(|entropy| entropy.wrapping_add(0x9e37_79b9_7f4a_7c15));
        crc32fast::hash(&(self.entropy.get() ^ self.now.0.0).to_le_bytes())
    }

    pub fn say(&mut self, message: impl Into<Message>) {
        self.notice = Some((message.into(), self.now));
    }

    pub fn sound(&mut self, sounds: impl IntoIterator<Item = impl Into<Sound>>) {
        if self.host.can.play_sound {
            self.sounds.extend(sounds.into_iter().map(Into::into));
        }
    }

    /// Adds to the player's progress in learning.
    pub fn note(&mut self, id: &str, deed: Deed) {
        self.add_progress(self.progress_entry(id, deed));
    }

    /// The next, as it would be if it were added now.
    pub fn progress_entry(&self, id: &str, deed: Deed) -> Entry {
        let number = self.progress.entries().len() as u32;
        Entry { date: self.date(), number, id: id.into(), deed }
    }

    pub fn add_progress(&mut self, entry: Entry) {
        progress::add(&self.store, &entry);
        self.progress.add(entry);
    }

    /// Makes a change to the settings and saves it.
    pub fn change_settings<T>(&mut self, change: impl FnOnce(&mut Settings) -> T) -> T {
        let old = self.settings.clone();
        let answer = change(&mut self.settings);
        if self.settings.look != old.look {
            self.visiting_look = None;
        }
        self.prefers_still &= self.settings.reduced_motion;
        settings::save(&self.store, &old, &self.settings);
        answer
    }
}
