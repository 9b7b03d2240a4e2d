//! Places a tree on a medium, in three passes: the widths that each node would like, then its lines
//! and heights at the width that it is given, and last where it stands.
//!
//! Words wrap and are never cut. What is too tall scrolls, or loses its optional nodes.

mod across;
mod down;
mod leaves;

use std::ops::Range;

use fourfall_view::Id;

use crate::medium::{Medium, TextStyle};
use crate::node::{Align, Kind, Node};
use crate::state::Ui;
use crate::{Priority, Rect, When};

/// The least of a length that will do, and the most that is of use.
#[derive(Clone, Copy, Debug, Default)]
struct Span {
    least: f32,
    wanted: f32,
}

/// A node in its place.
#[derive(Debug)]
pub struct Placed<'a> {
    pub node: &'a Node,
    pub rect: Rect,
    pub children: Vec<Placed<'a>>,
    /// Its words, as they are wrapped.
    pub lines: Vec<&'a str>,
    /// Their size, which is smaller than their role's if a figure would not fit.
    pub type_: TextStyle,
    pub align: Align,
    pub scrolled: Option<Scrolled>,
    width: Span,
    height: Span,
    /// The index of the first child on each of its lines.
    breaks: Vec<usize>,
}

/// The state of something that is taller than its room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scrolled {
    /// Which of the tree's scrolling nodes it is.
    pub number: u8,
    pub offset: f32,
    pub most: f32,
}

pub struct Layout<'a> {
    pub root: Placed<'a>,
    /// Something has less room than it needs, even with all that is optional left out.
    pub overflows: bool,
}

/// What the passes share.
#[derive(Clone, Copy)]
struct Pass<'a> {
    medium: &'a Medium,
    ui: &'a Ui,
    /// Nodes that come after it are left out.
    detail: Priority,
    /// Whether it has the nodes that are shown [`When::Unseen`].
    has_stand_ins: bool,
    overflows: bool,
    scrolls: u8,
}

impl<'a> Pass<'a> {
    fn new(medium: &'a Medium, ui: &'a Ui) -> Self {
        let detail = Priority::Decoration;
        Self { medium, ui, detail, has_stand_ins: false, overflows: false, scrolls: 0 }
    }

    fn shows(&self, Node { style, .. }: &Node) -> bool {
        let is_wanted = self.has_stand_ins || style.when != When::Unseen;
        is_wanted && self.medium.shows(style.when) && style.priority <= self.detail
    }
}

impl<'a> Layout<'a> {
    /// On the whole medium, inside its margins.
    pub fn of(tree: &'a Node, medium: &Medium, ui: &Ui) -> Self {
        if tree.kind == Kind::Dialog {
            return Self::within(tree, Self::dialog_room(tree, medium, ui), medium, ui);
        }
        let (x, margin) = medium.sized((40.0, 14.0), (14.0, 6.0), (1.0, 0.0));
        let tallest = if medium.is_narrow() { medium.height } else { medium.pick(820.0, 40.0) };
        let height = (medium.height - 2.0 * margin).min(tallest).floor();
        let (y, width) =
            (Align::Centre.before(medium.height - height), (medium.width - 2.0 * x).floor());
        Self::within(tree, Rect { x, y, width, height }, medium, ui)
    }

    /// In the middle of the medium: narrow if it then leaves the lines over and under a game in view,
    /// and otherwise wide.
    pub fn dialog_room(dialog: &Node, medium: &Medium, ui: &Ui) -> Rect {
        let margin = medium.pick(12.0, 0.0);
        let sized = |units| {
            let width = medium.across(units).min(medium.width - margin).floor();
            (width, Self::height_of(dialog, width, medium, ui))
        };
        let narrow = Some(sized(medium.pick(290.0, 300.0)))
            .filter(|(_, height)| height + medium.pick(112.0, 0.0) <= medium.height);
        let (width, height) = narrow.unwrap_or_else(|| sized(560.0));
        let height = height.min(medium.height - margin).floor();
        let [x, y] =
            [medium.width - width, medium.height - height].map(|spare| Align::Centre.before(spare));
        Rect { x, y, width, height }
    }

    pub fn within(tree: &'a Node, room: Rect, medium: &Medium, ui: &Ui) -> Self {
        let plain = Self::fitted(tree, room, Pass::new(medium, ui));
        let is_seen = |words: &str| {
            let part = words.trim_end_matches('…');
            let has_part =
                |placed: &&Placed| placed.node.text().is_some_and(|text| text.contains(part));
            let last = plain.root.walk().filter(has_part).last();
            last.is_some_and(|last| plain.root.has_in_sight(last, f32::MIN..f32::MAX))
        };
        let is_due =
            |node: &Node| node.style.when == When::Unseen && !node.text().is_some_and(is_seen);
        if !tree.walk().any(is_due) {
            return plain;
        }
        Self::fitted(tree, room, Pass { has_stand_ins: true, ..Pass::new(medium, ui) })
    }

    /// In as much detail as fits.
    fn fitted(tree: &'a Node, room: Rect, pass: Pass) -> Self {
        let at = |detail| {
            let mut pass = Pass { detail, ..pass };
            let mut root = pass.measure(tree, Align::Start);
            pass.divide(&mut root, room.width);
            pass.place(&mut root, room);
            Self { root, overflows: pass.overflows }
        };
        let mut fullest = at(Priority::Decoration);
        if fullest.fits() || !tree.walk().any(|node| node.style.priority > Priority::Needed) {
            return fullest;
        }
        for leaner in [Priority::Optional, Priority::Useful].into_iter().map(at) {
            if leaner.fits() {
                return leaner;
            }
            // If it must scroll anyway, nothing is gained by leaving things out.
            if fullest.overflows {
                fullest = leaner;
            }
        }
        if fullest.overflows { at(Priority::Needed) } else { fullest }
    }

