//! A few choices over a screen that stands still.

use fourfall_view::{Dialog, Intent, Look, Row, Tone};

use crate::canvas::{Area, Canvas, width};
use crate::column::{key_table, key_table_width};

/// High in `over`, to leave the stack in view.
pub fn draw(canvas: &mut Canvas, over: Area, dialog: &Dialog, look: Look) {
    let keys = key_table_width(&dialog.choices);
    let columns = keys.max(width(&dialog.title)).max(width(&dialog.text)).max(16) + 4;
    let mut area = over.centre(columns + columns % 2, dialog.choices.len() as i32 + 4);
    area.y = (area.y - over.height / 8).max(0);
    canvas.regions.clear();
    let outside = std::mem::replace(&mut canvas.ground, canvas.palette.panel);
    canvas.fill(area, ' ', canvas.tone(Tone::Plain));
    canvas.frame(area, canvas.tone(Tone::Dim), look == Look::Text);
    let mut inner = area.inset(1, 1);
    canvas.centred(inner.take_top(1), &dialog.title, canvas.tone(Tone::Accent).bold());
    canvas.centred(inner.take_top(1), &dialog.text, canvas.tone(Tone::Gold));
    choices(canvas, inner, inner.centre(keys, inner.height), dialog);
    canvas.ground = outside;
}

fn choices(canvas: &mut Canvas, rows: Area, words: Area, dialog: &Dialog) {
    key_table(canvas, words, &dialog.choices);
    for index in 0..dialog.choices.len() {
        canvas
            .regions
            .push((rows.row(index as i32), Intent::Choose(Row { in_blocks: false, index })));
    }
    canvas.put(rows.x, rows.y + dialog.selected as i32, '▌', canvas.tone(Tone::Accent));
}
