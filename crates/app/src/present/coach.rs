//! The coach's findings, in words.

use fourfall_bot::bitboard::Style;
use fourfall_bot::coach::{Lesson, Reason, Sequel};
use fourfall_bot::solver::{Step, moves};
use fourfall_engine::{Cell, Move, Spin};
use fourfall_play::{Player, Review, Shifting, Unsupported, taught_style};
use fourfall_words::msg;

use crate::present::format::clock;
use crate::present::words;

pub fn refusal(why: Unsupported) -> String {
    match why {
        Unsupported::Darkness => msg!("coach-not-in-the-dark"),
        Unsupported::Rules => msg!("coach-not-these-rules"),
    }
}

/// The whole finding, in a sentence or two.
pub fn summary(review: &Review) -> String {
    let style = match taught_style(&review.replay.header.mode) {
        Style::Attack | Style::Combos | Style::Spins => "attack",
        Style::Quads => "quads",
        Style::Tidy => "tidy",
        Style::Dig => "dig",
    };
    let (pieces, aim) = (review.pieces(), msg!("coach-aim", style = style));
    let found = match review.lessons().len() {
        0 => msg!("coach-found-none", pieces = pieces, aim = aim),
        _ => msg!("coach-found-some", pieces = pieces, aim = aim),
    };
    let hands = hands(review).filter(|_| !review.lessons().is_empty());
    Vec::from_iter([found].into_iter().chain(hands)).join(" ")
}

/// What the advice asks of the player's hands, where that depends on how they played.
pub fn hands(review: &Review) -> Option<String> {
    Some(match review.shifting()? {
        Shifting::Taps(taps) => msg!("coach-for-taps", taps = format!("{taps:.1}")),
        Shifting::Das => msg!("coach-for-das"),
    })
}

/// `Piece 23 at 0:41`, with whose it was if several are reviewed.
pub fn title(review: &Review, Lesson { turn, .. }: &Lesson) -> String {
    let (number, time) = (turn.number, clock(turn.at));
    let piece = match review.has_several_players() {
        true => msg!(
            "coach-players-piece",
            player = seat(review, turn.player),
            number = number,
            time = time
        ),
        false => msg!("coach-piece", number = number, time = time),
    };
    match review.round_at(turn.at) {
        Some(round) => msg!("coach-piece-in-round", piece = piece, round = round),
        None => piece,
    }
}

pub fn seat(review: &Review, player: usize) -> String {
    words::seat(&review.replay.header.mode, Player(player))
}

fn columns(cells: impl Iterator<Item = Cell> + Clone) -> String {
    let numbers = cells.map(|cell| cell.col + 1);
    match (numbers.clone().min().unwrap_or(0), numbers.max().unwrap_or(0)) {
        (first, last) if first == last => msg!("coach-column", column = first),
        (first, last) => msg!("coach-columns", first = first, last = last),
    }
}

/// A few words for a list.
pub fn headline(lesson: &Lesson) -> String {
    match lesson.reason {
        Reason::MissedFinish | Reason::MissedPerfect { .. } => lesson.reason.headline(),
        _ if lesson.is_misdrop => msg!("coach-misdrop"),
        Reason::MadeHole { column, .. } => msg!("coach-hole", column = column),
        other => other.headline(),
    }
}

/// What was wrong, in sentences.
pub fn reason(lesson: &Lesson) -> String {
    match lesson.reason.to_string() {
        reason if lesson.is_misdrop => msg!("coach-misdrop-reason", reason = reason),
        reason => reason,
    }
}

/// How the better line goes on; empty if it does not.
pub fn then(lesson: &Lesson) -> String {
    if lesson.then.is_empty() {
        return String::new();
    }
    let each = lesson.then.iter().map(|Sequel { placement, held, tucked, .. }| {
        let (piece, columns) =
            (placement.kind.letter().to_string(), columns(placement.cells().into_iter()));
        let columns = match tucked {
            true => msg!("coach-tucked-into", columns = columns),
            false => msg!("coach-in", columns = columns),
        };
        match held {
            true => msg!("coach-placement-held", piece = piece, columns = columns),
            false => msg!("coach-placement", piece = piece, columns = columns),
        }
    });
    msg!("coach-then", placements = fourfall_words::list(each))
}

/// By the moves that its puzzle shows, with time standing still.
fn way_to_tuck(lesson: &Lesson) -> &'static str {
    let game = lesson.turn.alone();
    let keys = moves(&game, Step::to(&game, lesson.line()[0]).as_slice());
    let is_turn = |own: &Move| matches!(own, Move::Cw | Move::Ccw | Move::Half);
    let mut late = keys.iter().skip_while(|own| !matches!(own, Move::Down | Move::Sonic));
    if late.any(is_turn) {
        "turn"
    } else if keys.iter().any(is_turn) {
        "turned-slide"
    } else {
        "slide"
    }
}

/// What to do instead.
pub fn advice(lesson: &Lesson) -> String {
    let lock = lesson.better.lock;
    let columns = columns(lock.piece.cells());
    let piece = lesson.turn.game.rules().pieces[lock.piece.kind()].letter.to_string();
    let how = match lock.spin {
        Spin::None if !lock.tucked => "drop",
        Spin::None => way_to_tuck(lesson),
        _ => "spin",
    };
    let advice = match lesson.better.held {
        true => msg!("coach-advice-held", how = how, piece = piece, columns = columns),
        false => msg!("coach-advice", how = how, piece = piece, columns = columns),
    };
    format!("{advice} {}", lesson.aside).trim_end().into()
}
