//! The bottom of the screen: the keys that work, and any notice.

use fourfall_app::view::{Hint, Tone};

use crate::canvas::{Area, Canvas, Pen, width, wrap};

fn hints_width(hints: &[Hint], gap: i32) -> i32 {
    hints.iter().map(|hint| width(&hint.keys) + 1 + width(&hint.does) + gap).sum::<i32>() - gap
}

/// As many as fit in a row, always with the last, which is the way out. Returns the columns used.
pub fn hints(canvas: &mut Canvas, mut row: Area, hints: &[Hint], flush_right: bool) -> i32 {
    let mut hints = hints.to_vec();
    let gap = if hints_width(&hints, 3) <= row.width { 3 } else { 2 };
    while hints.len() > 1 && hints_width(&hints, gap) > row.width {
        hints.remove(hints.len() - 2);
    }
    let used = hints_width(&hints, gap).clamp(0, row.width.max(0));
    row.take_left(if flush_right { row.width - used } else { 0 });
    for hint in hints {
        canvas.offer(Area { width: width(&hint.keys) + 1 + width(&hint.does), ..row }, &hint);
        let keys = canvas.text(row, &hint.keys, canvas.tone(Tone::Plain).bold());
        row.take_left(keys + 1);
        let does = canvas.text(row, &hint.does, canvas.tone(Tone::Dim));
        row.take_left(does + gap);
    }
    used
}

/// At the bottom of `area`, over whatever is there, on at most `most` rows.
pub fn notice(canvas: &mut Canvas, mut area: Area, text: &str, most: usize) {
    let mut lines = wrap(text, area.width - 2);
    if lines.len() > most {
        let rest = lines.split_off(most - 1).join(" ");
        lines.push(rest);
    }
    let (rows, pen) = (area.take_bottom(lines.len() as i32), Pen::on_patch(canvas.palette.gold));
    canvas.fill(rows, ' ', pen);
    for (row, line) in (0..).zip(&lines) {
        canvas.text(rows.row(row).inset(1, 0), line, pen);
    }
}
