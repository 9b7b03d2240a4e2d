//! What moves in and around a well, worked out from its effects and the time.

use std::f32::consts::PI;

use fourfall_engine::{Lock, Micros, Outcome, Spin, Well};
use fourfall_view::{Burst, Fill, Look, Motion, Rgb, Trail, WellView};

use super::decor;
use super::effects::{CALLOUT, TRAIL, WellEffects};
use super::scene::Scene;

const DIP: Micros = Micros::from_ms(180);
const LEAN: Micros = Micros::from_ms(150);
const SHAKE: Micros = Micros::from_ms(200);
const SPARKS: Micros = Micros::from_ms(500);
const CANCEL: Micros = Micros::from_ms(300);
const TOP_OUT: Micros = Micros::from_ms(600);
pub const TRIUMPH: Micros = Micros::from_secs(1);
const NEW_LIGHTS: Micros = Micros::from_secs(1);
/// A callout moves for this long as it comes, and again as it goes.
const CALLOUT_MOVES: Micros = Micros::from_ms(400);
/// A resting piece dims, and the backdrop changes, in this many steps.
const STEPS: u64 = 8;

/// Goes out and comes back, with a little bounce.
fn spring(age: f32) -> f32 {
    (1.5 * PI * age.sqrt()).sin() * (1.0 - age)
}

