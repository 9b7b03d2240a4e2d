//! A strip beside a well, filled from the top with pieces and words, and from the bottom with figures.

use fourfall_view::{Callout, Hint, Look, Mini, SeatView, Stat, StatTable, Tone};
use fourfall_words::msg;

use crate::canvas::{Area, Canvas, Pen, width, wrap};
use crate::well::{self, Scale};

/// The most columns between a figure's label and the end of its value.
const FIGURE_COLUMNS: i32 = 14;

pub struct Column {
    /// What is still free.
    pub area: Area,
    /// It stands left of the well, so its contents keep to its right edge.
    pub flush_right: bool,
    pub look: Look,
}

impl Column {
    fn write(&self, canvas: &mut Canvas, row: Area, text: &str, pen: Pen) {
        if self.flush_right {
            canvas.flush_right(row, text, pen);
        } else {
            canvas.text(row, text, pen);
        }
    }

    /// It takes more rows if it would be cut on one.
    pub fn line(&mut self, canvas: &mut Canvas, text: &str, pen: Pen) {
        let lines = if self.fits(text) { vec![text] } else { wrap(text, self.area.width) };
        for line in lines.iter().take(self.area.height.max(0) as usize) {
            let row = self.area.take_top(1);
            self.write(canvas, row, line, pen);
        }
    }

    fn fits(&self, text: &str) -> bool {
        width(text) <= self.area.width
    }

    pub fn skip(&mut self) {
        self.area.take_top(1.min(self.area.height));
    }

    /// A player's name and keys, if there are several players.
    pub fn player(&mut self, canvas: &mut Canvas, seat: &SeatView) {
        if let Some(whole) = &seat.name {
            let wraps = whole.split(' ').all(|word| self.fits(word));
            let name = seat.names().find(|name| wraps || self.fits(name)).unwrap_or_default();
            self.line(canvas, name, canvas.tone(Tone::Own(seat.colour)).bold());
            if let Some(team) = &seat.team {
                self.line(canvas, team, canvas.tone(Tone::Own(seat.colour)));
            }
            for keys in &seat.keys {
                self.line(canvas, keys, canvas.tone(Tone::Dim));
            }
        }
    }

    /// Each label above its value, at the bottom, spread out if `spare` rows would still be left.
    pub fn stats(&mut self, canvas: &mut Canvas, stats: &[Stat], spare: i32) {
        let airy = self.area.height - 3 * stats.len() as i32 >= spare;
        for stat in stats.iter().rev() {
            let label = stat.label.to_uppercase();
            let rows = |text: &str| wrap(text, self.area.width).len() as i32;
            let rows = rows(&label) + rows(&stat.value);
            if self.area.height < rows {
                return;
            }
            let mut part = Self { area: self.area.take_bottom(rows), ..*self };
            part.line(canvas, &label, canvas.tone(Tone::Dim));
            part.line(canvas, &stat.value, canvas.tone(stat.tone).bold());
            self.area.take_bottom(airy.into());
        }
    }

    /// A label and its value on one row. The label is cut to the room that the value leaves.
    fn pair(&self, canvas: &mut Canvas, mut row: Area, stat: &Stat, columns: i32) {
        row.take_left(if self.flush_right { row.width - columns } else { 0 });
        row.width = columns;
        let room = (columns - width(&stat.value) - 1).max(0) as usize;
        let label: String = stat.label.to_uppercase().chars().take(room).collect();
        canvas.text(row, &label, canvas.tone(Tone::Dim));
        canvas.flush_right(row, &stat.value, canvas.tone(stat.tone).bold());
    }

    /// The columns for some pairs; even, so that a value that gains a digit seldom moves the labels.
    fn pair_columns(&self, stats: &[Stat]) -> i32 {
        let widest = stats.iter().map(|stat| width(&stat.label) + 1 + width(&stat.value)).max();
        ((widest.unwrap_or(0) + 1) / 2 * 2).clamp(10, FIGURE_COLUMNS).min(self.area.width)
    }

    /// A row each, at the bottom, if `spare` rows are left and the strip is wide enough to label them.
    pub fn figures(&mut self, canvas: &mut Canvas, figures: &[Stat], spare: i32) {
        let count = (figures.len() as i32).min(self.area.height - spare);
        if count <= 0 || self.area.width < 8 {
            return;
        }
        let (rows, columns) = (self.area.take_bottom(count), self.pair_columns(figures));
        for (row, stat) in (0..count).zip(figures) {
            self.pair(canvas, rows.row(row), stat, columns);
        }
        self.area.take_bottom((self.area.height > spare).into());
    }

