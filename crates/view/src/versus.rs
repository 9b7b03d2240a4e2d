//! What a game among several wells adds: waiting garbage, attacks in flight, and small opponents.

use fourfall_words::msg;

use crate::colour::Rgb;
use crate::intent::Intent;
use crate::theme::Tone;
use crate::well::{CellSize, Fill, Look, Skin, Tile, WellView};

/// The garbage rows that a well has coming.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Meter {
    /// They can enter now.
    pub ready: u32,
    /// They are still on their way.
    pub travelling: u32,
}

impl Meter {
    pub fn total(self) -> u32 {
        self.ready.saturating_add(self.travelling)
    }

    /// How the row that stands `index` from the bottom of the meter is drawn.
    pub fn tone(self, index: u32) -> Tone {
        if index < self.ready { Tone::Warning } else { Tone::Gold }
    }
}

/// An attack on its way. Wells are named by their player, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flight {
    pub from: usize,
    pub to: usize,
    pub rows: u32,
    /// How far it has come, from 0 to 255.
    pub progress: u8,
    /// Its sender's.
    pub colour: Rgb,
}

/// What another well is to the people playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    /// Their next attack goes there.
    Target,
    Ally,
}

impl Tag {
    pub fn text(self) -> String {
        match self {
            Self::Target => msg!("tag-target"),
            Self::Ally => msg!("tag-ally"),
        }
    }
}

/// A well that is drawn small. It is cheap to make and to compare, as there may be fifteen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thumbnail {
    pub player: usize,
    pub name: String,
    /// A few letters, for where the name has no room.
    pub short_name: String,
    /// In a race, their rows or their score.
    pub figure: Option<String>,
    /// Its player's, or their team's.
    pub colour: Rgb,
    pub tag: Option<Tag>,
    /// Once its play is over: a word for how it did.
    pub verdict: Option<String>,
    pub incoming: Meter,
    pub danger: bool,
    pub click: Option<Intent>,
    pub width: i32,
    pub height: i32,
    pub look: Look,
    pub background: Rgb,
    pub wall: Rgb,
    /// Row by row from the floor, up to the highest that shows anything.
    pub cells: Vec<Option<Rgb>>,
}

impl Thumbnail {
    /// What may stand under it, the longest first.
    pub fn captions(&self) -> Vec<String> {
        let names =
            [&self.name, shorter_name(&self.name), &self.short_name].map(|name| {
                match &self.figure {
                    Some(figure) => format!("{figure} {name}"),
                    None => name.into(),
                }
            });
        names.into_iter().chain(self.figure.clone()).chain([self.short_name.clone()]).collect()
    }

    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[Option<Rgb>]> + ExactSizeIterator {
        self.cells.chunks(self.width as usize)
    }

    /// For where there is room to draw it like any other well.
    pub fn to_well(&self) -> WellView {
        let tile = |col: i32, row: i32| {
            let (fill, colour) = if row < 0 || col < 0 || col == self.width {
                (Fill::Wall, self.wall)
            } else if let Some(&Some(colour)) = self.cells.get((row * self.width + col) as usize) {
                (Fill::Stack, colour)
            } else {
                (Fill::Empty, self.background)
            };
            Tile::lit(fill, colour)
        };
        let row = |row| (-1..=self.width).map(move |col| tile(col, row));
        WellView {
            width: self.width,
            height: self.height,
            above: 0,
            look: self.look,
            skin: Skin::Flat,
            cell_size: CellSize::Fit,
            background: self.background,
            dark: false,
            one_ink: false,
            tiles: (-1..self.height).flat_map(row).collect(),
        }
    }
}

/// A name's first word, unless it ends in a number, which is then what tells it from another.
pub fn shorter_name(name: &str) -> &str {
    if name.ends_with(|last: char| last.is_ascii_digit()) {
        name
    } else {
        name.split(' ').next().unwrap_or(name)
    }
}
