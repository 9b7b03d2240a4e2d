//! One player's garbage as TETR.IO keeps it: what waits, what has crossed on the way, and the holes.

use std::collections::VecDeque;

use fourfall_engine::{Exchange, Lehmer};

use crate::file::Attack;
use crate::options::Options;

const COLUMNS: u32 = 10;
/// More than any well can take or any game can send, which keeps sums small.
const MOST_ROWS: u32 = 1000;
const MOST_ATTACKS: usize = 1000;
const CERTAIN: u32 = 1_000_000_000;

struct Waiting {
    attack: Attack,
    /// The frame at which it may enter, once it has been confirmed.
    arrives: u32,
}

pub struct Garbage<'a> {
    options: &'a Options,
    /// Oldest first.
    waiting: VecDeque<Waiting>,
    /// The rows of each attack that was sent and that the opponent may not have seen, by its id.
    unseen: VecDeque<(u32, u32)>,
    attacks_sent: u32,
    rows_sent: u32,
    lehmer: Lehmer,
    hole: Option<u32>,
    /// It has just been drawn, and no row has used it.
    is_hole_new: bool,
}

impl<'a> Garbage<'a> {
    pub fn new(options: &'a Options) -> Self {
        Self {
            options,
            waiting: VecDeque::new(),
            unseen: VecDeque::new(),
            attacks_sent: 0,
            rows_sent: 0,
            lehmer: Lehmer::new(options.seed as u64),
            hole: None,
            is_hole_new: false,
        }
    }

    /// Returns how many of its rows wait, after those that it crossed have cancelled theirs.
    pub fn receive(&mut self, mut attack: Attack) -> u32 {
        attack.rows =
            if self.waiting.len() < MOST_ATTACKS { attack.rows.min(MOST_ROWS) } else { 0 };
        if let Some(seen) = attack.seen.filter(|_| self.options.cancels_crossing()) {
            while attack.rows > 0
                && let Some((id, own)) = self.unseen.front_mut()
            {
                let crossed = if *id > seen { attack.rows.min(*own) } else { 0 };
                attack.rows -= crossed;
                *own -= crossed;
                if *id <= seen || *own == 0 {
                    self.unseen.pop_front();
                }
            }
        }
        if attack.rows > 0 {
            self.waiting.push_back(Waiting { attack, arrives: u32::MAX });
        }
        attack.rows
    }

    pub fn confirm(&mut self, id: u32, frame: u32) {
        if let Some(own) = self.waiting.iter_mut().find(|own| own.attack.id == id) {
            own.arrives = frame.saturating_add(self.options.garbagespeed);
        }
    }

    /// Sets each of a clear's attacks against what waits, and sends the rest. `piece` counts from 1.
    pub fn attack(&mut self, attacks: &[f64], piece: u32) -> Exchange {
        let mut exchange = Exchange::default();
        for &exact in attacks {
            let rounds_up = self.options.roundmode == "rng"
                && exact.fract() > 0.0
                && self.happens(exact.fract());
            let rows = (exact as u32).min(MOST_ROWS) + u32::from(rounds_up);
            let waiting: u32 = self.waiting.iter().map(|own| own.attack.rows).sum();
            let is_doubled = piece <= self.options.openerphase && waiting >= self.rows_sent;
            let cancelled = waiting.min(if is_doubled { 2 * rows } else { rows });
            for _ in 0..cancelled {
                self.take_row();
            }
            let sent = rows.saturating_sub(waiting);
            if sent > 0 {
                self.attacks_sent += 1;
                self.rows_sent = self.rows_sent.saturating_add(sent);
                self.unseen.push_back((self.attacks_sent, sent));
            }
            exchange.attack += rows;
            exchange.cancelled += cancelled;
            exchange.sent += sent;
        }
        exchange
    }

    /// The holes of the rows that enter after a lock at that frame, top row first.
    pub fn enter(&mut self, frame: u32) -> Vec<u32> {
        self.waiting.make_contiguous().sort_by_key(|own| own.arrives);
        let mut holes = Vec::new();
        while holes.len() < self.options.cap(frame)
            && let Some(given) =
                self.waiting.front().filter(|own| own.arrives <= frame).map(|own| own.attack.hole)
        {
            let moves = self.hole.is_none() || self.happens(self.options.messiness_inner);
            if moves && !self.is_hole_new {
                self.draw_hole();
            }
            self.is_hole_new = false;
            holes.extend(given.or(self.hole));
            self.take_row();
        }
        holes
    }

    /// The oldest. The last of an attack may move the hole, whether it entered or was cancelled.
    fn take_row(&mut self) {
        self.waiting[0].attack.rows -= 1;
        if self.waiting[0].attack.rows == 0 {
            self.waiting.pop_front();
            if self.happens(self.options.messiness_change) {
                self.draw_hole();
            }
        }
    }

    fn draw_hole(&mut self) {
        self.is_hole_new = true;
        self.hole = Some(match self.hole.filter(|_| self.options.messiness_nosame) {
            Some(last) => {
                let col = self.lehmer.below(COLUMNS - 1);
                col + u32::from(col >= last)
            }
            None => self.lehmer.below(COLUMNS),
        });
    }

    fn happens(&mut self, chance: f64) -> bool {
        f64::from(self.lehmer.below(CERTAIN)) < chance * f64::from(CERTAIN)
    }
}
