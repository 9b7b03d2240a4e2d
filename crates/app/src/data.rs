//! All that a screen may read: the player's data, their online session, the time, and what the host
//! can do. The storage behind it is private, and each subject's ways of reading that have a module.

pub mod files;
mod games;
mod learn;
mod online;
mod records;

use std::cell::Cell;
use std::rc::Rc;

use fourfall_input::{Caps, HostTime, Keymap, Listening, PadState};
use fourfall_learn::{Activity, Progress, ProgressEntry};
use fourfall_modes::{Catalog, Look};
use fourfall_store::records::Records;
use fourfall_store::{SafeStorage, Settings, Watch, modes, progress, settings};
use fourfall_ui::Medium;
use fourfall_view::Device;
pub use games::Recorded;
pub use records::RecordsVersion;

use crate::host::Host;
use crate::online::Online;
use crate::present::format::date;
use crate::transfers::Transfers;

pub struct Data {
    pub host: Host,
    pub now: HostTime,
    /// What trees are laid out on.
    pub medium: Medium,
    pub device: Device,
    /// The screen has been touched since the start.
    pub has_touch: bool,
    /// The gamepad that was last used.
    pub pad: Option<PadState>,
    pub caps: Caps,

    pub settings: Settings,
    pub catalog: Catalog,
    pub records: Records,
    pub progress: Progress,
    pub online: Online,
    pub transfers: Transfers,
    /// The program that the command line has started, and its name.
    pub guest: Option<(String, fourfall_bot::Guest)>,
    pub last_recorded: Option<Recorded>,
    /// The settings file is one that this release must leave alone.
    pub settings_are_locked: bool,
    /// The host has no promise that its storage lasts.
    pub may_be_erased: bool,

    store: Rc<SafeStorage>,
    /// The files as they were when they were last read.
    watch: Watch,
    /// A look that the page's address chose, for this visit only.
    visiting_look: Option<Look>,
    /// Likewise, motion is reduced because the player's system asks for that.
    prefers_still: bool,
    entropy: Cell<u64>,
}

impl Data {
    pub fn load(host: Host, store: Rc<SafeStorage>) -> Self {
        let mut data = Self {
            host,
            now: HostTime::default(),
            medium: Medium::cells(80, 24),
            device: Device::default(),
            has_touch: false,
            pad: None,
            caps: Caps::new(),
            settings: Settings::default(),
            catalog: Catalog::built_in(),
            records: Records::default(),
            progress: Progress::default(),
            online: Online::default(),
            transfers: Transfers::default(),
            guest: None,
            last_recorded: None,
            settings_are_locked: false,
            may_be_erased: false,
            watch: Watch::of(&store),
            store,
            visiting_look: None,
            prefers_still: false,
            entropy: Cell::new(host.entropy),
        };
        data.reload();
        data
    }

    /// The program that `--bot` has started, if it has that name.
    pub fn guest_named(&self, name: &str) -> Option<fourfall_bot::Guest> {
        self.guest.clone().filter(|(own, _)| own == name).map(|(_, guest)| guest)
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
        self.visiting_look = Some(look);
        self.settings.look = Some(look);
    }

    pub fn keep_still(&mut self) {
        self.prefers_still = true;
        self.settings.reduced_motion = true;
    }

    /// Whether things may move that are not part of play.
    pub fn is_lively(&self) -> bool {
        self.host.can.animate && self.settings.has_effects()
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

    /// The next, as it would be if it were added now.
    pub fn progress_entry(&self, id: &str, activity: Activity) -> ProgressEntry {
        let number = self.progress.entries().len() as u32;
        ProgressEntry { date: self.date(), number, id: id.into(), activity }
    }

    pub fn add_progress(&mut self, entry: ProgressEntry) {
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
