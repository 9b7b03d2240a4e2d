//! Internal to Fourfall, with no stable API: draws the app's view through a small [`Painter`].
//!
//! It knows nothing of input or rules. All lengths are device pixels, and edges fall on whole ones.

mod blocks;
mod footer;
mod page;
mod play;
mod rect;
mod side;
mod stage;
mod well;

pub use rect::Rect;

use fourfall_app::colour::Rgb;
use fourfall_app::view::{Body, Target, View};

use stage::Stage;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    pub size: f32,
    pub bold: bool,
}

/// What a host must be able to draw.
pub trait Painter {
    /// `radius` rounds the corners.
    fn fill(&mut self, rect: Rect, radius: f32, colour: Rgb);

    /// A line of that width just inside the edge.
    fn outline(&mut self, rect: Rect, radius: f32, width: f32, colour: Rgb);

    /// One line, starting at `x`, with its middle at `y`.
    fn text(&mut self, text: &str, x: f32, y: f32, font: Font, colour: Rgb);

    fn measure(&mut self, text: &str, font: Font) -> f32;

    /// Darkens `rect` by a grid of light from 0 to 255, top row first, blending between its cells.
    fn shade(&mut self, rect: Rect, columns: usize, light: &[u8]);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surface {
    pub width: f32,
    pub height: f32,
    /// Device pixels to a nominal one.
    pub scale: f32,
    /// The player has fingers and no keys.
    pub touch: bool,
}

/// Somewhere that can be clicked. Of two that overlap, the later is on top.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Region {
    pub rect: Rect,
    pub target: Target,
}

pub fn target_at(regions: &[Region], x: f32, y: f32) -> Option<Target> {
    regions.iter().rev().find(|region| region.rect.contains(x, y)).map(|region| region.target)
}

/// Paints the whole surface.
pub fn draw(view: &View, surface: Surface, painter: &mut dyn Painter) -> Vec<Region> {
    let mut stage = Stage::new(painter, surface, &view.palette);
    let screen = stage.screen();
    stage.fill(screen, 0.0, view.palette.background);
    match &view.body {
        Body::Page(page) => page::draw(&mut stage, view, page),
        Body::Play(play) => play::draw(&mut stage, view, play),
    }
    if let Some(notice) = &view.notice {
        footer::notice(&mut stage, notice);
    }
    stage.regions
}
