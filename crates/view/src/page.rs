//! A menu, a result, or any other screen that is not a game.

use crate::colour::Rgb;
use crate::hint::Hint;
use crate::list::List;
use crate::room::{Invite, Room};
use crate::stat::Stat;
use crate::theme::Tone;
use crate::well::{Look, Mini, Skin, WellView};

/// The logo's cells: column, row from the top, and colour.
pub const LOGO: [(u8, u8, Rgb); 4] = [
    (0, 0, Rgb::hex(0x3fd0e0)),
    (1, 0, Rgb::hex(0xf7d046)),
    (2, 0, Rgb::hex(0xb277f0)),
    (1, 1, Rgb::hex(0xf79b45)),
];

/// Up to three columns: a list, a well, and blocks from top to bottom. A list of cards can stand
/// for all three, as its cards say what the rest does.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    /// With none, the logo is shown.
    pub title: Option<String>,
    pub list: Option<List>,
    pub well: Option<WellView>,
    /// The well is to be painted on, and so is as large as it can be.
    pub is_easel: bool,
    pub blocks: Vec<Block>,
    /// It takes the place of those three.
    pub room: Option<Box<Room>>,
    /// Small print about the whole page, which stands last.
    pub remarks: Vec<String>,
    /// The age of the confetti for a new best, from 0 to 1.
    pub triumph: Option<f32>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Heading(String, Tone),
    Text(String, Tone),
    /// The one figure of a result.
    Hero(Stat),
    /// A few headline figures, side by side.
    Figures(Vec<Stat>),
    /// Many figures, as labels and values.
    Table(Vec<Stat>),
    Plot(Plot),
    List(List),
    /// The page's main action.
    Button(Hint),
    /// Text being typed.
    Entry(String),
    Keyboards(Vec<Keyboard>),
    /// Wells of one size, side by side.
    Wells(Vec<Figure>),
    Invite(Invite),
    Pieces(Pieces),
}

/// A row of pieces, in groups that each have a label.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pieces {
    pub groups: Vec<(String, Vec<Mini>)>,
    pub skin: Skin,
    pub look: Look,
    /// The same for a screen reader.
    pub words: String,
}

/// Some values, oldest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plot {
    pub label: String,
    pub kind: PlotKind,
    pub values: Vec<u64>,
    /// The marks up the side, each with its words. The first and last enclose every value.
    pub ticks: Vec<(u64, String)>,
    /// The words under the first value and the last.
    pub ends: [String; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlotKind {
    Bars,
    /// A dot for each game, and a line for the best so far.
    Games {
        lower_is_better: bool,
        /// The best of the games before those that are shown. The ticks enclose it too.
        earlier_best: Option<u64>,
    },
}

impl Plot {
    /// How far up a value stands, from 0 to 1.
    pub fn height_of(&self, value: u64) -> f32 {
        let (low, high) = (self.ticks[0].0, self.ticks[self.ticks.len() - 1].0);
        (value - low) as f32 / (high - low).max(1) as f32
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    pub label: String,
    pub tone: Tone,
    pub well: WellView,
}

/// One player's keys on the join screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keyboard {
    pub name: String,
    pub colour: Rgb,
    /// Each with whether it is down.
    pub keys: Vec<(Hint, bool)>,
}
