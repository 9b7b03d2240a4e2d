//! One picture as it is being made: its measures, its shapes and its regions.

use std::rc::Rc;

use fourfall_ui::{Medium, Rect, Ui, View};
use fourfall_view::{Device, Intent, Look, Palette, Rgb};

use crate::area::Area;
use crate::region::{Region, Target, under};
use crate::shape::{Item, Metrics, Paint, Rgba, Shape};
use crate::typeface::Ruler;

/// The least height and width of anything to be clicked or touched.
pub const TARGET: f32 = Medium::TARGET;

/// In device pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surface {
    pub width: f32,
    pub height: f32,
    /// Device pixels to a nominal one.
    pub scale: f32,
}

/// A broad glow in the backdrop.
pub struct Light {
    pub at: (f32, f32),
    pub radius: f32,
    pub colour: Rgb,
    pub strength: f32,
}

pub struct Stage<'a> {
    pub surface: Surface,
    /// Pixels to a unit.
    pub unit: f32,
    pub palette: &'a Palette,
    pub ruler: Rc<Ruler>,
    pub medium: Medium,
    pub ui: &'a Ui,
    pub is_touch: bool,
    /// All its words are monospaced.
    pub is_typed: bool,
    /// It has no backdrop, and so no glows either.
    pub is_plain: bool,
    pub items: Vec<Item>,
    pub regions: Vec<Region>,
    pub lights: Vec<Light>,
    /// Nothing is drawn or clicked outside it.
    pub clip: Area,
}

impl<'a> Stage<'a> {
    pub fn new(view: &'a View, surface: Surface, metrics: &Rc<dyn Metrics>) -> Self {
        let Surface { width, height, scale } = surface;
        let (wide, tall) = if width < height { (520.0, 900.0) } else { (1180.0, 720.0) };
        // A unit is a nominal pixel, or more on a large screen, or less where even a phone's layout
        // would not fit.
        let unit =
            (width / wide).min(height / tall).max(scale).min(width.min(height) / 320.0).max(0.1);
        let ruler =
            Rc::new(Ruler { metrics: Rc::clone(metrics), unit, is_typed: view.look == Look::Text });
        Self {
            surface,
            unit,
            palette: &view.palette,
            medium: Medium {
                width: width / unit,
                height: height / unit,
                typeface: Some(ruler.clone()),
            },
            ruler,
            ui: &view.ui,
            is_touch: view.shell.device == Device::Touch,
            is_typed: view.look == Look::Text,
            is_plain: view.backdrop.is_none(),
            items: Vec::with_capacity(1024),
            regions: Vec::new(),
            lights: Vec::new(),
            clip: Area::new(0, 0, width as i32, height as i32),
        }
    }

    pub fn screen(&self) -> Rect {
        Rect { x: 0.0, y: 0.0, width: self.medium.width, height: self.medium.height }
    }

    pub fn pixels(&self, length: f32) -> i32 {
        (length * self.unit).round() as i32
    }

    /// The longest whole number of pixels within `length`, and at least one.
    pub fn whole(&self, length: f32) -> f32 {
        (length * self.unit + 0.001).floor().max(1.0) / self.unit
    }

    /// Moved to the nearest pixel.
    pub fn snapped(&self, rect: Rect) -> Rect {
        let [x, y] = [rect.x, rect.y].map(|length| self.pixels(length) as f32 / self.unit);
        Rect { x, y, ..rect }
    }

    pub fn area(&self, rect: Rect) -> Area {
        let [left, top, right, bottom] =
            [rect.x, rect.y, rect.right(), rect.bottom()].map(|edge| self.pixels(edge));
        Area { left, top, right, bottom }
    }

    /// The colour of text, thinned.
    pub fn ink(&self, alpha: f32) -> Rgba {
        Rgba::new(self.palette.text, alpha)
    }

    pub fn push(&mut self, shape: Shape) {
        self.items.extend(Item::new(shape, self.clip));
    }

    fn radius(&self, radius: f32, area: Area) -> i32 {
        self.pixels(radius).min(area.width() / 2).min(area.height() / 2)
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, paint: impl Into<Paint>) {
        let (area, paint) = (self.area(rect), paint.into());
        if !matches!(paint, Paint::Flat(Rgba(_, 0))) {
            self.push(Shape::Box { area, radii: [self.radius(radius, area); 4], paint });
        }
    }

    pub fn edge(&mut self, rect: Rect, radius: f32, width: f32, colour: impl Into<Rgba>) {
        let (area, width) = (self.area(rect), self.pixels(width).max(1));
        self.push(Shape::Edge {
            area,
            radius: self.radius(radius, area),
            width,
            colour: colour.into(),
        });
    }

    pub fn glow(&mut self, (x, y): (f32, f32), radius: f32, colour: Rgb, alpha: f32) {
        let [x, y, radius] = [x, y, radius].map(|length| self.pixels(length));
        if !self.is_plain {
            self.push(Shape::Glow { x, y, radius, colour: Rgba::new(colour, alpha) });
        }
    }

    pub fn line(
        &mut self,
        points: impl IntoIterator<Item = (f32, f32)>,
        width: f32,
        colour: impl Into<Rgba>,
    ) {
        let points =
            points.into_iter().map(|(x, y)| (self.pixels(4.0 * x), self.pixels(4.0 * y))).collect();
        self.push(Shape::Line {
            points,
            width: self.pixels(4.0 * width).max(4),
            colour: colour.into(),
        });
    }

    pub fn target(&mut self, rect: Rect, target: Target) {
        let area = self.area(rect).within(self.clip);
        if !area.is_empty() {
            self.regions.push(Region { area, target });
        }
    }

    pub fn clickable(&mut self, rect: Rect, intent: impl Into<Option<Intent>>) {
        if let Some(intent) = intent.into() {
            self.target(rect, Target::Click(intent));
        }
    }

    /// Brightens whatever a mouse at that pixel could click.
    pub fn light_under(&mut self, x: f32, y: f32) {
        let region = under(&self.regions, x, y).next();
        if let Some(Region { area, target: Target::Click(_) }) = region {
            self.push(Shape::Box {
                area,
                radii: [self.radius(12.0, area); 4],
                paint: self.ink(0.06).into(),
            });
        }
    }

    pub fn clipped(&mut self, rect: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = self.area(rect).within(outer);
        draw(self);
        self.clip = outer;
    }
}
