//! `fourfall review`: the coach's report on some games, for a person or as JSON.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::mpsc::sync_channel;
use std::thread;

use fourfall_app::present::{coach, words};
use fourfall_bot::bitboard::{Style, WIDTH};
use fourfall_bot::coach::{Grade, Lesson};
use fourfall_bot::standing;
use fourfall_engine::{Cell, Lock, Piece};
use fourfall_modes::error::{LoadError, printable};
use fourfall_modes::{EMPTY, StartPosition, fumen};
use fourfall_play::{Player, Review, taught_style};
use serde_json::{Value, json};

use crate::failure::{Failure, print, show_progress, warn};
use crate::games::Game;
use crate::sim;

/// Between reports of progress: about a tenth of a second.
const STEPS: usize = 1_000_000;

/// The player's at TETR.IO.
pub struct OwnName {
    pub name: String,
    /// On the command line, and not only in the settings.
    pub is_given: bool,
}

/// The files are shared among the processors, and reported in their order. A bad one does not stop the rest.
pub fn review(files: &[PathBuf], own_name: &OwnName, as_json: bool) -> Result<(), Failure> {
    if let [file] = files {
        let text = report(file, own_name, as_json, |percent| {
            show_progress(&format!("Reviewing: {percent}%"))
        });
        show_progress("");
        return print(&text?);
    }
    let workers = thread::available_parallelism().map_or(1, NonZero::get).min(files.len());
    thread::scope(|scope| {
        let work = |first: usize| {
            let (sender, receiver) = sync_channel(4);
            let mut own = files.iter().skip(first).step_by(workers);
            scope.spawn(move || {
                own.all(|file| sender.send(report(file, own_name, as_json, drop)).is_ok())
            });
            receiver
        };
        let (receivers, mut refused) = (Vec::from_iter((0..workers).map(work)), 0);
        for (index, file) in files.iter().enumerate() {
            show_progress(&format!("Reviewing: {} of {}", index + 1, files.len()));
            let answer = receivers[index % workers].recv().expect("each file has its report");
            show_progress("");
            match answer {
                Ok(text) if as_json => print(&text)?,
                Ok(text) => print(&format!("== {}\n{text}\n", printable(&file.to_string_lossy())))?,
                Err(error) => {
                    refused += 1;
                    warn(&error.to_string());
                }
            }
        }
        match refused {
            0 => Ok(()),
            _ => {
                Err(Failure::Other(format!("{refused} of {} files could not be read", files.len())))
            }
        }
    })
}

fn report(
    file: &Path,
    own_name: &OwnName,
    as_json: bool,
    progress: fn(usize),
) -> Result<String, LoadError> {
    let game = Game::open(file, &own_name.name)?;
    if own_name.is_given
        && game.replay.header.mode.is_copied()
        && game.replay.header.mode.people() == 0
    {
        warn(&format!(
            "{}: `{}` is not in it, so everybody's mistakes are listed",
            game.title, own_name.name
        ));
    }
    game.warn();
    let mode = &game.replay.header.mode.name;
    let mut review = match Review::new(game.replay.clone()).map_err(coach::refusal) {
        Ok(review) => review,
        Err(why) if as_json => {
            let none = json!({ "file": game.title, "mode": mode, "supported": false, "summary": why, "players": [], "mistakes": [] });
            return Ok(format!("{none}\n"));
        }
        Err(why) => return Ok(format!("{why}\n")),
    };
    while !review.is_done() {
        progress(review.progress(None));
        review.work(STEPS);
    }
    let report = Report { review: &review, sender: game.sender() };
    if !as_json {
        return Ok(report.text());
    }
    let mut whole = report.json(None);
    whole["file"] = game.title.as_str().into();
    if review.rounds.len() > 1 {
        whole["rounds"] = (0..review.rounds.len()).map(|round| report.json(Some(round))).collect();
    }
    Ok(format!("{whole}\n"))
}

struct Report<'a> {
    review: &'a Review,
    sender: Option<&'a str>,
}

impl Report<'_> {
    fn name(&self, player: Player) -> String {
        let mode = &self.review.replay.header.mode;
        let is_sender = !mode.is_online() && mode.people() == 1 && mode.is_here(player.0);
        self.sender.filter(|_| is_sender).map_or_else(|| words::seat(mode, player), String::from)
    }

    fn text(&self) -> String {
        let review = self.review;
        let accuracy = |player: Player| {
            let of = |round| coach::accuracy(review.accuracy(round, player));
            let rounds = match review.rounds.len() {
                1 => String::new(),
                count => format!(
                    " (by round: {})",
                    Vec::from_iter((0..count).map(Some).map(of)).join(" ")
                ),
            };
            format!("{}: accuracy {}{rounds}\n", printable(&self.name(player)), of(None))
        };
        let players: String = review.players().into_iter().map(accuracy).collect();
        let lessons: String =
            review.lessons(None).into_iter().map(|own| lesson_text(review, own)).collect();
        format!("{}\n{players}{lessons}", coach::summary(review, None))
    }

    /// Of one round, or of all.
    fn json(&self, round: Option<usize>) -> Value {
        let (review, mode) = (self.review, &self.review.replay.header.mode);
        let player = |player: Player| {
            let rounds =
                (0..review.rounds.len()).filter(|&own| round.is_none_or(|round| round == own));
            let judged = Vec::from_iter(rounds.flat_map(|round| review.judged(round, player)));
            let count = |grade: Grade| {
                (grade.name(), judged.iter().filter(|own| own.grade() == Some(grade)).count())
            };
            let mut own = json!({
                "name": self.name(player),
                "accuracy": review.accuracy(round, player).map(|own| (10.0 * f64::from(own)).round() / 10.0),
                "pieces": judged.len(),
                "grades": Value::from_iter(Grade::ALL.map(count)),
            });
            if let Some(round) = round {
                own["won"] = review.rounds[round].winners.contains(&player).into();
            }
            own
        };
        let is_coached =
            round.map_or(!review.players().is_empty(), |round| mode.is_true_round(round));
        let lessons =
            review.lessons(round).into_iter().map(|own| lesson_json(own, taught_style(mode)));
        json!({
            "mode": mode.name,
            "supported": is_coached,
            "summary": coach::summary(review, round),
            "pieces": review.placements(round).count(),
            "players": Value::from_iter(review.players().into_iter().filter(|_| is_coached).map(player)),
            "mistakes": Value::from_iter(lessons),
        })
    }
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
        printable(&coach::title(review, lesson)),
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
    let placement = |lock: &Lock| sim::lock_json(turn.game.rules(), Player(turn.player), lock);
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
