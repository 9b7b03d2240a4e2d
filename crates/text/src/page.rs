//! Menus and other pages: a title, a list, a well and blocks, side by side.

use fourfall_ui::View;
use fourfall_view::{Block, Intent, LOGO, Page, Tab, Tone};

use crate::canvas::{Area, Canvas, width, wrap};
use crate::well::{self, Place, Scale};
use crate::{TooSmall, blocks, footer};

const LIST_COLUMNS: i32 = 25;
const LARGEST: (i32, i32) = (100, 30);
/// The fewest columns that blocks are squeezed into for the sake of a well.
const BESIDE_PREVIEW: i32 = 26;
const BESIDE_WELL: i32 = 42;

pub fn draw(canvas: &mut Canvas, view: &View, page: &Page) -> Result<(), TooSmall> {
    let screen = canvas.screen();
    let needed = TooSmall { columns: if page.list.is_some() { 54 } else { 34 }, rows: 12 };
    if screen.width < needed.columns || screen.height < needed.rows {
        return Err(needed);
    }
    let mut area = screen.centre(screen.width.min(LARGEST.0), screen.height.min(LARGEST.1));
    footer::hints(canvas, area.take_bottom(1).inset(2, 0), &view.hints, false);
    if let Some(notice) = &view.notice {
        footer::notice(canvas, area, notice, 4);
        area.take_bottom(wrap(notice, area.width - 2).len().min(4) as i32 - 1);
    }
    let tall = area.height > 16;
    let panel_bottom = i32::from(tall || view.notice.is_some());
    let mut blocks = page.blocks.clone();
    blocks.extend(page.remarks.iter().map(|remark| Block::Text(remark.clone(), Tone::Dim)));
    if let Some(tab) = view.shell.tab {
        tabs(canvas, area.take_top(2).inset(2, 0), tab);
    }
    if let Some(own) = &page.room {
        area.take_bottom(view.notice.is_some().into());
        crate::room::draw(canvas, area.inset(2, 0), own);
    } else if let Some(list) = &page.list {
        area.take_top(tall.into());
        area.take_bottom(panel_bottom);
        let mut column = area.take_left(LIST_COLUMNS + (area.width - 80).max(0) / 4).inset(1, 0);
        if view.shell.tab.is_none() {
            let title = page.title.as_deref().unwrap_or_default();
            canvas.text(column.take_top(2).inset(1, 0), title, canvas.tone(Tone::Plain).bold());
        }
        blocks::list(canvas, column, list, column.height >= 2 * list.items.len() as i32 - 1, false);
        area.width -= 1;
        canvas.ground = canvas.palette.panel;
        canvas.fill(area, ' ', canvas.tone(Tone::Plain));
        let mut inner = area.inset(1, (area.height > 20).into());
        side_well(canvas, &mut inner, page, BESIDE_PREVIEW);
        blocks::draw(canvas, inner.inset(1, 0), &blocks);
    } else {
        area.take_bottom(view.notice.is_some().into());
        let mut inner = area.inset(2, 0);
        side_well(canvas, &mut inner, page, BESIDE_WELL);
        let is_full =
            blocks.iter().any(|block| matches!(block, Block::Hero(_))) && inner.height < 26;
        inner.take_top((tall && !is_full).into());
        let mut inner = inner.centre((inner.width - 2).min(74), inner.height);
        canvas.text(
            inner.take_top(1),
            &page.title.as_deref().unwrap_or_default().to_uppercase(),
            canvas.tone(Tone::Accent).bold(),
        );
        inner.take_top((tall && !is_full).into());
        blocks::draw(canvas, inner, &blocks);
    }
    Ok(())
}

/// Takes the left of `area` for the well, unless no size of it leaves `beside` columns.
fn side_well(canvas: &mut Canvas, area: &mut Area, page: &Page, beside: i32) {
    let Some(well) = &page.well else { return };
    let fits = |scale: &Scale| {
        let (columns, rows) = scale.well_size(well);
        *scale != Scale::Large && columns + beside <= area.width && rows <= area.height
    };
    if let Some(scale) = Scale::choices(well, canvas.ink, false).into_iter().find(fits) {
        let (columns, rows) = scale.well_size(well);
        let own = area.take_left(columns).centre(columns, rows);
        well::draw(canvas, Place { area: own, scale }, well);
        let (width, wall) = (scale.size((1, 1)).0, (columns - scale.size((well.width, 1)).0) / 2);
        for (col, row) in (0..well.width)
            .flat_map(|col| (0..well.height).map(move |row| (col, row)))
            .filter(|_| page.is_easel)
        {
            let cell = Area {
                x: own.x + wall + col * width,
                y: own.bottom() - 1 - scale.size((1, row + 1)).1,
                width,
                height: scale.size((1, 1)).1,
            };
            canvas.offer(cell, Some(Intent::Paint(col as u8, row as u8, true)));
        }
        area.take_left(1);
    }
}

/// The logo and the tabs, in two rows.
fn tabs(canvas: &mut Canvas, mut area: Area, open: Tab) {
    let logo = area.take_left(8);
    for (col, row, colour) in LOGO {
        let cell = Area { x: logo.x + 2 * i32::from(col), width: 2, ..logo.row(row.into()) };
        canvas.fill(cell, '█', canvas.pen(colour));
    }
    if area.width >= 60 {
        canvas.text(area.take_left(14), "Fourfall", canvas.tone(Tone::Plain).bold());
    }
    let gap = if area.width >= 46 { 4 } else { 2 };
    for tab in Tab::ALL {
        let place = area.take_left(width(tab.label()));
        if tab == open {
            canvas.text(place, tab.label(), canvas.tone(Tone::Plain).bold());
            canvas.fill(place.row(1), '━', canvas.tone(Tone::Accent));
        } else {
            canvas.text(place, tab.label(), canvas.tone(Tone::Dim));
        }
        canvas.offer(place.inset(-1, 0), Some(Intent::GoTo(tab)));
        area.take_left(gap);
    }
}
