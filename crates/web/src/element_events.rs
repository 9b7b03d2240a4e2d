//! Passes on what is typed in the elements over the picture, and what a screen reader presses.

use fourfall_app::Event;
use fourfall_view::Intent;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, HtmlInputElement, MouseEvent};

use crate::dom::{element, listen};
use crate::elements::Wanted;
use crate::session;

pub fn listen_to_elements() {
    let layer: HtmlElement = element("elements");
    let answer = |event: &web_sys::Event, make: fn(&HtmlElement, &Wanted) -> Option<Event>| {
        let mut made = None;
        session::peek(|session| {
            let mut shown = session.display.elements.shown.iter();
            let target = event.target().map(JsValue::from);
            let found = shown.find(|(element, _)| target.as_ref() == Some(element.as_ref()));
            made = found.and_then(|(element, wanted)| make(element, wanted));
        });
        if let Some(event) = made {
            session::send(event, None);
        }
    };
    listen(&layer, "input", move |event: web_sys::Event| {
        answer(&event, |element, wanted| {
            Some(Event::Edit(wanted.id?, element.unchecked_ref::<HtmlInputElement>().value()))
        });
    });
    listen(&layer, "focusin", move |event: web_sys::Event| {
        answer(&event, |_, wanted| Some(Event::Click(Intent::Focus(wanted.id?))));
    });
    // A pointer's press has already reached the picture. One with no count is a screen reader's.
    listen(&layer, "click", move |event: MouseEvent| {
        if event.detail() == 0 {
            answer(&event, |_, wanted| wanted.click.map(Event::Click));
        }
    });
    // A button with the browser's focus would take Space and Enter for itself too.
    listen(&layer, "mousedown", |event: MouseEvent| {
        if !event.target().is_some_and(|target| target.has_type::<HtmlInputElement>()) {
            event.prevent_default();
        }
    });
}
