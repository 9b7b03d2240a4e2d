//! Wells and lone pieces: ground, walls, cells, ghosts, flashes and light.

use fourfall_ui::Rect;
use fourfall_view::{CellSize, Fill, Joins, Look, Mini, Rgb, Skin, Tile, WellView};

use crate::shape::{Face, Paint, Rgba, Shape, Sprite, SpriteKind};
use crate::stage::Stage;
use crate::typeface::Type;

/// The room for each wall, in cells.
const WALL: f32 = 0.16;

/// The side of a cell, a whole number of pixels, at which the well fits that room.
pub fn cell_size(stage: &Stage, well: &WellView, width: f32, height: f32) -> f32 {
    let chosen = match well.cell_size {
        CellSize::Fit => f32::MAX,
        CellSize::Small => 14.0,
        CellSize::Medium => 24.0,
        CellSize::Large => 40.0,
    };
    let (across, down) = size(well, 1.0);
    stage.whole((width / across).min(height / down).min(chosen * stage.surface.scale / stage.unit))
}

/// With the walls, the floor and the rows above.
pub fn size(well: &WellView, cell: f32) -> (f32, f32) {
    ((well.width as f32 + 2.0 * WALL) * cell, ((well.height + well.above) as f32 + WALL) * cell)
}

/// A well in its place.
#[derive(Clone, Copy)]
pub struct Placed<'a> {
    pub well: &'a WellView,
    /// What is between the walls.
    pub inside: Rect,
    pub cell: f32,
}

/// Draws in the middle of `room`. Returns what is between the walls.
pub fn draw(stage: &mut Stage, room: Rect, well: &WellView, cell: f32) -> Rect {
    let placed = Placed::new(stage, room, well, cell);
    placed.ground(stage, 0.0);
    placed.cells(stage, 0.0);
    placed.inside
}

impl<'a> Placed<'a> {
    /// In the middle of `room`.
    pub fn new(stage: &Stage, room: Rect, well: &'a WellView, cell: f32) -> Self {
        let mut whole = room.centre(well.width as f32 * cell, size(well, cell).1);
        whole.take_bottom(WALL * cell);
        Self { well, inside: stage.snapped(whole.take_bottom(well.height as f32 * cell)), cell }
    }

    pub fn place(self, col: i32, row: i32) -> Rect {
        let (x, y) = (
            self.inside.x + col as f32 * self.cell,
            self.inside.bottom() - (row + 1) as f32 * self.cell,
        );
        Rect { x, y, width: self.cell, height: self.cell }
    }

    /// With the rows above the walls.
    fn whole(self) -> Rect {
        let above = self.well.above as f32 * self.cell;
        Rect { y: self.inside.y - above, height: self.inside.height + above, ..self.inside }
    }

    fn wall(self, stage: &Stage) -> f32 {
        stage.whole(0.11 * self.cell)
    }

    /// Black in the dark, where no wall is lit.
    pub fn wall_colour(self) -> Rgb {
        self.well
            .tiles
            .iter()
            .find(|tile| tile.fill == Fill::Wall)
            .map_or(Rgb::BLACK, |tile| tile.colour)
    }

