//! A screen in the stack: it turns intents into the screen's actions, and carries out its commands.

use std::any::Any;

use fourfall_audio::Mood;
use fourfall_input::{ButtonEvent, HostTime, Key, Keymap, Listening, PadControl, Typing};
use fourfall_modes::error::printable;
use fourfall_modes::link::Query;
use fourfall_ui::{Body, Kind, Node, Reaction, Ui, View};
use fourfall_view::{Id, Intent, Page, Tab, WellView};

use super::command::Command;
use super::context::{Context, Data};
use super::frame;
use super::interface::{OldScreen, page_view};
use super::route::{Nav, Route};
use super::tree::{Screen, ScreenEvent, ScreenKind};

/// A [`Screen`] with the type of its actions hidden, so that all can stand in one stack.
trait AnyScreen {
    fn update(&mut self, action: Box<dyn Any>, data: &Data) -> Command;
    fn view(&self, data: &Data) -> Node;
    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command;
    fn next_wake(&self, data: &Data) -> Option<HostTime>;
    fn place(&self, data: &Data) -> Option<Route>;
    fn address(&self, data: &Data) -> Option<Query>;
    fn listening(&self, data: &Data) -> Listening;
    fn game(&self, data: &Data) -> Option<View>;
    fn wells(&self, data: &Data) -> Vec<(usize, WellView)>;
    fn is_thinking(&self) -> bool;
    fn music(&self, data: &Data) -> Option<(Mood, bool)>;
    fn kind(&self) -> ScreenKind;
}

impl<S: Screen> AnyScreen for S {
    fn view(&self, data: &Data) -> Node {
        Screen::view(self, data)
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        Screen::hear(self, event, data)
    }

    fn next_wake(&self, data: &Data) -> Option<HostTime> {
        Screen::next_wake(self, data)
    }

    fn place(&self, data: &Data) -> Option<Route> {
        Screen::place(self, data)
    }

    fn address(&self, data: &Data) -> Option<Query> {
        Screen::address(self, data)
    }

    fn listening(&self, data: &Data) -> Listening {
        Screen::listening(self, data)
    }

    fn game(&self, data: &Data) -> Option<View> {
        Screen::game(self, data)
    }

    fn wells(&self, data: &Data) -> Vec<(usize, WellView)> {
        Screen::wells(self, data)
    }

    fn is_thinking(&self) -> bool {
        Screen::is_thinking(self)
    }

    fn music(&self, data: &Data) -> Option<(Mood, bool)> {
        Screen::music(self, data)
    }

    fn kind(&self) -> ScreenKind {
        Screen::kind(self)
    }

    fn update(&mut self, action: Box<dyn Any>, data: &Data) -> Command {
        Screen::update(
            self,
            *action.downcast().expect("a tree has only its own screen's actions"),
            data,
        )
    }
}

pub fn mount(screen: impl Screen + 'static) -> Box<dyn OldScreen> {
    Box::new(Mounted {
        screen: Box::new(screen),
        ui: Ui::default(),
        has_tabs: false,
        ignores_press: false,
    })
}

struct Mounted {
    screen: Box<dyn AnyScreen>,
    ui: Ui,
    has_tabs: bool,
    ignores_press: bool,
}

impl Mounted {
    fn open_tab(&self) -> Option<Tab> {
        self.tab().filter(|_| self.has_tabs)
    }

    /// The tree as it is shown, and where the focus is in it. `keys` names its shortcuts.
    fn tree(&self, cx: &Context, keys: Option<&Keymap>) -> (Node, Ui) {
        let (own, mut ui, tab) = (self.screen.view(cx), self.ui.clone(), self.open_tab());
        let is_page = matches!(own.kind, Kind::Screen(_));
        let mut tree = frame::around(own, tab, cx.notices(false).filter(|_| is_page));
        ui.find_focus(&tree, &cx.medium);
        if let Some(keys) = keys {
            frame::label(&mut tree, &ui, keys);
            if is_page {
                frame::add_hints(&mut tree, tab, &ui, keys);
            }
        }
        (tree, ui)
    }

    fn hear(&mut self, event: ScreenEvent, cx: &mut Context) -> Nav {
        let command = self.screen.hear(event, cx);
        self.carry_out(command, &mut None, cx)
    }

