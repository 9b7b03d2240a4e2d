//! The characters on a screen, kept from one view to the next so that a host sends only changes.

use std::ops::Range;

use fourfall_ui::{Body, Kind, Medium, View};
use fourfall_view::{Board, Intent, Thumbnail, WellView};
use fourfall_words::msg;
use unicode_width::UnicodeWidthStr;

use crate::buffer::{Buffer, Cell};
use crate::canvas::{Area, Canvas, wrap};
use crate::ink::Ink;
use crate::play::{self, Layout};
use crate::{TooSmall, thumbnails, tree, well};

pub struct Grid {
    ink: Ink,
    shown: Buffer,
    /// Drawn into, and equal to `shown` between updates.
    draft: Buffer,
    view: Option<View>,
    layout: Result<Layout, TooSmall>,
    regions: Vec<(Area, Intent)>,
}

impl Grid {
    pub fn new(ink: Ink, columns: u16, rows: u16) -> Self {
        let shown = Buffer::new(columns, rows);
        Self {
            ink,
            draft: shown.clone(),
            shown,
            view: None,
            layout: Ok(Layout::default()),
            regions: Vec::new(),
        }
    }

    pub fn buffer(&self) -> &Buffer {
        &self.shown
    }

    pub fn medium(&self) -> Medium {
        Medium::cells(self.shown.width, self.shown.height)
    }

    /// Set if the last view did not fit. The grid then says so, and the host should pause play.
    pub fn too_small(&self) -> Option<TooSmall> {
        self.layout.as_ref().err().copied()
    }

    pub fn intent_at(&self, column: i32, row: i32) -> Option<Intent> {
        self.regions
            .iter()
            .rev()
            .find(|(area, _)| area.contains(column, row))
            .map(|&(_, intent)| intent)
    }

    /// Shows `view`, and returns the indices of the cells to repaint, in order.
    pub fn update(&mut self, mut view: View) -> Vec<usize> {
        if let Body::Play(play) = &mut view.body {
            play.boards.iter_mut().for_each(|board| self.trim_sky(&mut board.well));
        }
        let old = self.view.take();
        let first = old.is_none();
        let rows = old.and_then(|old| self.redraw_wells(old, &view));
        let rows = rows.unwrap_or_else(|| self.redraw_all(&view));
        self.view = Some(view);

        self.take_changes(rows, 0..self.shown.width.into(), first)
    }

    /// Likewise for new `wells` in the last view, each with its first player. It leaves any that is
    /// covered or has changed its shape to the next update.
    pub fn update_wells(&mut self, mut wells: Vec<(usize, WellView)>) -> Vec<usize> {
        wells.iter_mut().for_each(|(_, well)| self.trim_sky(well));
        let Ok(layout) = &self.layout else { return Vec::new() };
        let view = self.view.as_mut().filter(|view| are_wells_bare(view, layout));
        let Some(View { body: Body::Play(play), palette, .. }) = view else { return Vec::new() };
        let mut canvas = Canvas::new(&mut self.draft, self.ink, palette);
        let mut drawn = Drawn::default();
        drawn.wells(&mut canvas, layout, &mut play.boards, wells);
        let columns = drawn.columns.clone().unwrap_or_default();
        self.take_changes(drawn.into_rows(), columns, false)
    }

    /// A well that is one row too tall for its floor and the keys gives up a third row above its walls. That is
    /// better than half its size.
    fn trim_sky(&self, well: &mut WellView) {
        let rows = well.height + well.above;
        if well.above == 3 && rows + 1 == i32::from(self.shown.height) {
            *well = well.clone().cropped(rows - 1);
        }
    }

    /// Copies that part of the draft to what is shown. Returns the cells that differed, or all of
    /// them if it must be repainted `whole`.
    fn take_changes(
        &mut self,
        rows: Vec<usize>,
        columns: Range<usize>,
        mut whole: bool,
    ) -> Vec<usize> {
        let is_wide = |cell: &Cell| cell.symbol().len() > 1 && cell.symbol().width() > 1;
        let mut changed = Vec::new();
        for start in rows.into_iter().map(|row| row * usize::from(self.shown.width)) {
            for index in start + columns.start..start + columns.end {
                let (shown, draft) = (&mut self.shown.content[index], &self.draft.content[index]);
                if shown != draft {
                    // A wide character covers the next cell, and terminals differ on half erasing one.
                    whole |= is_wide(shown) || is_wide(draft);
                    *shown = *draft;
                    changed.push(index);
                }
            }
        }
        let cells = &self.shown.content;
        let uncovered = |&index: &usize| index == 0 || !is_wide(&cells[index - 1]);
        if whole { (0..cells.len()).filter(uncovered).collect() } else { changed }
    }

