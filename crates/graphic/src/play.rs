//! A game: its wells as large as they fit, with what stands around them.

use fourfall_ui::{Node, Rect, Role, View, small, words};
use fourfall_view::{Board, Hint, Play, Tone};
use fourfall_words::msg;

use crate::board::{self, Measures};
use crate::pointer::Pointer;
use crate::stage::{Stage, TARGET};
use crate::typeface::Type;
use crate::versus::{self, Crowd};
use crate::{brief, game_dialog, heading, hints, touch, tree, well};

/// The cells beside each wall, and the fewest units: where there is room for words, and where not.
const WIDE_SIDE: (f32, f32) = (5.6, 96.0);
const SLIM_SIDE: (f32, f32) = (2.3, 44.0);
/// The width that a list of keys needs in a corner.
const KEY_LIST: f32 = 190.0;

pub fn draw(stage: &mut Stage, view: &View, play: &Play, pointer: &Pointer) {
    let (screen, first, around) = (stage.screen(), &play.boards[0], &view.around);
    let is_alone = play.boards.len() + play.thumbnails.len() == 1 && first.seats.len() == 1;
    let mut room =
        if stage.medium.is_small() { screen.inset(2.0, 3.0) } else { screen.inset(16.0, 10.0) };
    if first.well.above == 0 && is_alone && !stage.medium.is_small() {
        room.take_top(22.0);
    }
    let roomy = measure(stage, first, room, None);
    let corner = (room.width - well::size(&first.well, roomy.cell).0) / 2.0 - roomy.side;
    let is_bare = around.bar.is_none() && around.brief.is_none();
    let has_corner = is_alone && is_bare && !stage.is_touch && corner >= KEY_LIST;
    if let Some(bar) = &around.bar {
        replay_bar(stage, &mut room, bar, &view.hints);
    } else if stage.is_touch {
        touch::draw(stage, &mut room, view, play, pointer);
    } else if !(has_corner || around.brief.is_some() && brief::has_panel(stage)) {
        hints::row(stage, &mut room, &view.hints);
    }
    let mut advice_room = room;
    match (&around.brief, &play.advice) {
        (Some(brief), _) => brief::draw(stage, &mut room, play, brief, view),
        (None, Some(_)) => _ = room.take_bottom(heading::ADVICE),
        (None, None) => {}
    }
    let is_slim = Some(stage.medium.is_narrow() || measure(stage, first, room, None).is_slim)
        .filter(|_| is_alone);
    if around.brief.is_none() && is_slim != Some(false) {
        // On a phone that lies on its side, there is room over the left thumb.
        let y = if play.aids.is_empty() { 6.0 } else { 56.0 };
        let mut corner = Rect { x: 8.0, y, width: room.x - 12.0, height: 70.0 };
        let place = if corner.width > 100.0 { &mut corner } else { &mut room };
        heading::draw(stage, place, play, is_slim == Some(true));
    }
    let places = boards(stage, room, play, is_slim, around.dialog.is_none());
    let first_well =
        places.iter().find(|(player, _)| *player == first.player).map_or(room, |place| place.1);
    // The strips beside a short well reach above it.
    let is_free = first_well.bottom() - (1.1 * first_well.height).max(240.0) > room.y + 42.0;
    if stage.is_touch && is_free && gains_by_turning(stage, first, first_well) {
        tree::draw_within(
            stage,
            &small(msg!("play-turn-phone")).centred(),
            { room }.take_top(42.0),
        );
    }
    if has_corner {
        let mut side = Rect { x: room.x + 20.0, width: corner - 20.0, ..room };
        let title = side.take_top(52.0);
        stage.write(title, &play.title, Type::BOLD.sized(18.0).toned(Tone::Dim));
        hints::list(stage, &mut side, &view.hints);
    }
    if let Some(advice) = play.advice.as_ref().filter(|_| around.brief.is_none()) {
        heading::advice(stage, &mut advice_room, advice);
    }
    if stage.is_touch {
        touch::corners(stage, play);
    }
    if is_alone && !play.status.is_empty() {
        let width = first_well.width.max(130.0);
        heading::over_the_top(
            stage,
            first_well.centre(width, first_well.height),
            &play.status.concat(),
        );
    }
    if let Some(dialog) = &around.dialog {
        let well = Some(first_well).filter(|_| is_alone);
        game_dialog::draw(stage, dialog, play, well, around.brief.is_some());
    }
    if let Some(notice) = &view.notice {
        let mut room =
            screen.inset(if stage.medium.is_narrow() { 6.0 } else { TARGET + 12.0 }, 0.0);
        room.take_top(if stage.medium.is_narrow() { TARGET + 6.0 } else { 0.0 });
        self::notice(stage, room, notice, around.dialog.is_none());
    }
}

