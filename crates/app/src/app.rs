//! The whole game as a host sees it: events and time go in, a view and the next wake-up come out.

mod events;
mod files;
mod loading;
mod online;
mod place;
mod shell;

use std::collections::VecDeque;
use std::rc::Rc;

use fourfall_audio::{Mix, Mood, Sound};
use fourfall_engine::Micros;
use fourfall_modes::error::LoadError;
use fourfall_modes::link::{self, Query};
use fourfall_modes::{Mode, Pack};
use fourfall_net::Invitation;
use fourfall_play::Replay;
use fourfall_ui::Medium;
use fourfall_ui::View;
use fourfall_view::{Hint, Intent, WellView};
use fourfall_words::msg;

use crate::host::{Event, Host, Request};
use crate::present::{Message, data};
use crate::screen::{self, Context, Cursor, Nav, OldScreen, Route, Task};
use fourfall_input::HostTime;
use fourfall_input::{Gamepads, Input, Key, TapGuard, TapQueue};
use fourfall_store::ledger::{self, Ledger};
use fourfall_store::{SafeStorage, Storage, saves};

/// Waking this much later than asked means the process was stopped. The game pauses where it was,
/// instead of playing out time that the player never saw.
const OVERSLEPT: Micros = Micros::from_secs(2);
/// The rest between slices of the computer's search, in which a key is answered at once.
pub const THINK_GAP: Micros = Micros::from_ms(2);

const ARROW_REPEAT: Micros = Micros::from_ms(80);

pub struct App {
    context: Context,
    /// The menu first; empty once the player has quit.
    screens: Vec<Layer>,
    /// How many have been opened, and when the one on top came there.
    opened: u64,
    shown_since: HostTime,
    more: Option<More>,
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
}

/// A screen in the stack.
struct Layer {
    screen: Box<dyn OldScreen>,
    number: u64,
    /// The one that opened it, if it can be stored.
    route: Option<Box<serde_json::value::RawValue>>,
}

/// A screen that was asked for before the program had loaded, and the keys pressed since.
struct Waiting {
    nav: Nav,
    since: HostTime,
    typed: Vec<Event>,
}

/// The list of what a gamepad has no button for, or a touch screen no room for.
struct More {
    choices: Vec<Hint>,
    cursor: Cursor,
}

impl App {
    /// Opens on the menu, at time zero.
    pub fn new(host: Host, storage: Rc<dyn Storage>) -> Self {
        Self::with_store(host, SafeStorage::new(storage))
    }

    /// Likewise, on a store that already has changes on their way.
    pub fn with_store(host: Host, store: SafeStorage) -> Self {
        let mut context = Context::new(host, store);
        let menu = screen::open(Route::Menu, &mut context);
        let mut app = Self {
            first_records: context.records.count(),
            context,
            screens: vec![Layer { screen: menu, number: 0, route: place::stored(&Route::Menu) }],
            opened: 0,
            shown_since: HostTime::default(),
            more: None,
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
        };
        app.mark_tab();
        app.context.keep();
        app.show_next_problem();
        app
    }

    /// Starts `mode`. A game on a chosen seed is kept apart from standard records.
    pub fn play(&mut self, mode: Mode, seed: Option<u64>) {
        self.open_brought(Nav::Push(Route::begin(mode, seed)));
    }

    /// Does what the site's address asks, or says why not. A player who is `returning` to the
    /// address is offered a game that was left unfinished instead of a new one.
    pub fn follow_link(&mut self, query: &Query, returning: bool) {
        let linked = link::read(query, &self.context.catalog).unwrap_or_else(|error| {
            self.context.say(error);
            Default::default()
        });
        for warning in &linked.warnings {
            self.context.store.tell(warning);
        }
        if let Some(look) = linked.look {
            self.context.visit_in(look);
        }
        let resuming = returning && !saves::list(&self.context.store).is_empty();
        if let Some((_, code)) = query.iter().find(|(name, _)| name == "room") {
            let home = self.context.online.home.clone();
            self.join(
                Invitation::read(code).map(|own| Invitation { server: own.server.or(home), ..own }),
            );
        } else if let Some(task) = Task::linked(query, &self.context) {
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
            Err(error) => self.context.say(error),
        }
    }

    pub fn watch(&mut self, replay: Replay) {
        self.open_brought(Nav::Push(Route::Viewer(replay)));
    }

