//! The browser's Back button and address. Its history has an entry for each time that Back would
//! do something in the app, so only from the first screen does it leave the site.
//!
//! Entries are numbered in order, but a number from before a reload does not say how many entries
//! lie behind it: when a reload overtakes a new entry, Chromium gives the old entry the new number.
//! So the first screen takes the entry at which the page loads, and only the player's own Back goes
//! further than that.

use fourfall_app::App;
use fourfall_modes::link::Query;
use fourfall_play::{Link, link};
use wasm_bindgen::JsValue;
use web_sys::{Url, UrlSearchParams};

use crate::dom::window;

/// The names in a query that say which game it is. Any others stay as they are.
const OF_A_GAME: [&str; 9] =
    ["room", "mode", "seed", "players", "computer", "rules", "fumen", "puzzle", "position"];

#[derive(Default)]
pub struct History {
    /// The number of the first screen's entry.
    first: usize,
    /// The number of the browser's present entry.
    entry: usize,
    /// It has been told to go back, and has not yet arrived.
    is_travelling: bool,
    /// The screen whose address is shown, and whether a room had given its code by then.
    screen: Option<(u64, bool)>,
}

/// The page's address, with this game in place of any other.
pub fn address(query: &Query) -> Result<String, JsValue> {
    let address = Url::new(&window().location().href()?)?;
    let search = UrlSearchParams::new_with_str(&address.search())?;
    for name in OF_A_GAME {
        search.delete(name);
    }
    if linked_game().is_some() {
        address.set_hash("");
    }
    for (name, value) in query {
        match name.as_str() {
            link::NAME => address.set_hash(&format!("{name}={value}")),
            _ => search.append(name, value),
        }
    }
    address.set_search(&String::from(search.to_string()));
    Ok(address.href())
}

/// The whole game that the address holds. It is in the fragment, which no server sees.
pub fn linked_game() -> Option<(String, String)> {
    Some((link::NAME.into(), Link::find(&window().location().hash().ok()?)?))
}

fn entry_now() -> usize {
    window()
        .history()
        .and_then(|history| history.state())
        .ok()
        .and_then(|state| state.as_f64())
        .unwrap_or(0.0) as usize
}

impl History {
    pub fn new() -> Self {
        let entry = entry_now();
        Self { first: entry, entry, ..Self::default() }
    }

    /// A link that differs only in its fragment makes a new entry, and does not load the page again.
    pub fn take_new_link(&mut self) -> Option<(String, String)> {
        let history = window().history().ok()?;
        let game = linked_game().filter(|_| history.state().is_ok_and(|state| state.is_null()))?;
        (self.entry, self.screen) = (self.entry + 1, None);
        _ = history.replace_state(&JsValue::from(self.entry as u32), "");
        Some(game)
    }

    /// The browser has gone to another entry. Returns how many times the player went back.
    pub fn arrive(&mut self) -> usize {
        let before = std::mem::replace(&mut self.entry, entry_now());
        let is_leaving = before == self.first && self.entry < self.first;
        self.first = self.first.min(self.entry);
        if is_leaving {
            // Back from the first screen passes over the entries from before a reload.
            _ = window().history().and_then(|history| history.back());
            return 0;
        }
        self.screen = None;
        if std::mem::take(&mut self.is_travelling) { 0 } else { before.saturating_sub(self.entry) }
    }

    /// Makes the history match the app, whose top `screen` has that number.
    pub fn follow(&mut self, app: &App, screen: u64) -> Result<(), JsValue> {
        let (history, wanted) = (window().history()?, self.first + app.depth());
        let screen = (screen, app.is_in_room());
        if self.is_travelling || wanted == self.entry && self.screen == Some(screen) {
            return Ok(());
        }
        if wanted < self.entry {
            // One at a time, as Forward may have led to an entry from before a reload.
            self.is_travelling = true;
            return history.back();
        }
        let is_first = self.screen.replace(screen).is_none() && self.entry == self.first;
        // A link to a game stays while that game waits to load, so that a reload asks for it again.
        let url =
            if app.is_waiting() { window().location().href()? } else { address(&app.address())? };
        let state = |entry: usize| JsValue::from(entry as u32);
        if wanted == self.entry {
            return history.replace_state_with_url(&state(wanted), "", Some(&url));
        }
        // A link to a game leaves the first screen behind it.
        if is_first {
            let home = address(&Query::new())?;
            history.replace_state_with_url(&state(self.first), "", Some(&home))?;
        }
        while self.entry < wanted {
            self.entry += 1;
            history.push_state_with_url(&state(self.entry), "", Some(&url))?;
        }
        Ok(())
    }
}
