//! A set of queues, in solution-finder's notation: `T,*p4`, `[SZT]p2`, `[^T]` or `*!`.
//!
//! Several patterns stand on lines of their own or with `;` between them, and `#` starts a comment.

use std::fmt;
use std::iter::Peekable;

use crate::bitboard::Kind;
use fourfall_words::msg;

pub const MOST_QUEUES: u64 = 5_000_000;
pub const MOST_PIECES: usize = 40;
/// A fumen's quiz, `#Q=[H](C)NEXT`, is a pattern too: its letters in that order.
const QUIZ: &str = "#Q=";
/// What may stand between two parts. People also write a queue as `T -> I -> O`.
const SEPARATORS: &str = ",，、'\"‘’“”->→";

/// Each queue is one run of pieces from each part in turn. No two queues are alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern(Vec<Part>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Part {
    /// In each run.
    pieces: usize,
    /// Three bits a piece, with the first highest.
    runs: Vec<u128>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PatternError {
    /// From 1; `None` if no one line is at fault.
    pub line: Option<usize>,
    pub fault: PatternFault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PatternFault {
    Empty,
    /// With its place in the line, from 1.
    Stranger(char, usize),
    Unclosed,
    /// A set names this piece twice.
    Repeated(char),
    /// With the size of the set.
    BadDraw(usize),
    /// The pieces in a queue of this pattern, and in one of those before it.
    Uneven(usize, usize),
    TooLong,
    TooMany,
}

/// A character with its place in the line, from 1.
type Sign = (char, usize);

/// The signs of each pattern on a line, without spaces or the comment.
fn split(line: &str) -> Vec<Vec<Sign>> {
    let mut signs = line.chars().zip(1..);
    let mut patterns = Vec::new();
    for text in line.split(';') {
        let mut pattern: Vec<Sign> = signs.by_ref().take(text.chars().count() + 1).collect();
        pattern.retain(|&(sign, _)| sign != ';' && !sign.is_whitespace());
        if text.trim_start_matches([' ', '\t', '\'', '"']).starts_with(QUIZ) {
            pattern = pattern.into_iter().skip_while(|&(sign, _)| sign != '=').skip(1).collect();
            pattern.retain(|&(sign, _)| !"[]()".contains(sign));
        }
        let comment = pattern.iter().position(|&(sign, _)| sign == '#');
        pattern.truncate(comment.unwrap_or(pattern.len()));
        if pattern.iter().any(|&(sign, _)| !SEPARATORS.contains(sign)) {
            patterns.push(pattern);
        }
        if comment.is_some() {
            break;
        }
    }
    patterns
}

/// The patterns of `text`, each with its line.
fn patterns(text: &str) -> impl Iterator<Item = (usize, Vec<Sign>)> {
    let lines = text.lines().flat_map(|line| line.split('\r')).zip(1..);
    lines.flat_map(|(line, number)| split(line).into_iter().map(move |signs| (number, signs)))
}

fn kind((sign, place): Sign) -> Result<Kind, PatternFault> {
    Kind::lettered(sign).ok_or(PatternFault::Stranger(sign, place))
}

/// The pieces of a set whose `[` has been read.
fn set(signs: &mut Peekable<impl Iterator<Item = Sign>>) -> Result<Vec<Kind>, PatternFault> {
    let is_inverse = signs.next_if(|&(sign, _)| sign == '^').is_some();
    let mut listed = Vec::new();
    loop {
        match signs.next().ok_or(PatternFault::Unclosed)? {
            (']', _) => break,
            (',', _) => {}
            sign => {
                let piece = kind(sign)?;
                if listed.contains(&piece) {
                    return Err(PatternFault::Repeated(piece.letter()));
                }
                listed.push(piece);
            }
        }
    }
    if listed.is_empty() {
        return Err(PatternFault::BadDraw(0));
    }
    Ok(Kind::ALL.into_iter().filter(|kind| listed.contains(kind) != is_inverse).collect())
}

/// Every order of `count` different pieces of `set`.
fn orders(set: &[Kind], count: usize) -> Vec<u128> {
    if count == 0 {
        return vec![0];
    }
    let mut runs = Vec::new();
    for &first in set {
        let others: Vec<Kind> = set.iter().copied().filter(|&kind| kind != first).collect();
        let head = (first as u128) << (3 * (count - 1));
        runs.extend(orders(&others, count - 1).into_iter().map(|rest| head | rest));
    }
    runs
}

impl Pattern {
    /// A queue that is in several of the patterns counts once.
    pub fn read(text: &str) -> Result<Self, PatternError> {
        let (mut all, mut total) = (Vec::<Self>::new(), 0_u64);
        for (line, signs) in patterns(text) {
            let blame = |fault| PatternError { line: Some(line), fault };
            let pattern = Self::read_one(signs).map_err(blame)?;
            if let Some(first) = all.first().filter(|first| first.pieces() != pattern.pieces()) {
                return Err(blame(PatternFault::Uneven(pattern.pieces(), first.pieces())));
            }
            total = total.saturating_add(pattern.total());
            if total > MOST_QUEUES {
                return Err(PatternError { line: None, fault: PatternFault::TooMany });
            }
            all.push(pattern);
        }
        match &all[..] {
            [] => Err(PatternError { line: None, fault: PatternFault::Empty }),
            [only] => Ok(only.clone()),
            [first, ..] => {
                let mut runs = Vec::with_capacity(total as usize);
                for pattern in &all {
                    runs.extend((0..pattern.total()).map(|number| pattern.run(number)));
                }
                runs.sort_unstable();
                runs.dedup();
                Ok(Self(vec![Part { pieces: first.pieces(), runs }]))
            }
        }
    }

    fn read_one(signs: Vec<Sign>) -> Result<Self, PatternFault> {
        let (mut signs, mut pattern) = (signs.into_iter().peekable(), Self(Vec::new()));
        while let Some(first) = signs.next() {
            let set = match first.0 {
                '*' => Kind::ALL.to_vec(),
                '[' => set(&mut signs)?,
                sign if SEPARATORS.contains(sign) => continue,
                _ => vec![kind(first)?],
            };
            let pieces = match signs.next_if(|&(sign, _)| "pP!".contains(sign)) {
                Some(('!', _)) => set.len(),
                Some(_) => {
                    let digit = || Some(signs.next_if(|(sign, _)| sign.is_ascii_digit())?.0);
                    String::from_iter(std::iter::from_fn(digit)).parse().unwrap_or(0)
                }
                None => 1,
            };
            if !(1..=set.len()).contains(&pieces) {
                return Err(PatternFault::BadDraw(set.len()));
            }
            pattern.0.push(Part { pieces, runs: orders(&set, pieces) });
            if pattern.pieces() > MOST_PIECES {
                return Err(PatternFault::TooLong);
            }
        }
        Ok(pattern)
    }

    /// The same patterns with `;` between them, in capitals and with no comments.
    pub fn one_line(text: &str) -> String {
        let letter = |(sign, _): Sign| match sign {
            'p' | 'P' => 'p',
            _ => sign.to_ascii_uppercase(),
        };
        let each = patterns(text).map(|(_, signs)| signs.into_iter().map(letter).collect());
        each.collect::<Vec<String>>().join(";")
    }

    /// How many queues it has.
    pub fn total(&self) -> u64 {
        self.0.iter().map(|part| part.runs.len() as u64).fold(1, u64::saturating_mul)
    }

    /// How many pieces each queue has.
    pub fn pieces(&self) -> usize {
        self.0.iter().map(|part| part.pieces).sum()
    }

    /// The queue with that number, which is under the total. Neighbours begin alike.
    pub fn queue(&self, number: u64) -> Vec<Kind> {
        let run = self.run(number);
        (0..self.pieces()).rev().map(|place| Kind::ALL[(run >> (3 * place)) as usize & 7]).collect()
    }

    fn run(&self, mut number: u64) -> u128 {
        let (mut run, mut bits) = (0, 0);
        for part in self.0.iter().rev() {
            let choices = part.runs.len() as u64;
            run |= part.runs[(number % choices) as usize] << bits;
            (number, bits) = (number / choices, bits + 3 * part.pieces);
        }
        run
    }
}

/// It names no first line, as most patterns have no other.
impl fmt::Display for PatternError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line @ 2..) => {
                out.write_str(&msg!("pattern-at-line", line = line, cause = self.fault.to_string()))
            }
            _ => self.fault.fmt(out),
        }
    }
}

impl fmt::Display for PatternFault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&match self {
            Self::Empty => msg!("pattern-empty"),
            Self::Stranger(sign, place) => {
                msg!("pattern-stranger", place = place, sign = sign.escape_debug().to_string())
            }
            Self::Unclosed => msg!("pattern-unclosed"),
            Self::Repeated(letter) => msg!("pattern-repeated", letter = letter.to_string()),
            Self::BadDraw(0) => msg!("pattern-empty-set"),
            Self::BadDraw(most) => msg!("pattern-bad-draw", most = most),
            Self::Uneven(later, first) => msg!("pattern-uneven", first = first, later = later),
            Self::TooLong => msg!("pattern-too-long", most = MOST_PIECES),
            Self::TooMany => msg!("pattern-too-many", millions = MOST_QUEUES / 1_000_000),
        })
    }
}
