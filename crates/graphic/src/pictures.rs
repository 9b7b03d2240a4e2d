//! Paints the leaves of a tree that are not words.

use fourfall_ui::{Mark, Picture, Placed, Rect};
use fourfall_view::{Joins, LOGO, Rgb, Skin, Tone};

use crate::region::Target;
use crate::shape::{Rgba, SpriteKind};
use crate::stage::Stage;
use crate::typeface::Type;
use crate::{analysis, hints, icons, invite, plot, well};

pub fn draw(stage: &mut Stage, placed: &Placed, picture: &Picture, is_lit: bool) {
    let (rect, palette) = (placed.rect, *stage.palette);
    let aligned =
        |width: f32| Rect { x: rect.x + placed.align.before(rect.width - width), width, ..rect };
    match picture {
        Picture::Well(view, most) => {
            let cell =
                well::cell_size(stage, view, rect.width, rect.height).min(stage.whole(*most));
            let inside = well::draw(stage, aligned(well::size(view, cell).0), view, cell);
            if let Some(id) = placed.node.id() {
                stage.regions.pop_if(|region| matches!(region.target, Target::Click(_)));
                stage.target(inside, Target::Paints(id, view.width as u8, view.height as u8));
            }
            if is_lit {
                stage.edge(inside.inset(-7.0, -7.0), 8.0, 1.5, palette.accent);
            }
        }
        Picture::Position(own) => analysis::position(stage, rect, own),
        Picture::Lead(own) => analysis::lead(stage, placed, own),
        Picture::Chart(chart) => plot::draw(stage, rect, chart),
        Picture::Trend(values, colour) => {
            trend(stage, rect.inset(6.0, 6.0), values, Tone::Own(*colour).colour(&palette))
        }
        Picture::Meter(level, tone) => {
            let bar = rect.centre(rect.width, 6.0);
            stage.fill(bar, 3.0, stage.ink(0.14));
            stage.fill(
                Rect { width: bar.width * f32::from(*level) / 1000.0, ..bar },
                3.0,
                tone.colour(&palette),
            );
        }
        Picture::Marks(marks, tone) => {
            let room = aligned(rect.width.min(marks.len() as f32 * rect.height));
            for (place, mark) in room.columns(marks.len(), 0.0).zip(marks) {
                let side = 0.82 * place.width;
                let square = Rect { width: side, ..place }.centre(side, side);
                match mark {
                    Mark::Empty => stage.fill(square, 0.25 * side, stage.ink(0.12)),
                    Mark::Current => stage.edge(square, 0.25 * side, 2.0, tone.colour(&palette)),
                    Mark::Done => stage.fill(square, 0.25 * side, tone.colour(&palette)),
                }
            }
        }
        Picture::Blocks(rows, colour, cell) => {
            let room = aligned(rows[0].len() as f32 * cell);
            stage.glow(room.middle(), room.width.max(room.height), *colour, 0.25);
            blocks(stage, room, rows, *colour, *cell, 255);
        }
        Picture::Step(place) => step(stage, rect, *place),
        Picture::Stop(rows, colour, mark, lines) => {
            stop(stage, rect, (rows, *colour), *mark, *lines)
        }
        &Picture::Swatch(colour, sign, is_chosen) => {
            let side = if is_chosen { 32.0 } else { 36.0 };
            let square = rect.centre(side, side);
            if is_chosen {
                stage.edge(square.inset(-5.0, -5.0), 12.0, 2.5, palette.text);
            }
            stage.fill(square, 8.0, colour);
            stage.edge(square, 8.0, 1.0, stage.ink(0.25));
            stage.write(square, sign.to_string().trim(), Type::BOLD.centred().on(colour));
        }
        Picture::Qr(rows) => invite::qr(stage, rect, rows),
        Picture::Code(code) => {
            _ = invite::code(stage, aligned(rect.width.min(code.len() as f32 * rect.height)), code)
        }
        Picture::Key(cap, lit) => {
            let style = Type::BOLD.sized(13.0).centred();
            stage.fill(rect, 6.0, lit.map_or(stage.ink(0.13), Rgba::from));
            stage.write(rect, cap, lit.map_or(style, |lit| style.on(lit)));
        }
        Picture::Hint(own) => hints::one(stage, rect, own),
        Picture::Icon(icon) => icons::draw(
            stage,
            rect,
            *icon,
            15.0,
            placed.node.style.tone.unwrap_or_default().colour(&palette),
        ),
        Picture::Logo => {
            let cell = stage.whole(rect.height / 2.0);
            for (col, row, colour) in LOGO {
                let place = Rect { width: cell, height: cell, ..stage.snapped(rect) };
                block(
                    stage,
                    place.moved(f32::from(col) * cell, f32::from(row) * cell),
                    colour,
                    Joins::default(),
                    255,
                );
            }
        }
    }
}

