//! Writing characters into the buffer, clipped, in colours and characters that the screen has.

use std::ops::Range;

use fourfall_ui::Rect;
use fourfall_view::{Hint, Id, Intent, Palette, Rgb, Tone};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::buffer::{Buffer, Cell, Emphasis};
use crate::ink::{Depth, Ink};

/// A character's place, filled from the bottom by none to eight eighths.
pub const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// Signed, so that layout can run off the screen without harm.
pub type Area = Rect<i32>;

pub fn area_of(rect: Rect) -> Area {
    rect.map(|length| length as i32)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pen {
    pub colour: Rgb,
    pub ground: Rgb,
    pub bold: bool,
    /// The ground is the brighter, and must be so even with no colour.
    pub inverse: bool,
}

impl Pen {
    pub fn new(colour: Rgb, ground: Rgb) -> Self {
        Self { colour, ground, bold: false, inverse: false }
    }

    /// Legible letters on a patch of `colour`.
    pub fn on_patch(colour: Rgb) -> Self {
        Self { inverse: true, ..Self::new(colour.legible_on(colour, 6.0), colour) }
    }

    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }
}

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub ink: Ink,
    pub palette: &'a Palette,
    /// What text is being written on.
    pub ground: Rgb,
    /// What can be clicked. Of two that overlap, the later is on top.
    pub regions: Vec<(Area, Intent)>,
    /// Nothing is drawn or clicked outside these rows.
    pub rows: Range<i32>,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, ink: Ink, palette: &'a Palette) -> Self {
        Self {
            buffer,
            ink,
            palette,
            ground: palette.background,
            regions: Vec::new(),
            rows: 0..i32::MAX,
        }
    }

    fn blank(&self) -> Cell {
        Cell::blank(self.ink.pair(self.palette.text, self.ground).1)
    }

    pub fn clear(&mut self) {
        let blank = self.blank();
        self.buffer.content.fill(blank);
    }

    /// Leaves `area` as [`Canvas::clear`] does.
    pub fn erase(&mut self, area: Area) {
        let blank = self.blank();
        for y in area.y.max(0)..area.bottom() {
            for x in area.x.max(0)..area.right() {
                if let Some(cell) = self.buffer.cell_mut(x, y) {
                    *cell = blank;
                }
            }
        }
    }

    /// Makes a click there mean `intent`, if there is one.
    pub fn offer(&mut self, area: Area, intent: Option<Intent>) {
        let y = area.y.max(self.rows.start);
        let area = Area { y, height: area.bottom().min(self.rows.end) - y, ..area };
        self.regions.extend(intent.map(|intent| (area, intent)));
    }

    /// Writes a hint's labels with `gap` columns between them, each to be clicked by itself. Returns
    /// the columns used.
    pub fn labels(&mut self, mut row: Area, hint: &Hint, gap: i32) -> i32 {
        let start = row.x;
        for prompt in &hint.prompts {
            let used = self.text(row, &prompt.label, self.tone(Tone::Plain).bold());
            self.offer(row.take_left(used + gap), prompt.intent);
        }
        row.x - start - gap
    }

    /// Each column slides that control to its place along `area`.
    pub fn offer_slides(&mut self, area: Area, control: Option<Id>) {
        for column in 0..area.width {
            let along = (column * 1000 / (area.width - 1).max(1)) as u16;
            let slide = control.map(|id| Intent::SlideTo(id, along));
            self.offer(Area { x: area.x + column, width: 1, ..area }, slide);
        }
    }

    pub fn screen(&self) -> Area {
        Area { x: 0, y: 0, width: self.buffer.width.into(), height: self.buffer.height.into() }
    }

    pub fn pen(&self, colour: Rgb) -> Pen {
        Pen::new(colour, self.ground)
    }

    pub fn tone(&self, tone: Tone) -> Pen {
        self.pen(tone.colour(self.palette))
    }

    pub fn put(&mut self, x: i32, y: i32, symbol: char, pen: Pen) {
        let symbol = if self.ink.ascii { ascii(symbol) } else { symbol };
        let reversed = pen.inverse && self.ink.depth == Depth::None;
        if let Some(cell) = self.buffer.cell_mut(x, y).filter(|_| self.rows.contains(&y)) {
            let colours = self.ink.pair(pen.colour, pen.ground);
            *cell = Cell::new(symbol, colours, Emphasis { bold: pen.bold, reversed });
        }
    }

    pub fn fill(&mut self, area: Area, symbol: char, pen: Pen) {
        for y in area.y..area.bottom() {
            for x in area.x..area.right() {
                self.put(x, y, symbol, pen);
            }
        }
    }

    /// From the left of `area`, cut short with an ellipsis. Returns the columns used.
    pub fn text(&mut self, area: Area, text: &str, pen: Pen) -> i32 {
        let room = area.width.min(self.screen().width - area.x);
        if room <= 0
            || area.x < 0
            || !(0..self.screen().height).contains(&area.y)
            || !self.rows.contains(&area.y)
        {
            return 0;
        }
        let cut = width(text) > room;
        let room = room - i32::from(cut);
        let mut used = 0;
        for symbol in text.chars() {
            let columns = if self.ink.ascii { 1 } else { symbol.width().unwrap_or(0) as i32 };
            match columns {
                _ if used + columns > room => break,
                0 if used > 0 => {
                    // An accent joins the character before it.
                    if let Some(cell) = self.buffer.cell_mut(area.x + used - 1, area.y) {
                        cell.add_mark(symbol);
                    }
                }
                _ => (0..columns).for_each(|column| {
                    self.put(
                        area.x + used + column,
                        area.y,
                        if column == 0 { symbol } else { ' ' },
                        pen,
                    );
                }),
            }
            used += columns;
        }
        if cut {
            self.put(area.x + used, area.y, '…', pen);
        }
        used + i32::from(cut)
    }

    pub fn centred(&mut self, mut area: Area, text: &str, pen: Pen) {
        area.take_left(((area.width - width(text)) / 2).max(0));
        self.text(area, text, pen);
    }

    pub fn flush_right(&mut self, mut area: Area, text: &str, pen: Pen) {
        area.take_left((area.width - width(text)).max(0));
        self.text(area, text, pen);
    }

    /// A line just inside the edge of `area`, in ASCII if `plain`.
    pub fn frame(&mut self, area: Area, pen: Pen, plain: bool) {
        let (right, bottom) = (area.right() - 1, area.bottom() - 1);
        let mut put = |x, y, line| self.put(x, y, if plain { ascii(line) } else { line }, pen);
        for (y, left_end, right_end) in [(area.y, '╭', '╮'), (bottom, '╰', '╯')] {
            for x in area.x + 1..right {
                put(x, y, '─');
            }
            put(area.x, y, left_end);
            put(right, y, right_end);
        }
        for y in area.y + 1..bottom {
            put(area.x, y, '│');
            put(right, y, '│');
        }
    }
}

fn ascii(symbol: char) -> char {
    match symbol {
        ' '..='~' => symbol,
        '←' | '‹' => '<',
        '→' | '›' | '▌' => '>',
        '↑' => '^',
        '↓' | '▼' => 'v',
        '\u{a0}' => ' ',
        '×' => 'x',
        '“' | '”' => '"',
        '·' | '…' | '▁' | '▂' => '.',
        '─' | '▔' => '-',
        '━' => '=',
        '│' => '|',
        '╭' | '╮' | '╰' | '╯' => '+',
        '▃' | '▄' | '▅' | '▒' => ':',
        '▆' | '▇' | '█' | '■' | '▀' => '#',
        '□' => 'o',
        '✓' | '•' | '★' => '*',
        '≡' => '=',
        '┃' => '|',
        _ => '?',
    }
}

pub fn width(text: &str) -> i32 {
    text.width() as i32
}

pub fn wrap(text: &str, room: i32) -> Vec<&str> {
    fourfall_ui::wrap(text, |part| width(part) <= room)
}

/// The columns and rows that a view needs, when the buffer has fewer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooSmall {
    pub columns: i32,
    pub rows: i32,
}
