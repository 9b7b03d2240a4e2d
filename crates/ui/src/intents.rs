//! What an intent does to a tree: it moves the focus, scrolls, edits a field, or gives an action.

use std::any::Any;

use fourfall_view::{Id, Intent, Step};

use crate::action::{Given, Handler};
use crate::focus;
use crate::layout::{Layout, Placed, Scrolled};
use crate::medium::Medium;
use crate::node::{Kind, Node};
use crate::state::Ui;

/// The steps that Page Up and Page Down take.
const PAGE: usize = 8;

pub enum Reaction {
    /// The intent means nothing to the tree.
    Unused,
    Done,
    Action(Box<dyn Any>),
    /// A field's text is offered. Answer with [`Ui::settle`], and if it was accepted, handle the
    /// intent that follows.
    Confirmed {
        field: Id,
        action: Box<dyn Any>,
        then: Option<Intent>,
    },
}

impl Ui {
    pub fn handle(&mut self, intent: Intent, tree: &Node, medium: &Medium) -> Reaction {
        self.find_focus(tree, medium);
        if let (Intent::Type(_), None, Some(field)) =
            (intent, self.typing_in(tree), tree.code_field())
        {
            self.settle(field, None);
            self.set_focus(field);
        }
        if let Some(reaction) = self.edit(intent, tree, medium) {
            return reaction;
        }
        if let Some(binding) =
            tree.live_bindings(self.focus()).into_iter().find(|binding| binding.intent == intent)
        {
            let id = binding.handler.id;
            if tree.find(id).is_some_and(|node| matches!(node.kind, Kind::Field(_))) {
                self.set_focus(id);
                return Reaction::Done;
            }
            return Reaction::Action(binding.handler.run(Given::default()));
        }
        let is_choice = |id| tree.find(id).is_some_and(|node| matches!(node.kind, Kind::Choice(_)));
        let (id, given) = match (intent, self.focus()) {
            (Intent::Confirm, Some(id)) | (Intent::Press(id) | Intent::Focus(id), _) => {
                (id, Given::default())
            }
            (Intent::Left | Intent::Right, Some(id)) if is_choice(id) => {
                (id, Given { is_back: intent == Intent::Left, ..Given::default() })
            }
            (Intent::Step(id, step), _) => {
                (id, Given { is_back: step == Step::Back, ..Given::default() })
            }
            (Intent::SlideTo(id, along), _) => (id, Given { along, ..Given::default() }),
            (Intent::PaintAt(id, col, row, begins), _) => {
                (id, Given { cell: (col, row, begins), ..Given::default() })
            }
            _ => return self.steer(intent, tree, medium),
        };
        let Some((node, control)) =
            tree.find(id).and_then(|node| Some((node, node.control.as_ref()?)))
        else {
            return Reaction::Done;
        };
        // A click never scrolls what is under the pointer.
        self.remember_offsets(&Layout::of(tree, medium, self).root);
        let owner =
            tree.stops().into_iter().find(|stop| stop.find(id).is_some()).and_then(Node::id);
        if owner != self.focus() || self.place.is_none() {
            self.set_focus(owner.unwrap_or(id));
            self.is_scrolled = !matches!(intent, Intent::Confirm | Intent::Left | Intent::Right);
        }
        let handler: &Handler = match (intent, &node.kind, &control.slid) {
            (Intent::Focus(_), ..) | (_, Kind::Field(_), _) => return Reaction::Done,
            (Intent::SlideTo(..), _, Some(slid)) => slid,
            (Intent::Confirm | Intent::Press(_), _, Some(_)) => return Reaction::Done,
            _ => &control.handler,
        };
        Reaction::Action(handler.run(given))
    }

    /// Returns whether a field has the focus, and has taken `text`.
    pub fn paste(&mut self, text: &str, tree: &Node, medium: &Medium) -> bool {
        self.find_focus(tree, medium);
        let Some(field) = self.typing_in(tree).and_then(Node::id) else { return false };
        self.set_focus(field);
        self.draft_mut(field).insert(text);
        true
    }

