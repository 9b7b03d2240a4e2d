//! The blocks of a page, from top to bottom. When rows are short, gaps close and lists scroll.

use fourfall_view::{
    Block, Figure, Intent, Keyboard, List, Pieces, Plot, PlotKind, Row, Stat, Step, Tone,
};

use crate::canvas::{Area, Canvas, EIGHTHS, Pen, width, wrap};
use crate::ink::Depth;
use crate::invite;
use crate::well::{self, Place, Scale};

const TABLE_COLUMN: i32 = 23;
const WIDEST_LIST: i32 = 50;

/// The rows that a block would like, and the fewest it can do with.
fn rows(block: &Block, columns: i32) -> (i32, i32) {
    let fixed = |rows: usize| (rows as i32, rows as i32);
    match block {
        Block::Heading(..) | Block::Button(_) | Block::Entry(_) => fixed(1),
        Block::Text(text, _) => fixed(wrap(text, columns).len()),
        Block::Hero(_) => fixed(1),
        Block::Figures(stats) => {
            fixed(2 + usize::from(stats.iter().any(|stat| stat.note.is_some())))
        }
        Block::Table(stats) => fixed(stats.len().div_ceil(table_columns(columns))),
        Block::Pieces(_) => fixed(3),
        Block::Plot(_) => (6, 3),
        Block::Invite(own) => (invite::qr_size(own).1, 4),
        Block::Wells(all) => {
            let rows = |scale: Scale| 1 + scale.well_size(&all[0].well).1;
            (rows(Scale::Full), rows(Scale::Half))
        }
        Block::List(list) => (list.items.len() as i32, list.items.len().min(5) as i32),
        Block::Keyboards(all) => fixed(all.iter().map(|one| one.keys.len() + 2).max().unwrap_or(0)),
    }
}

fn table_columns(columns: i32) -> usize {
    (columns / TABLE_COLUMN).clamp(1, 2) as usize
}

pub fn draw(canvas: &mut Canvas, mut area: Area, blocks: &[Block]) {
    let sizes: Vec<(i32, i32)> = blocks.iter().map(|block| rows(block, area.width)).collect();
    let mut spare = area.height - sizes.iter().map(|(_, fewest)| fewest).sum::<i32>();
    // A heading stays with the words under it.
    let joined = |index: usize| {
        matches!(
            blocks[index..],
            [Block::Heading(..) | Block::Hero(_), Block::Text(..) | Block::Hero(_), ..]
        )
    };
    let mut gaps = vec![0; blocks.len()];
    for index in (0..blocks.len().saturating_sub(1)).filter(|&index| !joined(index)) {
        gaps[index] = i32::from(spare > 0);
        spare -= gaps[index];
    }
    for ((block, (wanted, fewest)), gap) in blocks.iter().zip(sizes).zip(gaps) {
        let extra = (wanted - fewest).min(spare).max(0);
        spare -= extra;
        if area.height <= 0 {
            return;
        }
        let own = area.take_top((fewest + extra).min(area.height));
        area.take_top(gap);
        draw_block(canvas, own, block);
    }
}

fn draw_block(canvas: &mut Canvas, area: Area, block: &Block) {
    let narrower = Area { width: area.width.min(WIDEST_LIST), ..area };
    match block {
        Block::Heading(text, tone) => _ = canvas.text(area, text, canvas.tone(*tone).bold()),
        Block::Text(text, tone) => {
            for (row, line) in (0..area.height).zip(wrap(text, area.width)) {
                canvas.text(area.row(row), &line, canvas.tone(*tone));
            }
        }
        Block::Hero(stat) => hero(canvas, area, stat),
        Block::Figures(stats) => figures(canvas, area, stats),
        Block::Table(stats) => table(canvas, area, stats),
        Block::Plot(bars) => plot(canvas, area, bars),
        Block::List(items) => list(canvas, narrower.inset(-1, 0), items, false, true),
        Block::Button(hint) => {
            let (button, pen) = (Area { width: area.width.min(28), ..area }, canvas.palette.accent);
            canvas.offer(button, hint.intent());
            canvas.fill(button, ' ', Pen::on_patch(pen));
            canvas.centred(
                button,
                &format!("{} ({})", hint.does, hint.keys()),
                Pen::on_patch(pen).bold(),
            );
        }
        Block::Entry(text) => entry(canvas, area, text),
        Block::Invite(own) => invite::whole(canvas, area, own),
        Block::Keyboards(all) => keyboards(canvas, area, all),
        Block::Pieces(all) => pieces(canvas, area, all),
        Block::Wells(all) => wells(canvas, area, all),
    }
}

pub fn entry(canvas: &mut Canvas, area: Area, text: &str) {
    let mut shown = text;
    while width(shown) > area.width - 3 && !shown.is_empty() {
        shown = &shown[shown.chars().next().map_or(0, char::len_utf8)..];
    }
    let used = canvas.text(area, &format!("› {shown}"), canvas.tone(Tone::Plain).bold());
    canvas.put(area.x + used, area.y, '_', canvas.tone(Tone::Accent));
}

