//! The whole game as a host sees it: events and time go in, a view and the next wake-up come out.

mod events;
mod files;
mod frame;
mod layer;
mod loading;
mod online;
mod place;
mod shell;

use std::collections::VecDeque;
use std::rc::Rc;

use fourfall_audio::{Mix, Mood, Sound};
use fourfall_engine::Micros;
use fourfall_input::{Gamepads, HostTime, Input, Key, TapGuard, TapQueue};
use fourfall_modes::error::LoadError;
use fourfall_modes::link::{self, Query};
use fourfall_modes::{Mode, Pack};
use fourfall_net::Invitation;
use fourfall_play::Replay;
use fourfall_store::ledger::{self, Ledger};
use fourfall_store::{SafeStorage, Storage, saves};
use fourfall_ui::Medium;
use fourfall_view::{Intent, WellView};
use fourfall_words::msg;
use layer::{Layer, Nav};

use crate::commands::Services;
use crate::host::{Event, Host, Request};
use crate::present::{Message, data};
use crate::screen::{Route, ScreenEvent, ScreenKind, Spot, Task, challenge};

/// Waking this much later than asked means the process was stopped. The game pauses where it was,
/// instead of playing out time that the player never saw.
const OVERSLEPT: Micros = Micros::from_secs(2);
/// The rest between slices of the computer's search, in which a key is answered at once.
pub const THINK_GAP: Micros = Micros::from_ms(2);

const ARROW_REPEAT: Micros = Micros::from_ms(80);

pub struct App {
    services: Services,
    /// The menu first; empty once the player has quit.
    screens: Vec<Layer>,
    /// How many have been opened, and when the one on top came there.
    opened: u64,
    shown_since: HostTime,
    guard: TapGuard,
    taps: TapQueue,
    /// The last key that was pressed, and when.
    last_key: Option<(Key, HostTime)>,
    /// When text was last typed, or went on being typed after a match had taken over.
    typed_at: Option<HostTime>,
    last_click: HostTime,
    /// An arrow that a pointer holds, and when it next repeats.
    held_arrow: Option<(Intent, HostTime)>,
    gamepads: Gamepads,
    problems_shown: usize,
    has_warned: bool,
    /// How many there were at the start.
    first_records: usize,
    /// An event has come since the last advance, and its picture must not wait for any search.
    prompted: bool,
    /// Part of the program has yet to load.
    is_loading: bool,
    waiting: Option<Waiting>,
    /// Those that were brought and are yet to be opened, with their names.
    files: VecDeque<(String, Result<Vec<u8>, String>)>,
    /// What the host was last asked to keep, and when to see whether that has changed.
    kept_place: Option<String>,
    place_due: Option<HostTime>,
    resize_due: Option<HostTime>,
}

/// A screen that was asked for before the program had loaded, and the keys pressed since.
struct Waiting {
    nav: Nav,
    since: HostTime,
    typed: Vec<Event>,
}

impl App {
    /// Opens on the menu, at time zero.
    pub fn new(host: Host, storage: Rc<dyn Storage>) -> Self {
        Self::with_store(host, SafeStorage::new(storage))
    }

    /// Likewise, on a store that already has changes on their way.
    pub fn with_store(host: Host, store: SafeStorage) -> Self {
        let services = Services::new(host, store);
        let mut app = Self {
            first_records: services.data.records.count(),
            screens: vec![Layer::open(Route::Menu, 0, 0, &services.data)],
            services,
            opened: 0,
            shown_since: HostTime::default(),
            guard: TapGuard::default(),
            taps: TapQueue::default(),
            last_key: None,
            typed_at: None,
            last_click: HostTime::default(),
            held_arrow: None,
            gamepads: Gamepads::default(),
            problems_shown: 0,
            has_warned: false,
            prompted: false,
            is_loading: false,
            waiting: None,
            files: VecDeque::new(),
            kept_place: None,
            place_due: None,
            resize_due: None,
        };
        app.services.keep();
        app.show_next_problem();
        app
    }

