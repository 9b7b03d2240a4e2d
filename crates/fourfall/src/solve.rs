//! `fourfall solve`: how many of a pattern's queues make a perfect clear.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::{ArgGroup, Args};
use fourfall_app::present::format::thousands;
use fourfall_bot::bitboard::{Board, Placement};
use fourfall_bot::solver::{Chance, Field, Hold, MOST_ROWS, Pattern, Step, Turning, moves};
use fourfall_engine::{Game, Move};
use fourfall_learn::problem::Problem;
use fourfall_modes::error::LoadError;
use fourfall_modes::names::move_words;
use fourfall_modes::{Catalog, Mode, Puzzle, StartPosition};
use serde_json::json;

use crate::failure::{Failure, print, warn};
use crate::files;

/// Between looks at the clock.
const STEPS: usize = 1_000_000;
const USUAL_ROWS: usize = 4;

// The short flags and the aliases are solution-finder's.
#[derive(Args)]
#[command(group(ArgGroup::new("position").required(true).args(["fumen", "field"])))]
pub struct Solve {
    /// The position, as a fumen's code or link. Its comment may give the rows, pattern and hold
    #[arg(short = 't', long, alias = "tetfu", value_name = "CODE")]
    fumen: Option<String>,
    /// The position, as a field file of solution-finder's
    #[arg(long, alias = "field-path", value_name = "FILE")]
    field: Option<PathBuf>,
    /// The page of the fumen
    #[arg(short = 'P', long, value_name = "N", default_value_t = 1)]
    page: usize,
    /// The queues: TIO is one; * is any piece, *p4 each order of four, [SZT]p2, [^T] and *! likewise.
    /// Put ; between patterns
    #[arg(short, long, alias = "patterns", value_name = "P")]
    pattern: Option<String>,
    /// A file with a pattern on each line
    #[arg(long, alias = "patterns-path", value_name = "FILE", conflicts_with = "pattern")]
    pattern_file: Option<PathBuf>,
    /// The rows to clear, inside which every piece must lie. The default is the position's own, or 4
    #[arg(short = 'c', long, alias = "clear-line", value_name = "N", value_parser = clap::value_parser!(u8).range(1..=MOST_ROWS as i64))]
    rows: Option<u8>,
    /// Play without hold
    #[arg(long)]
    no_hold: bool,
    /// Turn and hold as this mode does. The default is the usual turning, with no half turns
    #[arg(long, value_name = "MODE")]
    rules: Option<String>,
    /// Print the answer as JSON
    #[arg(long)]
    json: bool,
}

impl Solve {
    pub fn run(self, catalog: &Catalog) -> Result<(), Failure> {
        let problem = self.problem()?;
        let (pattern, position) = self.deal(&problem)?;
        let rows = self.rows_left(&problem, &position)?;
        let mut mode = self
            .rules
            .as_deref()
            .map_or(Ok(Mode::default()), |name| files::open_mode(catalog, name))?;
        mode.rules.controls.hold &= !self.no_hold && !problem.no_hold;
        mode.rules.controls.half_turn &= self.rules.is_some();
        let hold = Hold::of(mode.rules.controls.hold, &position.hold);
        let position = StartPosition {
            hold: hold.piece().iter().map(|kind| kind.letter()).collect(),
            ..position.without_full_rows()
        };
        let pieces = pattern.pieces() + position.hold.len();
        let unsuited = || {
            Failure::Usage("`solve` needs the seven usual pieces, in a well 10 wide and 20 to 22 high with no cascades".into())
        };
        let game =
            Puzzle::new("", "", mode.for_puzzle(position).changed(&[]).map_err(|_| unsuited())?)
                .start();
        let turning = if self.rules.is_some() {
            Turning::of(&game).ok_or_else(unsuited)?
        } else {
            Turning::Plain
        };
        let field = Field::new(&Board::of_rows(game.wells()[0].stack().rows()), rows);
        match field.map(Field::pieces) {
            None => warn(
                "whole pieces cannot fill those rows, as their empty cells are no multiple of four",
            ),
            Some(needed) if needed > pieces => {
                warn(&format!("those rows need {needed} pieces, but a queue has {pieces}"))
            }
            Some(_) => {}
        }
        let mut chance = Chance::new(turning, Vec::from_iter(field), pattern, hold);
        count(&mut chance);
        let line = chance.solution().filter(|_| chance.total() == 1);
        self.report(&chance, line.and_then(|line| solution(&game, line, pieces)))
    }

