//! A mode: the engine's rules, plus how the game is shown, started and ranked.
//!
//! A file sets only the keys that it changes, and so does a replay. The defaults are therefore
//! part of both formats and never change, and a replay always plays as it did.

use chrono::{DateTime, Datelike};
use fourfall_engine::limits;
use fourfall_engine::rules::{Handicap, Race, Rules};

use crate::colour::Colour;
use crate::level::Level;
use crate::start_position::StartPosition;

/// The seats that a person can take. Any further ones are computers'.
pub const MOST_PEOPLE: usize = limits::PLAYERS as usize;
/// The level of those computers when nothing else says.
const USUAL_LEVEL: u32 = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Mode {
    pub name: String,
    pub description: String,
    pub rules: Rules,
    /// One for each of the rules' pieces.
    pub looks: Vec<PieceLook>,
    pub start: Start,
    /// The seed is the UTC date.
    pub daily: bool,
    pub rank: Rank,
    pub lowest_level: u32,
    pub highest_level: u32,
    pub fewest_players: u32,
    /// Rounds to win in versus.
    pub rounds: u32,
    /// For each of the first seats, 0 for a person or else the [number](Level::number) of a computer's level.
    pub computers: [u32; MOST_PEOPLE],
    /// The level in every further seat. `None` for that of the last of `computers` that has one.
    pub other_computers: Option<u32>,
    /// Player 2 is a computer that gets stronger each time that it is beaten.
    pub ladder: bool,
    /// The most taps a second that a computer may make; zero for no limit.
    pub computer_taps: u32,
    /// The name of the program that plays in the [guest's seat](Mode::guest_seat), if one does.
    pub guest: String,
    pub practice: Practice,
    pub position: StartPosition,
    pub ghost: bool,
    /// If not zero, the ghost goes at this level.
    pub ghost_below_level: u32,
    pub dark: bool,
    pub light_radius: u32,
    pub theme: ModeTheme,
    pub options: Vec<ModeOption>,
    /// `deal.history` as its file has it, if that is with separators. Records know the mode by it.
    pub written_history: Option<String>,
    /// Who sat where, in an online match or a copied game; empty otherwise. No file can set it.
    pub online: Vec<OnlineSeat>,
    /// The rounds of a game that is copied from another program; empty otherwise. Likewise.
    pub copied: Vec<CopiedRound>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CopiedRound {
    pub seed: u64,
    /// Played again, it gave the totals that its file has. If not, it is not the game that happened.
    pub agrees: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OnlineSeat {
    pub name: String,
    /// Its player is at this machine.
    pub is_here: bool,
    /// One of the game's own computers plays it, or has done.
    pub is_computer: bool,
    pub handicap: Handicap,
}

/// The help that a lone player can have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Practice {
    pub undo: bool,
    pub hints: bool,
    pub finesse: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Countdown,
    /// Waits for the pause key, which also starts anew after the game.
    Key,
}

/// What makes one result better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rank {
    Score,
    /// Only games that reached the goal count.
    Time,
}

impl Rank {
    /// Of some scores, or of some times.
    pub fn best(self, measures: impl Iterator<Item = u64>) -> Option<u64> {
        match self {
            Self::Score => measures.max(),
            Self::Time => measures.min(),
        }
    }
}

/// A colour of `None` is left to the player's theme.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ModeTheme {
    pub look: Look,
    pub paint: Paint,
    pub clear: ClearEffect,
    pub cell_size: CellSize,
    pub background: Option<Colour>,
    pub wall: Option<Colour>,
    pub stack: Option<Colour>,
    pub live: Option<Colour>,
    pub players: Vec<Colour>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Cells are solid blocks.
    Graphic,
    /// Cells are each piece's own character.
    Text,
}

