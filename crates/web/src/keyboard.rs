//! Physical keys, with the time that the browser saw them, and which of them the browser may keep.

use std::cell::RefCell;
use std::collections::BTreeMap;

use fourfall_app::{App, Event};
use fourfall_input::{Key, KeyEvent, Stroke};
use fourfall_view::Intent;
use web_sys::KeyboardEvent;

use crate::dom::{host_time, listen, window};
use crate::{copying, elements, session};

thread_local! {
    /// The keys that the game took when they went down, by place. Each comes up as the same key,
    /// whatever has changed meanwhile.
    static TAKEN: RefCell<BTreeMap<String, Key>> = const { RefCell::new(BTreeMap::new()) };
}

pub fn listen_to_keys() {
    let is_apple = window().navigator().user_agent().is_ok_and(|agent| agent.contains("Mac OS"));
    listen(&window(), "keydown", move |event: KeyboardEvent| {
        handle(&event, if event.repeat() { Stroke::Repeat } else { Stroke::Down }, is_apple);
    });
    listen(&window(), "keyup", move |event: KeyboardEvent| handle(&event, Stroke::Up, is_apple));
}

fn handle(event: &KeyboardEvent, mut stroke: Stroke, is_apple: bool) {
    if copying::is_open() || stroke != Stroke::Up && is_for_input(event) {
        return;
    }
    let (place, meaning, at) = (event.code(), event.key(), host_time(event.time_stamp()));
    let taken = TAKEN.with_borrow_mut(|taken| taken.remove(&place));
    let held = taken.filter(|_| stroke != Stroke::Down);
    let Some(key) = held.or_else(|| Key::reported(&place, &meaning)) else { return };
    // macOS reports Caps Lock's light going on and off, and not the key.
    if is_apple && key == Key::CapsLock {
        stroke = Stroke::Tap;
    }
    let typed = meaning.parse::<char>().ok();
    let is_plain = !event.alt_key() && !event.get_modifier_state("AltGraph");
    let cap = typed.filter(|typed| is_plain && (!event.shift_key() || typed.is_alphabetic()));
    let press = KeyEvent { key, stroke, cap, typed, is_shifted: event.shift_key() };
    session::with(|session| {
        let app = &mut session.app;
        // On macOS, a key let go while Command is down sends no release, so it is never the game's.
        let has_super = !is_apple && (app.claims(Key::LeftSuper) || app.claims(Key::RightSuper));
        let is_claimed = app.claims(key) && (has_super || !event.meta_key() && !key.is_super());
        if key.is_super() && !is_claimed && stroke != Stroke::Up {
            return app.handle(Event::Interrupted, at);
        }
        if is_claimed || stroke == Stroke::Up || !is_shortcut(event, press, is_apple) {
            if is_claimed || held.is_some() || is_kept_from_browser(app, press) {
                event.prevent_default();
                if stroke != Stroke::Up {
                    TAKEN.with_borrow_mut(|taken| taken.insert(place, key));
                }
            }
            app.handle(Event::Key(press), at);
        }

        session.audio.allow(session.app.mix());
    });
}

/// A field's own element does its editing. The app has the keys that lead out of it.
fn is_for_input(event: &KeyboardEvent) -> bool {
    let Some(input) = elements::focused_input() else { return false };
    match event.key().as_str() {
        _ if event.is_composing() => true,
        // As a click, since a keyboard on the screen is no sign that the player has a real one.
        "Enter" => {
            event.prevent_default();
            if !event.repeat() {
                session::send(Event::Click(Intent::Confirm), None);
            }
            true
        }
        "ArrowLeft" | "ArrowRight" => !input.value().is_empty(),
        key => !["Escape", "Tab", "ArrowUp", "ArrowDown", "PageUp", "PageDown"].contains(&key),
    }
}

/// Whether a key that no running game has is the browser's, for the modifiers that are down.
fn is_shortcut(event: &KeyboardEvent, press: KeyEvent, is_apple: bool) -> bool {
    let types_a_sign = press.typed.is_some()
        && (event.get_modifier_state("AltGraph")
            || event.alt_key() && (is_apple || event.ctrl_key()));
    let is_lettered = matches!(press.key, Key::Char(_) | Key::Num(_) | Key::Tab);
    let with_alt = event.alt_key() && !press.key.is_modifier();
    let with_ctrl = event.ctrl_key() && is_lettered && press.key != Key::SPACE;
    event.meta_key() || !types_a_sign && (with_alt || with_ctrl)
}

/// A character could start Firefox's Quick Find, and an arrow could scroll. Other keys, such as
/// F5 and Tab, are left to the browser where they mean nothing.
fn is_kept_from_browser(app: &App, press: KeyEvent) -> bool {
    use Key::{Backspace, Char, Down, Left, Num, Right, Up};
    matches!(press.key, Char(_) | Num(_) | Left | Right | Up | Down | Backspace)
        || press.typed.is_some()
        || app.meaning(press).is_some()
}
