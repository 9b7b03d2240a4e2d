//! The parts that the Learn tab's pages share.

use fourfall_learn::library;
use fourfall_modes::Puzzle;
use fourfall_ui::{Align, Gap, Node, column, heading, lines, row, text, well};
use fourfall_view::{Rgb, Tone, WellView};

use crate::present::{decor, learn};
use crate::screen::{Command, Data, Screen, ScreenEvent};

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
    preview(library::lessons().find(|own| own.id == id).expect("the course has it"), data)
}

/// A page with nothing yet: pictures of what will come, and a button that leads there.
pub fn empty(wells: Vec<WellView>, title: String, about: String, button: Node) -> Node {
    let wells = wells.into_iter().map(|view| well(view, 15.0));
    let words = lines([heading(title), text(about).tone(Tone::Dim)]);
    let whole = column([row(wells).gap(Gap::Small).decoration(), words, row([button.primary()])]);
    column([whole.centred().most_width(560.0)]).sinks(Align::Centre)
}

/// Stands for a screen whose subject has gone since its place was stored.
pub struct Gone;

impl Screen for Gone {
    type Action = ();

    fn view(&self, _: &Data) -> Node {
        fourfall_ui::screen("", column([]))
    }

    fn update(&mut self, (): (), _: &Data) -> Command {
        Command::None
    }

    fn hear(&mut self, event: ScreenEvent, _: &Data) -> Command {
        if matches!(event, ScreenEvent::Opened) { Command::Back } else { Command::None }
    }
}
