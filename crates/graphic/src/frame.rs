//! What stands above and below a screen: its heading and tabs, its hints, and any notice.

use fourfall_view::Hint;

use crate::rect::Rect;
use crate::stage::{Stage, TARGET};
use crate::typeface::Type;

const GAP: f32 = 8.0;

/// Some things of those widths in as few rows as they fit: how many are in each.
fn rows_of(widths: &[f32], room: f32) -> Vec<usize> {
    let (mut rows, mut used) = (Vec::new(), f32::MAX);
    for width in widths {
        match rows.last_mut().filter(|_| used + width <= room) {
            Some(count) => *count += 1,
            None => {
                rows.push(1);
                used = 0.0;
            }
        }
        used += width;
    }
    rows
}

/// As buttons, in as many rows as they need from the bottom of `room`. The first may be the main one.
pub fn buttons(stage: &mut Stage, room: &mut Rect, hints: &[Hint], has_main: bool) {
    let tight = if stage.is_narrow() { 14.0 } else { 0.0 };
    let mut widths: Vec<f32> =
        hints.iter().map(|hint| stage.button_width(hint) + GAP - tight).collect();
    if has_main && let Some(first) = widths.first_mut() {
        *first = if stage.is_narrow() {
            room.width
        } else {
            first.max(if stage.is_small() { 150.0 } else { 240.0 })
        };
    }
    let rows = rows_of(&widths, room.width + GAP);
    let mut rest = room.take_bottom(rows.len() as f32 * (TARGET + 2.0 + GAP));
    let mut first = 0;
    for count in rows {
        rest.take_top(GAP);
        let mut row = rest.take_top(TARGET + 2.0);
        let used: f32 = widths[first..first + count].iter().sum();
        let spare = if stage.is_narrow() { (row.width + GAP - used) / count as f32 } else { 0.0 };
        for index in first..first + count {
            let button = row.take_left(widths[index] + spare - GAP);
            stage.button(button, &hints[index], has_main && index == 0);
            row.take_left(GAP);
        }
        first += count;
    }
}

/// As keys with their words or, for fingers, as buttons.
pub fn hints(stage: &mut Stage, room: &mut Rect, hints: &[Hint]) {
    if stage.is_touch {
        return buttons(stage, room, hints, false);
    }
    let widths: Vec<f32> = hints.iter().map(|hint| stage.hint_width(hint)).collect();
    let rows = rows_of(&widths, room.width + 16.0);
    let mut rest = room.take_bottom(rows.len() as f32 * TARGET).inset(-8.0, 0.0);
    let mut all = hints.iter().zip(widths);
    for count in rows {
        let mut row = rest.take_top(TARGET);
        for (hint, width) in all.by_ref().take(count) {
            stage.hint(row.take_left(width), hint);
        }
    }
}

/// As many as fit in the middle of one row, always with the last, which is the way out.
pub fn hint_row(stage: &mut Stage, row: Rect, hints: &[Hint]) {
    let mut all: Vec<(&Hint, f32)> =
        hints.iter().map(|hint| (hint, stage.hint_width(hint))).collect();
    let total = |all: &[(&Hint, f32)]| all.iter().map(|(_, width)| width).sum::<f32>();
    while all.len() > 1 && total(&all) > row.width {
        all.remove(all.len() - 2);
    }
    let mut row = row.centre(total(&all), row.height);
    for (hint, width) in all {
        stage.hint(row.take_left(width), hint);
    }
}

/// Takes its height from the top of `room`, or from the bottom.
pub fn notice(stage: &mut Stage, room: &mut Rect, text: &str, at_top: bool) {
    let gold = stage.palette.gold;
    let style = Type::BODY.sized(14.0).centred().on(gold);
    let width = room.width.min(stage.measure(text, style) + 30.0);
    let height = stage.paragraph_height(text, width - 28.0, style).min(0.4 * room.height) + 16.0;
    let strip = if at_top { room.take_top(height + 12.0) } else { room.take_bottom(height + 12.0) };
    let card = strip.centre(width, height);
    stage.fill(card, 10.0, gold);
    stage.paragraph(card.inset(14.0, 8.0), text, style);
}
