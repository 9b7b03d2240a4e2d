//! What a player, a replay or a computer tells a game.

use crate::checksum::{Checksum, record};
use crate::time::Micros;

/// A control, as on a gamepad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Button {
    /// Shift left.
    Left,
    /// Shift right.
    Right,
    /// Soft drop.
    Soft,
    /// Hard drop.
    Hard,
    /// Turn clockwise.
    Cw,
    /// Turn anticlockwise.
    Ccw,
    /// Half turn.
    Half,
    /// Swap with the held piece.
    Hold,
}

impl Button {
    /// Every button. New ones are added at the end.
    pub const ALL: &[Self] = &[
        Self::Left,
        Self::Right,
        Self::Soft,
        Self::Hard,
        Self::Cw,
        Self::Ccw,
        Self::Half,
        Self::Hold,
    ];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Buttons(u16);

impl Buttons {
    pub fn has(self, button: Button) -> bool {
        self.0 >> button as u16 & 1 == 1
    }

    pub fn set(&mut self, button: Button, down: bool) {
        self.0 = self.0 & !(1 << button as u16) | u16::from(down) << button as u16;
    }
}

/// Something done with the controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// The button goes down. Ignored if it is down already.
    Press(Button),
    /// The button comes up.
    Release(Button),
    /// One step and no more, for keyboards that report no releases.
    Tap(Button),
    /// The button has been down since before play began, so it repeats without delay.
    /// Drops do not fire, and turns and hold only as [`Initial::Held`] on the first piece.
    Charge(Button),
    /// The player's handling changes.
    SetHandling(Handling),
    /// The player chooses whom to attack. Ignored unless the rules have
    /// [`Targeting::Chosen`](crate::rules::Targeting::Chosen).
    Aim(Aim),
    /// An attack reaches the player's well. Ignored unless the rules have
    /// [`Players::relayed`](crate::rules::Players::relayed).
    Receive(Delivery),
    /// The player gives up. A shared well goes on without them, until all have.
    Resign,
    /// Something happens as it did in another program. Ignored unless the rules are
    /// [`Players::copied`](crate::rules::Players::copied).
    Copy(Copied),
}

/// One step of a game that was played in another program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Copied {
    /// The live piece makes that move. Only [`Move::Drop`] locks it.
    Move(Move),
    /// Gravity takes it down a row.
    Fall,
    /// After the next lock, a row enters with its hole in that column, and one fewer waits.
    Hole(u32),
    /// The next lock attacks so.
    Attack(Exchange),
    /// The level becomes that.
    Level(u32),
    /// The score becomes that.
    Score(u64),
}

/// What a clear does to garbage, in rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Exchange {
    /// What it is worth.
    pub attack: u32,
    /// How many waiting rows it cancels.
    pub cancelled: u32,
    /// How many it sends.
    pub sent: u32,
}

/// An attack that was carried from one well to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Delivery {
    /// Which of the attacks on this well it is, from 1. One that has come before is ignored.
    pub id: u32,
    /// The player who sent it.
    pub sender: usize,
    /// How many rows.
    pub rows: u32,
    /// What the carrier knew of the receiver's [`Well::sent`](crate::Well::sent) when it set out.
    /// Rows sent since then have crossed it on the way, and cancel it one for one.
    pub seen: u32,
}

impl Delivery {
    /// With those fields.
    pub fn new(id: u32, sender: usize, rows: u32, seen: u32) -> Self {
        Self { id, sender, rows, seen }
    }
}

/// Whom one player attacks. When it suits several opponents, they are attacked in turn. When it
/// suits none, all are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Aim {
    /// Every opponent.
    Even,
    /// Any opponent, with equal chance.
    Random,
    /// The opponents whose last attack came to this player.
    Attackers,
    /// The opponent with the highest stack, waiting garbage included.
    Weakest,
    /// That player, from 0.
    Player(usize),
}

/// An action with its time and author.
///
/// Inputs have one order: by time, then by player, then in the sequence that the player made them.
/// [`Game::apply_all`](crate::Game::apply_all) sorts them into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Input {
    /// When. An input from the past acts now.
    pub at: Micros,
    /// Who, from 0. An input for a player who is not in the game does nothing.
    pub player: usize,
    /// What.
    pub action: Action,
}

