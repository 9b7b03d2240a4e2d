//! A puzzle that is being made. A copy keeps all of its original that the player has not changed.

use std::rc::Rc;

use fourfall_bot::solver::{Pattern, PatternError};
use fourfall_engine::rules::Count;
use fourfall_learn::problem::Problem;
use fourfall_learn::stacks;
use fourfall_modes::fumen::WIDTH;
use fourfall_modes::{EMPTY, Guide, Puzzle, StartPosition};
use fourfall_words::msg;

use crate::present::puzzle_goal;

pub const ROWS: usize = 20;
/// No well is higher.
pub const MOST_ROWS: usize = 200;

#[derive(Clone, PartialEq)]
pub struct Draft {
    /// The floor's first. There are at least [`ROWS`].
    pub cells: Vec<[char; WIDTH]>,
    /// A queue, or a pattern for many.
    pub pieces: String,
    pub hold: Option<char>,
    /// The height of the perfect clear whose chance is counted; `None` for any.
    pub rows_to_clear: Option<usize>,
    /// If it is empty, the puzzle is named after its goal.
    pub name: String,
    /// It has the rules and the goal. Its words, shape and solution are for its own position.
    pub base: Rc<Puzzle>,
}

impl Draft {
    pub fn blank() -> Self {
        Self::of(&stacks::puzzle(StartPosition::default(), &[(Count::Perfects, 1)]))
    }

    /// A copy has no id, and so no rating.
    pub fn of(puzzle: &Puzzle) -> Self {
        let base = Rc::new(Puzzle { id: String::new(), difficulty: 0, ..puzzle.clone() });
        Self {
            cells: Vec::new(),
            pieces: String::new(),
            hold: None,
            rows_to_clear: None,
            name: puzzle.title.clone(),
            base,
        }
        .with_position(&puzzle.mode.position)
    }

    pub fn with_position(&self, position: &StartPosition) -> Self {
        let mut cells = vec![[EMPTY; WIDTH]; position.board.len().max(ROWS)];
        for (row, text) in cells.iter_mut().zip(position.board.iter().rev()) {
            for (cell, letter) in row.iter_mut().zip(text.chars()) {
                *cell = letter;
            }
        }
        let (pieces, hold) = (position.queue.clone(), position.hold.chars().next());
        Self { cells, pieces, hold, ..self.clone() }
    }

    /// With a fumen's page or a field file. If that names no pieces, the draft's own stay.
    pub fn with_problem(&self, position: &StartPosition, problem: &Problem) -> Self {
        let mut draft = match &problem.pattern {
            Some(pattern) => {
                let (board, queue) = (problem.board.clone(), Pattern::one_line(pattern));
                self.with_position(&StartPosition { board, queue, hold: String::new() })
            }
            None if position.queue.is_empty() && position.hold.is_empty() => self
                .with_position(&StartPosition { board: position.board.clone(), ..self.position() }),
            None => self.with_position(position),
        };
        if problem.pattern.is_some() || problem.no_hold {
            draft = draft.with_hold(!problem.no_hold, None);
        }
        Self { rows_to_clear: problem.rows, ..draft }
    }

    pub fn with_hold(&self, is_on: bool, hold: Option<char>) -> Self {
        let mut draft = Self { hold, ..self.clone() };
        Rc::make_mut(&mut draft.base).mode.rules.controls.hold = is_on;
        draft
    }

    /// With that alone as its goal, in place of every goal and limit that it had.
    pub fn with_goal(&self, count: Count) -> Self {
        let mut draft = self.clone();
        let base = Rc::make_mut(&mut draft.base);
        base.mode.rules.goal = Default::default();
        base.mode.rules.fail = Default::default();
        base.guide = Guide::Off;
        base.shape.clear();
        draft.with_target(count, 1)
    }

    pub fn with_target(&self, count: Count, target: u32) -> Self {
        let mut draft = self.clone();
        let base = Rc::make_mut(&mut draft.base);
        base.mode.rules.goal.set(count, target);
        // An original's title and words are for its own goal.
        if draft.name == base.title {
            draft.name.clear();
        }
        base.words.clear();
        draft
    }

