//! One well's garbage: attacks waiting to enter, rows on their way out, and their holes.

use std::collections::VecDeque;

use crate::checksum::{Checksum, list, record};
use crate::input::{Delivery, Exchange};
use crate::rng::{Rng, Stream};
use crate::rules::{Attacks, Rules};
use crate::time::Micros;

/// An attack that is on its way to a well, or waiting to enter it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Incoming {
    /// The player who sent it.
    pub sender: usize,
    /// Which of the sender's attacks it is, from 1. Under relayed rules, the [`Delivery::id`].
    pub id: u32,
    /// The rows that have neither entered nor been cancelled. Never zero.
    pub rows: u32,
    /// When it was sent.
    pub sent: Micros,
    /// When its rows may first enter. They can be cancelled both before and after.
    pub arrives: Micros,
    /// Under rules that give each attack a hole: the column, once a row has entered.
    pub(crate) hole: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GarbageQueue {
    /// Oldest first.
    attacks: VecDeque<Incoming>,
    /// Empty again before each call of the game returns.
    pub outgoing: Attacks,
    /// Rows sent so far, after cancelling.
    pub sent: u32,
    /// The id of the last attack sent.
    pub last_id: u32,
    strength: u32,
    /// Hundredths of a row that a handicap has left over.
    fraction: u64,
    /// Rows to dig that have entered so far.
    laid: u32,
    last_hole: Option<usize>,
    rng: Rng,
    /// Whether the rules treat attacks one by one. If not, only their total can affect play.
    attacks_differ: bool,
    rising: Option<Rising>,
    /// Under relayed rules: the id of the last delivery, and how much of `sent` can no longer
    /// cancel one.
    last_delivery: u32,
    spent: u32,
    /// Under copied rules: what the next lock does, and the holes of the rows that then enter.
    pub exchange: Exchange,
    pub holes: Vec<usize>,
}

/// The clock of timed garbage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Rising {
    next: Micros,
    wait: Micros,
}

impl GarbageQueue {
    /// `strength` is in percent.
    pub fn new(rules: &Rules, seed: u64, strength: u32) -> Self {
        let (wait, rows) = (rules.garbage.every, rules.garbage.waiting);
        let first = Incoming {
            sender: 0,
            id: 0,
            rows,
            sent: Micros::ZERO,
            arrives: Micros::ZERO,
            hole: None,
        };
        Self {
            attacks: VecDeque::from_iter((rows > 0).then_some(first)),
            outgoing: Attacks::default(),
            sent: 0,
            last_id: 0,
            strength,
            fraction: 0,
            laid: 0,
            last_hole: None,
            rng: Rng::new(seed, Stream::Garbage),
            attacks_differ: rules.attack.travel > Micros::ZERO || rules.garbage.hole_per_attack,
            rising: (wait > Micros::ZERO).then_some(Rising { next: wait, wait }),
            last_delivery: 0,
            spent: 0,
            exchange: Exchange::default(),
            holes: Vec::new(),
        }
    }

    pub fn attacks(&self) -> impl Iterator<Item = &Incoming> {
        self.attacks.iter()
    }

    pub fn incoming(&self) -> u32 {
        self.attacks.iter().map(|attack| attack.rows).sum()
    }

    pub fn receive(&mut self, mut attack: Incoming) {
        attack.rows = attack.rows.min(u32::MAX - self.incoming());
        if attack.rows > 0 {
            self.attacks.push_back(attack);
        }
    }

    /// Returns how many of its rows were cancelled on the way; `None` if it has come before.
    pub fn deliver(&mut self, rules: &Rules, delivery: Delivery, now: Micros) -> Option<u32> {
        let Delivery { id, sender, rows, seen } = delivery;
        if id <= self.last_delivery {
            return None;
        }
        self.last_delivery = id;
        self.spent = self.spent.max(seen).min(self.sent);
        let crossed = if rules.attack.cancels { rows.min(self.sent - self.spent) } else { 0 };
        self.spent += crossed;
        let arrives = now + rules.attack.travel;
        self.receive(Incoming { sender, id, rows: rows - crossed, sent: now, arrives, hole: None });
        Some(crossed)
    }

    /// Sets each of a clear's attacks against the waiting rows, and sends what is left of it.
    /// `pieces` counts the one that made the clear. Returns how many rows were cancelled.
    pub fn attack(&mut self, rules: &Rules, attacks: Attacks, pieces: u32) -> u32 {
        let waiting_before = self.incoming();
        for (index, mut rows) in attacks.into_iter().enumerate() {
            let waiting = if rules.attack.cancels { self.incoming() } else { 0 };
            if !rules.players.attack_each_other() {
                // With nobody to send it to, it can only cancel.
                rows = rows.min(waiting);
            }
            let rows = self.handicapped(rows);
            let is_doubled = pieces <= rules.attack.opening && waiting >= self.sent;
            self.cancel(waiting.min(if is_doubled { rows.saturating_mul(2) } else { rows }));
            let left = rows.saturating_sub(waiting);
            self.outgoing[index] = self.outgoing[index].saturating_add(left);
            self.sent = self.sent.saturating_add(left);
        }
        waiting_before - self.incoming()
    }

