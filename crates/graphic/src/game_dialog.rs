//! Places a dialog over a game.

use fourfall_ui::{Gap, Layout, Node, Rect, When, flow, grid, lines, row, scroll};
use fourfall_view::Play;

use crate::region::Target;
use crate::shape::Rgba;
use crate::stage::Stage;
use crate::tree;
use crate::typeface::Type;

const MARGIN: f32 = 8.0;

/// `well` is a lone player's. A lesson's dialog leaves a low stack in view.
pub fn draw(stage: &mut Stage, dialog: &Node, play: &Play, well: Option<Rect>, is_lesson: bool) {
    stage.regions.retain(|region| matches!(region.target, Target::Button(_)));
    if let Some(well) = well.filter(|_| play.has_pause_banner) {
        return banner(stage, dialog, well);
    }
    let screen = stage.screen();
    if is_lesson && stage.medium.shows(When::Upright) {
        return across_the_top(stage, dialog);
    }
    let card = Layout::dialog_room(dialog, &stage.medium, stage.ui);
    let card = match well {
        Some(well) if is_lesson => beside(stage, dialog, well).unwrap_or(Rect { y: 4.0, ..card }),
        Some(well) if well.width > card.width - 40.0 => {
            let x = well.middle().0 - card.width / 2.0;
            Rect { x: x.min(screen.width - card.width).max(0.0).floor(), ..card }
        }
        _ => card,
    };
    stage.fill(
        screen,
        0.0,
        Rgba::new(stage.palette.background, if is_lesson { 0.1 } else { 0.35 }),
    );
    tree::draw_within(stage, dialog, card);
}

/// On an upright phone: over the lesson's words, with its buttons side by side to keep off the well.
fn across_the_top(stage: &mut Stage, dialog: &Node) {
    let (mut low, room) = (dialog.clone(), stage.screen().inset(4.0, 4.0));
    if let Some(buttons) = low.children.last_mut() {
        let mut first = Vec::from_iter(buttons.stops().into_iter().map(|own| own.clone().grow(1)));
        let rest = flow(first.split_off(first.len() / 2)).gap(Gap::Small);
        *buttons = scroll(lines([row(first).gap(Gap::Small), rest]));
    }
    let height = tree::height_of(stage, &low, room.width).min(room.height);
    tree::draw_within(stage, &low, Rect { height, ..room });
}

/// Where it can stand clear of `well`, if it can on either side.
fn beside(stage: &Stage, dialog: &Node, well: Rect) -> Option<Rect> {
    let screen = stage.screen();
    let fitted = |room: f32| {
        let width = (room - 2.0 * MARGIN).min(290.0).floor();
        let height = (width >= 200.0).then(|| tree::height_of(stage, dialog, width))?;
        (height + MARGIN <= screen.height).then(|| screen.centre(width, height))
    };
    let right = fitted(screen.right() - well.right());
    let right = right.map(|card| Rect { x: well.right() + MARGIN, ..card });
    right.or_else(|| fitted(well.x).map(|card| Rect { x: well.x - MARGIN - card.width, ..card }))
}

/// Its last words are one line across the well, and its buttons stand at the bottom of the screen.
fn banner(stage: &mut Stage, dialog: &Node, well: Rect) {
    let [.., words, buttons] = &dialog.children[..] else { return };
    let (palette, screen, words) = (*stage.palette, stage.screen(), words.text().unwrap_or(""));
    let style = Type::BOLD.sized(20.0).centred().on(palette.text);
    let line = well.centre(well.width.max(stage.least_width(words, style)), 32.0);
    stage.fill(line, 0.0, palette.text);
    stage.write(line, words, style);
    // Narrow buttons leave more of the well in view.
    let buttons = &scroll(grid(230.0, buttons.stops().into_iter().cloned()).gap(Gap::Small));
    let height = tree::height_of(stage, buttons, screen.width - 2.0 * MARGIN) + 2.0 * MARGIN;
    let below = { screen }.take_bottom(height.min(screen.height - line.bottom()));
    stage.fill(below, 0.0, palette.background);
    tree::draw_within(stage, buttons, below.inset(MARGIN, MARGIN));
}
