//! One whole picture.

use fourfall_view::{Device, Hint, Look, Palette, Play, Rgb, Shell};

use crate::node::{Kind, Node};
use crate::state::Ui;

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub palette: Palette,
    /// The two lights behind everything; `None` for a plain ground.
    pub backdrop: Option<[Rgb; 2]>,
    pub look: Look,
    pub body: Body,
    /// What can be done in a game. A page has its hints in its tree.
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
    pub fn new(palette: Palette, backdrop: Option<[Rgb; 2]>, look: Look, body: Body) -> Self {
        let (hints, notice, shell, around, ui) = Default::default();
        Self { palette, backdrop, look, body, hints, notice, shell, around, ui, triumph: None }
    }

    /// The one that takes the player's input, if any does.
    pub fn tree(&self) -> Option<&Node> {
        match &self.body {
            Body::Tree(tree) => Some(tree),
            _ => self.around.dialog.as_ref().or(self.around.bar.as_ref()),
        }
    }

    /// Whether it has a box to type in.
    pub fn takes_text(&self) -> bool {
        let typing = self.tree().and_then(|tree| self.ui.typing_in(tree));
        typing.is_some_and(|node| matches!(node.kind, Kind::Field(_)))
    }

    /// Whether a host that has both looks draws it as a grid of characters. Those are too small to
    /// touch, so for fingers only the well keeps its characters.
    pub fn is_typed(&self) -> bool {
        self.look == Look::Text && self.shell.device != Device::Touch
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Body {
    Tree(Node),
    Play(Play),
}
