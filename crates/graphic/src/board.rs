//! One large well, with its motion and all that stands beside and under it.

use fourfall_ui::{Align, Rect};
use fourfall_view::{Banner, Board, Stat, Tone};
use fourfall_words::msg;

use crate::shape::Rgba;
use crate::stage::{Light, Stage};
use crate::strip::Strip;
use crate::typeface::Type;
use crate::well::Placed;
use crate::writing::SMALLEST;
use crate::{motion, versus};

/// How large a board's parts are.
#[derive(Clone, Copy)]
pub struct Measures {
    pub cell: f32,
    /// The width beside each wall.
    pub side: f32,
    /// The height under the floor.
    pub under: f32,
    /// There is room beside it only for pieces.
    pub is_slim: bool,
}

/// Returns what is between the walls, when they are at rest.
pub fn draw(stage: &mut Stage, mut room: Rect, board: &Board, measures: Measures) -> Rect {
    let Measures { cell, side, under, is_slim } = measures;
    room.take_bottom(under);
    let placed = Placed::new(stage, room, &board.well, cell);
    let inside = placed.inside;
    if !board.well.dark {
        // By the seat's colour, as the walls' turns red and back too often to paint all that again.
        let colour = if board.seats[0].name.is_some() {
            board.seats[0].colour
        } else {
            stage.palette.accent
        };
        let at = (inside.middle().0, inside.y + 0.8 * inside.height);
        stage.lights.push(Light {
            at,
            radius: 1.15 * inside.width.min(inside.height),
            colour,
            strength: 0.14,
        });
    }
    let gap = if is_slim { 0.16 * cell + 4.0 } else { (0.7 * cell).clamp(12.0, 22.0) };
    let meter_gap = if board.incoming.is_some() { gap.max(0.62 * cell) + 2.0 } else { gap };
    // Beside a short well the strips keep a useful height.
    let height = inside.height.max(room.height.min(if is_slim { 240.0 } else { 420.0 }));
    // They end above any figures, which may be wider than the well.
    let floor = if board.figures.is_empty() { room.bottom() } else { inside.bottom() };
    let y = (inside.middle().1 - height / 2.0).min(floor - height).max(room.y);
    let beside = Rect { y, height: height.min(floor - y), ..inside };
    let strip = |x, width, align| Strip {
        room: Rect { x, width, ..beside },
        align,
        well: &board.well,
        cell,
    };
    let left = strip(inside.x - side + 2.0, side - meter_gap - 2.0, Align::End);
    let right = strip(inside.right() + gap, side - gap - 2.0, Align::Start);
    well(stage, placed, board, side);
    let has_callouts = match &board.seats[..] {
        [_] => beside_one(stage, board, left, right, is_slim),
        _ => beside_several(stage, board, left, right),
    };
    let below = Rect { y: inside.bottom() + 0.2 * cell, height: under - 0.1 * cell, ..inside };
    underneath(stage, below, board, side, !has_callouts);
    inside
}

fn well(stage: &mut Stage, rest: Placed, board: &Board, reach: f32) {
    let (moving, cell) = (&board.motion, rest.cell);
    let inside = stage.snapped(rest.inside.moved(moving.offset.0 * cell, moving.offset.1 * cell));
    let placed = Placed { inside, ..rest };
    placed.ground(stage, board.peril);
    if let Some(age) = moving.triumph {
        motion::triumph(stage, inside.middle(), 0.55 * inside.height, age, moving.strength);
    }
    for trail in &moving.trails {
        motion::trail(stage, placed, trail, moving.strength);
    }
    placed.cells(stage, moving.sunk);
    for burst in &moving.bursts {
        motion::burst(stage, placed, burst, reach, moving.strength);
    }
    if let Some(incoming) = board.incoming {
        let top = versus::meter(stage, inside, incoming, cell);
        if let Some(age) = moving.cancel {
            motion::pop(stage, top, 1.4 * cell, stage.palette.gold, age);
        }
    }
}

/// This and the next return whether they had room for the callouts.
fn beside_one(
    stage: &mut Stage,
    board: &Board,
    mut left: Strip,
    mut right: Strip,
    is_slim: bool,
) -> bool {
    let seat = &board.seats[0];
    let is_alone = seat.name.is_none();
    let stats: Vec<Stat> = seat.stats.iter().filter(|stat| !stat.is_aside).cloned().collect();
    left.player(stage, seat);
    left.hold(stage, seat, 0.3);
    right.pieces(
        stage,
        &msg!("hud-next"),
        &seat.next,
        seat.slot,
        if is_slim || !is_alone { 0.75 } else { 0.62 },
    );
    if is_alone && !is_slim {
        right.scores(stage, &board.scores);
        // Above the rows in which most clears throw their sparks.
        left.room.take_bottom((left.room.height - 400.0).clamp(0.0, 3.0 * left.cell));
        left.stats(stage, &board.progress, 0.5);
    } else if is_slim {
        left.stats(stage, &stats, 0.7);
    } else {
        let (first, rest) = stats.split_at(stats.len().min(2));
        right.room.height = right.room.height.min(first.len() as f32 * 62.0);
        right.stats(stage, first, 1.0);
        left.stats(stage, rest, 0.3);
    }
    right.table(stage, board.table.as_ref());
    if !is_slim {
        left.callouts(stage, board);
    }
    !is_slim
}