    /// `field` is the one whose text is being answered. A refusal takes it.
    fn carry_out(&mut self, command: Command, field: &mut Option<Id>, cx: &mut Context) -> Nav {
        match command {
            Command::All(all) => {
                let navs: Vec<Nav> =
                    all.into_iter().map(|one| self.carry_out(one, field, cx)).collect();
                return navs.into_iter().find(|nav| !matches!(nav, Nav::Stay)).unwrap_or(Nav::Stay);
            }
            Command::Focus(Some(id)) => self.ui.set_focus(id),
            Command::IgnorePress => self.ignores_press = true,
            Command::Focus(None) => self.ui.reset_focus(),
            Command::Fill(id, text) => {
                let typed =
                    self.ui.draft(id).map_or(String::new(), |draft| format!(" {}", draft.text));
                self.ui.set_draft(id, &(text + &typed));
            }
            Command::Refuse(why) if let Some(field) = field.take() => {
                self.ui.settle(field, Some(printable(&why)))
            }
            other => return other.carry_out(cx),
        }
        Nav::Stay
    }
}

/// Whether the keys are wanted for something other than the tree.
fn is_captured(listening: &Listening) -> bool {
    !listening.playing.is_empty()
        || matches!(listening.typing, Typing::AnyKey | Typing::AnyPadControl)
}

