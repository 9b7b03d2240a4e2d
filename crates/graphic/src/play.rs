//! A game: its wells as large as they fit, with what stands around them.

use fourfall_ui::View;
use fourfall_view::{Board, Hint, Intent, Play, Stat, Tone};

use crate::board::{self, Measures};
use crate::pointer::Pointer;
use crate::rect::Rect;
use crate::region::Target;
use crate::stage::{Stage, TARGET};
use crate::versus::{self, Crowd};
use crate::writing::{Align, Type};
use crate::{brief, dialog, frame, lists, touch, well};

/// The cells beside each wall, and the fewest units: where there is room for words, and where not.
const WIDE_SIDE: (f32, f32) = (5.6, 96.0);
const SLIM_SIDE: (f32, f32) = (2.3, 44.0);
/// The width that a list of keys needs in a corner.
const KEY_LIST: f32 = 190.0;

pub fn draw(stage: &mut Stage, view: &View, play: &Play, pointer: &Pointer) {
    let (screen, first, is_replay) = (stage.screen(), &play.boards[0], play.progress.is_some());
    let is_alone = play.boards.len() + play.thumbnails.len() == 1 && first.seats.len() == 1;
    let mut room = if stage.is_small() { screen.inset(2.0, 3.0) } else { screen.inset(16.0, 10.0) };
    if first.well.above == 0 && is_alone && !stage.is_small() {
        room.take_top(22.0);
    }
    let roomy = measure(stage, first, room, None);
    let corner = (room.width - well::size(&first.well, roomy.cell).0) / 2.0 - roomy.side;
    let has_corner =
        is_alone && !is_replay && !stage.is_touch && corner >= KEY_LIST && play.brief.is_none();
    if let Some(progress) = play.progress {
        replay_bar(stage, &mut room, view, progress);
    } else if stage.is_touch {
        touch::draw(stage, &mut room, play, view.shell.touch, pointer);
    } else if !(has_corner || play.brief.is_some() && brief::has_panel(stage)) {
        frame::hint_row(stage, room.take_bottom(TARGET - 8.0).inset(0.0, -4.0), &view.hints);
    }
    if let Some(advice) = &play.advice {
        stage.write(room.take_bottom(26.0), advice, Type::BOLD.toned(Tone::Gold).centred());
    }
    if let Some(own) = &play.brief {
        brief::draw(stage, &mut room, play, own, &view.hints);
    }
    let is_slim =
        Some(stage.is_narrow() || measure(stage, first, room, None).is_slim).filter(|_| is_alone);
    if play.brief.is_none() && (is_slim != Some(false) || is_replay) {
        // On a phone that lies on its side, there is room over the left thumb.
        let mut corner = Rect {
            x: 4.0,
            y: if play.aids.is_empty() { 6.0 } else { 56.0 },
            width: room.x - 8.0,
            height: 70.0,
        };
        heading(
            stage,
            if corner.width > 100.0 { &mut corner } else { &mut room },
            play,
            is_slim == Some(true),
        );
    }
    let places = boards(stage, room, play, is_slim);
    let own =
        places.iter().find(|(player, _)| *player == first.player).map_or(room, |place| place.1);
    if stage.is_touch && stage.is_narrow() && first.well.width > 20 && own.y > room.y + 30.0 {
        let advice = Type::SMALL.centred();
        stage.write({ room }.take_top(24.0), "Turn your phone for a larger well", advice);
    }
    if has_corner {
        let mut side = Rect { x: room.x + 12.0, width: corner - 12.0, ..room };
        stage.write(
            side.take_top(52.0).inset(8.0, 0.0),
            &play.title,
            Type::BOLD.sized(18.0).toned(Tone::Dim),
        );
        key_list(stage, side, &view.hints);
    }
    if stage.is_touch && !is_replay {
        touch::corners(stage, play);
    }
    if is_alone && !is_replay && !play.status.is_empty() {
        stage.chip(
            Rect { height: 28.0, ..own.inset(-60.0, 0.0) },
            &play.status.concat(),
            Tone::Gold,
            Align::Centre,
        );
    }
    if let Some(dialog) = &play.dialog {
        dialog::draw(stage, dialog, Some(own).filter(|_| is_alone), play.brief.is_some());
    }
    if let Some(dialog) = &view.around.dialog {
        crate::tree::draw_dialog(stage, dialog);
    }
    if let Some(notice) = &view.notice {
        frame::notice(stage, &mut screen.inset(TARGET + 12.0, 0.0), notice, true);
    }
}

