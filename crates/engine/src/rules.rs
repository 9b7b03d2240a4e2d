//! Every rule of a game, as plain data. [`Rules::default`] is the modern game.

mod attack;
mod check;
mod goal;
mod kicks;
mod modern;
mod players;
mod scoring;
mod shape;
mod timing;

pub(crate) use attack::Attacks;
pub use attack::{Attack, Clear};
pub(crate) use goal::ByCount;
pub use goal::{Count, Fail, Goal};
pub use kicks::{KickTable, Kicked};
pub use players::{Handicap, Players, Race, Targeting};
pub(crate) use scoring::lookup;
pub use scoring::{Checkpoint, Formula, LevelRule, Levels, Multiplier, Scoring};
pub use shape::{Drawing, Pivot, Shape};
pub use timing::{
    Cascade, Delays, FrameStyle, Frames, Gravity, Growth, LockRule, Locking, Span, Speed, Steps,
};

use crate::time::Micros;

/// The rules of a game. [`Rules::check`] says whether they can be played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// The size of each well.
    pub well: WellSize,
    /// The kinds of piece.
    pub pieces: Vec<Shape>,
    /// The order they come in.
    pub deal: Deal,
    /// Where they appear.
    pub spawn: Spawn,
    /// How they turn.
    pub rotation: Rotation,
    /// Which controls there are.
    pub controls: Controls,
    /// How fast pieces fall.
    pub gravity: Gravity,
    /// When they lock.
    pub lock: Locking,
    /// The pauses between them.
    pub delays: Delays,
    /// Whether time passes in frames.
    pub frames: Frames,
    /// How the level rises.
    pub levels: Levels,
    /// What earns points.
    pub scoring: Scoring,
    /// What wins.
    pub goal: Goal,
    /// What loses.
    pub top_out: TopOut,
    /// Rows that rise from the floor.
    pub garbage: Garbage,
    /// What a clear sends to another well.
    pub attack: Attack,
    /// Who plays, and where.
    pub players: Players,
    /// What loses, apart from topping out.
    pub fail: Fail,
    /// Whether the stack can be seen.
    pub fade: Fade,
}

/// The size of a well.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WellSize {
    /// Columns.
    pub width: u32,
    /// Visible rows.
    pub height: u32,
    /// Rows above those, under a solid ceiling.
    pub hidden: u32,
    /// Cells that lock in hidden rows are lost, so that those rows always count as empty.
    pub spill: bool,
}

/// The order of pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deal {
    /// How each is chosen.
    pub randomiser: Randomiser,
    /// How many coming pieces the player sees.
    pub previews: u32,
    /// For [`Randomiser::History`]: the letters remembered at the start, and so how many are.
    pub history: String,
    /// For [`Randomiser::History`]: draws before a repeat is accepted.
    pub tries: u32,
    /// For [`Randomiser::History`] and [`Randomiser::LehmerBag`]: letters that may come first; empty
    /// for any.
    pub first: String,
    /// For [`Randomiser::Bag`]: how many of each kind a bag holds. Two make the 14-bag.
    pub copies: u32,
    /// The randomiser deals nothing, so the game has only the pieces of its
    /// [`Setup`](crate::Setup). When the queue is empty the piece in hold is played, and after that
    /// the game is lost.
    pub finite: bool,
}

/// A way to choose pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Randomiser {
    /// A shuffle of every kind, then another.
    Bag,
    /// Any kind with equal chance.
    Uniform,
    /// The NES rule: one second draw after a repeat.
    Nes,
    /// Draws again, a few times, while the kind is among the last few dealt.
    History,
    /// A bag that is shuffled by [`Lehmer`](crate::Lehmer), and so deals as TETR.IO does.
    LehmerBag,
}

/// Where and how a piece appears.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spawn {
    /// How high.
    pub row: SpawnRow,
    /// How far across.
    pub column: SpawnColumn,
    /// In a random orientation, which the preview shows.
    pub random_turn: bool,
    /// Falls one row at once if that is free.
    pub step_down: bool,
    /// Appears already turned if a turn button is held, without kicks.
    pub initial_turn: bool,
}

