//! Coming back. The stack of screens is data: each one's route, with its focus, scrolling and half-typed
//! text. The host keeps that, and hands it back after a reload or a restart.

use fourfall_engine::Micros;
use fourfall_ui::Ui;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::App;
use super::layer::{Nav, stored};
use crate::host::Request;
use crate::screen::ScreenEvent;

/// A process that is killed forgets at most this much.
const KEEP_AFTER: Micros = Micros::from_secs(1);

#[derive(Serialize, Deserialize)]
struct Place {
    route: Box<RawValue>,
    ui: Ui,
}

impl App {
    /// Where the player is, for [`App::return_to`]. Empty if they have done nothing on the first screen.
    pub fn place(&self) -> String {
        let mut places = Vec::new();
        for layer in &self.screens {
            let route = layer
                .screen
                .place(&self.services.data)
                .map_or(layer.route.clone(), |now| stored(&now));
            let ui = layer.ui.clone();
            places.extend(route.map(|route| Place { route, ui }));
        }
        match &places[..] {
            [] => String::new(),
            [first] if first.ui == Ui::default() => String::new(),
            _ => serde_json::to_string(&places).expect("a place is plain data"),
        }
    }

    /// Opens those screens again, as far as they are still there. Another release's may not be.
    /// Returns whether that leads beyond the first screen.
    #[inline(never)]
    pub fn return_to(&mut self, place: &str) -> bool {
        let places: Vec<Place> = serde_json::from_str(place).unwrap_or_default();
        for (index, Place { route, ui }) in places.into_iter().enumerate() {
            let (Ok(route), depth) = (serde_json::from_str(route.get()), self.screens.len()) else {
                break;
            };
            if index > 0 {
                self.follow(Nav::Push(route));
                if self.screens.len() <= depth {
                    break;
                }
            }
            if let Some(top) = self.screens.last_mut() {
                top.ui = ui;
            }
        }
        // No clock runs until the player is ready.
        self.tell(ScreenEvent::Interrupted);
        self.screens.len() > 1
    }

    /// The place may have changed.
    pub(super) fn touch_place(&mut self) {
        if self.services.data.host.can.keep_place {
            self.place_due = self.place_due.or(Some(self.services.data.now + KEEP_AFTER));
        }
    }

    pub(super) fn keep_place(&mut self) {
        self.place_due = None;
        if !self.services.data.host.can.keep_place {
            return;
        }
        let place = self.place();
        if self.kept_place.as_ref() != Some(&place) {
            self.kept_place = Some(place.clone());
            self.services.requests.push(Request::KeepPlace(place));
        }
    }
}