    /// Returns the rows drawn.
    fn redraw_all(&mut self, view: &View) -> Vec<usize> {
        let mut canvas = Canvas::new(&mut self.draft, self.ink, &view.palette);
        canvas.clear();
        self.layout = match &view.body {
            Body::Tree(tree) => {
                tree::draw_screen(&mut canvas, tree, view).map(|()| Layout::default())
            }
            Body::Play(play) => play::draw(&mut canvas, view, play),
        };
        let screen = canvas.screen();
        if let Err(TooSmall { columns, rows }) = self.layout {
            let (width, height) = (screen.width, screen.height);
            let text = msg!(
                "grid-too-small",
                needs = format!("{columns}x{rows}"),
                is = format!("{width}x{height}")
            );
            let way_out = way_out(view).unwrap_or_default();
            let lines = [wrap(&text, width.min(24)), wrap(&way_out, width.min(24))].concat();
            let top = ((screen.height - lines.len() as i32) / 2).max(0);
            for (y, line) in (top..).zip(&lines) {
                canvas.centred(screen.row(y), line, canvas.pen(view.palette.text));
            }
        }
        self.regions = canvas.regions;
        (0..screen.height as usize).collect()
    }

    /// The short way, for when only wells changed and nothing covers them.
    /// Returns the rows drawn.
    fn redraw_wells(&mut self, mut old: View, new: &View) -> Option<Vec<usize>> {
        if old == *new {
            return Some(Vec::new());
        }
        let (Body::Play(before), Body::Play(after)) = (&mut old.body, &new.body) else {
            return None;
        };
        // The views are compared as if they had the same wells.
        let boards = before.boards.iter_mut().zip(&after.boards);
        let old_wells: Vec<WellView> =
            boards.map(|(old, new)| std::mem::replace(&mut old.well, new.well.clone())).collect();
        let old_thumbnails = std::mem::replace(&mut before.thumbnails, after.thumbnails.clone());
        // Characters are too coarse to show an attack in flight; its meter does.
        before.flights.clone_from(&after.flights);
        for (old, new) in before.boards.iter_mut().zip(&after.boards) {
            old.peril = new.peril;
        }
        let clicks = |all: &[Thumbnail]| all.iter().map(|one| one.click).collect::<Vec<_>>();
        if clicks(&old_thumbnails) != clicks(&after.thumbnails) {
            return None;
        }
        let layout = self.layout.as_ref().ok()?;
        if old != *new || !are_wells_bare(new, layout) {
            return None;
        }
        let Body::Play(before) = &mut old.body else { return None };
        let swap = |(board, well): (&mut Board, _)| {
            (board.player, std::mem::replace(&mut board.well, well))
        };
        let wells = before.boards.iter_mut().zip(old_wells).map(swap).collect();
        let mut canvas = Canvas::new(&mut self.draft, self.ink, &new.palette);
        let mut drawn = Drawn::default();
        if !drawn.wells(&mut canvas, layout, &mut before.boards, wells) {
            return None;
        }
        for ((old, new), &spot) in
            old_thumbnails.iter().zip(&after.thumbnails).zip(&layout.thumbnails)
        {
            if old != new {
                thumbnails::draw(&mut canvas, spot, new);
                drawn.rows.extend(spot.area.y as usize..spot.area.bottom() as usize);
            }
        }
        Some(drawn.into_rows())
    }
}

/// The part of the draft that has been drawn again.
#[derive(Default)]
struct Drawn {
    rows: Vec<usize>,
    columns: Option<Range<usize>>,
}

impl Drawn {
    /// Draws what differs in each of `wells`, and gives it to its board. Returns false if any had to
    /// be left as it was, as its shape has changed.
    fn wells(
        &mut self,
        canvas: &mut Canvas,
        layout: &Layout,
        boards: &mut [Board],
        wells: Vec<(usize, WellView)>,
    ) -> bool {
        let mut is_whole = true;
        for (player, well) in wells {
            let mut placed = boards.iter_mut().zip(&layout.boards);
            if let Some((board, &place)) = placed.find(|(board, _)| board.player == player)
                && let Some(rows) = well::redraw(canvas, place, &board.well, &well)
            {
                board.well = well;
                self.rows.extend(rows);
                let columns = place.area.x as usize..place.area.right() as usize;
                let all = self.columns.take().unwrap_or(columns.clone());
                self.columns = Some(all.start.min(columns.start)..all.end.max(columns.end));
            } else {
                is_whole = false;
            }
        }
        is_whole
    }

    fn into_rows(mut self) -> Vec<usize> {
        self.rows.sort_unstable();
        self.rows.dedup();
        self.rows
    }
}

/// The key that leads out of a game from here: that of its dialog's way out, or else its last hint.
fn way_out(view: &View) -> Option<String> {
    let (key, does) = match &view.around.dialog {
        Some(dialog) => dialog.walk().find_map(|node| match &node.kind {
            Kind::Button { label, key } if node.bindings.first()?.intent == Intent::Back => {
                Some((key.clone(), label.clone()))
            }
            _ => None,
        })?,
        None => {
            let hint = view.hints.last().filter(|_| matches!(view.body, Body::Play(_)))?;
            (hint.keys(), hint.does.clone())
        }
    };
    Some(msg!("grid-way-out", key = key, does = does))
}

/// Whether it is of a game, with nothing drawn over its wells.
fn are_wells_bare(view: &View, layout: &Layout) -> bool {
    let Body::Play(play) = &view.body else { return false };
    play.boards.iter().all(|board| board.banner.is_none())
        && view.around.dialog.is_none()
        && !layout.is_covered
}
