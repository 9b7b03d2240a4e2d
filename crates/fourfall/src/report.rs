//! `fourfall review`: the coach's report on a replay, for a person or as JSON.

use fourfall_app::present::coach;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use fourfall_bot::bitboard::{Style, WIDTH};
use fourfall_bot::coach::Lesson;
use fourfall_bot::standing;
use fourfall_engine::{Cell, Lock, Piece};
use fourfall_modes::fumen;
use fourfall_modes::{EMPTY, StartPosition};
use fourfall_play::Review;
use serde_json::{Value, json};

use crate::failure::Failure;
use crate::failure::print;
use crate::{files, sim};

/// Between reports of progress: about a tenth of a second.
const STEPS: usize = 1_000_000;

pub fn review(file: &Path, as_json: bool) -> Result<(), Failure> {
    let replay = files::open_replay(file)?;
    let (mode, style) =
        (replay.header.mode.name.clone(), fourfall_play::taught_style(&replay.header.mode));
    let review = Review::new(replay).map_err(coach::refusal).map(finished);
    print(&match (review, as_json) {
        (Err(why), false) => format!("{why}\n"),
        (Err(why), true) => {
            format!(
                "{}\n",
                json!({ "mode": mode, "supported": false, "summary": why, "mistakes": [] })
            )
        }
        (Ok(review), false) => {
            let lessons = review.lessons().iter().map(|lesson| lesson_text(&review, lesson));
            format!("{}\n{}", coach::summary(&review), lessons.collect::<String>())
        }
        (Ok(review), true) => {
            let report = json!({
                "mode": mode,
                "supported": true,
                "summary": coach::summary(&review),
                "pieces": review.pieces(),
                "mistakes": Value::from_iter(review.lessons().iter().map(|lesson| lesson_json(lesson, style))),
            });
            format!("{report}\n")
        }
    })
}

fn finished(mut review: Review) -> Review {
    let show = |text: &str| {
        if io::stderr().is_terminal() {
            _ = write!(io::stderr(), "\r{text:20}\r");
        }
    };
    while review.progress() < 100 {
        show(&format!("Reviewing: {}%", review.progress()));
        review.work(STEPS);
    }
    show("");
    review
}

/// The stack from the top down, `rows` high, with `piece` as `@`.
fn picture(seen: &StartPosition, piece: Piece, rows: i32) -> impl Iterator<Item = String> {
    (0..rows).rev().map(move |row| {
        let stack = seen.board.iter().rev().nth(row as usize);
        let cell = |col: usize| match stack.and_then(|text| text.chars().nth(col)) {
            _ if piece.cells().any(|cell| cell == Cell { col: col as i32, row }) => "@@",
            None | Some(EMPTY) => " .",
            Some(_) => "[]",
        };
        format!("|{}|", (0..WIDTH).map(cell).collect::<String>())
    })
}

fn lesson_text(review: &Review, lesson: &Lesson) -> String {
    let seen = StartPosition::of(&lesson.turn.game, lesson.turn.player);
    let [played, better] = lesson.pieces().map(|piece| picture(&seen, piece, lesson.rows()));
    let wells: String =
        played.zip(better).map(|(left, right)| format!("  {left}   {right}\n")).collect();
    let code = fumen::write(&seen, WIDTH).map(|code| format!("  {code}\n")).unwrap_or_default();
    let (title, advice) = (
        coach::title(review, lesson),
        format!("{} {}", coach::advice(lesson), coach::then(lesson)),
    );
    let advice = advice.trim_end();
    format!(
        "\n{title}\n  {}\n  {advice}\n\n  {:25}Better\n{wells}{code}",
        coach::reason(lesson),
        "Played"
    )
}

fn lesson_json(lesson: &Lesson, style: Style) -> Value {
    let hundredths = |number: f32| (100.0 * f64::from(number)).round() / 100.0;
    let turn = &lesson.turn;
    let placement =
        |lock: &Lock| sim::lock_json(turn.game.rules(), fourfall_play::Player(turn.player), lock);
    let mut better = placement(&lesson.better.lock);
    better["hold"] = lesson.better.held.into();
    json!({
        "number": turn.number,
        "player": turn.player + 1,
        "time_ms": turn.at.ms(),
        "loss": hundredths(lesson.loss),
        "worth": standing::worth(&turn.game, turn.player, style).map(hundredths),
        "chance": standing::chance(&turn.game, turn.player).map(hundredths),
        "kind": lesson.reason.name(),
        "reason": coach::reason(lesson),
        "misdrop": lesson.is_misdrop,
        "then": coach::then(lesson),
        "advice": coach::advice(lesson),
        "played": placement(&turn.played),
        "better": better,
        "fumen": fumen::write(&StartPosition::of(&turn.game, turn.player), WIDTH).ok(),
    })
}
