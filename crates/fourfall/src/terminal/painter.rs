//! Sends a terminal only the cells that changed, in as few bytes as is simple.
//!
//! ratatui's own backend goes row by row and sets both colours at each change of either. A move
//! touches three colours over four rows, so grouping cells by colour takes about half the bytes.

use std::io::{self, Write};

use fourfall_app::view::View;
use fourfall_text::{Grid, Ink};
use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

/// More changes than this are mostly long runs, which are cheaper in order.
const MOST_GROUPED: usize = 120;

pub struct Painter {
    ink: Ink,
    grid: Grid,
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
    pub fn new(ink: Ink, (columns, rows): (u16, u16)) -> Self {
        Self { ink, grid: Grid::new(ink, columns, rows), pen: Pen::default() }
    }

    /// Also forgets what is on the screen, so that the next picture is drawn whole.
    pub fn resize(&mut self, size: (u16, u16)) {
        *self = Self::new(self.ink, size);
    }

    /// Returns whether the view fitted.
    pub fn paint(&mut self, view: View, out: &mut impl Write) -> io::Result<bool> {
        let mut changed = self.grid.update(view);
        let buffer = self.grid.buffer();
        if changed.len() <= MOST_GROUPED {
            let mut styles = vec![(self.pen.ground, self.pen.colour)];
            changed.sort_by_cached_key(|&index| {
                let style = (Some(buffer.content[index].bg), Some(buffer.content[index].fg));
                styles.iter().position(|&known| known == style).unwrap_or_else(|| {
                    styles.push(style);
                    styles.len() - 1
                })
            });
        }
        for index in changed {
            self.pen.put(buffer.pos_of(index), &buffer.content[index])?;
        }
        out.write_all(&self.pen.bytes).and_then(|()| out.flush())?;
        self.pen.bytes.clear();
        Ok(self.grid.too_small().is_none())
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
