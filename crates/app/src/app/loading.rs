//! The page can be played before all of the program has loaded. A screen that needs the rest waits
//! here, so that the page stays alive meanwhile.

use fourfall_engine::Micros;
use fourfall_modes::link::Query;
use fourfall_view::Tab;
use fourfall_words::msg;

use super::layer::Nav;
use super::{App, Waiting};
use crate::host::Event;
use crate::present::words::tab_name;
use crate::screen::Route;

/// For this long, keys are kept for the screen that is awaited. A later one, like any click, is meant
/// for the screen that is showing, and ends the wait.
const TYPE_AHEAD: Micros = Micros::from_ms(400);

/// The names in a link that take the rest of the program to read.
const READ_LATER: [&str; 7] = ["game", "room", "puzzle", "position", "rules", "fumen", "look"];

impl App {
    /// Whether [`App::follow_link`] can take `query` only once all of the program has loaded.
    pub fn needs_all_for(query: &Query) -> bool {
        query.iter().any(|(name, _)| READ_LATER.contains(&name.as_str()))
    }

    /// Whether a screen that was asked for is waiting for the rest of the program.
    pub fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    /// What to say meanwhile.
    pub fn awaited(&self) -> Option<String> {
        let (Nav::Push(route) | Nav::Replace(route)) = &self.waiting.as_ref()?.nav else {
            return None;
        };
        let tab = |tab| msg!("loading-tab", tab = tab_name(tab));
        Some(match route {
            Route::Learn => tab(Tab::Learn),
            Route::Online => tab(Tab::Online),
            Route::Records => tab(Tab::Records),
            Route::Settings => tab(Tab::Settings),
            Route::AllModes => msg!("loading-modes"),
            Route::NextLesson | Route::Exercise(_) => msg!("loading-lesson"),
            Route::Begin(_) | Route::ComputerLevel(_) | Route::Play(_) => msg!("loading-game"),
            Route::Board(_, spot) if spot.is_watching => msg!("loading-replay"),
            Route::Board(..) => msg!("loading-coach"),
            _ => msg!("loading-screen"),
        })
    }

    /// Gives `nav` back, unless it must wait.
    pub(super) fn unless_loading(&mut self, nav: Nav) -> Option<Nav> {
        let (Nav::Push(route) | Nav::Replace(route)) = &nav else { return Some(nav) };
        if !self.is_loading || route.is_of_first_game() {
            self.waiting = None;
            return Some(nav);
        }
        self.waiting = Some(Waiting { nav, since: self.services.data.now, typed: Vec::new() });
        None
    }

    /// Gives `event` back, unless it is kept for the screen that is awaited, or only ends the wait.
    pub(super) fn unless_typed_ahead(&mut self, event: Event) -> Option<Event> {
        let is_key = matches!(event, Event::Key(_));
        match &mut self.waiting {
            Some(waiting) if is_key && self.services.data.now < waiting.since + TYPE_AHEAD => {
                waiting.typed.push(event);
                return None;
            }
            Some(_) if matches!(event, Event::Back) => {
                self.waiting = None;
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
                self.handle(event, self.services.data.now);
            }
        }
    }
}
