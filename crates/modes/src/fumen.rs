//! Fumen v115, the community's code for a position: reading one as people paste it, and writing one.
//!
//! The `fumen` crate is not used, as it takes only a bare code and panics on some mistyped ones.

mod find;
pub mod pages;

use std::fmt;

use fourfall_words::msg;
use percent_encoding::percent_decode_str;

use crate::change::Change;
use crate::start_position::{EMPTY, GARBAGE, MOST_PIECES, StartPosition};
use crate::toml_tree::toml_text;
use find::{Candidate, DIGITS};

/// What each code of a cell or piece stands for.
const LETTERS: [char; 9] = [EMPTY, 'I', 'L', 'O', 'Z', 'T', 'J', 'S', GARBAGE];
/// The cells of each piece of [`LETTERS`] as it arrives, right and up from its centre.
const SHAPES: [[(i32, i32); 3]; 7] = [
    [(-1, 0), (1, 0), (2, 0)],
    [(-1, 0), (1, 0), (1, 1)],
    [(1, 0), (0, 1), (1, 1)],
    [(1, 0), (0, 1), (-1, 1)],
    [(-1, 0), (1, 0), (0, 1)],
    [(-1, 0), (1, 0), (-1, 1)],
    [(-1, 0), (0, 1), (1, 1)],
];

pub const WIDTH: usize = 10;
const HEIGHT: usize = 23;
/// With a row of garbage that waits under the floor.
const CELLS: usize = WIDTH * (HEIGHT + 1);
/// A run's change is stored with this added.
const NO_CHANGE: usize = 8;
/// The flags of a page, above its piece, rotation and position.
const FLAGS: usize = 8 * 4 * CELLS;
const COLOURS: usize = 4;
const COMMENT: usize = 8;
const NO_LOCK: usize = 16;
const SIZE_LIMIT: usize = 1 << 20;

/// Page 1's field, full rows included, from the first good code in `text`.
///
/// The pieces are those of its quiz or, failing that, those that its pages lock.
pub fn read(text: &str) -> Result<StartPosition, String> {
    if text.len() > SIZE_LIMIT {
        return Err(msg!("fumen-too-long"));
    }
    // A line may be wrapped anywhere, even inside `%40`, so it is first tried with no gaps at all.
    let joined = find::plain(&text.split_whitespace().collect::<String>());
    let first = find::after_marks(&joined, "115").next();
    let whole = first.and_then(|code| decode(&Candidate::at(code)).ok());
    whole.map_or_else(|| search(&find::plain(text)), Ok)
}

/// Whether `text` has the start of a code in it, however old or mistyped.
pub fn is_in(text: &str) -> bool {
    let text = find::plain(text);
    ["115", "110"].iter().any(|version| find::after_marks(&text, version).next().is_some())
}

fn search(text: &str) -> Result<StartPosition, String> {
    let mut first_fault = None;
    // A link's label may be a shortened copy of the code in its address.
    for code in find::after_marks(text, "115") {
        match decode(&Candidate::at(code)) {
            Ok(position) => return Ok(position),
            Err(fault) => _ = first_fault.get_or_insert(fault),
        }
    }
    Err(match (first_fault, find::after_marks(text, "110").next()) {
        (Some(typo), _) => typo.to_string(),
        (None, Some(_)) => msg!("fumen-old"),
        _ if text.contains("://") => msg!("fumen-not-in-link"),
        _ => msg!("fumen-not-one"),
    })
}

/// Reads as many pages as it can, and keeps them up to the last that ends where a code may end.
fn decode(code: &Candidate) -> Result<StartPosition, Typo> {
    let mut data = Digits { left: code.digits.iter(), stranger: code.stranger };
    let mut cells = Vec::new();
    let mut unchanged = data.field(|change| cells.push(change.checked_sub(NO_CHANGE)))?;
    let letters = cells.iter().map(|&code| LETTERS.get(code?).copied());
    let letters: Vec<char> = letters.collect::<Option<_>>().ok_or(Typo::NoColour)?;
    let rows = letters.chunks(WIDTH).take(HEIGHT).skip_while(|row| row.iter().all(|&c| c == EMPTY));
    let first = data.action()?;
    let (mut queue, mut kept) = (String::from_iter(first.locked()), None);
    let fault = loop {
        let used = code.digits.len() - data.left.len();
        let may_end = unchanged == 0 && code.ends.binary_search(&used).is_ok();
        if may_end || used == code.digits.len() && code.is_alone {
            kept = Some(queue.len());
        }
        match data.later_page(&mut unchanged) {
            Ok(piece) => queue.extend(piece),
            Err(fault) => break fault,
        }
    };
    queue.truncate(kept.ok_or(fault)?);
    let (hold, mut queue) = quiz(&unescape(&first.comment)).unwrap_or((String::new(), queue));
    queue.truncate(MOST_PIECES);
    Ok(StartPosition { board: rows.map(String::from_iter).collect(), queue, hold })
}

