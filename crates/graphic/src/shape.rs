//! The display list: all that a host must be able to draw.

use std::rc::Rc;

use fourfall_view::{Joins, Rgb, Skin};

use crate::area::Area;

/// The game's typeface, as TrueType. Its figures are all of one width, and it has no kerning.
pub const FONTS: [(Face, &[u8]); 3] = [
    (Face::Medium, include_bytes!("../fonts/inter-medium.ttf")),
    (Face::Bold, include_bytes!("../fonts/inter-bold.ttf")),
    (Face::Black, include_bytes!("../fonts/inter-black.ttf")),
];

/// A glow's strength at even steps from its middle to its rim.
pub const GLOW: [f32; 5] = [1.0, 0.55, 0.22, 0.06, 0.0];

/// A colour, and how much it covers from 0 to 255.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgba(pub Rgb, pub u8);

impl Rgba {
    /// `alpha` is from 0 to 1.
    pub fn new(colour: Rgb, alpha: f32) -> Self {
        Self(colour, (alpha * 255.0 + 0.5) as u8)
    }
}

impl From<Rgb> for Rgba {
    fn from(colour: Rgb) -> Self {
        Self(colour, 255)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Paint {
    Flat(Rgba),
    /// A fade from the top to the bottom.
    Down(Rgba, Rgba),
    /// A fade from the left to the right.
    Across(Rgba, Rgba),
}

impl From<Rgba> for Paint {
    fn from(colour: Rgba) -> Self {
        Self::Flat(colour)
    }
}

impl From<Rgb> for Paint {
    fn from(colour: Rgb) -> Self {
        Self::Flat(colour.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Medium,
    Bold,
    Black,
    /// The host's own monospaced ones.
    Mono,
    MonoBold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Font {
    pub face: Face,
    /// Pixels to the em.
    pub size: i32,
    pub is_slanted: bool,
    pub is_spaced: bool,
}

impl Font {
    /// How far slanted letters lean for each pixel of their height.
    pub const SLANT: f32 = 0.18;

    /// How far a letter moves the pen, in pixels.
    pub fn advance(self, metrics: &dyn Metrics, letter: char) -> f32 {
        (metrics.advance(self.face, letter) + if self.is_spaced { 0.09 } else { 0.0 })
            * self.size as f32
    }
}

pub trait Metrics {
    /// How far a letter moves the pen, in ems.
    fn advance(&self, face: Face, letter: char) -> f32;
}

/// A small picture that is drawn often. A host makes it once, from [`shapes_of`](crate::shapes_of).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sprite {
    pub width: i32,
    pub height: i32,
    pub colour: Rgb,
    pub kind: SpriteKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SpriteKind {
    Cell(Skin, Joins),
    Ghost(Skin),
    /// A row of square dots, this far apart.
    Dots(i32),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// Its corners' radii go clockwise from the top left. None is more than half its smaller side.
    Box {
        area: Area,
        radii: [i32; 4],
        paint: Paint,
    },
    /// A line just inside a rounded box.
    Edge {
        area: Area,
        radius: i32,
        width: i32,
        colour: Rgba,
    },
    Glow {
        x: i32,
        y: i32,
        radius: i32,
        colour: Rgba,
    },
    /// With round ends and joints. Its measures are in quarters of a pixel.
    Line {
        points: Vec<(i32, i32)>,
        width: i32,
        colour: Rgba,
    },
    Text {
        text: String,
        x: i32,
        baseline: i32,
        width: i32,
        font: Font,
        colour: Rgba,
    },
    Sprite {
        x: i32,
        y: i32,
        sprite: Sprite,
        alpha: u8,
    },
    /// A grid of colours, top row first, blended between the middles of its cells.
    Wash {
        area: Area,
        columns: usize,
        colours: Rc<[Rgba]>,
    },
}

impl Shape {
    /// All that it could touch.
    pub fn bounds(&self) -> Area {
        match *self {
            Self::Box { area, .. } | Self::Edge { area, .. } | Self::Wash { area, .. } => area,
            Self::Glow { x, y, radius, .. } => Area::new(x, y, 0, 0).grown(radius),
            Self::Line { ref points, width, .. } => {
                let (xs, ys) = (points.iter().map(|at| at.0 / 4), points.iter().map(|at| at.1 / 4));
                let [left, top] =
                    [xs.clone().min(), ys.clone().min()].map(Option::unwrap_or_default);
                let [right, bottom] = [xs.max(), ys.max()].map(Option::unwrap_or_default);
                Area { left, top, right, bottom }.grown(width / 8 + 2)
            }
            Self::Text { x, baseline, width, font: Font { size, .. }, .. } => Area {
                left: x - size / 6 - 1,
                top: baseline - size - 1,
                right: x + width + size / 4 + 1,
                bottom: baseline + size / 3 + 1,
            },
            Self::Sprite { x, y, sprite, .. } => Area::new(x, y, sprite.width, sprite.height),
        }
    }
}

/// A shape in a picture.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Item {
    pub shape: Shape,
    /// The part of it that shows. It is never empty, and never off the surface.
    pub shown: Area,
}

impl Item {
    /// `None` if nothing of the shape is in `clip`.
    pub fn new(shape: Shape, clip: Area) -> Option<Self> {
        let shown = shape.bounds().within(clip);
        (!shown.is_empty()).then_some(Self { shape, shown })
    }
}