    /// Takes what is meant for a field that has the focus.
    fn edit(&mut self, intent: Intent, tree: &Node, medium: &Medium) -> Option<Reaction> {
        let node = self.typing_in(tree)?;
        let (id, handler) = (node.id()?, node.control.as_ref()?.typed.as_ref()?);
        let (is_field, value) = match &node.kind {
            Kind::Field(field) => (true, field.value.as_deref()),
            _ => (false, Some("")),
        };
        let draft = self.draft(id).map(|draft| draft.text.clone());
        let confirmed = |text: String, then| Reaction::Confirmed {
            field: id,
            action: handler.run(Given { text, ..Given::default() }),
            then,
        };
        let is_leaving = match intent {
            Intent::Press(other) | Intent::Focus(other) => other != id,
            Intent::Back | Intent::Scroll(..) | Intent::Confirm => false,
            _ => true,
        };
        let can_leave =
            matches!(intent, Intent::Confirm | Intent::Back) && self.can_leave_field(tree, medium);
        // A setting is left once its text is confirmed, or the next key would replace that.
        let leave = (value.is_some() && can_leave).then_some(Intent::Back);
        let is_refused = self.draft(id).is_some_and(|draft| draft.refusal.is_some());
        // A setting's value is selected until it is edited, so typing replaces it.
        match (intent, draft) {
            (Intent::Type(typed), _) => self.draft_mut(id).insert(&typed.to_string()),
            (Intent::Erase | Intent::EraseLine | Intent::Delete, draft)
                if is_field || draft.is_some() =>
            {
                self.draft_mut(id).edit(intent)
            }
            (Intent::Left | Intent::Right | Intent::First | Intent::Last, Some(text))
                if is_field && !text.is_empty() =>
            {
                self.draft_mut(id).edit(intent)
            }
            (Intent::Right | Intent::Last, None)
                if is_field && value.is_some_and(|text| !text.is_empty()) =>
            {
                self.set_draft(id, value?)
            }
            (Intent::Confirm, Some(text)) => return Some(confirmed(text, leave)),
            (Intent::Confirm, None) if is_field => {
                return Some(confirmed(value.unwrap_or("").into(), leave));
            }
            (Intent::Back, Some(text)) if leave.is_some() && !is_refused => {
                return Some(confirmed(text, leave));
            }
            (_, Some(text)) if is_leaving && value.is_some() => {
                return Some(confirmed(text, Some(intent)));
            }
            (Intent::Back, Some(_)) if !is_field => self.settle(id, None),
            (Intent::Back, _) if can_leave => {
                // A line of chat can be finished later. A code is typed afresh.
                if value.is_some() || tree.code_field() == Some(id) {
                    self.settle(id, None);
                }
                self.remember_offsets(&Layout::of(tree, medium, self).root);
                self.reset_focus();
            }
            _ => return None,
        }
        self.is_scrolled = false;
        Some(Reaction::Done)
    }

    /// Whether Back leads from the field in focus to another control, and not off the screen.
    pub fn can_leave_field(&self, tree: &Node, medium: &Medium) -> bool {
        let mut fresh = Self::default();
        fresh.find_focus(tree, medium);
        let is_field = self.typing_in(tree).is_some_and(|node| matches!(node.kind, Kind::Field(_)));
        is_field && fresh.focus != self.focus
    }

    fn remember_offsets(&mut self, root: &Placed) {
        for placed in root.walk() {
            if let Some(scrolled) = placed.scrolled {
                self.scroll_to(placed, scrolled, scrolled.offset);
            }
        }
    }

    fn scroll_to(&mut self, placed: &Placed, Scrolled { number, most, .. }: Scrolled, offset: f32) {
        let (index, offset) = (usize::from(number), offset.clamp(0.0, most));
        if placed.node.kind == (Kind::Scroll { is_log: true }) {
            self.log_offset = (offset < most).then_some(offset);
        } else {
            self.offsets.resize(self.offsets.len().max(index + 1), 0.0);
            self.offsets[index] = offset;
        }
    }

