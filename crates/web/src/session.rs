//! The running game: each event is applied and drawn at once, and then the page sleeps until the
//! app next needs it.

use std::cell::RefCell;
use std::rc::Rc;

use fourfall_app::{Abilities, App, Event, Host, HostTime, THINK_GAP};
use fourfall_engine::Micros;
use fourfall_modes::link::Query;
use fourfall_net::Server;
use fourfall_store::SafeStorage;
use fourfall_ui::View;
use fourfall_view::Device;
use js_sys::{Array, Date, Function, Math, Promise, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, StorageManager, UrlSearchParams};

use crate::audio::{Audio, CHUNK_MS};
use crate::display::Display;
use crate::dom::{document, element, now, then, window};
use crate::history::{self, History};
use crate::storage::BrowserStorage;
use crate::storage::local::Moving;
use crate::{copying, elements, place, requests};

const FRAME: Micros = Micros::from_ms(16);

thread_local! {
    static SESSION: RefCell<Option<Session>> = const { RefCell::new(None) };
}

pub struct Session {
    pub app: App,
    pub display: Display,
    pub audio: Audio,
    pub history: History,
    /// The timer for more music, and what it calls.
    music: (Option<i32>, Function),
    /// The number of the screen that is showing.
    screen: u64,
    moving: Moving,
    has_asked_to_persist: bool,
    alarm: Option<Alarm>,
    wake: Function,
    /// Calls [`follow_up`].
    follow_up: Function,
}

enum Alarm {
    Frame(i32),
    Timeout(i32),
}

/// Runs `work`, then brings the page up to date. An event raised meanwhile is dropped.
pub fn with(work: impl FnOnce(&mut Session)) {
    let requests = SESSION.with(|session| {
        let mut session = session.try_borrow_mut().ok()?;
        let session = session.as_mut()?;
        work(session);
        session.refresh();
        Some(session.app.take_requests())
    });
    for request in requests.unwrap_or_default() {
        requests::perform(request, |event| send(event, None));
    }
}

/// Runs `work`, which changes nothing that the page shows.
pub fn peek(work: impl FnOnce(&mut Session)) {
    SESSION.with(|session| {
        if let Ok(Some(session)) = session.try_borrow_mut().as_deref_mut() {
            work(session);
        }
    });
}

/// Sound, words for screen readers, and the address. They get a task of their own, straight after, so that the
/// picture never waits for them.
fn follow_up() {
    peek(|session| {
        session.make_sound();
        session.display.describe();
        let title = session.app.title();
        if document().title() != title {
            document().set_title(&title);
        }
        if let Some(awaited) = session.app.awaited() {
            element::<HtmlElement>("awaited").set_text_content(Some(&awaited));
        }
        element::<HtmlElement>("waiting").set_hidden(!session.app.is_waiting());
        let screen = session.display.view().map_or(0, |view| view.shell.screen);
        // A match that starts, for one, takes the place of that box.
        if std::mem::replace(&mut session.screen, screen) != screen {
            copying::close();
        }
        // A browser may refuse, as for a file on disk, and the game goes on without.
        _ = session.history.follow(&session.app, screen);
    });
}

/// `at` is the time of the page's own event, if there was one.
pub fn send(event: Event, at: Option<HostTime>) {
    with(|session| session.app.handle(event, at.unwrap_or_else(now)));
}

pub fn query() -> Result<Query, JsValue> {
    let pairs = Array::from(&UrlSearchParams::new_with_str(&window().location().search()?)?.into());
    let text = |pair: &JsValue, index| Array::from(pair).get(index).as_string().unwrap_or_default();
    Ok(pairs
        .iter()
        .map(|pair| (text(&pair, 0), text(&pair, 1)))
        .chain(history::linked_game())
        .collect())
}

fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|found| found.matches())
}

/// Asks the browser never to erase the site's data by itself.
fn ask_to_persist() {
    // There is no storage manager on an insecure origin.
    let manager = Reflect::get(&window().navigator(), &"storage".into());
    let asked =
        manager.and_then(JsCast::dyn_into::<StorageManager>).and_then(|manager| manager.persist());
    then(&asked.unwrap_or_else(|absent| Promise::reject(&absent)), |granted| {
        if granted != Ok(JsValue::TRUE) {
            send(Event::MayBeErased, None);
        }
    });
}

