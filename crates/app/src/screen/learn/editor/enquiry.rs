//! What the editor has asked the solver, and its answer so far.

use std::task::Poll;

use fourfall_bot::bitboard::Board;
use fourfall_bot::solver::{Chance, Field, Hold, MOST_ROWS, Solver, Turning, moves};
use fourfall_learn::Tutor;
use fourfall_modes::{Mode, Puzzle};
use fourfall_view::Tone;

use super::draft::Draft;
use crate::present::format::{counted, thousands, title};

pub enum Enquiry {
    None,
    Refused(String),
    Solving(Box<(Puzzle, Solver)>),
    Solved(Box<Puzzle>),
    Unsolvable,
    /// With what the count assumes, in words.
    Counting(Box<Chance>, String),
}

impl Enquiry {
    /// An opener or a dig is too long for the solver, but the tutor knows a way.
    pub fn solve(draft: &Draft) -> Self {
        let mut puzzle = match draft.puzzle() {
            Ok(puzzle) => puzzle,
            Err(why) => return Self::Refused(why),
        };
        if puzzle.solution.is_empty() {
            let mut tutor = Tutor::new(&puzzle);
            tutor.ask();
            puzzle.solution = tutor.showing().map(|(_, moves)| moves).unwrap_or_default();
        }
        if puzzle.solved().is_some() {
            return Self::Solved(Box::new(puzzle));
        }
        let solver = Solver::new(&puzzle.start());
        Self::Solving(Box::new((puzzle, solver)))
    }

    pub fn chance(draft: &Draft) -> Self {
        Self::count(draft).unwrap_or_else(Self::Refused)
    }

    fn count(draft: &Draft) -> Result<Self, String> {
        let pattern = draft.pattern().map_err(|error| format!("Pieces: {error}."))?;
        let position = draft.dealt(0);
        if position.board.len() > MOST_ROWS {
            return Err(format!("The chance is counted for a stack of up to {MOST_ROWS} rows."));
        }
        let hold = Hold::of(draft.has_hold(), &position.hold);
        let pieces = pattern.pieces() + usize::from(hold.piece().is_some());
        let game = draft.on(position)?.start();
        let board = Board::of_rows(game.wells()[0].stack().rows());
        let (fields, mut terms) = match draft.rows_to_clear {
            Some(rows) => {
                let left =
                    draft.position().rows_left(rows).map_err(|why| format!("{}.", title(&why)))?;
                (Vec::from_iter(Field::new(&board, left)), format!(", in {}", counted(rows, "row")))
            }
            None if board.cells() as usize + 4 * pieces >= 10 * (MOST_ROWS + 1) => {
                (Field::all(&board, pieces), format!(", in up to {MOST_ROWS} rows"))
            }
            None => (Field::all(&board, pieces), String::new()),
        };
        let (rules, usual) = (game.rules(), Mode::default().rules);
        let turning = if (&rules.rotation, &rules.pieces) == (&usual.rotation, &usual.pieces) {
            terms += ", with no half turns";
            Turning::Plain
        } else {
            Turning::of(&game).ok_or("The chance is counted only for the seven usual pieces.")?
        };
        Ok(Self::Counting(Box::new(Chance::new(turning, fields, pattern, hold)), terms))
    }

    pub fn is_thinking(&self) -> bool {
        matches!(self, Self::Solving(_))
            || matches!(self, Self::Counting(chance, _) if !chance.is_done())
    }

    pub fn think(&mut self, steps: usize) {
        match self {
            Self::Solving(both) => match both.1.next(steps) {
                Poll::Ready(Some(steps)) => {
                    *self = Self::Solved(Box::new(Puzzle {
                        solution: moves(&both.0.start(), &steps),
                        ..both.0.clone()
                    }))
                }
                Poll::Ready(None) => *self = Self::Unsolvable,
                Poll::Pending => {}
            },
            Self::Counting(chance, _) => {
                for _ in 0..32 {
                    chance.think(steps / 32);
                }
            }
            _ => {}
        }
    }

    /// `None` if nothing has been asked.
    pub fn words(&self) -> Option<(String, Tone)> {
        Some(match self {
            Self::None => return None,
            Self::Refused(why) => (why.clone(), Tone::Gold),
            Self::Solving(_) => ("Searching… Any change stops it.".into(), Tone::Plain),
            Self::Solved(puzzle) => (
                format!(
                    "It can be done with {}.",
                    counted(puzzle.solved().map_or(0, |locks| locks.len()), "piece")
                ),
                Tone::Good,
            ),
            Self::Unsolvable => ("It cannot be done with those pieces.".into(), Tone::Gold),
            Self::Counting(chance, _) if !chance.is_done() => (
                format!("Counting: {} of {}…", thousands(chance.done()), thousands(chance.total())),
                Tone::Plain,
            ),
            Self::Counting(chance, terms) => {
                let percent = chance.percent();
                let [solved, all] = [chance.solved(), chance.total()].map(thousands);
                (
                    format!("A perfect clear for {solved} of {all} queues: {percent:.2}%{terms}."),
                    Tone::Good,
                )
            }
        })
    }
}