/// For one board in `room`. Unless it is told, it works out whether the board `is_slim`.
fn measure(stage: &Stage, board: &Board, room: Rect, is_slim: Option<bool>) -> Measures {
    let under = if room.height < 480.0 { 26.0 } else { 42.0 };
    let with = |(cells, least): (f32, f32), is_slim| {
        let across = well::size(&board.well, 1.0).0;
        let width = (room.width - 2.0 * least).min(room.width * across / (across + 2.0 * cells));
        let cell = well::cell_size(stage, &board.well, width, room.height - under);
        let spare = (room.width - board.well.width as f32 * cell) / 2.0;
        Measures {
            cell,
            side: spare.min(if is_slim { (4.0 * cell).max(60.0) } else { 6.6 * cell.max(22.0) }),
            under,
            is_slim,
        }
    };
    let (wide, slim) = (with(WIDE_SIDE, false), with(SLIM_SIDE, true));
    if is_slim.unwrap_or(wide.cell < 0.85 * slim.cell && room.width < 700.0) { slim } else { wide }
}

/// Returns each well's player, and what is between its walls.
fn boards(
    stage: &mut Stage,
    mut room: Rect,
    play: &Play,
    is_slim: Option<bool>,
) -> Vec<(usize, Rect)> {
    let mut boards: Vec<&Board> = play.boards.iter().collect();
    let mut places = crowd(stage, &mut room, play);
    if room.width < 560.0
        && let Some(index) = boards.iter().position(|board| board.minor)
    {
        let small = boards.remove(index);
        places.push((small.player, minor(stage, room.take_right(0.23 * room.width), small)));
    }
    let count = boards.len();
    let measures =
        measure(stage, boards[0], Rect { width: room.width / count as f32, ..room }, is_slim);
    let each = boards[0].well.width as f32 * measures.cell + 2.0 * measures.side;
    for (share, own) in
        room.centre(each * count as f32, room.height).columns(count, 0.0).zip(boards)
    {
        let inside = board::draw(stage, share, own, measures);
        places.push((own.player, inside));
        if let Some(banner) = own.banner.filter(|_| play.dialog.is_none()) {
            board::banner(stage, inside, banner);
        }
    }
    for &flight in &play.flights {
        versus::flight(stage, flight, &places);
    }
    places
}

/// Draws the thumbnails at the right of `room`, and leaves it what the large wells need.
fn crowd(stage: &mut Stage, room: &mut Rect, play: &Play) -> Vec<(usize, Rect)> {
    let first = &play.boards[0].well;
    let tallest = well::cell_size(stage, first, room.width, room.height - 42.0);
    let each = well::size(first, tallest).0 + 2.0 * WIDE_SIDE.0 * tallest;
    let large = (play.boards.len() as f32 * each)
        .min(if stage.is_narrow() { 0.72 } else { 0.66 } * room.width);
    let spare = Rect { width: room.width - large, ..*room };
    let Some(crowd) = Crowd::fit(stage, &play.thumbnails, spare, 0.6 * tallest) else {
        return Vec::new();
    };
    *room = room.centre(large + crowd.width(), room.height);
    crowd.draw(stage, room.take_right(crowd.width()), &play.thumbnails, first.skin)
}

/// With only its name and its meter.
fn minor(stage: &mut Stage, room: Rect, board: &Board) -> Rect {
    let seat = &board.seats[0];
    let cell = well::cell_size(stage, &board.well, 0.86 * room.width, room.height - 40.0);
    let inside = well::draw(stage, room, &board.well, cell);
    let ending = board.banner.filter(|banner| !banner.is_countdown()).map(|banner| banner.text());
    let style = Type::BOLD.sized(12.0).centred().toned(Tone::Own(seat.colour));
    let under = Rect { y: inside.bottom() + 4.0, height: 18.0, ..room };
    stage.write(under, &ending.or(seat.name.clone()).unwrap_or_default(), style);
    versus::meter(stage, inside, board.incoming.unwrap_or_default(), cell);
    inside
}

