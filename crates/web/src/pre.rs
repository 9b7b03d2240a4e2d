//! The text look: the terminal's grid of characters, as real text in a `<pre>`.

use fourfall_app::view::View;
use fourfall_graphic::Surface;
use fourfall_text::{Depth, Grid, Ink};
use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};

use crate::dom::{document, element};

/// A character's width and a line's height, in font sizes. The style sheet sets the latter.
const CHARACTER: (f32, f32) = (0.61, 1.16);
/// Columns to try for, fewest first, so that type is as large as the view allows.
const COLUMNS: [f32; 3] = [44.0, 58.0, 80.0];
const ROWS: f32 = 25.0;

#[derive(Default)]
pub struct Pre {
    grid: Option<(Grid, Vec<Row>)>,
    /// An index into [`COLUMNS`].
    wanted: usize,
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
    pub fn show(&mut self, view: View, surface: Surface) -> bool {
        let (grid, rows) = self.grid.get_or_insert_with(|| lay_out(COLUMNS[self.wanted], surface));
        let changed = grid.update(view.clone());
        if grid.too_small().is_some() && self.wanted + 1 < COLUMNS.len() {
            *self = Self { grid: None, wanted: self.wanted + 1 };
            return self.show(view, surface);
        }
        let columns = usize::from(grid.buffer().area.width);
        for same_row in changed.chunk_by(|one, two| one / columns == two / columns) {
            let row = same_row[0] / columns;
            rows[row].write(&grid.buffer().content[row * columns..][..columns]);
        }
        grid.too_small().is_none()
    }
}

/// The largest type at which that many columns fit.
fn lay_out(columns: f32, surface: Surface) -> (Grid, Vec<Row>) {
    let (width, height) = (surface.width / surface.scale, surface.height / surface.scale);
    let size = (width / columns / CHARACTER.0).min(height / ROWS / CHARACTER.1).floor().max(4.0);
    let (columns, rows) =
        ((width / size / CHARACTER.0) as u16, (height / size / CHARACTER.1) as u16);
    let pre: HtmlElement = element("text");
    _ = pre.style().set_property("font-size", &format!("{}px", size as u32));
    pre.set_text_content(None);
    let row = |_| {
        let row = create("span");
        _ = pre.append_with_node_1(&row).and_then(|()| pre.append_with_str_1("\n"));
        Row { element: row, spans: Vec::new() }
    };
    (
        Grid::new(Ink { depth: Depth::True, ascii: false }, columns, rows),
        (0..rows).map(row).collect(),
    )
}

/// Stretches of one style. A blank shows only its ground, so it joins any stretch on that ground.
fn runs(cells: &[Cell]) -> Vec<(Style, String)> {
    let mut runs: Vec<(Style, String)> = Vec::new();
    for cell in cells {
        let (style, symbol) =
            ((cell.fg, cell.bg, cell.modifier.contains(Modifier::BOLD)), cell.symbol());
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
