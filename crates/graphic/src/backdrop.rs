//! What stands behind everything: a dark fade, two coloured lights, and some stars.

use fourfall_ui::View;
use fourfall_view::Rgb;

use crate::area::Area;
use crate::motion::Dice;
use crate::shape::{GLOW, Item, Rgba, Shape};
use crate::stage::{Light, Stage};

/// The units between the colours that are worked out. The rest are blended.
const PITCH: f32 = 36.0;
const STARS: usize = 70;

fn strength(light: &Light, (x, y): (f32, f32)) -> f32 {
    let (across, down) = (x - light.at.0, y - light.at.1);
    let out = (across * across + down * down).sqrt() / light.radius * (GLOW.len() - 1) as f32;
    match GLOW.get(out as usize..out as usize + 2) {
        Some(&[inner, outer]) => light.strength * (inner + (outer - inner) * out.fract()),
        _ => 0.0,
    }
}

/// It takes up the lights that were put on the stage.
pub fn items(stage: &Stage, view: &View) -> Vec<Item> {
    let (area, ground, screen) = (stage.clip, view.palette.background, stage.screen());
    if area.is_empty() {
        return Vec::new();
    }
    let Some([first, second]) = view.backdrop else {
        return vec![Item {
            shape: Shape::Box { area, radii: [0; 4], paint: ground.into() },
            shown: area,
        }];
    };
    let is_light = ground.luminance() > 0.5;
    let (radius, scale) =
        (0.58 * screen.width.max(screen.height), if is_light { 0.55 } else { 1.0 });
    let usual = [
        Light {
            at: (0.12 * screen.width, 0.05 * screen.height),
            radius,
            colour: first,
            strength: 0.3,
        },
        Light { at: (0.92 * screen.width, screen.height), radius, colour: second, strength: 0.26 },
    ];
    let [columns, rows] =
        [screen.width, screen.height].map(|length| ((length / PITCH) as usize).clamp(2, 64));
    let colour = |index: usize| {
        let (across, down) = (
            ((index % columns) as f32 + 0.5) / columns as f32,
            ((index / columns) as f32 + 0.5) / rows as f32,
        );
        let mut colour = ground.mix(Rgb::BLACK, (down * if is_light { 10.0 } else { 125.0 }) as u8);
        for light in usual.iter().chain(&stage.lights) {
            let strength = scale * strength(light, (across * screen.width, down * screen.height));
            colour = colour.mix(light.colour, (255.0 * strength) as u8);
        }
        Rgba::from(colour)
    };
    let wash = Shape::Wash { area, columns, colours: (0..columns * rows).map(colour).collect() };
    let (mut items, mut dice) = (vec![Item { shape: wash, shown: area }], Dice::new(7));
    for _ in 0..if is_light { 0 } else { STARS } {
        let (x, y) = (dice.roll() * area.right as f32, dice.roll() * area.bottom as f32);
        let side = stage.pixels(1.0 + 1.4 * dice.roll());
        let (star, paint) = (
            Area::new(x as i32, y as i32, side, side),
            stage.ink(0.06 + 0.24 * dice.roll()).into(),
        );
        if star.within(area) == star && side > 0 {
            items
                .push(Item { shape: Shape::Box { area: star, radii: [0; 4], paint }, shown: star });
        }
    }
    items
}
