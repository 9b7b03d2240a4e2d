//! The characters on a screen, kept from one view to the next so that a host sends only changes.

use std::ops::Range;

use fourfall_ui::{Body, Medium, View};
use fourfall_view::{Intent, Thumbnail, WellView};
use unicode_width::UnicodeWidthStr;

use crate::buffer::{Buffer, Cell};
use crate::canvas::{Area, Canvas, wrap};
use crate::ink::Ink;
use crate::play::{self, Layout};
use crate::{TooSmall, dialog, page, thumbnails, tree, well};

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
    pub fn update(&mut self, view: View) -> Vec<usize> {
        let old = self.view.take();
        let first = old.is_none();
        let rows = old.and_then(|old| self.redraw_wells(old, &view));
        let rows = rows.unwrap_or_else(|| self.redraw_all(&view));
        self.view = Some(view);

        self.take_changes(rows, 0..self.shown.width.into(), first)
    }

    /// Likewise for new `wells` in the last view, each with its first player. It leaves any that is
    /// covered or has changed its shape to the next update.
    pub fn update_wells(&mut self, wells: Vec<(usize, WellView)>) -> Vec<usize> {
        let view = self.view.as_mut().filter(|view| are_wells_bare(view));
        let (Some(View { body: Body::Play(play), palette, .. }), Ok(layout)) = (view, &self.layout)
        else {
            return Vec::new();
        };
        let mut canvas = Canvas::new(&mut self.draft, self.ink, palette);
        let (mut rows, mut left, mut right) = (Vec::new(), i32::MAX, 0);
        for (player, well) in wells {
            let mut boards = play.boards.iter_mut().zip(&layout.boards);
            if let Some((board, &place)) = boards.find(|(board, _)| board.player == player)
                && let Some(drawn) = well::redraw(&mut canvas, place, &board.well, &well)
            {
                board.well = well;
                rows.extend(drawn);
                (left, right) = (left.min(place.area.x), right.max(place.area.right()));
            }
        }
        rows.sort_unstable();
        rows.dedup();
        self.take_changes(rows, left as usize..right as usize, false)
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
            Body::Page(page) => page::draw(&mut canvas, view, page).map(|()| Layout::default()),
            Body::Tree(tree) => {
                tree::draw_screen(&mut canvas, tree, view).map(|()| Layout::default())
            }
            Body::Play(play) => play::draw(&mut canvas, view, play),
        };
        let screen = canvas.screen();
        if let Some(more) = &view.shell.more {
            dialog::draw(&mut canvas, screen, more, view.look);
        }
        if let Err(TooSmall { columns, rows }) = self.layout {
            let (width, height) = (screen.width, screen.height);
            let way_out =
                if matches!(view.body, Body::Play(_)) { "Backspace leaves the game." } else { "" };
            let text = format!(
                "Window too small. It needs {columns}x{rows} and is {width}x{height}. {way_out}"
            );
            let lines = wrap(&text, screen.width.min(24));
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
        if old != *new || !are_wells_bare(new) {
            return None;
        }
        let mut canvas = Canvas::new(&mut self.draft, self.ink, &new.palette);
        let (mut rows, layout) = (Vec::new(), self.layout.as_ref().ok()?);
        for ((old, board), &place) in old_wells.iter().zip(&after.boards).zip(&layout.boards) {
            rows.extend(well::redraw(&mut canvas, place, old, &board.well)?);
        }
        for ((old, new), &spot) in
            old_thumbnails.iter().zip(&after.thumbnails).zip(&layout.thumbnails)
        {
            if old != new {
                thumbnails::draw(&mut canvas, spot, new);
                rows.extend(spot.area.y as usize..spot.area.bottom() as usize);
            }
        }
        rows.sort_unstable();
        rows.dedup();
        Some(rows)
    }
}

/// Whether it is of a game, with nothing drawn over its wells.
fn are_wells_bare(view: &View) -> bool {
    let Body::Play(play) = &view.body else { return false };
    play.boards.iter().all(|board| board.banner.is_none())
        && view.dialog().is_none()
        && view.around.dialog.is_none()
        && view.notice.is_none()
}
