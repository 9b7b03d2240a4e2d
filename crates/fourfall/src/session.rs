//! What the terminal and the window share: the app on this machine's clock, disk and speaker.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant, SystemTime};

use chrono::{DateTime, Local};
use fourfall_app::present::{Copied, Message};
use fourfall_app::{Abilities, App, Event, Host, HostTime, Request};
use fourfall_engine::Micros;
use fourfall_modes::Mode;
use fourfall_play::Replay;
use fourfall_store::privacy::PLACE_FILE;
use fourfall_store::{Change, Storage, cause_of, export};

use crate::disk::Disk;
use crate::failure::warn;
use crate::files;
use crate::headless::Companion;
use crate::network::{Network, Waker};
use crate::online::RoomLaunch;
use crate::speaker::Speaker;
use crate::transfer::write_export;

const PLACE_LIMIT: usize = 16 << 20;

/// What the app opens on.
#[derive(Clone)]
pub enum Start {
    /// Wherever the player last was, with a named bot for the saved games that need it.
    Menu(Option<(String, fourfall_bot::Guest)>),
    /// With a seed that the player chose, and the program that is the mode's guest.
    Play(Box<Mode>, Option<u64>, Option<fourfall_bot::Guest>),
    /// With the puzzle to open it at.
    Learn(Box<fourfall_modes::Pack>, usize),
    Watch(Replay),
    /// With what follows the `#game=` of a link.
    Link(String),
    /// As if it had been dropped on the game.
    File(PathBuf, Vec<u8>),
    Online(Box<RoomLaunch>),
}

pub struct Session {
    pub app: App,
    /// Gamepads are heard whatever has focus, so what is pressed on them counts only while this is set.
    pub has_focus: bool,
    began: Instant,
    speaker: Option<Speaker>,
    network: Network,
    companion: Option<Companion>,
    disk: Rc<Disk>,
}

/// The seconds that this machine's clock is ahead of UTC at a Unix time.
pub fn zone(unix: u64) -> i64 {
    let time = DateTime::from_timestamp(unix as i64, 0).unwrap_or_default();
    time.with_timezone(&Local).offset().local_minus_utc().into()
}

impl Session {
    /// `frame` is as in [`Host`].
    pub fn new(disk: Rc<Disk>, start: Start, frame: Micros, can: Abilities, wake: Waker) -> Self {
        let date = || SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs());
        let entropy = RandomState::new().hash_one(std::process::id());
        let can = Abilities { quit: true, open_paths: true, serve: true, keep_place: true, ..can };
        let mut network = Network::new(wake);
        let mut app = App::new(Host { date, zone, entropy, frame, can }, disk.clone());
        let mut companion = None;
        match start {
            Start::Menu(bot) => {
                bot.into_iter().for_each(|(name, guest)| app.welcome(name, guest));
                let place = disk.read(PLACE_FILE, PLACE_LIMIT).ok().flatten().unwrap_or_default();
                app.return_to(&String::from_utf8_lossy(&place));
            }
            Start::Play(mode, seed, guest) => {
                guest.into_iter().for_each(|guest| app.welcome(mode.guest.clone(), guest));
                app.play(*mode, seed);
            }
            Start::Learn(pack, index) => app.learn(*pack, index),
            Start::Watch(replay) => app.watch(replay),
            Start::Link(packed) => app.open_link(&packed),
            Start::File(path, bytes) => app
                .handle(Event::File(path.to_string_lossy().into(), Ok(bytes)), HostTime::default()),
            Start::Online(launch) => {
                companion = Companion::of(&launch);
                network.hosted = launch.hosted;
                app.go_online(launch.request);
            }
        }
        Self {
            app,
            has_focus: true,
            network,
            companion,
            disk,
            began: Instant::now(),
            speaker: can.play_sound.then(Speaker::new),
        }
    }

    fn now(&self) -> HostTime {
        HostTime(Micros(self.began.elapsed().as_micros() as u64))
    }

    pub fn send(&mut self, mut event: Event) {
        if let Event::Gamepad(pad) = &mut event
            && !self.has_focus
        {
            pad.down.clear();
        }
        self.app.handle(event, self.now());
    }

    pub fn open(&mut self, path: &Path) {
        for path in files::replays_in(path) {
            let bytes =
                files::read_head(&path, export::SIZE_LIMIT).map_err(|error| cause_of(&error));
            self.send(Event::File(path.to_string_lossy().into(), bytes));
        }
    }

    /// Brings the app up to now. Returns any text that it wants on the clipboard, and what to call
    /// that once it is there, if the screen does not say.
    pub fn advance(&mut self) -> Option<(String, Option<Copied>)> {
        for news in self.network.news() {
            self.send(news);
        }
        let copied = self.carry_out_requests();
        self.app.advance(self.now());
        // The network's requests must not wait for the next wake-up.
        let copied = self.carry_out_requests().or(copied);
        self.companion.take_if(|companion| !companion.follow(self.app.room_code()));
        if let Some(speaker) = &mut self.speaker {
            speaker.play(self.app.take_sounds(), self.app.mix());
        }
        copied
    }

    fn carry_out_requests(&mut self) -> Option<(String, Option<Copied>)> {
        let mut copied = None;
        for request in self.app.take_requests() {
            match request {
                Request::Open(names) => {
                    for path in files::typed_paths(&names) {
                        self.open(&path);
                    }
                }
                Request::Export(place, bytes) => {
                    self.send(Event::Notice(
                        match write_export(&files::typed_path(&place), &bytes) {
                            Ok(path) => Message::Exported(path.to_string_lossy().into()),
                            Err(error) => Message::CannotExport(error.to_string()),
                        },
                    ));
                }
                Request::Copy(text) => copied = Some((text, None)),
                Request::CopyAndSay(text, what) | Request::Share(text, what) => {
                    copied = Some((text, Some(what)))
                }
                Request::Link(order) => {
                    if let Some(failure) = self.network.order(order) {
                        self.send(failure);
                    }
                }
                Request::Serve => {
                    let answer = self.network.serve();
                    self.send(answer);
                }
                Request::StopServing => self.network.stop_serving(),
                // A place that is forgotten is not worth a message.
                Request::KeepPlace(place) => {
                    let change = if place.is_empty() {
                        Change::Remove
                    } else {
                        Change::write(place.as_bytes())
                    };
                    self.disk.commit(vec![(PLACE_FILE.into(), change)]);
                }
                // The app knows that this host cannot do these.
                Request::Pick | Request::Download(..) | Request::CopyLink(_) => {}
            }
        }
        copied
    }

    /// When to advance if no event comes first.
    pub fn next_wake(&self) -> Option<Instant> {
        self.app.next_wake().map(|wake| self.began + Duration::from_micros(wake.0.0))
    }

    /// Ends the app, and keeps any game in progress.
    pub fn keep(&mut self) {
        self.app.close(self.now());
        self.carry_out_requests();
        self.companion = None;
        self.disk.finish();
    }

    /// Does that, and leaves any trouble with files in view.
    pub fn close(&mut self) {
        self.keep();
        for problem in self.app.problems() {
            warn(&problem);
        }
    }
}
