//! The parts that many screens share: panels, buttons, chips and keys.

use fourfall_view::{Hint, Rgb, Stat, Tone};

use crate::rect::Rect;
use crate::shape::{Paint, Rgba};
use crate::stage::{Stage, TARGET};
use crate::typeface::{Align, Type};

const KEY: Type = Type { size: 13.0, align: Align::Centre, ..Type::BOLD };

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

    pub fn button_width(&mut self, hint: &Hint) -> f32 {
        let key = self.measure(&hint.keys(), KEY);
        self.measure(&hint.does, Type::BOLD) + 36.0 + if key > 0.0 { key + 12.0 } else { 0.0 }
    }

    /// It has the hint's words, and then its key.
    pub fn button(&mut self, rect: Rect, hint: &Hint, is_main: bool) {
        let (accent, radius) = (self.palette.accent, if self.is_typed { 0.0 } else { 12.0 });
        let (mut words, mut key) = (Type::BOLD.centred(), KEY.toned(Tone::Dim));
        if is_main {
            self.fill(
                rect,
                radius,
                Paint::Down(accent.mix(Rgb::WHITE, 60).into(), accent.mix(Rgb::BLACK, 24).into()),
            );
            let ink =
                if accent.luminance() > 0.3 { accent.mix(Rgb::BLACK, 220) } else { Rgb::WHITE };
            words.ink = Some(ink);
            key.ink = Some(ink);
            key.alpha = 0.65;
        } else {
            self.fill(rect, radius, self.ink(0.1));
        }
        let width = (self.button_width(hint) - 36.0).min(rect.width - 12.0);
        let (mut inner, label) = (rect.centre(width, rect.height), hint.keys());
        if !label.is_empty() {
            let room = self.measure(&label, KEY);
            self.write(inner.take_right(room), &label, key);
            inner.take_right(12.0);
        }
        self.write(inner, &capitalised(&hint.does), words);
        self.clickable(rect, hint.intent());
    }

    /// A pill at one end of `row`, and as tall as it. Returns its width.
    pub fn chip(&mut self, mut row: Rect, text: &str, tone: Tone, align: Align) -> f32 {
        let style = Type::BOLD.sized((0.52 * row.height).max(11.0)).toned(tone).centred();
        let width = (self.measure(text, style) + 0.9 * row.height).min(row.width);
        let pill = match align {
            Align::Left => row.take_left(width),
            Align::Centre => row.centre(width, row.height),
            Align::Right => row.take_right(width),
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
        if stat.is_heading() {
            self.write(row, &stat.label, Type::BOLD.sized(size).toned(stat.tone));
            return;
        }
        let value = Type::BOLD.sized(size).toned(stat.tone).aligned(Align::Right);
        let used = self.write(
            Rect { x: row.x + 0.25 * row.width, width: 0.75 * row.width, ..row },
            &stat.value,
            value,
        );
        row.take_right(used + 6.0);
        self.write(row, &stat.label, Type::SMALL.sized(size));
    }

    pub fn key_width(&mut self, label: &str) -> f32 {
        if label.is_empty() { 0.0 } else { (self.measure(label, KEY) + 16.0).max(26.0) }
    }

    /// A key's cap, in the middle of `room`.
    pub fn key(&mut self, room: Rect, label: &str) {
        let width = self.key_width(label).min(room.width);
        let cap = room.centre(width, room.height.min(26.0) - 2.0);
        self.fill(cap, 6.0, self.ink(0.13));
        self.write(cap, label, KEY);
    }

    /// Each of several keys is a target of its own.
    fn slot_width(&mut self, hint: &Hint, label: &str) -> f32 {
        self.key_width(label).max(if hint.prompts.len() > 1 { TARGET - 14.0 } else { 0.0 })
    }

    pub fn hint_width(&mut self, hint: &Hint) -> f32 {
        let keys: f32 =
            hint.prompts.iter().map(|prompt| self.slot_width(hint, &prompt.label)).sum();
        keys + self.measure(&hint.does, Type::SMALL) + 24.0
    }

    /// Its keys and then its words, from the left of `row`.
    pub fn hint(&mut self, row: Rect, hint: &Hint) {
        let whole = Rect { width: self.hint_width(hint).min(row.width), ..row };
        self.clickable(whole, hint.intent());
        let mut rest = whole.inset(8.0, 0.0);
        for prompt in &hint.prompts {
            let slot = rest.take_left(self.slot_width(hint, &prompt.label));
            self.key(slot, &prompt.label);
            self.clickable(slot, prompt.intent.filter(|_| prompt.intent != hint.intent()));
        }
        rest.take_left(8.0);
        self.write(rest, &hint.does, Type::SMALL);
    }
}

fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