    /// The height that `tree` would like at that width.
    pub fn height_of(tree: &Node, width: f32, medium: &Medium, ui: &Ui) -> f32 {
        Self::height_in_detail(tree, width, medium, ui, Priority::Decoration)
    }

    /// Likewise with all that is optional left out.
    pub fn least_height_of(tree: &Node, width: f32, medium: &Medium, ui: &Ui) -> f32 {
        Self::height_in_detail(tree, width, medium, ui, Priority::Useful)
    }

    fn height_in_detail(
        tree: &Node,
        width: f32,
        medium: &Medium,
        ui: &Ui,
        detail: Priority,
    ) -> f32 {
        let mut pass = Pass { detail, ..Pass::new(medium, ui) };
        let mut root = pass.measure(tree, Align::Start);
        pass.divide(&mut root, width);
        root.height.wanted
    }

    /// Whether the outermost thing that can scroll has no need to.
    fn fits(&self) -> bool {
        let outermost =
            self.root.walk().find(|placed| matches!(placed.node.kind, Kind::Scroll { .. }));
        !self.overflows && outermost.is_none_or(|placed| placed.scrolled.is_none())
    }
}

impl<'a> Placed<'a> {
    /// It and all inside it, in reading order.
    pub fn walk(&self) -> impl Iterator<Item = &Self> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            let placed = waiting.pop()?;
            waiting.extend(placed.children.iter().rev());
            Some(placed)
        })
    }

    pub fn find(&self, id: Id) -> Option<&Self> {
        self.walk().find(|placed| placed.node.id() == Some(id))
    }

    /// Whether most of a line of `words` lies within `rows`.
    fn has_in_sight(&self, words: &Self, rows: Range<f32>) -> bool {
        let rows = rows.start.max(self.rect.y)..rows.end.min(self.rect.bottom());
        match std::ptr::eq(self, words) {
            true => rows.end - rows.start > 0.5 * self.rect.height / self.lines.len() as f32,
            false => self.children.iter().any(|child| child.has_in_sight(words, rows.clone())),
        }
    }

    /// From itself down to the control. It is empty if that is not inside it.
    pub(crate) fn path_to(&self, id: Id) -> Vec<&Self> {
        if self.node.id() == Some(id) {
            return vec![self];
        }
        let mut below = self.children.iter().map(|child| child.path_to(id));
        below.find(|path| !path.is_empty()).map_or(Vec::new(), |path| [vec![self], path].concat())
    }

    /// The part of a choice that has its value and arrows.
    pub fn value_rect(&self) -> Rect {
        let used = self.children.first().map_or(self.rect, |first| first.rect);
        let x = used.right();
        Rect { x, width: self.rect.right() - x, ..self.rect }
    }

    fn shift(&mut self, down: f32) {
        self.rect.y += down;
        for child in &mut self.children {
            child.shift(down);
        }
    }

    fn line_ranges(&self) -> Vec<Range<usize>> {
        let ends = self.breaks.iter().skip(1).copied().chain([self.children.len()]);
        self.breaks.iter().zip(ends).map(|(&start, end)| start..end).collect()
    }
}

impl Span {
    fn exactly(length: f32) -> Self {
        Self { least: length, wanted: length }
    }

    fn plus(self, more: f32) -> Self {
        Self { least: self.least + more, wanted: self.wanted + more }
    }

    fn max(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), wanted: self.wanted.max(other.wanted) }
    }

    fn widest(all: impl Iterator<Item = Self>) -> Self {
        all.fold(Self::default(), Self::max)
    }

    /// Of those laid end to end. One with no length has no gap either.
    fn sum(all: impl Iterator<Item = Self>, gap: f32) -> Self {
        let add = |sum: Self, one: Self| Self {
            least: sum.least + gap + one.least,
            wanted: sum.wanted + gap + one.wanted,
        };
        all.filter(|one| one.wanted > 0.0).reduce(add).unwrap_or_default()
    }
}

impl Align {
    /// How much of the `spare` room goes before.
    pub fn before(self, spare: f32) -> f32 {
        match self {
            Self::Start => 0.0,
            Self::Centre => (spare / 2.0).floor().max(0.0),
            Self::End => spare.max(0.0),
        }
    }
}

/// Shares out `room` in whole lengths: to each its least, then evenly towards what it wants, and the
/// rest by weight.
fn share(parts: &[(Span, u8)], room: f32) -> Vec<f32> {
    let mut lengths: Vec<f32> = parts.iter().map(|(span, _)| span.least).collect();
    let mut give = |weight: &dyn Fn(&(Span, u8)) -> f32, most: f32| {
        let mut spare = (room - lengths.iter().sum::<f32>()).min(most).max(0.0);
        let mut weights: f32 = parts.iter().map(weight).sum();
        for (length, part) in lengths.iter_mut().zip(parts).filter(|(_, part)| weight(part) > 0.0) {
            let extra = (spare * weight(part) / weights + 0.001).floor();
            *length += extra;
            spare -= extra;
            weights -= weight(part);
        }
    };
    let lack = |(span, _): &(Span, u8)| span.wanted - span.least;
    give(&lack, parts.iter().map(lack).sum());
    give(&|&(_, weight)| weight.into(), f32::MAX);
    lengths
}
