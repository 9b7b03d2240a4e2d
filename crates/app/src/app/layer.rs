//! A screen in the stack, with its focus and fields. It turns intents into the screen's actions, and has
//! its commands carried out.

use fourfall_input::{Keymap, Listening, Typing};
use fourfall_ui::{Body, Kind, Node, Reaction, Ui, View};
use fourfall_view::{Device, Id, Intent, Look, Tab};
use serde_json::value::{RawValue, to_raw_value};

use super::frame;
use crate::commands::Services;
use crate::data::Data;
use crate::present::format::typeset;
use crate::present::{decor, scene};
use crate::screen::{self, AnyScreen, Command, Route, ScreenEvent, ScreenKind, chat};

pub struct Layer {
    pub screen: AnyScreen,
    pub ui: Ui,
    /// Another for each screen that is opened.
    pub number: u64,
    /// The one that opened it, if it can be stored.
    pub route: Option<Box<RawValue>>,
    /// The open one, where tabs are shown.
    pub tab: Option<Tab>,
    ignores_press: bool,
}

/// Where a command leads.
pub enum Nav {
    Stay,
    Push(Route),
    Replace(Route),
    /// From the first screen, this quits.
    Back,
}

/// Whether the keys are wanted for something other than the tree.
fn is_captured(listening: &Listening) -> bool {
    !listening.playing.is_empty()
        || matches!(listening.typing, Typing::AnyKey | Typing::AnyPadControl)
}

fn joined(first: &str, second: &str) -> String {
    [first, second].join(if first.is_empty() || second.is_empty() { "" } else { " " })
}

/// `None` for a route that is not opened again.
pub fn stored(route: &Route) -> Option<Box<RawValue>> {
    to_raw_value(route).ok()
}

impl Layer {
    /// `depth` is how many screens are under it.
    pub fn open(route: Route, number: u64, depth: usize, data: &Data) -> Self {
        let stored = stored(&route);
        let screen = screen::open(route, data);
        let tab = match screen.kind() {
            ScreenKind::Tab(tab) if depth <= 1 => Some(tab),
            _ => None,
        };
        Self { screen, ui: Ui::default(), number, route: stored, tab, ignores_press: false }
    }

    pub fn is_online(&self) -> bool {
        matches!(self.screen.kind(), ScreenKind::Lobby | ScreenKind::OnlineMatch)
    }

    /// The screen's tree in its frame, and where the focus is in it.
    fn tree(&self, data: &Data, notice: Option<String>) -> (Node, Ui) {
        let (tree, mut ui) =
            (frame::around(self.screen.view(data), self.tab, notice), self.ui.clone());
        ui.find_focus(&tree, &data.medium);
        (tree, ui)
    }

    /// Likewise, with its notice, and with the keys that work.
    fn shown_tree(&self, cx: &Services, keys: &Keymap) -> (Node, Ui) {
        let (mut tree, ui) = self.tree(&cx.data, cx.notices.words(false));
        let is_alone = tree.stops().len() == 1;
        frame::label(&mut tree, &ui, keys, is_alone);
        if matches!(tree.kind, Kind::Screen(_)) {
            frame::add_hints(&mut tree, self.tab, &ui, keys, &cx.data.medium);
        }
        (tree, ui)
    }

    pub fn view(&self, cx: &Services, keys: &Keymap) -> View {
        let (tree, ui) = self.shown_tree(cx, keys);
        let mut view = self.screen.game(&cx.data).unwrap_or_else(|| page(&cx.data));
        match (&mut view.body, &tree.kind) {
            (Body::Tree(own), _) => *own = tree,
            (_, Kind::Dialog) => view.around.dialog = Some(tree),
            _ if tree.children.is_empty() => {}
            _ => view.around.bar = Some(tree),
        }
        View { ui, ..view }
    }

    pub fn listening(&self, data: &Data) -> Listening {
        let mut listening = self.screen.listening(data);
        if is_captured(&listening) {
            return listening;
        }
        let (tree, ui) = self.tree(data, None);
        let typed = ui
            .typing_in(&tree)
            .filter(|node| matches!(node.kind, Kind::Field(_)) || ui.draft_of(node).is_some());
        let shortcuts = tree.live_bindings(ui.focus()).into_iter().map(|binding| binding.intent);
        // Confirm comes first, as its key may also be a shortcut of a control that is not in focus.
        let first = typed
            .into_iter()
            .flat_map(|_| [Intent::Erase, Intent::Delete])
            .chain(ui.focus().map(|_| Intent::Confirm));
        let (early, late): (Vec<Intent>, Vec<Intent>) =
            shortcuts.partition(|&intent| intent == Intent::Letter(' '));
        let all = early.into_iter().chain(first).chain(listening.intents).chain(late);
        listening.intents = Listening::menu(all).intents;
        listening.intents.extend([Intent::Next, Intent::Previous]);
        // In a field, Enter and Backspace work whoever's keys they are.
        if typed.is_some() {
            listening.stopped.clear();
        }
        listening.typing = match ui.typing_in(&tree) {
            _ if typed.is_some() => Typing::Text,
            Some(_) => Typing::Digits,
            None if tree.code_field().is_some() => Typing::Letters,
            None => Typing::No,
        };
        listening
    }