/// What decides a cell's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Piece,
    Owner,
    /// The theme's `stack` and `live`.
    Plain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClearEffect {
    /// White, fading out.
    Flash,
    /// `#`, `*` and `.`, each for a third of the clear delay.
    Glyphs,
    /// From the middle outwards, through the clear delay.
    Wipe,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellSize {
    /// The largest that fits.
    Fit,
    Small,
    Medium,
    Large,
}

const USUAL_COLOURS: [(char, u32); 7] = [
    ('I', 0x3fd0e0),
    ('O', 0xf7d046),
    ('T', 0xb277f0),
    ('J', 0x5589f5),
    ('L', 0xf79b45),
    ('S', 0x5fd06e),
    ('Z', 0xf0616d),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PieceLook {
    /// Draws its cells in the text look.
    pub mark: char,
    pub colour: Colour,
}

impl PieceLook {
    pub(crate) fn usual(letter: char) -> Self {
        let own = USUAL_COLOURS.iter().find(|&&(known, _)| known == letter);
        let (_, code) = own.unwrap_or(&USUAL_COLOURS[letter as usize % USUAL_COLOURS.len()]);
        Self { mark: letter, colour: Colour(*code) }
    }
}

/// A key that the mode's page in the menu offers to change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ModeOption {
    pub label: String,
    pub key: String,
    /// As TOML.
    pub(crate) values: Vec<String>,
    /// What to call each value; those past its end speak for themselves.
    pub(crate) names: Vec<String>,
    pub(crate) unit: String,
    /// Offered only to games with at least this many players.
    pub player: u32,
}

/// The UTC date at a Unix time as a number, such as 20261225.
pub fn day_number(unix: u64) -> u64 {
    let day = DateTime::from_timestamp(unix as i64, 0).unwrap_or_default();
    u64::from(day.year() as u32) * 10_000 + u64::from(day.month() * 100 + day.day())
}

impl Default for Mode {
    fn default() -> Self {
        let mut rules = Rules::default();
        rules.players.handicaps = vec![Handicap::default(); limits::PLAYERS as usize];
        Self {
            name: String::new(),
            description: String::new(),
            looks: rules.pieces.iter().map(|shape| PieceLook::usual(shape.letter)).collect(),
            rules,
            start: Start::Countdown,
            daily: false,
            rank: Rank::Score,
            lowest_level: 1,
            highest_level: 99,
            fewest_players: 1,
            rounds: 1,
            computers: Default::default(),
            other_computers: None,
            computer_taps: 0,
            guest: String::new(),
            ladder: false,
            practice: Practice::default(),
            position: StartPosition::default(),
            ghost: true,
            ghost_below_level: 0,
            dark: false,
            light_radius: 7,
            theme: ModeTheme {
                look: Look::Graphic,
                paint: Paint::Piece,
                clear: ClearEffect::Flash,
                cell_size: CellSize::Fit,
                background: None,
                wall: None,
                stack: None,
                live: None,
                players: [0x6fa8dc, 0xf6b26b, 0x93d18b, 0xd99ae0].map(Colour).into(),
            },
            options: Vec::new(),
            written_history: None,
            online: Vec::new(),
            copied: Vec::new(),
        }
    }
}

impl Mode {
    pub fn players(&self) -> usize {
        self.rules.players.count as usize
    }

    /// The level of the computer in a seat; `None` for a person, and in an online match.
    pub fn computer(&self, player: usize) -> Option<Level> {
        if self.is_online() {
            return None;
        }
        let level = self.computers.get(player).copied().unwrap_or_else(|| {
            let last = self.computers.into_iter().rfind(|&level| level > 0);
            self.other_computers.or(last).unwrap_or(USUAL_LEVEL)
        });
        Level::of(level)
    }

    /// The seat that another program takes: the second, or the only one.
    pub fn guest_seat(&self) -> usize {
        usize::from(self.players() > 1)
    }

    /// The name of the program in a computer's seat, if it is not the game's own.
    pub fn guest_in(&self, player: usize) -> Option<&str> {
        let is_there = player == self.guest_seat() && self.computer(player).is_some();
        (is_there && !self.guest.is_empty()).then_some(&self.guest)
    }

    /// What the computer in a seat is called on screen.
    pub fn computer_title(&self, player: usize) -> Option<String> {
        let level = self.computer(player)?;
        Some(self.guest_in(player).map_or_else(|| level.title(), String::from))
    }

    /// Gives each person's seat but the first to a computer of that level.
    pub fn seat_computers(&mut self, level: Level) {
        let players = self.players().min(MOST_PEOPLE);
        for own in self.computers[1..players].iter_mut().filter(|own| **own == 0) {
            *own = level.number();
        }
    }

    /// Makes it a game at this machine with a person in that one of the first seats, and no help.
    pub fn seat_one(&mut self, person: usize, others: Level) {
        self.online.clear();
        self.copied.clear();
        self.guest.clear();
        self.rules.players.relayed = false;
        self.rules.players.copied = false;
        self.practice = Practice::default();
        self.computers =
            std::array::from_fn(|seat| if seat == person { 0 } else { others.number() });
    }

    /// The first member of each team, and each player who is in none.
    pub fn sides(&self) -> impl Iterator<Item = usize> {
        let players = &self.rules.players;
        (0..self.players()).filter(|&own| !(0..own).any(|other| players.are_allies(own, other)))
    }

    /// How many of the players are at the keyboard.
    pub fn people(&self) -> usize {
        self.seats_of_people().count()
    }

    pub fn seats_of_people(&self) -> impl Iterator<Item = usize> {
        (0..self.players()).filter(|&player| self.is_here(player))
    }

    /// Whether a person at the keyboard has that seat.
    pub fn is_here(&self, player: usize) -> bool {
        self.online.get(player).map_or(self.computer(player).is_none(), |seat| seat.is_here)
    }

    /// Whether a computer has that seat, here or in a room.
    pub fn is_computer(&self, player: usize) -> bool {
        self.online.get(player).map_or(self.computer(player).is_some(), |seat| seat.is_computer)
    }

    /// The seat whose result is recorded.
    pub fn own_seat(&self) -> usize {
        self.online.iter().position(|seat| seat.is_here).unwrap_or(0)
    }

    pub fn is_online(&self) -> bool {
        !self.online.is_empty()
    }

    /// Makes it an online match with a seat for each player. In a race they send no garbage.
    pub fn seat_online(&mut self, seats: Vec<OnlineSeat>, is_race: bool) {
        let players = &mut self.rules.players;
        players.relayed = true;
        players.race = match self.rank {
            _ if !is_race => Race::Off,
            Rank::Time => Race::Time,
            Rank::Score => Race::Score,
        };
        players.handicaps = seats.iter().map(|seat| seat.handicap.clone()).collect();
        players.handicaps.resize(seats.len().max(MOST_PEOPLE), Handicap::default());
        self.online = seats;
    }

    /// Makes it a copy of a game with those seats and rounds.
    pub fn seat_copied(&mut self, seats: Vec<OnlineSeat>, rounds: Vec<CopiedRound>) {
        self.seat_online(seats, false);
        self.rules.players.copied = true;
        self.copied = rounds;
    }

    pub fn is_copied(&self) -> bool {
        self.rules.players.copied
    }

    /// False for a round, counted from 0, that is not the game that happened.
    pub fn is_true_round(&self, round: usize) -> bool {
        self.copied.get(round).is_none_or(|own| own.agrees)
    }

    /// The same rules, for a game at this machine. A race becomes a game for one.
    pub fn offline(&self) -> Self {
        let mut mode = Self { online: Vec::new(), copied: Vec::new(), ..self.clone() };
        let players = &mut mode.rules.players;
        if players.are_racing() {
            players.count = 1;
            players.versus = false;
        }
        players.relayed = false;
        players.copied = false;
        players.race = Race::Off;
        players.handicaps.truncate(MOST_PEOPLE);
        mode
    }

    /// For a daily mode, the seed at that Unix time.
    pub fn daily_seed(&self, unix: u64) -> Option<u64> {
        self.daily.then(|| day_number(unix))
    }

    /// Whether the player must remember some of the stack.
    pub fn hides_stack(&self) -> bool {
        self.dark || self.rules.fade.on
    }

    /// Whether time to think would be an advantage.
    pub fn is_timed(&self) -> bool {
        let Rules { goal, fail, garbage, .. } = &self.rules;
        self.rank == Rank::Time || [goal.time, fail.time, garbage.every].iter().any(|t| t.0 > 0)
    }

    pub fn player_colour(&self, player: usize) -> Colour {
        self.theme.players[player % self.theme.players.len()]
    }
}
