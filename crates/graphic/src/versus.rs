//! What a game among several wells adds: thumbnails in a grid, meters, tags and attacks in flight.

use fourfall_ui::{Align, Rect};
use fourfall_view::{Flight, Meter, Rgb, Skin, Tag, Thumbnail, Tone, WellView};

use crate::shape::{Paint, Rgba};
use crate::stage::Stage;
use crate::typeface::Type;
use crate::well;
use crate::writing::SMALLEST;

/// The cells between thumbnails, in which the meter stands.
const GAP: f32 = 2.0;
/// Up to this many are drawn block by block. More are flat, which takes a tenth of the painting.
const FEW: usize = 3;

/// How some thumbnails fit a space.
#[derive(Clone, Copy)]
pub struct Crowd {
    across: usize,
    cell: f32,
    /// The heights of the rows for a tag, and for a name.
    words: (f32, f32),
    /// From one to the next.
    pitch: (f32, f32),
}

impl Crowd {
    /// The grid with the largest cells, up to `largest`. `None` if there are no thumbnails.
    pub fn fit(stage: &Stage, all: &[Thumbnail], room: Rect, largest: f32) -> Option<Self> {
        let first = all.first()?;
        let (wide, tall) = (first.width as f32 + GAP, first.height as f32 + 0.3);
        let words = if stage.medium.is_small() { (7.0, 14.0) } else { (21.0, 21.0) };
        let both = words.0 + words.1;
        let grid = |across: usize| {
            let down = all.len().div_ceil(across) as f32;
            let cell = (room.width / across as f32 / wide).min((room.height / down - both) / tall);
            let cell = stage.whole(cell.min(largest));
            Self { across, cell, words, pitch: (wide * cell, tall * cell + both) }
        };
        // Of those that tie, the one with the fewest empty places, and then the widest.
        let empty = |crowd: &Self| all.len().next_multiple_of(crowd.across) - all.len();
        (1..=all.len()).map(grid).max_by(|one, other| {
            one.cell.total_cmp(&other.cell).then(empty(other).cmp(&empty(one)))
        })
    }

    pub fn width(self) -> f32 {
        self.across as f32 * self.pitch.0
    }

    /// In the middle of `room`. Returns each one's player, and what is between its walls.
    pub fn draw(
        self,
        stage: &mut Stage,
        room: Rect,
        all: &[Thumbnail],
        skin: Skin,
    ) -> Vec<(usize, Rect)> {
        let (width, height) = self.pitch;
        let whole = room.centre(self.width(), all.len().div_ceil(self.across) as f32 * height);
        let mut places = Vec::new();
        for (index, small) in all.iter().enumerate() {
            let (col, row) = ((index % self.across) as f32, (index / self.across) as f32);
            let spot = Rect { x: whole.x + col * width, y: whole.y + row * height, width, height };
            places.push((
                small.player,
                self.thumbnail(stage, spot, small, (all.len() <= FEW).then_some(skin)),
            ));
        }
        places
    }

    /// With no `skin`, it is flat.
    fn thumbnail(
        self,
        stage: &mut Stage,
        mut spot: Rect,
        small: &Thumbnail,
        skin: Option<Skin>,
    ) -> Rect {
        stage.clickable(spot, small.click);
        let (above, name) = (spot.take_top(self.words.0), spot.take_bottom(self.words.1));
        let inside = match skin {
            Some(skin) => well::draw(stage, spot, &WellView { skin, ..small.to_well() }, self.cell),
            None => flat_well(stage, spot, small, self.cell),
        };
        meter(stage, inside, small.incoming, self.cell);
        let tone = if small.verdict.is_some() { Tone::Dim } else { Tone::Own(small.colour) };
        let style = Type::BOLD.sized(self.words.1.min(18.0) * 0.74).toned(tone).centred();
        stage.write_first(name.inset(1.0, 0.0), &small.captions(), style);
        if let Some(verdict) = &small.verdict {
            let style = Type::FIGURE.sized((2.6 * self.cell).max(SMALLEST));
            let place = inside.centre(spot.width, inside.height);
            stage.write_first(place, &[verdict, "×"], style.toned(Tone::Dim).centred());
        } else if let Some(tag) = small.tag {
            let tone = if tag == Tag::Target { Tone::Gold } else { Tone::Own(small.colour) };
            let (text, row) = (tag.text(), above.inset(0.0, 0.5));
            if row.height >= 18.0 && stage.least_width(&text, Type::BOLD) + 10.0 <= row.width {
                stage.chip(row, &text, tone, Align::Centre);
            } else {
                // With no room for its word, it is a bar in its colour.
                let bar = Rect { y: inside.y - 6.0, height: 4.0, ..inside };
                stage.fill(bar, 2.0, tone.colour(stage.palette));
            }
        }
        inside
    }
}