fn notice(stage: &mut Stage, mut room: Rect, text: &str, at_top: bool) {
    let width =
        room.width.min(stage.medium.text_width(text, stage.medium.style(Role::Notice)) + 30.0);
    let notice = words(text, Role::Notice);
    let height = tree::height_of(stage, &notice, width);
    let strip = if at_top { room.take_top(height + 12.0) } else { room.take_bottom(height + 12.0) };
    tree::draw_within(stage, &notice, strip.centre(width, height));
}

/// Whether a phone on its side would show `board` much larger than it is, at `inside`.
fn gains_by_turning(stage: &Stage, board: &Board, inside: Rect) -> bool {
    let (screen, (across, down)) = (stage.screen(), well::size(&board.well, 1.0));
    let width = screen.height - 2.0 * (touch::NARROWEST_PAD + SLIM_SIDE.1);
    let turned = (width / across).min((screen.width - 60.0) / down);
    screen.width < screen.height && turned >= 1.25 * inside.width / board.well.width as f32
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
    has_banners: bool,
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
        if let Some(banner) = own.banner.filter(|_| has_banners) {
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
        .min(if stage.medium.is_narrow() { 0.72 } else { 0.66 } * room.width);
    let spare = Rect { width: room.width - large, ..*room };
    let Some(crowd) = Crowd::fit(stage, &play.thumbnails, spare, 0.6 * tallest) else {
        return Vec::new();
    };
    *room = room.centre(large + crowd.width(), room.height);
    crowd.draw(stage, room.take_right(crowd.width()), &play.thumbnails, first.skin)
}

/// With only its name, a computer's level and its meter.
fn minor(stage: &mut Stage, room: Rect, board: &Board) -> Rect {
    let seat = &board.seats[0];
    let cell = well::cell_size(stage, &board.well, 0.86 * room.width, room.height - 40.0);
    let inside = well::draw(stage, room, &board.well, cell);
    let ending = board.banner.filter(|banner| !banner.is_countdown()).map(|banner| banner.text());
    let style = Type::BOLD.sized(12.0).centred().toned(Tone::Own(seat.colour));
    let under = Rect { y: inside.bottom() + 4.0, height: 18.0, ..room.inset(3.0, 0.0) };
    let names = seat.names().map(String::from);
    stage.write_first(under, &Vec::from_iter(ending.into_iter().chain(names)), style);
    let lower = Rect { y: under.bottom(), height: 14.0, ..under };
    if let [level] = &seat.keys[..]
        && lower.bottom() <= room.bottom()
    {
        stage.write_first(lower, &[level], Type::SMALL.sized(11.0).centred());
    }
    versus::meter(stage, inside, board.incoming.unwrap_or_default(), cell);
    inside
}

/// Takes its room from the bottom of `room`, with a row for the keys where those are used.
fn replay_bar(stage: &mut Stage, room: &mut Rect, bar: &Node, hints: &[Hint]) {
    if !stage.is_touch {
        hints::row(stage, room, hints);
    }
    let width = (room.width - 12.0).min(1000.0);
    let height = tree::height_of(stage, bar, width);
    tree::draw_within(stage, bar, room.take_bottom(height + 4.0).centre(width, height));
}
