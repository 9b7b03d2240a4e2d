//! Sends a terminal only the cells that changed, in as few bytes as is simple.
//!
//! A move touches three colours over four rows, so grouping cells by colour takes about half the
//! bytes of going row by row.

use std::io::{self, Write};

use fourfall_text::{Cell, Color, Emphasis, Grid, Ink};
use fourfall_ui::{Medium, View};
use fourfall_view::WellView;
use unicode_width::UnicodeWidthStr;

use super::font::Font;

/// More changes than this are mostly long runs, which are cheaper in order.
const MOST_GROUPED: usize = 120;

/// In raw mode a line feed keeps its column, except on Windows.
const DOWN: &str = if cfg!(unix) { "\n" } else { "\x1b[B" };
const BACKSPACE: &str = "\x08";

const DULL: [Color; 8] = {
    use Color::*;
    [Black, Red, Green, Yellow, Blue, Magenta, Cyan, Gray]
};
const BRIGHT: [Color; 8] = {
    use Color::*;
    [DarkGray, LightRed, LightGreen, LightYellow, LightBlue, LightMagenta, LightCyan, White]
};

pub struct Painter {
    ink: Ink,
    font: Font,
    grid: Grid,
    state: TerminalState,
}

/// The terminal's state, as far as it is known.
#[derive(Default)]
struct TerminalState {
    at: Option<(u16, u16)>,
    colour: Option<Color>,
    ground: Option<Color>,
    emphasis: Option<Emphasis>,
    bytes: Vec<u8>,
}

impl Painter {
    pub fn new(ink: Ink, font: Font, (columns, rows): (u16, u16)) -> Self {
        Self { ink, font, grid: Grid::new(ink, columns, rows), state: TerminalState::default() }
    }

    /// Also forgets what is on the screen, so that the next picture is drawn whole.
    pub fn resize(&mut self, size: (u16, u16)) {
        *self = Self::new(self.ink, self.font, size);
    }

    pub fn medium(&self) -> Medium {
        self.grid.medium()
    }

    /// Returns whether the view fitted.
    pub fn paint(&mut self, view: View, out: &mut impl Write) -> io::Result<bool> {
        let changed = self.grid.update(view);
        self.send(changed, out)?;
        Ok(self.grid.too_small().is_none())
    }

    pub fn paint_wells(
        &mut self,
        wells: Vec<(usize, WellView)>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let changed = self.grid.update_wells(wells);
        self.send(changed, out)
    }

    fn send(&mut self, mut changed: Vec<usize>, out: &mut impl Write) -> io::Result<()> {
        let buffer = self.grid.buffer();
        if changed.len() <= MOST_GROUPED {
            let mut styles = vec![(self.state.ground, self.state.colour)];
            changed.sort_by_cached_key(|&index| {
                let style = (Some(buffer.content[index].bg), Some(buffer.content[index].fg));
                styles.iter().position(|&known| known == style).unwrap_or_else(|| {
                    styles.push(style);
                    styles.len() - 1
                })
            });
        }
        for index in changed {
            self.state.put(buffer.place_of(index), &buffer.content[index], self.font)?;
            // The cursor does not move past the last column.
            self.state.at.take_if(|&mut (x, _)| x == buffer.width);
        }
        out.write_all(&self.state.bytes).and_then(|()| out.flush())?;
        self.state.bytes.clear();
        Ok(())
    }
}

impl TerminalState {
    /// By the shorter of a jump, and steps from where the cursor is.
    fn go(&mut self, x: u16, y: u16) -> io::Result<()> {
        let start = self.bytes.len();
        if let Some((from, row)) = self.at {
            self.step(y.saturating_sub(row), DOWN, 'B')?;
            self.step(row.saturating_sub(y), "\x1b[A", 'A')?;
            self.step(from.saturating_sub(x), BACKSPACE, 'D')?;
            self.step(x.saturating_sub(from), "\x1b[C", 'C')?;
        }
        let jump = 6 + (x + 1).ilog10() + (y + 1).ilog10();
        if self.at.is_none() || self.bytes.len() - start > jump as usize {
            self.bytes.truncate(start);
            write!(self.bytes, "\x1b[{};{}H", y + 1, x + 1)?;
        }
        Ok(())
    }

    /// Repeats `one`, unless the sequence with that letter is shorter.
    fn step(&mut self, count: u16, one: &str, letter: char) -> io::Result<()> {
        match usize::from(count) * one.len() {
            ..=4 => (0..count).try_for_each(|_| self.bytes.write_all(one.as_bytes())),
            _ => write!(self.bytes, "\x1b[{count}{letter}"),
        }
    }