/// The change that starts a mode from the position in `text`, if that can be read.
pub fn change(text: &str) -> Result<Change, String> {
    read(text).map(|_| Change::new("setup.fumen", toml_text(text)))
}

/// One page, with the pieces as its quiz. Fails if the board is not one that a fumen can hold.
pub fn write(position: &StartPosition, width: usize) -> Result<String, String> {
    if width != WIDTH || position.board.len() > HEIGHT {
        return Err(msg!("fumen-cannot-hold", width = WIDTH, height = HEIGHT));
    }
    let mut cells = vec![0; WIDTH * (HEIGHT - position.board.len())];
    let code = |letter| LETTERS.iter().position(|&known| known == letter).unwrap_or(8);
    cells.extend(position.board.iter().flat_map(|row| row.chars()).map(code));
    cells.resize(CELLS, 0);
    let mut data = Vec::new();
    let mut put =
        |number: usize, count| data.extend((0..count).map(|n| DIGITS[number >> (6 * n) & 63]));
    for run in cells.chunk_by(|one, two| one == two) {
        put((run[0] + NO_CHANGE) * CELLS + run.len() - 1, 2);
    }
    if cells.iter().all(|&cell| cell == 0) {
        put(0, 1);
    }
    let StartPosition { queue, hold, .. } = position;
    let usual = queue.chars().chain(hold.chars()).all(|letter| piece(letter).is_some());
    let quiz = queue.split_at_checked(1).filter(|_| usual);
    put(FLAGS * (COLOURS + if quiz.is_some() { COMMENT } else { 0 }), 3);
    if let Some((live, next)) = quiz {
        // `#Q=[hold](live)next`, escaped as JavaScript would.
        let comment = format!("%23Q%3D%5B{hold}%5D%28{live}%29{next}");
        put(comment.len(), 2);
        for four in comment.as_bytes().chunks(4) {
            put(four.iter().rev().fold(0, |number, &byte| number * 96 + usize::from(byte - 32)), 5);
        }
    }
    let mut text = String::from("v115@");
    for (index, digit) in data.into_iter().enumerate() {
        if index % 47 == 42 {
            text.push('?');
        }
        text.push(digit.into());
    }
    Ok(text)
}

/// Why a code cannot be read any further. Reading a good one also ends with one of these.
enum Typo {
    CutShort,
    Stranger(char),
    NoColour,
    TooManyCells,
    PieceOutside,
}

impl fmt::Display for Typo {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&match self {
            Self::CutShort => msg!("fumen-cut-short"),
            Self::Stranger(sign) => msg!("fumen-stray-sign", sign = sign.to_string()),
            Self::NoColour => msg!("fumen-no-colour"),
            Self::TooManyCells => msg!("fumen-too-many-cells"),
            Self::PieceOutside => msg!("fumen-piece-outside"),
        })
    }
}

fn unescape(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into()
}

/// The letter in upper case, if it is one of the seven pieces'.
fn piece(letter: char) -> Option<char> {
    Some(letter.to_ascii_uppercase()).filter(|letter| LETTERS[1..8].contains(letter))
}

/// The hold and the queue of `#Q=[H](C)NEXT`.
fn quiz(comment: &str) -> Option<(String, String)> {
    let (hold, rest) = comment.trim_start().strip_prefix("#Q=[")?.split_once(']')?;
    let rest = rest.split(';').next()?;
    let bracketed = rest.trim_start().strip_prefix('(').and_then(|rest| rest.split_once(')'));
    let (live, next) = bracketed.unwrap_or(("", rest));
    let queue = live.chars().filter_map(piece).collect::<String>() + &quiz_queue(next);
    Some((hold.chars().filter_map(piece).take(1).collect(), queue))
}