    /// Starts `mode`. A game on a chosen seed is kept apart from standard records.
    pub fn play(&mut self, mode: Mode, seed: Option<u64>) {
        self.open_brought(Nav::Push(Route::begin(mode, seed)));
    }

    /// Has that program play in any game whose guest has that name.
    pub fn welcome(&mut self, name: String, guest: fourfall_bot::Guest) {
        self.services.data.guest = Some((name, guest));
    }

    /// Does what the site's address asks, or says why not. A player who is `returning` to the
    /// address is offered a game that was left unfinished instead of a new one.
    pub fn follow_link(&mut self, query: &Query, returning: bool) {
        let linked = link::read(query, &self.services.data.catalog).unwrap_or_else(|error| {
            self.services.say(error);
            Default::default()
        });
        for warning in &linked.warnings {
            self.services.store.tell(warning);
        }
        if let Some(look) = linked.look {
            self.services.data.visit_in(look);
        }
        let resuming = returning && !saves::list(&self.services.store).is_empty();
        if let Some((_, packed)) = query.iter().find(|(name, _)| name == fourfall_play::link::NAME)
        {
            self.open_link(packed);
        } else if let Some((_, code)) = query.iter().find(|(name, _)| name == "room") {
            let home = self.services.data.online.home.clone();
            self.join(
                Invitation::read(code)
                    .map(|read| Invitation { server: read.server.or(home), ..read }),
            );
        } else if let Some(task) = Task::linked(query, &self.services.data) {
            self.take_up(task);
        } else if let Some(mode) = linked.mode.filter(|_| !resuming) {
            self.play(mode, linked.seed);
        }
    }

    /// Opens a pack at that puzzle.
    pub fn learn(&mut self, pack: Pack, index: usize) {
        self.take_up(Ok(Task::in_pack(pack.into(), index)));
    }

    fn take_up(&mut self, task: Result<Task, LoadError>) {
        match task {
            Ok(task) => self.open_brought(Nav::Push(Route::exercise(task))),
            Err(error) => self.services.say(error),
        }
    }

    pub fn watch(&mut self, replay: Replay) {
        self.open_brought(Nav::Push(Route::Board(replay, Spot::watching())));
    }

    /// Opens the game in a link, given what follows its `#game=`, or says why not.
    pub fn open_link(&mut self, packed: &str) {
        self.services.notices.clear();
        match challenge::route_of(packed) {
            Ok(route) => self.open_brought(Nav::Push(route)),
            Err(cause) => self.services.say(Message::Trouble(cause)),
        }
    }

    pub fn advance(&mut self, now: HostTime) {
        self.move_clock(now);
        self.resize_due = None;
        self.poll_room();
        self.summon();
        self.advance_transfers();
        self.tell(ScreenEvent::Tick);
        self.open_files();
        // What the screen has just done goes out now.
        self.poll_room();
        if !std::mem::take(&mut self.prompted)
            && self.top().is_some_and(|top| top.screen.is_thinking())
        {
            self.tell(ScreenEvent::Think);
        }
        self.show_next_problem();
        self.warn_of_erasing();
        // A game that has just been saved comes back as that save.
        if self.services.store.is_busy() {
            self.touch_place();
        }
        if self.place_due.is_some_and(|due| due <= now) {
            self.keep_place();
        }
        self.services.keep();
        self.show_next_problem();
    }

