//! Trails, streaks, sparks and confetti. They are drawn behind the cells or outside the walls.

use std::f32::consts::TAU;

use fourfall_ui::Rect;
use fourfall_view::{Burst, LOGO, Rgb, Trail};

use crate::shape::{Paint, Rgba};
use crate::stage::Stage;
use crate::well::Placed;

const CONFETTI: f32 = 90.0;

/// The same numbers for the same seed, so that a spark is in one place at one time.
pub struct Dice(u32);

impl Dice {
    pub fn new(seed: u32) -> Self {
        Self(seed.wrapping_mul(0x9e37_79b9) | 1)
    }

    /// From 0 to just under 1.
    pub fn roll(&mut self) -> f32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        (self.0 >> 8) as f32 / (1 << 24) as f32
    }
}

/// Fast at first, and slow at the end.
pub fn ease(age: f32) -> f32 {
    1.0 - (1.0 - age.clamp(0.0, 1.0)).powi(3)
}

pub fn trail(stage: &mut Stage, well: Placed, trail: &Trail, strength: f32) {
    let foot = well.place(trail.col, trail.row);
    let height = trail.rows as f32 * well.cell * (1.0 - 0.6 * trail.age);
    let paint = Paint::Down(
        Rgba(trail.colour, 0),
        Rgba::new(trail.colour, 0.5 * strength * (1.0 - trail.age)),
    );
    stage.fill(Rect { y: foot.bottom() - height, height, ..foot }, 0.0, paint);
}

fn spark(stage: &mut Stage, at: (f32, f32), size: f32, colour: Rgb, alpha: f32) {
    stage.glow(at, (1.2 * size).round() * 2.0, colour, 0.4 * alpha);
    stage.fill(Rect::around(at, size, size), 0.25 * size, Rgba::new(colour, alpha));
}

/// Nothing goes further than `reach` from a wall.
pub fn burst(stage: &mut Stage, well: Placed, burst: &Burst, reach: f32, strength: f32) {
    let (inside, cell, out) = (well.inside, well.cell, ease(burst.age));
    let colour = |index: usize| burst.colours[index % burst.colours.len()];
    let fading = strength * (1.0 - 2.0 * burst.age);
    for (index, &row) in burst.rows.iter().enumerate().filter(|_| burst.streaks && fading > 0.0) {
        let line = well.place(0, row).centre(cell, 0.14 * cell);
        let width = reach * (0.35 + 0.65 * ease(2.0 * burst.age));
        let (bright, faint) =
            (Rgba::new(colour(index).mix(Rgb::WHITE, 150), fading), Rgba(colour(index), 0));
        stage.fill(Rect { x: inside.x - width, width, ..line }, 0.0, Paint::Across(faint, bright));
        stage.fill(Rect { x: inside.right(), width, ..line }, 0.0, Paint::Across(bright, faint));
    }
    let mut dice = Dice::new(burst.seed);
    for index in 0..(burst.sparks as f32 * strength) as usize {
        let (far, lift) = (0.08 + 0.92 * dice.roll().powf(1.6), dice.roll());
        let row = well.place(0, burst.rows[index / 2 % burst.rows.len()]);
        let away = 0.4 * cell + far * out * reach;
        let x = if index % 2 == 0 { inside.x - away } else { inside.right() + away };
        let y = row.y + cell * (dice.roll() - 3.5 * far * lift * out + 1.6 * burst.age * burst.age);
        let size = cell * (0.1 + 0.22 * dice.roll() * (1.0 - far));
        spark(stage, (x, y), size, colour(index / 2), 1.0 - burst.age * burst.age);
    }
}

/// A small ring of sparks.
pub fn pop(stage: &mut Stage, (x, y): (f32, f32), radius: f32, colour: Rgb, age: f32) {
    stage.glow((x, y), radius, colour, 0.8 * (1.0 - age));
    for step in 0..10 {
        let ((down, right), out) = ((step as f32 * TAU / 10.0).sin_cos(), radius * ease(age));
        spark(stage, (x + right * out, y + down * out), 0.1 * radius, colour, 1.0 - age);
    }
}

/// A ring of light and confetti, which spread as far as `reach`.
pub fn triumph(stage: &mut Stage, (x, y): (f32, f32), reach: f32, age: f32, strength: f32) {
    let (gold, fading) = (stage.palette.gold, strength * (1.0 - age / 0.6));
    if fading > 0.0 {
        let radius = 0.8 * reach * ease(age / 0.6);
        let ring = Rect::around((x, y), 2.0 * radius, 2.0 * radius);
        stage.edge(ring, radius, 2.0 + 14.0 * fading, Rgba::new(gold, 0.25 * fading));
        stage.edge(ring, radius, 1.0 + 3.0 * fading, Rgba::new(gold.mix(Rgb::WHITE, 130), fading));
    }
    let mut dice = Dice::new(11);
    for index in 0..(CONFETTI * strength) as usize {
        let ((down, right), out) =
            ((TAU * dice.roll()).sin_cos(), reach * dice.roll().sqrt() * ease(age));
        let at = (x + right * out, y + 0.8 * down * out + 0.3 * reach * age * age);
        // It turns as it falls.
        let (size, turn) = (reach / 36.0, (TAU * dice.roll() + 14.0 * age).cos().abs());
        let colour = Rgba::new(LOGO[index % LOGO.len()].2, (3.0 * (1.0 - age)).min(1.0));
        stage.fill(Rect::around(at, size, size * (0.15 + 0.55 * turn)), 0.0, colour);
    }
}
