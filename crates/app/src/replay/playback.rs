//! Any moment of a replay, quickly: it plays forward from the nearest of some snapshots.

use std::rc::Rc;

use fourfall_engine::{Event, Micros};

use super::Replay;
use super::log::Cursor;
use crate::run::Contest;

const LEAST_GAP: Micros = Micros::from_secs(5);
/// Bounds memory; the longest replay then has 43 seconds between snapshots.
const MOST_SNAPSHOTS: u64 = 2000;
/// Each of these also keeps the positions that could be undone to.
const MOST_WITH_UNDO: u64 = 100;

#[derive(Clone)]
struct Position {
    contest: Contest,
    cursor: Cursor,
    time: Micros,
}

pub struct Playback {
    pub replay: Replay,
    gap: Micros,
    snapshots: Vec<Position>,
    /// When each piece locked.
    locks: Vec<Micros>,
    here: Position,
}

impl Position {
    fn run(&mut self, replay: &Replay, to: Micros, seen: &mut dyn FnMut(&Event)) {
        while let Some((at, deed)) = replay.log.step(&mut self.cursor, to) {
            self.contest.step(at, deed, seen);
        }
        self.contest.advance(to, seen);
        self.time = to;
    }
}

impl Playback {
    pub fn new(replay: Replay) -> Self {
        let most = if replay.header.mode.practice.undo { MOST_WITH_UNDO } else { MOST_SNAPSHOTS };
        let gap = LEAST_GAP.max(Micros(replay.end.0 / most));
        let contest = Contest::new(Rc::clone(&replay.header));
        let mut scout = Position { contest, cursor: Cursor::default(), time: Micros::ZERO };
        let (mut snapshots, mut locks) = (Vec::new(), Vec::new());
        for index in 0..=replay.end.0 / gap.0 + 1 {
            scout.run(&replay, replay.end.min(Micros(index * gap.0)), &mut |event| {
                locks.extend(event.kind.is_lock().then_some(event.at));
            });
            snapshots.push(scout.clone());
        }
        Self { here: snapshots[0].clone(), replay, gap, snapshots, locks }
    }

    pub fn contest(&self) -> &Contest {
        &self.here.contest
    }

    pub fn time(&self) -> Micros {
        self.here.time
    }

    pub fn seek(&mut self, to: Micros) {
        let to = to.min(self.replay.end);
        let snapshot = &self.snapshots[(to.0 / self.gap.0) as usize];
        if !(snapshot.time..=to).contains(&self.here.time) {
            self.here = snapshot.clone();
        }
        self.here.run(&self.replay, to, &mut |_| {});
    }

    /// To the moment after the next lock, or the one before.
    pub fn step_piece(&mut self, forward: bool) {
        let now = self.time();
        self.seek(if forward {
            let next = self.locks.partition_point(|&lock| lock <= now);
            self.locks.get(next).copied().unwrap_or(self.replay.end)
        } else {
            let earlier = &self.locks[..self.locks.partition_point(|&lock| lock < now)];
            earlier.last().copied().unwrap_or(Micros::ZERO)
        });
    }

    /// When the picture may next change; `None` at the end.
    pub fn next_change(&self) -> Option<Micros> {
        let input = self.replay.log.step(&mut self.here.cursor.clone(), self.replay.end);
        let times = [input.map(|(at, _)| at), self.here.contest.next_deadline()];
        let next = times.into_iter().flatten().fold(self.replay.end, Micros::min);
        (self.time() < self.replay.end).then_some(next)
    }
}
