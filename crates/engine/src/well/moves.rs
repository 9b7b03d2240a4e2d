//! What can be done to a live piece: shift, turn, lower, drop and hold.

use super::Well;
use crate::event::{EventKind, Moment};
use crate::input::Move;
use crate::landing::Landing;
use crate::limits;
use crate::piece::{Dealt, Offset, Piece};
use crate::seat::{LockCause, Phase};
use crate::turning::{self, Turned};

/// Why a piece goes down, which decides its points.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Descent {
    Gravity,
    Soft,
    Hard,
}

impl Well {
    pub(crate) fn play(&mut self, seat: usize, step: Move, moment: &mut Moment) {
        self.skip_delays(moment);
        match step {
            Move::Left => _ = self.shift(seat, Offset::LEFT, moment),
            Move::Right => _ = self.shift(seat, Offset::RIGHT, moment),
            Move::Down => _ = self.lower(seat, Descent::Soft),
            Move::WallLeft => self.slide(seat, Offset::LEFT, moment),
            Move::WallRight => self.slide(seat, Offset::RIGHT, moment),
            Move::Sonic => while self.lower(seat, Descent::Soft) {},
            Move::Cw => self.turn(seat, 1, moment),
            Move::Half => self.turn(seat, 2, moment),
            Move::Ccw => self.turn(seat, 3, moment),
            Move::Hold => self.hold(seat, moment),
            Move::Drop => self.hard_drop(seat, moment),
        }
        self.skip_delays(moment);
    }

    pub(crate) fn land(&mut self, seat: usize, landing: Landing, moment: &mut Moment) {
        let is_live = self.movable(seat).is_some_and(|live| live.kind == landing.piece.kind);
        if is_live && self.is_free(seat, &landing.piece) {
            self.put(seat, landing.piece, landing.turned);
            self.hard_drop(seat, moment);
            self.skip_delays(moment);
        }
    }

    fn skip_delays(&mut self, moment: &mut Moment) {
        self.finish_clearing(moment);
        for seat in &mut self.seats {
            if let Phase::Waiting { until, .. } = &mut seat.phase {
                *until = moment.now;
            }
        }
        self.settle(moment);
    }

    /// Returns whether the piece moved.
    pub(super) fn shift(&mut self, seat: usize, by: Offset, moment: &mut Moment) -> bool {
        let Some(from) = self.movable(seat) else { return false };
        let to = from.shifted(by);
        let free = self.is_free(seat, &to);
        if free {
            self.put(seat, to, None);
            moment.report(self.seats[seat].player, EventKind::Shifted { from, to });
        }
        free
    }

    /// A slide of any length is one move.
    pub(super) fn slide(&mut self, seat: usize, by: Offset, moment: &mut Moment) {
        let Some(from) = self.movable(seat) else { return };
        let to = self.slid(seat, from, by);
        if to != from {
            self.put(seat, to, None);
            moment.report(self.seats[seat].player, EventKind::Shifted { from, to });
        }
    }

    pub(super) fn turn(&mut self, seat: usize, quarters: u8, moment: &mut Moment) {
        let allowed = quarters != 2 || self.book.rules.controls.half_turn;
        let Some(from) = self.movable(seat).filter(|_| allowed) else { return };
        let may_lift = self.seats[seat].live().is_some_and(|live| live.timer.may_lift());
        let free = |to: &Piece| self.is_free(seat, to) && (may_lift || !to.is_above(&from));
        if let Some((to, turned)) = turning::turn(&self.book, &self.stack, free, from, quarters) {
            self.put(seat, to, Some(turned));
            if self.book.rules.uses_handling() {
                self.seats[seat].pad.cut_das(moment.now);
            }
            let kicked = to != self.book.turned(from, quarters);
            moment.report(self.seats[seat].player, EventKind::Turned { from, to, kicked });
        }
    }

    fn put(&mut self, seat: usize, piece: Piece, turned: Option<Turned>) {
        if let Some(live) = self.seats[seat].live_mut() {
            live.timer.moved(&self.book.rules.lock, piece.corner.row, piece.is_above(&live.piece));
            live.piece = piece;
            live.turned = turned;
        }
    }

