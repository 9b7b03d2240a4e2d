//! What stands round every screen: the tabs, hints that suit the device, and the sounds of menus.

use fourfall_audio::Cue;
use fourfall_engine::Micros;
use fourfall_modes::link::Query;
use fourfall_ui::View;
use fourfall_view::{Block, Device, Dialog, Hint, Intent, Shell, Tab};

use super::{App, More};
use crate::present::format::title;
use crate::screen::{Cursor, Nav, Route};
use fourfall_input::{Listening, Typing};

const FADE: Micros = Micros::from_ms(120);
/// A touch screen has room for this many buttons under a page.
const MOST_BUTTONS: usize = 4;

/// Leaves the hints that `device` can show, and returns those that go under More.
fn fit(view: &mut View, device: Device) -> Vec<Hint> {
    let has_cards =
        view.page().and_then(|page| page.list.as_ref()).is_some_and(|list| list.has_cards());
    let is_action = |hint: &Hint| hint.prompts.len() == 1 && hint.intent().is_some();
    let is_named = |hint: &Hint| !hint.keys().trim().is_empty();
    match device {
        Device::Keyboard => Vec::new(),
        Device::Gamepad => {
            view.hints.extract_if(.., |hint| !is_named(hint)).filter(is_action).collect()
        }
        Device::Touch => {
            // Cards are touched themselves, and the way back is in the heading.
            let is_result = view.page().is_some_and(|page| {
                page.blocks.iter().any(|block| matches!(block, Block::Hero(_)))
            });
            let is_elsewhere = |hint: &Hint| match hint.intent() {
                Some(Intent::Back) => !is_result,
                intent => has_cards && intent != Some(Intent::Quit),
            };
            view.hints.retain(|hint| is_action(hint) && !is_elsewhere(hint));
            if view.hints.len() <= MOST_BUTTONS {
                return Vec::new();
            }
            // The way out is never hidden.
            let back: Vec<Hint> =
                view.hints.extract_if(.., |hint| hint.intent() == Some(Intent::Back)).collect();
            let more = view.hints.split_off(MOST_BUTTONS - 1 - back.len());
            view.hints.extend(back);
            more
        }
    }
}

impl App {
    /// How many times Back would do something. A running game counts, as Back pauses it, and so
    /// does a wait.
    pub fn depth(&self) -> usize {
        let listening = self.keymap().listening;
        let is_running =
            !listening.playing.is_empty() && listening.intents.contains(&Intent::Pause);
        self.screens.len().saturating_sub(1)
            + usize::from(is_running)
            + usize::from(self.is_waiting())
    }

    /// The query of a page's address for the game that is open; empty if there is none.
    pub fn address(&self) -> Query {
        self.screens
            .iter()
            .rev()
            .find_map(|layer| layer.screen.address(&self.context))
            .unwrap_or_default()
    }

    fn tab(&self) -> Option<Tab> {
        self.top()?.tab().filter(|_| self.screens.len() <= 2)
    }

    /// What the top screen is listening for, with what is taken here.
    pub(super) fn listening(&self) -> Listening {
        let mut listening = self.top().map(|top| top.listening(&self.context)).unwrap_or_default();
        listening.intents.push(Intent::More);
        listening
            .intents
            .extend(self.tab().into_iter().flat_map(|_| [Intent::NextTab, Intent::Previous]));
        listening
    }

    pub(super) fn screen_view(&self) -> Option<View> {
        Some(self.top()?.view(&self.context, &self.keymap_for(self.listening())))
    }

    pub(super) fn fade(&self) -> f32 {
        let left = FADE - (self.context.now - self.shown_since);
        if self.context.is_lively() && self.opened > 0 {
            left.0 as f32 / FADE.0 as f32
        } else {
            0.0
        }
    }

    pub(super) fn dress(&self, view: &mut View) {
        let (device, tab, keys) =
            (self.context.device, self.tab(), self.keymap_for(self.listening()));
        let has_back = view.hints.iter().any(|hint| hint.intent() == Some(Intent::Back));
        if let Some(tab) = tab.filter(|_| view.tree().is_none()) {
            view.hints.retain(|hint| hint.intent() != Some(Intent::Back));
            if device != Device::Touch {
                let place = view.hints.iter().position(|hint| hint.intent() == Some(Intent::Quit));
                let next = keys.hint(Intent::NextTab, &tab.next().label().to_lowercase());
                view.hints.insert(place.unwrap_or(view.hints.len()), next);
            }
        }
        if !fit(view, device).is_empty() {
            view.hints.push(keys.hint(Intent::More, "more"));
        }
        let dialog = |More { choices, cursor }: &More| Dialog {
            title: "MORE".into(),
            text: String::new(),
            choices: choices.clone(),
            selected: cursor.0,
        };
        view.shell = Shell {
            screen: self.screens.last().map_or(0, |top| top.number),
            device,
            tab,
            can_go_back: has_back && tab.is_none(),
            more: self.more.as_ref().map(dialog),
            fade: if view.is_typed() { 0.0 } else { self.fade() },
            touch: self.context.settings.touch,
        };
    }

    /// Acts on what is not for the screen. Returns the intent that is.
    pub(super) fn intercept(&mut self, intent: Intent) -> Option<Intent> {
        self.sound_for(intent);
        let intent = if self.more.is_some() { self.choose_more(intent)? } else { intent };
        match (intent, self.tab()) {
            (Intent::NextTab, Some(tab)) => self.go_to(tab.next()),
            (Intent::Previous, Some(tab)) => self.go_to(tab.previous()),
            (Intent::GoTo(tab), Some(open)) if tab != open => self.go_to(tab),
            (Intent::More, _) => self.open_more(),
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

    fn open_more(&mut self) {
        let Some(mut view) = self.screen_view() else { return };
        let mut choices = fit(&mut view, self.context.device);
        for choice in &mut choices {
            choice.does = title(&choice.does);
        }
        if !choices.is_empty() && view.around.dialog.is_none() {
            choices.push(self.keymap().hint(Intent::More, "Close"));
            self.more = Some(More { choices, cursor: Cursor(0) });
        }
    }

    /// Returns what has been chosen.
    fn choose_more(&mut self, intent: Intent) -> Option<Intent> {
        let more = self.more.as_mut()?;
        let index = match intent {
            Intent::Confirm => more.cursor.0,
            Intent::Choose(row) => row.index,
            Intent::Back | Intent::More => usize::MAX,
            _ => {
                more.cursor.steer(intent, more.choices.len());
                return None;
            }
        };
        self.more.take()?.choices.get(index)?.intent().filter(|&intent| intent != Intent::More)
    }

    fn sound_for(&mut self, intent: Intent) {
        use Intent::*;
        let listening = self.keymap().listening;
        let cue = match intent {
            _ if !listening.playing.is_empty() || listening.typing == Typing::Text => None,
            Up | Down | Left | Right | PageUp | PageDown | First | Last => Some(Cue::MenuMove),
            Adjust(..) | Step(..) | Select(_) | NextTab | Previous | GoTo(_) => Some(Cue::MenuMove),
            Confirm | Press(_) | Choose(_) | Start | Options | OptionsOf(_) | More => {
                Some(Cue::MenuConfirm)
            }
            Back => Some(Cue::MenuBack),
            _ => None,
        };
        self.context.sound(cue);
    }
}
