//! What stands above and below a screen: its heading and tabs, its hints, and any notice.

use fourfall_ui::View;
use fourfall_view::{Hint, Intent, Joins, LOGO, Skin, Tab, Tone};

use crate::icons::{self, Icon};
use crate::rect::Rect;
use crate::shape::SpriteKind;
use crate::stage::{Stage, TARGET};
use crate::well;
use crate::writing::Type;

const GAP: f32 = 8.0;

/// Takes its height from the top of `room`.
pub fn heading(stage: &mut Stage, room: &mut Rect, view: &View, title: &str) {
    let is_small = stage.is_small();
    let mut row = room
        .take_top(if is_small { 54.0 } else { 96.0 })
        .inset(0.0, if is_small { 5.0 } else { 24.0 });
    let style = Type::FIGURE.sized(if is_small { 22.0 } else { 28.0 });
    let Some(open) = view.shell.tab else {
        if view.shell.can_go_back {
            back(stage, row.take_left(TARGET));
            row.take_left(14.0);
        }
        stage.write(row, title, style);
        return;
    };
    let cell = stage.whole(style.size / 2.0);
    let logo = stage.snapped(row.take_left(3.0 * cell).centre(3.0 * cell, 2.0 * cell));
    for (col, down, colour) in LOGO {
        let place = Rect { width: cell, height: cell, ..logo }
            .moved(f32::from(col) * cell, f32::from(down) * cell);
        well::sprite(stage, place, colour, SpriteKind::Cell(Skin::Joined, Joins::default()), 255);
    }
    row.take_left(12.0);
    let name = stage.write(row, "Fourfall", style);
    row.take_left(name + if is_small { 24.0 } else { 56.0 });
    if stage.is_narrow() {
        row = room.take_top(TARGET);
        room.take_top(10.0);
    }
    let (style, count) =
        (Type::BOLD.sized(if is_small { 15.0 } else { 18.0 }).centred(), Tab::ALL.len());
    let written: f32 = Tab::ALL.iter().map(|tab| stage.measure(tab.label(), style)).sum();
    let gap = (row.width - written) / count as f32;
    for tab in Tab::ALL {
        let width = stage.measure(tab.label(), style);
        let place = row.take_left(if stage.is_narrow() {
            width + gap
        } else {
            width + if is_small { 26.0 } else { 38.0 }
        });
        stage.write(
            place,
            tab.label(),
            style.toned(if tab == open { Tone::Plain } else { Tone::Dim }),
        );
        if tab == open {
            stage.fill(place.centre(width, 3.0).moved(0.0, 19.0), 2.0, stage.palette.accent);
        }
        stage.clickable(place, Intent::GoTo(tab));
    }
}

/// The button for going back, in the middle of `room`.
pub fn back(stage: &mut Stage, room: Rect) {
    let button = room.centre(TARGET, TARGET);
    stage.fill(button, 12.0, stage.ink(0.1));
    icons::draw(stage, button, Icon::Left, 16.0, stage.palette.text);
    stage.clickable(button, Intent::Back);
}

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
