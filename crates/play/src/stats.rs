//! Counts how each player played, from the inputs and events of a series, live or replayed.

mod player;
mod shifting;
mod splits;

pub use player::{PlayerStats, Rates};
pub use shifting::Shifting;
pub use splits::{Pace, Section, Splits};

use std::sync::Arc;

use fourfall_engine::rules::{Count, Rules};
use fourfall_engine::{Action, Event, EventKind, Game, Lock, Micros};
use fourfall_modes::Mode;

use crate::finesse::Finesse;
use crate::observer::{Jump, Observer};
use crate::replay::Replay;
use crate::roster::Player;

#[derive(Clone)]
pub struct Stats {
    pub players: Vec<PlayerStats>,
    /// When each piece locked in the well whose result is recorded.
    pub locks: Vec<Micros>,
    /// When each row was cleared.
    pub rows: Vec<Micros>,
    /// That well's progress in what its mode is about.
    pub splits: Splits,
    levels: Splits,
    rules: Arc<Rules>,
    finesse: Option<Finesse>,
    keeps_times: bool,
    own_seat: usize,
    /// Under rules with undo: how things stood after each lock.
    trail: Option<Vec<Arc<Step>>>,
}

#[derive(Clone)]
struct Step {
    at: Micros,
    player: PlayerStats,
    made: u64,
    level: u64,
}

/// The count that shows how far a game has come: its first goal that only rises, or else what it
/// scores. Against the clock that is the points for clears.
fn split_count(rules: &Rules) -> Count {
    use Count::{Attack, Garbage, Level, Lines, Pieces, Score};
    let mut counts = rules.goal.targets().map(|(count, _)| count).chain(rules.scoring.count);
    let is_summed = |count: &Count| {
        count.is_of_clears() || matches!(count, Lines | Level | Garbage | Score | Pieces | Attack)
    };
    counts.find(is_summed).unwrap_or(if rules.goal.time > Micros::ZERO { Score } else { Lines })
}

impl Stats {
    pub fn new(mode: &Mode) -> Self {
        Self {
            players: vec![PlayerStats::new(mode.rules.pieces.len()); mode.players()],
            locks: Vec::new(),
            rows: Vec::new(),
            splits: Splits::new(split_count(&mode.rules)),
            levels: Splits::new(Count::Level),
            rules: Arc::new(mode.rules.clone()),
            finesse: Finesse::new(&mode.rules),
            keeps_times: true,
            own_seat: mode.own_seat(),
            trail: mode.practice.undo.then(Vec::new),
        }
    }

    /// Leaves `locks`, `rows`, `splits` and the sections empty, so that a copy stays small.
    pub fn totals_only(mode: &Mode) -> Self {
        Self { keeps_times: false, ..Self::new(mode) }
    }

    /// What the match that made `replay` had at its end, whichever release played it.
    pub fn of(replay: &Replay) -> Self {
        let mut stats = Self::new(&replay.header.mode);
        replay.play_to(&mut stats);
        stats
    }

    pub fn judges_finesse(&self) -> bool {
        self.finesse.is_some()
    }

    /// `now` is the time of the series.
    pub fn rates(&self, player: Player, now: Micros) -> Rates {
        self.players[player.0].rates(now, self.judges_finesse())
    }

    /// When the recorded well rose to that level, if it began below it.
    pub fn rose_to(&self, level: u32) -> Option<Micros> {
        self.levels.time_of(level.into()).filter(|_| self.rules.levels.start < level)
    }

    /// The recorded well's sections up to the present one.
    pub fn sections(&self, now: Micros) -> Vec<Section> {
        self.levels.sections(&self.rules, now)
    }

    fn is_in_own_well(&self, player: usize) -> bool {
        player == self.own_seat || !self.rules.players.versus
    }

    fn count_lock(&mut self, at: Micros, player: usize, lock: &Lock) {
        let stats = &mut self.players[player];
        stats.count_faults(self.finesse.as_mut().and_then(|f| stats.presses.faults(lock, f)));
        stats.count_lock(lock);
        if self.keeps_times && self.is_in_own_well(player) {
            self.locks.push(at);
            self.rows.extend((0..lock.lines()).map(|_| at));
            self.splits.reach(at, self.splits.made().saturating_add(self.gain(lock)));
        }
        if let Some(trail) = &mut self.trail {
            let (player, made) = (self.players[player].clone(), self.splits.made());
            trail.truncate(player.pieces as usize - 1);
            trail.push(Arc::new(Step { at, player, made, level: self.levels.made() }));
        }
    }