    pub fn mirrored(&self) -> Self {
        let mut draft = self.with_position(&self.position().mirrored());
        let base = Rc::make_mut(&mut draft.base);
        let shape = StartPosition { board: base.shape.clone(), ..StartPosition::default() };
        base.mode.position = base.mode.position.mirrored();
        base.shape = shape.mirrored().board;
        // Both are for the other side.
        base.words.clear();
        base.solution.clear();
        draft
    }

    /// The first of its goals.
    pub fn goal(&self) -> (Count, u32) {
        self.base.mode.rules.goal.targets().next().unwrap_or((Count::Perfects, 1))
    }

    /// Whether there is more to its goal than [`Self::goal`].
    pub fn has_further_goal(&self) -> bool {
        let plain = stacks::puzzle(StartPosition::default(), &[self.goal()]).mode.rules;
        let rules = &self.base.mode.rules;
        (&rules.goal, &rules.fail) != (&plain.goal, &plain.fail) || self.base.guide == Guide::Strict
    }

    pub fn has_hold(&self) -> bool {
        self.base.mode.rules.controls.hold
    }

    pub fn is_blank(&self) -> bool {
        self.height() == 0 && self.pieces.is_empty()
    }

    pub fn height(&self) -> usize {
        self.cells.iter().rposition(|row| *row != [EMPTY; WIDTH]).map_or(0, |row| row + 1)
    }

    /// With the pieces as they were typed.
    pub fn position(&self) -> StartPosition {
        let board = self.cells[..self.height()].iter().rev().map(String::from_iter).collect();
        StartPosition { board, queue: self.pieces.clone(), hold: String::from_iter(self.hold) }
    }

    pub fn pattern(&self) -> Result<Pattern, PatternError> {
        Pattern::read(&self.pieces)
    }

    /// One of its queues, which `choice` picks, and how many it has.
    ///
    /// A puzzle's queue may be longer than a pattern's, or of other pieces.
    pub fn queue(&self, choice: u32) -> Result<(String, u64), PatternError> {
        let (letters, all) = (self.pieces.to_uppercase(), &self.base.mode.rules.pieces);
        let is_piece = |letter| all.iter().any(|shape| shape.letter == letter);
        if !letters.is_empty() && letters.chars().all(is_piece) {
            return Ok((letters, 1));
        }
        let pattern = self.pattern()?;
        let queue = pattern.queue(u64::from(choice) % pattern.total());
        Ok((queue.into_iter().map(|kind| kind.letter()).collect(), pattern.total()))
    }

    /// As it is played: with no full row, and with the queue that `choice` picks.
    pub fn dealt(&self, choice: u32) -> StartPosition {
        let (queue, _) = self.queue(choice).unwrap_or_default();
        StartPosition { queue, ..self.position() }.without_full_rows()
    }

    /// Or why it cannot be one. It has a solution only if its original's still works.
    pub fn puzzle(&self) -> Result<Puzzle, String> {
        if self.pieces.is_empty() {
            return Err(msg!("editor-no-pieces"));
        }
        if self.queue(0).map_err(bad_pieces)?.1 > 1 {
            return Err(msg!("editor-one-queue"));
        }
        let original = self.with_position(&self.base.mode.position);
        let mut puzzle = if self.position() == original.position() {
            Puzzle { words: self.base.words.clone(), ..self.on(self.base.mode.position.clone())? }
        } else {
            self.on(self.dealt(0))?
        };
        if self.position().board != original.position().board {
            puzzle.shape.clear();
        }
        if puzzle.solved().is_none() {
            puzzle.solution.clear();
        }
        puzzle.title =
            if self.name.is_empty() { puzzle_goal::words(&puzzle) } else { self.name.clone() };
        Ok(puzzle)
    }

    /// Its rules and goal, from that position.
    pub fn on(&self, position: StartPosition) -> Result<Puzzle, String> {
        let mut puzzle = Puzzle { words: String::new(), ..(*self.base).clone() };
        puzzle.mode.position = position;
        puzzle.mode = puzzle.mode.changed(&[]).map_err(|error| sentence(error.cause))?;
        if puzzle.start().is_over() {
            return Err(msg!("editor-no-room"));
        }
        Ok(puzzle)
    }
}

pub fn bad_pieces(error: PatternError) -> String {
    msg!("editor-bad-pieces", cause = error.to_string())
}

pub fn sentence(cause: String) -> String {
    msg!("editor-because", cause = cause)
}
