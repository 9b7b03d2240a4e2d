//! Mouse, wheel and fingers.

use fourfall_app::Event;
use fourfall_graphic::{Gesture, Phase};
use fourfall_input::{PadButton, button_of};
use fourfall_view::Device;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement, MouseEvent, PointerEvent, WheelEvent};

use crate::dom::{element, host_time, listen, now};
use crate::session::{self, Session};

/// The CSS pixels of a line, for a browser that counts a wheel's turns in those.
const LINE: f64 = 22.0;

pub fn listen_to_pointers() {
    let stage: HtmlElement = element("stage");
    let phases = [
        ("pointerdown", Phase::Down),
        ("pointermove", Phase::Move),
        ("pointerup", Phase::Up),
        ("pointercancel", Phase::Cancel),
        ("pointerleave", Phase::Cancel),
    ];
    for (name, phase) in phases {
        let shared = stage.clone();
        listen(&stage, name, move |event: PointerEvent| {
            // Only a mouse's first button, which a finger counts as.
            let is_on_input =
                event.target().is_some_and(|target| target.has_type::<HtmlInputElement>());
            if event.button() <= 0 && !(is_on_input && phase == Phase::Down) {
                session::with(|session| point(session, &shared, &event, phase));
            }
        });
    }
    listen(&stage, "wheel", |event: WheelEvent| {
        // With Ctrl it zooms.
        if event.ctrl_key() {
            return;
        }
        let by = event.delta_y()
            * if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { LINE };
        session::with(|session| {
            if let Some(intent) = session.display.wheel(by as f32) {
                session.app.handle(Event::Click(intent), now());
            }
        });
    });
    listen(&stage, "contextmenu", |event: MouseEvent| {
        session::peek(|session| {
            let is_on_input =
                event.target().is_some_and(|target| target.has_type::<HtmlInputElement>());
            if !is_on_input
                && session.display.view().is_some_and(|view| view.shell.device == Device::Touch)
            {
                event.prevent_default();
            }
        });
    });
}

fn point(session: &mut Session, stage: &HtmlElement, event: &PointerEvent, phase: Phase) {
    let (at, is_mouse) = (host_time(event.time_stamp()), event.pointer_type() == "mouse");
    if phase == Phase::Down {
        _ = stage.set_pointer_capture(event.pointer_id());
        session
            .app
            .handle(Event::Uses(if is_mouse { Device::Keyboard } else { Device::Touch }), at);
    }
    for gesture in session.display.point(event, phase) {
        match gesture {
            Gesture::Click(intent) => session.app.handle(Event::Click(intent), at),
            Gesture::Hold(arrow) => session.app.handle(Event::Hold(arrow), at),
            Gesture::Button(control, down) => {
                session.app.handle(Event::Touch(PadButton::Play(button_of(control)), down), at);
            }
        }
    }
    if is_mouse {
        let cursor = if session.display.is_over_target() { "pointer" } else { "default" };
        _ = stage.style().set_property("cursor", cursor);
    }
    // A touch may start sound only as it ends.
    if phase == Phase::Up {
        session.audio.allow(session.app.mix());
    }
}