    /// All that is behind the cells. `peril` reddens it.
    pub fn ground(self, stage: &mut Stage, peril: f32) {
        let Self { well, inside, cell } = self;
        let (wall, colour) = (self.wall(stage), self.wall_colour());
        let is_solid =
            stage.is_plain || well.dark || well.skin != Skin::Joined || well.look == Look::Text;
        // Light falls on the air above the walls too, so that its pool stays round.
        let lit = if well.dark { self.whole() } else { inside };
        if well.dark {
            stage.fill(
                Rect { height: lit.height + wall, ..lit.inset(-wall, 0.0) },
                0.0,
                Rgb::BLACK,
            );
        }
        let top = well.background.mix(
            stage.palette.warning,
            if well.dark || stage.is_plain { 0 } else { (peril * 96.0) as u8 },
        );
        let (thin, thick) = if is_solid { (1.0, 1.0) } else { (0.62, 0.92) };
        stage.fill(lit, 0.0, Paint::Down(Rgba::new(top, thin), Rgba::new(well.background, thick)));
        let side = Paint::Down(
            Rgba::new(colour, if is_solid { 1.0 } else { 0.15 + 0.8 * peril }),
            colour.into(),
        );
        stage.fill(Rect { x: inside.x - wall, width: wall, ..inside }, 0.0, side);
        stage.fill(Rect { x: inside.right(), width: wall, ..inside }, 0.0, side);
        stage.fill(
            Rect { y: inside.bottom(), height: wall, ..inside.inset(-wall, 0.0) },
            0.0,
            colour,
        );
        if cell > 11.0 {
            let (dot, is_text) = (stage.whole(cell / 14.0), well.look == Look::Text);
            let ink = if is_text { colour } else { well.background.flash() };
            for row in 0..well.height - 1 {
                let corner = self.place(1, row);
                let line =
                    Rect { width: (well.width - 2) as f32 * cell + dot, height: dot, ..corner };
                let line = stage.snapped(line.moved(-dot / 2.0, -dot / 2.0));
                sprite(
                    stage,
                    line,
                    ink,
                    SpriteKind::Dots(stage.pixels(cell)),
                    if is_text { 130 } else { 46 },
                );
            }
        }
    }

    fn tiles(self) -> impl Iterator<Item = (Rect, Tile)> {
        let row =
            move |row| (0..self.well.width).map(move |col| (col, row, self.well.tile(col, row)));
        let all = (0..self.well.height + self.well.above).flat_map(row);
        let shown = all
            .filter(|(.., tile)| !matches!(tile.fill, Fill::Empty | Fill::Outside | Fill::Unlit));
        shown.map(move |(col, row, tile)| (self.place(col, row), tile))
    }

    /// The stack has `sunk` that many cells through the floor.
    pub fn cells(self, stage: &mut Stage, sunk: f32) {
        let well = self.well;
        let (live, rest): (Vec<_>, Vec<_>) =
            self.tiles().partition(|(_, tile)| tile.fill == Fill::Live);
        let drop = stage.pixels(sunk * self.cell) as f32 / stage.unit;
        stage.clipped(self.whole(), |stage| {
            for (place, own) in rest {
                tile(stage, place.moved(0.0, drop), own, well.skin, well.look);
            }
        });
        if well.dark {
            self.darken(stage);
        } else if well.skin == Skin::Joined && well.look == Look::Graphic {
            self.glow(stage, &live);
        }
        self.flash(stage);
        for (place, own) in live {
            tile(stage, place, own, well.skin, well.look);
        }
    }

    /// One for each colour of live piece.
    fn glow(self, stage: &mut Stage, live: &[(Rect, Tile)]) {
        let mut rest = live.to_vec();
        while let Some(&(_, Tile { colour, .. })) = rest.first() {
            let points: Vec<(f32, f32)> = rest
                .extract_if(.., |(_, tile)| tile.colour == colour)
                .map(|(place, _)| place.middle())
                .collect();
            let mean = |part: fn(&(f32, f32)) -> f32| {
                points.iter().map(part).sum::<f32>() / points.len() as f32
            };
            stage.glow((mean(|at| at.0), mean(|at| at.1)), 3.2 * self.cell, colour, 0.34);
        }
    }

    fn darken(self, stage: &mut Stage) {
        let (well, whole, wall) = (self.well, self.whole(), self.wall(stage));
        let shade = |row| {
            (-1..=well.width).map(move |col| Rgba(Rgb::BLACK, 255 - well.tile(col, row).light))
        };
        let colours = (-1..well.height + well.above).rev().flat_map(shade).collect();
        let area =
            stage.area(Rect { height: whole.height + self.cell, ..whole.inset(-self.cell, 0.0) });
        stage.clipped(Rect { height: whole.height + wall, ..whole.inset(-wall, 0.0) }, |stage| {
            stage.push(Shape::Wash { area, columns: well.width as usize + 2, colours });
        });
    }