    fn problem(&self) -> Result<Problem, Failure> {
        match (&self.field, &self.fumen) {
            (Some(path), _) => Ok(Problem::of_file(&name(path), &files::text(path)?, self.page)?),
            (None, code) => Problem::of_fumen(code.as_deref().unwrap_or_default(), self.page)
                .map_err(Failure::Usage),
        }
    }

    /// The queues, and the position with the first of them. A flag outranks the fumen's comment.
    fn deal(&self, problem: &Problem) -> Result<(Pattern, StartPosition), Failure> {
        let typed = |text: &str| {
            Pattern::read(text)
                .map_err(|error| Failure::Usage(format!("the pattern is wrong: {error}")))
        };
        let (mut board, mut hold) = (problem.board.clone(), String::new());
        let pattern = if let Some(path) = &self.pattern_file {
            Pattern::read(&files::text(path)?).map_err(|error| LoadError {
                line: error.line,
                ..LoadError::new(&name(path), error.fault)
            })?
        } else if let Some(text) = self.pattern.as_ref().or(problem.pattern.as_ref()) {
            typed(text)?
        } else if let Some(quiz) = problem.quiz.as_ref().filter(|quiz| !quiz.queue.is_empty()) {
            (board, hold) = (quiz.board.clone(), quiz.hold.clone());
            typed(&quiz.queue)?
        } else {
            return Err(Failure::Usage(
                "the position names no queue; give `--pattern` or `--pattern-file`".into(),
            ));
        };
        let queue = pattern.queue(0).iter().map(|kind| kind.letter()).collect();
        Ok((pattern, StartPosition { board, queue, hold }))
    }

    /// The rows that are still to be cleared once the full ones have gone.
    fn rows_left(&self, problem: &Problem, position: &StartPosition) -> Result<usize, Failure> {
        let rows = self.rows.map(usize::from).or(problem.rows).unwrap_or(USUAL_ROWS);
        position
            .rows_left(rows)
            .map_err(|cause| Failure::Usage(format!("{cause}; `--rows` sets how many")))
    }

    fn report(&self, chance: &Chance, solution: Option<String>) -> Result<(), Failure> {
        let (solved, total) = (chance.solved(), chance.total());
        if self.json {
            let mut answer = json!({"solved": solved, "total": total});
            if let Some(solution) = solution {
                answer["solution"] = solution.into();
            }
            return print(&format!("{answer}\n"));
        }
        let percent = chance.percent();
        let solution = solution.map(|words| words + "\n").unwrap_or_default();
        print(&format!(
            "{} of {} queues ({percent:.2}%)\n{solution}",
            thousands(solved),
            thousands(total)
        ))
    }
}

fn name(path: &Path) -> String {
    path.to_string_lossy().into()
}

/// Progress goes to standard error once it has taken a while.
fn count(chance: &mut Chance) {
    let (began, is_terminal) = (Instant::now(), io::stderr().is_terminal());
    let mut due = Duration::from_secs(1);
    while !chance.is_done() {
        if began.elapsed() >= due {
            let (done, total, solved) = (chance.done(), chance.total(), chance.solved());
            let end = if is_terminal { '\r' } else { '\n' };
            _ = write!(
                io::stderr(),
                "{done} of {total} queues searched, {solved} solved; Ctrl+C stops{end}"
            );
            due = began.elapsed() + Duration::from_millis(if is_terminal { 200 } else { 2000 });
        }
        chance.think(STEPS);
    }
    if is_terminal && due > Duration::from_secs(1) {
        _ = write!(io::stderr(), "{:70}\r", "");
    }
}

/// The moves of `line`, in a game that has that many `pieces`.
fn solution(game: &Game, line: &[Placement], pieces: usize) -> Option<String> {
    let mut moves = moves(game, &Step::all(game, line)?);
    let has_held = game.wells()[0].seats()[0].held().is_some() || moves.contains(&Move::Hold);
    // With more pieces to come after the queue, its last has to be fetched from hold.
    if line.len() == pieces && has_held {
        let last = moves[..moves.len() - 1].iter().rposition(|&step| step == Move::Drop);
        moves.insert(last.map_or(0, |index| index + 1), Move::Hold);
    }
    Some(move_words(&moves))
}
