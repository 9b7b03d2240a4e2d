//! A list as a grid of cards, under any strips.

use fourfall_view::{Card, Intent, Item, Joins, List, Rgb, Row, Skin, Stat, Tone};

use crate::icons::{self, Icon};
use crate::rect::Rect;
use crate::shape::SpriteKind;
use crate::stage::{Stage, TARGET};
use crate::well;
use crate::writing::{Align, Type};

/// For a card with no well of its own: four pieces, each cell a column, a row down and a colour.
const PIECES: [(u32, [(i32, i32); 4]); 4] = [
    (0x5fd06e, [(1, 0), (2, 0), (0, 1), (1, 1)]),
    (0xf79b45, [(6, 0), (4, 1), (5, 1), (6, 1)]),
    (0x5589f5, [(0, 4), (0, 5), (1, 5), (2, 5)]),
    (0xf7d046, [(5, 4), (6, 4), (5, 5), (6, 5)]),
];

/// With some small print after them. Returns how many stand side by side.
pub fn draw(stage: &mut Stage, room: Rect, list: &List, remarks: &str) -> usize {
    let cards = || list.items.iter().filter_map(|item| item.card.as_ref());
    let (has_pictures, is_small) = (cards().any(|card| card.has_options), stage.is_small());
    let (gap, least) =
        if is_small { (10.0, if has_pictures { 150.0 } else { 270.0 }) } else { (16.0, 230.0) };
    let columns =
        (((room.width + gap) / (least + gap)) as usize).clamp(1, if has_pictures { 4 } else { 3 });
    let rows = list.rows(columns);
    let strip = if is_small { 62.0 } else { 84.0 };
    let tall = match (has_pictures, is_small) {
        (true, false) => ((room.height - strip - 2.0 * gap) / 2.0).clamp(176.0, 250.0),
        (true, true) => 176.0,
        (false, false) => 116.0,
        (false, true) => 78.0,
    };
    let is_strip =
        |first: usize| list.items[first].card.as_ref().is_some_and(|card| card.strip.is_some());
    let heights: Vec<f32> =
        rows.iter().map(|row| if is_strip(row.start) { strip } else { tall }).collect();
    let above = |row: usize| heights[..row].iter().map(|height| height + gap).sum::<f32>();
    let chosen = rows.iter().position(|row| row.contains(&list.selected));
    let focus = chosen.map(|row| (row, above(row), above(row) + heights[row]));
    let print = stage.paragraph_height(remarks, room.width, Type::SMALL);
    let height = above(rows.len()) + if print > 0.0 { print } else { -gap };
    stage.scrolled(0, room, height, focus, |stage, mut all| {
        for (row, &height) in rows.iter().zip(&heights) {
            let line = all.take_top(height);
            all.take_top(gap);
            let across = if is_strip(row.start) { row.len() } else { columns };
            for (index, place) in row.clone().zip(line.columns(across, gap)) {
                if !stage.area(place).within(stage.clip).is_empty() {
                    card(stage, place, list, index, has_pictures);
                }
            }
        }
        stage.paragraph(all, remarks, Type::SMALL);
    });
    columns
}

fn card(stage: &mut Stage, place: Rect, list: &List, index: usize, has_picture: bool) {
    let item = &list.items[index];
    let Some(card) = &item.card else { return };
    let colour = Tone::Own(card.colour).colour(stage.palette);
    let is_lit = index == list.selected && !stage.is_touch;
    if is_lit {
        stage.glow(place.middle(), (0.8 * place.width).min(2.0 * place.height), colour, 0.2);
    }
    stage.panel(place, is_lit.then_some(colour));
    stage.clickable(place, Intent::Choose(Row { in_blocks: false, index }));
    let pad = if stage.is_small() { 12.0 } else { 20.0 };
    let inner = place.inset(pad, 0.7 * pad);
    let options = match &card.strip {
        Some(title) => strip(stage, inner, item, card, title),
        None if has_picture => pictured(stage, inner, item, card),
        None => return plain(stage, inner, item, card),
    };
    if card.has_options {
        let button = Rect::around((place.right() - TARGET / 2.0 - 4.0, options), TARGET, TARGET);
        icons::draw(stage, button, Icon::Options, 17.0, stage.palette.dim);
        stage.clickable(button, Intent::OptionsOf(index));
    }
}

