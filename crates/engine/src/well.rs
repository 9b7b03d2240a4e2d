//! A stack with any number of live pieces above it. Solo play is the case of one.
//!
//! `moves` and `cycle` say what can happen to a piece, and `timed` and `framed` say when.
//! `frame_deadline` says which frames a host can sleep through. `goals` says when play is over.

mod copying;
mod cycle;
mod fading;
mod frame_deadline;
mod framed;
mod goals;
mod initial;
mod moves;
mod relay;
mod rising;
mod targeting;
mod timed;

pub use goals::{Failure, Progress};

use std::sync::Arc;

use crate::checksum::{Checksum, record};
use crate::error::RuleError;
use crate::event::{Ending, EventKind, Moment};
use crate::garbage::{GarbageQueue, Incoming};
use crate::input::{Action, Aim};
use crate::piece::{Dealt, Offset, Piece};
use crate::piece_queue::PieceQueue;
use crate::rulebook::Rulebook;
use crate::rules::{Handicap, Targeting};
use crate::seat::{Pad, Phase, Seat};
use crate::setup::Setup;
use crate::stack::{Origin, RowSet, Stack, Tile};
use crate::tally::Tally;
use crate::time::Micros;
pub(crate) use targeting::Rival;
use targeting::Targeter;

/// The least time between a piece's arrival and a lock that no press caused. Without it, rules in
/// which locked cells are lost could lock pieces for ever without time passing.
const LEAST_WAIT: Micros = Micros::from_ms(1);

/// One well and the players in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Well {
    book: Arc<Rulebook>,
    stack: Stack,
    seats: Vec<Seat>,
    /// Goes first when several seats have something due at one instant.
    first_seat: usize,
    tally: Tally,
    pub(crate) garbage: GarbageQueue,
    pub(crate) targeter: Targeter,
    clearing: Option<Clearing>,
    /// The next tick of the well's one gravity clock or, with frames, the next frame.
    next_tick: Micros,
    /// With frames: progress towards the next row, in rows x microseconds.
    fall_progress: u64,
    /// With frames: when the first piece starts to fall.
    hang_until: Micros,
    pub(crate) ended: Option<(Micros, Ending)>,
    failure: Option<Failure>,
}

/// Full rows that are still in place while the well waits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clearing {
    /// The rows.
    pub rows: RowSet,
    /// When they filled.
    pub since: Micros,
    /// When they go.
    pub until: Micros,
    /// How many clears of a cascade came before this one.
    pub earlier: u32,
}

impl Well {
    /// A well for `players`, with their first pieces live.
    pub(crate) fn new(
        book: &Arc<Rulebook>,
        setup: &Setup,
        players: std::ops::Range<usize>,
    ) -> Result<Self, RuleError> {
        let rules = &book.rules;
        let kind_of = |letter| {
            let cause = || format!("there is no piece `{letter}` in this mode");
            book.kind_of(letter).ok_or_else(|| RuleError::new("queue", cause()))
        };
        let queue: Vec<u8> = setup.queue.chars().map(kind_of).collect::<Result<_, _>>()?;
        let hold = setup.hold.filter(|_| rules.controls.hold).map(kind_of).transpose()?;
        if rules.deal.finite && queue.is_empty() {
            return Err(RuleError::new("queue", "a finite queue needs at least one piece".into()));
        }
        let handicap = rules.players.handicaps.get(players.start).filter(|_| rules.players.versus);
        let handicap: Handicap = handicap.cloned().unwrap_or_default();
        let seat = |(seat, player): (usize, usize)| Seat {
            book: Arc::clone(book),
            player,
            phase: Phase::Waiting { until: Micros::ZERO, after: None },
            queue: PieceQueue::new(book, setup.seed, seat, &queue),
            hold: hold.map(|kind| Dealt { kind, facing: 0, column: (rules.well.width / 2) as u8 }),
            pad: Pad {
                handling: setup.handling.get(player).copied().unwrap_or_default(),
                ..Pad::default()
            },
            lines: 0,
            pieces: 0,
        };
        let mut well = Self {
            book: Arc::clone(book),
            stack: Stack::new(rules),
            targeter: Targeter::new(rules.players.targeting, setup.seed, players.start),
            seats: players.enumerate().map(seat).collect(),
            first_seat: 0,
            tally: Tally::new(rules.levels.start + handicap.levels),
            garbage: GarbageQueue::new(rules, setup.seed, handicap.attack),
            clearing: None,
            next_tick: rules.frames.length,
            fall_progress: 0,
            hang_until: book.time(rules.delays.first),
            ended: None,
            failure: None,
        };
        let origin = Origin::default();
        if let Some(cell) =
            setup.board.iter().find(|&&cell| !well.stack.fill(cell, Tile::Garbage, origin))
        {
            let cause = format!("the cell at {}, {} is outside the well", cell.col, cell.row);
            return Err(RuleError::new("board", cause));
        }
        for &(cell, letter) in &setup.letters {
            if let Some(kind) = book.kind_of(letter).filter(|_| well.stack.tile(cell).is_some()) {
                well.stack.fill(cell, Tile::Piece { kind, player: 0 }, origin);
            }
        }
        well.tally.set_shape(well.stack.height() as u32, well.stack.holes());
        let mut start = Moment::at(Micros::ZERO);
        let holes = well.garbage.take_dig_rows(rules, 0);
        if setup.board.is_empty() {
            well.raise(&holes, &mut start);
        }
        well.settle(&mut start);
        if !book.is_framed() {
            well.next_tick = well.hang_until + well.row_time(Micros::ZERO);
        }
        Ok(well)
    }

