//! A few choices over a screen that stands still.

use fourfall_view::{Dialog, Hint, Intent, Prompt, Row, Tone};

use crate::rect::Rect;
use crate::region::Target;
use crate::shape::Rgba;
use crate::stage::{Stage, TARGET};
use crate::writing::Type;

const PITCH: f32 = TARGET + 6.0;

/// `well` is the one that a banner would lie across. One that `is_high` leaves a low stack in view.
pub fn draw(stage: &mut Stage, dialog: &Dialog, well: Option<Rect>, is_high: bool) {
    let (screen, palette, count) = (stage.screen(), *stage.palette, dialog.choices.len());
    stage.regions.retain(|region| matches!(region.target, Target::Button(_)));
    if let Some(well) = well.filter(|_| dialog.is_banner) {
        let banner = well.centre(well.width, 32.0);
        stage.fill(banner, 0.0, palette.text);
        let words = if dialog.text.is_empty() { &dialog.title } else { &dialog.text };
        stage.write(banner, words, Type::BOLD.sized(20.0).centred().on(palette.text));
        let across = (screen.width / 160.0) as usize;
        let below = { screen }.take_bottom(count.div_ceil(across.max(1)) as f32 * PITCH + 16.0);
        stage.fill(below, 0.0, palette.background);
        return choices(stage, below.inset(8.0, 8.0), dialog, across.max(1));
    }
    let head = if dialog.text.is_empty() { 52.0 } else { 78.0 };
    let down = (((screen.height - head - 36.0) / PITCH) as usize).clamp(1, count.max(1));
    let down = if is_high && stage.is_narrow() { down.min(count.div_ceil(2).max(3)) } else { down };
    let across = count.div_ceil(down).max(1);
    let title = Type::SHOUT.sized(26.0).centred();
    let width = (stage.measure(&dialog.title, title) + 56.0).max(across as f32 * 230.0 + 30.0);
    let card = screen.centre(
        width.min(screen.width - 16.0),
        head + count.div_ceil(across) as f32 * PITCH + 22.0,
    );
    let card = if is_high { Rect { y: card.y.min(TARGET + 12.0), ..card } } else { card };
    let card = match well {
        Some(well) if is_high && let Some(beside) = beside(screen, well, card) => beside,
        Some(well) if well.width > card.width - 40.0 => {
            card.moved(well.middle().0 - card.middle().0, 0.0)
        }
        _ => card,
    };
    stage.fill(screen, 0.0, Rgba::new(palette.background, if is_high { 0.1 } else { 0.35 }));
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

/// Where `card` can stand clear of `well`, if it can on either side by being a little narrower.
fn beside(screen: Rect, well: Rect, card: Rect) -> Option<Rect> {
    const MARGIN: f32 = 12.0;
    let width = |room: f32| {
        Some(card.width.min(room - 2.0 * MARGIN)).filter(|&own| own >= 0.8 * card.width)
    };
    let card = Rect { y: screen.centre(card.width, card.height).y, ..card };
    let right = width(screen.right() - well.right()).map(|width| (well.right() + MARGIN, width));
    let left = width(well.x - screen.x).map(|width| (well.x - MARGIN - width, width));
    right.or(left).map(|(x, width)| Rect { x, width, ..card })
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
