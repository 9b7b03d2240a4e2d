//! The position that a mode starts from: a board, the first pieces, and one in hold.

use std::fmt;

use fourfall_engine::rules::Rules;
use fourfall_engine::{Cell, Game, Setup};
use fourfall_words::msg;

use crate::queue;

/// In a row of the board. Any other character that is no piece's letter is garbage too.
pub const EMPTY: char = '.';
pub const GARBAGE: char = '#';
/// The longest queue that a mode can start with.
pub const MOST_PIECES: usize = 200;

pub fn is_full(row: &str) -> bool {
    !row.contains(EMPTY)
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StartPosition {
    /// Rows from the top, resting on the floor.
    pub board: Vec<String>,
    pub queue: String,
    /// One letter, or none.
    pub hold: String,
}

impl StartPosition {
    /// What `player` can see of a game: their stack, hold, live piece and previews.
    pub fn of(game: &Game, player: usize) -> Self {
        let (well, seat) = game.place_of(player).unwrap_or_default();
        let (stack, seat) = (game.wells()[well].stack(), &game.wells()[well].seats()[seat]);
        let letter = |kind: usize| game.rules().pieces[kind].letter;
        let cell = |col, row| match stack.tile(Cell { col, row }) {
            Some(fourfall_engine::Tile::Piece { kind, .. }) => letter(kind.into()),
            Some(_) => GARBAGE,
            None => EMPTY,
        };
        let row = |row| (0..stack.width()).map(|col| cell(col, row)).collect();
        Self {
            board: (0..stack.height()).rev().map(row).collect(),
            queue: seat
                .piece()
                .into_iter()
                .chain(seat.previews())
                .map(|p| letter(p.kind()))
                .collect(),
            hold: seat.held().iter().map(|piece| letter(piece.kind())).collect(),
        }
    }

    /// Left for right, with each of the usual pieces changed for its mirror image.
    pub fn mirrored(&self) -> Self {
        let twins = |text: &str| -> String {
            let twin = |letter| {
                "LJSZljsz".find(letter).map_or(letter, |index| b"LJSZljsz"[index ^ 1].into())
            };
            text.chars().map(twin).collect()
        };
        let board = self.board.iter().map(|row| twins(row).chars().rev().collect()).collect();
        Self { board, queue: twins(&self.queue), hold: twins(&self.hold) }
    }

    /// As play should find it: a full row left in place would be scored by the first piece.
    pub fn without_full_rows(self) -> Self {
        let rows = self.board.into_iter().filter(|row| !is_full(row));
        let board = rows.skip_while(|row| row.chars().all(|cell| cell == EMPTY)).collect();
        Self { board, ..self }
    }

    /// How many of the lowest `rows` a perfect clear has still to fill, or why it cannot be that high.
    pub fn rows_left(&self, rows: usize) -> Result<usize, String> {
        let height = self.board.len();
        if height > rows {
            return Err(msg!("rule-stack-above-rows", height = height, rows = rows));
        }
        match rows - self.board.iter().filter(|row| is_full(row)).count() {
            0 => Err(msg!("rule-rows-all-full")),
            left => Ok(left),
        }
    }

    /// How many empty cells lie under a filled one. It needs no game, so the rest may be unchecked.
    pub fn holes(&self) -> u32 {
        let in_column = |col| {
            let cells = self.board.iter().filter_map(|row| row.chars().nth(col));
            cells.skip_while(|&own| own == EMPTY).filter(|&own| own == EMPTY).count() as u32
        };
        (0..self.board.first().map_or(0, |row| row.chars().count())).map(in_column).sum()
    }

    pub fn setup(&self, seed: u64) -> Setup {
        let mut setup = Setup::seeded(seed);
        for (row, text) in (0..).zip(self.board.iter().rev()) {
            let filled = (0..).zip(text.chars()).filter(|&(_, letter)| letter != EMPTY);
            setup.letters.extend(filled.map(|(col, letter)| (Cell { col, row }, letter)));
        }
        setup.board = setup.letters.iter().map(|&(cell, _)| cell).collect();
        setup.queue = self.queue.clone();
        setup.hold = self.hold.chars().next();
        setup
    }

    pub(crate) fn check(&self, rules: &Rules) -> Result<(), BadPosition> {
        let (width, most) = (rules.well.width as usize, rules.well.height + rules.well.hidden);
        let mut widths = self.board.iter().map(|row| row.chars().count());
        if let Some(found) = widths.find(|&found| found != width) {
            return Err(BadPosition::RowWidth { found, width });
        }
        if self.board.len() > most as usize {
            return Err(BadPosition::TooHigh { found: self.board.len(), most });
        }
        let [queue, hold] = [&self.queue, &self.hold].map(|text| queue::read(text, &rules.pieces));
        if queue.chars().count() > MOST_PIECES {
            return Err(BadPosition::LongQueue);
        }
        if hold.chars().count() > 1 {
            return Err(BadPosition::LongHold);
        }
        for (key, letters) in [("setup.queue", queue), ("setup.hold", hold)] {
            let is_piece = |letter| rules.pieces.iter().any(|shape| shape.letter == letter);
            if let Some(stranger) = letters.chars().find(|&letter| !is_piece(letter)) {
                return Err(BadPosition::NoSuchPiece { key, letter: stranger });
            }
        }
        Ok(())
    }
}

/// Why a position does not suit a mode's rules.
pub enum BadPosition {
    RowWidth { found: usize, width: usize },
    TooHigh { found: usize, most: u32 },
    LongQueue,
    LongHold,
    NoSuchPiece { key: &'static str, letter: char },
}

impl fmt::Display for BadPosition {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&match *self {
            Self::RowWidth { found, width } => {
                msg!("rule-board-row-width", found = found, width = width)
            }
            Self::TooHigh { found, most } => {
                msg!("rule-board-too-high", found = found, most = most)
            }
            Self::LongQueue => msg!("rule-queue-too-long", most = MOST_PIECES),
            Self::LongHold => msg!("rule-hold-too-long"),
            Self::NoSuchPiece { key, letter } => {
                msg!("rule-no-such-piece", key = key, letter = letter.to_string())
            }
        })
    }
}