/// The line about the whole game or, `for_one` whose well has no room beside it, their figures.
fn heading(stage: &mut Stage, room: &mut Rect, play: &Play, for_one: bool) {
    let has_buttons = stage.is_touch && play.progress.is_none();
    let is_tall = for_one || play.wins.is_some() || has_buttons && room.width < room.height;
    let mut row = room
        .take_top(if is_tall { 52.0 } else { 28.0 })
        .inset(0.0, if is_tall { 2.0 } else { 0.0 });
    if has_buttons && stage.screen().width < stage.screen().height {
        row.take_left(if play.aids.is_empty() { TARGET + 8.0 } else { 2.0 * TARGET + 20.0 });
        row.take_right(TARGET + 8.0);
    }
    let mut lines = [String::new(), play.status.join("  ·  ")];
    if for_one {
        let board = &play.boards[0];
        let mut stats = board.scores.iter().filter(|stat| !stat.is_aside).chain(&board.progress);
        let words = |stat: &Stat| {
            if stat.ticks { stat.value.clone() } else { format!("{} {}", stat.label, stat.value) }
        };
        lines[0] = stats.next().map(|stat| stat.value.clone()).unwrap_or_default();
        if play.progress.is_none() {
            lines[1] = stats.map(words).collect::<Vec<_>>().join("  ·  ");
        }
    }
    if let Some([(left, left_colour), (right, right_colour)]) = play.wins {
        let mut middle = row.centre(row.width.min(250.0), row.height);
        let (style, side) = (Type::FIGURE.sized(38.0).centred(), 0.18 * middle.width);
        stage.write(middle.take_left(side), &left.to_string(), style.toned(Tone::Own(left_colour)));
        stage.write(
            middle.take_right(side),
            &right.to_string(),
            style.toned(Tone::Own(right_colour)),
        );
        let (caption, rest) = play.status.split_at(play.status.len().min(1));
        let caption_row = middle.take_top(if rest.is_empty() { 48.0 } else { 24.0 });
        stage.write(
            caption_row.moved(0.0, 2.0),
            &caption.concat(),
            Type::BOLD.sized(12.0).toned(Tone::Dim).centred(),
        );
        stage.write(middle.moved(0.0, -2.0), &rest.join("  ·  "), Type::BOLD.centred());
    } else if for_one {
        stage.write(row.take_top(30.0), &lines[0], Type::FIGURE.sized(26.0).centred());
        let style = Type::BOLD.sized(13.0).toned(Tone::Dim).centred();
        match row.width < 200.0 && stage.screen().width > stage.screen().height {
            true => stage.paragraph(Rect { height: 40.0, ..row }, &lines[1], style),
            false => _ = stage.write(row, &lines[1], style),
        }
    } else {
        stage.write(row, &lines[1], Type::BOLD.sized(18.0).centred());
    }
}

fn replay_bar(stage: &mut Stage, room: &mut Rect, view: &View, progress: u32) {
    let mut under = room.inset(12.0, 0.0);
    let hints: Vec<Hint> = view
        .hints
        .iter()
        .filter(|hint| !stage.is_touch || hint.intent() != Some(Intent::Back))
        .cloned()
        .collect();
    frame::hints(stage, &mut under, &hints);
    let mut bar = under.take_bottom(TARGET);
    if stage.is_touch {
        frame::back(stage, bar.take_left(TARGET));
        bar.take_left(16.0);
    }
    lists::slider(stage, bar, progress as f32 / 1000.0);
    stage.target(bar, Target::Slide(Intent::Scrub(0)));
    room.height = under.height + 8.0;
}

/// At the bottom of `room`. The last, which is the way out, is as large as any target.
fn key_list(stage: &mut Stage, mut room: Rect, hints: &[Hint]) {
    for (index, hint) in hints.iter().rev().enumerate() {
        stage.hint(room.take_bottom(if index == 0 { TARGET } else { 30.0 }), hint);
    }
}
