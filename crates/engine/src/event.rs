//! What a game tells its caller. Sound and animation are made from these, outside the engine.

use crate::checksum::Checksum;
use crate::piece::Piece;
use crate::rules::{Attacks, Count, Rules, Shape};
use crate::spin::Spin;
use crate::stack::RowSet;
use crate::time::Micros;

/// Something that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// When.
    pub at: Micros,
    /// To whom, from 0. What happens to a whole well names one of its players.
    pub player: usize,
    /// What.
    pub kind: EventKind,
}

/// The kinds of [`Event`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EventKind {
    /// A piece appeared, from the queue or from hold.
    Spawned(Piece),
    /// The live piece went into hold.
    Held,
    /// A hard drop took a piece between these places.
    #[non_exhaustive]
    Dropped {
        /// Where it was.
        from: Piece,
        /// Where it stopped.
        to: Piece,
    },
    /// A piece became part of the stack.
    Locked(Lock),
    /// This many garbage rows entered the well.
    GarbageRose(u32),
    /// Play in the well is over.
    Ended(Ending),
    /// The live piece moved sideways. A slide of any length is reported once.
    #[non_exhaustive]
    Shifted {
        /// Where it was.
        from: Piece,
        /// Where it is now.
        to: Piece,
    },
    /// The live piece turned. A piece that appears already turned is only [`EventKind::Spawned`].
    #[non_exhaustive]
    Turned {
        /// Where it was.
        from: Piece,
        /// Where it is now.
        to: Piece,
        /// Whether a kick or an edge of the well moved it from where a plain turn would put it.
        kicked: bool,
    },
    /// The event's player sent garbage to an opponent. All of one clear's attacks go to the same.
    #[non_exhaustive]
    Attacked {
        /// How many rows, after any handicap and after cancelling. Never zero.
        rows: u32,
        /// The player who receives them.
        target: usize,
        /// Which of the sender's attacks it is, from 1.
        id: u32,
        /// How long it takes to arrive.
        travel: Micros,
    },
    /// A clear cancelled garbage that was waiting to enter the player's own well.
    #[non_exhaustive]
    Cancelled {
        /// How many rows. Never zero.
        rows: u32,
    },
    /// The well's level rose to this. Under arcade rules that happens with almost every piece.
    LevelRose(u32),
    /// The stack fell after a clear and filled more rows. Their lock has already counted them.
    #[non_exhaustive]
    Cascaded {
        /// The rows, where they are now.
        rows: RowSet,
        /// Which clear of the chain this is. The lock's own is the first, so it is at least 2.
        step: u32,
    },
    /// Under relayed rules, an attack left the player's well for the caller to carry.
    #[non_exhaustive]
    Sent {
        /// How many rows, after any handicap and after cancelling. Never zero.
        rows: u32,
    },
    /// Under relayed rules, an attack reached the player's well.
    #[non_exhaustive]
    Received {
        /// The player who sent it.
        sender: usize,
        /// How many rows it had, before any were cancelled.
        rows: u32,
    },
}

impl EventKind {
    /// Whether this is [`EventKind::Locked`].
    pub fn is_lock(&self) -> bool {
        matches!(self, Self::Locked(_))
    }
}

/// A locked piece and what it earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lock {
    /// Where it locked, before any row cleared.
    pub piece: Piece,
    /// Whether it was a spin.
    pub spin: Spin,
    /// Whether the stack hangs over it, so that no straight drop could have put it there.
    pub tucked: bool,
    /// The rows it filled.
    pub rows: RowSet,
    /// Points for the clear or spin with its bonuses, without drop points.
    pub points: u64,
    /// Clears made directly before this one; 0 if this is no clear.
    pub combo: u32,
    /// Difficult clears in the chain before this one; 0 if this is not a difficult clear.
    pub back_to_back: u32,
    /// Whether it left the well empty.
    pub perfect: bool,
    /// Garbage rows that it is worth in versus, before cancelling.
    pub attack: u32,
    pub(crate) attacks: Attacks,
    /// How many of those are a surge, for breaking a back-to-back chain, before attacks have grown.
    pub surge: u32,
    /// Rows that a cascade clears after `rows`.
    pub cascaded: u32,
    /// How many of all the cleared rows held garbage.
    pub garbage_lines: u32,
    /// A bit for each [kind](Piece::kind) of piece that has a cell in `rows`.
    pub kinds: u64,
}

impl Lock {
    /// Every row that it clears, a cascade's included.
    pub fn lines(&self) -> u32 {
        self.rows.count() + self.cascaded
    }

    /// The attacks that make up [`Lock::attack`], in the order that they go. There are several only
    /// under rules that [split](crate::rules::Attack::split) them.
    pub fn attacks(&self) -> impl Iterator<Item = u32> {
        self.attacks.into_iter().filter(|&rows| rows > 0)
    }

    /// Whether it is a clear of the kind that `count` counts. False if that is no kind of clear.
    pub fn is_counted_as(&self, count: Count, rules: &Rules) -> bool {
        let (rows, letters) = (self.rows.count(), &rules.goal.spin_pieces);
        let is_listed = |shape: &Shape| letters.contains(shape.letter);
        let spins_count =
            letters.is_empty() || rules.pieces.get(self.piece.kind()).is_some_and(is_listed);
        if rows == 0 || count.is_of_spins() && !spins_count {
            return false;
        }
        matches!(
            (count, rows, self.spin),
            (Count::Singles, 1, Spin::None)
                | (Count::Doubles, 2, Spin::None)
                | (Count::Triples, 3, Spin::None)
                | (Count::Quads, 4.., _)
                | (Count::Spins, _, Spin::Mini | Spin::Full)
                | (Count::Minis, _, Spin::Mini)
                | (Count::SpinSingles, 1, Spin::Full)
                | (Count::SpinDoubles, 2, Spin::Full)
                | (Count::SpinTriples, 3, Spin::Full)
        ) || count == Count::Perfects && self.perfect
    }
}

/// The rule that ended play in a well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// A goal other than time was reached.
    Goal,
    /// The goal's time, or the longest a game may last, ran out.
    TimeUp,
    /// A new piece overlapped the stack.
    BlockOut,
    /// A piece locked wholly above the visible rows.
    LockOut,
    /// A piece locked with a cell in the top row.
    TopRow,
    /// Garbage pushed a cell through the ceiling.
    PushedOut,
    /// The player failed; [`Well::failure`](crate::Well::failure) says how.
    Failed,
}

/// How a game stands for a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// Not decided. That is so even for a player who is out, while an ally plays on.
    Playing,
    /// Reached the goal, or outlasted the other wells.
    Won,
    /// Topped out, or was beaten to the goal.
    Lost,
    /// Finished level with another well.
    Draw,
}

/// The instant being played, and the events so far.
pub(crate) struct Moment {
    pub now: Micros,
    pub events: Vec<Event>,
}

impl Moment {
    pub fn at(now: Micros) -> Self {
        Self { now, events: Vec::new() }
    }

    pub fn report(&mut self, player: usize, kind: EventKind) {
        self.events.push(Event { at: self.now, player, kind });
    }
}

impl Checksum for Ending {
    fn checksum(&self) -> u64 {
        match self {
            Self::Goal => 0,
            Self::TimeUp => 1,
            Self::BlockOut => 2,
            Self::LockOut => 3,
            Self::TopRow => 4,
            Self::PushedOut => 5,
            Self::Failed => 6,
        }
    }
}
