//! Paints a display list, keeping whatever would be slow to work out again.

use fourfall_graphic::{Area, Item, Rgba, Shape, Sprite, shapes_of};
use rustc_hash::FxHashMap;

use crate::masks::{Form, Masks, PHASES};
use crate::pixels::{CLEAR, Pixels};
use crate::{boxes, wash};

/// An area is painted in bands of this many pixels, which fit the processor's cache.
const BAND: i32 = 1 << 15;
/// Past this many pixels of sprites, all are made afresh.
const MOST_SPRITE_PIXELS: usize = 4 << 20;

#[derive(Default)]
pub struct Painter {
    pub masks: Masks,
    pub advances: std::rc::Rc<crate::masks::Advances>,
    sprites: FxHashMap<Sprite, Vec<u32>>,
    sprite_pixels: usize,
    /// The wash that was last behind everything, and its pixels.
    backdrop: Option<(Shape, Vec<u32>)>,
}

impl Painter {
    /// Paints those `areas` of `all`, which is rows of `width`. The first item covers all of it.
    pub fn paint(&mut self, items: &[Item], areas: &[Area], all: &mut [u32], width: usize) {
        let Some(first) = items.first() else { return };
        let is_washed = self.keep_backdrop(first, all.len(), width);
        for &area in areas {
            let near: Vec<&Item> = items[usize::from(is_washed)..]
                .iter()
                .filter(|item| !item.shown.within(area).is_empty())
                .collect();
            let rows = (BAND / area.width()).max(8);
            for top in (area.top..area.bottom).step_by(rows as usize) {
                let band = Area { top, bottom: top + rows, ..area }.within(area);
                let mut pixels = Pixels { all, width, clip: band };
                if let Some((_, backdrop)) = self.backdrop.as_ref().filter(|_| is_washed) {
                    for (x, y, span) in pixels.rows(band) {
                        span.copy_from_slice(
                            &backdrop[y as usize * width + x as usize..][..span.len()],
                        );
                    }
                }
                for item in &near {
                    pixels.clip = item.shown.within(band);
                    if !pixels.clip.is_empty() {
                        self.shape(&mut pixels, &item.shape);
                    }
                }
            }
        }
    }

    /// Returns whether `item` is a wash, whose pixels are then at hand.
    fn keep_backdrop(&mut self, item: &Item, count: usize, width: usize) -> bool {
        let Shape::Wash { area, columns, colours } = &item.shape else { return false };
        if self.backdrop.as_ref().is_none_or(|(kept, _)| *kept != item.shape) {
            let mut all = self.backdrop.take().map(|(_, all)| all).unwrap_or_default();
            all.resize(count, 0);
            wash::paint(
                &mut Pixels { all: &mut all, width, clip: item.shown },
                *area,
                *columns,
                colours,
            );
            self.backdrop = Some((item.shape.clone(), all));
        }
        true
    }

    pub fn shape(&mut self, pixels: &mut Pixels, shape: &Shape) {
        match *shape {
            Shape::Box { area, radii, paint } => boxes::paint(pixels, area, radii, paint),
            Shape::Edge { area, radius, width, colour } => {
                boxes::edge(pixels, area, radius, width, colour)
            }
            Shape::Wash { area, columns, ref colours } => {
                wash::paint(pixels, area, columns, colours)
            }
            Shape::Glow { x, y, radius, colour } => {
                self.stamp(pixels, Form::Glow(radius), (x, y), colour)
            }
            Shape::Line { ref points, width, colour } => {
                let Area { left, top, .. } = shape.bounds();
                let points = points.iter().map(|(x, y)| (x - 4 * left, y - 4 * top)).collect();
                self.stamp(pixels, Form::Line(points, width), (left, top), colour);
            }
            Shape::Text { ref text, x, baseline, font, colour, .. } => {
                let mut x = x as f32;
                for letter in text.chars() {
                    let form = Form::Letter(font, letter, ((x - x.floor()) * PHASES) as u8);
                    self.stamp(pixels, form, (x.floor() as i32, baseline), colour);
                    x += font.advance(&*self.advances, letter);
                }
            }
            Shape::Sprite { sprite, alpha, .. } => {
                pixels.lay(shape.bounds(), self.sprite(sprite), alpha)
            }
        }
    }

    fn stamp(&mut self, pixels: &mut Pixels, form: Form, (x, y): (i32, i32), colour: Rgba) {
        let mask = self.masks.get(form);
        pixels.stamp(
            Area::new(x + mask.area.left, y + mask.area.top, mask.area.width(), mask.area.height()),
            &mask.cover,
            colour,
        );
    }

    fn sprite(&mut self, sprite: Sprite) -> &[u32] {
        if !self.sprites.contains_key(&sprite) {
            let mut all = vec![CLEAR; (sprite.width * sprite.height) as usize];
            let clip = Area::new(0, 0, sprite.width, sprite.height);
            for shape in shapes_of(sprite) {
                self.shape(
                    &mut Pixels { all: &mut all, width: sprite.width as usize, clip },
                    &shape,
                );
            }
            if self.sprite_pixels > MOST_SPRITE_PIXELS {
                (self.sprites, self.sprite_pixels) = Default::default();
            }
            self.sprite_pixels += all.len();
            self.sprites.insert(sprite, all);
        }
        &self.sprites[&sprite]
    }
}
