//! A game: its wells as large as they fit, with what stands around them.

use fourfall_ui::{Node, View};
use fourfall_view::{Board, Callout, Look, Play, SeatView, Tone};
use fourfall_words::msg;

use crate::canvas::{Area, Canvas, Pen, width};
use crate::column::{Column, key_table, key_table_width};
use crate::thumbnails::{self, Crowd, Spot};
use crate::well::{self, Place, Scale};
use crate::{TooSmall, brief, footer, game_dialog, tree};

/// The columns beside a short well are still this tall, if the screen is.
const COLUMN_ROWS: i32 = 21;

/// Columns that thumbnails leave for the strips beside the large wells to grow into.
const CROWD_GAP: i32 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrangement {
    Solo,
    /// One player in the text look: everything stands to the right of the well.
    Typed,
    Shared,
    Versus,
}

impl Arrangement {
    /// The fewest columns beside each well.
    fn margin(self, scale: Scale) -> i32 {
        match (self, scale) {
            (Self::Solo, Scale::Half) => 14,
            (Self::Solo, _) => 22,
            (Self::Typed, _) => 20,
            (Self::Shared, _) => 14,
            (Self::Versus, Scale::Half | Scale::Narrow) => 8,
            (Self::Versus, _) => 18,
        }
    }
}

/// One board's share of the screen.
struct Stage<'a> {
    board: &'a Board,
    area: Area,
    scale: Scale,
    look: Look,
}

/// Where each well of a game is.
#[derive(Default)]
pub struct Layout {
    pub boards: Vec<Place>,
    /// Empty if the thumbnails had no room.
    pub thumbnails: Vec<Spot>,
    /// A line lies over the top of them.
    pub is_covered: bool,
}

