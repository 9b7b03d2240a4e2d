//! Boxes, edges, lines and pictures on one canvas.

use fourfall_graphic::{Area, Face, Paint, Rgba, Shape};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::dom::document;

/// A canvas, and the state of its context. Each change of that is a call out of WebAssembly, and a
/// string to parse.
pub struct Pen {
    pub canvas: HtmlCanvasElement,
    pub context: CanvasRenderingContext2d,
    colour: Option<Rgba>,
    font: Option<(Face, i32)>,
}

pub fn family(face: Face) -> String {
    format!("Fourfall{face:?}")
}

pub fn css(Rgba(colour, alpha): Rgba) -> String {
    format!("{colour}{alpha:02x}")
}

fn parts(area: Area) -> [f64; 4] {
    [area.left, area.top, area.width(), area.height()].map(f64::from)
}

impl Pen {
    pub fn on(canvas: HtmlCanvasElement) -> Result<Self, JsValue> {
        let context = canvas.get_context("2d")?.ok_or("this browser cannot draw")?.unchecked_into();
        Ok(Self { canvas, context, colour: None, font: None })
    }

    /// On a canvas that is not in the page.
    pub fn aside(width: i32, height: i32) -> Result<Self, JsValue> {
        let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
        canvas.set_width(width as u32);
        canvas.set_height(height as u32);
        Self::on(canvas)
    }

    pub fn use_colour(&mut self, colour: Rgba) {
        if self.colour.replace(colour) != Some(colour) {
            self.context.set_fill_style_str(&css(colour));
        }
    }

    pub fn use_font(&mut self, face: Face, size: i32) {
        if self.font.replace((face, size)) != Some((face, size)) {
            self.context.set_font(&match face {
                Face::Mono | Face::MonoBold => {
                    format!("{size}px 'DejaVu Sans Mono', Menlo, Consolas, monospace")
                }
                _ => format!("{size}px {}, system-ui, sans-serif", family(face)),
            });
        }
    }

    pub fn clip(&self, areas: &[Area]) {
        self.context.save();
        self.context.begin_path();
        for &area in areas {
            let [x, y, width, height] = parts(area);
            self.context.rect(x, y, width, height);
        }
        self.context.clip();
    }

    pub fn unclip(&mut self) {
        self.context.restore();
        self.forget();
    }

    /// The context's state has been set back.
    pub fn forget(&mut self) {
        self.colour = None;
        self.font = None;
    }

    /// By `arcTo`, which every browser has. It is `inset` from the edge of `area`.
    fn trace(&self, area: Area, radii: [i32; 4], inset: f64) -> Result<(), JsValue> {
        let [left, top] = [area.left, area.top].map(|edge| f64::from(edge) + inset);
        let [right, bottom] = [area.right, area.bottom].map(|edge| f64::from(edge) - inset);
        let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
        self.context.begin_path();
        self.context.move_to(left, top.midpoint(bottom));
        for (index, radius) in radii.into_iter().enumerate() {
            let (corner, next) = (corners[index], corners[(index + 1) % 4]);
            self.context.arc_to(
                corner.0,
                corner.1,
                next.0,
                next.1,
                (f64::from(radius) - inset).max(0.0),
            )?;
        }
        self.context.close_path();
        Ok(())
    }

    fn fill(&mut self, area: Area, radii: [i32; 4], paint: Paint) -> Result<(), JsValue> {
        let [x, y, width, height] = parts(area);
        match paint {
            Paint::Flat(colour) => self.use_colour(colour),
            Paint::Down(from, to) | Paint::Across(from, to) => {
                let (right, down) =
                    if matches!(paint, Paint::Down(..)) { (0.0, height) } else { (width, 0.0) };
                let fade = self.context.create_linear_gradient(x, y, x + right, y + down);
                fade.add_color_stop(0.0, &css(from))?;
                fade.add_color_stop(1.0, &css(to))?;
                self.context.set_fill_style_canvas_gradient(&fade);
                self.colour = None;
            }
        }
        if radii == [0; 4] {
            self.context.fill_rect(x, y, width, height);
        } else {
            self.trace(area, radii, 0.0)?;
            self.context.fill();
        }
        Ok(())
    }

    fn stroke(&self, width: f64, colour: Rgba, ends: &str) {
        self.context.set_stroke_style_str(&css(colour));
        self.context.set_line_width(width);
        self.context.set_line_cap("round");
        self.context.set_line_join(ends);
        self.context.stroke();
    }

    /// Any shape that needs no picture and no letters.
    pub fn plain(&mut self, shape: &Shape) -> Result<(), JsValue> {
        match *shape {
            Shape::Box { area, radii, paint } => self.fill(area, radii, paint)?,
            Shape::Edge { area, radius, width, colour } => {
                self.trace(area, [radius; 4], f64::from(width) / 2.0)?;
                self.stroke(width.into(), colour, "miter");
            }
            Shape::Line { ref points, width, colour } => {
                self.context.begin_path();
                // A line of no length would not be drawn at all.
                for (nudge, &(x, y)) in (0..).zip(points) {
                    self.context.line_to(
                        f64::from(x) / 4.0 + f64::from(nudge) / 1000.0,
                        f64::from(y) / 4.0,
                    );
                }
                self.stroke(f64::from(width) / 4.0, colour, "round");
            }
            _ => {}
        }
        Ok(())
    }

    pub fn lay(&self, picture: &HtmlCanvasElement, area: Area, alpha: u8) -> Result<(), JsValue> {
        let [x, y, width, height] = parts(area);
        if alpha < 255 {
            self.context.set_global_alpha(f64::from(alpha) / 255.0);
        }
        let drawn = self
            .context
            .draw_image_with_html_canvas_element_and_dw_and_dh(picture, x, y, width, height);
        if alpha < 255 {
            self.context.set_global_alpha(1.0);
        }
        drawn
    }
}
