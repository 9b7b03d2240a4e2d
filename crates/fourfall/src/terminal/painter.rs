//! Sends a terminal only the cells that changed, in as few bytes as is simple.
//!
//! ratatui's own backend goes row by row and sets both colours at each change of either. A move
//! touches three colours over four rows, so grouping cells by colour takes about half the bytes.

use std::io::{self, Write};

use fourfall_app::view::View;
use fourfall_text::{Ink, TooSmall};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

/// More changes than this are mostly long runs, which are cheaper in order.
const MOST_GROUPED: usize = 120;

pub struct Painter {
    ink: Ink,
    /// What the terminal shows, and the view that it came from; `None` if that is not known.
    shown: Option<(View, Result<(), TooSmall>)>,
    front: Buffer,
    back: Buffer,
    pen: Pen,
}

/// The terminal's state, as far as it is known.
#[derive(Default)]
struct Pen {
    at: Option<(u16, u16)>,
    colour: Option<Color>,
    ground: Option<Color>,
    modifier: Option<Modifier>,
    bytes: Vec<u8>,
}

impl Painter {
    pub fn new(ink: Ink) -> Self {
        let (front, back) = Default::default();
        Self { ink, shown: None, front, back, pen: Pen::default() }
    }

    /// Also forgets what is on the screen, so that the next picture is drawn whole.
    pub fn resize(&mut self, (columns, rows): (u16, u16)) {
        let blank = Buffer::empty(Rect::new(0, 0, columns, rows));
        *self = Self { front: blank.clone(), back: blank, ..Self::new(self.ink) };
    }

    pub fn paint(&mut self, view: View, out: &mut impl Write) -> io::Result<Result<(), TooSmall>> {
        if let Some((_, fit)) = self.shown.as_ref().filter(|(shown, _)| *shown == view) {
            return Ok(*fit);
        }
        let fit = fourfall_text::render(&view, self.ink, &mut self.back);
        for index in self.changes() {
            self.pen.put(self.back.pos_of(index), &self.back.content[index])?;
        }
        out.write_all(&self.pen.bytes).and_then(|()| out.flush())?;
        self.pen.bytes.clear();
        std::mem::swap(&mut self.front, &mut self.back);
        self.shown = Some((view, fit));
        Ok(fit)
    }

    /// The indices of the cells to send, in the order to send them.
    fn changes(&self) -> Vec<usize> {
        let (old, new) = (&self.front.content, &self.back.content);
        let differs = |&index: &usize| self.shown.is_none() || old[index] != new[index];
        let mut changed: Vec<usize> = (0..new.len()).filter(differs).collect();
        let is_wide = |cell: &Cell| cell.symbol().len() > 1 && cell.symbol().width() > 1;
        if changed.iter().any(|&index| is_wide(&old[index]) || is_wide(&new[index])) {
            // A wide character covers the next cell, and terminals differ on half erasing one.
            return (0..new.len())
                .filter(|&index| index == 0 || !is_wide(&new[index - 1]))
                .collect();
        }
        if changed.len() <= MOST_GROUPED {
            let mut styles = vec![(self.pen.ground, self.pen.colour)];
            changed.sort_by_cached_key(|&index| {
                let (ground, colour) = (Some(new[index].bg), Some(new[index].fg));
                styles.iter().position(|&style| style == (ground, colour)).unwrap_or_else(|| {
                    styles.push((ground, colour));
                    styles.len() - 1
                })
            });
        }
        changed
    }
}

impl Pen {
    fn put(&mut self, (x, y): (u16, u16), cell: &Cell) -> io::Result<()> {
        match self.at {
            Some(at) if at == (x, y) => {}
            Some((from, row)) if row == y && from < x => write!(self.bytes, "\x1b[{}C", x - from)?,
            _ => write!(self.bytes, "\x1b[{};{}H", y + 1, x + 1)?,
        }
        // A blank shows only its ground.
        let blank = cell.symbol() == " " && !cell.modifier.contains(Modifier::REVERSED);
        let plain_enough = blank && self.modifier.is_some_and(|m| !m.contains(Modifier::REVERSED));
        if !plain_enough && self.modifier != Some(cell.modifier) {
            let flag = |modifier, code| if cell.modifier.contains(modifier) { code } else { "" };
            write!(
                self.bytes,
                "\x1b[0{}{}m",
                flag(Modifier::BOLD, ";1"),
                flag(Modifier::REVERSED, ";7")
            )?;
            self.modifier = Some(cell.modifier);
            (self.colour, self.ground) = (Some(Color::Reset), Some(Color::Reset));
        }
        if !blank && self.colour.replace(cell.fg) != Some(cell.fg) {
            self.set_colour(cell.fg, 30)?;
        }
        if self.ground.replace(cell.bg) != Some(cell.bg) {
            self.set_colour(cell.bg, 40)?;
        }
        self.bytes.extend(cell.symbol().as_bytes());
        // Terminals disagree on the width of unusual characters, so after one the place is set anew.
        let usual = cell.symbol().chars().count() == 1 && cell.symbol().width() == 1;
        self.at = usual.then_some((x + 1, y));
        Ok(())
    }

    /// `base` is 30 for the character's colour and 40 for its ground's.
    fn set_colour(&mut self, colour: Color, base: usize) -> io::Result<()> {
        use Color::*;
        const DULL: [Color; 8] = [Black, Red, Green, Yellow, Blue, Magenta, Cyan, Gray];
        const BRIGHT: [Color; 8] = [
            DarkGray,
            LightRed,
            LightGreen,
            LightYellow,
            LightBlue,
            LightMagenta,
            LightCyan,
            White,
        ];
        let among = |set: [Color; 8]| set.iter().position(|&known| known == colour);
        let code = among(DULL).or(among(BRIGHT).map(|index| 60 + index)).unwrap_or(9);
        match colour {
            Rgb(red, green, blue) => {
                write!(self.bytes, "\x1b[{};2;{red};{green};{blue}m", base + 8)
            }
            Indexed(index) => write!(self.bytes, "\x1b[{};5;{index}m", base + 8),
            _ => write!(self.bytes, "\x1b[{}m", base + code),
        }
    }
}