    /// Moves the focus, or scrolls.
    fn steer(&mut self, intent: Intent, tree: &Node, medium: &Medium) -> Reaction {
        use Intent::{
            Down, First, Last, Left, Next, PageDown, PageUp, Previous, Right, Scroll, Up,
        };
        if !matches!(
            intent,
            Up | Down
                | Left
                | Right
                | PageUp
                | PageDown
                | First
                | Last
                | Next
                | Previous
                | Scroll(..)
        ) {
            return Reaction::Unused;
        }
        let root = &Layout::of(tree, medium, self).root;
        self.remember_offsets(root);
        let target =
            self.focus().and_then(|focus| target(root, focus, intent, tree.kind == Kind::Dialog));
        let by = match intent {
            Scroll(_, by) => by as f32,
            Up => -medium.down(60.0),
            Down => medium.down(60.0),
            PageUp => -(0.6 * medium.height).floor(),
            PageDown => (0.6 * medium.height).floor(),
            _ => 0.0,
        };
        // Keys scroll to words that no control would bring into view.
        let path = self.focus().map(|focus| root.path_to(focus)).unwrap_or_default();
        let can_move = |placed: &Placed| {
            let moves = |Scrolled { offset, most, .. }| (offset + by).clamp(0.0, most) != offset;
            placed.scrolled.is_some_and(moves)
        };
        let is_to_scroll = |placed: &&Placed| {
            if !can_move(placed) {
                return false;
            }
            let is_inside = path.iter().any(|outer| std::ptr::eq(*outer, *placed));
            let stays_inside = self.focus().and_then(|focus| {
                focus::neighbour(placed, focus, if by > 0.0 { Down } else { Up })
            });
            match intent {
                // What can go no further passes a wheel or a swipe on to what it is in.
                Scroll(wanted, _) => placed.walk().any(|inner| {
                    inner.scrolled.is_some_and(|inner| inner.number == wanted)
                        && (std::ptr::eq(inner, *placed) || !can_move(inner))
                }),
                _ if is_inside => stays_inside.is_none(),
                _ => {
                    focus::stops(placed).is_empty()
                        && (focus::stops(root).len() < 8 || matches!(intent, PageUp | PageDown))
                }
            }
        };
        if let Some((placed, scrolled)) =
            root.walk().find(is_to_scroll).and_then(|placed| Some((placed, placed.scrolled?)))
        {
            self.scroll_to(placed, scrolled, scrolled.offset + by);
            // While a log is read back, its field stays in view.
            self.is_scrolled |= placed.node.kind != Kind::Scroll { is_log: true };
        } else if let Some(target) = target {
            self.set_focus(target);
        }
        Reaction::Done
    }
}

/// Where `intent` moves the focus. With nothing that way, it goes on in reading order, and wraps.
fn target(root: &Placed, focus: Id, intent: Intent, is_dialog: bool) -> Option<Id> {
    let stops = focus::stops(root);
    let (count, here) =
        (stops.len(), stops.iter().position(|stop| stop.node.id() == Some(focus)).unwrap_or(0));
    let at = |index: usize| stops.get(index % count.max(1)).and_then(|stop| stop.node.id());
    let (next, previous) = (at(here + 1), at((here + count).saturating_sub(1)));
    // Left and Right change a choice, so only Up and Down can lead to what stands beside it.
    let is_in_order = is_dialog || matches!(stops.get(here)?.node.kind, Kind::Choice(_));
    let towards = |arrow| focus::neighbour(root, focus, arrow).filter(|_| !is_in_order);
    let paged =
        |arrow| (0..PAGE).fold(focus, |id, _| focus::neighbour(root, id, arrow).unwrap_or(id));
    match intent {
        Intent::Down => towards(intent).or(if is_in_order { next } else { at(0) }),
        Intent::Up => towards(intent).or(if is_in_order { previous } else { at(count - 1) }),
        Intent::Right => towards(intent).or(next),
        Intent::Left => towards(intent).or(previous),
        Intent::PageDown => Some(paged(Intent::Down)),
        Intent::PageUp => Some(paged(Intent::Up)),
        Intent::First => at(0),
        Intent::Last => at(count - 1),
        Intent::Next => next,
        Intent::Previous => previous,
        _ => None,
    }
}
