//! The bottom of the screen: the keys that work, and any notice.

use fourfall_view::{Callout, Hint, Tone};

use crate::canvas::{Area, Canvas, Pen, width, wrap};

/// The columns between a hint's labels. A page's arrows stand close together.
fn label_gap(in_game: bool) -> i32 {
    in_game.into()
}

fn hint_width(hint: &Hint, in_game: bool) -> i32 {
    let labels = hint.prompts.iter().map(|prompt| width(&prompt.label) + label_gap(in_game));
    labels.sum::<i32>() - label_gap(in_game) + 1 + width(&hint.does)
}

/// As many as fit in a row, always with the last, which is the way out. Under a game they keep to
/// the right. Returns the columns used.
pub fn hints(canvas: &mut Canvas, mut row: Area, hints: &[Hint], in_game: bool) -> i32 {
    let total = |hints: &[&Hint], gap: i32| {
        hints.iter().map(|hint| hint_width(hint, in_game) + gap).sum::<i32>() - gap
    };
    let mut hints: Vec<&Hint> = hints.iter().collect();
    let gap = if total(&hints, 3) <= row.width { 3 } else { 2 };
    while hints.len() > 1 && total(&hints, gap) > row.width {
        hints.remove(hints.len() - 2);
    }
    let used = total(&hints, gap).clamp(0, row.width.max(0));
    row.take_left(if in_game { row.width - used } else { 0 });
    for hint in hints {
        canvas.offer(Area { width: hint_width(hint, in_game), ..row }, hint.intent());
        let keys = canvas.labels(row, hint, label_gap(in_game));
        row.take_left(keys + 1);
        let does = canvas.text(row, &hint.does, canvas.tone(Tone::Dim));
        row.take_left(does + gap);
    }
    used
}

/// A game's last row: as many of its `lines` as fit whole, and then the rest as far as there is room.
/// Returns the lines that did not fit.
pub fn last_row(
    canvas: &mut Canvas,
    mut row: Area,
    mut lines: Vec<String>,
    callouts: &[Callout],
    keys: &[Hint],
) -> Vec<String> {
    lines.retain(|line| !line.is_empty());
    if row.height == 0 {
        return lines;
    }
    let way_out = keys.last().map_or(0, |last| hint_width(last, true) + 2);
    let mut is_first = true;
    let mut write = |canvas: &mut Canvas, text: &str| {
        let fits = width(text) <= row.width - if is_first { 0 } else { way_out };
        if fits {
            let used = canvas.text(row, text, canvas.tone(Tone::Plain).bold());
            row.take_left((used + 3).min(row.width));
            is_first = false;
        }
        fits
    };
    lines.retain(|line| !write(canvas, line));
    for callout in callouts {
        write(canvas, &callout.text);
    }
    if row.width >= way_out - 2 {
        hints(canvas, row, keys, true);
    }
    lines
}

/// A notice and some lines, whole, from the top of the screen and over whatever is there. Returns the
/// rows that they take.
pub fn top_rows(canvas: &mut Canvas, notice: Option<&str>, lines: &[String]) -> i32 {
    let mut rest = canvas.screen();
    let notice = notice.map(|text| (text, Pen::on_patch(canvas.palette.gold)));
    let plain = canvas.tone(Tone::Plain).bold();
    for (text, pen) in notice.into_iter().chain(lines.iter().map(|line| (line.as_str(), plain))) {
        let room = rest.width - 2;
        for line in if width(text) <= room { vec![text] } else { wrap(text, room) } {
            let row = Area { width: width(line) + 2, ..rest.take_top(1) };
            canvas.fill(row, ' ', pen);
            canvas.text(row.inset(1, 0), line, pen);
        }
    }
    rest.y
}