    /// When to call [`App::advance`] if no event comes first; `None` to wait for one.
    pub fn next_wake(&self) -> Option<HostTime> {
        let screen = &self.top()?.screen;
        let search = screen.is_thinking().then_some(self.services.data.now + THINK_GAP);
        let fade =
            (self.fade() > 0.0).then_some(self.services.data.now + self.services.data.host.frame);
        [
            screen.next_wake(&self.services.data),
            search,
            fade,
            self.guard.due(),
            self.taps.due(),
            self.place_due,
            self.resize_due,
            self.files_due(),
            self.held_arrow.map(|(_, due)| due),
            self.gamepads.due().map(|(_, due)| due),
            self.services.next_keep(),
            self.services.data.online.next_wake(self.services.data.now),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    /// Has the screen on top make again any words that it has kept, as after a change of language.
    pub fn reword(&mut self) {
        if let Some(top) = self.screens.last_mut() {
            top.reload(&mut self.services);
        }
    }

    pub fn medium(&self) -> &Medium {
        &self.services.data.medium
    }

    /// Says what the view is being shown on. If that is a new size, the app asks to be woken, as a screen
    /// may now have other parts.
    pub fn set_medium(&mut self, medium: Medium) {
        let (old, now) = (&self.services.data.medium, self.services.data.now);
        if (old.width, old.height) != (medium.width, medium.height) {
            self.resize_due = Some(now + THINK_GAP);
        }
        self.services.data.medium = medium;
    }

    /// The wells of a running game as the view would have them, each with its first player. They take
    /// a fraction of the view's time, so a host can show a move first and the rest straight after.
    pub fn wells(&self) -> Vec<(usize, WellView)> {
        self.top().map(|top| top.screen.wells(&self.services.data)).unwrap_or_default()
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.services.requests)
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.services.sounds)
    }

    pub fn mix(&self) -> Mix {
        let settings = &self.services.data.settings;
        // Squared, as the ear hears loudness.
        let gain =
            |percent: u32| if settings.mute { 0.0 } else { (percent as f32 / 100.0).powi(2) };
        let usual = Mood {
            tune: settings.tune.unwrap_or_default(),
            energy: Mood::FULL_ENERGY,
            danger: false,
        };
        let (mood, plays) = self
            .top()
            .and_then(|top| top.screen.music(&self.services.data))
            .unwrap_or((usual, false));
        Mix {
            effects: gain(settings.effects),
            music: gain(settings.music * u32::from(plays)),
            mood,
        }
    }

    /// Every trouble with files since the start, for a host that can leave it in view on exit.
    pub fn problems(&self) -> Vec<String> {
        let store = &self.services.store;
        store.problems().iter().cloned().chain(data::not_kept(store)).collect()
    }

    /// The player's data, for a host that has some to add or to rescue.
    pub fn store(&self) -> &SafeStorage {
        &self.services.store
    }

    /// Whether the player has gained a record since the start, and is back on the first screen.
    pub fn is_resting_with_records(&self) -> bool {
        self.services.data.records.count() > self.first_records && self.screens.len() == 1
    }

    /// Keeps any game in progress. Call it before the process ends, however that comes about.
    pub fn close(&mut self, now: HostTime) {
        self.handle(Event::Interrupted, now);
        // The place that has just been kept must outlast the screens, also if a host closes twice.
        self.services.data.host.can.keep_place = false;
        self.close_down_to(0);
        self.services.store.settle();
    }

    fn top(&self) -> Option<&Layer> {
        self.screens.last()
    }

    /// Has the screen on top do something, and follows where that leads.
    fn with_top(&mut self, act: impl FnOnce(&mut Layer, &mut Services) -> Nav) {
        if let Some(top) = self.screens.last_mut() {
            let nav = act(top, &mut self.services);
            self.follow(nav);
        }
    }

    fn tell(&mut self, event: ScreenEvent) {
        self.with_top(|top, services| top.hear(event, services));
    }

    /// Closes all but that many screens.
    fn close_down_to(&mut self, count: usize) {
        for mut leaving in self.screens.split_off(count).into_iter().rev() {
            leaving.hear(ScreenEvent::Closed, &mut self.services);
            let is_lobby = |under: &&mut Layer| under.screen.kind() == ScreenKind::Lobby;
            if let Some(lobby) = self.screens.iter_mut().find(is_lobby) {
                lobby.take_over_chat(&leaving);
            }
        }
    }

