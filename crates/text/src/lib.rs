//! Internal to Fourfall, with no stable API: draws a [`View`] into a ratatui buffer.
//!
//! It knows nothing of input or rules. Everything stays readable with 16 colours, none, or ASCII.

mod blocks;
mod canvas;
mod column;
mod footer;
mod glyphs;
mod ink;
mod page;
mod play;
mod well;

pub use ink::{Depth, Ink};

use fourfall_app::view::{Body, View};
use ratatui::buffer::Buffer;

use canvas::Canvas;

/// The columns and rows that a view needs, when the buffer has fewer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooSmall {
    pub columns: i32,
    pub rows: i32,
}

/// Fills the whole buffer.
///
/// # Errors
/// If the view does not fit. The buffer then says so, and the host should pause the game.
pub fn render(view: &View, ink: Ink, buffer: &mut Buffer) -> Result<(), TooSmall> {
    let mut canvas = Canvas::new(buffer, ink, &view.palette);
    let drawn = match &view.body {
        Body::Page(page) => page::draw(&mut canvas, view, page),
        Body::Play(play) => play::draw(&mut canvas, view, play),
    };
    if let Err(TooSmall { columns, rows }) = drawn {
        let screen = canvas.screen();
        let text = format!(
            "Window too small. It needs {columns}x{rows} and is {}x{}. Backspace goes back.",
            screen.width, screen.height
        );
        let lines = canvas::wrap(&text, screen.width.min(24));
        let top = ((screen.height - lines.len() as i32) / 2).max(0);
        for (y, line) in (top..).zip(&lines) {
            canvas.centred(screen.row(y), line, canvas.pen(view.palette.text));
        }
    }
    drawn
}