impl Scene<'_> {
    /// Whether anything but the tiles is to move.
    pub fn is_lively(&self) -> bool {
        let is_wanted = self.can_move && self.settings.has_effects() && self.is_moving();
        is_wanted && self.look() == Look::Graphic && !decor::is_plain(self.mode)
    }

    /// From 0 to 1; `None` once an effect that began `at` that time is over.
    fn age(&self, at: Micros, length: Micros) -> Option<f32> {
        Some((self.time - at).0 as f32 / length.0 as f32).filter(|&age| age < 1.0)
    }

    /// `start` is when this round began.
    pub fn motion(&self, index: usize, start: Micros) -> Motion {
        let Some(effects) = self.effects.get(index).filter(|_| self.is_lively()) else {
            return Motion::default();
        };
        let callout = effects.callout.filter(|&(at, _)| self.time < at + CALLOUT);
        let still = CALLOUT_MOVES..CALLOUT - CALLOUT_MOVES;
        let since = callout.map(|(at, _)| self.time - at);
        let since = since.map(|since| if still.contains(&since) { still.start } else { since });
        let triumph = self.won_at(index, start).or(effects.perfect);
        Motion {
            strength: self.settings.effect_strength as f32 / 100.0,
            offset: self.offset(effects),
            trails: self.trails(effects),
            bursts: effects.bursts.iter().flatten().filter_map(|burst| self.burst(burst)).collect(),
            callout: since.map(|since| since.0 as f32 / 1e6),
            cancel: effects.cancelled.and_then(|at| self.age(at, CANCEL)),
            triumph: triumph.and_then(|at| self.age(at, TRIUMPH)),
            sunk: self.topped_out(index, start).map_or(0.0, |age| age * age),
        }
    }

    fn won_at(&self, index: usize, start: Micros) -> Option<Micros> {
        let player = self.game.wells()[index].seats()[0].player();
        let has_won = self.game.is_over() && self.game.outcome(player) == Outcome::Won;
        has_won.then(|| start + self.game.now())
    }

    fn lost_at(&self, index: usize, start: Micros) -> Option<Micros> {
        let at = self.game.wells()[index].ended_at()?;
        self.won_at(index, start).is_none().then_some(start + at)
    }

    /// How far a lost well has greyed, from 0 to 1.
    fn topped_out(&self, index: usize, start: Micros) -> Option<f32> {
        // A puzzle's stack stays as it is, so that the player can see what went wrong.
        let is_puzzle = self.game.rules().deal.finite;
        let at = self.lost_at(index, start).filter(|_| self.is_lively() && !is_puzzle)?;
        Some(self.age(at, TOP_OUT).unwrap_or(1.0))
    }

    /// Greys a lost well's stack from the top.
    pub fn grey(&self, index: usize, start: Micros, view: &mut WellView) {
        let Some(age) = self.topped_out(index, start) else { return };
        let (top, grey) = (view.height + view.above, self.garbage().mix(view.background, 90));
        for row in top - (age * top as f32) as i32..top {
            for col in 0..view.width {
                view.change(col, row, |tile| {
                    if matches!(tile.fill, Fill::Stack | Fill::Live) {
                        tile.fill = Fill::Stack;
                        tile.colour = grey;
                    }
                });
            }
        }
    }

    fn offset(&self, effects: &WellEffects) -> (f32, f32) {
        let swing = |at, length| self.age(at, length).map_or(0.0, spring);
        let right = effects.leaned.map_or(0.0, |(at, way)| 0.4 * way as f32 * swing(at, LEAN));
        let dip = effects.dropped.map_or(0.0, |(at, _)| 0.5 * swing(at, DIP));
        let jolt =
            effects.rose.map_or(0.0, |(at, rows)| 0.15 * rows.min(6) as f32 * swing(at, SHAKE));
        let scale = self.settings.shake as f32 / 100.0;
        (scale * right, scale * (dip - jolt))
    }

    fn trails(&self, effects: &WellEffects) -> Vec<Trail> {
        let Some((at, (from, to))) = effects.dropped.filter(|_| !self.is_dark()) else {
            return Vec::new();
        };
        let (rows, colour) = (from.corner().row - to.corner().row, self.piece_colour(to.kind()));
        let trail = |col| {
            let top = to.cells().filter(|cell| cell.col == col).map(|cell| cell.row).max()?;
            Some(Trail { col, row: top + 1, rows, colour, age: self.age(at, TRAIL)? })
        };
        (to.corner().col..to.corner().col + to.width()).filter_map(trail).collect()
    }

    fn burst(&self, &(at, lock): &(Micros, Lock)) -> Option<Burst> {
        let (age, own) = (self.age(at, SPARKS)?, self.piece_colour(lock.piece.kind()));
        let kinds = (0..self.mode.looks.len()).filter(|kind| lock.kinds >> kind & 1 == 1);
        let mut colours: Vec<Rgb> = vec![own];
        colours.extend(kinds.map(|kind| self.piece_colour(kind)));
        let streaks = lock.rows.count() > 0;
        let rows = match streaks {
            true => lock.rows.iter().collect(),
            false => lock.piece.cells().map(|cell| cell.row).collect(),
        };
        let feat = lock.rows.count().min(4).pow(2) + 4 * u32::from(lock.spin != Spin::None);
        let sparks = 8 + 3 * feat + 2 * lock.combo.min(8);
        Some(Burst { rows, colours, streaks, sparks, seed: at.0 as u32, age })
    }

    /// For [`Tile::dim`](fourfall_view::Tile::dim).
    pub fn lock_dim(&self, well: &Well, seat: usize) -> u8 {
        self.lock_step(well, seat).map_or(0, |(step, _)| (step * 255 / STEPS) as u8)
    }

    /// The steps of its lock delay that a piece has used, and the game's time of the next.
    fn lock_step(&self, well: &Well, seat: usize) -> Option<(u64, Micros)> {
        let due = well.locks_at(seat).filter(|_| self.is_lively() && !self.game.is_over())?;
        let each = Some(well.lock_delay().0 / STEPS).filter(|&each| each > 0)?;
        let left = (due - self.game.now()).0.div_ceil(each).clamp(1, STEPS);
        Some((STEPS - left, due - Micros((left - 1) * each)))
    }

    pub fn backdrop(&self) -> Option<[Rgb; 2]> {
        if self.look() == Look::Text || decor::is_plain(self.mode) {
            return None;
        }
        let rules = self.game.rules();
        if rules.players.versus {
            return decor::backdrop(self.settings, decor::VERSUS);
        }
        let stage = decor::stage(rules, self.game.wells()[0].tally().level);
        let mut lights = decor::lights(stage);
        if let Some((at, _)) = self.effects.first().and_then(|effects| effects.staged)
            && let Some(age) = self.age(at, NEW_LIGHTS).filter(|_| self.is_lively())
        {
            let amount = ((age * STEPS as f32) as u64 * 255 / STEPS) as u8;
            let old = decor::lights(stage.saturating_sub(1));
            lights = [0, 1].map(|light| old[light].mix(lights[light], amount));
        }
        if self.mode.dark {
            lights = lights.map(|light| light.mix(Rgb::BLACK, 170));
        }
        decor::backdrop(self.settings, lights)
    }

    /// When something of this next moves, on the clock of the effects.
    pub fn next_motion(&self, index: usize, start: Micros, frame: Micros) -> Option<Micros> {
        let effects = self.effects.get(index).filter(|_| self.is_lively())?;
        let callout = effects.callout.map(|(at, _)| at);
        let leaves = callout.map(|at| at + (CALLOUT - CALLOUT_MOVES));
        let spans = [
            (effects.dropped.map(|(at, _)| at), DIP),
            (effects.leaned.map(|(at, _)| at), LEAN),
            (effects.rose.map(|(at, _)| at), SHAKE),
            (callout, SPARKS),
            (leaves, CALLOUT_MOVES),
            (effects.cancelled, CANCEL),
            (self.won_at(index, start).or(effects.perfect), TRIUMPH),
            (self.lost_at(index, start), TOP_OUT),
            (effects.staged.map(|(at, _)| at), NEW_LIGHTS),
        ];
        let next = |(at, length): (Option<Micros>, Micros)| {
            at.filter(|&at| self.time < at + length).map(|at| at.max(self.time + frame))
        };
        let well = &self.game.wells()[index];
        let dims = (0..well.seats().len()).filter_map(|seat| self.lock_step(well, seat));
        let dims = dims.map(|(_, at)| start + at).filter(|&at| at > self.time);
        spans.into_iter().filter_map(next).chain(dims).min()
    }
}
