//! Gamepads. Browsers only let them be polled, so that is done only while one is there.

use std::cell::{Cell, RefCell};

use fourfall_app::Event;
use fourfall_input::{PadPoll, PadReader};
use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use web_sys::{Gamepad, GamepadButton};

use crate::dom::{document, listen, now, window};
use crate::session;

const POLL_MS: i32 = 4;

thread_local! {
    static POLLING: Cell<Option<i32>> = const { Cell::new(None) };
    static READER: RefCell<PadReader> = RefCell::default();
}

pub fn listen_to_gamepads() {
    let poll = Closure::<dyn Fn()>::new(poll).into_js_value();
    listen(&window(), "gamepadconnected", move |_: web_sys::Event| {
        let start = || {
            window().set_interval_with_callback_and_timeout_and_arguments_0(
                poll.unchecked_ref(),
                POLL_MS,
            )
        };
        POLLING.set(POLLING.get().or_else(|| start().ok()));
    });
    listen(&window(), "gamepaddisconnected", |_: web_sys::Event| {
        session::send(Event::Interrupted, None)
    });
}

fn poll() {
    let has_focus = document().has_focus().unwrap_or(true);
    let mut polls = Vec::new();
    for (slot, pad) in window().navigator().get_gamepads().unwrap_or_default().iter().enumerate() {
        if pad.is_object() {
            polls.push(read(slot, pad.unchecked_ref(), has_focus));
        }
    }
    if polls.is_empty()
        && let Some(id) = POLLING.take()
    {
        window().clear_interval_with_handle(id);
    }
    for state in READER.with_borrow_mut(|reader| reader.read(&polls)) {
        session::with(|session| {
            session.app.handle(Event::Gamepad(state), now());
            session.audio.allow(session.app.mix());
        });
    }
}

/// Nothing is down on a pad while the page lacks focus.
fn read(slot: usize, pad: &Gamepad, has_focus: bool) -> PadPoll {
    let text = |name: &str| Reflect::get(pad, &name.into()).ok()?.as_string();
    let mut poll = PadPoll {
        slot,
        id: text("id").unwrap_or_default(),
        standard: text("mapping").is_none_or(|mapping| mapping == "standard"),
        ..PadPoll::default()
    };
    if has_focus {
        let pressed = |button: JsValue| button.unchecked_into::<GamepadButton>().pressed();
        poll.buttons = pad.buttons().iter().map(pressed).collect();
        poll.axes = pad.axes().iter().map(|axis| axis.as_f64().unwrap_or_default()).collect();
    }
    poll
}
