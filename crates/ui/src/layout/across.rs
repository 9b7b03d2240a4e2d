//! The first two passes: how wide each node would like to be, and which of its children share a line.

use super::{Pass, Placed, Rect, Span, share};
use crate::Style;
use crate::node::{Align, Gap, Kind, Node};

impl Pass<'_> {
    pub(super) fn measure<'a>(&self, node: &'a Node, outer: Align) -> Placed<'a> {
        let (medium, style) = (self.medium, node.style);
        let align = if style.align == Align::Start { outer } else { style.align };
        let is_shown = |child: &&Node| self.shows(child);
        let children: Vec<Placed> =
            node.children.iter().filter(is_shown).map(|child| self.measure(child, align)).collect();
        // In a row that cannot fold, one that does not grow gets the width that it asks for.
        let needs = |child: &Placed| match (&node.kind, child.node.style) {
            (Kind::Row { folds: false }, Style { grow: 0, least_width, .. }) => {
                child.width.max(Span::exactly(self.least_width(least_width)))
            }
            _ => child.width,
        };
        let (widths, gap) = (children.iter().map(needs), medium.gap(style.gap).0);
        let (widest, all) = (Span::widest(widths.clone()), Span::sum(widths, gap));
        let inner = match &node.kind {
            Kind::Row { folds: false } | Kind::Item => all,
            Kind::Row { folds: true } | Kind::Flow | Kind::Grid(_) => {
                Span { least: widest.least, wanted: all.wanted }
            }
            Kind::Choice(choice) => widest.plus(self.value_width(&choice.value, 0.0, 0.0)),
            Kind::Table if let Some(row) = children.first() => {
                let columns = table_columns(&children).into_iter().map(|(span, _)| span);
                let all = Span::sum(columns, medium.gap(row.node.style.gap).0);
                widest.max(Span::exactly(all.least + 2.0 * self.padding(row.node).0))
            }
            _ => widest,
        };
        let mut width = self.leaf_width(node).unwrap_or(inner.plus(2.0 * self.padding(node).0));
        width.wanted = width.wanted.max(self.least_width(style.least_width));
        if let Some(most) = style.most_width {
            width.wanted = width.wanted.min(medium.across(most)).max(width.least);
        }
        Placed {
            node,
            rect: Rect::default(),
            children,
            lines: Vec::new(),
            type_: medium.style(Self::role(node)),
            align,
            scrolled: None,
            width,
            height: Span::default(),
            breaks: Vec::new(),
        }
    }

    /// Gives it that much room across, and works out its height.
    pub(super) fn divide(&mut self, placed: &mut Placed, room: f32) {
        self.divide_in_columns(placed, room, None);
    }

    /// A table's row is given its `columns`.
    fn divide_in_columns(
        &mut self,
        placed: &mut Placed,
        room: f32,
        columns: Option<&[(Span, u8)]>,
    ) {
        let (medium, node) = (self.medium, placed.node);
        let is_snug = matches!(node.kind, Kind::IconButton(_) | Kind::Text(_, crate::Role::Chip));
        let most = node.style.most_width.map(|most| medium.across(most).max(placed.width.least));
        let width = room.min(if is_snug { placed.width.wanted } else { most.unwrap_or(room) });
        placed.rect.width = width;
        if let Some(height) = self.leaf_height(placed) {
            self.overflows |= width < placed.width.least && node.text().is_none();
            placed.height = height;
            return;
        }
        let (pad, gap) = (self.padding(node), medium.gap(node.style.gap));
        let mut inner = width - 2.0 * pad.0;
        let mut least = if node.control.is_some() { medium.target() } else { 0.0 };
        if let Kind::Choice(choice) = &node.kind {
            let name = Span::widest(placed.children.iter().map(|child| child.width)).wanted;
            let value = self.value_width(&choice.value, width, name + pad.0);
            inner = width - pad.0 - value;
            placed.lines = medium.wrap(&choice.value, value - medium.pick(88.0, 5.0), placed.type_);
            least = least.max(placed.lines.len() as f32 * medium.leading(placed.type_));
        }
        let widths = self.break_into_lines(placed, inner, columns);
        let own_columns = (node.kind == Kind::Table).then(|| table_columns(&placed.children));
        for line in placed.line_ranges() {
            let used = widths[line.clone()].iter().map(|width| width + gap.0).sum::<f32>() - gap.0;
            self.overflows |= used > inner + 0.5;
            let mut x = pad.0 + placed.align.before(inner - used);
            for (child, &room) in placed.children[line.clone()].iter_mut().zip(&widths[line]) {
                self.divide_in_columns(child, room, own_columns.as_deref());
                // A column that is narrower than its room stands in the middle of it.
                let is_page =
                    child.node.style.most_width.is_some() && child.node.kind == Kind::Column;
                let align = if is_page { Align::Centre } else { child.align };
                child.rect.x = x + align.before(room - child.rect.width);
                x += if room > 0.0 { room + gap.0 } else { 0.0 };
            }
        }
        let height = Span::sum(
            self.line_heights(placed).into_iter().map(|(span, _)| span),
            self.gap_down(placed),
        );
        placed.height = height.plus(2.0 * pad.1).max(Span::exactly(least));
        if let Kind::Scroll { .. } = node.kind {
            let most = node.style.most_height.map_or(f32::MAX, |most| medium.down(most));
            let wanted = height.wanted.min(most);
            placed.height =
                Span { least: wanted.min(height.least).min(medium.pick(88.0, 3.0)), wanted };
        }
        if let Some(units) = node.style.height {
            let least = if let Kind::Scroll { .. } = node.kind { 0.0 } else { placed.height.least };
            placed.height = Span::exactly(medium.down(units).max(least));
        }
    }

    /// Returns each child's room across.
    fn break_into_lines(
        &self,
        placed: &mut Placed,
        room: f32,
        columns: Option<&[(Span, u8)]>,
    ) -> Vec<f32> {
        let (medium, node, count) = (self.medium, placed.node, placed.children.len());
        let gap = medium.gap(node.style.gap).0;
        let between = |count: usize| gap * count.saturating_sub(1) as f32;
        let parts: Vec<(Span, u8)> =
            placed.children.iter().map(|child| self.part(child, room)).collect();
        let needed = parts.iter().map(|(span, _)| span.least).sum::<f32>() + between(count);
        let (per_line, widths) = match node.kind {
            Kind::Row { folds } if !folds || needed <= room => {
                (count, share(&parts, room - between(count)))
            }
            Kind::Item => (
                count,
                share(
                    columns.filter(|widths| widths.len() == count).unwrap_or(&parts),
                    room - between(count),
                ),
            ),
            Kind::Grid(least) => {
                let widest = Span::widest(placed.children.iter().map(|child| child.width)).least;
                let least = (medium.across(least) * medium.sized(1.0, 0.6, 0.75)).max(widest);
                let across = (((room + gap) / (least + gap)) as usize).max(1);
                // Two lines are made even. A grid with very few things keeps their size.
                let is_evened = 2 * count > across && count <= 2 * across;
                let across =
                    if is_evened { count.div_ceil(count.div_ceil(across)) } else { across };
                let equal = share(&vec![(Span::default(), 1); across], room - between(across));
                (across, equal.into_iter().cycle().take(count).collect())
            }
            Kind::Flow => return self.flow(placed, room, gap),
            _ => (1, vec![room; count]),
        };
        placed.breaks = (0..count).step_by(per_line.max(1)).collect();
        widths
    }

    /// Type and pictures are smaller on a small screen, and so is the room that they need.
    fn least_width(&self, units: f32) -> f32 {
        (self.medium.across(units) * self.medium.sized(1.0, 0.8, 1.0)).floor()
    }

    /// What a child asks of a row. One that grows asks only for its least, and shares the rest.
    fn part(&self, child: &Placed, room: f32) -> (Span, u8) {
        let style = child.node.style;
        let least = child.width.least.max(self.least_width(style.least_width).min(room));
        let is_text = child.node.text().is_some()
            || child.node.style.gap != Gap::Normal && !matches!(child.node.kind, Kind::Card(_));
        let wanted = if style.grow > 0 && !is_text {
            least
        } else {
            child.width.wanted.min(room).max(least)
        };
        (Span { least, wanted }, style.grow)
    }

    /// On a phone, buttons fill their lines, and the main one has a line to itself.
    fn flow(&self, placed: &mut Placed, room: f32, gap: f32) -> Vec<f32> {
        let is_phone = self.medium.is_narrow() && !self.medium.is_cells();
        let (mut parts, mut used) = (Vec::new(), f32::MAX);
        for (index, child) in placed.children.iter().enumerate() {
            let stretches = is_phone && matches!(child.node.kind, Kind::Button { .. });
            let is_whole = stretches && child.node.style.is_primary && placed.children.len() > 2;
            let width = if is_whole { room } else { child.width.wanted.min(room) };
            if used + gap + width > room {
                placed.breaks.push(index);
                used = -gap;
            }
            used += gap + width;
            parts.push((Span::exactly(width), child.node.style.grow.max(stretches.into())));
        }
        let line = |line: std::ops::Range<usize>| {
            share(&parts[line.clone()], room - gap * (line.len() - 1) as f32)
        };
        placed.line_ranges().into_iter().flat_map(line).collect()
    }
}

/// Each is as wide as its widest cell.
fn table_columns(rows: &[Placed]) -> Vec<(Span, u8)> {
    let mut columns = vec![(Span::default(), 0); rows.first().map_or(0, |row| row.children.len())];
    for row in rows {
        for ((span, grow), cell) in columns.iter_mut().zip(&row.children) {
            *span = span.max(cell.width);
            *grow = cell.node.style.grow.max(*grow);
        }
    }
    columns
}
