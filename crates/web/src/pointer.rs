//! Mouse and fingers: on the picture, and on the touch controls.

use std::cell::Cell;
use std::rc::Rc;

use fourfall_app::Event;
use fourfall_app::key::Key;
use fourfall_app::pad::Control;
use fourfall_app::settings::{Aid, button_name};
use fourfall_app::view::{Target, View};
use fourfall_engine::Button;
use web_sys::{Element, HtmlElement, MouseEvent, PointerEvent, WheelEvent};

use crate::dom::{element, listen, micros, now, window};
use crate::session::{self, Session};

pub fn listen_to_pointers() {
    let stage: HtmlElement = element("stage");
    // At the click, not the press: only then may a touch open a picker, or start sound.
    listen(&stage, "click", |event: MouseEvent| {
        session::with(|session| match session.display.target_at(&event) {
            Some(target) => session.app.handle(Event::Click(target), micros(event.time_stamp())),
            None => ask_for_text(session),
        });
    });
    listen(&stage, "mousemove", |event: MouseEvent| {
        session::peek(|session| {
            let target = session.display.target_at(&event);
            let cursor = if target.is_some() { "pointer" } else { "default" };
            _ = element::<HtmlElement>("stage").style().set_property("cursor", cursor);
        });
    });
    listen(&stage, "wheel", |event: WheelEvent| {
        // A touchpad sends a stream of tiny turns, which would race through a list.
        if event.delta_y().abs() >= 20.0 {
            scroll(event.delta_y() > 0.0);
        }
    });
    listen_for_swipes(&stage);
    listen(&window(), "pointerup", |event: PointerEvent| {
        session::with(|session| {
            session.display.set_touch(event.pointer_type() != "mouse");
            session.audio.allow(session.app.mix());
        });
    });
    let buttons = Button::ALL.iter().map(|&button| (button_name(button).0, Control::Play(button)));
    let others = [
        ("start", Control::Start),
        ("back", Control::Back),
        ("undo", Control::Aid(Aid::Undo)),
        ("hint", Control::Aid(Aid::Hint)),
    ];
    for (name, control) in buttons.chain(others) {
        listen_to_control(element(&format!("pad-{name}")), control);
    }
}

/// A finger drawn along a page moves through its list.
fn listen_for_swipes(stage: &HtmlElement) {
    /// CSS pixels to an item.
    const STEP: i32 = 36;
    let from = Rc::new(Cell::new(0));
    let start = Rc::clone(&from);
    listen(stage, "pointerdown", move |event: PointerEvent| start.set(event.client_y()));
    listen(stage, "pointermove", move |event: PointerEvent| {
        let moved = event.client_y() - from.get();
        if event.pointer_type() == "touch" && moved.abs() >= STEP {
            from.set(event.client_y());
            scroll(moved < 0);
        }
    });
}

fn scroll(down: bool) {
    session::with(|session| {
        if session.display.view().and_then(View::page).is_some() {
            session
                .app
                .handle(Event::Click(Target::Key(if down { Key::Down } else { Key::Up })), now());
        }
    });
}

/// A finger stays with the control that it came down on, however it slides.
fn listen_to_control(button: Element, control: Control) {
    for (name, down) in [("pointerdown", true), ("pointerup", false), ("pointercancel", false)] {
        let shown = button.clone();
        listen(&button, name, move |event: PointerEvent| {
            _ = shown.set_pointer_capture(event.pointer_id());
            _ = shown.class_list().toggle_with_force("down", down);
            session::send(Event::Pad(0, control, down), Some(micros(event.time_stamp())));
        });
    }
    listen(&button, "contextmenu", |event: MouseEvent| event.prevent_default());
}

/// A canvas cannot raise a phone's keyboard, so a touch on a page that wants text asks for it.
fn ask_for_text(session: &mut Session) {
    if let Some(page) = session.display.view().filter(|view| view.takes_text()).and_then(View::page)
    {
        let answer = window().prompt_with_message(&page.title).ok().flatten().unwrap_or_default();
        session.app.handle(Event::Paste(answer), now());
    }
}
