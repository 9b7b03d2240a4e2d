//! The page can be played before all of the program has loaded. A screen that needs the rest waits
//! here, so that the page stays alive meanwhile.

use fourfall_engine::Micros;

use super::App;
use crate::host::Event;
use crate::screen::Nav;
use crate::time::HostTime;

/// For this long, keys and clicks are kept for the screen that is awaited. After it, the player has
/// seen the wait, and one acts on the screen that is showing instead.
const TYPE_AHEAD: Micros = Micros::from_secs(1);

pub(super) struct Waiting {
    nav: Nav,
    since: HostTime,
    typed: Vec<Event>,
}

impl App {
    /// Gives `nav` back, unless it must wait.
    pub(super) fn unless_loading(&mut self, nav: Nav) -> Option<Nav> {
        let (Nav::Push(route) | Nav::Replace(route)) = &nav else { return Some(nav) };
        if !self.is_loading || route.is_of_first_game() {
            self.waiting = None;
            return Some(nav);
        }
        self.waiting = Some(Waiting { nav, since: self.context.now, typed: Vec::new() });
        None
    }

    /// Gives `event` back, unless it is kept for the screen that is awaited.
    pub(super) fn unless_typed_ahead(&mut self, event: Event) -> Option<Event> {
        let is_input = matches!(event, Event::Key(_) | Event::Click(_));
        match &mut self.waiting {
            Some(waiting) if is_input && self.context.now < waiting.since + TYPE_AHEAD => {
                waiting.typed.push(event);
                return None;
            }
            Some(_) if event.is_press() => self.waiting = None,
            _ => {}
        }
        Some(event)
    }

    pub(super) fn set_loading(&mut self, is_loading: bool) {
        self.is_loading = is_loading;
        if let Some(Waiting { nav, typed, .. }) = self.waiting.take_if(|_| !is_loading) {
            self.follow(nav);
            for event in typed {
                self.handle(event, self.context.now);
            }
        }
    }
}