    /// Under copied rules, after a lock: how many rows it cancelled, and the holes that now enter.
    pub fn take_copied(&mut self) -> (u32, Vec<usize>) {
        let Exchange { attack: _, cancelled, sent } = std::mem::take(&mut self.exchange);
        let holes = std::mem::take(&mut self.holes);
        self.cancel(cancelled.saturating_add(holes.len() as u32));
        self.outgoing[0] = sent;
        self.sent = self.sent.saturating_add(sent);
        (cancelled, holes)
    }

    fn handicapped(&mut self, rows: u32) -> u32 {
        let hundredths = self.fraction + u64::from(rows) * u64::from(self.strength);
        self.fraction = hundredths % 100;
        u32::try_from(hundredths / 100).unwrap_or(u32::MAX)
    }

    /// Takes away that many waiting rows, oldest first.
    fn cancel(&mut self, mut rows: u32) {
        self.attacks.retain_mut(|attack| {
            let cancelled = rows.min(attack.rows);
            rows -= cancelled;
            attack.rows -= cancelled;
            attack.rows > 0
        });
    }

    /// The holes of the waiting rows that enter now, top row first.
    pub fn take_batch(&mut self, rules: &Rules, now: Micros) -> Vec<usize> {
        let mut holes = Vec::new();
        while holes.len() < rules.garbage.cap as usize
            && let Some(attack) = self.attacks.front_mut().filter(|attack| attack.arrives <= now)
        {
            let above =
                if rules.garbage.hole_per_attack { attack.hole } else { holes.last().copied() };
            let hole = hole_under(above, rules, &mut self.rng);
            holes.push(hole);
            attack.hole = rules.garbage.hole_per_attack.then_some(hole);
            attack.rows -= 1;
            if attack.rows == 0 {
                self.attacks.pop_front();
            }
        }
        holes
    }

    /// When the next row of timed garbage is due.
    pub fn next_rise(&self) -> Option<Micros> {
        self.rising.map(|rising| rising.next)
    }

    /// The hole of a row of timed garbage, if one is due.
    pub fn take_timed_row(&mut self, rules: &Rules, now: Micros) -> Option<usize> {
        let rising = self.rising.as_mut().filter(|rising| rising.next <= now)?;
        let shorter = Micros(rising.wait.0 * u64::from(100 - rules.garbage.quicken) / 100);
        rising.wait = shorter.max(rules.garbage.fastest.min(rising.wait));
        rising.next += rising.wait;
        self.last_hole = Some(hole_under(self.last_hole, rules, &mut self.rng));
        self.last_hole
    }

    /// The holes of the rows to dig that enter now that `dug` have been cleared, top row first.
    pub fn take_dig_rows(&mut self, rules: &Rules, dug: u32) -> Vec<usize> {
        let depth = rules.garbage.start.min(rules.well.height / 2);
        let wanted = match rules.goal.garbage {
            goal if goal > 0 && depth > 0 => goal.min(dug.saturating_add(depth)),
            _ => depth,
        };
        let width = rules.well.width as usize;
        let rows = wanted.saturating_sub(self.laid);
        self.laid += rows;
        let next = |_| {
            let hole = match self.last_hole {
                Some(last) => (last + 1 + self.rng.below(width - 1)) % width,
                None => self.rng.below(width),
            };
            *self.last_hole.insert(hole)
        };
        (0..rows).map(next).collect()
    }
}

/// The hole of a row that enters under one whose hole is `above`.
fn hole_under(above: Option<usize>, rules: &Rules, rng: &mut Rng) -> usize {
    match above {
        Some(hole) if rng.below(100) >= rules.garbage.mess as usize => hole,
        _ => rng.below(rules.well.width as usize),
    }
}

impl Checksum for GarbageQueue {
    fn checksum(&self) -> u64 {
        let Self {
            attacks,
            outgoing,
            sent,
            last_id,
            strength,
            fraction,
            laid,
            last_hole,
            rng,
            attacks_differ,
            rising,
            last_delivery,
            spent,
            exchange,
            holes,
        } = self;
        let each = attacks_differ.then(|| (list(attacks.iter()), *last_id));
        let incoming = &self.incoming();
        let outgoing = &outgoing.iter().copied().fold(0, u32::saturating_add);
        record(&[
            incoming,
            outgoing,
            sent,
            strength,
            fraction,
            laid,
            last_hole,
            rng,
            &each,
            rising,
            last_delivery,
            spent,
            exchange,
            holes,
        ])
    }
}

impl Checksum for Incoming {
    fn checksum(&self) -> u64 {
        let Self { sender, id, rows, sent, arrives, hole } = self;
        record(&[sender, id, rows, sent, arrives, hole])
    }
}

impl Checksum for Rising {
    fn checksum(&self) -> u64 {
        let Self { next, wait } = self;
        record(&[next, wait])
    }
}
