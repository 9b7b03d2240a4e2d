//! The blocks of a page, from top to bottom. A list, chart or picture takes what the others leave;
//! if even that is too little, the whole column scrolls.

use fourfall_view::{Block, Figure, Intent, Keyboard, Pieces, Stat, Tone};

use crate::rect::Rect;
use crate::stage::{Stage, TARGET};
use crate::writing::{Align, Type};
use crate::{invite, lists, plot, well};

const GAP: f32 = 12.0;
const FIGURE: f32 = 50.0;
const LINE: f32 = 25.0;
const KEY_ROW: f32 = 30.0;

fn text_style(stage: &Stage) -> Type {
    Type::BODY.sized(if stage.is_small() { 14.0 } else { 16.0 })
}

/// How many things of at least `least` stand side by side, from one to `most`.
fn across(width: f32, least: f32, most: usize) -> usize {
    ((width / least) as usize).clamp(1, most.max(1))
}

/// The height that a block would like, and the least that it can do with.
fn heights(stage: &mut Stage, block: &Block, width: f32) -> (f32, f32) {
    let fixed = |height: f32| (height, height);
    let rows = |count: usize, least, most| count.div_ceil(across(width, least, most)) as f32;
    match block {
        Block::Heading(..) => fixed(30.0),
        Block::Hero(_) => fixed(FIGURE),
        Block::Figures(stats) => fixed(rows(stats.len(), 72.0, stats.len()) * FIGURE),
        Block::Table(stats) => fixed(rows(stats.len(), 150.0, 2) * LINE),
        Block::Keyboards(all) => {
            let each = all.iter().map(|one| one.keys.len()).max().unwrap_or(0) as f32;
            fixed(rows(all.len(), 160.0, all.len()) * (44.0 + KEY_ROW * each))
        }
        Block::Text(text, _) => fixed(stage.paragraph_height(text, width, text_style(stage))),
        Block::Pieces(_) => fixed(FIGURE),
        Block::Plot(_) => (260.0, 140.0),
        Block::Wells(_) => (480.0, 190.0),
        Block::Invite(_) => (560.0, 170.0),
        Block::List(list) => (lists::height(list), lists::height(list).min(3.5 * TARGET)),
        Block::Button(_) | Block::Entry(_) => fixed(TARGET + 4.0),
    }
}

/// With every block at its least.
pub fn least_height(stage: &mut Stage, blocks: &[&Block], width: f32) -> f32 {
    blocks.iter().map(|block| heights(stage, block, width).1 + GAP).sum::<f32>() - GAP
}

/// `name` is as for [`Stage::scrolled`].
pub fn draw(stage: &mut Stage, name: u64, mut room: Rect, blocks: &[&Block]) {
    let mut blocks = blocks.to_vec();
    let mut buttons = Vec::new();
    while let Some(Block::Button(hint)) = blocks.pop_if(|block| matches!(block, Block::Button(_))) {
        buttons.insert(0, hint);
    }
    if !buttons.is_empty() {
        let mut row = room.take_bottom(TARGET + 4.0);
        if row.width > 420.0 {
            row.width = row.width.min(buttons.len() as f32 * 280.0);
        }
        for (index, (place, hint)) in row.columns(buttons.len(), GAP).zip(buttons).enumerate() {
            stage.button(place, hint, index == 0);
        }
        room.take_bottom(GAP);
    }
    let mut sizes: Vec<(f32, f32)> =
        blocks.iter().map(|block| heights(stage, block, room.width)).collect();
    let list = blocks.iter().position(|block| matches!(block, Block::List(_)));
    // The words after a list are about its chosen row. They have room for two lines, so that the
    // list keeps its size.
    if let Some(list) = list
        && let Some(Block::Text(..)) = blocks.get(list + 1)
    {
        let height = sizes[list + 1].0.max(if stage.is_narrow() { 61.0 } else { 47.0 });
        sizes[list + 1] = (height, height);
    }
    let mut spare = room.height + GAP - sizes.iter().map(|(_, least)| least + GAP).sum::<f32>();
    let scrolls = spare < 0.0;
    let height = |(index, (wanted, least)): (usize, (f32, f32))| {
        let extra = if scrolls && list == Some(index) {
            wanted - least
        } else {
            (wanted - least).min(spare).max(0.0)
        };
        spare -= extra;
        least + extra
    };
    let heights: Vec<f32> = sizes.into_iter().enumerate().map(height).collect();
    let above = |index: usize| heights[..index].iter().map(|height| height + GAP).sum::<f32>();
    let focus = list.and_then(|index| match blocks[index] {
        Block::List(list) if list.focused => lists::focus(list, above(index)),
        _ => None,
    });
    stage.scrolled(name, room, above(blocks.len()) - GAP, focus, |stage, mut all| {
        for (block, &height) in blocks.iter().zip(&heights) {
            draw_block(stage, name + 1, all.take_top(height), block);
            all.take_top(GAP);
        }
    });
}

