//! A piece's way into the well and out of play: spawn, lock, clear, garbage, and the next spawn.

use super::{Clearing, Failure, LEAST_WAIT, Well};
use crate::event::{Ending, EventKind, Lock, Moment};
use crate::lock::LockTimer;
use crate::piece::{Cell, Dealt, Offset, Piece};
use crate::rules::{Attacks, Count, LockRule};
use crate::seat::{Live, LockCause, Phase};
use crate::spin::Spin;
use crate::stack::{Origin, RowSet, Tile};
use crate::time::Micros;
use crate::turning;

impl Well {
    /// After any change: brings in the pieces that are due and starts or stops each lock timer.
    pub(super) fn settle(&mut self, moment: &mut Moment) {
        for seat in self.order() {
            if let Phase::Waiting { until, after } = self.seats[seat].phase
                && until <= moment.now
                && self.can_enter(seat)
            {
                self.bring_next(seat, after, moment);
            }
        }
        for seat in self.order() {
            let resting = self.is_resting(seat);
            if let Some(live) = self.seats[seat].live_mut() {
                live.timer.set_resting(resting, moment.now);
            }
        }
    }

    fn bring_next(&mut self, seat: usize, after: Option<LockCause>, moment: &mut Moment) {
        let Some(dealt) = self.seats[seat].take_next() else { return };
        if after.is_some() {
            let level = self.tally.level;
            self.tally.count_arrival(&self.book.rules, moment.now);
            self.report_level(seat, level, moment);
        }
        let is_held =
            self.take_initial_hold(seat) && self.swap_with_hold(seat, dealt, after, moment);
        if !is_held {
            self.spawn(seat, dealt, after, moment);
        }
    }

    /// False while the well waits, or a live piece covers the place of the seat's next one, or it
    /// has no next one.
    pub(super) fn can_enter(&self, seat: usize) -> bool {
        let has_room = || self.seats[seat].next().is_some_and(|next| self.has_room_for(seat, next));
        self.clearing.is_none() && self.ended.is_none() && has_room()
    }

    /// Whether no live piece covers the place where `dealt` would appear.
    pub(super) fn has_room_for(&self, seat: usize, dealt: Dealt) -> bool {
        !self.hits_partner(seat, &self.entry_place(seat, dealt))
    }

    /// Where `dealt` would appear: in its usual place, unless the clutch lifts it clear of the stack.
    fn entry_place(&self, seat: usize, dealt: Dealt) -> Piece {
        let usual = self.book.placed(dealt, seat, self.seats.len());
        if !self.book.rules.top_out.clutch || self.tally.clears_in_a_row() == 0 {
            return usual;
        }
        let rows = usual.corner.row..=self.book.far_corner(usual).row;
        let mut places = rows.map(|row| Piece { corner: Cell { row, ..usual.corner }, ..usual });
        places.find(|piece| self.stack.fits(piece)).unwrap_or(usual)
    }

    pub(super) fn spawn(
        &mut self,
        seat: usize,
        dealt: Dealt,
        after: Option<LockCause>,
        moment: &mut Moment,
    ) {
        let mut piece = self.entry_place(seat, dealt);
        if let Some(turn) = self.take_initial_turn(seat) {
            let turned = self.book.turned(piece, turn);
            piece = if self.is_free(seat, &turned) { turned } else { piece };
        }
        let (rules, fits) = (&self.book.rules, self.stack.fits(&piece));
        if !fits && rules.top_out.block_out {
            self.seats[seat].phase = Phase::Waiting { until: moment.now, after };
            return self.end(Ending::BlockOut, moment);
        }
        if fits && rules.spawn.step_down && self.is_free(seat, &piece.shifted(Offset::DOWN)) {
            piece = piece.shifted(Offset::DOWN);
        }
        self.seats[seat].phase = Phase::Falling(Live {
            piece,
            dealt,
            timer: LockTimer::new(piece.corner.row),
            turned: None,
            came_by_hold: false,
            arrived: moment.now,
            after,
            soft_rows: 0,
            soft_frames: 0,
        });
        moment.report(self.seats[seat].player, EventKind::Spawned(piece));
        if self.book.is_framed() {
            self.start_framed_piece(seat);
        } else {
            self.start_timed_piece(seat, after.is_some(), moment.now);
        }
    }