impl OldScreen for Mounted {
    fn listening(&self, cx: &Context) -> Listening {
        let mut listening = self.screen.listening(cx);
        if is_captured(&listening) {
            return listening;
        }
        let (tree, ui) = self.tree(cx, None);
        let typed = ui.typing_in(&tree).filter(|node| {
            matches!(node.kind, Kind::Field(_)) || node.id().and_then(|id| ui.draft(id)).is_some()
        });
        let shortcuts = tree.live_bindings(ui.focus()).into_iter().map(|binding| binding.intent);
        // Confirm comes first, as its key may also be a shortcut of a control that is not in focus.
        let first =
            typed.map(|_| Intent::Erase).into_iter().chain(ui.focus().map(|_| Intent::Confirm));
        let (early, late): (Vec<Intent>, Vec<Intent>) =
            shortcuts.partition(|&intent| intent == Intent::Letter(' '));
        let all = early.into_iter().chain(first).chain(listening.intents).chain(late);
        listening.intents = Listening::menu(all).intents;
        listening.intents.extend([Intent::NextTab, Intent::Previous]);
        // In a field, Enter and Backspace work whoever's keys they are.
        if typed.is_some() {
            listening.stopped.clear();
        }
        listening.typing = match ui.typing_in(&tree) {
            _ if typed.is_some() => Typing::Text,
            Some(_) => Typing::Digits,
            None => Typing::No,
        };
        listening
    }

    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        let own = self.screen.listening(cx);
        let is_pointed = matches!(
            intent,
            Intent::Press(_) | Intent::Step(..) | Intent::SlideTo(..) | Intent::Scroll(..)
        );
        if is_captured(&own) && !is_pointed {
            return self.hear(ScreenEvent::Intent(intent), cx);
        }
        let (tree, _) = self.tree(cx, Some(&cx.keymap(self.listening(cx))));
        match self.ui.handle(intent, &tree, &cx.medium) {
            Reaction::Done => Nav::Stay,
            Reaction::Unused if intent == Intent::Back && !own.intents.contains(&intent) => {
                Nav::Back
            }
            Reaction::Unused => self.hear(ScreenEvent::Intent(intent), cx),
            Reaction::Action(action) => {
                let command = self.screen.update(action, cx);
                self.carry_out(command, &mut None, cx)
            }
            Reaction::Confirmed { field, action, then } => {
                let (command, mut accepted) = (self.screen.update(action, cx), Some(field));
                let nav = self.carry_out(command, &mut accepted, cx);
                if accepted.is_some() {
                    self.ui.settle(field, None);
                }
                match (nav, then) {
                    (Nav::Stay, Some(then)) if accepted.is_some() => self.intent(then, cx),
                    (nav, _) => nav,
                }
            }
        }
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        let (tree, ui) = self.tree(cx, Some(keys));
        let Some(mut view) = self.screen.game(cx) else {
            return View {
                body: Body::Tree(tree),
                ui,
                ..page_view(cx, Page::default(), Vec::new())
            };
        };
        match (&mut view.body, &tree.kind) {
            (Body::Tree(own), _) => *own = tree,
            (_, Kind::Dialog) => view.around.dialog = Some(tree),
            _ if tree.children.is_empty() => {}
            _ => view.around.bar = Some(tree),
        }
        View { ui, ..view }
    }

    fn wells(&self, cx: &Context) -> Vec<(usize, WellView)> {
        self.screen.wells(cx)
    }

    fn button(&mut self, event: ButtonEvent, cx: &mut Context) {
        self.hear(ScreenEvent::Button(event), cx);
    }

    fn bind(&mut self, key: Key, cx: &mut Context) {
        self.hear(ScreenEvent::Key(key), cx);
    }

    fn bind_pad(&mut self, control: PadControl, down: bool, cx: &mut Context) {
        self.hear(ScreenEvent::PadControl(control, down), cx);
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> Nav {
        let (tree, ui) = self.tree(cx, None);
        match ui
            .typing_in(&tree)
            .and_then(Node::id)
            .filter(|_| !is_captured(&self.screen.listening(cx)))
        {
            Some(field) => {
                let before = ui.draft(field).map_or("", |draft| &draft.text);
                self.edit(field, &format!("{before}{}", text.trim()))
            }
            None => self.hear(ScreenEvent::Paste(text.into()), cx),
        }
    }

    fn edit(&mut self, field: Id, text: &str) -> Nav {
        self.ui.set_focus(field);
        self.ui.set_draft(field, text);
        Nav::Stay
    }

    fn online(&mut self, event: crate::online::OnlineEvent, cx: &mut Context) -> Nav {
        self.hear(ScreenEvent::Online(event), cx)
    }

    fn advance(&mut self, cx: &mut Context) -> Nav {
        self.hear(ScreenEvent::Tick, cx)
    }

    fn next_wake(&self, cx: &Context) -> Option<HostTime> {
        self.screen.next_wake(cx)
    }

    fn is_thinking(&self) -> bool {
        self.screen.is_thinking()
    }

    fn think_with(&mut self, cx: &mut Context) {
        self.hear(ScreenEvent::Think, cx);
    }

    fn music(&self, cx: &Context) -> Option<(Mood, bool)> {
        self.screen.music(cx)
    }

    fn tab(&self) -> Option<Tab> {
        if let ScreenKind::Tab(tab) = self.screen.kind() { Some(tab) } else { None }
    }

    fn is_room(&self) -> bool {
        self.screen.kind() == ScreenKind::Lobby
    }

    fn is_result(&self) -> bool {
        self.screen.kind() == ScreenKind::Result
    }

    fn is_match(&self) -> bool {
        self.screen.kind() == ScreenKind::OnlineMatch
    }

    fn address(&self, cx: &Context) -> Option<Query> {
        self.screen.address(cx)
    }

    fn place(&self, cx: &Context) -> Option<Route> {
        self.screen.place(cx)
    }

    fn ui(&mut self) -> Option<&mut Ui> {
        Some(&mut self.ui)
    }

    fn opened(&mut self, cx: &mut Context) -> Nav {
        self.hear(ScreenEvent::Opened, cx)
    }

    fn show_tabs(&mut self) {
        self.has_tabs = true;
    }

    fn interrupt(&mut self, cx: &mut Context) {
        self.hear(ScreenEvent::Interrupted, cx);
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.hear(ScreenEvent::Returned, cx);
    }

    /// A press that was aimed at a control which has now gone must do nothing.
    fn reload(&mut self, cx: &mut Context) -> bool {
        self.ui = self.tree(cx, None).1;
        self.ignores_press = false;
        self.hear(ScreenEvent::DataChanged, cx);
        let (tree, _) = self.tree(cx, None);
        self.ui.find_focus(&tree, &cx.medium) && !self.ignores_press
    }

    fn close(&mut self, cx: &mut Context) {
        self.hear(ScreenEvent::Closed, cx);
    }
}