/// Each run of one colour is a single fill.
fn flat_well(stage: &mut Stage, room: Rect, small: &Thumbnail, cell: f32) -> Rect {
    let inside = stage.snapped(room.centre(small.width as f32 * cell, small.height as f32 * cell));
    let (wall, alpha) = (stage.whole(1.5), if small.verdict.is_some() { 0.35 } else { 1.0 });
    let top = small.background.mix(stage.palette.warning, if small.danger { 70 } else { 0 });
    stage.fill(
        inside,
        0.0,
        Paint::Down(Rgba::new(top, 0.6 * alpha), Rgba::new(small.background, 0.9 * alpha)),
    );
    let (faint, strong) = (Rgba::new(small.wall, 0.3 * alpha), Rgba::new(small.wall, alpha));
    for x in [inside.x - wall, inside.right()] {
        stage.fill(Rect { x, width: wall, ..inside }, 0.0, Paint::Down(faint, strong));
    }
    stage.fill(Rect { y: inside.bottom(), height: wall, ..inside.inset(-wall, 0.0) }, 0.0, strong);
    for (row, cells) in small.rows().enumerate() {
        let mut rest =
            Rect { y: inside.bottom() - (row + 1) as f32 * cell, height: cell, ..inside };
        for run in cells.chunk_by(|one, other| one == other) {
            let place = rest.take_left(run.len() as f32 * cell);
            if let Some(colour) = run[0] {
                stage.fill(place, 0.0, colour);
            }
        }
    }
    inside
}

/// A segment for each row, up the left wall, and their total. Returns the top of the last.
pub fn meter(stage: &mut Stage, inside: Rect, meter: Meter, cell: f32) -> (f32, f32) {
    let is_large = cell >= 13.0;
    let (width, gap) = if is_large { (0.3 * cell, 0.1 * cell) } else { (0.55 * cell, 0.0) };
    let mut bar = Rect { x: inside.x - width - 0.24 * cell, width, ..inside };
    for row in 0..meter.total().min((inside.height / cell).round() as u32) {
        stage.fill(
            bar.take_bottom(cell).inset(0.0, gap / 2.0),
            gap,
            meter.tone(row).colour(stage.palette),
        );
    }
    let top = (bar.middle().0, bar.bottom());
    if is_large && meter.total() > 0 {
        let style =
            Type::FIGURE.sized((0.6 * cell).max(SMALLEST)).toned(meter.tone(0)).aligned(Align::End);
        let (count, highest) = (meter.total().to_string(), inside.y + 0.5 * inside.height);
        let width = stage.measure(&count, style) + 1.0;
        let x = bar.right() + 0.08 * cell - width;
        // Two digits are wider than the bar, so they stay under the held piece.
        let place = Rect { x, y: top.1.max(highest) - 0.8 * cell, width, height: 0.7 * cell };
        if top.1 < highest {
            stage.fill(place.inset(0.0, -gap), gap, stage.palette.background);
        }
        stage.write(place, &count, style);
    }
    top
}

/// A light with the attack's rows, on an arc between the near walls of two wells.
pub fn flight(stage: &mut Stage, flight: Flight, places: &[(usize, Rect)]) {
    let inside = |wanted| places.iter().find(|&&(player, _)| player == wanted).map(|place| place.1);
    let (Some(from), Some(to)) = (inside(flight.from), inside(flight.to)) else { return };
    let side = (from.width.max(to.width) / 9.0).clamp(18.0, 34.0);
    let near = |one: Rect, other: Rect| {
        (
            if other.x > one.x { one.right() + side / 2.0 } else { one.x - side / 2.0 },
            one.y + 0.75 * one.height,
        )
    };
    let (start, end) = (near(from, to), near(to, from));
    let at = |along: f32| {
        let lift = 1.1 * (end.0 - start.0).abs().min(300.0) * along * (1.0 - along);
        (start.0 + (end.0 - start.0) * along, start.1 + (end.1 - start.1) * along - lift)
    };
    let along = f32::from(flight.progress) / 255.0;
    for step in (1..8).rev().map(|step| step as f32).filter(|step| 0.04 * step < along) {
        stage.glow(
            at(along - 0.04 * step),
            side * (1.0 - step / 10.0),
            flight.colour,
            0.55 - step / 16.0,
        );
    }
    stage.glow(at(along), 1.8 * side, flight.colour, 0.8);
    let light = Rect::around(at(along), side, side);
    stage.fill(light, 0.3 * side, Rgb::WHITE);
    stage.write(
        light,
        &flight.rows.to_string(),
        Type::FIGURE.sized(0.62 * side).centred().on(Rgb::WHITE),
    );
}
