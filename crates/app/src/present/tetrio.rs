//! What an import of TETR.IO's settings took, and what it left.

use fourfall_input::{PadButton, Rebound};
use fourfall_modes::error::printable;
use fourfall_store::settings::tetrio::Config;
use fourfall_words::{list, msg};

use super::control_names;
use super::format::shortened;

/// A file could name thousands.
const MOST_NAMED: usize = 24;

/// A paragraph for each kind of thing. `moved` is what gave up a key.
pub fn report(config: &Config, moved: &[Rebound]) -> Vec<String> {
    let (mut handling, mut keys) = (Vec::new(), Vec::new());
    for &(key, value) in &config.handling {
        handling.push(msg!(
            "tetrio-value",
            name = key.label(),
            value = control_names::handling(key, value)
        ));
    }
    for (command, own) in &config.keys {
        let names: Vec<String> = own.iter().map(|key| key.name()).collect();
        keys.push(bound(control_names::command(*command), names.join(" ")));
    }
    let mut buttons = Vec::new();
    for (button, _) in PadButton::LABELLED {
        let names: Vec<String> =
            config.pad.controls(button).iter().map(ToString::to_string).collect();
        if !names.is_empty() {
            buttons.push(bound(control_names::pad_button(button), list(names)));
        }
    }
    let mut paragraphs: Vec<String> = [
        listed(&handling).map(|all| msg!("tetrio-handling", list = all)),
        listed(&keys).map(|all| msg!("tetrio-keys", list = all)),
        listed(&buttons).map(|all| msg!("tetrio-buttons", list = all)),
        listed(&config.no_equal).map(|all| msg!("tetrio-no-equal", list = all)),
        listed(&config.not_read).map(|all| msg!("tetrio-not-read", list = all)),
    ]
    .into_iter()
    .flatten()
    .collect();
    if !moved.is_empty() {
        paragraphs.push(moved.iter().map(control_names::rebound).collect::<Vec<_>>().join(" "));
    }
    paragraphs
}

fn bound(command: String, keys: String) -> String {
    msg!("tetrio-bound", command = command, keys = keys)
}

/// `None` if there are none.
fn listed(items: &[String]) -> Option<String> {
    let named = list(items.iter().take(MOST_NAMED).map(|item| printable(&shortened(item, 60))));
    match items.len() {
        0 => None,
        1..=MOST_NAMED => Some(named),
        count => Some(msg!("data-and-more", list = named, count = count - MOST_NAMED)),
    }
}
