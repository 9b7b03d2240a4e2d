//! A game's controls on a touch screen: two pads of buttons, one for each thumb.

use fourfall_ui::{Align, Rect, View};
use fourfall_view::{Control, Intent, MenuButton, Play, Tone};
use fourfall_words::msg;

use crate::icons::{self, Icon};
use crate::pointer::Pointer;
use crate::region::Target;
use crate::stage::{Stage, TARGET};
use crate::typeface::Type;

const AID: Type = Type { size: 13.0, align: Align::Centre, ..Type::BOLD };
const GAP: f32 = 6.0;
/// At the usual size.
const PAD: (f32, f32) = (176.0, 160.0);
/// Each of its buttons is still as large as any target.
pub const NARROWEST_PAD: f32 = 118.0;
const LOW_PAD: f32 = 118.0;
/// The units that a finger is drawn for each column, at the usual sensitivity.
const SWIPE_STEP: f32 = 24.0;

/// Takes their room from `room`. It is kept while they are not shown, so that the well stays put.
pub fn draw(stage: &mut Stage, room: &mut Rect, view: &View, play: &Play, pointer: &Pointer) {
    let (chosen, well) = (view.shell.touch, &play.boards[0].well);
    if play.is_watched {
        return;
    }
    if chosen.buttons {
        let size = chosen.size as f32 / 100.0;
        let mut pads = if room.width < room.height {
            let row = room.take_bottom(
                (PAD.1 * size * (room.height / 720.0).clamp(0.9, 1.15))
                    .max(2.0 * TARGET + 3.0 * GAP),
            );
            let width = (row.width / 2.0).min(1.3 * PAD.0 * size);
            [{ row }.take_left(width), { row }.take_right(width)]
        } else {
            // A wide well needs the width, and a lesson's words the height.
            let width = match well.width > well.height {
                true => NARROWEST_PAD * size.max(1.0),
                false => (PAD.0 * size).min(0.26 * room.width),
            };
            let height = if view.around.brief.is_some() { LOW_PAD } else { 1.2 * PAD.1 * size };
            [room.take_left(width), room.take_right(width)].map(|mut side| side.take_bottom(height))
        };
        if chosen.mirrored {
            pads.reverse();
        }
        let [moves, turns] = pads.map(|pad| pad.inset(GAP / 2.0, GAP / 2.0));
        // Each thumb's own drop is at its edge of the screen.
        let (mut lower_moves, mut lower_turns) =
            ([Control::Soft, Control::Hold], [Control::Half, Control::Hard]);
        if chosen.mirrored {
            lower_moves.reverse();
            lower_turns.reverse();
        }
        pad(stage, moves, [&[Control::Left, Control::Right], &lower_moves], play, pointer);
        pad(stage, turns, [&[Control::Ccw, Control::Cw], &lower_turns], play, pointer);
    }
    if chosen.swipes && !play.buttons.is_empty() {
        stage.target(
            *room,
            Target::Swipe(SWIPE_STEP * stage.unit * 100.0 / chosen.sensitivity as f32),
        );
    }
}

fn pad(stage: &mut Stage, mut room: Rect, rows: [&[Control]; 2], play: &Play, pointer: &Pointer) {
    let upper = room.take_top(0.53 * room.height);
    for (mut row, controls) in [upper, room].into_iter().zip(rows) {
        let controls: Vec<Control> =
            controls.iter().copied().filter(|button| play.buttons.contains(button)).collect();
        let share = |control: &Control| {
            if matches!(control, Control::Hard | Control::Soft) { 3.0 } else { 2.0 }
        };
        let each = row.width / controls.iter().map(share).sum::<f32>();
        for control in controls {
            let place = row.take_left(each * share(&control));
            button(stage, place.inset(GAP / 2.0, GAP / 2.0), control, pointer.is_held(control));
            stage.target(place, Target::Button(control));
        }
    }
}

fn button(stage: &mut Stage, place: Rect, control: Control, is_down: bool) {
    stage.panel(place, is_down.then_some(stage.palette.accent));
    let (words, ink) = (Type::BOLD.sized(15.0).centred(), stage.palette.text);
    let inner = place.inset(3.0, 0.0);
    match control {
        Control::Left => icons::draw(stage, place, Icon::Left, 26.0, ink),
        Control::Right => icons::draw(stage, place, Icon::Right, 26.0, ink),
        Control::Soft => icons::draw(stage, place, Icon::Down, 26.0, ink),
        Control::Ccw => icons::draw(stage, place, Icon::TurnLeft, 26.0, ink),
        Control::Cw => icons::draw(stage, place, Icon::TurnRight, 26.0, ink),
        Control::Half => _ = stage.write(inner, "180", words),
        Control::Hold => stage.write_wrapped(inner, &msg!("touch-hold"), words),
        Control::Hard => {
            stage.write_wrapped(inner, &msg!("touch-drop"), words.sized(17.0).toned(Tone::Accent))
        }
    }
}

/// Where the pads begin beside a lesson's well.
pub fn top_of_pads(stage: &Stage) -> f32 {
    stage.screen().height - LOW_PAD - 4.0
}

fn aid_width(stage: &Stage, words: &str) -> f32 {
    // One whose words change keeps its width.
    let least = if words.contains(' ') { 72.0 } else { TARGET + 4.0 };
    words.split(' ').map(|word| stage.least_width(word, AID) + 6.0).fold(least, f32::max)
}

/// Takes the room of [`corners`] from the ends of the screen's top `row`.
pub fn leave_corners(stage: &Stage, row: &mut Rect, play: &Play) {
    if stage.is_touch {
        let aids: f32 = play.aids.iter().map(|(_, words)| aid_width(stage, words) + GAP).sum();
        row.take_left(aids.max(TARGET) + 8.0);
        row.take_right(TARGET + 8.0);
    } else {
        *row = row.inset(8.0, 0.0);
    }
}

/// The menu's button in the top right corner, and any aids in the top left.
pub fn corners(stage: &mut Stage, play: &Play) {
    let mut row = stage.screen().inset(6.0, 6.0).take_top(TARGET);
    if let Some(menu) = play.menu {
        let button = row.take_right(TARGET);
        stage.fill(button, 12.0, stage.ink(0.1));
        let icon = if menu == MenuButton::Pause { Icon::Pause } else { Icon::Menu };
        icons::draw(stage, button, icon, 18.0, stage.palette.text);
        stage.clickable(button, Intent::Pause);
    }
    for (aid, words) in &play.aids {
        let button = row.take_left(aid_width(stage, words));
        row.take_left(GAP);
        stage.fill(button, 12.0, stage.ink(0.1));
        stage.write_wrapped(button.inset(2.0, 0.0), words, AID);
        stage.clickable(button, *aid);
    }
}
