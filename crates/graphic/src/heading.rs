//! The lines over and under a game. They wrap, and are never cut.

use fourfall_ui::Rect;
use fourfall_view::{Play, Stat, Tone};

use crate::stage::Stage;
use crate::touch;
use crate::typeface::Type;
use crate::writing::SMALLEST;

/// The height of a line of advice, or of two in small type.
pub const ADVICE: f32 = 29.0;
const BETWEEN: &str = "  ·  ";

/// `parts` on one line, in smaller type if they must, or else on as few as they fit.
fn packed(stage: &mut Stage, parts: &[String], width: f32, style: Type) -> (Vec<String>, Type) {
    let whole = parts.join(BETWEEN);
    if stage.measure(&whole, style.sized((style.size - 2.0).clamp(SMALLEST, 13.0))) <= width {
        return (vec![whole], style);
    }
    let (style, mut lines) = (style.sized(SMALLEST + 1.0), Vec::<String>::new());
    for part in parts {
        let longer = lines.last().map(|last| [last.as_str(), part].join(BETWEEN));
        match longer.filter(|longer| stage.measure(longer, style) <= width) {
            Some(longer) => *lines.last_mut().expect("it has been made longer") = longer,
            None => lines.extend(stage.wrap(part, width, style).into_iter().map(String::from)),
        }
    }
    (lines, style)
}

/// In the middle of `row`, or down from its top if they need more. Returns how much more.
fn write_parts(stage: &mut Stage, row: Rect, parts: &[String], style: Type) -> f32 {
    let (lines, style) = packed(stage, parts, row.width, style);
    let each = 1.2 * style.size;
    let height = each * lines.len() as f32;
    let mut rest = Rect { y: row.y + (row.height - height).max(0.0) / 2.0, ..row };
    for line in &lines {
        stage.write(rest.take_top(each), line, style);
    }
    (height - row.height).max(0.0)
}

/// The line about the whole game or, `for_one` whose well has no room beside it, their figures.
pub fn draw(stage: &mut Stage, room: &mut Rect, play: &Play, for_one: bool) {
    let has_corners = stage.is_touch && room.x < 10.0 && room.width > 200.0;
    let is_tall = for_one || play.wins.is_some() || has_corners;
    let mut row = room.take_top(if is_tall { 52.0 } else { 28.0 }).inset(0.0, 2.0);
    if has_corners {
        touch::leave_corners(stage, &mut row, play);
    }
    let dim = Type::BOLD.sized(13.0).toned(Tone::Dim).centred();
    let more = if let Some([(left, left_colour), (right, right_colour)]) = play.wins {
        let mut middle = row.centre(row.width.min(250.0), row.height);
        let (style, side) = (Type::FIGURE.sized(38.0).centred(), 0.18 * middle.width);
        stage.write(middle.take_left(side), &left.to_string(), style.toned(Tone::Own(left_colour)));
        let style = style.toned(Tone::Own(right_colour));
        stage.write(middle.take_right(side), &right.to_string(), style);
        middle = middle.inset(6.0, 0.0);
        let (caption, rest) = play.status.split_at(play.status.len().min(1));
        let upper = middle.take_top(if rest.is_empty() { 48.0 } else { 26.0 });
        let more = write_parts(stage, upper, caption, dim.sized(12.0));
        more + write_parts(stage, middle.moved(0.0, more), rest, Type::BOLD.centred())
            * f32::from(!rest.is_empty())
    } else if for_one {
        let board = &play.boards[0];
        let mut stats = board.scores.iter().filter(|stat| !stat.is_aside).chain(&board.progress);
        let words = |stat: &Stat| if stat.ticks { stat.value.clone() } else { stat.in_a_line() };
        let main = stats.next().map_or("", |stat| &stat.value);
        stage.write(row.take_top(28.0), main, Type::FIGURE.sized(26.0).centred());
        write_parts(stage, row, &Vec::from_iter(stats.map(words)), dim)
    } else {
        write_parts(stage, row, &play.status, Type::BOLD.sized(18.0).centred())
    };
    room.take_top(more);
}

/// Takes its usual room from the bottom of `room`. Any more lines lie over what is above it.
pub fn advice(stage: &mut Stage, room: &mut Rect, text: &str) {
    let row = room.take_bottom(ADVICE);
    let height = patch_height(stage, row.width, text);
    patch(stage, Rect { y: row.bottom() - height, height, ..row }, text, height > row.height);
}

/// Over the top of `room`, on a ground of its own.
pub fn over_the_top(stage: &mut Stage, room: Rect, text: &str) {
    let height = patch_height(stage, room.width, text);
    let width = room.width.min(stage.measure(text, Type::BOLD) + 24.0);
    patch(stage, Rect { height, ..room }.centre(width, height), text, true);
}

fn patch_height(stage: &mut Stage, width: f32, text: &str) -> f32 {
    let (lines, style) = packed(stage, &[text.into()], width - 12.0, Type::BOLD);
    (1.2 * style.size * lines.len() as f32).max(ADVICE)
}

fn patch(stage: &mut Stage, place: Rect, text: &str, has_ground: bool) {
    if has_ground {
        stage.fill(place, 10.0, stage.palette.background);
    }
    write_parts(
        stage,
        place.inset(6.0, 0.0),
        &[text.into()],
        Type::BOLD.toned(Tone::Gold).centred(),
    );
}
