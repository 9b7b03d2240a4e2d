//! A room's code, link and QR code.

use fourfall_view::{Hint, Invite, Rgb, Tone};

use crate::rect::Rect;
use crate::stage::{Stage, TARGET};
use crate::writing::Type;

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

fn small_print(stage: &mut Stage, mut room: Rect, invite: &Invite) {
    let style = Type::SMALL.sized(if stage.is_small() { 12.5 } else { 15.0 });
    stage.write(room.take_top(style.size + 8.0), &invite.link, style.toned(Tone::Plain));
    stage.paragraph(room, &invite.note, style.sized(style.size.min(13.0)));
}

/// What [`panel`] needs on a small screen.
pub fn height(stage: &mut Stage, invite: &Invite, width: f32) -> f32 {
    24.0 + TARGET
        + 24.0
        + stage.paragraph_height(&invite.note, width - 24.0, Type::SMALL.sized(12.5))
}

/// A small screen has no room here for a QR code, and shows it on the page behind the button.
pub fn panel(stage: &mut Stage, room: Rect, invite: &Invite, share: &Hint) {
    stage.panel(room, None);
    let is_small = stage.is_small();
    let mut inner = if is_small { room.inset(12.0, 12.0) } else { room.inset(26.0, 12.0) };
    if !is_small {
        qr(stage, inner.take_right(inner.height).moved(14.0, 0.0), &invite.qr);
        stage.write(inner.take_top(28.0), "Room code", Type::LABEL);
    }
    let mut row = inner.take_top(if is_small { TARGET } else { 58.0 });
    let width = stage.button_width(share).min(0.45 * row.width);
    let used = code(stage, Rect { width: row.width - width - 8.0, ..row }, &invite.code);
    row.take_left(used + if is_small { 4.0 } else { 20.0 });
    stage.button(row.take_left(width).centre(width, TARGET + 2.0), share, false);
    inner.take_top(if is_small { 4.0 } else { 10.0 });
    small_print(stage, inner, invite);
}

/// With the QR code as large as there is room for.
pub fn whole(stage: &mut Stage, mut room: Rect, invite: &Invite) {
    let picture = if room.width > 1.5 * room.height {
        room.take_left(room.height)
    } else {
        room.take_top(room.height - 150.0)
    };
    qr(stage, picture.inset(4.0, 4.0), &invite.qr);
    let mut words = room.centre((room.width - 24.0).min(380.0), 140.0);
    code(stage, words.take_top(56.0), &invite.code);
    words.take_top(10.0);
    small_print(stage, words, invite);
}
