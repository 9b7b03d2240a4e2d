//! The sizes of words, controls and pictures.

use fourfall_view::{Position, WellView};
use unicode_width::UnicodeWidthStr;

use super::{Pass, Placed, Span};
use crate::node::{Kind, Node, Role};
use crate::picture::Picture;

/// A longer word may be broken. In units.
const LONGEST_WORD: f32 = 110.0;
/// The light modules round a QR code, without which a camera may not find it.
const QR_MARGINS: f32 = 6.0;
const SMALLEST_CELL: f32 = 5.0;
const LARGEST_CELL: f32 = 34.0;

fn span(least: f32, wanted: f32) -> Span {
    Span { least: least.min(wanted), wanted }
}

impl Pass<'_> {
    pub(super) fn role(node: &Node) -> Role {
        match node.kind {
            Kind::Text(_, role) => role,
            _ => Role::Strong,
        }
    }

    /// Across and down, on each side.
    pub(super) fn padding(&self, node: &Node) -> (f32, f32) {
        let medium = self.medium;
        match node.kind {
            Kind::Card(_) => medium.sized((20.0, 14.0), (12.0, 10.0), (1.0, 0.0)),
            Kind::Dialog => medium.pick((16.0, 14.0), (2.0, 1.0)),
            Kind::Item | Kind::Choice(_) => medium.sized((12.0, 5.0), (8.0, 4.0), (1.0, 0.0)),
            Kind::Text(_, Role::Chip) => medium.pick((10.0, 3.0), (0.0, 0.0)),
            Kind::Text(_, Role::Notice) => medium.pick((14.0, 8.0), (1.0, 0.0)),
            Kind::Button { .. } => medium.sized((20.0, 4.0), (12.0, 4.0), (1.0, 0.0)),
            _ => (0.0, 0.0),
        }
    }

    fn words_width(&self, text: &str, role: Role) -> Span {
        let (medium, style) = (self.medium, self.medium.style(role));
        let whole = medium.text_width(text, style);
        if matches!(role, Role::Hero | Role::Figure) && !medium.is_cells() {
            return span((0.6 * whole).ceil().min(2.0 * LONGEST_WORD), whole);
        }
        let longest =
            text.split(' ').map(|word| medium.text_width(word, style)).fold(0.0, f32::max);
        let unbroken = if role == Role::Chip { whole } else { longest };
        span(unbroken.min(medium.across(LONGEST_WORD)), whole)
    }

    /// The room that a button's key takes after its label.
    fn key_width(&self, key: &str) -> f32 {
        let width = self.medium.text_width(key, self.medium.style(Role::Chip));
        if key.is_empty() { 0.0 } else { width + self.medium.pick(10.0, 1.0) }
    }

    /// That of a choice's value with its arrows, in `room` that it shares with a `name` of that width.
    pub(super) fn value_width(&self, value: &str, room: f32, name: f32) -> f32 {
        let (medium, arrows) = (self.medium, self.medium.pick(88.0, 5.0));
        let words = self.words_width(value, Role::Strong);
        // Wide enough for most values, so that the arrows stay under a finger that taps through them.
        let steady = (room - name - arrows).clamp(68.0, 112.0);
        let usual = medium.pick((0.16 * room).clamp(steady, 150.0).floor(), 0.0);
        arrows
            + words
                .wanted
                .max(usual)
                .min((0.62 * room).max(room - name).floor() - arrows)
                .max(words.least.min(medium.across(70.0)))
    }

    /// `None` for a node whose size comes from its children.
    pub(super) fn leaf_width(&self, node: &Node) -> Option<Span> {
        let (medium, pad) = (self.medium, 2.0 * self.padding(node).0);
        let target = Span::exactly(medium.target());
        Some(match &node.kind {
            Kind::Text(text, role) => self.words_width(text, *role).plus(pad),
            Kind::Button { label, key } => {
                let main =
                    if node.style.is_primary { medium.sized(200.0, 130.0, 12.0) } else { 0.0 };
                let content = self.words_width(label, Role::Strong).plus(pad + self.key_width(key));
                content.max(target).max(span(0.0, main))
            }
            Kind::IconButton(_) => Span::exactly(medium.pick(medium.target(), 3.0)),
            Kind::Tab(..) if medium.is_narrow() && !medium.is_cells() => target,
            Kind::Tab(name, _) => {
                let words = self.words_width(name, Role::Strong);
                span(
                    words.least + medium.pick(8.0, 1.0),
                    words.wanted + medium.sized(40.0, 20.0, 2.0),
                )
                .max(target)
            }
            Kind::Help(_) => target,
            Kind::Field(field) if field.tiles > 0 => {
                let tiles = field.tiles as f32;
                span(tiles * medium.pick(32.0, 2.0), tiles * medium.pick(62.0, 5.0))
            }
            Kind::Field(_) | Kind::Slider(_) => span(medium.across(100.0), medium.across(260.0)),
            Kind::Picture(picture) => self.picture_width(picture),
            _ => return None,
        })
    }

    /// Also wraps its words.
    pub(super) fn leaf_height(&self, placed: &mut Placed) -> Option<Span> {
        let (medium, node) = (self.medium, placed.node);
        let (pad, width) = (self.padding(node), placed.rect.width);
        let mut wrap = |text, room| {
            placed.lines = medium.wrap(text, room, placed.type_);
            placed.lines.len() as f32 * medium.leading(placed.type_) + 2.0 * pad.1
        };
        Some(Span::exactly(match &node.kind {
            Kind::Text(text, Role::Hero | Role::Figure) if !medium.is_cells() => {
                let line = medium.leading(placed.type_);
                while placed.type_.size > 12.0 && medium.text_width(text, placed.type_) > width {
                    placed.type_.size = (0.92 * placed.type_.size).floor().max(12.0);
                }
                placed.lines = medium.wrap(text, width, placed.type_);
                line.max(placed.lines.len() as f32 * medium.leading(placed.type_))
            }
            Kind::Help(text) => wrap(text, width).max(2.0),
            Kind::Text(text, _) => wrap(text, width - 2.0 * pad.0),
            Kind::Button { label, key } => {
                let least =
                    if node.style.is_primary { medium.pick(48.0, 1.0) } else { medium.target() };
                wrap(label, width - 2.0 * pad.0 - self.key_width(key)).max(least)
            }
            Kind::Tab(name, _) if medium.is_narrow() && !medium.is_cells() => {
                placed.type_.size = 11.0;
                placed.lines = medium.wrap(name, width, placed.type_);
                34.0 + 15.0 * placed.lines.len() as f32
            }
            Kind::Tab(name, _) => wrap(name, width).max(medium.target()) + medium.pick(0.0, 1.0),
            Kind::IconButton(_) | Kind::Slider(_) => medium.target(),
            Kind::Field(field) => medium.pick(if field.tiles > 0 { 58.0 } else { 46.0 }, 1.0),
            Kind::Picture(picture) => {
                let natural = self.picture_height(picture, width);
                let most = node.style.most_height.map_or(natural.wanted, |most| medium.down(most));
                return Some(span(natural.least, natural.wanted.min(most).max(natural.least)));
            }
            _ => return None,
        }))
    }

    fn picture_width(&self, picture: &Picture) -> Span {
        let medium = self.medium;
        let units = |least, wanted| span(medium.across(least), medium.across(wanted));
        match picture {
            &Picture::Well(WellView { width, .. }, cell) => {
                let columns = width as f32;
                let large = if cell >= 18.0 { 2.0 } else { 1.0 };
                medium.pick(
                    span(
                        ((columns + 0.4) * SMALLEST_CELL).ceil().min(120.0),
                        ((columns + 0.4) * cell).ceil(),
                    ),
                    span(columns + 2.0, large * columns + 2.0),
                )
            }
            Picture::Position(own) => {
                let (columns, sides) = (own.well.width as f32 + 0.4, 2.0 * Position::SIDE);
                // As wide as it is on a screen where it has three quarters of the height.
                let rows = (own.well.height + own.well.above) as f32;
                let cell = (0.76 * medium.height / rows).clamp(SMALLEST_CELL, LARGEST_CELL);
                let width = |cell: f32| {
                    (columns * cell + (sides * cell).max(2.0 * Position::LEAST_SIDE)).ceil()
                };
                let side = own.side_columns(|label| label.width() as i32) as f32;
                let in_cells = |each: f32| each * own.well.width as f32 + 3.0 + side;
                let narrowest = if medium.width >= 2.4 * in_cells(2.0) { 2.0 } else { 1.0 };
                medium.pick(
                    span(
                        width(cell).min(0.3 * medium.width).max(width(SMALLEST_CELL)),
                        width(cell),
                    ),
                    span(in_cells(narrowest), in_cells(2.0)),
                )
            }
            Picture::Lead(_) => units(100.0, 480.0),
            Picture::Chart(_) => units(200.0, 480.0),
            Picture::Trend(..) | Picture::Meter(..) => units(50.0, 120.0),
            Picture::Marks(marks, _) => {
                let count = marks.len() as f32;
                medium.pick(span(6.0 * count, 27.0 * count), span(count, 2.0 * count))
            }
            Picture::Blocks(rows, _, cell) => {
                let columns = rows[0].len() as f32;
                Span::exactly(columns * medium.pick(*cell, 2.0))
            }
            Picture::Step(_) => units(60.0, medium.sized(160.0, 72.0, 110.0)),
            Picture::Stop(..) => units(44.0, 80.0),
            Picture::Swatch(..) => Span::exactly(medium.pick(medium.target(), 4.0)),
            Picture::Qr(rows) => {
                let side = rows.len() as f32 + QR_MARGINS;
                medium.pick(span(3.0 * side, 12.0 * side), Span::exactly(side - 2.0))
            }
            Picture::Code(code) => {
                let letters = code.len() as f32;
                medium.pick(span(26.0 * letters, 56.0 * letters), Span::exactly(letters + 2.0))
            }
            Picture::Key(cap, _) => Span::exactly(medium.cap_width(cap) + medium.pick(0.0, 2.0)),
            Picture::Hint(hint) => Span::exactly(medium.hint_width(hint)),
            Picture::Icon(_) => Span::exactly(medium.pick(18.0, 1.0)),
            Picture::Logo => Span::exactly(medium.sized(42.0, 33.0, 6.0)),
        }
    }

    fn picture_height(&self, picture: &Picture, width: f32) -> Span {
        let medium = self.medium;
        let fixed = |pixels, cells| Span::exactly(medium.pick(pixels, cells));
        match picture {
            Picture::Well(well, cell) => {
                let (columns, rows) = (well.width as f32, (well.height + well.above) as f32);
                let cell = cell.min(width / (columns + 0.4)).floor().max(1.0);
                let half = (rows / 2.0).ceil() + 1.0;
                let is_full = width >= 2.0 * columns + 2.0
                    && self.picture_width(picture).wanted > columns + 2.0;
                medium.pick(
                    span(
                        ((rows + 0.2) * (0.5 * cell).max(SMALLEST_CELL)).ceil(),
                        ((rows + 0.2) * cell).ceil(),
                    ),
                    span(half, if is_full { rows + 1.0 } else { half }),
                )
            }
            Picture::Position(own) => {
                let rows = (own.well.height + own.well.above) as f32;
                let cell =
                    (width / (own.well.width as f32 + 2.0 * Position::SIDE)).min(LARGEST_CELL);
                medium.pick(span(rows * 7.0, (rows * cell).ceil()), span(9.0, rows + 1.0))
            }
            Picture::Lead(_) => {
                medium.pick(Span::exactly(medium.sized(76.0, 44.0, 0.0)), span(3.0, 6.0))
            }
            Picture::Chart(_) => {
                medium.pick(span(130.0, medium.sized(240.0, 160.0, 0.0)), span(3.0, 7.0))
            }
            Picture::Trend(..) => medium.pick(span(28.0, 56.0), span(1.0, 2.0)),
            Picture::Meter(..) => fixed(10.0, 1.0),
            Picture::Marks(marks, _) => {
                fixed((width / marks.len().max(1) as f32).min(27.0).floor(), 1.0)
            }
            Picture::Blocks(rows, _, cell) => fixed(rows.len() as f32 * cell, rows.len() as f32),
            &Picture::Step(place) => {
                let rows = [8.0, 5.0, 3.0][usize::from(place.clamp(1, 3)) - 1];
                let cell = (width / 5.0).min(medium.sized(32.0, 12.0, 0.0));
                medium.pick(
                    Span::exactly((rows * cell).ceil()),
                    span((rows / 3.0).ceil(), (rows / 2.0).ceil()),
                )
            }
            Picture::Stop(..) => {
                medium.pick(span(52.0, medium.sized(76.0, 52.0, 0.0)), Span::exactly(1.0))
            }
            Picture::Swatch(..) => Span::exactly(medium.target()),
            Picture::Qr(rows) => {
                let side = rows.len() as f32 + QR_MARGINS;
                medium.pick(
                    span(3.0 * side, width.min(12.0 * side)),
                    Span::exactly(((side - 2.0) / 2.0).ceil()),
                )
            }
            Picture::Code(code) => {
                fixed((width / code.len().max(1) as f32).clamp(36.0, 56.0).floor(), 1.0)
            }
            Picture::Key(..) => fixed(26.0, 1.0),
            Picture::Hint(_) => fixed(30.0, 1.0),
            Picture::Icon(_) => fixed(18.0, 1.0),
            Picture::Logo => Span::exactly(medium.sized(28.0, 22.0, 2.0)),
        }
    }
}
