//! What the player has done to a screen that is not the screen's own business: where the focus is,
//! how far things are scrolled, and what is half typed. It is data, so it can outlast the program.

use fourfall_view::Id;
use serde::{Deserialize, Serialize};

use crate::Draft;
use crate::medium::Medium;
use crate::node::{Kind, Node};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ui {
    pub(crate) focus: Option<u64>,
    /// Its place in reading order, where the focus goes if its control does.
    pub(crate) place: Option<usize>,
    /// Something was scrolled by hand, so the focus need not be in view.
    pub(crate) is_scrolled: bool,
    /// By number.
    pub(crate) offsets: Vec<f32>,
    /// Where a log is held while it is read back. With none, it follows its end.
    #[serde(skip)]
    pub(crate) log_offset: Option<f32>,
    pub(crate) drafts: Vec<Draft>,
}

impl Ui {
    pub fn focus(&self) -> Option<Id> {
        self.focus.map(Id)
    }

    pub fn set_focus(&mut self, id: Id) {
        self.focus = Some(id.0);
        self.place = self.place.or(Some(0));
        self.is_scrolled = false;
    }

    /// Gives the focus back to the control that has it first.
    pub fn reset_focus(&mut self) {
        self.focus = None;
        self.place = None;
        self.is_scrolled = false;
    }

    pub fn follow_log(&mut self) {
        self.log_offset = None;
    }

    pub(crate) fn followed(&self) -> Option<Id> {
        self.focus().filter(|_| !self.is_scrolled)
    }

    /// Whether the focus is still where the screen put it.
    pub(crate) fn is_unmoved(&self) -> bool {
        self.place.is_none()
    }

    pub(crate) fn offset(&self, number: u8) -> Option<f32> {
        self.offsets.get(usize::from(number)).copied()
    }

    pub fn draft(&self, field: Id) -> Option<&Draft> {
        self.drafts.iter().find(|draft| draft.field == field.0)
    }

    pub fn draft_of(&self, node: &Node) -> Option<&Draft> {
        self.draft(node.id()?)
    }

    /// What a field or a choice holds: its draft, or else its value.
    pub fn text_of<'a>(&'a self, node: &'a Node) -> &'a str {
        match (self.draft_of(node), &node.kind) {
            (Some(draft), _) => &draft.text,
            (None, Kind::Field(field)) => field.value.as_deref().unwrap_or_default(),
            (None, Kind::Choice(choice)) => &choice.value,
            (None, _) => "",
        }
    }

    pub fn set_draft(&mut self, field: Id, text: &str) {
        self.drafts.retain(|draft| draft.field != field.0);
        self.drafts.push(Draft::new(field, text));
    }

    /// A field that has not been edited starts empty.
    pub(crate) fn draft_mut(&mut self, field: Id) -> &mut Draft {
        if self.draft(field).is_none() {
            self.set_draft(field, "");
        }
        self.drafts.iter_mut().find(|draft| draft.field == field.0).expect("it is there now")
    }

    /// Their causes may have passed.
    pub fn forget_refusals(&mut self) {
        for draft in &mut self.drafts {
            draft.refusal = None;
        }
    }

    /// Empties a field whose text was accepted, or keeps it with the reason why not.
    pub fn settle(&mut self, field: Id, refusal: Option<String>) {
        match refusal {
            None => self.drafts.retain(|draft| draft.field != field.0),
            Some(_) => self.draft_mut(field).refusal = refusal,
        }
    }

    /// Puts the focus on a control that `tree` shows. Returns whether that is the one it was on.
    pub fn find_focus(&mut self, tree: &Node, medium: &Medium) -> bool {
        let stops = tree.stops_on(medium);
        let same = stops.iter().position(|stop| stop.id() == self.focus());
        let asking = stops
            .iter()
            .position(|stop| stop.control.as_ref().is_some_and(|control| control.is_first));
        let main = stops
            .iter()
            .position(|stop| stop.style.is_primary && matches!(stop.kind, Kind::Button { .. }));
        let place = match self.place {
            Some(place) => same.unwrap_or(place.min(stops.len().saturating_sub(1))),
            None => asking.or(main).unwrap_or(0),
        };
        self.place = self.place.map(|_| place);
        let found = stops.get(place).and_then(|stop| stop.id()).map(|id| id.0);
        std::mem::replace(&mut self.focus, found).is_none_or(|old| Some(old) == found)
    }

    /// Whether the focus is on a setting whose new text has been neither accepted nor refused.
    pub fn has_typed_setting(&self, tree: &Node) -> bool {
        self.typing_in(tree).is_some_and(|node| {
            let is_setting = !matches!(&node.kind, Kind::Field(field) if field.value.is_none());
            is_setting && self.draft_of(node).is_some_and(|draft| draft.refusal.is_none())
        })
    }

    /// The control that typed characters go to, if the focus is on one.
    pub fn typing_in<'a>(&self, tree: &'a Node) -> Option<&'a Node> {
        let node = tree.find(self.focus()?)?;
        node.control.as_ref()?.typed.as_ref().map(|_| node)
    }
}