pub fn draw(canvas: &mut Canvas, view: &View, play: &Play) -> Result<Layout, TooSmall> {
    let (first, count) = (&play.boards[0], play.boards.len() as i32);
    let wells = play.boards.len() + play.thumbnails.len();
    let arrangement = match (wells, first.seats.len(), view.look) {
        (2.., ..) => Arrangement::Versus,
        (_, 2.., _) => Arrangement::Shared,
        (.., Look::Text) => Arrangement::Typed,
        (.., Look::Graphic) => Arrangement::Solo,
    };
    let mut screen = canvas.screen();
    let bar = view.around.bar.as_ref().map(|bar| {
        let columns = (screen.width - 2).min(110);
        let rows = tree::height_of(canvas, bar, columns, view);
        (bar, screen.take_bottom(rows).centre(columns, rows))
    });
    // Under a bar, the last row's lines find other places if they must.
    let own_row = i32::from(bar.is_none());
    let mut beside =
        view.around.brief.as_ref().filter(|_| screen.width >= 78 && screen.height >= 16).map(
            |words| {
                screen = screen.centre(screen.width.min(110), screen.height);
                (words, screen.take_left(brief::COLUMNS))
            },
        );
    let needs = |scale: Scale| {
        let (columns, rows) = scale.well_size(&first.well);
        TooSmall {
            columns: count * (columns + arrangement.margin(scale)),
            rows: (rows + own_row).max(12),
        }
    };
    let fits =
        |&scale: &Scale| needs(scale).columns <= screen.width && needs(scale).rows <= screen.height;
    let choices = Scale::choices(&first.well, canvas.ink, wells > 1 || first.seats.len() > 1);
    let mut choices = choices.into_iter().filter(fits);
    let with_crowd = choices.clone().find_map(|scale| {
        let columns = screen.width - needs(scale).columns - CROWD_GAP;
        Some((scale, Crowd::fit(&play.thumbnails, columns, screen.height - own_row, scale)?))
    });
    let (scale, crowd) = match with_crowd {
        Some((scale, crowd)) => (scale, Some(crowd)),
        None => (
            choices.next().ok_or_else(|| {
                let least = needs(Scale::Half);
                let bar = view.around.bar.as_ref();
                let under =
                    bar.map_or(0, |bar| tree::height_of(canvas, bar, least.columns - 2, view));
                TooSmall { rows: least.rows + under, ..least }
            })?,
            None,
        ),
    };
    let crowd_columns = crowd.map_or(0, Crowd::columns);

    let (well_columns, well_rows) = scale.well_size(&first.well);
    let share = ((screen.width - crowd_columns) / count).min(if wells > 1 {
        well_columns + 30
    } else {
        140.max(well_columns + 80)
    });
    let rows = well_rows.max(COLUMN_ROWS).max(crowd.map_or(0, Crowd::rows)) + 1;
    let mut whole = screen.centre(share * count + crowd_columns, rows.min(screen.height));
    let mut last_row = whole.take_bottom(i32::from(bar.is_none() || rows <= screen.height));
    let title = if beside.is_some() { "" } else { &play.title };
    if let Some((own, area)) = &mut beside {
        area.y = whole.y + 1;
        area.height = whole.height - 1;
        brief::draw(canvas, *area, own, play.advice.as_deref(), view);
        last_row = Area { x: area.x, width: screen.right() - area.x, ..last_row };
    }
    let (mut rest, mut places) = (whole, Vec::new());
    // Set if the keys are left for the last row.
    let mut keys = Some(view).filter(|_| !play.has_pause_banner);
    for board in &play.boards {
        let stage = Stage { board, area: rest.take_left(share), scale, look: view.look };
        let area = match arrangement {
            Arrangement::Solo => stage.solo(canvas, &mut keys, title),
            Arrangement::Typed => stage.typed(canvas, &mut keys),
            Arrangement::Shared => stage.shared(canvas),
            Arrangement::Versus => stage.versus(canvas),
        };
        places.push(Place { area, scale });
    }
    let spots = crowd.map_or(Vec::new(), |crowd| crowd.spots(rest, play.thumbnails.len()));
    for (&spot, small) in spots.iter().zip(&play.thumbnails) {
        thumbnails::draw(canvas, spot, small);
        canvas.offer(spot.area, small.click);
    }
    if let Some((bar, area)) = bar {
        tree::draw_within(canvas, bar, area, view);
    }
    let mut lines = Vec::from_iter(play.advice.clone().filter(|_| beside.is_none()));
    lines.push(play.status.join("   "));
    if let Some(brief) = view.around.brief.as_ref().filter(|_| beside.is_none()) {
        let goal = brief.children.last().and_then(|goal| goal.walk().find_map(Node::text));
        lines
            .push([Some(&*play.title), goal].into_iter().flatten().collect::<Vec<_>>().join("   "));
    }
    let callouts = if arrangement == Arrangement::Shared { words_of(first) } else { Vec::new() };
    let hints = keys.map_or(&[][..], |view| &view.hints);
    let left_over = footer::last_row(canvas, last_row.inset(1, 0), lines, &callouts, hints);
    let well = places[0].area;
    match &view.around.dialog {
        Some(dialog) if play.has_pause_banner && arrangement == Arrangement::Typed => {
            let beside =
                Area { x: well.right() + 2, width: screen.right() - well.right() - 2, ..whole };
            game_dialog::banner(canvas, well, beside, dialog, view);
        }
        Some(dialog) => {
            // A lesson's stands with its words, and leaves the whole well in view.
            let words = beside.map(|(_, mut area)| area.take_bottom(area.height / 3));
            game_dialog::draw(
                canvas,
                words.unwrap_or(if count == 1 { well } else { whole }),
                dialog,
                view,
            )
        }
        None => {}
    }
    let top_rows = footer::top_rows(canvas, view.notice.as_deref(), &left_over);
    Ok(Layout { boards: places, thumbnails: spots, is_covered: top_rows > whole.y })
}

/// The words for the last clear, then its chains and any spike.
fn words_of(board: &Board) -> Vec<Callout> {
    let (mut words, after) =
        (board.callouts.clone(), board.callouts.iter().position(|callout| callout.headline));
    let place = after.map_or(words.len(), |at| at + 1);
    words.splice(place..place, board.badges.iter().map(|(badge, _)| badge.clone()));
    words.extend(board.spike_words().map(|spike| Callout::new(spike, Tone::Gold)));
    words
}

