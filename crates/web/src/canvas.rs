//! Paints a display list on a 2D canvas that has one pixel for each of the device's.

use std::cell::RefCell;
use std::collections::hash_map::Entry;
use std::rc::Rc;

use fourfall_graphic::{
    Area, FONTS, Face, Font, GLOW, Item, Metrics, Rgba, Shape, Sprite, Surface, shapes_of,
};
use fourfall_view::Rgb;
use rustc_hash::FxHashMap;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{FontFace, HtmlCanvasElement, ImageData};

use crate::dom::{document, element};
use crate::pen::{Pen, css, family};

/// Past this many sprites, all are made afresh.
const MOST_SPRITES: usize = 1500;
/// The side of a glow's picture, which is stretched to any size.
const GLOW_SIDE: i32 = 128;
/// The backdrop, and the darkness of a few wells.
const MOST_WASHES: usize = 4;

pub struct Canvas {
    pen: Pen,
    advances: Rc<Advances>,
    sprites: FxHashMap<Sprite, HtmlCanvasElement>,
    glows: FxHashMap<Rgb, HtmlCanvasElement>,
    /// The last to be used is last.
    washes: Vec<(Rc<[Rgba]>, HtmlCanvasElement)>,
}

/// Gives the page the game's typeface. Without it, the system's own stands in.
pub async fn load_fonts() {
    for (face, bytes) in FONTS {
        if let Ok(font) = FontFace::new_with_u8_array(&family(face), bytes)
            && let Ok(loading) = font.load()
            && JsFuture::from(loading).await.is_ok()
        {
            _ = document().fonts().add(&font);
        }
    }
}

type Widths = FxHashMap<(Face, char), f32>;

/// The widths of the letters that have been asked for, measured on a canvas that is never shown.
struct Advances(RefCell<(Pen, Widths)>);

impl Metrics for Advances {
    fn advance(&self, face: Face, letter: char) -> f32 {
        const SIZE: i32 = 1000;
        let (pen, known) = &mut *self.0.borrow_mut();
        *known.entry((face, letter)).or_insert_with(|| {
            pen.use_font(face, SIZE);
            let measured = pen.context.measure_text(letter.encode_utf8(&mut [0; 4]));
            measured.map_or(0.0, |metrics| metrics.width() as f32 / SIZE as f32)
        })
    }
}

impl Canvas {
    pub fn new() -> Result<Self, JsValue> {
        let unseen = Pen::on(document().create_element("canvas")?.unchecked_into())?;
        let advances = Rc::new(Advances(RefCell::new((unseen, FxHashMap::default()))));
        let (sprites, glows, washes) = Default::default();
        Ok(Self { pen: Pen::on(element("canvas"))?, advances, sprites, glows, washes })
    }

    pub fn metrics(&self) -> Rc<dyn Metrics> {
        self.advances.clone()
    }

    /// It is blank afterwards, and has forgotten its pictures, which a browser may have lost.
    pub fn reset(&mut self, surface: Surface) {
        let Pen { canvas, context, .. } = &self.pen;
        canvas.set_width(surface.width as u32);
        canvas.set_height(surface.height as u32);
        // Exactly its own pixels, or the page would stretch and blur it.
        for (name, length) in [("width", surface.width), ("height", surface.height)] {
            _ = canvas.style().set_property(name, &format!("{}px", length / surface.scale));
        }
        // Or letters would be spaced by whole pixels, and lines would not be as wide as measured.
        _ = js_sys::Reflect::set(context, &"textRendering".into(), &"geometricPrecision".into());
        self.pen.forget();
        (self.sprites, self.glows, self.washes) = Default::default();
    }

    /// Paints only `areas`.
    pub fn paint(&mut self, items: &[Item], areas: &[Area]) {
        if areas.is_empty() {
            return;
        }
        self.pen.clip(areas);
        for Item { shape, shown } in items {
            if areas.iter().all(|area| area.within(*shown).is_empty()) {
                continue;
            }
            let is_cut = *shown != shape.bounds();
            if is_cut {
                self.pen.clip(&[*shown]);
            }
            // A shape that cannot be drawn is no reason to leave out the rest.
            _ = self.shape(shape);
            if is_cut {
                self.pen.unclip();
            }
        }
        self.pen.unclip();
    }

