//! What each sprite is made of: the three skins of a cell, the ghost, and a well's dots.

use fourfall_view::{Joins, Rgb, Skin};

use crate::area::Area;
use crate::shape::{Paint, Rgba, Shape, Sprite, SpriteKind};

const SHADOW: Rgb = Rgb::hex(0x0a0a30);

fn square(area: Area, paint: impl Into<Paint>) -> Shape {
    Shape::Box { area, radii: [0; 4], paint: paint.into() }
}

/// With its top left at the origin.
pub fn shapes_of(Sprite { width, height, colour, kind }: Sprite) -> Vec<Shape> {
    let (whole, gap) = (Area::new(0, 0, width, height), (width + 22) / 36);
    match kind {
        SpriteKind::Cell(..) if width < 6 => vec![square(whole, colour)],
        SpriteKind::Cell(Skin::Joined, joins) => joined(whole, gap, colour, joins),
        SpriteKind::Cell(Skin::Flat, _) => {
            vec![square(Area::new(0, gap.max(1), width - gap.max(1), height - gap.max(1)), colour)]
        }
        SpriteKind::Cell(Skin::Bevelled, _) => bevelled(width, colour),
        SpriteKind::Ghost(skin) => {
            let (area, radius) =
                (whole.grown(-gap), if skin == Skin::Joined { width / 5 } else { 0 });
            vec![
                Shape::Box { area, radii: [radius; 4], paint: Rgba::new(colour, 0.3).into() },
                Shape::Edge { area, radius, width: (width / 14).max(1), colour: colour.into() },
            ]
        }
        SpriteKind::Dots(pitch) => {
            let dot = |x| square(Area::new(x, 0, height, height), colour);
            (0..width).step_by(pitch as usize).map(dot).collect()
        }
    }
}

/// A darker body that runs on into its neighbours, under a bright face.
fn joined(
    whole: Area,
    gap: i32,
    colour: Rgb,
    Joins { left, right, up, down }: Joins,
) -> Vec<Shape> {
    let (side, apart) = (whole.width(), |is_joined: bool| if is_joined { 0 } else { gap });
    let area = Area {
        left: apart(left),
        top: apart(up),
        right: side - apart(right),
        bottom: side - apart(down),
    };
    let radii = [left || up, right || up, right || down, left || down]
        .map(|is_joined| if is_joined { 0 } else { side / 5 });
    let face = Paint::Down(colour.mix(Rgb::WHITE, 64).into(), colour.mix(SHADOW, 12).into());
    vec![
        Shape::Box { area, radii, paint: colour.mix(SHADOW, 52).into() },
        Shape::Box { area: whole.grown(-(side + 4) / 8), radii: [side / 8; 4], paint: face },
    ]
}

fn bevelled(side: i32, colour: Rgb) -> Vec<Shape> {
    let part = |[left, top, right, bottom]: [i32; 4], colour: Rgb| {
        let [left, top, right, bottom] = [left, top, right, bottom].map(|step| step * side / 8);
        square(Area { left, top, right, bottom }, colour)
    };
    let between = (side / 16).max(1);
    let mut shapes = vec![
        part([0, 0, 8, 8], colour.mix(Rgb::BLACK, 110)),
        part([0, 0, 7, 7], colour.mix(Rgb::WHITE, 110)),
        part([1, 1, 7, 7], colour),
        part([1, 1, 3, 2], Rgb::WHITE),
        part([1, 2, 2, 3], Rgb::WHITE),
    ];
    if let Shape::Box { area, .. } = &mut shapes[0] {
        area.right = side - between;
        area.bottom = side - between;
    }
    shapes
}