/// This and the next return the height at which the button for options stands.
fn strip(stage: &mut Stage, mut room: Rect, item: &Item, card: &Card, title: &str) -> f32 {
    let (middle, size) = (room.middle().1, if stage.is_small() { 18.0 } else { 22.0 });
    room.take_right(if card.has_options { TARGET - 8.0 } else { 0.0 });
    let mut room = room.centre(room.width, size + 24.0);
    if !card.caption.is_empty() && !item.value.is_empty() {
        let best = Stat::new(&card.caption, &item.value).toned(Tone::Gold);
        stage.stat(room.take_right(110.0).moved(0.0, 2.0), &best, size - 2.0, Align::Right);
    }
    stage.write(room.take_top(18.0), &item.label, Type::LABEL.toned(Tone::Own(card.colour)));
    let used = stage.write(room, title, Type::FIGURE.sized(size));
    room.take_left(used + 12.0);
    if stage.measure(&card.about, Type::SMALL) <= room.width {
        stage.write(room.moved(0.0, 2.0), &card.about, Type::SMALL);
    }
    middle
}

fn pictured(stage: &mut Stage, mut room: Rect, item: &Item, card: &Card) -> f32 {
    let is_small = stage.is_small();
    let about = Type::SMALL.sized(if is_small { 11.5 } else { 13.0 });
    stage.paragraph(
        room.take_bottom(about.size * if is_small { 4.35 } else { 2.9 }),
        &card.about,
        about,
    );
    let name = room.take_bottom(if is_small { 26.0 } else { 36.0 });
    stage.write(
        Rect { width: name.width - 28.0, ..name },
        &item.label,
        Type::FIGURE.sized(if is_small { 18.0 } else { 23.0 }),
    );
    room.take_bottom(4.0);
    let picture = room.take_right(room.height.min(0.55 * room.width));
    stage.glow(picture.middle(), 0.75 * picture.height, card.colour, 0.3);
    match &card.well {
        Some(view) => {
            let view = view.clone().cropped(view.height);
            let cell = well::cell_size(stage, &view, picture.width, picture.height);
            well::draw(stage, picture, &view, cell);
        }
        None => pieces(stage, picture),
    }
    if !item.value.is_empty() {
        room.take_right(4.0);
        let best = Stat::new(&card.caption, &item.value).toned(Tone::Gold);
        stage.stat(room.moved(0.0, 2.0), &best, if is_small { 14.0 } else { 20.0 }, Align::Left);
    }
    name.middle().1
}

fn pieces(stage: &mut Stage, room: Rect) {
    let cell = stage.whole(room.width / 8.0);
    let whole = stage.snapped(room.centre(7.0 * cell, 6.0 * cell));
    for (colour, cells) in PIECES {
        for (col, row) in cells {
            let joins = Joins::by(|right, up| cells.contains(&(col + right, row - up)));
            let place = Rect { width: cell, height: cell, ..whole }
                .moved(col as f32 * cell, row as f32 * cell);
            well::sprite(
                stage,
                place,
                Rgb::hex(colour),
                SpriteKind::Cell(Skin::Joined, joins),
                255,
            );
        }
    }
}

fn plain(stage: &mut Stage, mut room: Rect, item: &Item, card: &Card) {
    let is_small = stage.is_small();
    let mut name = room.take_top(if is_small { 24.0 } else { 38.0 });
    let cell = stage.whole(if is_small { 14.0 } else { 18.0 });
    let mark = stage.snapped(name.take_left(cell).centre(cell, cell));
    well::sprite(stage, mark, card.colour, SpriteKind::Cell(Skin::Joined, Joins::default()), 255);
    name.take_left(10.0);
    if !item.value.is_empty() {
        let figure = Stat::new(&card.caption, &item.value).toned(Tone::Gold);
        let place = room.take_right(if is_small { 76.0 } else { 84.0 });
        name.take_right(if is_small { place.width } else { 0.0 });
        let place = if is_small { place.moved(0.0, -12.0) } else { place.moved(0.0, 6.0) };
        stage.stat(
            Rect { height: 40.0, ..place },
            &figure,
            if is_small { 15.0 } else { 17.0 },
            Align::Right,
        );
    }
    stage.write(name, &item.label, Type::FIGURE.sized(if is_small { 17.0 } else { 21.0 }));
    stage.paragraph(room, &card.about, Type::SMALL.sized(if is_small { 12.5 } else { 14.0 }));
}