    pub fn advance(&mut self, now: HostTime) {
        self.move_clock(now);
        self.poll_room();
        self.summon();
        self.advance_transfers();
        self.ask(|screen, context| screen.advance(context));
        self.open_files();
        // What the screen has just done goes out now.
        self.poll_room();
        if !std::mem::take(&mut self.prompted)
            && let Some(screen) = self.screens.last_mut().map(|top| &mut top.screen)
            && screen.is_thinking()
        {
            screen.think_with(&mut self.context);
        }
        self.show_next_problem();
        self.warn_of_erasing();
        if self.place_due.is_some_and(|due| due <= now) {
            self.keep_place();
        }
        self.context.keep();
        self.show_next_problem();
    }

    /// When to call [`App::advance`] if no event comes first; `None` to wait for one.
    pub fn next_wake(&self) -> Option<HostTime> {
        let screen = self.top()?;
        let search = screen.is_thinking().then_some(self.context.now + THINK_GAP);
        let fade = (self.fade() > 0.0).then_some(self.context.now + self.context.host.frame);
        [
            screen.next_wake(&self.context),
            search,
            fade,
            self.guard.due(),
            self.taps.due(),
            self.place_due,
            self.files_due(),
            self.held_arrow.map(|(_, due)| due),
            self.gamepads.due().map(|(_, due)| due),
            self.context.next_keep(),
            self.context.online.next_wake(self.context.now),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    /// `None` once the player has quit.
    pub fn view(&self) -> Option<View> {
        let mut view = self.screen_view()?;
        self.dress(&mut view);
        view.notice = self.context.notices(self.is_in_play());
        Some(view)
    }

    /// Has the screen on top make again any words that it has kept, as after a change of language.
    pub fn reword(&mut self) {
        if let Some(top) = self.screens.last_mut() {
            top.screen.reload(&mut self.context);
        }
    }

    pub fn medium(&self) -> &Medium {
        &self.context.medium
    }

    /// Says what the view is being shown on.
    pub fn set_medium(&mut self, medium: Medium) {
        self.context.medium = medium;
    }

    /// The wells of a running game as the view would have them, each with its first player. They take
    /// a fraction of the view's time, so a host can show a move first and the rest straight after.
    pub fn wells(&self) -> Vec<(usize, WellView)> {
        self.top().map(|screen| screen.wells(&self.context)).unwrap_or_default()
    }

    /// What is in the screen's box for text, for a host that edits it in a box of its own.
    pub fn typed_text(&self) -> &str {
        self.top().map_or("", |screen| screen.typed_text())
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.context.requests)
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.context.sounds)
    }

    pub fn mix(&self) -> Mix {
        let settings = &self.context.settings;
        // Squared, as the ear hears loudness.
        let gain =
            |percent: u32| if settings.mute { 0.0 } else { (percent as f32 / 100.0).powi(2) };
        let usual = Mood {
            tune: settings.tune.unwrap_or_default(),
            energy: Mood::FULL_ENERGY,
            danger: false,
        };
        let (mood, plays) =
            self.top().and_then(|screen| screen.music(&self.context)).unwrap_or((usual, false));
        Mix {
            effects: gain(settings.effects),
            music: gain(settings.music * u32::from(plays)),
            mood,
        }
    }

    /// Every trouble with files since the start, for a host that can leave it in view on exit.
    pub fn problems(&self) -> Vec<String> {
        let store = &self.context.store;
        store.problems().iter().cloned().chain(data::not_kept(store)).collect()
    }

    /// The player's data, for a host that has some to add or to rescue.
    pub fn store(&self) -> &SafeStorage {
        &self.context.store
    }

    /// Whether the player has gained a record since the start, and is back on the first screen.
    pub fn is_resting_with_records(&self) -> bool {
        self.context.records.count() > self.first_records && self.screens.len() == 1
    }

    /// Keeps any game in progress. Call it before the process ends, however that comes about.
    pub fn close(&mut self, now: HostTime) {
        self.handle(Event::Interrupted, now);
        while let Some(mut top) = self.screens.pop() {
            top.screen.close(&mut self.context);
        }
        self.context.store.settle();
    }

    fn top(&self) -> Option<&dyn OldScreen> {
        self.screens.last().map(|top| top.screen.as_ref())
    }

