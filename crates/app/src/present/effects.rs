//! What each well has lately seen that is worth a flash, a movement or a word. Effects never touch play.

use fourfall_engine::{Action, Button, Event, EventKind, Lock, Micros, Piece, RowSet, Spin};
use fourfall_modes::Mode;
use fourfall_play::{Jump, Observer, Player};

use super::decor;

pub const FLASH: Micros = Micros::from_ms(280);
pub const TRAIL: Micros = Micros::from_ms(130);
pub const CALLOUT: Micros = Micros::from_secs(2);
/// Attacks that follow each other within this time make one spike.
pub const SPIKE: Micros = Micros::from_ms(1500);
/// Nothing large flashes more than three times a second.
const FLASH_GAP: Micros = Micros::from_ms(334);
/// The sparks of this many clears can fly at once.
const MOST_BURSTS: usize = 3;

/// Each with the time it began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WellEffects {
    /// Rows that flash.
    pub cleared: Option<(Micros, RowSet)>,
    /// A piece that locked and stayed where it is.
    pub locked: Option<(Micros, Piece)>,
    /// A hard drop's start and end.
    pub dropped: Option<(Micros, (Piece, Piece))>,
    /// The last lock that cleared rows or was a spin.
    pub callout: Option<(Micros, Lock)>,
    /// The last few of those, newest first.
    pub bursts: [Option<(Micros, Lock)>; MOST_BURSTS],
    /// How many clears the cascade of the last has made so far.
    pub chain: u32,
    pub last_lock: Option<(Micros, Piece)>,
    /// A push against a wall, or a spin: -1 to the left and 1 to the right.
    pub leaned: Option<(Micros, i32)>,
    /// The rows of garbage that last rose.
    pub rose: Option<(Micros, u32)>,
    pub cancelled: Option<Micros>,
    /// The rows of the latest run of attacks.
    pub spike: Option<(Micros, u32)>,
    pub perfect: Option<Micros>,
    /// The [`decor::stage`] that the well has risen to.
    pub staged: Option<(Micros, u32)>,
    /// The wall that the live piece has been moved against, or 0.
    at_wall: i32,
    /// The way of its last turn.
    turn: i32,
}

fn flash<T>(slot: &mut Option<(Micros, T)>, at: Micros, what: T) {
    if slot.as_ref().is_none_or(|&(last, _)| at >= last + FLASH_GAP) {
        *slot = Some((at, what));
    }
}

impl WellEffects {
    fn see(&mut self, event: &Event, width: i32) {
        let at = event.at;
        match event.kind {
            EventKind::Spawned(_) => self.at_wall = 0,
            EventKind::Shifted { to, .. } => {
                let (left, right) = (to.corner().col, to.corner().col + to.width());
                self.at_wall = i32::from(right == width) - i32::from(left == 0);
                self.push(at, self.at_wall);
            }
            EventKind::Turned { from, to, .. } => {
                let is_left = (to.facing() as i32 - from.facing() as i32).rem_euclid(4) == 3;
                self.at_wall = 0;
                self.turn = if is_left { -1 } else { 1 };
            }
            EventKind::Dropped { from, to, .. } => self.dropped = Some((at, (from, to))),
            EventKind::Locked(lock) => self.see_lock(at, lock),
            EventKind::Cascaded { rows, step, .. } => {
                flash(&mut self.cleared, at, rows);
                self.callout = self.callout.map(|(_, lock)| (at, lock));
                self.chain = step;
            }
            EventKind::GarbageRose(rows) => self.rose = Some((at, rows)),
            EventKind::Cancelled { .. } => self.cancelled = Some(at),
            EventKind::Attacked { rows, .. } | EventKind::Sent { rows, .. } => {
                let run = self.spike.filter(|&(last, _)| at < last + SPIKE);
                self.spike = Some((at, rows.saturating_add(run.map_or(0, |(_, rows)| rows))));
            }
            _ => {}
        }
    }

    fn see_lock(&mut self, at: Micros, lock: Lock) {
        self.last_lock = Some((at, lock.piece));
        match lock.rows.count() {
            0 => flash(&mut self.locked, at, lock.piece),
            _ => flash(&mut self.cleared, at, lock.rows),
        }
        if lock.spin != Spin::None {
            self.leaned = Some((at, self.turn));
        }
        if lock.perfect && self.perfect.is_none_or(|last| at >= last + FLASH_GAP) {
            self.perfect = Some(at);
        }
        if lock.rows.count() > 0 || lock.spin != Spin::None {
            self.callout = Some((at, lock));
            self.chain = 1;
            self.bursts.rotate_right(1);
            self.bursts[0] = self.callout;
        }
    }

    fn push(&mut self, at: Micros, way: i32) {
        if way != 0 && way == self.at_wall {
            self.leaned = Some((at, way));
        }
    }

    /// When the tiles or the words next change after `now`, if a fade is redrawn every `frame`.
    pub fn next_change(&self, now: Micros, frame: Option<Micros>) -> Option<Micros> {
        let fades = [
            self.cleared.map(|(at, _)| at + FLASH),
            self.locked.map(|(at, _)| at + TRAIL),
            self.dropped.map(|(at, _)| at + TRAIL),
        ];
        let fade = fades.into_iter().flatten().find(|&end| end > now).and(frame).map(|f| now + f);
        let words =
            [self.callout.map(|(at, _)| at + CALLOUT), self.spike.map(|(at, _)| at + SPIKE)];
        fade.or(words.into_iter().flatten().filter(|&end| end > now).min())
    }
}

/// Those of every well in a game.
#[derive(Clone, Debug)]
pub struct Effects {
    pub wells: Vec<WellEffects>,
    width: i32,
    levels_a_stage: u32,
    first_stage: u32,
}

impl Effects {
    pub fn new(mode: &Mode) -> Self {
        let wells = if mode.rules.players.versus { mode.players() } else { 1 };
        Self {
            wells: vec![WellEffects::default(); wells],
            width: mode.rules.well.width as i32,
            levels_a_stage: decor::levels_a_stage(&mode.rules),
            first_stage: decor::stage(&mode.rules, mode.rules.levels.start),
        }
    }

    pub fn of(&mut self, player: usize) -> &mut WellEffects {
        let well = if self.wells.len() == 1 { 0 } else { player };
        &mut self.wells[well]
    }
}

impl Observer for Effects {
    fn see(&mut self, event: &Event) {
        let (width, each, first) = (self.width, self.levels_a_stage, self.first_stage);
        let well = self.of(event.player);
        well.see(event, width);
        if let EventKind::LevelRose(level) = event.kind
            && level / each > well.staged.map_or(first, |(_, stage)| stage)
        {
            well.staged = Some((event.at, level / each));
        }
    }

    fn input(&mut self, at: Micros, player: Player, action: Action) {
        if let Action::Press(button) | Action::Tap(button) = action {
            let way = i32::from(button == Button::Right) - i32::from(button == Button::Left);
            self.of(player.0).push(at, way);
        }
    }

    fn jump(&mut self, jump: Jump) {
        for well in &mut self.wells {
            // In the dark, the light stays where the last piece locked.
            let last_lock = well.last_lock.filter(|_| jump == Jump::History);
            *well = WellEffects { last_lock, ..WellEffects::default() };
        }
    }
}
