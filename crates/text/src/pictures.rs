//! Writes the leaves of a tree that are not words.

use fourfall_ui::{Icon, Mark, Picture, Placed};
use fourfall_view::{Intent, LOGO, Rgb, Tone, WellView};

use crate::canvas::{Area, Canvas, EIGHTHS, Pen, area_of, width};
use crate::well::{self, Place, Scale};

pub fn draw(canvas: &mut Canvas, placed: &Placed, picture: &Picture) {
    let area = area_of(placed.rect);
    let aligned = |width: i32| Area {
        x: area.x + placed.align.before((area.width - width) as f32) as i32,
        width,
        ..area
    };
    match picture {
        Picture::Well(view, _) => self::well(canvas, placed, view),
        Picture::Position(own) => crate::analysis::position(canvas, area, own),
        Picture::Lead(own) => crate::analysis::lead(canvas, placed, own),
        Picture::Chart(chart) => crate::chart::draw(canvas, area, chart),
        Picture::Trend(values, colour) => trend(canvas, area, values, *colour),
        Picture::Meter(level, tone) => meter(canvas, area, *level, *tone),
        Picture::Marks(marks, tone) => {
            let pitch = (area.width / marks.len().max(1) as i32).clamp(1, 2);
            for (index, mark) in (0..).zip(marks) {
                let (symbol, tone) = match mark {
                    Mark::Empty => ('·', Tone::Dim),
                    Mark::Current => ('□', *tone),
                    Mark::Done => ('■', *tone),
                };
                canvas.put(area.x + pitch * index, area.y, symbol, canvas.tone(tone));
            }
        }
        Picture::Blocks(rows, colour, _) => {
            let area = aligned(2 * rows[0].len() as i32);
            for (row, text) in (0..).zip(*rows) {
                canvas.text(
                    area.row(row),
                    &text.replace('#', "██").replace('.', "  "),
                    canvas.pen(*colour),
                );
            }
        }
        &Picture::Step(place) => {
            let colour = [0xffd24a, 0x9aa1c0, 0xff9a3c][usize::from(place.clamp(1, 3)) - 1];
            canvas.fill(area, ' ', Pen::on_patch(Rgb::hex(colour)));
            canvas.centred(area.row(0), &place.to_string(), Pen::on_patch(Rgb::hex(colour)).bold());
        }
        &Picture::Stop(_, colour, mark, lines) => {
            let halves = [
                Area { width: area.width / 2, ..area },
                Area { x: area.x + area.width / 2, width: area.width - area.width / 2, ..area },
            ];
            for (half, is_lit) in halves.into_iter().zip(lines) {
                if let Some(is_lit) = is_lit {
                    canvas.fill(
                        half,
                        if is_lit { '━' } else { '─' },
                        canvas.tone(if is_lit { Tone::Good } else { Tone::Dim }),
                    );
                }
            }
            canvas.centred(
                area,
                if mark == Mark::Done { " ■ " } else { " □ " },
                canvas.tone(Tone::Own(colour)),
            );
        }
        &Picture::Swatch(colour, sign, is_chosen) => {
            let face = if is_chosen { format!("[{sign}]") } else { format!(" {sign} ") };
            let area = Area { x: area.x + 1, width: 3, ..area };
            canvas.text(area, &face, Pen::on_patch(colour).bold());
        }
        Picture::Qr(rows) => qr(canvas, aligned(rows.len() as i32 + 4), rows),
        Picture::Code(code) => {
            canvas.text(
                aligned(width(code) + 2),
                &format!(" {code} "),
                Pen::on_patch(canvas.palette.accent).bold(),
            );
        }
        Picture::Key(cap, lit) => {
            let pen =
                lit.map_or(Pen::new(canvas.palette.text, canvas.palette.panel), Pen::on_patch);
            canvas.fill(area, ' ', pen);
            canvas.centred(
                area,
                &if lit.is_some() { format!("[{cap}]") } else { cap.clone() },
                pen.bold(),
            );
        }
        Picture::Hint(hint) => {
            canvas.offer(area, hint.intent());
            let (mut row, keys) = (area, canvas.labels(area, hint, 0));
            row.take_left(keys + 1);
            canvas.text(row, &hint.does, canvas.tone(Tone::Dim));
        }
        Picture::Icon(icon) => {
            let symbol = if *icon == Icon::Tick { '✓' } else { '›' };
            canvas.put(
                area.x,
                area.y,
                symbol,
                canvas.tone(placed.node.style.tone.unwrap_or_default()),
            );
        }
        Picture::Logo => {
            for (col, row, colour) in LOGO {
                let cell =
                    Area { x: area.x + 2 * i32::from(col), width: 2, ..area.row(row.into()) };
                canvas.fill(cell, '█', canvas.pen(colour));
            }
        }
    }
}

