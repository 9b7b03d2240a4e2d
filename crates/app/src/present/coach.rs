//! The coach's findings, in words.

use fourfall_bot::bitboard::Style;
use fourfall_bot::coach::{Lesson, Reason};
use fourfall_engine::{Action, Button, Cell, Spin};
use fourfall_play::{Review, Unsupported, style_for};

use crate::present::format::{clock, counted};

pub fn refusal(why: Unsupported) -> &'static str {
    match why {
        Unsupported::Darkness => {
            "The coach does not review games in the dark: it would judge by cells that you could not see."
        }
        Unsupported::Rules => {
            "The coach does not review this mode. It knows only pieces of four cells, in a well 10 wide and 20 to 22 high with one player in it."
        }
    }
}

/// The whole finding, in a sentence or two.
pub fn summary(review: &Review) -> String {
    let pieces = counted(review.pieces(), "piece");
    let goal = match style_for(&review.replay.header.mode) {
        Style::Attack | Style::Spins | Style::Slots => "spins, quads and chains",
        Style::Quads => "clearing four rows at once",
        Style::Tidy => "a clean stack",
        Style::Dig => "digging down",
    };
    match review.lessons().len() {
        0 => format!(
            "The coach looked at {pieces}, aiming for {goal}, and none was much worse than its own choice."
        ),
        _ => format!("The coach looked at {pieces}, aiming for {goal}. These cost most."),
    }
}

/// `Piece 23 at 0:41`, with whose it was if several are reviewed.
pub fn title(review: &Review, Lesson { turn, .. }: &Lesson) -> String {
    let (number, time) = (turn.number, clock(turn.at));
    let piece = match review.has_several_players() {
        true => format!("P{}, piece {number} at {time}", turn.player + 1),
        false => format!("Piece {number} at {time}"),
    };
    match review.round_at(turn.at) {
        Some(round) => format!("{piece}, round {round}"),
        None => piece,
    }
}

fn columns(cells: impl Iterator<Item = Cell> + Clone) -> String {
    let numbers = cells.map(|cell| cell.col + 1);
    match (numbers.clone().min().unwrap_or(0), numbers.max().unwrap_or(0)) {
        (first, last) if first == last => format!("column {first}"),
        (first, last) => format!("columns {first} to {last}"),
    }
}

/// A few words for a list.
pub fn headline(lesson: &Lesson) -> String {
    match lesson.reason {
        Reason::MissedFinish | Reason::MissedPerfect { .. } => lesson.reason.headline(),
        _ if lesson.is_misdrop => "Misdrop".into(),
        Reason::MadeHole { column, .. } => format!("Hole in column {column}"),
        other => other.headline(),
    }
}

/// What was wrong, in sentences.
pub fn reason(lesson: &Lesson) -> String {
    format!(
        "{}{}",
        if lesson.is_misdrop { "A misdrop, one column off. " } else { "" },
        lesson.reason
    )
}

/// How the better line goes on; empty if it does not.
pub fn then(lesson: &Lesson) -> String {
    let each: Vec<String> = lesson
        .then
        .iter()
        .map(|own| format!("{} in {}", own.kind.letter(), columns(own.cells().into_iter())))
        .collect();
    if each.is_empty() { String::new() } else { format!("Then {}.", each.join(", ")) }
}

/// What to do instead.
pub fn advice(lesson: &Lesson) -> String {
    let lock = lesson.better.lock;
    let columns = columns(lock.piece.cells());
    let presses = lesson.better.inputs.iter().filter_map(|input| match input.action {
        Action::Press(button) => Some(button),
        _ => None,
    });
    let turns_late = presses
        .skip_while(|&button| button != Button::Soft)
        .any(|button| matches!(button, Button::Cw | Button::Ccw | Button::Half));
    let letter = lesson.turn.game.rules().pieces[lock.piece.kind()].letter;
    let how = match lock.spin {
        Spin::None if !lock.tucked => format!("drop the {letter}"),
        Spin::None if turns_late => format!("lower the {letter} and turn it"),
        Spin::None => format!("lower the {letter} and slide it"),
        _ => format!("spin the {letter}"),
    };
    let hold = if lesson.better.held { "hold, then " } else { "" };
    format!("Better: {hold}{how} into {columns}. {}", lesson.aside).trim_end().into()
}