    pub(super) fn lock_deadline(&self, seat: usize) -> Option<Micros> {
        let (lock, live) = (&self.book.rules.lock, self.seats[seat].live()?);
        let delay = self.book.lock_delay(self.tally.level);
        Some(live.timer.deadline(lock, delay)?.max(live.arrived + LEAST_WAIT))
    }

    pub(super) fn lock_expired(&mut self, moment: &mut Moment) {
        self.settle(moment);
        for seat in self.order() {
            if self.lock_deadline(seat).is_some_and(|deadline| deadline <= moment.now) {
                self.lock_if_resting(seat, LockCause::Itself, moment);
            }
        }
    }

    /// Whether [`Well::pull`] would move or lock a piece, under rules that have gravity.
    pub(super) fn gravity_can_act(&self) -> bool {
        let rules = &self.book.rules;
        let locks =
            || rules.lock.rule == LockRule::BlockedFall && self.order().any(|s| self.is_resting(s));
        rules.gravity.on && (self.unsupported().contains(&true) || locks())
    }

    /// One row of gravity, which under some rules locks the pieces that it cannot move.
    pub(super) fn pull(&mut self, moment: &mut Moment) -> bool {
        if self.book.rules.lock.rule == LockRule::BlockedFall {
            // A piece that one of these locks comes to hold up gets its own fall first.
            let resting: Vec<usize> = self.order().filter(|&seat| self.is_resting(seat)).collect();
            for seat in resting {
                self.lock_if_resting(seat, LockCause::Itself, moment);
            }
        }
        self.fall()
    }

    /// Leaves the seat waiting; `settle` brings its next piece.
    pub(super) fn lock_if_resting(&mut self, seat: usize, cause: LockCause, moment: &mut Moment) {
        let Some(&live) = self.seats[seat].live().filter(|_| self.is_resting(seat)) else { return };
        let topped_out = self.top_out_by(live.piece);
        let level = self.tally.level;
        let lock = self.stamp(seat, live, moment.now);
        moment.report(self.seats[seat].player, EventKind::Locked(lock));
        self.report_level(seat, level, moment);
        self.first_seat = (self.first_seat + 1) % self.seats.len();

        let (cleared, level) = (lock.rows.count() > 0, self.tally.level);
        let resume = if cleared { self.book.clear_end(moment.now, level) } else { moment.now };
        let until = resume + self.book.entry_delay(live.piece, level);
        self.seats[seat].phase = Phase::Waiting { until, after: Some(cause) };
        self.clearing =
            Some(Clearing { rows: lock.rows, since: moment.now, until: resume, earlier: 0 });
        self.clear_due_rows(moment);

        if self.is_forbidden(&lock) {
            self.fail(Failure::OtherClear, moment);
        } else if self.has_met_goal()
            && (self.book.rules.fail.spare_winner || !self.has_too_many_holes())
        {
            self.end(Ending::Goal, moment);
        } else if self.has_met_goal() {
            self.fail(Failure::Limit(Count::Holes), moment);
        } else if let Some(ending) = topped_out {
            self.end(ending, moment);
        } else {
            self.exchange_garbage(seat, &lock, moment);
            self.judge(moment);
        }
    }

    /// A clear attacks, and any other lock lets waiting rows in.
    fn exchange_garbage(&mut self, seat: usize, lock: &Lock, moment: &mut Moment) {
        let rules = &self.book.rules;
        if rules.players.copied {
            self.copy_garbage(seat, moment);
        } else if lock.rows.count() > 0 {
            let rows = self.garbage.attack(rules, lock.attacks, self.tally.pieces);
            if rows > 0 {
                moment.report(self.seats[seat].player, EventKind::Cancelled { rows });
            }
        } else {
            let mut holes = self.garbage.take_dig_rows(rules, self.tally.garbage_lines);
            holes.extend(self.garbage.take_batch(rules, moment.now));
            self.raise(&holes, moment);
        }
    }

    fn report_level(&self, seat: usize, before: u32, moment: &mut Moment) {
        if self.tally.level > before {
            moment.report(self.seats[seat].player, EventKind::LevelRose(self.tally.level));
        }
    }

