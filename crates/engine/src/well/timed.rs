//! Play in continuous time: a button acts the instant it is pressed, by each player's handling.
//!
//! A timer that could change nothing is not scheduled, so a piece at rest against a wall costs no
//! work however fast gravity and repeating are.

use super::moves::Descent;
use super::{LEAST_WAIT, Well};
use crate::event::Moment;
use crate::input::{Action, Button};
use crate::piece::Offset;
use crate::rules::{LockRule, SoftDrop};
use crate::seat::{LockCause, Phase, quarters, sideways};
use crate::time::Micros;

/// A second hard drop this soon, with no other press between, is a bouncing switch.
const BOUNCE: Micros = Micros::from_ms(40);
/// The slowest gravity that soft drop multiplies, for a player whose handling has a floor.
const FLOOR_ROW_TIME: Micros = Micros(1_000_000 / 3);

impl Well {
    pub(super) fn act_now(&mut self, seat: usize, action: Action, moment: &mut Moment) {
        let now = moment.now;
        self.skip_idle_ticks(now + Micros(1));
        self.keep_for_next_piece(seat, action);
        let pad = &mut self.seats[seat].pad;
        match action {
            Action::Press(button) if pad.press(button) => self.first_press(seat, button, moment),
            Action::Tap(button) => self.first_press(seat, button, moment),
            Action::Charge(button) if pad.press(button) => match button {
                Button::Left | Button::Right => pad.next_shift = now,
                Button::Soft => pad.next_soft = now,
                _ if now == Micros::ZERO && self.acts_on_first_piece(seat, button) => {
                    self.first_press(seat, button, moment);
                }
                _ => {}
            },
            Action::Release(button) => {
                if pad.release(button) {
                    let wait = if pad.handling.recharge { pad.handling.das } else { Micros::ZERO };
                    pad.next_shift = now + wait.max(pad.handling.arr);
                }
                if let Some(live) = self.seats[seat].live_mut().filter(|_| button == Button::Soft) {
                    live.soft_rows = 0;
                }
            }
            _ => {}
        }
        self.settle(moment);
    }

    /// What a press does at once, before any repeat.
    fn first_press(&mut self, seat: usize, button: Button, moment: &mut Moment) {
        let now = moment.now;
        if button != Button::Hard
            && let Some(live) = self.seats[seat].live_mut()
        {
            live.after = live.after.filter(|&cause| cause != LockCause::HardDrop);
        }
        let pad = &mut self.seats[seat].pad;
        if let Some(by) = sideways(button) {
            pad.next_shift = now + pad.handling.das;
            self.shift(seat, by, moment);
        } else if let Some(quarters) = quarters(button) {
            self.turn(seat, quarters, moment);
        } else if button == Button::Soft {
            self.soft_drop(seat, now);
            self.wait_before_stepping(seat, now);
        } else if button == Button::Hold {
            self.hold(seat, moment);
        } else if self.book.rules.controls.hard_drop && !self.is_guarded(seat, now) {
            self.hard_drop(seat, moment);
        }
    }

    fn is_guarded(&self, seat: usize, now: Micros) -> bool {
        let guard = self.seats[seat].pad.handling.drop_guard;
        self.seats[seat].live().is_some_and(|live| match live.after {
            Some(LockCause::Itself) => now < live.arrived + guard,
            Some(LockCause::HardDrop) => now < live.arrived + guard.min(BOUNCE),
            None => false,
        })
    }

    fn soft_drop(&mut self, seat: usize, now: Micros) {
        let row_time = self.row_time(now);
        let pad = &mut self.seats[seat].pad;
        let base = if pad.handling.sdf_floor { row_time.min(FLOOR_ROW_TIME) } else { row_time };
        // With no time between steps, the timer runs again at once until the piece lands.
        pad.next_soft = now + Micros(base.0.checked_div(pad.handling.sdf.into()).unwrap_or(0));
        let speeds_gravity = self.book.rules.controls.soft_drop == SoftDrop::Speed;
        if self.lower(seat, Descent::Soft) && self.seats.len() == 1 && speeds_gravity {
            self.next_tick = now + row_time;
        } else if now < self.hang_until {
            self.next_tick = self.next_tick.min(now + row_time);
        }
        if self.is_resting(seat) {
            self.wait_before_stepping(seat, now);
        }
    }

