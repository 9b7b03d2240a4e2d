//! What an import of TETR.IO's settings took, and what it left.

use fourfall_modes::error::printable;

use super::format::shortened;
use super::{message, words};
use fourfall_input::{PadButton, Rebound};
use fourfall_store::settings::tetrio::Config;

/// A file could name thousands.
const MOST_NAMED: usize = 24;

/// A paragraph for each kind of thing. `moved` is what gave up a key.
pub fn report(config: &Config, moved: &[Rebound]) -> Vec<String> {
    let (mut handling, mut keys) = (Vec::new(), Vec::new());
    for &(key, value) in &config.handling {
        handling.push(format!("{} {}", key.label(), words::handling(key, value)));
    }
    for (command, own) in &config.keys {
        let names: Vec<String> = own.iter().map(|key| key.name()).collect();
        keys.push(format!("{} ({})", words::command(*command), names.join(" ")));
    }
    let mut buttons = Vec::new();
    for (button, _) in PadButton::LABELLED {
        let names: Vec<String> =
            config.pad.controls(button).iter().map(ToString::to_string).collect();
        if !names.is_empty() {
            buttons.push(format!("{} ({})", words::pad_button(button), names.join(", ")));
        }
    }
    let mut paragraphs = Vec::new();
    let lists = [
        ("Handling taken", &handling),
        ("Keys taken", &keys),
        ("Gamepad buttons taken", &buttons),
        ("No equal here", &config.no_equal),
        ("Not read", &config.not_read),
    ];
    for (heading, items) in lists {
        if !items.is_empty() {
            paragraphs.push(format!("{heading}: {}.", listed(items)));
        }
    }
    if !moved.is_empty() {
        paragraphs.push(moved.iter().map(message::rebound).collect::<Vec<_>>().join(" "));
    }
    paragraphs
}

fn listed(items: &[String]) -> String {
    let short = |item: &String| printable(&shortened(item, 60));
    let named = items.iter().take(MOST_NAMED).map(short).collect::<Vec<_>>().join(", ");
    match items.len().saturating_sub(MOST_NAMED) {
        0 => named,
        more => format!("{named} and {more} more"),
    }
}