    /// The locked cells.
    pub fn stack(&self) -> &Stack {
        &self.stack
    }

    /// The players in it.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// Score, lines and level.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// Where a hard drop would stop the piece of `seats()[seat]`.
    pub fn ghost(&self, seat: usize) -> Option<Piece> {
        Some(self.slid(seat, self.seats.get(seat)?.piece()?, Offset::DOWN))
    }

    /// Where the next piece of `seats()[seat]` will appear, before any turn that is asked for.
    pub fn next_arrival(&self, seat: usize) -> Option<Piece> {
        Some(self.book.placed(self.seats.get(seat)?.next()?, seat, self.seats.len()))
    }

    /// When the piece of `seats()[seat]` locks if nothing moves it; `None` unless its lock delay is
    /// running.
    pub fn locks_at(&self, seat: usize) -> Option<Micros> {
        let seated = self.seats.get(seat).filter(|_| !self.book.rules.players.copied);
        seated.and_then(|_| self.lock_deadline(seat))
    }

    /// The whole lock delay at the present level.
    pub fn lock_delay(&self) -> Micros {
        self.book.lock_delay(self.tally.level)
    }

    /// The full rows, while a clear delay runs.
    pub fn clearing(&self) -> Option<Clearing> {
        self.clearing
    }

    /// Garbage rows waiting to enter, those that are still on their way included.
    pub fn incoming(&self) -> u32 {
        self.garbage.incoming()
    }

    /// The attacks that those rows belong to, oldest first.
    pub fn attacks(&self) -> impl Iterator<Item = &Incoming> {
        self.garbage.attacks()
    }

    /// When the next row of timed garbage is due, under rules that have it.
    pub fn next_rise(&self) -> Option<Micros> {
        self.garbage.next_rise().filter(|_| self.ended.is_none())
    }

    /// How its attacks find an opponent.
    pub fn aim(&self) -> Aim {
        self.targeter.aim
    }

    /// How long gravity takes over a row at the time `now`, at the present level.
    pub fn row_time(&self, now: Micros) -> Micros {
        self.book.row_time(self.tally.level, now)
    }

    /// The same at the level that so many more cleared rows would bring.
    pub fn row_time_after(&self, rows: u32, now: Micros) -> Micros {
        self.book.row_time(self.tally.level_with(&self.book.rules, rows), now)
    }

    /// Garbage rows sent, after cancelling.
    pub fn sent(&self) -> u32 {
        self.garbage.sent
    }

    /// The rule that ended play here. The winner of a versus game may have none.
    pub fn ending(&self) -> Option<Ending> {
        self.ended.map(|(_, ending)| ending)
    }

    /// When that was.
    pub fn ended_at(&self) -> Option<Micros> {
        self.ended.map(|(at, _)| at)
    }

    /// When the well must next be run; a time in the past means at once.
    pub(crate) fn next_due(&self) -> Option<Micros> {
        match self.ended {
            Some(_) => None,
            None if self.book.rules.players.copied => None,
            None if self.book.is_framed() => Some(self.next_tick),
            None => self.next_timer(),
        }
    }