    fn move_clock(&mut self, now: HostTime) {
        // No wake-up is in the past, so after a short sleep there is no need to ask when it was.
        if now > self.context.now + OVERSLEPT
            && let Some(wake) = self.next_wake().filter(|&wake| now > wake + OVERSLEPT)
        {
            self.context.now = self.context.now.max(wake);
            self.interrupt();
        }
        if let Some((tap, due)) = self.guard.take_due(now) {
            self.context.now = self.context.now.max(due);
            self.key(tap);
        }
        while let Some((tap, due)) = self.taps.take_due(now) {
            self.context.now = self.context.now.max(due);
            if self.is_in_play() {
                self.deliver(Input::Button(tap));
            }
        }
        while let Some((pad, due)) = self.gamepads.due().filter(|&(_, due)| due <= now) {
            self.context.now = self.context.now.max(due);
            self.gamepad(pad.clone());
        }
        self.context.now = self.context.now.max(now);
        if let Some((arrow, _)) = self.held_arrow.filter(|&(_, due)| due <= now) {
            self.held_arrow = Some((arrow, now + ARROW_REPEAT));
            self.deliver(Input::Intent(arrow));
        }
    }

    fn interrupt(&mut self) {
        self.guard = TapGuard::default();
        self.held_arrow = None;
        if let Some(Layer { screen, .. }) = self.screens.last_mut() {
            screen.interrupt(&mut self.context);
        }
        crate::commands::online::keep_match_so_far(&mut self.context);
        self.keep_place();
    }

    fn ask(&mut self, question: impl FnOnce(&mut dyn OldScreen, &mut Context) -> Nav) {
        if let Some(Layer { screen, .. }) = self.screens.last_mut() {
            let nav = question(screen.as_mut(), &mut self.context);
            self.follow(nav);
        }
    }

    /// Opens what a file or a link leads to. It takes the place of an old result, and of any replay
    /// or review that was opened from that.
    fn open_brought(&mut self, nav: Nav) {
        let is_online = |layer: &Layer| layer.screen.is_room() || layer.screen.is_match();
        if matches!(nav, Nav::Push(_))
            && let Some(result) = self.screens.iter().rposition(|layer| layer.screen.is_result())
            && !self.screens[result..].iter().any(is_online)
        {
            for mut leaving in self.screens.drain(result..).rev() {
                leaving.screen.close(&mut self.context);
            }
        }
        self.follow(nav);
    }

    fn follow(&mut self, nav: Nav) {
        let Some(nav) = self.unless_loading(nav) else { return };
        if matches!(nav, Nav::Back) && self.screens.len() == 1 && !self.context.host.can.quit {
            return;
        }
        if matches!(nav, Nav::Replace(_) | Nav::Back)
            && let Some(mut leaving) = self.screens.pop()
        {
            leaving.screen.close(&mut self.context);
        }
        if !matches!(nav, Nav::Stay) {
            (self.more, self.shown_since) = (None, self.context.now);
            self.touch_place();
        }
        match nav {
            Nav::Stay => {}
            Nav::Push(route) | Nav::Replace(route) => {
                self.opened += 1;
                let stored =
                    self.context.host.can.keep_place.then(|| place::stored(&route)).flatten();
                let screen = screen::open(route, &mut self.context);
                self.screens.push(Layer { screen, number: self.opened, route: stored });
                self.mark_tab();
                self.ask(|screen, context| screen.opened(context));
            }
            Nav::Back => {
                self.context.sync();
                self.refresh();
            }
        }
    }

    fn mark_tab(&mut self) {
        let is_tab = self.screens.len() <= 2;
        if let Some(top) = self.screens.last_mut().filter(|_| is_tab) {
            top.screen.show_tabs();
        }
    }

    fn refresh(&mut self) {
        if let Some(Layer { screen, .. }) = self.screens.last_mut() {
            screen.refresh(&mut self.context);
        }
    }

    fn show_next_problem(&mut self) {
        let next = self.context.store.problems().get(self.problems_shown).cloned();
        if let Some(problem) = next.filter(|_| self.context.notice.is_none()) {
            self.problems_shown += 1;
            self.context.say(Message::Trouble(problem));
        }
    }

    /// Takes up what other tabs and running copies have stored, unless a game is being played.
    /// Returns whether what was chosen on the screen is still there.
    fn sync(&mut self) -> bool {
        if self.is_in_play() || !self.context.sync() {
            return true;
        }
        self.screens.last_mut().is_none_or(|top| top.screen.reload(&mut self.context))
    }

    /// Says once for all, on the first menu, that the storage may not last.
    fn warn_of_erasing(&mut self) {
        const MARK: &str = "told that data may be erased";
        let context = &mut self.context;
        if context.may_be_erased
            && context.notice.is_none()
            && context.not_kept.is_none()
            && self.screens.len() == 1
            && !std::mem::replace(&mut self.has_warned, true)
            && !Ledger::load(&context.store).has(MARK)
        {
            context.store.change(ledger::FILE, ledger::add(MARK));
            context.say(msg!("data-may-be-erased"));
        }
    }
}
