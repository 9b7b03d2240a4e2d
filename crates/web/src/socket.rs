//! The page's one WebSocket.
//!
//! Chromium delays each new WebSocket by a time that doubles with every one that has lately failed,
//! up to five seconds. So once one has failed to open, the page probes the server with plain HTTP
//! requests, which are not delayed, and opens the next when the server answers.

use std::cell::{Cell, RefCell};

use fourfall_app::Event;
use fourfall_engine::Micros;
use fourfall_net::{News, Order, RateLimit};
use fourfall_words::msg;
use js_sys::{ArrayBuffer, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{
    AbortController, AbortSignal, BinaryType, MessageEvent, RequestInit, Response, WebSocket,
};

use crate::dom::{now, then, window};

/// A WebSocket is tried this often whatever the probes say, as they alone may be blocked.
const UNPROBED_GAP: Micros = Micros::from_secs(10);
/// How many are tried while probes succeed and they do not, and how often to look for the next turn.
const PROBED: RateLimit = RateLimit::new(2, Micros::from_ms(3500));
const TURN_CHECK_MS: i32 = 100;

type Handler = Closure<dyn Fn(web_sys::Event)>;

enum Attempt {
    Probe(AbortController),
    Socket(WebSocket, Handler),
}

#[derive(Clone)]
struct Dial {
    link: u32,
    address: String,
    tell: fn(Event),
}

thread_local! {
    static ATTEMPT: RefCell<Option<Attempt>> = const { RefCell::new(None) };
    /// When the last WebSocket was made, unless it opened.
    static UNOPENED_AT: Cell<Option<Micros>> = const { Cell::new(None) };
    static TURNS: RefCell<RateLimit> = const { RefCell::new(PROBED) };
}

pub fn obey(order: Order, tell: fn(Event)) {
    if let Order::Send(bytes) = order {
        return ATTEMPT.with_borrow(|attempt| {
            if let Some(Attempt::Socket(socket, _)) = attempt {
                // If it has closed, that is reported by itself.
                _ = socket.send_with_u8_array(&bytes);
            }
        });
    }
    match ATTEMPT.take() {
        Some(Attempt::Probe(probe)) => probe.abort(),
        Some(Attempt::Socket(socket, _handler)) => {
            set_handlers(&socket, None);
            _ = socket.close();
        }
        None => {}
    }
    let Order::Connect(link, address) = order else { return };
    let dial = Dial { link, address, tell };
    if UNOPENED_AT.get().is_some_and(|failed| now().0 < failed + UNPROBED_GAP) {
        dial.probe();
    } else {
        dial.open();
    }
}

impl Dial {
    fn report(&self, news: News) {
        (self.tell)(Event::Link(self.link, news));
    }

    fn probe(self) {
        let Ok(probe) = AbortController::new() else { return self.open() };
        let (request, signal) = (RequestInit::new(), probe.signal());
        request.set_method("HEAD");
        request.set_signal(Some(&signal));
        ATTEMPT.set(Some(Attempt::Probe(probe)));
        let address = self.address.replacen("ws", "http", 1);
        then(&window().fetch_with_str_and_init(&address, &request), move |answer| {
            if answer.is_ok_and(|answer| answer.unchecked_into::<Response>().ok()) {
                self.clone().open_in_turn(signal.clone());
            } else if !signal.aborted() {
                self.report(News::Closed(None));
            }
        });
    }

    fn open_in_turn(self, signal: AbortSignal) {
        if signal.aborted() {
            return;
        }
        if TURNS.with_borrow_mut(|turns| turns.take(1, now().0)) {
            return self.open();
        }
        let again = Closure::once_into_js(move || self.open_in_turn(signal));
        _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(
            again.unchecked_ref(),
            TURN_CHECK_MS,
        );
    }

    fn open(self) {
        let Ok(socket) = WebSocket::new(&self.address) else {
            let is_secure = window().location().protocol().is_ok_and(|scheme| scheme == "https:");
            let cause = is_secure.then(|| msg!("page-insecure-server"));
            return self.report(News::Closed(cause));
        };
        UNOPENED_AT.set(Some(now().0));
        socket.set_binary_type(BinaryType::Arraybuffer);
        // Each is answered from its handler, as a hidden tab's timers may not run for a minute.
        let handler = Handler::new(move |event: web_sys::Event| {
            let news = match event
                .dyn_ref::<MessageEvent>()
                .map(|message| message.data().dyn_into::<ArrayBuffer>())
            {
                Some(Ok(packet)) => News::Packet(Uint8Array::new(&packet).to_vec()),
                Some(Err(_)) => return,
                None if event.type_() == "open" => {
                    UNOPENED_AT.set(None);
                    TURNS.set(PROBED);
                    News::Opened
                }
                None => News::Closed(None),
            };
            self.report(news);
        });
        set_handlers(&socket, Some(&handler));
        ATTEMPT.set(Some(Attempt::Socket(socket, handler)));
    }
}

fn set_handlers(socket: &WebSocket, handler: Option<&Handler>) {
    let function = handler.map(|handler| handler.as_ref().unchecked_ref());
    socket.set_onopen(function);
    socket.set_onmessage(function);
    socket.set_onclose(function);
}
