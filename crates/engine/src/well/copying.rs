//! A game that was played in another program, under [copied](crate::rules::Players::copied) rules.
//! The walls, kicks, spins and clears are the engine's. Its timing and its garbage are told to it.

use std::sync::Arc;

use super::Well;
use super::moves::Descent;
use crate::event::{EventKind, Moment};
use crate::input::Copied;
use crate::limits;
use crate::lock::LockTimer;
use crate::rulebook::Rulebook;

impl Well {
    pub(super) fn copy(&mut self, seat: usize, copied: Copied, moment: &mut Moment) {
        let width = self.stack.width() as u32;
        match copied {
            Copied::Move(step) => self.play(seat, step, moment),
            Copied::Fall => _ = self.lower(seat, Descent::Gravity),
            Copied::Hole(col) if self.garbage.holes.len() < *limits::HEIGHT.end() as usize => {
                self.garbage.holes.push((col % width) as usize);
            }
            Copied::Hole(_) => {}
            Copied::Attack(exchange) => self.garbage.exchange = exchange,
            Copied::Score(score) => self.tally.score = score,
            Copied::Level(level) => {
                self.tally.set_level(level);
                moment.report(self.seats[seat].player, EventKind::LevelRose(level));
            }
        }
    }

    /// After a lock, does with the garbage what it was told to.
    pub(super) fn copy_garbage(&mut self, seat: usize, moment: &mut Moment) {
        let (rows, holes) = self.garbage.take_copied();
        if rows > 0 {
            moment.report(self.seats[seat].player, EventKind::Cancelled { rows });
        }
        self.raise(&holes, moment);
    }

    /// Goes on under another copy of its rules, with its timers started afresh.
    pub(crate) fn take_over(&mut self, book: &Arc<Rulebook>, moment: &mut Moment) {
        let was_copied = std::mem::replace(&mut self.book, book.clone()).rules.players.copied;
        for seat in &mut self.seats {
            seat.book = book.clone();
            if let Some(live) = seat.live_mut().filter(|_| was_copied) {
                live.timer = LockTimer::new(live.piece.corner.row);
            }
        }
        if was_copied {
            self.next_tick = moment.now + self.row_time(moment.now);
            self.settle(moment);
        }
    }
}
