//! A few choices over a screen that stands still.

use fourfall_view::{Dialog, Hint, Intent, Prompt, Row, Tone};

use crate::rect::Rect;
use crate::region::Target;
use crate::shape::Rgba;
use crate::stage::{Stage, TARGET};
use crate::writing::Type;

const PITCH: f32 = TARGET + 6.0;

pub fn draw(stage: &mut Stage, dialog: &Dialog) {
    let (screen, palette, count) = (stage.screen(), *stage.palette, dialog.choices.len());
    stage.regions.retain(|region| matches!(region.target, Target::Button(_)));
    let head = if dialog.text.is_empty() { 52.0 } else { 78.0 };
    let down = (((screen.height - head - 36.0) / PITCH) as usize).clamp(1, count.max(1));
    let across = count.div_ceil(down).max(1);
    let title = Type::SHOUT.sized(26.0).centred();
    let width = (stage.measure(&dialog.title, title) + 56.0).max(across as f32 * 230.0 + 30.0);
    let card = screen.centre(
        width.min(screen.width - 16.0),
        head + count.div_ceil(across) as f32 * PITCH + 22.0,
    );
    stage.fill(screen, 0.0, Rgba::new(palette.background, 0.35));
    stage.fill(card, 18.0, palette.panel);
    stage.edge(card, 18.0, 1.0, stage.ink(0.2));
    let mut inner = card.inset(15.0, 11.0);
    let mut head = inner.take_top(head);
    stage.write(head.take_top(48.0), &dialog.title, title);
    stage.write(
        head.take_top(22.0),
        &dialog.text,
        Type::BOLD.sized(18.0).toned(Tone::Gold).centred(),
    );
    choices(stage, inner, dialog, across);
}

fn choices(stage: &mut Stage, room: Rect, dialog: &Dialog, across: usize) {
    let down = dialog.choices.len().div_ceil(across);
    for (first, mut column) in (0..).step_by(down.max(1)).zip(room.columns(across, 8.0)) {
        for (index, choice) in dialog.choices.iter().enumerate().skip(first).take(down) {
            let intent = Some(Intent::Choose(Row { in_blocks: false, index }));
            let hint =
                Hint { prompts: vec![Prompt { label: choice.keys(), intent }], ..choice.clone() };
            stage.button(column.take_top(PITCH).inset(0.0, 3.0), &hint, index == dialog.selected);
        }
    }
}
