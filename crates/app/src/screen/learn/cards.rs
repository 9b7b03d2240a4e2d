//! The parts that the Learn tab's pages share.

use fourfall_learn::library;
use fourfall_modes::Puzzle;
use fourfall_ui::{
    Align, Gap, Node, Picture, card, column, heading, lines, picture, row, text, well,
};
use fourfall_view::{Rgb, Tone, WellView};

use crate::present::{decor, learn};
use crate::screen::Data;

/// Rows in a card's picture, unless its stack is higher.
pub const ROWS: i32 = 8;

/// For the card at that place in a grid.
pub fn colour(index: usize) -> Rgb {
    use decor::{BLUE, CYAN, GOLD, GREEN, ORANGE, PINK, VIOLET};
    [GREEN, CYAN, ORANGE, BLUE, VIOLET, PINK, GOLD][index % 7]
}

pub fn preview(puzzle: &Puzzle, data: &Data) -> WellView {
    learn::preview(puzzle, ROWS, &data.settings)
}

/// The picture of the lesson with that id.
pub fn sample(id: &str, data: &Data) -> WellView {
    preview(library::lessons().find(|lesson| lesson.id == id).expect("the course has it"), data)
}

/// The card at that place in a grid, with its picture beside its words.
pub fn wide(index: usize, preview: WellView, words: Node) -> Node {
    card(
        colour(index),
        [row([well(preview, 11.0).most_height(110.0).least_width(115.0), words.grow(1)])],
    )
    .sinks(Align::Centre)
}

/// A page that waits for the coach, who is that many thousandths of the way.
pub fn thinking(title: String, done: u16, about: String) -> Node {
    let meter = picture(Picture::Meter(done, Tone::Accent));
    let words = column([heading(title), meter, text(about).tone(Tone::Dim)]);
    column([words.centred().most_width(480.0)]).sinks(Align::Centre)
}

/// A page with nothing yet: pictures of what will come, and a button that leads there.
pub fn empty(wells: Vec<WellView>, title: String, about: String, button: Node) -> Node {
    let wells = wells.into_iter().map(|view| well(view, 15.0));
    let words = lines([heading(title), text(about).tone(Tone::Dim)]);
    let whole = column([row(wells).gap(Gap::Small).decoration(), words, row([button.primary()])]);
    column([whole.centred().most_width(560.0)]).sinks(Align::Centre)
}
