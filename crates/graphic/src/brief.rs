//! Places a lesson's brief: in a panel beside its well or, where room is short, in parts around it.

use fourfall_ui::{Node, Picture, Rect, View, flow, picture, text};
use fourfall_view::{Play, Tone};

use crate::stage::{Stage, TARGET};
use crate::{touch, tree};

const PANEL: f32 = 380.0;
const PAD: f32 = 24.0;
/// On an upright phone the words keep this much room, so that a hint does not move the well.
const LEAST_WORDS: f32 = 38.0;

pub fn has_panel(stage: &Stage) -> bool {
    !stage.medium.is_small()
}

/// Takes its room from `room`. Where that is short, the advice takes the place of the words.
pub fn draw(stage: &mut Stage, room: &mut Rect, play: &Play, brief: &Node, view: &View) {
    let [name, own_words, goal] = &brief.children[..] else { return };
    let advice = play.advice.as_ref().map(|advice| match has_panel(stage) {
        true => fourfall_ui::strong(advice).tone(Tone::Gold),
        false => fourfall_ui::small(advice).tone(Tone::Gold),
    });
    let (screen, words) = (stage.screen(), advice.as_ref().unwrap_or(own_words));
    if has_panel(stage) {
        *room = room.centre(room.width.min(1120.0), room.height);
        let mut side = room.take_left(PANEL.min(0.42 * room.width));
        side.take_top(if stage.is_touch { 60.0 } else { 30.0 });
        if !stage.is_touch {
            let keys = flow(view.hints.iter().map(|hint| picture(Picture::Hint(hint.clone()))));
            let place = side.take_bottom(tree::height_of(stage, &keys, side.width) + 8.0);
            tree::draw_within(stage, &keys, place);
        }
        let height = tree::height_of(stage, brief, side.width - 2.0 * PAD) + 2.0 * PAD;
        let panel = side.take_top(height.min(side.height - 70.0));
        stage.panel(panel, None);
        tree::draw_within(stage, brief, panel.inset(PAD, PAD));
        side.take_top(16.0);
        stack(stage, side, &[&advice.unwrap_or_else(|| text(""))]);
    } else if screen.width < screen.height {
        let mut heading = room.take_top(TARGET + 8.0);
        touch::leave_corners(stage, &mut heading, play);
        let lean = tree::least_height_of(stage, name, heading.width);
        let height = tree::height_of(stage, name, heading.width).min(heading.height).max(lean);
        let name_place = heading.centre(heading.width, height);
        room.take_top((height - heading.height).max(0.0) / 2.0);
        let width = room.width - 16.0;
        let goal_place = room.take_top(tree::least_height_of(stage, goal, width) + 2.0);
        let heights = [own_words, words].map(|node| tree::height_of(stage, node, width));
        let place = room.take_top(heights[0].max(heights[1]).max(LEAST_WORDS));
        // A dialog stands here, and would cut through a line.
        if view.around.dialog.is_none() {
            tree::draw_within(stage, name, name_place);
            tree::draw_within(stage, goal, goal_place.inset(8.0, 0.0));
            stack(stage, place.inset(8.0, 0.0), &[words]);
        }
    } else if room.x > 100.0 {
        // On a phone that lies on its side, there is room over each thumb.
        let (y, width) = (TARGET + 10.0, room.x - 14.0);
        let left = Rect { x: 12.0, y, width, height: touch::top_of_pads(stage) - y };
        stack(stage, left, &[words]);
        stack(stage, Rect { x: room.right() + 2.0, ..left }, &[name, goal]);
    } else {
        let mut side = room.take_left(0.4 * room.width).inset(8.0, 8.0);
        side.take_top(if stage.is_touch { TARGET } else { 0.0 });
        stack(stage, side, &[name, goal, words]);
    }
}

/// From the top of `room`. If they do not all fit whole, each has only what it must.
fn stack(stage: &mut Stage, mut room: Rect, parts: &[&Node]) {
    const GAP: f32 = 6.0;
    let whole: f32 = parts.iter().map(|part| tree::height_of(stage, part, room.width) + GAP).sum();
    let height_of =
        if whole - GAP <= room.height { tree::height_of } else { tree::least_height_of };
    for part in parts {
        let place = room.take_top(height_of(stage, part, room.width));
        tree::draw_within(stage, part, place);
        room.take_top(GAP);
    }
}