impl Input {
    /// `player` does `action` at `at`.
    pub fn new(at: Micros, player: usize, action: Action) -> Self {
        Self { at, player, action }
    }
}

/// A step made with time standing still; see [`Game::play`](crate::Game::play).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// One column left.
    Left,
    /// One column right.
    Right,
    /// One row down.
    Down,
    /// Left as far as it goes.
    WallLeft,
    /// Right as far as it goes.
    WallRight,
    /// Down as far as it goes, without locking.
    Sonic,
    /// Turn clockwise.
    Cw,
    /// Turn anticlockwise.
    Ccw,
    /// Half turn, if the rules have one.
    Half,
    /// Hold, if the rules have it.
    Hold,
    /// Fall and lock, under any rules, unless a live piece is in the way.
    Drop,
}

/// How one player's held buttons repeat. Rules with a frame length fix their own instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Handling {
    /// The wait before a held direction repeats.
    pub das: Micros,
    /// The time between repeats; zero slides at once.
    pub arr: Micros,
    /// Soft drop is this many times gravity; zero drops at once.
    pub sdf: u32,
    /// When one of two held directions is let go, the other waits `das` again.
    pub recharge: bool,
    /// After a piece locks by itself, hard drop is ignored this long from the next one's arrival.
    pub drop_guard: Micros,
    /// After any lock, held directions and soft drop wait this long from the next one's arrival.
    pub carry_guard: Micros,
    /// A held direction waits this long after a piece turns or appears: the DAS cut delay.
    pub das_cut: Micros,
    /// What makes a piece appear already turned. It does not kick, and appears unturned if it would
    /// not fit.
    pub initial_turn: Initial,
    /// What sends a piece into hold before it appears, under rules that have hold.
    pub initial_hold: Initial,
    /// Soft drop takes gravity to be at least three rows a second, as TETR.IO's does.
    pub sdf_floor: bool,
}

/// When a button acts on a piece as it appears.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Initial {
    /// Never.
    #[default]
    Off,
    /// If it is down at that moment. An [`Action::Tap`] between pieces counts too.
    Held,
    /// If it was pressed between pieces.
    Tapped,
}

impl Default for Handling {
    fn default() -> Self {
        Self {
            das: Micros::from_ms(167),
            arr: Micros::from_ms(33),
            sdf: 20,
            recharge: true,
            drop_guard: Micros::from_ms(120),
            carry_guard: Micros::from_ms(50),
            das_cut: Micros::ZERO,
            initial_turn: Initial::Off,
            initial_hold: Initial::Off,
            sdf_floor: false,
        }
    }
}

impl Checksum for Button {
    fn checksum(&self) -> u64 {
        // New buttons are added at the end, so these numbers never change.
        *self as u64
    }
}

impl Checksum for Buttons {
    fn checksum(&self) -> u64 {
        self.0.into()
    }
}

impl Checksum for Handling {
    fn checksum(&self) -> u64 {
        let Self {
            das,
            arr,
            sdf,
            recharge,
            drop_guard,
            carry_guard,
            das_cut,
            initial_turn,
            initial_hold,
            sdf_floor,
        } = self;
        record(&[
            das,
            arr,
            sdf,
            recharge,
            drop_guard,
            carry_guard,
            das_cut,
            initial_turn,
            initial_hold,
            sdf_floor,
        ])
    }
}

impl Checksum for Exchange {
    fn checksum(&self) -> u64 {
        let Self { attack, cancelled, sent } = self;
        record(&[attack, cancelled, sent])
    }
}

impl Checksum for Initial {
    fn checksum(&self) -> u64 {
        match self {
            Self::Off => 0,
            Self::Held => 1,
            Self::Tapped => 2,
        }
    }
}

impl Checksum for Aim {
    fn checksum(&self) -> u64 {
        match self {
            Self::Even => 0,
            Self::Random => 1,
            Self::Attackers => 2,
            Self::Weakest => 3,
            Self::Player(player) => record(&[&4_u8, player]),
        }
    }
}
