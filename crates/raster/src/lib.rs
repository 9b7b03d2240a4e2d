//! Internal to Fourfall, with no stable API: paints the app's view, in either look, into pixels.
//!
//! It knows nothing of windows or rules. Letters, glows and cells are worked out once and kept, and
//! only the parts of a picture that have changed are painted.

mod boxes;
mod masks;
mod painter;
mod pixels;
mod typed;
mod wash;

use std::rc::Rc;

use fourfall_graphic::{
    Area, Contact, Damage, Gesture, Graphic, Metrics, Shape, Sprite, SpriteKind, Surface,
};
use fourfall_text::Sheet;
use fourfall_ui::{Medium, View};
use fourfall_view::{Joins, LOGO, Skin, Theme};

pub use masks::Advances;
use painter::Painter;
use pixels::{Pixels, pixel};

/// What is kept from one picture to the next.
#[derive(Default)]
pub struct Rasteriser {
    pub graphic: Graphic,
    painter: Painter,
    /// Set while the text look is shown.
    sheet: Option<(Sheet, Damage)>,
}

impl Rasteriser {
    /// Paints `pixels`, which are rows of `width` as `0x00RRGGBB`, and returns the areas that have
    /// changed. `scale` is device pixels to a nominal one. If the pixels are `kept` from its last
    /// picture, it paints only those areas.
    pub fn draw(
        &mut self,
        view: &View,
        pixels: &mut [u32],
        width: usize,
        scale: f32,
        kept: bool,
    ) -> Vec<Area> {
        let screen = Area::new(0, 0, width as i32, (pixels.len() / width.max(1)) as i32);
        let room = (screen.right as f32, screen.bottom as f32);
        self.sheet.take_if(|(sheet, _)| !view.is_typed() || sheet.room() != room);
        if view.is_typed() {
            self.graphic.stand_aside(view, scale);
            let (sheet, damage) =
                self.sheet.get_or_insert_with(|| (Sheet::new(room.0, room.1), Damage::default()));
            if !kept {
                *damage = Damage::default();
            }
            sheet.update(view);
            let items = typed::items(sheet, view.palette.background);
            let areas = damage.update(&items, screen);
            self.painter.paint(&items, &areas, pixels, width);
            return areas;
        }
        if !kept {
            self.graphic.forget();
        }
        self.graphic.lay_out(
            view,
            Surface { width: room.0, height: room.1, scale },
            &(self.painter.advances.clone() as Rc<dyn Metrics>),
        );
        let areas = self.graphic.take_damage();
        self.painter.paint(self.graphic.items(), &areas, pixels, width);
        areas
    }

    /// What the last view was laid out on.
    pub fn medium(&self) -> Option<Medium> {
        self.sheet
            .as_ref()
            .map(|(sheet, _)| sheet.grid().medium())
            .or_else(|| self.graphic.medium())
    }

    /// Whether the last view had room. If not, the picture says so, and the host should pause play.
    pub fn has_fitted(&self) -> bool {
        self.sheet.as_ref().is_none_or(|(sheet, _)| sheet.grid().too_small().is_none())
    }

    /// [`Graphic::point`], in either look.
    pub fn point(&mut self, contact: Contact) -> Vec<Gesture> {
        if let Some((sheet, _)) = &self.sheet {
            self.graphic.offer(typed::intent_at(sheet, contact.x, contact.y));
        }
        self.graphic.point(contact)
    }
}

/// The logo on a square of that side, as RGBA bytes.
pub fn icon(side: usize) -> Vec<u8> {
    let mut all = vec![pixel(Theme::default().palette().background.into()); side * side];
    let (clip, cell) = (Area::new(0, 0, side as i32, side as i32), side as i32 / 4);
    for (col, row, colour) in LOGO {
        let sprite = Sprite {
            width: cell,
            height: cell,
            colour,
            kind: SpriteKind::Cell(Skin::Joined, Joins::default()),
        };
        let (x, y) = (cell / 2 + i32::from(col) * cell, cell + i32::from(row) * cell);
        Painter::default().shape(
            &mut Pixels { all: &mut all, width: side, clip },
            &Shape::Sprite { x, y, sprite, alpha: 255 },
        );
    }
    all.into_iter().flat_map(|pixel| (pixel << 8 | 0xff).to_be_bytes()).collect()
}
