//! Shows a view: on the canvas or in the `<pre>`, and in words for screen readers.

use fourfall_graphic::{Contact, Gesture, Graphic, Phase, Surface, Target};
use fourfall_ui::{Medium, Rect, View};
use fourfall_view::Intent;
use wasm_bindgen::JsValue;
use web_sys::{Element, PointerEvent};

use crate::canvas::Canvas;
use crate::dom::{document, element, window};
use crate::elements::Elements;
use crate::pre::Pre;

pub struct Display {
    graphic: Graphic,
    canvas: Canvas,
    pre: Pre,
    pub elements: Elements,
    /// The words and elements are those of the view shown.
    is_described: bool,
    surface: Surface,
    /// Where the picture's top left is in the viewport.
    corner: (f64, f64),
    /// The last view, and whether it fitted.
    shown: Option<(View, bool)>,
    /// Something besides the view has changed the picture.
    is_stale: bool,
    /// What has been put in the page, so that it is touched only when that changes.
    words: (String, String),
}

impl Display {
    pub fn new() -> Result<Self, JsValue> {
        Ok(Self {
            graphic: Graphic::default(),
            canvas: Canvas::new()?,
            pre: Pre::default(),
            elements: Elements::default(),
            is_described: false,
            surface: Surface { width: 0.0, height: 0.0, scale: 1.0 },
            corner: (0.0, 0.0),
            shown: None,
            is_stale: true,
            words: Default::default(),
        })
    }

    pub fn resize(&mut self) {
        let (room, scale) =
            (element::<Element>("stage").get_bounding_client_rect(), window().device_pixel_ratio());
        let [width, height] =
            [room.width(), room.height()].map(|length| (length * scale).round() as f32);
        let surface = Surface { width, height, scale: scale as f32 };
        self.corner = (room.x(), room.y());
        if std::mem::replace(&mut self.surface, surface) != surface {
            self.pre = Pre::default();
            self.restore();
        }
    }

    /// Has everything drawn afresh, as when the browser has lost the canvas.
    pub fn restore(&mut self) {
        self.canvas.reset(self.surface);
        self.graphic.forget();
        self.is_stale = true;
    }

    pub fn view(&self) -> Option<&View> {
        self.shown.as_ref().map(|(view, _)| view)
    }

    pub fn is_over_target(&self) -> bool {
        self.graphic.is_over_target()
    }

    pub fn point(&mut self, event: &PointerEvent, phase: Phase) -> Vec<Gesture> {
        let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
        if self.view().is_some_and(View::is_typed) {
            self.graphic.offer(self.pre.intent_at(x, y));
        }
        self.is_stale = true;
        self.graphic.point(Contact {
            id: event.pointer_id() as u64,
            phase,
            x: (x - self.corner.0) as f32 * self.surface.scale,
            y: (y - self.corner.1) as f32 * self.surface.scale,
            ms: event.time_stamp(),
            is_touch: event.pointer_type() != "mouse",
        })
    }

    /// As [`Graphic::wheel`], in CSS pixels.
    pub fn wheel(&mut self, by: f32) -> Option<Intent> {
        self.is_stale = true;
        self.graphic.wheel(by * self.surface.scale)
    }

    /// Returns whether it fitted.
    pub fn show(&mut self, view: View) -> bool {
        let is_stale = std::mem::take(&mut self.is_stale);
        if let Some((_, fitted)) =
            self.shown.as_ref().filter(|(shown, _)| !is_stale && *shown == view)
        {
            return *fitted;
        }
        self.arrange(&view);
        let fitted = if view.is_typed() {
            self.graphic.stand_aside(&view, self.surface.scale);
            self.pre.show(&view, self.surface)
        } else {
            self.graphic.lay_out(&view, self.surface, &self.canvas.metrics());
            let areas = self.graphic.take_damage();
            self.canvas.paint(self.graphic.items(), &areas);
            true
        };
        self.shown = Some((view, fitted));
        self.is_described = false;
        fitted
    }

    /// What the view shown was laid out on.
    pub fn medium(&self) -> Option<Medium> {
        if self.view()?.is_typed() { self.pre.medium() } else { self.graphic.medium() }
    }

    /// Brings the elements, and the words for screen readers, up to date with the view shown.
    pub fn describe(&mut self) {
        let (Some(medium), Some((view, _))) = (self.medium(), &self.shown) else { return };
        if std::mem::replace(&mut self.is_described, true) {
            return;
        }
        let picture = || {
            element::<Element>(if view.is_typed() { "text" } else { "canvas" })
                .get_bounding_client_rect()
        };
        let Surface { width, height, .. } = self.surface;
        let drawn_at = |click| {
            let mut regions = self.graphic.regions().iter();
            let area = regions.rfind(|region| region.target == Target::Click(click))?.area;
            let (x, y) = (area.left as f32 / width, area.top as f32 / height);
            Some(Rect {
                x,
                y,
                width: area.width() as f32 / width,
                height: area.height() as f32 / height,
            })
        };
        self.elements.show(view, &medium, picture, drawn_at);
        let words = view.words();
        for (id, old, new) in
            [("focus", &self.words.0, &words.0), ("mirror", &self.words.1, &words.1)]
        {
            if old != new {
                element::<Element>(id).set_text_content(Some(new));
            }
        }
        self.words = words;
    }

    /// The style sheet does the rest from the body's class and colour.
    fn arrange(&self, view: &View) {
        let style = |view: &View| (view.is_typed(), view.palette.background);
        if self.view().map(style) != Some(style(view))
            && let Some(body) = document().body()
        {
            body.set_class_name(if view.is_typed() { "text" } else { "graphic" });
            _ = body.style().set_property("--ground", &view.palette.background.to_string());
            _ = body.style().set_property("--well", &view.palette.well.to_string());
            _ = body.style().set_property("--ink", &view.palette.text.to_string());
        }
    }
}
