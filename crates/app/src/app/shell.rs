//! What the app does round every screen: the tabs, the view as a whole, and the sounds of menus.

use fourfall_audio::Cue;
use fourfall_engine::Micros;
use fourfall_input::{Keymap, Typing};
use fourfall_modes::link::Query;
use fourfall_ui::View;
use fourfall_view::{Intent, Shell, Step, Tab};

use super::App;
use super::layer::Nav;
use crate::screen::Route;

const FADE: Micros = Micros::from_ms(120);

impl App {
    /// `None` once the player has quit.
    pub fn view(&self) -> Option<View> {
        let (top, data, keys) = (self.top()?, &self.services.data, self.keymap());
        let mut view = top.view(&self.services, &keys);
        view.notice = self.services.notices.words(!keys.listening.playing.is_empty());
        view.shell = Shell {
            screen: top.number,
            device: data.device,
            tab: top.tab,
            fade: 0.0,
            touch: data.settings.touch,
        };
        if !view.is_typed() {
            view.shell.fade = self.fade();
        }
        Some(view)
    }

    /// How many times Back would do something. A running game counts, as Back pauses it, and so
    /// does a wait.
    pub fn depth(&self) -> usize {
        self.screens.len().saturating_sub(1)
            + usize::from(self.can_pause())
            + usize::from(self.is_waiting())
    }

    /// The query of a page's address for the game that is open; empty if there is none.
    pub fn address(&self) -> Query {
        let mut layers = self.screens.iter().rev();
        layers.find_map(|layer| layer.screen.address(&self.services.data)).unwrap_or_default()
    }

    pub(super) fn can_pause(&self) -> bool {
        let listening = self.keymap().listening;
        !listening.playing.is_empty() && listening.intents.contains(&Intent::Pause)
    }

    /// A running game is never asked for its tree.
    pub(super) fn is_in_play(&self) -> bool {
        self.top().is_some_and(|top| !top.screen.listening(&self.services.data).playing.is_empty())
    }

    pub(super) fn keymap(&self) -> Keymap<'_> {
        let data = &self.services.data;
        data.keymap(self.top().map(|top| top.listening(data)).unwrap_or_default())
    }

    pub(super) fn fade(&self) -> f32 {
        let left = FADE - (self.services.data.now - self.shown_since);
        if self.services.data.is_lively() && self.opened > 0 {
            left.0 as f32 / FADE.0 as f32
        } else {
            0.0
        }
    }

    /// Acts on what is not for the screen. Returns the intent that is.
    pub(super) fn intercept(&mut self, intent: Intent) -> Option<Intent> {
        self.sound_for(intent);
        match (intent, self.top()?.tab) {
            (Intent::Next, Some(open)) => self.go_to(open.neighbour(Step::Forward)),
            (Intent::Previous, Some(open)) => self.go_to(open.neighbour(Step::Back)),
            (Intent::GoTo(tab), Some(open)) if tab != open => self.go_to(tab),
            _ => return Some(intent),
        }
        None
    }

    fn go_to(&mut self, tab: Tab) {
        if self.screens.len() > 1 {
            self.follow(Nav::Back);
        }
        if tab != Tab::Play {
            self.follow(Nav::Push(Route::of_tab(tab)));
        }
    }

    fn sound_for(&mut self, intent: Intent) {
        use Intent::*;
        let listening = self.keymap().listening;
        let cue = match intent {
            _ if !listening.playing.is_empty() || listening.typing == Typing::Text => None,
            Up | Down | Left | Right | PageUp | PageDown | First | Last => Some(Cue::MenuMove),
            Step(..) | Next | Previous | GoTo(_) => Some(Cue::MenuMove),
            Confirm | Press(_) | Start | Options => Some(Cue::MenuConfirm),
            Back => Some(Cue::MenuBack),
            _ => None,
        };
        self.services.sound(cue);
    }
}
