//! Keys with what they do. A mouse has the controls themselves, but can click these all the same.

use fourfall_ui::{Rect, Role};
use fourfall_view::{Hint, Tone};

use crate::stage::{Stage, TARGET};
use crate::typeface::Type;

/// Between two in a row.
const GAP: f32 = 8.0;

/// From the left of `room`.
pub fn one(stage: &mut Stage, mut room: Rect, hint: &Hint) {
    let [cap, words] = [Role::Chip, Role::Small].map(|role| Type::from(stage.medium.style(role)));
    stage.clickable(Rect { width: stage.medium.hint_width(hint), ..room }, hint.intent());
    for prompt in &hint.prompts {
        let slot = room.take_left(stage.medium.cap_width(&prompt.label));
        stage.fill(slot.centre(slot.width - 2.0, 24.0), 6.0, stage.ink(0.13));
        stage.write(slot, &prompt.label, cap.centred());
        stage.clickable(slot, prompt.intent.filter(|_| prompt.intent != hint.intent()));
    }
    room.take_left(6.0);
    stage.write(room, &hint.does, words.toned(Tone::Dim));
}

/// As many as fit in the middle of a row at the bottom of `room`, always with the last, which is the way out.
pub fn row(stage: &mut Stage, room: &mut Rect, hints: &[Hint]) {
    let row = room.take_bottom(TARGET - 8.0).inset(0.0, -4.0);
    let mut all =
        Vec::from_iter(hints.iter().map(|hint| (hint, stage.medium.hint_width(hint) + GAP)));
    let total = |all: &[(&Hint, f32)]| all.iter().map(|(_, width)| width).sum::<f32>();
    while all.len() > 1 && total(&all) > row.width {
        all.remove(all.len() - 2);
    }
    let mut row = row.centre(total(&all) - 2.0 * GAP, row.height);
    for (hint, width) in all {
        one(stage, row.take_left(width), hint);
    }
}

/// Up from the bottom of `room`. The last, which is the way out, is as large as any target.
pub fn list(stage: &mut Stage, room: &mut Rect, hints: &[Hint]) {
    for (index, hint) in hints.iter().rev().enumerate() {
        one(stage, room.take_bottom(if index == 0 { TARGET } else { 30.0 }), hint);
    }
}