/// The pieces that `text` starts with. Words such as "solo" and "is" are made of piece letters too,
/// so after a gap only capitals and lone letters count.
fn quiz_queue(text: &str) -> String {
    let (first, rest) = text.split_at(text.find(|c| piece(c).is_none()).unwrap_or(text.len()));
    let is_shouted = |word: &str| word.chars().all(|c| c.is_ascii_uppercase());
    let is_pieces = |word: &&&str| {
        word.chars().all(|c| piece(c).is_some()) && (is_shouted(word) || word.len() == 1)
    };
    let words: Vec<&str> =
        rest.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let (mut more, prose) = words.split_at(words.iter().take_while(is_pieces).count());
    if let Some(word) = prose.first()
        && (more == ["I"] || word.len() > 3 && is_shouted(word))
    {
        // As in "I think so" and "SOLO THIS".
        more = &[];
    }
    (first.to_owned() + &more.concat()).to_ascii_uppercase()
}

/// What a page does to its field.
struct Action {
    /// Its code, and the numbers of its cells.
    piece: Option<(usize, Vec<usize>)>,
    flags: usize,
    /// As it is stored.
    comment: String,
}

impl Action {
    fn locked(&self) -> Option<char> {
        self.piece.as_ref().filter(|_| self.flags & NO_LOCK == 0).map(|&(code, _)| LETTERS[code])
    }
}

struct Digits<'a> {
    left: std::slice::Iter<'a, usize>,
    /// The character to blame if they run out.
    stranger: Option<char>,
}

impl Digits<'_> {
    /// The least significant digit comes first.
    fn number(&mut self, count: usize) -> Result<usize, Typo> {
        let digits = (0..count).map(|place| Some(self.left.next()? << (6 * place)));
        digits.sum::<Option<_>>().ok_or(self.stranger.map_or(Typo::CutShort, Typo::Stranger))
    }

    /// The piece that a page after the first locks. `unchanged` counts pages that have no field.
    fn later_page(&mut self, unchanged: &mut usize) -> Result<Option<char>, Typo> {
        *unchanged = if *unchanged > 0 { *unchanged - 1 } else { self.field(|_| {})? };
        Ok(self.action()?.locked())
    }

    /// Visits each cell's change, from the top left. Returns how many later pages have no field.
    fn field(&mut self, mut visit: impl FnMut(usize)) -> Result<usize, Typo> {
        let (mut left, mut run) = (CELLS, 0);
        while left > 0 {
            run = self.number(2)?;
            left = left.checked_sub(run % CELLS + 1).ok_or(Typo::TooManyCells)?;
            for _ in 0..=run % CELLS {
                visit(run / CELLS);
            }
        }
        if run == (NO_CHANGE + 1) * CELLS - 1 { self.number(1) } else { Ok(0) }
    }

    fn action(&mut self) -> Result<Action, Typo> {
        let action = self.number(3)?;
        let mut comment = String::new();
        if (action / FLAGS) & COMMENT != 0 {
            let length = self.number(2)?;
            for _ in 0..length.div_ceil(4) {
                let four = self.number(5)?;
                comment.extend(
                    (0..4).map(|place| char::from((four / 96_usize.pow(place) % 96) as u8 + 32)),
                );
            }
            comment.truncate(length);
        }
        let flags = action / FLAGS;
        let Some(letter) = piece(LETTERS[action % 8]) else {
            return Ok(Action { piece: None, flags, comment });
        };
        let (facing, place) = ([2, 1, 0, 3][action / 8 % 4], (action / 32 % CELLS) as i32);
        let (right, up) = match (letter, facing) {
            ('O' | 'S' | 'Z', 0) | ('I', 3) => (0, -1),
            ('O' | 'I', 2) | ('Z', 3) => (1, 0),
            ('O', 3) => (1, -1),
            ('S', 1) => (-1, 0),
            _ => (0, 0),
        };
        let (col, row) = (place % 10 + right, 22 - place / 10 + up);
        let cell = |&(x, y): &(i32, i32)| {
            let (x, y) = [(x, y), (y, -x), (-x, -y), (-y, x)][facing];
            let is_inside =
                (0..WIDTH as i32).contains(&(col + x)) && (0..HEIGHT as i32).contains(&(row + y));
            is_inside.then(|| (HEIGHT - 1 - (row + y) as usize) * WIDTH + (col + x) as usize)
        };
        let cells = SHAPES[action % 8 - 1].iter().chain(&[(0, 0)]).map(cell).collect::<Option<_>>();
        let cells = cells.ok_or(Typo::PieceOutside)?;
        Ok(Action { piece: Some((action % 8, cells)), flags, comment })
    }
}
