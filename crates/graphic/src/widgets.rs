//! The parts that many screens share: panels, chips and figures.

use fourfall_ui::{Align, Rect};
use fourfall_view::{Rgb, Stat, Tone};

use crate::shape::{Paint, Rgba};
use crate::stage::Stage;
use crate::typeface::Type;

impl Stage<'_> {
    /// With a `lit` edge if it is the chosen one.
    pub fn panel(&mut self, rect: Rect, lit: Option<Rgb>) {
        let radius =
            if self.is_typed { 0.0 } else { (0.22 * rect.width.min(rect.height)).min(14.0) };
        self.fill(
            rect,
            radius,
            Paint::Down(self.ink(if lit.is_some() { 0.12 } else { 0.07 }), self.ink(0.03)),
        );
        match lit {
            Some(colour) => self.edge(rect, radius, 2.0, colour),
            None => self.edge(rect, radius, 1.0, self.ink(if self.is_plain { 0.3 } else { 0.1 })),
        }
    }

    /// A pill at one end of `row`, and as tall as it. Returns its width.
    pub fn chip(&mut self, mut row: Rect, text: &str, tone: Tone, align: Align) -> f32 {
        let style = Type::BOLD.sized((0.52 * row.height).max(11.0)).toned(tone).centred();
        let width = (self.measure(text, style) + 0.9 * row.height).min(row.width);
        let pill = match align {
            Align::Start => row.take_left(width),
            Align::Centre => row.centre(width, row.height),
            Align::End => row.take_right(width),
        };
        self.fill(pill, row.height, Rgba::new(tone.colour(self.palette), 0.18));
        self.write(pill.inset(0.2 * row.height, 0.0), text, style);
        width
    }

    /// A label over its value, which is of `size`. They take `size + 20` of height.
    pub fn stat(&mut self, mut room: Rect, stat: &Stat, size: f32, align: Align) {
        self.write(
            room.take_top(16.0),
            &stat.label,
            Type::LABEL.sized((0.5 * size).clamp(11.0, 12.0)).aligned(align),
        );
        self.write(
            room.take_top(size + 4.0),
            &stat.value,
            Type::FIGURE.sized(size).toned(stat.tone).aligned(align),
        );
    }

    /// A label at the left of `row`, and its value at the right.
    pub fn pair(&mut self, mut row: Rect, stat: &Stat, size: f32) {
        let value = Type::BOLD.sized(size).toned(stat.tone).aligned(Align::End);
        let used = self.write(
            Rect { x: row.x + 0.25 * row.width, width: 0.75 * row.width, ..row },
            &stat.value,
            value,
        );
        row.take_right(used + 6.0);
        self.write(row, &stat.label, Type::SMALL.sized(size));
    }
}