    /// When something that a caller can see may next happen by itself.
    pub(crate) fn next_change(&self, now: Micros) -> Option<Micros> {
        let play = match self.ended {
            Some(_) => return None,
            None if self.book.rules.players.copied => None,
            None if self.book.is_framed() => self.next_eventful_frame(),
            None => self.next_timer(),
        };
        let arrival = self.attacks().map(|attack| attack.arrives).find(|&at| at > now);
        [play, arrival, self.next_fade(now)].into_iter().flatten().min()
    }

    /// This well as the only one of a game, with its players numbered from 0.
    pub(crate) fn renumbered(&self) -> Self {
        let mut well = self.clone();
        for (player, seat) in well.seats.iter_mut().enumerate() {
            seat.player = player;
        }
        well
    }

    pub(crate) fn run_due(&mut self, moment: &mut Moment) {
        if self.book.is_framed() { self.run_frame(moment) } else { self.run_timers(moment) }
    }

    pub(crate) fn act(&mut self, seat: usize, action: Action, moment: &mut Moment) {
        match action {
            _ if self.ended.is_some() => {}
            Action::SetHandling(handling) => self.seats[seat].pad.handling = handling,
            Action::Aim(aim) => {
                if self.book.rules.players.targeting == Targeting::Chosen {
                    self.targeter.aim = aim;
                }
            }
            Action::Receive(delivery) => self.deliver(delivery, moment),
            Action::Resign => self.resign(seat, moment),
            Action::Copy(copied) if self.book.rules.players.copied => {
                self.copy(seat, copied, moment)
            }
            Action::Copy(_) => {}
            _ if self.book.rules.players.copied => {}
            _ if self.book.is_framed() => self.latch(seat, action),
            _ => self.act_now(seat, action, moment),
        }
    }

    pub(crate) fn end(&mut self, ending: Ending, moment: &mut Moment) {
        if self.ended.is_none() {
            self.ended = Some((moment.now, ending));
            self.finish_clearing(moment);
            moment.report(self.seats[0].player, EventKind::Ended(ending));
        }
    }

    /// Seat indices, in the order that they act at one instant.
    fn order(&self) -> impl Iterator<Item = usize> + use<> {
        let (first, count) = (self.first_seat, self.seats.len());
        (first..count).chain(0..first)
    }

    /// The seat's piece, unless the well is waiting or done.
    fn movable(&self, seat: usize) -> Option<Piece> {
        self.seats[seat].piece().filter(|_| self.clearing.is_none() && self.ended.is_none())
    }

    /// Whether `piece`, which must be between the walls, overlaps another seat's live piece.
    fn hits_partner(&self, seat: usize, piece: &Piece) -> bool {
        let partners = self.seats.iter().enumerate().filter(|&(other, _)| other != seat);
        partners.filter_map(|(_, other)| other.piece()).any(|other| other.overlaps(piece))
    }

    fn is_free(&self, seat: usize, piece: &Piece) -> bool {
        self.stack.fits(piece) && !self.hits_partner(seat, piece)
    }

    fn can_move(&self, seat: usize, by: Offset) -> bool {
        self.movable(seat).is_some_and(|piece| self.is_free(seat, &piece.shifted(by)))
    }

    /// On the stack or the floor. Another live piece is no support.
    fn is_resting(&self, seat: usize) -> bool {
        self.movable(seat).is_some_and(|piece| !self.stack.fits(&piece.shifted(Offset::DOWN)))
    }

    fn slid(&self, seat: usize, mut piece: Piece, by: Offset) -> Piece {
        while self.is_free(seat, &piece.shifted(by)) {
            piece = piece.shifted(by);
        }
        piece
    }
}

impl Checksum for Well {
    fn checksum(&self) -> u64 {
        let Self {
            book,
            stack,
            seats,
            first_seat,
            tally,
            garbage,
            targeter,
            clearing,
            next_tick,
            fall_progress,
            hang_until,
            ended,
            failure,
        } = self;
        record(&[
            stack,
            seats,
            first_seat,
            tally,
            garbage,
            &targeter.last,
            clearing,
            next_tick,
            fall_progress,
            hang_until,
            ended,
            targeter,
            failure,
            &tally.counts_in_use(&book.rules),
        ])
    }
}

impl Checksum for Clearing {
    fn checksum(&self) -> u64 {
        let Self { rows, since, until, earlier } = self;
        record(&[rows, since, until, earlier])
    }
}