fn block(stage: &mut Stage, place: Rect, colour: Rgb, joins: Joins, alpha: u8) {
    well::sprite(stage, place, colour, SpriteKind::Cell(Skin::Joined, joins), alpha);
}

/// In the middle of `room`.
pub fn blocks(stage: &mut Stage, room: Rect, rows: &[&str], colour: Rgb, cell: f32, alpha: u8) {
    let cell = stage.whole(cell);
    let whole = stage.snapped(room.centre(rows[0].len() as f32 * cell, rows.len() as f32 * cell));
    let has = |col: i32, row: i32| {
        rows.get(row as usize).and_then(|row| row.as_bytes().get(col as usize)) == Some(&b'#')
    };
    for row in 0..rows.len() as i32 {
        for col in (0..rows[0].len() as i32).filter(|&col| has(col, row)) {
            let place = Rect { width: cell, height: cell, ..whole }
                .moved(col as f32 * cell, row as f32 * cell);
            block(stage, place, colour, Joins::by(|right, up| has(col + right, row - up)), alpha);
        }
    }
}

/// With fewer than two values it is a faint level line, where one will come.
fn trend(stage: &mut Stage, room: Rect, values: &[i64], colour: Rgb) {
    let (Some(&low), Some(&high), 2..) = (values.iter().min(), values.iter().max(), values.len())
    else {
        for dash in room.centre(room.width, 2.0).columns(12, 8.0) {
            stage.fill(dash, 1.0, Rgba::new(colour, 0.35));
        }
        return;
    };
    let point = |(index, &value): (usize, &i64)| {
        let up =
            if high > low { (value as f32 - low as f32) / (high as f32 - low as f32) } else { 0.5 };
        (
            room.x + room.width * index as f32 / (values.len() - 1) as f32,
            room.bottom() - up * room.height,
        )
    };
    let points: Vec<(f32, f32)> = values.iter().enumerate().map(point).collect();
    let last = points[points.len() - 1];
    stage.line(points, 2.5, colour);
    stage.glow(last, 18.0, colour, 0.7);
    stage.fill(Rect::around(last, 7.0, 7.0), 4.0, colour);
}

fn step(stage: &mut Stage, mut room: Rect, place: u8) {
    let (rows, colour) =
        [(8, 0xffd24a), (5, 0x9aa1c0), (3, 0xff9a3c)][usize::from(place.clamp(1, 3)) - 1];
    let cell = stage.whole((room.height / rows as f32).min(room.width / 5.0));
    let (mut room, colour) = (room.take_bottom(rows as f32 * cell), Rgb::hex(colour));
    stage.glow(room.middle(), 7.0 * cell, colour, if place == 1 { 0.25 } else { 0.0 });
    blocks(stage, room, &vec!["#####"; rows], colour, cell, 255);
    let style = Type {
        ink: Some(Rgb::hex(0x0d1030)),
        ..Type::FIGURE.sized((1.9 * cell).max(14.0)).centred()
    };
    stage.write(room.take_top(2.8 * cell), &place.to_string(), style);
}

fn stop(
    stage: &mut Stage,
    room: Rect,
    (rows, colour): (&[&str], Rgb),
    mark: Mark,
    lines: [Option<bool>; 2],
) {
    let (side, good) = (room.height.min(room.width), stage.palette.good);
    let tile = room.centre(side, side);
    let line = room.centre(room.width, 3.0);
    let width = (room.width - side) / 2.0;
    for (x, is_lit) in [room.x, tile.right()].into_iter().zip(lines) {
        if let Some(is_lit) = is_lit {
            stage.fill(
                Rect { x, width, ..line },
                0.0,
                if is_lit { good.into() } else { stage.ink(0.14) },
            );
        }
    }
    stage.glow(tile.middle(), side, good, if mark == Mark::Current { 0.25 } else { 0.0 });
    stage.fill(tile, 0.3 * side, stage.palette.panel);
    let (edge, ink) = match mark {
        Mark::Empty => (1.0, stage.ink(0.2)),
        Mark::Current => (3.0, good.into()),
        Mark::Done => (1.5, good.into()),
    };
    stage.edge(tile, 0.3 * side, edge, ink);
    blocks(stage, tile, rows, colour, side / 5.5, if mark == Mark::Empty { 150 } else { 255 });
}