    pub fn intent(&mut self, intent: Intent, cx: &mut Services) -> Nav {
        let listening = self.screen.listening(&cx.data);
        let is_pointed = matches!(
            intent,
            Intent::Press(_) | Intent::Step(..) | Intent::SlideTo(..) | Intent::Scroll(..)
        );
        if is_captured(&listening) && !is_pointed {
            return self.hear(ScreenEvent::Intent(intent), cx);
        }
        let (tree, _) = self.shown_tree(cx, &cx.data.keymap(self.listening(&cx.data)));
        // Esc drops what was typed in a choice. A finger's way back keeps it.
        let keeps = intent == Intent::Back
            && cx.data.device == Device::Touch
            && self.ui.has_typed_setting(&tree);
        match self.ui.handle(if keeps { Intent::Confirm } else { intent }, &tree, &cx.data.medium) {
            Reaction::Done => Nav::Stay,
            Reaction::Unused if intent == Intent::Back && !listening.intents.contains(&intent) => {
                Nav::Back
            }
            Reaction::Unused => self.hear(ScreenEvent::Intent(intent), cx),
            Reaction::Action(action) => {
                let command = self.screen.update(action, &cx.data);
                self.carry_out(command, &mut None, cx)
            }
            Reaction::Confirmed { field, action, then } => {
                let (command, mut accepted) = (self.screen.update(action, &cx.data), Some(field));
                let nav = self.carry_out(command, &mut accepted, cx);
                if accepted.is_some() {
                    self.ui.settle(field, None);
                }
                match (nav, then.or(keeps.then_some(intent))) {
                    (Nav::Stay, Some(then)) if accepted.is_some() => self.intent(then, cx),
                    (nav, _) => nav,
                }
            }
        }
    }

    pub fn paste(&mut self, text: &str, cx: &mut Services) -> Nav {
        let ((tree, _), own) = (self.tree(&cx.data, None), self.screen.listening(&cx.data));
        if !is_captured(&own) && self.ui.paste(text.trim(), &tree, &cx.data.medium) {
            return Nav::Stay;
        }
        self.hear(ScreenEvent::Paste(text.into()), cx)
    }

    pub fn edit(&mut self, field: Id, text: &str) {
        self.ui.set_focus(field);
        self.ui.set_draft(field, text);
    }

    /// A line that was begun on a screen which is closing can be finished on this one.
    pub fn take_over_chat(&mut self, closing: &Self) {
        let field = chat::field_id();
        if closing.ui.draft(field).is_some() {
            self.ui.set_draft(field, &joined(self.typed(field), closing.typed(field)));
        }
    }

    fn typed(&self, field: Id) -> &str {
        self.ui.draft(field).map_or("", |draft| &draft.text)
    }

    /// Tells the screen that the player's data has changed. Returns whether the control in focus is
    /// still there, since a press that was aimed at one which has gone must do nothing.
    pub fn reload(&mut self, cx: &mut Services) -> bool {
        self.ui = self.tree(&cx.data, None).1;
        self.ignores_press = false;
        self.hear(ScreenEvent::DataChanged, cx);
        let (tree, _) = self.tree(&cx.data, None);
        self.ui.find_focus(&tree, &cx.data.medium) && !self.ignores_press
    }

    pub fn hear(&mut self, event: ScreenEvent, cx: &mut Services) -> Nav {
        if matches!(event, ScreenEvent::Returned) {
            self.ui.forget_refusals();
            self.ui.follow_log();
        }
        let command = self.screen.hear(event, &cx.data);
        self.carry_out(command, &mut None, cx)
    }

    /// `field` is the one whose text is being answered. A refusal takes it.
    fn carry_out(&mut self, command: Command, field: &mut Option<Id>, cx: &mut Services) -> Nav {
        match command {
            Command::All(all) => {
                let navs: Vec<Nav> =
                    all.into_iter().map(|one| self.carry_out(one, field, cx)).collect();
                return navs.into_iter().find(|nav| !matches!(nav, Nav::Stay)).unwrap_or(Nav::Stay);
            }
            Command::Focus(Some(id)) => self.ui.set_focus(id),
            Command::FollowLog => self.ui.follow_log(),
            Command::KeepText => *field = None,
            Command::IgnorePress => self.ignores_press = true,
            Command::Focus(None) => self.ui.reset_focus(),
            Command::Fill(id, text) => self.ui.set_draft(id, &joined(&text, self.typed(id))),
            Command::Refuse(why) if let Some(field) = field.take() => {
                self.ui.settle(field, Some(typeset(&why)))
            }
            Command::Open(route) => return Nav::Push(route),
            Command::Replace(route) => return Nav::Replace(route),
            Command::Back => return Nav::Back,
            other => cx.carry_out(other),
        }
        Nav::Stay
    }
}

/// An empty page in the player's theme and look.
fn page(data: &Data) -> View {
    let look = data.settings.look.map_or(Look::Graphic, scene::look);
    let backdrop = decor::backdrop(&data.settings, decor::MENU).filter(|_| look == Look::Graphic);
    View::new(data.settings.theme.palette(), backdrop, look, Body::Tree(Node::default()))
}
