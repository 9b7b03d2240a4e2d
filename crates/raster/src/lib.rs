//! Internal to Fourfall, with no stable API: paints the app's view, in either look, into pixels.
//!
//! It knows nothing of windows, input or rules. Curves are rasterised once and kept, so that a
//! picture is only runs of one colour and small masks.

mod brush;
mod masks;
mod picture;
mod typed;

pub use picture::Picture;

use fourfall_app::mode::Look;
use fourfall_app::theme::Theme;
use fourfall_app::view::{LOGO, Target, View};
use fourfall_graphic::{Painter, Rect, Region, Surface};
use fourfall_text::Sheet;

use brush::Brush;
use masks::Masks;

/// What is kept from one picture to the next.
#[derive(Default)]
pub struct Screen {
    masks: Masks,
    regions: Vec<Region>,
    /// Set while the text look is shown.
    sheet: Option<Sheet>,
}

impl Screen {
    /// Paints every pixel. `scale` is device pixels to a nominal one. Returns whether it fitted.
    pub fn draw(&mut self, view: &View, mut picture: Picture, scale: f32) -> bool {
        let (width, height) = (picture.width() as f32, picture.height() as f32);
        self.sheet.take_if(|sheet| view.look != Look::Text || sheet.room() != (width, height));
        if view.look == Look::Text {
            let sheet = self.sheet.get_or_insert_with(|| Sheet::new(width, height));
            sheet.update(view);
            typed::draw(sheet, view.palette.background, &mut picture, &mut self.masks);
            return sheet.grid().too_small().is_none();
        }
        let surface = Surface { width, height, scale, touch: false };
        self.regions =
            fourfall_graphic::draw(view, surface, &mut Brush { picture, masks: &mut self.masks });
        true
    }

    pub fn target_at(&self, x: f32, y: f32) -> Option<Target> {
        match &self.sheet {
            Some(sheet) => typed::target_at(sheet, x, y),
            None => fourfall_graphic::target_at(&self.regions, x, y),
        }
    }
}

/// The logo on a square of that side, as RGBA bytes.
pub fn icon(side: usize) -> Vec<u8> {
    let (mut pixels, cell) = (vec![0; side * side], (side / 4) as f32);
    let mut brush =
        Brush { picture: Picture::new(&mut pixels, side), masks: &mut Masks::default() };
    let whole = Rect { x: 0.0, y: 0.0, width: side as f32, height: side as f32 };
    brush.fill(whole, 0.0, Theme::default().palette().background);
    for (col, row, colour) in LOGO {
        let (x, y) = ((0.5 + f32::from(col)) * cell + 1.0, (1.0 + f32::from(row)) * cell + 1.0);
        brush.fill(Rect { x, y, width: cell - 2.0, height: cell - 2.0 }, cell / 6.0, colour);
    }
    pixels.into_iter().flat_map(|pixel| (pixel << 8 | 0xff).to_be_bytes()).collect()
}
