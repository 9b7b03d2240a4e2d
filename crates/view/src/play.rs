//! A game on the screen: its wells, and what stands around them.

use fourfall_words::msg;

use crate::colour::Rgb;
use crate::intent::{Control, Intent};
use crate::motion::Motion;
use crate::stat::Stat;
use crate::theme::Tone;
use crate::versus::{Flight, Meter, Thumbnail, shorter_name};
use crate::well::{Mini, WellView};

#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    pub title: String,
    /// The buttons that the game is taking now, for a host with touch controls.
    pub buttons: Vec<Control>,
    /// Nobody here has a seat, so those buttons need no room.
    pub is_watched: bool,
    /// What else a finger can do now, each with its words.
    pub aids: Vec<(Intent, String)>,
    /// For a finger. `None` while it would do nothing.
    pub menu: Option<MenuButton>,
    /// The wells that are drawn large. Never empty.
    pub boards: Vec<Board>,
    pub thumbnails: Vec<Thumbnail>,
    pub flights: Vec<Flight>,
    /// The parts of a line about the whole game: the team's totals, or the round.
    pub status: Vec<String>,
    /// In a match of two sides, the rounds that each has won, and its colour.
    pub wins: Option<[(u32, Rgb); 2]>,
    /// A line of coaching or news. While it is `Some`, though empty, its room is kept.
    pub advice: Option<String>,
    /// The dialog's title is one line across the well, and its buttons stand apart from it.
    pub has_pause_banner: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuButton {
    Pause,
    /// It opens a menu, and stops no clock.
    Menu,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    /// The first of those who play in it, from 0.
    pub player: usize,
    pub well: WellView,
    pub seats: Vec<SeatView>,
    /// Level, lines, goals, limits and time.
    pub progress: Vec<Stat>,
    /// Score and best.
    pub scores: Vec<Stat>,
    /// Rates and counts that take a line each.
    pub figures: Vec<Stat>,
    /// Piece counts or section times.
    pub table: Option<StatTable>,
    /// Words for the last clear.
    pub callouts: Vec<Callout>,
    /// Each chain that is unbroken, with its length.
    pub badges: Vec<(Callout, u32)>,
    /// The rows sent in quick succession, while they are many.
    pub spike: Option<u32>,
    /// How much of the goal is done, from 0 to 1.
    pub goal: Option<f32>,
    pub banner: Option<Banner>,
    /// `None` under rules with no garbage to wait for.
    pub incoming: Option<Meter>,
    pub danger: bool,
    /// How near the top the stack and its waiting garbage are, from 0 to 1.
    pub peril: f32,
    pub motion: Motion,
    /// It is a computer's, in a duel with a person, and may be drawn small if room is short.
    pub minor: bool,
}

impl SeatView {
    /// What they may be called, the longest first.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let name = self.name.as_deref().unwrap_or_default();
        let shorter = shorter_name(name);
        // Eight letters of a long word say more than two.
        let cut = shorter
            .char_indices()
            .nth(8)
            .filter(|_| !shorter.contains(' '))
            .map_or(shorter, |(at, _)| &shorter[..at]);
        [name, shorter, cut, &self.short_name].into_iter()
    }
}

impl Board {
    pub fn spike_words(&self) -> Option<String> {
        self.spike.map(|rows| msg!("callout-spike", count = rows))
    }
}

/// Where not all its rows fit, the last are shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StatTable {
    pub title: String,
    pub rows: Vec<Stat>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SeatView {
    /// `None` for a lone player.
    pub name: Option<String>,
    /// A few letters, for where the name has no room.
    pub short_name: String,
    pub team: Option<String>,
    pub colour: Rgb,
    /// Reminders of the player's keys, a few letters each.
    pub keys: Vec<String>,
    /// `None` under rules without hold.
    pub hold: Option<Option<Mini>>,
    /// One for each preview; `None` while hidden.
    pub next: Vec<Option<Mini>>,
    /// The most columns and rows that any of those can take.
    pub slot: (i32, i32),
    pub stats: Vec<Stat>,
}

/// A word or two across a well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Banner {
    Countdown(u8),
    Finished,
    TimeUp,
    GameOver,
    Winner,
    Draw,
    Out,
}

impl Banner {
    pub fn text(self) -> String {
        match self {
            Self::Countdown(count) => count.to_string(),
            Self::Finished => msg!("banner-finished"),
            Self::TimeUp => msg!("banner-time"),
            Self::GameOver => msg!("banner-game-over"),
            Self::Winner => msg!("banner-winner"),
            Self::Draw => msg!("banner-draw"),
            Self::Out => msg!("banner-out"),
        }
    }

    pub fn is_countdown(self) -> bool {
        matches!(self, Self::Countdown(_))
    }
}

/// One line about the last clear.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Callout {
    pub text: String,
    /// For where `text` does not fit.
    pub short: Option<String>,
    pub tone: Tone,
    /// It names the clear, and is drawn larger than the rest.
    pub headline: bool,
    /// The clear is a hard one.
    pub is_great: bool,
}

impl Callout {
    pub fn new(text: impl Into<String>, tone: Tone) -> Self {
        Self { text: text.into(), short: None, tone, headline: false, is_great: false }
    }
}
