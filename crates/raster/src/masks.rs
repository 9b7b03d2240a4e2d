//! How much of each pixel a letter, a glow or a line covers, worked out once.

use std::cell::RefCell;

use ab_glyph::{
    Font as _, FontRef, Glyph, GlyphId, OutlineCurve, OutlinedGlyph, Point, PxScaleFactor, point,
};
use fourfall_graphic::{Area, FONTS, Face, Font, GLOW, Metrics, Shape};
use fourfall_view::Rgb;
use rustc_hash::FxHashMap;

/// Past this many bytes, as while a window is being dragged larger, all are made afresh.
const MOST_BYTES: usize = 8 << 20;
/// A letter starts at one of this many places within a pixel.
pub const PHASES: f32 = 4.0;

#[derive(Default)]
pub struct Mask {
    /// From its origin.
    pub area: Area,
    pub cover: Vec<u8>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Form {
    /// With its origin on the baseline, and that many [`PHASES`] to its left.
    Letter(Font, char, u8),
    /// With its radius.
    Glow(i32),
    /// As a [`Shape::Line`].
    Line(Vec<(i32, i32)>, i32),
}

#[derive(Default)]
pub struct Masks {
    made: FxHashMap<Form, Mask>,
    bytes: usize,
}

/// The widths of the letters that have been asked for.
#[derive(Default)]
pub struct Advances(RefCell<FxHashMap<(Face, char), f32>>);

/// The game's own typeface if it has that letter, and otherwise one that has most.
fn glyph(face: Face, letter: char) -> (FontRef<'static>, GlyphId) {
    let find = |bytes| {
        let font = FontRef::try_from_slice(bytes).expect("the embedded fonts are valid");
        let id = font.glyph_id(letter);
        (font, id)
    };
    let own = FONTS.iter().find(|(own, _)| *own == face).map(|(_, bytes)| find(bytes));
    own.filter(|(_, id)| id.0 != 0).unwrap_or_else(|| {
        find(match face {
            Face::Medium => dejavu::sans::regular(),
            Face::Bold | Face::Black => dejavu::sans::bold(),
            Face::Mono => dejavu::sans_mono::regular(),
            Face::MonoBold => dejavu::sans_mono::bold(),
        })
    })
}

fn em(font: &FontRef) -> f32 {
    font.units_per_em().expect("the embedded fonts have an em")
}

impl Metrics for Advances {
    fn advance(&self, face: Face, letter: char) -> f32 {
        *self.0.borrow_mut().entry((face, letter)).or_insert_with(|| {
            let (font, id) = glyph(face, letter);
            font.h_advance_unscaled(id) / em(&font)
        })
    }
}

impl Masks {
    pub fn get(&mut self, form: Form) -> &Mask {
        if self.bytes > MOST_BYTES {
            *self = Self::default();
        }
        self.made.entry(form).or_insert_with_key(|form| {
            let mask = match *form {
                Form::Letter(font, own, phase) => letter(font, own, phase).unwrap_or_default(),
                Form::Glow(radius) => glow(radius),
                Form::Line(ref points, width) => line(points, width),
            };
            self.bytes += mask.cover.len() + 64;
            mask
        })
    }
}

/// `cover` is asked about the middle of each pixel, and answers from 0 to 1.
fn worked_out(area: Area, cover: impl Fn(f32, f32) -> f32) -> Mask {
    let row = |y: i32| (area.left..area.right).map(move |x| (x as f32 + 0.5, y as f32 + 0.5));
    Mask {
        area,
        cover: (area.top..area.bottom)
            .flat_map(row)
            .map(|(x, y)| (255.0 * cover(x, y) + 0.5) as u8)
            .collect(),
    }
}

fn glow(radius: i32) -> Mask {
    let steps = (GLOW.len() - 1) as f32 / radius as f32;
    worked_out(Area::default().grown(radius), |x, y| {
        let out = (x * x + y * y).sqrt() * steps;
        let step = out as usize;
        match GLOW.get(step..step + 2) {
            Some(&[inner, outer]) => inner + (outer - inner) * (out - step as f32),
            _ => 0.0,
        }
    })
}

fn line(points: &[(i32, i32)], width: i32) -> Mask {
    let shape = Shape::Line { points: points.into(), width, colour: Rgb::BLACK.into() };
    let points: Vec<(f32, f32)> =
        points.iter().map(|&(x, y)| (x as f32 / 4.0, y as f32 / 4.0)).collect();
    worked_out(shape.bounds(), |x, y| {
        let distance = |ends: &[(f32, f32)]| {
            let ((right, down), (x, y)) =
                ((ends[1].0 - ends[0].0, ends[1].1 - ends[0].1), (x - ends[0].0, y - ends[0].1));
            let along =
                ((x * right + y * down) / (right * right + down * down).max(1e-6)).clamp(0.0, 1.0);
            (x - along * right).hypot(y - along * down)
        };
        width as f32 / 8.0 + 0.5 - points.windows(2).map(distance).fold(f32::MAX, f32::min)
    })
}

fn letter(style: Font, letter: char, phase: u8) -> Option<Mask> {
    let (font, id) = glyph(style.face, letter);
    let mut outline = font.outline(id)?;
    if style.is_slanted {
        let lean = |at: Point| point(at.x + Font::SLANT * at.y, at.y);
        for curve in &mut outline.curves {
            *curve = match *curve {
                OutlineCurve::Line(from, to) => OutlineCurve::Line(lean(from), lean(to)),
                OutlineCurve::Quad(from, by, to) => {
                    OutlineCurve::Quad(lean(from), lean(by), lean(to))
                }
                OutlineCurve::Cubic(from, one, two, to) => {
                    OutlineCurve::Cubic(lean(from), lean(one), lean(two), lean(to))
                }
            };
        }
        // The bounds' `min` is the top left.
        let bounds = &mut outline.bounds;
        bounds.min.x += Font::SLANT * bounds.max.y;
        bounds.max.x += Font::SLANT * bounds.min.y;
    }
    let scale = style.size as f32 / em(&font);
    let placed = Glyph { id, scale: 0.0.into(), position: point(f32::from(phase) / PHASES, 0.0) };
    let outlined =
        OutlinedGlyph::new(placed, outline, PxScaleFactor { horizontal: scale, vertical: scale });
    let bounds = outlined.px_bounds();
    let area = Area::new(
        bounds.min.x as i32,
        bounds.min.y as i32,
        bounds.width() as i32,
        bounds.height() as i32,
    );
    let mut cover = vec![0; (area.width() * area.height()) as usize];
    outlined.draw(|x, y, amount| {
        cover[(y * area.width() as u32 + x) as usize] = (255.0 * amount + 0.5) as u8
    });
    Some(Mask { area, cover })
}
