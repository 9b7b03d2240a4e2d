//! What a tree is laid out on, and the sizes of things there.

use std::rc::Rc;

use fourfall_view::Hint;
use unicode_width::UnicodeWidthStr;

use crate::node::{Gap, Node, Role, When};
use crate::wrap;

/// The units that a character's cell counts as, across and down.
const CELL: (f32, f32) = (10.0, 20.0);

/// A screen, or a part of one. Its lengths are cells or, if it has a typeface, units.
#[derive(Clone)]
pub struct Medium {
    pub width: f32,
    pub height: f32,
    pub typeface: Option<Rc<dyn Typeface>>,
}

pub trait Typeface {
    /// In units.
    fn width(&self, text: &str, style: TextStyle) -> f32;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    pub size: f32,
    pub weight: Weight,
    /// In spaced capitals.
    pub is_label: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Medium,
    Bold,
    Black,
}

impl Medium {
    /// The least height and width, in units, of anything to be touched.
    pub const TARGET: f32 = 44.0;
    pub const SMALLEST_TYPE: f32 = 11.0;

    pub fn cells(columns: u16, rows: u16) -> Self {
        Self { width: columns.into(), height: rows.into(), typeface: None }
    }

    pub fn is_cells(&self) -> bool {
        self.typeface.is_none()
    }

    /// Too narrow for panels to stand side by side.
    pub fn is_narrow(&self) -> bool {
        self.width < self.across(620.0)
    }

    /// A phone, either way up, or a terminal of the usual size.
    pub fn is_small(&self) -> bool {
        self.width < self.pick(760.0, 96.0) || self.height < self.pick(520.0, 30.0)
    }

    pub fn shows(&self, when: When) -> bool {
        match when {
            // Only a layout can tell what is in sight.
            When::Always | When::Unseen => true,
            When::Cells => self.is_cells(),
            When::Pixels => !self.is_cells(),
            When::Narrow => self.is_narrow(),
            When::Wide => !self.is_narrow(),
            When::Upright => self.is_narrow() && !self.is_cells() && self.height > self.width,
            When::NotUpright => !self.shows(When::Upright),
            When::Large => !self.is_small(),
            When::Small => self.is_small(),
            When::Compact => self.pick(self.is_small(), self.is_narrow()),
            When::Roomy => !self.shows(When::Compact),
        }
    }

    pub(crate) fn pick<T>(&self, pixels: T, cells: T) -> T {
        if self.is_cells() { cells } else { pixels }
    }

    /// On a desktop, on a phone, and in cells.
    pub(crate) fn sized<T>(&self, large: T, small: T, cells: T) -> T {
        self.pick(if self.is_small() { small } else { large }, cells)
    }

    pub(crate) fn across(&self, units: f32) -> f32 {
        self.pick(units, (units / CELL.0).round())
    }

    pub(crate) fn down(&self, units: f32) -> f32 {
        self.pick(units, (units / CELL.1).round())
    }

    pub(crate) fn target(&self) -> f32 {
        self.pick(Self::TARGET, 1.0)
    }

    /// Across and down.
    pub(crate) fn gap(&self, gap: Gap) -> (f32, f32) {
        match gap {
            Gap::None => (0.0, 0.0),
            Gap::Small => self.sized((8.0, 6.0), (6.0, 4.0), (1.0, 0.0)),
            Gap::Normal => self.sized((16.0, 16.0), (10.0, 10.0), (1.0, 1.0)),
        }
    }

    pub fn style(&self, role: Role) -> TextStyle {
        let (large, small, weight) = match role {
            Role::Hero => (76.0, 52.0, Weight::Black),
            Role::Title => (32.0, 23.0, Weight::Black),
            Role::Heading => (22.0, 18.0, Weight::Black),
            Role::Figure => (26.0, 19.0, Weight::Black),
            Role::Strong => (16.0, 15.0, Weight::Bold),
            Role::Body => (16.0, 15.0, Weight::Medium),
            Role::Small | Role::Notice => (14.0, 13.0, Weight::Medium),
            Role::Label => (12.0, Self::SMALLEST_TYPE, Weight::Bold),
            Role::Chip => (13.0, 12.0, Weight::Bold),
        };
        TextStyle { size: self.sized(large, small, 1.0), weight, is_label: role == Role::Label }
    }

    /// From one line of words to the next.
    pub fn leading(&self, style: TextStyle) -> f32 {
        self.pick((style.size * if style.size > 20.0 { 1.2 } else { 1.4 }).round(), 1.0)
    }

    pub fn text_width(&self, text: &str, style: TextStyle) -> f32 {
        match &self.typeface {
            Some(typeface) => typeface.width(text, style).ceil(),
            None => text.width() as f32,
        }
    }

    pub fn wrap<'a>(&self, text: &'a str, room: f32, style: TextStyle) -> Vec<&'a str> {
        wrap(text, |part| self.text_width(part, style) <= room + 0.01)
    }

    /// That of a key's cap.
    pub fn cap_width(&self, label: &str) -> f32 {
        let width = self.text_width(label, self.style(Role::Chip));
        self.pick((width + 16.0).max(30.0), width)
    }

    pub fn hint_width(&self, hint: &Hint) -> f32 {
        let caps: f32 = hint.prompts.iter().map(|prompt| self.cap_width(&prompt.label)).sum();
        caps + self.text_width(&hint.does, self.style(Role::Small)) + self.pick(14.0, 2.0)
    }
}

impl Node {
    /// Those of its [`Self::stops`] that `medium` shows.
    pub fn stops_on(&self, medium: &Medium) -> Vec<&Self> {
        match &self.control {
            _ if !medium.shows(self.style.when) => Vec::new(),
            Some(_) => self.stops(),
            None => self.children.iter().flat_map(|child| child.stops_on(medium)).collect(),
        }
    }
}