/// The height at which a piece appears. It is always pushed under the ceiling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SpawnRow {
    /// Just above the visible rows.
    Above,
    /// Flush with the top of the visible rows.
    Top,
    /// A row higher than [`SpawnRow::Above`].
    Higher,
}

/// The column at which a piece appears, in the player's share of the well's width.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SpawnColumn {
    /// Its box is centred, rounding left.
    Centre,
    /// Its box is centred on the column right of the centre line.
    Middle,
    /// Anywhere in the whole well.
    Random,
}

/// How pieces turn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rotation {
    /// What a shape with a single drawing turns about.
    pub pivot: Pivot,
    /// What walls, floor and ceiling do to a turn, before kicks are tried.
    pub edges: Edges,
    /// The places to try. A turn uses the table that names its piece most closely and has offsets
    /// for it; with none, the piece turns only in place.
    pub kicks: Vec<KickTable>,
    /// Letters of pieces that may not kick from a three-wide orientation when the first blocked
    /// cell, reading from the top left, is in their middle column.
    pub centre_column: String,
}

/// What the edges of the well do to a turning piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edges {
    /// They block it, as the stack does.
    Block,
    /// They push it back in.
    Push,
    /// They push it back in, and it keeps touching any edge that it touched.
    Cling,
}

/// The controls beyond shifting and quarter turns.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Controls {
    /// Hold.
    pub hold: bool,
    /// Half turns.
    pub half_turn: bool,
    /// Hard drop.
    pub hard_drop: bool,
    /// What soft drop does, where time does not pass in frames.
    pub soft_drop: SoftDrop,
}

/// What soft drop does. Either way a press lowers the piece one row at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SoftDrop {
    /// Multiplies gravity while held.
    Speed,
    /// Repeats only after the player's DAS, so that a tap is exactly one row.
    Step,
}

/// What loses. A piece that locks while overlapping the stack always does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TopOut {
    /// A new piece overlaps the stack.
    pub block_out: bool,
    /// A piece locks wholly above the visible rows.
    pub lock_out: bool,
    /// A piece locks with a cell in or above the top visible row.
    pub top_row: bool,
    /// After a clear, a new piece that overlaps the stack moves up to the first place where it fits.
    pub clutch: bool,
}

/// Rows that are full but for one hole.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Garbage {
    /// Rows in the well at the start, leaving at least half of it free. No two neighbours share
    /// their hole.
    pub start: u32,
    /// The most rows of an attack that enter after one piece.
    pub cap: u32,
    /// The chance in 100 that the hole is drawn again before each row of an attack, or of timed
    /// garbage.
    pub mess: u32,
    /// Each attack draws a hole of its own, and keeps it if the cap splits it. If not, each batch of
    /// rows that enter together does.
    pub hole_per_attack: bool,
    /// Rows of attack that wait at the start. Even a lone player can cancel them.
    pub waiting: u32,
    /// Timed garbage: the wait for the first row, which rises at once and cannot be cancelled. Zero
    /// for none.
    pub every: Micros,
    /// The percent by which each wait is shorter than the one before.
    pub quicken: u32,
    /// The wait at which that stops.
    pub fastest: Micros,
}

/// Whether locked cells vanish from sight. They are still there, and are all shown at the end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fade {
    /// Whether they do.
    pub on: bool,
    /// How long a cell stays in full view.
    pub after: Micros,
    /// How long it then takes to vanish.
    pub over: Micros,
}

impl Rules {
    /// Whether each player's [`Handling`](crate::Handling) applies. Rules with frames fix their own.
    pub fn uses_handling(&self) -> bool {
        self.frames.style == FrameStyle::Off
    }

    /// Whether a placement has a fewest number of presses. It has none when pieces arrive at random
    /// or among others, or the rules have their own repeat rate or no hard drop.
    pub fn has_finesse(&self) -> bool {
        let alone = self.players.versus || self.players.count == 1;
        let settled = self.spawn.column != SpawnColumn::Random && !self.spawn.random_turn;
        alone && settled && self.uses_handling() && self.controls.hard_drop
    }
}