impl Session {
    pub fn begin(storage: BrowserStorage, is_loading: bool) -> Result<(), JsValue> {
        let host = Host {
            date: || (Date::now() / 1000.0) as u64,
            zone: |unix| {
                -60 * Date::new(&(1000.0 * unix as f64).into()).get_timezone_offset() as i64
            },
            entropy: Math::random().to_bits(),
            frame: FRAME,
            can: Abilities {
                report_releases: true,
                play_sound: true,
                animate: true,
                pick_files: true,
                download: true,
                share_links: true,
                keep_place: true,
                ..Abilities::default()
            },
        };
        let store = SafeStorage::new(Rc::new(storage));
        let moving = Moving::begin(&store);
        let mut app = App::with_store(host, store);
        app.handle(Event::Loading(is_loading), now());
        if matches_media("(pointer: coarse)") {
            app.handle(Event::Uses(Device::Touch), now());
        }
        if matches_media("(prefers-reduced-motion: reduce)") {
            app.handle(Event::PrefersStill, now());
        }
        if let Ok(home) = Server::read(&window().location().href()?) {
            app.handle(Event::Home(home), now());
        }
        app.advance(now());
        if !place::left().is_some_and(|left| app.return_to(&left)) {
            app.follow_link(&query()?, place::is_return_visit());
        }
        let follow_up = Closure::<dyn Fn()>::new(follow_up).into_js_value().unchecked_into();
        let wake = Closure::<dyn Fn()>::new(|| with(|_| {})).into_js_value().unchecked_into();
        let music =
            Closure::<dyn Fn()>::new(|| peek(Self::make_sound)).into_js_value().unchecked_into();
        let session = Self {
            app,
            display: Display::new()?,
            audio: Audio::default(),
            history: History::new(),
            music: (None, music),
            screen: 0,
            moving,
            has_asked_to_persist: false,
            alarm: None,
            wake,
            follow_up,
        };
        SESSION.set(Some(session));
        with(Self::resize);
        Ok(())
    }

    pub fn resize(&mut self) {
        self.display.resize();
    }

    fn make_sound(&mut self) {
        let (timer, call) = &mut self.music;
        if let Some(id) = timer.take() {
            window().clear_timeout_with_handle(id);
        }
        if self.audio.play(&self.app.take_sounds(), self.app.mix()) {
            *timer =
                window().set_timeout_with_callback_and_timeout_and_arguments_0(call, CHUNK_MS).ok();
        }
    }

    /// The browser has gone to another entry of its history.
    pub fn go_back(&mut self) {
        if let Some(game) = self.history.take_new_link() {
            return self.app.follow_link(&vec![game], true);
        }
        for _ in 0..self.history.arrive() {
            self.app.handle(Event::Back, now());
        }
    }

    /// The page is hidden or closing, and may never run again.
    pub fn leave(&mut self) {
        self.app.handle(Event::Interrupted, now());
        place::keep_address();
        self.moving.rescue(self.app.store());
    }

    fn refresh(&mut self) {
        self.app.advance(now());
        self.moving.tidy(self.app.store());
        // Firefox asks the player, so this waits until there is something to lose.
        if !self.has_asked_to_persist && self.app.is_resting_with_records() {
            self.has_asked_to_persist = true;
            ask_to_persist();
        }
        let fitted = self.app.view().is_none_or(|view| self.display.show(view));
        if !fitted {
            self.app.handle(Event::Interrupted, now());
        }
        if let Some(medium) = self.display.medium() {
            self.app.set_medium(medium);
        }
        // The next key must find a field as the app now has it.
        if self.display.view().is_some_and(View::takes_text) || elements::focused_input().is_some()
        {
            self.display.describe();
        }
        let window = window();
        _ = window.set_timeout_with_callback(&self.follow_up);
        match self.alarm.take() {
            Some(Alarm::Frame(id)) => _ = window.cancel_animation_frame(id),
            Some(Alarm::Timeout(id)) => window.clear_timeout_with_handle(id),
            None => {}
        }
        // What is due within a frame cannot be seen before the next one, but thought cannot wait.
        self.alarm = self.app.next_wake().and_then(|wake| match wake - now() {
            wait if wait > THINK_GAP && wait <= FRAME + Micros::from_ms(1) => {
                window.request_animation_frame(&self.wake).ok().map(Alarm::Frame)
            }
            wait => {
                let ms = wait.0.div_ceil(1000) as i32;
                let set =
                    window.set_timeout_with_callback_and_timeout_and_arguments_0(&self.wake, ms);
                set.ok().map(Alarm::Timeout)
            }
        });
    }
}
