//! Wrapping and placing words.

use fourfall_ui::{Align, Medium, Rect};

use crate::shape::{Rgba, Shape};
use crate::stage::Stage;
use crate::typeface::Type;

pub const SMALLEST: f32 = Medium::SMALLEST_TYPE;

impl Stage<'_> {
    pub fn measure(&self, text: &str, style: Type) -> f32 {
        self.ruler.measure(text, style)
    }

    /// The room that [`Self::write`] needs so as not to cut it.
    pub fn least_width(&self, text: &str, style: Type) -> f32 {
        self.measure(text, style.sized(SMALLEST))
    }

    /// The first of `texts` that need not be cut, if any. Returns its width.
    pub fn write_first(&mut self, rect: Rect, texts: &[impl AsRef<str>], style: Type) -> f32 {
        let mut texts = texts.iter().map(AsRef::as_ref);
        let text = texts.find(|text| self.least_width(text, style) <= rect.width);
        text.map_or(0.0, |text| self.write(rect, text, style))
    }

    /// In the middle of `rect`'s height: one line if it need not be cut, and else several small ones.
    pub fn write_wrapped(&mut self, rect: Rect, text: &str, style: Type) {
        if self.least_width(text, style) <= rect.width {
            self.write(rect, text, style);
            return;
        }
        let (style, each) = (style.sized(SMALLEST), 1.2 * SMALLEST);
        let lines = self.wrap(text, rect.width, style);
        let mut rest = rect.centre(rect.width, each * lines.len() as f32);
        for line in lines {
            self.write(rest.take_top(each), line, style);
        }
    }

    /// One line in the middle of `rect`'s height. If too wide it is made smaller, and then cut short.
    /// Returns its width.
    pub fn write(&mut self, rect: Rect, text: &str, style: Type) -> f32 {
        let mut text = if style.is_label { text.to_uppercase() } else { text.to_owned() };
        let (mut font, room) = (self.ruler.font(style), rect.width + 0.01);
        // A letter or two may be part of a picture.
        let is_mark = text.chars().nth(2).is_none();
        let least = if is_mark { 1 } else { self.ruler.font(style.sized(SMALLEST)).size };
        font.size = font.size.max(least);
        let mut width = self.ruler.width_in(&text, font);
        while width > room && font.size > least {
            font.size = ((font.size as f32 * room / width) as i32).clamp(least, font.size - 1);
            width = self.ruler.width_in(&text, font);
        }
        if width > room {
            let mut used = self.ruler.width_in("…", font);
            let fits = |letter: &char| {
                used += font.advance(&*self.ruler.metrics, *letter) / self.unit;
                used <= room
            };
            text = text.chars().take_while(fits).chain(['…']).collect();
            width = self.ruler.width_in(&text, font);
        }
        if width == 0.0 || width > room {
            return 0.0;
        }
        let x = match style.align {
            Align::Start => rect.x,
            Align::Centre => rect.x + (rect.width - width) / 2.0,
            Align::End => rect.right() - width,
        };
        let baseline = self.pixels(rect.middle().1) + (0.36 * font.size as f32).round() as i32;
        let colour =
            Rgba::new(style.ink.unwrap_or_else(|| style.tone.colour(self.palette)), style.alpha);
        self.push(Shape::Text {
            text,
            x: self.pixels(x),
            baseline,
            width: self.pixels(width),
            font,
            colour,
        });
        width
    }

    pub fn wrap<'t>(&self, text: &'t str, width: f32, style: Type) -> Vec<&'t str> {
        fourfall_ui::wrap(text, |part| self.measure(part, style) <= width + 0.01)
    }
}