    /// One row down, if that is free.
    pub(super) fn lower(&mut self, seat: usize, why: Descent) -> bool {
        let free = self.can_move(seat, Offset::DOWN);
        if free {
            self.descend(seat, why);
        }
        free
    }

    fn descend(&mut self, seat: usize, why: Descent) {
        let rules = &self.book.rules;
        let Some(live) = self.seats[seat].live_mut() else { return };
        live.piece = live.piece.shifted(Offset::DOWN);
        live.turned = None;
        live.timer.fell(&rules.lock, live.piece.corner.row);
        live.soft_rows += u32::from(why == Descent::Soft);
        let points = match why {
            Descent::Soft if !rules.scoring.soft_unbroken => rules.scoring.soft_drop,
            Descent::Hard => rules.scoring.hard_drop,
            Descent::Soft | Descent::Gravity => 0,
        };
        self.tally.add(&rules.scoring, u64::from(points) + u64::from(rules.scoring.fall));
    }

    /// By seat: whether gravity would move its piece. It moves every piece that the stack does
    /// not hold up, directly or through others, so that interlocked pieces never hang.
    pub(super) fn unsupported(&self) -> [bool; limits::PLAYERS as usize] {
        let count = self.seats.len();
        let mut loose = std::array::from_fn(|seat| {
            seat < count && self.movable(seat).is_some() && !self.is_resting(seat)
        });
        for _ in 1..count {
            for seat in 0..count {
                let Some(piece) = self.seats[seat].piece() else { continue };
                let below = piece.shifted(Offset::DOWN);
                let firm = (0..count).filter(|&other| !loose[other]);
                if firm.filter_map(|other| self.seats[other].piece()).any(|p| p.overlaps(&below)) {
                    loose[seat] = false;
                }
            }
        }
        loose
    }

    /// One row of gravity for the whole well. Returns whether anything fell.
    pub(super) fn fall(&mut self) -> bool {
        let loose = self.unsupported();
        for seat in self.order().filter(|&seat| loose[seat]) {
            self.descend(seat, Descent::Gravity);
        }
        loose.contains(&true)
    }

    /// Locks only on the stack or the floor; on another live piece it just stops.
    pub(super) fn hard_drop(&mut self, seat: usize, moment: &mut Moment) {
        let Some(from) = self.movable(seat) else { return };
        let to = self.slid(seat, from, Offset::DOWN);
        for _ in to.corner.row..from.corner.row {
            self.descend(seat, Descent::Hard);
        }
        moment.report(self.seats[seat].player, EventKind::Dropped { from, to });
        self.lock_if_resting(seat, LockCause::HardDrop, moment);
    }

    pub(super) fn hold(&mut self, seat: usize, moment: &mut Moment) {
        let place = &self.seats[seat];
        let allowed = self.movable(seat).is_some() && place.can_hold();
        if let Some(outgoing) = place.live().filter(|_| allowed).map(|live| live.dealt) {
            self.swap_with_hold(seat, outgoing, None, moment);
        }
    }

    /// Puts `outgoing` into hold, and brings in the piece that was there or else the next. Returns
    /// false, changing nothing, if there is none or a live piece covers its place.
    pub(super) fn swap_with_hold(
        &mut self,
        seat: usize,
        outgoing: Dealt,
        after: Option<LockCause>,
        moment: &mut Moment,
    ) -> bool {
        let incoming = self.seats[seat].hold.or(self.seats[seat].queue.peek());
        let Some(incoming) = incoming.filter(|&dealt| self.has_room_for(seat, dealt)) else {
            return false;
        };
        let place = &mut self.seats[seat];
        if place.hold.replace(outgoing).is_none() {
            place.queue.take(&self.book);
        }
        moment.report(place.player, EventKind::Held);
        self.spawn(seat, incoming, after, moment);
        if let Some(live) = self.seats[seat].live_mut() {
            live.came_by_hold = true;
        }
        true
    }
}
