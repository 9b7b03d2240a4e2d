//! Wells and lone pieces, at each of the sizes that a cell can have.

use fourfall_view::{CellSize, Fill, Look, Mini, Rgb, Tile, WellView};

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

    /// The rows of cells that a line of characters shows, both counted up from the floor.
    fn rows_of(self, line: i32) -> std::ops::RangeInclusive<i32> {
        match self {
            Self::Half => 2 * line..=2 * line + 1,
            Self::Narrow | Self::Full => line..=line,
            Self::Large => line / 2..=line / 2,
        }
    }

    /// With walls and floor.
    pub fn well_size(self, well: &WellView) -> (i32, i32) {
        let (columns, rows) = self.size((well.width, well.height + well.above));
        (columns + 2, rows + 1)
    }

    /// The scales to try for a well, best first. Half blocks keep cells square, but only colour
    /// can tell them apart, so a well whose characters matter prefers narrow cells. So do several
    /// players, who sit further from the screen.
    pub fn choices(well: &WellView, ink: Ink, several: bool) -> Vec<Self> {
        let square = Glyphs::of(well, ink).halves_have_colour() && well.look == Look::Graphic;
        let small = if square && !several {
            [Self::Half, Self::Narrow]
        } else {
            [Self::Narrow, Self::Half]
        };
        let larger: &[Self] = match well.cell_size {
            CellSize::Fit | CellSize::Large => &[Self::Large, Self::Full],
            CellSize::Medium => &[Self::Full],
            CellSize::Small => &[],
        };
        [larger, &small].concat()
    }
}

/// Where a well is drawn.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    /// Of the size that [`Scale::well_size`] gives.
    pub area: Area,
    pub scale: Scale,
}

/// Draws the `line`th row of characters, counting up from the bottom of `area`, for `across` cells.
/// `cell` gives the tile at a column and row, and what is behind it.
fn cell_line(
    canvas: &mut Canvas,
    Place { area, scale }: Place,
    (across, line): (i32, i32),
    glyphs: Glyphs,
    cell: impl Fn(i32, i32) -> (Tile, Rgb),
) {
    let (columns, y, rows) = (scale.size((1, 1)).0, area.bottom() - 1 - line, scale.rows_of(line));
    for col in 0..across {
        let (tile, ground) = cell(col, *rows.start());
        let glyphs = Glyphs { ground, ..glyphs };
        let (symbols, pen) = match scale {
            Scale::Half => {
                let (upper, behind) = cell(col, *rows.end());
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
        let x = area.x + col * columns;
        for (x, symbol) in (x..x + columns).zip(symbols) {
            canvas.put(x, y, symbol, pen);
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

pub fn draw(canvas: &mut Canvas, place: Place, well: &WellView) {
    let Place { area, scale } = place;
    for line in 0..area.height - 1 {
        draw_line(canvas, place, well, line);
    }
    let (y, columns) = (area.bottom() - 1, scale.size((1, 1)).0);
    for x in 0..area.width - 2 {
        wall(canvas, well, (area.x + 1 + x, y), (x / columns, -1), ['▀', '─']);
    }
    wall(canvas, well, (area.x, y), (-1, -1), ['▝', '╰']);
    wall(canvas, well, (area.right() - 1, y), (well.width, -1), ['▘', '╯']);
}

/// Draws only the lines that differ from `old`, and returns their rows on the screen.
/// `None` if more than tiles above the floor has changed.
pub fn redraw(
    canvas: &mut Canvas,
    place: Place,
    old: &WellView,
    new: &WellView,
) -> Option<Vec<usize>> {
    let frame =
        |w: &WellView| (w.width, w.height, w.above, w.look, w.cell_size, w.background, w.dark);
    let differs = |row| old.row(row) != new.row(row);
    if frame(old) != frame(new) || old.one_ink != new.one_ink || differs(-1) {
        return None;
    }
    let lines = (0..place.area.height - 1).filter(|&line| place.scale.rows_of(line).any(differs));
    let drawn = lines.inspect(|&line| draw_line(canvas, place, new, line));
    Some(drawn.map(|line| (place.area.bottom() - 2 - line) as usize).collect())
}

/// The `line`th row of characters above the floor, from wall to wall.
fn draw_line(canvas: &mut Canvas, Place { area, scale }: Place, well: &WellView, line: i32) {
    let inside = Area { x: area.x + 1, width: area.width - 2, height: area.height - 1, ..area };
    let sky = if well.dark { Rgb::BLACK } else { canvas.ground };
    let cell = |col, row| match row - well.height {
        ..0 => (well.tile(col, row), well.background),
        above if above < well.above => (well.tile(col, row), sky),
        // The upper half of a last character.
        _ => (Tile { light: 255, ..Tile::default() }, sky),
    };
    let glyphs = Glyphs::of(well, canvas.ink);
    cell_line(canvas, Place { area: inside, scale }, (well.width, line), glyphs, cell);
    let (y, row) = (inside.bottom() - 1 - line, *scale.rows_of(line).start());
    wall(canvas, well, (area.x, y), (-1, row), ['▐', '│']);
    wall(canvas, well, (inside.right(), y), (well.width, row), ['▌', '│']);
}

fn wall(
    canvas: &mut Canvas,
    well: &WellView,
    (x, y): (i32, i32),
    (col, row): (i32, i32),
    [thick, thin]: [char; 2],
) {
    let glyphs = Glyphs::of(well, canvas.ink);
    let (symbol, pen) = glyphs.wall(well.tile(col, row), thick, thin, canvas.ground);
    canvas.put(x, y, symbol, pen);
}

/// A piece in the middle of `area`.
pub fn mini(canvas: &mut Canvas, area: Area, mini: &Mini, scale: Scale, look: Look) {
    let (size, ground) = ((mini.width, mini.height), canvas.ground);
    let (columns, rows) = scale.size(size);
    let glyphs = Glyphs { ink: canvas.ink, look, dark: false, one_ink: false, ground };
    let nothing = Tile { light: 255, ..Tile::default() };
    // Outside a well nothing can be confused with it, so it can have the clearest half blocks.
    let solid = scale == Scale::Half && !glyphs.halves_have_colour();
    let tile = if solid { Tile { fill: Fill::Stack, ..mini.tile } } else { mini.tile };
    let cell = |col, row| {
        let covered = mini.cells().any(|cell| cell == (col, row));
        (if covered { tile } else { nothing }, ground)
    };
    let plain = scale == Scale::Full && tile.mark.is_none() && glyphs.halves_have_colour();
    if plain && (area.height - rows) % 2 == 1 {
        // Half a row is needed to centre it, so each cell is drawn as four half blocks.
        let fine = |col: i32, row: i32| cell(col / 2, (row - 1).div_euclid(2));
        let place = Place { area: area.centre(columns, rows + 1), scale: Scale::Half };
        for line in 0..=rows {
            cell_line(canvas, place, (columns, line), glyphs, fine);
        }
    } else {
        let place = Place { area: area.centre(columns, rows), scale };
        for line in 0..rows {
            cell_line(canvas, place, (size.0, line), glyphs, cell);
        }
    }
}