    fn put(&mut self, (x, y): (u16, u16), cell: &Cell, font: Font) -> io::Result<()> {
        self.go(x, y)?;
        // A blank shows only its ground.
        let blank = cell.symbol() == " " && !cell.emphasis.reversed;
        let plain_enough = blank && self.emphasis.is_some_and(|last| !last.reversed);
        // On the Linux console, bold and bright are one switch, which a dull colour does not reset.
        let is_dull = font == Font::Console && !blank && DULL.contains(&cell.fg);
        let stays_bright = is_dull && self.colour.is_some_and(|last| BRIGHT.contains(&last));
        let bold = cell.emphasis.bold && (!is_dull || cell.fg == Color::Gray);
        let wanted = Emphasis { bold, ..cell.emphasis };
        if stays_bright || !plain_enough && self.emphasis != Some(wanted) {
            let flag = |is_on, code| if is_on { code } else { "" };
            write!(self.bytes, "\x1b[0{}{}m", flag(bold, ";1"), flag(wanted.reversed, ";7"))?;
            self.emphasis = Some(wanted);
            self.colour = Some(Color::Reset);
            self.ground = Some(Color::Reset);
        }
        if !blank && self.colour.replace(cell.fg) != Some(cell.fg) {
            self.set_colour(cell.fg, 30)?;
        }
        if self.ground.replace(cell.bg) != Some(cell.bg) {
            self.set_colour(cell.bg, 40)?;
        }
        self.bytes.extend(font.show(cell.symbol()).as_bytes());
        // Terminals disagree on the width of unusual characters, so after one the place is set anew.
        let usual = cell.symbol().chars().count() == 1 && cell.symbol().width() == 1;
        self.at = usual.then_some((x + 1, y));
        Ok(())
    }

    /// `base` is 30 for the character's colour and 40 for its ground's.
    fn set_colour(&mut self, colour: Color, base: usize) -> io::Result<()> {
        let among = |set: [Color; 8]| set.iter().position(|&known| known == colour);
        let code = among(DULL).or(among(BRIGHT).map(|index| 60 + index)).unwrap_or(9);
        match colour {
            Color::Rgb(red, green, blue) => {
                write!(self.bytes, "\x1b[{};2;{red};{green};{blue}m", base + 8)
            }
            Color::Indexed(index) => write!(self.bytes, "\x1b[{};5;{index}m", base + 8),
            _ => write!(self.bytes, "\x1b[{}m", base + code),
        }
    }
}

#[cfg(test)]
mod tests {
    use fourfall_testkit::Driver;
    use fourfall_text::Depth;

    use super::*;

    fn painter(depth: Depth) -> Painter {
        Painter::new(Ink { depth, ascii: false }, Font::Full, (80, 24))
    }

    fn sent(painter: &mut Painter, driver: &Driver) -> Vec<u8> {
        let mut bytes = Vec::new();
        painter.paint(driver.view(), &mut bytes).unwrap();
        bytes
    }

    #[test]
    fn a_move_of_any_piece_any_way_up_sends_at_most_200_bytes() {
        let (mut driver, mut painter) =
            (Driver::playing("modern gravity.on=false"), painter(Depth::True));
        for _ in 0..7 {
            for turn in ["", "X", "X", "X", "Down Down Down X", "X", "X", "X"] {
                sent(&mut painter, driver.keys(turn));
                for way in ["Left", "Right"] {
                    let size = sent(&mut painter, driver.keys(way)).len();
                    assert!((1..=200).contains(&size), "{size} bytes");
                }
            }
            driver.keys("Left Left Left Left Space @500");
        }
    }

    #[test]
    fn the_linux_console_gets_no_dull_colour_while_it_is_bright_and_no_missing_character() {
        let ink = Ink { depth: Depth::Ansi16, ascii: false };
        let mut painter = Painter::new(ink, Font::Console, (80, 24));
        let mut driver = Driver::playing("modern setup.queue=OLOLOL");
        let mut text = String::new();
        for key in ["Space", "Space", "Space", "Esc"] {
            text += str::from_utf8(&sent(&mut painter, driver.keys("@200").keys(key))).unwrap();
        }
        let (mut is_bright, mut orange) = (false, 0);
        for code in text.split("\x1b[").filter_map(|rest| Some(rest.split_once('m')?.0)) {
            match code {
                "0" => is_bright = false,
                "33" if is_bright => panic!("the L would have the O's colour"),
                "33" => orange += 1,
                _ => is_bright |= code == "0;1" || code.len() == 2 && code.starts_with('9'),
            }
        }
        assert!(orange > 0);
        assert!(text.chars().all(|c| c.is_ascii() || "█▒░·─│┌┐└┘←↑→↓".contains(c)), "{text}");
    }

    #[test]
    fn many_small_updates_leave_a_terminal_as_one_whole_picture_would() {
        let emulator = || vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        let cells = |terminal: &vt100::Parser| {
            let places = (0..24).flat_map(|row| (0..80).map(move |col| (row, col)));
            let look = |(row, col)| {
                let cell = terminal.screen().cell(row, col).unwrap();
                let ink = (cell.contents().trim() != "").then(|| (cell.fgcolor(), cell.bold()));
                (cell.contents().trim().to_owned(), ink, cell.bgcolor(), cell.inverse())
            };
            places.map(look).collect::<Vec<_>>()
        };
        for depth in [Depth::None, Depth::Ansi16, Depth::Ansi256, Depth::True] {
            let mut driver = Driver::with_file("modes/wide.toml", "name = '漢字'");
            let (mut gradual, mut terminal) = (painter(depth), emulator());
            let keys = "End Up Up Up Enter End Up Up Down Enter @1400 Left X @30 Space @40 C Right @1000 Esc Q Esc";
            for key in keys.split(' ') {
                terminal.process(&sent(&mut gradual, driver.keys(key)));
                let mut fresh = emulator();
                fresh.process(&sent(&mut painter(depth), &driver));
                assert!(cells(&terminal) == cells(&fresh), "{depth:?} after {key}");
            }
        }
    }
}