fn wells(canvas: &mut Canvas, mut area: Area, figures: &[Figure]) {
    let (share, room) = ((area.width / figures.len() as i32).min(26), area.height - 1);
    for Figure { label, tone, well } in figures {
        let mut own = area.take_left(share);
        canvas.text(own.take_top(1).inset(1, 0), label, canvas.tone(*tone).bold());
        let sizes = Scale::choices(well, canvas.ink, false)
            .into_iter()
            .map(|scale| (scale, scale.well_size(well)));
        if let Some((scale, (width, height))) =
            { sizes }.find(|&(_, (columns, rows))| columns <= share && rows <= room)
        {
            well::draw(canvas, Place { area: Area { width, height, ..own }, scale }, well);
            // The columns' numbers stand in the floor.
            let mut floor = Area { width, ..own.row(height - 1) }.inset(1, 0);
            for column in (1..=well.width)
                .map(|column| if scale == Scale::Full { column } else { column % 10 })
            {
                canvas.flush_right(
                    floor.take_left(scale.size((1, 1)).0),
                    &format!("{column:0$}", scale.size((1, 1)).0 as usize),
                    canvas.tone(Tone::Dim),
                );
            }
        }
    }
}

pub fn pieces(canvas: &mut Canvas, mut area: Area, Pieces { groups, look, .. }: &Pieces) {
    let columns = |scale: Scale, minis: &[fourfall_view::Mini]| {
        minis.iter().map(|mini| scale.size((mini.width, 1)).0 + 1).sum::<i32>().max(6) + 1
    };
    let fits =
        groups.iter().map(|(_, minis)| columns(Scale::Full, minis)).sum::<i32>() <= area.width;
    let scale = if fits { Scale::Full } else { Scale::Narrow };
    for (label, minis) in groups {
        let mut own = area.take_left(columns(scale, minis).min(area.width));
        canvas.text(own.take_top(1), &label.to_uppercase(), canvas.tone(Tone::Dim));
        for mini in minis {
            let (width, height) = scale.size((mini.width, mini.height));
            if own.width >= width && own.height >= height {
                well::mini(
                    canvas,
                    Area { width, height, ..own.take_left(width + 1) },
                    mini,
                    scale,
                    *look,
                );
            }
        }
    }
}

fn hero(canvas: &mut Canvas, mut row: Area, stat: &Stat) {
    let pen = Pen::on_patch(stat.tone.colour(canvas.palette)).bold();
    let used = canvas.text(row, &format!(" {} {} ", stat.label.to_uppercase(), stat.value), pen);
    row.take_left(used + 2);
    if let Some((note, tone)) = &stat.note {
        canvas.text(row, note, canvas.tone(*tone));
    }
}

fn figures(canvas: &mut Canvas, mut area: Area, stats: &[Stat]) {
    let widest = stats.iter().map(|stat| width(&stat.label) + 2).max().unwrap_or(0);
    let each = (area.width / stats.len().max(1) as i32).min(widest.max(14));
    for stat in stats {
        let own = area.take_left(each.max(width(&stat.value) + 1).min(area.width));
        canvas.text(own.row(0), &stat.label.to_uppercase(), canvas.tone(Tone::Dim));
        canvas.text(own.row(1), &stat.value, canvas.tone(stat.tone).bold());
        if let Some((note, tone)) = stat.note.as_ref().filter(|_| own.height > 2) {
            canvas.text(Area { width: own.width - 1, ..own.row(2) }, note, canvas.tone(*tone));
        }
    }
}

fn table(canvas: &mut Canvas, mut area: Area, stats: &[Stat]) {
    let columns = table_columns(area.width);
    let each = ((area.width + 3) / columns as i32).min(29);
    for column in stats.chunks(stats.len().div_ceil(columns).max(1)) {
        let own = Area { width: each - 3, ..area.take_left(each) };
        for (row, stat) in (0..own.height).zip(column) {
            let tone = if stat.is_heading() { stat.tone } else { Tone::Dim };
            canvas.text(own.row(row), &stat.label, canvas.tone(tone));
            canvas.flush_right(own.row(row), &stat.value, canvas.tone(stat.tone));
        }
    }
}

pub fn plot(canvas: &mut Canvas, mut area: Area, plot: &Plot) {
    canvas.text(area.take_top(1), &plot.label, canvas.tone(Tone::Dim));
    let side =
        area.take_left(plot.ticks.iter().map(|(_, words)| width(words) + 1).max().unwrap_or(0));
    for (row, tick) in [(0, plot.ticks.last()), (side.height - 1, plot.ticks.first())] {
        let place = Area { width: side.width - 1, ..side.row(row) };
        canvas.flush_right(place, tick.map_or("", |(_, words)| words), canvas.tone(Tone::Dim));
    }
    let values = &plot.values[plot.values.len().saturating_sub(area.width.max(1) as usize)..];
    let each = (area.width / values.len().max(1) as i32).clamp(1, 4);
    let height = area.height;
    let eighths_of = |value| ((plot.height_of(value) * 8.0 * height as f32).ceil() as i32).max(1);
    let (lower_is_better, mut old_best) = match plot.kind {
        PlotKind::Games { lower_is_better, earlier_best } => (lower_is_better, earlier_best),
        PlotKind::Bars => (false, None),
    };
    let beats = |value: u64, best: u64| if lower_is_better { value < best } else { value > best };
    for &value in values {
        let (eighths, column) = (eighths_of(value), area.take_left(each));
        let bar = Area { width: each - i32::from(each > 2), ..column };
        for level in 0..bar.height {
            let symbol = EIGHTHS[(eighths - 8 * level).clamp(0, 8) as usize];
            canvas.fill(bar.row(bar.height - 1 - level), symbol, canvas.tone(Tone::Accent));
        }
        // A best from before these games is a line, as far as the game that beats it.
        old_best = old_best.filter(|&best| !beats(value, best));
        if let Some(best) = old_best.filter(|_| height > 0) {
            let row = column.row(height - 1 - (eighths_of(best) - 1) / 8);
            canvas.fill(row, '─', canvas.pen(canvas.palette.gold));
        }
    }
}