impl Stage<'_> {
    /// Draws the well with `left` columns before it. Returns its area and the strips either side.
    fn well(&self, canvas: &mut Canvas, left: i32, gap: i32) -> (Area, Column, Column) {
        let (board, (columns, rows)) = (self.board, self.scale.well_size(&self.board.well));
        let mut right = self.area;
        let mut before = right.take_left(left);
        let area = right.take_left(columns).centre(columns, rows);
        well::draw(canvas, Place { area, scale: self.scale }, &board.well);
        let floor = area.row(rows - 1);
        if board.danger {
            let pen = Pen::on_patch(canvas.palette.warning).bold();
            let word = format!(" {} ", msg!("hud-danger"));
            canvas.centred(floor, if columns >= width(&word) + 2 { &word } else { "!!" }, pen);
        }
        if let Some(banner) = &board.banner {
            let text = format!("  {}  ", banner.text());
            let row = area.centre(width(&text), 1);
            canvas.text(row, &text, Pen::on_patch(canvas.palette.text).bold());
        }
        if let Some(incoming) = board.incoming {
            let bar = Area { x: area.x - 1, width: 1, height: rows - 1, ..area };
            thumbnails::meter(canvas, bar, incoming, board.well.height + board.well.above);
        }
        before.width -= if board.incoming.is_some() { 1 } else { gap };
        right.take_left(gap);
        // The strips run from the top of the walls to the floor, if that leaves them room.
        let sky = self.scale.size((0, board.well.above)).1;
        for strip in [&mut before, &mut right].into_iter().filter(|_| rows >= COLUMN_ROWS) {
            strip.take_top(sky.min(rows - COLUMN_ROWS));
        }
        let column = |area, flush_right| Column { area, flush_right, look: self.look };
        (area, column(before, true), column(right, false))
    }

    fn centred_left(&self) -> i32 {
        (self.area.width - self.scale.well_size(&self.board.well).0) / 2
    }

    /// Each arrangement returns the well's area. This one and the next take `keys` if they fit.
    fn solo(&self, canvas: &mut Canvas, keys: &mut Option<&View>, title: &str) -> Area {
        let (board, seat) = (self.board, &self.board.seats[0]);
        let (area, mut left, mut right) = self.well(canvas, self.centred_left(), 1);
        // The title goes in the rows above the walls, or else takes two of the strip's.
        let sky = left.area.y - self.area.y;
        canvas.flush_right(left.area.row(-sky), title, canvas.tone(Tone::Accent).bold());
        left.area.take_top((2 - sky).max(0));
        left.figures(canvas, &board.figures, 2 * board.progress.len() as i32 + hold_rows(seat));
        left.stats(canvas, &board.progress, 11);
        left.hold(canvas, seat);
        left.skip();
        left.callouts(canvas, &words_of(board));

        let (mut spare, strip) = (right.area, (2 * seat.slot.0 + 2).max(10) + 1);
        let fit = |view: &mut &View| {
            spare.width >= strip + key_table_width(&view.hints)
                && spare.height >= view.hints.len() as i32
        };
        if let Some(View { hints, .. }) = keys.take_if(fit) {
            spare.take_left((spare.width - key_table_width(hints) - 1).clamp(strip, strip + 4));
            key_table(canvas, spare.take_bottom(hints.len() as i32), hints);
            right.area.width = strip + 1;
        }
        let previews = seat.next.len() as i32 * (seat.slot.1 + 1) + 1;
        right.stats(canvas, &board.scores, if board.table.is_some() { i32::MAX } else { previews });
        right.pieces(canvas, &next_label(), &seat.next, seat.slot);
        right.area.take_bottom(1);
        right.skip();
        right.table(canvas, board.table.as_ref());
        area
    }

    fn typed(&self, canvas: &mut Canvas, keys: &mut Option<&View>) -> Area {
        let (board, seat) = (self.board, &self.board.seats[0]);
        let spare = self.area.width - self.scale.well_size(&board.well).0;
        let boxes = seat.next.len() as i32 + i32::from(seat.hold.is_some());
        let wanted = |scale: Scale| (boxes * (scale.size(seat.slot).0 + 3)).max(20) + 2;
        let scale = if wanted(Scale::Full) <= spare + 1 { Scale::Full } else { Scale::Narrow };
        let (area, _, mut side) = self.well(canvas, ((spare - wanted(scale)) / 2).max(0), 2);
        for stat in board.scores.iter().chain(&board.progress).chain(&board.figures) {
            let room = (14 - width(&stat.label)).max(0) as usize;
            let line = format!("{} {:>room$}", stat.label.to_uppercase(), stat.value);
            side.line(canvas, &line, canvas.tone(stat.tone));
        }
        side.skip();
        let shelf = side.area.take_top(seat.slot.1 + 3);
        self.boxed_pieces(canvas, shelf, seat, scale);
        if let Some(view) = keys.take_if(|view| side.area.height >= view.hints.len() as i32) {
            key_table(canvas, side.area.take_bottom(view.hints.len() as i32), &view.hints);
        }
        side.table(canvas, board.table.as_ref());
        area
    }

    /// Hold and the previews in a row, each in a box that just fits it.
    fn boxed_pieces(&self, canvas: &mut Canvas, mut shelf: Area, seat: &SeatView, scale: Scale) {
        let held = seat.hold.iter().map(|mini| (msg!("hud-hold").to_uppercase(), mini));
        let next =
            [next_label()].into_iter().chain(std::iter::repeat(String::new())).zip(&seat.next);
        for (label, mini) in held.chain(next) {
            let columns = (scale.size(seat.slot).0 + 3).max(5);
            if shelf.width < columns - 1 {
                break;
            }
            let mut place = shelf.take_left(columns);
            let row = place.take_top(1);
            let row = Area { width: row.width.max(width(&label)), ..row };
            canvas.text(row, &label, canvas.tone(Tone::Plain));
            if let Some(mini) = mini {
                let (columns, rows) = scale.size((mini.width, mini.height));
                let frame = Area { width: columns + 2, height: rows + 2, ..place };
                canvas.frame(frame, canvas.tone(Tone::Plain), true);
                well::mini(canvas, frame.inset(1, 1), mini, scale, self.look);
            }
        }
    }

    /// Players stand left to right in the order that their pieces arrive.
    fn shared(&self, canvas: &mut Canvas) -> Area {
        let (area, left, right) = self.well(canvas, self.centred_left(), 1);
        let seats = &self.board.seats;
        let (first, second) = seats.split_at(seats.len().div_ceil(2));
        for (mut strip, seats) in [(left, first), (right, second)] {
            let rows = (strip.area.height / first.len() as i32).min(14);
            for seat in seats {
                let mut part = Column { area: strip.area.take_top(rows), ..strip };
                part.area.take_bottom(1);
                part.stats(canvas, &seat.stats, 8);
                part.player(canvas, seat);
                part.area.take_top((part.area.height > 6).into());
                part.pieces(canvas, &next_label(), &seat.next, seat.slot);
                part.hold(canvas, seat);
            }
        }
        area
    }

    fn versus(&self, canvas: &mut Canvas) -> Area {
        let (board, seat) = (self.board, &self.board.seats[0]);
        if matches!(self.scale, Scale::Half | Scale::Narrow) {
            let (area, _, mut side) = self.well(canvas, 1, 1);
            side.area.width -= 1;
            side.stats(canvas, &seat.stats, COLUMN_ROWS);
            side.player(canvas, seat);
            side.hold(canvas, seat);
            side.pieces(canvas, &next_label(), &seat.next, seat.slot);
            area
        } else {
            let (area, mut left, mut right) = self.well(canvas, self.centred_left(), 0);
            right.area.take_left((right.area.width > 9).into());
            left.figures(canvas, &board.figures, 2 * seat.stats.len() as i32 + hold_rows(seat) + 4);
            left.stats(canvas, &seat.stats, COLUMN_ROWS);
            left.player(canvas, seat);
            left.skip();
            left.hold(canvas, seat);
            left.skip();
            left.callouts(canvas, &words_of(board));
            right.pieces(canvas, &next_label(), &seat.next, seat.slot);
            area
        }
    }
}

fn next_label() -> String {
    msg!("hud-next").to_uppercase()
}

/// The rows that hold's label and box need.
fn hold_rows(seat: &SeatView) -> i32 {
    if seat.hold.is_some() { seat.slot.1 + 3 } else { 0 }
}