fn well(canvas: &mut Canvas, placed: &Placed, view: &WellView) {
    let area = area_of(placed.rect);
    let fits = |scale: &Scale| {
        scale.well_size(view).0 <= area.width && scale.well_size(view).1 <= area.height
    };
    let mut scales = Scale::choices(view, canvas.ink, placed.node.id().is_some()).into_iter();
    let Some(scale) = scales.find(|scale| *scale != Scale::Large && fits(scale)) else { return };
    let (width, height) = scale.well_size(view);
    let x = area.x + placed.align.before((area.width - width) as f32) as i32;
    let picture_area = Area { x, width, height, ..area.centre(width, height) };
    well::draw(canvas, Place { area: picture_area, scale }, view);
    let Some(id) = placed.node.id() else { return };
    let (width, height) = scale.size((1, 1));
    for (col, row) in (0..view.width).flat_map(|col| (0..view.height).map(move |row| (col, row))) {
        let cell = Area {
            x: picture_area.x + 1 + col * width,
            y: picture_area.bottom() - 1 - scale.size((1, row + 1)).1,
            width,
            height,
        };
        canvas.offer(cell, Some(Intent::PaintAt(id, col as u8, row as u8, true)));
    }
}

pub fn meter(canvas: &mut Canvas, mut row: Area, level: u16, tone: Tone) {
    let filled = row.take_left(row.width * i32::from(level) / 1000);
    canvas.fill(filled, '━', canvas.tone(tone));
    canvas.fill(row, '─', canvas.pen(canvas.palette.wall));
}

fn trend(canvas: &mut Canvas, area: Area, values: &[i64], colour: Rgb) {
    let values = &values[values.len().saturating_sub(area.width.max(0) as usize)..];
    let (Some(&low), Some(&high), 2..) = (values.iter().min(), values.iter().max(), values.len())
    else {
        return canvas.fill(area.row(area.height - 1), '·', canvas.tone(Tone::Dim));
    };
    // A few wide bars would look like a meter.
    let each = (area.width / values.len() as i32).min(2);
    for (index, &value) in (0..).zip(values) {
        let up =
            if high > low { (value as f32 - low as f32) / (high as f32 - low as f32) } else { 0.5 };
        let eighths = 1 + (up * (8 * area.height - 1) as f32) as i32;
        for level in 0..area.height {
            let place =
                Area { x: area.x + index * each, width: each, ..area.row(area.height - 1 - level) };
            canvas.fill(
                place,
                EIGHTHS[(eighths - 8 * level).clamp(0, 8) as usize],
                canvas.tone(Tone::Own(colour)),
            );
        }
    }
}

/// At two modules to a character, with two light ones round it, without which a camera may not find it.
fn qr(canvas: &mut Canvas, area: Area, rows: &[Vec<bool>]) {
    let is_light = |x: i32, y: i32| {
        rows.get((y - 2) as usize).and_then(|row| row.get((x - 2) as usize)) != Some(&true)
    };
    for y in (0..area.height).filter(|_| !canvas.ink.ascii).collect::<Vec<_>>() {
        for x in 0..area.width {
            // The light modules are the ink, so that it also reads on a dark terminal with no colour.
            let symbol = [' ', '▄', '▀', '█']
                [2 * usize::from(is_light(x, 2 * y)) + usize::from(is_light(x, 2 * y + 1))];
            canvas.put(area.x + x, area.y + y, symbol, Pen::new(Rgb::WHITE, Rgb::BLACK));
        }
    }
}
