//! The coach's findings, in words.

use fourfall_bot::bitboard::Style;
use fourfall_bot::coach::{Grade, Lesson, Purpose, Reason, Sequel};
use fourfall_bot::solver::{Step, moves};
use fourfall_engine::{Cell, Move, Spin};
use fourfall_play::{Player, Review, Shifting, Unsupported, taught_style};
use fourfall_view::Tone;
use fourfall_words::msg;

use crate::present::format::clock;
use crate::present::{decor, words};

pub fn refusal(why: Unsupported) -> String {
    match why {
        Unsupported::Darkness => msg!("coach-not-in-the-dark"),
        Unsupported::Rules => msg!("coach-not-these-rules"),
    }
}

/// The whole finding on one round or on all, in a sentence or two.
pub fn summary(review: &Review, round: Option<usize>) -> String {
    let mode = &review.replay.header.mode;
    if round.is_some_and(|round| !mode.is_true_round(round)) || review.players().is_empty() {
        return msg!("analysis-not-coached-about");
    }
    let style = match taught_style(mode) {
        Style::Attack | Style::Combos | Style::Spins => "attack",
        Style::Quads => "quads",
        Style::Tidy => "tidy",
        Style::Dig => "dig",
    };
    let (pieces, aim) = (review.placements(round).count(), msg!("coach-aim", style = style));
    if review.lessons(round).is_empty() {
        return msg!("coach-found-none", pieces = pieces, aim = aim);
    }
    let hands = hands(review.shifting(Player(mode.own_seat())).filter(|_| mode.people() <= 1));
    Vec::from_iter([msg!("coach-found-some", pieces = pieces, aim = aim)].into_iter().chain(hands))
        .join(" ")
}

/// What the advice asks of the hands of a player who moves pieces so.
pub fn hands(shifting: Option<Shifting>) -> Option<String> {
    Some(match shifting? {
        Shifting::Taps(taps) => msg!("coach-for-taps", taps = format!("{taps:.1}")),
        Shifting::Das => msg!("coach-for-das"),
    })
}

/// `Piece 23 at 0:41`, with whose it was unless it was the one person's, and its round if there were several.
pub fn title(review: &Review, Lesson { turn, .. }: &Lesson) -> String {
    let (mode, player) = (&review.replay.header.mode, Player(turn.player));
    let round = review.rounds.partition_point(|round| round.start <= turn.at) - 1;
    let number = 1 + review.judged(round, player).partition_point(|own| own.at < turn.at);
    let time = clock(turn.at - review.rounds[round].start);
    let piece = match mode.people() == 1 || mode.players() == 1 {
        true => msg!("coach-piece", number = number, time = time),
        false => msg!(
            "coach-players-piece",
            player = words::seat(mode, player),
            number = number,
            time = time
        ),
    };
    match review.rounds.len() {
        1 => piece,
        _ => msg!("coach-piece-in-round", piece = piece, round = round + 1),
    }
}

pub fn grade(grade: Grade) -> String {
    msg!("coach-grade", grade = grade.name())
}

/// With none, that of a placement which is yet to be judged.
pub fn tone(grade: Option<Grade>) -> Tone {
    match grade {
        None => Tone::Dim,
        Some(Grade::Best) => Tone::Accent,
        Some(Grade::Good) => Tone::Good,
        Some(Grade::Inaccuracy) => Tone::Gold,
        Some(Grade::Mistake) => Tone::Own(decor::ORANGE),
        Some(Grade::Blunder) => Tone::Warning,
    }
}

pub fn accuracy(percent: Option<f32>) -> String {
    percent.map_or("-".into(), |percent| msg!("coach-accuracy", percent = percent.round() as u32))
}

/// A heading, and a sentence.
pub fn purpose(purpose: Purpose) -> [String; 2] {
    match purpose {
        Purpose::Opener => [msg!("coach-opener"), msg!("coach-opener-about")],
        Purpose::SetUp => [msg!("coach-set-up"), msg!("coach-set-up-about")],
        Purpose::PerfectClear => [msg!("coach-perfect"), msg!("coach-perfect-about")],
        Purpose::Wait => [msg!("coach-wait"), msg!("coach-wait-about")],
        Purpose::Skim => [msg!("coach-skim"), msg!("coach-skim-about")],
    }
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
            true if placement.spin == Spin::Full => msg!("coach-spun-into", columns = columns),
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