/// Players stand left to right in the order that their pieces arrive.
fn beside_several(stage: &mut Stage, board: &Board, left: Strip, right: Strip) -> bool {
    let (first, second) = board.seats.split_at(board.seats.len().div_ceil(2));
    for (mut strip, seats) in [(left, first), (right, second)] {
        let height = (strip.room.height / first.len() as f32).min(440.0);
        for seat in seats {
            let mut part = Strip { room: strip.room.take_top(height), ..strip };
            part.room.take_bottom(12.0);
            part.stats(stage, &seat.stats, 0.2);
            part.player(stage, seat);
            part.pieces(
                stage,
                &msg!("hud-next"),
                &seat.next,
                seat.slot,
                if seat.hold.is_some() { 0.62 } else { 1.0 },
            );
            part.hold(stage, seat, 1.0);
        }
    }
    false
}

/// The bar of the goal, and a row of figures or, if they have no other place, the callouts.
fn underneath(stage: &mut Stage, mut room: Rect, board: &Board, side: f32, takes_callouts: bool) {
    let scale = (room.height / 40.0).min(1.0);
    let bar = room.take_top(12.0 * scale).centre(room.width, 5.0 * scale).moved(0.0, 2.0);
    if let Some(done) = board.goal {
        stage.fill(bar, 3.0, stage.ink(0.14));
        stage.fill(Rect { width: bar.width * done, ..bar }, 3.0, stage.palette.accent);
    }
    let wide = room.inset(4.0 - side, 0.0);
    let mut words: Vec<(String, Type)> = Vec::new();
    if takes_callouts {
        let style = |tone| Type::SHOUT.sized(20.0 * scale.max(0.75)).toned(tone);
        let all = board
            .callouts
            .iter()
            .filter(|callout| callout.tone != Tone::Dim)
            .chain(board.badges.iter().map(|(badge, _)| badge));
        words.extend(all.map(|callout| {
            (callout.short.clone().unwrap_or(callout.text.clone()), style(callout.tone))
        }));
        words.extend(board.spike_words().map(|spike| (spike, style(Tone::Gold))));
        if board.danger {
            words.insert(0, (msg!("hud-danger"), style(Tone::Warning)));
        }
    }
    if words.is_empty() {
        return figures(stage, room, wide, &board.figures, scale);
    }
    let needs = |(text, style): &(String, Type)| stage.least_width(text, *style) + 12.0;
    while words.iter().map(needs).sum::<f32>() > wide.width && words.pop().is_some() {}
    let least: Vec<f32> = words.iter().map(needs).collect();
    let more: Vec<f32> = (words.iter().zip(&least))
        .map(|((text, style), least)| stage.measure(text, *style) + 12.0 - least)
        .collect();
    let (all_least, all_more) = (least.iter().sum::<f32>(), more.iter().sum::<f32>());
    let share = ((wide.width - all_least) / all_more.max(1.0)).min(1.0);
    let mut row = wide.centre(all_least + share * all_more, room.height);
    for ((text, style), (least, more)) in words.iter().zip(least.iter().zip(more)) {
        stage.write(row.take_left(least + share * more).inset(3.0, 0.0), text, style.centred());
    }
}

/// As many as fit, from the left of `room` or, if they need more than that, in the middle of `wide`.
fn figures(stage: &mut Stage, room: Rect, wide: Rect, figures: &[Stat], scale: f32) {
    let row_of = |value: Type, label: Type, gap: f32| {
        // Each has room for four digits, so that none moves as another grows.
        let digits = stage.measure("00.0", value) + 4.0;
        let width = |stat: &Stat| digits + stage.measure(&stat.label, label) + gap;
        (value, label, gap, Vec::from_iter(figures.iter().map(width)))
    };
    let label = Type::LABEL.sized(SMALLEST);
    let roomy = row_of(Type::FIGURE.sized(18.0 * scale.max(0.75)), label, 18.0 * scale);
    let (value, label, gap, mut widths) = match roomy.3.iter().sum::<f32>() - roomy.2 <= wide.width
    {
        true => roomy,
        false => {
            let tight =
                |gap| row_of(Type::FIGURE.sized(12.0), Type { is_label: false, ..label }, gap);
            let spare = wide.width - tight(0.0).3.iter().sum::<f32>();
            tight((spare / figures.len() as f32).clamp(5.0, 12.0))
        }
    };
    while widths.iter().sum::<f32>() - gap > wide.width && widths.pop().is_some() {}
    let total = widths.iter().sum::<f32>() - gap;
    let mut row = if total > room.width { wide.centre(total, room.height) } else { room };
    for (stat, width) in figures.iter().zip(widths) {
        let mut place = row.take_left(width);
        let digits = width - stage.measure(&stat.label, label) - 5.0;
        // A short figure shares its spare room between its neighbours.
        let spare = (digits + 1.0 - gap - stage.measure(&stat.value, value)).max(0.0);
        let digits = digits - place.take_left((spare / 2.0).floor()).width;
        let digits = Rect { width: digits, ..place };
        let used = stage.write_first(digits, &[&stat.value], value.toned(stat.tone));
        place.take_left(used + 4.0);
        stage.write(place.moved(0.0, 1.0), &stat.label, label);
    }
}

/// Across the middle of a well.
pub fn banner(stage: &mut Stage, inside: Rect, banner: Banner) {
    let size = (inside.width.min(inside.height) * if banner.is_countdown() { 0.42 } else { 0.14 })
        .clamp(14.0, 130.0);
    let row = inside.centre(
        inside.width.max(stage.least_width(&banner.text(), Type::SHOUT) + 13.0),
        1.7 * size,
    );
    let tone =
        if matches!(banner, Banner::Winner | Banner::Finished) { Tone::Gold } else { Tone::Plain };
    if banner.is_countdown() && !stage.is_plain {
        stage.glow(row.middle(), 1.1 * size, stage.palette.accent, 0.35);
    } else {
        stage.fill(row, 0.0, Rgba::new(stage.palette.background, 0.88));
    }
    stage.write(row.inset(6.0, 0.0), &banner.text(), Type::SHOUT.sized(size).toned(tone).centred());
}