    /// What `lock` adds to the count of the splits.
    fn gain(&self, lock: &Lock) -> u64 {
        match self.splits.count {
            Count::Lines => lock.lines().into(),
            Count::Garbage => lock.garbage_lines.into(),
            Count::Score => lock.points,
            Count::Pieces => 1,
            Count::Attack => lock.attack.into(),
            count => lock.is_counted_as(count, &self.rules).into(),
        }
    }

    fn count_level(&mut self, at: Micros, level: u64) {
        self.levels.reach(at, level);
        if self.splits.count == Count::Level {
            self.splits.reach(at, level);
        }
        // A level rises after the lock that raised it.
        let last = (self.players[0].pieces as usize).checked_sub(1);
        if let Some(step) = self.trail.as_mut().and_then(|trail| trail.get_mut(last?)) {
            let step = Arc::make_mut(step);
            step.made = self.splits.made();
            step.level = level;
        }
    }

    /// Goes back, or on again, to when that many pieces had locked. What was taken back counts for
    /// nothing.
    fn travel(&mut self, pieces: u32) {
        let Some(trail) = self.trail.as_ref().and_then(|trail| trail.get(..pieces as usize)) else {
            return;
        };
        let (player, made, level) = match trail.last() {
            Some(step) => (step.player.clone(), step.made, step.level),
            None => (PlayerStats::new(self.rules.pieces.len()), 0, 0),
        };
        if self.keeps_times {
            self.locks.truncate(trail.len());
            self.rows.truncate(player.lines as usize);
            self.splits.go_back_to(made);
            self.levels.go_back_to(level);
            for step in &trail[self.locks.len()..] {
                self.locks.push(step.at);
                self.rows.resize(step.player.lines as usize, step.at);
                self.splits.reach(step.at, step.made);
                self.levels.reach(step.at, step.level);
            }
        }
        self.players[0] = PlayerStats { last_fault: None, ..player };
    }
}

impl Observer for Stats {
    fn see(&mut self, event: &Event) {
        let keeps_levels = self.keeps_times && self.is_in_own_well(event.player);
        let stats = &mut self.players[event.player];
        match event.kind {
            EventKind::Locked(lock) => self.count_lock(event.at, event.player, &lock),
            EventKind::Spawned(_) => {
                stats.presses.steering = 0;
                stats.shifts.begin_piece();
            }
            EventKind::Shifted { .. } => stats.shifts.count_shift(),
            EventKind::LevelRose(level) if keeps_levels => self.count_level(event.at, level.into()),
            EventKind::Cancelled { rows, .. } => {
                stats.cancelled = stats.cancelled.saturating_add(rows);
            }
            EventKind::Attacked { rows, target, .. } => {
                stats.sent = stats.sent.saturating_add(rows);
                self.players[target].received = self.players[target].received.saturating_add(rows);
            }
            EventKind::Sent { rows, .. } => stats.sent = stats.sent.saturating_add(rows),
            EventKind::Received { rows, .. } => {
                stats.received = stats.received.saturating_add(rows)
            }
            EventKind::Ended(_) if self.rules.players.versus => stats.out_since = Some(event.at),
            _ => {}
        }
    }

    fn input(&mut self, at: Micros, player: Player, action: Action) {
        if let Some(stats) = self.players.get_mut(player.0).filter(|s| s.out_since.is_none()) {
            stats.presses.count(at, action);
            stats.shifts.count_input(at, action);
        }
    }

    fn jump_to(&mut self, jump: Jump, at: Micros, game: &Game) {
        if jump == Jump::History {
            self.travel(game.wells()[0].tally().pieces);
        }
        for stats in &mut self.players {
            stats.sat_out += at - stats.out_since.take().unwrap_or(at);
            stats.presses.steering = 0;
        }
    }
}
