//! Turns a well into tiles: stack, pieces, ghosts, effects and, last of all, darkness.

use fourfall_engine::rules::SpawnRow;
use fourfall_engine::{self as engine, Cell, Micros, Piece, Well};
use fourfall_modes::{self as modes, ClearEffect, Paint};
use fourfall_view::{CellSize, Fill, Joins, Look, Rgb, Tile, WellView};

use super::Scene;
use crate::present::darkness::darken;
use crate::present::effects::{FLASH, TRAIL, WellEffects};

impl Scene<'_> {
    pub fn well(&self, index: usize) -> WellView {
        let well = &self.game.wells()[index];
        let mut view = self.empty_well(index);
        if !self.hidden {
            self.paint_stack(index, &mut view);
            self.paint_pieces(well, &mut view);
        }
        let effects = self.effects.get(index).filter(|_| !self.hidden);
        if view.dark {
            let lights = well.seats().iter().filter_map(|seat| seat.piece());
            let mut lights: Vec<Piece> = lights.filter(|_| !self.hidden).collect();
            if lights.is_empty() {
                // Between pieces the light stays where the last one locked, and does not blink.
                lights.extend(effects.and_then(|effects| Some(effects.last_lock?.1)));
            }
            darken(&mut view, &lights, self.mode.light_radius as f32);
        }
        if let Some(effects) = effects.filter(|_| self.is_animated()) {
            self.paint_effects(effects, &mut view);
        }
        view
    }

    /// The cells of a [`Thumbnail`](fourfall_view::Thumbnail). It has no light, so in the dark it
    /// shows none.
    pub fn small_stack(&self, index: usize) -> Vec<Option<Rgb>> {
        if self.hidden || self.is_dark() {
            return Vec::new();
        }
        let (stack, garbage) = (self.game.wells()[index].stack(), self.garbage());
        let (width, rows) = (stack.width(), stack.height().min(self.mode.rules.well.height as i32));
        let mut colours = vec![None; self.mode.looks.len()];
        let mut cells = Vec::with_capacity((width * rows) as usize);
        for cell in (0..rows).flat_map(|row| (0..width).map(move |col| Cell { col, row })) {
            let colour = stack.tile(cell).map(|tile| match tile {
                engine::Tile::Piece { kind, .. } => *colours[usize::from(kind)]
                    .get_or_insert_with(|| self.piece_tile(kind.into(), index, Fill::Stack).colour),
                _ => garbage,
            });
            cells.push(colour.and_then(|colour| self.faded(index, cell, colour)));
        }
        let seen = cells.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        cells.truncate(seen.next_multiple_of(width as usize));
        cells
    }

    pub fn add_small_piece(&self, index: usize, cells: &mut Vec<Option<Rgb>>) {
        let (size, well) = (&self.mode.rules.well, &self.game.wells()[index]);
        let Some(piece) = well.seats()[0].piece().filter(|_| !self.hidden) else { return };
        let colour = self.piece_tile(piece.kind(), index, Fill::Live).colour;
        for Cell { col, row } in piece.cells().filter(|cell| cell.row < size.height as i32) {
            let start = row as usize * size.width as usize;
            cells.resize(cells.len().max(start + size.width as usize), None);
            cells[start + col as usize] = Some(colour);
        }
    }

    /// The colour that a locked cell has now; `None` once it has vanished.
    fn faded(&self, well: usize, cell: Cell, colour: Rgb) -> Option<Rgb> {
        if !self.game.rules().fade.on || self.lights_on {
            return Some(colour);
        }
        // In tenths, as a renderer keeps a picture of each colour of cell.
        let percent = u32::from(self.game.visibility(well, cell)).next_multiple_of(10);
        (percent > 0).then(|| self.background().mix(colour, (percent * 255 / 100) as u8))
    }

    fn empty_well(&self, index: usize) -> WellView {
        let (rules, theme) = (self.game.rules(), &self.mode.theme);
        let (width, height) = (rules.well.width as i32, rules.well.height as i32);
        let above = match rules.spawn.row {
            SpawnRow::Top => 0,
            SpawnRow::Higher => rules.well.hidden.min(3),
            _ => rules.well.hidden.min(2),
        };
        let (palette, background) = (self.settings.theme.palette(), self.background());
        let wall = self.wall(index);
        let dot = match self.look() {
            Look::Text => background.mix(wall, 150),
            Look::Graphic => background.mix(background.legible_on(background, 21.0), 38),
        };
        let (line, lit) = (width as usize + 2, Tile::lit);
        let mut tiles = vec![lit(Fill::Wall, wall); line * (height as usize + 1)];
        for row in tiles.chunks_mut(line).skip(1) {
            row[1..line - 1].fill(lit(Fill::Empty, dot));
        }
        tiles.resize(tiles.len() + line * above as usize, lit(Fill::Outside, palette.background));
        let inks = (self.own(theme.stack, palette.dim), self.own(theme.live, palette.text));
        WellView {
            width,
            height,
            above: above as i32,
            look: self.look(),
            skin: self.skin(),
            cell_size: cell_size(match self.settings.cell_size {
                modes::CellSize::Fit => theme.cell_size,
                chosen => chosen,
            }),
            background,
            dark: self.is_dark(),
            one_ink: theme.paint == Paint::Plain && inks.0 == inks.1,
            tiles,
        }
    }

    fn paint_stack(&self, index: usize, view: &mut WellView) {
        let well = &self.game.wells()[index];
        let garbage = Tile {
            mark: (view.look == Look::Text || self.settings.patterns).then_some('%'),
            ..Tile::lit(Fill::Stack, self.garbage())
        };
        for row in 0..well.stack().height().min(view.height + view.above) {
            for cell in (0..view.width).map(|col| Cell { col, row }) {
                let tile = match well.stack().tile(cell) {
                    Some(engine::Tile::Piece { kind, player, .. }) => {
                        self.piece_tile(kind.into(), player.into(), Fill::Stack)
                    }
                    Some(_) => garbage,
                    None => continue,
                };
                let Some(colour) = self.faded(index, cell, tile.colour) else { continue };
                let beside = |right, up| Cell { col: cell.col + right, row: cell.row + up };
                let joins =
                    Joins::by(|right, up| well.stack().are_of_one_piece(cell, beside(right, up)));
                let tile = Tile { colour, joins, ..tile };
                let tile = self.going(well, cell, tile).unwrap_or(view.tile(cell.col, cell.row));
                view.change(cell.col, cell.row, |place| *place = tile);
            }
        }
    }

    /// How a stack tile looks if its row is full and waiting to go; `None` once it has gone.
    fn going(&self, well: &Well, cell: Cell, tile: Tile) -> Option<Tile> {
        let Some(clearing) = well.clearing().filter(|c| c.rows.contains(cell.row)) else {
            return Some(tile);
        };
        let passed = |parts: u64| {
            (self.game.now() - clearing.since).0 * parts
                / (clearing.until - clearing.since).0.max(1)
        };
        let width = well.stack().width();
        match self.mode.theme.clear {
            ClearEffect::Glyphs => {
                let mark = ['#', '*', '.'].get(passed(3) as usize).copied();
                Some(Tile { fill: Fill::Going, mark, ..tile }).filter(|_| mark.is_some())
            }
            ClearEffect::Wipe => {
                let from_middle = (2 * cell.col + 1 - width).unsigned_abs() / 2;
                Some(tile).filter(|_| u64::from(from_middle) > passed(width as u64 / 2))
            }
            // The rows that a cascade fills would otherwise never be seen full.
            ClearEffect::Flash => Some(tile).filter(|_| clearing.earlier > 0),
            ClearEffect::None => Some(tile),
        }
    }

    /// When a full row's picture next changes, in the game's own time.
    pub fn next_clearing_step(&self) -> Option<Micros> {
        let parts = match self.mode.theme.clear {
            ClearEffect::Glyphs => 3,
            ClearEffect::Wipe => u64::from(self.game.rules().well.width / 2),
            ClearEffect::Flash | ClearEffect::None => return None,
        };
        let steps = self.game.wells().iter().filter_map(Well::clearing).flat_map(|clearing| {
            let length = (clearing.until - clearing.since).0;
            (1..parts).map(move |part| clearing.since + Micros((length * part).div_ceil(parts)))
        });
        steps.filter(|&at| at > self.game.now()).min()
    }

    fn paint_pieces(&self, well: &Well, view: &mut WellView) {
        for (kind, cells) in self.guide {
            // Its letter tells it from the live piece's ghost.
            let mark = Some(self.game.rules().pieces[*kind].letter);
            let mut tile = Tile { mark, ..self.piece_tile(*kind, 0, Fill::Ghost) };
            if self.placed.is_some() {
                tile.colour = self.piece_colour(*kind).legible_on(view.background, 4.5);
            }
            stamp_cells(view, cells.iter().copied(), tile);
        }
        if let Some(piece) = self.placed {
            // The stack steps back, so that the one piece is the first thing seen.
            for tile in view.tiles.iter_mut().filter(|tile| tile.fill == Fill::Stack) {
                tile.colour = tile.colour.mix(self.palette().garbage, 170).mix(view.background, 70);
            }
            return stamp(view, piece, self.piece_tile(piece.kind(), 0, Fill::Live));
        }

        let below = self.mode.ghost_below_level;
        let ghosts = self.mode.ghost && self.settings.ghost > 0 && !self.game.is_over();
        let ghosts = ghosts && (below == 0 || well.tally().level < below);
        for fill in [Fill::Ghost, Fill::Live] {
            for cell in self.crossed.iter().filter(|_| fill == Fill::Live) {
                let cross = Tile::lit(Fill::Arrival, self.palette().warning);
                view.change(cell.col, cell.row, |tile| {
                    let over_ghost = Tile { mark: Some('x'), colour: cross.colour, ..*tile };
                    *tile = if tile.fill == Fill::Ghost { over_ghost } else { cross };
                });
            }
            if let Some(piece) = self.hint.filter(|_| fill == Fill::Live) {
                let colour = self.palette().gold.legible_on(view.background, 3.0);
                stamp(view, piece, Tile { mark: Some('★'), ..Tile::lit(Fill::Advice, colour) });
            }

            for (index, seat) in well.seats().iter().enumerate() {
                let piece = match fill {
                    Fill::Ghost => well.ghost(index).filter(|_| ghosts),
                    _ => seat.piece(),
                };
                let Some(piece) = piece else { continue };
                let dim = if fill == Fill::Live { self.lock_dim(well, index) } else { 0 };
                stamp(
                    view,
                    piece,
                    Tile { dim, ..self.piece_tile(piece.kind(), seat.player(), fill) },
                );
            }
        }
    }

    /// Effects only tint, and never a live piece or a ghost, so none looks like a block or hides
    /// the next move.
    fn paint_effects(&self, effects: &WellEffects, view: &mut WellView) {
        let fading = |since: Micros, length: Micros, peak: u64| {
            let peak = peak * u64::from(self.settings.effect_strength) / 100;
            Some((peak * (length - (self.time - since)).0 / length.0) as u8).filter(|&g| g > 0)
        };
        let (width, dark) = (view.width, view.dark);
        // A piece that vanishes as it locks still shows where it went.
        let vanished = if self.game.rules().fade.on { Fill::Empty } else { Fill::Stack };
        let mut tint = |cell: Cell, glow: u8, on: &[Fill]| {
            view.change(cell.col, cell.row, |tile| {
                tile.glow = if on.contains(&tile.fill) { glow } else { tile.glow }
            });
        };
        if let Some((at, (from, to))) = effects.dropped.filter(|_| !dark && !self.is_lively())
            && let Some(glow) = fading(at, TRAIL, 30)
        {
            let rise = from.corner().row - to.corner().row;
            let path = |cell: Cell| (1..=rise).map(move |up| Cell { row: cell.row + up, ..cell });
            for cell in to.cells().flat_map(path) {
                tint(cell, glow, &[Fill::Empty]);
            }
        }
        if let Some((at, piece)) = effects.locked
            && let Some(glow) = fading(at, TRAIL, 110)
        {
            for cell in piece.cells() {
                tint(cell, glow, &[Fill::Stack, vanished]);
            }
        }
        if let Some((at, rows)) = effects.cleared
            && let Some(glow) = fading(at, FLASH, 255)
        {
            let cells = rows.iter().flat_map(|row| (-1..=width).map(move |col| Cell { col, row }));
            let on = [Fill::Empty, Fill::Stack, Fill::Wall, Fill::Unlit];
            for cell in cells {
                tint(cell, glow, &on);
            }
        }
    }
}

fn stamp(view: &mut WellView, piece: Piece, tile: Tile) {
    stamp_cells(view, piece.cells(), tile);
}

fn stamp_cells(view: &mut WellView, cells: impl Iterator<Item = Cell> + Clone, tile: Tile) {
    for Cell { col, row } in cells.clone() {
        let has =
            |right, up| cells.clone().any(|cell| cell == Cell { col: col + right, row: row + up });
        view.change(col, row, |place| *place = Tile { joins: Joins::by(has), ..tile });
    }
}

fn cell_size(chosen: modes::CellSize) -> CellSize {
    match chosen {
        modes::CellSize::Fit => CellSize::Fit,
        modes::CellSize::Small => CellSize::Small,
        modes::CellSize::Medium => CellSize::Medium,
        modes::CellSize::Large => CellSize::Large,
    }
}
