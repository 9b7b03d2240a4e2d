//! The pictures of the analysis board: a position, and how its round went.

use fourfall_ui::Placed;
use fourfall_view::{Lead, Position, Tone};

use crate::canvas::{Area, Canvas, EIGHTHS, area_of};
use crate::thumbnails;
use crate::well::{self, Place, Scale};

/// The meter, the well, and then every group of pieces that fits.
pub fn position(canvas: &mut Canvas, mut area: Area, own: &Position) {
    let mut side = area.take_right(own.side_columns(crate::canvas::width));
    side.take_left(1);
    let scale =
        if area.width > Scale::Full.well_size(&own.well).0 { Scale::Full } else { Scale::Narrow };
    let rows = area.height - 1;
    let view = own.well.clone().cropped(own.rows.max(rows)).top(rows);
    let (width, height) = scale.well_size(&view);
    let place = Area { x: area.right() - width, y: area.bottom() - height, width, height };
    well::draw(canvas, Place { area: place, scale }, &view);
    let bar = Area { x: place.x - 1, width: 1, height: height - 1, ..place };
    thumbnails::meter(canvas, bar, own.incoming, bar.height);
    side.take_top(place.y - side.y);
    for (label, minis) in &own.pieces.groups {
        if side.height < 2 {
            return;
        }
        canvas.text(side.take_top(1), &label.to_uppercase(), canvas.tone(Tone::Dim));
        side.take_top(i32::from(minis.is_empty()));
        for mini in minis.iter().take(side.height as usize / 2) {
            let (width, height) = Scale::Half.size((mini.width, mini.height));
            well::mini(
                canvas,
                Area { width, height, ..side.take_top(2) },
                mini,
                Scale::Half,
                own.pieces.look,
            );
        }
    }
}

/// A row of marks, and under it the bars on either side of their middle.
pub fn lead(canvas: &mut Canvas, placed: &Placed, lead: &Lead) {
    let mut area = area_of(placed.rect);
    canvas.offer_slides(area, placed.node.id());
    if area.height > 3 {
        canvas.text(area.take_bottom(1), &lead.label, canvas.tone(Tone::Dim));
    }
    let marks = area.take_top(1);
    let column = |thousandths: u16| marks.x + (marks.width - 1) * i32::from(thousandths) / 1000;
    let (upper, lower) = (area.take_top(area.height / 2), area);
    for index in 0..upper.width {
        let (bar, tone) = lead.bar(index as usize, upper.width as usize);
        let eighths = (i32::from(bar).abs() * 8 * upper.height + 99) / 100;
        for level in 0..upper.height {
            let (x, part) = (upper.x + index, (eighths - 8 * level).clamp(0, 8) as usize);
            match bar > 0 {
                true => canvas.put(x, upper.bottom() - 1 - level, EIGHTHS[part], canvas.tone(tone)),
                false => canvas.put(
                    x,
                    lower.y + level,
                    [' ', '▔', '▀', '▀', '█'][part.div_ceil(2)],
                    canvas.tone(tone),
                ),
            }
        }
    }
    for &(at, tone) in &lead.marks {
        canvas.put(column(at), marks.y, '•', canvas.tone(tone));
    }
    canvas.put(column(lead.cursor), marks.y, '▼', canvas.tone(Tone::Plain).bold());
}
