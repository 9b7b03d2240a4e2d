//! Writes a tree where its layout has put it.

use fourfall_ui::{Draft, Field, Icon, Kind, Layout, Medium, Node, Placed, Role, Ui, View};
use fourfall_view::{Intent, Look, Step, Tone};

use crate::canvas::{Area, Canvas, Pen, TooSmall, area_of, width};
use crate::ink::Depth;
use crate::pictures;

const SMALLEST: TooSmall = TooSmall { columns: 34, rows: 12 };

pub fn medium(canvas: &Canvas) -> Medium {
    Medium::cells(canvas.screen().width as u16, canvas.screen().height as u16)
}

pub fn draw_screen(canvas: &mut Canvas, tree: &Node, view: &View) -> Result<(), TooSmall> {
    if canvas.screen().width < SMALLEST.columns || canvas.screen().height < SMALLEST.rows {
        return Err(SMALLEST);
    }
    draw(canvas, &Layout::of(tree, &medium(canvas), &view.ui).root, view);
    Ok(())
}

pub fn draw_within(canvas: &mut Canvas, tree: &Node, area: Area, view: &View) {
    let room = area.map(|length| length as f32);
    draw(canvas, &Layout::within(tree, room, &medium(canvas), &view.ui).root, view);
}

pub fn height_of(canvas: &Canvas, tree: &Node, columns: i32, view: &View) -> i32 {
    Layout::height_of(tree, columns as f32, &medium(canvas), &view.ui) as i32
}

pub fn draw(canvas: &mut Canvas, placed: &Placed, view: &View) {
    let (node, area, ui) = (placed.node, area_of(placed.rect), &view.ui);
    if area.bottom() <= canvas.rows.start || area.y >= canvas.rows.end {
        return;
    }
    let (has_focus, outside) =
        (node.id().is_some() && node.id() == ui.focus(), (canvas.ground, canvas.rows.clone()));
    if let Some(control) = &node.control {
        let is_setting = matches!(node.kind, Kind::Choice(_));
        canvas.offer(
            area,
            Some(if is_setting { Intent::Focus(control.id()) } else { control.click() }),
        );
    }
    let tone = node.style.tone.unwrap_or_default();
    match &node.kind {
        Kind::Card(colour) => {
            patch(canvas, area, true, has_focus.then_some(colour.map_or(Tone::Accent, Tone::Own)))
        }
        Kind::Dialog => {
            patch(canvas, area, true, None);
            canvas.frame(area, canvas.tone(Tone::Dim), view.look == Look::Text);
        }
        Kind::Scroll { .. } if placed.scrolled.is_some() => scroll_bar(canvas, placed),
        Kind::Text(_, role) => words(canvas, placed, *role, tone),
        Kind::Help(_) => write_lines(canvas, area, placed, canvas.tone(Tone::Dim)),
        Kind::Button { key, .. } => button(canvas, placed, key, has_focus),
        Kind::IconButton(icon) => canvas.centred(
            area,
            match icon {
                Icon::Left => "‹",
                Icon::Right => "›",
                Icon::Down => "↓",
                Icon::Pause => "||",
                Icon::Play => "|>",
                Icon::Plus => "+",
                _ => "≡",
            },
            canvas.tone(Tone::Dim),
        ),
        Kind::Tab(name, is_open) => {
            let pen = Pen {
                bold: *is_open,
                ..canvas.tone(if *is_open { Tone::Plain } else { Tone::Dim })
            };
            for (row, line) in (0..).zip(&placed.lines) {
                canvas.centred(area.row(row), line, pen);
            }
            if *is_open {
                let line = area.row(area.height - 1).centre(width(name).min(area.width), 1);
                canvas.fill(line, '━', canvas.tone(Tone::Accent));
            }
        }
        Kind::Field(field) => self::field(canvas, placed, field, ui, has_focus),
        Kind::Slider(level) => slider(canvas, node, area, *level),
        Kind::Picture(picture) => pictures::draw(canvas, placed, picture),
        _ if has_focus => patch(canvas, area, false, Some(Tone::Accent)),
        _ => {}
    }
    if let Kind::Choice(_) = &node.kind {
        choice(canvas, placed, ui, has_focus);
    }
    for child in &placed.children {
        draw(canvas, child, view);
    }
    (canvas.ground, canvas.rows) = outside;
}

/// Changes the ground for what follows. The focus has a mark too, which shows with no colour.
fn patch(canvas: &mut Canvas, area: Area, is_panel: bool, focus: Option<Tone>) {
    if is_panel {
        canvas.ground = canvas.palette.panel;
    }
    if let Some(tone) = focus.filter(|_| canvas.ink.depth > Depth::Ansi16) {
        canvas.ground = canvas.ground.mix(tone.colour(canvas.palette), 40);
    }
    canvas.fill(area, ' ', canvas.tone(Tone::Plain));
    if let Some(tone) = focus {
        canvas.fill(Area { width: 1, ..area }, '▌', canvas.tone(tone));
    }
}

/// Also keeps what follows within its rows.
fn scroll_bar(canvas: &mut Canvas, placed: &Placed) {
    let (area, Some(scrolled)) = (area_of(placed.rect), placed.scrolled) else { return };
    canvas.rows = area.y.max(canvas.rows.start)..area.bottom().min(canvas.rows.end);
    let ends = [
        (area.y, '↑', scrolled.offset > 0.0, -1),
        (area.bottom() - 1, '↓', scrolled.offset < scrolled.most, 1),
    ];
    for (y, arrow, _, way) in ends.into_iter().filter(|&(_, _, has_more, _)| has_more) {
        canvas.put(area.right(), y, arrow, canvas.tone(Tone::Accent));
        let end = Area { x: area.right(), y, width: 1, height: 1 };
        canvas.offer(end, Some(Intent::Scroll(scrolled.number, way * (area.height - 1))));
    }
}

