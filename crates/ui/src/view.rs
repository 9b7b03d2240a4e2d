//! One whole picture.

use fourfall_view::{Block, Device, Dialog, Hint, Look, Page, Palette, Play, Rgb, Shell};

use crate::node::{Kind, Node};
use crate::state::Ui;

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub palette: Palette,
    /// The two lights behind everything; `None` for a plain ground.
    pub backdrop: Option<[Rgb; 2]>,
    pub look: Look,
    pub body: Body,
    /// What can be done now.
    pub hints: Vec<Hint>,
    /// Something the player should know, such as a file that could not be read.
    pub notice: Option<String>,
    pub shell: Shell,
    pub around: Around,
    pub ui: Ui,
    /// The age of the confetti over a page, from 0 to 1.
    pub triumph: Option<f32>,
}

/// The trees that stand with a game. Its renderer gives each a place.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Around {
    /// What a lesson asks: beside the well or, where room is short, over it. Its three children are
    /// its name, its words and its goal, which may then stand apart.
    pub brief: Option<Node>,
    /// A replay's controls, under the wells.
    pub bar: Option<Node>,
    pub dialog: Option<Node>,
}

impl View {
    /// The one that takes the player's input, if any does.
    pub fn tree(&self) -> Option<&Node> {
        match &self.body {
            Body::Tree(tree) => Some(tree),
            _ => self.around.dialog.as_ref().or(self.around.bar.as_ref()),
        }
    }

    /// `None` while a game is showing.
    pub fn page(&self) -> Option<&Page> {
        match &self.body {
            Body::Page(page) => Some(page),
            _ => None,
        }
    }

    /// Whether it has a box to type in.
    pub fn takes_text(&self) -> bool {
        let has_entry =
            |page: &Page| page.blocks.iter().any(|block| matches!(block, Block::Entry(_)));
        let typing = self.tree().and_then(|tree| self.ui.typing_in(tree));
        typing.is_some_and(|node| matches!(node.kind, Kind::Field(_)))
            || self.page().is_some_and(|page| {
                has_entry(page) || page.room.as_ref().is_some_and(|room| room.draft.is_some())
            })
    }

    /// Whether a host that has both looks draws it as a grid of characters. Those are too small to
    /// touch, so for fingers only the well keeps its characters.
    pub fn is_typed(&self) -> bool {
        self.look == Look::Text && self.shell.device != Device::Touch
    }

    /// The one that is on top.
    pub fn dialog(&self) -> Option<&Dialog> {
        self.shell.more.as_ref()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Body {
    Page(Page),
    Tree(Node),
    Play(Play),
}