    /// From the top, with as many of its last rows as fit.
    pub fn table(&mut self, canvas: &mut Canvas, table: Option<&StatTable>) {
        let Some(table) = table.filter(|_| self.area.height >= 2 && self.area.width >= 8) else {
            return;
        };
        self.line(canvas, &table.title.to_uppercase(), canvas.tone(Tone::Dim));
        let (rows, columns) = (&table.rows, self.pair_columns(&table.rows));
        for stat in &rows[rows.len().saturating_sub(self.area.height as usize)..] {
            let row = self.area.take_top(1);
            self.pair(canvas, row, stat, columns);
        }
    }

    /// A labelled box with a slot for each piece, as large as there is room for.
    pub fn pieces(
        &mut self,
        canvas: &mut Canvas,
        label: &str,
        minis: &[Option<Mini>],
        slot: (i32, i32),
    ) {
        let count = minis.len() as i32;
        let fits = |&scale: &Scale| {
            let (columns, rows) = scale.size(slot);
            columns <= self.area.width && count * (rows + 1) <= self.area.height
        };
        let scale = Some(Scale::Full).filter(fits).unwrap_or(Scale::Half);
        let (columns, rows) = scale.size(slot);
        let count = count.min(self.area.height / (rows + 1));
        if count == 0 {
            return;
        }
        self.line(canvas, if self.fits(label) { label } else { "" }, canvas.tone(Tone::Dim));
        let framed = count == 1 && columns + 4 <= self.area.width && rows + 2 <= self.area.height;
        let margin = if framed { 2 } else { i32::from(columns + 2 <= self.area.width) };
        let mut panel = self.area.take_top(count * (rows + 1) - 1 + 2 * i32::from(framed));
        let outer = (columns + 2 * margin).min(panel.width);
        panel.take_left(if self.flush_right { panel.width - outer } else { 0 });
        panel.width = outer;
        if framed {
            canvas.frame(panel, canvas.pen(canvas.palette.wall), self.look == Look::Text);
        }
        let mut inner = panel.inset(margin, framed.into());
        for mini in &minis[..count as usize] {
            let area = inner.take_top(rows);
            inner.take_top(1);
            if let Some(mini) = mini {
                well::mini(canvas, area, mini, scale, self.look);
            }
        }
    }

    pub fn hold(&mut self, canvas: &mut Canvas, seat: &SeatView) {
        if let Some(held) = seat.hold {
            self.pieces(canvas, &msg!("hud-hold").to_uppercase(), &[held], seat.slot);
        }
    }

    pub fn callouts(&mut self, canvas: &mut Canvas, callouts: &[Callout]) {
        for Callout { text, short, tone, .. } in callouts {
            let text = short.as_ref().filter(|_| width(text) > self.area.width).unwrap_or(text);
            let pen = Pen { bold: *tone != Tone::Dim, ..canvas.tone(*tone) };
            self.line(canvas, text, pen);
        }
    }
}

/// The columns that [`key_table`] needs.
pub fn key_table_width(hints: &[Hint]) -> i32 {
    let widest = |of: fn(&Hint) -> i32| hints.iter().map(of).max().unwrap_or(0);
    widest(|hint| width(&hint.keys())) + 1 + widest(|hint| width(&hint.does))
}

/// Keys beside what they do, a row each, from the top of `area`.
pub fn key_table(canvas: &mut Canvas, mut area: Area, hints: &[Hint]) {
    let keys = area.take_left(hints.iter().map(|hint| width(&hint.keys())).max().unwrap_or(0));
    area.take_left(1);
    for (row, hint) in (0..area.height).zip(hints) {
        canvas.offer(
            Area { width: keys.width + 1 + width(&hint.does), ..keys.row(row) },
            hint.intent(),
        );
        let mut labels = keys.row(row);
        labels.take_left(keys.width - width(&hint.keys()));
        canvas.labels(labels, hint, 1);
        canvas.text(area.row(row), &hint.does, canvas.tone(Tone::Dim));
    }
}
