//! What the editor has asked the solver, and its answer so far.

use std::task::Poll;

use fourfall_bot::bitboard::Board;
use fourfall_bot::solver::{Chance, Field, Hold, MOST_ROWS, Solver, Turning, moves};
use fourfall_learn::Tutor;
use fourfall_modes::{Mode, Puzzle};
use fourfall_view::Tone;
use fourfall_words::msg;
use serde::{Deserialize, Serialize};

use super::draft::{Draft, bad_pieces, sentence};
use crate::present::format::typeset;

pub enum Answer {
    None,
    Refused(String),
    Solving(Box<(Puzzle, Solver)>),
    Solved(Box<Puzzle>),
    Unsolvable,
    Counting(Box<Chance>, Terms),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Search {
    Solution,
    Chance,
}

/// What the count of a chance assumes.
pub struct Terms {
    /// Which variant of the message says so, and its number of rows.
    height: (&'static str, usize),
    has_no_half_turns: bool,
}

impl Answer {
    /// An opener or a dig is too long for the solver, but the tutor knows a way.
    pub fn solve(draft: &Draft) -> Result<Self, String> {
        let mut puzzle = draft.puzzle()?;
        if puzzle.solution.is_empty() {
            let mut tutor = Tutor::new(&puzzle);
            tutor.ask();
            puzzle.solution = tutor.showing().map(|(_, moves)| moves).unwrap_or_default();
        }
        if puzzle.solved().is_some() {
            return Ok(Self::Solved(Box::new(puzzle)));
        }
        let solver = Solver::new(&puzzle.start());
        Ok(Self::Solving(Box::new((puzzle, solver))))
    }

    pub fn chance(draft: &Draft) -> Result<Self, String> {
        let pattern = draft.pattern().map_err(bad_pieces)?;
        let position = draft.dealt(0);
        if position.board.len() > MOST_ROWS {
            return Err(msg!("editor-chance-too-high", rows = MOST_ROWS));
        }
        let hold = Hold::of(draft.has_hold(), &position.hold);
        let pieces = pattern.pieces() + usize::from(hold.piece().is_some());
        let game = draft.on(position)?.start();
        let board = Board::of_rows(game.wells()[0].stack().rows());
        let (fields, height) = match draft.rows_to_clear {
            Some(rows) => {
                let left = draft.position().rows_left(rows).map_err(sentence)?;
                (Vec::from_iter(Field::new(&board, left)), ("rows", rows))
            }
            None if board.cells() as usize + 4 * pieces >= 10 * (MOST_ROWS + 1) => {
                (Field::all(&board, pieces), ("most", MOST_ROWS))
            }
            None => (Field::all(&board, pieces), ("any", 0)),
        };
        let (rules, usual) = (game.rules(), Mode::default().rules);
        let is_usual = (&rules.rotation, &rules.pieces) == (&usual.rotation, &usual.pieces);
        let turning = if is_usual { Some(Turning::Plain) } else { Turning::of(&game) };
        let turning = turning.ok_or_else(|| msg!("editor-chance-other-pieces"))?;
        let terms = Terms { height, has_no_half_turns: is_usual };
        Ok(Self::Counting(Box::new(Chance::new(turning, fields, pattern, hold)), terms))
    }

    pub fn search(&self) -> Option<Search> {
        match self {
            Self::None | Self::Refused(_) => None,
            Self::Solving(_) | Self::Solved(_) | Self::Unsolvable => Some(Search::Solution),
            Self::Counting(..) => Some(Search::Chance),
        }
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
            Self::Refused(why) => (typeset(why), Tone::Gold),
            Self::Solving(_) => (msg!("editor-searching"), Tone::Plain),
            Self::Solved(puzzle) => {
                let pieces = puzzle.solved().map_or(0, |locks| locks.len());
                (msg!("editor-solved", pieces = pieces), Tone::Good)
            }
            Self::Unsolvable => (msg!("editor-unsolvable"), Tone::Gold),
            Self::Counting(chance, _) if !chance.is_done() => {
                (msg!("editor-counting", done = chance.done(), count = chance.total()), Tone::Plain)
            }
            Self::Counting(chance, terms) => {
                let found = msg!(
                    "editor-chance-found",
                    solved = chance.solved(),
                    count = chance.total(),
                    percent = format!("{:.2}", chance.percent()),
                    terms = terms.height.0,
                    rows = terms.height.1,
                    turns = if terms.has_no_half_turns { "plain" } else { "own" },
                );
                (found, Tone::Good)
            }
        })
    }
}