fn draw_block(stage: &mut Stage, name: u64, room: Rect, block: &Block) {
    match block {
        Block::Heading(text, tone) => {
            _ = stage.write(room, text, Type::FIGURE.sized(26.0).toned(*tone))
        }
        Block::Text(text, tone) => stage.paragraph(room, text, text_style(stage).toned(*tone)),
        Block::Hero(stat) => figures(stage, room, std::slice::from_ref(stat)),
        Block::Figures(stats) => figures(stage, room, stats),
        Block::Table(stats) => table(stage, room, stats),
        Block::Plot(chart) => plot::draw(stage, room, chart),
        Block::List(list) => lists::scrolled(stage, name, room, list, true),
        Block::Button(hint) => stage.button(room, hint, true),
        Block::Entry(text) => entry(stage, room, text),
        Block::Invite(own) => invite::whole(stage, room, own),
        Block::Keyboards(all) => keyboards(stage, room, all),
        Block::Pieces(all) => pieces(stage, room, all),
        Block::Wells(all) => wells(stage, room, all),
    }
}

/// A box with the end of the text that is being typed.
pub fn entry(stage: &mut Stage, room: Rect, mut text: &str) {
    stage.fill(room, 10.0, stage.palette.well);
    stage.edge(room, 10.0, 1.5, stage.palette.accent);
    let inner = room.inset(14.0, 13.0);
    if text.is_empty() && stage.is_touch {
        stage.write(inner.moved(8.0, 0.0), "Touch to type", Type::SMALL);
    }
    while stage.measure(text, Type::BOLD) > inner.width - 4.0 && !text.is_empty() {
        text = &text[text.ceil_char_boundary(1)..];
    }
    let used = stage.write(inner, text, Type::BOLD);
    stage.fill(Rect { x: inner.x + used + 1.0, width: 2.0, ..inner }, 0.0, stage.palette.accent);
    stage.clickable(room, Intent::EditText);
}

fn wells(stage: &mut Stage, room: Rect, figures: &[Figure]) {
    for (mut own, Figure { label, tone, well }) in room.columns(figures.len(), 16.0).zip(figures) {
        let head = own.take_top(26.0);
        own.take_bottom(18.0);
        let cell = well::cell_size(stage, well, own.width, own.height);
        let (width, height) = well::size(well, cell);
        stage.write(head, label, Type::LABEL.sized(13.0).toned(*tone));
        let inside = well::draw(stage, Rect { width, height, ..own }, well, cell);
        let numbers = Rect { y: inside.bottom() + 5.0, height: 14.0, ..inside };
        for (column, place) in (1..).zip(numbers.columns(well.width as usize, 0.0)) {
            stage.write(
                place,
                &format!("{column}"),
                Type::SMALL.sized((0.6 * cell).min(11.0)).centred(),
            );
        }
    }
}

pub fn pieces(stage: &mut Stage, mut room: Rect, Pieces { groups, skin, look, .. }: &Pieces) {
    let count: usize = groups.iter().map(|(_, minis)| minis.len()).sum();
    let cell = stage.whole((room.width / (5 * count + groups.len()) as f32).min(13.0));
    for (label, minis) in groups {
        let mut own = room.take_left((5 * minis.len() + 1) as f32 * cell);
        stage.write(own.take_top(16.0), label, Type::LABEL.sized(11.0));
        for mini in minis {
            well::mini(
                stage,
                Rect { width: mini.width as f32 * cell, ..own.take_left(5.0 * cell) },
                mini,
                cell,
                (*skin, *look),
            );
        }
    }
}

fn figures(stage: &mut Stage, mut room: Rect, stats: &[Stat]) {
    let count = across(room.width, 72.0, stats.len());
    room.width = room.width.min(count as f32 * if count == 1 { 400.0 } else { 170.0 });
    let size = if room.width / (count as f32) < 120.0 { 18.0 } else { 24.0 };
    for row in stats.chunks(count) {
        for (place, stat) in room.take_top(FIGURE).columns(count, 10.0).zip(row) {
            stage.stat(place.moved(0.0, 3.0), stat, size, Align::Left);
        }
    }
}

fn table(stage: &mut Stage, room: Rect, stats: &[Stat]) {
    let count = across(room.width, 150.0, 2);
    let columns = Rect { width: room.width.min(count as f32 * 300.0), ..room }.columns(count, 22.0);
    for (mut column, stats) in columns.zip(stats.chunks(stats.len().div_ceil(count).max(1))) {
        for stat in stats {
            stage.pair(column.take_top(LINE), stat, 14.0);
        }
    }
}

fn keyboards(stage: &mut Stage, mut room: Rect, keyboards: &[Keyboard]) {
    let count = across(room.width, 160.0, keyboards.len());
    let height = room.height / keyboards.len().div_ceil(count) as f32;
    for row in keyboards.chunks(count) {
        for (mut own, keyboard) in room.take_top(height).columns(count, 12.0).zip(row) {
            let tone = Tone::Own(keyboard.colour);
            stage.write(own.take_top(36.0), &keyboard.name, Type::FIGURE.sized(20.0).toned(tone));
            for (hint, is_down) in &keyboard.keys {
                let mut line = own.take_top(KEY_ROW);
                let (cap, style) =
                    (line.take_left(68.0).inset(0.0, 2.0), Type::BOLD.sized(13.0).centred());
                stage.fill(
                    cap,
                    6.0,
                    if *is_down { keyboard.colour.into() } else { stage.ink(0.13) },
                );
                stage.write(
                    cap,
                    &hint.keys(),
                    if *is_down { style.on(keyboard.colour) } else { style },
                );
                line.take_left(10.0);
                stage.write(
                    line,
                    &hint.does,
                    if *is_down { Type::SMALL.toned(tone) } else { Type::SMALL },
                );
            }
        }
    }
}
