//! The last pass: shares out heights, and scrolls what does not fit.

use fourfall_view::Intent;

use super::{Pass, Placed, Rect, Scrolled, Span, share};
use crate::node::{Align, Gap, Kind, Node};

impl Pass<'_> {
    pub(super) fn gap_down(&self, placed: &Placed) -> f32 {
        let is_card = |child: &Placed| matches!(child.node.kind, Kind::Card(_));
        let is_button = |child: &Placed| matches!(child.node.kind, Kind::Button { .. });
        match placed.node.kind {
            // In a terminal, only cards and rows of buttons need a row between them.
            Kind::Flow if self.medium.is_cells() && placed.children.iter().any(is_button) => 1.0,
            Kind::Flow | Kind::Grid(_)
                if !placed.children.iter().any(is_card) && placed.node.style.gap != Gap::None =>
            {
                self.medium.gap(Gap::Small).1 + self.medium.pick(2.0, 0.0)
            }
            Kind::Choice(_) => 0.0,
            _ => self.medium.gap(placed.node.style.gap).1,
        }
    }

    /// With each line's share of spare height.
    pub(super) fn line_heights(&self, placed: &Placed) -> Vec<(Span, u8)> {
        let line = |line: std::ops::Range<usize>| {
            let children = &placed.children[line];
            let fills = children.iter().any(|child| child.node.style.fills);
            (Span::widest(children.iter().map(|child| child.height)), u8::from(fills))
        };
        placed.line_ranges().into_iter().map(line).collect()
    }

    /// `room` has its top left and its height. Its width is already set.
    pub(super) fn place(&mut self, placed: &mut Placed, room: Rect) {
        placed.rect = Rect { width: placed.rect.width, ..room };
        self.overflows |= room.height + 0.5 < placed.height.least;
        if let Kind::Scroll { is_log } = placed.node.kind {
            return self.scroll(placed, is_log);
        }
        let (node, gap) = (placed.node, self.gap_down(placed));
        let (pad, mut lines) = (self.padding(node).1, self.line_heights(placed));
        let is_one_row =
            lines.len() == 1 && matches!(node.kind, Kind::Row { .. } | Kind::Item | Kind::Grid(_));
        let is_filling_grid = node.style.fills && matches!(node.kind, Kind::Grid(_));
        if is_one_row || is_filling_grid {
            lines.iter_mut().for_each(|(_, fills)| *fills = 1);
        }
        let shown = lines.iter().filter(|(span, _)| span.wanted > 0.0).count();
        let inner = room.height - 2.0 * pad - gap * shown.saturating_sub(1) as f32;
        let even = (inner / lines.len() as f32).floor();
        let heights = match is_filling_grid && lines.iter().all(|(span, _)| span.wanted <= even) {
            true => vec![even; lines.len()],
            false => share(&lines, inner),
        };
        let sinks =
            if matches!(node.kind, Kind::Choice(_)) { Align::Centre } else { node.style.sinks };
        let mut has_begun = false;
        let mut y = room.y + pad + sinks.before(inner - heights.iter().sum::<f32>());
        for ((line, height), (span, _)) in placed.line_ranges().into_iter().zip(heights).zip(lines)
        {
            if span.wanted > 0.0 && std::mem::replace(&mut has_begun, true) {
                y += gap;
            }
            let is_folding = matches!(node.kind, Kind::Row { folds: true } | Kind::Grid(_));
            for child in &mut placed.children[line] {
                let is_block = matches!(child.node.kind, Kind::Card(_) | Kind::Scroll { .. });
                let stretches =
                    child.node.style.fills || is_block || is_folding && !child.children.is_empty();
                let taken = if stretches { height } else { child.height.wanted.min(height) };
                let before = if sinks == Align::End { Align::End } else { Align::Centre }
                    .before(height - taken);
                self.place(
                    child,
                    Rect { x: room.x + child.rect.x, y: y + before, width: 0.0, height: taken },
                );
            }
            y += height;
        }
    }

    fn scroll(&mut self, placed: &mut Placed, is_log: bool) {
        let (room, number) = (placed.rect, self.scrolls);
        self.scrolls = self.scrolls.saturating_add(1);
        let Some(content) = placed.children.first_mut() else { return };
        let start = Rect { x: room.x + content.rect.x, ..room };
        if content.height.least <= room.height {
            return self.place(content, start);
        }
        self.place(content, Rect { height: content.height.wanted, ..start });
        let most = content.height.wanted - room.height;
        // Until it is scrolled, a list shows the player's own row in its middle.
        let is_own = |row: &&Placed| row.node.kind == Kind::Item && row.node.style.is_primary;
        let own = content.children.iter().find(is_own);
        let centred = own.map(|own| (own.rect.middle().1 - room.middle().1).floor());
        let moved = match is_log {
            true => self.ui.log_offset.unwrap_or(most),
            false => self.ui.offset(number).or(centred).unwrap_or(0.0),
        };
        let mut offset = moved.clamp(0.0, most);
        // A host says what its medium is only after the first picture, so the focus may have been found for another.
        let asks =
            |placed: &&Placed| placed.node.control.as_ref().is_some_and(|control| control.is_first);
        let first = content.walk().find(asks).filter(|_| self.ui.is_unmoved());
        if let Some(focus) = self.ui.followed().and_then(|id| first.or(content.find(id))) {
            // A field's refusal and its button stand in a column with it, and come into view with it.
            let is_refused =
                self.ui.draft_of(focus.node).is_some_and(|draft| draft.refusal.is_some());
            let confirms = |node: &Node| {
                node.control.as_ref().is_some_and(|control| control.intent == Some(Intent::Confirm))
            };
            let path = focus.node.id().map_or(Vec::new(), |id| content.path_to(id));
            let column = path.into_iter().rfind(|placed| placed.node.kind == Kind::Column);
            let is_field =
                focus.node.control.as_ref().is_some_and(|control| control.typed.is_some());
            let rect = column
                .filter(|column| is_refused || is_field && column.node.walk().any(confirms))
                .unwrap_or(focus)
                .rect;
            let (top, bottom) = (rect.y - room.y, rect.bottom() - room.y);
            // Whatever stands above the first control comes into view with it, if both fit.
            let is_first = content.node.stops_on(self.medium).first().and_then(|stop| stop.id())
                == focus.node.id();
            let top = if is_first { (bottom - room.height).clamp(0.0, top) } else { top };
            offset = offset.max(bottom - room.height).min(top).clamp(0.0, most);
        }
        content.shift(-offset);
        placed.scrolled = Some(Scrolled { number, offset, most });
    }
}
