//! A room's code and QR code.

use fourfall_ui::Rect;
use fourfall_view::Rgb;

use crate::stage::Stage;
use crate::typeface::Type;

/// The light modules round a QR code, without which a camera may not find it.
const MARGIN: usize = 3;

/// As large as fits in `room`, with a whole number of pixels to each module.
pub fn qr(stage: &mut Stage, room: Rect, rows: &[Vec<bool>]) {
    let count = (rows.len() + 2 * MARGIN) as f32;
    let module = stage.whole(room.width.min(room.height) / count);
    let whole = stage.snapped(room.centre(count * module, count * module));
    stage.fill(whole, 2.0 * module, Rgb::WHITE);
    for (down, row) in (MARGIN..).zip(rows) {
        let mut across = MARGIN;
        for run in row.chunk_by(|one, next| one == next) {
            if run[0] {
                let place = Rect { width: run.len() as f32 * module, height: module, ..whole };
                stage.fill(
                    place.moved(across as f32 * module, down as f32 * module),
                    0.0,
                    Rgb::BLACK,
                );
            }
            across += run.len();
        }
    }
}

/// Each letter on a tile, from the left of `row`. Returns the width that they take.
pub fn code(stage: &mut Stage, mut row: Rect, code: &str) -> f32 {
    let pitch = row.height.min(row.width / code.len() as f32);
    for letter in code.chars() {
        let tile = row.take_left(pitch).inset(0.06 * pitch, 0.0).moved(-0.06 * pitch, 0.0);
        stage.fill(tile, 0.18 * pitch, stage.ink(0.11));
        stage.write(tile, &letter.to_string(), Type::FIGURE.sized(0.58 * pitch).centred());
    }
    pitch * code.len() as f32
}