    fn move_clock(&mut self, now: HostTime) {
        // No wake-up is in the past, so after a short sleep there is no need to ask when it was.
        if now > self.services.data.now + OVERSLEPT
            && let Some(wake) = self.next_wake().filter(|&wake| now > wake + OVERSLEPT)
        {
            self.services.data.now = self.services.data.now.max(wake);
            self.interrupt();
        }
        if let Some((tap, due)) = self.guard.take_due(now) {
            self.services.data.now = self.services.data.now.max(due);
            self.key(tap);
        }
        while let Some((tap, due)) = self.taps.take_due(now) {
            self.services.data.now = self.services.data.now.max(due);
            if self.is_in_play() {
                self.deliver(Input::Button(tap));
            }
        }
        while let Some((pad, due)) = self.gamepads.due().filter(|&(_, due)| due <= now) {
            self.services.data.now = self.services.data.now.max(due);
            self.gamepad(pad.clone());
        }
        self.services.data.now = self.services.data.now.max(now);
        if let Some((arrow, _)) = self.held_arrow.filter(|&(_, due)| due <= now) {
            self.held_arrow = Some((arrow, now + ARROW_REPEAT));
            self.deliver(Input::Intent(arrow));
        }
    }

    fn interrupt(&mut self) {
        self.guard = TapGuard::default();
        self.held_arrow = None;
        self.tell(ScreenEvent::Interrupted);
        crate::commands::online::keep_match_so_far(&mut self.services);
        self.keep_place();
    }

    /// Opens what a file or a link leads to. It takes the place of an old result, and of any replay
    /// or review that was opened from that.
    fn open_brought(&mut self, nav: Nav) {
        if matches!(nav, Nav::Push(_))
            && let Some(result) =
                self.screens.iter().rposition(|layer| layer.screen.kind() == ScreenKind::Result)
            && !self.screens[result..].iter().any(Layer::is_online)
        {
            self.close_down_to(result);
        }
        self.follow(nav);
    }

    fn follow(&mut self, nav: Nav) {
        let Some(nav) = self.unless_loading(nav) else { return };
        if matches!(nav, Nav::Back) && self.screens.len() == 1 && !self.services.data.host.can.quit
        {
            return;
        }
        if matches!(nav, Nav::Replace(_) | Nav::Back) {
            self.close_down_to(self.screens.len().saturating_sub(1));
        }
        if !matches!(nav, Nav::Stay) {
            self.shown_since = self.services.data.now;
            self.touch_place();
        }
        match nav {
            Nav::Stay => {}
            Nav::Push(route) | Nav::Replace(route) => {
                self.opened += 1;
                self.services.notices.leave_behind(self.services.data.now);
                self.screens.push(Layer::open(
                    route,
                    self.opened,
                    self.screens.len(),
                    &self.services.data,
                ));
                self.tell(ScreenEvent::Opened);
            }
            Nav::Back => {
                self.services.data.sync();
                self.tell(ScreenEvent::Returned);
            }
        }
    }

    fn show_next_problem(&mut self) {
        let next = self.services.store.problems().get(self.problems_shown).cloned();
        if let Some(problem) = next.filter(|_| self.services.notices.passing().is_none()) {
            self.problems_shown += 1;
            self.services.say(Message::Trouble(problem));
        }
    }

    /// Takes up what other tabs and running copies have stored, unless a game is being played.
    /// Returns whether what was chosen on the screen is still there.
    fn sync(&mut self) -> bool {
        if self.is_in_play() || !self.services.data.sync() {
            return true;
        }
        self.screens.last_mut().is_none_or(|top| top.reload(&mut self.services))
    }

    /// Says once for all, on the first menu, that the storage may not last.
    fn warn_of_erasing(&mut self) {
        const MARK: &str = "told that data may be erased";
        let services = &mut self.services;
        if services.data.may_be_erased
            && services.notices.passing().is_none()
            && services.notices.not_kept.is_none()
            && self.screens.len() == 1
            && !std::mem::replace(&mut self.has_warned, true)
            && !Ledger::load(&services.store).has(MARK)
        {
            services.store.change(ledger::FILE, ledger::add(MARK));
            services.say(msg!("data-may-be-erased"));
        }
    }
}
