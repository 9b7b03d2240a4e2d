//! The text look: the terminal's grid of characters, as real text in a `<pre>`.

use fourfall_graphic::Surface;
use fourfall_text::{Cell, Color, Sheet};
use fourfall_ui::{Medium, View};
use fourfall_view::Intent;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};

use crate::dom::{document, element};

#[derive(Default)]
pub struct Pre {
    sheet: Option<Sheet>,
    rows: Vec<Row>,
}

/// A line of the text. Its spans are kept and rewritten, which costs far less than making them.
struct Row {
    element: Element,
    /// Each with its style and its text.
    spans: Vec<(HtmlElement, Style, String)>,
}

/// The colour, the ground, and whether it is bold.
type Style = (Color, Color, bool);

fn create(tag: &str) -> Element {
    document().create_element(tag).expect("the tag is valid")
}

impl Pre {
    /// Returns whether it fitted.
    pub fn show(&mut self, view: &View, surface: Surface) -> bool {
        let sheet = self.sheet.get_or_insert_with(|| {
            Sheet::new(surface.width / surface.scale, surface.height / surface.scale)
        });
        let size = sheet.size();
        let (changed, buffer) = (sheet.update(view), sheet.grid().buffer());
        if self.rows.is_empty() || sheet.size() != size {
            self.rows = lay_out(sheet.size(), buffer.height);
        }
        let columns = usize::from(buffer.width);
        for same_row in changed.chunk_by(|one, two| one / columns == two / columns) {
            let row = same_row[0] / columns;
            self.rows[row].write(&buffer.content[row * columns..][..columns]);
        }
        sheet.grid().too_small().is_none()
    }

    pub fn medium(&self) -> Option<Medium> {
        Some(self.sheet.as_ref()?.grid().medium())
    }

    /// At a place in the viewport. The font is the browser's, so the grid is measured where it stands.
    pub fn intent_at(&self, x: f64, y: f64) -> Option<Intent> {
        let (grid, whole) =
            (self.sheet.as_ref()?.grid(), element::<Element>("text").get_bounding_client_rect());
        let line = self.rows.first()?.element.get_bounding_client_rect();
        let column = (x - line.x()) / line.width() * f64::from(grid.buffer().width);
        grid.intent_at(
            column.floor() as i32,
            ((y - whole.y()) / whole.height() * self.rows.len() as f64).floor() as i32,
        )
    }
}

fn lay_out(size: f32, rows: u16) -> Vec<Row> {
    let pre: HtmlElement = element("text");
    _ = pre.style().set_property("font-size", &format!("{}px", size as u32));
    pre.set_text_content(None);
    let row = |_| {
        let row = create("span");
        _ = pre.append_with_node_1(&row).and_then(|()| pre.append_with_str_1("\n"));
        Row { element: row, spans: Vec::new() }
    };
    (0..rows).map(row).collect()
}

/// Stretches of one style. A blank shows only its ground, so it joins any stretch on that ground.
fn runs(cells: &[Cell]) -> Vec<(Style, String)> {
    let mut runs: Vec<(Style, String)> = Vec::new();
    for cell in cells {
        let (style, symbol) = ((cell.fg, cell.bg, cell.emphasis.bold), cell.symbol());
        match runs.last_mut() {
            Some((last, text)) if *last == style || (symbol == " " && last.1 == cell.bg) => {
                *text += symbol
            }
            _ => runs.push((style, symbol.into())),
        }
    }
    runs
}

fn css((colour, ground, bold): Style) -> String {
    let rgb = |colour| match colour {
        Color::Rgb(red, green, blue) => format!("rgb({red},{green},{blue})"),
        _ => "inherit".into(),
    };
    format!(
        "color:{};background:{};font-weight:{}",
        rgb(colour),
        rgb(ground),
        if bold { 700 } else { 400 }
    )
}

impl Row {
    /// Characters only ever go in as text, so no name can become markup.
    fn write(&mut self, cells: &[Cell]) {
        let mut runs = runs(cells);
        while self.spans.len() < runs.len() {
            let span = create("span");
            _ = self.element.append_child(&span);
            self.spans.push((span.unchecked_into(), Style::default(), String::new()));
        }
        runs.extend(self.spans[runs.len()..].iter().map(|&(_, style, _)| (style, String::new())));
        for ((span, old_style, old_text), (style, text)) in self.spans.iter_mut().zip(runs) {
            if std::mem::replace(old_style, style) != style {
                span.style().set_css_text(&css(style));
            }
            if *old_text != text {
                span.set_text_content(Some(&text));
                *old_text = text;
            }
        }
    }
}
