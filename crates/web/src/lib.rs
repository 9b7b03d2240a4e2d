//! Internal to Fourfall, with no stable API: the browser host.
//!
//! It turns the page's events into the app's, and shows the app's view. It holds no rule or menu.

#![cfg(target_arch = "wasm32")]

mod audio;
mod canvas;
mod copying;
mod display;
mod dom;
mod element_events;
mod elements;
mod files;
mod gamepads;
mod history;
mod keyboard;
mod pen;
mod place;
mod pointer;
mod pre;
mod requests;
mod session;
mod socket;
mod storage;

use dom::{document, listen, window};
use fourfall_app::present::Message;
use fourfall_app::{App, Event};
use fourfall_play::Replay;
use session::Session;
use storage::BrowserStorage;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

/// Starts the game in the page. `offline` is set where there is a service worker to register.
/// If it `is_loading` its later part, [`loaded`] must follow.
#[wasm_bindgen]
pub async fn start(offline: bool, is_loading: bool) -> Result<(), JsValue> {
    let storage = BrowserStorage::open(|| session::send(Event::Stored, None)).await;
    canvas::load_fonts().await;
    Session::begin(storage.clone(), is_loading)?;
    // A page that comes back from the browser's history has missed what other tabs said.
    listen(&window(), "pageshow", move |event: web_sys::PageTransitionEvent| {
        if event.persisted() {
            spawn_local(storage.clone().read_again(None));
        }
    });
    keyboard::listen_to_keys();
    pointer::listen_to_pointers();
    gamepads::listen_to_gamepads();
    files::listen_for_files();
    element_events::listen_to_elements();
    let interrupt = |_: web_sys::Event| session::send(Event::Interrupted, None);
    listen(&window(), "blur", interrupt);
    let leave = |_: web_sys::Event| session::with(Session::leave);
    listen(&window(), "pagehide", leave);
    listen(&document(), "visibilitychange", leave);
    listen(&window(), "popstate", |_: web_sys::Event| session::with(Session::go_back));
    // A phone may throw a canvas away while the page is hidden, and not say so.
    let restore = |_: web_sys::Event| session::with(|session| session.display.restore());
    listen(&document(), "visibilitychange", restore);
    listen(&dom::element::<web_sys::Element>("canvas"), "contextrestored", restore);
    let resized = Closure::<dyn Fn()>::new(|| session::with(Session::resize)).into_js_value();
    web_sys::ResizeObserver::new(resized.unchecked_ref())?
        .observe(&dom::element::<web_sys::Element>("stage"));
    // Zooming, or moving to another screen, can change the pixel ratio alone.
    window().add_event_listener_with_callback("resize", resized.unchecked_ref())?;
    if offline {
        work_offline();
    }
    Ok(())
}

/// Whether the page's address, or the place that it was left at, cannot be read without the later part.
#[wasm_bindgen]
pub fn link_needs_all() -> Result<bool, JsValue> {
    Ok(place::left().is_some() || App::needs_all_for(&session::query()?))
}

#[wasm_bindgen]
pub fn loaded() {
    session::send(Event::Loading(false), None);
}

#[wasm_bindgen]
extern "C" {
    /// In `site/boot.js`.
    #[wasm_bindgen(js_name = loadLaterNow)]
    fn load_later_now(stub: u32);
}

/// Returns once all of the game has loaded. The site's build splits the game in two, and puts a call
/// of this before each call into the later part. `stub` tells a test which call that was.
#[wasm_bindgen]
pub fn need_later(stub: u32) {
    load_later_now(stub);
}

fn work_offline() {
    // Absent on an insecure origin, and refused where storage is.
    let workers = js_sys::Reflect::get(&window().navigator(), &"serviceWorker".into());
    let Ok(workers) = workers.and_then(JsCast::dyn_into::<web_sys::ServiceWorkerContainer>) else {
        return;
    };
    if workers.controller().is_some() {
        listen(&workers, "controllerchange", |_: web_sys::Event| {
            session::send(Event::Notice(Message::NewVersion), None);
        });
    }
    dom::then(&workers.register("worker.js"), |_| {});
}

/// Whether a replay gives its recorded result here, as `fourfall verify` says elsewhere.
#[wasm_bindgen]
pub fn verify(bytes: &[u8]) -> bool {
    Replay::from_bytes(bytes).is_ok_and(|replay| replay.play_through().summary() == replay.result)
}

/// The checksum of a replay's last game, in hexadecimal. It is the same on every platform.
#[wasm_bindgen]
pub fn checksum(bytes: &[u8]) -> Option<String> {
    let replay = Replay::from_bytes(bytes).ok()?;
    Some(format!("{:016x}", replay.play_through().game.checksum()))
}
