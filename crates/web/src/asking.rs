//! A box for one line of text, since a canvas cannot raise a phone's keyboard. The browser's own
//! prompt would stop the page, and with it the link to a room.

use fourfall_app::Event;
use web_sys::{HtmlDialogElement, HtmlElement, HtmlInputElement};

use crate::dom::{element, listen};

pub fn listen_for_answers(tell: fn(Event)) {
    listen(&element::<HtmlElement>("ask"), "submit", move |_: web_sys::Event| {
        let line: HtmlInputElement = element("line");
        if !line.read_only() {
            tell(Event::Text(line.value()));
        }
    });
    listen(&element::<HtmlElement>("cancel"), "click", |_: web_sys::Event| close());
}

/// While it is, keys and pastes are its own.
pub fn is_open() -> bool {
    element::<HtmlDialogElement>("ask").open()
}

pub fn close() {
    element::<HtmlDialogElement>("ask").close();
}

/// The box starts with `so_far` in it. The answer comes as [`Event::Text`].
pub fn ask(question: &str, so_far: &str) {
    open(question, so_far, false);
}

/// For where the page cannot reach the clipboard.
pub fn offer_to_copy(text: &str) {
    open("Copy this", text, true).select();
}

fn open(title: &str, text: &str, is_read_only: bool) -> HtmlInputElement {
    let line: HtmlInputElement = element("line");
    element::<HtmlElement>("question").set_text_content(Some(title));
    element::<HtmlElement>("cancel").set_hidden(is_read_only);
    line.set_value(text);
    line.set_read_only(is_read_only);
    _ = element::<HtmlDialogElement>("ask").show_modal();
    _ = line.focus();
    line
}