    /// Gives the player time to let go of a stepping soft drop: after the press, on landing and
    /// when a piece arrives.
    fn wait_before_stepping(&mut self, seat: usize, now: Micros) {
        let pad = &mut self.seats[seat].pad;
        if self.book.rules.controls.soft_drop == SoftDrop::Step {
            pad.next_soft = pad.next_soft.max(now + pad.handling.das.max(LEAST_WAIT));
        }
    }

    pub(super) fn start_timed_piece(&mut self, seat: usize, follows_lock: bool, now: Micros) {
        if self.seats.len() == 1 {
            self.next_tick = now + self.row_time(now);
        }
        self.seats[seat].pad.cut_das(now);
        if follows_lock {
            let pad = &mut self.seats[seat].pad;
            let guarded_until = now + pad.handling.carry_guard;
            pad.next_shift = pad.next_shift.max(guarded_until);
            pad.next_soft = pad.next_soft.max(guarded_until);
            self.wait_before_stepping(seat, now);
        }
    }

    fn shift_due(&self, seat: usize) -> Option<(Micros, Offset)> {
        let pad = &self.seats[seat].pad;
        let by = pad.direction.and_then(sideways)?;
        self.can_move(seat, by).then_some((pad.next_shift, by))
    }

    fn soft_due(&self, seat: usize) -> Option<Micros> {
        let rules = &self.book.rules;
        let pad = &self.seats[seat].pad;
        let locks = || {
            rules.lock.rule == LockRule::BlockedFall
                && rules.controls.soft_drop == SoftDrop::Step
                && self.is_resting(seat)
        };
        let acts = pad.held.has(Button::Soft) && (self.can_move(seat, Offset::DOWN) || locks());
        acts.then_some(pad.next_soft)
    }

    pub(super) fn next_timer(&self) -> Option<Micros> {
        if let Some(clearing) = self.clearing {
            return Some(clearing.until);
        }
        let of_seat = |seat: usize| match self.seats[seat].phase {
            Phase::Waiting { until, .. } => self.can_enter(seat).then_some(until),
            Phase::Falling(_) => {
                let shift = self.shift_due(seat).map(|(at, _)| at);
                [shift, self.soft_due(seat), self.lock_deadline(seat)].into_iter().flatten().min()
            }
        };
        let gravity = self.gravity_can_act().then_some(self.next_tick);
        self.order().filter_map(of_seat).chain(gravity).chain(self.next_rise()).min()
    }

    /// Moves the gravity clock on to its first tick at or after `time`, keeping its phase.
    fn skip_idle_ticks(&mut self, time: Micros) {
        if self.next_tick < time {
            let row_time = self.row_time(time);
            self.next_tick += Micros((time - self.next_tick).0.next_multiple_of(row_time.0));
        }
    }

    pub(super) fn run_timers(&mut self, moment: &mut Moment) {
        let now = moment.now;
        self.skip_idle_ticks(now);
        self.clear_due_rows(moment);
        self.raise_timed_rows(moment);
        for seat in self.order() {
            if let Some((_, by)) = self.shift_due(seat).filter(|&(at, _)| at <= now) {
                let pad = &mut self.seats[seat].pad;
                pad.next_shift = now + pad.handling.arr;
                match pad.handling.arr {
                    Micros::ZERO => self.slide(seat, by, moment),
                    _ => _ = self.shift(seat, by, moment),
                }
            }
            match self.soft_due(seat).filter(|&at| at <= now) {
                Some(_) if self.can_move(seat, Offset::DOWN) => self.soft_drop(seat, now),
                Some(_) => self.lock_if_resting(seat, LockCause::Itself, moment),
                None => {}
            }
        }
        if self.next_tick == now {
            self.next_tick += self.row_time(now);
            if self.book.rules.gravity.on {
                self.pull(moment);
            }
        }
        self.lock_expired(moment);
        self.settle(moment);
    }
}