/// The first column of `area` holds the mark of the selected item, and the last says there are more.
pub fn list(canvas: &mut Canvas, area: Area, list: &List, airy: bool, in_blocks: bool) {
    let (count, pitch) = (list.items.len() as i32, 1 + i32::from(airy));
    let shown = ((area.height + pitch - 1) / pitch).min(count);
    // It turns by whole pages, so that a row which is clicked stays where it is.
    let first = list.selected as i32 / shown.max(1) * shown;
    let shown = shown.min(count - first);
    let ground = canvas.ground;
    for index in first..first + shown {
        let (item, row) = (&list.items[index as usize], area.row((index - first) * pitch));
        let selected = index == list.selected as i32;
        let active = selected && list.focused;
        if active && canvas.ink.depth > Depth::Ansi16 {
            canvas.ground = ground.mix(canvas.palette.accent, 40);
            canvas.fill(row, ' ', canvas.tone(Tone::Plain));
        }
        if active {
            canvas.put(row.x, row.y, '▌', canvas.tone(Tone::Accent));
        }
        let value = match item.adjustable {
            true => format!("‹ {} ›", item.value),
            false => item.value.clone(),
        };
        let text = row.inset(1, 0);
        let label =
            Area { width: text.width - width(&value) - i32::from(!value.is_empty()), ..text };
        let label = Area { width: label.width.max(text.width / 3), ..label };
        let pen = Pen { bold: active, ..canvas.tone(Tone::Plain) };
        canvas.text(label, &item.label, pen);
        let rest = Area { x: label.right() + 1, width: text.width - label.width - 1, ..text };
        canvas.flush_right(
            rest,
            &value,
            canvas.tone(if active { Tone::Accent } else { Tone::Dim }),
        );
        let place = Row { in_blocks, index: index as usize };
        canvas.regions.push((row, Intent::Choose(place)));
        if item.adjustable {
            let arrows =
                [(text.right() - width(&value) - 1, Step::Back), (text.right() - 2, Step::Forward)];
            canvas.regions.extend(
                arrows.map(|(x, step)| (Area { x, width: 3, ..row }, Intent::Adjust(place, step))),
            );
        }
        let more = [
            (index == first && first > 0, '↑', index - 1),
            (index + 1 == first + shown && index + 1 < count, '↓', index + 1),
        ];
        if let Some((_, arrow, to)) = more.into_iter().find(|(shown, ..)| *shown) {
            canvas.put(row.right() - 1, row.y, arrow, canvas.tone(Tone::Dim));
            let end = Area { x: row.right() - 1, width: 2, ..row };
            canvas.regions.push((end, Intent::Select(Row { in_blocks, index: to as usize })));
        }
        canvas.ground = ground;
    }
}

fn keyboards(canvas: &mut Canvas, mut area: Area, keyboards: &[Keyboard]) {
    let cap_width = |keyboard: &Keyboard| {
        keyboard.keys.iter().map(|(hint, _)| width(&hint.keys())).max().unwrap_or(0) + 2
    };
    let spare = area.width - keyboards.iter().map(cap_width).sum::<i32>();
    let beside = (spare / keyboards.len().max(1) as i32).min(20);
    for keyboard in keyboards {
        let (cap, tone) = (cap_width(keyboard), Tone::Own(keyboard.colour));
        let mut own = area.take_left(cap + beside);
        canvas.text(own.take_top(2), &keyboard.name, canvas.tone(tone).bold());
        let caps = own.take_left(cap);
        own.take_left(1);
        for (row, (hint, down)) in (0..own.height).zip(&keyboard.keys) {
            let pen = match down {
                true => Pen::on_patch(tone.colour(canvas.palette)),
                false => Pen::new(canvas.palette.text, canvas.palette.panel),
            };
            canvas.fill(caps.row(row), ' ', pen);
            canvas.centred(caps.row(row), &hint.keys(), pen.bold());
            if *down {
                canvas.put(caps.x, caps.y + row, '[', pen);
                canvas.put(caps.right() - 1, caps.y + row, ']', pen);
            }
            canvas.text(
                own.row(row),
                &hint.does,
                canvas.tone(if *down { tone } else { Tone::Dim }),
            );
        }
    }
}
