//! Which control an arrow leads to. It looks among the nearest relatives first, so that a list is
//! never left for something that only happens to stand near one of its rows.

use fourfall_view::{Id, Intent};

use crate::{Placed, Rect};

/// The controls that can have the focus, in reading order.
pub(crate) fn stops<'p, 'a>(placed: &'p Placed<'a>) -> Vec<&'p Placed<'a>> {
    match &placed.node.control {
        Some(control) => Vec::from_iter(control.intent.is_none().then_some(placed)),
        None => placed.children.iter().flat_map(stops).collect(),
    }
}

/// A rectangle's start and end along an arrow's way, and across it.
fn turned(rect: Rect, arrow: Intent) -> ([f32; 2], [f32; 2]) {
    let (across, down) = ([rect.x, rect.right()], [rect.y, rect.bottom()]);
    let back = |[start, end]: [f32; 2]| [-end, -start];
    match arrow {
        Intent::Up => (back(down), across),
        Intent::Down => (down, across),
        Intent::Left => (back(across), down),
        _ => (across, down),
    }
}

/// The one that is met first on the way from `origin`, and of those the most nearly in line with it.
fn nearest<'p, 'a>(
    all: impl Iterator<Item = &'p Placed<'a>>,
    origin: Rect,
    arrow: Intent,
) -> Option<&'p Placed<'a>> {
    let [from, to] = turned(origin, arrow).1;
    let all: Vec<_> = all
        .filter(|part| !stops(part).is_empty())
        .map(|part| (part, turned(part.rect, arrow)))
        .collect();
    let first_end = all.iter().map(|(_, (along, _))| along[1]).fold(f32::MAX, f32::min);
    let point = from + (to - from).min(60.0) / 4.0;
    let apart = |[start, end]: [f32; 2]| (start - point).max(point - end).max(0.0);
    let first = all.into_iter().filter(|(_, (along, _))| along[0] < first_end);
    first.min_by(|one, other| apart(one.1.1).total_cmp(&apart(other.1.1))).map(|(part, _)| part)
}

pub(crate) fn neighbour(root: &Placed, focus: Id, arrow: Intent) -> Option<Id> {
    let path = root.path_to(focus);
    let origin = path.last()?.rect;
    let mut found = path.windows(2).rev().find_map(|pair| {
        let (along, across) = turned(pair[1].rect, arrow);
        let is_ahead = |other: &&Placed| {
            let (other_along, other_across) = turned(other.rect, arrow);
            let is_in_line = other_across[0] < across[1] && across[0] < other_across[1];
            other_along[0] >= along[1] - 0.5
                && (is_in_line || matches!(arrow, Intent::Up | Intent::Down))
        };
        nearest(pair[0].children.iter().filter(is_ahead), origin, arrow)
    })?;
    while found.node.control.is_none() {
        found = nearest(found.children.iter(), origin, arrow)?;
    }
    found.node.id()
}
