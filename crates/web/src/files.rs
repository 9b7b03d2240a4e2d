//! Files and text that the player drops, picks or pastes.

use fourfall_app::Event;
use fourfall_store::export;
use fourfall_words::msg;
use js_sys::Uint8Array;
use web_sys::{ClipboardEvent, DragEvent, File, FileList, HtmlElement, HtmlInputElement};

use crate::dom::{element, listen, then, window};
use crate::{elements, session};

pub fn listen_for_files() {
    listen(&window(), "dragover", |event: DragEvent| event.prevent_default());
    listen(&window(), "drop", |event: DragEvent| {
        event.prevent_default();
        open_all(event.data_transfer().and_then(|dropped| dropped.files()));
    });
    listen(&window(), "paste", |event: ClipboardEvent| {
        let text = event.clipboard_data().and_then(|data| data.get_data("text").ok());
        if let Some(text) = text.filter(|_| elements::focused_input().is_none()) {
            session::send(Event::Paste(text), None);
        }
    });
    listen(&element::<HtmlElement>("picker"), "change", |_: web_sys::Event| {
        let picker: HtmlInputElement = element("picker");
        open_all(picker.files());
        // Or the same file could not be picked twice.
        picker.set_value("");
    });
}

fn open_all(files: Option<FileList>) {
    let Some(files) = files else { return };
    for file in (0..files.length()).filter_map(|index| files.get(index)) {
        open(&file);
    }
}

fn open(file: &File) {
    let name = file.name();
    if file.size() > export::SIZE_LIMIT as f64 {
        let refusal = Err(msg!("page-file-too-large"));
        return session::send(Event::File(name, refusal), None);
    }
    then(&file.array_buffer(), move |read| {
        let bytes = read.map(|buffer| Uint8Array::new(&buffer).to_vec());
        session::send(Event::File(name.clone(), bytes.map_err(|_| msg!("page-file-unread"))), None);
    });
}