    fn shape(&mut self, shape: &Shape) -> Result<(), JsValue> {
        match *shape {
            Shape::Text { ref text, x, baseline, font, colour, .. } => {
                self.text(text, x.into(), baseline.into(), font, colour)
            }
            Shape::Glow { colour: Rgba(colour, alpha), .. } => {
                let picture = match self.glows.entry(colour) {
                    Entry::Occupied(kept) => kept.into_mut(),
                    Entry::Vacant(place) => place.insert(glow(colour)?),
                };
                self.pen.lay(picture, shape.bounds(), alpha)
            }
            Shape::Sprite { sprite, alpha, .. } => {
                if !self.sprites.contains_key(&sprite) {
                    let mut pen = Pen::aside(sprite.width, sprite.height)?;
                    shapes_of(sprite).iter().try_for_each(|shape| pen.plain(shape))?;
                    if self.sprites.len() >= MOST_SPRITES {
                        self.sprites.clear();
                    }
                    self.sprites.insert(sprite, pen.canvas);
                }
                self.pen.lay(&self.sprites[&sprite], shape.bounds(), alpha)
            }
            Shape::Wash { area, columns, ref colours } => {
                let picture = match self.washes.iter().position(|(known, _)| known == colours) {
                    Some(index) => self.washes.remove(index).1,
                    None => wash(columns, colours)?,
                };
                self.washes.drain(..self.washes.len().saturating_sub(MOST_WASHES));
                self.washes.push((Rc::clone(colours), picture.clone()));
                self.pen.lay(&picture, area, 255)
            }
            _ => self.pen.plain(shape),
        }
    }

    fn text(
        &mut self,
        text: &str,
        mut x: f64,
        baseline: f64,
        font: Font,
        colour: Rgba,
    ) -> Result<(), JsValue> {
        self.pen.use_colour(colour);
        if font.is_spaced {
            for letter in text.chars() {
                let advance = font.advance(&*self.advances, letter);
                self.pen.use_font(font.face, font.size);
                self.pen.context.fill_text(letter.encode_utf8(&mut [0; 4]), x, baseline)?;
                x += f64::from(advance);
            }
            return Ok(());
        }
        self.pen.use_font(font.face, font.size);
        let context = &self.pen.context;
        if !font.is_slanted {
            return context.fill_text(text, x, baseline);
        }
        let slant = f64::from(Font::SLANT);
        context.set_transform(1.0, 0.0, -slant, 1.0, slant * baseline, 0.0)?;
        context.fill_text(text, x, baseline)?;
        context.set_transform(1.0, 0.0, 0.0, 1.0, 0.0, 0.0)
    }
}

fn glow(colour: Rgb) -> Result<HtmlCanvasElement, JsValue> {
    let (Pen { canvas, context, .. }, middle) =
        (Pen::aside(GLOW_SIDE, GLOW_SIDE)?, f64::from(GLOW_SIDE) / 2.0);
    let fade = context.create_radial_gradient(middle, middle, 0.0, middle, middle, middle)?;
    for (step, strength) in GLOW.into_iter().enumerate() {
        fade.add_color_stop(
            step as f32 / (GLOW.len() - 1) as f32,
            &css(Rgba::new(colour, strength)),
        )?;
    }
    context.set_fill_style_canvas_gradient(&fade);
    context.fill_rect(0.0, 0.0, 2.0 * middle, 2.0 * middle);
    Ok(canvas)
}

/// With one pixel for each colour.
fn wash(columns: usize, colours: &[Rgba]) -> Result<HtmlCanvasElement, JsValue> {
    let bytes: Vec<u8> = colours
        .iter()
        .flat_map(|&Rgba(Rgb(red, green, blue), alpha)| [red, green, blue, alpha])
        .collect();
    let pen = Pen::aside(columns as i32, (colours.len() / columns) as i32)?;
    pen.context.put_image_data(
        &ImageData::new_with_u8_clamped_array(Clamped(&bytes), columns as u32)?,
        0.0,
        0.0,
    )?;
    Ok(pen.canvas)
}
