//! Wells and lone pieces, at each of the sizes that a cell can have.

use fourfall_app::colour::Rgb;
use fourfall_app::mode::{CellSize, Look};
use fourfall_app::view::{Fill, Mini, Tile, WellView};

use crate::canvas::{Area, Canvas};
use crate::glyphs::Glyphs;
use crate::ink::Ink;

/// The characters that a cell takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// Half of one.
    Half,
    /// One: twice as tall as it is wide.
    Narrow,
    /// Two, side by side.
    Full,
    /// Four by two.
    Large,
}

impl Scale {
    /// The columns and rows that some cells take.
    pub fn size(self, (across, down): (i32, i32)) -> (i32, i32) {
        match self {
            Self::Half => (across, (down + 1) / 2),
            Self::Narrow => (across, down),
            Self::Full => (2 * across, down),
            Self::Large => (4 * across, 2 * down),
        }
    }

    /// With walls and floor.
    pub fn well_size(self, well: &WellView) -> (i32, i32) {
        let (columns, rows) = self.size((well.width, well.height + well.above));
        (columns + 2, rows + 1)
    }

    /// The scales to try for a well, best first. Half blocks keep cells square, but only colour
    /// can tell them apart, so a well whose characters matter prefers narrow cells.
    pub fn choices(well: &WellView, ink: Ink, marked: bool) -> Vec<Self> {
        let square = Glyphs::of(well, ink).halves_have_colour() && well.look == Look::Graphic;
        let small =
            if square && !marked { [Self::Half, Self::Narrow] } else { [Self::Narrow, Self::Half] };
        let larger: &[Self] = match well.cell_size {
            CellSize::Fit | CellSize::Large => &[Self::Large, Self::Full],
            CellSize::Medium => &[Self::Full],
            CellSize::Small => &[],
        };
        [larger, &small].concat()
    }
}

/// Draws `across` x `down` cells with their bottom left at the bottom left of `area`.
/// `cell` gives each one's tile and what is behind it.
fn cells(
    canvas: &mut Canvas,
    area: Area,
    (across, down): (i32, i32),
    scale: Scale,
    glyphs: Glyphs,
    cell: impl Fn(i32, i32) -> (Tile, Rgb),
) {
    let (columns, rows) = scale.size((1, 1));
    for line in 0..scale.size((across, down)).1 {
        let y = area.bottom() - 1 - line;
        for col in 0..across {
            let x = area.x + col * columns;
            let (tile, ground) =
                cell(col, if scale == Scale::Half { 2 * line } else { line / rows });
            let glyphs = Glyphs { ground, ..glyphs };
            let (symbols, pen) = match scale {
                Scale::Half => {
                    let (upper, behind) = cell(col, 2 * line + 1);
                    let (symbol, pen) = glyphs.halves([upper, tile], [behind, ground]);
                    ([symbol; 4], pen)
                }
                Scale::Narrow => {
                    let (symbol, pen) = glyphs.narrow(tile);
                    ([symbol; 4], pen)
                }
                Scale::Full => {
                    let ([left, right], pen) = glyphs.square(tile);
                    ([left, right, ' ', ' '], pen)
                }
                Scale::Large => {
                    let (pair, pen) = glyphs.square(tile);
                    (enlarged(pair, line % 2 == 1, canvas.ink), pen)
                }
            };
            (x..x + columns).zip(symbols).for_each(|(x, symbol)| canvas.put(x, y, symbol, pen));
        }
    }
}

fn enlarged([left, right]: [char; 2], upper: bool, ink: Ink) -> [char; 4] {
    match (left, right) {
        ('[', ']') if ink.ascii => ['[', ' ', ' ', ']'],
        ('[', ']') if upper => ['╭', '─', '─', '╮'],
        ('[', ']') => ['╰', '─', '─', '╯'],
        _ if left == right => [left; 4],
        _ if upper => [' ', left, right, ' '],
        _ => [' '; 4],
    }
}

/// `area` has the size that [`Scale::well_size`] gives.
pub fn draw(canvas: &mut Canvas, area: Area, well: &WellView, scale: Scale) {
    let (glyphs, outside) = (Glyphs::of(well, canvas.ink), canvas.ground);
    let inside = Area { x: area.x + 1, width: area.width - 2, height: area.height - 1, ..area };
    let sky = if well.dark { Rgb::BLACK } else { outside };
    let cell =
        |col, row| (well.tile(col, row), if row < well.height { well.background } else { sky });
    cells(canvas, inside, (well.width, well.height + well.above), scale, glyphs, cell);

    let mut wall = |x, y, (col, row), thick, thin| {
        let (symbol, pen) = glyphs.wall(well.tile(col, row), thick, thin, outside);
        canvas.put(x, y, symbol, pen);
    };
    let (columns, rows) = scale.size((1, 1));
    for line in 0..inside.height {
        let row = if scale == Scale::Half { 2 * line } else { line / rows };
        wall(area.x, inside.bottom() - 1 - line, (-1, row), '▐', '│');
        wall(inside.right(), inside.bottom() - 1 - line, (well.width, row), '▌', '│');
    }
    for x in 0..inside.width {
        wall(inside.x + x, inside.bottom(), (x / columns, -1), '▀', '─');
    }
    wall(area.x, inside.bottom(), (-1, -1), '▝', '╰');
    wall(inside.right(), inside.bottom(), (well.width, -1), '▘', '╯');
}

/// A piece in the middle of `area`.
pub fn mini(canvas: &mut Canvas, area: Area, mini: &Mini, scale: Scale, look: Look) {
    let (piece, ground) = (mini.piece, canvas.ground);
    let size = (piece.width(), piece.height());
    let (columns, rows) = scale.size(size);
    let glyphs = Glyphs { ink: canvas.ink, look, dark: false, one_ink: false, ground };
    let nothing = Tile { light: 255, ..Tile::default() };
    // Outside a well nothing can be confused with it, so it can have the clearest half blocks.
    let solid = scale == Scale::Half && !glyphs.halves_have_colour();
    let tile = if solid { Tile { fill: Fill::Stack, ..mini.tile } } else { mini.tile };
    let cell = |col, row| {
        let covered = piece.cells().any(|cell| (cell.col, cell.row) == (col, row));
        (if covered { tile } else { nothing }, ground)
    };
    cells(canvas, area.centre(columns, rows), size, scale, glyphs, cell);
}