    fn top_out_by(&self, piece: Piece) -> Option<Ending> {
        let rules = &self.book.rules;
        let visible = rules.well.height as i32;
        if !self.stack.fits(&piece) {
            Some(Ending::BlockOut)
        } else if rules.top_out.lock_out && piece.corner.row >= visible {
            Some(Ending::LockOut)
        } else if rules.top_out.top_row && piece.top() >= visible - 1 {
            Some(Ending::TopRow)
        } else {
            None
        }
    }

    /// Writes the piece into the stack and scores it.
    fn stamp(&mut self, seat: usize, live: Live, now: Micros) -> Lock {
        let (rules, piece) = (&self.book.rules, live.piece);
        let spin_of = |turned| turning::spin(&rules.scoring, &self.stack, piece, turned);
        let spin = live.turned.map_or(Spin::None, spin_of);
        let overlapped = !self.stack.fits(&piece);
        let tucked = piece.cells().any(|cell| self.stack.covers(cell));
        let tile = Tile::Piece { kind: piece.kind, player: self.seats[seat].player as u8 };
        let origin = Origin { piece: self.tally.pieces + 1, at: now };
        for cell in piece.cells() {
            if !rules.well.spill || cell.row < rules.well.height as i32 {
                self.stack.fill(cell, tile, origin);
            }
        }

        let rows = if overlapped { RowSet::default() } else { self.stack.full_rows() };
        let aftermath = self.stack.aftermath(rows, rules.gravity.cascade);
        let perfect = rows.count() > 0 && aftermath.height == 0;
        let mut lock = Lock {
            piece,
            spin,
            tucked,
            rows,
            points: 0,
            combo: 0,
            back_to_back: 0,
            perfect,
            attack: 0,
            attacks: Attacks::default(),
            surge: 0,
            cascaded: aftermath.later.iter().sum(),
            garbage_lines: aftermath.garbage_rows,
            kinds: self.stack.kinds_in(rows),
        };
        if rules.scoring.soft_unbroken {
            let points = u64::from(live.soft_rows) * u64::from(rules.scoring.soft_drop);
            self.tally.add(&rules.scoring, points);
        }
        self.tally.count_lock(rules, &mut lock, &aftermath, live.soft_frames, now);
        if rules.players.copied {
            lock.attack = self.garbage.exchange.attack;
            lock.attacks = [0, 0, 0, lock.attack, 0];
        }
        self.seats[seat].lines += lock.lines();
        self.seats[seat].pieces += 1;
        lock
    }

    /// Takes out the full rows whose delay is over.
    pub(super) fn clear_due_rows(&mut self, moment: &mut Moment) {
        while self.clearing.is_some_and(|clearing| clearing.until <= moment.now) {
            self.clear_rows(moment);
        }
    }

    /// Takes out the full rows, and all that their cascade fills, with no delay.
    pub(super) fn finish_clearing(&mut self, moment: &mut Moment) {
        while self.clearing.is_some() {
            self.clear_rows(moment);
        }
    }

    /// One step of a clear. If a cascade fills more rows, the well waits again for those.
    fn clear_rows(&mut self, moment: &mut Moment) {
        let Some(done) = self.clearing.take() else { return };
        let rows = self.stack.clear(done.rows, self.book.rules.gravity.cascade);
        // A live piece is connected and in no full row, so it is wholly above or below each one and
        // can move down with the stack around it.
        self.carry_live_pieces(|piece| -done.rows.count_below(piece.corner.row));
        if rows.count() == 0 {
            return;
        }
        let until = self.book.clear_end(moment.now, self.tally.level);
        self.clearing =
            Some(Clearing { rows, since: moment.now, until, earlier: done.earlier + 1 });
        // Only a well with one seat cascades.
        if let Phase::Waiting { until: entry, .. } = &mut self.seats[0].phase {
            *entry += until - done.until;
        }
        moment.report(self.seats[0].player, EventKind::Cascaded { rows, step: done.earlier + 2 });
    }

    pub(super) fn carry_live_pieces(&mut self, rows_up: impl Fn(&Piece) -> i32) {
        for live in self.seats.iter_mut().filter_map(|seat| seat.live_mut()) {
            let rows = rows_up(&live.piece);
            live.piece.corner.row += rows;
            live.timer.carried(rows);
        }
    }
}
