//! Mouse and fingers: on the picture, and on the touch controls.

use fourfall_app::Event;
use fourfall_app::key::Key;
use fourfall_app::pad::Control;
use fourfall_app::settings::button_name;
use fourfall_app::view::{Block, Body, Target};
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
        session::with(|session| {
            let on_page =
                session.display.view().is_some_and(|view| matches!(view.body, Body::Page(_)));
            let key = if event.delta_y() > 0.0 { Key::Down } else { Key::Up };
            // A touchpad sends a stream of tiny turns, which would race through a list.
            if on_page && event.delta_y().abs() >= 20.0 {
                session.app.handle(Event::Click(Target::Key(key)), now());
            }
        });
    });
    listen(&window(), "pointerup", |event: PointerEvent| {
        session::with(|session| {
            session.display.set_touch(event.pointer_type() != "mouse");
            session.audio.allow(session.app.mix());
        });
    });
    let buttons = Button::ALL.iter().map(|&button| (button_name(button).0, Control::Play(button)));
    for (name, control) in buttons.chain([("start", Control::Start), ("back", Control::Back)]) {
        listen_to_control(element(&format!("pad-{name}")), control);
    }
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
    let Some(Body::Page(page)) = session.display.view().map(|view| &view.body) else { return };
    if page.blocks.iter().any(|block| matches!(block, Block::Entry(_))) {
        let answer = window().prompt_with_message(&page.title).ok().flatten().unwrap_or_default();
        session.app.handle(Event::Paste(answer), now());
    }
}