    /// A flash is its own light, so it shows in the dark too.
    fn flash(self, stage: &mut Stage) {
        let colour = if self.well.dark { Rgb::WHITE } else { self.well.background.flash() };
        for (row, tiles) in (-1..).zip(self.well.tiles.chunks(self.well.width as usize + 2)) {
            let mut line = self.place(0, row);
            for run in tiles[1..tiles.len() - 1].chunk_by(|one, other| one.glow == other.glow) {
                let place = line.take_left(run.len() as f32 * self.cell);
                let strength = f32::from(run[0].glow) / 255.0;
                if run.len() == self.well.width as usize && strength > 0.0 {
                    // A cleared row closes to a bright line.
                    stage.fill(place, 0.0, Rgba::new(colour, 0.2 * strength * strength));
                    stage.fill(
                        place.centre(place.width, self.cell * strength.powi(3)),
                        0.0,
                        Rgba::new(colour, 0.9 * strength.sqrt()),
                    );
                } else if strength > 0.0 {
                    stage.fill(place, 0.0, Rgba::new(colour, 0.8 * strength));
                }
            }
        }
    }
}

pub fn sprite(stage: &mut Stage, place: Rect, colour: Rgb, kind: SpriteKind, alpha: u8) {
    let [x, y, width, height] =
        [place.x, place.y, place.width, place.height].map(|length| stage.pixels(length));
    stage.push(Shape::Sprite { x, y, sprite: Sprite { width, height, colour, kind }, alpha });
}

fn tile(stage: &mut Stage, place: Rect, tile: Tile, skin: Skin, look: Look) {
    let (colour, cell) = (tile.colour, place.width);
    let mut style = Type { ink: Some(colour), ..Type::FIGURE.sized(0.56 * cell).centred() };
    let mut mark = tile.mark.map(String::from);
    match tile.fill {
        _ if look == Look::Text && tile.fill != Fill::Advice => {
            style = Type { face: Face::Mono, size: 0.8 * cell, ..style };
            mark = Some(mark.map_or("[]".into(), |mark| mark.repeat(2)));
        }
        Fill::Stack | Fill::Live => {
            let joins = if skin == Skin::Joined { tile.joins } else { Joins::default() };
            sprite(stage, place, colour, SpriteKind::Cell(skin, joins), 255 - tile.dim / 2);
            style.ink = tile.mark.map(|_| colour.legible_on(colour, 3.5));
        }
        Fill::Ghost | Fill::Advice => sprite(stage, place, colour, SpriteKind::Ghost(skin), 255),
        Fill::Arrival => {
            let cross = place.inset(0.3 * cell, 0.3 * cell);
            for (from, to) in [(cross.y, cross.bottom()), (cross.bottom(), cross.y)] {
                stage.line(
                    [(cross.x, from), (cross.right(), to)],
                    0.09 * cell,
                    Rgba::new(colour, 0.8),
                );
            }
        }
        _ => style.size = 0.9 * cell,
    }
    if let Some(mark) = mark {
        stage.write(place.inset(-0.1 * cell, 0.0), &mark, style);
    }
}

/// A piece in the middle of `room`, drawn as those in `well` are.
pub fn mini(stage: &mut Stage, room: Rect, mini: &Mini, cell: f32, (skin, look): (Skin, Look)) {
    let whole = stage.snapped(room.centre(mini.width as f32 * cell, mini.height as f32 * cell));
    for (col, row) in mini.cells() {
        let (x, y) = (whole.x + col as f32 * cell, whole.bottom() - (row + 1) as f32 * cell);
        let joins = Joins::by(|right, up| mini.cells().any(|cell| cell == (col + right, row + up)));
        tile(
            stage,
            Rect { x, y, width: cell, height: cell },
            Tile { joins, ..mini.tile },
            skin,
            look,
        );
    }
}
