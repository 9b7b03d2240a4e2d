//! The pictures of the analysis board: a position, and how its round went.

use fourfall_ui::{Placed, Rect};
use fourfall_view::{Intent, Lead, Mini, Pieces, Position};

use crate::region::Target;
use crate::shape::Rgba;
use crate::stage::Stage;
use crate::typeface::Type;
use crate::{versus, well};

const LABEL: Type = Type { size: 11.0, ..Type::LABEL };
/// The room for a bar and the gap after it.
const PITCH: f32 = 8.0;

pub fn position(stage: &mut Stage, room: Rect, own: &Position) {
    let across = well::size(&own.well, 1.0).0;
    let width = (room.width * across / (across + 2.0 * Position::SIDE))
        .min(room.width - 2.0 * Position::LEAST_SIDE);
    let cell = well::cell_size(stage, &own.well, width, room.height);
    let inside = well::draw(stage, room, &own.well, cell);
    versus::meter(stage, inside, own.incoming, cell);
    let side = (Position::SIDE * cell).max(Position::LEAST_SIDE) - 0.7 * cell;
    let mut left = Rect { x: inside.x - side - 0.7 * cell, width: side, ..inside };
    let mut right = Rect { x: inside.right() + 0.5 * cell, ..left };
    for (index, (label, minis)) in own.pieces.groups.iter().enumerate() {
        let is_last = index + 1 == own.pieces.groups.len();
        group(stage, if is_last { &mut right } else { &mut left }, label, minis, &own.pieces);
    }
}

/// Takes its room from the top of `room`.
fn group(stage: &mut Stage, room: &mut Rect, label: &str, minis: &[Mini], all: &Pieces) {
    let cell =
        stage.whole((room.width / 5.0).min((room.height - 20.0) / (3 * minis.len().max(2)) as f32));
    stage.write_first(room.take_top(18.0), &[label], LABEL.centred());
    let mut patch = room.take_top((3 * minis.len().max(1)) as f32 * cell + 4.0);
    stage.fill(patch, 0.7 * cell, stage.ink(0.07));
    patch.take_top(2.0);
    for mini in minis {
        well::mini(stage, patch.take_top(3.0 * cell), mini, cell, (all.skin, all.look));
    }
    room.take_top(8.0);
}

pub fn lead(stage: &mut Stage, placed: &Placed, lead: &Lead) {
    let room = placed.rect;
    let along = |thousandths: u16| room.x + room.width * f32::from(thousandths) / 1000.0;
    let (middle, reach) = (room.middle().1 + 2.0, room.height / 2.0 - 6.0);
    stage.fill(Rect { y: middle, height: stage.whole(1.0), ..room }, 0.0, stage.ink(0.14));
    let count = ((room.width / PITCH) as usize).clamp(30, lead.bars.len().max(30));
    for (index, column) in room.columns(count, 0.0).enumerate() {
        let (bar, tone) = lead.bar(index, count);
        let height = reach * f32::from(bar.unsigned_abs()) / 100.0;
        let y = if bar > 0 { middle - height } else { middle };
        if bar != 0 {
            let place = Rect { y, height: height.max(1.0), width: 0.8 * column.width, ..column };
            stage.fill(place, 1.5, Rgba::new(tone.colour(stage.palette), 0.8));
        }
    }
    if room.height >= 60.0 {
        stage.write_first({ room }.take_bottom(14.0), &[&lead.label], LABEL);
    }
    for &(at, tone) in &lead.marks {
        stage.fill(
            Rect::around((along(at), room.y + 4.0), 7.0, 7.0),
            4.0,
            tone.colour(stage.palette),
        );
    }
    stage.fill(Rect { x: along(lead.cursor) - 1.0, width: 2.0, ..room }, 1.0, stage.palette.text);
    if let Some(id) = placed.node.id() {
        stage.target(room, Target::Slide(Intent::SlideTo(id, lead.cursor)));
    }
}