fn write_lines(canvas: &mut Canvas, area: Area, placed: &Placed, pen: Pen) {
    for (row, line) in (0..).zip(&placed.lines) {
        let line = if placed.type_.is_label { line.to_uppercase() } else { line.to_string() };
        let mut row = area.row(row);
        row.take_left(placed.align.before((area.width - width(&line)) as f32) as i32);
        canvas.text(row, &line, pen);
    }
}

fn words(canvas: &mut Canvas, placed: &Placed, role: Role, tone: Tone) {
    let area = area_of(placed.rect);
    let pen = match role {
        Role::Notice => {
            let pen = Pen::on_patch(canvas.palette.gold);
            canvas.fill(area, ' ', pen);
            return write_lines(canvas, area.inset(1, 0), placed, pen);
        }
        Role::Hero => Pen::on_patch(tone.colour(canvas.palette)).bold(),
        Role::Title | Role::Heading | Role::Figure | Role::Strong => canvas.tone(tone).bold(),
        Role::Body | Role::Small | Role::Label | Role::Chip => canvas.tone(tone),
    };
    write_lines(canvas, area, placed, pen);
}

fn button(canvas: &mut Canvas, placed: &Placed, key: &str, has_focus: bool) {
    let (area, style) = (area_of(placed.rect), placed.node.style);
    let tone = style.tone.unwrap_or(if style.is_primary { Tone::Accent } else { Tone::Plain });
    let pen = match has_focus {
        true => Pen::on_patch(canvas.palette.accent).bold(),
        false if style.is_chosen => Pen::on_patch(canvas.tone(tone).colour).bold(),
        false => Pen {
            ground: canvas.ground.mix(canvas.palette.text, 28),
            bold: style.is_primary,
            ..canvas.tone(tone)
        },
    };
    canvas.fill(area, ' ', pen);
    // Where a ground cannot be tinted, brackets show that it is a button.
    if !canvas.ink.has_shades() {
        canvas.put(area.x, area.y, '[', pen);
        canvas.put(area.right() - 1, area.y, ']', pen);
    }
    let mut inner = area.inset(1, 0);
    // In a panel, buttons stand one above another, and their words and keys line up.
    if canvas.ground != canvas.palette.panel {
        let label = placed.lines.iter().map(|line| width(line)).max().unwrap_or(0);
        inner = inner.centre(label + if key.is_empty() { 0 } else { width(key) + 1 }, inner.height);
    }
    if !key.is_empty() {
        let dim = if has_focus { pen.colour } else { canvas.palette.dim };
        canvas.flush_right(inner.row(0), key, Pen { colour: dim, bold: false, ..pen });
        inner.width -= width(key) + 1;
    }
    for (row, line) in (0..).zip(&placed.lines) {
        canvas.text(inner.row(row), line, pen);
    }
}

fn choice(canvas: &mut Canvas, placed: &Placed, ui: &Ui, has_focus: bool) {
    let (mut area, Some(id)) = (area_of(placed.value_rect()), placed.node.id()) else { return };
    area.width -= 1;
    let pen = canvas.tone(if has_focus { Tone::Accent } else { Tone::Dim });
    if let Some(draft) = ui.draft(id) {
        return text_box(canvas, area.row(0), "", Some(draft), true);
    }
    for (x, arrow, step) in [(area.x, '‹', Step::Back), (area.right() - 1, '›', Step::Forward)]
    {
        canvas.put(x, area.y, arrow, pen);
        canvas.offer(Area { x: x - 1, width: 3, ..area.row(0) }, Some(Intent::Step(id, step)));
    }
    for (row, line) in (0..).zip(&placed.lines) {
        canvas.centred(
            area.row(row).inset(2, 0),
            line,
            if has_focus { pen } else { canvas.tone(Tone::Plain) },
        );
    }
}

fn slider(canvas: &mut Canvas, node: &Node, row: Area, level: u16) {
    pictures::meter(canvas, row, level, Tone::Accent);
    canvas.offer_slides(row, node.id());
}

fn field(canvas: &mut Canvas, placed: &Placed, field: &Field, ui: &Ui, has_focus: bool) {
    let (draft, text) = (ui.draft_of(placed.node), ui.text_of(placed.node));
    let mut row = area_of(placed.rect);
    let outside = std::mem::replace(&mut canvas.ground, canvas.palette.well);
    text_box(canvas, row, text, draft.filter(|_| has_focus), has_focus);
    if text.is_empty() {
        row.take_left(2 + i32::from(has_focus));
        canvas.text(row, &field.placeholder, canvas.tone(Tone::Dim));
    }
    canvas.ground = outside;
}

fn text_box(
    canvas: &mut Canvas,
    mut row: Area,
    text: &str,
    draft: Option<&Draft>,
    has_focus: bool,
) {
    let [before, after] =
        fourfall_ui::visible_part(text, draft, |part| width(part) <= row.width - 3);
    let pen = Pen { bold: has_focus, ..canvas.tone(Tone::Plain) };
    canvas.fill(row, ' ', pen);
    row.take_left(canvas.text(row, &format!("› {before}"), pen));
    canvas.text(row, &after, pen);
    // The caret is on one letter. A value that typing would replace is lit whole.
    let lit: String = after.chars().take(if draft.is_some() { 1 } else { usize::MAX }).collect();
    match lit.as_str() {
        _ if !has_focus => {}
        "" => canvas.put(row.x, row.y, '_', canvas.tone(Tone::Accent)),
        _ => _ = canvas.text(row, &lit, Pen::on_patch(canvas.palette.accent)),
    }
}
