//! The small wells of a crowd, in a grid, each as large as there is room for.

use fourfall_view::{Look, Meter, Tag, Thumbnail, Tone};

use crate::canvas::{Area, Canvas, EIGHTHS, Pen, width};
use crate::well::{self, Place, Scale};

/// The characters across and down the inside of a skyline.
const SKYLINE: i32 = 5;

#[derive(Clone, Copy, Debug)]
enum Size {
    Cells(Scale),
    /// Only the height of the stack, in bars.
    Skyline,
}

impl Size {
    /// With walls and floor.
    fn of(self, small: &Thumbnail) -> (i32, i32) {
        let (columns, rows) = match self {
            Self::Cells(scale) => scale.size((small.width, small.height)),
            Self::Skyline => (SKYLINE, SKYLINE),
        };
        (columns + 2, rows + 1)
    }
}

/// How some thumbnails fit a space.
#[derive(Clone, Copy)]
pub struct Crowd {
    size: Size,
    across: i32,
    down: i32,
    /// The columns and rows from one to the next.
    pitch: (i32, i32),
}

/// Where one thumbnail is drawn.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub area: Area,
    size: Size,
}

impl Crowd {
    /// `None` if they do not fit, or there are none. They stay smaller than wells of scale `beside`.
    pub fn fit(all: &[Thumbnail], columns: i32, rows: i32, beside: Scale) -> Option<Self> {
        let (first, count) = (all.first()?, all.len() as i32);
        let sizes = [Size::Cells(Scale::Full), Size::Cells(Scale::Half), Size::Skyline];
        sizes[usize::from(beside != Scale::Large)..].iter().find_map(|&size| {
            let (wide, tall) = size.of(first);
            let most = columns / wide;
            let down = (1..=rows / tall).find(|down| down * most >= count)?;
            let across = (count + down - 1) / down;
            let pitch = ((columns / across).min(wide + 2), (rows / down).min(tall + 2));
            Some(Self { size, across, down, pitch })
        })
    }

    pub fn columns(self) -> i32 {
        self.across * self.pitch.0
    }

    pub fn rows(self) -> i32 {
        self.down * self.pitch.1
    }

    /// In the middle of `area`, row by row.
    pub fn spots(self, area: Area, count: usize) -> Vec<Spot> {
        let (width, height) = self.pitch;
        let whole = area.centre(self.columns(), self.rows());
        let spot = |index: i32| {
            let (col, row) = (index % self.across, index / self.across);
            let area = Area { x: whole.x + col * width, y: whole.y + row * height, width, height };
            Spot { area, size: self.size }
        };
        (0..count as i32).map(spot).collect()
    }
}

/// Covers the whole of its spot, so it can be drawn over an earlier picture.
pub fn draw(canvas: &mut Canvas, spot: Spot, small: &Thumbnail) {
    canvas.erase(spot.area);
    let (columns, rows) = spot.size.of(small);
    let area = { spot.area }.take_bottom(rows).centre(columns, rows);
    match spot.size {
        Size::Cells(scale) => well::draw(canvas, Place { area, scale }, &small.to_well()),
        Size::Skyline => skyline(canvas, area, small),
    }
    // The left wall doubles as the meter.
    meter(canvas, Area { width: 1, height: rows - 1, ..area }, small.incoming, small.height);

    let tone = if small.verdict.is_some() { Tone::Dim } else { Tone::Own(small.colour) };
    let name = Pen { bold: small.verdict.is_none(), ..canvas.tone(tone) };
    let caption = small.captions().into_iter().find(|caption| width(caption) <= columns);
    canvas.centred(area.row(rows - 1), &caption.unwrap_or_default(), name);
    if let Some(verdict) = &small.verdict {
        canvas.centred(area.row((rows - 2) / 2), verdict, canvas.tone(Tone::Plain).bold());
    } else if let Some(words) = small.tag {
        let row = Area { y: (area.y - 1).max(spot.area.y), height: 1, ..area };
        tag(canvas, row, words, Tone::Own(small.colour));
    }
}

fn tag(canvas: &mut Canvas, row: Area, tag: Tag, owner: Tone) {
    let tone = if tag == Tag::Target { Tone::Gold } else { owner };
    let pen = Pen::on_patch(tone.colour(canvas.palette)).bold();
    let text: String = match tag.text() {
        text if width(&text) <= row.width => text,
        text => text.chars().take(1).collect(),
    };
    let patch = row.centre((width(&text) + 2).min(row.width), 1);
    canvas.fill(patch, ' ', pen);
    canvas.centred(patch, &text, pen);
}

/// Fills `bar` from the bottom. Its whole height stands for `cells` rows.
pub fn meter(canvas: &mut Canvas, bar: Area, meter: Meter, cells: i32) {
    for line in 0..bar.height {
        let row = (line * cells / bar.height) as u32;
        if row < meter.total() {
            let symbol = if row < meter.ready { '█' } else { '▒' };
            canvas.put(bar.x, bar.bottom() - 1 - line, symbol, canvas.tone(meter.tone(row)));
        }
    }
}

fn skyline(canvas: &mut Canvas, area: Area, small: &Thumbnail) {
    // A frame, less its top.
    let wall = canvas.pen(small.wall);
    canvas.frame(area, wall, small.look == Look::Text);
    for x in [area.x, area.right() - 1] {
        canvas.put(x, area.y, if small.look == Look::Text { '|' } else { '│' }, wall);
    }
    let colour = match &small.verdict {
        Some(_) => small.wall,
        None if small.danger => canvas.palette.warning,
        None => small.colour.legible_on(small.background, 3.0),
    };
    for bar in 0..SKYLINE {
        let first = bar * small.width / SKYLINE;
        let cols = first as usize..((bar + 1) * small.width / SKYLINE).max(first + 1) as usize;
        let top = small.rows().rposition(|row| row[cols.clone()].iter().any(Option::is_some));
        let eighths = top.map_or(0, |row| ((row as i32 + 1) * 8 * SKYLINE / small.height).max(1));
        for line in 0..SKYLINE {
            let symbol = EIGHTHS[(eighths - 8 * line).clamp(0, 8) as usize];
            let (x, y) = (area.x + 1 + bar, area.bottom() - 2 - line);
            canvas.put(x, y, symbol, Pen::new(colour, small.background));
        }
    }
}
