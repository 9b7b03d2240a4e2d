//! A box from which the player copies text themselves, where the page cannot reach the clipboard.

use fourfall_words::msg;
use web_sys::{HtmlDialogElement, HtmlElement, HtmlInputElement};

use crate::dom::element;

/// While it is, keys and pastes are its own.
pub fn is_open() -> bool {
    element::<HtmlDialogElement>("copy").open()
}

pub fn close() {
    element::<HtmlDialogElement>("copy").close();
}

pub fn offer(text: &str) {
    let line: HtmlInputElement = element("line");
    element::<HtmlElement>("question").set_text_content(Some(&msg!("page-copy-this")));
    element::<HtmlElement>("copied").set_text_content(Some(&msg!("page-copied")));
    line.set_value(text);
    _ = element::<HtmlDialogElement>("copy").show_modal();
    _ = line.focus();
    line.select();
}
